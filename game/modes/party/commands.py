"""The `party` command."""

from __future__ import annotations

import argparse
from collections.abc import Callable

from game.scenes.routes import Destination


def add_commands(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], open_window: Callable[[Destination], int]
) -> None:
    def run(args: argparse.Namespace) -> int:
        from game.modes.party.routes import ReadyCheck  # the other commands start faster without it

        return open_window(ReadyCheck(args.stage, args.versus, args.seed))

    parser = subparsers.add_parser("party", help="open the window at the ready check of Party or Versus")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--stage", type=_stage, default=0, metavar="N", help="from 1 to 24 (default: the next)"
    )
    choice.add_argument("--versus", action="store_true", help="play a cup against each other")
    parser.add_argument(
        "--seed", type=_seed, default="", metavar="TEXT", help="the same text gives the same game"
    )
    parser.set_defaults(run=run)


def _stage(text: str) -> int:
    from game.modes.party.stages import STAGES

    if text.strip().lstrip("0") not in map(str, STAGES):
        raise argparse.ArgumentTypeError(f"expected a stage from 1 to {STAGES[-1]}, not {text[:20]!r}")
    return int(text.strip().lstrip("0"))


def _seed(text: str) -> str:
    if len(text) > 200:
        raise argparse.ArgumentTypeError("a seed has at most 200 characters")
    return text
