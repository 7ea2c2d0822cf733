from tablehand_rules.core.story import Narration
from tablehand_rules.unearthly import events as e
from tablehand_rules.unearthly import moves as m
from tests.rules.unearthly.sittings import GAME, Evening, character
from tests.support import Sitting


def prose_of(table, move):
    seen = len(table.steps)
    table.move(move)
    records = [record for step in table.steps[seen:] for record in step.records if record.seen_by("p1")]
    brief = GAME.brief(table.view(), records, table.keyring.shuffle)
    return brief.prose if brief else ""


def test_an_own_idea_is_told_in_its_own_words():
    table = Evening()
    table.pose()
    assert "“I bribe {them} with buns.”" in prose_of(table, m.Attempt(quality="wit", text="I bribe {them} with buns"))


def test_a_talent_is_named_in_the_story():
    table = Evening()
    table.fit("unlikely")
    table.pose()
    assert "doing the very thing" in prose_of(table, m.Attempt(quality="unlikely"))


def test_a_later_session_opens_with_a_recap():
    table = Sitting(GAME, options={"length": "campaign"})
    prose = prose_of(table, character())
    while table.events(e.RoundStarted)[-1].session == 1:
        assert "Previously" not in prose
        prose = prose_of(table, table.offers()[0].example)
    assert "Previously: you " in prose
    assert "The casebook holds" in prose


def test_the_journal_sets_the_scene_before_the_challenge():
    table = Evening()
    table.pose()
    records = [record for step in table.steps for record in step.records if record.seen_by("p1")]
    *_, prose, challenge = GAME.journal(table.view(), [*records, Narration("It rains.", "builtin", ())])
    assert prose.text == "It rains."
    assert challenge.text.startswith("Lavinia must")
