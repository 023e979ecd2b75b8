"""The typeface, and a system fallback for the letters that it lacks."""

from __future__ import annotations

import os
import re
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_atkinson_hyperlegible as typeface
import pygame
import pygame.freetype
from pygame import Surface

# Families with many scripts. On macOS pygame names them after their files.
_STAND_INS = (
    *("notosans", "dejavusans", "liberationsans", "segoeui", "arial", "helveticaneue", "arialunicodems"),
    *("notosanscjksc", "microsoftyahei", "yugothic", "malgungothic", "pingfangsc"),
    *("arialunicode", "pingfang"),
)
# Regular and bold. Asked for one of these families on Windows, pygame may give its Light face.
_WINDOWS_FILES = (
    ("segoeui.ttf", "segoeuib.ttf"),
    ("msyh.ttc", "msyhbd.ttc"),
    ("YuGothR.ttc", "YuGothB.ttc"),
    ("malgun.ttf", "malgunbd.ttf"),
)
# SDL raises an error on these. Python reads the bytes of a file name that is not UTF-8 as surrogates.
_UNDRAWABLE = re.compile(r"[\x00\ud800-\udfff]")


def _drawable(text: str) -> str:
    return _UNDRAWABLE.sub("?", text)


def _own_file(bold: bool) -> str:
    return str(typeface.ROOT / "files" / f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf")


@cache
def _probe(file: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)


def _has_letters(file: str, text: str) -> bool:
    return None not in _probe(file).get_metrics("".join(filter(str.isalpha, text)))


@cache
def _system_files(bold: bool) -> list[str]:
    windows = os.environ.get("WINDIR")
    named = [Path(windows, "Fonts", faces[bold]) for faces in _WINDOWS_FILES] if windows else []
    matched = (pygame.font.match_font(family, bold) for family in _STAND_INS)
    return [*(str(file) for file in named if file.is_file()), *filter(None, matched)]


@lru_cache(maxsize=1024)
def font_file(text: str, bold: bool) -> str:
    """Return the first font that has all of a text's letters, or else our own."""
    own = _own_file(bold)
    if text.isascii() or _has_letters(own, text):
        return own
    return next((file for file in _system_files(bold) if _has_letters(file, text)), own)


@lru_cache(maxsize=96)
def _opened(file: str, pixels: int, outline: int) -> pygame.Font:
    font = pygame.Font(file, max(1, pixels))
    font.outline = outline
    return font


def _font_for(text: str, pixels: int, bold: bool, outline: int = 0) -> pygame.Font:
    return _opened(font_file(text, bold), pixels, outline)


@lru_cache(maxsize=2048)
def text_width(text: str, pixels: int, bold: bool) -> int:
    return _font_for(text, pixels, bold).size(_drawable(text))[0]


def lettering(text: str, pixels: int, bold: bool, colour: str, outline: str = "", foot: str = "") -> Surface:
    """Render a line. An `outline` keeps it legible on any background; `foot` is a gradient's end."""
    text = _drawable(text)
    if outline:  # a slashed zero clogs up, and a code reads the letter as a zero anyway
        text = re.sub(r"(?<=\S)0|0(?!\s[^\W\d])", "O", text)  # but "0 moves" would become a word
    face = _font_for(text, pixels, bold).render(text, True, "white" if foot else colour)
    if foot:
        shades = Surface((1, 4))
        for row, shade in enumerate((colour, colour, foot, foot)):
            shades.set_at((0, row), shade)
        face.blit(pygame.transform.smoothscale(shades, face.size), special_flags=pygame.BLEND_RGB_MULT)
    if not outline:
        return face
    width, depth = max(2, round(pixels * 0.13)), max(1, round(pixels * 0.06))
    edge = _font_for(text, pixels, bold, width).render(text, True, outline)
    whole = Surface((edge.width, edge.height + 2 * depth), pygame.SRCALPHA)
    whole.fill((*pygame.Color(outline)[:3], 0))
    whole.fblits([(edge, (0, depth)), (edge, (0, 2 * depth)), (face, (width, width + depth))])
    return whole
