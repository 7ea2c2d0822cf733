"""A scene's card answers what the player types."""

import pytest

from tablehand_rules.core.decks import DataError
from tablehand_rules.core.events import LimitsSet
from tablehand_rules.diner import events as e
from tablehand_rules.diner import moves
from tablehand_rules.diner.cards import Finale, Involve, Opening, Pursuit, SceneCard
from tablehand_rules.diner.deck_files import cards_in, shipped
from tablehand_rules.diner.gm import stage as staging
from tablehand_rules.diner.state import but
from tests.rules.diner.table import GAME, Booth, of, planned

DECK = """
involve:
  - id: my-goat
    title: The Goat
    opening: There is a goat on the roof, and a boy is holding its rope.
    matter: [It went up at noon., "{Pc}, I am at my wits' end."]
    after: {won: Down at last., lost: It lives there now.}
    details:
      - {about: "goat, animal", seen: The goat is eating a shingle., said: Her name is Eleanor., won: The goat is down.}
      - {about: "boy, kid", seen: The boy is nine., who: the boy, says: [I only let go a second.]}
      - {about: rope, seen: The rope is bloody., themes: [gore]}
    check:
      goal: Get it down
      approaches: [{label: Climb, attribute: mobility}, {label: Coax, attribute: grace}]
      won: It comes down.
      lost: It stays up.
      won_memory: got the goat down
      lost_memory: left the goat up
      risks:
        - {part: harm-self, label: Stay on, prose: You fall off the roof.}
        - {part: normal, label: Do not bleat, prose: You bleat at the goat., memory: bleated}
  - id: my-goat-again
    title: The Goat Again
    follows: my-goat
    opening: The goat is in the church.
    since: {won: The roof has been mended., lost: The roof has been eaten.}
    check:
      goal: Get it out
      approaches: [{label: Pull, attribute: physicality}, {label: Coax, attribute: grace}]
      won: It comes out.
      lost: It stays in.
      won_memory: got the goat out
      lost_memory: left the goat in
      risks:
        - {part: harm-self, label: Stay clear, prose: The goat butts you.}
        - {part: normal, label: Do not bleat, prose: You bleat at the goat., memory: bleated}
"""


def stage(booth, card):
    booth.start("involve")
    booth.suppose(book=but(booth.state.book, card=card))
    booth.move(moves.AnswerFocus(text="Trains."))
    return of(booth.automatic(), e.SceneFramed)[0]


@pytest.fixture
def booth():
    booth = Booth(**GAME.read_content({"mine.yaml": DECK.encode()}))
    stage(booth, "my-goat")
    return booth


def told(booth):
    view = GAME.view(but(booth.state, people=("p1",)), "p1")
    return GAME.brief(view, booth.steps[-1].records, booth.keyring.shuffle)


def say(booth, text):
    booth.talk(moves.Say(text=text))
    return told(booth).prose


def ask(booth, text):
    return of(booth.talk(moves.Ask(text=text)), e.Asked)[0]


def settle(booth, won):
    booth.roll(0 if not won else 1, buy=("goal",) if won else ())
    while booth.state.trial:
        booth.move(moves.BackOut())


def test_a_thing_in_the_scene_is_spoken_of_once(booth):
    assert "Her name is Eleanor" in say(booth, "Whose animal is that?")
    assert "Eleanor" not in say(booth, "Whose animal is that?")


def test_anything_else_brings_the_lead_back_to_the_matter(booth):
    assert "It went up at noon" in say(booth, "What's wrong?")
    assert "Zib1, I am at my wits' end" in say(booth, "Hmm.")


@pytest.mark.parametrize(("won", "line"), [(True, "Down at last"), (False, "It lives there now")])
def test_afterwards_the_lead_speaks_of_how_it_went(booth, won, line):
    settle(booth, won)
    assert line in say(booth, "Well, there you are.")


@pytest.mark.parametrize(
    "words", ["look at the goat", "What is that animal doing?", "I examine it", "Is there a goat?"]
)
def test_a_thing_is_described_however_it_is_asked_after(booth, words):
    assert ask(booth, words).reply == "The goat is eating a shingle."


