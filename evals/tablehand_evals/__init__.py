"""Suites and benchmarks that can prove the product wrong."""
