"""Joining and leaving on any screen: a sound, a toast, and the character that was played last."""

from __future__ import annotations

from game.audio.cues import Cue
from game.intents import Device
from game.language import _
from game.playfield.messages import player_name
from game.scenes.context import Context
from game.storage.characters import last_played_with, updated_characters


def join(
    context: Context, device: Device, *, new_place_first: bool, from_computer: bool = False
) -> int | None:
    """Return the player that a device has become, or say that the party is full and return None."""
    party, before = context.party, context.party.present
    from_computer |= bool(context.game and context.game.computers_give_way)
    player = party.join(device, new_place_first=new_place_first, from_computer=from_computer)
    if player is None:
        context.toasts.add(_("All four seats are taken."))
    elif player not in before or before == [player]:
        for character in last_played_with(context.settings.characters, context.devices.kind(device)):
            if party.dress(player, character):
                break
    return player


def greet(context: Context, player: int, when: str = "") -> None:
    if len(context.party) > 1:  # one who plays alone needs no name
        news = _("{player} has joined.").format(player=player_name(context.party, player))
        context.toasts.add(f"{news} {when}".strip())
    chime(context, player)


def chime(context: Context, player: int) -> None:
    context.speaker.play(Cue.JOIN, 2 * player)
    context.rumble(player, 0.5, 120)


def leave_party(context: Context, player: int) -> None:
    context.toasts.add(_("{player} has left.").format(player=player_name(context.party, player)))
    context.speaker.play(Cue.LEAVE)
    context.party.leave(player)


def remember_party(context: Context) -> None:
    party, before = context.party, context.settings.characters
    kinds = {one.character: context.devices.kind(one.device) for one in party.players if one.device}
    if (entries := updated_characters(before, party.names, kinds)) != before:
        context.profile.change(characters=entries)
