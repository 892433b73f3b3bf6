"""Mends or explains common typing slips in a pack, which YAML would misread."""

import re
from collections.abc import Iterator

from wk.content.faults import ContentError, Fault, quoted, refusal
from wk.content.located import Cut, Entries, Mapping, Node
from wk.content.reader import PROSE
from wk.content.syntax import COLON, LAYOUT, LINE_UP, OPEN_BRACKET
from wk.content.words import folded

TEXT_KEYS = frozenset((*PROSE, "pack", "flavour", "say", "rules", "landmarks"))
"""The keys whose values are text for players to read."""

LONGEST_LINE = 300
"""How many characters of a faulty line are searched for a slip."""

LATE_TABS = re.compile(r"(?<=\S)[ \t]+|^[ \t]+(?=#|$)", re.MULTILINE)
# Only before a key, a bracket or a lone keyword: a line of Polish dialogue starts with a dash too.
BULLET = re.compile(r"^( *)[–—−•](?= +(?:[{\[]|[a-z0-9-]+(?::(?: |$)| *$)))", re.MULTILINE)
NUMBER_SIGN = re.compile(r" #[0-9].*?(?= #(?![0-9])|$)", re.MULTILINE)
"""Matches the ` #2` of `Squall #2`, and the text after it up to any comment."""
DOUBTFUL_SIGN = re.compile(r" (#[^\s#!].*|# [0-9].*)")
CURLY_QUOTE = re.compile(r"(?:: +|- +|[\[{,] *)([“”„‘’«])")
HIDDEN_BRACKET = re.compile(r" #.*[\]}]")
FALSE_BULLET = re.compile(r" *([–—−•*]|-(?=[a-zA-Z])) *[\w-]+(?::|$)")
TWO_KEYS = re.compile(r"[ -]*([a-z-]{1,20}): +\(?([a-z-]{1,20}: +[\w-]{1,20})\)? *")
RICH_TEXT = "this is rich text; save the file as plain text"
HYPHEN_AND_SPACE = "start each entry of a list with a plain hyphen and a space, as in '- id: an-id'"


def with_plain_layout(text: str) -> str:
    """Turn dashes that start entries into hyphens, and tabs that aren't indents into spaces."""
    return BULLET.sub(r"\1-", LATE_TABS.sub(lambda found: found[0].replace("\t", " "), text))


def with_texts_kept_whole(text: str, document: Node) -> str:
    """Put quotes round each text of which YAML would drop a ` #2` or a leading `&word`."""
    pieces, done = [], 0
    for cut in _cut_texts(document):
        rest = None if cut.in_brackets else NUMBER_SIGN.match(text, cut.end)
        if rest or text.startswith("&", cut.start):
            pieces.append(text[done : cut.start])
            done = rest.end() if rest else cut.end
            whole = text[cut.start : done].strip().replace("'", "''")
            pieces.append(f"'{whole}'" if cut else f" '{whole}'")
    return "".join([*pieces, text[done:]])


def doubtful_comments(text: str, document: Node) -> Iterator[Fault]:
    for cut in _cut_texts(document):
        if found := DOUBTFUL_SIGN.match(text, cut.end):
            cause = f"{quoted(found[1])} is taken as a comment; if it is text, put it all in quotes"
            yield Fault(cut.where, cause)


def _cut_texts(node: Node, *, is_text: bool = False) -> Iterator[Cut]:
    if isinstance(node, Mapping):
        for key, value in node.items():
            yield from _cut_texts(value, is_text=is_text or folded(key) in TEXT_KEYS)
    elif isinstance(node, Entries):
        for entry in node:
            yield from _cut_texts(entry, is_text=is_text)
    elif is_text and isinstance(node, Cut):
        yield node


def explained(error: ContentError, text: str) -> ContentError:
    """Replace each fault's cause with a likelier one, where the text shows one."""
    if text.startswith("{\\rtf"):  # what TextEdit saves unless it is told otherwise
        return refusal(error.faults[0].where._replace(line=1), RICH_TEXT)
    lines, faults = ["", *(line[:LONGEST_LINE] for line in text.split("\n")), ""], []
    for where, cause in error.faults:
        at = min(where.line, len(lines) - 1)
        if likelier := _on_its_line(cause, lines[at]):
            faults.append(Fault(where, likelier))
        elif likelier := _on_the_line_before(cause, lines[at - 1]):
            faults.append(Fault(where._replace(line=at - 1), likelier))
        else:
            faults.append(Fault(where, cause))
    return ContentError(faults)


def _on_its_line(cause: str, line: str) -> str:
    about_quotes = "in quotes" in cause
    if (curly := CURLY_QUOTE.search(line)) and (about_quotes or curly[1] in cause):
        return f'type straight quotation marks (") round this value, not curly ones ({curly[1]})'
    if cause == OPEN_BRACKET and HIDDEN_BRACKET.search(line):
        return "' #' starts a comment, which hides the closing bracket; put that text in quotes"
    if (bullet := FALSE_BULLET.match(line)) and (cause in LAYOUT or f"'{bullet[1]}" in cause):
        return HYPHEN_AND_SPACE
    if cause == COLON and (keys := TWO_KEYS.fullmatch(line)) and keys[1] not in TEXT_KEYS:
        return f"a second key on a line needs braces; write it as in '{keys[1]}: {{{keys[2]}}}'"
    return ""


def _on_the_line_before(cause: str, line: str) -> str:
    if cause.startswith(LINE_UP) and NUMBER_SIGN.search(line):
        return "' #' starts a comment, which cuts this text short; put it all in quotes"
    return HYPHEN_AND_SPACE if cause == COLON and FALSE_BULLET.match(line) else ""
