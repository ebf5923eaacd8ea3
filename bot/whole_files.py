"""Writing a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """An empty file beside `path`, which takes its place only if the block ends well."""
    path = Path(os.path.realpath(path))  # a link goes on pointing to it
    partial = path.with_name(f".nar-{secrets.token_hex(6)}.partial")
    partial.touch(mode, exist_ok=False)
    try:
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be nothing to replace, or no right to give files away
            old = path.stat()
            partial.chmod(old.st_mode & 0o777)
            if hasattr(os, "chown"):
                os.chown(partial, old.st_uid, old.st_gid)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
