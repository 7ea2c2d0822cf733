"""`python -m tablehand_evals.proof [MODULE...]`."""

import sys

from tablehand_evals import proof
from tablehand_evals.bench.measures import report

if __name__ == "__main__":
    sys.exit(report(proof, sys.argv[1:]))
