"""A map's custom properties: everything about a level that is not painted."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection
from typing import TypeVar
from xml.etree.ElementTree import Element

from game.engine.actions import Action
from game.engine.bag import Bag
from game.engine.board import Frame
from game.engine.grid import DOWN, Direction, column_of, row_of
from game.engine.notation import NotationError, parse_action, parse_cell, parse_direction, parse_token, quoted
from game.engine.state import MOVE_LIMIT
from game.error_messages import ErrorMessage
from game.storage.levels.level import BUTTONS, Landmark, Prompt
from game.storage.levels.xml_files import Fault, text_of, whole_number

FORMAT = 1
LONGEST_NAME = 40
LONGEST_PROMPT = 120
MOST_TOKENS = MOVE_LIMIT
MOST_LINES = 1000  # of a solution, or of prompts

_KNOWN = (
    "format", "id", "name", "queue", "hand", "air", "par", "solution", "dew_solution", "idea", "prompts",
    "teaches", "rules",
)  # fmt: skip
T = TypeVar("T")


class Properties:
    """The known properties, by case-insensitive name. Any others are ignored."""

    def __init__(self, root: Element, known: Collection[str] = _KNOWN) -> None:
        self._texts: dict[str, str] = {}
        for element in root.findall("properties/property"):
            name = element.get("name", "").strip().lower()
            if name not in known:
                continue
            if name in self._texts:
                raise Fault("the map has two properties called '{name}'", name=name)
            if element.get("type") == "class":
                raise Fault("the property '{name}' is a class: add it again with the type string", name=name)
            items = [_value_of(item) for item in element.findall("item")]
            self._texts[name] = ("\n".join(items) or _value_of(element)).strip()
        self.get("format", _check_format)
        if "queue" in known and "queue" not in self._texts:
            raise Fault(
                "the map has no 'queue': in Map > Map Properties, add a string property of that name,"
                " such as 'fan, bounce'"
            )

    def get(self, name: str, parse: Callable[[str], T]) -> T | None:
        """Return a property's value, or None if it is absent or left empty."""
        try:
            return parse(self._texts[name]) if self._texts.get(name) else None
        except (Fault, NotationError) as error:
            raise Fault("the property '{name}': {cause}", name=name, cause=error.cause) from None


def _value_of(element: Element) -> str:
    # Tiled writes a value of several lines as the element's text.
    return element.get("value") or text_of(element)


def _check_format(text: str) -> None:
    version = whole_number(text, ErrorMessage("it"))
    if version > FORMAT:
        raise Fault(
            "format {version} needs a newer version of the game, as this one reads {current}",
            version=version,
            current=FORMAT,
        )
    if version < FORMAT:
        raise Fault("there is no format {version}", version=version)


def plain_text(text: str, longest: int = LONGEST_NAME) -> str:
    """Return text as one printable line that is not too long."""
    words = unicodedata.normalize("NFC", " ".join(text.split())[: 4 * longest])
    line = " ".join("".join(letter for letter in words if letter.isprintable()).split())
    return line if len(line) <= longest else line[: longest - 1].rstrip() + "…"


def parse_id(text: str) -> str:
    if not re.fullmatch(r"[\w][\w .-]{0,63}", text):
        raise Fault("{text} must be up to 64 letters, digits, spaces, dots and dashes", text=quoted(text))
    return unicodedata.normalize("NFC", text)


def parse_queue(text: str) -> Bag:
    words = parse_words(text)
    if len(words) > MOST_TOKENS:
        raise Fault("more than {limit} tokens", limit=MOST_TOKENS)
    return tuple(parse_token(word) for word in words)


def parse_hand(text: str) -> bool:
    """Return whether the hand is dealt."""
    if text.lower() not in ("shared", "dealt"):
        raise Fault("{text} is not shared or dealt", text=quoted(text))
    return text.lower() == "dealt"


def parse_air(text: str) -> Direction:
    if (air := parse_direction(text)) is DOWN:
        raise Fault("the air never blows down")
    return air


def parse_words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,;]+", text))


def parse_par(text: str) -> int | None:
    par = whole_number(text, ErrorMessage("it"))
    if par > MOVE_LIMIT:
        raise Fault("a game ends after {limit} moves", limit=MOVE_LIMIT)
    return par or None  # a new int property starts as 0


def parse_solution(text: str) -> tuple[Action, ...]:
    return tuple(parse_action(line) for line in _lines(re.sub("[,;]", "\n", text)))


def parse_prompts(text: str, frame: Frame) -> tuple[Prompt, ...]:
    prompts: dict[int, Prompt] = {}
    for line in _lines(text):
        prompt = _parse_prompt(line, frame)
        if prompt.step in prompts:
            raise Fault("two prompts for step {step}", step=prompt.step)
        prompts[prompt.step] = prompt
    return tuple(prompts[step] for step in sorted(prompts))


def _parse_prompt(line: str, frame: Frame) -> Prompt:
    match = re.fullmatch(r"([0-9]{1,3}) (?i:(aim) )?(\w+) ?:(.+)", " ".join(line.split()))
    if not match:
        raise Fault("{text} should be written like '0 B3: Put the fan here'", text=quoted(line))
    step, aims, place = int(match[1]), bool(match[2]), match[3].lower()
    text = parse_sentence(match[4])
    if place in tuple(Landmark):
        if aims:
            raise Fault("a prompt can only aim at a cell, not at {text}", text=quoted(place))
        return Prompt(step, Landmark(place), text)
    if not place[-1].isdigit():
        raise Fault(
            "a prompt points at a cell or at one of {choices}, not {text}",
            choices=", ".join(Landmark),
            text=quoted(place),
        )
    cell = parse_cell(place)
    if column_of(cell) >= frame.columns or row_of(cell) >= frame.rows:
        raise Fault("{cell} is not on the board", cell=place.upper())
    return Prompt(step, cell, text, aims)


def parse_sentence(text: str) -> str:
    """Return the words of a prompt or an idea."""
    return re.sub(r"\{\w+\}|[{}]", _button_or_brackets, plain_text(text, LONGEST_PROMPT))


def _button_or_brackets(match: re.Match[str]) -> str:
    """Leave braces only around buttons, so that a prompt is safe to use as a template."""
    braced = match[0].lower()
    return braced if braced[1:-1] in BUTTONS else match[0].replace("{", "(").replace("}", ")")


def _lines(text: str) -> list[str]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_LINES:
        raise Fault("more than {limit:,} lines", limit=MOST_LINES)
    return lines
