"""Expands * and ? in file names, since the shells of Windows leave that to each program."""

import argparse
import glob
import os
from contextlib import suppress
from pathlib import Path

from game.storage.errors import BadFile


def expand_wildcards(args: argparse.Namespace) -> None:
    if "files" in args:
        args.files = [path for given in args.files for path in _matches(Path(given))]
    for name, given in vars(args).items():
        if isinstance(given, Path):
            first, *others = _matches(given)
            if others:
                raise BadFile(given, f"{len(others) + 1} files have such a name, and only one can be taken")
            setattr(args, name, first)


def _matches(path: Path) -> list[Path]:
    """Return the files that match a name, or else the name itself, for its reader to reject."""
    if ("*" in str(path) or "?" in str(path)) and not os.path.lexists(path):
        pattern = str(path).replace("[", "[[]")  # a bracket is a plain letter on Windows
        with suppress(ValueError):  # no file can have this name
            return sorted(map(Path, glob.glob(pattern))) or [path]  # noqa: PTH207 (it may be absolute)
    return [path]
