"""Several people, each in a browser of their own."""

import json

from playwright.sync_api import expect

from tests.web.browsing import play_until

# Keeps every byte that the page reads from the API, streams included.
OVERHEAR = """{
  const send = fetch;
  window.heard = "";
  window.fetch = async (...given) => {
    const response = await send(...given);
    const write = (text) => void (window.heard += text);
    response.clone().body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write })).catch(() => {});
    return response;
  };
}"""


def overhear(visitor):
    visitor.context.add_init_script(OVERHEAR)
    visitor.page.reload()
    visitor.page.wait_for_selector(".play")


def test_two_browsers_share_a_hush_game_and_no_secrets(server, visit):
    host = visit()
    host.press("Set up: Hush")
    host.page.get_by_role("group", name="How many people play?").get_by_label("2").check()
    host.press("Sit down")
    expect(host.page.get_by_role("img", name="The invite as a QR code")).to_be_visible()
    host.assert_accessible()
    link = host.page.get_by_label("Invite link").input_value()
    guest = visit(link=link, width=390)
    assert "invite" not in guest.page.url
    expect(host.page.locator(".friend").nth(1)).to_contain_text("here")
    overhear(host)
    overhear(guest)

    expect(host.page.locator("[data-type=sheet_dealt]")).to_be_hidden()
    host.press("Show my secrets")
    expect(host.page.locator("[data-type=sheet_dealt]")).to_be_visible()
    secrets = {each: [each.page.locator("[data-type=sheet_dealt] span").text_content()] for each in (host, guest)}
    host.press("Scan")
    expect(host.page.locator(".envelope")).to_contain_text("Your choice is sealed")
    expect(host.page.locator(".turn")).to_contain_text("Waiting for")
    guest.page.locator("[data-kind=play]").first.click()
    secrets[host].append(host.page.locator("[data-type=scanned] span").text_content())
    expect(guest.page.locator("[data-type=noted]").first).to_be_attached()

    heard = {each: each.page.evaluate("heard") for each in (host, guest)}
    for owner, other in ((host, guest), (guest, host)):
        for secret in secrets[owner]:
            sent = json.dumps(secret, ensure_ascii=False)
            assert sent in heard[owner]
            assert sent not in heard[other]

    latecomer = visit(link="/")
    latecomer.failed_requests_expected = True
    latecomer.page.goto(link)
    expect(latecomer.page.locator(".trouble")).to_contain_text("already used")
    guest.page.goto(link)
    expect(guest.page.locator(".play")).to_be_visible()


def test_a_friends_talk_leaves_a_half_filled_form_alone(server, visit):
    sitter = server.sit("hush", people=2)
    (friend,) = sitter.guests()
    me = visit(sitter)
    me.press("Try something else")
    me.page.keyboard.type("I whistle")
    friend.move({"type": "say", "text": "Hello."})
    expect(me.page.locator("[data-type=spoke]", has_text="Hello.")).to_be_visible()
    me.page.keyboard.type(" a tune")
    expect(me.page.get_by_label("What do you try?")).to_have_value("I whistle a tune")


def test_a_replaced_link_shuts_the_old_browser_out(server, visit):
    sitter = server.sit("unearthly", people=2)
    guest = visit(link=f"/#invite={sitter.invites[0]['code']}")
    guest.failed_requests_expected = True
    sitter.call("POST", "/seats/p2/invite").raise_for_status()
    expect(guest.page.locator(".link-notice")).to_contain_text("Ask the host for a new link")


def test_a_guest_is_told_of_a_chosen_seed(server, visit):
    sitter = server.sit("unearthly", people=2, seed="known")
    guest = visit(link=f"/#invite={sitter.invites[0]['code']}")
    expect(guest.page.get_by_text("could know the dice")).to_be_visible()


def test_seven_tabs_all_follow_and_all_move(server, visit):
    sitter = play_until(server.sit("unearthly", seed="tabs"), "attempt")
    me = visit(sitter)
    tabs = [me.page, *(me.context.new_page() for _ in range(6))]
    for tab in tabs[1:]:
        tab.goto(me.page.url)
        tab.wait_for_selector(".play")
    sitter.move({"type": "say", "text": "Seven."})
    for tab in tabs:
        expect(tab.locator(".speech", has_text="Seven.")).to_be_attached()
    tabs[0].locator(".way").first.click()
    expect(tabs[-1].locator("[data-type=challenge_resolved]")).to_be_attached()


def test_an_invite_that_was_replaced_elsewhere_is_no_longer_shown(server, visit):
    me = visit(sitter := server.sit("diner", people=2))
    me.page.evaluate(
        "([table, code]) => localStorage.setItem(`tablehand:invites:${table}`, JSON.stringify({ p2: code }))",
        [sitter.table, sitter.invites[0]["code"]],
    )
    me.page.reload()
    me.press("At the table")
    expect(me.page.locator(".invitation")).to_have_count(1)
    sitter.call("POST", "/seats/p2/invite").raise_for_status()
    expect(me.page.locator(".invitation")).to_have_count(0)
    expect(me.story).to_contain_text("a new invite for player 2")
    me.press("Replace their link")
    me.press("Replace it")
    expect(me.page.locator(".invitation")).to_have_count(1)
