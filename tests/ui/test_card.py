"""Drawing on a graphics card. Mesa's OpenGL, with no screen, stands in for one."""

import os
import sys
import threading
import weakref
from unittest.mock import Mock

import pytest
from PIL import Image, ImageChops, ImageFilter

from game.app import desktop
from game.engine import deal
from game.playfield.scenery.themes import stark
from game.scenes import routes
from game.storage.records import Record
from game.ui import card
from game.ui.renderer import Lens, SurfaceRenderer
from game.ui.sprite import Sprite
from game.ui.text import LABEL, write
from tests.support.boards import SHORT
from tests.support.rig import Rig, pygame, record_of
from tests.support.tour import tour


@pytest.fixture(scope="module")
def opengl():
    pygame.display.quit()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_VIDEODRIVER", "offscreen")
        patch.setenv("LIBGL_ALWAYS_SOFTWARE", "1")
        try:
            desktop.start_display()
            card.Renderer(pygame.Window(hidden=True), accelerated=1)
        except card.CARD_ERRORS as error:
            (pytest.fail if os.environ.get("REQUIRE_OPENGL") else pytest.skip)(f"no OpenGL: {error}")
        else:
            yield
        finally:
            pygame.display.quit()


@pytest.fixture
def rig(opengl, tmp_path):
    with Rig(tmp_path / "home", graphics="card") as running:
        assert running.app.window.card
        yield running


