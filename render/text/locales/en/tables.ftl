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
notice-started = ⚔️ The game begins! **My turn** shows your cards and your moves.
notice-reminder = ⏰ { $player }, your time is nearly up.
notice-timed-out = ⏰ { $player } ran out of time, so a cautious move was made for them.
notice-stand-in = 🤖 { $player }, after { $timeouts } time-outs the computer is playing your seat. It is still yours: press **Take a seat**.
notice-took-back = { $player } is back.
notice-volunteered = { $player } took over a free seat.
notice-left = { $player } left.
notice-released = { $player }'s seat was released by vote.
notice-seat-is-free = The computer plays the seat until a volunteer takes it.
notice-release-warning = ⚠️ { $player }, the others would like to go on. Unless you move within a day, your seat will be released.
notice-new-host = { $player } is now the host.
notice-dms-closed = ✉️ { $player }, I cannot DM you. **My turn** and **My hand** show your cards here.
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
notice-closed-lobby = This lobby was closed.
notice-closed-lobby-by-moderator = This lobby was closed by a moderator.
notice-closed-empty = Everyone left, so this table is closed.
notice-closed-idle = This table was idle for too long and has closed.
notice-closed-vote = The players ended this game early.
notice-closed-moderator = A moderator ended this game early.
notice-closed-host = The person who runs this bot closed this table.
notice-closed-channel = This table closed because its channel is gone.
notice-open-another = `/nar new` opens another table.
hand-heading = Your hand at { $link }
hand-final = This game is over: { $link }
hand-your-turn = **It's your turn.**

## Controls

button-join = Join
button-leave = Leave
button-start = Start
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
proposed = You have proposed a vote. The others answer it on the board.
proposed-resume = The clock is already paused, and ending that pause early takes a vote, so you have proposed one.
paused = The clock is paused. The same command restarts it.
resumed = The pause is over.
cancelled = Nothing was changed.
reposted = The table is at the bottom of its channel again.
resending = Trying again. If no DM arrives, allow direct messages in this server's privacy settings.
ask-leave = Leave this game? The computer will play your seat until a volunteer takes it.
ask-leave-rated = Leave this game? It counts as last place, even if you come back, and the computer will play your seat.
ask-leave-walkover = Leave this game? It ends at once, and you lose it.
ask-leave-last = You are the last person here. Leave, and close this game?
ask-close = Close this lobby?
ask-end = End this game now, with no final score?
ask-end-vote = Vote to end this game with no final score? It ends once { $needed } players agree.
ask-end-forfeits = Whoever has left, or has a computer in their seat, is placed last.
games-heading = **Your tables**
games-none = You have no seat anywhere yet. `/nar new` opens a table.
games-lobby = waiting to start
games-your-turn = round { $round }, **your turn**
games-turn = round { $round }, { $player }'s turn
settings-personal =
    {"*"}*Your settings**, on every server
    Your language is used for your DMs and private replies.
    Text mode gives the board and your hand as words, for a screen reader.
settings-server = As a manager, you can also set this server's defaults for new tables. To add cards of your own, attach a card file or a spreadsheet to `/nar settings upload_cards:`.
switch-text_mode = Text mode: { $state }
on = on
off = off

## Refusals

