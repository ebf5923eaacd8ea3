"""Each player's one hand message, kept current by DM."""

from dataclasses import dataclass
from functools import partial

import discord
from msgspec.structs import replace

from bot.chat.delivery.dm_opener import DmOpener
from bot.chat.delivery.failures import Barred, DmsClosed, DmsWithheld, Undelivered
from bot.chat.delivery.live_message import LiveMessage, has_control_of
from bot.chat.delivery.retries import BARRED_RETRY_SECONDS, wait_for_retry
from bot.chat.delivery.transport import Transport
from bot.chat.screens import history_text, markup
from bot.chat.screens.blocks import digest
from bot.chat.screens.hand import hand_screen
from bot.services.tables import Tables
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.displays import Announced, Display, HandPost
from bot.store.preferences import Personal
from bot.tables.model import HOUR, Pace, Table

_WITHHELD_RETRY_SECONDS = HOUR
_MOST_REFUSALS = 4  # of a DM that is opened afresh each time; then the person is told


@dataclass(frozen=True)
class Hands:
    transport: Transport
    dms: DmOpener
    store: Store
    tables: Tables
    uptime: Uptime

    async def show(self, table: Table, display: Display, resend_to: set[int]) -> None:
        """One player's trouble does not keep the others' hands from arriving."""
        if table.game is None:
            return
        failures = []
        for user in dict.fromkeys([*table.owners, *display.hands]):
            post = display.hands.setdefault(user, HandPost())
            try:
                if self._worth_a_try(table, post) or user in resend_to:
                    await self._show_one(table, display, user, resend=user in resend_to)
                if table.seat_of(user) is None:
                    del display.hands[user]
            except Undelivered as failure:
                failures.append(failure)
        if failures:
            raise min(failures, key=lambda failure: failure.retry_after)

    def _worth_a_try(self, table: Table, post: HandPost) -> bool:
        """A DM that Discord refused is tried again after its wait, and when the game ends."""
        if not post.dms_closed:
            return True
        return post.retry_at is not None and (post.retry_at <= self.uptime.now() or not table.open)

    async def _show_one(self, table: Table, display: Display, user: int, *, resend: bool) -> None:
        seat = table.seat_of(user)
        try:
            if seat is not None:
                await self._update(table, display, seat, user, resend=resend)
            elif display.hands[user].channel:
                await (await self._recovered(table, display, user, table.language)).remove()
        except Barred as refusal:
            await self._refused(table, display.hands[user], user, refusal)
        else:
            post = display.hands[user]
            post.dms_closed, post.retry_at, post.refusals = False, None, 0

    async def _refused(self, table: Table, post: HandPost, user: int, refusal: Barred) -> None:
        """Raises `Undelivered` if the DM is to be opened afresh. Otherwise the person is told."""
        seat = table.seat_of(user)
        wait: float | None
        if isinstance(refusal, DmsClosed):
            post.sending, post.refusals = None, 0
            wait = _WITHHELD_RETRY_SECONDS if isinstance(refusal, DmsWithheld) else None
        else:
            post.refusals += 1
            if seat is not None:
                await self.store.preferences.set_personal(user, "dm_channel", None)
            if post.refusals < _MOST_REFUSALS:
                raise Undelivered(f"a DM was refused ({refusal})") from refusal
            wait = wait_for_retry(BARRED_RETRY_SECONDS, post.refusals - _MOST_REFUSALS)
        if seat is not None and not post.dms_closed:
            await self.tables.change(table.id, lambda t: _tell_once(t, seat, user))
        post.dms_closed = True
        post.retry_at = None if wait is None else self.uptime.now() + wait

    async def _update(
        self, table: Table, display: Display, seat: int, user: int, *, resend: bool
    ) -> None:
        post, personal = display.hands[user], await self.store.preferences.of_person(user)
        if not (post.channel or table.open):
            return
        if (channel := personal.dm_channel) is None:
            channel = await self.dms.open(user)
            await self.store.preferences.set_personal(user, "dm_channel", channel)
        if channel != post.channel:
            post = HandPost(channel=channel, dms_closed=post.dms_closed, retry_at=post.retry_at)
            display.hands[user] = post
        language, wanted = personal.language or table.language, hand_digest(table, seat, personal)
        message = await self._recovered(table, display, user, language)
        announce = _turn_arrives_by_dm(table, seat) and post.announced.turn[0] != table.turn[0]
        if announce or resend or post.sending or post.outdated or wanted != post.picture_digest:
            above = _recap(table, seat, language) if announce else ()
            hand = partial(hand_screen, table, seat, language, by_dm=True, above=above)
            in_words = partial(hand, text_mode=True)
            await message.show(
                in_words()
                if personal.text_mode
                else replace(hand(text_mode=False), plainer=in_words),
                wanted,
                Announced(table.turn) if announce else post.announced,
                anew=announce or resend,
                may_post=table.open,
            )

    async def _recovered(
        self, table: Table, display: Display, user: int, language: str
    ) -> LiveMessage:
        post, save = display.hands[user], partial(self.store.displays.save, table.id, display)
        assert post.channel is not None
        message = LiveMessage(
            self.transport, table.location, None, post.channel, language, post, save, notify=True
        )
        await message.recover(partial(_is_hand_of, table))
        return message


def hand_digest(table: Table, seat: int, personal: Personal) -> str:
    """Changes exactly when the hand message would."""
    assert table.game is not None
    contents = (table.game.players[seat].hand, table.seats[seat].name)
    return digest(contents, personal.language or table.language, personal.text_mode, table.open)


def _tell_once(table: Table, seat: int, user: int) -> Table:
    told = any(notice.kind == "dms-closed" and notice.user == user for notice in table.notices)
    return table if told or not table.open else table.tell("dms-closed", seat)


def _turn_arrives_by_dm(table: Table, seat: int) -> bool:
    slow = table.timed and table.pace is Pace.DAILY
    return slow and table.running().to_move == seat and table.seats[seat].present


def _recap(table: Table, seat: int, language: str) -> list[str]:
    """Every move since the seat's last turn."""
    words, since = markup.for_messages(language), history_text.last_turn_of(table, seat)
    return [words("hand-your-turn"), *history_text.recap(words, table, since, seat=seat)]


def _is_hand_of(table: Table, message: discord.Message) -> bool:
    """In a solo game's DM the board has the table's controls too, but no link to it."""
    no_board = message.channel.id != table.channel or table.location.link in message.content
    return has_control_of(table.id, message) and no_board
