"""Measures speed, memory and size. Run it as `python -m benchmarks`."""
