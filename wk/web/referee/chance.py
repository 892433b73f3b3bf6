"""A die, a token or a ship: the players enter theirs, or leave it to the app."""

from collections.abc import Sequence

from wk.model.terms import SeaResult, Weight
from wk.referee import decisions as own
from wk.referee.table import SEA_DIE, SEA_VALUE, SHIP, THREAT
from wk.rules.sea.voyage import dice_to_roll
from wk.text.names import term
from wk.web.parts.icons import picture
from wk.web.parts.markup import Content, h
from wk.web.referee import widgets, words
from wk.web.referee.view import RefereeView
from wk.web.referee.widgets import Sheet, answer, group, news, onward, titled


def chance(view: RefereeView, decision: own.EnterChance) -> Sheet:
    ask = {SEA_DIE: _sea_die, SEA_VALUE: _value, SHIP: _ship, THREAT: _token}[decision.source]
    sheet = ask(view, decision.so_far)
    return sheet._replace(body=[news(view, view.news), sheet.body], tells_news=True)


def _sea_die(view: RefereeView, faces: Sequence[str]) -> Sheet:
    voice, voyage = view.voice, view.game.scene.voyage
    heading = voice._("Roll a sea die")
    if voyage and not voyage.water_paid:
        dice = dice_to_roll(view.game.table, view.knight, voyage.route)
        if dice > 1:
            heading = voice._("Sea die {n} of {dice}", n=len(faces) + 1, dice=dice)
    keys = [
        answer(view, f"enter:{one}", widgets.face(one), titled(term(voice, one)))
        for one in SeaResult
    ]
    entry = group(voice, voice._("What did you roll?"), "", keys, style="rf-pairs")
    label = voice._("Roll for me"), widgets.stand_in(voice, not view.values.sea_die)
    body = entry, group(voice, voice._("So far"), "", widgets.thrown(voice, map(int, faces)))
    return Sheet(heading, "D2", body, onward(view, "draw", label))


def _value(view: RefereeView, _: Sequence[str]) -> Sheet:
    voice = view.voice
    keys = [answer(view, one.id, one.target, style="rf-key") for one in view.options("enter")]
    entry = group(voice, voice._("What did you roll?"), "", keys, style="rf-keypad")
    heading = voice._("Roll the sea die for its value")
    return Sheet(heading, "D1", entry, onward(view, "draw", voice._("Roll for me")))


def _ship(view: RefereeView, turned: Sequence[str]) -> Sheet:
    voice, knights = view.voice, view.state.knights
    heading, rule, line = voice._("Turn over a ship"), "", ""
    if not view.state.round and len(turned) < len(knights):
        heading = voice._("Turn over ship {n} of {ships}", n=len(turned) + 1, ships=len(knights))
        rule = "S6"
        line = voice._("Shuffle the ships, Cutter side up. One for each knight goes on the quay.")
    elif not view.state.round:
        heavy = sum(knight.vehicle == Weight.HEAVY for knight in knights)
        heading, rule = voice._("Turn over another ship"), "S7"
        line = voice._("The quay needs a Heavy ship for each Heavy vehicle: {n}.", n=heavy)
    cards = [voice.box.ships[one.target] for one in view.options("enter")]
    keys = [
        answer(view, f"enter:{one.id}", picture(one.icon), titled(voice.text(one.name)))
        for one in sorted(cards, key=lambda card: voice.text(card.name))
    ]
    return _draw(view, heading, rule, line and h("p.rf-order", line), keys)


def _token(view: RefereeView, drawn: Sequence[str]) -> Sheet:
    voice = view.voice
    heading, rule = voice._("Draw a threat token"), "V9"
    if not view.state.round:
        heading, rule = voice._("Leave out a base token: {n} of 3", n=len(drawn) + 1), "M1"
    keys = [
        widgets.pictured(view, one.id, "threat", words.token_name(voice, one.target))
        for one in view.options("enter")
    ]
    hint = voice._("To have the app draw, lay the base tokens in a row: it names them by number.")
    return _draw(view, heading, rule, h("p.small-print", hint), keys)


def _draw(view: RefereeView, heading: str, rule: str, lead: Content, keys: Content) -> Sheet:
    voice = view.voice
    entry = group(voice, voice._("What did you draw?"), "", keys, style="rf-pairs")
    return Sheet(heading, rule, [lead, entry], onward(view, "draw", voice._("Draw for me")))
