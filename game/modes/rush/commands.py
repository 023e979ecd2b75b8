"""The `rush` command."""

from __future__ import annotations

import argparse

from game.engine.rush.tuning import Pace
from game.modes.rush.runs import Rush


def add_commands(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser("rush", help="open the window straight into a run of Rush")
    parser.add_argument("--seed", default="", metavar="TEXT", help="the same text gives the same shafts")
    parser.add_argument("--relaxed", action="store_true", help="play at the relaxed pace")
    parser.set_defaults(run=_open_run)


def _open_run(args: argparse.Namespace) -> int:
    from game.app.launch import launch  # brings pygame in

    return launch(start=Rush(Pace.RELAXED if args.relaxed else Pace.STANDARD, args.seed))
