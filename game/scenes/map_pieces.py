"""All that can be painted on a map, one row each. A mode's table takes what it needs, and adds its own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.audio.cues import PLACING_CUES, Cue
from game.engine.bag import Token
from game.engine.pieces import piece_marks
from game.language import N_, NC_
from game.playfield.tokens import TOKENS
from game.storage.levels.tilesets import MARKS


class Tool(NamedTuple):
    """One button of the editor's tray. Its words are untranslated."""

    key: str
    name: str
    summary: str = ""  # shown in place of a name that does not explain itself
    cue: Cue | None = None
    single: bool = False  # a map has only one, so painting moves it
    pieces: tuple[str, ...] = ()  # Rotate steps through them; `tray` finds them


class Piece(NamedTuple):
    tool: Tool
    mark: str  # in a map's rows; empty if its properties hold it
    picture: str
    scale: float = 1  # of the picture


TOKEN_TOOLS = {token: Tool(token.value, TOKENS[token].name, cue=cue) for token, cue in PLACING_CUES.items()}


def _token_row(token: Token, way: str, mark: str) -> tuple[str, Piece]:
    name = f"{token}-{way}" if way else token.value
    return name, Piece(TOKEN_TOOLS[token], mark, f"pieces/{name}")


# By the class of its tile.
PIECES = {
    **dict(_token_row(token, way.word if way else "", mark) for token, way, mark in piece_marks()),
    "dew": Piece(Tool("dew", N_("Drop of dew"), cue=Cue.DEW), MARKS["dew"], "pieces/dew"),
    "gold": Piece(Tool("gold", N_("Golden drop"), cue=Cue.GOLD_DEW), MARKS["gold"], "pieces/gold-dew"),
    "bubble": Piece(Tool("bubble", N_("The bubble's start"), single=True), MARKS["bubble"], ""),
    "entrance": Piece(Tool("entrance", N_("Entrance"), single=True), MARKS["entrance"], "pieces/entrance-up"),
    "exit": Piece(Tool("exit", NC_("door", "Exit"), single=True), MARKS["exit"], "pieces/exit-up"),
}


def tray(table: Mapping[str, Piece]) -> tuple[Tool, ...]:
    """Return a table's tools in its order, each with its pieces."""
    return tuple(
        tool._replace(pieces=tuple(name for name, piece in table.items() if piece.tool == tool))
        for tool in dict.fromkeys(piece.tool for piece in table.values())
    )
