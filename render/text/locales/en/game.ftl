## Telling a game

actions = { $count ->
    [one] { $count } action
   *[other] { $count } actions
}
free-discards = { $count ->
    [one] { $count } free discard
   *[other] { $count } free discards
}
change-up = +{ $amount }
change-down = −{ $amount }
change-from = { $change } from { $source }
change-answer = { $card } pays { $player } { $gain }
change-discount = { $card } saves { $amount }
change-moved-from-market = { $card } leaves the market
change-moved-from-hand = discard { $card }
change-moved-from-discards = take { $card }
change-asks-option = then choose an effect
change-asks-hand = then choose a card to discard
change-asks-discards = then choose a discarded card
did-buy = { $player } bought { $card }
did-buy-for = { $player } bought { $card } for { $amount }
did-play = { $player } played { $card }
did-play-for = { $player } played { $card } for { $amount }
did-discard = { $player } discarded { $card }
did-discard-for = { $player } discarded { $card } for { $amount }
did-activate = { $player } activated { $card }
did-activate-for = { $player } activated { $card } for { $amount }
did-choose = { $player } used { $card }
did-choose-for = { $player } used { $card } for { $amount }
did-pass = { $player } ended the turn
did-rest = { $player } had no possible move and rested
did-rest-for = { $player } had no possible move and rested for { $amount }
card-in-sentence = { $card }
list-and = { $others } and { $last }
told-move = { $last }.
told-clauses = { $others }, and { $last }.
told-gained = gained { $amount }
told-spent = spent { $amount }
told-took = took { $amount } from { $player }
told-each-of = each of { $players }
told-drew = drew { $cards }
told-moved-from-market = cleared { $card } from the market
told-moved-from-hand = gave up { $card }
told-moved-from-discards = took { $card } from the discard pile
told-paid = { $cards } paid { $amount }{ $count ->
    [one] {""}
   *[other] {" "}each
}
told-paid-rival = { $cards } paid { $player } { $amount }{ $count ->
    [one] {""}
   *[other] {" "}each
}
told-saved = { $cards } saved { $amount }{ $count ->
    [one] {""}
   *[other] {" "}each
}
told-income = Income: { $payments }
history-round = {"*"}*Round { $round }**
history-undone = ~~{ $move }~~ (undone)
last-round-eight_cards = ⏳ That makes 8 cards in front: this is the last round.
last-round-deck = ⏳ The deck has run out: this is the last round.
last-round-round_limit = ⏳ The round limit is reached: this is the last round.
do-buy = Buy { $card }
do-play = Play { $card }
do-discard = Discard { $card }
do-activate = Activate { $card }
do-pass = End your turn, giving up what is left of it
do-choose = Choose { $choice } for { $card }
do-against = { $move } against { $player }
leaves-you = Leaves you { $gold } and { $vikings }.
warn-last-viking = ⚠️ This spends your last Viking. With none, you can only buy or discard.
warn-ending = ⏳ This triggers the end: the game stops after this round.
left-to-do = Still to use: { $left }. **End turn** gives that up.
left-to-choose = { $card } needs a choice. { $ability }
result-winner = 🏆 { $players } wins with { $points }!
result-shared = 🏆 { $players } share the win, with { $points } each!
result-tie-break = The best score was tied, so most cards in front ({ $count }) decided it.
result-row = #{ $place } { $player }: { $score }
score-breakdown = { $total } ({ $front } from cards in front, { $hand } from the hand, { $sets } from sets, { $vikings } from Vikings)

## Moves that the rules do not allow

that-card = that card
illegal-game-over = The game is over. Start another with `/nar new`.
illegal-not-your-turn = It is { $player }'s turn. You will be pinged when it is yours.
illegal-no-actions-left = You have used your actions for this turn.
illegal-empty-slot = There is no card in that market slot.
illegal-not-in-hand = You do not have { $card } in your hand.
illegal-not-in-front = You do not have { $card } in front of you. A card has to be played before it can be activated.
illegal-too-little-gold = { $card } costs { $need } gold and you have { $have }.
illegal-no-vikings = With no Vikings you can only buy or discard. Discarding a card gains you one.
illegal-front-full = You have 8 cards in front, so you can only play one-shots.
illegal-already-discarded = You have already discarded this turn.
illegal-no-ability = { $card } has no ability to activate.
illegal-just-played = { $card } was played this turn, and can be activated from your next.
illegal-already-used = { $card } has already been activated this turn.
illegal-viking-already-spent = { $card } needs a Viking, and you have already spent one on an ability this turn.
illegal-target-missing = { $card } needs an opponent as its target.
illegal-target-unwanted = That move with { $card } takes no target. Leave `target` empty.
illegal-target-not-opponent = The target of { $card } has to be one of your opponents.
illegal-target-guarded = { $player } has a card in front that keeps { $card } from taking anything.
illegal-target-has-nothing = { $player } has nothing that { $card } could take.
illegal-must-act = You cannot pass your main action. Passing only gives up extra actions and discards.
illegal-must-choose = { $card } is waiting for your choice. Press **My turn**, or name the card again with the `choice` option.
illegal-no-question = No card is waiting for a choice.
illegal-not-a-choice = That is not one of the choices that { $card } offers now.
illegal-nothing-to-choose = { $card } asks for a choice, and you would have nothing to choose.
deed-choose = choose
you-can = Right now you can: { $deeds }.
deed-buy = buy
deed-play = play
deed-discard = discard
deed-activate = activate
deed-pass = pass
unknown-card = I cannot tell which card “{ $text }” is.
nearest = The nearest choices: { $cards }.
numbered-choice = { $number }. { $choice }
unknown-choice = I cannot tell which choice “{ $text }” is. Give the number of one of these:
asks-no-choice = That move with { $card } asks for no choice. Leave `choice` empty.
unknown-player = I cannot tell which player “{ $text }” is. Give a name or number: { $players }.

## The board and the hand in words

text-round = Round { $round } of at most { $limit }.
text-turn = It is { $player }'s turn.
text-over = The game is over.
text-last-round = This is the last round.
text-your-price = For you it costs { $price }.
text-piles = Cards in the deck: { $deck }. Discard pile: { $discards }.
text-market = Market:
text-discards = In the discard pile: { $cards }.
text-slot = - Slot { $slot }: { $card }
text-standing = { $player }: { $points }, { $gold }, { $vikings }, { $hand } in hand, { $front } of { $most } in front.
text-in-front = - { $card } ({ $type }), scores { $points }.
text-not-ready = Not ready until the next turn.
text-sets = Sets: { $same } of { $same_needed } in one clan, { $different } of { $different_needed } different clans.
text-own = Your hand has { $cards }. You have { $gold } and { $vikings }. Your score is { $score }.
text-own-cards = Your hand has { $cards }.
text-copies = { $count } × { $card }
hand-playable = You can afford it.
hand-too-little-gold = You need { $short } more gold.
hand-no-vikings = You need a Viking.
hand-front-full = There is no room in front.
alt-offer = { $card } for { $cost }
alt-banner = Nar, a Viking card game
alt-key = A key to the icons on the cards and the board
