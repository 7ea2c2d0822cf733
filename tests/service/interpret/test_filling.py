import pytest
from tablehand.interpret.typed import Typed
from tablehand.interpret.vocabulary import vocabulary

from tablehand.games import find_game
from tablehand.interpret.filling import fill
from tablehand_rules.core.offers import FREE, Offer, OneOf
from tablehand_rules.diner.moves import Attempt, Say

WILMA = {"wilma": "Wilma Tuttle, postmistress"}
CROWD = WILMA | {"ed": "Ed Orr, football coach", "pell": "Mrs. Pell, president of the Garden Club"}


def filled(example, field, people, text):
    offer = Offer("Go on", example, {"text": FREE, field: OneOf({None: "Everyone", **people})})
    typed = Typed(text)
    return getattr(fill(offer, {}, typed, typed.speech, vocabulary(find_game("diner"))).move, field)


@pytest.mark.parametrize(
    ("people", "text", "target"),
    [
        (WILMA, "I flatter her", "wilma"),
        (WILMA, "I flatter him", None),
        (WILMA, "I go up to the waitress and flatter her", None),
        (WILMA, "I find Doris and flatter her", None),
        (WILMA, "I ask her to distract the sheriff", "wilma"),
        (CROWD, "I flatter her", None),
        (CROWD, "I flatter the coach", "ed"),
        (CROWD, "I steal the football from the garden", None),
        (CROWD, "I flatter Mrs. Olsen", None),
        (CROWD, "I flatter Mrs. Pell", "pell"),
    ],
)
def test_the_target_is_right_or_absent(people, text, target):
    assert filled(Attempt(text="x", attribute="grace"), "target", people, text) == target


@pytest.mark.parametrize(
    ("people", "text", "listener"),
    [
        (WILMA, "Have you met the sheriff?", "wilma"),
        (WILMA, "Jessica, are you there?", None),
        (CROWD, "Have you seen Ed?", None),
        (CROWD, "Wilma, have you seen Ed?", "wilma"),
        (CROWD, "I ask the coach about Wilma Tuttle", "ed"),
        (CROWD, "I hand Ed the plate", "ed"),
    ],
)
def test_the_listener_is_right_or_absent(people, text, listener):
    assert filled(Say(text="x"), "to", people, text) == listener


@pytest.mark.parametrize(
    ("text", "listener"),
    [("Lovely day", "wilma"), ("Percival, do come in", None), ("I nod to the butler", None), ("Hello everyone", None)],
)
def test_the_offers_own_listener_stands_unless_the_words_are_for_another(text, listener):
    assert filled(Say(text="x", to="wilma"), "to", CROWD, text) == listener
