"""The random encounter generator on its own (M6): a scene to read aloud, with outcomes hidden."""

from dataclasses import replace
from itertools import groupby

from wk.model import effects as fx
from wk.model.conditions import When
from wk.model.stories import RandomEncounter
from wk.model.terms import Terrain
from wk.text.amounts import cost_order
from wk.text.conditions import condition_text
from wk.text.effects import by_faces, effects_text
from wk.text.names import term
from wk.text.passages import sentence
from wk.text.prompts import requirement
from wk.text.voice import Voice
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, h
from wk.web.referee.tray import Pick
from wk.web.referee.widgets import button, group, titled

SEA, COAST = "sea", "coast"
TERRAINS = (Terrain.HIGHWAY, Terrain.DESERT, Terrain.SCRUB, Terrain.MOUNTAINS)
PLACES = (SEA, COAST, *TERRAINS)
FOLDED = (fx.Say, fx.Tell, fx.Choose, fx.SkillTest, fx.RollValue, fx.Branch, fx.Fight)


def fitting(voice: Voice, place: str) -> list[str]:
    """The encounters whose only condition is this place, as the referee knows nothing else."""

    def fits(when: When) -> bool:
        return len(when.clauses) == 1 and place in (*when.at, *when.terrain)

    return [one.id for one in voice.box.encounters.values() if fits(one.when) and not one.adventure]


class Generator:
    def __init__(self, pick: Pick) -> None:
        self._pick = pick
        self._met: set[str] = set()
        self.shown = ""

    def command(self, voice: Voice, place: str) -> None:
        """Draw an encounter for the place. None comes twice until all have been met."""
        scenes = fitting(voice, place) if place in PLACES else []
        if self._met.issuperset(scenes):
            self._met.difference_update(scenes)
        unmet = [one for one in scenes if one not in self._met]
        self.shown = self._pick(unmet) if unmet else ""
        self._met.add(self.shown)

    def draw(self, voice: Voice) -> Content:
        def draw_button(style: str, label: Content, place: str = "") -> Content:
            return button(style, label, "referee.encounter", place)

        if self.shown in voice.box.encounters:
            another = draw_button("rf-button.rf-centred", voice._("Another encounter"))
            return scene(voice, voice.box.encounters[self.shown]), another
        names = {SEA: voice._("At sea"), COAST: voice._("On the coast")}
        names |= {one: term(voice, one) for one in TERRAINS}
        places = [
            draw_button("rf-button", [icon("hull" if one == COAST else one), titled(name)], one)
            for one, name in names.items()
        ]
        about = voice._(
            "For an encounter card in an open adventure. The scenes and their numbers are this "
            "edition's own, and nothing in them is applied for you."
        )
        question = voice._("Where is the knight?")
        return h("p", about), group(voice, question, "M6", places, style="rf-pairs")


def scene(voice: Voice, encounter: RandomEncounter) -> Content:
    return h(
        "article.rf-scene",
        h("h3", picture(encounter.icon), voice.text(encounter.name)),
        encounter.aquatic and h("p.rf-effect", voice._("This challenge is Aquatic.")),
        h("p", voice.text(encounter.text)),
        _unfolding(voice, encounter.do, ()),
        id=f"referee-{encounter.id}",
    )


def _unfolding(voice: Voice, effects: fx.Effects, told: tuple[str, ...]) -> Content:
    """Effects as text, with their choices nested. `told` lists the stories above, to end loops."""
    parts: list[Content] = []
    for is_folded, run in groupby(effects, lambda one: isinstance(one, FOLDED)):
        if is_folded:
            parts += [_folded(voice, one, told) for one in run]
        elif text := effects_text(voice, tuple(run)):
            parts.append(h("p.rf-effect", text))
    return parts


def _folded(voice: Voice, effect: fx.Effect, told: tuple[str, ...]) -> Content:
    def fold(label: Content, effects: fx.Effects) -> Content:
        inside = _unfolding(voice, effects, told) or h("p", voice._("Nothing more happens."))
        return h("details", h("summary", label), h("div", inside))

    match effect:
        case fx.Say():
            return h("p", voice.text(effect.say))
        case fx.Tell() if effect.story not in told:
            story = voice.box.stories[effect.story]
            return h("p", voice.text(story.text)), _unfolding(voice, story.do, (*told, story.id))
        case fx.Choose():
            lead = voice._("The player on your right chooses.") if effect.rival else ""
            choices = [fold(_choice(voice, one), one.do) for one in effect.choose]
            return lead and h("p.rf-effect", lead), choices
        case fx.SkillTest():
            bare = effects_text(voice, (replace(effect, success=(), failure=()),))
            success = fold(voice._("Success"), effect.success)
            return h("p.rf-effect", bare), success, fold(voice._("Failure"), effect.failure)
        case fx.RollValue():
            faces = [fold(values, do) for values, do in by_faces(effect)]
            return h("p.rf-effect", voice._("Roll the sea die for its value"), "."), faces
        case fx.Branch():
            supposing = voice._("If {condition}", condition=condition_text(voice, effect.when))
            return fold(supposing, effect.then), fold(voice._("Otherwise"), effect.otherwise)
        case fx.Fight(fight=enemy):
            fight = replace(effect, fight=replace(enemy, defeated=(), survives=()))
            bare = effects_text(voice, (fight,))
            ends = (
                (voice._("The enemy is defeated."), enemy.defeated),
                (voice._("The enemy survives."), enemy.survives),
            )
            return h("p.rf-effect", bare), [fold(label, arm) for label, arm in ends if arm]
    return None


def _choice(voice: Voice, choice: fx.Choice) -> Content:
    needs = requirement(voice, choice.when) if choice.when else ""
    cost = sentence(cost_order(voice, choice.cost)) if choice.cost else ""
    return titled(voice.text(choice.label), needs, cost)
