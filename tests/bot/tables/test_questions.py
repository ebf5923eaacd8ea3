"""A card's question at a table: takebacks, time-outs and computers treat its answer as any move."""

from bot.tables import turns
from bot.tables.log import Author
from bot.tables.takebacks import take_back
from engine import Activate, Choose
from engine.cards.effects import GainGold, PayCard
from tests.support.positions import ids
from tests.support.questions import with_effects
from tests.support.tables import arranged, game

CARDS = with_effects(farm=(PayCard(), GainGold(4)))


def asked():
    table, (astrid, _) = game(2)
    before = arranged(table, front=["farm"], hand=["hoard", "shield"], cards=CARDS)
    return before, turns.move(before, astrid, Activate("farm")), astrid


def test_an_answer_and_then_its_question_are_taken_back_without_asking_anyone():
    before, pending, astrid = asked()
    back = take_back(turns.move(pending, astrid, Choose("hoard")), astrid)
    assert back.game == pending.game
    assert take_back(back, astrid).game == before.game


def test_a_time_out_answers_the_question_and_ends_the_turn():
    _, pending, _ = asked()
    table = turns.time_out(pending)
    assert (table.log[-1].author, table.log[-1].event.action) == (Author.CLOCK, Choose("shield"))
    assert (table.game.to_move, ids(table.game.players[0].hand)) == (1, ["hoard"])
