"""How a saved game is named and summed up."""

import time
from collections.abc import Iterable

from wk.saves.stored import CampaignLabel, SaveSummary
from wk.text.voice import Voice


def adventure_name(voice: Voice, label: SaveSummary) -> str:
    if label.mode:
        return voice._("Sea referee")
    if label.campaign:
        return campaign_name(voice, label.campaign)
    adventure = voice.box.adventures.get(label.adventure)
    return voice.text(adventure.name) if adventure else label.adventure.replace("-", " ").title()


def campaign_name(voice: Voice, label: CampaignLabel) -> str:
    """The box may lack it: it is fetched late, or is a pack's."""
    campaign = voice.box.campaigns.get(label.id)
    return voice.text(campaign.name) if campaign else voice._("Campaign")


def chapter(voice: Voice, label: CampaignLabel) -> str:
    if known := voice.box.chapters.get(label.chapter):
        return voice._("Chapter {n}: {name}", n=label.number, name=voice.text(known.name))
    return voice._("Chapter {n}", n=label.number)


def is_finished(label: SaveSummary) -> bool:
    """Whether nothing is left to play. A campaign goes on after a chapter."""
    return bool(label.campaign.outcome if label.campaign else label.outcome)


def title(voice: Voice, label: SaveSummary) -> str:
    return label.name or adventure_name(voice, label)


def progress(voice: Voice, label: SaveSummary) -> str:
    if not label.campaign:
        return _progress(voice, label)
    if label.campaign.outcome == "won":
        return voice._("The campaign is won")
    if label.campaign.outcome:
        return voice._("The campaign is lost")
    return f"{chapter(voice, label.campaign)} · {_progress(voice, label)}"


def _progress(voice: Voice, label: SaveSummary) -> str:
    winners = [name for seat, name in enumerate(party(voice, label)) if seat in label.winners]
    if label.outcome and 0 < len(winners) < len(label.players):
        return voice._("Won by {name} in round {n}", name=voice.join(winners), n=label.round)
    if label.outcome == "won":
        return voice._("Won in round {n}", n=label.round)
    if label.outcome:
        return voice._("Lost in round {n}", n=label.round)
    return voice._("Round {n}", n=label.round) if label.round else voice._("Just begun")


def turn(voice: Voice, label: SaveSummary) -> str:
    """Whose turn it is, or "" for a lone knight or a finished game."""
    names = party(voice, label)
    if label.outcome or len(names) < 2 or label.to_play >= len(names):
        return ""
    return voice._("{name} to play", name=names[label.to_play])


def party(voice: Voice, label: SaveSummary) -> list[str]:
    sheets = [None if label.mode else voice.box.knights.get(one) for one in label.knights]
    knights = {seat: voice.text(sheet.name) for seat, sheet in enumerate(sheets) if sheet}
    return [
        name if name.strip() else knights.get(seat) or voice._("Player {n}", n=seat + 1)
        for seat, name in enumerate(label.players)
    ]


def hosts(relays: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(relay.split("/")[2] for relay in relays))


def through(voice: Voice, relays: Iterable[str]) -> str:
    """Said wherever a click would contact these relays."""
    return voice._(
        "A table's relays see your network address, but not the game: {hosts}.",
        hosts=", ".join(hosts(relays)),
    )


def date(voice: Voice, seconds: int) -> str:
    moment = time.localtime(seconds)
    month = voice._("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[moment.tm_mon - 1]
    return f"{moment.tm_mday} {month} {moment.tm_year}, {moment.tm_hour:02}:{moment.tm_min:02}"
