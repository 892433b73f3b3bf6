"""What the engine asks of players and of chance. docs/api.md lists the kinds.

Whatever must handle every kind of decision matches on `Decision` and ends in `assert_never`, so
mypy lists the places that a new kind has to be added to.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from wk.model import options as opt
from wk.model.board import Route
from wk.model.cards import Kit, Section
from wk.model.effects import Effects
from wk.model.fields import Fields
from wk.model.options import Barred, Option, Plain, SomeOption
from wk.model.scene import CardRef, Die, Roll, Stall
from wk.model.state import Goods

Sort = TypeVar("Sort", bound=opt.BaseOption)


@dataclass(slots=True)
class Chance:
    """A roll, draw or reveal. Each entry of `outcomes` is equally likely."""

    source: str
    outcomes: Sequence[str]


class BaseDecision(Fields, Generic[SomeOption]):
    kind: ClassVar[str]
    options: Sequence[SomeOption]
    barred: Sequence[Barred[SomeOption]] = field(default=(), kw_only=True)
    seat: int = field(default=0, kw_only=True)
    """Who decides. The table sets it when it asks."""

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        cls.kind = kind

    @property
    def ids(self) -> list[str]:
        return [option.id for option in self.options]

    def option(self, id: str) -> SomeOption:
        return next(option for option in self.options if option.id == id)

    def all_of(self, sort: type[Sort]) -> list[Sort]:
        """The options of one class."""
        return [option for option in self.options if isinstance(option, sort)]

    def __repr__(self) -> str:
        return f"<Decision {self.kind} for seat {self.seat}: {', '.join(self.ids)}>"


class DraftKnight(BaseDecision[opt.PickKnight], kind="draft-knight"): ...


class DraftVehicle(BaseDecision[opt.PickVehicle | Plain], kind="draft-vehicle"):
    sheet: str
    kit: Kit
    """What `suggested` takes."""


class DraftGear(BaseDecision[opt.PickGear], kind="draft-gear"):
    left: int


TurnOption = (
    Plain
    | opt.MoveTo
    | opt.SailTo
    | opt.TakePlotAction
    | opt.Claim
    | opt.Use
    | opt.TradeWith
    | opt.Radio
    | opt.Guard
    | opt.RestoreStation
)


class NextAction(BaseDecision[TurnOption], kind="turn"):
    actions_left: int


class ChoosePath(BaseDecision[opt.TakePath], kind="path"): ...


class ChooseSpace(BaseDecision[opt.MoveTo | Plain], kind="shift"): ...


class Charter(BaseDecision[opt.TakeShip], kind="ship"):
    route: Route


class Payment(BaseDecision[opt.Give | Plain], kind="pay"):
    price: int
    owed: int
    water: int
    """How much more water is accepted."""
    at_once: Sequence[Goods]
    """What `suggested` hands over, by a fixed order of payment."""
    stall: Stall | None = None
    """The barter whose basket is being paid for, if any."""

    def giving(self, goods: Goods) -> opt.Give:
        return next(one for one in self.all_of(opt.Give) if one.goods == goods)


class ArrangeGear(BaseDecision[opt.Equip | opt.Stow | Plain], kind="arrange"):
    sailing: bool


class Overflow(BaseDecision[opt.Equip | opt.Leave | Plain], kind="make-room"):
    water: int
    """How much `leave:water` pours away."""


class KeepSeaDice(BaseDecision[opt.RerollSeaDie | Plain], kind="sea-dice"):
    rerolls: int


class ReadOn(BaseDecision[Plain], kind="read"): ...


class Vote(BaseDecision[SomeOption]):
    """The base of the decisions that may be put to the party."""

    proposer: int | None = None
    """The seat that met the choice, when it is put to the party (L45)."""
    votes: Mapping[int, str] = field(default_factory=dict)
    """By seat, the id of each option that has been voted for so far."""


class Dilemma(Vote[opt.Pick], kind="choose"):
    victim: int | None = None
    """The seat that it befalls, when a rival chooses (V11)."""

    @property
    def subject(self) -> int:
        """The seat whose knight the choice happens to."""
        return next(one for one in (self.victim, self.proposer, self.seat) if one is not None)


class PlaceToken(BaseDecision[opt.TokenOnGear | opt.TokenOnUpgrade | Plain], kind="aquatic"):
    left: int


class StartTest(BaseDecision[Plain], kind="test"):
    roll: Roll


class KeepRoll(BaseDecision[opt.Reroll | opt.Use | Plain], kind="roll"):
    roll: Roll
    rerolls: int
    pushed: bool


class ChoosePush(BaseDecision[opt.PushDice], kind="push"):
    roll: Roll
    rerolls: int


class Parley(BaseDecision[Plain], kind="parley"):
    needed: int


class ChooseWeapons(BaseDecision[opt.Wield], kind="weapons"): ...


class BreakArmour(BaseDecision[opt.Break | Plain], kind="armour"):
    wounds: int


class ChooseRewards(BaseDecision[opt.TakeLoot], kind="rewards"): ...


class ChooseFinds(BaseDecision[opt.TakeLoot | Plain], kind="explore"):
    section: Section
    cards_left: int


class UseAbility(BaseDecision[opt.Use | Plain], kind="ability"):
    harm: int
    """How much there is to prevent."""


class GainResource(BaseDecision[opt.TakeResource], kind="gain"):
    left: int


class LoseResource(BaseDecision[opt.Give], kind="lose"):
    left: int


class LoseGear(BaseDecision[opt.Give], kind="lose-gear"): ...


class BreakGear(BaseDecision[opt.Break], kind="break"): ...


class MendGear(BaseDecision[opt.Mend], kind="mend"): ...


class CureInjury(BaseDecision[opt.Cure], kind="cure"): ...


class PatchShip(BaseDecision[opt.Patch], kind="patch"): ...


class ChooseUpgrade(BaseDecision[opt.PickUpgrade], kind="upgrade"): ...


class ChooseTask(BaseDecision[opt.PickTask], kind="task"): ...


class ClearRoute(BaseDecision[opt.Unblock], kind="unblock"): ...


class ChooseDeck(BaseDecision[Plain], kind="gear-deck"):
    named: str
    """The card that `deck:gear` gives, if the effect names one."""


class KeepOnTop(BaseDecision[Plain], kind="peek"):
    card: CardRef


class ChooseVisit(BaseDecision[Plain | opt.CallOn], kind="city"):
    left: int


Ware = opt.Buy | opt.BuyGear


class Barter(BaseDecision[Ware | opt.SwapForAquatic | Plain], kind="barter"):
    stall: Stall
    bill: int
    means: int
    """The most that the knight could pay."""


class FreeWater(BaseDecision[opt.TakeLoot | Plain], kind="free-water"): ...


class AtTheQuack(BaseDecision[opt.Treat | opt.Cure | Plain], kind="quack"):
    bill: int
    treatment_price: int


Job = opt.Mend | Plain


class AtTheGarage(BaseDecision[Job | opt.BuyGear], kind="garage"):
    bill: int
    points: int
    """Repair points that are paid for and unspent."""
    lot: int
    lot_price: int


class AtTheCamp(BaseDecision[Job | opt.Treat | opt.TradeWith], kind="camp"):
    points: int | None
    """Repair points left. A guest at another knight's camp has None."""


