"""Simulated Discord as one person sees it in Chromium, at a phone's width."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from harness.simulated import labels_of, plain

WIDTH = 360
_HEIGHT = 1400  # more than a phone's, so that a screenshot has all of any message
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

# Whether the newest message has these buttons and this picture's description, all loaded.
_IS_SHOWN = """([labels, alt]) => {
    const message = [...document.querySelectorAll('[role=log] article')].at(-1);
    const clean = text => text.replace(/[\\u200b\\u2060\\u2066-\\u2069]/g, '')
        .replaceAll('\\u00a0', ' ').trim();
    const buttons = [...message?.querySelectorAll('.component-button') ?? []];
    const picture = [...message?.querySelectorAll('img') ?? []].find(i => clean(i.alt) === alt);
    return buttons.map(b => clean(b.textContent)).join() === labels.join()
        && (!alt || picture?.naturalWidth > 0) && document.fonts.status === 'loaded';
}"""


class Phone:
    def __init__(self, preview, page):
        self._preview, self._page = preview, page

    async def show(self, message):
        """Wait until the page shows this message as its newest, and return its element."""
        await self._preview.refresh()
        alt = plain(message.attachments[0].description) if message.attachments else ""
        await self._page.wait_for_function(
            _IS_SHOWN, arg=[labels_of(message), alt], timeout=120_000
        )
        return self._page.get_by_role("log").get_by_role("article").last

    async def height(self, message):
        """In CSS pixels, with the lines for its author and for "Only you can see this"."""
        element = await self.show(message)
        box = await element.bounding_box()
        assert WIDTH - 20 <= box["width"] <= WIDTH, box
        return box["height"]


@asynccontextmanager
async def phone(world, someone, scale=1):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    viewing = world.env.preview(
        world.channel,
        viewers=[someone.member],
        layout="channel",
        display="fixed",
        width=WIDTH,
        height=_HEIGHT,
    )
    async with async_playwright() as playwright, viewing as preview:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = await browser.new_page(
            viewport={"width": 2 * WIDTH, "height": _HEIGHT + 200}, device_scale_factor=scale
        )
        await page.goto(preview.url)
        yield Phone(preview, page)
        await browser.close()
