"""A user's file as text: one piece for each page of a PDF, or one for the whole of anything else."""

import io
import logging
import re
import unicodedata
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from bs4 import BeautifulSoup, UnicodeDammit
from bs4.dammit import EncodingDetector
from pypdf import PdfReader
from pypdf.errors import FileNotDecryptedError

from tablehand_rules.core.values import Refusal

_PICTURE = "a picture, with no text to read. Run it through OCR first"
_EXPORT = "Save it as text, Markdown, HTML or PDF"
_OTHER_KINDS = {
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"II*\x00": _PICTURE,
    b"MM\x00*": _PICTURE,
    b"PK\x03\x04": f"a Word, EPUB or zip file. {_EXPORT}",
    b"\xd0\xcf\x11\xe0": f"a Word file. {_EXPORT}",
    b"{\\rtf": f"an RTF file. {_EXPORT}",
}
_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff]")
_BLOCKS = ["p", "div", "li", "tr", "dt", "pre", "table", "section", "article", "blockquote"]


class Page(NamedTuple):
    number: int | None
    text: str


def unreadable(name: str, cause: str) -> Refusal:
    return Refusal(f"{name} {cause}. Nothing was added.", None, "unreadable_file")


def read_pages(name: str, raw: bytes) -> list[Page]:
    suffix = PurePath(name).suffix.lower()
    if b"%PDF-" in raw[:1024] or (raw and suffix == ".pdf"):
        pages = [Page(number, _tidy(text)) for number, text in enumerate(_pdf(name, raw), 1)]
        blank = "is a scanned or blank PDF, with no text to read. Run it through OCR first"
    else:
        text = _decode(name, raw)
        html = suffix in (".html", ".htm", ".xhtml") or re.match(r"(?i)\s*<(!doctype html|html)", text)
        pages = [Page(None, _tidy(_html(text) if html else text))]
        blank = "is empty: it holds no words"
    if not any(letter.isalpha() for page in pages for letter in page.text):
        raise unreadable(name, blank)
    return pages


def _decode(name: str, raw: bytes) -> str:
    for start, kind in _OTHER_KINDS.items():
        if raw.startswith(start):
            raise unreadable(name, f"is {kind}")
    declared = EncodingDetector.find_declared_encoding(raw[:2048], is_html=True)
    text = UnicodeDammit(raw, user_encodings=["utf-8", declared or "windows-1252"]).unicode_markup or ""
    if "\0" in text.rstrip("\0"):
        raise unreadable(name, "is not text, or is UTF-16 with no byte order mark. Save it as UTF-8")
    return text


def _pdf(name: str, raw: bytes) -> Iterator[str]:
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        for page in PdfReader(io.BytesIO(raw)).pages:
            # NFKC undoes ligatures, and a word that a line's end broke is joined again.
            yield re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", unicodedata.normalize("NFKC", page.extract_text()))
    except FileNotDecryptedError:
        raise unreadable(name, "is encrypted. Save a copy without the password") from None
    except Exception as error:  # A damaged file raises nearly anything from inside pypdf.
        raise unreadable(name, "is damaged, or is not a PDF") from error


def _html(text: str) -> str:
    """The page's words, with its headings as Markdown writes them."""
    soup = BeautifulSoup(text, "html.parser")
    for tag in soup(["script", "style", "title", "nav", "template", "noscript"]):
        tag.decompose()
    kept = {id(words) for block in soup("pre") for words in block.strings}
    starts = {"br": "\n", "td": " ", "th": " ", "dd": " ", "li": "\n- "} | {
        f"h{level}": f"\n\n{'#' * level} " for level in range(1, 7)
    }
    ends = set(map(id, (tag.next_sibling for tag in soup([*_BLOCKS, *(f"h{level}" for level in range(1, 7))]))))
    shown = set(map(id, soup.strings))
    pieces = []
    for node in soup.descendants:
        name = getattr(node, "name", None) or ""
        pieces += ["\n\n" * (id(node) in ends), starts.get(name, "\n\n" * (name in _BLOCKS))]
        if id(node) in shown:
            pieces.append(str(node) if id(node) in kept else re.sub(r"\s+", " ", str(node)))
    return "".join(pieces)


def _tidy(text: str) -> str:
    lines = (" ".join(_CONTROL.sub("", line).split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
