"""A PDF's text. Its headings are the lines that its bookmarks name, or that are set larger or bolder than the rest."""

import io
import logging
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader

from tablehand.library.blocks import Block, Heading, Text, for_referee
from tablehand.library.plain import heads_a_table, read_line, stands_apart

LONGEST_TITLE = 80


class _Line(NamedTuple):
    text: str
    size: int
    bold: bool


def read_pdf(raw: bytes) -> tuple[list[Block], tuple[int, ...]]:
    """Also returns the pages that hold no text."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    reader = PdfReader(io.BytesIO(raw))
    pages = list(map(_lines, reader.pages))
    styles = Counter[tuple[int, bool]]()
    for line in (line for page in pages for line in page):
        styles[line.size, line.bold] += len(line.text)
    body = _Line("", *max(styles, key=styles.__getitem__, default=(0, False)))
    bookmarks: dict[int | None, dict[str, tuple[str, int]]] = {}
    for page, title, depth in _bookmarks(reader, reader.outline):
        bookmarks.setdefault(page, {})[_letters(title)] = title, depth
    blocks = [
        block
        for at, lines in enumerate(_without_running_lines(pages, body))
        for block in _page(lines, at + 1, body, bookmarks.get(at, {}))
    ]
    return blocks, tuple(number for number, page in enumerate(pages, 1) if not any(line.text for line in page))


def _lines(page: PageObject) -> list[_Line]:
    runs: list[list[_Line]] = [[]]

    def visit(text: str, cm: Any, tm: Any, font: Any, size: float) -> None:
        shown = round(abs(size) * math.hypot(*tm[2:4]) * math.hypot(*cm[2:4]))
        bold = bool(font and re.search("(?i)bold|black|heavy", str(font.get("/BaseFont"))))
        # NFKC undoes ligatures.
        first, *later = (_Line(part, shown, bold) for part in unicodedata.normalize("NFKC", text).split("\n"))
        runs[-1].append(first)
        runs.extend([part] for part in later)

    page.extract_text(visitor_text=visit)
    lines: list[_Line] = []
    for parts in runs:
        inked = [part for part in parts if part.text.strip()]
        text = "".join(part.text for part in parts).strip()
        line = _Line(text, min((part.size for part in inked), default=0), all(part.bold for part in inked))
        if lines and re.search("[a-z]-$", lines[-1].text) and text[:1].islower():
            line = line._replace(text=lines.pop().text[:-1] + text)
        if lines or text:
            lines.append(line)
    return lines[: max((at + 1 for at, line in enumerate(lines) if line.text), default=0)]


def _bookmarks(reader: PdfReader, outline: list[Any], depth: int = 0) -> Iterator[tuple[int | None, str, int]]:
    for item in outline:
        if isinstance(item, list):
            yield from _bookmarks(reader, item, depth + 1)
        else:
            yield reader.get_destination_page_number(item), str(item.title), depth


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.casefold()))


def _without_running_lines(pages: list[list[_Line]], body: _Line) -> Iterator[list[_Line]]:
    """A running header would pass for a heading, and end the Referee's section at the next page."""

    def edges(page: list[_Line]) -> set[tuple[int, str]]:
        ends = [
            (at, page[at]) for at in (0, 1, -2, -1) if len(page) > 2 and page[at].size <= body.size - (at in (1, -2))
        ]
        small = ((at, line.text) for at, line in ends if len(line.text) <= LONGEST_TITLE)
        return {(at, _letters(text)) for at, text in small if not (text.endswith(".") or for_referee(text))}

    seen = Counter(edge for page in pages for edge in edges(page))
    for page in pages:
        running = {at % len(page) for at, text in edges(page) if seen[at, text] >= max(2, len(pages) // 3)}
        yield [line for at, line in enumerate(page) if at not in running]


def _page(lines: list[_Line], number: int, body: _Line, bookmarks: dict[str, tuple[str, int]]) -> Iterator[Block]:
    """Type ranks headings, and among those of one size the bookmarks do."""
    joined: list[_Line] = []
    for line in lines:
        wraps = joined and line.size == joined[-1].size > body.size and _letters(line.text) not in bookmarks
        joined.append(line._replace(text=f"{joined.pop().text} {line.text}") if wraps else line)
    texts = [line.text for line in joined]
    on_the_page = set(map(_letters, texts))
    for letters, (title, depth) in bookmarks.items():
        if letters not in on_the_page and for_referee(title):
            yield Heading(title, -max((line.size for line in joined), default=0) - 1 + depth / 10, page=number)
    for at, line in enumerate(joined):
        short = len(line.text) <= LONGEST_TITLE and len(_letters(line.text)) > 1 and not line.text.endswith(".")
        if short and (bookmark := bookmarks.pop(_letters(line.text), None)):
            yield Heading(line.text, -line.size + bookmark[1] / 10, page=number)
        elif short and line.size > body.size:
            yield Heading(line.text, -line.size + 0.9, page=number)
        elif short and line.bold > body.bold and stands_apart(texts, at) and not heads_a_table(texts, at):
            yield Heading(line.text, None, "bold", number)
        else:
            yield from read_line(texts, at, number) if line.text else [Text("", number)]
            continue
        texts[at] = ""
