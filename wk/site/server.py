"""Serves a site from memory, on loopback."""

import errno
import sys
import zlib
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote

from wk.site.errors import SiteError
from wk.site.files import Files

HOST = "127.0.0.1"

# Not `mimetypes`: it reads the system's tables, and on Windows those may call scripts plain text.
MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "application/toml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Files, port: int = 0, prefix: str = "/") -> None:
        self.site = site
        self.prefix = prefix
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            cause = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
            raise SiteError(f"can't serve on port {port}: {cause}; try another --port") from error

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}{self.prefix}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A reload drops its downloads half way.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def _send_headers(self) -> bytes:
        """Send the status and headers, and return the body that should follow."""
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix(self.server.prefix) or "index.html"
        body = self.server.site.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        tag = f'"{zlib.crc32(body):x}-{len(body):x}"'
        unchanged = self.headers["If-None-Match"] == tag
        media_type = MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        self.end_headers()
        return b"" if unchanged else body

    def log_message(self, *args: Any, **kwargs: Any) -> None:
        """Log nothing, so that the game's address stays in view."""
