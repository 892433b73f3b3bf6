"""The rules text of cards, generated from the same records that the rules obey."""

from wk.text.amounts import loot_text
from wk.text.cards import card_lines
from wk.text.conditions import condition_text
from wk.text.effects import ability_text, effects_text, enemy_lines
from wk.text.passages import Line
from wk.text.previews import choice_preview

__all__ = [
    "Line",
    "ability_text",
    "card_lines",
    "choice_preview",
    "condition_text",
    "effects_text",
    "enemy_lines",
    "loot_text",
]
