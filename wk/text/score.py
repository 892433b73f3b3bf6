"""What each line of a final score is for."""

from wk.model.terms import Difficulty, Text
from wk.rules.adventure.final_score import Merit, ScoreLine
from wk.text.names import term
from wk.text.voice import NN_, Voice

_MERITS = {
    Merit.SPARE_ROUNDS: NN_("{n} round to spare", "{n} rounds to spare"),
    Merit.TASKS: NN_("{n} task done", "{n} tasks done"),
    Merit.DESTINATIONS: NN_("{n} destination reached", "{n} destinations reached"),
    Merit.STORIES: NN_("{n} story overseas", "{n} stories overseas"),
    Merit.ENCOUNTERS: NN_("{n} encounter", "{n} encounters"),
    Merit.XP: NN_("{n} XP earned", "{n} XP earned"),
    Merit.INJURIES: NN_("{n} Injury unhealed", "{n} Injuries unhealed"),
    Merit.ELIMINATED: NN_("{n} knight eliminated", "{n} knights eliminated"),
}


def line_name(voice: Voice, line: ScoreLine, difficulty: Difficulty) -> str:
    if isinstance(line.merit, Text):
        return voice.text(line.merit)
    if line.merit is Merit.VICTORY:
        return f"{voice._('Victory')} ({term(voice, difficulty)})"
    return voice.ngettext(*_MERITS[line.merit], line.times)
