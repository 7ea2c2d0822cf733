"""`python -m tablehand_evals.bench [MODULE...]`."""

import sys

from tablehand_evals import bench
from tablehand_evals.bench.measures import report

if __name__ == "__main__":
    sys.exit(report(bench, sys.argv[1:]))
