"""Routes that answer an interaction. Its token is their only authority; no permission applies."""

import time
from copy import copy
from enum import IntEnum

from aiohttp import web

from harness.loopback import limits, wire
from harness.loopback.drafts import Draft, read_draft
from harness.loopback.errors import ApiError, Refusal
from harness.loopback.model import EPHEMERAL, LOADING, Interaction, InteractionType, Json, Message
from harness.loopback.routing import Routes
from harness.loopback.world import World

DEADLINE_SECONDS = 3
TOKEN_SECONDS = 15 * 60


class Callback(IntEnum):
    MESSAGE = 4
    DEFERRED_MESSAGE = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8


_CALLBACKS = {
    InteractionType.COMMAND: {Callback.MESSAGE, Callback.DEFERRED_MESSAGE},
    InteractionType.COMPONENT: set(Callback) - {Callback.CHOICES},
    InteractionType.AUTOCOMPLETE: {Callback.CHOICES},
}


class InteractionRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> Routes:
        return {
            "POST /interactions/{interaction}/{token}/callback": self.acknowledge,
            "POST /webhooks/{application}/{token}": self.follow_up,
            "GET /webhooks/{application}/{token}/messages/{message}": self.message,
            "PATCH /webhooks/{application}/{token}/messages/{message}": self.edit,
            "DELETE /webhooks/{application}/{token}/messages/{message}": self.delete,
        }

    async def acknowledge(self, request: web.Request) -> Json:
        draft = await read_draft(request)
        interaction = self._world.interactions.get(request.match_info["token"])
        if interaction and interaction.acknowledged:
            raise ApiError(Refusal.ALREADY_ACKNOWLEDGED)
        if interaction is None or interaction.age > DEADLINE_SECONDS:
            raise ApiError(Refusal.UNKNOWN_INTERACTION)
        kind = draft.body["type"]
        limits.require(kind in _CALLBACKS[interaction.type], f"callback type {kind} does not fit")
        self._call_back(interaction, kind, Draft(draft.body.get("data") or {}, draft.uploads))
        interaction.acknowledged = time.monotonic()
        interaction.notify()
        return _callback_result(interaction, kind)

    async def follow_up(self, request: web.Request) -> Json:
        draft, interaction = await read_draft(request), self._acknowledged(request)
        message = interaction.original
        if message and message.loading:
            # The first follow-up fills a deferred reply, and cannot change its privacy.
            draft.apply_to(message)
        else:
            message = self._world.post(draft.as_message(interaction.channel, self._world.bot))
        interaction.follow_ups[message.id] = message
        _answered(interaction, message)
        return wire.message(message)

    async def message(self, request: web.Request) -> Json:
        return wire.message(_named(self._acknowledged(request), request))

    async def edit(self, request: web.Request) -> Json:
        draft, interaction = await read_draft(request), self._acknowledged(request)
        message = _named(interaction, request)
        draft.apply_to(message)
        _answered(interaction, message)
        return wire.message(message)

    async def delete(self, request: web.Request) -> None:
        interaction = self._acknowledged(request)
        message = _named(interaction, request)
        self._world.delete_message(message)
        interaction.dismissed |= message is interaction.original
        _answered(interaction, message)

    def _call_back(self, interaction: Interaction, kind: int, draft: Draft) -> None:
        channel, bot = interaction.channel, self._world.bot
        match kind:
            case Callback.CHOICES:
                limits.check_choices(draft.body["choices"])
                interaction.choices = draft.body["choices"]
            case Callback.MESSAGE:
                interaction.original = self._world.post(draft.as_message(channel, bot))
                _answered(interaction, interaction.original)
            case Callback.DEFERRED_MESSAGE:
                flags = draft.body.get("flags", 0) & EPHEMERAL | LOADING
                interaction.original = self._world.post(Message(channel, bot, flags=flags))
            case Callback.DEFERRED_UPDATE:
                interaction.original = interaction.source
            case Callback.UPDATE:
                assert interaction.source
                draft.apply_to(interaction.source)
                interaction.original = interaction.source
                _answered(interaction, interaction.source)

    def _acknowledged(self, request: web.Request) -> Interaction:
        interaction = self._world.interactions.get(request.match_info["token"])
        if interaction is None or not interaction.acknowledged:
            raise ApiError(Refusal.UNKNOWN_WEBHOOK)
        if interaction.age > TOKEN_SECONDS:
            raise ApiError(Refusal.EXPIRED_TOKEN)
        return interaction


def _named(interaction: Interaction, request: web.Request) -> Message:
    name = request.match_info["message"]
    message = interaction.original if name == "@original" else interaction.follow_ups.get(int(name))
    if message is None or message.deleted:
        raise ApiError(Refusal.UNKNOWN_MESSAGE)
    return message


def _answered(interaction: Interaction, message: Message) -> None:
    interaction.answered = interaction.answered or message
    if not message.deleted:
        interaction.replies.append(copy(message))
    interaction.notify()
    message.channel.notify()


def _callback_result(interaction: Interaction, kind: int) -> Json:
    summary: Json = {"id": str(interaction.id), "type": interaction.type}
    resource: Json = {"type": kind}
    if message := interaction.original:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = message.loading
        summary["response_message_ephemeral"] = message.ephemeral
        if interaction.answered:
            resource["message"] = wire.message(message)
    return {"interaction": summary, "resource": resource}
