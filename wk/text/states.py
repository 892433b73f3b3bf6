"""What each state of a knight does, and how it ends. The log and the sheet both say so."""

from wk.model.state import State
from wk.rules.sea.voyage import WATER_WHILE_LOST
from wk.text.names import amount
from wk.text.voice import N_, Voice

DEHYDRATED = N_(
    "It counts as an Injury, and turns severe if water runs short again. Drinking 1 water ends it."
)
SEVERE = N_(
    "From now on, each water that is missing deals 1 wound. Drinking 1 water eases it, "
    "and 2 end it."
)
UNCONSCIOUS = N_(
    "The turn ends, with an Injury. The next turn's first action goes on coming round, "
    "at half Health."
)
INJURED = N_("It lasts until it is cured, as at a Quack. Too many Injuries put a knight out.")
BROKEN = N_("Broken gear does nothing until it is mended, in camp or at a Garage.")
IRRADIATED = N_(
    "Radiation takes away Health as wounds do, but rest doesn't heal it. Meds or a Quack will."
)
GUIDED = N_("With directions, the next turn has a third action, and may have two drives.")
JUST_LANDED = N_("Until the round ends, this knight can't trade with others, help or be helped.")


def lost(voice: Voice, state: State) -> str:
    if not state.setup.water:
        return voice._("This turn ends, and all of the next goes on finding the way.")
    line = N_("This turn ends, and all of the next goes on finding the way, which costs {water}.")
    return voice._(line, water=amount(voice, "water", WATER_WHILE_LOST))


def wrecked(voice: Voice) -> str:
    line = N_(
        "A wreck crawls at Speed {speed}, burns no Fuel and has no ability. "
        "Any repair, in camp or at a Garage, puts it right."
    )
    return voice._(line, speed=voice.box.numbers.wreck_speed)
