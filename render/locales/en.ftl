### English. Another language is a copy of this file, named by its code.

language-name = English
direction = ltr
digits = 0123456789
list-separator = {", "}
part-separator = {" · "}
player-number = Player { $number }

## Amounts

gold = { $count } gold
vikings = { $count ->
    [one] { $count } Viking
   *[other] { $count } Vikings
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}

## Cards

clan-trade = Trade
clan-raiding = Raiding
clan-settling = Settling
clan-lore = Lore
kind-permanent = Permanent
kind-location = Location
kind-one_shot = One-shot
card-basic = Basic
card-advanced = Advanced
card-activate = Activate: { $ability }
card-one-shot = One-shot: { $ability }
card-hand-points = Scores { $points } if kept in hand.
card-no-ability = No ability.
card-line = { $card } ({ $type }): costs { $cost }, scores { $points } in front. { $rules }
card-line-one-shot = { $card } ({ $type }): costs { $cost }. { $rules }
ability-viking = spend 1 Viking
per-trade = Trade card
per-raiding = Raiding card
per-settling = Settling card
per-lore = Lore card
per-location = location
per-clan = different clan
effect-pay_gold = pay { $amount } gold
effect-gain_gold = gain { $amount } gold
effect-gold_per = gain { $amount } gold per { $per } in front
effect-gain_vikings = gain { $amount ->
    [one] { $amount } Viking
   *[other] { $amount } Vikings
}
effect-draw_cards = draw { $amount ->
    [one] { $amount } card
   *[other] { $amount } cards
}
effect-take_gold = take { $amount } gold from an opponent
effect-take_vikings = take { $amount ->
    [one] a Viking
   *[other] { $amount } Vikings
} from an opponent
effect-extra_actions = { $amount ->
    [one] act again
   *[other] act { $amount } more times
}
effect-extra_discards = { $amount ->
    [one] get a free discard
   *[other] get { $amount } free discards
}
effect-gold_when = gain { $amount } gold whenever you { $when ->
    [buy] buy
    [play] play a card
   *[discard] discard
}
effect-points_per = +{ $amount ->
    [one] { $amount } point
   *[other] { $amount } points
} per { $per } in front
effect-guard = opponents cannot take from you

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
left-to-do = Still to use: { $left }. **Pass** ends the turn.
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
nothing-to-buy = The market is empty.
nothing-to-play = Your hand is empty.
nothing-to-discard = Your hand is empty.
nothing-to-activate = You have no card in front with an ability.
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
text-piles = Cards in the deck: { $deck }. Discard pile: { $discards }.
text-market = Market:
text-discards = In the discard pile: { $cards }.
text-slot = - Slot { $slot }: { $card }
text-harbour = { $card }, open to everyone. { $rules }
text-standing = { $player }: { $points }, { $gold }, { $vikings }, { $hand } in hand, { $front } of { $most } in front.
text-in-front = - { $card } ({ $type }), scores { $points }.
text-not-ready = Not ready until the next turn.
text-sets = - Sets: { $same } of { $same_needed } in one clan, { $different } of { $different_needed } different clans.
text-own = Your hand has { $cards }. You have { $gold } and { $vikings }. Your score is { $score }.
text-copies = { $count } × { $card }
hand-playable = You can afford it.
hand-too-little-gold = You need { $short } more gold.
hand-no-vikings = You need a Viking.
hand-front-full = There is no room in front.
alt-offer = { $card } for { $cost }
alt-banner = Nar, a Viking card game
alt-key = A key to the icons on the cards and the board

## Seats

someone = Someone
computer-1 = Sigrid
computer-2 = Bjorn
computer-3 = Freya
computer-4 = Ulf
computer-seat = { $name } ({ $level })
stand-in-seat = { $name } (computer)
level-easy = easy
level-normal = normal
level-hard = hard
level-random = random

## The lobby

lobby-intro =
    🛒 On your turn, do one thing: **buy** a card, **play** one, **discard** one or **activate** one.
    🪙 Playing costs gold and a Viking, and scores the card. Activating earns gold; discarding, a Viking.
    🛡️ When the deck runs out or someone has 8 cards in front, the highest score takes the game.
