"""Perfect matchings of a graph whose nodes are numbered from 0."""

from collections.abc import Iterator, Mapping, Sequence, Set

MOST_NODES_SEARCHED = 10  # which have 945 perfect matchings; twelve have 10,395
_MOST_ASKED_OF_AN_IRREGULAR_GRAPH = 2  # proving that one has no more than that can take minutes

Edge = tuple[int, int]  # the lower node first
Matching = frozenset[Edge]


def cheapest(costs: Mapping[Edge, int]) -> Matching:
    """The matching of the least cost, among those with the most edges."""
    import networkx  # here, because it is large and most hosts never need it

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*edge, cost) for edge, cost in costs.items())
    return frozenset((min(edge), max(edge)) for edge in networkx.min_weight_matching(graph))


def cheapest_leaving_more(costs: Mapping[Edge, int], nodes: int, more: int) -> Matching | None:
    """The cheapest perfect matching after which the other edges still make `more` disjoint ones.

    It asks for no more than the node with the fewest edges allows, and for only a few if the nodes
    differ in that. Returns None if there is no such matching, or the graph is too large to search.
    """
    if nodes > MOST_NODES_SEARCHED:
        return None
    degrees = {sum(node in edge for edge in costs) for node in range(nodes)}
    more = min(more, min(degrees) - 1)
    if len(degrees) > 1:
        more = min(more, _MOST_ASKED_OF_AN_IRREGULAR_GRAPH)
    every = list(_perfect_matchings(costs.keys(), range(nodes)))
    by_cost = sorted(every, key=lambda matching: sum(costs[edge] for edge in matching))
    return next((one for one in by_cost if _has_disjoint(_apart_from(one, every), more)), None)


def _perfect_matchings(edges: Set[Edge], nodes: Sequence[int]) -> Iterator[Matching]:
    if not nodes:
        yield frozenset()
    for partner in nodes[1:]:
        if (edge := (nodes[0], partner)) in edges:
            others = [node for node in nodes if node not in edge]
            yield from (rest | {edge} for rest in _perfect_matchings(edges, others))


def _has_disjoint(matchings: Sequence[Matching], count: int) -> bool:
    return count <= 0 or any(
        _has_disjoint(_apart_from(one, matchings[index + 1 :]), count - 1)
        for index, one in enumerate(matchings)
    )


def _apart_from(one: Matching, matchings: Sequence[Matching]) -> list[Matching]:
    return [other for other in matchings if one.isdisjoint(other)]
