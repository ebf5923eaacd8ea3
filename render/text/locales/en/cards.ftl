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
ability-viking-short = −1 Viking
card-hand-points-short = { $points } { $points ->
    [one] point
   *[other] points
} in hand
card-no-ability-short = No ability

## What effects count

per-trade = { $form ->
    [short] Trade
   *[full] Trade card
}
per-raiding = { $form ->
    [short] Raiding
   *[full] Raiding card
}
per-settling = { $form ->
    [short] Settling
   *[full] Settling card
}
per-lore = { $form ->
    [short] Lore
   *[full] Lore card
}
per-location = location
per-clan = { $form ->
    [short] clan
   *[full] different clan
}

## Effects. One that has no short form is given in full everywhere.

effect-pay_gold = { $form ->
    [short] −{ $amount }🪙
   *[full] pay { $amount } gold
}
effect-gain_gold = { $form ->
    [short] +{ $amount }🪙
   *[full] gain { $amount } gold
}
effect-gold_per = { $form ->
    [short] +{ $amount }🪙 per { $per }
   *[full] gain { $amount } gold per { $per } in front
}
effect-gain_vikings = { $form ->
    [short] +{ $amount ->
        [one] { $amount } Viking
       *[other] { $amount } Vikings
    }
   *[full] gain { $amount ->
        [one] { $amount } Viking
       *[other] { $amount } Vikings
    }
}
effect-draw_cards = { $form ->
    [short] draw { $amount }
   *[full] draw { $amount ->
        [one] { $amount } card
       *[other] { $amount } cards
    }
}
effect-take_gold = { $form ->
    [short] take { $amount }🪙
   *[full] take { $amount } gold from an opponent
}
effect-take_vikings = { $form ->
    [short] take { $amount ->
        [one] { $amount } Viking
       *[other] { $amount } Vikings
    }
   *[full] take { $amount ->
        [one] a Viking
       *[other] { $amount } Vikings
    } from an opponent
}
effect-extra_actions = { $amount ->
    [one] act again
   *[other] act { $amount } more times
}
effect-extra_discards = { $form ->
    [short] { $amount ->
        [one] free discard
       *[other] { $amount } free discards
    }
   *[full] get { $amount ->
        [one] a free discard
       *[other] { $amount } free discards
    }
}
effect-gold_when = { $form ->
    [short] +{ $amount }🪙 when you { $when ->
        [buy] buy
        [play] play
       *[discard] discard
    }
   *[full] gain { $amount } gold whenever you { $when ->
        [buy] buy
        [play] play a card
       *[discard] discard
    }
}
effect-points_per = { $form ->
    [short] +{ $amount ->
        [one] { $amount } point
       *[other] { $amount } points
    } per { $per }
   *[full] +{ $amount ->
        [one] { $amount } point
       *[other] { $amount } points
    } per { $per } in front
}
effect-guard = { $form ->
    [short] cannot be robbed
   *[full] opponents cannot take from you
}
