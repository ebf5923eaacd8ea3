"""`nar demo`, clicked through in real Chromium."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.async_api import TimeoutError as BrowserTimeout
from playwright.async_api import async_playwright, expect

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PATIENCE_MS = 60_000
PHONE = {"width": 390, "height": 844}


@pytest.fixture
def demo_address(tmp_path):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("NAR_", "DISCORD_"))}
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo", "--no-browser"],
        cwd=tmp_path,
        env=environment | {"PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as demo:
        try:
            yield re.search(r"http://\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()
            output = demo.communicate(timeout=60)[0]
    assert (demo.returncode, "Traceback" in output) == (0, False), output
    assert list(tmp_path.iterdir()) == []


def enabled(log, name):
    return log.get_by_role("button", name=re.compile(name), disabled=False)


async def tap(log, name):
    """Press a button of the panel, and wait until the page has drawn what the bot answered."""
    before = await log.inner_text()
    await enabled(log, name).last.click()
    async with asyncio.timeout(PATIENCE_MS / 1000):
        while await log.inner_text() == before:
            await asyncio.sleep(0.05)


@pytest.fixture
async def log(demo_address):
    """The demo's channel, in a browser as narrow as a phone."""
    assert demo_address.startswith("http://127.0.0.1:")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "This test needs Chromium: sudo apt install chromium"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = await browser.new_page(viewport=PHONE)
        page.set_default_timeout(PATIENCE_MS)
        await page.goto(demo_address)
        yield page.get_by_role("log")
        await browser.close()


async def test_a_whole_game_by_the_panel_alone_at_a_phones_width(log):
    await tap(log, "^Start$")
    await tap(log, "^My turn$")
    await enabled(log, "^Play ").first.wait_for()
    while not await enabled(log, "^Rematch$").count():
        offered = "".join(await enabled(log, ".").all_inner_texts())
        wanted = ("Confirm", "Target ", "Play ", "Buy ", "Activate ", "Discard", "End turn")
        if move := next((start for start in wanted if start in offered), None):
            with suppress(BrowserTimeout):  # the page was redrawn, and that button is gone
                await enabled(log, f"^[⚠️⏳ ]*{move}").first.click(timeout=1000)
        assert await log.evaluate("log => log.scrollWidth <= log.clientWidth")
    await expect(log.get_by_text(re.compile("🏆 .* (wins|share)")).first).to_be_visible()
    await expect(log.get_by_role("img", name="🏆")).to_have_js_property("naturalWidth", 1200)


async def test_the_tutorial_and_the_game_that_it_offers_stay_on_the_page(log):
    await tap(log, "^Tutorial$")
    for step in range(1, 8):
        await expect(log.get_by_text(f"step {step} of 7")).to_be_visible(timeout=PATIENCE_MS)
        await tap(log, re.search("👉 Press (.+) below", await log.inner_text())[1])
    await tap(log, "^Play an easy computer$")
    await expect(log.get_by_text("Your turn", exact=True)).to_be_visible(timeout=PATIENCE_MS)
    assert "thread" not in await log.inner_text()


async def test_the_first_person_manages_the_server(log):
    await tap(log, "^More$")
    await tap(log, "^Settings$")
    await expect(log.get_by_role("button", name=re.compile("Rated"))).to_be_visible()
    await log.page.get_by_placeholder("Message #nar").press_sequentially("/nar-admin check")
    await log.page.get_by_role("option", name="/nar-admin check").click()
    await log.page.keyboard.press("Enter")
    await enabled(log, "^Finish the check$").click()
    await expect(log.get_by_text("Everything works here.")).to_be_visible(timeout=PATIENCE_MS)
