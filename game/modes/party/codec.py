"""Stages and rounds in an export's `party/` and `versus/` folders, and for the `replay` command."""

from pathlib import Path

from game.modes.party.records import KEYS, KINDS, parse_checked_record, saved_game
from game.storage.json_documents import Document
from game.storage.saves.codecs import ModeCodec
from game.storage.saves.rows import SavedGame


class PartyCodec(ModeCodec):
    keys = KEYS

    def __init__(self, kind: str) -> None:
        self.kind = self.folder = kind

    def check(self, game_id: str, path: Path | str, data: bytes) -> SavedGame:
        return saved_game(game_id, *parse_checked_record(path, data))

    def report(self, path: Path, data: bytes) -> tuple[Document, str]:
        game = parse_checked_record(path, data)[1]
        summary: Document = {"status": game.status, "ticks": game.tick}
        ending = f"{game.hall.name}; {'it is over' if game.over else 'it is still going'}"
        if game.versus:
            scores = ", ".join(map(str, game.scores))
            return summary | {"scores": list(game.scores)}, f"A round of Versus, {ending}. Scores: {scores}."
        return (
            summary | {"score": game.score, "stars": game.stars},
            f"A stage of Party, {ending}. Score: {game.score:,}. Stars: {game.stars}.",
        )


CODECS = tuple(map(PartyCodec, KINDS))
