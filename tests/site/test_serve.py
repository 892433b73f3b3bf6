import socket
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.site.hosting import hosted
from wk.cli.main import main

fetch = build_opener(ProxyHandler({})).open


@pytest.mark.parametrize(
    ("name", "media_type"),
    [
        ("", "text/html"),
        ("?seed=1", "text/html"),
        ("static/loader.js", "text/javascript"),
        ("static/loading.css", "text/css"),
        ("pyodide/pyodide.mjs", "text/javascript"),
        ("pyodide/pyodide.asm.wasm", "application/wasm"),
        ("sprite.svg", "image/svg+xml"),
        ("static/textures/stains.webp", "image/webp"),
        ("fonts/oswald-latin-ext-700-normal.woff2", "font/woff2"),
    ],
)
def test_each_file_is_served_as_its_type(site, name, media_type):
    with hosted(site) as url, fetch(url + name) as response:
        assert response.headers.get_content_type() == media_type


def test_a_file_that_is_not_in_the_site_is_not_found():
    with hosted({}) as url, pytest.raises(HTTPError, match="404"):
        fetch(url + "pyproject.toml")


def test_a_file_is_sent_again_only_when_it_has_changed():
    site = {"index.html": b"old"}
    with hosted(site) as url:
        with fetch(url) as response:
            again = Request(url, headers={"If-None-Match": response.headers["ETag"]})
        with pytest.raises(HTTPError, match="304"):
            fetch(again)
        site["index.html"] = b"new"
        with fetch(again) as response:
            assert response.read() == b"new"


def test_a_busy_port_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        assert main(["serve", "--no-open", "--port", str(port)]) == 1
    assert f"port {port}: it is already in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "eighty", ""])
def test_an_invalid_port_is_explained(capsys, port):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--port", port])
    assert "isn't a port" in capsys.readouterr().err
