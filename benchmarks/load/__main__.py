"""`python -m benchmarks.load` exits 0 only if every target is met."""

import argparse
import asyncio
import gc
import os
import platform
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from benchmarks.load import rows
from benchmarks.load.trial import Figures, Load, measure
from benchmarks.reference import reference_save
from bot.tournaments.model import MOST_ENTRANTS

LOADS = {
    "usual": Load(games=1_000, moves_per_second=12, seconds=120, hard_tables=1),
    "many": Load(games=10_000, moves_per_second=12, seconds=120, hard_tables=1),
    "thinking": Load(
        games=1_000, moves_per_second=12, seconds=40, hard_tables=20, search_workers=20
    ),
    "tournament": Load(games=1_000, moves_per_second=12, seconds=150, entrants=MOST_ENTRANTS),
    "overloaded": Load(games=1_000, moves_per_second=32, seconds=80, crowded=100),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", choices=LOADS, action="append", help="`many` brings `usual`")
    parser.add_argument(
        "--seconds", type=float, help="of each run but the tournament's, for a quick look"
    )
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    wanted = set(options.only or LOADS)
    wanted |= {"usual"} if "many" in wanted else set()

    print(f"{os.cpu_count()} cores, {platform.platform()}, Python {platform.python_version()}")
    print(f"Reference save: {reference_save() * 1000:.1f} ms")
    runs: dict[str, Figures] = {}
    judges = {
        "usual": rows.usual,
        "many": lambda run: rows.many(run, baseline=runs["usual"]),
        "thinking": rows.thinking,
        "tournament": rows.tournament,
        "overloaded": rows.overloaded,
    }
    met = True
    for name in filter(wanted.__contains__, LOADS):
        load = replace(LOADS[name], seconds=options.seconds or LOADS[name].seconds)
        runs[name] = _run(name, load, options.seed)
        met &= _report(judges[name](runs[name]))
    sys.exit(0 if met else 1)


def _run(name: str, load: Load, seed: int) -> Figures:
    span = f"beside {load.entrants} entrants" if load.entrants else f"for {load.seconds:.0f} s"
    print(
        f"\n{name}: {load.games:,} games, {load.moves_per_second} moves a second "
        f"{span} (load average before: {os.getloadavg()[0]:.1f})",
        flush=True,
    )
    # A collection of the simulated Discord's objects would be charged to the bot as a delay.
    gc.collect()
    gc.disable()
    # Not in the system's temporary folder, which may be in memory and make every commit free.
    with tempfile.TemporaryDirectory(prefix="nar-load-", dir=Path.cwd()) as folder:
        return asyncio.run(measure(load, Path(folder), seed))


def _report(judged: Iterable[rows.Row]) -> bool:
    listed = list(judged)
    for row in listed:
        print(f"  {'met   ' if row.met else 'MISSED'}  {row.measure}: {row.figures}", flush=True)
    return all(row.met for row in listed)


main()
