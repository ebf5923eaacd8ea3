"""A tournament's channel: one message that is edited throughout, and one that says how it ended."""

import logging
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.chat import permissions
from bot.chat.delivery.failures import ChannelGone, Undelivered
from bot.chat.delivery.live_message import LiveMessage, has_control_of
from bot.chat.delivery.retries import Retries
from bot.chat.delivery.transport import Transport
from bot.chat.screens.blocks import Screen, digest
from bot.chat.screens.tournament import ending_screen, tournament_screen
from bot.chat.screens.tournament_standings import standing_rows
from bot.services.tournaments import Tournaments
from bot.store.tournaments import TournamentDisplay, TournamentStore
from bot.tournaments.model import CancelReason, Stage, Tournament

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TournamentMessages:
    client: discord.Client
    transport: Transport
    store: TournamentStore
    tournaments: Tournaments
    retries: Retries = field(default_factory=Retries)

    async def show(self, tournament_id: str) -> float | None:
        """Returns the seconds after which to try again, if it has to. One call at a time."""
        tournament = await self.store.find(tournament_id)
        if tournament is None or await self.store.bot_has_left(tournament.guild):
            return None
        display = await self.store.display(tournament_id)
        try:
            await self._show(tournament, display)
        except ChannelGone:
            await self.tournaments.change(
                tournament_id, lambda t: t.cancelled(CancelReason.CHANNEL_GONE)
            )
        except Undelivered as failure:
            log.warning("%s: could not be shown yet: %s", tournament.log_subject, failure)
            return self.retries.wait_after(tournament_id, failure)
        finally:
            await self.store.save_display(tournament_id, display)
        self.retries.reset(tournament_id)
        return None

    async def _show(self, tournament: Tournament, display: TournamentDisplay) -> None:
        if permissions.is_unavailable(self.client, tournament.guild):
            raise Undelivered("the server is not available")  # its channel might seem to be gone
        save = partial(self.store.save_display, tournament.id, display)
        place = (tournament.guild, tournament.channel)
        about = tournament.log_subject
        standings, ending = (
            LiveMessage(self.transport, about, *place, tournament.language, post, save)
            for post in (display.standings, display.announcement)
        )
        ours = partial(has_control_of, tournament.id)
        await standings.recover(lambda m: ours(m) and m.id != ending.post.message)
        await ending.recover(
            lambda m: ours(m) and m.id != standings.post.message and not m.attachments
        )
        screen = tournament_screen(tournament, await self.store.open_tables(tournament.id))
        picture = _picture_digest(tournament, screen)
        standings.post.text_digest = ""  # so it is always edited, which finds out if it is deleted
        if picture != standings.post.picture_digest:  # the bot may be killed during the edit
            standings.post.doubt()
            await save()
        # A cancelled sign-up, which has no picture, is not worth a new message.
        await standings.show(screen, picture, may_post=screen.art is not None)
        if tournament.rounds and not tournament.open:  # a corrected result edits this as well
            await ending.show(ending_screen(tournament), "none")


def _picture_digest(tournament: Tournament, screen: Screen) -> str:
    if tournament.stage is Stage.SIGN_UP or screen.art is None:
        return digest(tournament.stage)
    return digest(screen.art.alt, standing_rows(tournament, tournament.language))
