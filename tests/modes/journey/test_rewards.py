"""Crowns, looks and finished worlds, earned and used as a player would."""

import pygame
import pytest

from game.intents import Command
from game.modes.classic.routes import NewGame
from game.modes.journey.routes import WorldMap
from game.modes.journey.variant import Campaign
from game.playfield.board.bubble import bubble_art
from game.playfield.board.bubble_trail import BubbleTrail
from game.playfield.scenery.themes import THEMES
from game.scenes import routes
from game.storage.levels import campaign
from game.storage.looks import BODIES, TRAILS
from game.storage.profile import Profile
from game.storage.settings import SCENERIES
from game.ui.canvas import Outfit
from tests.support.boards import SHORT
from tests.support.rig import record_of
from tests.support.winning import grant, win

WORLD, NEXT_WORLD, *_ = campaign()
FIRST, SECOND, THIRD, *_, LAST = WORLD.levels
_, BERRY, BEE, *_ = BODIES


def stored(rig):
    return Profile(rig.context.profile.folder)


@pytest.mark.parametrize(("keys", "crowned"), [((), True), (("SPACE", "Q"), True), (("H", "T"), False)])
def test_only_a_hint_forfeits_the_crown_and_none_costs_a_star(rig, keys, crowned):
    rig.open(Campaign.start(SECOND))
    rig.key(*keys)
    win(rig)
    assert ("A crown: no hints!" in rig.text) is crowned
    assert (stored(rig).progress.crowned, rig.game.active.result().stars) == (
        {SECOND.id} if crowned else set(),
        3,
    )


def test_a_win_with_an_undo_in_it_is_crowned_but_not_unaided(rig):
    rig.open(Campaign.start(SECOND))
    for action in SECOND.solution[:2]:
        rig.session.play(action, 0)
    rig.key("Q")
    win(rig)
    assert (stored(rig).progress.crowned, stored(rig).progress.unaided) == ({SECOND.id}, set())


def test_the_win_that_opens_a_look_announces_it_once_and_leads_to_it(rig):
    grant(rig, [FIRST, SECOND])
    rig.open(Campaign.start(THIRD))
    win(rig)
    rig.wait(150)
    assert "A new look! Strawberry" in rig.text
    rig.click_text("Strawberry")
    rig.key("RETURN", "Q")
    assert (rig.screen, stored(rig).settings.bubble_look) == ("Results", BERRY.id)
    rig.click_text("Play again")
    win(rig)
    assert "new look" not in rig.text


def test_a_look_that_is_not_earned_says_its_price_and_cannot_be_worn(rig):
    grant(rig, [FIRST, SECOND, THIRD])
    rig.open(WorldMap())
    assert "New!" in rig.text
    rig.click(rig.spot(Command.HINT))
    assert "Earn 9 stars on the journeys. 9 / 9" in rig.text
    rig.key("DOWN")
    assert "Earn 21 stars on the journeys. 9 / 21" in rig.text
    rig.click(rig.spot(BEE))
    assert "Earn 36 stars on the journeys. 9 / 36" in rig.text
    assert rig.context.settings.bubble_look == "soap"
    rig.click_text("Back")
    assert rig.screen == "WorldMap" and "New!" not in rig.text


def test_every_look_is_drawn_differently(rig):
    canvas, trail, pictures = rig.canvas, BubbleTrail(), set()
    for tick in range(30):
        trail.update((200 + 9 * tick, 200), chain=1)
    for body, wake in zip(BODIES, TRAILS, strict=True):
        canvas.outfit = Outfit(body.id, wake.id)
        canvas.surface.fill("navy")
        trail.draw(canvas, lambda place: place, 90)
        pictures |= {
            pygame.image.tobytes(each, "RGBA") for each in (canvas.surface, bubble_art(canvas, 90).surface)
        }
    assert len(pictures) == len(BODIES) + len(TRAILS)


def test_finishing_a_world_has_its_scene_once_on_the_way_to_the_next(rig):
    for screens in (["WorldEnd", "WorldEnd", "Play"], ["Play"]):
        rig.app.follow(routes.home(Campaign.start(LAST)))
        win(rig)
        for screen in screens:  # the second press only skips the flight
            rig.key("RETURN")
            assert rig.screen == screen
        assert rig.game.variant.level == NEXT_WORLD.levels[0]


def test_leaving_for_the_map_does_not_miss_the_scene(rig):
    rig.open(Campaign.start(LAST))
    win(rig)
    rig.click_text("World map")
    rig.wait(5 * 60)
    assert f"{WORLD.name} is finished!" in rig.text
    rig.click_text("Continue")
    rig.wait(5)
    assert rig.screen == "WorldMap"


def test_the_table_offers_the_scenery_of_finished_worlds_and_a_classic_game_has_it(rig):
    rig.open(NewGame())
    offered = []
    for won in ([], [NEXT_WORLD.levels[-1]], [], []):
        grant(rig, won)
        rig.click(rig.spot("scenery"))
        offered.append(rig.context.settings.scenery)
    assert offered == ["classic", NEXT_WORLD.id, "classic", NEXT_WORLD.id]
    rig.play(record_of(SHORT, "fan"))
    assert rig.scene.theme.name == rig.scene.music == NEXT_WORLD.id
    rig.open(Campaign.start(FIRST))
    assert rig.scene.theme.name == WORLD.id


def test_every_scenery_is_a_place():
    assert list(SCENERIES) == list(THEMES) == ["classic", *(world.id for world in campaign())]
