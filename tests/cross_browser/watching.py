"""The site behind a proxy that hears of script errors, since WebKit's driver cannot read the console."""

from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

# A file of the site's own origin, so the content security policy stays in force.
WATCHER_PATH = "/error-watcher.js"
WATCHER = Path(__file__).with_name("error-watcher.js").read_bytes()
# Fetched in the background, and again if that fails. WebKit reports an error when leaving the page cuts one short.
FETCHED_AHEAD = (b"/css/ending.css", b"/css/moments.css")


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == WATCHER_PATH:
            if body and not body.endswith(FETCHED_AHEAD):
                self.server.errors.append(body.decode())
            return self.answer(200, [("Content-Type", "text/javascript")], [self.server.script, WATCHER])
        del self.headers["Accept-Encoding"]
        with closing(HTTPConnection("127.0.0.1", self.server.site_port)) as site:
            site.request(self.command, self.path, body or None, dict(self.headers))
            response = site.getresponse()
            parts = iter(response.read1, b"")
            if response.headers.get_content_type() == "text/html":
                parts = [response.read().replace(b"<head>", f'<head><script src="{WATCHER_PATH}"></script>'.encode())]
            return self.answer(response.status, response.getheaders(), parts)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay  # noqa: N815 (the names that http.server looks for)

    def answer(self, status, headers, parts):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("content-length", "transfer-encoding"):  # closing the connection ends the body
                self.send_header(name, value)
        with suppress(ConnectionError):  # the browser has left the page
            self.end_headers()
            for part in parts:
                self.wfile.write(part)


class WatchedSite(ThreadingHTTPServer):
    """`script` runs first on every page."""

    request_queue_size = 64

    def __init__(self, server, script):
        super().__init__(("127.0.0.1", 0), Relay)
        self.site_port, self.errors, self.script = server.port, [], script.encode()
        self.address = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.shutdown()
        self.server_close()
