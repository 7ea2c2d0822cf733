"""A stand-in for Hugging Face on loopback. Every repository holds the same files, and files come by a redirect."""

import hashlib
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CONTENT = b"GGUF" + bytes(range(256)) * 1_000
FILES = ["README.md", "tiny-Q8_0.gguf", "tiny-Q4_K_M.gguf", *(f"big/F16-0000{n}-of-00002.gguf" for n in (1, 2))]


class MockHub:
    def __init__(self, content=CONTENT):
        self.content = content
        self.checksum = hashlib.sha256(content).hexdigest()
        self.refuses = {}
        """A status for each word that a repository's name may hold."""
        self.cuts = []
        """For each coming request for a file, the bytes to send before hanging up."""
        self.ranges = True
        self.flowing = threading.Event()
        """While it is clear, a file stalls at its halfway point."""
        self.flowing.set()
        self.requests = []
        self.starts = []
        """The byte at which each request for a file began."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (Handler,), {"hub": self}))
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.flowing.set()
        self._server.shutdown()
        self._server.server_close()


class Handler(BaseHTTPRequestHandler):
    hub: MockHub

    def do_GET(self):
        hub = self.hub
        hub.requests.append(self.path)
        if status := next((status for word, status in hub.refuses.items() if word in self.path), None):
            self.begin(status, 0)
        elif self.path.startswith("/api/models/"):
            size = len(hub.content)
            lfs = {"oid": hub.checksum, "size": size, "pointerSize": 134}
            files = [{"type": "file", "path": name, "size": size, "oid": hub.checksum, "lfs": lfs} for name in FILES]
            self.begin(200, len(body := json.dumps(files).encode()))
            self.wfile.write(body)
        elif "/resolve/main/" in self.path:
            self.begin(302, 0, Location="/file")
        else:
            with suppress(ConnectionError):
                self.send_file()

    def send_file(self):
        hub, size = self.hub, len(self.hub.content)
        start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-")) if hub.ranges else 0
        hub.starts.append(start)
        end = start + hub.cuts.pop(0) if hub.cuts else size
        self.begin(206 if hub.ranges else 200, size - start)
        half = min(max(start, size // 2), end)
        self.wfile.write(hub.content[start:half])
        hub.flowing.wait()
        self.wfile.write(hub.content[half:end])

    def begin(self, status, length, **headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(length)}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
