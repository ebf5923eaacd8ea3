"""Where a table is. Every log line about a table begins with this."""

from typing import NamedTuple


class Location(NamedTuple):
    id: str
    guild: int | None
    channel: int  # 0 if it has none

    @property
    def link(self) -> str:
        """Its channel's address, which Discord shows as that name. Empty if it has no channel."""
        address = f"https://discord.com/channels/{self.guild or '@me'}/{self.channel}"
        return address if self.channel else ""

    def __str__(self) -> str:
        return f"Table {self.id} ({place_text(self.guild, self.channel)})"


def place_text(guild: int | None, channel: int | None) -> str:
    """A server and a channel, as the log names them."""
    server = f"server {guild}" if guild else "no server"
    return f"{server}, channel {channel}" if channel else f"{server}, no channel"
