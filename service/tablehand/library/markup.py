"""HTML, and Markdown by way of it, read as the page would show it."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup
from bs4.element import NavigableString, PageElement, Tag
from markdown_it import MarkdownIt

from tablehand.library.blocks import LABEL, PLAIN, Block, Box, Heading, Text, for_referee
from tablehand.library.plain import label, warns

_UNSHOWN = {"script", "style", "title", "nav", "template", "noscript", "del", "s", "strike"}
_BOXES = {"aside", "blockquote", "details", "table", "fieldset", "figure", "li"}
_LEVELS = {f"h{level}": level for level in range(1, 7)} | {"summary": 0, "caption": 0, "legend": 0}
_LINES = {"li", "tr", "dt", "br"}
_BLOCKS = {"[document]", "p", "div", "pre", "ul", "ol", "dl", "section", "article", "hr", *_LINES, *_BOXES, *_LEVELS}

_markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])


def read_markdown(text: str) -> Iterator[Block]:
    return read_html(_markdown.render(text))


def read_html(text: str) -> Iterator[Block]:
    soup = BeautifulSoup(text, "html.parser")
    leads = _leads(soup)
    words: list[str] = []
    in_bold, unbolded, bold, verbatim = "", False, 0, 0
    for node, opens in _walk(soup):
        if not isinstance(node, Tag):
            words.append(str(node) if verbatim else re.sub(r"\s+", " ", str(node)))
            unbolded |= not bold and bool(str(node).strip(": \n"))
            in_bold += "" if unbolded else str(node)
            continue
        step, marked = (1 if opens else -1), _marked(node)
        in_a_cell = node.name in ("p", "div", "br") and node.parent is not None and node.parent.name in ("td", "th")
        opens_an_item = opens and node.name == "p" and not unbolded and len("".join(words).strip()) < 6
        if marked or (node.name in _BLOCKS and not in_a_cell and not opens_an_item):
            if said := "".join(words).strip():
                yield from _paragraph(said, None if opens else node.name, in_bold.strip(": \n"))
            words, in_bold, unbolded = [], "", False
            if node.name not in _LINES:
                yield Text("")
        if marked or node.name in _BOXES:
            yield Box.OPENS if opens else Box.CLOSES
        if opens and marked:
            yield Heading(marked, 0)
        words.append(leads.get(id(node), " " * (in_a_cell or node.name == "dd")) if opens else "")
        bold += step * (node.name in ("b", "strong"))
        verbatim += step * (node.name == "pre")


def _walk(soup: Tag) -> Iterator[tuple[PageElement, bool]]:
    """Each tag as it opens and as it closes, and each shown string. Tags left unclosed nest too deep to recurse."""
    pending: list[tuple[PageElement, bool]] = [(soup, True)]
    while pending:
        node, opens = pending.pop()
        if isinstance(node, Tag) and node.name not in _UNSHOWN:
            pending += [(node, False), *((child, True) for child in reversed(node.contents))] if opens else []
            yield node, opens
        elif type(node) is NavigableString and (node.strip() or getattr(node.parent, "name", None) != "tr"):
            yield node, opens


def _marked(tag: Tag) -> str | None:
    """A class such as "gm-only" sets its content apart as a heading would. On a heading, it would end with it."""
    classes = [] if tag.name in _LEVELS else tag.get_attribute_list("class")
    return next((name for name in classes if for_referee(name.replace("_", "-"))), None)


def _paragraph(text: str, closed: str | None, in_bold: str) -> Iterator[Block]:
    """`in_bold` is as much of its start as is bold."""
    title = text.strip("#[]: ")
    titular = closed in ("p", "div", "dt", None) and title[:1].isupper() and re.fullmatch(r"[^:]{1,60}(?<!\.)", title)
    if closed in _LEVELS:
        yield Heading(re.sub(r" \{#.*\}$", "", text), _LEVELS[closed])
    elif titular and (in_bold == title or for_referee(title)):
        yield Heading(title, None, "bold" if in_bold == title else PLAIN)
    else:
        if titular and title.istitle():
            yield Heading(title, None, PLAIN)
        elif closed != "pre" and (
            opening := in_bold[:60] if warns(in_bold) else label(text.removeprefix("- "), closed in ("p", None))
        ):
            yield Heading(opening, None, LABEL)
        yield from map(Text, text.split("\n"))


def _leads(soup: Tag) -> dict[int, str]:
    """The words that a reader sees before an element: an item's number, or the heading of a cell's column."""
    leads = {}
    counts: dict[int, int] = {}
    for item in soup("li"):
        leads[id(item)] = "- "
        if (of := item.find_parent(["ol", "ul"])) and of.name == "ol":
            given = str(item.get("value") or ("" if id(of) in counts else of.get("start")))
            counts[id(of)] = int(given) if re.fullmatch(r"\d{1,9}", given) else counts.get(id(of), 0) + 1
            leads[id(item)] = f"{counts[id(of)]}. "
    rows: dict[int, list[Tag]] = {}
    for cell in soup(["th", "td"]):
        rows.setdefault(id(cell.find_parent("tr")), []).append(cell)
    columns: dict[int, list[str]] = {}
    for cells in rows.values():
        table = id(cells[0].find_parent("table"))
        if heads := len(cells) > 1 and all(cell.name == "th" for cell in cells):
            columns[table] = [" ".join(cell.get_text().split()) for cell in cells]
        names = [] if heads or len(columns.get(table, ())) != len(cells) else columns[table]
        for at, cell in enumerate(cells):
            leads[id(cell)] = ("; " if at else "") + (f"{names[at][:60]}: " if names and names[at] else "")
    return leads
