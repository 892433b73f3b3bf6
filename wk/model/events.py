"""What the rules record in a game's journal, in ids and numbers, to be told in any language.

Saves hold each event's `kind` and its fields by name, so neither may be renamed.
"""

from dataclasses import field
from typing import Any

from wk.model.fields import Fields
from wk.model.haul import Haul
from wk.model.keywords import Harm, Stat
from wk.model.terms import Action, Hazard, Intent, Pile, Range, SeaResult, Skill, Tactic


class BaseEvent(Fields):
    seat: int | None = field(default=None, kw_only=True)
    """The knight that it happened to, if any."""
    rule: str = field(default="", kw_only=True)
    by_ability: bool | None = field(default=None, kw_only=True)
    """True if the ability that was last used brought it about."""
    kind = ""

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        cls.kind = kind

    @property
    def data(self) -> dict[str, Any]:
        """Its own fields as a save holds them, without those that are None."""
        own = {name: one for name, one in vars(self).items() if one is not None}
        own.pop("seat", None)
        del own["rule"]
        return own

    @property
    def row(self) -> tuple[str, int | None, str, dict[str, Any]]:
        return self.kind, self.seat, self.rule, self.data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseEvent) and self.row == other.row

    def __hash__(self) -> int:
        return hash((self.kind, self.seat))

    def __repr__(self) -> str:
        return f"<Event {self.kind} for seat {self.seat}: {self.data}>"


class UnknownEvent(BaseEvent):
    """A stored event that this version doesn't know. It is saved again just as it came."""

    stored_kind: str
    stored_data: dict[str, Any]

    def __post_init__(self) -> None:
        self.kind = self.stored_kind

    @property
    def data(self) -> dict[str, Any]:
        return self.stored_data


class OfGoods(BaseEvent):
    goods: Haul

    @property
    def data(self) -> dict[str, Any]:
        """The goods are spread among the other fields, without those of which there are none."""
        own = super().data
        return {name: one for name, one in vars(own.pop("goods")).items() if one} | own


# The order of play


class Drafted(BaseEvent, kind="drafted"):
    sheet: str
    vehicle: str


class RoundBegan(BaseEvent, kind="round"):
    n: int
    left: int | None = None


class TurnBegan(BaseEvent, kind="turn"): ...


class ActionGained(BaseEvent, kind="again"):
    action: Action


class ActionsLost(BaseEvent, kind="actions-lost"): ...


class TimeChanged(BaseEvent, kind="time"):
    by: int
    n: int


class Revised(BaseEvent, kind="revised"): ...


class Ended(BaseEvent, kind="ending"):
    ending: str


class AbilityUsed(BaseEvent, kind="ability"):
    shelf: str
    card: str


class Prevented(BaseEvent, kind="prevented"):
    harm: Harm
    n: int


class NoEffect(BaseEvent, kind="no-effect"):
    shelf: str
    card: str


class RanAway(BaseEvent, kind="runaway"):
    n: int


# On land


class Drove(BaseEvent, kind="drove"):
    path: list[str]
    fuel: int


class Halted(BaseEvent, kind="halted"):
    space: str


class Displaced(BaseEvent, kind="displaced"):
    space: str


class Explored(BaseEvent, kind="explored"):
    space: str


class Camped(BaseEvent, kind="camped"): ...


class Visited(BaseEvent, kind="visited"):
    place: str
    space: str


# Belongings


class Gained(OfGoods, kind="gained"): ...


class Paid(OfGoods, kind="paid"): ...


class LostGoods(OfGoods, kind="lost-goods"): ...


class LeftBehind(OfGoods, kind="left-behind"): ...


class Traded(OfGoods, kind="traded"):
    to: int


class TradeRefused(BaseEvent, kind="trade-refused"): ...


class GearGained(BaseEvent, kind="gear-gained"):
    card: str
    broken: bool


class Arranged(BaseEvent, kind="arranged"): ...


class UsedUp(BaseEvent, kind="used-up"):
    card: str


class Broke(BaseEvent, kind="broke"):
    card: str


