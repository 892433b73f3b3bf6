"""Turns PyYAML's syntax errors into messages that say what to mend."""

import re

import yaml

from wk.content.faults import Fault, Where

LINE_UP = "line this up with the lines above that it belongs with"
COLON = "put text with ': ' in quotes, or else line this key up with the others of its record"
OPEN_BRACKET = "close the bracket, or put the text inside it in quotes"
# What a complaint of the parser usually means in a file that was typed.
CAUSES = {
    "'\\t'": "indent with spaces, not tabs",
    "mapping values are not": COLON,
    "could not find expected ':'": "write 'key: value', with a space after the colon",
    "expected ',' or": OPEN_BRACKET,
    "expected the node content": "a value is missing, or a bracket is left open",
    "unexpected end of stream": "close the quotation mark",
    "unexpected document separator": "close the quotation mark",
    "escape": "inside double quotes, write a backslash twice",
    "sequence entries are not": "start a list on the line below its key, or put text that "
    "starts with '- ' in quotes",
    "expected <block end>": f"{LINE_UP}, or put all of its text in quotes",
    "expected '<document start>'": LINE_UP,
}
OTHERWISE = "put text that starts with a sign, such as > | * & ! ? % @ or `, in quotes"
LAYOUT = frozenset((*CAUSES.values(), OTHERWISE))


def syntax_fault(error: yaml.MarkedYAMLError, name: str) -> Fault:
    # Something left open is noticed only lines later.
    left_open = re.search("simple key|flow|quoted", error.context or "")
    problem = error.problem or ""
    is_here = "escape" in problem or not left_open
    mark = error.problem_mark if is_here else error.context_mark or error.problem_mark
    cause = next((cause for sign, cause in CAUSES.items() if sign in problem), OTHERWISE)
    return Fault(Where(name, mark.line + 1 if mark else 1), cause)


def unshowable(character: str) -> str:
    return f"this line has a character that can't be shown (U+{ord(character):04X}); delete it"
