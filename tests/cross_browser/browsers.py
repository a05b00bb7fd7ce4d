"""Starting the system's WebKit and Firefox. Every path is given, so that Selenium downloads nothing."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

# A name that cannot be looked up cannot be called. The site is reached by its address.
NO_BACKGROUND_NETWORKING = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is missing. Run these tests with scripts/test-cross-browser."
    return found


@contextmanager
def own_display():
    """Windows that shared one would take the focus and the clipboard from each other."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            yield f":{int(display.stdout.readline())}"
        finally:
            display.terminate()


@contextmanager
def start_webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with own_display() as display:
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in NO_BACKGROUND_NETWORKING.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


BROWSERS = {"webkit": start_webkit, "firefox": start_firefox}
