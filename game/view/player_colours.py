"""The players' colours."""

from game.ui.palette import BREEZE, GOLD, WHITE

PLAYER_COLOURS = (GOLD, "#4fe3d0", "#ff9ac4", "#c3b4ff")


CONFETTI = (*PLAYER_COLOURS, BREEZE, WHITE)
