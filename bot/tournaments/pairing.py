"""Swiss pairing: who sits with whom in the next round, and in what order.

Each two people have a cost of meeting. Tables of two are a matching of the least cost. Larger
tables are no matching problem, so they are cut from the standings and improved by swaps.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice

from bot.tournaments import matching
from bot.tournaments.model import MOST_ROUNDS, WIN, Match, Round, Tournament
from bot.tournaments.standings import standings

# What counts against a round, the worst first. Being far apart in the standings comes last.
_REPEAT, _BYE_A_PLACE_HIGHER, _POINTS_APART, _FIRST_SEAT_CLASH = 10**12, 10**9, 10**4, 10**2
_REACH = 2 * MOST_ROUNDS  # in places; looking further only slows the matching

Costs = Sequence[Sequence[int]]  # of two people meeting, by their places in the standings


def pair(tournament: Tournament) -> Round:
    """The next round. The same tournament always gives the same one."""
    lots = random.Random(f"{tournament.id}/{len(tournament.rounds)}")
    remaining = set(tournament.remaining)
    rows = [row for row in standings(tournament) if row.entrant in remaining]
    if not tournament.rounds:
        lots.shuffle(rows)
    people = [row.entrant for row in rows]
    owed = _first_seats_owed(tournament)
    costs = _costs(tournament, people, [row.points for row in rows], owed)

    if tournament.table_size == 2:
        later_rounds = (tournament.length or 0) - len(tournament.rounds) - 1
        groups = _matched(costs, [_sat_out(tournament, person) for person in people], later_rounds)
    else:
        groups = _grouped(costs, table_sizes(len(people), tournament.table_size))
    tables = [[people[place] for place in group] for group in sorted(groups, key=min)]
    for table in tables:
        lots.shuffle(table)
        table.sort(key=lambda person: -owed[person])
    unseated = remaining.difference(*tables)
    return Round(tuple(Match(tuple(table)) for table in tables), next(iter(unseated), None))


def table_sizes(people: int, largest: int) -> list[int]:
    """As few tables as will seat everyone, as evenly as can be."""
    tables = -(-people // largest)
    return [people // tables + (index < people % tables) for index in range(tables)]


def _sat_out(tournament: Tournament, person: int) -> int:
    """What stands against their having the bye: earlier byes, and rounds missed by coming late."""
    missed = tournament.entrants[person].missed
    if missed == len(tournament.rounds):
        return MOST_ROUNDS  # they have yet to play at all
    return missed + sum(played.bye == person for played in tournament.rounds)


def _first_seats_owed(tournament: Tournament) -> Counter[int]:
    """How far each person is short of their share of first seats, in twelfths of a seat."""
    owed = Counter[int]()
    for played in tournament.rounds:
        for match in played.matches:
            for seat, player in enumerate(match.players):
                owed[player] += 12 // len(match.players) - (12 if seat == 0 else 0)
    return owed


def _costs(
    tournament: Tournament, people: Sequence[int], points: Sequence[float], owed: Counter[int]
) -> Costs:
    matches = (match for played in tournament.rounds for match in played.matches)
    met = Counter(two for match in matches for two in combinations(sorted(match.players), 2))
    costs = [[0] * len(people) for _ in people]
    for (high, one), (low, other) in combinations(enumerate(people), 2):
        costs[high][low] = costs[low][high] = (
            _REPEAT * met[min(one, other), max(one, other)] ** 2
            + round(_POINTS_APART * ((points[high] - points[low]) / WIN) ** 2)
            + _FIRST_SEAT_CLASH * max(0, owed[one] * owed[other]) // 12
            + (low - high)
        )
    return costs


def _matched(costs: Costs, byes: Sequence[int], later_rounds: int) -> list[list[int]]:
    count = len(costs)
    edges = {
        (high, low): costs[high][low]
        for high in range(count)
        for low in range(high + 1, min(count, high + 1 + _REACH))
    }
    fewest_repeats = min(edges.values()) // _REPEAT
    if count % 2:  # whoever is matched with this extra node has the bye
        for place in (place for place in range(count) if byes[place] == min(byes)):
            edges[place, count] = _BYE_A_PLACE_HIGHER * (count - place)
    fresh = {two: cost for two, cost in edges.items() if cost // _REPEAT <= fewest_repeats}
    pairs = matching.cheapest_leaving_more(fresh, count + count % 2, later_rounds)
    return [sorted(two) for two in pairs or matching.cheapest(edges) if count not in two]


def _grouped(costs: Costs, sizes: Sequence[int]) -> list[list[int]]:
    places = iter(range(len(costs)))
    groups = [list(islice(places, size)) for size in sizes]
    while sum(_swap(costs, one, other) for one, other in combinations(groups, 2)):
        pass
    return groups


def _swap(costs: Costs, one: list[int], other: list[int]) -> bool:
    """Exchange the two people of these tables who gain most by it, if any gain."""

    def gain(person: int, home: list[int], away: list[int]) -> int:
        cost = costs[person].__getitem__
        return sum(map(cost, home)) - sum(map(cost, away))

    back = [gain(person, other, one) for person in other]
    best, i, j = max(
        (there + back[j] + 2 * costs[person][other[j]], i, j)  # those two still do not meet
        for i, person in enumerate(one)
        for there in [gain(person, one, other)]
        for j in range(len(other))
    )
    if best > 0:
        one[i], other[j] = other[j], one[i]
    return best > 0
