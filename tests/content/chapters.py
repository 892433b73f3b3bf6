"""Sweeping a campaign: each position is in a chapter, after a past that could have been."""

from functools import cache

from tests.content.past import Impossible, Past
from tests.content.staging import Stage
from tests.content.sweep import Sweep, cards_of
from tests.content.trails import Step, Trail, trails
from tests.content.wishes import wishes_of
from wk.content.campaign_checks import Progress, verdict
from wk.model import events
from wk.model.adventures import Task
from wk.model.campaigns import Building, Chapter, Conclusion, Marking, Memento
from wk.model.legacy import Legacy, Played
from wk.model.state import Phase
from wk.rules.campaign.record import FACTS
from wk.rules.core.table import Table
from wk.situations.arrange import arrange
from wk.situations.position import KnightPosition

AT_THE_START = ("prologue", "setup", "newcomer")
AT_HOME = ("won", "lost", "do", "when", "scars", "keepsakes", "marks", "endings")
OF_THE_COURSE = ("chapter", "chapters", "won", "lost", "wins", "losses")


class CampaignSweep(Sweep):
    """Besides effects, it asks that each building, scar, keepsake, mark and ending comes about."""

    def __init__(self, box, kind, card, tracer, **more):
        self.campaign = card
        super().__init__(box, kind, card, tracer, **more)

    def _cards(self, kind, card):
        own = [one for one in cards_of(self.box).values() if one[1].campaign == card.id]
        return [(kind, card), *own]

    def _trails(self, kind, card):
        found = trails(self.box, kind, card)
        if isinstance(card, Building):
            found.append(Trail(kind, (Step(card, "when", 0),), card))
        for key in ("scars", "keepsakes", "marks", "endings") if card is self.campaign else ():
            entries = enumerate(getattr(card, key))
            found += [Trail(kind, (Step(card, key, place),), one) for place, one in entries]
        return found

    def _stage(self, trail, fortune, lots):
        return ChapterStage(self.box, trail, fortune, lots, self.campaign)

    def _look_back(self, trail, game):
        told = game.journal
        match part := trail.part:
            case Memento():
                kept = events.Scarred | events.KeepsakeChosen
                came = any(isinstance(one, kept) and one.card == part.card for one in told)
            case Marking():
                came = any(isinstance(e, events.MarkLeft) and e.card == part.marker for e in told)
            case Conclusion():
                came = game.state.legacy.ending == part.ending
            case _:
                came = False
        self.tracer.mark(*[part] * came)


@cache
def courses(box, name):
    """Every chapter that could be begun, each with the results before it."""
    found, waiting = {}, [Progress(box.campaigns[name].first, frozenset(), frozenset())]
    while waiting:
        if (course := waiting.pop()) in found:
            continue
        found[course] = None
        for after in (_ended(course, True), _ended(course, False)):
            waiting += [
                after._replace(last=one)
                for one in box.chapters[course.last].next
                if one not in after.won | after.lost
                and verdict(box.chapters[one].when, after) is not False
            ]
    return list(found)


def _ended(course, is_won):
    key = "won" if is_won else "lost"
    return course._replace(**{key: getattr(course, key) | {course.last}})


@cache
def _dealers(box, name):
    """By task, the chapters whose own cards deal it."""
    found = {}
    for chapter in (one for one in box.chapters.values() if one.campaign == name):
        for trail in trails(box, "chapter", chapter):
            if isinstance(trail.part, Task):
                found.setdefault(trail.part.id, []).append(chapter.id)
    return found


@cache
def _endings(box):
    """Those that no campaign has, as which adventure they are from makes no difference."""
    final = {one.ending for campaign in box.campaigns.values() for one in campaign.endings}
    return [one for one in box.endings if one not in final]


