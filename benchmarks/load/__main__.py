"""`python -m benchmarks.load` exits 0 only if every target is met."""

import argparse
import asyncio
import os
import platform
import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import replace

from benchmarks.load import release, rows
from benchmarks.load.rate import scratch_folder, sustainable_rate
from benchmarks.load.trial import USUAL_SHARE, Figures, Load, measure
from benchmarks.reference import reference_save
from bot.tournaments.model import MOST_ENTRANTS

LAST_RELEASE = "ca914e0"
RATE_SECONDS = 32
LOADS = {
    "usual": Load(games=1_000, share=USUAL_SHARE, seconds=30, hard_tables=1),
    "many": Load(games=10_000, share=USUAL_SHARE, seconds=30, hard_tables=1),
    "thinking": Load(games=1_000, share=0.5, seconds=20, hard_tables=20, search_workers=20),
    "tournament": Load(games=1_000, share=0.5, seconds=100, entrants=MOST_ENTRANTS),
    "overloaded": Load(games=1_000, share=2, seconds=400, hard_tables=1),
}
PARTS = ("release", *LOADS)


def main() -> None:
    options = _options()
    wanted = set(options.only or PARTS)
    wanted |= {"usual"} if "many" in wanted else set()
    print(f"{os.cpu_count()} cores, {platform.platform()}, Python {platform.python_version()}")
    print(f"Reference save: {reference_save() * 1000:.1f} ms")

    seconds = min(options.seconds or RATE_SECONDS, RATE_SECONDS)
    _announce("rate", f"as many moves as the bot can take, for {seconds:.0f} s")
    theirs = None
    if "release" in wanted:
        theirs = release.rate_of(options.against, seconds, options.seed)
    rate = sustainable_rate(seconds, options.seed)
    if not _report(rows.rate(rate)):
        sys.exit(1)
    met = theirs is None or _report(rows.against(rate, theirs, options.against))

    runs: dict[str, Figures] = {}
    judges: dict[str, Callable[[Figures], Iterable[rows.Row]]] = {
        "usual": rows.usual,
        "many": lambda run: rows.many(run, baseline=runs["usual"]),
        "thinking": rows.thinking,
        "tournament": rows.tournament,
        "overloaded": lambda run: rows.overloaded(run, rate),
    }
    for name in filter(wanted.__contains__, LOADS):
        load = replace(LOADS[name], seconds=options.seconds or LOADS[name].seconds)
        span = f"beside {load.entrants} entrants" if load.entrants else f"for {load.seconds:.0f} s"
        _announce(name, f"{load.games:,} games, {load.share:.0%} of that rate {span}")
        try:
            with scratch_folder() as folder:
                runs[name] = asyncio.run(measure(load, rate.moves, folder, options.seed))
        except TimeoutError:
            traceback.print_exc()
            sys.exit("  MISSED  The run gave up waiting for the bot.")
        met &= _report(judges[name](runs[name]))
    sys.exit(0 if met else 1)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="`many` brings `usual`")
    parser.add_argument(
        "--against", default=LAST_RELEASE, help="the release to compare with: a revision or folder"
    )
    parser.add_argument(
        "--seconds", type=float, help="of each run but the tournament's, for a quick look"
    )
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def _announce(name: str, what: str) -> None:
    print(f"\n{name}: {what} (load average before: {os.getloadavg()[0]:.1f})", flush=True)


def _report(judged: Iterable[rows.Row]) -> bool:
    listed = list(judged)
    for row in listed:
        print(f"  {'met   ' if row.met else 'MISSED'}  {row.measure}: {row.figures}", flush=True)
    return all(row.met for row in listed)


main()
