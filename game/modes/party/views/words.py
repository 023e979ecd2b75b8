"""The words of Party and Versus that several screens share."""

from __future__ import annotations

from game.engine.party.hall import Hall
from game.engine.party.state import Game, Surprise
from game.input.party import Party
from game.language import N_, _, ngettext
from game.modes.party.views.looks import members
from game.playfield.messages import player_name
from game.timing import TICKS_A_SECOND

SURPRISES = {
    Surprise.GOLD_RUSH: N_("Gold rush!"),
    Surprise.HAIL: N_("Thistles!"),
    Surprise.SWEEP: N_("Swept clean!"),
    Surprise.HASTE: N_("Double speed!"),
}


def hall_title(hall: Hall, stage: int) -> str:
    return f"{stage} · {_(hall.name)}" if stage else _(hall.name)


def stars_text(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def clock_text(game: Game) -> str:
    minutes, seconds = divmod(-(-game.ticks_left // TICKS_A_SECOND), 60)
    return f"{minutes}:{seconds:02}"


def side_name(party: Party, game: Game, side: int) -> str:
    return " + ".join(player_name(party, player) for player in members(game.setup, side))
