"""The `export` and `import` commands."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.app.modes import codecs
from game.cli.reporting import refuse
from game.paths import user_folder
from game.storage.errors import one_line
from game.storage.profile import Profile
from game.storage.saves.transfer import export_folder, import_folder, merge_loose_saves
from game.tasks import finish


def add_commands(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser("export", help="write every save as readable files")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty folder")
    parser.set_defaults(run=_export)
    parser = subparsers.add_parser("import", help="merge other saves into yours")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="an export, or another user folder")
    parser.set_defaults(run=_import)


def _export(args: argparse.Namespace) -> int:
    with _profile() as profile:
        count = finish(export_folder(profile, args.folder))
    print(one_line(f"{args.folder}: exported; games: {count}"))
    return 0


def _import(args: argparse.Namespace) -> int:
    with _profile() as profile:
        problems = finish(import_folder(profile, args.folder))
    print(one_line(f"{args.folder}: imported; files left out: {len(problems)}"))
    return max(map(refuse, problems), default=0)


@contextmanager
def _profile() -> Iterator[Profile]:
    profile = Profile(user_folder(), codecs=codecs())
    try:
        profile.database.back_up()  # which finds any damage
        profile.database.refresh()
        finish(merge_loose_saves(profile))
        yield profile
    finally:
        profile.close()
    profile.writer.check()
