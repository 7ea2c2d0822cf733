"""Text that marks no structure: its headings are known by their looks alone."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from tablehand.library.blocks import LABEL, Block, Heading, Text, for_referee

_BANNER = re.compile(r"(?<!\S)#{5,}\s+# ([^#\n]{1,80}) #\s+#{5,}(?!\S)")
_UNDERLINE = re.compile(r"(?<!\S)(={4,}|-{4,}|^==+$|^--+$)(?!\S)", re.MULTILINE)
_RULED = re.compile(r"^[-=+|: ]+$|\||\S(?: {3,}|\t)\S")
_ROW_NUMBER = re.compile(r"^(\d{1,2})\n\n(?=\w)", re.MULTILINE)
_MARKED = re.compile(r"\0(\d)(.*)")
_LABEL = re.compile(r"([^\W\d][\w'\u2019()/ -]{1,58}): (.+)")
_TITLE = re.compile(r"(?P<number>\d+(?:\.\d+)*\.? )?(?P<words>[^\W\d][^.!?,;=|]{1,58}?)(?P<colon>:?)")
_ENDINGS = (".", "!", "?", ":", ")", '"', "\u201d", "\u3002")


def read_plain(text: str) -> Iterator[Block]:
    lines = _with_marks(_ROW_NUMBER.sub(r"\1. ", text)).split("\n")
    for at, line in enumerate(lines):
        if marked := _MARKED.fullmatch(line):
            yield Heading(marked[2], int(marked[1]))
        else:
            yield from read_line(lines, at)


def _with_marks(text: str) -> str:
    """Puts banners and underlined titles on lines of their own, even where the line breaks have been lost."""
    lines = _BANNER.sub("\n\n\x001\\1\n\n", text).split("\n")
    for at, line in enumerate(lines):
        if _UNDERLINE.fullmatch(rule := line.strip()):
            title = lines[at - 1].strip() if at else ""
            titled = 0 < len(title) <= 80 and not _RULED.search(title) and not title.endswith(".")
            lines[at] = ""
            if titled and not title.startswith("\0"):
                lines[at - 1] = _mark(title, rule)
        elif len(line) > 80 and not _RULED.fullmatch(line) and "|" not in line:
            *parts, last = _UNDERLINE.split(line)
            lines[at] = "".join((*map(_split_off_title, parts[::2], parts[1::2]), last))
    return "\n".join(lines)


def _split_off_title(before: str, rule: str) -> str:
    """Within a line, a title is as long as its underline."""
    words = before.split()
    lengths = list(accumulate(len(word) + 1 for word in reversed(words[-12:])))
    count = 1 + min(range(len(lengths)), key=lambda at: abs(lengths[at] - 1 - len(rule)), default=0)
    return f"{' '.join(words[:-count])}\n\n{_mark(' '.join(words[-count:]), rule)}\n\n" if words else ""


def _mark(title: str, rule: str) -> str:
    return f"\0{2 if rule[0] == '=' else 3}{title}"


def stands_apart(lines: Sequence[str], at: int) -> bool:
    before = lines[at - 1].strip() if at else ""
    return not before or before.endswith(_ENDINGS) or before.startswith("\0")


def heads_a_table(lines: Sequence[str], at: int) -> bool:
    """The next line opens with a die's face or a range of them."""
    return bool(re.match(r"\d+([-\u2013]\d+)?\s", _after(lines, at))) and not for_referee(lines[at])


def _after(lines: Sequence[str], at: int) -> str:
    return next((each.strip() for each in lines[at + 1 : at + 4] if each.strip()), "")


def read_line(lines: Sequence[str], at: int, page: int | None = None) -> Iterator[Block]:
    line, apart = lines[at].strip(), stands_apart(lines, at)
    if (look := _look(line, apart, _after(lines, at))) and not heads_a_table(lines, at):
        yield Heading(line.strip(" :*#=-_[]"), None, look, page)
        return
    if title := label(line, apart and not (at and lines[at - 1].endswith(":"))):
        yield Heading(title, None, LABEL, page)
    yield Text(line, page)


def warns(opening: str) -> bool:
    """Whether a paragraph's opening words mark it as the Referee's. "GM" alone is somebody speaking."""
    return for_referee(opening) and bool(re.search(r"(?i)\w[ -]\w|spoiler", opening))


def label(paragraph: str, apart: bool = True) -> str | None:
    """The title that opens a paragraph."""
    if not (found := _LABEL.match(paragraph)) or not paragraph[0].isupper():
        return None
    title, rest = found.groups()
    if warns(title):
        return title
    named = len(title.split()) <= 4 or title.istitle()
    return title if apart and named and len(rest) > 60 and not for_referee(title) else None


def _look(line: str, apart: bool, after: str) -> str | None:
    """A false heading could end the Referee's section early, so any other must be plainly one."""
    bare = line if line.startswith(("- ", "* ")) and line[0] != line[-1] else line.strip(" *#=-_[]")
    found = _TITLE.fullmatch(bare)
    if not found or _RULED.search(bare) or len(words := found["words"].split()) > 8 or not words[0][0].isupper():
        return None
    titled = all(word[0].isupper() or len(word) < 4 for word in words)
    if not (for_referee(found["words"]) and (titled or apart) and not label(bare) and not after[:1].islower()):
        leads_prose = after[:1] and not after[0].islower() and (len(after) > 40 or after.endswith(_ENDINGS))
        stat = (":" in found["words"] and not titled) or len(re.findall(r"\d+", found["words"])) > 1
        if stat or not (apart and (titled or len(words) <= 3) and (leads_prose or bare.isupper())):
            return None
    numbering = re.sub(r"\d+", "1", found["number"] or "").strip()
    return f"{line[0] if line != bare else ''} {bare.isupper()} {numbering}{found['colon']}"
