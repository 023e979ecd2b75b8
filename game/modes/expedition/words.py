"""The name and the one sentence of everything in a run. `{n}` is its figure in the run's rules."""

from __future__ import annotations

from game.engine.bag import Token
from game.engine.expedition.charms import GIFTS
from game.engine.expedition.rules import EFFECTS, RULES, Rules
from game.engine.expedition.stall import gift_count
from game.language import N_, _

WORDS = {
    # Charms
    "deep_breath": (
        N_("Deep Breath"),
        N_("The bubble stays put while you play your first {n} tokens in a shaft."),
    ),
    "feather": (N_("Feather"), N_("A chain floats on to the next token across a gap of up to {n} cells.")),
    "encore": (
        N_("Encore"),
        N_("At the exit, the bubble flies its last {n} hops again as one chain, and they pay again."),
    ),
    "trapdoor": (
        N_("Trapdoor"),
        N_("Once a shaft, the ceiling sends the bubble back to the floor, and every token pays again."),
    ),
    "spyglass": (N_("Spyglass"), N_("The bubble stays put when you lay a token {n} or more rows above it.")),
    "snowball": (N_("Snowball"), N_("A token's hop adds {n} dew for every hop of its chain so far.")),
    "firework": (
        N_("Firework"),
        N_("Spin grows by {n}% after a chain of six hops or more, three times a shaft."),
    ),
    "running_start": (N_("Running Start"), N_("The extra spin for a long chain starts {n} hops sooner.")),
    "trophy": (N_("Trophy"), N_("Start each shaft with {n} spin for every hop of your best chain.")),
    "bellows": (
        N_("Bellows"),
        N_("Fans blow {n} cells further, and a fan that you lay sweeps up the drops in its wind."),
    ),
    "pinwheel": (N_("Pinwheel"), N_("Every hop in a fan's wind adds {n} more spin.")),
    "zigzag": (N_("Zigzag"), N_("A hop that swings back the other way in a chain adds {n} dew.")),
    "kite": (N_("Kite"), N_("A fan that blows the bubble from behind adds {n} spin.")),
    "salmon": (N_("Salmon"), N_("A fan that blows against the bubble adds {n} spin.")),
    "bunk_bed": (
        N_("Bunk Bed"),
        N_("Your first four fans in a shaft each get a twin on the cell above, and add {n} dew."),
    ),
    "spring": (N_("Spring"), N_("Every bounce adds {n} more spin.")),
    "balloon": (N_("Balloon"), N_("Bounce bubbles can be laid in mid-air, and every bounce adds {n} dew.")),
    "splash": (N_("Splash"), N_("A bounce takes all the drops round it, and adds {n} dew.")),
    "frogspawn": (
        N_("Frogspawn"),
        N_("Every shaft has ten more bounce bubbles, and spin grows by {n}% with every bounce."),
    ),
    "juggler": (
        N_("Juggler"),
        N_("A hop adds {n} spin if it follows a hop made by a different kind of token."),
    ),
    "rubber_wall": (N_("Rubber Wall"), N_("A slanting hop bounces off walls and obstacles, for {n} spin.")),
    "keyhole": (N_("Keyhole"), N_("Every trip through a teleport adds {n} spin.")),
    "wormhole": (N_("Wormhole"), N_("Spin grows by {n}% with every trip through a teleport.")),
    "doorman": (
        N_("Doorman"),
        N_("The bubble stays put when you lay a teleport; it adds {n} dew and a golden drop beyond it."),
    ),
    "mole": (
        N_("Mole"),
        N_("The first three obstacles that the bubble hits become teleports, for {n} spin each."),
    ),
    "moss": (N_("Moss"), N_("Golden drops grow beside every obstacle that you lay.")),
    "razor": (N_("Razor"), N_("A hop that ends beside an obstacle adds {n} spin.")),
    "trowel": (
        N_("Trowel"),
        N_("The bubble stays put when you lay an obstacle, and each of its cells adds {n} dew."),
    ),
    "cairn": (N_("Cairn"), N_("At the exit, spin grows by {n}% for each cell of obstacle that you laid.")),
    "weathercock": (
        N_("Weathercock"),
        N_("Three times a shaft, an air turn adds {n} dew and comes back to you while the bubble stays put."),
    ),
    "sail": (N_("Sail"), N_("While the air blows sideways, every hop adds {n} spin.")),
    "compass": (N_("Compass"), N_("Spin grows by {n}% with every air turn.")),
    "looking_glass": (
        N_("Looking Glass"),
        N_("Four times a shaft, the bubble goes into one side wall and out of the other, for {n} spin."),
    ),
    "magnet": (N_("Magnet"), N_("The bubble also takes drops up to {n} cells to its left and right.")),
    "crown": (N_("Crown"), N_("Every golden drop adds {n} spin.")),
    "rain_cloud": (N_("Rain Cloud"), N_("Every shaft has {n} more golden drops.")),
    "pearls": (N_("Pearls"), N_("Each drop in a shaft is worth {n} more dew than the one before.")),
    "lily_pad": (
        N_("Lily Pad"),
        N_("A token can be laid on any drop, even in mid-air, and adds {n} dew there."),
    ),
    "watering_can": (
        N_("Watering Can"),
        N_("Every drop adds {n} more dew for each shaft that you have cleared."),
    ),
    "compost": (N_("Compost"), N_("Every token that you throw away adds {n} dew.")),
    "nest_egg": (N_("Nest Egg"), N_("At the exit, spin grows by {n}% for each token that you have left.")),
    "rainbow": (N_("Rainbow"), N_("At the exit, spin grows by {n}% for each kind of token that you played.")),
    "safety_net": (
        N_("Safety Net"),
        N_("Catches the first pop in a shaft, and if there is none, spin grows by {n}% at the exit."),
    ),
    "piggy_bank": (N_("Piggy Bank"), N_("Start each shaft with {n} spin for every coin that you hold.")),
    "tip_jar": (N_("Tip Jar"), N_("The first three golden drops in a shaft pay {n} coins each.")),
    "scaffold": (
        N_("Scaffold"),
        N_("Three times a shaft, a token laid beside an obstacle adds {n} dew while the bubble stays put."),
    ),
    "yo_yo": (N_("Yo-yo"), N_("An air turn adds {n} spin, and the air turns back up after one move.")),
    # Upgrades
    "gilded": (N_("Gilded"), N_("Adds {n} dew when it moves the bubble.")),
    "whirling": (N_("Whirling"), N_("Adds {n} spin when it moves the bubble.")),
    "crystal": (N_("Crystal"), N_("Spin grows by {n}% when it moves the bubble.")),
    "lucky": (N_("Lucky"), N_("Pays a coin when it moves the bubble, up to four a shaft.")),
    "seasoned": (
        N_("Seasoned"),
        N_("When it moves the bubble, it adds 1 spin in shaft 1, 2 in shaft 2, and so on."),
    ),
    "sticky": (
        N_("Sticky"),
        N_("The bubble takes all the drops round the cell that this token sends it to."),
    ),
    "quiet": (N_("Quiet"), N_("The bubble stays put when you play it.")),
    "dewy": (N_("Dewy"), N_("Drops grow beside it, or all along its wind.")),
    "boomerang": (N_("Boomerang"), N_("When you play it, you draw a plain copy.")),
    "floating": (N_("Floating"), N_("Can be laid in mid-air.")),
    "eager": (N_("Eager"), N_("Is drawn first, and adds {n} spin when you play it.")),
    # Keepers
    "snail": (N_("The Snail"), N_("Your hand holds one token fewer.")),
    "toad": (N_("The Toad"), N_("Fans blow one cell less far.")),
    "crab": (N_("The Crab"), N_("The first two hops of every chain give {n} less spin.")),
    "magpie": (N_("The Magpie"), N_("All the golden drops are stolen.")),
    "spider": (N_("The Spider"), N_("The shaft has {n} more spikes.")),
    "moth": (N_("The Moth"), N_("After every play, it drinks the highest drop.")),
    "owl": (N_("The Owl"), N_("The charm that you have had longest sleeps.")),
    "sun": (N_("The Sun"), N_("After every move, {n}% of your dew dries up.")),
    "storm": (N_("The Storm"), N_("After every {n} plays, a token is blown out of your bag for this shaft.")),
    # Tiers
    "stroll": (N_("Stroll"), N_("The expedition as it comes.")),
    "hike": (N_("Hike"), N_("Tolls are {n}% higher.")),
    "trek": (N_("Trek"), N_("As Hike, and every shaft has {n} more spikes.")),
    "climb": (N_("Climb"), N_("As Trek, and every ware costs a coin more.")),
    "summit": (N_("Summit"), N_("As Climb, with one life fewer.")),
    # Bags
    "traveller": (N_("Traveller's Bag"), N_("Mostly fans, with a few bounce bubbles and a teleport.")),
    "acrobat": (N_("Acrobat's Bag"), N_("Mostly bounce bubbles, and the Balloon.")),
    "miner": (N_("Miner's Bag"), N_("Plenty of teleports, and the Doorman.")),
    "builder": (N_("Builder's Bag"), N_("Obstacles to build on, and the Trowel.")),
    "sailor": (N_("Sailor's Bag"), N_("Air turns, and the Weathercock.")),
    # Acts
    "well": (N_("The Well"), N_("The first act, deep underground.")),
    "grove": (N_("The Grove"), N_("The second act, up through the trees.")),
    "peak": (N_("The Peak"), N_("The last act, above the clouds.")),
    # Sources
    "base": (N_("First spin"), N_("Every shaft starts with one spin.")),
    "drops": (N_("Drops"), N_("Every drop adds dew.")),
    "gold": (N_("Golden drops"), N_("A golden drop adds more dew.")),
    "tokens": (N_("Tokens"), N_("Each cell where a token moves the bubble adds one spin, once.")),
    "chains": (N_("Chains"), N_("From the fourth hop of a chain on, each hop adds more spin than the last.")),
}
_GIFT_WORDS = {
    (Token.TELEPORT, 1): N_("It comes with a teleport."),
    (Token.OBSTACLE, 1): N_("It comes with an obstacle."),
    (Token.OBSTACLE, 2): N_("It comes with two obstacles."),
    (Token.TURN, 1): N_("It comes with an air turn."),
    (Token.TURN, 2): N_("It comes with two air turns."),
}


def name_of(thing: str) -> str:
    """`thing` is the id of a charm, an upgrade, a keeper, a tier, a bag, an act or a source of points."""
    return _(WORDS[thing][0])


def sentence_of(thing: str, rules: Rules = RULES) -> str:
    return _(WORDS[thing][1]).format(n=rules.figure(thing) if thing in EFFECTS else 0)


def gift_note(charm: str, rules: Rules) -> str:
    """Return what a stall adds to a charm's sentence, if anything."""
    return _(_GIFT_WORDS[GIFTS[charm], gift_count(rules, charm)]) if charm in GIFTS else ""
