"""A table's channel: the lobby's summary, and one live board.

Only a new message can ping, so a new turn or a notice to a player posts the board afresh and
deletes the one before. Every other change is an edit.
"""

from functools import partial

import discord
from msgspec.structs import replace

from bot.chat.delivery.transport import Transport, has_control_of, new_marker
from bot.chat.screens import history_text
from bot.chat.screens.blocks import Screen, digest
from bot.chat.screens.board import table_screen
from bot.chat.screens.lobby import lobby_screen, lobby_summary
from bot.chat.screens.terms import seal
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.displays import Display, Post
from bot.tables.model import Table

_ENDED = (1_000_000, 0)  # the turn that a result announces


class Boards:
    def __init__(self, transport: Transport, store: Store, uptime: Uptime) -> None:
        self._transport = transport
        self._store = store
        self._uptime = uptime

    async def show(self, table: Table, display: Display, *, buried: bool) -> bool:
        """Bring the channel up to the table. Returns whether that took a post."""
        posted = display.sending is not None
        if display.sending:
            await self._settle(table, display, display.sending)
        if display.restored:
            await self._collect_strays(table, display)
        anew = (buried and not posted) or display.restored
        if display.live is None or display.live.lobby:
            posted |= await self._update(table, display, Post(lobby=True), anew and not table.game)
        if table.game:
            board = Post(
                turn=table.turn if table.open else _ENDED,
                company=table.has_company,
                notices=table.notice_count,
            )
            posted |= await self._update(
                table, display, board, anew or _is_news(table, display, board)
            )
        display.restored = False
        while display.replaced:
            await self._retire(table, display.replaced[0])
            del display.replaced[0]
        return posted

    async def _update(self, table: Table, display: Display, post: Post, anew: bool) -> bool:
        if not anew and await self._edit(table, display, post):
            return False
        if not table.open and table.game is None:
            return False  # a closed lobby is not worth a new message
        post = display.sending = replace(post, marker=new_marker(table.id))
        await self._store.displays.save(table.id, display)
        screen = await self._announcement(table, display, post)
        message = await self._transport.post(table.channel, screen, post.marker)
        _go_live(display, _showing(post, message, table, screen))
        return True

    async def _settle(self, table: Table, display: Display, post: Post) -> None:
        """Find out whether an interrupted post arrived, and send the very same one if not."""
        previous = display.live.message if display.live else None
        found = await self._transport.find(table.channel, partial(_is_post, table, post), previous)
        if not found:
            screen = await self._announcement(table, display, post)
            found = [await self._transport.post(table.channel, screen, post.marker)]
        # The nonce may have returned the first attempt, so what the message shows is not known.
        _go_live(display, replace(post, message=found[0]))
        # Saved now, because the next edit replaces the picture by which it was found.
        await self._store.displays.save(table.id, display)

    async def _collect_strays(self, table: Table, display: Display) -> None:
        """Boards that were posted after a backup show a game that no longer is."""
        previous = display.live.message if display.live else None
        strays = await self._transport.find(table.channel, partial(_is_board, table), previous)
        display.replaced += [Post(message=message) for message in strays]

    async def _edit(self, table: Table, display: Display, post: Post) -> bool:
        """Edit the live message if it is out of date. False if there is none to edit."""
        live = display.live
        if live is None or live.message is None:
            return False
        screen = await self._screen(table, post)
        wanted = _showing(post, live.message, table, screen)
        same_picture = wanted.picture_digest == live.picture_digest
        if not same_picture or wanted.text_digest != live.text_digest:
            # An edit can arrive though it seems to fail.
            live.text_digest, live.picture_digest = "", live.picture_digest if same_picture else ""
            if not await self._transport.edit(
                table.channel, live.message, screen, keep_files=same_picture
            ):
                return False
        display.live = wanted
        return True

    async def _retire(self, table: Table, post: Post) -> None:
        assert post.message is not None
        if not post.lobby:
            await self._transport.delete(table.channel, post.message)
            return
        summary = lobby_summary(table)
        if post.text_digest != _showing(post, post.message, table, summary).text_digest:
            await self._transport.edit(table.channel, post.message, summary)

    async def _announcement(self, table: Table, display: Display, post: Post) -> Screen:
        screen = await self._screen(table, post)
        if post.lobby:
            return replace(screen, pings=()) if display.live else screen
        return replace(screen, pings=_pings(table, display.live, post))

    async def _screen(self, table: Table, post: Post) -> Screen:
        if post.lobby:
            return lobby_summary(table) if table.game else lobby_screen(table)
        decided = table.rated and not table.open
        changes = await self._store.records.changes(table.id) if decided else []
        return table_screen(table, self._uptime.to_unix, changes)


def _is_news(table: Table, display: Display, board: Post) -> bool:
    """Whether the board is to be posted afresh, and not edited."""
    live = display.live
    if live is None or live.lobby:
        return True
    if not table.open:  # the result goes to the bottom, where a group will see it
        return live.turn != _ENDED and len(table.owners) > 1
    return bool(_pings(table, live, board))


def _pings(table: Table, before: Post | None, post: Post) -> list[int]:
    if not table.open:
        return []
    before = before or Post(lobby=True)
    fresh = range(before.notices, post.notices)
    pings = [n.user for n in history_text.for_attention(table) if n.user and n.number in fresh]
    mover = table.seats[table.running().to_move]
    # Someone who was already alone with computers is at their panel, and needs no ping.
    not_alone = before.lobby or before.company or table.has_company or table.timed
    # A takeback turns the game back to someone who has already had that turn's ping.
    new_turn = before.turn < post.turn == table.turn and not_alone
    if new_turn and mover.present and mover.user:
        pings.append(mover.user)
    return list(dict.fromkeys(pings))


def _is_post(table: Table, post: Post, message: discord.Message) -> bool:
    if post.lobby:
        return seal(table) in message.content
    return any(file.filename.startswith(f"{post.marker}.") for file in message.attachments)


def _is_board(table: Table, message: discord.Message) -> bool:
    return bool(message.attachments) and has_control_of(table.id, message)


def _showing(post: Post, message: int, table: Table, screen: Screen) -> Post:
    picture = digest(table.log_length, screen.art.alt) if screen.art else "none"
    text = digest(screen.text, screen.rows)
    return replace(post, message=message, text_digest=text, picture_digest=picture)


def _go_live(display: Display, post: Post) -> None:
    if display.live:  # of lobbies, only the one that a board follows stays
        display.replaced.append(replace(display.live, lobby=display.live.lobby and not post.lobby))
    display.live, display.sending = post, None
