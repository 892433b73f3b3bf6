"""Each function can be asked about any option of any decision."""

from tests.support.playing import at_random
from tests.support.refereeing import wander
from wk import Game, odds

SPEAKS_OF = {
    odds.charter: {"ship"},
    odds.test: {"test", "parley", "choose", "roll", "push", "turn", "help"},
    odds.weapons: {"weapons"},
}


def kinds_with_odds(positions):
    found = {reckon: set() for reckon in SPEAKS_OF}
    for game in positions:
        for reckon, kinds in found.items():
            options = game.decision.options if game.decision else ()
            if [one for one in (None, "no-such", *options) if reckon(game, one)]:
                kinds.add(game.decision.kind)
    return found


def from_draft_to_end(seed):
    game, player = (
        Game("first-crossing" if seed < 8 else "fire-of-doom", 3, seed=seed),
        at_random(seed),
    )
    while game.decision:
        yield game
        game.choose(player(game))
    yield game


def test_whole_games_have_odds_where_the_manual_says_and_nowhere_else():
    assert kinds_with_odds(game for n in range(12) for game in from_draft_to_end(n)) == SPEAKS_OF


def test_a_refereed_game_has_odds_only_for_ships():
    found = kinds_with_odds(game for seed in range(4) for game in wander(seed, 150))
    assert found == {odds.charter: {"ship"}, odds.test: set(), odds.weapons: set()}
