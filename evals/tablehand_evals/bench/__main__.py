"""`python -m tablehand_evals.bench [MODULE...]`. Exits with 1 if a target is missed."""

import sys
from importlib import import_module
from pkgutil import iter_modules

from tablehand_evals import bench
from tablehand_evals.bench.measures import Measure


def _line(measure: Measure) -> str:
    target = f"at most {measure.most:,g}" if measure.most else f"at least {measure.least:,g}" if measure.least else ""
    value = f"{measure.value:,.0f}" if measure.value >= 100 else f"{measure.value:.2f}"
    notes = "; ".join(filter(None, (target, measure.detail)))
    return f"{'ok  ' if measure.met else 'MISS'} {measure.name}: {value} {measure.unit}{f' ({notes})' if notes else ''}"


def main(wanted: list[str]) -> int:
    met = True
    for name in wanted or [module.name for module in iter_modules(bench.__path__) if module.name != "__main__"]:
        for measure in getattr(import_module(f"{bench.__name__}.{name}"), "measure", tuple)():
            print(_line(measure), flush=True)
            met &= measure.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
