## The turn panel

button-my-turn = My turn
button-move-buy = Buy { $card }
button-move-play = Play { $card }
button-move-discard = Discard { $card }
button-move-activate = Activate { $card }
button-end-turn = End turn
button-target = Target { $player }
button-refresh = Refresh
button-hand-page = Hand { $page } of { $pages }
panel-your-turn = Your turn
panel-waiting = { $player }'s turn
panel-hand = {"*"}*Your hand**
panel-hand-empty = {"*"}*Your hand** is empty
panel-market = {"*"}*Market**
panel-front = {"*"}*In front of you** ({ $count } of 8)
gold-symbol = { $count }🪙
preview-free = free
preview-worth = worth { $count } now
preview-set = { $changes } (with +{ $bonus } for a set)
preview-loses = { $player } loses { $loss }
preview-discard = Discard: { $changes }
preview-discard-of = Discard { $cards }: { $changes }
preview-target = - { $player } ({ $points }): { $changes }
preview-last-viking = ⚠️ last Viking
preview-ending = ⏳ triggers the end
off-no-actions-left = 🚫 no action left
off-too-little-gold = 🚫 need { $short } more gold
off-no-vikings = 🚫 need a Viking
off-front-full = 🚫 no room in front
off-already-discarded = 🚫 already discarded this turn
off-just-played = 🚫 ready next turn
off-already-used = 🚫 already used this turn
off-viking-already-spent = 🚫 already spent a Viking this turn
off-no-target = 🚫 nobody to take from

## Takebacks and the history

button-take-back = Take back
button-allow = Allow
button-refuse = Refuse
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
panel-yours = you have { $purse }
notice-takeback-withdrawn = { $player } no longer asks for a takeback.
notice-takeback-allowed = ↩️ { $player }, your takeback was allowed.