lobby-players = **Players ({ $count } of { $most })**
lobby-host = { $player } (host, starts the game)
lobby-invited = There is a seat for you, { $players }.
lobby-summary = A game of Nar: { $players }.
thread-name = Nar with { $host }
pace-live = Live: 5 minutes a turn
pace-daily = Daily: 24 hours a turn
pace-none = No clock
casual = Casual
rated = Rated

## The live board

your-turn = { $player }, it's your turn.
waiting-for-anyone = Nobody is at the table, so the game waits. Take your seat to go on.
this-is-last-round = ⏳ Last round!
deck-low = ⏳ Cards left in the deck: { $count }. When it runs out, that round is the last.
front-nearly-full = ⏳ Someone has 7 cards in front. An eighth makes that round the last.
deadline = Time runs out { $time }
paused-until = ⏸️ The clock is paused, and starts again { $time }.
paused-until-a-move = ⏸️ The clock is paused until the next move.
vote-standing = 🗳️ { $motion }? { $ayes } of the { $needed } needed agree.
motion-end = End the game
motion-pause = Pause for up to a week
motion-resume = Restart the clock
motion-pace = Change the pace ({ $subject })
motion-release = Release { $subject }'s seat
notice-started = ⚔️ The game begins! Your cards are in your DMs, and under **My hand**.
notice-started-solo = ⚔️ The game begins! Press **My hand** to see your cards.
notice-reminder = ⏰ { $player }, your time is nearly up.
notice-timed-out = ⏰ { $player } ran out of time, so a cautious move was made for them.
notice-stand-in = 🤖 { $player }, after { $timeouts } time-outs the computer is playing your seat. It is still yours: press **Take a seat**.
notice-took-back = { $player } is back.
notice-volunteered = { $player } took over a free seat.
notice-left = { $player } left. The computer plays their seat until a volunteer takes it.
notice-released = { $player }'s seat was released by vote. The computer plays it until a volunteer takes it.
notice-release-warning = ⚠️ { $player }, the others would like to go on. Unless you move within a day, your seat will be released.
notice-new-host = { $player } is now the host.
notice-dms-closed = ✉️ { $player }, I cannot DM you. Press **My hand** or use `/nar hand` to see your cards.
notice-paused-briefly = { $player } paused the clock.
notice-paused = The table voted to pause the clock.
notice-paused-itself = Everyone seems to be away, so the table has paused itself. Those time-outs do not count.
notice-resumed = The pause is over.
notice-pace-live = The pace is now live: 5 minutes a turn.
notice-pace-daily = The pace is now daily: 24 hours a turn.
notice-pace-none = There is no clock from now on.
notice-vote-end = { $player } proposed ending the game.
notice-vote-pause = { $player } proposed a long pause.
notice-vote-resume = { $player } proposed restarting the clock.
notice-vote-pace = { $player } proposed another pace.
notice-vote-release = { $player } proposed releasing a seat.
notice-closed-lobby = This lobby was closed. `/nar new` opens another.
notice-closed-empty = Everyone left, so this table is closed. `/nar new` opens another.
notice-closed-idle = This table was idle for too long and has closed. `/nar new` opens another.
notice-closed-vote = The players ended this game early. `/nar new` opens another.
notice-closed-moderator = A moderator ended this game early. `/nar new` opens another.
notice-closed-channel = This table closed because its channel is gone.
hand-heading = Your hand at { $link }
hand-final = This game is over: { $link }
hand-your-turn = **It's your turn.**

## Controls

