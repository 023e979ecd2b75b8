"""When a game was saved. Copying a folder changes its files' times, so the record says it."""

import os
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from game.storage.stored_file import BACKUP

SAVED = "saved"  # the record's key
_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)
_DATED_ID = re.compile(r"(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)")
_FIRST_SAVE_US = 60 * 10**6  # from the first game's id to the first save
_OUT_OF_RANGE = (OverflowError, OSError, ValueError)  # a file can claim any date


def new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


def moment(saved_us: int) -> datetime:
    """Return it in the local time zone."""
    try:
        return (_EPOCH + saved_us * _MICROSECOND).astimezone()
    except _OUT_OF_RANGE:
        return _EPOCH


def stated_time(extras: Mapping[str, object]) -> int | None:
    if isinstance(text := extras.get(SAVED), str):
        with suppress(*_OUT_OF_RANGE):
            return _microseconds(datetime.fromisoformat(text.strip()))
    return None


def begun_time(game_id: str) -> int | None:
    if found := _DATED_ID.match(game_id):
        with suppress(*_OUT_OF_RANGE):
            return _microseconds(datetime.fromisoformat("{}-{}-{}T{}:{}:{}".format(*found.groups())))
    return None


def likely_time(path: Path, file: os.stat_result) -> int:
    """Date a record that states no time: by its file's if that is still a save's, or else by its id."""
    written, begun = file.st_mtime_ns // 1000, begun_time(path.stem)
    if begun is None:
        return written
    with suppress(OSError):
        # A save sets one time on the file and its backup. A copy leaves each the time of its last change.
        backup = path.with_name(path.name + BACKUP).stat()
        set_by_a_save = file.st_ctime_ns != file.st_mtime_ns == backup.st_mtime_ns != backup.st_ctime_ns
        # The lock is made by the first save and never written, so one younger than the game is a copy.
        if set_by_a_save and path.with_name(".lock").stat().st_mtime_ns // 1000 < begun + _FIRST_SAVE_US:
            return written
    return begun


def _microseconds(when: datetime) -> int:
    return ((when if when.tzinfo else when.astimezone()) - _EPOCH) // _MICROSECOND
