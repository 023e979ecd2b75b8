"""Files that come from outside: named on the command line, dropped on the window, or saved again by Tiled."""

from __future__ import annotations

from pathlib import Path

from game.error_messages import ErrorMessage
from game.language import _, error_text
from game.modes.rush.records import read_game_file
from game.modes.turns.active_game import ActiveGame
from game.modes.workshop.own_level import OwnLevel
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.routes import Transition, home
from game.storage.errors import BadFile, one_line
from game.storage.levels import read_level
from game.storage.levels.level_folder import file_content
from game.storage.near_misses import print_warning
from game.storage.records import Record, positions

_LOOK_EVERY = 20  # ticks


def opening(context: Context, path: Path, *, keep: bool = False) -> Transition | None:
    """Return the way to a record or a level, or say what is wrong. `keep` adds a level to My levels."""

    def warn(file: Path | str, cause: ErrorMessage) -> None:
        print_warning(file, cause)
        context.toasts.add(one_line(f"{path.name}: {error_text(cause)}"))

    try:
        if path.suffix.lower() == ".tmx":
            return home(
                OwnLevel.start(context.profile.levels.import_file(path) if keep else read_level(path))
            )
        record = read_game_file(path, warn)
    except BadFile as error:
        context.toasts.add(cannot_open(error))
        return None
    if not isinstance(record, Record):
        return home(routes.WatchRun(record[0]))
    return home(routes.Replay(record) if positions(record)[-1].over else routes.Play(record))


def cannot_open(error: BadFile) -> str:
    return _("Cannot open {file}: {cause}").format(file=Path(error.path).name, cause=error_text(error.cause))


class LevelWatch:
    """Starts the open level again when its file's content has changed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._ticks = 0
        self._seen: tuple[Path, bytes] | None = None

    def update(self, game: ActiveGame | None) -> Transition | None:
        self._ticks += 1
        if game is None or (path := game.mode.watched_file) is None:
            self._seen = None
            return None
        if self._seen and self._ticks % _LOOK_EVERY:
            return None
        if (data := file_content(path)) is None:
            return None  # an editor may take the file away for a moment while it saves
        before, self._seen = self._seen, (path, data)
        if before is None or before[0] != path or before == self._seen:
            return None
        if transition := opening(self._context, path):
            self._context.toasts.add(_("The level was saved, and has started again."))
        return transition