button-join = Join
button-leave = Leave
button-start = Start
button-buy = Buy
button-play = Play
button-discard = Discard
button-activate = Activate
button-pass = Pass
button-hand = My hand
button-peek = Board
button-cards = Cards
button-rules = Rules
button-more = More
button-take-seat = Take a seat
button-agree = Agree: { $motion }
button-confirm = Confirm
button-cancel = Cancel
button-settings = Settings
button-pause = Pause
button-resume = Resume
button-close-lobby = Close the lobby
button-end-game = End the game
button-leave-game = Leave the game
button-resend = Try my DMs again
picker-buy = **Buy** a card. It goes to your hand, and playing it costs the same again.
picker-play = **Play** a card, for its gold and 1 Viking.
picker-discard = **Discard** a card to gain 1 Viking.
picker-activate = **Activate** an ability.
picker-placeholder = Choose a card
picker-more = More cards
too-dear = Too dear for now:
picker-overflow = Not all of your cards fit here. The slash command reaches the rest.
choose-target = Choose your target:
price-buy = { $cost } gold
price-play = { $cost } gold + 1 Viking
price-discard = +1 Viking (it costs { $cost } to play)
more-heading = The table at { $link }
menu-remove = Remove a player
menu-propose = Propose a vote

## Private replies

opened = Your table is open. Start when everyone has joined.
opened-in-thread = Your table is open in { $link }
joined = You have a seat.
started = The game has begun.
left = You have left the table.
removed = Removed.
ended = The table is closed.
voted = Your vote is counted.
paused = The clock is paused. The same command restarts it.
resumed = The pause is over.
cancelled = Nothing was changed.
reposted = The table is at the bottom of its channel again.
resending = Trying again. If no DM arrives, allow direct messages in this server's privacy settings.
ask-leave = Leave this game? The computer will play your seat until a volunteer takes it.
ask-leave-rated = Leave this rated game? It counts as last place, and the computer will play your seat.
ask-leave-last = You are the last person here. Leave, and close this game?
ask-close = Close this lobby?
ask-end = End this game now, with no final score?
ask-end-vote = Vote to end this game with no final score? It ends once { $needed } players agree.
ask-end-forfeits = The game is rated, so whoever has left, or has a computer in their seat, is placed last.
games-heading = **Your tables**
games-none = You are not at any table. `/nar new` opens one.
games-lobby = waiting to start
games-your-turn = round { $round }, **your turn**
games-turn = round { $round }, { $player }'s turn
settings-personal =
    {"*"}*Your settings**, on every server
    Your language is used for your DMs and private replies.
    Text mode gives the board and your hand as words, for a screen reader.
    Skipping Confirm makes a move as soon as you pick its card.
settings-server = As a manager, you can also set this server's defaults for new tables.
menu-language = Language
language-personal = My language: { $name }
language-server = This server's language: { $name }
language-default-personal = the table's
language-default-server = the bot's default
switch-text_mode = Text mode: { $state }
switch-skip_confirm = Skip Confirm: { $state }
on = on
off = off

## Refusals

