"""How often a stop has options out of sight, as docs/page.md records it."""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

from playwright.sync_api import Page, sync_playwright

from tests.site.hosting import LAUNCH, hosted, wait_until_ready
from tests.support.sight import SIZES, is_out_of_sight
from tests.support.tables import PAINTED, show
from wk import Game
from wk.content import shipped_box
from wk.site.current import current_site

CLICK_AT_RANDOM = """(luck) => {
    const options = document.querySelectorAll("[data-option]");
    options[Math.floor(luck * options.length)].click();
}"""


def stops(page: Page, game: Game) -> Iterator[tuple[str, bool]]:
    """Click through a game at random. Each stop's kind, and whether its options are hidden."""
    luck = Random(game.state.setup.seed)
    show(page, game)
    while kind := page.get_attribute("body", "data-decision"):
        yield kind, is_out_of_sight(page)
        page.evaluate(CLICK_AT_RANDOM, luck.random())
        page.evaluate(PAINTED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1, help="of each adventure")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--lang", default="en")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.games)
    print("| Window | Stops | Out of sight | At |\n|---|---|---|---|")
    with hosted(current_site()) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        for name, device in SIZES.items():
            page = browser.new_page(reduced_motion="reduce", service_workers="block", **device)
            page.goto(f"{url}?lang={args.lang}")
            wait_until_ready(page)
            games = (
                Game(adventure.id, adventure.fewest_knights, seed=seed, quick=True)
                for adventure in shipped_box().adventures.values()
                for seed in seeds
            )
            met = [stop for game in games for stop in stops(page, game)]
            hidden = Counter(kind for kind, is_hidden in met if is_hidden)
            kinds = ", ".join(f"`{kind}` {count}" for kind, count in hidden.most_common())
            print(
                f"| {name} | {len(met)} | {hidden.total() / len(met):.1%} | {kinds} |", flush=True
            )
            page.close()


if __name__ == "__main__":
    main()
