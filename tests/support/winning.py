"""Short ways to the campaign's rewards."""


def grant(rig, levels):
    """Give the player three stars on each level."""
    for level in levels:
        rig.context.profile.level_won(level.id, level.par, unaided=True, drops=level.setup.drops.bit_count())


def win(rig):
    """Play out the rest of the open level's solution, and wait until its results can be worked."""
    solution = rig.game.variant.level.solution
    while not rig.state.over:
        rig.session.play(solution[len(rig.played)], rig.session.actor)
    rig.wait()
    rig.settle()
