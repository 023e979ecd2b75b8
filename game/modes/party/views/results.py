"""The end of a stage or a round: the stars or the winner, what each player did, and Next."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from game.audio.cues import Cue
from game.engine.party.state import Tally
from game.language import _, points_text
from game.modes.party.active_game import ActiveGame
from game.modes.party.routes import ReadyCheck, WatchGame
from game.modes.party.stages import STAGES, is_open
from game.modes.party.views import podium
from game.modes.party.views.hud import draw_wins
from game.modes.party.views.words import hall_title, side_name
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.characters import Feeling, character_pictures
from game.playfield.hud.badges import draw_sunburst
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.play.game import Game, ResultsMenu, ResultsView
from game.scenes.play.items import WITH_THE_GAME, shared_decision
from game.scenes.routes import Transition
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import overshoot, slowing
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import BANNER, SIGN, write
from game.ui.widgets import draw_ribbon

_STAR_TICKS = 24  # between one star and the next


class PartyResults(ResultsView):
    music = "menu"
    input_delay = 0.9

    def __init__(self, context: Context, game: Game, active: ActiveGame) -> None:
        self._context, self._shell, self._active = context, game, active
        self._game, self._stage, self._cup = active.session.game, active.record.stage, active.cup
        self.theme = game.theme
        tallies = enumerate(self._game.tallies)
        self._players = [at for at, tally in tallies if at in self._game.crew or tally != Tally()]
        context.speaker.set_wind(0)
        if self._game.status == "won":
            context.speaker.play(Cue.CHEER)

    @property
    def _cup_goes_on(self) -> bool:
        return self._cup is not None and self._cup.champion is None

    def onward(self) -> Item | None:
        following = self._stage + 1
        if self._cup_goes_on:
            return Item(key="next", label=_("Next round"), icon="next", choose=self._next_round)
        if self._stage and following in STAGES and is_open(self._context.profile.progress, following):
            ready = Transition(ReadyCheck(following), WITH_THE_GAME)
            return Item(key="next", label=_("Next stage"), icon="next", choose=ready)
        return None

    def again(self) -> Item:
        label = _("New cup") if self._game.versus else _("Again")
        again = Item(key="again", label=label, icon="restart", choose=self._play_again)
        return shared_decision(again) if self._cup_goes_on else again

    def more(self) -> list[Item]:
        watch = Transition(WatchGame(self._active.record))
        return [Item(key="watch", label=_("Watch it again"), icon="eye", choose=watch)]

    @property
    def first_focus(self) -> str:
        return "next" if self.onward() and (self._game.versus or self._game.stars) else "again"

    def _play_again(self) -> Transition:
        """There is nothing new to read, so a sofa need not all say Ready again."""
        self._context.said_ready = len(self._context.party.holders) > 1
        return Transition(self._shell.again_route(), WITH_THE_GAME)

    def _next_round(self) -> Transition:
        return Transition(self._active.next_round(), WITH_THE_GAME)

    def update(self) -> None:
        star, within = divmod(self.ticks, _STAR_TICKS)
        if not (within or self._game.versus) and star <= self._game.stars:
            self._context.speaker.play(Cue.STAR, 2 * star)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [
            *pictures_matching("party/podium", "menus/cup", "hud/crown", "hud/sunburst"),
            *character_pictures(canvas, max(self._players) + 1, podium.CHARACTER),
        ]

    def draw(self, canvas: Canvas, menu: ResultsMenu) -> None:
        page = canvas.page
        seconds = self.seconds(canvas)
        room = FRect(page.x + 40, page.y, 1340, 1080)
        (self._draw_round if self._game.versus else self._draw_stage)(canvas, room, seconds)

    def draw_side(self, canvas: Canvas, room: FRect, menu: ResultsMenu) -> None:
        draw_bubble(canvas, room.center, 260, Mood.CHEERING if self._game.status == "won" else Mood.WONDERING)

    def _draw_stage(self, canvas: Canvas, room: FRect, seconds: float) -> None:
        game, x = self._game, room.centerx
        feeling = Feeling.HAPPY if game.stars else Feeling.SAD
        for player, place in zip(self._players, podium.places(room, len(self._players)), strict=True):
            podium.draw_stand(canvas, player, (place, room.y + 690), feeling, seconds)
            podium.draw_tally(canvas, player, (place, room.y + 770), game.tallies[player])
        if game.stars == len(game.targets):
            podium.draw_confetti(canvas, room)
        draw_ribbon(canvas, hall_title(game.hall, self._stage), (x, room.y + 80), room=room.w)
        for at, target in enumerate(game.targets):
            centre = x + (at - 1) * 230, room.y + 240 - 14 * (at == 1)
            canvas.put(canvas.picture("pieces/no-star", 250), centre)
            if at < game.stars and (grown := overshoot(3 * (seconds - (at + 1) * _STAR_TICKS * TICK))) > 0.05:
                canvas.put(canvas.picture("pieces/star", 280), centre, zoom=(grown, grown))
            elif at >= game.stars:
                write(canvas, points_text(target), (centre[0], centre[1] + 8), SIGN, "center", room=200)
        points = points_text(round(game.score * slowing(seconds / 1.2)))
        box = write(canvas, points, (x, room.y + 384), BANNER._replace(size=92), "center")
        if self._stage and 0 < self._active.best_before < game.score:
            write(canvas, _("New record!"), (box.right + 30, box.centery), SIGN, room=380)

    def _draw_round(self, canvas: Canvas, room: FRect, seconds: float) -> None:
        game, cup = self._game, self._cup
        champion = cup.champion if cup else None
        winners = game.leaders if champion is None else (champion,)
        standing = cup.wins if cup and champion is not None else game.scores
        players = sorted(self._players, key=game.side_of)
        for player, place in zip(players, podium.places(room, len(players)), strict=True):
            side = game.side_of(player)
            rank = sum(other > standing[side] for other in standing)
            top = room.y + 430 + 46 * rank
            if side == champion:
                draw_sunburst(canvas, (place, top - 130), 420)
            feeling = (
                Feeling.HAPPY
                if side in winners
                else Feeling.SAD
                if standing[side] == min(standing)
                else Feeling.CALM
            )
            podium.draw_stand(canvas, player, (place, top), feeling, seconds)
            if side == champion:
                canvas.put(canvas.picture("menus/cup", 150), (place + 104, top - 56))
            elif side in winners:
                bob = 8 * math.sin(canvas.ambient_time * 5.2)
                canvas.put(canvas.picture("hud/crown", 100), (place, top - 250 + bob))
            write(canvas, str(game.scores[side]), (place, top + 96), BANNER, "center")
            podium.draw_tally(canvas, player, (place, room.y + 770), game.tallies[player])
            if cup:
                draw_wins(canvas, (place, room.y + 762), cup.wins[side], 96)
        if champion is not None:
            podium.draw_confetti(canvas, room)
        name = side_name(self._context.party, game, winners[0])
        title = _("The round goes to {name}!") if champion is None else _("The cup goes to {name}!")
        draw_ribbon(
            canvas,
            title.format(name=name) if len(winners) == 1 else _("A tie!"),
            (room.centerx, room.y + 80),
            room=room.w,
        )
