"""Putting a backup in the database's place."""

import itertools
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from bot.problem import Problem
from bot.store import files
from bot.whole_files import replacing


def restore(backup: Path, database: Path) -> Path | None:
    """Replace the database with a backup. Return where the old one was kept, if there was one.

    Raises `Problem` if the backup is unusable or the database is in use.
    """
    if not backup.is_file():
        raise Problem(f"There is no backup at {backup}.")
    if database.exists() and backup.samefile(database):
        raise Problem(f"{backup} is the database itself. Name a backup of it.")
    with files.sole_use(database):
        try:
            with replacing(database, files.PRIVATE) as fresh:
                _copy_checked(backup, fresh)
                kept = _keep(database)
                for side in files.journals(database):
                    side.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            raise Problem(f"Cannot restore {backup}: {files.cause(error)}.") from error
    return kept


def adopt_copied_backup(database: Path) -> str | None:
    """Finish restoring a backup copied into place by hand. Return what was done, if anything."""
    if not files.is_backup(database) or not files.inspect(database):
        return None
    done = f"{database} is a backup, so every table will post its board again."
    wal, *others = files.journals(database)
    try:
        if wal.exists():
            kept = wal.replace(_unused(wal, "stale"))
            others[0].unlink(missing_ok=True)
            done += f" The log of the database that it replaced is set aside as {kept}."
        _mark_restored(database)
    except (OSError, sqlite3.Error) as error:
        raise Problem(f"Cannot write the database {database}: {files.cause(error)}.") from error
    return done


def _copy_checked(backup: Path, copy: Path) -> None:
    advice = "Nothing has been changed. Choose another backup."
    try:
        with closing(files.read_only(backup)) as db:
            verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
            owner = db.execute("PRAGMA application_id").fetchone()[0]
            version = db.execute("PRAGMA user_version").fetchone()[0]
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        raise Problem(f"{backup} is damaged, or is not a backup ({error}). {advice}") from error
    if verdict != "ok":
        raise Problem(f"{backup} is damaged ({' '.join(verdict.split())}). {advice}")
    if owner != files.APPLICATION_ID:
        raise Problem(f"{backup} is not a backup of Nar's database. {advice}")
    if version > len(files.migrations()):
        raise Problem(f"{backup} was made by a newer version of Nar. Upgrade Nar first.")
    files.copy_whole(backup, copy)
    _mark_restored(copy)


def _mark_restored(path: Path) -> None:
    """Migrate a backup and mark it as restored, so that every open table posts its board again."""
    files.prepare(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("UPDATE uptime SET restored = 1")


def _keep(database: Path) -> Path | None:
    """Copy the database aside and return the copy. If damaged, it is copied raw with its log."""
    wal = files.journals(database)[0]
    if not database.exists() and not wal.exists():
        return None
    kept = _unused(database, "replaced")
    if database.exists() and not files.is_backup(database):
        with suppress(Problem):
            files.back_up(database, kept)
            return kept
    for original, copy in ((database, kept), (wal, files.journals(kept)[0])):
        if original.exists():
            with replacing(copy, files.PRIVATE) as partial:
                shutil.copyfile(original, partial)
    return kept if kept.exists() else files.journals(kept)[0]


def _unused(path: Path, word: str) -> Path:
    stem = f"{path.name}.{word}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(free for name in names if not (free := path.with_name(name)).exists())
