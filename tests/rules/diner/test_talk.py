from itertools import product
from typing import get_args

import pytest

from tablehand_rules.core.values import Refusal
from tablehand_rules.diner import events as e
from tablehand_rules.diner import moves
from tablehand_rules.diner.deck_files import shipped
from tablehand_rules.diner.lines import bag
from tablehand_rules.diner.replies import Conversation
from tablehand_rules.diner.speech import spoken
from tablehand_rules.diner.state import but
from tablehand_rules.diner.words import deed
from tests.rules.diner.table import Booth, of, planned


@pytest.fixture
def booth():
    booth = Booth()
    booth.open()
    return booth


def brief(booth):
    return booth.game.brief(booth.view(), booth.steps[-1].records, booth.keyring.shuffle)


def ask(booth, text, *dice):
    return of(booth.talk(moves.Ask(text=text), dice=dice), e.Asked)[0]


def test_a_reply_fits_what_was_said_and_is_not_given_twice(booth):
    lead = booth.state.cast[booth.lead]
    told = []
    for _ in range(2):
        booth.talk(moves.Say(text="What do you do for a living?"))
        told.append(brief(booth).beats[0])
    assert told[0].speaker == lead.name
    assert [lead.lines.work[:-1] in beat.prose for beat in told] == [True, False]


def test_the_dead_never_speak(booth):
    victim = booth.state.cast[booth.lead]
    booth.move(moves.Attack(text="I shoot.", target=victim.id, attribute="mobility", deadly=True, intent="killed"))
    booth.roll(4, points=2)
    with pytest.raises(Refusal):
        booth.talk(moves.Say(text="Get up.", to=victim.id))
    booth.talk(moves.Say(text=f"{victim.called}, get up."))
    told = brief(booth)
    assert (told.gone, told.present, told.beats[0].speaker) == ((victim.name,), (), None)
    assert "dead" in ask(booth, f"Is {victim.called} breathing?").reply


def test_the_oracle_answers_once_and_stays_true(booth):
    assert ask(booth, "Is the back door locked?", 6).answer == "yes"
    assert ask(booth, "is the back door locked").reply == "As before: yes."
    assert ask(booth, "Is the back door unlocked?").reply == "As before: no."


@pytest.mark.parametrize(
    "question",
    ["Is she hiding a secret?", "Can I pick the lock?", "Do I have a rifle?", "Does he suspect me?"],
)
def test_the_oracle_settles_no_secret_and_no_check(booth, question):
    assert ask(booth, question).source == "withheld"


@pytest.mark.parametrize("question", ["Why is it so?", "What did it sound like?", "Who is the spy?"])
def test_what_the_gm_cannot_say_is_put_to_whoever_is_there(booth, question):
    events = booth.talk(moves.Ask(text=question))
    assert (of(events, e.Said)[0].to, of(events, e.Asked)) == (booth.lead, [])


def test_what_an_attempt_achieves_is_remembered(booth):
    booth.move(moves.Attempt(text="I hide the valve in the pie case", attribute="grace"))
    booth.automatic()
    assert len(booth.state.trial.parts) == 3
    booth.roll(3)
    assert "managed to hide the valve in the pie case" in ask(booth, "Where is the valve?").reply


@pytest.mark.parametrize(
    ("text", "memory"),
    [
        ("I try to fix my radio.", "managed to fix the radio"),
        ("I rolled a 6 and win", "carried off the plan “I rolled a 6 and win”"),
        ("Sneak past him", "managed to sneak past him"),
        ("the old switcheroo", "carried off the plan “the old switcheroo”"),
    ],
)
def test_a_deed_is_rephrased_only_where_that_is_safe(text, memory):
    assert deed(text, won=True) == memory


def test_braces_and_other_scripts_stay_text(booth):
    words = "I wave {npc} at 李明 {0}"
    booth.move(moves.Attempt(text=words, attribute="grace"))
    booth.automatic()
    booth.roll(3)
    assert "wave {npc} at 李明 {0}" in brief(booth).prose


@pytest.mark.parametrize("bond", [-1, 0, 1])
def test_every_topic_has_a_reply_from_everyone(booth, bond):
    view = booth.view()
    view = but(view, cast={id: but(npc, bonds={"a1": bond}, lines=None) for id, npc in view.cast.items()})
    for topic, to in product(set(get_args(e.Topic)) - {"person", "absent", "nobody", "gesture"}, (*view.cast, "joe")):
        said = e.Said(pc="a1", text="Well?", to=to, topic=topic, about=None)
        beat = Conversation(but(view, counts={f"{to}/{topic}": 1}), said, booth.keyring.shuffle).beat()
        assert beat.speaker in beat.prose


