"""Ideas from the decks, matched by keywords."""

import json
from itertools import product
from typing import get_args

import pytest

from tablehand.games import find_game
from tablehand.library.rulebook import passages
from tablehand_rules.core.ideas import Wish, fill
from tablehand_rules.core.values import Theme
from tablehand_rules.hush.mission import BUILT_IN, built_in
from tests.service.ideas.asking import GAMES, ask, samples
from tests.serving import bearer, tablehand


def post(server, token=None, **body):
    return server.http.post("/v1/ideas", json=body, headers=bearer(token or server.owner_key))


def everything(server, token=None, **body):
    """Ask for more until there is no more."""
    found = []
    while page := post(server, token, count=10, seen=[idea["id"] for idea in found], **body).json()["ideas"]:
        found += page
    return found


@pytest.mark.parametrize("game", GAMES)
def test_twenty_requests_get_three_different_ideas_that_fit(server, game):
    answers = {sample.text: (sample, ask(server.service, game, sample.text)) for sample in samples(game)}
    assert len(answers) == 20
    assert [text for text, (sample, ideas) in answers.items() if not sample.fits(ideas)] == []
    assert {len({idea.text for idea in ideas}) for _, ideas in answers.values()} == {3}


@pytest.mark.parametrize("game", [*GAMES, "pig"])
def test_every_seed_and_twist_reads_whole_and_cites_a_rule_that_players_may_read(pig, game):
    muse, public = find_game(game).muse, {each.rule for each in passages(find_game(game))}
    seeds = list(muse.seeds())
    assert len({seed.id for seed in seeds}) == len(seeds)
    assert {seed.kind for seed in seeds} == set(muse.deck.kinds)
    given = dict.fromkeys(("thing", "topic", "spot", "where", "deed", "doing", "npc", "other", "foe", "job"), "it")
    for seed in seeds:
        slots = muse.slots(seed, Wish("", None, {}, given), None)
        twists = [each for tone in muse.deck.tones.values() for each in tone.twists.get(seed.kind, tone.twists["any"])]
        assert "{" not in fill(" ".join((seed.label, seed.text, seed.terms, *twists)), slots)
    cards = [*seeds, *(card for bag in muse.deck.recalls.values() for card in bag), *muse.deck.kinds.values()]
    assert {card.rule for card in cards} <= public | {""}


@pytest.mark.parametrize("game", [*GAMES, "pig"])
def test_each_kinds_example_asks_for_that_kind(server, game):
    for kind in server.http.get("/v1/ideas/kinds", params={"game": game}).json()["kinds"]:
        ideas = post(server, game=game, text=kind["example"]).json()["ideas"]
        assert [idea["kind"] for idea in ideas] == [kind["id"]] * 3
        assert all(idea["rule"].startswith(f"{game}.") for idea in ideas)


def test_more_never_repeats_and_says_when_it_has_run_out(server):
    found = everything(server, game="diner", text="the sheriff just found the crystal")
    assert len({idea["text"] for idea in found}) == len(found) > 40
    last = post(server, game="diner", text="the sheriff just found the crystal", seen=[idea["id"] for idea in found])
    assert "all the decks have" in last.json()["notice"]


def test_the_mechanics_asked_for_are_the_mechanics_given(server):
    found = everything(server, game="diner", text="how does a guilty NPC pursue at level 3?")
    assert {idea["label"].partition(":")[0] for idea in found} == {"Guilty, level 3", "Level 3"}
    tiers = [idea.text for idea in ask(server.service, "diner", "something for the agenda")]
    assert all(any(f"A {tier} pursuit" in text for text in tiers) for tier in ("mild", "moderate", "great"))


def test_shorter_keeps_the_subject_and_the_ideas_on_show_can_be_shaded(server):
    asked = (server.service, "diner", "the deputy pursues at level 2")
    plain = ask(*asked)
    again = [idea.id for idea in reversed(plain)]
    for long, short in zip(reversed(plain), ask(*asked, again=again, shorter=True), strict=True):
        assert long.text.startswith(short.text[:-1])
        assert len(short.text) < len(long.text)
        assert "deputy" in short.text
    toned = [idea.text for tone in (None, "darker", "funnier") for idea in ask(*asked, again=again, tone=tone)]
    assert len(set(toned)) == 9


