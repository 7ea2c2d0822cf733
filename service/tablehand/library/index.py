"""One game's passages, searched by keyword and, once their vectors are ready, by meaning too."""

import heapq
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tablehand.library.learner import Learner
from tablehand.library.meaning import Learned, Meaning
from tablehand.library.questions import questions
from tablehand.library.rulebook import Passage, paragraphs, passages
from tablehand.library.terms import Scores, Terms
from tablehand.library.words import keywords, phrasing
from tablehand_rules.core.game import AnyGame

if TYPE_CHECKING:
    from tablehand.library.embedder import Vectors
    from tablehand.library.nearest import Nearest

UNCOVERED = ""
"""The label of questions that no section answers."""

# What each sign counts for in a section's score, and the least score that is an answer.
LEARNED, KEYWORDS, MEANING = 1.0, 0.5, 0.5
LEAST_BY_MEANING, LEAST_BY_KEYWORDS = 0.4, 0.15
# The same for a user's text, which has no questions to learn from.
LEAST_OWN_BY_MEANING, LEAST_OWN_BY_KEYWORDS = 0.27, 0.14


class Hit(NamedTuple):
    passage: Passage
    likeness: float
    """By keywords and meaning alone, and so comparable between books."""


def wording(passage: Passage) -> str:
    """What is embedded for a passage of a user's text."""
    return f"{passage.title}: {passage.text}"


def _nearest(meaning: Meaning, vectors: "Vectors", owners: Sequence[int]) -> "Nearest":
    from tablehand.library.nearest import Nearest

    return Nearest(vectors, owners, meaning.native)


class RulebookIndex:
    """A game's own sections. Each is known by its paragraphs and by the questions that it answers."""

    def __init__(self, game: AnyGame, meaning: Meaning) -> None:
        self.sections = passages(game, spoilers=True)
        asked = questions(game)
        prose = [(at, f"{each.title}: {text}") for at, each in enumerate(self.sections) for text in _pieces(each)]
        examples = [(self.sections[at].rule or "", text) for at, text in prose]
        examples += [(each.rule or "", text) for each in self.sections for text in asked.answers.get(each.rule or "", ())]
        examples += [(UNCOVERED, text) for text in asked.uncovered]
        labels, texts = zip(*examples, strict=True)
        terms = [phrasing(text) for text in texts]
        self.words = [
            keywords(" ".join((each.title, each.title, each.text, *asked.answers.get(each.rule or "", ()))))
            for each in self.sections
        ]
        self.by_keywords = Learner(terms, labels)

        def build(vectors: "Vectors") -> "tuple[Learner, Nearest]":
            with meaning.native():
                learner = Learner(terms, labels, vectors)
            return learner, _nearest(meaning, vectors[: len(prose)], [at for at, _ in prose])

        self.by_meaning = Learned(meaning, texts, build)

    def hits(self, question: str, vector: "Vectors | None", matches: Scores) -> list[Hit]:
        """The sections that answer, best first. Those that the reader may not see are still among them."""
        ready = self.by_meaning.get() if vector is not None else None
        if ready and vector is not None:
            learned, near, least = ready[0].scores(phrasing(question), vector), ready[1].to(vector), LEAST_BY_MEANING
        else:
            learned, near, least = self.by_keywords.scores(phrasing(question)), {}, LEAST_BY_KEYWORDS
        hits = [Hit(each, KEYWORDS * matches[at] + MEANING * near.get(at, 0)) for at, each in enumerate(self.sections)]
        scores = {hit: hit.likeness + LEARNED * learned[hit.passage.rule or ""] for hit in hits}
        hits.sort(key=scores.__getitem__, reverse=True)
        if scores[hits[0]] - learned[UNCOVERED] < least:
            return []
        return [hit for hit in hits if scores[hit] >= least / 3]


def _pieces(section: Passage) -> list[str]:
    return paragraphs(section.text) or [""]


class OwnBookIndex:
    def __init__(self, book: Sequence[Passage], meaning: Meaning) -> None:
        self.passages = book
        self.by_meaning = Learned(
            meaning, [wording(each) for each in book], lambda vectors: _nearest(meaning, vectors, range(len(book)))
        )

    def hits(self, vector: "Vectors | None", matches: Scores) -> list[Hit]:
        ready = self.by_meaning.get() if vector is not None else None
        near = ready.to(vector) if ready and vector is not None else {}
        least = LEAST_OWN_BY_MEANING if ready else LEAST_OWN_BY_KEYWORDS
        likely = sorted({*near, *matches.argsort()[-40:].tolist()})
        hits = [Hit(self.passages[at], KEYWORDS * matches[at] + MEANING * near.get(at, 0)) for at in likely]
        return sorted((hit for hit in hits if hit.likeness >= least), key=lambda hit: -hit.likeness)


class Index:
    """The rulebook and the user's books together. They share one keyword index, so a rare word is rare in all."""

    def __init__(self, rulebook: RulebookIndex, own: Sequence[OwnBookIndex]) -> None:
        self.rulebook, self.own = rulebook, own
        self.has_spoilers = any(each.referee_only for each in rulebook.sections)
        added = (keywords(wording(each)) for book in own for each in book.passages)
        self._terms = Terms(text for texts in (rulebook.words, added) for text in texts)

    def search(self, question: str, vector: "Vectors | None") -> list[Passage]:
        matches = self._terms.bm25(self._terms.weights(keywords(question)))
        start = len(self.rulebook.sections)
        found = [self.rulebook.hits(question, vector, matches[:start])]
        for book in self.own:
            found.append(book.hits(vector, matches[start : start + len(book.passages)]))
            start += len(book.passages)
        return [hit.passage for hit in heapq.merge(*found, key=lambda hit: -hit.likeness)]
