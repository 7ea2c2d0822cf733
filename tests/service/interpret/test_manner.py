import pytest
from tablehand.interpret.manner import hailed, manner

LINES = {
    "address": ["Is that your dog?", "joe whats a gasket", "Any news, Mrs. Pell?", "Hey mister", "Isn't it late?"],
    "remark": ["I'm a stranger here", "We don't eat eggs", "That's odd", "Come with me", "Look, it was a mistake"],
    "story": ["I missed the bus", "I " + "really only " * 40 + "walked"],
    "report": ["tell him I'm going to be late", "I ask her how to get there"],
    "request": ["I tell the boys to leave", "beg her not to go"],
    "inspect": ["x desk", "I take a good look at the map", "read it"],
    "deed": ["I'm tired, so I sit", "I'll climb it", "Terrified, I run", "I have a look round", "I work out the sum"],
    "effort": ["I open the door without waking her"],
    "try": ["I try to get in", "let me try to fix it"],
    "quote": ['"Well?" I ask.'],
    "touch": ["I take her hand and we watch the parade", "I sit beside him"],
    "question": ["ok, where is the door?", "which rope do i pull", "What key? I'm waiting for a bus."],
    None: ["can I pick the lock?", "check the desk for papers", "", "*"],
}


@pytest.mark.parametrize("expected", LINES)
def test_how_a_line_is_put(expected):
    assert {line: manner(line, {"joe"}) for line in LINES[expected]} == dict.fromkeys(LINES[expected], expected)


@pytest.mark.parametrize(
    ("line", "called"),
    [
        ("Mrs. Tuttle, have you seen Joe?", ["mrs", "tuttle"]),
        ("thanks joe", ["joe"]),
        ("It was Joe", []),
        ("Slowly, I turn round", []),
    ],
)
def test_who_is_hailed(line, called):
    assert hailed(line, {"joe"}) == called
