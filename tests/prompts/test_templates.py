import pytest

from tablehand.games import game_ids
from tablehand_prompts.templates import TemplateError, fill, voice


def test_each_game_has_its_own_voice_and_others_the_default():
    voices = [voice(game, None) for game in (*game_ids(), "unheard-of")]
    assert len(set(voices)) == len(voices)
    assert voices[-1] == voice("default", None)


def test_a_users_file_replaces_the_packaged_one(tmp_path):
    (tmp_path / "voices").mkdir()
    (tmp_path / "voices" / "diner.md").write_bytes("\ufeffTalk like João.\r\n".encode())
    (tmp_path / "system.md").write_bytes(b"{{ tone }} & {{{tone}}}\r\n{{#lines}}never{{/lines}}{json}")
    assert voice("diner", tmp_path) == "Talk like João."
    assert voice("hush", tmp_path) == voice("hush", None)
    assert fill("system.md", {"tone": "<{{lines}}>", "lines": ""}, tmp_path) == "<{{lines}}> & <{{lines}}>\n{json}"


@pytest.mark.parametrize(
    ("content", "explained"),
    [
        (b"{{tnoe}}", "uses 'tnoe', which is not one of: tone"),
        (b"{{#tone}} never closed", "not a valid Mustache"),
        (b"{{tone", "not a valid Mustache"),
        (b"{{/tone}}", "not a valid Mustache"),
        ("{{tone}}".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_broken_file_is_named(tmp_path, content, explained):
    (tmp_path / "system.md").write_bytes(content)
    with pytest.raises(TemplateError, match=f"system.md.*{explained}"):
        fill("system.md", {"tone": ""}, tmp_path)
