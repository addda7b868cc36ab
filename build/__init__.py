"""Tracked source that makes things: assets, packages and benchmarks. Outputs go to dist/."""
