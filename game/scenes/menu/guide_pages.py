"""The guide's pages: each is a small game that the engine plays out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from game.engine import parse_action
from game.engine.bag import Token
from game.engine.cards import Card
from game.engine.grid import cell_set
from game.engine.notation import parse_board, parse_cell
from game.engine.setup import Setup
from game.language import N_
from game.storage.history import History


@dataclass(frozen=True, slots=True)
class GuidePage:
    title: str
    text: str
    tokens: tuple[Token, ...]  # what the page is about
    rows: str  # top first, with spaces between
    plays: str  # with commas between; the bubble drifts home after them
    card: Card | None = None
    dew: str = ""  # cells with spaces between; the last drop is golden
    chapter: str = ""  # the one that this page opens

    def history(self) -> History:
        """Return the whole game, with nothing played yet and everything ready to redo."""
        actions = [parse_action(text) for text in self.plays.split(",") if text]
        bag = tuple(action.token for action in actions if action.token)
        drops = [parse_cell(name) for name in self.dew.split()]
        setup = Setup(parse_board(self.rows.split()), bag, card=self.card, open_bag=True)
        history = History(replace(setup, dew=cell_set(drops[:-1]), gold=cell_set(drops[-1:])), actions)
        while not history.state.over:
            history.play(parse_action("drift"))
        history.seek(0)
        return history


FAN, BOUNCE, TELEPORT, TURN, OBSTACLE, SPIKES = Token

GUIDE_PAGES = (
    GuidePage(
        N_("The goal"),
        N_(
            "Bring the bubble to the glowing exit. It moves with the air after every token that you play, "
            "and it pops on anything solid. You all win or lose together."
        ),
        (),
        "###E### #.....# #.....# #.....# #.....# #.....# ###S###",
        "",
        chapter=N_("Basics"),
    ),
    GuidePage(
        N_("Reading the board"),
        N_(
            "Glowing cells can take your token. The solid line is this move, and the dots show "
            "where the bubble would coast. A burst is a pop, and the clock counts the moves until then."
        ),
        (),
        "####E## #.....# #.##..# #.....# #.....# #.....# ###S###",
        "spikes F1,fan B3 right",
    ),
    GuidePage(
        N_("Fan"),
        N_(
            "A fan stands against a wall or an obstacle and reaches three cells, or four on a wide board. "
            "Wind from the side pushes the bubble diagonally."
        ),
        (FAN,),
        "####E## #.....# #.....# #.##..# #.....# #.....# ###S###",
        "fan B2 right",
        chapter=N_("Fans"),
    ),
    GuidePage(
        N_("Chains of fans"),
        N_("A bubble that lands in another stream flies on at once. A long chain is still a single move."),
        (FAN, FAN),
        "#####E# #.....# #.....# #>....# #>....# #.....# ##S####",
        "fan B1 right",
    ),
    GuidePage(
        N_("Head wind"),
        N_(
            "A fan that blows against the air shoves the bubble one cell to the side that you choose. "
            "This is how to get it off a wall."
        ),
        (FAN,),
        "##E#### #.....# #.....# #.....# #.....# #.....# #S#####",
        "fan B5 down,steer right",
    ),
    GuidePage(
        N_("Tail wind"),
        N_("Wind from behind carries the bubble two cells, right over whatever wind is in the first."),
        (FAN,),
        "###E### #.....# #.....# #.....# #....<# #.....# #..^..# ##S####",
        "fan B1 right",
    ),
    GuidePage(
        N_("Fans face to face"),
        N_("Opposite streams cancel in the cells where they meet, and the bubble sails straight through."),
        (FAN, FAN),
        "###E### #.....# #.....# #....<# #.....# #.....# ###S###",
        "fan B3 right",
    ),
    GuidePage(
        N_("Bounce bubble"),
        N_(
            "It sticks to a wall or an obstacle. The bubble springs off it diagonally, "
            "to the side that you choose on the arrows before it sets off."
        ),
        (BOUNCE,),
        "####E## #.....# #.##..# #.....# #.....# #.....# ###S###",
        "bounce D3,drift,steer right",
        chapter=N_("Bounces"),
    ),
    GuidePage(
        N_("Flat bounces"),
        N_(
            "In the top and bottom rows a bounce goes straight sideways. "
            "The same happens along a row of bounce bubbles, up to the last one."
        ),
        (BOUNCE, BOUNCE),
        "#####E# #.....# #.....# ####..# #..oo.# #.....# ##S####",
        "bounce C2,steer right",
    ),
    GuidePage(
        N_("Fans and bounces"),
        N_("Wind can blow the bubble on to a bounce bubble. Where both share a cell, the wind wins."),
        (FAN, BOUNCE),
        "####E## #.....# #.##..# #..o..# #.....# #.....# ##S####",
        "fan B2 right,steer right",
    ),
    GuidePage(
        N_("Teleport"),
        N_(
            "It goes on an obstacle and points up, left or right. "
            "From the cell behind its arrow, it pulls the bubble through."
        ),
        (TELEPORT,),
        "###E### #.....# #.....# ####### #.....# #.....# ###S###",
        "teleport D3 up",
        chapter=N_("Teleports"),
    ),
    GuidePage(
        N_("Teleports in line"),
        N_("Teleports one behind another make a single trip, sideways too. The far side must be clear."),
        (TELEPORT, TELEPORT),
        "#####E# #.....# ##....# #.#RR.# #.....# #.....# #S#####",
        "teleport C3 right",
    ),
    GuidePage(
        N_("Around a teleport"),
        N_(
            "Wind or a bounce bubble on the far side acts at once. "
            "On the near side, either one keeps the bubble out of the teleport."
        ),
        (TELEPORT, FAN, BOUNCE),
        "#####E# #.....# #...#.# #...o.# #>....# ####### #.....# #.....# ###S###",
        "teleport D3 up,steer right",
    ),
    GuidePage(
        N_("Air turn"),
        N_(
            "It turns the air sideways, and only another one turns it back up. "
            "You may keep it for the next round instead, or swap it while the bag lasts."
        ),
        (TURN,),
        "#####E# #.....# #.....# ####..# #.....# #.....# ##S####",
        "turn right,spikes B2,spikes B5,turn up",
        chapter=N_("More rules"),
    ),
    GuidePage(
        N_("Obstacle"),
        N_(
            "A straight piece of one to three cells that touches a wall or another obstacle. "
            "It blocks wind, and gives other tokens something to hold on to."
        ),
        (OBSTACLE,),
        "####E## #.....# #.....# #.....# #.....# #.....# ###S###",
        "obstacle B4-D4,bounce D3,steer right",
    ),
    GuidePage(
        N_("Spikes"),
        N_("They pop the bubble, and nothing can hold on to them. They do stop a fan's wind."),
        (SPIKES,),
        "####E## #.....# #.....# ###...# #>....# #.....# ####S##",
        "spikes C2",
    ),
    GuidePage(
        N_("Corners"),
        N_("A diagonal touches only the cell that it lands on, so the bubble can slip between two corners."),
        (FAN, OBSTACLE),
        "####E## #.....# #.....# ####.## #...### #.....# ###S###",
        "fan B2 right",
    ),
    GuidePage(
        N_("Rounds and the third card"),
        N_(
            "A round is four tokens, and every one must be played. In a classic game you lay one more row "
            "of obstacles after the first round. The cell by the entrance or exit always stays free."
        ),
        (),
        "###E### #.....# #.....# #.....# #.....# #.....# #.....# #.....# ###S###",
        "bounce B1,spikes F1,obstacle B2,fan F2 up,card 7",
        Card("####."),
    ),
    GuidePage(
        N_("Dew and chains"),
        N_(
            "Dew is our own addition. A drop pays 100 and a golden one 300, times the number of the hop that "
            "takes it, up to five. Getting home adds 1,000, and only a win earns a medal."
        ),
        (),
        "#####E# #.....# #.....# #>....# #>....# #.....# ##S####",
        "fan B1 right",
        dew="D2 E3 F4",
        chapter=N_("Points and tips"),
    ),
    GuidePage(
        N_("Rivals"),
        N_(
            "With the spiky bag, points go to whoever laid the token that caused the hop. Spikes can cut a "
            "rival's stream or bury their dew. Whoever pops the bubble comes last, and then nobody wins."
        ),
        (SPIKES, FAN),
        "####E## #.....# #.....# ###...# #>....# #.....# ####S##",
        "spikes C2",
        dew="E4 F3",
    ),
    GuidePage(
        N_("Shortcuts"),
        N_(
            "Next spot jumps from one legal cell to the next. Out of the way finds a harmless place for "
            "a token. Once the bubble would get out by itself, it puts all the rest away."
        ),
        (SPIKES, OBSTACLE),
        "###E### #.....# #.....# #.....# #.....# #.....# ###S###",
        "spikes B1,obstacle F1,bounce B2",
    ),
    GuidePage(
        N_("Par and stars"),
        N_(
            "Par is the number of moves to aim for. A level gives one star for a win, two within two moves "
            "of par, and three at par. Hints and undo cost nothing."
        ),
        (FAN, FAN),
        "#####E# #.....# #.##..# #>....# #>....# #.....# ##S####",
        "fan B1 right",
    ),
    GuidePage(
        N_("Rush"),
        N_(
            "In Rush there are no turns: the bubble moves on every beat, and everyone lays tokens at once. "
            "A pop costs a life, and each shaft is quicker than the last."
        ),
        (FAN, BOUNCE),
        "####E## #.....# #.....# ####..# #.....# #.....# ##S####",
        "fan B1 right,fan B2 right",
        dew="E3 E5",
    ),
)

_OPENINGS = [page for page, lesson in enumerate(GUIDE_PAGES) if lesson.chapter]
GUIDE_CHAPTERS = tuple(range(*ends) for ends in pairwise((*_OPENINGS, len(GUIDE_PAGES))))


def chapter_of(page: int) -> int:
    return next(chapter for chapter, pages in enumerate(GUIDE_CHAPTERS) if page in pages)


def page_about(token: Token | None) -> int:
    """Return the page that introduces a token, or the first page."""
    return next((page for page, lesson in enumerate(GUIDE_PAGES) if lesson.tokens == (token,)), 0)


SHOWPIECE = next(lesson for lesson in GUIDE_PAGES if len(set(lesson.tokens)) == 3)
