import base64
import hashlib
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tablehand.journal.markdown import to_markdown
from tablehand.journal.page import to_page
from tablehand_rules.core.story import Block

KINDS = ("chapter", "scene", "prose", "words", "outcome", "aside")
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = [
    "<img src=x onerror=alert(1)>", "</style><script>alert(1)</script>", "![a](x.png)", "[a](b)", "[a]: b\n\n[a]",
    "[a\nb](c)", "<https://example.com>", "# a", "a #", "a\n===", "a\n---", "---\ntitle: a\n---", "* a", "- a", "+ a",
    "1. a", "2) a", "> a", "```\na\n```", "~~~\na", "    a", "\ta", "a | b\n--|--", "a | b\n:-: | -", "a | b\n- | -",
    "**a** _b_ ~~c~~", "&amp; &#60;", "a\\", "a\\\nb", "\\*a\\*", "* * *", "_ _ _", "- - -", "a *", "<!-- a -->",
]  # fmt: skip


class Read(HTMLParser):
    """The tags and the words of a page."""

    def __init__(self, page):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        if tag not in ("p", "br"):
            self.tags.append((tag, attrs))

    def handle_data(self, data):
        self.text += data


def assert_stays_text(export, kind, text, credit):
    """Exported, it has the tags of a harmless word, and every character is there to read."""
    plain, found = (Read(export([Block(kind, words, credit and words)])) for words in ("WORD", text))
    assert {tag for tag, _ in found.tags} == {tag for tag, _ in plain.tags}
    assert "".join(found.text.split()) == "".join(plain.text.replace("WORD", text).split())


def rendered(blocks):
    return MARKDOWN.render(to_markdown("Title", "", blocks))


def body(text):
    return to_markdown("T", "", [Block("prose", text)]).removeprefix("# T\n\n").removesuffix("\n")


@pytest.mark.parametrize("export", [rendered, lambda blocks: to_page("Title", "", blocks)], ids=["markdown", "page"])
@pytest.mark.parametrize("kind", KINDS)
def test_markup_stays_text(export, kind):
    for text in MARKUP:
        for credit in (False, kind not in ("chapter", "scene")):
            assert_stays_text(export, kind, text, credit or "")


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.text("ab1 \n\t*_`~#<>[]()!:|-=+.&;\\$^%/", min_size=1, max_size=14).filter(str.strip), st.sampled_from(KINDS))
def test_any_punctuation_stays_text_in_markdown(text, kind):
    assert_stays_text(rendered, kind, text, "")


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("![[secret]]", r"!\[\[secret]]"),
        ("%%hidden%%", r"%\%hidden%\%"),
        ("==lit==", r"\=\=lit=\="),
        ("$x$ and $$", r"\$x\$ and \$\$"),
        ("a #tag #1a", r"a \#tag \#1a"),
        ("a ^block-1", r"a \^block-1"),
        ("a^[note] [^1]", r"a^\[note] \[^1]"),
        ("[!danger] a", r"\[!danger] a"),
        ("[x] done", r"\[x] done"),
        ("https://a.example www.a.example", r"https\://a.example www\.a.example"),
    ],
)
def test_obsidian_syntax_is_escaped(text, escaped):
    assert body(text) == escaped


def test_ordinary_punctuation_is_left_alone():
    text = "“Wait!” (she said) - it's $5, or $10.50; 3 * 4 < 13 & C# is #1, ~40% [sic] of snake_case... 2+2=4?"
    assert body(text) == text
    assert body("-5 degrees\n1957 was cold") == "-5 degrees  \n1957 was cold"


def test_paragraphs_line_breaks_and_indents_survive():
    blocks = [Block("words", "  one\r\ntwo\n \n\nthree", "the player")]
    assert "\n\n\u00a0\u00a0one  \ntwo\n\nthree\n\n— *the player*\n" in to_markdown("T", "", blocks)
    assert '<p dir="auto">  one\ntwo</p><p dir="auto">three</p>' in to_page("T", "", blocks)


@pytest.mark.parametrize("export", [to_markdown, to_page])
def test_titles_are_text_and_terminal_escapes_are_defused(export):
    text = "João Анна 李明\x1b[2J\x9b\x07\u202e\ud800 <b>\n---"
    out = export(text, text, [Block(kind, text, text) for kind in KINDS])
    assert "João Анна 李明" in out
    assert not re.search("[\x1b\x9b\x07\u202e\ud800]|<b>", out)


def test_the_page_allows_its_own_style_and_nothing_else():
    page = to_page("T", "S", [Block("chapter", f"Session {n}") for n in range(3)])
    style = re.search("<style>(.*)</style>", page, re.DOTALL)[1]
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    assert f"default-src 'none'; style-src 'sha256-{digest}'" in page
    assert not re.search(r"url\(|@import|<script|<link| src=", page)
    assert re.findall('href="#(.*?)"', page) == re.findall('<h2 id="(.*?)"', page) == ["at-0", "at-1", "at-2"]
