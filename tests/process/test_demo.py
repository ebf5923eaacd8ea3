"""`nar demo`, clicked through in real Chromium."""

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


async def choose(page, card):
    """The page redraws when the bot has answered, which closes a menu that was opened too soon."""
    option = page.get_by_role("option", name=card)
    for _ in range(PATIENCE_MS // 2000):
        await page.get_by_role("log").get_by_role("combobox").last.click()
        with suppress(BrowserTimeout):
            return await option.click(timeout=2000)
    pytest.fail(f"The picker never offered {card}")


async def test_a_newcomer_clicks_from_the_lobby_through_several_moves(demo_address):
    assert demo_address.startswith("http://127.0.0.1:")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "This test needs Chromium: sudo apt install chromium"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = await browser.new_page()
        page.set_default_timeout(PATIENCE_MS)
        await page.goto(demo_address)
        channel = page.get_by_role("log")

        async def press(label):
            await channel.get_by_role("button", name=label, exact=True).last.click()

        await press("Start")
        for button, card, told in [
            ("Play", "Trade Ship", "Astrid played Trade Ship"),
            ("Activate", "Trade Ship", "Astrid activated Trade Ship"),
            ("Activate", "Harbour", "Astrid activated Harbour"),
        ]:
            await press(button)
            await choose(page, card)
            await press("Confirm")
            await expect(channel.get_by_text(told)).to_be_visible(timeout=PATIENCE_MS)
        board = channel.get_by_role("img", name=re.compile("Round 4 .* Astrid's turn"))
        await expect(board).to_have_js_property("naturalWidth", 1200, timeout=PATIENCE_MS)
        await browser.close()
