"""Small positions for tests: written out, or drawn at random from a seed."""

import json
import random

from game.engine import NotationError, deal, legal_actions, parse_action, play
from game.engine.bag import Token
from game.engine.cards import Card
from game.engine.dealing import WIDTHS
from game.engine.grid import COLUMN_NAMES, LEFT, RIGHT, UP, each_cell
from game.engine.notation import parse_board
from game.engine.setup import Setup
from game.storage.records import Record, parse_record


def room(*actions, marks=None, **keys):
    """Return the JSON of a record on an empty board of 8 by 11 from D0 to G10, with marks by cell."""
    rows = [list(row) for row in ("###S####", *["#......#"] * 9, "######E#")]
    for cell, mark in (marks or {}).items():
        rows[int(cell[1:])][COLUMN_NAMES.index(cell[0])] = mark
    return {"format": 1, "board": ["".join(row) for row in reversed(rows)], "actions": list(actions), **keys}


def record_of(document):
    return parse_record("test.json", json.dumps(document).encode())[0]


def state_of(document):
    return parse_record("test.json", json.dumps(document).encode())[1]


def events_of(document, action):
    return play(state_of(document), parse_action(action))[1]


def cluttered_setup(dice):
    """Return a small board so full of tokens that every kind of hop soon happens."""
    while True:
        columns, rows, clutter = dice.randint(5, 10), dice.randint(7, 11), dice.choice((0.1, 0.25, 0.4))
        cells = [["#"] * columns for _ in range(rows)]
        for row in cells[1:-1]:
            row[1:-1] = [dice.choice("##oooo^^v<>*ULR") if dice.random() < clutter else "." for _ in row[2:]]
        cells[-1][dice.randrange(1, columns - 1)] = "S"
        row, column = dice.choice([(0, dice.randrange(1, columns - 1)), (dice.randrange(1, rows - 1), 0)])
        cells[row][column] = "E"
        bag = tuple(dice.choices(list(Token), k=dice.randrange(12)))
        card = Card("".join(dice.choices("#.", k=columns - 2)), (dice.randrange(rows),))
        try:
            board = parse_board(["".join(row) for row in cells])
            bubble = dice.choice([None, *each_cell(board.open)])
            players, shared, air = dice.randint(1, 4), dice.random() < 0.2, dice.choice((UP, UP, LEFT, RIGHT))
            return Setup(board, bag, players, shared, card if bag else None, False, bubble, air)
        except NotationError:
            continue


def random_game(seed):
    """Return a whole game, classic for one seed in four, by a player who mostly avoids popping at once."""
    dice = random.Random(seed)
    if seed % 4:
        setup = cluttered_setup(dice)
    else:
        setup = deal(str(seed), dice.choice(WIDTHS), dice.choice(("coop", "spiky")), dice.randint(1, 4))
    state, actions = setup.start(), []
    while legal := legal_actions(state):
        assert len(actions) < 2000, "the game does not end"
        verbs = sorted({action.verb for action in legal})
        for verb in dice.choices(verbs, k=6):
            action = dice.choice([action for action in legal if action.verb is verb])
            after, _ = play(state, action)
            if after.status != "lost":
                break
        state = after
        actions.append(action)
    return Record(setup, tuple(actions))


def drifted(moves, **extras):
    """From G7 the third move wins."""
    return record_of(room(*["drift"] * moves, bubble="G7", **extras))
