from random import Random

from tests.modes.workshop.hooks import monkey_starts


def test_the_monkey_is_taken_to_every_screen_of_the_workshop(rig):
    screens = set()
    for start in monkey_starts(rig, Random(1)):
        start()
        screens.add(rig.screen)
    assert screens == {"StartingPoints", "Play", "Editor", "TextEntry", "LevelSheet"}
