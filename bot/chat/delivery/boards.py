"""A table's channel: a log of short lines, with one live board at the bottom."""

from msgspec.structs import replace

from bot.chat.delivery.transport import Transport, has_picture
from bot.chat.screens import history_text
from bot.chat.screens.blocks import Screen, digest
from bot.chat.screens.board import table_screen
from bot.chat.screens.lobby import lobby_screen, lobby_summary
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.displays import Display, Post, Span
from bot.tables.model import Table


class Boards:
    def __init__(self, transport: Transport, store: Store, uptime: Uptime) -> None:
        self._transport = transport
        self._store = store
        self._uptime = uptime

    async def show(self, table: Table, display: Display, *, buried: bool) -> bool:
        """Tell all that is untold and leave the newest board live. Returns whether it posted."""
        settled, posted = display.sending is not None, False
        if display.sending:
            await self._settle(table, display, display.sending)
        while table.game and (span := history_text.untold(table, _told(display))):
            await self._post(table, display, span)
            posted = True
        if not posted and ((buried and not settled) or not await self._refresh(table, display)):
            await self._post(table, display, history_text.nothing_after(_told(display)))
            posted = True
        while display.to_shrink:
            await self._shrink(table, display.to_shrink[0])
            del display.to_shrink[0]
        return posted or settled

    async def _post(self, table: Table, display: Display, span: Span) -> None:
        number = display.live.number + 1 if display.live else 0
        post = display.sending = Post(number, span, lobby=table.game is None)
        await self._store.displays.save(table.id, display)
        screen = await self._screen(table, post)
        message = await self._transport.post(table.channel, screen, _marker(table, post))
        _go_live(display, _showing(post, message, table, screen))

    async def _settle(self, table: Table, display: Display, post: Post) -> None:
        """Find out whether an interrupted post arrived, and send the very same one if not."""
        marker = _marker(table, post)
        previous = display.live.message if display.live else None
        message = await self._transport.find(table.channel, has_picture(marker), previous)
        if message is None:
            message = await self._transport.post(
                table.channel, await self._screen(table, post), marker
            )
        # The nonce may have returned the first attempt, so what the message shows is not known.
        _go_live(display, replace(post, message=message))
        # Saved now, because the next edit replaces the picture by which it was found.
        await self._store.displays.save(table.id, display)

    async def _refresh(self, table: Table, display: Display) -> bool:
        """Edit the live message if it is out of date. False if there is none to edit."""
        live = display.live
        if live is None or live.message is None:
            return False
        screen = await self._screen(table, live)
        wanted = _showing(live, live.message, table, screen)
        if wanted != live:
            same_picture = wanted.picture_digest == live.picture_digest
            # An edit can arrive though it seems to fail.
            live.text_digest, live.picture_digest = "", live.picture_digest if same_picture else ""
            if not await self._transport.edit(
                table.channel, live.message, screen, keep_files=same_picture
            ):
                return False
            display.live = wanted
        return True

    async def _shrink(self, table: Table, post: Post) -> None:
        assert post.message is not None
        if post.lobby:
            text = lobby_summary(table) if table.game else ""
        else:
            text = history_text.log_text(table, post.span)
        if text:
            await self._transport.edit(table.channel, post.message, Screen(text))
        else:
            await self._transport.delete(table.channel, post.message)

    async def _screen(self, table: Table, post: Post) -> Screen:
        if table.game is None:
            return lobby_screen(table, first=post.number == 0)
        decided = table.rated and not table.open
        changes = await self._store.records.changes(table.id) if decided else []
        return table_screen(table, post.span, self._uptime.to_unix, changes)


def _told(display: Display) -> Span:
    return display.live.span if display.live else Span()


def _marker(table: Table, post: Post) -> str:
    return f"nar-{table.id}-{post.number}"


def _showing(post: Post, message: int, table: Table, screen: Screen) -> Post:
    picture = digest(table.move_number, screen.art.alt if screen.art else None)
    text = digest(screen.text, screen.rows)
    return replace(post, message=message, text_digest=text, picture_digest=picture)


def _go_live(display: Display, post: Post) -> None:
    if display.live:
        display.to_shrink.append(display.live)
    display.live, display.sending = post, None
