"""`tablehand eval talk`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tablehand.cli.options import BaseUrl, option, settings_from


def talk(
    # Not from the environment: an eval should never run up a bill by surprise.
    model: Annotated[str, typer.Option(help="The model to talk to.")],
    base_url: BaseUrl = None,
    cases: Annotated[Path | None, option("cases", "Lines to say. By default, held-out ones.")] = None,
    seed: Annotated[str, option("seed", "Chooses the scenes, and who is spoken to.")] = "talk",
    as_json: Annotated[bool, option("json", "Print one JSON object.")] = False,
) -> None:
    """Hold a conversation in each game, and the same in a bare chat."""
    from tablehand.journal.plain import one_line
    from tablehand_evals.case_files import read_cases
    from tablehand_evals.talk.scoring import HELD_OUT, TARGETS, Case
    from tablehand_evals.talk.trial import try_talk

    score = try_talk(settings_from(model=model, base_url=base_url), read_cases(cases or HELD_OUT, Case), seed)
    if as_json:
        print(json.dumps(asdict(score) | {"passed": score.passed}))
    else:
        for said in score.transcript:
            print(one_line(f"{said['game']}> {said['text']}"), one_line(said["reply"]), "", sep="\n")
        for name, figure in asdict(score).items():
            if name != "transcript":
                print(f"{name:22}{'none' if figure is None else figure:<8}{TARGETS.get(name, '')}".rstrip())
    raise typer.Exit(not score.passed)
