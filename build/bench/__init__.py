"""The benchmarks behind docs/figures.md, which `make bench` runs."""
