## Commands

command-nar-tournament = Swiss tournaments of Nar
command-tournament-new = Post a sign-up for a tournament in this channel
command-tournament-join = Sign up for this channel's tournament
command-tournament-leave = Withdraw from this channel's tournament
command-tournament-start = Close the sign-up and start the first round
command-tournament-standings = See the standings, and find your table
command-tournament-export = Get the standings and every round's results as a CSV file
command-tournament-remove = Remove a player from this channel's tournament, as a forfeit
command-tournament-cancel = Cancel this channel's tournament
option-tournament-remove-member = The player to remove; they cannot join it again
option-tournament-new-name = A name for its messages, its threads and the list of champions
option-tournament-new-starts_in = Start it by itself after this long; unless you choose, it waits for Start
option-tournament-new-round_length = The longest that a round may take, shared as on a chess clock; instead of a pace
option-tournament-new-rounds = How many rounds; unless you choose, enough for the number of players
option-tournament-new-table_size = The most players at a table; 2 unless you choose
option-tournament-new-pace = Time for each turn; live unless you choose
option-tournament-new-cards = The card set; the server's default unless you choose
option-tournament-new-rated = Count its games toward the server's ratings
option-tournament-new-language = The tournament's language

button-tournament-leave = Leave
button-tournament-table = My table
button-tournament-standings = Standings
button-tournament-export = Export

## The sign-up

tournament-unnamed = Tournament
tournament-of-nar = Nar tournament
tournament-title-sign-up = { $name }: sign up
tournament-intro = Press **Join** to play. Losing does not knock you out: each round you meet people with similar results. { $organiser } or a moderator starts it.
tournament-intro-timed = Press **Join** to play. Losing does not knock you out: each round you meet people with similar results. { $organiser } or a moderator can start it early.
tournament-starts = It starts by itself on { $time }, or is cancelled if fewer than 2 people have joined.
tournament-players = **Players ({ $count } of at most { $most })**
tournament-nobody-yet = Nobody yet.
tournament-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
tournament-rounds-so-far =
    { $count ->
        [one] 1 round, or more as people join
       *[other] { $count } rounds, or more as people join
    }
tournament-table-size =
    { $size ->
        [2] Tables of 2
       *[other] Tables of up to { $size }
    }
tournament-round-length = Rounds of up to { $time }
tournament-clock = A table's players share the round's time equally, as on a chess clock. Whoever runs out loses the game.
tournament-scoring = A game gives { $win } points for first place, down to 0 for last. Ties go to the higher average of opponents' points, then the total of game scores, then whoever joined first.
tournament-opened = The sign-up is posted. Press **Join** on it if you are playing too, and **Start** once everyone is in.
tournament-opened-timed = The sign-up is posted. Press **Join** on it if you are playing too.
tournament-opened-unseen = The sign-up is open, but Discord has not let me post it yet. People can use `/nar-tournament join` meanwhile.
tournament-joined = You are in. Each round I will ping you in your table's thread. If you miss a whole game, you are dropped. New to Nar? Try the tutorial while you wait.
tournament-left = You have left the tournament.
tournament-started = The tournament has started. Each player is pinged in their table's thread as it opens.

## Rounds

tournament-title-running = { $name }: round { $round } of { $rounds }
tournament-thread = Tournament round { $round }, table { $table }
tournament-thread-named = { $name }: round { $round }, table { $table }
tournament-round-ends = This round ends by { $time }.
tournament-ends = The tournament ends by { $time }.
tournament-latecomers = You can still **Join** until round { $round } ends.
tournament-pairing = The tables are being drawn.
tournament-playing = **Tables still playing ({ $count } of { $tables })**
tournament-bye = { $player } sits this round out, and gets { $win } points.
tournament-blocked = ⚠️ A table cannot be played: its thread is locked, or I may not open it or post in it. Unless a moderator mends that, the game will be called off.
tournament-place = #{ $place } { $player }
tournament-points = { $points } points
tournament-tiebreak = tie-break { $tiebreak }
tournament-out = out
tournament-late = joined late
tournament-you-are-late = Your first game is in round { $round }. You get no points for the rounds before it.
tournament-your-table = You are playing { $players } in { $where }.
tournament-your-bye = You sit this round out, and get { $win } points for it.
tournament-you-wait = Your game is over. I will ping you when the next round begins.
tournament-you-are-done = You have played your last game. The winner is announced when every table has finished.
tournament-your-place = Your place: { $place } of { $count }.
tournament-you-withdrew = You left this tournament.
tournament-you-absent = You were dropped because you missed a whole game.
tournament-you-removed = You were removed from this tournament.
tournament-removed = { $player } is out of the tournament, and forfeits any game that they are playing in it.
tournament-removal = { $by } removed { $player } from the tournament. They forfeit any game that they are playing in it, and cannot join it again.
tournament-watching = You are not in this tournament, but you can watch any table in its thread.
tournament-ask-leave = Leave the tournament? You lose any game that you are playing in it, and you cannot come back.
ask-leave-tournament-game = Leave this game? You are placed last in it, and cannot come back to it.
ask-leave-stays-in = This does not withdraw you from the tournament; `/nar-tournament leave` does.
ask-leave-drops-out = ⚠️ You have not made a move yet, so you would also be dropped from the tournament.
tournament-ask-cancel = Cancel the tournament? Its games end now, and nobody wins it.
tournament-ask-cancel-rated = Cancel the tournament? Nobody wins it. Games that have begun are rated, so they are played to their end.
notice-left-removed = { $player } was removed from the tournament.
forfeit-removed = 🏳️ { $player } was removed from the tournament, and so is placed last.
notice-left-removed-rated = { notice-left-rated }
notice-closed-walkover = This game is over, because only one of its players is still in it.
notice-closed-blocked = This game was called off: it could not be played here, and its tournament had to go on.
notice-closed-cancelled = This game ended because its tournament was cancelled.

