"""Run the browser's modules straight from the source tree, with no server."""

from pathlib import Path

import nonogram

WEB = Path(nonogram.__file__).parent / "web"


def open_modules(browser):
    """A blank page on which `await import("/rules/lines.js")` works."""

    def serve(route):
        path = route.request.url.removeprefix("http://localhost/")
        if path:
            route.fulfill(path=WEB / path, content_type="text/javascript")
        else:
            route.fulfill(body="<!doctype html>", content_type="text/html")

    page = browser.new_page()
    page.route("http://localhost/**", serve)
    page.goto("http://localhost/")
    return page
