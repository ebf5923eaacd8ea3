## The turn panel

button-my-turn = My turn
button-move-buy = Buy { $card }
button-move-play = Play { $card }
button-move-discard = Discard { $card }
button-move-activate = Activate { $card }
button-move-choose = Choose { $card }
label-or = {" or "}
label-discards = { $count ->
    [one] { $count } discard
   *[other] { $count } discards
}
button-end-turn = End turn
button-target = Target { $player }
button-refresh = Refresh
button-discards = Discard…
panel-discard-which = {"*"}*Which card will you discard?** You gain a Viking for it.
panel-plans = You could activate: { $moves }
panel-more-cards = … and { $count } more, which **Cards** lists.
mark-last-viking = ⚠️
mark-ending = ⏳
panel-end-is-near = ⏳{"\u00A0"}the end is near
panel-no-viking = no Viking: you can only buy
panel-left = { $left } left
panel-deadline = ends { $time }
cards-in-front-of = {"*"}*In front of { $player }**
cards-for-everyone = {"*"}*For everyone**
typed-still-your-turn = {"*"}*It is still your turn.**
typed-your-turn-again = {"*"}*It is your turn again.**
typed-others-turn = It is now { $player }'s turn.
ask-daily-move = 📅 You are not playing at this channel's table. Make this move in your **daily deal**? It cannot be taken back.
refused-several-private-games = You have several private games, and I cannot tell which you mean. Open one from `/nar games`.
panel-your-turn = Your turn
panel-waiting = { $player }'s turn
panel-hand = {"*"}*Your hand**
panel-hand-empty = {"*"}*Your hand** is empty
panel-discard-pile = {"*"}*In the discard pile**
panel-market = {"*"}*Market**
panel-front = {"*"}*In front of you** ({ $count } of 8)
gold-symbol = { $count }🪙
preview-free = free
preview-worth = worth { $count } now
preview-set = { $changes } (with +{ $bonus } for a set)
preview-discard = Discard: { $changes }
preview-discard-of = Discard { $cards }: { $changes }
preview-target = - { $player } ({ $points }): { $changes }
preview-last-viking = ⚠️{"\u00A0"}last{"\u00A0"}Viking
preview-ending = ⏳{"\u00A0"}triggers the end
off-no-actions-left = 🚫 no action left
off-too-little-gold = 🚫 need { $short } more gold
off-no-vikings = 🚫 need a Viking
off-front-full = 🚫 no room in front
off-already-discarded = 🚫 already discarded this turn
off-just-played = 🚫 ready next turn
off-already-used = 🚫 already used this turn
off-viking-already-spent = 🚫 already spent a Viking this turn
off-nothing-to-choose = 🚫 nothing to choose
off-no-target = 🚫 nobody to take from

## The latest moves in brief. $form is "you", "one" or "several".

headline = { $form ->
    [you] You
   *[other] { $players }
} { $deeds }.
headline-buy = bought { $what }
headline-play = played { $what }
headline-discard = discarded { $what }
headline-activate = activated { $what }
headline-choose = used { $what }
headline-pass = ended the turn
headline-rest = had to rest
headline-gained = gained { $what }
headline-took = took { $what } from you
headline-drew = drew { $what }

## Takebacks and the history

button-take-back = Take back
button-allow = Allow
button-refuse = Refuse
your-move-taken-back = ↩️ Your move is taken back.
took-move-back = ↩️ { $player } took back a move ({ $move }).
takeback-request = ↩️ { $player } asks to take back a move ({ $move }). Waiting for { $players } to allow it.
notice-takeback-refused = { $player } said no to the takeback.
refused-move-stands = You have no move to take back. A move is final once someone else moves, or if a time-out made it.
refused-no-takebacks-left = You have used your { $limit } takebacks in this game.
refused-takeback-asked = You have asked. It is up to the others now.
refused-takeback-rated = In a rated or tournament game a move stands once it has shown a card from the deck, or a computer has moved.
refused-takeback-refused = A takeback was refused this turn, so you cannot ask again.
refused-takeback-lapsed = That request is no longer open.
button-history = History
button-earlier = Earlier
history-heading = {"*"}*History**, page { $page } of { $pages }
recap-cut = … **History** has the moves before these.
notice-takeback-withdrawn = { $player } no longer asks for a takeback.
notice-takeback-allowed = ↩️ { $player }, your takeback was allowed.
notice-takeback-agreed = ↩️ { $player }'s takeback was allowed.
notice-takeback-overtaken = ↩️ The game moved on before { $player }'s takeback was allowed, so the move stands.
