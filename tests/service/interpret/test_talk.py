"""Conversation, listeners, topics, modes and table commands, in every game."""

from dataclasses import replace

import pytest

from tablehand.games import find_game, game_ids
from tablehand.interpret.interpreter import ALL_HEAR
from tablehand.interpret.situation import EVERYONE, Chosen, Situation
from tablehand.language.people import short
from tablehand_evals.intent.positions import SEAT, scene
from tablehand_rules.core.offers import admit
from tablehand_rules.core.story import Earshot
from tablehand_rules.core.values import Refusal
from tests.support import Sitting

TALKATIVE = ("diner", "unearthly", "hush")


def at(game_id):
    return scene(find_game(game_id))


def last_listener(situation):
    who, label = list(situation.listeners.items())[-1]
    return who, short(label).split()[-1]


@pytest.mark.parametrize("game_id", TALKATIVE)
@pytest.mark.parametrize(
    "text",
    [
        "I have a sister called Vera who mends umbrellas.",
        "I broke my wrist on a toboggan when I was nine",
        "Opera is overrated, if you ask me.",
        "What did I say my sister's name was?",
        "Tell me a joke",
        "Could your bank lend me two hundred dollars?",
        "Why do people throw rice at weddings?",
    ],
)
def test_ordinary_conversation_goes_at_once_and_whole(by_meaning, game_id, text):
    found = by_meaning.interpret(at(game_id), text)
    first = found.readings[0]
    assert (found.mode, found.confirm, first.move.type, first.move.text) == ("say", False, "say", text)
    assert first.move.topic is None and not first.on_record


@pytest.mark.parametrize("game_id", TALKATIVE)
def test_a_name_in_the_middle_of_a_line_picks_the_listener(either, game_id):
    who, name = last_listener(at(game_id))
    assert either.interpret(at(game_id), f"You know, {name}, I do like your boots").readings[0].move.to == who
    move = either.interpret(at(game_id), f"@{name} the tide is out").readings[0].move
    assert (move.type, move.to, move.text) == ("say", who, "the tide is out")


@pytest.mark.parametrize("game_id", TALKATIVE)
@pytest.mark.parametrize("text", ["Osgood, how are you?", "how are you osgood", "say: Mr. Plimsoll, how are you?"])
def test_someone_who_is_not_here_is_not_answered_for(by_keywords, game_id, text):
    found = by_keywords.interpret(replace(at(game_id), earshot=Earshot(elsewhere=("Osgood Vane, baker",))), text)
    assert not found.readings and "is not here" in found.notice


@pytest.mark.parametrize("game_id", TALKATIVE)
def test_words_that_mean_a_topic_are_given_it_and_kept(either, game_id):
    offer = next(each for each in at(game_id).offers if each.example.type == "say" and "topic" in each.open)
    topic, label = list(offer.open["topic"].labels.items())[-1]
    found = either.interpret(at(game_id), label.lower(), Chosen(to=offer.example.to))
    assert [each.move.topic for each in found.readings[:2]] == [topic, None]
    assert found.readings[0].move.text == label.lower() and not found.confirm


@pytest.mark.parametrize("game_id", ["diner", "unearthly"])
@pytest.mark.parametrize(
    ("text", "seeks"),
    [
        ("Is the skylight open?", "yes_or_no"),
        ("What is on the shelf?", "detail"),
        ("Is the porter lying to me?", "secret"),
        ("Would I be able to climb the chimney?", "success"),
    ],
)
def test_a_question_to_the_gm_says_what_it_seeks(by_meaning, game_id, text, seeks):
    move = by_meaning.interpret(at(game_id), text).readings[0].move
    assert (move.type, move.seeks, move.about) == ("ask", seeks, None)


@pytest.mark.parametrize("game_id", ["diner", "unearthly"])
def test_the_oracle_gives_one_answer_however_it_is_asked(by_meaning, game_id):
    sitting = Sitting(find_game(game_id))
    while not any(offer.example.type == "ask" for offer in sitting.offers()):
        sitting.move(sitting.offers()[0].example)
    sitting.move(by_meaning.interpret(Situation.at(sitting.table, SEAT), "Is the skylight open?").readings[0].move)
    now = Situation.at(sitting.table, SEAT)
    typed = by_meaning.interpret(now, "is the skylight shut").readings[0].move
    assert typed.cites is not None and typed.opposite
    assert by_meaning.complete(now, typed.text, {"type": "ask", "text": typed.text}).readings[0].move == typed


@pytest.mark.parametrize("game_id", game_ids())
@pytest.mark.parametrize("mode", ["say", "do", "ask", "go"])
def test_a_chosen_mode_is_never_overruled_and_no_answer_is_empty(by_keywords, game_id, mode):
    for text in ("I punch the wall", "Good morning", "is it raining?", "move on", "undo", "help", "zzxq", "..."):
        found = by_keywords.interpret(at(game_id), text, Chosen(mode))
        assert found.mode == mode and {each.mode for each in found.readings} <= {mode}
        assert found.readings or found.notice or found.passages
        assert found.command is None or mode == "ask"
        for each in found.readings:
            admit(at(game_id).offers, each.move)


@pytest.mark.parametrize("prefix", ["say: ", "/say ", "!say "])
def test_a_prefix_chooses_the_mode(by_keywords, prefix):
    found = by_keywords.interpret(at("diner"), f"{prefix}I kick the door in")
    assert (found.readings[0].move.type, found.readings[0].move.text) == ("say", "I kick the door in")
    assert not found.confirm


@pytest.mark.parametrize("game_id", game_ids())
@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Help", "help"),
        ("please undo my last move", "undo"),
        ("x-card", "x-card"),
        ("I want to stop.", "stop"),
        ("give us a recap", "recap"),
        ("What are my stats?", "sheet"),
    ],
)
def test_table_commands_work_in_ordinary_words_at_any_prompt(by_meaning, game_id, text, command):
    game = find_game(game_id)
    for situation in (Situation.at(Sitting(game, players=game.usual_players).table, SEAT), at(game_id)):
        found = by_meaning.interpret(situation, text)
        assert (found.command, found.confirm, bool(found.notice)) == (command, True, True)


@pytest.mark.parametrize(
    "text", ['"Stop!"', "I help her up", "I stop the car", "Take that back, you coward", "move on"]
)
def test_the_story_is_not_taken_for_a_command(by_meaning, text):
    assert by_meaning.interpret(at("diner"), text).command is None


@pytest.mark.parametrize("text", ["whisper to {}: I like your boots", "Just between us, {}, I like your boots"])
def test_a_sign_of_privacy_is_never_broadcast_unasked(either, text):
    who, name = last_listener(at("hush"))
    found = either.interpret(at("hush"), text.format(name))
    assert found.confirm and found.readings[0].move.to == who
    assert found.readings[0].private or ALL_HEAR in found.notice


def test_a_chosen_listener_stands_and_must_be_present(by_keywords):
    _, name = last_listener(at("hush"))
    assert by_keywords.interpret(at("hush"), f"{name}, nice boots", Chosen("say", EVERYONE)).readings[0].move.to is None
    with pytest.raises(Refusal, match="not here"):
        by_keywords.interpret(at("hush"), "nice boots", Chosen(to="nobody"))


@pytest.mark.parametrize("text", ["Duluth, same as I told the others. And you?", "Biscuit, she's called. Like dogs?"])
def test_a_strange_first_word_is_not_taken_for_someone_absent(by_keywords, text):
    found = by_keywords.interpret(at("diner"), f"say: {text}")
    assert found.readings[0].move.text == text and "not here" not in (found.notice or "")
