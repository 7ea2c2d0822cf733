"""What a player thinks of doing gets stakes and words of its own kind."""

import pytest

from tablehand_rules.core.dice import Dice
from tablehand_rules.diner import events as e
from tablehand_rules.diner import moves
from tablehand_rules.diner.agendas import settled_ending
from tablehand_rules.diner.bot import bot
from tablehand_rules.diner.cards import Either
from tablehand_rules.diner.deck_files import shipped
from tablehand_rules.diner.deeds import deeds, kind_of
from tablehand_rules.diner.state import but
from tablehand_rules.diner.words import NOBODY, Slots
from tests.rules.diner.table import GAME, Booth, of, planned


@pytest.fixture
def booth():
    booth = Booth()
    booth.open()
    return booth


def attempt(booth, text, act="other"):
    booth.move(moves.Attempt(text=text, attribute="personality", act=act))
    booth.automatic()
    return booth.state.trial


def prose(booth):
    return GAME.brief(booth.view(), booth.steps[-1].records, booth.keyring.shuffle).prose


@pytest.mark.parametrize(
    ("text", "act", "kind"),
    [
        ("I tell him to fix the radio", "other", "persuade"),
        ("I fix the radio and tell him so", "other", "repair"),
        ("I hoist the piano", "other", "lift"),
        ("I pick the lock", "other", "unlock"),
        ("I open the door with my mind", "lift", "levitate"),
        ("I do the thing with the wires", "device", "repair"),
        ("I hold up a plate", "other", None),
    ],
)
def test_the_first_verb_gives_the_kind(text, act, kind):
    assert kind_of(text, act) == kind


def test_every_kind_has_three_parts_and_real_traces():
    traces = {card.id for card in shipped().evidence}
    for kind, deed in deeds().items():
        assert len(deed.parts) == 2, kind
        assert all(risk.evidence in traces if risk.part == "evidence" else risk.memory for risk in deed.risks), kind
        assert all("{" not in Slots(NOBODY).fill(line) for line in (*deed.won, *deed.lost)), kind


def test_talking_leaves_no_trace_and_tinkering_leaves_its_own(booth):
    assert "evidence" not in [part.kind for part in attempt(booth, "I persuade him to wait").parts]
    booth.move(moves.BackOut())
    attempt(booth, "I repair the clock")
    left = of(booth.roll(2, buy=("goal", "suspicion")), e.EvidenceLeft)[0]
    assert left.trace.card == "improved-machine"
    assert "repair the clock" in prose(booth)
    assert deeds()["repair"].won[0] in prose(booth)


def test_the_same_kind_of_deed_reads_differently_the_next_time(booth):
    told = []
    for _ in range(2):
        attempt(booth, "I climb the pole")
        booth.roll(3)
        told.append([line for line in deeds()["climb"].won if line in prose(booth)])
    assert told[0] != told[1]


def test_a_witness_remembers_what_gave_the_deed_away(booth):
    attempt(booth, "I run for the bus")
    booth.roll(2, buy=("goal", "evidence"))
    assert "passed a Buick on foot" in [fact.text for fact in booth.state.facts[booth.lead]]


def test_an_own_idea_gets_the_openings_own_outcome_and_not_its_trace():
    booth = Booth()
    card = planned("agenda", {"part": "evidence", "evidence": "star-chart", "thing": "a star chart"}, won="Theirs.")
    own = Either(won="The gang is yours.", lost="The gang jeers.")
    booth.open(checks=(card.model_copy(update={"tier": "moderate"}),), own=own, trace="a loose scale")
    booth.move(moves.Attempt(text="I dare Mr. Big to race me.", attribute="grace", agenda=True))
    events = booth.roll(1, way=booth.offers()[0].example.way, buy=("goal",))
    assert "dare Mr. Big to race you" in prose(booth)
    assert "The gang is yours." in prose(booth)
    assert of(events, e.EvidenceLeft)[0].trace.name == "a loose scale"


def test_an_own_way_that_fails_is_not_told_as_done():
    booth = Booth()
    booth.pursuit(1)
    booth.move(moves.Attempt(text="I convince her that I am normal", attribute="personality"))
    booth.roll(0, way=booth.offers()[0].example.way)
    assert "to convince her that you are normal" in prose(booth)


@pytest.mark.parametrize(("hits", "bought", "left"), [(3, None, 0), (2, ("suspicion", "normal"), 1)])
def test_a_trace_is_cleared_up_only_by_winning(booth, hits, bought, left):
    booth.move(moves.NoteEvidence(pc="a1", name="a green scale"), "gm")
    going_back = next(offer for offer in booth.offers() if "a green scale" in offer.label)
    booth.move(going_back.example.model_copy(update={"attribute": "grace"}))
    booth.automatic()
    assert booth.state.trial.goal == "Get rid of a green scale"
    booth.roll(hits, buy=bought)
    assert len(booth.state.evidence) == left


def test_a_trace_is_out_of_reach_once_its_scene_has_ended(booth):
    booth.move(moves.NoteEvidence(pc="a1", name="a green scale"), "gm")
    booth.end()
    booth.open("agenda")
    attempt(booth, "I get rid of the scale", "tidy")
    booth.roll(3)
    assert [trace.name for trace in booth.state.evidence] == ["a green scale"]


def test_dropping_the_disguise_is_seen_whatever_the_dice_say(booth):
    trial = attempt(booth, "I show her my real face", "unmask")
    assert all(way.exposed for way in trial.ways)
    booth.roll(3)
    assert booth.score(booth.lead) == 2


@pytest.mark.parametrize(("bond", "hits", "confidant"), [(2, 3, True), (1, 3, False), (2, 0, False)])
def test_only_someone_devoted_keeps_the_secret(booth, bond, hits, confidant):
    friend = booth.state.cast[booth.lead]
    booth.suppose(cast={**booth.state.cast, friend.id: but(friend, bonds={"a1": bond})})
    attempt(booth, "I show her my real face", "unmask")
    booth.roll(hits, buy=None if hits else ())
    assert [npc.left for npc in booth.state.former] == ["confidant"] * confidant
    assert booth.score(friend.id) == (0 if confidant else 2)


def test_a_dropped_disguise_is_not_told_as_a_secret_kept():
    booth = Booth()
    booth.pursuit(1, checks=(planned("pursuit", won="She goes home satisfied."),))
    booth.move(moves.Attempt(text="I show her a tentacle", attribute="personality", act="unmask"))
    booth.roll(1, way=booth.offers()[0].example.way)
    assert "satisfied" not in prose(booth)


def test_one_aliens_confidant_is_not_anothers():
    booth = Booth("volani", "lupan")
    booth.open("involve")
    friend = booth.state.cast[booth.lead]
    booth.suppose(cast={**booth.state.cast, friend.id: but(friend, bonds={"a1": 2, "a2": 1})})
    booth.move(moves.Attempt(text="I show her my real face", attribute="personality", act="unmask"))
    booth.roll(3, way=booth.offers()[0].example.way)
    assert [settled_ending(booth.state, pc) for pc in ("a1", "a2")] == ["stay_known", "stay_hidden"]


def test_a_bot_that_takes_over_an_own_idea_rolls_a_way_on_offer(booth):
    booth.move(moves.Attempt(text="I ask around", attribute="physicality", agenda=True))
    move = bot(booth.view(), booth.offers(), Dice.keyed(b"bot", "p1"))
    assert booth.state.trial.ways[move.way].approach is None
