"""Export and import from the window."""

from __future__ import annotations

import os
from datetime import datetime
from pathlib import Path

from game.language import _, error_text
from game.scenes.context import Context
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.dialogs.working import Working
from game.scenes.routes import BACK, Transition
from game.storage.errors import BadFile, one_line
from game.storage.files import unused_name
from game.storage.saves.transfer import export_folder, import_folder, merge_loose_saves
from game.tasks import Steps

_EXPORTS = "exports"


def upgrading(context: Context) -> Transition:
    def steps() -> Steps[Transition]:
        yield from merge_loose_saves(context.profile)
        return BACK

    return Transition(Working(_("Bringing your saves up to date"), steps()))


def exporting(context: Context) -> Transition:
    folder = unused_name(context.profile.folder / _EXPORTS / f"{datetime.now():%Y-%m-%d-%H%M}")
    draft = unused_name(folder.with_name(f"unfinished-{folder.name}"))  # which is not offered for import

    def steps() -> Steps[Transition]:
        try:
            yield from export_folder(context.profile, draft)
            draft.rename(folder)
        except OSError:  # a scanner holds it, and it is whole under that name too
            context.show_folder(draft)
        except BadFile as error:
            context.toasts.add(_("The export is not complete. {problem}").format(problem=_problem(error)))
        else:
            context.show_folder(folder)
        return BACK

    return Transition(Working(_("Exporting"), steps()))


def importing(context: Context, folder: Path, *, close: int = 0) -> Transition:
    def steps() -> Steps[Transition]:
        try:
            problems = yield from import_folder(context.profile, folder)
        except BadFile as error:
            problems = [error]
        if problems:
            words = _("The import is not complete. {problem}").format(problem=_problem(problems[0]))
            context.toasts.add(words + f" (+{len(problems) - 1})" * (len(problems) > 1))
        else:
            context.toasts.add(_("Imported. Everything from that folder is here now."))
        return BACK

    return Transition(Working(_("Importing"), steps()), close)


def asking_for_a_folder(context: Context) -> Transition:
    """The newest export is filled in, since a pad cannot type a path."""

    def accept(text: str) -> Transition | str:
        folder = Path(os.path.expanduser(text.strip().strip('"')))  # noqa: PTH111 - this one never raises
        found = text.strip() and os.path.isdir(folder)  # noqa: PTH112 - nor does this
        return importing(context, folder, close=1) if found else _("There is no such folder.")

    newest = max((context.profile.folder / _EXPORTS).glob("[0-9]*"), default="")
    return Transition(TextEntry(_("Folder to import"), one_line(str(newest)), accept, longest=1000))


def _problem(error: BadFile) -> str:
    return one_line(f"{Path(error.path).name}: {error_text(error.cause)}")
