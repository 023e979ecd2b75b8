"""Who goes first: whoever presses first."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.intents import Command, Intent
from game.language import _
from game.playfield.characters import Feeling, Motion, character_pictures, draw_character
from game.playfield.messages import player_name
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, Transition
from game.scenes.views.garden import arrived, draw_garden, garden_pictures, jolted
from game.scenes.views.table_labels import draw_explanation, draw_focus_rays, draw_name_plate
from game.scenes.views.table_props import draw_mat, draw_ornament
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import BANNER, write
from game.ui.widgets import AtItem, draw_heading

_SIZE = 280  # of a character
_DANCE_SECONDS = 1.0


class HungriestScene(MenuScene):
    paints_scenery = True

    def __init__(self, context: Context, _destination: routes.Hungriest) -> None:
        super().__init__(context)
        self._steered = False
        self._since_picked: float | None = None

    def items(self) -> list[list[Item]]:
        party = self.context.party
        return [
            [
                Item(key=n, label=player_name(party, n), choose=partial(self._pick, n))
                for n in range(len(party))
            ]
        ]

    def moved(self) -> None:
        self._steered = True

    def _pick(self, player: int) -> None:
        self.context.party.hungriest = player
        self.focus, self._since_picked = player, 0.0
        self.context.speaker.play(Cue.STAR)
        self.context.rumble(player, 0.6, 200)

    def handle(self, intent: Intent) -> Transition | None:
        if self._since_picked is not None:
            return None  # the slower presses of the race
        holder = self.context.party.holder(intent.device)
        if intent.command is Command.CONFIRM and holder is not None and not self._steered:
            self._pick(holder)
            return None
        if intent.command is Command.POINT:  # a nudged mouse must not spoil the race
            return None
        return super().handle(intent)

    def update(self) -> Transition | None:
        if self._since_picked is not None:
            self._since_picked += TICK
            if self._since_picked > _DANCE_SECONDS:
                return BACK
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*garden_pictures(canvas), *pictures_matching("table/mat-*", "hud/sunburst")]

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return character_pictures(canvas, len(self.context.party), _SIZE)

    def draw(self, canvas: Canvas) -> None:
        draw_garden(canvas)
        draw_heading(canvas, _("Who is the hungriest?"))
        draw_ornament(canvas, "teapot", canvas.on_page((190, 860)), 260)
        draw_ornament(canvas, "posy", canvas.on_page((1730, 870)), 240)
        (items,) = self.items()
        for player, item in enumerate(items):
            self._draw_player(
                canvas, canvas.on_page((960 + 440 * (player - (len(items) - 1) / 2), 470)), player, item
            )
        if self._since_picked is not None:
            winner = _("{player} goes first!").format(player=items[self.context.party.hungriest].label)
            write(canvas, winner, canvas.on_page((960, 866)), BANNER, "center", room=1240)
        draw_explanation(
            canvas, _("The first to press goes first. Sharing a device? Pick with left and right.")
        )
        self.draw_prompts(canvas)

    def _draw_player(self, canvas: Canvas, centre: Point, player: int, item: Item) -> None:
        (x, y), picked = centre, self._since_picked
        glow = self.glow(item) if self._steered or picked is not None else 0
        canvas.hotspot(FRect(x - 200, y - 200, 400, 460), AtItem(item.key))
        draw_focus_rays(canvas, centre, 700, glow)
        grown = arrived(canvas, self.age, 2 * player)
        draw_mat(canvas, centre, player, 440, grown)
        if picked is None:
            draw_character(canvas, player, (x, y - 20), _SIZE, zoom=(grown, grown))
        elif item.key == self.focus:
            zoom, crown = jolted(canvas, picked, 1.2), arrived(canvas, picked)
            canvas.put(canvas.picture("hud/crown", 170), (x, y - 240), zoom=(crown, crown))
            draw_character(canvas, player, (x, y - 20), _SIZE, Feeling.HAPPY, Motion.DANCING, zoom=zoom)
        else:
            draw_character(canvas, player, (x, y - 20), _SIZE, Feeling.SAD)
        draw_name_plate(canvas, (x, y + 250), 320, item, glow)
