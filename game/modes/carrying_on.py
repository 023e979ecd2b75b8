"""Which unfinished games are still to be carried on."""

from dataclasses import replace

from game.modes.destinations import Play
from game.session.party import Party
from game.storage.games.summaries import GameSummary, SavedGame
from game.storage.metadata import GameMetadata
from game.storage.saved_games import SavedGames


def _still_stands(games: SavedGames, game: GameSummary) -> bool:
    """Of a level only the latest attempt does, unless it was restarted. The others stay among Past games."""
    if not game.level:
        return True
    latest = (games.newest(game.mode, game.level, status) for status in ("playing", "won", "lost"))
    return game.begun and all(other <= game for other in latest if other)


def game_to_continue(games: SavedGames) -> SavedGame | None:
    return games.latest_unfinished(lambda game: _still_stands(games, game))


def carried_on(play: Play, party: Party, games: SavedGames) -> Play:
    """Return the unfinished attempt at a level that has been picked, or else the game as it is."""
    if not play.picked:
        return play
    fresh = GameMetadata.of(play.record.extras)
    game = games.unfinished(fresh.mode, fresh.level)
    # An edited level may have kept its id.
    if (
        not (game and _still_stands(games, game.summary))
        or game.record.setup.start() != play.record.setup.start()
    ):
        return play
    # Whoever picked it plays on, so the moves of another party are nobody's.
    played_by = game.metadata.played_by if game.metadata.party == len(party) else ()
    metadata = replace(game.metadata, played_by=played_by, name=fresh.name, par=fresh.par)
    return replace(play, record=metadata.written_to(game.record), game_id=game.id)
