"""What each state of a knight does, and how it ends. The log and the state's chip both say so."""

from wk.model.state import State
from wk.rules.sea.voyage import WATER_WHILE_LOST
from wk.text.names import amount
from wk.text.voice import N_, Voice

_MEANINGS = {
    "lost": N_("The turn ends, and all of the next goes on finding the way, which costs {water}."),
    "unconscious": N_(
        "The turn ends, with an Injury. The next turn's first action goes on coming round, "
        "at half Health."
    ),
    "wreck": N_(
        "A wreck crawls at Speed {speed}, burns no Fuel and has no ability. "
        "Any repair, in camp or at a Garage, puts it right."
    ),
    "thirst": N_(
        "Dehydration counts as an Injury, and turns severe if water runs short again. "
        "Drinking 1 water ends it."
    ),
    "severe": N_(
        "From now on, each water that is missing deals 1 wound. Drinking 1 water eases it, "
        "and 2 end it."
    ),
    "injury": N_("It lasts until it is cured, as at a Quack. Too many Injuries put a knight out."),
    "guided": N_("The guided knight's next turn has a third action, and may have two drives."),
    "radiation": N_(
        "Radiation takes away Health as wounds do, but rest doesn't heal it. Meds or a Quack will."
    ),
    "landed": N_("Until the round ends, this knight can't trade with others, help or be helped."),
    "broken": N_("Broken gear does nothing until it is mended, in camp or at a Garage."),
}


def meaning(voice: Voice, state: State, name: str) -> str:
    if name == "lost" and not state.setup.water:
        return voice._("The turn ends, and all of the next goes on finding the way.")
    water = amount(voice, "water", WATER_WHILE_LOST)
    return voice._(_MEANINGS[name], water=water, speed=voice.box.numbers.wreck_speed)
