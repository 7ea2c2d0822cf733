"""Ideas in the browser: on a page of their own, and at the GM's table."""

from playwright.sync_api import expect

from tests.web.browsing import events_of


def texts(visitor):
    expect(visitor.page.locator(".ideas[aria-busy=false] .idea")).to_have_count(3, timeout=60_000)
    return [text.replace("\n\n", "\n") for text in visitor.page.locator(".idea .idea-text").all_inner_texts()]


def test_ideas_need_no_table_and_one_click_gives_more_or_shorter(server, visit):
    owner = visit(width=390)
    owner.page.get_by_role("link", name="Ideas").click()
    owner.page.get_by_label("What do you need?").fill("the sheriff just found the crystal")
    owner.button("Get ideas").click()
    first = texts(owner)
    owner.assert_accessible()
    owner.press("More")
    more = texts(owner)
    assert len({*first, *more}) == 6
    owner.press("Shorter")
    assert len("".join(texts(owner))) < len("".join(more))

    owner.page.locator(".idea .rule").first.click()
    expect(owner.page.locator(".passage.cited")).to_be_visible()
    owner.press("Close")

    owner.failed_requests_expected = True
    owner.page.get_by_label("What do you need?").fill("x" * 4001)
    owner.press("Get ideas")
    expect(owner.page.locator(".refusal")).to_contain_text("4")
    assert server.owner("GET", "/v1/tables").json()["tables"] == []


def test_an_idea_goes_into_the_notes_or_a_draft_and_nowhere_else(server, visit):
    table = server.sit("unearthly", gm="human")
    gm = visit(table)
    before = table.log()
    gm.press("Reword")
    gm.page.get_by_label("Ask for ideas").fill("a reporter at the door")
    gm.button("Ideas", exact=True).click()
    idea = texts(gm)[0]
    gm.assert_accessible()
    gm.press("Keep in notes")
    gm.press("Use these words")
    expect(gm.page.get_by_label("Your notes")).to_have_value(idea)
    assert table.log() == before
    gm.press("Send to everyone")
    expect(gm.page.locator(".gm-draft")).to_have_count(0)
    assert events_of(table, "narration")[-1]["text"] == idea.splitlines()[0]
