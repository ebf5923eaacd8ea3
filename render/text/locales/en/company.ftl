## Challenges

refused-not-challenged = This table is a challenge, and its seat is for { $player } alone.
refused-accept-first = You have been challenged to this table. Press **Accept** to play, or **Decline**.
refused-not-your-challenge = Only whoever was challenged can decline.
refused-challenge-waits = The game starts when { $player } accepts.
notice-closed-declined = The challenge was declined.
refused-no-takebacks-daily = The daily deal has no takebacks.
option-new-opponent = Challenge one person; the game starts when they accept
lobby-challenged = ⚔️ { $player }, { $host } challenges you. **Accept** starts the game.
button-accept = Accept
button-decline = Decline
challenge-declined = You have declined.
challenge-was-declined = { $host }, { $player } declined your challenge.
challenge-unpinged = Too many of your calls to a table have gone unanswered or unaccepted today, so this one pings nobody.
rematch-unpinged = Two of your calls to a table have gone unanswered today, so this time not everyone is seated or pinged. They can still press **Join**.
refused-challenge-not-solo = A challenge needs a server's channel, and cannot be `solo`.
refused-challenge-whom = Choose another person as your opponent. For a computer, use `/nar new solo:True`.

## Open tables

games-lobbies = {"*"}*Lobbies with a free seat**
games-volunteers = {"*"}*Games that want a volunteer**
games-watch = {"*"}*Games to watch**
games-challenge = a challenge to you
games-free-seats = free seats: { $count }
games-more = and { $count } more

## The daily deal

command-daily = Every day: one deal for everyone, against the same computer
button-daily = Daily deal
button-share = Share
button-shared = Shared
button-yesterday = Yesterday
button-that-day = Seed and replays
button-best-game = Replay the best game
button-own-game = Replay my game
place-daily = the daily deal
daily-intro = 📅 **The daily deal.** Everyone has these cards today: beat the computer by as much as you can. One attempt, with no hints or takebacks. `/nar daily` brings you back; it closes { $time }.
daily-kept-open = 📅 **An earlier daily deal.** I was down, so you have more time to finish it: it closes { $time }. Today's deal comes after it.
daily-unranked = You have already had an attempt today, so this one is not ranked.
daily-heading = ### 📅 The daily deal of { $day }
daily-no-score = This attempt was closed unfinished, so it has no score.
daily-scores = You scored { $own }, and the computer { $other }.
daily-ahead = { $points } ahead
daily-behind = { $points } behind
daily-level = level with the computer
daily-rank = #{ $place } of { $count } on this server
daily-not-ranked = not ranked
daily-streak = 🔥 { $count }-day streak
daily-next = The next deal comes { $time }, and with it this one's seed and replays.
daily-shared = 📅 { $player } played the daily deal of { $day }: { $summary }. Try it with `/nar daily`.
daily-best = The best of the { $count } here was { $player }, { $margin }.
daily-best-shared = { $count ->
    [one] One other person shares that place.
   *[other] { $count } others share that place.
}
notice-closed-day-over = The day ended before this game did.
refused-no-such-day = There is no finished daily deal for that day.
refused-daily-over = That attempt at the daily deal is over. `/nar daily` opens today's deal, or your result in it.
refused-daily-still-secret = Replays of the daily deal open once its day is over.
refused-cannot-speak = You cannot send messages here, so I cannot share it here for you.
refused-not-posted = Discord did not take the message. Try again in a moment.
challenge-made = Your challenge is made. The game starts when they accept.
