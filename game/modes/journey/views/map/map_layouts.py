"""Where things are on each world's map, in units of the page. Its painter reads the same places."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from game.modes.journey.views.map.trail import Trail
from game.ui.easing import Point

# The pictures reach past the page, for wider and taller windows.
PICTURE_SIZE = (2580, 1200)
_LEFT, _RIGHT = (300, 452), (1620, 440)


class MapWheel(NamedTuple):
    picture: str
    hub: Point
    width: float
    speed: float  # degrees a second
    symmetry: int = 90  # it looks the same after turning this far


class MapFloater(NamedTuple):
    picture: str
    centre: Point
    width: float
    swing: Point
    period: float  # seconds


class MapFall(NamedTuple):
    x: float
    top: float
    width: float
    height: float


class MapWeather(NamedTuple):
    picture: str
    flecks: int
    width: float
    velocity: Point
    tumbles: bool = False


@dataclass(frozen=True, slots=True)
class Chart:
    trail: Trail
    porthole: Point
    weather: MapWeather
    wheels: tuple[MapWheel, ...] = ()
    floaters: tuple[MapFloater, ...] = ()
    falls: tuple[MapFall, ...] = ()
    lanterns: tuple[Point, ...] = ()
    glints: tuple[Point, ...] = ()


# fmt: off
CHARTS = {
    "fans": Chart(
        Trail((400, 925), (620, 865), (860, 950), (1090, 920), (1290, 900), (1300, 760), (1290, 640),
              (1060, 665), (740, 670), (720, 500), (940, 505), (1130, 550), (1140, 430), (1140, 330),
              (1350, 340)),
        _LEFT,
        MapWeather("petal", 16, 20, (130, 26), tumbles=True),
        wheels=(MapWheel("sails", (907, 350), 190, 40), MapWheel("sails", (1467, 780), 190, 32)),
        floaters=(
            MapFloater("cloud", (1080, 110), 300, (70, 0), 40),
            MapFloater("cloud", (1800, 330), 300, (60, 0), 31),
            MapFloater("balloon", (1010, 215), 84, (14, 16), 9),
            MapFloater("kite", (660, 330), 120, (18, 12), 4),
            MapFloater("kite", (1680, 250), 96, (16, 14), 3.3),
        ),
        falls=(MapFall(1430, 396, 46, 170),),
        glints=((1390, 575), (1470, 342)),
    ),
    "bounces": Chart(
        Trail((400, 915), (620, 900), (860, 950), (1120, 930), (1310, 850), (1200, 715), (960, 720),
              (720, 740), (420, 735), (330, 640), (330, 500), (560, 500), (690, 500), (700, 390),
              (720, 320), (900, 325)),
        _RIGHT,
        MapWeather("soap", 14, 44, (14, -46)),
        floaters=(
            MapFloater("cloud", (1330, 110), 300, (70, 0), 37),
            MapFloater("boat", (1330, 560), 96, (26, 4), 11),
            MapFloater("boat", (90, 640), 80, (20, 4), 8),
        ),
        falls=(MapFall(1030, 366, 76, 132), MapFall(1040, 540, 110, 104), MapFall(540, 562, 64, 96)),
        glints=((1250, 640), (760, 830), (130, 740), (1480, 960), (1010, 835), (1400, 480), (640, 1050)),
    ),
    "teleports": Chart(
        Trail((400, 920), (720, 900), (1080, 960), (1450, 900), (1700, 680), (1570, 430), (1260, 335),
              (930, 365), (700, 530), (880, 720), (1190, 690)),
        _LEFT,
        MapWeather("spore", 26, 30, (9, -20)),
        floaters=(MapFloater("cart", (1420, 196), 84, (190, 0), 14),),
        lanterns=((590, 800), (1270, 815), (1740, 470), (1120, 250), (700, 410), (1500, 730)),
        glints=((1250, 470), (1180, 540), (1330, 560), (1450, 640), (980, 560), (900, 820), (1830, 300)),
    ),
    "turns": Chart(
        Trail((400, 915), (500, 800), (230, 720), (230, 530), (480, 470), (660, 580), (660, 790),
              (820, 950), (1120, 940), (1330, 800), (1260, 600), (1020, 570), (1000, 470), (1000, 400)),
        _RIGHT,
        MapWeather("leaf", 18, 30, (-60, 52), tumbles=True),
        floaters=(
            MapFloater("dusk-cloud", (1330, 130), 320, (70, 0), 43),
            MapFloater("dusk-cloud", (130, 330), 260, (50, 0), 33),
        ),
        lanterns=((900, 490), (1110, 470), (590, 860), (1400, 640)),
        glints=((930, 250), (1060, 190), (440, 590)),
    ),
    "mazes": Chart(
        Trail((400, 925), (700, 900), (1050, 960), (1400, 940), (1570, 880), (1560, 730), (1250, 745),
              (900, 770), (850, 660), (880, 545), (1130, 570), (1410, 570), (1410, 460), (1400, 365),
              (1190, 375)),
        _LEFT,
        MapWeather("flake", 44, 16, (-26, 58)),
        wheels=(MapWheel("clock-hand", (1230, 170), 64, 24, 360),),
        floaters=(
            MapFloater("aurora", (860, 230), 860, (60, 8), 17),
            MapFloater("night-cloud", (760, 1050), 440, (80, 0), 29),
            MapFloater("night-cloud", (1400, 1060), 440, (70, 0), 37),
        ),
        lanterns=((560, 815), (1230, 850), (1090, 665), (1500, 480), (1090, 300)),
        glints=((900, 60), (1500, 110), (1790, 400), (640, 380), (1420, 220), (1850, 250), (60, 320)),
    ),
    "isles": Chart(
        Trail((400, 915), (700, 890), (960, 950), (1250, 920), (1520, 820), (1590, 670), (1340, 620),
              (1040, 690), (770, 600), (800, 430), (1100, 390), (1340, 370)),
        _LEFT,
        MapWeather("petal", 14, 20, (90, -14), tumbles=True),
        floaters=(
            MapFloater("cloud", (1130, 110), 300, (70, 0), 40),
            MapFloater("team-balloon-1", (900, 235), 104, (16, 18), 9),
            MapFloater("team-balloon-2", (1770, 420), 128, (14, 22), 11),
            MapFloater("team-balloon-3", (1600, 300), 84, (12, 14), 8),
            MapFloater("team-balloon-4", (1800, 700), 100, (16, 16), 10),
        ),
        falls=(MapFall(1400, 420, 40, 130),),
        glints=((1420, 385), (1200, 210)),
    ),
    "fair": Chart(
        Trail((400, 925), (700, 950), (1000, 915), (1290, 930), (1340, 760), (1050, 720), (700, 770),
              (330, 740), (250, 570), (560, 540), (800, 560), (1040, 540)),
        _RIGHT,
        MapWeather("sky-lantern", 14, 44, (10, -30)),
        floaters=(MapFloater("boat", (1560, 930), 96, (26, 4), 11),),
        lanterns=((560, 800), (1180, 770), (130, 600), (880, 590)),
        glints=((700, 300), (1400, 130), (1860, 700), (1500, 820), (160, 300), (1286, 250), (1203, 106),
                (1037, 106), (954, 250)),
    ),
}
# fmt: on
