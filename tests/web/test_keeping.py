"""Notes, erasing and a guest's way back in."""

from playwright.sync_api import expect


def write(page, text):
    page.get_by_label("Your notes").fill(text)
    return expect(page.locator("[data-name=notes] [role=status]"))


def test_notes_from_two_tabs_both_survive_even_when_neither_could_save(server, visit):
    table = server.sit("unearthly", gm="human")
    table.call("PUT", "/notes", json={"text": "Fog.\nThe bell.\nDone with."})
    gm = visit(table)
    gm.failed_requests_expected = True
    one, other = gm.page, gm.context.new_page()
    other.goto(one.url)
    expect(other.get_by_label("Your notes")).to_have_value("Fog.\nThe bell.\nDone with.")
    write(one, "Thick fog.\nThe bell.").to_contain_text("Saved.")
    write(other, "Fog.\nThe bell.\nDone with.\nThe purser.").to_contain_text("written elsewhere")
    assert table.call("GET", "/notes").json()["text"] == "Thick fog.\nThe bell.\nThe purser."

    gm.context.route("**/notes", lambda route: route.abort())
    write(one, "Thick fog.\nThe bell.\nA gull.").to_contain_text("Kept in this browser")
    write(other, "A rope.\nThick fog.\nThe bell.\nThe purser.").to_contain_text("Kept in this browser")
    other.close()
    gm.context.unroute("**/notes")
    one.reload()
    expect(one.locator("[data-name=notes]")).to_contain_text("Saved.")
    saved = table.call("GET", "/notes").json()["text"]
    assert sorted(saved.splitlines()) == ["A gull.", "A rope.", "The bell.", "The purser.", "Thick fog."]


def test_erasing_asks_first_and_takes_the_browsers_drafts_too(server, visit):
    table = server.sit("unearthly")
    me = visit()
    me.page.evaluate(f"localStorage['tablehand:draft:{table.table}:p1:words'] = '\"unsent\"'")
    me.press("Rename, export or delete")
    me.press("Erase for good")
    me.press("Cancel")
    assert table.view()
    me.press("Delete", exact=True)
    me.press("Deleted games")
    me.press("Erase for good")
    me.assert_accessible()
    me.press("Erase it")
    expect(me.page.locator("#toasts")).to_contain_text("Erased.")
    assert server.owner("GET", "/v1/tables?deleted=true").json() == {"tables": []}
    assert table.table not in me.page.evaluate("JSON.stringify(localStorage)")


def test_a_guests_spare_link_seats_them_in_another_browser(server, visit):
    host = server.sit("hush", people=2)
    guest = visit(link=f"/#invite={host.invites[0]['code']}", width=320)
    guest.page.goto(server.url)
    guest.press("Spare link")
    again = visit(link=guest.page.get_by_label("Link", exact=True).input_value())
    expect(again.page.locator(".play")).to_be_visible()
    assert again.page.url.endswith("/p2")
