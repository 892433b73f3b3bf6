"""Rules text for the records that hold one another: effects, abilities and enemies.

An effect may lend an ability or start a fight, and both have effects of their own, so this module
walks all three. Their simple parts are worded in `steps`, `abilities` and `enemies`.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import assert_never

from wk.model import effects as fx
from wk.model.amounts import Loot
from wk.model.conditions import When
from wk.model.keywords import Moment, Tally, Verb
from wk.text.abilities import modifiers_text, prevent_text, trigger_opening, trigger_span, you_may
from wk.text.amounts import cost_infinitive, cost_order, infinitive, loot_text
from wk.text.boons import Span, lent, lent_aim, span_text, spanned
from wk.text.conditions import condition_text, supposing
from wk.text.enemies import fight_text, intents_text, traits
from wk.text.modifiers import Modifier, change
from wk.text.names import amount
from wk.text.passages import (
    Form,
    Line,
    Passage,
    as_lines,
    as_prose,
    governed,
    headed,
    in_one_sentence,
    in_paragraphs,
    resumed,
    stopped,
)
from wk.text.settings import quoted, skill_names
from wk.text.steps import Compound, Step, as_steps, merged, runs, shown, step
from wk.text.voice import N_, Voice

_TALLIES = {
    Tally.HINDRANCE: N_("for each hindrance"),
    Tally.BREACH: N_("for each breach on your ship"),
    Tally.INJURY: N_("for each Injury you have"),
    Tally.RADIATION: N_("for each radiation you have"),
    Tally.BROKEN_GEAR: N_("for each broken gear card you have"),
    Tally.KNIGHT: N_("for each knight"),
    Tally.UPGRADE: N_("for each upgrade you have"),
    Tally.FITTING: N_("for each fitting on your vehicle"),
}


def effects_text(voice: Voice, effects: fx.Effects, span: Span = Span.SCENE) -> str:
    """The effects as one paragraph, which is empty if they only tell story."""
    return as_prose(in_paragraphs(voice, passages(voice, effects, span)))


def passages(voice: Voice, effects: fx.Effects, span: Span) -> list[Passage]:
    found: list[Passage] = []
    last: fx.Effect | None = None
    for run in runs(voice, shown(effects)):
        said = _run_passages(voice, run, span)
        if not said:
            continue
        after_branch = isinstance(last, fx.Branch) and said[0].form is not Form.OPENING
        if after_branch or (found and found[-1].parts):
            said = resumed(voice, said, two_ways=isinstance(last, fx.Branch | fx.SkillTest))
        found += said
        last = run[-1]
    return found


def _run_passages(voice: Voice, run: fx.Effects, span: Span) -> list[Passage]:
    match run:
        case (*before, fx.ForEach(for_each=tally, do=(fx.Counted(amount=n),))) if before:
            *said, last = _run_passages(voice, tuple(before), span)
            each = voice._(_TALLIES[tally])
            text = voice._("{first}, plus {n} {tally}", first=last.text, n=n, tally=each)
            return [*said, Passage(text, Form.CLOSING)]
    if steps := as_steps(voice, run):
        return [one.passage(voice) for one in steps]
    assert isinstance(run[0], Compound)
    return _compound(voice, run[0], span)


def outcome(voice: Voice, effects: fx.Effects, span: Span) -> list[Passage]:
    """The effects' passages, or words such as "nothing happens" if they have none."""
    if found := passages(voice, effects, span):
        return found
    if any(isinstance(effect, fx.Tell) for effect in effects):
        return [Passage(voice._("the story goes on"), Form.STATEMENT)]
    return [Passage(voice._("nothing happens"), Form.STATEMENT)]


def aim(voice: Voice, effects: fx.Effects, span: Span) -> Passage | None:
    """The effects as what a knight may do, "gain 1 water"; None if they don't read that way."""
    effects = shown(effects)
    last = step(voice, effects[-1]) if effects else None
    if last and last.is_drawback and (to := _aim_with_drawback(voice, effects, span)):
        return to
    aims = [one for run in runs(voice, effects) for one in _aims(voice, run, span)]
    found = [one for one in aims if one]
    if not found or len(found) < len(aims) or any(one.parts for one in found[:-1]):
        return None
    return in_one_sentence(voice, found)


