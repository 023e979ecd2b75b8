"""Boards under awnings, and the papers that are pinned to them."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.palette import CREAM, INK, WHITE
from game.ui.pictures import picture_size
from game.ui.widgets import draw_ribbon

# Where the board lies in its picture, which also holds the awning and the posts.
BOARD_HEIGHT, BOARD_SIDE, BOARD_ABOVE, BOARD_BELOW = 850, 60, 120, 300


def draw_noticeboard(canvas: Canvas, name: str, title: str) -> FRect:
    """Stand one of the pictured boards at the left of the page, and return the room on it."""
    width = picture_size(f"menus/{name}")[0] - 2 * BOARD_SIDE
    board = FRect(canvas.page.x + 50, canvas.page.y + 124, width, BOARD_HEIGHT)
    if canvas.look.high_contrast:
        canvas.panel(board)
    else:
        lower = (BOARD_BELOW - BOARD_ABOVE) / 2
        canvas.put(canvas.picture(f"menus/{name}"), (board.centerx, board.centery + lower))
    draw_ribbon(canvas, title, (board.centerx, board.y - 46), room=board.w - 100)
    return FRect(board.x + 56, board.y + 48, board.w - 112, board.h - 86)


def draw_paper(canvas: Canvas, box: FRect) -> str:
    """Draw a pinned sheet, and return the colour for its text."""
    if canvas.look.high_contrast:
        canvas.panel(box)
        return WHITE
    canvas.panel(box.move(6, 9), "#5a3f86", opacity=0.35, radius=12)
    canvas.panel(box, CREAM, radius=12)
    for x in (box.left + 26, box.right - 26):
        canvas.put(canvas.picture("menus/pin"), (x, box.y + 20))
    return INK
