## Lengths of time

duration-in-two-units = { $larger } { $smaller }
duration-weeks = { $count ->
    [one] { $count } week
   *[other] { $count } weeks
}
duration-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
duration-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
duration-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
duration-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}

## Chess clocks

chess-clock = Chess clock: { $share } each
time-left = { $player } has { $left } left.
share-deadline = ⏱️ { $player }'s time runs out: { $time }
panel-time-left = { $left } left
panel-own-time = you have { $left }
panel-share-deadline = time is up { $time }
notice-reminder-share = ⏰ { $player }, you have used four fifths of your time for this whole game. If it runs out, you forfeit.
notice-out-of-time = ⏰ { $player } ran out of time. The computer plays the seat, which is placed last.
notice-closed-out-of-time = ⏰ { $player } ran out of time.
forfeit-out-of-time = 🏳️ { $player } ran out of time, and so is placed last.
refused-out-of-time = The player to move has run out of time, and forfeits. That came first, so nothing was done.
refused-round-is-fixed = This round has a fixed length, so its clocks cannot be paused or changed.
refused-takeback-no-time = The time since that move would come off your clock, and you have too little left.

## Resigning

button-resign = Resign
ask-resign = Resign this game? It ends at once, and you lose it.
ask-resign-rated = It counts toward your rating.
ask-resign-stays-in = You stay in the tournament.
ask-resign-instead = Or resign: the game ends at once, and you lose it.
resigned = You have resigned.
notice-closed-resigned = 🏳️ { $player } resigned.
forfeit-resigned = 🏳️ { $player } resigned.
refused-cannot-resign = Only a game of two can be resigned, and not the daily deal. `/nar leave` takes you out of this one.