def test_a_detail_changes_with_the_outcome(booth):
    settle(booth, won=True)
    assert ask(booth, "look at the goat").reply == "The goat is down."
    assert "Eleanor" not in say(booth, "What is the goat called?")


@pytest.mark.parametrize(
    "words",
    [
        "Hey kid, what happened?",
        "I ask the boy about the goat",
        "Hold on tight, boy!",
        '"Hold on," I tell the boy',
        'I turn to the kid. "Well?"',
    ],
)
def test_a_bit_part_answers_for_themselves(booth, words):
    assert "I only let go a second" in say(booth, words)
    assert told(booth).beats[0].speaker == "the boy at the depot"
    assert of(booth.talk(moves.Say(text=words)), e.Said)[0].reply.kind == "silence"


def test_a_detail_with_a_barred_theme_is_left_out(booth):
    assert "bloody" in ask(booth, "look at the rope").reply
    booth.suppose(barred=LimitsSet(lines=("gore",), veils=()).themes)
    assert "bloody" not in ask(booth, "look at the rope").reply


def test_nothing_that_players_see_names_the_card(booth):
    say(booth, "Whose animal is that?")
    say(booth, "What's wrong?")
    assert "my-goat" not in str(booth.view().counts)


@pytest.mark.parametrize(
    "words",
    ["I think so", "I work at the diner", "Wait!", "I drink too much", "I missed the bus", "I can't", "I'm off"],
)
def test_a_remark_that_starts_like_a_gesture_is_speech(booth, words):
    assert of(booth.talk(moves.Say(text=words)), e.Said)[0].topic != "gesture"


@pytest.mark.parametrize("question", ["What is in the mailbox?", "Who owns the ladder?", "How much is a ticket?"])
def test_what_the_gm_makes_up_stays_true(booth, question):
    first = ask(booth, question)
    assert first.source == "invented"
    assert ask(booth, question.lower()).reply == f"As before. {first.reply}"


@pytest.mark.parametrize(("won", "line"), [(True, "The roof has been mended."), (False, "The roof has been eaten.")])
def test_a_sequel_opens_on_how_the_first_card_went(booth, won, line):
    settle(booth, won)
    booth.end()
    booth.duties()
    assert line in stage(booth, "my-goat-again").opening


def test_an_earlier_scene_is_remembered_when_it_is_brought_up(booth):
    settle(booth, won=True)
    booth.end()
    booth.duties()
    booth.open("agenda")
    assert "ou got the goat down" in say(booth, "How is that animal?")


def test_someone_stands_by_a_yes_or_a_no(booth):
    first = of(booth.talk(moves.Say(text="Have you ever been to Sarasota?")), e.Said)[0].reply
    assert first.kind == "oracle"
    assert f"As I said. {first.text[:-1]}" in say(booth, "have you ever been to Sarasota?")


@pytest.mark.parametrize(
    "question", ["Are you a spy?", "Do you prefer tea or cocoa?", "Is the rope on the roof?", "Is your sister well?"]
)
def test_chance_settles_no_secret_no_choice_and_nothing_of_the_scenes(booth, question):
    reply = of(booth.talk(moves.Say(text=question)), e.Said)[0].reply
    assert reply is None or reply.kind != "oracle"


def test_the_hosts_speak_of_the_latest_turn_in_their_story():
    booth = Booth()
    beat = shipped().hosts[1]
    question = moves.Say(text=f"Jessica, what of the {beat.details[0].about.split(',')[0]}?")
    assert of(booth.talk(question), e.Said)[0].reply is None
    booth.suppose(book=but(booth.state.book, drawn={beat.id: 1}))
    booth.talk(question)
    assert beat.details[0].said in told(booth).prose