class ChapterStage(Stage):
    def __init__(self, box, trail, fortune, lots, campaign):
        super().__init__(box, trail, fortune, lots)
        self.campaign, self.key = campaign, trail.steps[0].key
        is_of_the_story = trail.kind in ("campaign", "chapter", "building")
        self.is_at_home = is_of_the_story and self.key in AT_HOME
        self.is_at_the_start = is_of_the_story and self.key in AT_THE_START
        if isinstance(trail.part, Marking):
            self.plan.wishes += wishes_of(trail.part.where, True, lots)

    def lay_out(self):
        self._find_a_course()
        self._furnish_the_port()
        if self.is_at_the_start:
            return self._lay_out_the_start()
        plan = super().lay_out()
        if self.is_at_home:
            endings = self.wished("ending") or _endings(self.box)
            fitting = [one for one in endings if self.box.endings[one].won == self.is_won]
            plan.state.ending, plan.state.phase = self.pick(fitting), Phase.AFTERMATH
        return plan

    def _action(self):
        return None if self.is_at_home else super()._action()

    def _find_a_course(self):
        every = courses(self.box, self.campaign.id)
        start = self.lots.randrange(len(every))
        for course in every[start:] + every[:start]:
            self.is_won = {"won": True, "lost": False}.get(self.key, self.lots.random() < 0.5)
            if self._suits_the_trail(course) and self._grants_the_wishes(course):
                self.given.won, self.given.lost = (*sorted(course.won),), (*sorted(course.lost),)
                situation = self.plan.situation
                situation.chapter = course.last
                self.adventure = situation.adventure = self.box.chapters[course.last].adventure
                return
        raise Impossible

    def _suits_the_trail(self, course):
        card, chapter = self.trail.card, self.box.chapters[course.last]
        is_first = not (course.won or course.lost)
        if isinstance(card, Chapter):
            return card is chapter
        if self.trail.kind == "task":
            return chapter.id in _dealers(self.box, self.campaign.id).get(card.id, [chapter.id])
        if self.is_at_home:
            return self.key == "marks" or (self.key == "endings") != bool(chapter.next)
        needs_a_past = isinstance(card, Building) or self.key == "newcomer"
        return card.adventure in (None, chapter.adventure) and not (is_first and needs_a_past)

    def _grants_the_wishes(self, course):
        _, won, lost = _ended(course, self.is_won) if self.is_at_home else course
        played = tuple(Played(one, "", one in won) for one in won | lost)
        legacy = Legacy("", course.last, played=played)
        return all(
            FACTS[clause](legacy, value if isinstance(value, int) else [value]) == granted
            for clause, value, granted, _ in self.plan.wishes
            if clause in OF_THE_COURSE
        )

    def _furnish_the_port(self):
        given, card = self.given, self.trail.card
        built = [card.id] * (isinstance(card, Building) and not self.is_at_home)
        built += self.wished("built")
        spare = [one.id for one in self.box.buildings.values() if one.campaign == self.campaign.id]
        while len(set(built)) < max(self.wished("buildings"), default=0):
            built.append(self.pick(one for one in spare if one not in built))
        given.built, given.wrecks = tuple(dict.fromkeys(built)), tuple(self.wished("sunk"))
        given.marks = {"darwin": tuple(self.wished("marked"))}
        fallen = max([*self.wished("fallen"), bool(self.wished("successor"))])
        given.fallen = tuple(self.box.knights)[-fallen:] if fallen else ()
        self.hero.succeeds = given.fallen[0] if self.wished("successor") else None
        self.hero.newcomer = self.key == "newcomer" or bool(self.wished("newcomer"))

    def _lay_out_the_start(self):
        box, plan = self.box, self.plan
        self._agree_terms()
        start = self.hero.space = box.adventures[self.adventure].start
        self.hero.knight = self.pick(self.wished("sheet") or [*box.knights][:4])
        others = [
            KnightPosition(one, space=start) for one in box.knights if one != self.hero.knight
        ]
        self.given.knights, self.given.quay = (self.hero, *others[: self.seats - 1]), ()
        for knight, vehicle in zip(self.given.knights, box.vehicles, strict=False):
            knight.vehicle = vehicle
        plan.situation.opening = True
        plan.situation.side_trips = [one.id for one in box.encounters.values() if one.rumour]
        plan.state = arrange(box, plan.situation)
        Past(Table(box, plan.state), self.lots).grant(plan.state.knights[0], plan.wishes)
        plan.state.round = 0
        return plan
