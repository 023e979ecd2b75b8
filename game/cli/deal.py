"""The `deal` command."""

from __future__ import annotations

import argparse
import secrets
from functools import partial
from pathlib import Path

from game.cli.reporting import print_json
from game.engine import NotationError, deal
from game.engine.bag import BAGS
from game.engine.dealing import WIDTHS
from game.engine.dew_layout import with_dew
from game.engine.turns import PLAYER_COUNTS
from game.storage.errors import BadFile
from game.storage.records import Record, record_json

_RULE_OPTIONS = ("columns", "bag", "players", "shared")


def add_commands(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser("deal", help="print new classic records, or a level's starting record")
    add = parser.add_argument
    add("--seed", metavar="TEXT", help="the same text always gives the same deals (default: a random one)")
    add("--columns", type=int, choices=WIDTHS, help="the board's width (default: 8)")
    add("--bag", type=str.lower, choices=tuple(BAGS), help="the mix of tokens (default: coop)")
    add("--players", type=int, choices=PLAYER_COUNTS, help="how many play (default: 1)")
    add("--shared", action="store_true", default=None, help="the players share the hand")
    add("--dew", action="store_true", default=None, help="add drops of dew to collect for a score")
    add("--count", type=_count, metavar="N", help="how many records, one on each line (default: 1)")
    add("--level", type=Path, metavar="FILE.tmx", help="print this level's starting record instead")
    add("--code", metavar="CODE", help="print the starting record of a deal code or a level code instead")
    add("--json", action="store_true", help="changes nothing: a record is JSON already")
    parser.set_defaults(run=partial(_run, parser))


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    given = {
        name: value
        for name in ("seed", "count", "dew", *_RULE_OPTIONS)
        if (value := vars(args)[name]) is not None
    }
    if args.code is not None:
        given.pop("dew", None)  # a deal code has its dew anyway (C1)
        if given or args.level is not None:
            parser.error(
                f"--{next(iter(given), 'level')} cannot go with --code, since a code fixes its own start"
            )
        return _print_coded(args.code)
    if args.level is not None:
        if given:
            parser.error(f"--{next(iter(given))} cannot go with --level, since a level fixes its own start")
        print_json(record_json(starting_record(args.level)))
        return 0
    first_seed, count = given.pop("seed", secrets.token_hex(6)), given.pop("count", 1)
    dewy = given.pop("dew", False)
    for number in range(1, count + 1):
        # Each record names a seed that deals it again by itself.
        seed = first_seed if number == 1 else f"{first_seed}/{number}"
        setup = deal(seed, **given)
        print_json(record_json(Record(with_dew(setup, seed) if dewy else setup, extras={"seed": seed})))
    return 0


def _print_coded(text: str) -> int:
    from game.solver.level_codes import CodedLevel
    from game.solver.pasted_codes import find_code
    from game.storage.levels.maps import puzzle_id

    try:
        found = find_code(text)
    except NotationError as error:
        raise BadFile("--code", str(error)) from None
    setup, extras = found.setup, dict[str, object]()
    if isinstance(found, CodedLevel):
        extras = {"level": puzzle_id(setup), "name": found.name, "par": found.par}
    else:
        setup = with_dew(setup, found.seed)
        extras = {"seed": found.seed, "code": found.code, "par": found.par}
    print_json(record_json(Record(setup, extras={key: value for key, value in extras.items() if value})))
    return 0


def starting_record(path: Path) -> Record:
    from game.storage.levels import read_level  # the other commands start faster without the map reader

    level = read_level(path)
    return Record(
        level.setup, extras={key: value for key, value in (("level", level.id), ("par", level.par)) if value}
    )
