"""A journal as Markdown. Only what CommonMark, GitHub or Obsidian would act on is escaped."""

import re
from collections.abc import Iterable
from itertools import groupby

from tablehand.journal.plain import one_line, paragraphs
from tablehand_rules.core.story import Block

_INLINE = re.compile(
    r"""
      \\(?![^\W_]|[ ]\S)                  # a backslash that would escape something, or break the line
    | `
    | (?<![ ])\* | \*(?![ ])              # emphasis, but not 3 * 4
    | (?<![^\W_])_ | _(?![^\W_])          # emphasis, but not snake_case
    | (?<=\S)~ | ~(?!\d)                  # strikethrough, but not ~40
    | (?<==)= | (?<=%)%                   # highlights and comments
    | (?<=\S)\$ | \$(?!\d)                # maths, but not $5
    | (?<!\w)\#(?!\d+(?![^\s.,;:!?)]))    # tags and headings, but not #3 or C#
    | (?<!\w)\^(?=[\w-]+$)                # a block's id
    | :(?=//) | (?<=\bwww)\.              # bare addresses
    """,
    re.VERBOSE | re.IGNORECASE,
)
_HTML = re.compile(r"<(?=\S)|&(?=#?\w+;)")
_ENTITIES = {"<": "&lt;", "&": "&amp;"}
_LINKING = re.compile(r"\][(:\[]|\[[\[^!]|[!^]\[|^\s*\[.\]", re.MULTILINE)
"""Without one of these, square brackets are only punctuation."""
_OPENS_A_BLOCK = re.compile(r"^(?:\d{1,9}(?=[.)](?:\s|$))|(?=[>|=]|[-+](?:\s|$)|-[-|:]|:-))")
_HEADINGS = {"chapter": "##", "scene": "###"}


def to_markdown(title: str, subtitle: str, blocks: Iterable[Block]) -> str:
    parts = [f"# {_phrase(title)}", _italic(subtitle)]
    for kind, run in groupby(blocks, lambda block: block.kind):
        # The outcomes of one move read as one list.
        parts.append(("\n" if kind == "outcome" else "\n\n").join(filter(None, map(_block, run))))
    return "\n\n".join(filter(None, parts)) + "\n"


def _block(block: Block) -> str:
    body = "\n\n".join(map(escaped, paragraphs(block.text)))
    if not body:
        return ""
    credit = _phrase(block.credit)
    match block.kind:
        case "chapter" | "scene":
            return f"{_HEADINGS[block.kind]} {_phrase(block.text)}"
        case "outcome":
            return "- " + _prefixed("  ", f"{body} ({credit})" if credit else body).lstrip(" ")
        case "aside":
            return "\n\n".join(filter(None, map(_italic, [*paragraphs(block.text), block.credit])))
        case "words":
            return f"{body}\n\n— {_italic(block.credit)}" if credit else _prefixed("> ", body)
        case "prose":
            return _prefixed("> ", f"[!quote] {credit}\n{body}") if credit else body


def _prefixed(prefix: str, text: str) -> str:
    return "\n".join(prefix + line if line else prefix.rstrip() for line in text.split("\n"))


def _italic(text: str) -> str:
    phrase = _phrase(text)
    return f"*{phrase}*" if phrase else ""


def _phrase(text: str) -> str:
    return escaped(one_line(text))


def escaped(text: str) -> str:
    """One paragraph of plain text as Markdown."""
    linking = bool(_LINKING.search(text))
    return "  \n".join(_line(line, linking) for line in text.split("\n"))


def _line(line: str, linking: bool) -> str:
    words = line.strip(" \t")
    # Ordinary spaces would be dropped, or would start a code block.
    indent = "\u00a0" * len(line[: line.index(words)].expandtabs(4))
    words = _HTML.sub(lambda found: _ENTITIES[found[0]], _INLINE.sub(r"\\\g<0>", words))
    if linking:
        words = words.replace("[", r"\[")
    return indent + _OPENS_A_BLOCK.sub(r"\g<0>\\", words)
