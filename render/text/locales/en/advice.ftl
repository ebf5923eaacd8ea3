## Hints and reviews

command-hint = Learn: a suggestion for your move
button-hint = Hint
button-do-it = Do it
button-review = Review my game
hint = 💡 **{ $move }.** { $why }
hint-as-good = - { $move }: about as good.
hint-behind = - { $move }: about { $points } worse.
review-heading = **Where the computer would have played differently**
review-nothing = The computer found no turn where it clearly prefers another move. Well played!
review-played = - You chose **{ $move }**: { $gives }
review-preferred = - It prefers **{ $move }**: { $gives }
review-gives-nothing = no change
review-because = - In trial games, that move ended about { $points } better. Compared with yours, it { $reasons }.
review-no-plain-reason = - In trial games, that move ended about { $points } better, through what it leads to and not what it gives at once.
merit-points = scores { $amount } more now
merit-later-points = scores { $amount } more once a bought card is played
merit-income = leads to { $amount } more gold each turn
merit-harm = costs your rivals { $amount } more of their points
merit-actions = leaves you more to do this turn
merit-playable = leaves more cards that you can afford to play next turn
merit-gold = leaves you { $amount } more gold
merit-vikings = leaves you { $amount } more { $amount ->
    [one] Viking
   *[other] Vikings
}
merit-clan = brings five of one clan nearer
merit-cards = leaves more cards in your hand
merit-time = does not yet trigger the end
review-estimate = This is an estimate, made only from what you could see at the time.
why-end-ahead = It brings on the last round while you are ahead on the board.
why-complete-set = It completes a set, for { $amount } more points.
why-score = It puts { $amount ->
    [one] { $amount } point
   *[other] { $amount } points
} in front of you.
why-income = It brings you { $amount } gold in every turn from now on.
why-set-next-turn = Buy it now, to play it next turn and complete a set, for { $amount } more points.
why-set-later = Once you can play it, it completes a set, for { $amount } more points.
why-income-later = Once it is in front, it brings you { $amount } gold in every turn.
why-score-next-turn = Buy it now, to play it next turn for { $amount ->
    [one] { $amount } point
   *[other] { $amount } points
}.
why-save-up = It brings { $card } within reach of your next turn.
why-crew = It gives you the Viking that playing { $card } takes.
why-hand-points = It scores { $amount } even if it stays in your hand.
why-build-clan = You have { $amount } { $clan } cards in front, and it builds toward five.
why-good-buy = It looks like the strongest card that you can afford.
why-hinder = It sets an opponent back, and what it takes is yours.
why-act-again = It pays off and lets you act again.
why-draw = It brings you { $amount ->
    [one] a card
   *[other] { $amount } cards
} without buying.
why-choose = It gives you a choice that is worth its price.
why-afford = It gives you the gold to play { $card }.
why-gold = It gains { $amount } gold for the cards to come.
why-viking = It gains Vikings: each is a point, and playing a card takes one.
why-nothing-better = The other moves seem to cost more than they bring.
refused-no-hints = Hints are off in rated games, tournaments and the daily deal. You can review the game once it is over.
refused-cannot-think = I have no thinking time to spare just now. Ask for the review again in a moment.
refused-no-reviews = Whoever hosts this bot has turned reviews off.
