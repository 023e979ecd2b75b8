"""Every cause that a reader words itself has a Czech translation."""

import ast
import errno
import json
import os
import pickle

import polib
import pygame
import pytest

from game.app.modes import codecs
from game.engine import NotationError, Reason
from game.engine.flaws import Flaw
from game.language import error_text, use_language
from game.paths import ASSETS
from game.storage import safe_reading
from game.storage.errors import BadFile
from game.storage.game_files import read_game_file
from game.storage.levels import read_level
from game.storage.profile import Profile
from tests.support.modes import hooks, needs
from tests.support.positions import room
from tests.support.rig import Rig
from tests.support.tmx import EVERY_PIECE, tmx

# Each takes a template, as this argument.
TAKERS = dict.fromkeys(("ErrorMessage", "NotationError", "BadValue", "Fault"), 0)
TAKERS |= dict.fromkeys(("BadFile", "TooNew", "Unreadable"), 1)
# These hand on a cause that was made elsewhere, or the value of one of `WORDED`.
HANDED_ON = (
    "cause",
    "_twice(key)",
    "_twice(repeated)",
    "_TOO_DEEP",
    "self.flaw.value",
    "why.value",
    "refused.reason.value",
)
WORDED = (Flaw, Reason, *hooks("CAUSES"))
TEXTS = [
    node.args[TAKERS[node.func.id]]
    for package in ("engine", "storage", "modes", "input")
    for path in (ASSETS.parent / "game" / package).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
    if isinstance(node, ast.Call) and getattr(node.func, "id", None) in TAKERS
]
RUN = {"format": 1, "kind": "rush", "seed": "a", "ticks": 9}
TEMPLATES = {text.value for text in TEXTS if isinstance(text, ast.Constant)}
TEMPLATES |= {member.value for enum in WORDED for member in enum}
CZECH = {
    entry.msgid
    for path in (ASSETS / "locale" / "cs").glob("*causes.po")
    for entry in polib.pofile(path).translated_entries()
}


def test_every_cause_has_its_czech():
    assert len(TEMPLATES) > 150
    assert set() == TEMPLATES - CZECH


@needs("rush", "party", "expedition")
def test_no_czech_cause_is_left_over():
    assert set() == CZECH - TEMPLATES


def test_no_cause_is_put_together_where_it_cannot_be_translated():
    made = [ast.unparse(text) for text in TEXTS if not isinstance(text, ast.Constant)]
    assert [text for text in made if text not in HANDED_ON and not text.endswith(".cause")] == []


def read_game(path):
    codec, data = read_game_file(path, Profile(path.parent, None, codecs()).codecs, print)
    codec.check("", path, data)


def refusal(path, text):
    path.write_text(text if isinstance(text, str) else json.dumps(text), encoding="utf-8")
    use_language("cs")
    with pytest.raises(BadFile) as refused:
        (read_level if path.suffix == ".tmx" else read_game)(path)
    return refused.value.cause


@pytest.mark.parametrize(
    ("name", "text", "english", "czech"),
    [
        (
            "a.json",
            '{"a" 1}',
            "not valid JSON (Expecting ':' delimiter: line 1 column 6 (char 5))",
            "neplatný JSON (Expecting ':' delimiter: line 1 column 6 (char 5))",
        ),
        (
            "a.json",
            room(players="{it}"),
            "players: expected a whole number from 1 to 4, not the text '{it}'",
            "players: má tu být celé číslo od 1 do 4, ne text '{it}'",
        ),
        (
            "a.json",
            room("steer left"),
            "action 1 (steer left) is illegal: the bubble is not waiting for a choice of side (M8)",
            "akce 1 (steer left) je proti pravidlům: bublina nečeká na výběr strany (M8)",
        ),
        (
            "a.json",
            room() | {"bag": ["fan"] * 1001},
            "bag: it holds more than the limit of 1,000 tokens",
            "bag: obsahuje víc než povolených 1 000 žetonů",
        ),
        pytest.param(
            "a.json",
            RUN | {"orders": ["1 1 leave"]},
            "orders: order 1, 'leave', is refused: the last player cannot leave",
            "povely: povel 1, 'leave', nejde provést: poslední hráč nemůže odejít",
            marks=needs("rush"),
        ),
        (
            "a.tmx",
            "<map><a></map>",
            "not a Tiled map: its XML is broken or not UTF-8 (mismatched tag: line 1, column 10)",
            "tohle není mapa z editoru Tiled: XML je poškozené nebo není v UTF-8"
            " (mismatched tag: line 1, column 10)",
        ),
        (
            "a.tmx",
            tmx(EVERY_PIECE, queue="fan", par="x"),
            "the property 'par': it must be a whole number, not 'x'",
            "vlastnost 'par': hodnota musí být celé číslo, ne 'x'",
        ),
    ],
    ids=range(7),
)
def test_a_cause_is_czech_in_all_its_parts_and_stays_english_for_commands(
    tmp_path, name, text, english, czech
):
    cause = refusal(tmp_path / name, text)
    assert (str(cause), error_text(cause).replace("\xa0", " ")) == (english, czech)
    assert error_text(pickle.loads(pickle.dumps(BadFile(name, cause))).cause) == error_text(cause)
    use_language("en")
    assert error_text(cause) == english


def test_a_system_error_keeps_its_own_words_inside_the_czech(tmp_path, monkeypatch):
    number = errno.EPERM

    def failing(*_, **__):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(safe_reading, "open", failing, raising=False)
    cause = refusal(tmp_path / "a.json", room())
    assert (cause, error_text(cause)) == (
        f"it cannot be read ({os.strerror(number)})",
        f"nejde přečíst ({os.strerror(number)})",
    )


def test_a_program_may_still_raise_a_notation_error_with_any_text():
    assert str(NotationError("a {brace")) == "a {brace"


def test_the_window_gives_the_cause_in_czech(tmp_path):
    (tmp_path / "a.json").write_text("[]")
    with Rig(tmp_path, language="cs") as rig:
        rig.post(pygame.DROPFILE, file=str(tmp_path / "a.json"))
        rig.wait()
        assert "má tu být objekt, ne seznam" in rig.text
