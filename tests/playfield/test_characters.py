from itertools import combinations

import pygame
import pytest

from game.input.party import Player
from game.playfield.characters import Feeling, Motion, character_pictures, draw_character
from game.playfield.messages import player_name
from game.ui.canvas import Accessibility, Canvas


@pytest.fixture
def canvas(rig):
    return Canvas(pygame.Surface((480, 270), pygame.SRCALPHA))


def drawn(canvas, player=0, *manner, time=0.0, **options):
    canvas.time = time
    canvas.fill((0, 0, 0, 0))
    draw_character(canvas, player, (960, 540), 240, *manner, **options)
    return pygame.image.tobytes(canvas.surface, "RGBA")


def test_characters_differ_in_outline_at_60_pixels(canvas):
    outlines = []
    for player in range(6):
        drawn(canvas, player, Feeling.CALM, Motion.STILL)
        outlines.append(pygame.mask.from_surface(canvas.surface))
    for one, other in combinations(outlines, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.9


def test_every_feeling_shows_and_needs_only_listed_pictures(canvas, monkeypatch):
    asked, picture = set(), canvas.picture
    monkeypatch.setattr(canvas, "picture", lambda *key: asked.add(key) or picture(*key))
    for player in range(6):
        assert len({drawn(canvas, player, feeling, Motion.STILL) for feeling in Feeling}) == len(Feeling)
    for frame in range(70):
        drawn(canvas, time=frame / 20)
    assert asked <= {listed[:2] for listed in character_pictures(canvas, 6, 240)}


@pytest.mark.parametrize("motion", [Motion.FLYING, Motion.DANCING])
@pytest.mark.parametrize(("reduced", "poses"), [(False, 3), (True, 1)])
def test_reduced_motion_holds_a_character_still(canvas, motion, reduced, poses):
    canvas.look = Accessibility(reduced_motion=reduced)
    assert len({drawn(canvas, 0, Feeling.HAPPY, motion, time=t, lean=t) for t in (0, 0.3, 0.8)}) == poses


def test_a_player_is_named_after_their_character_until_renamed(rig):
    party = rig.context.party
    party.players[:] = Player(character=4), Player(character=0), Player(computer=True, character=5)
    party.names = {0: "Anna", 5: "Eva"}
    assert [player_name(party, player) for player in range(3)] == ["Rusty", "Anna", "Robot Hopper"]
