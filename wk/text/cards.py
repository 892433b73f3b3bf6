"""The text box of each kind of card. Its plain numbers are drawn as icons, and are left out."""

from collections.abc import Iterator

from wk.model import cards, stories
from wk.model.adventures import Adventure, Figure, Task
from wk.model.board import Destination
from wk.model.campaigns import Building, Campaign, Chapter
from wk.model.effects import Ability, Bonus, Effects, Trigger
from wk.model.finales import Finale
from wk.model.keywords import Moment, Stat
from wk.model.terms import Slot, Terrain, Text
from wk.text.amounts import loot_text
from wk.text.boons import Span
from wk.text.conditions import scope
from wk.text.effects import ability_passages, enemy_passages, only_if, outcome, passages
from wk.text.forms import at_space
from wk.text.names import amount, term
from wk.text.passages import Line, Passage, as_lines, headed, in_paragraphs
from wk.text.previews import without_book_keeping
from wk.text.settings import alternatives
from wk.text.steps import special_name
from wk.text.voice import N_, Voice

EXPLORED = (Terrain.HIGHWAY, Terrain.DESERT, Terrain.SCRUB, Terrain.MOUNTAINS)
_THROUGH_THE_VEHICLE = N_("it works through your vehicle, so not at sea or in an Aquatic challenge")
_FIGHT_MOMENTS = (Moment.FIGHT_START, Moment.ROLL, Moment.WOUNDED, Moment.VICTORY)
_FIGHT_STATS = (
    Stat.DICE,
    Stat.REROLLS,
    Stat.SUCCESSES,
    Stat.ARMOUR,
    Stat.HITS,
    Stat.ENEMY_HEALTH,
    Stat.ENEMY_ARMOUR,
    Stat.VICTORY_XP,
)


def card_lines(voice: Voice, card: cards.Card) -> list[Line]:
    lines = list(as_lines(list(_passages(voice, card))))
    # Effects are worded without knowing what they are printed on.
    if isinstance(card, cards.Marker):
        written, meant = voice._("this card"), voice._("this marker")
    elif isinstance(card, cards.Special):
        written, meant = special_name(voice, card.id), voice._("this card")
    else:
        return lines
    return [line._replace(text=line.text.replace(written, meant)) for line in lines]


def _passages(voice: Voice, card: cards.Card) -> Iterator[Passage]:
    def result(heading: str, effects: Effects, span: Span) -> Passage:
        return headed(voice, voice._(heading), outcome(voice, effects, span))

    match card:
        case cards.Challenge():
            yield from _challenge(voice, card)
        case cards.ExplorationCard():
            yield from (_section(voice, card, terrain) for terrain in EXPLORED)
        case cards.DehydrationCard():
            yield result(N_("When it turns severe"), card.severe, Span.SCENE)
        case cards.ThreatToken():
            yield result(N_("Outside a fight"), card.yellow, Span.EVIDENT)
            yield result(N_("In a fight"), card.red, Span.EVIDENT)
        case cards.Marker():
            yield from _marker(voice, card)
        case Figure(text=text) if text:
            yield Passage(voice.text(text).rstrip("."))
        case Task():
            yield Passage(voice.text(card.text).rstrip("."))
            if reward := passages(voice, without_book_keeping(card.reward), Span.CARD):
                yield headed(voice, voice._("Reward"), reward)
        case Finale():
            yield Passage(voice.text(card.text).rstrip("."))
        case Adventure():
            yield from (Passage(voice.text(one).rstrip(".")) for one in card.rules)
        case Campaign() | Chapter():
            yield Passage(voice.text(card.premise).rstrip("."))
        case Building():
            if price := passages(voice, without_book_keeping(card.do), Span.CARD):
                yield headed(voice, voice._("When it is built"), price)
            if gifts := passages(voice, without_book_keeping(card.setup), Span.CARD):
                yield headed(voice, voice._("At the start of each chapter"), gifts)
            yield from ability_passages(voice, card.abilities)
        case cards.AbilityCard():
            yield from ability_passages(voice, card.abilities)
            yield from _notes(voice, card)
        case Destination(city=True):
            yield Passage(voice._("it counts as a city"))
        case stories.DestinationCard():
            for choice in card.choices:
                yield headed(voice, voice.text(choice.label), only_if(voice, choice.when))
        case stories.RandomEncounter(quest=str(), rumour=Text() as hint):
            yield Passage(voice.text(hint).rstrip("."))
            yield Passage(voice._("only this knight can play the scene, by stopping on its space"))
            if any(one.knight == card.quest for one in voice.box.specials.values()):
                yield Passage(voice._("the quest ends with a card that no other knight can have"))
        case stories.RandomEncounter(quest=str()):
            yield Passage(voice._("this scene comes by itself, at the start of the knight's turn"))
        case stories.RandomEncounter(rumour=Text() as hint):
            yield Passage(voice.text(hint).rstrip("."), lead=voice._("Rumour"))
        case stories.RandomEncounter(landmark=str()):
            yield Passage(voice._("the first knight to stop here finds out more"))
        case stories.RandomEncounter(city=str(city)):
            at = at_space(voice, city)
            yield Passage(voice._("a knight may call on this person {at}", at=at))
        case stories.RandomEncounter():
            within = scope(voice, card.when)
            if within.settings:
                yield Passage(voice._("this scene takes place {setting}", setting=within.settings))
            if within.facts:
                yield Passage(voice._("only if {facts}", facts=within.facts))


