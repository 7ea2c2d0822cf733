"""One game's passages, searched by keyword and, once their vectors are ready, by meaning too."""

import heapq
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from tablehand.language.learner import Examples, Learner, Signs
from tablehand.language.speller import Speller
from tablehand.language.terms import Scores, Terms
from tablehand.language.words import keywords, phrasing, spelling
from tablehand.library.meaning import Learned, Meaning, Query
from tablehand.library.questions import questions
from tablehand.library.rulebook import Passage, paragraphs, passages
from tablehand_rules.core.game import AnyGame

if TYPE_CHECKING:
    from tablehand.library.embedder import Vectors
    from tablehand.library.nearest import Nearest

UNCOVERED = ""
"""The label of questions that no section answers."""

SIGNS: dict[Signs, float] = {keywords: 0.2, phrasing: 0.2, spelling: 0.1}

LIKENESS = 0.6
"""What plain likeness counts for in a section's score, where the learner's counts 1."""
LEAD = 0.04
"""How far the best section must outscore the uncovered questions."""
RUNNER_UP = 0.1
"""The least score of a passage shown after the first."""


class Least(NamedTuple):
    """The least that makes an answer."""

    score: float
    """Of a section of the rulebook."""
    likeness: float
    """Of a passage of a user's text, which has no questions to learn from."""


BY_MEANING, BY_KEYWORDS = Least(0.2, 0.18), Least(0.12, 0.08)


class Hit(NamedTuple):
    passage: Passage
    likeness: float
    """By keywords and meaning alone, and so comparable between books."""


def wording(passage: Passage) -> str:
    """What is embedded for a passage of a user's text."""
    return f"{passage.title}: {passage.text}"


def _nearest(meaning: Meaning, vectors: "Vectors", owners: Sequence[int]) -> "Nearest":
    from tablehand.library.nearest import Nearest

    return Nearest(meaning.native).add(vectors, owners)


class RulebookIndex:
    """A game's own sections. Each is known by its paragraphs and by the questions that it answers."""

    def __init__(self, game: AnyGame, meaning: Meaning) -> None:
        self.sections = passages(game, spoilers=True)
        asked = questions(game)
        prose = [(at, f"{each.title}: {text}") for at, each in enumerate(self.sections) for text in _pieces(each)]
        examples = [(self.sections[at].rule or "", text) for at, text in prose]
        examples += [
            (each.rule or "", text) for each in self.sections for text in asked.answers.get(each.rule or "", ())
        ]
        examples += [(UNCOVERED, text) for text in asked.uncovered]
        self.examples = Examples(examples, SIGNS)
        self.words = [
            keywords(" ".join((each.title, each.title, each.text, *asked.answers.get(each.rule or "", ()))))
            for each in self.sections
        ]

        def build(vectors: "Vectors") -> "tuple[Learner, Nearest]":
            with meaning.native():
                learner = Learner(self.examples, vectors)
            return learner, _nearest(meaning, vectors[: len(prose)], [at for at, _ in prose])

        self.by_meaning = Learned(meaning, self.examples.texts, build)

    def hits(self, question: str, vector: "Vectors | None", matches: Scores, spoilers: bool) -> list[Hit]:
        if vector is not None and (ready := self.by_meaning.result):
            learned, near, least = ready[0].scores(question, vector), ready[1].to(vector), BY_MEANING
        else:
            learned, near, least = self.examples.by_keywords.scores(question), {}, BY_KEYWORDS
        hits = [_hit(each, matches[at], near.get(at, 0)) for at, each in enumerate(self.sections)]
        scores = {
            hit: learned[hit.passage.rule or ""] + LIKENESS * hit.likeness
            for hit in hits
            if spoilers or not hit.passage.referee_only
        }
        if max(scores.values()) < max(least.score, learned[UNCOVERED] + LEAD):
            return []
        return sorted((hit for hit, score in scores.items() if score >= RUNNER_UP), key=lambda hit: -scores[hit])


def _hit(passage: Passage, by_keywords: float, by_meaning: float) -> Hit:
    return Hit(passage, float(by_keywords + by_meaning) / 2)


def _pieces(section: Passage) -> list[str]:
    return paragraphs(section.text) or [""]


class OwnBookIndex:
    def __init__(self, book: Sequence[Passage], meaning: Meaning) -> None:
        self.passages = book
        self.by_meaning = Learned(
            meaning, [wording(each) for each in book], lambda vectors: _nearest(meaning, vectors, range(len(book)))
        )

    def hits(self, vector: "Vectors | None", matches: Scores, spoilers: bool) -> list[Hit]:
        near = ready.to(vector) if vector is not None and (ready := self.by_meaning.result) else {}
        least = (BY_MEANING if near else BY_KEYWORDS).likeness
        likely = sorted({*near, *(matches >= 2 * least).nonzero()[0].tolist()})
        hits = [_hit(self.passages[at], matches[at], near.get(at, 0)) for at in likely]
        fit = (hit for hit in hits if hit.likeness >= least and (spoilers or not hit.passage.referee_only))
        return sorted(fit, key=lambda hit: -hit.likeness)


class Index:
    """The rulebook and the user's books together. They share one keyword index, so a rare word is rare in all."""

    def __init__(self, rulebook: RulebookIndex, own: Sequence[OwnBookIndex]) -> None:
        self.rulebook, self.own = rulebook, own
        self.has_spoilers = any(each.referee_only for each in rulebook.sections)
        self.speller = Speller((*rulebook.examples.texts, *(wording(each) for book in own for each in book.passages)))
        added = (keywords(wording(each)) for book in own for each in book.passages)
        self._terms = Terms(text for texts in (rulebook.words, added) for text in texts)

    def unready(self) -> list[str]:
        """Start on the vectors and wait a while. Returns a notice for each book that still lacks them."""
        parts: list[Learned[Any]] = [self.rulebook.by_meaning, *(book.by_meaning for book in self.own)]
        for part in parts:
            part.start()
        return [part.notice for part in parts if part.wait() is None]

    def search(self, query: Query, spoilers: bool) -> list[Passage]:
        question, vector = query
        matches = self._terms.bm25(self._terms.weights(keywords(question)))
        start = len(self.rulebook.sections)
        found = [self.rulebook.hits(question, vector, matches[:start], spoilers)]
        for book in self.own:
            found.append(book.hits(vector, matches[start : start + len(book.passages)], spoilers))
            start += len(book.passages)
        return [hit.passage for hit in heapq.merge(*found, key=lambda hit: -hit.likeness)]
