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