class Mended(BaseEvent, kind="mended"):
    card: str


class Upgraded(BaseEvent, kind="upgraded"):
    card: str


class SpecialTaken(BaseEvent, kind="special-taken"):
    card: str


class SpecialLost(BaseEvent, kind="special-lost"):
    card: str


# Harm and water


class Harmed(BaseEvent, kind="harmed"):
    harm: Harm
    n: int


class Healed(BaseEvent, kind="healed"):
    harm: Harm
    n: int


class KnockedOut(BaseEvent, kind="unconscious"): ...


class CameRound(BaseEvent, kind="came-round"): ...


class Injured(BaseEvent, kind="injured"):
    card: str


class Cured(BaseEvent, kind="cured"):
    card: str


class Eliminated(BaseEvent, kind="eliminated"): ...


class Damaged(BaseEvent, kind="damaged"):
    n: int


class Repaired(BaseEvent, kind="repaired"):
    n: int


class Wrecked(BaseEvent, kind="wrecked"): ...


class WaterSpent(BaseEvent, kind="water-spent"):
    n: int
    missing: int


class PoolEmpty(BaseEvent, kind="pool-empty"): ...


class Dehydrated(BaseEvent, kind="dehydrated"): ...


class TurnedSevere(BaseEvent, kind="severe"):
    card: str


class Eased(BaseEvent, kind="eased"): ...


class Quenched(BaseEvent, kind="quenched"): ...


# At sea


class QuayStocked(BaseEvent, kind="quay"):
    ships: list[str]


class ShipAdded(BaseEvent, kind="new-ship"):
    ship: str


class Chartered(BaseEvent, kind="chartered"):
    ship: str
    n: int


class Sailed(BaseEvent, kind="sailed"):
    ends: list[str]
    ship: str


class SeaDiceRolled(BaseEvent, kind="sea-dice"):
    results: list[SeaResult]


class SeaValueRolled(BaseEvent, kind="sea-value"):
    n: int


class Hindered(BaseEvent, kind="hindrances"):
    n: int


class Breached(BaseEvent, kind="breached"):
    ship: str
    n: int
    total: int
    hull: int


class Patched(BaseEvent, kind="patched"):
    ship: str
    n: int


class Sunk(BaseEvent, kind="sunk"):
    ship: str


class BecameLost(BaseEvent, kind="lost"): ...


class Drifted(BaseEvent, kind="adrift"): ...


class TurnedBack(BaseEvent, kind="turned-back"):
    space: str


class Arrived(BaseEvent, kind="arrived"):
    space: str


class ShipReturned(BaseEvent, kind="ship-returned"):
    ship: str
    n: int


class Glanced(BaseEvent, kind="glance"):
    space: str
    card: str


class Claimed(BaseEvent, kind="claimed"):
    card: str
    choice: str


# Cards, tests and fights


class CardDrawn(BaseEvent, kind="card"):
    shelf: str
    card: str


class Peeked(BaseEvent, kind="peeked"):
    pile: Pile
    buried: bool


class BossMet(BaseEvent, kind="boss-met"):
    card: str


class Encountered(BaseEvent, kind="encounter"):
    card: str


class NobodyThere(BaseEvent, kind="nobody-there"): ...


class Chose(BaseEvent, kind="chose"):
    """An option of a card or a story. It has no seat unless the knight chose it alone."""

    record: str
    choice: str


class FightBegan(BaseEvent, kind="fight"):
    """A fight with an enemy that has no card, and so is known by its English name."""

    record: str
    foe: str


class ChanceChose(BaseEvent, kind="fate-chooses"): ...


class ThreatsDrawn(BaseEvent, kind="threats-drawn"):
    n: int


class ThreatResolved(BaseEvent, kind="threat"):
    card: str
    red: bool


class TokensGained(BaseEvent, kind="aquatic-tokens"):
    n: int


class TokenPlaced(BaseEvent, kind="token-placed"):
    shelf: str
    card: str


class Tested(BaseEvent, kind="test"):
    skill: Skill
    n: int
    needed: int


