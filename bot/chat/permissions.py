"""What the bot needs to be allowed in a channel."""

import discord

from render.text.words import Words

_ANYWHERE = ("view_channel", "embed_links", "attach_files", "read_message_history")
IN_A_CHANNEL = (*_ANYWHERE, "send_messages")
IN_A_THREAD = (*_ANYWHERE, "send_messages_in_threads")
TO_OPEN_A_THREAD = (*IN_A_THREAD, "create_public_threads")
_INVITED_WITH = (*TO_OPEN_A_THREAD, "send_messages")


def invite_link(application_id: int) -> str:
    wanted = discord.Permissions(**dict.fromkeys(_INVITED_WITH, True))
    return discord.utils.oauth_url(application_id, permissions=wanted)


def missing_from_invite(asked: discord.Permissions) -> list[str]:
    return _lacking(asked, _INVITED_WITH)


def is_absent(client: discord.Client, guild: int | None) -> bool:
    """Whether this is a server that has the commands but not the bot, as Discord allows."""
    return guild is not None and client.get_guild(guild) is None


def missing_here(interaction: discord.Interaction, *, opening_thread: bool = False) -> list[str]:
    if interaction.guild_id is None:
        return []
    needed = TO_OPEN_A_THREAD if opening_thread else needed_in(interaction.channel)
    return _lacking(interaction.app_permissions, needed)


def thread_parent(interaction: discord.Interaction) -> discord.TextChannel | None:
    """The channel in which a thread would be opened from here, if one can be."""
    here = interaction.channel
    parent = here.parent if isinstance(here, discord.Thread) else here
    return parent if isinstance(parent, discord.TextChannel) else None


def missing_in(client: discord.Client, guild: int | None, channel_id: int) -> list[str]:
    """What the gateway's last word on a channel says is missing; nothing if it is not known."""
    channel = _cached(client, guild, channel_id)
    if channel is None or not channel.guild.me or channel.guild.unavailable:
        return []
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return []
    return _lacking(channel.permissions_for(channel.guild.me), needed_in(channel))


def is_locked(client: discord.Client, guild: int | None, channel_id: int) -> bool:
    """Players cannot act in a locked thread, even where the bot still can."""
    channel = _cached(client, guild, channel_id)
    return isinstance(channel, discord.Thread) and channel.locked


def is_unavailable(client: discord.Client, guild: int | None) -> bool:
    """Whether the server is in an outage, which is not a removal."""
    server = None if guild is None else client.get_guild(guild)
    return server is not None and server.unavailable


def may_be_private_thread(client: discord.Client, guild: int | None, channel_id: int) -> bool:
    """The gateway says nothing of a private thread until the bot is in it."""
    channel = _cached(client, guild, channel_id)
    return (
        channel.is_private() if isinstance(channel, discord.Thread) else bool(guild and not channel)
    )


def can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the person is known to see a channel. Who is in a private thread is not known."""
    channel = _cached(interaction.client, interaction.guild_id, channel_id)
    here = channel_id == interaction.channel_id
    return here or (channel is not None and roles_show(channel, interaction.user))


def roles_show(channel: discord.abc.GuildChannel | discord.Thread, user: discord.abc.User) -> bool:
    """Whether a person's permissions let them see a channel without being added to it."""
    if not isinstance(user, discord.Member):
        return False
    if not isinstance(channel, discord.Thread):
        return channel.permissions_for(user).view_channel
    allowed = channel.parent.permissions_for(user) if channel.parent else discord.Permissions()
    return allowed.view_channel and (allowed.manage_threads or not channel.is_private())


def names(words: Words, permissions: list[str]) -> str:
    return words.listing(words(f"permission-{name}") for name in permissions)


def _cached(
    client: discord.Client, guild: int | None, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """Not `Client.get_channel`, which searches every server in turn."""
    server = None if guild is None else client.get_guild(guild)
    return server.get_channel_or_thread(channel_id) if server else None


def needed_in(channel: object) -> tuple[str, ...]:
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return (*IN_A_CHANNEL, "connect")  # which reading its chat needs
    return IN_A_THREAD if isinstance(channel, discord.Thread) else IN_A_CHANNEL


def _lacking(granted: discord.Permissions, needed: tuple[str, ...]) -> list[str]:
    return [] if granted.administrator else [n for n in needed if not getattr(granted, n)]
