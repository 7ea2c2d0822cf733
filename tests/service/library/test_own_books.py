import pytest

from tablehand.games import find_game
from tablehand.library.library import LARGEST_FILE
from tablehand.library.outline import PASSAGE
from tablehand.library.own_books import read_book
from tablehand_rules.core.values import Refusal
from tests.rules_library import pdf

JUKEBOX = "A nickel in the café\u2019s jukebox earns one die \u2014 once a night."
PIE = "Whoever brings pie to the table chooses the first scene."
MARKDOWN = f"# Jukebox\n\n{JUKEBOX}\n\n# Pie Money\n\n{PIE}\n"
HTML = """<!DOCTYPE html><html><head><title>Ours</title><style>p { color: red }</style></head><body>
<nav>Home</nav><!-- draft --><h1><a>Jukebox</a></h1>
<p>A nickel in the caf&eacute;\u2019s jukebox earns <b>one</b> die &mdash; once a night.</p>
<script>alert(1)</script><h1>Pie
Money</h1>Whoever brings
  pie to the table chooses the first scene.</body></html>"""


def read(name, raw, game="diner"):
    return read_book(find_game(game), name, raw if isinstance(raw, bytes) else raw.encode(), False)[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        MARKDOWN,
        HTML,
        f"Jukebox\n=======\n{JUKEBOX}\n\nPie Money\n---\n{PIE}",
        f"Jukebox:\n{JUKEBOX}\n\nPie Money\n\n{PIE}",
        f"########### # Jukebox # ########### {JUKEBOX} Pie Money ========= {PIE}",
    ],
    ids=["markdown", "html", "underlined", "plain", "one line"],
)
def test_a_file_gives_the_same_passages_however_it_is_saved(text, encoding, newline):
    book = read("ours.txt", text.replace("\n", newline).encode(encoding))
    assert [(each.rule, each.source, each.text) for each in book] == [
        (None, "ours.txt, Jukebox", JUKEBOX),
        (None, "ours.txt, Pie Money", PIE),
    ]


@pytest.mark.parametrize("password", [None, ""], ids=["open", "locked against editing only"])
def test_a_pdf_is_cited_by_page_and_its_scanned_pages_are_named(password):
    book, blank = read_book(find_game("diner"), "ours.pdf", pdf(JUKEBOX, "", PIE, password=password), False)
    assert [(each.source, each.text) for each in book] == [("ours.pdf, page 1", JUKEBOX), ("ours.pdf, page 3", PIE)]
    assert blank == (2,)


@pytest.mark.parametrize("sentence", ["Rule {} is short. ", "第{}条规则很短。", "word{} "])
def test_a_long_line_is_cut_without_losing_anything(sentence):
    text = "".join(map(sentence.format, range(500)))
    book = read("long.txt", text)
    assert max(len(each.text) for each in book) <= PASSAGE
    assert "".join(each.text for each in book).replace(" ", "") == text.replace(" ", "")


def test_terminal_escapes_are_dropped():
    assert read("a.txt", "Roll \x1b[2Jtwo dice.\x07")[0].text == "Roll two dice."


@pytest.mark.parametrize(
    ("name", "raw", "cause"),
    [
        ("ours.md", b"", "empty"),
        ("ours.md", b"\xef\xbb\xbf \r\n", "empty"),
        ("ours.md", b"<html><script>x()</script></html>", "empty"),
        ("ours.md", lambda: pdf("", ""), "scanned"),
        ("ours.md", lambda: pdf(PIE, password="secret"), "encrypted"),
        ("ours.md", lambda: pdf(PIE)[:200], "damaged"),
        ("ours.pdf", b"Only words.", "not a PDF"),
        ("ours.md", b"\x89PNG\r\n\x1a\n", "picture"),
        ("ours.md", b"PK\x03\x04", "Word"),
        ("ours.md", b"\x7fELF\x00\x00\x01", "not text"),
        ("ours.md", lambda: b"a" * (LARGEST_FILE + 1), "larger than 50 MB"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause_and_changes_nothing(library, name, raw, cause):
    diner = find_game("diner")
    library.add(diner, "ours.md", MARKDOWN.encode())
    before = library.books()
    with pytest.raises(Refusal, match=cause):
        library.add(diner, name, raw() if callable(raw) else raw)
    assert library.books() == before


@pytest.mark.parametrize(
    "text",
    [
        f"# Pie\n{PIE}\n# GM only\n## The cellar\nIt is flooded.\n# Jukebox\n{JUKEBOX}",
        f"# Pie\n{PIE}\n\n**Referee notes:** It is flooded.\n# Jukebox\n{JUKEBOX}",
        f"Pie:\n{PIE}\n\nReferee notes:\n\nCellar\n\nIt is flooded.\n\nJukebox:\n{JUKEBOX}",
    ],
)
def test_what_stands_under_a_referees_heading_is_the_referees(text):
    assert [("flooded" in each.text) for each in read("a.txt", text)] == [False, True, False]
    assert [each.referee_only for each in read("a.txt", text)] == [False, True, False]


@pytest.mark.parametrize(
    "text",
    ["Eat the chrome berry to act twice.", "Drinking at the tower's bubbling mouth leaves the swamp silent."],
)
def test_a_known_secret_is_the_referees_under_any_heading(text):
    assert [each.referee_only for each in read("a.md", f"# One\n{text}\n# Two\n{PIE}", "hush")] == [True, False]
