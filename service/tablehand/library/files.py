"""A user's file as headings and paragraphs, whatever kind it is."""

import re
import unicodedata
from pathlib import PurePath

from bs4 import UnicodeDammit
from bs4.dammit import EncodingDetector
from pypdf.errors import FileNotDecryptedError

from tablehand.library.blocks import Block, Box, Heading
from tablehand.library.markup import read_html, read_markdown
from tablehand.library.pdf import read_pdf
from tablehand.library.plain import read_plain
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
_MARKDOWN = re.compile(r"^(#{1,6} [^#\n]|```|~~~|\*\*\w)", re.MULTILINE)


def unreadable(name: str, cause: str) -> Refusal:
    return Refusal(f"{name} {cause}. Nothing was added.", None, "unreadable_file")


def read_file(name: str, raw: bytes) -> tuple[list[Block], tuple[int, ...]]:
    """Also returns the pages of a PDF that hold no text."""
    suffix = PurePath(name).suffix.lower()
    if b"%PDF-" in raw[:1024] or (raw and suffix == ".pdf"):
        blocks, blank = _pdf(name, raw)
        empty = "is a scanned or blank PDF, with no text to read. Run it through OCR first"
    else:
        lines = (_CONTROL.sub("", line).rstrip() for line in _decode(name, raw).splitlines())
        text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines).replace("\xa0", " "))
        html = suffix in (".html", ".htm", ".xhtml") or re.match(r"(?i)\s*<(!doctype html|html)", text)
        read = read_html if html else read_markdown if _MARKDOWN.search(text) or suffix == ".md" else read_plain
        blocks, blank = list(read(text)), ()
        empty = "is empty: it holds no words"
    blocks = list(map(_tidy, blocks))
    if not any(letter.isalpha() for block in blocks if not isinstance(block, Box) for letter in block[0]):
        raise unreadable(name, empty)
    return blocks, blank


def _decode(name: str, raw: bytes) -> str:
    for start, kind in _OTHER_KINDS.items():
        if raw.startswith(start):
            raise unreadable(name, f"is {kind}")
    declared = EncodingDetector.find_declared_encoding(raw[:2048], is_html=True)
    text = UnicodeDammit(raw, user_encodings=["utf-8", declared or "windows-1252"]).unicode_markup or ""
    if "\0" in text.rstrip("\0"):
        raise unreadable(name, "is not text, or is UTF-16 with no byte order mark. Save it as UTF-8")
    return text


def _pdf(name: str, raw: bytes) -> tuple[list[Block], tuple[int, ...]]:
    try:
        return read_pdf(raw)
    except FileNotDecryptedError:
        raise unreadable(name, "is encrypted. Save a copy without the password") from None
    except Exception as error:  # A damaged file raises nearly anything from inside pypdf.
        raise unreadable(name, "is damaged, or is not a PDF") from error


def _tidy(block: Block) -> Block:
    if isinstance(block, Box):
        return block
    words = " ".join(unicodedata.normalize("NFC", _CONTROL.sub("", block[0])).split())
    return block._replace(title=words[:200]) if isinstance(block, Heading) else block._replace(text=words)
