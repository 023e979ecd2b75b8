import pytest


def sweep(cases, usual, name=str):
    """Return parameters, of which all but the usual ones are marked `sweep`."""
    assert usual and all(case in cases for case in usual)
    return [
        pytest.param(case, id=name(case), marks=() if case in usual else pytest.mark.sweep) for case in cases
    ]
