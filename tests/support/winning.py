"""Short ways to the campaign's rewards."""

from tests.support.scripted_player import asked_of_a_player


def grant(rig, levels):
    """Give the player three stars on each level."""
    for level in levels:
        rig.context.profile.level_won(level.id, level.par, unaided=True, drops=level.setup.drops.bit_count())


def play_line(rig, actions):
    """Play these actions, less those that make themselves, and wait for the screen to catch up."""
    for action in asked_of_a_player(rig.state, actions):
        rig.session.play(action, rig.session.leader)
    rig.wait()
    rig.settle()


def win(rig):
    """Play out the rest of the open level's solution, and wait until its results can be worked."""
    play_line(rig, rig.game.variant.level.solution[len(rig.played) :])
