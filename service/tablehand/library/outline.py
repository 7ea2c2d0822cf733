"""Cuts a document into passages under its headings, and says which stand under a heading for the Referee."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from langchain_text_splitters import RecursiveCharacterTextSplitter

from tablehand.library.blocks import LABEL, PLAIN, Block, Box, Heading, Text, for_referee

PASSAGE = 700
"""Characters: about a paragraph, and well within what the embedding model reads."""

_splitter = RecursiveCharacterTextSplitter(
    ["\n\n", "\n", r"(?<=[.!?]) |\u3002", " ", ""], "end", is_separator_regex=True, chunk_size=PASSAGE, chunk_overlap=0
)


class Piece(NamedTuple):
    title: str
    page: int | None
    text: str
    referee_only: bool


class _Outline:
    """The headings that the reader is under, for each box that they are in."""

    def __init__(self, headings: Sequence[Heading]) -> None:
        self.boxes: list[list[Heading]] = [[]]
        self._looks = Counter(each.look for each in headings[1:])
        self._looks.update(each.look for each in headings[:1] if for_referee(each.title) or each.look == LABEL)
        self._labels_are_peers = sum(each.look != LABEL for each in headings) < 2
        self._marked = sum(each.level is not None for each in headings) > 1

    @property
    def above(self) -> list[Heading]:
        return [heading for box in self.boxes for heading in box]

    def enter(self, new: Heading, follows_text: bool) -> bool:
        """Whether it is taken for a heading. One that only looks it never ends a section that the file marks."""
        above = self.boxes[-1]
        if new.level is not None:
            above[:] = [old for old in above if old.level is not None and old.level < new.level]
        elif new.look == LABEL and not self._labels_are_peers and not for_referee(new.title):
            if self._marked or any(for_referee(old.title) for old in above):
                return False
            above[:] = [old for old in above if old.look != LABEL]
        elif new.look == PLAIN and not for_referee(new.title) and all(old.look != PLAIN for old in above):
            return False
        elif follows_text:
            ended = (at for at, old in enumerate(above) if old.level is None and self._ends(old, new))
            del above[next(ended, len(above)) :]
        above.append(new)
        return True

    def _ends(self, old: Heading, new: Heading) -> bool:
        """A look that only one heading has cannot rank it, so the next heading ends it, unless it is of a list."""
        alone = self._looks[old.look] == 1 and not self._marked and for_referee(old.title)
        return old.look in (new.look, LABEL) or (
            alone and new.look != LABEL and not new.look.endswith((":", "1", "1."))
        )


def _lines(blocks: Sequence[Block]) -> Iterator[Piece]:
    outline = _Outline([block for block in blocks if isinstance(block, Heading)])
    bare: list[Heading] = []
    title, hidden = "", False
    for block in (*blocks, None):
        if isinstance(block, Text):
            if bare and block.text:
                title, bare = " > ".join(each.title for each in bare), []
            if not bare:
                yield Piece(title, block.page, block.text, hidden)
            continue
        # Headings with nothing under them lead the next one's title, or stand as text if there are many.
        if bare and (block is None or block is Box.CLOSES or len(bare) > 2):
            yield Piece(bare[0].title, bare[0].page, "\n".join(each.title for each in bare), hidden)
            bare = []
        if block is Box.OPENS:
            outline.boxes.append([])
        elif block is Box.CLOSES:
            if outline.boxes.pop():
                title = "".join(each.title for each in outline.above[-1:])
        elif block and outline.enter(block, not bare):
            bare = [*(each for each in bare if not hidden or each in outline.above), block]
        hidden = any(for_referee(each.title) for each in outline.above)


def cut(blocks: Sequence[Block]) -> list[Piece]:
    """No passage crosses a heading or a page."""
    return [
        section._replace(text=text)
        for section, lines in groupby(_lines(blocks), lambda line: line._replace(text=""))
        for text in _splitter.split_text(re.sub(r"\n{3,}", "\n\n", "\n".join(line.text for line in lines)))
    ]
