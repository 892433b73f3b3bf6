"""The answers that a decision can offer. docs/api.md lists their ids."""

from collections.abc import Sequence
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from wk.model.adventures import PlotAction
from wk.model.amounts import Loot
from wk.model.board import Path, Route
from wk.model.effects import Choice, Prevent, Trigger
from wk.model.fields import Fields
from wk.model.scene import CardRef, Die, Source
from wk.model.state import Goods, Item, Knight, Ship
from wk.model.stories import DestinationChoice
from wk.model.terms import Resource, SeaResult, Tactic


class BaseOption(Fields):
    """Its `id` is `verb` or `verb:target`. Saves hold it, so it never changes."""

    target: str

    def __init_subclass__(cls, verb: str = "") -> None:
        super().__init_subclass__()
        cls.verb = verb

    def __post_init__(self) -> None:
        self.verb: str
        self.id = f"{self.verb}:{self.target}" if self.target else self.verb

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseOption) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Option {self.id}>"


class ById(BaseOption):
    """An option that is nothing but its id."""

    def __init__(self, id: str) -> None:
        self.id, (self.verb, _, self.target) = id, id.partition(":")


class Plain(ById, Enum):
    """The options whose id is fixed. What they cost or bring is in their decision."""

    ACCEPT = "accept"
    AGREE = "agree"
    AQUATIC_DECK = "deck:aquatic-gear"
    ARRANGE = "arrange"
    BURY = "bury"
    CACHE = "cache"
    CAMP = "camp"
    CANCEL = "cancel"
    CITY = "city"
    CONTINUE = "continue"
    DECLINE = "decline"
    DONE = "done"
    DRINK = "drink"
    END_TURN = "end-turn"
    EXPLORE = "explore"
    FIGHT = "fight"
    GARAGE = "visit:garage"
    GEAR_DECK = "deck:gear"
    HELP = "help"
    JOIN = "join"
    LEAVE_ON_TOP = "leave-on-top"
    LEAVE_WATER = "leave:water"
    MARKET = "visit:market"
    MOVE = "move"
    NEXT = "next"
    PARLEY = "parley"
    PROPOSE = "propose"
    PUSH = "push"
    QUACK = "visit:quack"
    REFUSE = "refuse"
    REPAIR = "repair"
    ROLL = "roll"
    STAY = "stay"
    SUGGESTED = "suggested"
    TOKEN_ON_KNIGHT = "token:knight"
    VOYAGE = "voyage"


class RefereeEntry(ById):
    """Something that the players tell the sea referee."""


class PickCard(BaseOption):
    """Its verb is the kind of card, and its target the card's id."""

    @property
    def card(self) -> CardRef:
        return CardRef(self.verb, self.target)


class PickKnight(PickCard, verb="knight"): ...


class PickVehicle(PickCard, verb="vehicle"): ...


class PickGear(PickCard, verb="gear"): ...


class PickUpgrade(PickCard, verb="upgrade"): ...


class PickTask(PickCard, verb="task"): ...


class PickSpecial(PickCard, verb="special"): ...


class PickBuilding(PickCard, verb="building"): ...


class PickChapter(PickCard, verb="chapter"): ...


class PickRumour(BaseOption, verb="rumour"):
    space: str
    listener: int
    """The seat of the knight near whom it lies."""


class CallOn(BaseOption, verb="call"):
    """Its target is the encounter of one of a city's people."""


class PickSeat(BaseOption, verb="seat"):
    knight: Knight


class AtStation(BaseOption):
    """Its target is a station of the finale."""


class Guard(AtStation, verb="guard"): ...


class RestoreStation(AtStation, verb="restore"): ...


class ParryBlow(AtStation, verb="parry"): ...


class OnGear(BaseOption):
    """Its target names one of the knight's cards, as `knife` or, for a second copy, `knife#2`."""

    item: Item


class Equip(OnGear, verb="equip"): ...


class Stow(OnGear, verb="stow"): ...


class Leave(OnGear, verb="leave"): ...


class Break(OnGear, verb="break"): ...


class Mend(OnGear, verb="mend"): ...


class TokenOnGear(OnGear, verb="token"): ...


class TokenOnUpgrade(BaseOption, verb="token"):
    upgrade: str


class Give(BaseOption, verb="give"):
    goods: Goods


class AskFor(BaseOption, verb="ask"):
    goods: Goods


class TakeResource(BaseOption, verb="take"):
    resource: Resource


class TakeLoot(BaseOption, verb="take"):
    loot: Loot


class SwapForWater(TakeLoot, verb="swap"): ...


class MoveTo(BaseOption, verb="move"):
    ways: Sequence[Path] = ()
    """Empty when an effect moves the knight."""


class TakePath(BaseOption, verb="path"):
    path: Path


class SailTo(BaseOption, verb="voyage"):
    route: Route


class Unblock(BaseOption, verb="unblock"):
    route: Route


class TakeShip(BaseOption, verb="ship"):
    ship: Ship
    cost: int
    oversize: bool = False
    """No ship fits the vehicle, so the Cutter carries it for more (V4)."""


class Patch(BaseOption, verb="patch"):
    ship: Ship


class RerollSeaDie(BaseOption, verb="reroll"):
    result: SeaResult


class Reroll(BaseOption, verb="reroll"):
    dice: Sequence[Die]


class PushDice(Reroll, verb="dice"): ...


class Wield(BaseOption, verb="fight"):
    """A plain attack with these weapons."""

    weapons: tuple[Item, ...]

    @property
    def tactic(self) -> Tactic:
        return Tactic.ATTACK


class UseTactic(Wield, verb="tactic"):
    """Any other tactic, with all the weapons that suit it (L35)."""

    @property
    def tactic(self) -> Tactic:
        return Tactic(self.target)


class Use(BaseOption, verb="use"):
    source: Source
    ability: Trigger | Prevent


class Pick(BaseOption, verb="choose"):
    choice: Choice


class Claim(BaseOption, verb="claim"):
    choice: DestinationChoice


class TakePlotAction(BaseOption, verb="plot"):
    action: PlotAction


class TradeWith(BaseOption, verb="trade"):
    partner: Knight


class Radio(BaseOption, verb="radio"):
    partner: Knight


class Treat(BaseOption):
    patient: Knight


class Heal(Treat, verb="heal"): ...


class Cleanse(Treat, verb="cleanse"): ...


class Cure(BaseOption, verb="cure"):
    """Its target is the Injury."""


class Buy(BaseOption, verb="buy"):
    resource: Resource
    count: int
    price: int


class BuyGear(BaseOption, verb="buy-gear"):
    price: int


class SwapForAquatic(BaseOption, verb="swap"):
    """Its target is the card on offer that gives way (A8)."""


# fmt: off
Option = (
    Plain | RefereeEntry | PickCard | Equip | Stow | Leave | Break | Mend | TokenOnGear
    | TokenOnUpgrade | Give | AskFor | TakeResource | TakeLoot | MoveTo | TakePath | SailTo
    | Unblock | TakeShip | Patch | RerollSeaDie | Reroll | Wield | Use | Pick | Claim
    | TakePlotAction | TradeWith | Radio | Treat | Cure | Buy | BuyGear | SwapForAquatic
    | PickRumour | CallOn | PickSeat | Guard | RestoreStation | ParryBlow
)
# fmt: on

SomeOption = TypeVar("SomeOption", bound=Option, covariant=True)  # noqa: PLC0105


class Barred(NamedTuple, Generic[SomeOption]):
    """Something that a player might expect to do, and why they can't."""

    option: SomeOption
    reason: str
    rule: str
