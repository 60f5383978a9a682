"""Measurements behind docs/dev/performance.md. Run one with `python -m benchmarks.NAME`."""

import os


def print_load() -> None:
    """How busy the machine is, which sways every timing."""
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
