"""Finds the headings in a user's text, however they are written, and cuts it into passages under them."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from langchain_text_splitters import RecursiveCharacterTextSplitter

from tablehand.library.files import Page

PASSAGE = 700
"""Characters: about a paragraph, and well within what the embedding model reads."""
LABEL, BARE = 7, 8
"""The levels of headings that nothing marks as such, below Markdown's six: "Moments:", and "Moments"."""

_BANNER = re.compile(r"(?<!\S)#{5,}\s+# ([^#\n]{1,80}) #\s+#{5,}(?!\S)")
_UNDERLINE = re.compile(r"(?<!\S)(={4,}|-{4,}|^==+$|^--+$)(?!\S)", re.MULTILINE)
_ROW_NUMBER = re.compile(r"^(\d{1,2})\n\n(?=\w)", re.MULTILINE)
_MARKED = re.compile(r"(#{1,6}) (.{1,200}?)(?: #+| \{#.*\})?")
_LABELLED = re.compile(r"([^\W\d][\w'\u2019()/ -]{1,58}):(?: (.*))?")
_BARE = re.compile(r"[^\W\d][^.!?,;:=]{2,58}")
_FOR_REFEREE = re.compile(
    r"(?i)\b(referee|gm|dm|game ?master|keeper)(['\u2019]?s)?[ -](eyes[ -])?(only|notes?|secrets?)\b|\bspoilers?\b"
)

_splitter = RecursiveCharacterTextSplitter(
    ["\n\n", "\n", r"(?<=[.!?]) |\u3002", " ", ""], "end", is_separator_regex=True, chunk_size=PASSAGE, chunk_overlap=0
)


class Heading(NamedTuple):
    level: int
    title: str


class Piece(NamedTuple):
    title: str
    page: int | None
    text: str
    referee_only: bool


def _as_markdown(text: str) -> str:
    """Rewrite banners and underlined titles as `#` headings, even where the line breaks have been lost."""
    *parts, last = _UNDERLINE.split(_BANNER.sub(r"\n\n# \1\n\n", text))
    pieces = []
    for before, rule in zip(parts[::2], parts[1::2], strict=True):
        earlier, _, line = before.removesuffix("\n").rpartition("\n")
        words = line.split()
        if not words or line.startswith(("|", "#")):
            pieces.append(before)
            continue
        # Within a line, the title is as long as its underline.
        lengths = list(accumulate(len(word) + 1 for word in reversed(words[-12:])))
        count = 1 + min(range(len(lengths)), key=lambda at: abs(lengths[at] - 1 - len(rule)))
        start = 0 if before.endswith("\n") and len(line) <= 80 else len(words) - count
        marks = "##" if rule[0] == "=" else "###"
        pieces.append(f"{earlier}\n{' '.join(words[:start])}\n\n{marks} {' '.join(words[start:])}\n\n")
    return "".join((*pieces, last))


def _unmarked(before: str, line: str, after: str) -> Heading | None:
    """A heading in plain text: a short line, or a label that opens a long one, after a break."""
    line = line.replace("**", "")
    if not line[:1].isupper() or (before and not before.endswith((".", "!", "?", ":", ")"))):
        return None
    if labelled := _LABELLED.fullmatch(line):
        title, rest = labelled.groups()
        named = len(title.split()) <= 4 or title.istitle()
        opens = len(rest or "") > 60 or _FOR_REFEREE.search(title) or not (before or after)
        return Heading(LABEL, title) if (named and opens) or not (rest or before) else None
    if _BARE.fullmatch(line) and len(line.split()) <= 8 and (not before or line.istitle() or line.isupper()):
        return Heading(LABEL if _FOR_REFEREE.search(line) else BARE, line)
    return None


def _lines(text: str, marked: bool) -> Iterator[Heading | str]:
    before = ""
    for line, after in pairwise(map(str.strip, f"{text}\n".split("\n"))):
        if found := _MARKED.fullmatch(line):
            yield Heading(len(found[1]), found[2].strip("*_ "))
            line = ""
        elif (guess := _unmarked(before, line, after)) and (not marked or _FOR_REFEREE.search(guess.title)):
            yield guess
            if line.strip("*:") != guess.title:
                yield line
        else:
            yield line
        before = line


def _sections(pages: Iterable[Page]) -> Iterator[Piece]:
    texts = [(page.number, _as_markdown(_ROW_NUMBER.sub(r"\1. ", page.text))) for page in pages]
    marked = any(_MARKED.fullmatch(line) for _, text in texts for line in text.split("\n"))
    above: list[Heading] = []
    for number, text in texts:
        body: list[str] = []
        bare: list[str] = []
        for line in (*_lines(text, marked), None):
            if isinstance(line, str):
                body.append(line)
                continue
            hidden = any(_FOR_REFEREE.search(heading.title) for heading in above)
            # Headings with nothing under them lead the next one's title, or stand as text if there are many.
            if any(body) or (bare and (line is None or len(bare) > 2)):
                title = " > ".join(bare) or (above[-1].title if above else "")
                yield Piece(title, number, "\n".join(body if any(body) else bare).strip(), hidden)
                bare = []
            body = []
            if line:
                above = [*(heading for heading in above if heading.level < line.level), line]
                bare.append(line.title)


def cut(pages: Iterable[Page]) -> list[Piece]:
    """No passage crosses a heading or a page."""
    return [piece._replace(text=text) for piece in _sections(pages) for text in _splitter.split_text(piece.text)]
