"""Words as a search compares them: without case, accents or endings.

Snowball's stemmers need their accents, which people on phones leave out.
"""

import re
from functools import lru_cache
from unicodedata import combining, normalize

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
SHORTEST_STEM = 3

_ENDINGS = {
    "en": r"(?:'s|ies|ied|ing|ion|ed|es|s|e|y)",
    "pl": (
        r"(?:owani(?:em|a|e|u)|ow(?:ac|al|ala|any)|uj(?:esz|emy|e|a)?|eni(?:ami|ach|em|a|e|u)"
        r"|i?(?:ami|ach|ego|emu|ych|ymi|owi|om|ow|em|ej|ym|a|e|u|o)|[aiye](?:c|l|la|lo|sz|my)"
        r"|aja|imi|ich|am|im|y|i)"
    ),
}
_FILLERS = {
    "en": """a an the i my me we our you your it its is are am be been was do does did can could
        may must should would will to of on in at for from with by as and or if that this these
        what when which how why there any get have has happen happens mean means work works rule
        rules still while about i'm it's what's""",
    "pl": """a i o u w z ze we na do od po za dla przy sie to ten ta te tego jest sa jestem byc czy
        co jak gdy kiedy jesli jezeli moge mozna moze musze trzeba mam ma mi mnie moj moja moje
        mojego lub albo oraz ale juz jeszcze tak jaki jaka jakie czym dlaczego czemu dzieje stanie
        znaczy oznacza dziala dzialaja robi robic zasada zasady podczas
        dostaje dostane dostac czego sluzy teraz""",
}
FILLERS = {language: frozenset(words.split()) for language, words in _FILLERS.items()}


def folded(text: str) -> str:
    """So that "zolw" finds "Żółwiowa tarcza"."""
    text = text.lower().replace("ł", "l").replace("’", "'")
    if text.isascii():
        return text
    return "".join(letter for letter in normalize("NFD", text) if not combining(letter))


@lru_cache(maxsize=4096)
def stem(word: str, language: str) -> str:
    root = re.sub(rf"(?<=.{{{SHORTEST_STEM}}}){_ENDINGS[language]}$", "", folded(word), count=1)
    # Polish drops this vowel as soon as the word inflects: statek, statku.
    return re.sub(r"(?<=...)e(?=k$)", "", root) if language == "pl" else root
