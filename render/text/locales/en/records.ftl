## Ratings and statistics

button-rated = Make it rated (others rejoin)
button-casual = Make it casual (others rejoin)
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
stats-against = 🤖 Against { $level }: won { $wins } of { $games }.
stats-history = Recent ratings, oldest first: { $ratings }.
leaderboard-rating = **This server's best**
leaderboard-row = #{ $place } { $player }: **{ $rating }** ({ $games ->
    [one] { $games } game
   *[other] { $games } games
})
leaderboard-provisional = #{ $place } { $player }: { $rating }, provisional ({ $games ->
    [one] { $games } game
   *[other] { $games } games
})
leaderboard-rating-note = A rating is provisional, and listed after the others, until { $games } rated games.
leaderboard-rating-empty = Nobody has a rating here yet. Start a rated game with `/nar new rated:True`.
refused-servers-only = Ratings belong to a server, so ask in one.
refused-cannot-be-rated = A rated game needs a server, people only and the built-in cards, so this one is casual.
refused-now-rated = This table has changed: it is now rated. Press **Join** again if you still want a seat.
refused-now-casual = This table has changed: it is no longer rated. Press **Join** again if you still want a seat.
ask-level-rated = A computer makes this game casual, and anyone else who has joined is asked to join again.
command-stats = You: games, wins and rating
command-leaderboard = Look: this server's ratings, daily deal and champions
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

## The other rankings

option-leaderboard-ranking = Ratings, this month's gains, today's daily deal or the tournaments' champions
button-ranking-rating = Ratings
button-ranking-month = This month
button-ranking-daily = Daily deal
button-ranking-champions = Champions
button-export = Export as CSV
leaderboard-month = {"*"}*Rating gained this month**
leaderboard-month-note = It starts afresh on the first of each month, at 00:00 UTC.
leaderboard-month-empty = No rated game has ended here this month. Start one with `/nar new rated:True`.
leaderboard-daily = {"*"}*Today's daily deal**
leaderboard-daily-row = #{ $place } { $player }: { $margin }
leaderboard-daily-note = By margin over the computer. `/nar daily` is your attempt.
leaderboard-champions = {"*"}*Tournament champions**
leaderboard-champions-players = { $count } players
leaderboard-champions-note = The newest is first.
leaderboard-champions-empty = Nobody has won a tournament here yet. `/nar-tournament new` opens one.
leaderboard-latest = 🏆 Latest champion: { $champion }
leaderboard-daily-empty = Nobody here has finished today's deal yet. Be the first with `/nar daily`.
