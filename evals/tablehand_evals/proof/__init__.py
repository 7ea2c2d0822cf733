"""Proofs under fire, on real servers. `make proof` runs the `measure` function of every module here that has one."""
