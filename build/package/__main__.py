"""Builds packages of the game into dist/."""

import argparse

from build.package import pipeline, tools
from build.package.targets import TARGETS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.package", description=__doc__)
    parser.add_argument("target", nargs="?", choices=TARGETS, default="exe", help="exe is for this machine")
    parser.add_argument("--no-smoke-test", action="store_true", help="build it, and do not run it")
    options = parser.parse_args()
    pipeline.build(TARGETS[options.target], smoke_test=not options.no_smoke_test)


if __name__ == "__main__":
    tools.main(main)
