"""The sustainable rate of another version of Nar.

That version's own scripted people play it, so they tap the panel that it has. The games, the
traffic and the measuring are this folder's.
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from benchmarks.load.open_games import CARDS
from benchmarks.load.rate import Rate, scratch_folder

_HERE = Path(__file__).parent
_PACKAGES = ("engine", "render", "bot", "harness", "tests")
_ADAPTATIONS = {
    "tests.loopback": "harness.loopback",
    "builtin_cards()": f"builtin_cards({CARDS!r})",
    "progress: float = 0,": "progress: float = 0, cards: object = None,",
}


def rate_of(place: str, seconds: float, seed: int) -> Rate:
    """`place` is a folder, or a git revision of this repository, of version 1.1 or later."""
    with scratch_folder() as copy:
        _copy(place, copy)
        if not (copy / "harness").is_dir():
            _adapt_loopback(copy)
        shutil.copytree(_HERE, copy / "benchmarks" / "load", dirs_exist_ok=True)
        measured = subprocess.run(
            [sys.executable, "-m", "benchmarks.load.rate", str(seconds), str(seed)],
            cwd=copy,
            env=os.environ | {"PYTHONPATH": str(copy)},
            stdout=subprocess.PIPE,
            check=True,
        )
    return Rate(*json.loads(measured.stdout))


def _copy(place: str, copy: Path) -> None:
    if (Path(place) / "bot").is_dir():
        for package in _PACKAGES:
            if (Path(place) / package).is_dir():
                shutil.copytree(Path(place) / package, copy / package)
        return
    archive = subprocess.run(["git", "archive", place], cwd=_HERE.parents[1], capture_output=True)
    if archive.returncode:
        raise SystemExit(f"{place} is neither a checkout of Nar nor a git revision. See --against.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(copy, filter="data")


def _adapt_loopback(copy: Path) -> None:
    """Version 1.1 kept the loopback Discord among its tests, and seeded only `classic` games."""
    moved = shutil.copytree(copy / "tests" / "loopback", copy / "harness" / "loopback")
    (copy / "harness" / "__init__.py").touch()
    for module in moved.glob("*.py"):
        source = module.read_text(encoding="utf-8")
        for old, new in _ADAPTATIONS.items():
            source = source.replace(old, new)
        module.write_text(source, encoding="utf-8")
