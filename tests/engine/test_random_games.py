"""What holds in every game, checked on games of random moves."""

import random
from collections import Counter
from functools import cache
from itertools import islice, pairwise

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from engine import (
    Activate,
    Buy,
    Discard,
    IllegalAction,
    Pass,
    Play,
    apply,
    builtin_cards,
    legal_actions,
    new_game,
    score,
    view,
)
from engine.game.deal import replay
from engine.game.moves import outcome, score_change, takes_from_deck
from engine.game.views import own_view
from engine.rules.events import Payout
from engine.rules.limits import MAX_FRONT
from tests.support.positions import CARDS, random_game

tables = st.tuples(
    st.integers(2, 4),
    st.integers(0, 2**64 - 1),
    st.sampled_from([CARDS, builtin_cards(), builtin_cards("saga")]),
)
played = cache(random_game)


def quickly(test, examples=25):
    """One seed gives every test the same games, so that each is played only once."""
    return seed(0)(settings(max_examples=examples, database=None, deadline=None)(test))


def every_card(game):
    held = [card for seated in game.players for card in seated.hand + seated.front]
    return Counter([*held, *filter(None, game.market), *game.deck, *game.left_out, *game.discards])


def conceivable_actions(game):
    """Far more than is legal: every card at every target, and slots and seats that don't exist."""
    names = [*game.cards.by_id, "kraken"]
    targets = [None, *range(-1, len(game.players) + 1)]
    return [
        Pass(),
        *(Buy(slot) for slot in range(-1, 7)),
        *(Discard(name) for name in names),
        *(kind(name, target) for kind in (Play, Activate) for name in names for target in targets),
    ]


def accepts(game, action):
    try:
        apply(game, action)
    except IllegalAction:
        return False
    return True


def with_secrets_shuffled(game, seat, chance):
    """The same game to `seat`, with every card that it cannot see dealt out anew."""
    others = [other for other in range(len(game.players)) if other != seat]
    unseen = [*game.deck, *game.left_out, *(c for s in others for c in game.players[s].hand)]
    pile = iter(chance.sample(unseen, len(unseen)))
    for other in others:
        hand = tuple(islice(pile, len(game.players[other].hand)))
        game = game.with_player(other, replace(game.players[other], hand=hand))
    return replace(game, deck=tuple(islice(pile, len(game.deck))), left_out=tuple(pile))


@quickly
@given(tables)
def test_no_card_is_created_or_lost(table):
    positions, _ = played(*table)
    printed = Counter({card: card.copies for card in positions[0].cards.cards})
    for game in positions:
        assert every_card(game) == printed


@quickly
@given(tables)
def test_nothing_goes_negative_or_past_its_limit(table):
    for game in played(*table)[0]:
        assert min(game.turn.actions, game.turn.extra_discards) >= 0
        for seated in game.players:
            assert min(seated.gold, seated.vikings) >= 0
            assert len(seated.front) <= MAX_FRONT


@quickly
@given(tables)
def test_turns_come_out_equal(table):
    end = played(*table)[0][-1]
    for seat, seated in enumerate(end.players):
        rounds_with_a_move = {event.round for event in end.history if event.seat == seat}
        assert seated.turns == len(rounds_with_a_move) == end.round


@quickly
@given(tables)
def test_every_game_ends_in_the_round_of_its_one_trigger(table):
    positions, _ = played(*table)
    end = positions[-1]
    assert end.round <= end.cards.round_limit
    assert [event.ending for event in end.history if event.ending] == [end.ending]
    for game in positions:
        due = not game.deck or any(len(seated.front) == MAX_FRONT for seated in game.players)
        assert bool(game.ending) == (due or game.round == game.cards.round_limit)
        assert not game.ending or game.round == end.round


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_ends_even_if_nobody_ever_buys_or_plays_by_choice(players):
    game = new_game(CARDS, players, b"stand-off")
    for _ in range(players * CARDS.round_limit):
        if not game.over:
            actions = legal_actions(game)
            game = apply(game, min(actions, key=lambda action: isinstance(action, Buy | Play)))
    assert game.over


@quickly
@given(tables)
def test_replaying_the_moves_gives_the_same_state(table):
    players, deal, cards = table
    positions, actions = played(*table)
    assert replay(new_game(cards, players, deal.to_bytes(8)), actions) == positions


@pytest.mark.parametrize("examples", [6, pytest.param(25, marks=pytest.mark.slow)])
def test_apply_accepts_exactly_the_legal_actions(examples):
    @given(tables, st.integers(0, 14))
    def check(table, first):
        positions, _ = played(*table)
        for game in [*positions[first::15], positions[-1]]:
            accepted = [action for action in conceivable_actions(game) if accepts(game, action)]
            assert Counter(accepted) == Counter(legal_actions(game))

    quickly(check, examples)()


@quickly
@given(tables)
def test_states_that_differ_only_in_secrets_give_a_seat_equal_views(table):
    chance = random.Random(table[1])
    # The last position is left out: the final score shows everyone's hand points.
    for game in played(*table)[0][:-1]:
        seat = chance.choice([None, *range(len(game.players))])
        assert view(with_secrets_shuffled(game, seat, chance), seat) == view(game, seat)


@quickly
@given(tables)
def test_the_history_accounts_for_all_gold_and_vikings(table):
    opening, *later = played(*table)[0]
    for game in later[::4]:
        held = [Counter(gold=seated.gold, vikings=seated.vikings) for seated in opening.players]
        for event in game.history[len(opening.history) :]:
            held[event.seat].update(gold=event.gold, vikings=event.vikings)
            held[event.seat].update(asdict(event.income or Payout()))
            if event.target is not None:
                held[event.target].subtract(gold=event.taken_gold, vikings=event.taken_vikings)
                held[event.target].update(asdict(event.answer or Payout()))
        if not game.turn.begun:
            held[game.to_move].update(asdict(game.turn.income or Payout()))
        assert held == [Counter(gold=p.gold, vikings=p.vikings) for p in game.players]


@quickly
@given(tables)
def test_a_preview_is_what_then_happens(table):
    positions, actions = played(*table)
    for (before, game), action in zip(pairwise(positions), actions, strict=True):
        seen, (event, *rests) = own_view(before), game.history[len(before.history) :]
        at_the_limit = event.ending == "round_limit"
        assert outcome(seen, action) == (replace(event, ending=None) if at_the_limit else event)
        assert takes_from_deck(before, game) == (game.deck != before.deck)
        if not rests and not event.drawn:
            gained = score(game, seen.seat).total - score(before, seen.seat).total
            assert score_change(seen, action).total == gained
