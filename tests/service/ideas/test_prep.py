import re
from html import unescape

import pytest

from tests.service.ideas.asking import GAMES


def sections(sitter):
    page = sitter.call("GET", "/prep").raise_for_status().text
    found = re.findall(r"<h2>(.*?)</h2>(.*?)</section>", page)
    return {title: [unescape(row) for row in re.findall(r"<p[^>]*>(.*?)</p>", rows)] for title, rows in found}


@pytest.mark.parametrize("game", [*GAMES, "pig"])
def test_the_recap_is_what_this_seat_saw_and_there_are_ideas(server, game):
    sitter = server.sit(game, seed="a")
    assert len(sections(sitter)["Ideas for next time"]) == 4
    sitter.play(25)
    log, recap = [" ".join(event["text"].split()) for event in sitter.log()], sections(sitter)["Last time"]
    assert len(recap) >= 3
    assert all(any(text.startswith(row.rstrip("…")) for text in log) for row in recap)


def test_notes_are_the_seats_own_stay_text_and_cannot_crowd_the_page(server):
    gm = server.sit("diner", gm="human")
    gm.call("PUT", "/notes", json={"text": "<script>alert(1)</script> the mayor did it\n" + "And so on.\n" * 400})
    page = gm.call("GET", "/prep").text
    assert ("&lt;script&gt;" in page, "<script" in page, "http" in page.replace("http-equiv", "")) == (
        True,
        False,
        False,
    )
    notes = sections(gm)["Your notes"]
    assert notes[-1] == f"and {402 - len(notes)} more at the table"
    assert len(notes) < 20
    assert "mayor did it" not in gm.guests()[0].call("GET", "/prep").text
