"""The bubble's animation: its place in a hop, its squash, and its mood."""

import math

from game.engine.events import Hop, Push
from game.engine.flight import POPS
from game.engine.state import Phase
from game.playfield.board.bubble import Mood
from game.playfield.board.camera import STEPS, place_of
from game.playfield.board.playback import Playback
from game.ui.easing import Point, between, slowing, smooth, spring

_IMPACT = 0.55  # how far into its last hop a bubble gets before it pops


BOUNCES = (Push.BOUNCE, Push.FLAT_BOUNCE)


def pose(playback: Playback, lag: float, since_landing: float) -> tuple[Point, Point]:
    """Return where the bubble is, and how it is squashed."""
    clip, share = playback.clip, playback.progress(lag)
    if not (clip and isinstance(hop := clip.event, Hop)):
        squash = 0.1 * spring(since_landing + lag)
        return place_of(playback.bubble), (1 + squash, 1 - squash)
    start, end = place_of(hop.start), place_of(hop.end)
    arc = math.sin(math.pi * share)
    along, across, gone = 1 + 0.22 * arc, 1 - 0.16 * arc, share  # wind stretches it
    if clip.fatal:
        along, across, gone = 1 - 0.3 * share**4, 1 + 0.2 * share**4, _IMPACT * slowing(share)
    elif hop.push is Push.AIR:
        along, across, gone = 1 + 0.06 * arc, 1, smooth(share)
    elif hop.push in BOUNCES:  # flattened first, then flung
        along, across, gone = (
            1 - 0.35 * spring(share * 0.3),
            1 + 0.3 * spring(share * 0.3),
            slowing(share),
        )
    elif hop.push is Push.TAIL_WIND:
        along, across = 1 + 0.55 * arc, 1 - 0.28 * arc
    elif hop.push is Push.HEAD_WIND:  # pressed back as it slides off
        along, across, gone = 1 + 0.25 * arc, 1 - 0.3 * arc, smooth(share)
    # It shrinks into a teleport, and swells out of one.
    inside = playback.board.teleports.cells
    small = [0.25 if inside >> cell & 1 and not clip.fatal else 1 for cell in (hop.start, hop.end)]
    size = small[0] + (small[1] - small[0]) * share
    zoom = (along * size, across * size) if start[1] == end[1] else (across * size, along * size)
    return between(start, end, gone), zoom


def mood_and_gaze(playback: Playback, time: float, foresees: bool) -> tuple[Mood, tuple[int, int]]:
    gaze = STEPS[playback.air]
    if playback.clip and isinstance(hop := playback.clip.event, Hop):
        mood = Mood.CALM if hop.push is Push.AIR else Mood.THRILLED
        return Mood.FLINCHING if playback.clip.fatal else mood, gaze
    if playback.state.phase is Phase.SIDE and not playback.busy:
        glance = 1 if time % 1.6 < 0.8 else -1
        return Mood.WONDERING, (glance * gaze[1], glance * gaze[0])
    path = playback.path
    if foresees and path.wins_in is not None:
        return Mood.THRILLED, gaze
    if not foresees or (path.pops_in or 9) > 2:
        return Mood.CALM, gaze if time % 5 < 3 else (0, 0)
    danger = next(leg.branch.cell for leg in path.legs if leg.branch.landing is POPS)
    (x, y), (to_x, to_y) = place_of(playback.bubble), place_of(danger)
    return Mood.WORRIED, ((to_x > x) - (to_x < x), (to_y < y) - (to_y > y))
