"""Where a sign goes."""

import random

from pygame import FRect

from game.ui.clearance import Clearance, Kept

AREA = FRect(0, 0, 1920, 1080)


def test_a_sign_stays_where_it_is_wanted_or_moves_the_shortest_way():
    clearance, wanted = Clearance(AREA), FRect(500, 500, 200, 50)
    assert Clearance(AREA).place(wanted) == wanted
    clearance.keep(Kept.BUBBLE, FRect(560, 540, 80, 80))
    assert clearance.place(wanted) == wanted.move_to(bottom=538)


def test_signs_stay_on_the_screen_and_off_everything_and_each_other():
    chance = random.Random(1)
    for _ in range(20):
        clearance = Clearance(AREA)
        drops = [FRect(chance.uniform(600, 1300), chance.uniform(0, 1000), 60, 60) for _ in range(40)]
        clearance.keep(Kept.DROP, *drops)
        for _ in range(5):
            taken = list(clearance.boxes)
            box = clearance.place(FRect(chance.uniform(600, 1300), chance.uniform(-50, 1100), 300, 50))
            assert AREA.contains(box) and box.collidelist(taken) == -1


def test_a_token_is_worth_a_step_aside_and_no_more():
    for width, moves in ((40, True), (400, False)):
        clearance, wanted = Clearance(AREA), FRect(0, 0, 30, 30).move_to(center=AREA.center)
        clearance.keep(Kept.TOKEN, wanted.inflate(width - 30, width - 30))
        assert (clearance.place(wanted) != wanted) is moves
