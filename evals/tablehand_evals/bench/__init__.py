"""Benchmarks. `make bench` runs the `measure` function of every module here that has one."""
