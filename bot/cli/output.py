"""The files that commands write: whole or absent, and never on the database."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.problem import Problem
from bot.settings import database_path
from bot.whole_files import replacing


def check_output(name: str | Path, *, force: bool) -> None:
    """Raise `Problem` if the file may not be written; for use before long work, too."""
    from bot.store.files import is_database_file  # here, as simulation workers import this module

    path = Path(name)
    with _explained(path):
        if names_a_folder(name):
            raise Problem(f"Cannot write {name}: that names a folder. Add a file's name.")
        if is_database_file(path, database_path()):
            raise Problem(f"Cannot write {path}: it is part of a database. Choose another name.")
        if not path.parent.is_dir():
            raise Problem(f"Cannot write {path}: there is no folder {path.parent}.")
        if path.exists() and not force:
            raise Problem(f"{path} already exists. Choose another name, or add --force.")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def write_output(name: str | Path, data: bytes, *, force: bool) -> None:
    check_output(name, force=force)
    path = Path(name)
    with _explained(path):
        if path.exists() and not path.is_file():  # a pipe or a terminal cannot be replaced
            path.write_bytes(data)
            return
        with replacing(path) as partial:
            partial.write_bytes(data)


def names_a_folder(name: str | Path) -> bool:
    """A `Path` has lost its last slash, so commands take the name as text."""
    return str(name).endswith(("/", os.sep, "/.")) or Path(name).is_dir()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from error
