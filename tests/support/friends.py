"""Playing an online table in several browsers at once."""

from wk import saves

# It clicks whatever this device is offered, and ends a turn often enough to keep the game short.
PLAY_TO = """(last) => {
  globalThis.lastStep = last;
  globalThis.playing ??= setInterval(() => {
    const options = [...document.querySelectorAll("[data-option]")];
    if (!options.length || Number(document.body.dataset.step) >= lastStep) return;
    const onward = options.find(({ dataset }) => /^(end-turn|done|cancel)$/.test(dataset.option));
    const any = options[Math.floor(Math.random() * options.length)];
    (onward && Math.random() < 0.85 ? onward : any).click();
  }, 40);
}"""
REACHED = "(last) => document.body.dataset.outcome || Number(document.body.dataset.step) >= last"
THE_END = 10**6
PATIENCE_MS = 600_000


def link_of(page):
    """The table's link, as `open_game` takes it."""
    return "#" + page.input_value("[data-table-link]").partition("#")[2]


def play_to(pages, step):
    """Let each device answer for its own seats, until all have seen that step or the end."""
    for page in pages:
        page.evaluate(PLAY_TO, step)
    for page in pages:
        page.wait_for_function(REACHED, arg=step, polling=100, timeout=PATIENCE_MS)


def exported(page):
    """The game as this device saves it to a file."""
    page.click('[data-command="menu"]')
    with page.expect_download() as download:
        page.click('dialog [data-command="games.export"]')
    page.click("dialog header .close")
    return saves.loads(download.value.path().read_bytes())
