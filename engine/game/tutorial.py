"""A short prepared game in which each turn teaches one thing.

Its cards are found by what they are, and its gold by what they cost, so it follows the card set.
"""

from enum import StrEnum

from msgspec import Struct

from engine.cards import HARBOUR, Card, CardSet, Clan
from engine.cards.effects import Moment
from engine.game.moves import apply
from engine.game.state import Game, Player
from engine.rules.actions import Action, Activate, Buy, Discard, Play
from engine.rules.limits import MARKET_SLOTS
from engine.rules.pieces import front_of

LEARNER = 0


class Topic(StrEnum):
    PLAY = "play"
    ACTIVATE = "activate"
    HARBOUR = "harbour"
    DISCARD = "discard"
    BUY = "buy"
    SET = "set"
    ENDING = "ending"


class Lesson(Struct, frozen=True):
    topic: Topic
    game: Game  # with the learner to move
    action: Action
    card: Card


def course(cards: CardSet) -> tuple[list[Lesson], Game]:
    """The lessons in order, and the finished game."""
    ship = cards[cards.starter]
    spare = next(card for card in cards.cards if card.basic and card != ship)
    # Cards with nothing to activate and a dear market leave few moves, so a lesson fits a phone.
    *clans, last_clan = Clan
    owned = [min(_cheapest(cards, clan), key=lambda card: bool(card.abilities)) for clan in clans]
    missing = _cheapest(cards, last_clan)[0]
    cheap, *others = (card for card in _cheapest(cards, None) if card not in (*owned, missing))
    dear = sorted(others, key=lambda card: -card.cost)[:3] * 2
    market = (cheap, dear[0], missing, *dear[1 : MARKET_SLOTS - 2])
    script: list[tuple[Topic, Action, Card]] = [
        (Topic.PLAY, Play(ship.id), ship),
        (Topic.ACTIVATE, Activate(ship.id), ship),
        (Topic.HARBOUR, Activate(HARBOUR), cards[HARBOUR]),
        (Topic.DISCARD, Discard(spare.id), spare),
        (Topic.BUY, Buy(market.index(missing)), missing),
        (Topic.SET, Play(missing.id), missing),
        (Topic.ENDING, Buy(0), cheap),
    ]
    earned = ship.base_gains.gold + cards[HARBOUR].base_gains.gold
    # By the time that it is needed, the ship has also paid any income three times.
    earned += 3 * sum(gain.amount for gain in front_of((ship,)).rewards.get(Moment.TURN, ()))
    spent = ship.cost + 2 * missing.cost + cheap.cost
    learner = Player(ship.cost + max(0, spent - ship.cost - earned), 2, (ship, spare), tuple(owned))
    rival = Player(gold=0, vikings=2, hand=(spare,), front=(ship, others[-1]))
    game = Game(cards, (learner, rival), market, deck=tuple(dear[MARKET_SLOTS - 2 : MARKET_SLOTS]))

    lessons = []
    for topic, action, card in script:
        lessons.append(Lesson(topic, game, action, card))
        game = apply(apply(game, action), Activate(ship.id))
    return lessons, game


def _cheapest(cards: CardSet, clan: Clan | None) -> list[Card]:
    """Cards that stay in front, of one clan or of any, simplest and cheapest first."""
    fitting = [c for c in cards.cards if c.clan and clan in (None, c.clan) and not c.one_shot]
    return sorted(fitting, key=lambda card: (len(card.lasting), card.cost, len(card.effects)))