def _challenge(voice: Voice, card: cards.Challenge) -> Iterator[Passage]:
    on_land = isinstance(card, cards.WastelandCard)
    if card.enemy:
        yield from enemy_passages(voice, card.enemy, at_sea=not on_land)
    elif card.encounter:
        letter = card.encounter.upper()
        yield Passage(voice._("read encounter {letter} of this adventure", letter=letter))
    else:
        yield from in_paragraphs(voice, outcome(voice, card.event, Span.CARD))
    if isinstance(card, cards.WastelandCard) and card.harder_in:
        (place,) = alternatives(voice, "terrain", [card.harder_in])
        yield Passage(voice._("{place}, this card's tests are 1 harder", place=place))


def _section(voice: Voice, card: cards.ExplorationCard, terrain: Terrain) -> Passage:
    section = card.section(terrain)
    risk = passages(voice, section.risk, Span.CARD)
    parts = (headed(voice, voice._("Risk"), risk),) if risk else ()
    return Passage(loot_text(voice, section.finds), parts=parts, lead=term(voice, terrain))


def _marker(voice: Voice, card: cards.Marker) -> Iterator[Passage]:
    if card.port:
        symbols = ", ".join(term(voice, hazard).lower() for hazard in card.port)
        text = voice._(
            "routes lead from here to the two nearest cities. Symbols on each: {symbols}",
            symbols=symbols,
        )
        yield Passage(text, lead=voice._("Port"))
    if card.closes_port:
        yield Passage(voice._("nobody can sail from or to this space"))
    if card.abilities:
        abilities = tuple(ability_passages(voice, card.abilities))
        yield Passage(voice._("while you are on this space:"), parts=abilities)


def _matters_in_a_fight(ability: Ability) -> bool:
    match ability:
        case Trigger(on=moment):
            return moment in _FIGHT_MOMENTS
        case Bonus(bonus=stat):
            return stat in _FIGHT_STATS
    return True


def _notes(voice: Voice, card: cards.AbilityCard) -> Iterator[Passage]:
    match card:
        case cards.ShipCard(aquatic_tokens=n) if n:
            tokens = amount(voice, "aquatic-tokens", n)
            yield Passage(voice._("you sail with {tokens}", tokens=tokens))
        case cards.Gear():
            if card.weapon and any(map(_matters_in_a_fight, card.abilities)):
                line = N_("if you don't choose it as a weapon, it is off for that fight")
                yield Passage(voice._(line))
            if card.weapon and not card.weapon.ammo:
                yield Passage(voice._("its shots cost no Ammo"))
            if card.slot is Slot.FITTING:
                yield Passage(voice._(_THROUGH_THE_VEHICLE))
            if card.works_stowed:
                yield Passage(voice._("it works even when it isn't equipped"))
            if card.sturdy:
                yield Passage(voice._("a botch doesn't break it"), lead=voice._("Sturdy"))
        case cards.Upgrade():
            if card.is_gear:
                yield Passage(voice._("it counts as gear"))
            if card.through_vehicle:
                yield Passage(voice._(_THROUGH_THE_VEHICLE))