def _aim_with_drawback(voice: Voice, effects: fx.Effects, span: Span) -> Passage | None:
    """Nobody pays in order to suffer, so harm that ends the list is set apart from the aim."""
    wanted = list(effects)
    drawbacks: list[Step] = []
    while wanted and (one := step(voice, wanted[-1])) and one.is_drawback:
        drawbacks.insert(0, one)
        wanted.pop()
    to = aim(voice, tuple(wanted), span)
    if not to or not to.is_clause:
        return None
    harm = voice.join(one.passage(voice).text for one in merged(drawbacks))
    text = voice._("{aim}, but you also {harm}", aim=to.text, harm=harm)
    return Passage(text, Form.CLOSING)


def _aims(voice: Voice, run: fx.Effects, span: Span) -> Iterator[Passage | None]:
    match run:
        case (fx.Boon(boon=abilities),):
            for one, lasts in spanned(abilities, span):
                text = lent_aim(voice, one, lasts) if isinstance(one, Modifier) else None
                yield Passage(text, Form.ORDER) if text else None
        case (fx.SkillTest() as test,):
            text = infinitive(voice, N_("to test {what}"), what=_tested(voice, test))
            yield _test(voice, test, span)._replace(text=text)
        case (fx.RollValue() as roll,):
            text = infinitive(voice, N_("to roll the sea die for its value"))
            yield _roll(voice, roll, span)._replace(text=text)
        case (fx.ForEach(for_each=tally, do=do),):
            each = aim(voice, do, span)
            if each and each.is_clause and not each.listed:
                yield Passage(f"{each.text} {voice._(_TALLIES[tally])}", Form.ORDER, listed=True)
            else:
                yield None
        case _:
            yield from [one.aim(voice) for one in as_steps(voice, run) or ()] or [None]


def option_passages(voice: Voice, choice: fx.Choice, span: Span) -> list[Passage]:
    """An option's cost, followed by its effects."""
    if choice.cost and (cost := cost_order(voice, choice.cost)):
        if to := aim(voice, choice.do, span):
            return [Passage(voice._("{cost} to {aim}", cost=cost, aim=to.text), parts=to.parts)]
        return [Passage(cost), *passages(voice, choice.do, span)]
    return outcome(voice, choice.do, span)


def only_if(voice: Voice, when: When | None) -> list[Passage]:
    facts = condition_text(voice, when) if when else ""
    return [Passage(voice._("only if {facts}", facts=facts))] if facts else []


def _compound(voice: Voice, effect: Compound, span: Span) -> list[Passage]:
    match effect:
        case fx.SkillTest():
            return [_test(voice, effect, span)]
        case fx.Choose():
            return [_choose(voice, effect, span)]
        case fx.RollValue():
            return [_roll(voice, effect, span)]
        case fx.Branch():
            return _branch(voice, effect, span)
        case fx.ForEach():
            return _for_each(voice, voice._(_TALLIES[effect.for_each]), effect.do, span)
        case fx.Per():
            tally = voice._("for each point of {track}", track=quoted(voice, "track", effect.per))
            return _for_each(voice, tally, effect.do, span)
        case fx.Advance() | fx.Say() | fx.Tell():
            return []  # a hidden track, or story
        case fx.Everyone():
            return _everyone(voice, effect.everyone, span)
        case fx.Another():
            return _another(voice, effect.another, span)
        case fx.Fight():
            parts = tuple(enemy_passages(voice, effect.fight))
            return [Passage(fight_text(voice, effect), Form.CLOSING, parts)]
        case fx.Boon(boon=abilities):
            return [_lent(voice, one, lasts) for one, lasts in spanned(abilities, span)]
    assert_never(effect)


def _tested(voice: Voice, test: fx.SkillTest) -> str:
    (skill,) = skill_names(voice, [test.test])
    if test.hindered:
        return voice._("{skill} (difficulty {n}, +1 per hindrance)", skill=skill, n=test.difficulty)
    return voice._("{skill} (difficulty {n})", skill=skill, n=test.difficulty)


def _test(voice: Voice, test: fx.SkillTest, span: Span) -> Passage:
    arms = ((voice._("Success"), test.success), (voice._("Failure"), test.failure))
    parts = tuple(
        headed(voice, lead, said) for lead, arm in arms if (said := passages(voice, arm, span))
    )
    return Passage(voice._("test {what}", what=_tested(voice, test)), Form.CLOSING, parts)


def _choose(voice: Voice, choose: fx.Choose, span: Span) -> Passage:
    def part(choice: fx.Choice) -> Passage:
        said = only_if(voice, choice.when) + option_passages(voice, choice, span)
        return headed(voice, voice.text(choice.label), said)

    text = voice._("the player on your right chooses:") if choose.rival else voice._("choose one:")
    text = voice._("the party votes for one:") if choose.party else text
    return Passage(text, Form.CLOSING, tuple(map(part, choose.choose)))


