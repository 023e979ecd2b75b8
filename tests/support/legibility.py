"""What can be wrong with the text of a frame."""

from itertools import combinations

from game.ui.text import SMALLEST


def faults(canvas, cuts_allowed=False):
    fixed = [line for line in canvas.written if not line.floating]
    for line in canvas.written:
        if line.cut and not cuts_allowed:
            yield f"cut short: {line.text}"
        if line.size < SMALLEST - 0.01:
            yield f"too small: {line.text}"
        if not canvas.area.contains(line.box):
            yield f"off the screen: {line.text}"
    for first, second in combinations(fixed, 2):
        # A line's box includes some leading above and below the letters.
        if first.box.inflate(-2, -0.2 * first.size).colliderect(second.box.inflate(-2, -0.2 * second.size)):
            yield f"overlap: {first.text} / {second.text}"
