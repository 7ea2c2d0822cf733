import pytest

from tablehand_rules.core.values import ONLOOKER
from tablehand_rules.hush import events as ev
from tablehand_rules.hush import moves as mv
from tablehand_rules.hush.deeds import did
from tablehand_rules.hush.parts import Deed
from tests.rules.hush.crew import GAME, Crew
from tests.rules.hush.test_bots import solo, solo_game


def test_the_opening_introduces_the_crew_in_the_story():
    sitting, moves = solo_game("b")
    stated, brief = moves[0]
    assert not any(isinstance(record.event, ev.AssistantJoined) for record in stated)
    assert all(f"{each.name} is the" in brief.prose or f"{each.name}, the" in brief.prose for each in crew_of(sitting))


def crew_of(sitting):
    return sitting.state.board.crew.values()


@pytest.mark.parametrize("seed", "012345")
def test_every_speech_that_is_not_stated_is_voiced(seed):
    sitting, moves = solo_game(seed)
    spoken = [each for each in sitting.events(ev.Spoke) if not each.secret and each.seat != "p1"]
    assert any(each.style == "quiet" for each in spoken)
    assert sum(bool(beat.speaker) for _, brief in moves if brief for beat in brief.beats) == len(spoken)


@pytest.mark.parametrize(
    ("fields", "style"),
    [
        ({"act": "urge", "target": "p2"}, "quiet"),
        ({"act": "urge", "target": "p2", "words": "Watch Bo."}, "speech"),
        ({"act": "claim", "subject": "innocent"}, "quiet"),
        ({"act": "claim", "subject": "no_red"}, "speech"),
        ({"act": "report", "target": "mud", "subject": "safe"}, "speech"),
        ({"act": "agree", "subject": "hold_craft"}, "speech"),
        ({"act": "accuse", "target": "p2"}, "speech"),
    ],
)
def test_what_a_crewmate_can_be_held_to_is_stated(fields, style):
    assert ev.Spoke(seat="p1", **fields).style == style


def test_a_persons_wordless_question_is_told_without_giving_them_words():
    sitting = solo()
    told = len(sitting.steps)
    sitting.move(mv.Question(to="p2", topic="objective"))
    records = [record for step in sitting.steps[told:] for record in step.records if record.audience is None]
    question = GAME.brief(sitting.view(ONLOOKER), records, sitting.keyring.shuffle).beats[0]
    assert question.speaker is None
    assert question.prose.endswith("what their objective is.")


def test_whoever_was_wronged_says_me():
    board = Crew().board
    theft = Deed("caught_stealing", "p1", "p2", None, 1, 1)
    assert did(board, theft, "p2") == "was caught with a hand in my pack"
    assert did(board, theft, "p3") == "was caught with a hand in Bo's pack"
