"""Scores and the sofa."""

from datetime import date, timedelta

import pygame

from game.engine import parse_action
from game.engine.notation import parse_cell
from game.input.party import Player
from game.intents import Command, Intent
from game.modes.classic.daily import day_key
from game.modes.classic.routes import Calendar, NewGame
from game.modes.turns.routes import Play
from game.scenes import routes
from tests.support.boards import BUSY, BUSY_BAG, SHORT, with_drops
from tests.support.rig import BUTTONS, record_of


def _four(rig):
    pads = [rig.plug(name) for name in ("Xbox pad", "PS5 DualSense", "Nintendo Switch Pro", "Pad")]
    rig.seat(*(Player(f"pad-{pad.instance_id}") for pad in pads))
    return pads


def dew_stops(rig, fresh):
    today = date.today()
    busy = record_of(BUSY, BUSY_BAG, bubble=parse_cell("G6"))
    fresh(Play(with_drops(busy, "F7 E8 C6 C7 H2 H3 I5 G11", "D9 B8", medals=(2400, 3900))))
    rig.point(rig.cell(parse_cell("I6")))
    yield "dew-aiming"
    rig.click(rig.cell(parse_cell("I6")))
    rig.wait(48)
    yield "dew-chain"
    fresh(Play(with_drops(busy, "G7 F8 E9 H6 I7 D10", "F7 E8")))
    rig.key("V")
    rig.wait(20)
    yield "dew-crowded"
    rig.key("V")
    side = record_of(SHORT, "bounce,spikes", "bounce E3", bubble=parse_cell("E2"))
    fresh(Play(with_drops(side, "D3 F3 D4 F4", "C5")))
    yield "dew-side"
    for back, medal in ((1, 3), (2, 1), (3, 2), (6, 2)):
        rig.context.profile.deal_played(day_key(today - timedelta(back)), 1200 * medal, medal)
    short = record_of(SHORT, "fan,spikes", "fan B2 right")
    fresh(Play(with_drops(short, "E3 B5", "E5", mode="daily", date=today, medals=(1300, 2600), par=4)))
    rig.key("F")
    rig.until(lambda: rig.screen == "Results")
    rig.wait(56)
    yield "end-flight"
    rig.settle()
    rig.wait(70)
    yield "end-daily"
    fresh(Calendar())
    yield "calendar"
    fresh(routes.Door("board"))
    yield "door-daily-done"
    rig.seat(*(Player() for _ in range(4)))
    fresh(Play(with_drops(record_of(SHORT, "fan,spikes,fan,spikes", players=4), "E3 B5", "E5")))
    rig.session.play(parse_action("fan B2 right"), 0)
    rig.wait()
    rig.settle()
    yield "play-rivals"
    rig.key("F")
    rig.settle()
    rig.wait(70)
    yield "end-rivals"


def _sofa(rig, fresh, pads):
    rig.context.party.hungriest = 0
    short = record_of(SHORT, "bounce,fan,fan,bounce", players=4)
    fresh(Play(with_drops(short, "E3 B5", "E5")))
    rig.calm()
    rig.press(pads[2], "rb", "lb", "a")
    yield "play-suggestion"
    rig.session.play(parse_action("bounce F1"), 0)
    rig.wait()
    rig.settle()
    rig.press(pads[3], "rs")
    pads[2].press(BUTTONS["b"])
    rig.wait(50)
    yield "play-proposals"
    pads[2].release(BUTTONS["b"])
    rig.press(pads[1], "start")
    rig.wait(30)
    yield "pause-party"
    fresh()
    yield "title-party"
    rig.choose(pads[0], "continue")
    rig.wait()
    rig.calm()
    rig.press(pads[1], "a")
    rig.press(pads[3], "left")
    rig.wait(30)
    yield "seat-picker"
    fresh()
    fresh(Play(with_drops(record_of(SHORT, "fan,turn,turn,turn", players=4), "E3 B5", "E5")))
    rig.session.play(parse_action("fan B2 right"), 0)
    rig.wait()
    rig.settle()
    rig.session.handle(Intent(Command.AWAY, "tour", 1))
    rig.wait()
    rig.settle()
    rig.wait(70)
    yield "end-party"
    rig.context.party.hungriest = 0


def party_stops(rig, fresh):
    rig.seat(Player("keys-left"), Player(computer=True), Player())
    fresh(routes.Lobby())
    yield "lobby"
    pads = _four(rig)
    rig.context.party.names = {0: "Anna", 2: "Wolfgang W"}
    fresh(routes.Lobby())
    rig.press(pads[0], "a")
    rig.press(pads[1], "right")
    rig.press(pads[3], "up")
    rig.wait(40)
    yield "lobby-four"
    yield from _sofa(rig, fresh, pads)
    fresh(NewGame())
    yield "setup-party"
    fresh(routes.Hungriest())
    yield "hungriest"
    rig.calm()
    rig.press(pads[0], "a")
    rig.wait(20)
    yield "hungriest-picked"
    fresh(Play(record_of(BUSY, BUSY_BAG, bubble=parse_cell("G2"), players=4)))
    rig.press(pads[1], "lb", "lb", "ls")
    rig.press(pads[3], "up", "up", "lb")
    rig.press(pads[0], "lb")
    rig.wait(10)
    yield "play-four"
    rig.press(pads[1], "select")
    rig.open(routes.Controls())
    rig.wait(20)
    yield "controls-pad"
    rig.press(pads[1], "b", "b")
    pads[1].detach()
    rig.wait(30)
    yield "reconnect"
    rig.key("SPACE")
    rig.wait()
    stick = rig.plug("Old stick", mapped=False)
    rig.press(stick, "a", "a", "b")
    rig.wait(20)
    yield "teach-pad"
    stick.detach()
    rig.wait(2)
    rig.post(pygame.DROPFILE, file="no such game.json")
    rig.wait(30)
    yield "toast"
