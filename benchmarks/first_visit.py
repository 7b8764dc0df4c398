"""Time a first visit on a slow phone, and weigh it.

    python -m benchmarks.first_visit [--loads 9]

Each load is a new Chromium profile at 360×640, throttled to 1.6 Mbit/s, 150 ms of latency and a
4× slower CPU. The board is playable at the first frame drawn with its cells in the page. The
weight counts every response begun before then, headers included. The host is a made-up name over
plain HTTP/1.1, which is the worst case: six connections, and gzip in place of Brotli.
"""

import argparse
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tests.support.chromium import launch
from tests.support.player import PHONE
from tests.support.server import running_server

NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
WATCH = """
new MutationObserver((_, observer) => {
  if (!document.querySelector("[role=gridcell]")) return;
  observer.disconnect();
  window.built = performance.now();
  requestAnimationFrame(() => setTimeout(() => { window.playable = performance.now(); }));
}).observe(document, { childList: true, subtree: true });
"""
WEIGH = """() => {
  const files = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind));
  const bytes = (some) => some.reduce((sum, file) => sum + file.transferSize, 0);
  const first = files.filter((file) => file.startTime < built);
  return [playable, bytes(first), first.length, performance.now(), bytes(files)];
}"""


def cold_load(browser: Browser, url: str) -> list[float]:
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(url, wait_until="commit")
        page.wait_for_selector("body[data-loaded]", timeout=120_000)
        figures: list[float] = page.evaluate(WEIGH)
        return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--loads", type=int, default=9)
    loads = parser.parse_args().loads
    with (
        TemporaryDirectory() as folder,
        running_server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        runs = [cold_load(browser, f"http://home.test:{server.port}/") for _ in range(loads)]
    playable, first, files, loaded, everything = map(median, zip(*runs, strict=True))
    slowest = max(run[0] for run in runs)
    print(f"playable: median {playable:.0f} ms (target 2000), slowest {slowest:.0f} ms")
    print(f"before then: {first / 1000:.1f} KB (target 100) in {files:.0f} files")
    print(f"every screen and picture: {everything / 1000:.0f} KB, after {loaded / 1000:.1f} s")


if __name__ == "__main__":
    main()
