### English. Another language is a copy of this folder, named by its code.

language-name = English
direction = ltr
digits = 0123456789
list-separator = {", "}
part-separator = {" · "}
# Whether Discord speaks this language, and so can be left to write "in 5 minutes" and count down.
discord-writes-times = yes
time-ahead = in { $duration }, at { $clock }
date-and-time = { $date } at { $clock }
player-number = Player { $number }

## Amounts

# How the words begin that a line never breaks before, after a number.
units = gold, more gold, Viking, more Viking, point, more point, card, more card, action, more action, free discard, round, turn, game, second, minute, hour, day, week, player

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
