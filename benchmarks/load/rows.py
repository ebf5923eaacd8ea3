"""The targets, and each one's figures in words."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import inf
from statistics import mean
from typing import NamedTuple

from benchmarks.load.rate import Rate
from benchmarks.load.trial import RECOVERY_SECONDS, Figures, Timing
from benchmarks.load.wire import ROUND_TRIP_SECONDS

PROMPT_SECONDS = 0.25
DEADLINE_SECONDS = 3
KEEPING_UP_SECONDS = 5  # for 99% of boards
LATEST_BOARD_SECONDS = 30
MOST_MEGABYTES = 300
FLAT_GROWTH = 0.03  # from the third quarter of a run to the fourth
MOST_REQUESTS_PER_MOVE = 3
DISCORDS_REQUESTS_PER_SECOND = 50
# The bot counts a request until a second after its answer, and answers take a little over the trip.
AT_DISCORDS_LIMIT = 0.95 * DISCORDS_REQUESTS_PER_SECOND / (1 + ROUND_TRIP_SECONDS)
MOST_COST_RATIO = 1.5
MOST_PAUSE_SECONDS = 60  # between a tournament's rounds
LEAST_SHARE_MADE = 0.6  # of the sustainable rate in an overload, or refusing everything would pass


class Row(NamedTuple):
    measure: str
    figures: str
    met: bool


def rate(ours: Rate) -> Iterator[Row]:
    figures = "; ".join([_rate(ours), *ours.wrong[:5]])
    yield Row("Sustainable rate", figures, ours.moves > 0 and not ours.wrong)


def against(ours: Rate, theirs: Rate, name: str) -> Iterator[Row]:
    """At Discord's limit a rate depends only on which moves happened to be made."""
    cheaply = ours.requests <= MOST_REQUESTS_PER_MOVE * ours.moves
    yield Row(
        f"Against {name}",
        f"{ours.moves / theirs.moves:.2f} times its {_rate(theirs)}",
        ours.moves >= theirs.moves or (ours.requests >= AT_DISCORDS_LIMIT and cheaply),
    )


def usual(run: Figures) -> Iterator[Row]:
    tally, peak = run.tally, max(run.megabytes)
    yield _acknowledgements(run.interactions)
    yield _boards(run, nearly_all_within=KEEPING_UP_SECONDS)
    yield Row("Memory", f"peak {peak:.0f} MB", peak < MOST_MEGABYTES)
    per_move, busiest = len(run.requests) / tally.moves, _busiest_second(run.requests)
    yield Row(
        "Requests",
        f"{per_move:.2f} a move over {tally.moves} moves; {busiest} in the busiest second",
        per_move <= MOST_REQUESTS_PER_MOVE and busiest <= DISCORDS_REQUESTS_PER_SECOND,
    )
    yield _correctness(run)


def many(run: Figures, baseline: Figures) -> Iterator[Row]:
    cost, usual_cost = (each.cpu_seconds / each.tally.moves for each in (run, baseline))
    yield Row(
        "Cost of a move",
        f"{cost * 1000:.1f} ms of CPU, against {usual_cost * 1000:.1f} ms at "
        f"{baseline.load.games:,} games: {cost / usual_cost:.2f} times; "
        f"peak memory {max(run.megabytes):.0f} MB",
        cost <= MOST_COST_RATIO * usual_cost,
    )
    start = run.start_up
    yield Row(
        "Start-up",
        f"{start.needed} tables needed showing; it loaded {start.loaded} and redrew "
        f"{start.redrawn}, and was ready in {start.seconds:.1f} s",
        start.loaded == start.redrawn == start.needed,
    )
    yield _acknowledgements(run.interactions)
    yield _boards(run)
    yield _correctness(run)


def thinking(run: Figures) -> Iterator[Row]:
    row = _acknowledgements(run.interactions)
    searches = f"{mean(run.workers_thinking):.1f} searches running on average"
    yield row._replace(figures=f"{row.figures}; {searches}, {max(run.workers_thinking)} at most")
    yield _boards(run)
    yield _correctness(run)