@pytest.mark.parametrize(
    "move",
    [
        moves.Say(text="Whose animal is that?"),
        moves.Say(text="Hey kid, what happened?"),
        moves.Say(text="Have you ever been to Sarasota?"),
        moves.Ask(text="look at the goat"),
        moves.Ask(text="Who owns the ladder?"),
    ],
)
def test_no_card_and_no_invention_goes_round_a_human_gm(booth, move):
    events = booth.move(move)
    assert not any(said.reply for said in of(events, e.Said))
    assert not any(asked.source == "invented" or "shingle" in asked.reply for asked in of(events, e.Asked))


def test_the_hosts_keep_off_a_barred_theme():
    deck = (
        "hosts: [{id: my-hosts, session: 1, title: T, prose: P, details: [{about: scar, said: Red., themes: [gore]}]}]"
    )
    booth = Booth(**GAME.read_content({"mine.yaml": deck.encode()}))
    booth.suppose(book=but(booth.state.book, drawn={"my-hosts": 1}), barred=("gore",))
    assert of(booth.talk(moves.Say(text="Joe, what of the scar?")), e.Said)[0].reply is None
    booth.suppose(barred=())
    assert of(booth.talk(moves.Say(text="Joe, what of the scar?")), e.Said)[0].reply.text == "Red."


@pytest.mark.parametrize("words", ["GM, is it raining?", "OOC: why is it so?"])
def test_a_question_is_logged_as_it_was_typed(booth, words):
    events = booth.talk(moves.Ask(text=words))
    assert [event.text for event in (*of(events, e.Asked), *of(events, e.Said))] == [words]


def test_a_threat_is_heard_as_one(booth):
    said = of(booth.talk(moves.Say(text="Get the goat down, or I tell everybody.")), e.Said)[0]
    assert (said.topic, said.reply) == ("threat", None)


def test_a_conversation_goes_on_with_whoever_it_was_with():
    booth = Booth()
    booth.talk(moves.Say(text="Jessica, who came before me?"))
    assert of(booth.talk(moves.Say(text="And what became of them?")), e.Said)[0].to == "jessica"


def test_a_pursuer_looks_into_a_routine(monkeypatch):
    monkeypatch.setattr(staging, "ALIBI_CHANCE", 100)
    booth = Booth()
    booth.move(moves.StartScene(step="agenda", pc="a1", npc="n1", place="the laundromat", question="Why?"), "gm")
    booth.move(moves.AnswerFocus(text="I like to watch the socks go round."))
    booth.move(moves.FrameScene(text="Well?"), "gm")
    booth.end()
    openings = []
    for _ in range(2):
        booth.suppose(scores={"n1": {"a1": 2}}, facts={**booth.state.facts, "n1": ()})
        booth.start("suspicion")
        booth.move(moves.AnswerFocus(text="Trains."))
        openings.append(of(booth.automatic(), e.SceneFramed)[0].opening)
        booth.move(moves.BackOut())
        booth.end()
    assert ["the laundromat" in opening for opening in openings] == [True, False]


def test_the_check_reads_after_the_opening_that_leads_to_it():
    booth = Booth()
    booth.open("involve", checks=(planned("involve"),))
    assert [record.event.type for record in booth.steps[-1].records[told(booth).before :]] == ["check_framed"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("seen: The boy is nine., ", "", "my-goat.*needs 'seen' or 'said'"),
        (", says: [I only let go a second.]", "", "my-goat.*both 'who' and 'says'"),
        ("{Pc}, I am", "{Other}, I am", r"my-goat.*\{Other\} is not a slot"),
    ],
)
def test_a_faulty_detail_names_its_card(old, new, fault):
    with pytest.raises(DataError, match=fault):
        GAME.read_content({"mine.yaml": DECK.replace(old, new).encode()})


def test_every_shipped_scene_has_talk_and_details():
    for card in cards_in(shipped()):
        if isinstance(card, SceneCard):
            last = isinstance(card, Finale) or (isinstance(card, Pursuit) and card.level == 5)
            assert card.matter, card.id
            assert len(card.details) >= 2, card.id
            assert card.after or last, card.id
            assert not isinstance(card, Opening) or card.own, card.id
            assert not (isinstance(card, Involve) and card.follows) or card.since, card.id
    assert all(beat.since for person in shipped().townspeople for beat in person.story[1:])
