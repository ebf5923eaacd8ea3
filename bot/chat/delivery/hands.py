"""Each player's one hand message, kept current by DM."""

from contextlib import suppress
from functools import partial

import discord

from bot.chat.delivery.transport import (
    ChannelGone,
    DmsClosed,
    DmsWithheld,
    Transport,
    Undelivered,
    has_control_of,
    new_marker,
)
from bot.chat.screens import history_text, markup
from bot.chat.screens.blocks import Screen, digest
from bot.chat.screens.hand import hand_screen
from bot.services.tables import Tables
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.displays import Display, HandPost
from bot.store.preferences import Personal
from bot.tables.model import HOUR, MINUTE, Pace, Table

WITHHELD_RETRY_SECONDS = HOUR  # for one hand
_NO_NEW_DMS_SECONDS = 5 * MINUTE  # for everyone, since it is the bot that Discord refuses


class Hands:
    def __init__(self, transport: Transport, store: Store, tables: Tables, uptime: Uptime) -> None:
        self._transport = transport
        self._store = store
        self._tables = tables
        self._uptime = uptime
        self._no_new_dms_until = 0.0

    async def show(self, table: Table, display: Display, resend_to: set[int]) -> None:
        """One player's trouble does not keep the others' hands from arriving."""
        if table.game is None:
            return
        failure = None
        for user in dict.fromkeys([*table.owners, *display.hands]):
            try:
                if (seat := table.seat_of(user)) is None:
                    await self._withdraw(table, display.hands[user])
                    del display.hands[user]
                else:
                    await self._show_one(table, display, seat, user, resend=user in resend_to)
            except Undelivered as error:
                failure = error
        if failure:
            raise failure

    async def _show_one(
        self, table: Table, display: Display, seat: int, user: int, *, resend: bool
    ) -> None:
        post = display.hands.setdefault(user, HandPost())
        worth_a_try = post.retry_at is not None and post.retry_at <= self._uptime.now()
        if post.dms_closed and not (resend or worth_a_try):
            return
        personal = await self._store.preferences.of_person(user)
        try:
            await self._update(table, display, seat, user, personal, resend=resend)
            post.dms_closed, post.retry_at = False, None
        except DmsClosed as closed:
            if not post.dms_closed:
                await self._tables.change(table.id, lambda t: _tell_once(t, seat, user))
            post.dms_closed, post.sending, post.retry_at = True, False, None
            if isinstance(closed, DmsWithheld):
                post.retry_at = self._uptime.now() + WITHHELD_RETRY_SECONDS
        except ChannelGone as gone:
            await self._store.preferences.set_personal(user, "dm_channel", None)
            display.hands[user] = HandPost()
            raise Undelivered("the DM channel has to be opened again") from gone

    async def _update(
        self,
        table: Table,
        display: Display,
        seat: int,
        user: int,
        personal: Personal,
        *,
        resend: bool,
    ) -> None:
        assert table.game is not None
        post = display.hands[user]
        language = personal.language or table.language
        wanted = hand_digest(table, seat, personal)
        await self._remove_outdated(post)
        if post.sending and not table.open:
            await self._settle(table, post)
        announce = _turn_arrives_by_dm(table, seat) and post.round_announced != table.game.round
        anew = (table.open and (resend or announce or post.sending)) or post.message is None
        if anew or wanted != post.digest:
            above = _recap(table, seat, language) if announce else ()
            screen = hand_screen(
                table, seat, language, text_mode=personal.text_mode, by_dm=True, above=above
            )
            edited = not anew and await self._edit(post, screen)
            if not edited and table.open:
                if not anew:  # its message is gone, and after a restore that may be for a newer one
                    post.sending, post.marker = True, ""
                post.channel = post.channel or await self._dm_channel(user, personal)
                if not await self._send(table, display, post, screen):
                    await self._edit(post, screen)
            post.digest = wanted
            post.round_announced = table.game.round if announce else post.round_announced
        await self._remove_outdated(post)

    async def _edit(self, post: HandPost, screen: Screen) -> bool:
        assert post.channel and post.message
        post.digest = ""  # an edit can arrive though it seems to fail
        return await self._transport.edit(post.channel, post.message, screen)

    async def _send(self, table: Table, display: Display, post: HandPost, screen: Screen) -> bool:
        """Replace the message with a new one. False if an interrupted attempt may be what shows."""
        assert post.channel is not None
        interrupted = post.sending
        if interrupted and await self._settle(table, post):
            return False
        if not (interrupted and post.marker):
            post.marker, post.sending = new_marker(table.id), True
            await self._store.displays.save(table.id, display)
        message = await self._transport.post(post.channel, screen, post.marker, notify=True)
        _replace_message(post, message)
        return not interrupted

    async def _settle(self, table: Table, post: HandPost) -> bool:
        """Adopt the message of an interrupted attempt, if it arrived."""
        assert post.channel is not None
        found = await self._transport.find(post.channel, partial(_is_hand_of, table), post.message)
        if found:
            _replace_message(post, found[0])
        return bool(found)

    async def _remove_outdated(self, post: HandPost) -> None:
        if post.channel and post.outdated:
            await self._transport.delete(post.channel, post.outdated)
            post.outdated = None

    async def _dm_channel(self, user: int, personal: Personal) -> int:
        """Stored, because Discord limits how fast DMs may be opened."""
        if personal.dm_channel:
            return personal.dm_channel
        if self._uptime.now() < self._no_new_dms_until:
            raise DmsWithheld("Discord has just refused to open one")
        try:
            channel = await self._transport.open_dm(user)
        except DmsWithheld:
            self._no_new_dms_until = self._uptime.now() + _NO_NEW_DMS_SECONDS
            raise
        await self._store.preferences.set_personal(user, "dm_channel", channel)
        return channel

    async def _withdraw(self, table: Table, post: HandPost) -> None:
        if post.channel is None or post.dms_closed:
            return
        with suppress(DmsClosed, ChannelGone):
            if post.sending:
                await self._settle(table, post)
            await self._remove_outdated(post)
            if post.message:
                await self._transport.delete(post.channel, post.message)


def hand_digest(table: Table, seat: int, personal: Personal) -> str:
    """Changes exactly when the hand message would."""
    assert table.game is not None
    contents = (table.game.players[seat].hand, table.seats[seat].name)
    return digest(contents, personal.language or table.language, personal.text_mode, table.open)


def _replace_message(post: HandPost, message: int) -> None:
    post.outdated, post.message, post.sending, post.digest = post.message, message, False, ""


def _tell_once(table: Table, seat: int, user: int) -> Table:
    told = any(notice.kind == "dms-closed" and notice.user == user for notice in table.notices)
    return table if told or not table.open else table.tell("dms-closed", seat)


def _turn_arrives_by_dm(table: Table, seat: int) -> bool:
    slow = table.timed and table.pace is Pace.DAILY
    return slow and table.running().to_move == seat and table.seats[seat].present


def _recap(table: Table, seat: int, language: str) -> list[str]:
    """Every move since the seat's last turn."""
    words, since = markup.for_messages(language), history_text.last_turn_of(table, seat)
    return [words("hand-your-turn"), *history_text.recap(words, table, since)]


def _is_hand_of(table: Table, message: discord.Message) -> bool:
    """In a solo game's DM the board has the table's controls too, but no link to it."""
    return has_control_of(table.id, message) and markup.table_link(table) in message.content
