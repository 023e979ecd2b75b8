"""Files that are named on the command line or dropped on the window."""

from __future__ import annotations

from pathlib import Path

from game.error_messages import ErrorMessage
from game.language import _, error_text
from game.scenes.context import Context
from game.scenes.routes import Transition, home
from game.storage.errors import BadFile, one_line
from game.storage.game_files import read_game_file
from game.storage.misspelt_keys import print_warning


def opening(context: Context, path: Path, *, keep: bool = False) -> Transition | None:
    """Return the route to a game or a level, or show an error. `keep` adds a level to the player's own."""

    def warn(file: Path | str, cause: ErrorMessage) -> None:
        print_warning(file, cause)
        context.toasts.add(one_line(f"{path.name}: {error_text(cause)}"))

    try:
        for mode in context.modes:
            if destination := mode.open_file(path, keep=keep):
                return home(destination)
        codec, data = read_game_file(path, context.profile.codecs, warn)
        game = codec.check("", path, data)
    except BadFile as error:
        context.toasts.add(cannot_open(error))
        return None
    return home(context.mode_of(game).open_saved(game))


def cannot_open(error: BadFile) -> str:
    return _("Cannot open {file}: {cause}").format(file=Path(error.path).name, cause=error_text(error.cause))
