"""The daily deal: a classic game that is the same for everybody on one day."""

from collections.abc import Iterable
from datetime import date

from game.language import N_
from game.modes.classic import Classic
from game.modes.destinations import Spinner
from game.solver.daily_list import daily_deal
from game.storage.metadata import GameMetadata
from game.storage.saved_games import SavedGame


class Daily(Classic):
    id = "daily"
    title = N_("Daily deal")

    @classmethod
    def start_day(cls, day: date) -> Spinner:
        return Spinner(daily_deal(day), GameMetadata(cls.id, day, passed=True))


def daily_streak(games: Iterable[SavedGame], today: date) -> int:
    won = (game.metadata for game in games if game.status == "won" and game.metadata.mode == Daily.id)
    days = {metadata.date.toordinal() for metadata in won if metadata.date}
    # Today's deal can still be won, so a streak that reaches yesterday is alive.
    last = today.toordinal() - (today.toordinal() not in days)
    length = 0
    while last - length in days:
        length += 1
    return length
