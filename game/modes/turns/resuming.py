"""Builds the destination that resumes a saved game."""

from dataclasses import replace

from game.input.party import Party
from game.modes.turns.routes import Play
from game.storage.metadata import GameMetadata
from game.storage.saves.games import SavedGames
from game.storage.saves.rows import subject_of


def resume_attempt(play: Play, party: Party, games: SavedGames) -> Play:
    """Return the unfinished attempt at a level that has been picked, or else the game as it is."""
    if not play.picked:
        return play
    fresh = GameMetadata.of(play.record.extras)
    game = games.to_continue("mode = ? AND subject = ?", fresh.mode, subject_of(fresh))
    record = game and games.record(game)
    # An edited level may have kept its id.
    if not (game and record) or record.setup.start() != play.record.setup.start():
        return play
    # The current party continues it, so another party's moves are credited to nobody.
    saved = GameMetadata.of(record.extras)
    played_by = saved.played_by if saved.party == len(party) else ()
    metadata = replace(saved, played_by=played_by, name=fresh.name, par=fresh.par)
    return replace(play, record=metadata.written_to(record), game_id=game.id)
