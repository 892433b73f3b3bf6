"""The captain's log: what every game so far has found, and what is still out there."""

from wk.content import add_campaigns
from wk.text.voice import N_, Voice
from wk.web import dialogs
from wk.web.files import picker
from wk.web.learn.captains_log import plots, world
from wk.web.learn.captains_log.reading import Reading
from wk.web.learn.captains_log.rows import LogSection
from wk.web.learn.finds import MAX_FILE_BYTES
from wk.web.parts.controls import button
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h

FORGETTING, ADDED, REFUSED = "forgetting", "added", "refused"
PARTS = {
    "destinations": ("explore", N_("Destinations"), world.destinations),
    "cities": ("city", N_("Cities"), world.cities),
    "quests": ("sheets", N_("Quests"), world.quests),
    "marks": ("trade", N_("Marks"), world.marks),
    "side-trips": ("landmark", N_("Side trips"), world.side_trips),
    "encounters": ("parley", N_("Encounters"), world.encounters),
    "adventures": ("claim", N_("Adventures"), plots.stories),
    "endings": ("goal", N_("Endings"), plots.endings),
}


def frame(voice: Voice, entries: list[str], page: str) -> Html:
    """`page` is the open entry's key, after `PART/` to show one part, or what was just done."""
    add_campaigns(voice.box)
    reading, only = Reading(voice, entries, page), page.rpartition("/")[0]
    parts = {part: [*sections(reading)] for part, (_, _, sections) in PARTS.items()}
    parts = {part: found for part, found in parts.items() if any(one.total for one in found)}
    read, total = reading.count(reading.tales.all)
    told = voice._("Passages read: {n} of {total}", n=read, total=total)
    if not entries:
        told = voice._("The pages are blank. Sail somewhere, and they will fill themselves.")
    body = (
        h("div.tallies", [_tally(voice, part, found, only) for part, found in parts.items()]),
        h("p", told),
        [
            (
                h("h3.part", voice._(PARTS[part][1])),
                h("div.places", [one.drawn() for one in found if one.total], id=f"log-{part}"),
            )
            for part, found in parts.items()
            if only == part or only not in parts
        ],
        _keeping(voice, page, is_blank=not entries),
    )
    leaf = h("div.leaf", body, id="leaf-log", tabindex=0, data_landing=True)
    return dialogs.frame(voice, voice._("Captain's log"), leaf, style="book")


def _tally(voice: Voice, part: str, sections: list[LogSection], only: str) -> Html:
    """How much of a part has been found. It is a button that shows that part alone."""
    idea, name, _ = PARTS[part]
    found, total = sum(one.found for one in sections), sum(one.total for one in sections)
    bar = h("i", style=f"--share:{100 * found // total}%")
    face = icon(idea), h("span", voice._(name)), h("b", f"{found} / {total}"), bar
    target = "" if only == part else f"{part}/"
    return button("", face, "learn.log", target, aria_pressed=str(only == part).lower())


def _keeping(voice: Voice, page: str, *, is_blank: bool) -> Html:
    told = voice._("The log is kept in this browser. A file carries it to another.")
    if page == ADDED:
        told = voice._("What that log had found is now in this one too.")
    elif page == REFUSED:
        told = voice._(
            "That file isn't a captain's log, or is over {size} kB. Nothing has changed.",
            size=MAX_FILE_BYTES // 1000,
        )
    save = button("option", voice._("Save to a file"), "learn.export")
    add = picker(voice._("Add a saved log"), "learn.import", ".json")
    return h(
        "div.keeping",
        h("p", told, role="status"),
        not is_blank and save,
        add,
        not is_blank and _forgetting(voice, asked=page == FORGETTING),
        id="keeping",
    )


def _forgetting(voice: Voice, *, asked: bool) -> Content:
    """The two steps of erasing the log. The first button stays in place, to cancel."""
    if not asked:
        return button("option", voice._("Start a new log"), "learn.log", FORGETTING)
    return (
        button("option", voice._("Keep the log"), "learn.log"),
        button("option", voice._("Forget it all, for good"), "learn.forget"),
    )