class TestedUnrolled(BaseEvent, kind="unrolled"):
    skill: Skill
    passed: bool


class Pushed(BaseEvent, kind="pushed"): ...


class Parleyed(BaseEvent, kind="parleyed"): ...


class IntentShown(BaseEvent, kind="intent"):
    intent: Intent


class StageReached(BaseEvent, kind="stage"): ...


class TacticChosen(BaseEvent, kind="tactic"):
    tactic: Tactic


class Rammed(BaseEvent, kind="rammed"):
    n: int


class CoverHeld(BaseEvent, kind="cover"):
    n: int


class Attacked(BaseEvent, kind="attack"):
    phase: Range
    ammo: int
    n: int


class Struck(BaseEvent, kind="struck"):
    n: int


class EnemyAttacked(BaseEvent, kind="enemy-attack"):
    n: int


class ArmourHeld(BaseEvent, kind="armour"):
    n: int


class Escaped(BaseEvent, kind="escaped"): ...


class EnemyDefeated(BaseEvent, kind="defeated"): ...


class EnemySurvived(BaseEvent, kind="survived"): ...


# Adventures


class PlotActionTaken(BaseEvent, kind="plot"):
    action: str
    adventure: str | None = None
    task: str | None = None
    finale: str | None = None


class Because(BaseEvent, kind="because"):
    """Why the changes to tracks that follow it came about."""

    cause: str


class TrackMoved(BaseEvent, kind="track"):
    track: str
    by: int
    n: int
    space: str | None = None


class TaskOpened(BaseEvent, kind="task-opened"):
    card: str


class TaskDone(BaseEvent, kind="task-done"):
    card: str


class TaskDropped(BaseEvent, kind="task-dropped"):
    card: str


class FigurePut(BaseEvent, kind="figure-put"):
    card: str
    space: str


class FigureMoved(BaseEvent, kind="figure-moved"):
    card: str
    space: str


class FigureRemoved(BaseEvent, kind="figure-removed"):
    card: str


class MarkerPlaced(BaseEvent, kind="marker-placed"):
    card: str
    space: str


class MarkerRemoved(BaseEvent, kind="marker-removed"):
    card: str
    space: str


class RouteBlocked(BaseEvent, kind="route-blocked"):
    card: str
    ends: list[str]


class RouteOpened(BaseEvent, kind="route-opened"):
    ends: list[str]


class HazardAdded(BaseEvent, kind="hazard-added"):
    hazard: Hazard
    ends: list[str]


class HazardsCleared(BaseEvent, kind="hazards-cleared"):
    ends: list[str]


# Side trips, and knights together


class RumourHeard(BaseEvent, kind="rumour"):
    card: str
    space: str
    to: int | None = None
    """The seat that it was passed on to."""


class RumourFaded(BaseEvent, kind="rumour-faded"):
    card: str


class Helped(BaseEvent, kind="helped"):
    partner: int
    n: int


class Joined(BaseEvent, kind="joined"):
    partner: int


class Voted(BaseEvent, kind="voted"):
    n: int
    of: int
    tied: bool


class Guided(BaseEvent, kind="guided"): ...


class Radioed(BaseEvent, kind="radioed"):
    partner: int


class CacheLeft(OfGoods, kind="cache-left"):
    space: str


class CacheFound(OfGoods, kind="cache-found"):
    space: str


# Finales


class FinaleBegan(BaseEvent, kind="finale"):
    finale: str


class FinaleJoined(BaseEvent, kind="finale-joined"):
    finale: str


class FinaleLeft(BaseEvent, kind="finale-left"):
    finale: str


class OfAStation(BaseEvent):
    finale: str
    station: str


class Guarded(OfAStation, kind="guarded"): ...


class StationDisabled(OfAStation, kind="disabled"): ...


class StationRestored(OfAStation, kind="restored"): ...


class BlowAimed(OfAStation, kind="blow-aimed"):
    blow: str


class BlowLanded(OfAStation, kind="blow-landed"):
    """Its seat is that of the knight who guarded the station, if any."""

    blow: str