def tournament(run: Figures) -> Iterator[Row]:
    rounds, busiest = run.rounds, _busiest_second(run.requests)
    assert rounds is not None
    yield _acknowledgements(run.interactions)
    yield Row(
        "Rounds",
        f"{_listed(rounds.tables)} tables, all shown in {_listed(rounds.opening_seconds)} s; "
        f"the second round began opening {rounds.pause_seconds:.1f} s after the first ended",
        rounds.pause_seconds <= MOST_PAUSE_SECONDS,
    )
    yield _boards(run)
    yield Row(
        "Requests and memory",
        f"{busiest} in the busiest second; peak {max(run.megabytes):.0f} MB",
        busiest <= DISCORDS_REQUESTS_PER_SECOND and max(run.megabytes) < MOST_MEGABYTES,
    )
    yield _correctness(run)


def overloaded(run: Figures, sustainable: Rate) -> Iterator[Row]:
    answers = [each.answered for each in run.interactions if each.answered is not None]
    latest = max(*answers, *(each.acknowledged for each in run.interactions))
    yield Row(
        "Answers",
        f"{len(run.interactions):,} interactions were answered or told to try again: "
        f"{_spread(answers)}",
        latest <= DEADLINE_SECONDS,
    )
    tally, busiest = run.tally, _busiest_second(run.requests)
    made = tally.moves / (run.interactions[-1].sent - run.interactions[0].sent)
    yield Row(
        "Moves",
        f"{tally.moves:,} made, which is {made / sustainable.moves:.0%} of the sustainable rate; "
        f"{tally.turned_away:,} turned away; {tally.overtaken} too late for the turn's clock; "
        f"{busiest} requests in the busiest second",
        made >= LEAST_SHARE_MADE * sustainable.moves and busiest <= DISCORDS_REQUESTS_PER_SECOND,
    )
    yield _boards(run)
    quarters, peak = _quarters(run.megabytes), max(run.megabytes)
    yield Row(
        "Memory",
        f"peak {peak:.0f} MB; {_listed(quarters)} MB by quarter of the run, with "
        f"{_listed(_quarters(run.tables_behind))} tables waiting to be shown",
        peak < MOST_MEGABYTES and quarters[3] <= quarters[2] * (1 + FLAT_GROWTH),
    )
    later = [each for each in run.interactions if each.sent >= RECOVERY_SECONDS]
    yield _acknowledgements(later)._replace(measure=f"From {RECOVERY_SECONDS} s after it")
    yield _correctness(run)


def _rate(measured: Rate) -> str:
    limit = "Discord's request limit" if measured.requests >= AT_DISCORDS_LIMIT else "the CPU"
    return (
        f"{measured.moves:.1f} moves a second, with {measured.requests:.0f} requests a second and "
        f"{measured.cpu_seconds * 1000:.0f} ms of CPU a move, held back by {limit}"
    )


def _acknowledgements(interactions: Sequence[Timing]) -> Row:
    times = [each.acknowledged for each in interactions]
    turned_away = sum(each.turned_away for each in interactions)
    prompt = _percentile(times, 99) <= PROMPT_SECONDS and max(times) <= DEADLINE_SECONDS
    return Row(
        "Acknowledgements",
        f"{len(times):,} interactions, {turned_away} turned away: {_spread(times)}",
        prompt and not turned_away,
    )


def _boards(run: Figures, nearly_all_within: float = LATEST_BOARD_SECONDS) -> Row:
    delays = run.tally.board_delays or [inf]
    return Row(
        "Boards",
        f"after the move: {_spread(delays)}",
        _percentile(delays, 99) <= nearly_all_within and max(delays) <= LATEST_BOARD_SECONDS,
    )


def _correctness(run: Figures) -> Row:
    wrong = [*run.discrepancies, *run.tally.wrong]
    if run.tally.no_table:
        wrong.append(f"{run.tally.no_table} moves found no table without one under way")
    right = "just the confirmed moves were stored, and every board and hand is current"
    return Row(
        "At the end",
        f"{run.open_at_the_end:,} games open; {'; '.join(wrong[:5]) or right}",
        not wrong,
    )


def _spread(seconds: Sequence[float]) -> str:
    median, nearly_all, slowest = (_percentile(seconds, share) for share in (50, 99, 100))
    return f"median {median:.3f} s, 99% within {nearly_all:.3f} s, slowest {slowest:.3f} s"


def _percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def _quarters(samples: Sequence[float]) -> list[float]:
    count = len(samples)
    return [mean(samples[count * n // 4 : count * (n + 1) // 4]) for n in range(4)]


def _listed(values: Sequence[float]) -> str:
    return ", ".join(f"{value:.0f}" for value in values)


def _busiest_second(moments: Sequence[float]) -> int:
    return max(bisect_left(moments, start + 1) - index for index, start in enumerate(moments))
