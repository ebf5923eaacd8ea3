"""What the turn panel says and offers, in positions made without Discord."""

import random
import re
import sys

import pytest
from msgspec.structs import replace

from bot.chat.screens import payloads
from bot.chat.screens.blocks import Art, Button, Style, Text, with_heading
from bot.chat.screens.button_rows import packed
from bot.chat.screens.table_controls import ChooseCard, ChooseDiscard, Dismiss, MakeMove, OpenPanel
from bot.chat.screens.table_panel import table_panel
from bot.tables import turns
from engine import Activate, Buy, Choose, Level, Play, legal_actions
from engine.cards.effects import (
    DrawCards,
    GainGold,
    GoldPer,
    OneOf,
    PayCard,
    PayGold,
    Per,
    RecoverCard,
    TakeGold,
)
from engine.rules.actions import kind_of
from harness.simulated import plain
from tests.support.card_sets import random_set
from tests.support.positions import CARDS, player
from tests.support.questions import with_effects
from tests.support.tables import arranged, game

MARKET = ("farm", "longhouse", "trade_ship", "raven", "lookout", "farm")
ASKING = with_effects(
    farm=(PayCard(), GainGold(4)),
    raven=(OneOf((GainGold(2), TakeGold(1))),),
    lookout=(RecoverCard(),),
)


def at(players=2, **moment):
    table, people = game(players)
    return arranged(table, **moment), people


def panel_of(table, seat=0, language="en", *, text_mode=False, **more):
    return table_panel(table, seat, language, round, text_mode=text_mode, **more)


def shown(players=2, seat=0, *, text_mode=False, **moment):
    return panel_of(at(players, **moment)[0], seat, text_mode=text_mode).layout()


def buttons(layout):
    return [button for row in layout.blocks if isinstance(row, list) for button in row]


def moves(layout):
    moving = (MakeMove, ChooseCard, ChooseDiscard)
    return [plain(b.label) for b in buttons(layout) if isinstance(b.control, moving)]


def text(layout):
    return plain("\n".join(block.text for block in layout.blocks if isinstance(block, Text)))


def line_of(layout, card):
    return next(line for line in text(layout).splitlines() if f"**{card}**" in line)


def reached(table, panel):
    """Every action that the panel's pages and questions lead to, and each of those layouts."""
    actions, layouts, legal = set(), [], legal_actions(table.game)
    waiting, seen = [OpenPanel(table.id)], set()
    while waiting:
        if (control := waiting.pop()) in seen:
            continue
        seen.add(control)
        match control:
            case MakeMove():
                actions.add(control.action)
            case ChooseCard():
                aimed = (a for a in legal if kind_of(a) is control.kind)
                actions |= {action for action in aimed if action.card == control.key}
            case OpenPanel():
                layouts.append(panel.layout(control.page))
                waiting += [button.control for button in buttons(layouts[-1])]
            case ChooseDiscard():
                pages = lambda page: ChooseDiscard(table.id, table.log_length, page)  # noqa: E731
                layouts.append(panel.discard_question(control.page, pages))
                waiting += [button.control for button in buttons(layouts[-1])]
    return actions, layouts


def check_whole_and_sendable(table, **options):
    market = table.game.market
    actions, layouts = reached(table, panel_of(table, table.game.to_move, **options))
    legal = legal_actions(table.game)
    assert actions == {
        Buy(market.index(market[a.slot])) if isinstance(a, Buy) else a for a in legal
    }
    for layout in layouts:
        in_words = layout.plainer() if layout.plainer else layout
        assert payloads._text_and_controls(in_words, [])  # raises past any of Discord's limits
    return layouts


def test_it_is_a_picture_then_its_text_then_a_button_for_each_legal_move():
    layout = shown(gold=2, hand=["attack"], front=["trade_ship", "shield"], market=MARKET)
    assert [type(block) for block in layout.blocks[:3]] == [Art, Text, list]
    assert moves(layout) == [
        *("Buy Farm", "Buy Trade Ship", "Buy Raven", "Buy Lookout", "Play Attack"),
        *("Discard Attack", "Activate Trade Ship +1🪙", "Activate Harbour +2🪙 −1 Viking"),
    ]
    assert any(button.label.endswith("−1\u00a0Viking") for button in buttons(layout))
    assert not any(button.disabled for button in buttons(layout))


@pytest.mark.parametrize(
    ("moment", "discards"),
    [
        ({"gold": 1}, ["Discard…"]),
        ({"gold": 1, "vikings": 0}, ["Discard Hoard", "Discard Longhouse"]),
        ({"cards": replace(CARDS, harbour=None)}, ["Discard Hoard", "Discard Longhouse"]),
    ],
)
def test_one_button_stands_for_several_discards_unless_they_are_the_usual_move(moment, discards):
    layout = shown(hand=["hoard", "longhouse", "hoard"], **moment)
    assert [label for label in moves(layout) if label.startswith("Discard")] == discards


