"""The command line. docs/developers/records.md describes the commands."""

import argparse
import sys
from collections.abc import Sequence

from game.app.modes import command_adders
from game.cli import check, deal, play, replay, solve, transfer
from game.cli.reporting import refuse
from game.cli.standard_streams import discard_output, is_closed_pipe, prepare_streams
from game.cli.wildcards import expand_wildcards
from game.storage.errors import BadFile
from game.storage.version import version

# What a shell reports for a program that Ctrl+C or a closed pipe ends.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, or with none open the window, and return the exit status."""
    prepare_streams()
    try:
        status = _run(argv)
        sys.stdout.flush()  # now, while a failure can still be handled
        return status
    except BadFile as error:
        return refuse(error)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if error.filename:
            raise  # readers raise BadFile, so this is a bug and not an output error
        discard_output()
        if is_closed_pipe(error):
            return _PIPE_CLOSED
        print(f"bubble-travel: {error.strerror or error}", file=sys.stderr)
        return 1


def _run(argv: Sequence[str] | None) -> int:
    try:
        args = _arguments(argv)
        if args.version:
            print(f"bubble-travel {version()}")
            return 0
        expand_wildcards(args)
        return int(args.run(args))
    except SystemExit as stop:  # from argparse: help, or a usage error
        return int(stop.code or 0)


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    # No abbreviations: each would be one more spelling to keep for ever.
    parser = argparse.ArgumentParser(
        prog="bubble-travel",
        description="Steer a soap bubble home. With no command, this opens the game.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.set_defaults(run=lambda _: play.open_window(None))
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for commands in (deal, replay, solve, check, play, transfer):
        commands.add_commands(subparsers)
    for add_commands in command_adders():
        add_commands(subparsers, play.open_window_at)
    for command in subparsers.choices.values():
        command.allow_abbrev = False

    args, rest = parser.parse_known_args(argv)
    # argparse stops collecting files at the first option, but `replay a --json b` is valid.
    if rest and ("files" not in args or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:
        args.files += rest
    return args
