"""Measurements behind docs/dev/performance.md. Run one with `python -m benchmarks.NAME`."""