def test_a_move_that_spends_the_last_viking_or_triggers_the_end_is_marked_and_explained():
    layout = shown(gold=1, vikings=1, hand=["farm"], front=["trade_ship"], deck=["raven"])
    assert moves(layout)[:3] == ["⏳ Buy Farm", "⚠️ Play Farm", "Discard Farm"]
    assert "⚠️ last Viking" in text(layout) and "⏳ triggers the end" in text(layout)
    assert not re.search("⚠️|⏳", text(shown(gold=1, hand=["farm"])))


def test_out_of_turn_it_has_no_moves_and_says_what_activations_would_bring():
    layout = shown(seat=1, others=[player(gold=3, hand=["longhouse"], front=["farm"])])
    assert moves(layout) == [] and "Refresh" in [button.label for button in buttons(layout)]
    assert "You could activate: Farm +2🪙 · Harbour +2🪙 −1 Viking" in text(layout)
    assert "−3 gold, −1 Viking" in line_of(layout.plainer(), "Longhouse")


@pytest.mark.parametrize("text_mode", [False, True])
def test_notes_and_headings_come_right_above_the_buttons_and_their_answers_first(text_mode):
    answer = Button("Do it", Dismiss())
    panel = panel_of(at()[0], text_mode=text_mode, notes=["Note"], answers=[answer])
    _, beside, first_row, *_ = with_heading(panel.layout(), "Heading").blocks
    assert re.fullmatch("Heading\n.*Note", beside.text, re.DOTALL) and first_row[0] == answer


def test_a_heading_stays_when_a_refused_picture_gives_way_to_words():
    assert "Heading" in text(with_heading(shown(), "Heading").plainer())


def test_a_long_round_is_cut_to_a_paragraph_that_keeps_a_robbery_whole():
    rivals = [player(hand=["attack"]), player(gold=9), player(gold=9)]
    table, people = at(4, others=rivals)
    for person, action in zip(
        people, [Activate("harbour"), Play("attack", 0), Buy(0), Buy(1)], strict=True
    ):
        table = turns.move(table, person, action)
    news = text(panel_of(table).layout()).splitlines()[0]
    robber, first, second = (person.name for person in people[1:])
    assert news.startswith(
        f"-# {robber} played Attack and took 1 Viking from you. {first} and {second} bought Farm."
    )


def test_moves_that_find_no_room_leave_a_mark_where_they_were():
    table, people = at(4, others=[player(gold=9)] * 3)
    for seat in range(4):
        table = table.with_seat(seat, name=str(seat) * 32)
    for person in people:
        table = turns.move(table, person, Activate("harbour"))
    table = replace(
        table, seats=tuple(replace(s, user=None) if n else s for n, s in enumerate(table.seats))
    )
    told = f"-# … {'3' * 32} activated Harbour. **Your turn**"
    assert text(panel_of(table).layout()).startswith(told)


def against_computers(table):
    first, *others = table.seats
    computers = (
        replace(seat, user=None, computer=number, level=Level.NORMAL)
        for number, seat in enumerate(others, start=1)
    )
    return replace(table, seats=(first, *computers))


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", "You activated Harbour. Sigrid and Bjorn activated Harbour."),
        ("fa", "«بندر» را فعال کردی. سیگرید و بیورن «بندر» را فعال کردند."),
    ],
)
def test_the_news_speaks_to_its_reader_and_leaves_out_the_computers_levels(language, told):
    table, people = at(3)
    for person in people:
        table = turns.move(table, person, Activate("harbour"))
    assert told in text(panel_of(against_computers(table), 0, language).layout())


def test_a_computer_keeps_its_level_in_the_news_if_a_person_has_its_name():
    table, people = at()
    for person in people:
        table = turns.move(table, person, Activate("harbour"))
    table = against_computers(table).with_seat(0, name="sigrid")
    assert "Sigrid (normal) activated" in text(panel_of(table).layout())


def test_a_card_and_the_answer_to_its_question_are_one_move_in_the_news():
    rivals = [player(gold=9), player(front=["raven"], cards=ASKING)]
    table, people = at(3, others=rivals, cards=ASKING)
    moves = [(0, Activate("harbour")), (1, Buy(0)), (2, Activate("raven")), (2, Choose(option=0))]
    for seat, action in moves:
        table = turns.move(table, people[seat], action)
    told = f"-# {people[1].name} bought Farm. {people[2].name} activated Raven. **Your turn**"
    assert text(panel_of(table).layout()).startswith(told)


def test_after_their_own_move_a_player_is_told_what_it_gained():
    table, (first, _) = at()
    table = turns.move(table, first, Activate("harbour"))
    assert "You activated Harbour and gained 2 gold." in text(panel_of(table).layout())