def image(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def differences_of(one, other, blur=0):
    """Return how many pixels differ by each number of levels, in the colour that differs most."""
    one, other = (image(each).filter(ImageFilter.BoxBlur(blur)) for each in (one, other))
    red, green, blue = ImageChops.difference(one, other).split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()


def differing(one, other, by=0, blur=0):
    return sum(differences_of(one, other, blur)[by + 1 :])


def by_processor(rig, draw):
    rig.canvas.use(surface := pygame.Surface(rig.canvas.pixels))
    draw()
    return surface


def paused(rig):
    rig.play(record_of(SHORT, "fan"))
    rig.frame()
    rig.key("ESCAPE")
    rig.wait(30)
    rig.frame()


def test_the_tour_looks_the_same_on_both_back_ends(rig, monkeypatch, tmp_path):
    """On the card what moves may lie a pixel further both ways, which this blur makes 72 levels at most."""
    stack, put, unlike = rig.app.stack, rig.canvas.put, {}

    def put_in_steps(sprite, centre, alpha=1, zoom=(1, 1), angle=0, step=3, moving=False):
        put(sprite, centre, alpha, zoom, round(angle / step) * step, step, moving)

    monkeypatch.setattr(rig.canvas, "put", put_in_steps)
    monkeypatch.setattr(SurfaceRenderer, "smooth", True)  # the settings say which is in use
    monkeypatch.setattr("game.playfield.board.tracking._ZOOM", 0)
    for stop in tour(rig):
        stack._fading = None  # the other back end could not draw it
        rig.app.window.begin_frame()
        stack.draw(rig.canvas)
        on_card = rig.canvas.surface
        on_surface = by_processor(rig, lambda: stack.draw(rig.canvas))
        differences = differences_of(on_card, on_surface, blur=3)
        if any(differences[73:]) or sum(differences[9:]) > 0.1 * sum(differences):
            unlike[stop] = sum(differences[73:]), sum(differences[9:])
            pygame.image.save(on_card, tmp_path / f"{stop}-card.png")
            pygame.image.save(on_surface, tmp_path / f"{stop}-processor.png")
        rig.app.window.begin_frame()
    assert rig.app.window.card and not rig.app.window.card.fault
    assert unlike == {}, f"see {tmp_path}"


def test_what_is_at_rest_has_the_same_pixels(rig):
    canvas = rig.canvas

    def draw():
        canvas.fill("#305070")
        canvas.panel(pygame.FRect(100.7, 100.3, 600, 300))
        write(canvas, "Příliš žluťoučký", (201.1, 200.9), LABEL)
        canvas.put(canvas.picture("hud/crown"), (900.5, 300.5), 0.4)
        canvas.blit(canvas.picture("hud/bag").as_light("#804020"), (40, 300), additive=True)
        canvas.fill((14, 52, 70), pygame.Rect(0, 0, 300, 90), additive=True)
        with canvas.clipped(pygame.FRect(1000, 600, 100, 100)):
            canvas.tile(
                canvas.picture("hud/bag"), pygame.Rect(400, 250, 300, 200), pygame.Rect(9, 9, 40, 900)
            )
            with canvas.clipped(pygame.FRect(0, 0, 9, 9)):
                canvas.fill("red", pygame.Rect(0, 0, 900, 500))
        canvas.blit(canvas.retain(pygame.Rect(60, 60, 200, 90)), (600, 400), 0.5)

    rig.app.window.begin_frame()
    draw()
    assert differing(canvas.surface, by_processor(rig, draw), by=3) == 0


def test_a_sprite_moves_by_fractions_of_a_pixel_with_no_dark_fringe(rig):
    canvas, dot = rig.app.window.begin_frame(), Sprite.blank((6, 6))
    dot.surface.fill("white", (2, 2, 2, 2))
    for ground, expected in (("black", [191, 255, 64]), ("white", [255, 255, 255])):
        canvas.fill(ground)
        canvas.put(dot, (20.5, 20), moving=True)
        assert [canvas.surface.get_at((x, 10)).r for x in (9, 10, 11)] == pytest.approx(expected, abs=2)


def test_a_sprite_turns_clockwise_freely_on_the_card_and_in_steps_on_surfaces(rig):
    canvas, hand = rig.app.window.begin_frame(), Sprite.blank((40, 200))
    hand.surface.fill("white", (10, 10, 20, 90))

    def turned(angle):
        canvas.fill("black")
        canvas.put(hand, (400, 400), angle=angle, step=10)
        return canvas.surface.copy()

    on_card = turned(90), turned(92)
    on_surface = [by_processor(rig, lambda angle=angle: turned(angle)) for angle in (90, 92)]
    assert differing(*on_card, by=99) > 50 and differing(*on_surface) == 0
    assert [each[0].get_at((280, 200)) for each in (on_card, on_surface)] == [pygame.Color("white")] * 2


@pytest.mark.parametrize(
    "lens", [Lens(1, 0.49, -0.49), Lens(1, -0.25, 0.3), Lens(0.73, 3.3, 7.1), Lens(1.4, -9, 0)]
)
def test_tiles_show_no_seams_through_a_lens(rig, lens):
    canvas, tile = rig.app.window.begin_frame(), Sprite.blank((37, 23), "white")
    canvas.fill("black")
    with canvas.through(lens):
        canvas.tile(tile, pygame.Rect(20, 20, 200, 150))
        canvas.tile(tile, pygame.Rect(220, 20, 100, 150), pygame.Rect(5, 5, 20, 11))
        canvas.fill("white", pygame.Rect(20, 170, 300, 50))
    painted = image(canvas.surface)
    painted = painted.crop(painted.getbbox())
    assert painted.getextrema() == ((255, 255),) * 3
    assert painted.size == pytest.approx((300 * lens.zoom, 200 * lens.zoom), abs=1)


def test_the_view_zooms_on_the_card_and_scrolls_between_pixels_but_rests_on_them(rig):
    rig.play(Record(deal("zoom"), (), {}))
    rig.watch_opening()
    canvas, tracking = rig.canvas, rig.game.view.tracking

    def shown():
        camera = tracking.camera(canvas, canvas.area)
        return [side * canvas.scale for side in camera.shown or camera.box]

    def tower_width():
        """In the picture, where high contrast gives the walls one colour."""
        picture = rig.picture()
        wall = [x for x in range(240, 720) if picture.get_at((x, 270)) == pygame.Color(stark(theme).wall)]
        return wall[-1] - wall[0] + 1

    rig.context.profile.change(high_contrast=True)
    theme, tops = rig.game.view.board_view.theme, []
    tracking.scroll_by(4)
    for _ in range(120):
        rig.wait()
        tops.append(shown()[1])
    assert any(0.2 < top % 1 < 0.8 for top in tops) and tops[-1] == pytest.approx(round(tops[-1]), abs=0.01)
    widths = [tower_width()]
    rig.key("V")
    for _ in range(5):
        rig.wait(5)
        widths.append(tower_width())
        assert widths[-1] == pytest.approx(shown()[2], abs=2)
    assert widths == sorted(set(widths), reverse=True) and tracking.camera(canvas, canvas.area).shown is None


@pytest.mark.parametrize("event", [pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET])
def test_lost_textures_are_made_again(rig, event):
    paused(rig)
    before, renderer = rig.picture(), rig.app.window.card
    for texture in renderer._textures.values():
        texture.update(pygame.Surface((texture.width, texture.height)))
    assert differing(before, rig.picture(), by=30) > 100_000
    rig.post(event)
    rig.app.frame(0)
    assert rig.app.window.card is renderer and differing(before, rig.canvas.surface) == 0


@pytest.mark.parametrize("call", ["from_surface", "draw", "target"])
def test_a_card_that_fails_hands_over_to_the_processor(rig, monkeypatch, caplog, call):
    paused(rig)
    before, error = rig.picture(), card.sdl_error("out of memory")
    if call == "draw":
        rig.app.stack._still[1].texture = Mock(draw=Mock(side_effect=error))
    else:
        broken = Mock(wraps=card.Texture)
        (broken if call == "target" else broken.from_surface).side_effect = error
        monkeypatch.setattr(card, "Texture", broken)
        rig.post(pygame.RENDER_DEVICE_RESET)
    rig.app.frame(0)
    rig.app.frame(0)
    assert rig.app.window.card is None and "out of memory" in caplog.text
    assert differing(before, rig.canvas.surface, by=64, blur=3) == 0
    rig.wait(5)
    assert (rig.screen, rig.app.running, rig.app.window.minimised) == ("Pause", True, False)
    assert rig.context.settings.graphics == "card"


def test_the_setting_takes_effect_at_once_and_auto_takes_only_a_real_card(rig, monkeypatch):
    window = rig.app.window
    rig.open(routes.SettingsMenu())
    rig.key("E")
    rig.point(rig.spot("graphics"))
    seen = []
    for key in ("RIGHT", "LEFT", "LEFT"):
        rig.key(key)
        seen.append((rig.context.settings.graphics, bool(window.card), "graphics card is" in rig.text))
    assert seen == [("processor", False, False), ("card", True, True), ("auto", False, False)]
    monkeypatch.setattr(desktop.Desktop, "card_name", lambda _: "AMD Radeon RX 6600 (navi23, LLVM 15.0.6)")
    rig.key("RIGHT", "LEFT")
    assert window.card and rig.canvas.pixels == (960, 540)


def test_sdls_software_renderer_is_never_taken(opengl, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    with Rig(tmp_path, graphics="card") as rig:
        assert rig.app.window.card is None and rig.canvas.written


def test_stand_ins_are_known_by_name():
    stand_ins = [
        "softpipe",
        "Google SwiftShader",
        "Apple Software Renderer",
        "Základní grafický adaptér Microsoft",
    ]
    real = ["Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "NVIDIA GeForce GTX 1060/PCIe/SSE2", "V3D 4.2", ""]
    assert [name for name in stand_ins + real if desktop.is_stand_in(name)] == stand_ins


def test_the_frame_follows_the_windows_size(rig):
    rig.app.window.sdl.size = 1000, 600
    rig.frame()
    assert rig.picture().size == rig.canvas.pixels == (1000, 600)


def test_a_texture_counts_in_the_budget_and_outlives_a_sprite_dropped_by_another_thread(rig):
    window, sprites = rig.app.window, [Sprite.blank((100, 100))]
    budget = window.begin_frame().sprites.budget
    rig.canvas.blit(sprites[0])
    assert window.begin_frame().sprites.budget == budget - 40_000
    gone, held = weakref.ref(sprites[0]), len(window.card._textures)
    (thread := threading.Thread(target=sprites.clear)).start()
    thread.join()
    assert gone() is None and len(window.card._textures) == held
    assert window.begin_frame().sprites.budget == budget


def test_uploads_are_spread_over_frames_like_the_making_of_sprites(rig, monkeypatch):
    canvas, sprites = rig.app.window.begin_frame(), [Sprite.blank((9, 9)) for _ in range(5)]
    monkeypatch.setattr(card, "perf_counter", iter(range(99)).__next__)  # a second for each
    wholes = [
        canvas.warm_up(lambda: canvas.blit_many((each, (0, 0)) for each in sprites), 2) for _ in range(3)
    ]
    assert wholes == [False, False, True] and all(each.texture for each in sprites)


def test_other_threads_run_while_a_frame_is_shown(rig, monkeypatch):
    """With a long switch interval, a waiting thread gets the GIL only if a call gives it up."""
    window, turns, done = rig.app.window, [], threading.Event()

    monkeypatch.setattr(window.card._sdl, "SDL_RenderFlush", id)  # which would give it up too

    def count():
        while not done.wait(0.0001):
            turns.append(1)

    interval, thread = sys.getswitchinterval(), threading.Thread(target=count)
    sys.setswitchinterval(100)
    try:
        thread.start()
        turns.clear()
        assert any(window.show_frame() or turns for _ in range(5000))
    finally:
        sys.setswitchinterval(interval)
        done.set()
        thread.join()