refused-no-table = There is no game in this channel. Open one with `/nar new`.
refused-no-table-in-dm = I cannot tell which game you mean. Use the buttons under its hand, or start one here with `/nar new`.
refused-channel-taken = This channel already has a table. Join it with `/nar join`, or open your own with `/nar new thread:True`.
refused-dm-taken = You already have a game here. `/nar board` shows it, and `/nar end` ends it.
refused-table-over = That game is over. Start another with `/nar new`.
refused-table-damaged = This game's record cannot be read, so it has been set aside for whoever hosts the bot. `/nar new` works here again.
refused-not-started = The game has not started yet. The host starts it with **Start** or `/nar start`.
refused-already-started = The game has already started. `/nar board` shows it.
refused-not-seated = You are not at this table. Press **Join** or use `/nar join`.
refused-only-watching = You are not playing in this game. Open your own with `/nar new thread:True`.
refused-already-seated = You already have a seat at this table.
refused-table-full = This table is full. Open another with `/nar new thread:True`.
refused-no-vacant-seat = The game has started and has no free seat. Open your own with `/nar new thread:True`.
refused-held-another-seat = You may have seen another seat's hand in this game, so you cannot take this one.
refused-seat-gone = That player has already left.
refused-host-only = Only the host, { $host }, can do that.
refused-too-few-players = Nar needs at least 2 players. Wait for a friend to join, or add a computer.
refused-already-cut = The deck takes one word from each player, and no more.
refused-cut-length = Give a word of 1 to { $limit } characters.
refused-computer-has-seat = The computer is playing your seat. Take it back first.
refused-stale-choice = The game has moved on since that choice was offered, so nothing was done.
refused-not-in-market = { $card } is not in the market now.
refused-cannot-end = Only its players, or someone who can manage this channel, can end this game.
refused-already-voted = Your vote is already counted. It is up to the others now.
refused-already-paused = The clock is already paused.
refused-not-paused = The clock is not paused.
refused-no-pauses-left = You have used your { $limit } pauses. Propose a longer one under **More**.
refused-no-clock = This game has no clock to pause.
refused-same-pace = The game is already at that pace.
refused-cannot-release = Only the seat of another player who is away can be released.
refused-managers-only = Only someone who can manage the server can change its defaults.
refused-no-thread = Discord would not open a thread here. Try again, or leave `thread` off.
refused-too-many-seats = You are at { $limit } tables, which is the limit. Finish or leave one first; `/nar games` lists them.
refused-too-many-tables = This server has { $limit } open tables, which is the limit. Try again when one has finished.
refused-too-fast = That was too many commands at once. Wait a second and try again.
refused-restarting = I am restarting, so nothing was done. Your game is safe; try again in a moment.
refused-store-locked = My database is busy, so that was not saved. Your game is safe; try again in a moment.
refused-store-full = My disk is full or failing, so that was not saved. Your game is safe; tell whoever hosts this bot, then try again.
refused-old-control = That control no longer works. `/nar board` brings up fresh ones.
refused-old-command = That command has changed. Reload Discord and try again.
unexpected-error = Sorry, something went wrong on my side. Your game is safe: `/nar board` shows where it stands.
missing-permissions = I cannot host a game here yet. Ask a moderator to give me: { $permissions }.
cannot-show = ⚠️ I cannot show this table until a moderator gives me back: { $permissions }. Moves are saved and the clock waits.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-read_message_history = Read Message History
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads

## The rules pages

button-rules-start = How to play
button-rules-details = Details
button-rules-scoring = Scoring
button-rules-icons = Icons
button-rules-table = The table
rules-harbour = Anyone can activate the { $card }: { $ability }
rules-start =
    ## How to play
    Collect the most points, mostly by playing cards in front of you. On your turn, do **one** of these:
    - **Buy** a market card with gold. It goes to your hand.
    - **Play** a card from your hand: pay its gold again, and 1 Viking.
    - **Discard** a card from your hand to gain 1 Viking.
    - **Activate** a card that you played on an earlier turn. { $harbour }
    When the deck runs out or someone has 8 cards in front, that round is the last.
    -# A good start: play a card that gains gold, then buy cards of one colour.
rules-details =
    ## Details
    - A **one-shot** takes effect at once and goes to the discard pile. Other cards stay in front, 8 at most.
    - With **no Vikings** you can only buy or discard.
    - Each card is activated at most once a turn, and only one Viking a turn can be spent on abilities.
    - You discard once a turn. A **free discard** from a card uses no action and also gains a Viking.
    - **Pass** gives up extra actions and free discards. Your main action cannot be passed.
    - If you have no possible move, you rest and gain 1 Viking.
    - Your hand is secret and has no limit. Its size, and what you buy, are public.
rules-scoring =
    ## Scoring
    The last round is played out, so that everyone has the same number of turns. Round { $round_limit } is always the last. Then add up:
    - the points of your cards **in front**;
    - the **hand points** of cards still in your hand, which the board keeps secret;
    - **sets** in front: { $one_clan } points for five cards of one clan, { $each_clan } for one of each clan;
    - 1 point for each **Viking**. Gold scores nothing.
    A tie goes to more cards in front, and after that is shared.
rules-icons =
    ## Icons
    A card's **cost** is the coin at its top left, and its **points** are on the shield. A clan is a colour and a shape: Trade, Raiding, Settling or Lore.
    `/nar card` shows any card large, with its text.
