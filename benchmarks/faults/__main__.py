"""`python -m benchmarks.faults` exits 0 only if no move was lost, repeated or left untold."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.faults.run import Outcome, Plan, run


def main() -> None:
    usual = Plan()
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--seed", type=int, default=usual.seed)
    parser.add_argument("--kills", type=int, default=usual.kills, help="at least this many")
    parser.add_argument("--errors", type=int, default=usual.errors, help="at least this many")
    parser.add_argument("--tables", type=int, default=usual.tables, help="playing at once")
    parser.add_argument("--rounds", type=int, default=usual.rounds, help="of the tournament, or 0")
    parser.add_argument("--most-seats", type=int, default=usual.most_seats, help="at a table")
    parser.add_argument(
        "--failing-share", type=float, default=usual.failing_share, help="of the bot's requests"
    )
    parser.add_argument(
        "--show-then-commit", action="store_true", help="break the bot, to see the run fail"
    )
    plan = Plan(**vars(parser.parse_args()))
    print(f"Seed {plan.seed}: at least {plan.kills} kills and {plan.errors} errors", flush=True)
    folder, began = Path(tempfile.mkdtemp(prefix="nar-faults-")), time.monotonic()
    outcome = asyncio.run(run(plan, folder))
    _report(outcome, time.monotonic() - began)
    if outcome.failures:
        sys.exit(f"FAILED. The database and the bot's log are in {folder}")
    shutil.rmtree(folder)
    print("PASSED")


def _report(outcome: Outcome, seconds: float) -> None:
    print(f"{outcome.kills} kills and {outcome.errors.total()} errors in {seconds:.0f} s")
    for faults in (outcome.errors, outcome.outages, outcome.hindrances):
        for kind, count in sorted(faults.items()):
            print(f"  {count:5}  {kind}")
    for what, count in outcome.play.items():
        print(f"{count:7}  {what}")
    for failure in outcome.failures:
        print(f"FAIL  {failure}")


main()
