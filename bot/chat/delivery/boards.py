"""A table's channel: the lobby's summary, and one live board.

Only a new message can ping, so a new turn or a notice to a player posts the board afresh and
deletes the one before. Every other change is an edit.
"""

from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.delivery.live_message import LiveMessage, has_control_of
from bot.chat.delivery.transport import Transport
from bot.chat.screens import history_text
from bot.chat.screens.blocks import Screen, digest
from bot.chat.screens.board import table_screen
from bot.chat.screens.lobby import lobby_screen, lobby_summary
from bot.chat.screens.terms import seal
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.displays import Announced, Display, Post
from bot.tables.model import Table

_ENDED = (1_000_000, 0)  # the turn that a result announces


@dataclass(frozen=True)
class Boards:
    transport: Transport
    store: Store
    uptime: Uptime

    async def show(self, table: Table, display: Display, *, buried: bool) -> bool:
        """Bring the channel up to the table. Returns whether that took a post."""
        save = partial(self.store.displays.save, table.id, display)
        place = (table.guild, table.channel)
        lobby, board = (
            LiveMessage(self.transport, table.location, *place, table.language, post, save)
            for post in (display.lobby, display.board)
        )
        before = (lobby.post.message, board.post.message)
        anew = board.post.restored or (buried and not (lobby.post.sending or board.post.sending))
        begun = bool(board.post.message or board.post.sending)
        if lobby.post.message or not begun:
            if not begun:
                await lobby.recover(lambda m: seal(table.seed) in m.content or _is_public(table, m))
            screen = lobby_summary(table) if table.game else lobby_screen(table)
            await lobby.show(
                screen,
                _picture_digest(table, screen),
                pings=() if lobby.post.message else None,
                anew=anew and not table.game,
                may_post=not begun and bool(table.open or table.game),
            )
        await board.recover(lambda m: _is_public(table, m) and m.id != lobby.post.message)
        if table.game:
            await self._show_board(table, board, anew=anew)
            display.lobby = Post()  # its summary stays as it is
        else:
            await board.remove()  # one from after a backup shows a game that no longer is
        return before != (lobby.post.message, board.post.message)

    async def _show_board(self, table: Table, board: LiveMessage, *, anew: bool) -> None:
        decided = table.rated and not table.open
        changes = await self.store.records.changes(table.id) if decided else []
        screen, post = table_screen(table, self.uptime.to_unix, changes), board.post
        show = partial(board.show, screen, _picture_digest(table, screen))
        if post.sending:  # its nonce may return the first attempt, so it can announce no more
            await show(post.sending.announced, pings=_pings(table, post, post.sending.announced))
        now = Announced(table.turn if table.open else _ENDED, table.has_company, table.notice_count)
        pings = _pings(table, post, now)
        # The result goes to the bottom, where a group will see it.
        group = len(table.owners) > 1 or table.competitive  # which may be won by a walkover
        result = not table.open and post.announced.turn != _ENDED and group
        await show(now, pings=pings, anew=anew or result or bool(pings))


def _pings(table: Table, post: Post, now: Announced) -> list[int]:
    if not table.open:
        return []
    before = post.announced
    fresh = range(before.notices, now.notices)
    pings = [n.user for n in history_text.for_attention(table) if n.user and n.number in fresh]
    mover = table.seats[table.running().to_move]
    # Someone who was already alone with computers is at their panel, and needs no ping.
    not_alone = not post.message or before.company or table.has_company or table.timed
    # A takeback turns the game back to someone who has already had that turn's ping.
    new_turn = before.turn < now.turn == table.turn and not_alone
    if new_turn and mover.present and mover.user:
        pings.append(mover.user)
    return list(dict.fromkeys(pings))


def _is_public(table: Table, message: discord.Message) -> bool:
    """Whether it is a lobby or a board. In a solo game's DM the hand is the one with a link."""
    return has_control_of(table.id, message) and table.location.link not in message.content


def _picture_digest(table: Table, screen: Screen) -> str:
    return digest(table.log_length, screen.art.alt) if screen.art else "none"