rules-table =
    ## The table
    - Use the buttons under the board or under your hand, or commands such as `/nar buy`.
    - If your time runs out, a cautious move is made for you. After { $timeouts } time-outs the computer plays your seat until you take it back.
    - **More** has pausing, the pace, leaving and ending the game.
    - `/nar board` brings the board back when chat has buried it.
    - `/nar settings` has your language, and a text mode for screen readers.

## Commands (at most 100 characters each)

command-nar = Nar, a Viking card game for 2 to 4 players
command-new = Start here: open a table
command-join = Table: take a seat
command-leave = Table: give up your seat
command-start = Table: begin the game
command-end = Table: close the lobby, or end the game early
command-table = Table: remove a player, change the pace, and more
command-pause = Table: pause the clock, or restart it
command-buy = Move: buy a market card
command-play = Move: play a card from your hand
command-discard = Move: discard a card to gain a Viking
command-activate = Move: use a card in front of you, or the Harbour
command-pass = Move: give up your extra actions and discards
command-hand = Look: your hand, privately
command-board = Look: bring the board back to the bottom
command-card = Look: any card, large
command-rules = Learn: the rules in a minute
command-games = You: your tables, and whose turn it is
command-settings = You: language, text mode and Confirm
option-new-language = The table's language
option-new-pace = Time for each turn; live unless you choose
option-new-thread = Play in a new thread, away from the chat
option-buy-card = The card, or its slot number
option-play-card = The card to play
option-play-target = The opponent, if the card needs one
option-discard-card = The card to discard
option-activate-card = The card to activate
option-activate-target = The opponent, if the card needs one
option-card-card = The card's name
option-settings-language = Your language, for DMs and private replies
option-settings-text_mode = Get the board and your hand as words
option-settings-skip_confirm = Move as soon as you pick a card
option-settings-server_language = For managers: this server's default language

## Computers

button-computers = Add a computer
button-level-easy = Easy
button-level-normal = Normal
button-level-hard = Hard
ask-level = How well should it play?
option-new-solo = Start at once, against the computer
option-new-computers = How many computers to seat
option-new-level = How well the computers play; normal unless you choose
option-new-rated = Count this game toward the server's ratings

## Forgetting

command-forget = You: delete everything that is stored about you
button-forget = Delete my data
ask-forget = Delete your settings, results and ratings on every server, and remove your name from your games? You will leave any table that you are at. This cannot be undone.
forgotten = Your data is deleted. Messages that are already in channels stay until someone deletes them.

pic-title = Nar
pic-motto = A Viking card game

## Pictures: The board

pic-turn = { $name }’s turn
pic-round = Round { $number }
pic-last-round = Last round
pic-game-over = Game over
pic-actions-left = { $count ->
    [one] { $count } action left
   *[other] { $count } actions left
}
pic-discards-left = { $count ->
    [one] { $count } free discard
   *[other] { $count } free discards
}
pic-for-all = For all
pic-next-turn = Wait
pic-used = Used
pic-ending-deck = Deck
pic-ending-eight_cards = In front
pic-ending-round_limit = Round
pic-of = { $count } of { $limit }
pic-discards = Discards

## Pictures: The hand

pic-your-hand = Your hand
pic-your-score = Your score
pic-empty-hand = Your hand is empty. Buy a card from the market.
pic-too-little-gold = Need { $count } more gold
pic-too-little-gold-short = { $count } short
pic-no-vikings = Need a Viking
pic-no-vikings-short = No Viking
pic-front-full = { $count } already in front
pic-front-full-short = No room

## Pictures: Scores

pic-score-front = In front
pic-score-hand = In hand
pic-score-sets = Sets
pic-score-vikings = Vikings
pic-score-total = Total
pic-own-front = Card points
pic-own-hand = Hand points
pic-own-sets = Sets
pic-own-vikings = Vikings
pic-final-score = Final score
pic-wins = { $name } wins!
pic-shared-win = A shared victory!
pic-tie-break = Tied on points, and won on cards in front: { $most } to { $fewer }
pic-ended-deck = The deck ran out, and round { $rounds } was the last
pic-ended-eight_cards = An eighth card was played, and round { $rounds } was the last
pic-ended-round_limit = The game reached its limit of { $rounds } rounds

