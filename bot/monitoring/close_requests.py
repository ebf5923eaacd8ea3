"""The host's requests to close tables. Each is an empty file beside the database.

So only the bot ever writes to the database, and a request waits for a bot that is not running.
"""

import glob
from pathlib import Path

from bot.store import files


def request_file(database: Path, table_id: str) -> Path:
    return files.beside(database, f".close-{table_id}")


def requested(database: Path) -> list[str]:
    """Return the ids of the tables that are to be closed."""
    prefix = request_file(database, "")
    found = prefix.parent.glob(f"{glob.escape(prefix.name)}?*")
    return [file.name.removeprefix(prefix.name) for file in found]
