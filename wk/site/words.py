"""What the page says without Python: as it loads, fails to start, or offers an update."""

import json
from gettext import NullTranslations
from html import escape

from wk.text.voice import N_
from wk.web import title

PLACEHOLDER = '<script type="application/json" id="words">{}</script>'
SCRIPTS = {
    "subtitle": title.SUBTITLE,
    "pitch": title.PITCH,
    "loading": N_("Loading the game…"),
    "starting": N_("Starting the game…"),
    "retry": N_("Try again"),
    "anyway": N_("Try anyway"),
    "rescue": N_("Save my games to a file"),
    "mixed": N_("The site was updated as it loaded, or one of its files is damaged."),
    "missing": N_("One of the game's files is missing from this site."),
    "network": N_("A download failed. Check your connection."),
    "short": N_("A download was cut short. Check your connection."),
    "type": N_(
        "This site's server sends a script as the wrong type. It must send .js and .mjs files as "
        "text/javascript."
    ),
    "wasm": N_(
        "This game needs WebAssembly, which this browser lacks or has turned off. Try an up-to-"
        "date browser."
    ),
    "runtime": N_("This browser couldn't run the game's WebAssembly. Try an up-to-date browser."),
    "error": N_("The game met an error as it started."),
    "stalled": N_("Loading seems to have stopped. Wait a little longer, or try again."),
    "offer": N_("A new version is ready. Your games are kept."),
    "accept": N_("Update now"),
    "later": N_("Later"),
}
# No script runs to choose a language for these, so the page shows them in every one.
PARAGRAPHS = {
    "old": N_(
        "This browser is too old for the game, which needs Chrome or Edge 111, Firefox 121, "
        "Safari or iOS 16.4, or anything newer."
    ),
    "noscript": N_("This game needs JavaScript. Turn it on and reload the page."),
}


def with_words(page: bytes, catalogues: dict[str, NullTranslations]) -> bytes:
    """Fill index.html's placeholders with these words in each language."""
    words = {code: _for_scripts(messages) for code, messages in catalogues.items()}
    data = json.dumps(words, ensure_ascii=False).replace("<", r"\u003c")
    text = page.decode().replace(PLACEHOLDER, PLACEHOLDER.replace("{}", data))
    for name, english in PARAGRAPHS.items():
        said: dict[str, str] = {}
        for code, messages in catalogues.items():
            said.setdefault(messages.gettext(english), code)
        shown = "".join(f'<p lang="{code}">{escape(one)}</p>' for one, code in said.items())
        text = text.replace(f"<!-- {name}, in each language -->", shown)
    return text.encode()


def _for_scripts(messages: NullTranslations) -> dict[str, str]:
    letters = messages.pgettext("letters whose fonts are loaded early", "a")
    return {name: messages.gettext(one) for name, one in SCRIPTS.items()} | {"letters": letters}
