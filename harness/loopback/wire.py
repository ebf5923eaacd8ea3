"""The model as the JSON that Discord sends."""

from discord.utils import snowflake_time

from harness.loopback.limits import UPLOAD_BYTES
from harness.loopback.model import (
    Attachment,
    Channel,
    ChannelType,
    Guild,
    Interaction,
    Json,
    Message,
    User,
)


def user(who: User) -> Json:
    return {
        "id": str(who.id),
        "username": f"user{who.id}",
        "global_name": who.name,
        "discriminator": "0",
        "avatar": None,
        "bot": who.bot,
    }


def application(bot: User) -> Json:
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(User("Owner")),
        "verify_key": "",
        "flags": 0,
    }


def member(server: Guild, who: User) -> Json:
    return {
        "user": user(who),
        "roles": [str(role_id) for role_id in server.members.get(who.id, [])],
        "joined_at": _time_of(server.id),
        "flags": 0,
    }


def role(server: Guild, role_id: int) -> Json:
    return {
        "id": str(role_id),
        "name": "@everyone" if role_id == server.id else f"role{role_id}",
        "permissions": str(server.roles[role_id].value),
        "position": list(server.roles).index(role_id),
    }


def guild(server: Guild) -> Json:
    return {
        "id": str(server.id),
        "name": f"server{server.id}",
        "owner_id": "1",
        "preferred_locale": "en-US",
        "roles": [role(server, role_id) for role_id in server.roles],
    }


def whole_guild(server: Guild, bot: User) -> Json:
    """As in GUILD_CREATE: no member but the bot, and no archived or closed thread."""
    places = [place for place in server.channels.values() if place.admits(bot)]
    return guild(server) | {
        "member_count": len(server.members),
        "members": [member(server, bot)],
        "channels": [channel(place) for place in places if not place.parent],
        "threads": [channel(place) for place in places if place.parent and not place.archived],
    }


def channel(place: Channel) -> Json:
    common: Json = {"id": str(place.id), "type": place.type}
    if place.guild is None:
        assert place.owner
        return common | {"recipients": [user(place.owner)]}
    common |= {"guild_id": str(place.guild.id), "name": place.name}
    if place.parent:
        return common | _thread_details(place)
    if place.type is ChannelType.VOICE:
        common |= {"bitrate": 64000, "user_limit": 0}
    overwrites = [
        {
            "id": str(target),
            "type": 0 if target in place.guild.roles else 1,
            "allow": str(overwrite.allow.value),
            "deny": str(overwrite.deny.value),
        }
        for target, overwrite in place.overwrites.items()
    ]
    return common | {"position": 0, "permission_overwrites": overwrites}


def message(sent: Message) -> Json:
    return {
        "id": str(sent.id),
        "channel_id": str(sent.channel.id),
        "type": 0,
        "author": user(sent.author),
        "content": sent.content,
        "embeds": sent.embeds,
        "components": sent.components,
        "attachments": [_attachment(file) for file in sent.attachments],
        "flags": sent.flags,
        "timestamp": _time_of(sent.id),
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
    }


def interaction(event: Interaction, bot: User) -> Json:
    place = event.channel
    payload: Json = {
        "id": str(event.id),
        "application_id": str(bot.id),
        "type": event.type,
        "token": event.token,
        "version": 1,
        "data": event.data,
        "channel_id": str(place.id),
        "channel": channel(place),
        "app_permissions": str(place.permissions_of(bot).value),
        "attachment_size_limit": UPLOAD_BYTES,
        "locale": "en-US",
    }
    if event.source:
        payload["message"] = message(event.source)
    if place.guild is None:
        return payload | {"context": 1, "user": user(event.user)}
    permissions = {"permissions": str(place.permissions_of(event.user).value)}
    return payload | {
        "context": 0,
        "guild_id": str(place.guild.id),
        "member": member(place.guild, event.user) | permissions,
    }


def _thread_details(thread: Channel) -> Json:
    assert thread.parent and thread.owner
    return {
        "parent_id": str(thread.parent.id),
        "owner_id": str(thread.owner.id),
        "message_count": len(thread.messages),
        "member_count": 1,
        "thread_metadata": {
            "archived": thread.archived,
            "locked": thread.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _time_of(thread.id),
        },
    }


def _attachment(file: Attachment) -> Json:
    nowhere = f"attachment://{file.filename}"
    return {
        "id": str(file.id),
        "filename": file.filename,
        "size": file.size,
        "content_type": file.content_type,
        "description": file.description,
        "url": nowhere,
        "proxy_url": nowhere,
    }


def _time_of(snowflake: int) -> str:
    return snowflake_time(snowflake).isoformat()
