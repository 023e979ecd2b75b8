"""The way into a saved run of Rush."""

from __future__ import annotations

from game.engine.rush.log import BadOrder, Rerun
from game.language import _
from game.modes.rush.records import RunRecord, parse_run
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.routes import BACK, Transition
from game.storage.saves.rows import NO_DOCUMENT, SavedGame
from game.tasks import Steps


def open_run(context: Context, game: SavedGame, *, close: int = 0) -> Transition | None:
    """Watch a finished run, or carry on a waiting one in place of this many scenes."""
    record = None if game.document == NO_DOCUMENT else context.profile.games.load(game, parse_run)
    if not record:
        context.toasts.add(_("That run is no longer stored."))
        return None
    if game.status != "playing":
        return Transition(routes.WatchRun(record))
    return Transition(routes.Working(_("Finding your place"), _replay(context, game.id, record, close)))


def _replay(context: Context, run_id: str, record: RunRecord, close: int) -> Steps[Transition]:
    """A run is stored as its orders, so its position comes from playing them again."""
    rerun = Rerun(record.log)
    try:
        while not rerun.done:
            rerun.step([])
            yield rerun.run.tick / max(1, record.log.ticks)
    except BadOrder:
        context.toasts.add(_("This run is damaged, and cannot be shown any further."))
        return BACK
    return Transition(routes.Rush(resumed=(run_id, record, rerun.run)), close + 1)
