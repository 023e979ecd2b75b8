"""The `play` command, and the only way from the command line to the window."""

from __future__ import annotations

import argparse
from pathlib import Path

from game.cli.deal_command import starting_record
from game.storage.rush_runs import read_game_file


def add_commands(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser("play", help="open the window on a record or a level")
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a game record, a run of Rush, or a Tiled level (.tmx)"
    )
    parser.set_defaults(run=lambda args: open_window(args.file))


def open_window(path: Path | None) -> int:
    if path is not None:
        # A bad file is refused here, on the terminal that named it, before any window opens.
        read = starting_record if path.suffix.lower() == ".tmx" else read_game_file
        read(path)
    from game.app.launch import launch  # brings pygame in

    return launch(path)
