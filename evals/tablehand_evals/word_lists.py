"""Makes core/wordnet.yaml. Run it with a WordNet 3.0 folder, such as /usr/share/wordnet from Debian's wordnet-base."""

import re
import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
PERSON, ARTIFACT = 18, 6
SOLID = {5, ARTIFACT, 8, 13, 17, 20, 27}
"""The lexicographers' files for animals, artifacts, the body, food, objects, plants and substances."""
STILL = {31, 37, 42, 43}
"""Those for verbs of thinking, feeling, being and weather, which make no deed."""
INDOORS = {"building", "room", "housing", "body_of_water", "natural_depression", "cave", "tract", "passageway"}
OUTDOORS = {
    "place_of_business",
    "facility",
    "workplace",
    "geological_formation",
    "social_event",
    "mercantile_establishment",
    "building_complex",
}
LEGIBLE = {"written_communication", "indication", "signal"}


class Sense(NamedTuple):
    file: int
    words: list[str]
    above: list[str]
    marked: bool
    """As slang, a slur or the like."""


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.uses: Counter[tuple[str, str]] = Counter()
        for key, _, count in map(str.split, self.lines("cntlist.rev")):
            word, _, sense = key.partition("%")
            self.uses[word, PARTS[sense[0]]] += int(count)
        self._senses = {part: dict(map(_sense, self.lines(f"data.{part}"))) for part in ("noun", "verb", "adj", "adv")}
        self.above = cache(self._above)

    def lines(self, name: str) -> list[str]:
        return [line for line in (self._folder / name).read_text("utf-8").splitlines() if not line.startswith(" ")]

    def words(self, part: str) -> Iterator[tuple[str, list[Sense]]]:
        """Each plain word with its senses, the commonest first. Proper names are left out."""
        for word, _, count, *rest in map(str.split, self.lines(f"index.{part}")):
            senses = [self._senses[part][key] for key in rest[-int(count) :]]
            senses = [each for each in senses if word in each.words]
            if re.fullmatch("[a-z]{3,14}", word) and senses and not senses[0].marked:
                yield word, senses

    def _above(self, key: str) -> frozenset[str]:
        sense = self._senses["noun"][key]
        return frozenset(sense.words[:1]).union(*map(self.above, sense.above))

    def sort(self, senses: list[Sense]) -> str:
        first = senses[0]
        above = set(first.words[:1]).union(*map(self.above, first.above))
        if first.file == PERSON:
            return "doer" if any(each.file == ARTIFACT for each in senses) else "person"
        if above & (INDOORS | OUTDOORS):
            return "in" if above & INDOORS else "at"
        return "thing" if above & LEGIBLE or any(each.file in SOLID for each in senses[:3]) else "notion"


def _sense(line: str) -> tuple[str, Sense]:
    key, file, _, count, *rest = line.partition(" | ")[0].split()
    words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
    return key, Sense(int(file), words, re.findall(r" @ (\d{8}) n", line), " ;u " in line)


def lists(net: WordNet) -> dict[str, list[str]]:
    found = defaultdict(list)
    nouns = dict(net.words("noun"))

    def mostly(word: str, part: str) -> bool:
        return word not in nouns or net.uses[word, part] > 2 * net.uses[word, "noun"]

    for word, senses in nouns.items():
        found[net.sort(senses)].append(word)
    for word, senses in net.words("verb"):
        found["state" if senses[0].file in STILL else "act"].append(word)
        if mostly(word, "verb"):
            found["mostly-verb"].append(word)
    found["adjective"] = [word for word, _ in net.words("adj") if net.uses[word, "adj"] and mostly(word, "adj")]
    others = {*nouns, *found["adjective"], *found["act"], *found["state"]}
    found["adverb"] = [word for word, _ in net.words("adv") if word not in others and not word.endswith("ly")]
    irregular = (line.split()[:2] for line in net.lines("verb.exc"))
    found["past"] = [f"{form}/{base}" for form, base in irregular if re.fullmatch("[a-z]+(?<!ing)(?<!s)", form)]
    return found


def main(folder: Path) -> None:
    header = (folder / "data.noun").read_text("utf-8").splitlines()
    licence = [re.sub(r"^ +\d+", "#", line).rstrip() for line in header if line.startswith(" ")]
    parts = [
        "# Made from WordNet 3.0 by tablehand_evals.word_lists. Do not edit: english.yaml overrides it.\n#",
        *licence,
    ]
    for name, words in lists(WordNet(folder)).items():
        parts += [f"{name}: >-", textwrap.fill(" ".join(words), 120, initial_indent="  ", subsequent_indent="  ")]
    Path(str(files("tablehand_rules.core") / "wordnet.yaml")).write_text("\n".join(parts) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
