"""Rules of the design that the import contracts cannot state."""

import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from importlib import import_module
from typing import get_args, get_origin, get_type_hints

from game.app.modes import mode_classes
from game.modes.turns.variant import Variant
from game.scenes.context import Context
from game.scenes.play.game import Game
from game.scenes.play.session import Session
from game.scenes.routes import Destination
from game.scenes.scene import Scene
from tests.support.modes import needs
from tests.support.paths import ROOT

LIVE = {Callable, Context, Game, Scene, Session, Variant}


def module_names(paths):
    return [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]


def types_in(hint, seen):
    """Add a hint's types to `seen`, with those of their fields."""
    kind = get_origin(hint) or hint
    parts = list(get_args(hint))
    if isinstance(kind, type) and kind not in seen:
        seen.add(kind)
        if is_dataclass(kind) or hasattr(kind, "_fields") or issubclass(kind, Destination):
            parts += get_type_hints(kind).values()
    for part in parts:
        types_in(part, seen)
    return seen


def is_plain(destination):
    return not any(LIVE.intersection(kind.__mro__) for kind in types_in(destination, set()))


def test_every_destination_is_plain_data():
    of_modes = {destination for mode in mode_classes() for destination in mode.screens}
    destinations = {*Destination.__subclasses__(), *of_modes}
    assert of_modes and [each.__name__ for each in destinations if not is_plain(each)] == []


def test_a_callback_or_a_game_deep_in_a_field_is_not_plain():
    for live in (Callable[[], None], Game):

        @dataclass
        class Inner:
            held: tuple[str, live] | None

        @dataclass
        class Outer:
            inner: list[Inner]

        assert not is_plain(Outer)


def test_in_a_mode_only_its_views_and_mode_py_reach_pygame():
    modes = ROOT / "game" / "modes"
    paths = [
        path for path in modes.rglob("*.py") if not {"views", "mode.py"} & {*path.relative_to(modes).parts}
    ]
    program = "\n".join(
        ["import sys; sys.modules['pygame'] = None", *map("import {}".format, module_names(paths))]
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert len(paths) > 30 and done.returncode == 0, done.stderr


@needs("rush", "party", "expedition", "workshop")
def test_the_benchmarks_and_trials_can_be_imported():
    paths = [path for folder in ("benchmarks", "trials") for path in (ROOT / "tests" / folder).glob("*.py")]
    assert len(list(map(import_module, module_names(paths)))) > 20