def _roll(voice: Voice, roll: fx.RollValue, span: Span) -> Passage:
    parts = tuple(headed(voice, faces, outcome(voice, do, span)) for faces, do in by_faces(roll))
    return Passage(voice._("roll the sea die for its value"), Form.CLOSING, parts)


def by_faces(roll: fx.RollValue) -> Iterator[tuple[str, fx.Effects]]:
    """The effects of each outcome, after the values that lead to it: "1–3"."""
    lowest = 1
    for one in roll.roll:
        yield f"{lowest}–{one.up_to}" if lowest < one.up_to else str(lowest), one.do
        lowest = one.up_to + 1


def _branch(voice: Voice, branch: fx.Branch, span: Span) -> list[Passage]:
    when = branch.when
    then, otherwise = passages(voice, branch.then, span), passages(voice, branch.otherwise, span)
    if not then:
        when, then, otherwise = When(unless=when), otherwise, []
    if not then:
        return []
    then = _with_pronoun(voice, when, branch.then, then)
    otherwise = _with_pronoun(voice, when, branch.otherwise, otherwise)
    first = governed(voice, partial(supposing, voice, when), then)
    if not otherwise:
        return [first]
    opening = _opening(voice, N_("otherwise, {rest}"))
    if [type(effect) for effect in shown(branch.otherwise)] == [fx.Branch]:
        head, *chain = otherwise
        return [first, head._replace(text=opening(head.text)), *chain]
    return [first, governed(voice, opening, otherwise)]


def _opening(voice: Voice, msgid: str, **values: str) -> Callable[[str], str]:
    """A function that completes the message with its `{rest}`."""
    return lambda rest: voice._(msgid, rest=rest, **values)


def _with_pronoun(voice: Voice, when: When, arm: fx.Effects, said: list[Passage]) -> list[Passage]:
    """Say "it" for what the condition names: "if your ship is Heavy, it takes 1 breach"."""
    subjects = {Verb.BREACH: "ship", Verb.DAMAGE: "vehicle"}
    match shown(arm), when.clauses:
        case [fx.Counted(verb, n)], [(clause, _)] if clause == subjects.get(verb):
            text = voice._("it takes {things}", things=amount(voice, verb, n))
            return [Passage(text, Form.STATEMENT)]
    return said


def _for_each(voice: Voice, tally: str, do: fx.Effects, span: Span) -> list[Passage]:
    body = passages(voice, do, span)
    if not body:
        return []
    if len(body) == 1 and body[0].is_clause and not body[0].listed:
        return [Passage(f"{body[0].text} {tally}", Form.CLOSING)]
    return [governed(voice, _opening(voice, N_("{setting}, {rest}"), setting=tally), body)]


def _in_the_third_person(voice: Voice, effects: fx.Effects) -> str:
    """The effects as what some other knight does, or nothing if they don't read that way."""
    steps = as_steps(voice, effects)
    if steps and all(one.wording.each for one in steps):
        return voice.join(one.for_each_knight(voice) for one in steps)
    return ""


def _everyone(voice: Voice, effects: fx.Effects, span: Span) -> list[Passage]:
    if does := _in_the_third_person(voice, effects):
        return [Passage(voice._("each knight {does}", does=does), Form.STATEMENT)]
    if body := passages(voice, effects, span):
        return [governed(voice, _opening(voice, N_("each knight resolves this: {rest}")), body)]
    return []


def share_text(voice: Voice, knight: str, effects: fx.Effects) -> str:
    """What the effects would do to another knight, who is named."""
    if does := _in_the_third_person(voice, effects):
        return stopped(voice._("{subject} {does}", subject=knight, does=does))
    told = effects_text(voice, effects)
    return told and voice._("{knight} resolves this: {effects}", knight=knight, effects=told)


def _another(voice: Voice, effects: fx.Effects, span: Span) -> list[Passage]:
    if does := _in_the_third_person(voice, effects):
        return [Passage(voice._("another knight of your choice {does}", does=does), Form.STATEMENT)]
    opening = _opening(voice, N_("another knight of your choice resolves this: {rest}"))
    return [governed(voice, opening, body)] if (body := passages(voice, effects, span)) else []


def ability_text(voice: Voice, ability: fx.Ability) -> str:
    return as_prose([_ability(voice, ability, in_fight=False)])


