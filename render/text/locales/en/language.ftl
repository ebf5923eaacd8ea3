### English. Another language is a copy of this folder, named by its code.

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