## Pictures: The key

pic-key = Key to the symbols
pic-key-cards = On a card
pic-key-abilities = Abilities
pic-key-board = On the table
pic-key-cost = Gold to buy it, and again to play it
pic-key-points = Points once it is in front
pic-key-hand-points = Points if kept in hand
pic-key-one-shot = One-shot: acts at once, then is discarded
pic-key-clans = Each different clan
pic-key-held = Gold, Vikings and cards in hand
pic-key-changed = Changed by the last move
pic-key-waiting = Just played: activate it from next turn
pic-key-used = Already activated this turn
pic-key-flag = An eighth card in front starts the last round
pic-key-locked = You cannot play it yet
pic-key-one-clan = Set: five of one clan
pic-key-each-clan = Set: one of each clan

## Cutting the deck, and the end

button-cut = Cut the deck
cut-label = A word of your own
cut-help = Everyone sees it. It changes the shuffle in a way that the bot cannot foresee.
cut-made = The deck is cut.
quoted = “{ $text }”
lobby-seal = 🔒 Fair-shuffle commitment, for checking afterwards: { $commitment }
lobby-cuts = ✂️ Cut with: { $words }
lobby-own-cards = 🃏 This bot's own cards: { $fingerprint }
seed-revealed = 🔓 The shuffle's seed was { $seed }
button-rematch = Rematch
refused-did-not-play = That is for those who played this game. `/nar new` opens a table of your own.

## Ratings and statistics

button-rated = Make it rated (others rejoin)
button-casual = Make it casual
changed = Changed.
switch-rated = Rated by default: { $state }
rating-up = 📈 { $player } is now rated { $rating } (+{ $change }).
rating-down = 📉 { $player } is now rated { $rating } (−{ $change }).
stats-heading = **{ $player }'s games here**
stats-none = { $player } has not finished a game here yet.
stats-games = Games
stats-wins = Wins
stats-best = Best score
stats-clan = Favourite clan
stats-rating = Rating
stats-provisional = Provisional
stats-nothing = none
stats-history = Recent ratings, oldest first: { $ratings }.
leaderboard-heading = **This server's best**
leaderboard-row = #{ $place } { $player }: **{ $rating }** ({ $games ->
    [one] { $games } game
   *[other] { $games } games
})
leaderboard-provisional = #{ $place } { $player }: { $rating }, provisional ({ $games ->
    [one] { $games } game
   *[other] { $games } games
})
leaderboard-note = A rating is provisional, and listed after the others, until { $games } rated games.
leaderboard-empty = Nobody has a rating here yet. Start a rated game with `/nar new rated:True`.
refused-servers-only = Ratings belong to a server, so ask in one.
refused-cannot-be-rated = A rated game needs a server, people only and the built-in cards, so this one is casual.
command-stats = You: games, wins and rating
command-leaderboard = Look: this server's ratings
option-stats-player = Someone other than you
option-settings-server_rated = For managers: whether new games are rated by default

## Replays

command-replay = Look: step through a finished game
option-replay-game = An earlier game in this channel; search by name or date
button-replay = Replay
button-step-through = Step through the game
button-first = First
button-back = Back
button-next = Next
button-last = Last
button-scores = Scores
menu-round = Jump to a round
replay-round = Round { $round }
replay-step = **Move { $step } of { $last }**
replay-transcript = The file is the game's transcript. Anyone with Nar on a computer can check it with `nar verify`.
chart-title = Scores by round
chart-round = Rounds played
chart-rated-games = Rating over recent rated games
chart-line = { $player }, round by round: { $scores }.
refused-no-replay = No game has finished in this channel yet. A game has a replay only once it is over.
refused-no-such-replay = No finished game in this channel matches that. Choose one from the list.

## Hints and reviews

