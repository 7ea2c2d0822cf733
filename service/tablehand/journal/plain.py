"""Text as both exports need it: one kind of line break, and nothing that a terminal would obey."""

import re

_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff]")
_BLANK_LINES = re.compile(r"\n\s*\n")


def paragraphs(text: str) -> list[str]:
    """The text's paragraphs, each with its own line breaks and indents."""
    printable = _UNPRINTABLE.sub("\ufffd", _BREAK.sub("\n", text))
    return [part.rstrip().lstrip("\n") for part in _BLANK_LINES.split(f"\n{printable}") if part.strip()]


def one_line(text: str) -> str:
    return " ".join(" ".join(paragraphs(text)).split())
