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
did-buy = { $player } bought { $card }
did-play = { $player } played { $card }
did-discard = { $player } discarded { $card }
did-activate = { $player } activated { $card }
did-pass = { $player } ended the turn
did-rest = { $player } had no possible move and rested
told-move = { $move }.
with-changes = { $move } ({ $changes }).
target-loses = { $player } lost { $loss }.
target-answers = In answer, { $player } gained { $gain }.
change-income = turn income +{ $amount }
change-answer = they gain { $gain }
change-discount = { $amount } saved
change-cleared = { $card } leaves the market
last-round-eight_cards = ⏳ That makes 8 cards in front: this is the last round.
last-round-deck = ⏳ The deck has run out: this is the last round.
last-round-round_limit = ⏳ The round limit is reached: this is the last round.
do-buy = Buy { $card }
do-play = Play { $card }
do-discard = Discard { $card }
do-activate = Activate { $card }
do-pass = End your turn, giving up what is left of it
do-against = { $move } against { $player }
you-have = You have { $gold } and { $vikings }.
leaves-you = Leaves you { $gold } and { $vikings }.
warn-last-viking = ⚠️ This spends your last Viking. With none, you can only buy or discard.
warn-ending = ⚠️ This triggers the end: the game stops after this round.
left-to-do = Still to use: { $left }. **End turn** gives that up.
result-winner = 🏆 { $players } wins with { $points }!
result-shared = 🏆 { $players } share the win, with { $points } each!
result-tie-break = The best score was tied, so most cards in front ({ $count }) decided it.
result-row = #{ $place } { $player }: { $score }
score-breakdown = { $total } (cards in front { $front }, hand { $hand }, sets { $sets }, Vikings { $vikings })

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
you-can = Right now you can: { $deeds }.
deed-buy = buy
deed-play = play
deed-discard = discard
deed-activate = activate
deed-pass = pass
unknown-card = I cannot tell which card “{ $text }” is.
nearest = The nearest choices: { $cards }.
unknown-player = I cannot tell which player “{ $text }” is. Give a name or number: { $players }.

## The board and the hand in words

text-round = Round { $round } of at most { $limit }.
text-turn = It is { $player }'s turn.
text-over = The game is over.
text-last-round = This is the last round.
text-income = This turn's income was { $income }.
text-your-price = For you it costs { $price }.
text-piles = Cards in the deck: { $deck }. Discard pile: { $discards }.
text-market = Market:
text-discards = In the discard pile: { $cards }.
text-slot = - Slot { $slot }: { $card }
text-standing = { $player }: { $points }, { $gold }, { $vikings }, { $hand } in hand, { $front } of { $most } in front.
text-in-front = - { $card } ({ $type }), scores { $points }.
text-not-ready = Not ready until the next turn.
text-sets = - Sets: { $same } of { $same_needed } in one clan, { $different } of { $different_needed } different clans.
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
