from playwright.sync_api import expect

from tests.examples.installing import install_pig
from tests.serving import Spawned


def test_an_installed_game_plays_from_its_box_to_its_end(visit, tmp_path, monkeypatch):
    install_pig(tmp_path / "site", monkeypatch)
    with Spawned() as server:
        me = visit(at=server)
        me.press("Quick start: Pig")
        me.page.wait_for_selector(".play")
        while not server.owner("GET", "/v1/tables").json()["tables"][0]["finished"]:
            me.press("Roll", exact=True)
            me.press("Hold", exact=True)
        expect(me.page.locator(".ending")).to_be_visible()
        expect(me.story).to_contain_text("p1 banks")
        me.page.close()
