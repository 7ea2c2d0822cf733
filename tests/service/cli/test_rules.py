import os

from tests.serving import tablehand


def test_rules_are_added_asked_and_removed_offline_with_an_empty_home(tmp_path):
    def run(*arguments):
        offline = os.environ | {"HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "1"}
        return tablehand("rules", *arguments, env=offline)

    ours = tmp_path / "ours.md"
    ours.write_text("# Snacks\n\nBring [bold]biscuits[/bold] for João.", "utf-8")
    assert "Added ours.md" in run("add", "spooky", ours).stdout
    asked = run("ask", "spooky", "who", "gets", "biscuits")
    assert (asked.returncode, asked.stderr.strip()) == (0, "")
    for expected in ("ours.md, Snacks", "Bring [bold]biscuits[/bold] for João.", "Going by keywords"):
        assert expected in asked.stdout
    assert run("list").stdout == "spooky  ours.md  (1 passage)\n"
    assert run("sections", "spooky", "ours.md", "--hide", "1").stdout.split()[:3] == ["1", "hidden", "Snacks:"]
    assert [run("remove", "spooky", "ours.md").returncode for _ in range(2)] == [0, 1]


def test_a_missing_file_is_named(tmp_path):
    added = tablehand("rules", "add", "spooky", tmp_path / "gone.md")
    assert added.returncode == 1 and "gone.md: No such file" in added.stderr


def test_one_rule_is_shown_by_its_id():
    assert "[spooky.table.undo]" in tablehand("rules", "show", "spooky", "table.undo").stdout
