"""Runs and high scores in an export's `rush/` folder, which the 1.x releases had too."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game.modes.rush.records import KEYS, KIND, parse_checked_run, parse_run, run_json, saved_run
from game.modes.rush.score_file import parse_scores, scores_json
from game.storage.json_documents import BadValue, Document, document_bytes, parse_document
from game.storage.progress import Progress
from game.storage.saves.codecs import ModeCodec, exported_game
from game.storage.saves.json_folder import Item, Reader, dated, file_id, read_game, readers_in, safe_id
from game.storage.saves.rows import NO_DOCUMENT, SavedGame, document_text


class RushCodec(ModeCodec):
    kind, folder, keys = KIND, "rush", KEYS

    def check(self, game_id: str, path: Path | str, data: bytes) -> SavedGame:
        return saved_run(game_id, *parse_checked_run(path, data))

    def check_row(self, path: Path, row: SavedGame) -> list[Item]:
        scores: list[SavedGame] = []
        with suppress(BadValue):
            scores = parse_scores(path, document_bytes(scores_json([row], {})))[0]
        if row.document == NO_DOCUMENT:
            return [_without_run(score) for score in scores]
        game = dated(self.check(row.id, path, row.document.encode()), row.saved)
        return [game._replace(deleted=row.deleted, initials=scores[0].initials if scores else "")]

    def readers(self, folder: Path) -> list[Reader]:
        scores, documents = dict[str, SavedGame](), set[str]()

        def read_scores(path: Path, data: bytes) -> list[Item]:
            entries, heights = parse_scores(path, data)
            scores.update({entry.id: entry for entry in entries})
            return [Progress(heights=heights)]

        def check(run_id: str, path: Path, data: bytes) -> SavedGame:
            """Playing a run through is slow, and one that has a score needs only to be read."""
            if run_id not in scores:
                return self.check(run_id, path, data)
            document = document_text(run_json(parse_run(path, data)))
            return scores.pop(run_id)._replace(document=document)

        def read_run(path: Path, data: bytes) -> list[Item]:
            game = read_game(check, _run_id(path, data), path, data, {})
            repeated = path.name.startswith("last") and game.document in documents
            documents.add(game.document)
            return [] if repeated else [game]

        return [
            *readers_in(folder, "scores*", read_scores),
            *readers_in(folder / "runs", "*", read_run),
            *readers_in(folder / "runs" / "deleted", "*", read_run),
            *readers_in(folder, "current*", read_run),
            lambda: [_without_run(score) for score in scores.values()],
        ]

    def exported(self, games: list[SavedGame], progress: Progress) -> Iterator[tuple[str, Document]]:
        if games or progress.heights:
            yield "scores.json", scores_json(games, progress.heights)
        newest = {game.status: game for game in games if not game.deleted}
        for game in (game for game in games if game.document != NO_DOCUMENT):
            name, document = exported_game(game)
            if game is newest.get("playing"):
                yield "current.json", document | {"id": game.id}
                continue
            yield f"runs/{name}", document
            if game is newest.get("lost"):
                yield "runs/last.json", document | {"id": game.id}

    def report(self, path: Path, data: bytes) -> tuple[Document, str]:
        run = parse_checked_run(path, data)[1]
        summary: Document = {
            "status": run.status,
            "score": run.score.points,
            "shafts": run.cleared,
            "lives": run.lives,
            "credit": run.score.credit,
            "ticks": run.tick,
        }
        ending = "it is over" if run.over else f"it is still going, and lives left: {run.lives}"
        return (
            summary,
            f"A run of Rush; {ending}. Shafts cleared: {run.cleared}. Score: {run.score.points:,}.",
        )


def _without_run(score: SavedGame) -> SavedGame:
    return dated(score, 0)._replace(deleted=1)


def _run_id(path: Path, data: bytes) -> str:
    """The files `current` and `last` of the 1.x releases do not say which run they are."""
    if not path.name.startswith(("current", "last")):
        return file_id(path)
    document = parse_document(path, data)
    if isinstance(stated := document.get("id"), str):
        return safe_id(stated)
    name = repr((path.name.startswith("last"), document.get("seed")))
    return f"run-{sha256(name.encode()).hexdigest()[:8]}"


CODECS = (RushCodec(),)
