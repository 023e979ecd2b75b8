"""The players' colours."""

from game.ui.palette import BREEZE, WHITE

PLAYER_COLOURS = ("#ffd23a", "#2fdcc6", "#ff86b9", "#ac8cff")


CONFETTI = (*PLAYER_COLOURS, BREEZE, WHITE)
