"""The places: their pictures, and the tower and backdrop that are laid from them."""

import pygame
import pytest
from pygame import FRect, Surface

from game.engine.board import Frame
from game.engine.grid import cell_at, cell_set
from game.playfield.board.camera import Camera
from game.playfield.board.shaft import draw_obstacles, draw_shaft
from game.playfield.board.tracking import Tracking
from game.playfield.scenery.backdrop import draw_backdrop
from game.playfield.scenery.themes import CLASSIC, THEMES
from game.playfield.scenery.tower import draw_tower
from game.playfield.surroundings import draw_place
from game.ui.canvas import Accessibility, Canvas
from game.ui.pictures import picture_size

UNPAINTED = (255, 0, 255)
SIZES = {
    "backdrop": (1920, 1400),
    "field": (800, 1700),
    "wall-left": (260, 800),
    "wall-right": (260, 800),
    "roof": (800, 220),
    "cap-left": (300, 420),
    "cap-right": (300, 420),
    "floor": (800, 100),
    "ground": (960, 300),
    **{f"ledge-{joins}": (140, 140) for joins in range(16)},
}

every_place = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))


def blank(size=(960, 540)):
    canvas = Canvas(Surface(size).convert())
    canvas.surface.fill(UNPAINTED)
    return canvas


def camera_on(canvas, columns, rows, size, cells_below=0):
    side = canvas.px(size) / canvas.scale
    box = FRect(0, 0, columns * side, rows * side)
    box.midbottom = canvas.area.centerx, canvas.area.bottom - cells_below * side
    return Camera(Frame(columns, rows, cell_at(2, 0), cell_at(2, rows - 1)), box, side, canvas.area)


def unpainted(surface):
    return pygame.mask.from_threshold(surface, UNPAINTED, (12, 12, 12))


def scene(canvas, theme, camera, *, time=0, climb=0, air=0):
    canvas.time = time
    canvas.surface.fill(UNPAINTED)
    draw_backdrop(canvas, theme, climb, air, behind=camera)
    draw_tower(canvas, camera, theme)
    return pygame.image.tobytes(canvas.surface, "RGB")


@every_place
def test_a_place_has_every_picture(theme):
    assert {name: picture_size(f"places/{theme.name}/{name}") for name in SIZES} == SIZES


@every_place
@pytest.mark.parametrize("window", [(960, 540), (1147, 480), (640, 800)])
def test_no_hole_is_left_round_any_board(theme, window):
    canvas = blank(window)
    for board, climb in (
        ((5, 7, 112, 3), 0),
        ((10, 19, 48, 3), 0),
        ((10, 19, 112, -5), 0.5),
        ((8, 19, 112, -13), 1),
    ):
        scene(canvas, theme, camera_on(canvas, *board), climb=climb)
        assert unpainted(canvas.surface).count() == 0, board


@every_place
def test_skipping_what_the_tower_hides_changes_nothing(theme):
    canvas = blank()
    camera = camera_on(canvas, 7, 7, 90, 1)
    skipped = scene(canvas, theme, camera)
    draw_backdrop(canvas, theme)
    draw_tower(canvas, camera, theme)
    assert pygame.image.tobytes(canvas.surface, "RGB") == skipped


@every_place
def test_a_place_moves_and_feels_the_air_unless_motion_is_reduced(theme):
    canvas = blank()
    camera = camera_on(canvas, 7, 7, 90, 1)
    assert scene(canvas, theme, camera) != scene(canvas, theme, camera, time=1)
    assert scene(canvas, theme, camera, air=-90) != scene(canvas, theme, camera, air=90)
    canvas.look = Accessibility(reduced_motion=True)
    assert scene(canvas, theme, camera) == scene(canvas, theme, camera, time=1)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_place_fills_its_viewport_and_nothing_else(high_contrast):
    canvas, viewport = blank(), FRect(960, 100, 900, 900)
    canvas.look = Accessibility(high_contrast=high_contrast)
    frame = Frame(7, 7, cell_at(2, 0), cell_at(2, 6))
    camera = Tracking(frame, cell_at(2, 1)).camera(canvas, viewport)
    draw_place(canvas, camera, CLASSIC, 0)
    painted = unpainted(canvas.surface)
    painted.invert()
    assert viewport.contains(camera.box)
    assert painted.get_bounding_rects() == [canvas.pixel_rect(viewport)]
    assert painted.count() == 450 * 450


def test_the_ground_runs_on_in_its_own_colour():
    canvas = blank()
    camera = camera_on(canvas, 7, 7, 80, 3)
    scene(canvas, CLASSIC, camera)
    end = canvas.px(camera.box.bottom + 2 * camera.size)
    above, below = (pygame.transform.average_color(canvas.surface, (0, y, 960, 1)) for y in (end - 1, 539))
    assert below == pytest.approx(above, abs=6)


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("size", [10, 46, 120])
def test_a_miniature_fills_its_box_and_stays_inside_it(size, high_contrast):
    canvas = blank()
    canvas.look = Accessibility(high_contrast=high_contrast)
    camera = camera_on(canvas, 6, 8, size, 0)
    draw_shaft(canvas, camera, CLASSIC)
    painted = unpainted(canvas.surface)
    painted.invert()
    assert painted.get_bounding_rects() == [pygame.Rect([canvas.px(side) for side in camera.box])]


@every_place
def test_ledges_merge_without_a_seam(theme):
    canvas = blank()
    camera = camera_on(canvas, 8, 8, 94)
    draw_obstacles(canvas, camera, theme, cell_set([33, 34, 43, 44]))
    middle = FRect(camera.centre(43), (camera.size, camera.size))
    over_magenta = canvas.surface.subsurface([canvas.px(side) for side in middle]).copy()
    canvas.surface.fill("green")
    draw_obstacles(canvas, camera, theme, cell_set([33, 34, 43, 44]))
    over_green = canvas.surface.subsurface([canvas.px(side) for side in middle])
    alike = pygame.mask.from_threshold(over_magenta, 0, (8, 8, 8), over_green)
    assert alike.count() == over_green.width * over_green.height