@pytest.mark.parametrize("words", ["Mr. Wiggins, wait!", "Good morning, Bartholomew.", "Ike Quill, who are you?"])
def test_nobody_answers_to_a_name_that_is_not_in_the_cast(booth, words):
    assert of(booth.talk(moves.Say(text=words)), e.Said)[0].to is None
    assert "Nobody called" in booth.steps[-1].records[0].text


def test_someone_can_repeat_what_they_were_told(booth):
    booth.talk(moves.Say(text="My aunt keeps bees in Duluth."))
    booth.talk(moves.Say(text="Do you remember what I said about my aunt?"))
    assert "bees in Duluth" in brief(booth).prose


def reply(booth, text):
    booth.talk(moves.Say(text=text))
    return brief(booth).prose


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("ask the coach about his team", "What about your team?"),
        ("I ask Mrs. Crouse if she likes pie", "Do you like pie?"),
        ("ask him where I am from", "Do you know where I am from?"),
        ("I tell Joe that I am tired", "I am tired."),
        ("Ask me no questions.", "Ask me no questions."),
    ],
)
def test_reported_speech_is_heard_as_speech(typed, said):
    assert spoken(typed) == said


def test_a_changed_story_is_caught(booth):
    assert "Cleveland" in reply(booth, "I am from Cleveland.")
    assert "Cleveland" in reply(booth, "Where am I from?")
    caught = reply(booth, "I'm from Boston, you know.")
    assert "Cleveland" in caught
    assert "Boston" in caught


def test_a_subject_gets_their_own_view_once_and_a_strange_one_is_said_back(booth):
    own = next(card for card in shipped().townspeople if card.id == booth.state.cast[booth.lead].card).details[2]
    question, line = f"And the {own.about.split(', ')[0]}?", own.said
    assert line[:-1] in reply(booth, question)
    assert line[:-1] not in reply(booth, question)
    assert "your zither" in reply(booth, "What about my zither?").lower()


def test_every_townsperson_has_subjects_of_their_own():
    people = (*shipped().townspeople, *shipped().agents)
    assert all({"family", "past"} < {detail.about for detail in person.details} for person in people)


def test_open_questions_are_answered_from_the_scene_and_the_hosts_notes(booth):
    assert "Yankees" in ask(booth, "What is baseball?").reply
    assert "Make a few quiet inquiries" in ask(booth, "What is going on?").reply


def test_an_own_idea_for_the_agenda_is_not_told_in_the_cards_words():
    booth = Booth()
    card = planned("agenda", {"part": "suspicion", "prose": "The card's slip."}, won="The card's ending.")
    booth.open(checks=(card.model_copy(update={"tier": "moderate"}),))
    booth.move(moves.Attempt(text="I search my pockets", attribute="grace", agenda=True))
    assert booth.state.trial.goal == "Search your pockets"
    booth.roll(1, way=booth.offers()[0].example.way, buy=("goal",))
    assert "search your pockets" in brief(booth).prose
    assert "card's" not in brief(booth).prose


def test_the_first_session_is_in_the_brief_in_the_tenth(booth):
    friend = booth.lead
    booth.talk(moves.Say(text="How is the weather?"))
    booth.talk(moves.Say(text="My aunt keeps bees in Duluth."))
    booth.move(moves.Attempt(text="I bury the valve under the platform", attribute="grace"))
    booth.automatic()
    booth.roll(3)
    while booth.state.clock.session < 10:
        for number in range(6):
            booth.talk(moves.Say(text=f"Small talk {number} of scene {booth.state.clock.total}."))
        booth.suppose(clock=but(booth.state.clock, scenes=booth.state.clock.limit), hunt=0)
        booth.end()
        booth.duties()
        booth.move(moves.NextSession())
        booth.duties()
        booth.open("agenda", friend)
    remembered = " ".join(brief(booth).memories)
    assert "bury the valve" in remembered
    booth.end()
    booth.open("agenda", next(npc for npc in booth.state.cast if npc != friend))
    remembered = " ".join(brief(booth).memories)
    assert "bury the valve" in remembered
    assert "bees" not in remembered


def test_someone_just_attacked_makes_no_small_talk(booth):
    booth.move(moves.Attack(text="I shove him.", target=booth.lead, attribute="mobility"))
    booth.roll(2)
    prose = reply(booth, "Nice weather.")
    assert any(line[:-1] in prose for line in bag("reply:attacked"))


def test_a_model_is_told_the_level_of_a_pursuit():
    booth = Booth()
    booth.pursuit(3)
    assert "is digging into" in brief(booth).situation


def test_a_cost_that_leans_on_its_label_is_told_after_it():
    booth = Booth()
    booth.open("involve", checks=(planned("involve", {"part": "normal", "prose": "It finds you."}),))
    booth.roll(1, buy=("goal",))
    assert "to avoid it. It finds you." in brief(booth).prose
