"""The database as a file: checking it, migrating it, locking it and copying it."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from bot.problem import Problem
from bot.whole_files import replacing

APPLICATION_ID = 0x4E617221  # "Nar!", so that another program's database is never migrated
PRIVATE = 0o600  # a database holds the seeds of running games

_PROBE_SECONDS = 1.0  # `nar status` holds the lock for an instant, which must not stop a start
_SQLITE = b"SQLite format 3\0"
_WITHOUT_WAL = b"\x01\x01"  # bytes 18 and 19 of its header


def migrations() -> list[str]:
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda path: path.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def inspect(path: Path) -> int:
    """Return the schema version, or 0 if there is no file. Raises `Problem` if it is unusable.

    It never writes to the file.
    """
    with _explained(path):
        if not path.exists():
            return 0
        with closing(read_only(path)) as db:
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
            owner = db.execute("PRAGMA application_id").fetchone()[0]
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            has_tables = db.execute("SELECT 1 FROM sqlite_master").fetchone()
    if verdict != "ok":
        raise _damaged(path, " ".join(verdict.split()))
    if version > len(migrations()):
        raise Problem(
            f"The database {path} was written by a newer version of Nar. It has not been changed. "
            "Upgrade Nar, or restore a backup made with this version."
        )
    if has_tables and owner != APPLICATION_ID:
        raise Problem(f"The file {path} is not a Nar database. Set NAR_DB to another path.")
    return version


def prepare(path: Path) -> None:
    """Create the database or bring it up to date, each migration in a transaction of its own."""
    version = inspect(path)
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(migrations()[version:], start=version + 1):
                db.executescript(
                    f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {number}; COMMIT"
                )
            # A read-only file opens without complaint; only a write finds it out.
            db.executescript("BEGIN IMMEDIATE; UPDATE uptime SET id = id; ROLLBACK")


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Lock the database against other bots, or raise `Problem`. Even `kill -9` frees the lock."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(beside(path, ".lock"), timeout=_PROBE_SECONDS, isolation_level=None)
    with closing(lock):
        with _explained(path):
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def back_up(path: Path, destination: Path) -> None:
    """Copy one consistent moment of the database, also while the bot is writing to it."""
    if not path.is_file():
        raise Problem(f"There is no database at {path}. Check NAR_DB.")
    try:
        if is_database_file(destination, path) and not destination.exists():
            raise Problem(f"{destination} is a name that the database needs. Choose another.")
        if destination.exists():
            raise Problem(f"{destination} already exists. Choose another name, or remove it first.")
        inspect(path)
        destination.parent.mkdir(parents=True, exist_ok=True)
        with replacing(destination, PRIVATE) as partial:
            copy_whole(path, partial)
    except (OSError, sqlite3.Error) as error:
        raise Problem(f"Cannot write the backup {destination}: {cause(error)}.") from error


def copy_whole(path: Path, destination: Path) -> None:
    """Copy the database, with what its write-ahead log holds, into one self-contained file."""
    with closing(read_only(path)) as source, closing(sqlite3.connect(destination)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


def read_only(path: Path) -> sqlite3.Connection:
    # A log that lies beside a backup is another database's, and SQLite would apply it regardless.
    alone = is_backup(path) and journals(path)[0].exists()
    return sqlite3.connect(f"{_real(path).as_uri()}?mode=ro&immutable={alone:d}", uri=True)


def is_backup(path: Path) -> bool:
    """Return whether it is a backup, which unlike a live database is not in WAL mode."""
    header = _header(path)
    return header.startswith(_SQLITE) and header.endswith(_WITHOUT_WAL)


def beside(path: Path, suffix: str) -> Path:
    """Return the path of a file that belongs to a database, however a link leads to that."""
    return Path(f"{_real(path)}{suffix}")


def journals(path: Path) -> list[Path]:
    """Return the paths that SQLite may use beside a database, the write-ahead log first."""
    return [beside(path, suffix) for suffix in ("-wal", "-shm", "-journal")]


def is_database_file(path: Path, database: Path) -> bool:
    """Return whether the path is one that `database` may use, or is another database's file."""
    real = _real(path)
    suffix = r"(-wal|-shm|-journal|\.lock|\.status|\.close-\w+)\Z"
    owner = Path(re.sub(suffix, "", str(real), flags=re.IGNORECASE))
    return _real(database) in (real, owner) or any(
        _header(each).startswith(_SQLITE) for each in (real, owner)
    )


def cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `resolve`, it bears a loop of links


def _header(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(20)
    return b""


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        if path.is_dir():
            raise IsADirectoryError("it is a folder")
        yield
    except (OSError, sqlite3.OperationalError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise Problem(
                f"The database {path} is in use, most likely by another `nar run`. "
                "Stop that first, or set NAR_DB to another file."
            ) from error
        raise Problem(
            f"Cannot write the database {path}: {error}. "
            "Set NAR_DB to a file in a folder that this user can write to, on a disk with room."
        ) from error
    except sqlite3.DatabaseError as error:
        raise _damaged(path, str(error)) from error


def _damaged(path: Path, cause: str) -> Problem:
    return Problem(
        f"The database {path} is damaged ({cause}). It has not been changed. "
        "Bring back a backup with `nar restore`, or move the file away to start afresh."
    )
