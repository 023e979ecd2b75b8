"""The `rush` command."""

from __future__ import annotations

import argparse
from collections.abc import Callable

from game.engine.rush.tuning import Pace
from game.modes.rush.routes import Rush
from game.scenes.routes import Destination


def add_commands(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], open_window: Callable[[Destination], int]
) -> None:
    parser = subparsers.add_parser("rush", help="open the window straight into a run of Rush")
    parser.add_argument("--seed", default="", metavar="TEXT", help="the same text gives the same shafts")
    parser.add_argument("--relaxed", action="store_true", help="play at the relaxed pace")
    parser.set_defaults(
        run=lambda args: open_window(Rush(Pace.RELAXED if args.relaxed else Pace.STANDARD, args.seed))
    )
