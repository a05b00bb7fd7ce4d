"""Install uv into a folder, with nothing but Python. Usage: get_uv.py FOLDER"""

import importlib.util
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

UV = "uv==0.13.15"
PIP_INDEX = "https://pypi.org/simple/pip/"
PIP_WHEEL = "pip-25.2-py3-none-any.whl"


def pip_command(scratch: Path) -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Debian's Python comes with neither pip nor ensurepip. pip can run straight from its wheel.
    link = re.findall(rf'href="([^"#]*{re.escape(PIP_WHEEL)})', urlopen(PIP_INDEX, timeout=60).read().decode())[0]
    (scratch / PIP_WHEEL).write_bytes(urlopen(urljoin(PIP_INDEX, link), timeout=60).read())
    return [sys.executable, str(scratch / PIP_WHEEL / "pip")]


with tempfile.TemporaryDirectory() as folder:
    options = ["--quiet", "--no-user", "--upgrade", "--disable-pip-version-check", "--target", sys.argv[1]]
    try:
        subprocess.run(
            [*pip_command(Path(folder)), "install", *options, UV], check=True, capture_output=True, text=True
        )
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot install uv, which sets up the rest. Is the network up?\n{getattr(error, 'stderr', error)}")
