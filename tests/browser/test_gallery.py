from playwright.sync_api import expect

from nonogram.pictures import packs


def test_a_picture_stays_secret_until_solved_and_next_goes_through_the_pack(player):
    pack = packs()[1]
    first, second = (puzzle for _, puzzle in pack.pictures[:2])
    player.open().switch(player.link("Gallery"))
    player.switch(player.page.get_by_role("link", name=pack.title))
    expect(player.page.locator("main canvas")).to_have_count(0)
    assert first.title not in player.page.inner_text("main")
    player.switch(player.page.get_by_role("link", name="No. 1").first)
    shown = player.page.inner_text("main") + player.page.title() + player.page.url
    assert first.title.lower() not in shown.lower()

    player.win()
    expect(player.page.locator(".result h2")).to_contain_text(first.title)
    player.switch(player.button("Next Puzzle"))
    assert player.solution() == second.solutions[0]
    player.switch(player.link(pack.title))
    expect(player.page.get_by_role("link", name=first.title)).to_contain_text("Best 0:")
    expect(player.page.locator("main canvas")).to_have_count(1)
    expect(player.page.locator("main")).to_contain_text(f"1 of {len(pack.pictures)} solved")