## The end

tournament-title-finished = { $name }: final standings
tournament-title-cancelled = { $name }: cancelled
tournament-won = 🏆 **{ $player }** wins the tournament with { $points } points!
tournament-won-named = 🏆 **{ $player }** wins { $name } with { $points } points!
tournament-won-on-tiebreak = The tie-break decided it.
tournament-ended-early = It ended early, because nobody else was left in it.
tournament-congratulations = Well played, { $player }. `/nar-tournament new` opens another.
tournament-no-winner = The tournament has ended with no winner, because nobody with any points was left in it.
tournament-cancelled-asked = The tournament was cancelled. `/nar-tournament new` opens another.
tournament-cancelled-idle = This tournament's sign-up was idle for too long and has closed. `/nar-tournament new` opens another.
tournament-cancelled-too-few = The tournament was cancelled, because fewer than 2 people had joined by its start time. `/nar-tournament new` opens another.
tournament-cancelled-no-threads = The tournament was cancelled, because Discord would not let me open its threads.
tournament-cancelled-channel-gone = The tournament was cancelled, because I was no longer in its channel.

## The spreadsheet

tournament-exported = The standings, with each player's table, seat and points in every round.
tournament-column-place = Place
tournament-column-name = Name
tournament-column-points = Points
tournament-column-tiebreak = Tie-break
tournament-column-score = Game scores
tournament-column-status = Out
tournament-column-round-table = Round { $round } table
tournament-column-round-seat = Round { $round } seat
tournament-column-round-points = Round { $round } points
tournament-bye-cell = bye
tournament-exit-withdrew = withdrew
tournament-exit-removed = removed
tournament-exit-absent = missed a game

## Refusals

refused-tournament-none = This channel has no tournament. `/nar-tournament new` opens one.
refused-tournament-here = This channel already has a tournament. Another needs a channel of its own.
refused-tournament-text-channel = A tournament needs a server's text channel, where each table can have a thread.
refused-tournament-over = That tournament is over. `/nar-tournament new` opens another.
refused-tournament-game-over = That game is over. `/nar-tournament standings` shows where you stand, and your next table.
refused-tournament-started = This tournament has already started.
refused-tournament-already-in = You are already in this tournament.
refused-tournament-not-in = You are not in this tournament.
refused-tournament-too-late = It is too late to join: half of this tournament's rounds are played, or its last has begun.
refused-tournament-no-return = You left this tournament or were taken out of it, so you cannot join it again.
refused-tournament-they-are-not-in = That person is not in this tournament.
refused-tournament-remove-self = To withdraw yourself, use `/nar-tournament leave`.
refused-tournament-own-opponent = You cannot remove your own opponent in a rated game. Ask a moderator, or wait for the game to end.
refused-tournament-pace-and-length = Choose `pace` or `round_length`, not both. A pace limits each turn, and a round length limits the whole game instead.
refused-tournament-full = This tournament is full: it has { $limit } players.
refused-tournament-too-few = A tournament needs at least 2 players. If you are playing too, press **Join**.
refused-tournament-organiser-only = Only the organiser, { $organiser }, or a moderator can do that.
refused-tournament-nothing-to-leave = You have no game left to play, so you keep your place in the standings.
