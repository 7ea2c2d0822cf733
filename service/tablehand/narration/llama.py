"""The child process that serves a local model on loopback, until its parent closes the pipe."""

import json
import os
import signal
import sys

import xllamacpp  # type: ignore[import-untyped]

CONTEXT = 4_096
PROMPT_CACHE_MB = 512


def serve() -> None:
    # Ctrl-C in the terminal stops a narration, not the model.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    order = json.loads(sys.stdin.readline())
    params = xllamacpp.CommonParams()
    params.model.path = order["path"]
    params.api_keys = [order["key"]]
    params.hostnames = ["127.0.0.1"]
    params.ui = False
    params.enable_reasoning = 0
    params.cache_ram_mib = PROMPT_CACHE_MB
    params.n_ctx = CONTEXT
    params.n_parallel = 1
    # Threads that outnumber the free cores wait on each other, and the game needs one too.
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = max(1, (os.cpu_count() or 1) // 2)
    server = xllamacpp.Server(params)
    print(f"\n{server.listening_address}", flush=True)
    sys.stdin.read()
    # An orderly exit would wait for the reply in progress.
    os._exit(0)


if __name__ == "__main__":
    serve()