def ability_passages(
    voice: Voice, abilities: fx.Abilities, *, in_fight: bool = False
) -> Iterator[Passage]:
    """A passage for each ability, but bonuses with one condition share theirs.

    `in_fight` is for abilities that belong to one fight, as an enemy's do.
    """

    def likeness(ability: fx.Ability) -> object:
        if isinstance(ability, Modifier) and (what := change(voice, ability)).is_phrase:
            return what.shape, ability.when
        return object()

    for _, run in groupby(abilities, key=likeness):
        first, *others = run
        if others:
            modifiers = [one for one in (first, *others) if isinstance(one, Modifier)]
            yield Passage(modifiers_text(voice, modifiers, in_fight=in_fight))
        else:
            yield _ability(voice, first, in_fight=in_fight)


def _ability(voice: Voice, ability: fx.Ability, *, in_fight: bool) -> Passage:
    match ability:
        case fx.Trigger():
            return _trigger(voice, ability, in_fight)
        case fx.Prevent():
            return Passage(prevent_text(voice, ability))
        case fx.Bonus() | fx.ExtraDice() | fx.EnemyDice() | fx.Grant():
            return Passage(modifiers_text(voice, [ability], in_fight=in_fight))
    assert_never(ability)


def _lent(voice: Voice, ability: fx.Ability, span: Span) -> Passage:
    if isinstance(ability, Modifier):
        return lent(voice, ability, span)
    said = _ability(voice, ability, in_fight=span in (Span.FIGHT, Span.EVIDENT))
    if lasts := span_text(voice, span):
        return said._replace(text=f"{lasts}: {said.text}")
    return said


def _trigger(voice: Voice, trigger: fx.Trigger, in_fight: bool) -> Passage:
    opening = trigger_opening(voice, trigger, in_fight=in_fight)
    span = trigger_span(trigger)
    cost = cost_infinitive(voice, trigger.cost) if trigger.cost else ""
    body = outcome(voice, trigger.do, span)
    if not (cost or trigger.may or trigger.on in (Moment.PAUSE, Moment.ROLL)):
        return governed(voice, opening, body)
    if to := aim(voice, trigger.do, span):
        return Passage(opening(you_may(voice, trigger.cost, to.text)), parts=to.parts)
    first, *later = _singly(trigger.do) or (None,)
    if first and not cost and (to := aim(voice, (first,), span)) and not to.parts:
        span = Span.EVIDENT if isinstance(first, fx.Boon) else span
        cost, body = to.text, outcome(voice, tuple(later), span)
    offer = N_("you may {cost}. If you do, {rest}") if cost else N_("you may do this: {rest}")
    return governed(voice, lambda rest: opening(voice._(offer, cost=cost, rest=rest)), body)


def _singly(effects: fx.Effects) -> list[fx.Effect]:
    """The same effects, with each boon split into one for each ability that it lends."""
    return [
        part
        for one in effects
        for part in ([fx.Boon((each,)) for each in one.boon] if isinstance(one, fx.Boon) else [one])
    ]


def enemy_lines(voice: Voice, enemy: fx.Enemy, *, at_sea: bool | None = None) -> list[Line]:
    """The enemy's rules text, which leaves out its Health and its dice."""
    return list(as_lines(list(enemy_passages(voice, enemy, at_sea=at_sea))))


def enemy_passages(
    voice: Voice, enemy: fx.Enemy, *, at_sea: bool | None = None
) -> Iterator[Passage]:
    """`at_sea` is None for an enemy that may be met anywhere."""
    for lead, reminder in traits(voice, enemy, at_sea):
        yield Passage(reminder, lead=lead)
    yield from ability_passages(voice, enemy.abilities, in_fight=True)
    if enemy.intents:
        yield Passage(intents_text(voice, enemy.intents), lead=voice._("Intents"))
    for stage in enemy.stages:
        yield _stage(voice, stage)
    if enemy.rewards != Loot():
        yield Passage(loot_text(voice, enemy.rewards), lead=voice._("Rewards"))
    ends = (voice._("If defeated"), enemy.defeated), (voice._("If it survives"), enemy.survives)
    for lead, effects in ends:
        if said := passages(voice, effects, Span.SCENE):
            yield headed(voice, lead, said)


def _stage(voice: Voice, stage: fx.Stage) -> Passage:
    parts = [*ability_passages(voice, stage.abilities, in_fight=True)]
    if stage.intents:
        parts.append(Passage(intents_text(voice, stage.intents), lead=voice._("Intents")))
    since = voice._("once it has {wounds}:", wounds=amount(voice, "wounds", stage.wounds))
    return Passage(since, parts=tuple(parts), lead=voice.text(stage.name))
