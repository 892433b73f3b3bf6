"""The buttons for sound and for reading aloud. Scripts work them, and say if they are pressed."""

from wk.text.voice import Voice
from wk.web.parts.icons import icon
from wk.web.parts.markup import Html, h


def sound_button(voice: Voice) -> Html:
    name = voice._("Sound")
    return h("button", icon("sound"), id="sound", type="button", aria_label=name, title=name)


def read_button(voice: Voice) -> Html:
    """Reads each element that has `data-aloud`. It is hidden if the device has no voice to use."""
    face = icon("sound"), h("span", voice._("Read aloud"))
    return h("button.link", face, id="aloud", type="button")
