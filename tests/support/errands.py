"""What a player does away from the board."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.support.server import PASSWORD


def sign_up(player, name=None):
    name = name or f"p{uuid4().hex[:10]}"
    player.page.goto(f"{player.url}/accounts/signup/?next=/%23/leaderboard/5")
    player.page.get_by_label("Name").fill(name)
    for field in player.page.locator("[type=password]").all():
        field.fill(PASSWORD)
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".account-panel")).to_contain_text(name)
    return name


def own_score(player, size):
    board = player.page.request.get(f"{player.url}/api/v1/leaderboards/{size}").json()
    return board["own"] and board["own"]["score"]


def export(player):
    player.button("Settings").click()
    with player.page.expect_download() as download:
        player.button("Export").click()
    player.button("Close").click()
    return download.value.path().read_bytes()


def import_file(player, content):
    player.button("Settings").click()
    with player.page.expect_file_chooser() as chooser:
        player.button("Import").click()
    chooser.value.set_files(
        {"name": "mine.json", "mimeType": "application/json", "buffer": content}
    )
    outcome = player.page.locator(".outcome")
    expect(outcome).not_to_be_empty()
    said = outcome.inner_text()
    player.button("Close").click()
    return said
