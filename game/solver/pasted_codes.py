"""Finds a code of either kind in whatever was pasted: a sentence, quotes or a full stop may lie round it."""

from __future__ import annotations

import re
import unicodedata

from game.engine.notation import NotationError
from game.solver.code_letters import DASHES, normalized_code
from game.solver.deal_codes import Deal, deal_from_code
from game.solver.level_codes import KIND, CodedLevel, level_from_code

LONGEST_PASTE = 4000  # characters
_SHORTEST_CODE = 9
_WORD = "[0-9A-Za-z]+"
_DASHED = re.compile(rf"{_WORD}(?:[{DASHES}]\s*{_WORD})*")
_ACROSS_LINES = re.compile(rf"{_WORD}(?:(?:\n[{DASHES}]?|[{DASHES}]\s*){_WORD})*")
_MOST_STRAY_WORDS = 2  # on each side of a wrapped code, such as "Thanks" and a name on lines of their own


class NoCode(NotationError):
    """Nothing in the text looks like a code."""


class OversizedCode(NotationError):
    """The text is too long to look through."""


def find_code(text: str) -> Deal | CodedLevel:
    """Return what the first good code names, or raise the `NotationError` of the likeliest bad one."""
    if len(text) > LONGEST_PASTE:
        raise OversizedCode(f"that is too long for a code: more than {LONGEST_PASTE:,} characters")
    errors = []
    for candidate in filter(re.compile("[0-9]").search, code_candidates(text)):
        try:
            return (level_from_code if normalized_code(candidate)[0] == KIND else deal_from_code)(candidate)
        except NotationError as error:
            errors.append(error)
    raise errors[0] if errors else NoCode("there is no code in that text")


def code_candidates(text: str) -> list[str]:
    # Chat programs put invisible marks into long words, to be able to break them.
    text = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    text = "\n".join(filter(None, (line.strip("> \t") for line in text.splitlines())))  # mail quotes with >
    wrapped = [each for chain in _ACROSS_LINES.findall(text) for each in _without_stray_words(chain)]
    # The whole text comes last, for a code that was typed with spaces.
    whole = re.findall(r"[0-9A-Za-z](?:.*[0-9A-Za-z])?", text.replace("\n", ""))
    found = dict.fromkeys([*_DASHED.findall(text), *wrapped, *whole])
    return [each for each in found if len(each) >= _SHORTEST_CODE]


def _without_stray_words(chain: str) -> list[str]:
    """A line break or a long dash may be inside a code, or between it and a word, so try both."""
    parts, strays = re.split("[\n—]", chain), range(_MOST_STRAY_WORDS + 1)
    return ["".join(parts[before : len(parts) - after]) for before in strays for after in strays]
