"""The daily deal: a classic game that is the same for everybody on one day."""

from __future__ import annotations

from datetime import date
from functools import cached_property

from game.language import N_, _, date_text, ngettext, points_text
from game.modes.classic.routes import Calendar, DealScreen
from game.modes.classic.variant import Classic
from game.modes.turns.routes import Play
from game.modes.turns.session import TurnSession
from game.modes.turns.variant import Finish, Offer, Result
from game.scenes.routes import Destination
from game.solver.daily_list import daily_deal
from game.storage.metadata import Assist, GameMetadata
from game.storage.profile import Profile
from game.storage.progress import Progress

MEDAL_NAMES = ("", N_("Bronze"), N_("Silver"), N_("Gold"))
_MEDAL_MARKS = " 🥉🥈🥇"
_PREFIX = "daily:"


class Daily(Classic):
    id = "daily"
    title = N_("Daily deal")

    @classmethod
    def start_day(cls, day: date, profile: Profile) -> Destination:
        """Resume the day's game if there is one. A retry knows the bag, so it is marked as assisted."""
        begun = profile.games.unfinished(cls.id, day_key(day))
        if begun and (record := profile.games.record(begun)):
            return Play(record, begun.id)
        seen = frozenset([Assist.UNDO] if day_key(day) in profile.progress.scores else [])
        return DealScreen(
            daily_deal(day), GameMetadata(cls.id, day, assists=seen, passed=True), profile.settings.dew
        )

    @classmethod
    def open_today(cls, today: date, profile: Profile) -> Destination:
        """Open today's deal, or its result once it is won."""
        return Calendar(today) if medal_of(today, profile.progress) else cls.start_day(today, profile)

    @cached_property
    def key(self) -> str:
        return day_key(self.metadata.date) if self.metadata.date else super().key

    @property
    def way_back(self) -> Offer:
        return Offer("calendar", _("Calendar"), "calendar", Calendar(self.metadata.date))

    def keep_results(self, profile: Profile, session: TurnSession) -> None:
        super().keep_results(profile, session)
        profile.deal_played(self.key, medal=int(session.state.status == "won"))

    def result(self, finish: Finish) -> Result:
        result, day = super().result(finish), self.metadata.date
        if day is None or finish.state.status != "won":
            return result
        days = streak(finish.progress, date.today())
        return result._replace(
            medal=result.medal or 1,
            notes=[date_text(day), streak_text(days), *result.notes],
            share_text=share_text(day, finish.progress, date.today()),
        )


def day_key(day: date) -> str:
    return _PREFIX + day.isoformat()


def medal_of(day: date, progress: Progress) -> int:
    return progress.medals.get(day_key(day), 0)


def streak(progress: Progress, today: date) -> int:
    def won(ordinal: int) -> bool:
        return bool(medal_of(date.fromordinal(ordinal), progress))

    # Today's deal can still be won, so a streak that reaches yesterday is unbroken.
    last, length = today.toordinal() - (not won(today.toordinal())), 0
    while won(last - length):
        length += 1
    return length


def streak_text(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def share_text(day: date, progress: Progress, today: date) -> str:
    """Return a day's best result for a chat. It names no cell and no token, so it spoils nothing."""
    key, medal = day_key(day), medal_of(day, progress)
    parts = [f"{_MEDAL_MARKS[medal]} {_(MEDAL_NAMES[medal])}"]
    if points := progress.scores.get(key):
        parts.append(points_text(points))
        if progress.unaided_scores.get(key) == points:
            parts.append(_("No hints, no undo"))
    if (days := streak(progress, today)) > 1:
        parts.append(streak_text(days))
    return f"Bubble Travel {day}\n{' · '.join(parts)}"
