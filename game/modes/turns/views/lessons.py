"""What is explained only once: a token that is new to the player, and the rules that surprise people."""

from __future__ import annotations

from game.engine.bag import Token
from game.engine.preview import preview
from game.modes.turns.active_game import ActiveGame
from game.modes.turns.aim import Aim
from game.modes.turns.tips import Tip, tips_for, token_tip
from game.storage.profile import Profile
from game.timing import TICK

_TIP_READ_AFTER = 1.5  # seconds on screen before a tip counts as seen
_TOKEN_READ_AFTER = 3.0  # longer, since a token is also passed over on the way to another


class Lessons:
    def __init__(self, profile: Profile, game: ActiveGame) -> None:
        self._profile, self._game = profile, game
        self._new_tokens = set(game.variant.new_tokens(profile.progress))
        self.token: Token | None = None  # the one in hand, while it is being explained
        self.tip: Tip | None = None
        self._tip_age = self._token_age = 0.0

    def played(self) -> None:
        self._end_token_lesson()
        if self.tip and self._tip_age > _TIP_READ_AFTER:
            self._profile.tip_seen(self.tip)
        self.tip = None

    def update(self, aim: Aim, settled: bool, *, hinted: bool) -> None:
        session = self._game.session
        self._tip_age += TICK
        self._token_age += 0 if self.tip else TICK  # a tip may leave it no room
        if not settled:
            return
        if aim.token is not self.token:
            self._end_token_lesson()
        if aim.token in self._new_tokens and not (self.token or session.computers_turn):
            self.token, self._token_age = aim.token, 0
        if hinted:  # either would compete with the hint
            self.tip = self.token = None
        # Without the path, a tip would reveal the path.
        elif session.shows_path and not (self.tip or self._game.prompt):
            tips = tips_for(session.state, preview(session.state, aim.action))
            self.tip = next((tip for tip in tips if tip not in self._profile.progress.tips), None)
            self._tip_age = 0

    def _end_token_lesson(self) -> None:
        if self.token and self._token_age > _TOKEN_READ_AFTER:
            self._new_tokens.discard(self.token)
            self._profile.tip_seen(token_tip(self.token))
        self.token = None
