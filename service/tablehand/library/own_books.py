"""A user's own copy of a game, or their house rules, from a file to the passages that the store keeps."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from tablehand.library.questions import questions
from tablehand.library.rulebook import Passage, passages
from tablehand.library.words import as_phrase, keywords
from tablehand_rules.core.game import AnyGame

TELLING_WORDS = 3

_stored = TypeAdapter(tuple[Passage, ...], config={"defer_build": True})


def read_book(game: AnyGame, name: str, raw: bytes, referee_only: bool) -> tuple[tuple[Passage, ...], tuple[int, ...]]:
    """The file's passages, and the pages of a PDF that held no text."""
    from tablehand.library.files import read_pages
    from tablehand.library.outline import cut

    pages = read_pages(name, raw)
    spoils = _spoiler_test(game)
    found = []
    for piece in cut(pages):
        place = f"page {piece.page}" if piece.page else piece.title
        each = Passage(game.id, None, piece.title or name, piece.text, f"{name}, {place}" if place else name)
        found.append(replace(each, referee_only=referee_only or piece.referee_only or spoils(each)))
    return tuple(found), tuple(page.number for page in pages if page.number and not page.text)


def _spoiler_test(game: AnyGame) -> Callable[[Passage], bool]:
    """A file may have lost the headings that set the Referee's text apart, so its words are judged too."""
    from tablehand.library.terms import Terms

    sections = passages(game, spoilers=True)
    words = [keywords(section.text) for section in sections]
    public = {word for section, own in zip(sections, words, strict=True) if not section.referee_only for word in own}
    hidden = {word for own in words for word in own} - public
    phrases = [as_phrase(phrase) for phrase in questions(game).spoilers]
    index = Terms(words)

    def spoils(passage: Passage) -> bool:
        text = f"{passage.title} {passage.text}"
        said, line = keywords(text), as_phrase(text)
        if any(phrase in line for phrase in phrases):
            return True
        if len(hidden.intersection(said)) < TELLING_WORDS:
            return False
        return sections[int(index.bm25(index.weights(said)).argmax())].referee_only

    return spoils


def pack(name: str, book: tuple[Passage, ...]) -> tuple[str, str]:
    """An id that changes with the content, by which other processes notice a new edition, and the text to store."""
    packed = _stored.dump_json(book)
    return hashlib.sha256(name.encode() + packed).hexdigest()[:16], packed.decode()


def unpack(stored: str | None) -> tuple[Passage, ...]:
    """Nothing, if the stored text is damaged."""
    try:
        return _stored.validate_json(stored or "")
    except ValidationError:
        return ()
