"""Expeditions in the database, in an export's `expeditions/` folder, and for the `replay` command."""

from pathlib import Path

from game.modes.expedition.codes import code_of
from game.modes.expedition.records import KEYS, KIND, parse_checked_run, saved_run
from game.storage.json_documents import Document
from game.storage.saves.codecs import ModeCodec
from game.storage.saves.rows import SavedGame


class ExpeditionCodec(ModeCodec):
    kind, folder, keys = KIND, "expeditions", KEYS

    def check(self, game_id: str, path: Path | str, data: bytes) -> SavedGame:
        return saved_run(game_id, *parse_checked_run(path, data))

    def report(self, path: Path, data: bytes) -> tuple[Document, str]:
        run = parse_checked_run(path, data)[1]
        summary: Document = {
            "status": run.status,
            "score": run.score,
            "shafts": run.cleared,
            "lives": run.lives,
            "charms": list(run.charms),
            "chain": len(run.best.hops),
            "code": code_of(run.deal, run.score),
        }
        ending = f"it is {run.status}" if run.over else f"it is still going, and lives left: {run.lives}"
        return summary, f"An expedition; {ending}. Shafts cleared: {run.cleared}. Score: {run.score:,}."


CODECS = (ExpeditionCodec(),)
