"""Everything on the loopback Discord, and what moderators can do to it.

Each change sends the gateway event that Discord would.
"""

from collections import OrderedDict
from copy import copy

from harness.loopback import wire
from harness.loopback.errors import Refusal
from harness.loopback.gateway import Gateway
from harness.loopback.model import (
    Channel,
    ChannelType,
    Guild,
    Interaction,
    Json,
    Message,
    Overwrite,
    Permission,
    User,
    new_id,
)

TOKEN = "loopback-token"

EVERYONE = (
    Permission.VIEW
    | Permission.SEND
    | Permission.READ_HISTORY
    | Permission.CONNECT
    | Permission.USE_COMMANDS
    | Permission.SEND_IN_THREADS
)
INVITED_BOT = (
    Permission.VIEW
    | Permission.SEND
    | Permission.EMBED
    | Permission.ATTACH
    | Permission.READ_HISTORY
    | Permission.CREATE_THREADS
    | Permission.SEND_IN_THREADS
)


class World:
    def __init__(self) -> None:
        self.bot = User("Nar", bot=True)
        self.users: dict[int, User] = {}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.commands: dict[str, Json] = {}
        self.interactions: dict[str, Interaction] = {}  # by token, oldest first
        # A nonce belongs to its author, whatever the channel. Oldest first.
        self.nonces: OrderedDict[str, tuple[float, Message]] = OrderedDict()
        self.new_dms_refused: Refusal | None = None
        self.install_params: Json | None = None  # the Default Install Settings, for servers
        self.gateway = Gateway(self.bot, TOKEN, self.guilds)

    def add_user(self, name: str) -> User:
        """Someone who is in every server, with only @everyone's permissions."""
        user = User(name)
        self.users[user.id] = user
        return user

    def add_guild(self) -> Guild:
        guild = Guild()
        guild.roles = {guild.id: EVERYONE, guild.bot_role: INVITED_BOT}
        guild.members[self.bot.id] = [guild.bot_role]
        self.guilds[guild.id] = guild
        self._announce(guild, "GUILD_CREATE", wire.whole_guild(guild, self.bot))
        return guild

    def add_channel(
        self, guild: Guild | None = None, kind: ChannelType = ChannelType.TEXT
    ) -> Channel:
        """In a new server, unless one is given."""
        channel = self._add(Channel(kind, "games", guild or self.add_guild()))
        self._announce(channel.guild, "CHANNEL_CREATE", wire.channel(channel))
        return channel

    def add_thread(self, parent: Channel, name: str, owner: User) -> Channel:
        thread = self._add(Channel(ChannelType.THREAD, name, parent.guild, parent, owner))
        self._announce(
            thread.guild, "THREAD_CREATE", wire.channel(thread) | {"newly_created": True}
        )
        return thread

    def add_private_thread(self, parent: Channel, owner: User) -> Channel:
        """The bot hears nothing of it until it is added."""
        kind = ChannelType.PRIVATE_THREAD
        return self._add(Channel(kind, "private", parent.guild, parent, owner, members={owner.id}))

    def add_bot_to(self, thread: Channel) -> None:
        thread.members.add(self.bot.id)
        self._announce(thread.guild, "THREAD_CREATE", wire.channel(thread))

    def dm_with(self, user: User) -> Channel:
        user.dm = user.dm or self._add(Channel(ChannelType.DM, owner=user))
        return user.dm

    def add_role(self, guild: Guild, holder: User, permissions: Permission) -> None:
        role = new_id()
        guild.roles[role] = permissions
        guild.members.setdefault(holder.id, []).append(role)
        self._announce_role(guild, "GUILD_ROLE_CREATE", role)

    def set_role(self, guild: Guild, role: int, permissions: Permission) -> None:
        guild.roles[role] = permissions
        self._announce_role(guild, "GUILD_ROLE_UPDATE", role)

    def set_overwrite(self, channel: Channel, role_or_user: int, overwrite: Overwrite) -> None:
        channel.overwrites[role_or_user] = overwrite
        self._announce(channel.guild, "CHANNEL_UPDATE", wire.channel(channel))

    def set_thread(self, thread: Channel, *, archived: bool, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        self._announce(thread.guild, "THREAD_UPDATE", wire.channel(thread))
        thread.notify()

    def delete_channel(self, channel: Channel) -> None:
        """Its threads go with it, unannounced."""
        assert channel.guild
        threads = [other for other in channel.guild.channels.values() if other.parent is channel]
        for gone in (channel, *threads):
            del self.channels[gone.id], channel.guild.channels[gone.id]
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self._announce(channel.guild, event, wire.channel(channel))

    def remove_bot(self, guild: Guild) -> None:
        self._announce(guild, "GUILD_DELETE", {"id": str(guild.id)})
        guild.has_bot = False

    def begin_outage(self, guild: Guild) -> None:
        self._announce(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        guild.unavailable = True

    def end_outage(self, guild: Guild) -> None:
        guild.unavailable = False
        available = wire.whole_guild(guild, self.bot) | {"unavailable": False}
        self._announce(guild, "GUILD_CREATE", available)

    def deliver(self, interaction: Interaction) -> None:
        """What people do on a server during its outage is lost."""
        guild = interaction.channel.guild
        if not (guild and guild.unavailable):
            self.gateway.dispatch("INTERACTION_CREATE", wire.interaction(interaction, self.bot))

    def post(self, message: Message) -> Message:
        """Message events need an intent that the bot does not ask for, so none is sent."""
        if not message.ephemeral:
            message.channel.messages[message.id] = message
            message.channel.posted.append(copy(message))
            message.channel.notify()
        return message

    def delete_message(self, message: Message) -> None:
        message.deleted = True
        message.channel.messages.pop(message.id, None)
        message.channel.notify()

    def _add(self, channel: Channel) -> Channel:
        self.channels[channel.id] = channel
        if channel.guild:
            channel.guild.channels[channel.id] = channel
        return channel

    def _announce_role(self, guild: Guild, event: str, role: int) -> None:
        self._announce(guild, event, {"guild_id": str(guild.id), "role": wire.role(guild, role)})

    def _announce(self, guild: Guild | None, event: str, data: Json) -> None:
        if guild and guild.has_bot and not guild.unavailable:
            self.gateway.dispatch(event, data)
