"""A real nginx, running the configuration in the docs with only its ports and files changed."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

EXAMPLE = Path(__file__).parents[1] / "docs/nginx.conf"
_BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Nginx:
    """In front of two servers' ports, which may be the same. `certificate` is the file for a client to trust."""

    def __init__(self, first_port: int, second_port: int) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="ginrummy-nginx-"))
        self._upstreams = {"8001": first_port, "8002": second_port}
        self.port, self.plain_port = _free_port(), _free_port()
        self.address = f"https://127.0.0.1:{self.port}"
        self.certificate = self._folder / "gin.example.crt"

    @property
    def logs(self) -> str:
        return "".join(log.read_text() for log in self._folder.glob("*.log"))

    def _configuration(self) -> str:
        text = re.sub("/var/log/nginx|/etc/ssl", str(self._folder), EXAMPLE.read_text())
        text = re.sub(r"(?<=127\.0\.0\.1:)800[12]", lambda port: str(self._upstreams[port[0]]), text)
        text = text.replace("listen 80", f"listen 127.0.0.1:{self.plain_port}")
        buffers = "".join(f"{name}_temp_path {self._folder}/{name};" for name in _BUFFERS)
        return text.replace("listen 443", f"listen 127.0.0.1:{self.port}").replace("http {", f"http {{ {buffers}")

    def _make_certificate(self) -> None:
        request = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=gin.example -addext subjectAltName=IP:127.0.0.1"
        files = ["-out", str(self.certificate), "-keyout", str(self.certificate.with_suffix(".key"))]
        subprocess.run([*request.split(), *files], check=True, capture_output=True)

    def __enter__(self) -> Self:
        program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
        if not program:
            raise RuntimeError("nginx is not installed. scripts/test-slow installs it.")
        self._folder.chmod(0o755)  # root's workers run as nobody
        self._make_certificate()
        configuration = self._folder / "nginx.conf"
        configuration.write_text(self._configuration())
        in_foreground = f"daemon off; pid {self._folder}/pid;"
        self._process = subprocess.Popen(
            [program, "-c", configuration, "-e", self._folder / "default.log", "-g", in_foreground]
        )
        while self._process.poll() is None:
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self.port)):
                return self
            time.sleep(0.02)
        raise RuntimeError(f"nginx did not start: {self.logs}")

    def __exit__(self, *_error: object) -> None:
        self._process.terminate()
        self._process.wait(30)
        shutil.rmtree(self._folder)
