"""Each function can be asked about any option of any decision."""

from itertools import chain

from tests.support.playing import at_random, first_game_to_reach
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


def in_a_test(kind):
    """A decision that a few random games may never meet."""

    def is_there(game):
        return game.decision.kind == kind and not game.scene.fight

    return first_game_to_reach(is_there, at_random(0), players=4)[0]


def test_whole_games_have_odds_where_the_manual_says_and_nowhere_else():
    rare = map(in_a_test, ("help", "push"))
    whole = (game for n in range(12) for game in from_draft_to_end(n))
    assert kinds_with_odds(chain(whole, rare)) == SPEAKS_OF


def test_a_refereed_game_has_odds_only_for_ships():
    found = kinds_with_odds(game for seed in range(4) for game in wander(seed, 150))
    assert found == {odds.charter: {"ship"}, odds.test: set(), odds.weapons: set()}
