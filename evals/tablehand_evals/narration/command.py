"""`tablehand eval narration`."""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablehand.cli.options import BaseUrl, DataDir, option, settings_from
from tablehand.journal.plain import one_line

if TYPE_CHECKING:
    from tablehand_evals.narration.cases import Score
    from tablehand_evals.narration.trial import Trial


def narration(
    cases: Annotated[
        Path | None, option("cases", "Labelled texts, as JSON Lines. By default, the packaged ones.")
    ] = None,
    as_json: Annotated[bool, option("json", "Print one JSON object.")] = False,
    # Not from the environment: scoring the guard should never run up a bill by surprise.
    model: Annotated[str | None, typer.Option(help="Also play seeded scenes on this model.")] = None,
    base_url: BaseUrl = None,
    data_dir: DataDir = None,
    scenes: Annotated[int, option("scenes", "How many scenes of each game the model tells.", min=1)] = 6,
    seed: Annotated[str, option("seed", "Chooses the scenes.")] = "eval",
) -> None:
    """Score the guard on labelled narrations. With --model, see how a model does too."""
    import asyncio

    from tablehand_evals.case_files import read_cases
    from tablehand_evals.narration.cases import CASES, Case, score
    from tablehand_evals.narration.trial import try_model

    if cases:
        scored, held_out = score(read_cases(cases, Case)), None
    else:
        # The held-out texts are never shown, so that nobody fits the guard to them.
        seen, unseen = (read_cases(CASES / f"{name}.jsonl", Case) for name in ("development", "held-out"))
        scored = replace(score(seen + unseen), mistakes=score(seen).mistakes)
        held_out = replace(score(unseen), mistakes=[])
    trial = None
    if model:
        trial = asyncio.run(try_model(settings_from(model=model, base_url=base_url, data_dir=data_dir), scenes, seed))
    passed = scored.passed and (trial is None or trial.failures < trial.scenes)
    if as_json:
        parts = {"held_out": held_out and asdict(held_out), "model": trial and asdict(trial), "passed": passed}
        print(json.dumps(asdict(scored) | parts))
    else:
        print(*_guard_lines(f"The guard, on {scored.cases} texts", scored), sep="\n")
        if held_out:
            print(*_guard_lines(f"\nOn the {held_out.cases} of them that it was not developed on", held_out), sep="\n")
        if trial:
            print(*_model_lines(trial), sep="\n")
    raise typer.Exit(not passed)


def _guard_lines(title: str, scored: "Score") -> Iterator[str]:
    from tablehand_evals.narration.cases import LEAST_FLIPS, LEAST_OTHERS, MOST_FALSE_ALARMS

    yield from map(one_line, scored.mistakes)
    yield f"{title}: {'on target' if scored.passed else 'SHORT OF TARGET'}"
    yield f"  {'false alarms':22}{scored.false_alarm_rate:5.0%} of {scored.legal:<4}at most {MOST_FALSE_ALARMS:.0%}"
    for fault, rate in scored.caught.items():
        target = f"at least {LEAST_FLIPS:.0%}" if fault == "flipped-outcome" else ""
        yield f"  {fault:22}{rate:5.0%} of {scored.counts[fault]:<4}{target}".rstrip()
    if scored.others_caught is not None:
        others = sum(scored.counts.values()) - scored.counts.get("flipped-outcome", 0)
        yield f"  {'all but flips':22}{scored.others_caught:5.0%} of {others:<4}at least {LEAST_OTHERS:.0%}"


def _model_lines(trial: "Trial") -> Iterator[str]:
    faults = ", ".join(f"{count} {fault}" for fault, count in trial.faults_caught.items())
    wait = "none came" if trial.first_sentence_seconds is None else f"{trial.first_sentence_seconds:.2f} s (median)"
    yield f"\n{trial.name}, on {trial.scenes} scenes"
    yield f"  nothing dropped       {trial.clean}"
    yield f"  fallbacks             {trial.fallbacks}, of which {trial.failures} were failed calls"
    yield f"  faults caught         {faults or 'none'}"
    yield f"  tokens                {trial.prompt_tokens:,} in, {trial.reply_tokens:,} out"
    yield f"  first sentence        {wait}"
    if trial.trouble:
        yield f"  last failure          {trial.trouble}"
