"""Lists of effects as passages, with their tests, choices, rolls and branches."""

from collections.abc import Callable, Iterator

from wk.model import effects as fx
from wk.model.conditions import When
from wk.model.keywords import Tally, Verb
from wk.text.amounts import cost_order, infinitive
from wk.text.boons import Span, lent, lent_aim, spanned
from wk.text.conditions import condition_text, supposing
from wk.text.modifiers import Modifier
from wk.text.names import amount
from wk.text.passages import (
    Form,
    Passage,
    as_prose,
    headed,
    in_one_sentence,
    in_paragraphs,
    in_sentences,
)
from wk.text.settings import quoted, skill_names
from wk.text.steps import Step, merged, step
from wk.text.voice import N_, Voice

_TALLIES = {
    Tally.HINDRANCE: N_("for each hindrance"),
    Tally.BREACH: N_("for each breach on your ship"),
    Tally.INJURY: N_("for each Injury you have"),
    Tally.RADIATION: N_("for each radiation you have"),
    Tally.BROKEN_GEAR: N_("for each broken gear card you have"),
    Tally.KNIGHT: N_("for each knight"),
}


def effects_text(voice: Voice, effects: fx.Effects, span: Span = Span.SCENE) -> str:
    """A paragraph; empty if there is nothing but story to tell."""
    return as_prose(in_paragraphs(voice, passages(voice, effects, span)))


def passages(voice: Voice, effects: fx.Effects, span: Span) -> list[Passage]:
    found: list[Passage] = []
    last: fx.Effect | None = None
    for run in _runs(voice, _shown(effects)):
        said = _run_passages(voice, run, span)
        if not said:
            continue
        after_branch = isinstance(last, fx.Branch) and said[0].form is not Form.OPENING
        if after_branch or (found and found[-1].parts):
            said = _resumed(voice, said, two_ways=isinstance(last, fx.Branch | fx.SkillTest))
        found += said
        last = run[-1]
    return found


def _runs(voice: Voice, effects: fx.Effects) -> Iterator[fx.Effects]:
    """Simple effects that stand together, and every other effect by itself."""
    run: fx.Effects = ()
    for effect in effects:
        if step(voice, effect) or _adds_to(run, effect):
            run += (effect,)
            if isinstance(effect, fx.ForEach):
                yield run
                run = ()
            continue
        yield from filter(None, (run, (effect,)))
        run = ()
    if run:
        yield run


def _adds_to(run: fx.Effects, effect: fx.Effect) -> bool:
    """Whether it is more of the same, as in "1 breach, plus 1 for each hindrance"."""
    match run, effect:
        case (*_, fx.Counted(verb=verb)), fx.ForEach(do=(fx.Counted(verb=again),)):
            return verb is again
    return False


def _run_passages(voice: Voice, run: fx.Effects, span: Span) -> list[Passage]:
    match run:
        case (*before, fx.ForEach(for_each=tally, do=(fx.Counted(amount=n),))) if before:
            *said, last = _run_passages(voice, tuple(before), span)
            text = voice._(
                "{first}, plus {n} {tally}", first=last.text, n=n, tally=voice._(_TALLIES[tally])
            )
            return [*said, Passage(text, Form.CLOSING)]
    if steps := _steps(voice, run):
        return [one.passage(voice) for one in steps]
    return _compound(voice, run[0], span)


def outcome(voice: Voice, effects: fx.Effects, span: Span) -> list[Passage]:
    """Like `passages`, for a place on the card that can't be left blank."""
    if found := passages(voice, effects, span):
        return found
    if any(isinstance(effect, fx.Tell) for effect in effects):
        return [Passage(voice._("the story goes on"), Form.STATEMENT)]
    return [Passage(voice._("nothing happens"), Form.STATEMENT)]


def aim(voice: Voice, effects: fx.Effects, span: Span) -> Passage | None:
    """The effects as what a knight may do, "gain 1 water"; None if they don't read that way."""
    shown = _shown(effects)
    last = step(voice, shown[-1]) if shown else None
    if last and last.is_drawback and (to := _aim_with_drawback(voice, shown, span)):
        return to
    aims = [one for run in _runs(voice, shown) for one in _aims(voice, run, span)]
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
            yield Passage(text, Form.CLOSING, tuple(_faces(voice, roll, span)))
        case (fx.ForEach(for_each=tally, do=do),):
            each = aim(voice, do, span)
            if each and each.is_clause and not each.listed:
                yield Passage(f"{each.text} {voice._(_TALLIES[tally])}", Form.ORDER, listed=True)
            else:
                yield None
        case _:
            yield from [one.aim(voice) for one in _steps(voice, run) or ()] or [None]


def governed(voice: Voice, opening: Callable[[str], str], body: list[Passage]) -> Passage:
    """The whole body under one opening: in its sentence if that is clear, or else below it."""
    if one := in_one_sentence(voice, body):
        return Passage(opening(one.text), parts=one.parts)
    return Passage(opening("").rstrip(",: ") + ":", parts=in_paragraphs(voice, body))