class BlowParried(OfAStation, kind="blow-parried"):
    blow: str


StationEvent = Guarded | StationDisabled | StationRestored | BlowAimed | BlowLanded | BlowParried
FinaleEvent = FinaleBegan | FinaleJoined | FinaleLeft | StationEvent


# Campaigns


class ChapterBegan(BaseEvent, kind="chapter"):
    chapter: str
    n: int


class Scarred(BaseEvent, kind="scarred"):
    card: str


class KeepsakeChosen(BaseEvent, kind="keepsake"):
    card: str


class UpgradesKept(BaseEvent, kind="upgrades-kept"):
    cards: list[str]


class Built(BaseEvent, kind="built"):
    card: str


class MarkLeft(BaseEvent, kind="mark-left"):
    card: str
    space: str


class MarkLifted(BaseEvent, kind="mark-lifted"):
    card: str
    space: str


class ChapterChosen(BaseEvent, kind="next-chapter"):
    chapter: str


class CampaignEnded(BaseEvent, kind="campaign-ended"):
    ending: str


# fmt: off
CampaignEvent = (
    ChapterBegan | Scarred | KeepsakeChosen | UpgradesKept | Built | MarkLeft | MarkLifted
    | ChapterChosen | CampaignEnded
)
# fmt: on


# Only the sea referee records these


class ShipTurnedOver(BaseEvent, kind="turned-over"):
    ship: str


class TokenDrawn(BaseEvent, kind="token-drawn"):
    token: str


class TokenRemoved(BaseEvent, kind="token-removed"):
    token: str


class TokenUsed(BaseEvent, kind="token-used"): ...


class Adjusted(BaseEvent, kind="adjusted"):
    stat: Stat
    by: int


class Went(BaseEvent, kind="went"):
    space: str


class Corrected(BaseEvent, kind="corrected"):
    subject: str
    dial: str
    was: str
    now: str


RefereeEvent = ShipTurnedOver | TokenDrawn | TokenRemoved | TokenUsed | Adjusted | Went | Corrected

# fmt: off
Event = (
    Drafted | RoundBegan | TurnBegan | ActionGained | ActionsLost | TimeChanged | Ended | Revised
    | AbilityUsed | NoEffect | RanAway | Drove | Halted | Displaced | Explored | Camped | Visited
    | Gained | Paid | LostGoods | LeftBehind | Traded | TradeRefused | GearGained | Arranged
    | UsedUp | Broke | Mended | Upgraded | SpecialTaken | SpecialLost | Harmed | Healed | KnockedOut
    | CameRound | Injured | Cured | Eliminated | Damaged | Repaired | Wrecked | WaterSpent
    | PoolEmpty | Dehydrated | TurnedSevere | Eased | Quenched | QuayStocked | ShipAdded | Chartered
    | Sailed | SeaDiceRolled | SeaValueRolled | Hindered | Breached | Patched | Sunk | BecameLost
    | Drifted | TurnedBack | Arrived | ShipReturned | Glanced | Claimed | CardDrawn | Peeked
    | BossMet | Encountered | NobodyThere | ChanceChose | ThreatsDrawn | ThreatResolved
    | TokensGained | TokenPlaced | Tested | TestedUnrolled | Pushed | Parleyed | Attacked | Struck
    | EnemyAttacked | ArmourHeld | Escaped | EnemyDefeated | EnemySurvived | PlotActionTaken
    | TrackMoved | TaskOpened | TaskDone | TaskDropped | FigurePut | FigureMoved | FigureRemoved
    | MarkerPlaced | MarkerRemoved | RouteBlocked | RouteOpened | HazardAdded | HazardsCleared
    | RumourHeard | RumourFaded | Helped | Joined | Voted | CacheLeft | CacheFound | Radioed
    | FinaleEvent | CampaignEvent
    | IntentShown | StageReached | TacticChosen | Rammed | CoverHeld
    | Prevented | Chose | FightBegan | Because | Guided
    | RefereeEvent | UnknownEvent
)
# fmt: on
