"""The crash log: an unexpected error, with everything needed to reproduce it."""

import json
import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.storage.json_documents import Document
from game.storage.version import installed_version, version

FORMAT = 1


def log_crash(folder: Path, error: BaseException, record: Document | None) -> Path | None:
    """Write the log in a folder, or else in the system's temporary one, and return where it is."""
    now = datetime.now().astimezone()
    report = _report(error, record, now).encode("utf-8", "backslashreplace")
    prefix = f"bubble-travel-crash-{now:%Y%m%d-%H%M%S}-"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    for place in (folder, None):
        with suppress(OSError):
            handle, name = tempfile.mkstemp(".log", prefix, place)
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(report)
            except OSError:
                Path(name).unlink()
                raise
            return Path(name)
    return None


def _report(error: BaseException, record: Document | None, now: datetime) -> str:
    lines = [
        f"Bubble Travel crash log, format {FORMAT}",
        f"Time: {now.isoformat(timespec='seconds')}",
        f"Game: {version()}",
        f"Python: {platform.python_version()}",
        f"pygame-ce: {installed_version('pygame-ce')}",
        f"System: {platform.platform()}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    if record is not None:
        try:
            lines += ["Record:", json.dumps(record, default=repr)]
        except Exception as second:  # the record itself may be what is broken
            lines.append(f"The record could not be written: {second!r}")
    return "\n".join(lines) + "\n"
