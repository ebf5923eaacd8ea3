"""A tournament's channel: one message that is edited throughout, and one that says how it ended."""

import logging
from dataclasses import dataclass

import discord

from bot.chat import permissions
from bot.chat.delivery.presenter import BARRED_RETRY_SECONDS
from bot.chat.delivery.transport import (
    Barred,
    ChannelGone,
    Transport,
    Undelivered,
    has_control_of,
    new_marker,
)
from bot.chat.screens.blocks import Screen, digest
from bot.chat.screens.tournament import announcement, tournament_screen
from bot.chat.screens.tournament_standings import standing_rows
from bot.services.tournaments import Tournaments
from bot.store.tournaments import Posted, TournamentDisplay, TournamentStore
from bot.tournaments.model import Cause, Stage, Tournament

log = logging.getLogger(__name__)

RETRY_SECONDS = 10


@dataclass(frozen=True)
class TournamentMessages:
    client: discord.Client
    transport: Transport
    store: TournamentStore
    tournaments: Tournaments

    async def show(self, tournament_id: str) -> float | None:
        """Returns the seconds after which to try again, if it has to. One call at a time."""
        tournament = await self.store.find(tournament_id)
        if tournament is None or await self.store.bot_has_left(tournament.guild):
            return None
        if permissions.is_unavailable(self.client, tournament.guild):
            return RETRY_SECONDS  # its channel might seem to be gone
        display = await self.store.display(tournament_id)
        try:
            await self._show_standings(tournament, display)
            if tournament.rounds and not tournament.open and not display.announcement.message:
                await self._announce(tournament, display)
            display.refusals = 0
        except ChannelGone:
            await self.tournaments.change(tournament_id, lambda t: t.cancelled(Cause.CHANNEL_GONE))
        except Barred as failure:
            log.warning("Tournament %s could not be shown: %s", tournament_id, failure)
            waits, display.refusals = BARRED_RETRY_SECONDS[display.refusals :], display.refusals + 1
            return waits[0] if waits else None
        except Undelivered as failure:
            log.warning("Tournament %s could not be shown yet: %s", tournament_id, failure)
            return max(RETRY_SECONDS, failure.retry_after)
        finally:
            await self.store.save_display(tournament_id, display)
        return None

    async def _show_standings(self, tournament: Tournament, display: TournamentDisplay) -> None:
        screen = tournament_screen(tournament, await self.store.open_tables(tournament.id))
        picture, posted = _picture_digest(tournament, screen), display.standings
        if posted.marker:
            await self._look_for(tournament, posted, with_picture=True)
        same_picture = picture == display.picture_digest
        if not same_picture:  # an edit can arrive though it seems to fail
            display.picture_digest = ""
            await self.store.save_display(tournament.id, display)
        if posted.message and not await self.transport.edit(
            tournament.channel, posted.message, screen, keep_files=same_picture
        ):
            await self.transport.delete(tournament.channel, posted.message)  # if it is still there
            posted.message = None
        if posted.message is None and screen.art:  # a cancelled sign-up is not worth a new message
            repeated = bool(posted.marker)
            await self._send(tournament, display, posted, screen)
            if repeated:  # the nonce may have returned the first attempt, which can be out of date
                return await self._show_standings(tournament, display)
        display.picture_digest = picture
        return None

    async def _announce(self, tournament: Tournament, display: TournamentDisplay) -> None:
        posted = display.announcement
        if posted.marker:
            await self._look_for(tournament, posted, with_picture=False)
        if posted.message is None:
            await self._send(tournament, display, posted, announcement(tournament))

    async def _send(
        self, tournament: Tournament, display: TournamentDisplay, posted: Posted, screen: Screen
    ) -> None:
        posted.marker = posted.marker or new_marker(tournament.id)
        if screen.art:
            display.picture_digest = ""
        await self.store.save_display(tournament.id, display)
        posted.message = await self.transport.post(tournament.channel, screen, posted.marker)
        posted.marker = ""

    async def _look_for(
        self, tournament: Tournament, posted: Posted, *, with_picture: bool
    ) -> None:
        """Find out whether an interrupted post arrived. Only the standings have a picture."""
        missing = permissions.missing_in(self.client, tournament.guild, tournament.channel)
        if "read_message_history" in missing:  # Discord would answer as if it had not
            raise Barred("the channel's history cannot be read")

        def is_it(message: discord.Message) -> bool:
            pictured = bool(message.attachments)
            return pictured == with_picture and has_control_of(tournament.id, message)

        if found := await self.transport.find(tournament.channel, is_it, None):
            posted.message, posted.marker = found[0], ""


def _picture_digest(tournament: Tournament, screen: Screen) -> str:
    if tournament.stage is Stage.SIGN_UP or screen.art is None:
        return digest(tournament.stage)
    return digest(screen.art.alt, standing_rows(tournament, tournament.language))
