from tablehand.dialogue.events import standing


def event(seq, kind="line", private=False, **data):
    return {"seq": seq, "type": kind, "style": "outcome", "private": private, "data": data}


def test_prose_follows_what_it_tells_of_and_comes_before_the_next_question():
    log = [event(1), event(2), event(3), event(4, "narration", narrates=[1, 2]), event(5, "narration", narrates=[])]
    assert [each["seq"] for each in standing(log)] == [1, 2, 4, 3, 5]
    retold = event(6, "narration", narrates=[1, 2], replaces=4)
    assert [each["seq"] for each in standing([*log, retold])] == [1, 2, 6, 3, 5]


def test_a_secret_outcome_stays_before_shared_prose():
    log = [event(1), event(2, private=True), event(3), event(4, "narration", narrates=[1])]
    assert [each["seq"] for each in standing(log)] == [1, 2, 4, 3]
