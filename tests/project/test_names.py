"""One word means one thing in the whole tree."""

import ast
from collections import Counter
from pathlib import Path

import game

MODULES = [path for path in Path(game.__file__).parent.rglob("*.py") if path.stem != "__init__"]


def doubled(names):
    return [name for name, count in Counter(names).items() if count > 1]


def test_no_two_modules_share_a_name():
    assert doubled(path.stem for path in MODULES) == []


def test_no_two_public_classes_share_a_name():
    nodes = (node for path in MODULES for node in ast.parse(path.read_text(encoding="utf-8")).body)
    assert (
        doubled(node.name for node in nodes if isinstance(node, ast.ClassDef) and node.name[0] != "_") == []
    )
