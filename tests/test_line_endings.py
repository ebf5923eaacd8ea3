"""A checkout made on Windows has the same bytes as any other."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FILES = [
    ".gitattributes",
    ".ci/run",
    ".env.example",
    "Dockerfile",
    "Makefile",
    "deploy/entrypoint.sh",
    "deploy/nar.service",
    "tests/released/1.0.0/nar.db",
    "tests/released/1.0.0/transcript.json",
]


@pytest.mark.skipif(not shutil.which("git"), reason="it needs Git")
def test_git_for_windows_leaves_the_line_endings_alone(tmp_path):
    for name in FILES:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, tmp_path / name)
    for command in ("init", "add .", "checkout-index --all --prefix=windows/"):
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        subprocess.run(git, cwd=tmp_path, check=True, capture_output=True)
    for name in FILES:
        assert (tmp_path / "windows" / name).read_bytes() == (ROOT / name).read_bytes(), name
