"""The built site in Chromium, watched for anything that a player's browser would complain of."""

import pytest

from tests.site.hosting import chromium, hosted
from wk.site.current import current_site

START_TIMEOUT_MS = 120_000


@pytest.fixture(scope="session")
def site_url():
    with hosted(current_site()) as url:
        yield url


@pytest.fixture(scope="session")
def browser(pytestconfig):
    return chromium(pytestconfig)


@pytest.fixture
def other_hosts():
    """Those that a page may contact besides the site's own, and may fail to reach."""
    return []


@pytest.fixture
def open_game(browser, site_url, other_hosts):
    """`open_game("seed=1", viewport=…)` gives a ready page, in a browser profile of its own."""
    contexts = []
    faults = []

    def is_excused(text):
        is_offline = "ERR_INTERNET_DISCONNECTED" in text  # only a test itself causes that
        return is_offline or any(f"://{host}/" in text for host in other_hosts)

    def on_console(message):
        if message.type == "error" and not is_excused(message.text + message.location["url"]):
            faults.append(f"console error: {message.text}")

    def on_request(request):
        if not request.url.startswith((site_url, "blob:", "data:")) and not is_excused(request.url):
            faults.append(f"request outside the site: {request.url}")

    def on_response(response):
        if response.status >= 400:
            faults.append(f"HTTP {response.status}: {response.url}")

    def open_page(query="", **context_options):
        context = browser.new_context(
            **{"locale": "en-GB", "service_workers": "block", **context_options}
        )
        contexts.append(context)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("response", on_response)
        context.on("weberror", lambda event: faults.append(f"page error: {event.error}"))
        page = context.new_page()
        page.on("websocket", on_request)
        page.goto(site_url + (query if query[:1] in {"", "?", "#"} else f"?{query}"))
        page.wait_for_selector(
            "html[data-ready], #loading-detail:not([hidden])",
            state="attached",
            timeout=START_TIMEOUT_MS,
        )
        if not page.locator("html[data-ready]").count():
            pytest.fail(page.inner_text("#loading-failure"), pytrace=False)
        return page

    yield open_page
    for context in contexts:
        context.close()
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)