def test_with_no_viking_and_no_card_to_say_so_it_explains_the_missing_activations():
    assert "no Viking" in text(shown(gold=3, vikings=0, front=["trade_ship"]))
    assert "no Viking" not in text(shown(gold=3, vikings=1, front=["trade_ship"]))


def test_a_choice_of_effects_is_labelled_with_what_each_would_bring_now():
    cards = with_effects(raven=(PayGold(1), OneOf((GoldPer(3, Per.LOCATION), DrawCards(1)))))
    table, (first, _) = at(gold=1, front=["raven", "farm", "farm"], cards=cards)
    assert "Activate Raven +5🪙 or +1 card −1🪙" in moves(panel_of(table).layout())
    table = turns.move(table, first, Activate("raven"))
    assert moves(panel_of(table).layout()) == ["Choose +5🪙", "Choose +1 card −1🪙"]


def test_in_words_a_question_is_not_repeated_on_every_card():
    table, (first, _) = at(gold=9, front=["raven"], hand=["hoard"], cards=ASKING)
    said = text(panel_of(turns.move(table, first, Activate("raven")), text_mode=True).layout())
    assert "needs a choice" in said and "🚫" not in said and "Discard:" not in said


@pytest.mark.parametrize("text_mode", [False, True])
def test_only_whoever_drew_a_card_is_told_which(text_mode):
    table, (first, _) = at(gold=9, front=["raven"], deck=["hoard", "farm", "farm"])
    table = turns.move(table, first, Activate("raven"))
    own, other = (panel_of(table, seat, text_mode=text_mode).layout() for seat in (0, 1))
    assert "drew Hoard" in text(own) and "Hoard" not in text(other)


@pytest.mark.parametrize("language", ["en", "fa"])
def test_nothing_on_a_panel_depends_on_another_players_hand(language):
    def all_of_it(hand):
        table, _ = at(gold=3, hand=["farm"], others=[player(gold=9, hand=hand)])
        layout = panel_of(table, 0, language).layout()
        art, *rest = layout.blocks
        return art.alt, art.draw().data, rest, layout.plainer().blocks

    assert all_of_it(["hoard", "attack"]) == all_of_it(["shield", "shield"])


def test_the_panel_of_words_has_the_rivals_copies_and_locations():
    rival = player(gold=7, vikings=2, hand=["hoard"], front=["raider", "raider"])
    layout = shown(text_mode=True, gold=3, hand=["shield"] * 2, market=MARKET, others=[rival])
    assert re.search(r"7 gold, 2 Vikings, 1 in hand, 2 of 8 in front\. 2 × Raider", text(layout))
    assert "2 × **Shield**" in text(layout) and "Round 1" in text(layout)
    assert "2 × **Farm** (Settling, Location) · −1 gold" in text(layout)
    assert "Activate Harbour +2 gold −1 Viking" in moves(layout) and "🪙" not in text(layout)
    assert not any(isinstance(block, Art) for block in layout.blocks)


def test_in_words_a_line_gives_a_moves_changes_with_its_points_and_its_set_bonus():
    front, raider, bonus = ["farm", "raven", "merchant"], CARDS["raider"], CARDS.sets.each_clan
    layout = shown(
        text_mode=True, gold=9, vikings=1, hand=["raider"], front=front, market=["raider"] * 6
    )
    assert (
        f"−{raider.cost} gold, −1 Viking, +{raider.points + bonus - 1} points"
        f" (with +{bonus} for a set) · ⚠️ last Viking"
    ) in text(layout)
    assert f"worth {raider.points + bonus} now (with +{bonus} for a set)" in text(layout)
    assert f"−{raider.cost} gold, +1 gold from Merchant" in line_of(layout, "Raider")
    assert "Discard: +1 Viking, +1 point" in text(layout)


@pytest.mark.parametrize(
    ("moment", "card", "why"),
    [
        ({"gold": 1, "hand": ["longhouse"]}, "Longhouse", "need 2 more gold"),
        ({"gold": 9, "vikings": 0, "hand": ["longhouse"]}, "Longhouse", "need a Viking"),
        ({"gold": 9, "hand": ["raven"], "front": ["shield"] * 8}, "Raven", "no room in front"),
        ({"hand": ["attack"], "others": [player(vikings=0)]}, "Attack", "nobody to take from"),
    ],
)
def test_in_words_a_card_with_no_button_says_why(moment, card, why):
    layout = shown(text_mode=True, **moment)
    assert f"Play {card}" not in moves(layout) and why in line_of(layout, card)


