"""Reads the guard's word lists.

Each line is a regular expression over a `Reading`, matched on word boundaries. `open~` stands for the verb's regular
forms, `<name>` for a list in words.yaml, and ` .. ` for up to three words in between. An indented line goes on
from the one above.
"""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def load(name: str) -> Any:
    return yaml.safe_load(files(__package__).joinpath(f"{name}.yaml").read_text("utf-8"))


def pattern(lines: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-])(?:{_expand(lines)})(?![\w-])")


def words(name: str) -> re.Pattern[str]:
    return pattern(f"<{name}>")


def _expand(lines: str) -> str:
    text = re.sub(r"\n +", " ", lines.strip()).replace("\n", "|").replace(".. ", r"(?:\w+(?:['-]\w*)? ){0,3}?")
    # A cue never reads across a denial: "is not hurt" is a denial of "hurt", and no match for "is .. hurt".
    text = text.replace(r"(?:\w+", r"(?:(?!(?:not|never|no) )\w+")
    text = re.sub(r"<([a-z-]+)>", lambda found: f"(?:{_expand(load('words')[found[1]])})", text)
    return re.sub(r"([a-z]+)~", lambda found: _forms(found[1]), text)


def _forms(verb: str) -> str:
    if verb.endswith("e"):
        return f"{verb[:-1]}(?:e|es|ed|e?ing)"
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}(?:y|ies|ied|ying)"
    return f"{verb}(?:e?s|{verb[-1]}?(?:ed|ing))?"
