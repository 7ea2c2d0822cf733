"""A reply's parts as Markdown, in which no name, speech or prose can be markup."""

import re
from collections.abc import Iterable
from itertools import groupby

from tablehand.journal.markdown import escaped
from tablehand.journal.plain import one_line, paragraphs
from tablehand.library.rulebook import Passage
from tablehand_rules.core.story import Panel
from tablehand_rules.core.values import Json


def joined(*parts: str) -> str:
    """Each part is closed by a blank line, so that anything can follow."""
    return "".join(f"{part.rstrip()}\n\n" for part in parts if part)


def _sealed(paragraph: str) -> str:
    # A link could open in one streamed sentence and close in the next, so every bracket is escaped.
    return re.sub(r"(\\.)|\[", lambda found: found[1] or r"\[", escaped(paragraph))


def text(words: str) -> str:
    return "\n\n".join(map(_sealed, paragraphs(words)))


def line(words: str) -> str:
    return _sealed(one_line(words))


def note(words: str) -> str:
    return f"*{line(words)}*" if words.strip() else ""


def bold(words: str) -> str:
    return f"**{line(words)}**" if words.strip() else ""


def quoted(markdown: str) -> str:
    return "\n".join(f"> {each}" if each else ">" for each in markdown.split("\n"))


def menu(labels: Iterable[str]) -> str:
    return "\n".join(f"{number}. {line(label)}" for number, label in enumerate(labels, 1))


def panel(shown: Panel) -> str:
    rows = (": ".join(filter(None, (bold(label), line(value)))) for label, value in shown.rows)
    return joined(f"#### {line(shown.title)}", "\n".join(f"- {row}" for row in rows if row) or note("Nothing yet."))


def passage(found: Passage) -> str:
    """A game's own text is Markdown. A user's is shown exactly as it stands."""
    cited = f"`{found.rule}`" if found.rule else note(found.source)
    return joined(f"{bold(found.title)} {cited}", quoted(found.text if found.rule else text(found.text)))


def events(shown: Iterable[Json]) -> str:
    """The engine's statements are quoted, to set them apart from the story."""
    runs = groupby((each for each in shown if each["style"] != "quiet"), lambda e: e["style"] in ("roll", "outcome"))
    parts: list[str] = []
    for mechanics, run in runs:
        parts += [quoted(_outcomes(run))] if mechanics else map(_story, run)
    return joined(*parts)


def _outcomes(run: Iterable[Json]) -> str:
    under_one_rule = groupby(run, lambda event: event["rule"])
    return "\n\n".join("  \n".join(map(_outcome, each)) + f" `{rule}`" for rule, each in under_one_rule)


def _outcome(event: Json) -> str:
    return ("🎲 " if event["style"] == "roll" else "") + text(event["text"])


def _story(event: Json) -> str:
    words = event["text"]
    match event["style"]:
        case "chapter":
            return f"### {line(words)}"
        case "scene":
            return bold(words)
        case "aside":
            return "\n\n".join(map(note, paragraphs(words)))
    return text(words)
