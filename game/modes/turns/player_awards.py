"""What each player did in a game, for the results to name."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from game.engine.actions import PLACED, TURN
from game.engine.events import Hop
from game.engine.preview import preview
from game.engine.state import MOVE_LIMIT
from game.modes.turns.seating import Seating
from game.storage.history import History, Step

_DANGER = 4  # moves from a pop


class Awards(NamedTuple):
    player: int
    points: int
    tokens: int  # played
    chain: int  # the most hops in a move of theirs
    longest_chain: bool  # of the game
    saved: bool  # made the save of the game
    brought_home: bool


def awards_of(history: History, seating: Seating) -> list[Awards]:
    """Return those of everyone who has a seat, or had one and played."""
    made = list(zip(history.steps, seating.makers(history), strict=True))
    tokens = Counter(maker for step, maker in made if step.action.token and not step.follows)
    movers = {
        step.after.moves: maker for step, maker in reversed(made) if step.after.moves > step.before.moves
    }
    hops: Counter[int] = Counter()
    for step in history.steps:
        hops[step.after.moves] += sum(isinstance(event, Hop) for event in step.events)
    longest = max(hops.values(), default=0)
    saves = [(save, maker) for step, maker in made if (save := _save(step))]
    saver = max(saves, key=lambda pair: pair[0])[1] if saves else None
    finisher = history.steps[-1].haul.exit_player if history.steps else None
    awards = []
    for player in range(len(seating.party)):
        chain = max((count for move, count in hops.items() if movers.get(move) == player), default=0)
        if player in seating.order or tokens[player]:
            points, best = history.score.credit[player], chain == longest > 1
            awards.append(
                Awards(player, points, tokens[player], chain, best, player == saver, player == finisher)
            )
    return awards


def _save(step: Step) -> tuple[int, int] | None:
    """Rate a play that put off a pop: by how near the pop was, and then by how long it was put off."""
    verb = step.action.verb
    if not (verb in PLACED or verb is TURN) or step.follows:
        return None
    before = preview(step.before).path.pops_in
    if before is None or before > _DANGER:
        return None
    after = preview(step.before, step.action).path.pops_in or MOVE_LIMIT
    return (-before, after) if after > before else None
