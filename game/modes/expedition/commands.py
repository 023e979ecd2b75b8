"""The `expedition` command."""

from __future__ import annotations

import argparse
from collections.abc import Callable

from game.modes.expedition.routes import Expedition
from game.scenes.routes import Destination


def add_commands(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], open_window: Callable[[Destination], int]
) -> None:
    parser = subparsers.add_parser("expedition", help="open the window straight into an expedition")
    parser.add_argument("--seed", default="", metavar="TEXT", help="the same text gives the same shafts")
    parser.set_defaults(run=lambda args: open_window(Expedition(args.seed)))
