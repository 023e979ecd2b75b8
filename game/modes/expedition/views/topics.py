"""Anything that can be pointed at for its sentence, with its picture."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import FRect

from game.engine.bag import Token
from game.engine.expedition.charms import CHARMS
from game.engine.expedition.keepers import KEEPERS, TIERS
from game.engine.expedition.rules import BAGS, RULES, Rules
from game.engine.expedition.state import Piece, Shaft
from game.engine.expedition.upgrades import UPGRADES
from game.engine.grid import Cell
from game.intents import Target
from game.language import N_, _
from game.modes.expedition.words import name_of, sentence_of
from game.playfield.board.pieces import token_art
from game.playfield.messages import TOKEN_NAMES, TOKEN_SUMMARIES
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import CREAM, GOLD, WHITE
from game.ui.text import BODY, LABEL, height_of, paragraph, write

DEW_COLOUR, SPIN_COLOUR = "#8fe6ff", "#ff9ad5"
_READOUTS = {
    "dew": (N_("Dew"), N_("Every drop that the bubble takes adds dew. A shaft scores dew × spin.")),
    "spin": (
        N_("Spin"),
        N_(
            "Every hop made by a token adds spin. The hops of one move are a chain, and long chains add more."
        ),
    ),
    "toll": (N_("Toll"), N_("Reach the exit with this score. Score it several times over for more coins.")),
    "lives": (N_("Lives"), N_("A pop or a missed toll costs one life.")),
    "coins": (N_("Coins"), N_("Spend them at the stall between shafts.")),
    "pile": (
        N_("Bag"),
        N_("The tokens that you have yet to draw. All of them come back for the next shaft."),
    ),
    "track": (N_("The way up"), N_("Nine shafts, and a keeper in every third.")),
    "restock": (N_("Restock"), N_("Swaps all the wares for new ones. It costs more each time.")),
    "slot": (N_("Room for a charm"), N_("Charms change the rules. Buy them at the stall.")),
}
_PICTURES = {
    **{name: f"expedition/charm-{name}" for name in CHARMS},
    **{name: f"expedition/upgrade-{name}" for name in UPGRADES},
    **{name: f"expedition/keeper-{name}" for name in KEEPERS},
    **{name: f"expedition/bag-{name}" for name in BAGS},
    **{name: f"expedition/tier-{at + 1}" for at, name in enumerate(TIERS)},
    **dict.fromkeys(("dew", "drops"), "pieces/dew"),
    **dict.fromkeys(("spin", "chains"), "pieces/swirl"),
    **dict.fromkeys(("lives", "base"), "pieces/bubble"),
    **dict.fromkeys(("pile", "slot", "restock"), "hud/bag"),
    "gold": "pieces/gold-dew",
    "tokens": "pieces/bounce",
    "toll": "pieces/exit-up",
    "coins": "expedition/coin",
    "track": "expedition/rucksack",
}
_SUMMARIES = TOKEN_SUMMARIES | {
    Token.TURN: N_("Turns the air, which carries the bubble."),
    Token.SPIKES: N_("They pop the bubble and block wind."),
}
_PICTURE_SIZE, _PADDING = 96, 24


@dataclass(frozen=True, slots=True)
class Topic(Target):
    about: str | Piece  # an id of `words.WORDS`, a readout's name, or a token

    @property
    def name(self) -> str:
        about = self.about
        if isinstance(about, str):
            return _(_READOUTS[about][0]) if about in _READOUTS else name_of(about)
        token = _(TOKEN_NAMES[about.token])
        return (
            _("{token}: {upgrade}").format(token=token, upgrade=name_of(about.upgrade))
            if about.upgrade
            else token
        )

    @property
    def short_name(self) -> str:
        """A token's picture shows its upgrade."""
        return _(TOKEN_NAMES[self.about.token]) if isinstance(self.about, Piece) else self.name

    def sentence(self, rules: Rules = RULES) -> str:
        about = self.about
        if isinstance(about, str):
            return _(_READOUTS[about][1]) if about in _READOUTS else sentence_of(about, rules)
        return sentence_of(about.upgrade, rules) if about.upgrade else _(_SUMMARIES[about.token])

    def draw(self, canvas: Canvas, centre: Point, size: float, alpha: float = 1, zoom: float = 1) -> None:
        about = self.about
        if isinstance(about, str):
            canvas.put(canvas.picture(_PICTURES[about], size), centre, alpha, (zoom, zoom))
            return
        canvas.put(token_art(canvas, about.token, size * 0.8), centre, alpha, (zoom, zoom))
        if about.upgrade:
            draw_upgrade_mark(canvas, about.upgrade, centre, size, alpha)


def draw_upgrade_mark(canvas: Canvas, upgrade: str, centre: Point, size: float, alpha: float = 1) -> None:
    """Draw it on the corner of a token of this size."""
    Topic(upgrade).draw(canvas, (centre[0] + size * 0.28, centre[1] + size * 0.28), size * 0.56, alpha)


def topic_at(shaft: Shaft, cell: Cell) -> Topic | None:
    """Return what lies in a cell."""
    board = shaft.board
    things: list[tuple[int, str | Piece]] = [
        *((1 << at, piece) for at, piece in shaft.upgraded),
        (1 << board.frame.exit, "toll"),
        (board.fans.cells, Piece(Token.FAN)),
        (board.teleports.cells, Piece(Token.TELEPORT)),
        (board.bounces, Piece(Token.BOUNCE)),
        (board.spikes, Piece(Token.SPIKES)),
        (board.obstacles, Piece(Token.OBSTACLE)),
        (shaft.gold, "gold"),
    ]
    return next((Topic(about) for cells, about in things if cells >> cell & 1), None)


def draw_card(canvas: Canvas, room: FRect, topic: Topic, sentence: str, heading: str = "") -> float:
    """Draw a thing's picture, name and sentence at the top of the room, and return the y below them."""
    width = room.w - 2 * _PADDING
    box = room.move_to(h=min(room.h, _PICTURE_SIZE + 40 + height_of(canvas, sentence, BODY, width)))
    canvas.balloon(box, CREAM)
    middle, left = box.y + 12 + _PICTURE_SIZE / 2, box.x + _PICTURE_SIZE + 28
    topic.draw(canvas, (box.x + 18 + _PICTURE_SIZE / 2, middle), _PICTURE_SIZE)
    title = FRect(left, box.y + 16, box.right - left - 16, _PICTURE_SIZE - 8)
    if heading:
        write(canvas, heading, (left, middle - 20), BODY._replace(size=26), room=title.w)
        write(canvas, topic.name, (left, middle + 20), LABEL.tinted(GOLD), room=title.w)
    else:
        paragraph(canvas, topic.name, title, LABEL.tinted(GOLD), middle=True)
    top = box.y + _PICTURE_SIZE + 16
    paragraph(
        canvas, sentence, FRect(box.x + _PADDING, top, width, box.bottom - top - 16), BODY.tinted(WHITE)
    )
    return box.bottom
