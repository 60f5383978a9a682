"""The harnesses that the tests share with each other and with the benchmarks."""
