"""Start the system's Firefox and WebKit through WebDriver: Playwright needs its own builds."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

# Selenium Manager downloads drivers and reports usage. Given a driver's path, it never runs.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

FIREFOX_PREFERENCES = {
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    # With no proxy and no names, Firefox cannot call home.
    "network.proxy.type": 0,
    "network.dns.disabled": True,
}


def require(*names, advice):
    """The first of these programs that is on PATH."""
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.fail(f"{names[0]} is not on PATH. {advice}", pytrace=False)


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = require(
        "firefox-esr", "firefox", advice="On Debian: apt-get install firefox-esr"
    )
    program = require(
        "geckodriver",
        advice="Install Mozilla's release of it, or conda-forge's: "
        "micromamba create -p DIR -c conda-forge geckodriver, then add DIR/bin to PATH",
    )
    options.add_argument("--headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        program,
        service_args=["--host", "127.0.0.1", "--profile-root", str(folder)],
        log_output=str(folder / "driver.log"),
    )
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    program = require("WebKitWebDriver", advice="On Debian: apt-get install webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with virtual_display() as display:
        env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        env |= {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        env |= {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        service = webdriver.WebKitGTKService(
            program,
            service_args=["--host=127.0.0.1"],
            log_output=str(folder / "driver.log"),
            env=env,
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def virtual_display():
    """WebKit's browser has no headless mode."""
    program = require("Xvfb", advice="On Debian: apt-get install xvfb")
    command = [program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()