refused-no-table = There is no game in this channel. Open one with `/nar new`.
refused-no-table-in-dm = I cannot tell which game you mean. Use the buttons under its hand, or start one here with `/nar new`.
refused-channel-taken = This channel already has a table.
refused-channel-has-a-seat = This channel already has a table ({ $terms }). `/nar join` gives you a seat at it.
refused-dm-taken = You already have a game here. `/nar board` shows it, and `/nar end` ends it.
refused-table-over = That game is over. Start another with `/nar new`.
refused-table-damaged = This game's record cannot be read, so it has been set aside for whoever hosts the bot. `/nar new` works here again.
refused-not-started = The game has not started yet. The host starts it with **Start** or `/nar start`.
refused-already-started = The game has already started. `/nar board` shows it.
refused-not-seated = You are not at this table. Press **Join** or use `/nar join`.
refused-only-watching = You are not playing in this game.
refused-already-seated = You already have a seat at this table.
refused-table-full = This table is full.
refused-no-vacant-seat = The game has started and has no free seat.
refused-held-another-seat = You have seen another seat's hand in this game, so you cannot take this one.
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
refused-no-clock = No clock is running in this game, so there is nothing to pause.
refused-same-pace = The game is already at that pace.
refused-cannot-release = Only the seat of another player who is away can be released.
refused-managers-only = Only someone who can manage the server can do that.
refused-no-thread = Discord would not open a thread here. Try again, or leave `thread` off.
refused-too-many-seats = You are at { $limit } tables, which is the limit. Finish or leave one first; `/nar games` lists them.
refused-too-many-tables = This server has { $limit } open tables, which is the limit. Try again when one has finished.
refused-too-fast = That was too many commands at once. Wait a second and try again.
refused-busy = I am too busy just now, so nothing was done. Try again in a few seconds.
refused-restarting = I am restarting, so nothing was done. Your game is safe; try again in a moment.
refused-store-locked = My database is busy, so that was not saved. Your game is safe; try again in a moment.
refused-store-full = My disk is full or failing, so that was not saved. Your game is safe; tell whoever hosts this bot, then try again.
refused-old-control = That control no longer works. `/nar board` brings up fresh ones.
refused-old-command = That command has changed. Reload Discord and try again.
unexpected-error = Sorry, something went wrong on my side. Your game is safe: `/nar board` shows where it stands.
text-refused = Discord refused what I wrote here. The `/nar` commands still work.
file-refused = Discord refused the file that belongs here.
not-in-this-server = This server has my commands but not me, so I cannot post a table here. Someone who manages the server can add me with this link:
missing-permissions = I cannot host a game here yet. Ask a moderator to give me: { $permissions }.
cannot-show = ⚠️ I cannot show this table. { $cause } Moves are saved and the clock waits.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-read_message_history = Read Message History
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads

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
ask-forget = Delete your settings, results and ratings on every server, and remove your name from your games? You will leave any table that you are at, and forfeit a rated game. This cannot be undone. To keep ratings fair, yours is held without your name until a day after your last rated game, and goes on if you play another by then.
forgotten = Your data is deleted. Messages that are already in channels stay until someone deletes them.

## Cutting the deck, and the end

button-cut = Cut the deck
cut-label = A word of your own
cut-help = Everyone sees it. It changes the shuffle in a way that the bot cannot foresee.
cut-made = The deck is cut.
quoted = “{ $text }”
lobby-seal = 🔒 Fair-shuffle commitment, for checking afterwards: { $commitment }
lobby-cuts = ✂️ Cut with: { $words }
seed-revealed = 🔓 The shuffle's seed was { $seed }
button-rematch = Rematch
refused-did-not-play = That is for those who played this game. `/nar new` opens a table of your own.

## Tables that cannot be shown

cannot-show-permissions = It returns once a moderator gives me back: { $permissions }.
cannot-show-private-thread = I have no access to this private thread. Mention me in it, or add me to it.
cannot-show-locked = Its thread is locked. Ask a moderator to unlock it.
cannot-show-refused = Discord refuses my messages in its channel. Ask a moderator to check my access there, then use `/nar board`.
cannot-show-outage = Discord is having trouble, and I keep trying by myself.
permission-connect = Connect
opened-unseen = Your table is waiting, and `/nar end` closes it.
open-in-a-thread = `/nar new thread:True` opens a table of your own.
thread-on-its-way = Discord is making new threads wait. You will be pinged in yours as soon as it opens.
notice-closed-no-thread = This table closed because Discord would not open its thread.
place-private = your private table
place-coming = a thread that is about to open
button-go-on = Go on with my private game
more-here = {"*"}*This table**

## Votes and forfeits