def test_a_shorter_line_is_the_words_spoken_and_a_shorter_prompt_still_asks(server):
    (line,) = ask(server.service, "diner", "the cook's line", again=["says-authority-record"], shorter=True)
    assert line.text == '"This is a quiet town. It takes a good deal of work, and I do most of it."'
    assert all(idea.text.endswith("?") for idea in ask(server.service, "spooky", "the end", count=10, shorter=True))


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_has_darker_and_funnier_ideas_of_their_own_and_says_when_they_are_used_up(server, game):
    deck = find_game(game).muse.deck
    tones = {card.id: card.tone for card in deck.cards}
    for kind, tone in product(deck.kinds.values(), deck.tones):
        assert [tones.get(idea.id) for idea in ask(server.service, game, kind.example, tone=tone)] == [tone] * 3
    seen = [card.id for card in deck.cards if card.tone]
    assert "only shaded" in post(server, game=game, text="an NPC", tone="darker", seen=seen).json()["notice"]


@pytest.mark.parametrize(
    ("game", "text", "kind", "words"),
    [
        ("diner", "the barber has found a glass eye", "evidence", "glass eye"),
        ("diner", "Zorp is planning to repaint the steeple", "complication", "the steeple"),
        ("diner", "I need a beekeeper", "npc", "the beekeeper"),
        ("hush", "Ula 2, the leech 5", "outcome", "Ula loses"),
        ("hush", "Ula pries open the reliquary, what's inside", "find", "the reliquary"),
        ("unearthly", "Gus has Wit 3 against difficulty 3 to calm the camel", "complication", "the camel"),
        ("unearthly", "they are off to the casino", "scrape", "the casino"),
        ("unearthly", "Gus didnt manage to stop the tram", "outcome", "A setback for Gus"),
        ("spooky", "rolled 6 and 5", "revelation", "changes"),
    ],
)
def test_every_idea_is_about_the_request(server, game, text, kind, words):
    ideas = ask(server.service, game, text)
    assert [(idea.kind, words in f"{idea.label} {idea.text}") for idea in ideas] == [(kind, True)] * 3


def test_the_notice_owns_up_to_ideas_on_another_subject_and_to_a_request_about_no_game(server):
    asked = {"game": "hush", "text": "what's inside the reliquary", "kind": "find"}
    assert post(server, **asked).json()["notice"] is None
    seen = [idea["id"] for idea in everything(server, **asked) if "reliquary" in idea["text"]]
    assert "nothing left on that subject" in post(server, seen=seen, **asked).json()["notice"]
    astray = post(server, game="hush", text="best pizza in Naples").json()
    assert "does not read like a request about this game" in astray["notice"]
    assert not any("pizza" in idea["text"] for idea in astray["ideas"])


def test_a_tables_own_decks_are_drawn_on_for_its_gm_alone(server):
    slip = {"id": "my-shadow", "prose": "{Npc} counts your shadow's arms.", "memory": "cast a six-armed shadow"}
    gm, player = (server.sit("diner", gm=who, options={"decks": {"slips": [slip]}}) for who in ("human", "auto"))
    asked = {"game": "diner", "text": "his disguise slips in front of the cook"}
    assert "The cook counts your shadow's arms." in post(server, gm.token, table=gm.table, **asked).text
    for about in ({}, {"table": player.table}):
        assert "my-shadow" not in {idea["id"] for idea in everything(server, **asked, **about)}


@pytest.mark.parametrize(("game", "moves"), [("diner", 45), ("hush", 4), ("unearthly", 30), ("spooky", 25)])
def test_a_vague_request_at_a_table_gets_its_history_and_every_kind_can_be_asked_for(server, game, moves):
    sitter = server.sit(game, seed="a")
    sitter.play(moves)
    table = server.service.tables.open(sitter.table)
    own = {seed.id for seed in table.game.muse.table_seeds(table.game.view(table.state, sitter.view()["seat"]))}
    asked = {"game": game, "text": "what now?", "table": sitter.table}
    assert post(server, **asked).json()["ideas"][0]["id"] in own
    for kind in table.game.muse.deck.kinds:
        assert len(post(server, kind=kind, **asked).json()["ideas"]) == 3


def test_a_name_in_any_script_is_used_and_braces_stay_text(server):
    assert all("Mrs. Žižková" in idea.text for idea in ask(server.service, "diner", "what does Mrs. Žižková say {npc}"))
    sitter = server.sit("spooky")
    sitter.move(sitter.example() | {"name": "{envoy} {quote}"})
    assert "{envoy} {quote}" in post(server, game="spooky", text="how do I start", table=sitter.table).text


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"text": ""}, "Say what you want ideas for"),
        ({"text": " \n"}, "Say what you want ideas for"),
        ({"text": "x" * 4_001}, "over 4,000 characters"),
        ({"game": "chess"}, "There is no game 'chess'"),
        ({"kind": "sonnet"}, "no such kind of idea. Choose focus"),
        ({"count": 11}, "count"),
        ({"tone": "sadder"}, "darker"),
    ],
)
def test_a_bad_request_gets_a_clear_error(server, body, words):
    response = post(server, **{"game": "diner", "text": "an NPC"} | body)
    assert (response.status_code, words in response.json()["detail"]) == (422, True)


