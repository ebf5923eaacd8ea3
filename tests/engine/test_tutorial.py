"""What the tutorial's words say of each step is true, on every built-in set."""

import pytest

from engine import apply, builtin_cards, result, score
from engine.cards.sets import builtin_names
from engine.game.tutorial import LEARNER, Topic, course
from engine.rules.events import Ending


@pytest.mark.parametrize("name", builtin_names())
def test_each_lesson_shows_what_it_teaches_and_the_learner_wins(name):
    lessons, end = course(builtin_cards(name))
    before = {lesson.topic: lesson.game for lesson in lessons}
    assert list(before) == list(Topic)
    assert all(
        lesson.game.to_move == LEARNER and apply(lesson.game, lesson.action) for lesson in lessons
    )
    assert before[Topic.DISCARD].current.vikings == 0
    assert score(before[Topic.SET], LEARNER).sets == 0 < score(before[Topic.ENDING], LEARNER).sets
    assert len(before[Topic.ENDING].deck) == 1
    assert (end.over, end.ending, result(end).winners) == (True, Ending.DECK, (LEARNER,))