command-hint = Learn: a suggestion for your move
button-hint = Hint
button-do-it = Do it
button-review = Review my game
hint = 💡 **{ $move }.** { $why }
review-heading = **Where the computer would have played differently**
review-nothing = The computer found no turn where it clearly prefers another move. Well played!
review-turn = - Round { $round }. You chose: { $played }. It prefers: **{ $preferred }**. { $why }
review-estimate = This is an estimate, made only from what you could see at the time.
why-end-ahead = It brings on the last round while you are ahead on the board.
why-complete-set = It completes a set, for { $amount } more points.
why-score = It puts { $amount ->
    [one] { $amount } point
   *[other] { $amount } points
} in front of you.
why-hand-points = It scores { $amount } even if it stays in your hand.
why-build-clan = You have { $amount } { $clan } cards in front, and it builds toward five.
why-good-buy = It looks like the strongest card that you can afford.
why-hinder = You gain what your opponent loses.
why-act-again = It pays off and lets you act again.
why-draw = It brings you { $amount ->
    [one] a card
   *[other] { $amount } cards
} without buying.
why-afford = It gives you the gold to play { $card }.
why-gold = It gains { $amount } gold for the cards to come.
why-viking = It gains Vikings: each is a point, and playing a card takes one.
why-nothing-better = The other moves seem to cost more than they bring.
refused-no-hints = Hints are off in rated games. You can review the game once it is over.
refused-cannot-think = I have no thinking time to spare just now. Ask for the review again in a moment.
refused-no-reviews = Whoever hosts this bot has turned reviews off.

## The tutorial

command-tutorial = Learn: a private five-minute lesson
button-tutorial = Tutorial
button-later = Continue later
button-easy-game = Play an easy computer
tutorial-heading = ### Tutorial, step { $step } of { $last }
tutorial-hand = Your hand:
tutorial-steer = This step needs the move marked 👉.
tutorial-play =
    This is a short game with a head start. Your row shows your gold, your Vikings, the size of your hand, and three cards in front of you, which score their points. Each turn is one action.
    Playing a card costs its price in gold and **1 Viking**.
    👉 Press **Play**, and choose **{ $card }**.
tutorial-activate =
    From the turn after you play a card, you can use its ability. This one's is: { $ability }
    👉 Press **Activate**, and choose **{ $card }**.
tutorial-harbour =
    Some abilities cost a Viking. The { $card }, beside the market, is open to everyone: { $ability }
    👉 **Activate** the **{ $card }**, though it takes your last Viking.
tutorial-discard =
    With **no Vikings** you can only buy or discard. Discarding a card gains one, and each Viking is also a point at the end.
    👉 **Discard** your **{ $card }**.
tutorial-buy =
    The six cards at the top are the market. Buying costs only gold, and the card goes to your hand. Colours are **clans**, and you have three of the four in front.
    👉 **Buy** **{ $card }**, of the clan that you lack, for { $cost } gold.
tutorial-set =
    {"*"}*Sets** in front earn a bonus: { $each_clan } points for one card of each clan, and { $one_clan } for five of one clan. Your row tracks both.
    👉 **Play** **{ $card }** to complete a set. You pay its gold again.
tutorial-ending =
    The **end** comes when someone has 8 cards in front, or the deck runs out; that round is then finished. You are ahead, and the deck has one card left.
    👉 **Buy** **{ $card }**. The last card refills its slot, which ends the game.
tutorial-instead-buy = Buying would spend gold to put a market card in your hand. That is allowed in a real game, but this step needs the move marked 👉.
tutorial-instead-play = Playing would spend gold and a Viking on a card from your hand. That is allowed in a real game, but this step needs the move marked 👉.
tutorial-instead-discard = Discarding would give up a card for a Viking. That is allowed in a real game, but this step needs the move marked 👉.
tutorial-instead-activate = Activating would use an ability of a card in front. That is allowed in a real game, but this step needs the move marked 👉.
tutorial-other-card = That is the right kind of move, and would be allowed in a real game. This step is about { $card }, though.
tutorial-done = That is the whole game. You will also meet one-shots, which act at once, and cards that score from your hand. Some cards give extra actions or free discards; **Pass** gives those up. **Hint** is there whenever you are unsure.
tutorial-left = Your place is kept. `/nar tutorial` takes you back to it.
