"""The list of packs, the verdict on a file, and the choice of packs at set-up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wk.content.decoding import decode
from wk.content.faults import ContentError, Fault
from wk.packs import MAX_BYTES, PackRef
from wk.storage.library import Kept, Library
from wk.text.voice import Voice
from wk.web import dialogs
from wk.web.files import picker
from wk.web.parts.controls import button
from wk.web.parts.markup import Content, Html, h

LONGEST_QUOTE = 160

STARTER = """\
pack:
  name: {pack}

sea:
  - id: rain-squall
    name: {card}
    flavour: {flavour}
    copies: 2
    event:
      - test: survival
        difficulty: 2
        success:
          - gain: {{water: 2}}
        failure:
          - breach: 1
"""


class Report(NamedTuple):
    file: str
    added: PackRef | None
    remarks: Sequence[Fault]
    """The notes on a pack that was added, or the faults of one that wasn't."""
    lines: Sequence[str]
    outcome: str = ""
    """What became of another version of the pack."""


def source_lines(data: bytes) -> list[str]:
    try:
        return decode(data, "", MAX_BYTES).split("\n")
    except ContentError:
        return []


def starter(voice: Voice) -> str:
    return STARTER.format(
        pack=voice._("My first pack"),
        card=voice._("Rain Squall"),
        flavour=voice._("Every bucket on deck, and mind the mast."),
    )


def overview(
    voice: Voice, library: Library, reports: Mapping[str, Report], removed: Sequence[Kept]
) -> Html:
    about = voice._(
        "A pack is one text file that adds or replaces cards, ships, routes, knights or a whole "
        "adventure. It stays on this device."
    )
    unstored = voice._(
        "This browser's storage is full or blocked, so packs last only until you close the page."
    )
    drop = h(
        "div.pack-drop",
        picker(voice._("Add a pack"), "packs.add", ".yaml,.yml,.txt", "option.main"),
        h("p", voice._("or drop its file here")),
        data_drop="packs.add",
    )
    helps = h(
        "p.pack-actions",
        _link(voice._("Download a pack to start from"), "starter"),
        _link(voice._("Pictures for your cards"), "pictures"),
    )
    kept = library.all()[::-1]
    rows = [_row(voice, one, kept) for one in kept if one.chosen or not one.earlier]
    earlier = [_row(voice, one, kept) for one in kept if one.earlier and not one.chosen]
    summary = h("summary", voice._("Earlier versions ({n})", n=len(earlier)))
    folded = h("details.pack-earlier", summary, h("ul.pack-list", earlier), open=len(earlier) < 3)
    return dialogs.frame(
        voice,
        voice._("Packs"),
        h("p", about),
        drop,
        h(
            "div.pack-reports",
            [_report(voice, report) for report in reports.values()],
            not library.is_stored and h("p.pack-report.refused", unstored),
            [_undo(voice, one) for one in removed],
            role="status",
        ),
        rows and h("ul.pack-list", rows),
        earlier and folded,
        helps,
        style="packs",
    )


def unreadable(voice: Voice, cause: str) -> Html:
    return dialogs.frame(voice, voice._("Packs"), h("p", cause), back(voice), style="narrow")


def back(voice: Voice) -> Html:
    return h("p.pack-actions", _link(voice._("Back to the packs"), "open"))


def chooser(voice: Voice, kept: Sequence[Kept]) -> Html:
    switches = [_switch(voice, one, kept) for one in kept]
    return h("fieldset.pack-chooser", h("legend", voice._("Packs")), switches)


def _switch(voice: Voice, kept: Kept, among: Sequence[Kept]) -> Html:
    state = voice._("In new games") if kept.chosen else voice._("Not in new games")
    has_namesake = sum(one.name == kept.name for one in among) > 1
    which = has_namesake and f" · {kept.file} · {kept.digest[:4]}"
    face = h("i", aria_hidden="true"), h("span", h("b", kept.name), h("small", state, which))
    is_on = "true" if kept.chosen else "false"
    return button(
        "pack-switch", face, "packs.toggle", kept.digest, role="switch", aria_checked=is_on
    )


def _row(voice: Voice, kept: Kept, among: Sequence[Kept]) -> Html:
    actions = (
        (voice._("Preview"), "preview"),
        (voice._("Save to a file"), "export"),
        (voice._("Remove"), "remove"),
    )
    links = [_link(words, verb, kept.digest, f"{words}: {kept.name}") for words, verb in actions]
    return h("li", _switch(voice, kept, among), h("span.pack-actions", links))


def _undo(voice: Voice, removed: Kept) -> Html:
    if removed.played:
        told = voice._(
            "“{name}” has been removed. Games that use it will wait until it is added again.",
            name=removed.name,
        )
    else:
        told = voice._("“{name}” has been removed.", name=removed.name)
    put_back = _link(voice._("Put it back"), "restore", removed.digest)
    return h("p.pack-actions", h("span", told), put_back)


def _report(voice: Voice, report: Report) -> Html:
    heading: Content
    if report.added:
        added = voice._("“{name}” has been added.", name=report.added.name)
        see = _link(voice._("See its cards"), "preview", report.added.digest)
        heading = h("span", added, " ", report.outcome), see
    else:
        heading = voice.ngettext(
            "{file} wasn't added. Mend this fault, then add it again.",
            "{file} wasn't added. Mend these {n} faults, then add it again.",
            len(report.remarks),
            file=report.file,
        )
    remarks = [_remark(voice, remark, report.lines) for remark in report.remarks]
    return h(
        "div.pack-report" if report.added else "div.pack-report.refused",
        h("p.pack-actions", heading),
        remarks and h("ol", remarks),
    )


def _remark(voice: Voice, remark: Fault, lines: Sequence[str]) -> Html:
    number = remark.where.line
    source = lines[number - 1].strip()[:LONGEST_QUOTE] if 0 < number <= len(lines) else ""
    return h(
        "li",
        h("b", voice._("Line {n}", n=number)),
        h("span", remark.cause, lang="en"),
        source and h("code", source),
    )


def _link(words: str, verb: str, argument: str = "", label: str | None = None) -> Html:
    return button("link", words, f"packs.{verb}", argument, aria_label=label)
