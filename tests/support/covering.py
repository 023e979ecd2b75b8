"""What a frame's signs cover. It watches every sprite that is put, so no sign has to declare itself."""

import math
import sys
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from pygame import FRect

from game.playfield.board.bubble import Mood
from game.ui import text_backgrounds as plates
from game.ui.clearance import Kept

VITAL = {Kept.BUBBLE, Kept.PATH, Kept.EXIT, Kept.DROP, Kept.CHOICE, Kept.FAN, Kept.STOP}
_DRAWING = "game.ui.", "game.playfield.characters"  # modules that draw for a caller
_GRAZE = 3  # units
_DETAIL = 16  # units
_SOLID = 0.65  # the opacity from which a thing hides what is under it


class Sign(NamedTuple):
    kind: str
    name: str
    box: FRect  # round its solid pixels
    after: int  # how many things had been kept clear when it was drawn


def _named(key, caller):
    """Return the kind and the name of a sign, by the key that its sprite is cached under."""
    match key:
        case (plates.flat, _, (_, opacity, *_)) if opacity < _SOLID:
            return None
        case (plates.flat | plates.enamel | plates.glossy | plates.ribbon | plates.rope, *_):
            return "plate", "a plate"
        case ("icon", name, *_):
            return "picture", f"the icon {name}"
        # In Party they are the cursors, and go anywhere.
        case ("character", *_) if "Cursor" in caller and not caller.startswith("HallCursors"):
            return "character", "a character"
        case ("obstacle card", *_):
            return "picture", "a card"
        case (str(text), int(), bool(), str(), str(), str()):
            return "label", repr(text)
        case (str(name), _, _, _, _) if name.startswith(("hud/", "table/")) and "sunburst" not in name:
            return "picture", name
        case (str(), int()) if "arrow" in caller:
            return "arrow", "an arrow"
        case (Mood(), *_):
            return "bubble", "a bubble"
    return None


def signs_drawn(canvas, draw):
    """Call `draw`, and return the signs of the top layer in the order drawn."""
    puts, put = [], canvas.put

    def watched(sprite, centre, alpha=1, zoom=(1, 1), *more, **named):
        put(sprite, centre, alpha, zoom, *more, **named)
        if alpha >= _SOLID:
            caller = sys._getframe(1)
            while caller.f_globals["__name__"].startswith(_DRAWING) and caller.f_code.co_name != "draw":
                caller = caller.f_back
            kept = canvas.clearance
            puts.append((sprite, centre, zoom, kept, len(kept.boxes), caller.f_code.co_qualname))

    with patch.object(canvas, "put", watched):
        draw()
    if not VITAL & set(canvas.clearance.kinds):
        return []
    keys, signs = {id(sprite): key for key, sprite in canvas.sprites._kept.items()}, []
    for sprite, (x, y), zoom, kept, after, caller in puts:
        if kept is canvas.clearance and (named := _named(keys.get(id(sprite)), caller)):
            ink = sprite.rect if named[0] == "plate" else sprite.surface.get_bounding_rect(160)
            ink = FRect(ink).move(-sprite.width / 2, -sprite.height / 2)
            box = FRect([side * by / canvas.scale for side, by in zip(ink, zoom * 2, strict=True)])
            box = box.scale_by(0.8) if named[0] in ("arrow", "bubble", "character") else box  # they are round
            signs.append(Sign(named[0], f"{named[1]} in {caller}", box.move(x, y), after))
    return signs


def covered(canvas, signs):
    """Yield each thing that matters and that a later sign covers, and each pair of labels that overprint."""
    kinds, boxes, found = canvas.clearance.kinds, canvas.clearance.boxes, []
    controls = [box for box, target in canvas.hotspots if not callable(target)]
    for sign in signs:
        box = sign.box.inflate(-2 * _GRAZE, -2 * _GRAZE).clip(canvas.area)
        for at in box.collidelistall(boxes[: sign.after]):
            if kinds[at] in VITAL and not _belongs(sign, box, kinds[at], boxes[at], controls):
                found.append(f"{kinds[at]} is under {sign.name}")
    labels = [sign for sign in signs if sign.kind == "label"]
    for first, second in combinations(labels, 2):
        # Stacked lines share the room of their accents and tails.
        if first.box.inflate(-2 * _GRAZE, -0.4 * first.box.h).colliderect(second.box):
            between = signs[signs.index(first) : signs.index(second)]
            if not any(sign.kind == "plate" and sign.box.colliderect(first.box) for sign in between):
                found.append(f"{first.name} is overprinted by {second.name}")
    yield from dict.fromkeys(found)


def _belongs(sign, box, kind, thing, controls):
    """Whether a sign is a part of the thing that it lies on."""
    if kind is Kept.STOP:  # its number and its crown, and the bubble that visits it
        return sign.kind != "bubble" and sign.name.endswith("_draw_stop")
    if sign.kind == "bubble":  # the real one flies along its path
        return True
    if sign.kind == "arrow" and kind is Kept.BUBBLE:  # the corners of their boxes are empty
        return math.dist(box.center, thing.center) > (thing.w + sign.box.w) / 2
    if sign.kind == "picture" and max(box.size) < (thing.w / 2 if kind is Kept.CHOICE else _DETAIL):
        return True  # a mark on a cursor
    # An arrow that chooses the way stands on it.
    return kind in (Kept.PATH, Kept.CHOICE) and (
        sign.kind == "arrow" or any(control.contains(box) and max(box.size) < 100 for control in controls)
    )
