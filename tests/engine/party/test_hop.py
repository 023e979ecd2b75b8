from random import Random

from game.engine.board import Board, Frame
from game.engine.events import Popped, Won
from game.engine.flight import fly
from game.engine.grid import LEFT, RIGHT, UP, Arrows, cell_at, cell_set
from game.engine.party.air import Air
from game.engine.party.hall import BOUNCES, parse_hall
from game.engine.party.state import Fan
from tests.support.halls import STARS, Table

COLUMNS, ROWS = 10, 11
INNER = [(x, y) for x in range(1, COLUMNS - 1) for y in range(1, ROWS - 1)]
ARROWS = {"^": UP, "<": LEFT, ">": RIGHT}


def twins(chance):
    """Return the same random position as a board and as a hall. A board's fan is solid, and its wind begins
    in the next cell, so the hall has a ledge there and its fan one cell on."""
    marks = {cell: chance.choice("###()()^<>LRLR") for cell in chance.sample(INNER, 18)}
    teleports = fans = Arrows()
    for cell, mark in marks.items():
        if mark in ARROWS:
            teleports = teleports.plus(cell_at(*cell), ARROWS[mark])
        elif mark in "LR":
            fans = fans.plus(cell_at(*cell), LEFT if mark == "L" else RIGHT)

    def cells(wanted):
        return cell_set(cell_at(*cell) for cell, mark in marks.items() if mark in wanted)

    frame = Frame(COLUMNS, ROWS, cell_at(4, 0), cell_at(4, ROWS - 1))
    board = Board.of(frame, cells("#^<>"), cells("()"), 0, fans, teleports)
    inner = ("".join(marks.get((x, y), ".") for x in range(1, COLUMNS - 1)) for y in range(ROWS - 2, 0, -1))
    rows = ("####H#####", *(f"#{row}#".replace("L", "#").replace("R", "#") for row in inner), "####1#####")
    game = Table(parse_hall(rows, {"wands": "heart", "stars": STARS})).game
    ways = {cell: -1 if mark == "L" else 1 for cell, mark in marks.items() if mark in "LR"}
    return board, game._replace(fans=tuple(Fan(0, 0, (x + w, y), w, 99) for (x, y), w in ways.items()))


def test_a_hop_is_the_first_hop_of_the_board_games_move():
    chance, pushes = Random(23), set()
    for _ in range(150):
        board, game = twins(chance)
        air, hall = Air(game), game.hall
        for cell in (cell for cell in INNER if cell not in hall.solid or hall.marks[cell] in ARROWS):
            log, side = [], BOUNCES.get(hall.marks.get(cell), 0)
            fly(board, UP, cell_at(*cell), side=side, log=log)
            (ahead,) = air.hop(cell, air.wind(cell))
            assert cell_at(*ahead) == log[0].end, (hall.rows, cell)
            ends = len(log) > 1 and isinstance(log[1], Popped | Won)
            assert air.stops(cell, ahead) == ends, (hall.rows, cell)
            pushes.add(log[0].push.name)
    assert pushes == {"AIR", "CROSS_WIND", "BOUNCE", "FLAT_BOUNCE", "MOUTH", "TELEPORT"}
