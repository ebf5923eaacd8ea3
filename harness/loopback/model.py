"""What Discord stores: people, servers, channels, messages and interactions."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import IntEnum, IntFlag
from typing import Any, TypeVar

from discord.utils import time_snowflake

T = TypeVar("T")
Json = dict[str, Any]

PATIENCE_SECONDS = 60  # only reached by a test that is failing anyway
EPHEMERAL, LOADING, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15  # message flags

_last_id = 0


def new_id() -> int:
    """A snowflake dated now, and greater than all before it."""
    global _last_id
    _last_id = max(_last_id + 1, time_snowflake(datetime.now(UTC)))
    return _last_id


class Permission(IntFlag):
    NONE = 0
    MANAGE_CHANNELS = 1 << 4
    MANAGE_GUILD = 1 << 5
    VIEW = 1 << 10
    SEND = 1 << 11
    EMBED = 1 << 14
    ATTACH = 1 << 15
    READ_HISTORY = 1 << 16
    CONNECT = 1 << 20
    USE_COMMANDS = 1 << 31
    MANAGE_THREADS = 1 << 34
    CREATE_THREADS = 1 << 35
    SEND_IN_THREADS = 1 << 38


class ChannelType(IntEnum):
    TEXT = 0
    DM = 1
    VOICE = 2
    THREAD = 11
    PRIVATE_THREAD = 12


class ComponentType(IntEnum):
    ACTION_ROW = 1
    BUTTON = 2
    STRING_SELECT = 3
    TEXT_DISPLAY = 10
    MEDIA_GALLERY = 12
    CONTAINER = 17


def all_of(components: Iterable[Json]) -> Iterator[Json]:
    """These components and those inside them, in reading order."""
    for component in components:
        yield component
        yield from all_of(component.get("components", ()))


class InteractionType(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4


class Watched:
    """Something that a test can wait on without polling."""

    _changed: asyncio.Event | None = None

    def notify(self) -> None:
        if self._changed:
            self._changed.set()
            self._changed = None

    async def until(self, look: Callable[[], T | None], patience: float = PATIENCE_SECONDS) -> T:
        """The first true value that `look` gives, asked now and after every change."""
        try:
            async with asyncio.timeout(patience):
                while not (found := look()):
                    self._changed = self._changed or asyncio.Event()
                    await self._changed.wait()
        except TimeoutError:
            raise TimeoutError(f"gave up waiting on {self!r}") from None
        return found


@dataclass(eq=False)
class User:
    name: str
    bot: bool = False
    dms_open: bool = True
    dm: Channel | None = field(default=None, repr=False)
    id: int = field(default_factory=new_id)


@dataclass(eq=False)
class Guild:
    """Its id is also the id of its @everyone role."""

    id: int = field(default_factory=new_id)
    bot_role: int = field(default_factory=new_id)
    roles: dict[int, Permission] = field(default_factory=dict, repr=False)
    members: dict[int, list[int]] = field(default_factory=dict, repr=False)  # roles by user
    channels: dict[int, Channel] = field(default_factory=dict, repr=False)
    has_bot: bool = True
    unavailable: bool = False  # in an outage


@dataclass(frozen=True)
class Overwrite:
    allow: Permission = Permission.NONE
    deny: Permission = Permission.NONE


@dataclass(eq=False)
class Channel(Watched):
    type: ChannelType
    name: str = ""
    guild: Guild | None = None
    parent: Channel | None = field(default=None, repr=False)
    owner: User | None = None  # who opened a thread, or the person in a DM
    overwrites: dict[int, Overwrite] = field(default_factory=dict, repr=False)
    archived: bool = False
    locked: bool = False
    members: set[int] = field(default_factory=set, repr=False)  # of a private thread
    messages: dict[int, Message] = field(default_factory=dict, repr=False)  # oldest first
    posted: list[Message] = field(default_factory=list, repr=False)  # each as it was when sent
    id: int = field(default_factory=new_id)

    def admits(self, user: User) -> bool:
        return self.type is not ChannelType.PRIVATE_THREAD or user.id in self.members

    def permissions_of(self, user: User) -> Permission:
        if self.guild is None:
            return ~(Permission.MANAGE_CHANNELS | Permission.MANAGE_THREADS)
        if self.parent:
            return self.parent.permissions_of(user)
        roles = self.guild.members.get(user.id, [])
        granted = self.guild.roles[self.guild.id]
        for role in roles:
            granted |= self.guild.roles[role]
        for targets in ([self.guild.id], roles, [user.id]):
            layer = [self.overwrites[target] for target in targets if target in self.overwrites]
            for overwrite in layer:
                granted &= ~overwrite.deny
            for overwrite in layer:
                granted |= overwrite.allow
        return granted if Permission.VIEW in granted else Permission.NONE


@dataclass(frozen=True, slots=True)
class Attachment:
    """What is known of an upload. Its bytes are not kept."""

    filename: str
    size: int
    content_type: str
    description: str | None
    id: int = field(default_factory=new_id)


@dataclass(eq=False, slots=True)
class Message:
    channel: Channel = field(repr=False)
    author: User
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    flags: int = 0
    pinged: frozenset[int] = frozenset()  # notified when it was sent; an edit notifies nobody
    deleted: bool = False
    id: int = field(default_factory=new_id)

    @property
    def ephemeral(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def loading(self) -> bool:
        return bool(self.flags & LOADING)

    @property
    def is_layout(self) -> bool:
        return bool(self.flags & COMPONENTS_V2)

    @property
    def text(self) -> str:
        """All that it says, whichever kind of message it is."""
        displays = [each["content"] for each in all_of(self.components) if "content" in each]
        return "\n".join(displays or [self.content, *(e["description"] for e in self.embeds)])

    @property
    def has_picture(self) -> bool:
        return any(file.content_type.startswith("image/") for file in self.attachments)

    @property
    def controls(self) -> list[Json]:
        return [each for each in all_of(self.components) if "custom_id" in each]

    def mentions(self, user: User) -> bool:
        return f"<@{user.id}>" in self.content


@dataclass(eq=False)
class Interaction(Watched):
    type: InteractionType
    user: User
    channel: Channel
    data: Json
    source: Message | None = None  # the message whose control was used
    created: float = field(default_factory=time.monotonic)
    acknowledged: float | None = None
    choices: list[Json] = field(default_factory=list)
    original: Message | None = None  # what `@original` names
    follow_ups: dict[int, Message] = field(default_factory=dict)
    answered: Message | None = None  # the first message that it filled, sent or deleted
    replies: list[Message] = field(default_factory=list)  # each as it was when written
    dismissed: bool = False  # it deleted the message that `@original` names
    id: int = field(default_factory=new_id)

    @property
    def token(self) -> str:
        return f"interaction-{self.id}"

    @property
    def age(self) -> float:
        return time.monotonic() - self.created

    async def reply(self) -> Message:
        """Wait for more than an acknowledgement: a message written, sent or deleted."""
        return await self.until(lambda: self.answered)
