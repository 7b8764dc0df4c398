"""Every account page in a real browser, with a password reset through a real mail connection."""

import re
import socketserver
import threading
from email import message_from_bytes, policy

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.server import PASSWORD, running_server

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


@pytest.fixture(scope="module")
def mailbox():
    """Just enough of a mail server, on loopback."""

    class Postman(socketserver.StreamRequestHandler):
        def handle(self):
            self.wfile.write(b"220 ready\r\n")
            for line in self.rfile:
                if line.upper() == b"DATA\r\n":
                    self.wfile.write(b"354 go on\r\n")
                    mail = b"".join(iter(self.rfile.readline, b".\r\n"))
                    self.server.mails.append(message_from_bytes(mail, policy=policy.default))
                self.wfile.write(b"250 ok\r\n")

    with socketserver.TCPServer(("127.0.0.1", 0), Postman) as mailbox:
        mailbox.mails = []
        threading.Thread(target=mailbox.serve_forever, daemon=True).start()
        yield mailbox
        mailbox.shutdown()


@pytest.fixture(scope="module")
def server(tmp_path_factory, mailbox):
    env = {
        "NONOGRAM_URL": "http://home.test",
        "NONOGRAM_MAIL_SERVER": f"smtp+plain://127.0.0.1:{mailbox.server_address[1]}",
        "NONOGRAM_MAIL_FROM": "game@home.test",
        "NONOGRAM_JOIN_CODE": "otter",
    }
    with running_server(tmp_path_factory.mktemp("data"), env) as server:
        yield server


def visit_every_page(page, name, mailbox):
    """An account's whole life. Yields the heading that each step should lead to."""

    def send(**fields):
        for label, text in fields.items():
            page.get_by_label(label).fill(text)
        for field in page.locator("[type=password]").all():
            field.fill(PASSWORD)
        with page.expect_navigation():
            page.locator("[type=submit]").click()

    page.goto("/accounts/signup/?next=/accounts/")
    send(Join="badger", Name=name, mail=f"{name}@home.test")
    yield "Sign up"
    send(Join="otter")
    yield "Your account"
    for path, heading in (
        ("/admin/", "Forbidden"),
        ("/accounts/email/", "E-mail address"),
        ("/accounts/password/change/", "Change password"),
        ("/accounts/logout/", "Sign out"),
    ):
        page.goto(path)
        yield heading
    page.context.clear_cookies()
    page.goto("/accounts/password/reset/")
    yield "Reset your password"
    send(mail=f"{name}@home.test")
    yield "Check your mail"
    page.goto(re.search(r"http://home\.test(/\S+)", mailbox.mails[-1].get_content())[1])
    yield "Choose a new password"
    send()
    yield "Password changed"
    page.goto("/accounts/delete/")
    yield "Sign in"
    send(Name=name)
    yield "Delete your account"
    send()
    yield "Account deleted"


@pytest.mark.parametrize(("width", "height", "theme"), [(360, 640, "dark"), (1440, 900, "light")])
def test_axe_finds_nothing(browser, server, mailbox, width, height, theme):
    viewport = {"width": width, "height": height}
    with browser.new_context(base_url=server.url, viewport=viewport, color_scheme=theme) as context:
        page = context.new_page()
        for heading in visit_every_page(page, theme, mailbox):
            assert page.locator("h1").inner_text() == heading
            assert page.evaluate("document.documentElement.scrollWidth") == width
            results = Axe().run(page, options={"runOnly": TAGS, "resultTypes": ["violations"]})
            assert results.violations_count == 0, f"{heading}: {results.generate_report()}"
    assert f"'{theme}' chose a new password" in server.log()