@pytest.mark.parametrize("text_mode", [False, True])
@pytest.mark.parametrize(
    ("card", "answers"),
    [
        ("farm", ["Choose Hoard", "Choose Shield"]),
        ("lookout", ["Choose Raider"]),
        ("raven", ["Choose .*2.*", "Choose .*1.* from P.", "Choose .*1.* from P."]),
    ],
)
def test_each_answer_to_a_cards_question_has_a_button(card, answers, text_mode):
    rivals = [player(gold=3)] * 2
    table, (first, *_) = at(3, front=[card], hand=["hoard", "shield"], others=rivals, cards=ASKING)
    table = replace(table, game=replace(table.game, discards=(ASKING["raider"],)))
    table = turns.move(table, first, Activate(card))
    [layout] = check_whole_and_sendable(table, text_mode=text_mode)
    assert re.fullmatch("\n".join(answers), "\n".join(moves(layout)))
    assert "needs a choice" in text(layout)
    assert all(isinstance(action, Choose) for action in legal_actions(table.game))
    assert not text_mode or card != "lookout" or "Raider (Raiding" in text(layout)


@pytest.mark.parametrize("text_mode", [False, True])
@pytest.mark.parametrize("language", ["en", "fa"])
def test_every_legal_move_is_reached_with_thirty_long_named_cards(language, text_mode):
    effects = (*CARDS["war_horn"].effects, *CARDS["longhouse"].effects)[:3]
    made = [
        replace(CARDS["farm"], id=f"{n:032}", name={"en": f"{n:02}{'*_' * 15}"}, effects=effects)
        for n in range(44)
    ]
    cards, ids = replace(CARDS, cards=(*CARDS.cards, *made)), [card.id for card in made]
    table, _ = at(4, cards=cards, gold=9, hand=ids[:30], front=ids[30:37], market=ids[38:])
    table = replace(table, game=replace(table.game, turn=replace(table.game.turn, begun=True)))
    more = [Button("Yes", Dismiss())] * 3
    check_whole_and_sendable(table, language=language, text_mode=text_mode, answers=more)


def calls_made(work):
    """How many functions it calls, which unlike its time is the same on every machine."""
    calls = []
    sys.setprofile(lambda *event: calls.append(event[1] == "call"))
    try:
        work()
    finally:
        sys.setprofile(None)
    return sum(calls)


@pytest.mark.parametrize("text_mode", [False, True])
def test_a_panels_work_grows_no_faster_than_its_hand(text_mode):
    made = [replace(CARDS["farm"], id=f"c{n}", name={"en": f"Card {n}"}) for n in range(200)]
    cards = replace(CARDS, cards=(*CARDS.cards, *made))

    def calls(size):
        table, _ = at(cards=cards, gold=9, hand=[card.id for card in made[:size]])
        panel_of(table, text_mode=text_mode).layout()  # so that its sentences are remembered
        return calls_made(lambda: panel_of(table, text_mode=text_mode).layout())

    assert calls(200) < 4 * calls(50)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 25))]
)
def test_every_panel_of_a_game_on_random_cards_is_whole_and_takes_bounded_work(seed):
    chance, language = random.Random(seed), ["en", "fa"][seed % 2]
    table, people = game(2 + seed % 3, cards=random_set(seed))
    while table.open and (seed or table.move_number < 10):
        seat = table.game.to_move
        if table.move_number % 5 == 0:
            [art, *_] = check_whole_and_sendable(table, language=language)[0].blocks
            assert art.draw().data
            for viewer in (seat, seat - 1):
                panel = panel_of(table, viewer % len(people), language, text_mode=True)
                assert calls_made(panel.layout) < 150_000
        table = turns.move(table, people[seat], chance.choice(legal_actions(table.game)))


def test_rows_of_buttons_end_where_a_phone_would_wrap_them():
    labels = ["Buy Campfire", "Buy Valkyrie", "Buy Raider", "Buy Banner", "Play Shield", "Hint"]
    rows = packed([Button(label, Dismiss()) for label in labels])
    assert [[button.label for button in row] for row in rows] == [labels[:4], labels[4:]]


def test_a_small_button_moves_into_a_gap_only_if_that_saves_a_line():
    def arranged(*labels):
        *moves, hint = (Button(label, Dismiss()) for label in (*labels, "Hint"))
        return [button.label for row in packed(moves, [hint]) for button in row]

    short, long = "Activate Farm +2🪙", "Activate Harbour +3🪙 −1 Viking"
    assert arranged(short, long) == [short, "Hint", long]
    assert arranged(short, long, "End turn") == [short, long, "End turn", "Hint"]


def test_a_button_moves_up_beside_its_own_colour_only_if_that_saves_a_line():
    def arranged(*labels):
        buttons = [Button(label, Dismiss(), Style.MAIN) for label in labels]
        return [button.label for row in packed(buttons) for button in row]

    short, long = ("Buy Fair", "Buy Mint"), ("Buy Northern Lights", "Buy Southern Lights")
    assert arranged(*long, *short) == [long[0], short[0], long[1], short[1]]
    assert arranged(*long, short[0]) == [*long, short[0]]
