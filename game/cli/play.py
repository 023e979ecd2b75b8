"""The `play` command, and the only way from the command line to the window."""

from __future__ import annotations

import argparse
from pathlib import Path

from game.app.modes import codecs
from game.cli.deal import starting_record
from game.error_messages import ErrorMessage
from game.scenes.routes import Destination
from game.storage.errors import BadFile
from game.storage.game_files import read_game_file
from game.storage.misspelt_keys import print_warning


def add_commands(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser("play", help="open the window on a record or a level")
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a game record, a run of Rush, or a Tiled level (.tmx)"
    )
    parser.set_defaults(run=lambda args: open_window(args.file))


def open_window(path: Path | None) -> int:
    if path is not None:
        # Reject a bad file here, in the terminal, before any window opens.
        _check(path)
    from game.app.launch import launch  # brings pygame in

    return launch(path)


def open_window_at(destination: Destination) -> int:
    from game.app.launch import launch  # brings pygame in

    return launch(start=destination)


def _check(path: Path) -> None:
    """The window reads the file again and gives any warnings, so only a refused one gets them here."""
    warnings: list[ErrorMessage] = []
    try:
        if path.suffix.lower() == ".tmx":
            starting_record(path)
        else:
            codec, data = read_game_file(path, codecs(), lambda _, cause: warnings.append(cause))
            codec.check("", path, data)
    except BadFile:
        for cause in warnings:
            print_warning(path, cause)
        raise
