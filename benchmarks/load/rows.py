"""The targets, and each one's figures in words."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from benchmarks.load.trial import Figures

PROMPT_SECONDS = 0.25
DEADLINE_SECONDS = 3
KEEPING_UP_SECONDS = 5  # for 99% of boards, and for the last one once the moves stop
MOST_MEGABYTES = 300
FLAT_GROWTH = 0.03  # from the third quarter of a run to the fourth
MOST_REQUESTS_PER_MOVE = 3
DISCORDS_REQUESTS_PER_SECOND = 50
MOST_COST_RATIO = 1.5
MOST_PAUSE_SECONDS = 60  # between a tournament's rounds
STEADY_BACKLOG_GROWTH = 0.1


class Row(NamedTuple):
    measure: str
    figures: str
    met: bool


def usual(run: Figures) -> Iterator[Row]:
    tally, delays = run.tally, run.tally.board_delays
    yield Row("Acknowledgements", *_acknowledgements(run))
    yield Row(
        "Boards",
        f"posted {_percentile(delays, 50):.2f} s after the move at the median, "
        f"{_percentile(delays, 99):.2f} s at 99%; {_listed(_quarters(delays), 1)} s on average "
        f"by quarter of the run; all shown {run.catching_up_seconds:.1f} s after the last move; "
        f"{run.cpu_seconds / tally.moves * 1000:.0f} ms of CPU a move",
        max(_percentile(delays, 99), run.catching_up_seconds) <= KEEPING_UP_SECONDS,
    )
    yield Row("Memory", *_memory(run))
    per_move, busiest = len(run.requests) / tally.moves, _busiest_second(run.requests)
    yield Row(
        "Requests",
        f"{per_move:.2f} a move over {tally.moves} moves, {tally.attacks} of them attacks; "
        f"{busiest} in the busiest second",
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
    yield Row("Acknowledgements", *_acknowledgements(run))
    yield _correctness(run)


def thinking(run: Figures) -> Iterator[Row]:
    figures, met = _acknowledgements(run)
    yield Row(
        "Acknowledgements",
        f"{figures}; {mean(run.workers_thinking):.1f} searches running on average, "
        f"{max(run.workers_thinking)} at most",
        met,
    )
    yield _correctness(run)


def tournament(run: Figures) -> Iterator[Row]:
    timings, busiest = run.timings, _busiest_second(run.requests)
    assert timings is not None
    yield Row("Acknowledgements", *_acknowledgements(run))
    yield Row(
        "Rounds",
        f"{_listed(timings.tables)} tables, all shown in {_listed(timings.opening_seconds)} s; "
        f"the second round began opening {timings.pause_seconds:.1f} s after the first ended; "
        f"99% of the usual tables' boards came within "
        f"{_percentile(run.tally.board_delays, 99):.1f} s",
        timings.pause_seconds <= MOST_PAUSE_SECONDS,
    )
    yield Row(
        "Requests and memory",
        f"{busiest} in the busiest second; peak {max(run.megabytes):.0f} MB",
        busiest <= DISCORDS_REQUESTS_PER_SECOND and max(run.megabytes) < MOST_MEGABYTES,
    )
    yield _correctness(run)


def overloaded(run: Figures) -> Iterator[Row]:
    tally, busiest = run.tally, _busiest_second(run.requests)
    yield Row(
        "Acknowledgements",
        _acknowledgements(run)[0],
        max(run.acknowledgements) <= DEADLINE_SECONDS,
    )
    yield Row(
        "Boards",
        f"{run.boards} for {tally.moves} moves, at most {max(tally.board_delays):.1f} s late; "
        f"{busiest} requests in the busiest second",
        run.boards < tally.moves and busiest <= DISCORDS_REQUESTS_PER_SECOND,
    )
    behind = _quarters(run.tables_behind)
    memory, bounded = _memory(run)
    yield Row(
        "Backlog",
        f"{_listed(behind)} tables behind, by quarter of the run; none "
        f"{run.catching_up_seconds:.0f} s after it; memory {memory}",
        behind[3] <= behind[2] * (1 + STEADY_BACKLOG_GROWTH) and bounded,
    )
    yield _correctness(run)


def _acknowledgements(run: Figures) -> tuple[str, bool]:
    times = run.acknowledgements
    median, nearly_all, slowest = (_percentile(times, share) for share in (50, 99, 100))
    return (
        f"{len(times)} interactions: median {median * 1000:.0f} ms, 99% within "
        f"{nearly_all * 1000:.0f} ms, slowest {slowest * 1000:.0f} ms",
        nearly_all <= PROMPT_SECONDS and slowest <= DEADLINE_SECONDS,
    )


def _memory(run: Figures) -> tuple[str, bool]:
    quarters, peak = _quarters(run.megabytes), max(run.megabytes)
    return (
        f"peak {peak:.0f} MB; {_listed(quarters)} MB by quarter of the run",
        peak < MOST_MEGABYTES and quarters[3] <= quarters[2] * (1 + FLAT_GROWTH),
    )


def _correctness(run: Figures) -> Row:
    wrong = [*run.discrepancies, *[f"{run.tally.failed} moves failed"] * bool(run.tally.failed)]
    right = "every move stored, and each table has one board and hands that are current"
    return Row(
        "At the end",
        f"{run.open_at_the_end:,} games open; {'; '.join(wrong[:5]) or right}",
        not wrong,
    )


def _percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def _quarters(samples: Sequence[float]) -> list[float]:
    count = len(samples)
    return [mean(samples[count * n // 4 : count * (n + 1) // 4]) for n in range(4)]


def _listed(values: Sequence[float], decimals: int = 0) -> str:
    return ", ".join(f"{value:.{decimals}f}" for value in values)


def _busiest_second(moments: Sequence[float]) -> int:
    return max(bisect_left(moments, start + 1) - index for index, start in enumerate(moments))
