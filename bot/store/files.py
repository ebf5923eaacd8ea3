"""The database as a file: checking it, migrating it, locking it and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from bot.problem import Problem

APPLICATION_ID = 0x4E617221  # "Nar!", so that another program's database is never migrated


def migrations() -> list[str]:
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda path: path.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def inspect(path: Path) -> int:
    """The file's schema version, found without writing. Raises `Problem` if it is not usable."""
    with _explained(path):
        if not path.exists():
            return 0
        with closing(_read_only(path)) as db:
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
    """Keep other bots off the database. The system drops the lock even after `kill -9`."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, isolation_level=None)
    with closing(lock):
        with _explained(path):
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def back_up(path: Path, destination: Path) -> None:
    """Copy one consistent moment of the database, also while the bot is writing to it."""
    if not path.is_file():
        raise Problem(f"There is no database at {path}. Check NAR_DB.")
    if destination.exists():
        raise Problem(f"{destination} already exists. Choose another name, or remove it first.")
    inspect(path)
    partial = destination.with_name(f"{destination.name}.partial")
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(b"")
        partial.chmod(0o600)  # it holds the seeds of running games
        with closing(_read_only(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one self-contained file
        partial.replace(destination)
    except (OSError, sqlite3.Error) as error:
        if partial.is_file():
            partial.unlink()
        raise Problem(f"Cannot write the backup {destination}: {error}.") from error


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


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
        "Restore a backup, or move the file away to start afresh."
    )
