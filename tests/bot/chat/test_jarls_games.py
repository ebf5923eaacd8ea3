"""Whole games of `jarls` through the real client, interrupted in the middle of a choice."""

import pytest

from bot.tables.log import Author
from bot.tables.model import MINUTE
from engine import Choose, builtin_cards
from engine.game.transcript import read_transcript, verify
from harness.simulated import is_question, labels_of, open_moves, text_of

pytestmark = pytest.mark.slow

JARLS = builtin_cards("jarls")
TURN = 5 * MINUTE


class Play:
    """A way to make moves. It uses any card that asks a question, so that many are asked."""

    def __init__(self, world, typed, text_mode):
        self.world, self.typed, self.text_mode = world, typed, text_mode
        self.reply = None  # to the last move

    async def game(self):
        return (await self.world.table()).game

    async def move(self, mover):
        game = await self.game()
        if game.turn.asking:
            self.reply = await self.answer(mover, self.reply)
        elif self.typed:
            self.reply = await self._type(mover, game)
        else:
            self.reply = await self._tap(mover, game)

    async def answer(self, mover, question):
        """The reply to the move that asked has the answers, and nothing else, as its moves."""
        answers = open_moves(question)
        assert answers and all(label.startswith("Choose ") for label in answers)
        assert bool(question.attachments) != self.text_mode
        if self.typed:
            [card] = (await mover.suggestions("activate")).values()
            *_, choice = (await mover.suggestions("activate", "choice", card=card)).values()
            return await mover.command("activate", card=card, choice=choice)
        return await self._press(mover, question, answers[-1])

    async def until_asked(self):
        """Returns whoever has a question to answer."""
        while not (await self.game()).turn.asking:
            await self.world.play_on(self.move, moves=1)
        return await self.world.mover()

    async def _type(self, mover, game):
        for deed, card in self._asking(game):
            if card.id in str((await mover.suggestions(deed)).values()):
                return await mover.command(deed, card=card.name["en"])
        return await self.world.move_by_autocomplete(mover)

    async def _tap(self, mover, game):
        panel = await mover.panel()
        for deed, card in self._asking(game):
            if (label := f"{deed.title()} {card.name['en']}") in open_moves(panel):
                return await self._press(mover, panel, label)
        return await self.world.move_by_tapping(mover, panel)

    async def _press(self, mover, panel, label):
        panel = await mover.press(panel, label)
        return await mover.press(panel, labels_of(panel)[0]) if is_question(panel) else panel

    def _asking(self, game):
        """Only in every third round, or the game would never get to its end."""
        uses = [("play", card) for card in game.current.hand if card.one_shot]
        uses += [("activate", card) for card in game.current.front]
        asking = [use for use in uses if any(effect.question for effect in use[1].effects)]
        return asking if game.round % 3 == 0 else []


@pytest.mark.parametrize(
    ("players", "typed", "text_mode"),
    [(2, False, False), (3, True, False), (2, False, True), (4, True, True)],
    ids=["panel", "commands", "panel of words", "commands in text mode"],
)
async def test_a_choice_outlasts_a_takeback_and_a_restart_and_a_time_out_makes_it(
    world, players, typed, text_mode
):
    host, *_ = people = await world.lobby(players, cards="jarls")
    for someone in people:
        await someone.command("settings", text_mode=text_mode)
    await host.command("start")
    table_id, play = (await world.table()).id, Play(world, typed, text_mode)

    mover = await play.until_asked()
    asked = await play.game()
    await mover.press(play.reply, "Take back")
    back = await play.game()
    assert back.turn.asking is None and back.history == asked.history[:-1]
    assert back.deck == asked.deck

    mover = await play.until_asked()
    asked = await play.game()
    await world.restart(down_for=10 * TURN)
    assert await play.game() == asked
    play.reply = await play.answer(mover, play.reply)  # on the panel from before the restart
    assert isinstance((await play.game()).history[len(asked.history)].action, Choose)

    mover = await play.until_asked()
    asked, question = await play.game(), play.reply
    await world.wait(TURN + 1)
    entries = await world.app.store.tables.log(table_id)
    [answer, *_] = (entry for entry in entries if entry.author is Author.CLOCK)
    assert answer.event.card == asked.turn.asking and isinstance(answer.event.action, Choose)
    assert "ran out of time" in text_of(world.board())
    after = await play.game()
    await mover.press(question, open_moves(question)[0])  # too late
    assert await play.game() == after

    await world.play_on(play.move)
    table = await world.app.store.tables.get(table_id)
    *_, file = (await host.command("replay")).attachments
    transcript = read_transcript(await file.read())
    assert transcript.cards == JARLS and table.game.over and verify(transcript) == table.game