class ProposeTrade(BaseDecision[opt.Give | opt.AskFor | Plain], kind="trade"):
    partner: int
    given: Sequence[Goods]
    taken: Sequence[Goods]


class Consent(BaseDecision[Plain], kind="consent"):
    partner: int
    given: Sequence[Goods]
    taken: Sequence[Goods]


class Help(BaseDecision[Plain], kind="help"):
    partner: int
    roll: Roll
    dice: Sequence[Die]
    """What the helper would throw."""
    extra: int


class Join(BaseDecision[Plain], kind="join"):
    partner: int
    roll: Roll
    """The attack that the joiner would make."""


class FillCache(BaseDecision[opt.Give | Plain], kind="cache"):
    left: Sequence[Goods]


class ChooseSeat(BaseDecision[opt.PickSeat], kind="seat"):
    effects: Effects
    """What will happen to the knight who is picked."""


class Listen(BaseDecision[opt.PickRumour], kind="rumour"): ...


class ChooseStation(BaseDecision[opt.RestoreStation | opt.ParryBlow], kind="station"): ...


class ChooseScar(BaseDecision[opt.PickSpecial], kind="scar"): ...


class ChooseKeepsake(BaseDecision[opt.PickSpecial], kind="keepsake"):
    present: str
    """The keepsake that the knight has now, if any."""


class KeepUpgrade(BaseDecision[opt.PickUpgrade], kind="keep"):
    left: int
    kept: Sequence[str]


class ChooseBuilding(Vote[opt.PickBuilding], kind="build"): ...


class ChooseChapter(Vote[opt.PickChapter], kind="chapter"): ...


class RefereeDecision(BaseDecision[Option]):
    """The base of the sea referee's own decisions, which never come up in the full game."""


Homecoming = ChooseScar | ChooseKeepsake | KeepUpgrade | ChooseBuilding | ChooseChapter

# fmt: off
Decision = (
    DraftKnight | DraftVehicle | DraftGear | NextAction | ChoosePath | ChooseSpace | Charter
    | Payment | ArrangeGear | Overflow | KeepSeaDice | ReadOn | Dilemma | PlaceToken | StartTest
    | KeepRoll | ChoosePush | Parley | ChooseWeapons | BreakArmour | ChooseRewards | ChooseFinds
    | UseAbility | GainResource | LoseResource | LoseGear | BreakGear | MendGear | CureInjury
    | PatchShip | ChooseUpgrade | ChooseTask | ClearRoute | ChooseDeck | KeepOnTop | ChooseVisit
    | Barter | FreeWater | AtTheQuack | AtTheGarage | AtTheCamp | ProposeTrade | Consent
    | Help | Join | FillCache | ChooseSeat | Listen | ChooseStation | Homecoming | RefereeDecision
)
# fmt: on
