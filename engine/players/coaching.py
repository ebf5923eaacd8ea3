"""Advice for people. Like the computer players, it sees a seat's view and nothing else."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from engine.actions import Action
from engine.cards import Card
from engine.legality import obstacle_to_playing
from engine.outcomes import outcome
from engine.players.normal import rank
from engine.players.search import appraise
from engine.scoring import set_points, tally
from engine.state import ActionKind, Event
from engine.views import View

CLEAR_GAP = 2.5  # in the search's points; below this its own noise decides
_WORTH_A_SEARCH = 0.1


class Motive(StrEnum):
    END_AHEAD = "end-ahead"
    COMPLETE_SET = "complete-set"
    SCORE = "score"
    HAND_POINTS = "hand-points"
    BUILD_CLAN = "build-clan"
    GOOD_BUY = "good-buy"
    HINDER = "hinder"
    ACT_AGAIN = "act-again"
    DRAW = "draw"
    AFFORD = "afford"
    GOLD = "gold"
    VIKING = "viking"
    NOTHING_BETTER = "nothing-better"


class Why(Struct, frozen=True):
    motive: Motive
    amount: int = 0
    card: Card | None = None


class Decision(Struct, frozen=True):
    seen: View
    played: Action


class Finding(Struct, frozen=True):
    preferred: Action
    gap: float


def suggestion(seen: View) -> Action:
    return appraise(seen)[0][0]


def suspects(decisions: Iterable[Decision], count: int) -> list[Decision]:
    """The decisions that a quick look doubts most, which are the ones worth a search."""
    doubts = [(_gap(rank(d.seen), d.played).gap, d) for d in decisions]
    doubts.sort(key=lambda doubt: -doubt[0])
    return [decision for doubt, decision in doubts[:count] if doubt > _WORTH_A_SEARCH]


def second_opinion(decision: Decision) -> Finding:
    """The very search that gives hints, so that a review never faults a hinted move."""
    return _gap(appraise(decision.seen), decision.played)


def why(seen: View, action: Action) -> Why:
    """The plainest thing that a legal move achieves."""
    event = outcome(seen, action)
    if event.card is None:
        return Why(Motive.NOTHING_BETTER)
    card, front = seen.cards[event.card], seen.current.front
    laid = (*front, card) if event.deed is ActionKind.PLAY and not card.one_shot else front
    scored = tally(seen.cards, laid, (), 0).total - tally(seen.cards, front, (), 0).total
    rivals = (seen.score(seat).total for seat in range(len(seen.players)) if seat != seen.to_move)
    if event.ending and seen.score(seen.to_move).total + scored + event.vikings > max(rivals):
        return Why(Motive.END_AHEAD)
    if bonus := set_points(seen.cards, laid) - set_points(seen.cards, front):
        return Why(Motive.COMPLETE_SET, bonus)
    if scored:
        return Why(Motive.SCORE, scored)
    return _why_buy(seen, card) if event.deed is ActionKind.BUY else _why_use(seen, event)


def _why_buy(seen: View, card: Card) -> Why:
    if card.hand_points:
        return Why(Motive.HAND_POINTS, card.hand_points)
    kin = sum(owned.clan is card.clan for owned in seen.current.front)
    if card.clan and kin > 1 and not card.one_shot:
        return Why(Motive.BUILD_CLAN, kin, card)
    return Why(Motive.GOOD_BUY)


def _why_use(seen: View, event: Event) -> Why:
    if event.target is not None:
        return Why(Motive.HINDER)
    if event.actions:
        return Why(Motive.ACT_AGAIN)
    if event.drawn:
        return Why(Motive.DRAW, event.drawn)
    if event.gold > 0 and event.vikings <= 0:
        obstacles = (obstacle_to_playing(seen.current, card) for card in seen.hand)
        unlocked = [o.card for o in obstacles if o and o.card and 0 < o.need - o.have <= event.gold]
        best = max(unlocked, key=lambda card: card.points, default=None)
        return Why(Motive.AFFORD, card=best) if best else Why(Motive.GOLD, event.gold)
    return Why(Motive.VIKING if event.vikings > 0 else Motive.NOTHING_BETTER)


def _gap(ranking: list[tuple[Action, float]], played: Action) -> Finding:
    preferred, best = ranking[0]
    return Finding(preferred, best - dict(ranking)[played])
