"""Finds the rules that answer a question. It ranks stems by BM25, and forgives typing slips."""

from collections import Counter
from difflib import get_close_matches
from functools import cache
from math import log
from typing import NamedTuple

from wk.web.learn.rulebook import Rule, rulebook
from wk.web.learn.rulebook.words import WORD, fillers, folded, stem

MOST_FOUND = 8
MOST_WORDS = 16
SHORTEST_ROOT = 4
WHOLE_TITLE = 0.5
"""How much more a rule scores if every word of its title was asked for."""
TITLE_WEIGHT, ALSO_WEIGHT = 4, 3
SATURATION, LENGTH_PENALTY = 2.0, 0.6
NEAR_MISS = 0.6
"""What a word counts for when only its beginning, or all but a letter, is right."""
WORTH_SHOWING = 0.4
"""A rule is shown only if it has this share of the best rule's score."""


class Found(NamedTuple):
    rules: list[Rule]
    stems: frozenset[str]
    """The stems that were looked for, to be highlighted in the rules."""


def search(question: str, language: str) -> Found:
    """Find the rules that match, best first. A rule's id finds that rule."""
    rules, index = rulebook(language).rules, _index(language)
    words = WORD.findall(question)[:MOST_WORDS]
    named = [word.upper() for word in words if word.upper() in rules]
    words = [word for word in words if word.upper() not in rules]

    scores: dict[str, float] = {}
    stems: set[str] = set()
    for wanted in _telling(words, language):
        best: dict[str, float] = {}
        readings = _readings(wanted, index)
        # The readings share one rarity, or a rare misreading would outweigh the word itself.
        having = {name for known in readings for name in index[known]}
        rarity = log(1 + len(rules) / (len(having) + 0.5))
        for known, likeness in readings.items():
            stems.add(known)
            for name, weight in index[known].items():
                best[name] = max(best.get(name, 0), weight * likeness)
        for name, weight in best.items():
            scores[name] = scores.get(name, 0) + weight * rarity

    for name in scores:
        title = _telling(WORD.findall(rules[name].title), language)
        scores[name] *= 1 + WHOLE_TITLE * (sum(one in stems for one in title) / len(title)) ** 2

    least = WORTH_SHOWING * max(scores.values(), default=0)
    ranked = [name for name in rules if name in scores and scores[name] >= least]
    ranked.sort(key=lambda name: -scores[name])
    found = list(dict.fromkeys(named + ranked))[:MOST_FOUND]
    return Found([rules[name] for name in found], frozenset(stems))


def _telling(words: list[str], language: str) -> list[str]:
    """The stems of the words, without fillers such as "the" unless there is nothing else."""
    telling = [word for word in words if folded(word) not in fillers(language)] or words
    return list(dict.fromkeys(stem(word, language) for word in telling))


def _readings(wanted: str, index: dict[str, dict[str, float]]) -> dict[str, float]:
    """The stems in the rules that a typed stem may mean, each with how much it counts."""
    whole = wanted in index
    exact = {wanted: 1.0} if whole else {}
    near = [known for known in index if known[0] == wanted[0] and _is_akin(wanted, known, whole)]
    if not (exact or near):
        near = get_close_matches(wanted, index, n=2, cutoff=0.78)
    return dict.fromkeys(near, NEAR_MISS if exact else 1.0) | exact


def _is_akin(wanted: str, known: str, whole: bool) -> bool:
    """Whether `wanted` is `known` half typed, or with an ending that stemming missed."""
    if not whole and len(wanted) > 1 and known.startswith(wanted):
        return True
    root = max(SHORTEST_ROOT, min(len(wanted), len(known)) - 1)
    return len(wanted) >= root and known.startswith(wanted[:root])


@cache
def _index(language: str) -> dict[str, dict[str, float]]:
    """For each stem, its weight in each rule that has it."""
    counts: dict[str, Counter[str]] = {}
    for rule in rulebook(language).rules.values():
        count = counts[rule.id] = Counter()
        for text, weight in ((rule.title, TITLE_WEIGHT), (rule.also, ALSO_WEIGHT), (rule.text, 1)):
            for word in WORD.findall(text):
                count[stem(word, language)] += weight
    usual = sum(count.total() for count in counts.values()) / len(counts)
    index: dict[str, dict[str, float]] = {}
    for name, count in counts.items():
        damping = SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * count.total() / usual)
        for word, times in count.items():
            index.setdefault(word, {})[name] = times / (times + damping)
    return index