def test_only_the_owner_and_a_gm_may_ask_and_a_gm_only_about_their_own_table(server):
    gm, other = server.sit("diner", gm="human"), server.sit("hush")
    asked = {"game": "diner", "text": "an NPC"}
    assert post(server, gm.token, table=gm.table, **asked).status_code == 200
    assert post(server, gm.token, table=other.table, **asked).status_code == 403
    assert post(server, gm.guests()[0].token, **asked).status_code == 403
    assert "plays hush" in post(server, table=other.table, **asked).json()["detail"]


def test_ideas_draw_on_the_tables_people_and_change_nothing(server):
    sitter = server.sit("diner", seed="a")
    sitter.play(45)
    before = sitter.view(), sitter.log()
    state = before[0]["state"]
    suspect = state["cast"][next(npc for npc, row in state["scores"].items() if row)]
    score = max(state["scores"][suspect["id"]].values())
    ideas = post(server, game="diner", text=f"how does {suspect['called']} pursue?", table=sitter.table).json()["ideas"]
    assert all(suspect["called"] in idea["text"] and f"level {score}" in idea["label"].lower() for idea in ideas)
    assert any(state["aliens"][state["you"]]["name"] in idea["text"] for idea in ideas)
    assert (sitter.view(), sitter.log()) == before


def secrets_at(server, sitter):
    state = server.service.tables.open(sitter.table).state
    match sitter.view()["game"]:
        case "diner":
            return list(state.book.secrets.values())
        case "hush":
            return [feature.scan for feature in state.screen.features.values()]
    return [report.clue.text for report in state.truth.reports if report.clue not in state.board.case.clues]


@pytest.mark.parametrize(("game", "kind"), [("diner", "involve"), ("hush", "danger"), ("unearthly", "clue")])
def test_the_gm_gets_the_tables_secrets_and_the_owner_as_a_player_does_not(server, game, kind):
    player = server.sit(game)
    player.play(12 if game == "diner" else 2)
    table = server.service.tables.open(player.table)
    secrets = secrets_at(server, player)
    gms = [seed.slots for seed in table.game.muse.table_seeds(table.game.view(table.state, "gm"))]
    assert any(secret in slots.values() for slots in gms for secret in secrets)
    for about in ({}, {"table": player.table}):
        told = " ".join(idea["text"] for idea in everything(server, game=game, text="anything", kind=kind, **about))
        assert [secret for secret in secrets if secret in told + player.call("GET", "/prep").text] == []


def test_no_hush_idea_gives_away_a_mission():
    scenes = [scene for mission in BUILT_IN for scene in built_in(mission).scenes]
    hidden = [each.scan for scene in scenes for each in (*scene.features, *getattr(scene, "extras", ()))]
    told = " ".join(f"{seed.text} {seed.terms}" for seed in find_game("hush").muse.seeds())
    assert hidden
    assert [scan for scan in hidden if scan in told] == []


def test_lines_and_veils_hold_for_a_gm_even_with_no_table_named(server):
    gm = server.sit("unearthly", gm="human")
    themed = {seed.id for seed in find_game("unearthly").muse.seeds() if seed.themes}
    asked = {"game": "unearthly", "text": "a complication with a goat"}
    assert "joke-goat" in {idea["id"] for idea in post(server, gm.token, **asked).json()["ideas"]}
    themes = get_args(Theme)
    gm.call("PUT", "/limits", json={"lines": themes[::2], "veils": themes[1::2]}).raise_for_status()
    assert not themed & {idea["id"] for idea in everything(server, gm.token, **asked)}
    assert post(server, gm.token, again=["joke-goat"], **asked).json()["ideas"] == []


def test_the_command(monkeypatch, tmp_path):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    shown = tablehand("ideas", "hush", "Teague fails to jump the gap").stdout
    assert ("1. Teague loses  [hush.conflict]" in shown, shown.count("jump the gap")) == (True, 3)
    more = json.loads(tablehand("ideas", "hush", "Teague fails to jump the gap", "--more=1", "--json").stdout)["ideas"]
    assert [idea["text"][:40] in shown for idea in more] == [False] * 3