def option_passages(voice: Voice, choice: fx.Choice, span: Span) -> list[Passage]:
    """An option's cost, then its effects."""
    if choice.cost and (cost := cost_order(voice, choice.cost)):
        if to := aim(voice, choice.do, span):
            return [Passage(voice._("{cost} to {aim}", cost=cost, aim=to.text), parts=to.parts)]
        return [Passage(cost), *passages(voice, choice.do, span)]
    return outcome(voice, choice.do, span)


def only_if(voice: Voice, when: When | None) -> list[Passage]:
    facts = condition_text(voice, when) if when else ""
    return [Passage(voice._("only if {facts}", facts=facts))] if facts else []


def _shown(effects: fx.Effects) -> fx.Effects:
    return tuple(effect for effect in effects if not isinstance(effect, fx.Say | fx.Tell))


def _steps(voice: Voice, effects: fx.Effects) -> list[Step] | None:
    steps = [step(voice, effect) for effect in _shown(effects)]
    return merged(filter(None, steps)) if all(steps) else None


def _resumed(voice: Voice, said: list[Passage], *, two_ways: bool) -> list[Passage]:
    """Shows that what follows a fork belongs to none of its arms."""

    first, *rest = in_sentences(voice, said)
    text = voice._(N_("either way, {rest}") if two_ways else N_("then {rest}"), rest=first.text)
    return [Passage(text, parts=first.parts), *rest]


def _compound(voice: Voice, effect: fx.Effect, span: Span) -> list[Passage]:
    # Abilities and enemies have effects of their own, so their modules import this one.
    from wk.text.abilities import lent_ability
    from wk.text.enemies import fight_passage

    match effect:
        case fx.SkillTest():
            return [_test(voice, effect, span)]
        case fx.Choose():
            return [_choose(voice, effect, span)]
        case fx.RollValue():
            parts = tuple(_faces(voice, effect, span))
            return [Passage(voice._("roll the sea die for its value"), Form.CLOSING, parts)]
        case fx.Branch():
            return _branch(voice, effect, span)
        case fx.ForEach():
            return _for_each(voice, voice._(_TALLIES[effect.for_each]), effect.do, span)
        case fx.Per():
            tally = voice._("for each point of {track}", track=quoted(voice, "track", effect.per))
            return _for_each(voice, tally, effect.do, span)
        case fx.Advance():
            return []  # a hidden track
        case fx.Everyone():
            return _everyone(voice, effect.everyone, span)
        case fx.Fight():
            return [fight_passage(voice, effect)]
        case fx.Boon(boon=abilities):
            return [
                lent(voice, one, lasts)
                if isinstance(one, Modifier)
                else lent_ability(voice, one, lasts)
                for one, lasts in spanned(abilities, span)
            ]
    raise TypeError(f"no words for {effect!r}")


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
    parts = tuple(
        headed(
            voice,
            voice.text(one.label),
            only_if(voice, one.when) + option_passages(voice, one, span),
        )
        for one in choose.choose
    )
    text = voice._("the player on your right chooses:") if choose.rival else voice._("choose one:")
    return Passage(text, Form.CLOSING, parts)


def _faces(voice: Voice, roll: fx.RollValue, span: Span) -> Iterator[Passage]:
    lowest = 1
    for one in roll.roll:
        faces = f"{lowest}–{one.up_to}" if lowest < one.up_to else str(lowest)
        yield headed(voice, faces, outcome(voice, one.do, span))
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
    first = governed(voice, lambda rest: supposing(voice, when, rest), then)
    if not otherwise:
        return [first]

    def opening(rest: str) -> str:
        return voice._("otherwise, {rest}", rest=rest)

    if [type(effect) for effect in _shown(branch.otherwise)] == [fx.Branch]:
        head, *chain = otherwise
        return [first, head._replace(text=opening(head.text)), *chain]
    return [first, governed(voice, opening, otherwise)]


def _with_pronoun(voice: Voice, when: When, arm: fx.Effects, said: list[Passage]) -> list[Passage]:
    """As in "if your ship is Heavy, it takes 1 breach"."""
    match [clause for clause, _ in when.clauses], _shown(arm):
        case (["ship"], (fx.Counted(Verb.BREACH as verb, n),)) | (
            ["vehicle"],
            (fx.Counted(Verb.DAMAGE as verb, n),),
        ):
            return [
                Passage(voice._("it takes {things}", things=amount(voice, verb, n)), Form.STATEMENT)
            ]
    return said


def _for_each(voice: Voice, tally: str, do: fx.Effects, span: Span) -> list[Passage]:
    body = passages(voice, do, span)
    if not body:
        return []
    if len(body) == 1 and body[0].is_clause and not body[0].listed:
        return [Passage(f"{body[0].text} {tally}", Form.CLOSING)]
    return [
        governed(voice, lambda rest: voice._("{setting}, {rest}", setting=tally, rest=rest), body)
    ]


def _everyone(voice: Voice, effects: fx.Effects, span: Span) -> list[Passage]:
    steps = _steps(voice, effects)
    if steps and all(one.wording.each for one in steps):
        does = voice.join(one.for_each_knight(voice) for one in steps)
        return [Passage(voice._("each knight {does}", does=does), Form.STATEMENT)]
    if body := passages(voice, effects, span):
        return [
            governed(
                voice, lambda rest: voice._("each knight resolves this: {rest}", rest=rest), body
            )
        ]
    return []
