"""Finds what each mode's test folder adds to the shared tests. docs/developers/testing.md lists the hooks."""

from importlib import import_module

import pytest

from game.app.modes import MODES, mode_classes
from game.modes.turns.variant_lookup import variant_of, variants_in
from tests.support.paths import ROOT

HOOK_MODULES = [
    f"tests.modes.{mode}.hooks" for mode in MODES if (ROOT / "tests" / "modes" / mode / "hooks.py").exists()
]


def hooks(name):
    """Return what each mode's `hooks.py` has by this name."""
    modules = map(import_module, HOOK_MODULES)
    return [getattr(module, name) for module in modules if hasattr(module, name)]


def needs(*modes):
    """Mark a shared test that is skipped once one of these modes has been deleted."""
    return pytest.mark.skipif(not set(modes) <= set(MODES), reason=f"needs {' and '.join(modes)}")


def variants():
    return variants_in(mode_classes())


def variant_for(record, folder):
    return variant_of(variants(), record, folder)


def by_variant(counts):
    """Return the counts, with 0 for each variant that they leave out."""
    return {variant.id: 0 for variant in variants()} | counts


def statistics_today(seen):
    """Return a release's statistics as they must read now: the same, with no games of later variants."""
    return seen | {key: by_variant(seen[key]) for key in ("played", "wins")}