button-disagree = Refuse: { $motion }
button-withdraw = Withdraw: { $motion }
menu-answer = Answer a vote
vote-ultimatum = 🗳️ { $motion }, unless they move in time.
motion-kind-end = end the game
motion-kind-pause = pause for long
motion-kind-resume = restart the clock
motion-kind-pace = change the pace
motion-kind-release = release a seat
notice-vote-refused = 🗳️ The vote to { $motion } was refused.
notice-vote-lapsed = 🗳️ The vote to { $motion } lapsed, so nothing changes.
notice-vote-withdrawn = 🗳️ { $player } withdrew the vote to { $motion }.
notice-closed-alone = This game was ended early by its only player.
notice-closed-claimed = { $player } claimed the win, since nobody else was still playing.
notice-stand-in-rated = Unless you do before the game ends, you are placed last. A player who is left alone can claim the win at any moment.
notice-release-warning-rated = You would be placed last.
notice-left-rated = The seat is placed last, whatever it scores.
notice-released-rated = The seat is placed last, whatever it scores.
refused-vote-over = That vote is over.
refused-not-the-proposer = Only whoever proposed a vote can withdraw it.
refused-own-release = This vote is about your own seat. Make your move, and you keep it.
refused-was-removed = The host removed you from this table.
ask-own-forfeit = ⚠️ The computer is playing your seat. If the game ends now you are placed last, which costs rating in a rated game. Take your seat first to avoid that.
joined-a-forfeit = This game is rated and this seat was given up, so it is placed last whatever you score. Playing it changes nobody's rating.
forfeit-left = 🏳️ { $player } left the game, and so is placed last.
forfeit-released = 🏳️ { $player }'s seat was released, so they are placed last.
forfeit-away = 🏳️ The computer had { $player }'s seat at the end, so they are placed last.
forfeit-early = That was within the game's first { $rounds } rounds, so nobody gains rating from it.
result-by-forfeit = 🏆 It counts as a win for { $players }.
button-claim = Claim the win
ask-claim = Nobody else is playing their seat, so you can instead claim the win, which ends the game at once.
claimed = You have won.
refused-cannot-claim = You cannot claim the win now. That takes a rated or tournament game in which you are the only one still playing their own seat.
result-no-winner = Nobody played this game through, so it has no winner.
rating-reduced = A game against the same people counts for less each time within a day.
earlier-holder = { $name } (earlier)
lobby-seated = You have a seat, { $players }.
review-waiting = Another review is under way. Yours is next in line, and will appear here.
review-no-moves = There is nothing of yours to review: every move in your seat was made for you or by someone else.
button-to-replay = Back to the replay

## Settings and card sets

setting-personal-language = My language: { $name }
setting-personal-language-default = the table's
setting-personal-skip_confirm = Confirm: { $name }
setting-personal-skip_confirm-default = ending the game
setting-personal-skip_confirm-on = never
setting-personal-skip_confirm-off = every move
setting-server-language = Server language: { $name }
setting-server-language-default = default
setting-server-cards = Server: { $name }
setting-server-cards-default = default cards
set-classic = Classic cards
set-jarls = Jarls cards
set-saga = Saga cards
set-own = The uploaded set
set-other = 🃏 Custom cards { $fingerprint }
settings-own-cards = 🃏 The uploaded set has { $count } different cards: { $fingerprint }
button-remove-cards = Remove the uploaded set
cards-removed = The uploaded set is removed. Games that are using it keep it.
refused-no-own-cards = This server has no uploaded set. A manager can add one with `/nar settings upload_cards:`.
option-new-cards = The card set; the server's default unless you choose
option-settings-server_cards = For managers: this server's default card set
option-settings-upload_cards = For managers: a card set of your own, as .toml, .csv or .xlsx
refused-tournament-waits = A whole tournament waits for this table, so its pace is fixed and it has only brief pauses.
upload-checking = Checking the file, and trying its cards out in a few games…
upload-kept = ✅ The set is sound: { $cards } different cards, { $copies } in all, and everyone starts with { $starter }. Games on it are casual.
upload-chosen = It is this server's default.
upload-not-chosen = Choose it below as this server's default, or for one game with `/nar new cards:`.
upload-refused = ❌ That file cannot be used, so nothing has changed:
upload-more = The attached file has the whole list ({ $count }).
ask-remove-cards = Remove this server's uploaded set? Games that are using it keep it, but to use it again you will need its file.
button-remove-cards-now = Remove it
refused-file-too-large = That file is larger than any card set ({ $limit } kB), so nothing has changed.
refused-file-not-fetched = I could not fetch that file from Discord. Try again in a moment.
refused-file-not-checked = Checking that file took too long, so nothing has changed. Try again later.
after-tournament-game = If the tournament has another round, you will be pinged at your next table. `/nar-tournament standings` shows where you stand.
notice-vote-dropped = 🗳️ The vote to { $motion } is dropped, since it is no longer needed.
