"""What must be seen is on the screen, and the more urgent it is, the louder."""

import pygame

from game.engine import legal_actions
from game.engine.cards import Card
from game.engine.grid import cell_at
from game.engine.notation import parse_cell
from game.input.party import Player
from game.intents import KEYS_LEFT, KEYS_RIGHT
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.state import AtReadout, Readout
from tests.support.boards import BUSY, BUSY_BAG, OPEN
from tests.support.rig import record_of


def camera(rig):
    return rig.game.view.tracking.camera(rig.canvas, rig.canvas.area)


def test_the_warning_of_a_pop_grows_as_it_nears(rig):
    rig.context.profile.change(reduced_motion=True)
    red = []
    for row in (15, 16, 17):
        rig.play(record_of(OPEN, "turn", bubble=cell_at(2, row)))
        rig.wait(30)
        near = camera(rig).square(cell_at(2, 18)).scale_by(5)
        picture = rig.picture()
        picture = picture.subsurface(rig.canvas.pixel_rect(near).clip(picture.get_rect()))
        red.append(pygame.mask.from_threshold(picture, (240, 50, 80), (50, 70, 60)).count())
    assert red[2] > 1.5 * red[1] > 2.25 * red[0]


def test_every_row_for_the_third_card_is_on_the_screen_until_it_is_laid(rig):
    rig.play(record_of(BUSY, "spikes,spikes,fan,fan,fan", card=Card("###....#", (5,))))
    near = camera(rig).size
    for _ in range(4):
        rig.key("F", "F")
        rig.settle()
    assert rig.state.phase == "card"
    rows = [action.row for action in legal_actions(rig.state)]
    assert max(rows) == 17
    for cell in (rig.state.bubble, *(cell_at(1, row) for row in rows)):
        assert rig.canvas.area.contains(camera(rig).square(cell))
    rig.click(camera(rig).centre(cell_at(1, 17)))
    rig.settle()
    assert rig.played[-1] == "card 17"
    assert camera(rig).size == near and not rig.context.settings.whole_shaft


def test_the_airship_gives_way_to_the_whole_shaft(rig):
    def airship():
        rig.app.draw()
        return next(box for box, target in rig.canvas.hotspots if target == AtReadout(Readout.MOVES))

    rig.play(record_of(BUSY, BUSY_BAG, bubble=parse_cell("G6")))
    large = airship()
    rig.key("V")
    assert airship().w < 0.65 * large.w and airship().w < camera(rig).inner.w / 2


def test_a_toast_keeps_off_the_board_and_the_hands(rig):
    rig.seat(Player(KEYS_LEFT), Player(KEYS_RIGHT))
    rig.play(record_of(BUSY, BUSY_BAG, players=2))
    rig.context.toasts.add("News")
    rig.wait(30)
    rig.app.draw()
    (line,) = (line for line in rig.canvas.written if line.text == "News")
    hands = rig.game.view.dishes.boxes(HudLayout.of(rig.canvas))
    assert line.box.inflate(400, 0).collidelist([camera(rig).inner, *hands]) == -1
