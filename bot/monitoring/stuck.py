"""Which tables are stuck: those that wait for the bot or for Discord, and not for a player."""

from msgspec import Struct

from bot.monitoring.report import OVERDUE_SECONDS, Obstacle, Report
from bot.store.overview import OpenTable
from bot.tables.model import NO_CHANNEL
from render.text.words import Words

_ADVICE = {
    "locked": "Its thread is locked. A moderator has to unlock it.",
    "private-thread": "The bot is not in its private thread. A player has to mention it there.",
    "refused": "Discord refuses the bot's messages in its channel. A moderator has to check the "
    "bot's access, and then use /nar board there.",
    "outage": "Discord is having trouble with its server or channel. The bot keeps trying.",
    "not-shown": "The bot could not show it in its channel. The log says why.",
    "no-thread": "Discord has not opened its thread yet. The bot keeps trying.",
    "behind": "Its latest board or hand has not reached Discord yet. The log says why, unless a "
    "hand is only waiting for its turn to open a DM.",
    "error": "The bot fails when it acts on it. The log has the error.",
    "overdue": "A computer's move or a deadline is overdue. Look for its id in the log.",
}


class StuckTable(Struct, frozen=True):
    id: str
    link: str | None
    reason: str  # "permissions", or a key of `_ADVICE`
    advice: str


def stuck_tables(tables: list[OpenTable], report: Report | None, now: float) -> list[StuckTable]:
    """`now` is on the uptime clock. With no report, only what is stored can be told."""
    jobs = {job.table: job for job in (report.overdue_jobs if report else ())}
    obstacles = report.obstacles if report else {}

    def obstacle(table: OpenTable) -> Obstacle | None:
        late = table.waiting_since is not None and now - table.waiting_since >= OVERDUE_SECONDS
        job, has_channel = jobs.get(table.location.id), table.location.channel != NO_CHANNEL
        if job and job.failing:
            return Obstacle("error")
        if table.stalled and has_channel:
            return obstacles.get(table.location.id, Obstacle("not-shown"))
        if table.stalled:
            return Obstacle("no-thread") if late else None
        return Obstacle("overdue") if job else Obstacle("behind") if late else None

    return [
        StuckTable(table.location.id, table.location.link or None, found.kind, _advice(found))
        for table in tables
        if (found := obstacle(table))
    ]


def _advice(obstacle: Obstacle) -> str:
    if not obstacle.permissions:
        return _ADVICE.get(obstacle.kind, _ADVICE["not-shown"])
    words = Words("en")
    names = words.listing(words(f"permission-{name}") for name in obstacle.permissions)
    return f"The bot lacks {names} in its channel. A moderator has to give that back."
