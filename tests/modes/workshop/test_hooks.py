from random import Random

from game.app.modes import MODES
from tests.modes.workshop.hooks import monkey_starts


def test_the_monkey_is_taken_to_every_screen_of_the_workshop(rig):
    screens = set()
    for start in monkey_starts(rig, Random(1)):
        start()
        screens.add(rig.screen)
    halls = {"MapEditor"} if "party" in MODES else set()
    assert screens == {"StartingPoints", "MakeSurprise", "Play", "Editor", "TextEntry", "LevelSheet"} | halls
