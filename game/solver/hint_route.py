"""The part of a plan that a first hint shows: where the bubble goes, and nothing of what sends it there."""

from game.engine import State, play
from game.engine.events import Hop
from game.engine.preview import preview
from game.solver.winning_lines import Line

_MOVES_BEYOND = 1  # so that it shows what the change of course is good for


def route_stretch(state: State, line: Line) -> tuple[Hop, ...]:
    """Return a line's hops until just after the bubble leaves the course that it would take by itself."""
    course = {(hop.start, hop.end) for leg in preview(state).path.legs for hop in leg.branch.hops}
    hops: list[Hop] = []
    left_on = None
    for action in line:
        state, events = play(state, action)
        if left_on is not None and state.moves > left_on + _MOVES_BEYOND:
            break
        for hop in (event for event in events if isinstance(event, Hop)):
            if left_on is not None and any(hop.end == earlier.start for earlier in hops):
                return tuple(hops)  # a route that crosses itself cannot be read
            hops.append(hop)
            if left_on is None and (hop.start, hop.end) not in course:
                left_on = state.moves
    return tuple(hops)
