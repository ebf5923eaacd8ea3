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
card-hand-penalty = Loses you { $points ->
    [one] { $points } point
   *[other] { $points } points
} if kept in hand.
card-no-ability = No ability.
card-line = { $card } ({ $type }): costs { $cost }, scores { $points } in front. { $rules }
card-line-one-shot = { $card } ({ $type }): costs { $cost }. { $rules }
card-line-harbour = { $card }, open to everyone. { $rules }
card-for-everyone = Open to everyone
ability-viking = spend 1 Viking
ability-viking-short = −1 Viking
card-hand-points-short = scores { $points } in hand
card-hand-penalty-short = scores −{ $points } in hand
card-no-ability-short = No ability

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
    [short] steal { $amount }🪙
   *[full] take { $amount } gold from an opponent
}
effect-take_vikings = { $form ->
    [short] steal { $amount ->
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
    [short] can't be robbed
   *[full] opponents cannot take from you
}
effect-take_gold_per = { $form ->
    [short] steal { $amount }🪙 per { $per }
   *[full] take { $amount } gold from an opponent per { $per } you have in front
}
effect-clear_market = { $form ->
    [short] drop dearest card
   *[full] discard the market's dearest card
}
effect-pay_card = { $form ->
    [short] discard a card
   *[full] discard a card from your hand
}
effect-recover_card = { $form ->
    [short] take a discarded card
   *[full] take a card from the discard pile
}
effect-one_of = { $form ->
    [short] { $first } or { $second }
   *[full] either { $first } or { $second }
}
effect-take_from_each = { $form ->
    [short] steal { $loot } from all
   *[full] take { $loot } from every opponent
}
effect-rivals_gain = { $form ->
    [short] rivals +{ $loot }
   *[full] every opponent gains { $loot }
}
effect-when_laid = { $form ->
    [short] on{"\u00A0"}play: { $gain }
   *[full] when you play it, { $gain }
}
effect-plunder = { $form ->
    [short] on{"\u00A0"}play: steal { $loot }
   *[full] when you play it, take { $loot } from an opponent
}
effect-plunder_each = { $form ->
    [short] on play: steal { $loot } from all
   *[full] when you play it, take { $loot } from every opponent
}
effect-income = { $form ->
    [short] +{ $amount }🪙 each turn
   *[full] gain { $amount } gold as each of your turns starts
}
effect-gold_when = { $form ->
    [short] +{ $amount }🪙 per { $when }
   *[full] gain { $amount } gold whenever you { $when }
}
effect-vikings_when = { $form ->
    [short] +{ $amount ->
        [one] { $amount } Viking
       *[other] { $amount } Vikings
    } per { $when }
   *[full] gain { $amount ->
        [one] { $amount } Viking
       *[other] { $amount } Vikings
    } whenever you { $when }
}
effect-when_robbed = { $form ->
    [short] +{ $loot } when robbed
   *[full] gain { $loot } whenever an opponent takes from you
}
effect-discount = { $form ->
    [short] { $amount }🪙 off { $on }
   *[full] { $on } cost you { $amount } gold less to buy and to play
}
effect-point_for = { $form ->
    [short] +1 point per { $held }
   *[full] +1 point per { $held } you have
}
effect-points_per_rival = { $form ->
    [short] +{ $amount ->
        [one] { $amount } point
       *[other] { $amount } points
    } per { $per } of top rival
   *[full] +{ $amount ->
        [one] { $amount } point
       *[other] { $amount } points
    } per { $per } in front of the opponent who has most
}
effect-points_behind = { $form ->
    [short] +{ $amount ->
        [one] { $amount } point
       *[other] { $amount } points
    } per card you trail by
   *[full] +{ $amount ->
        [one] { $amount } point
       *[other] { $amount } points
    } for each card fewer than the rival with the most in front
}

## The words in effects. Each is named after its field, and its value.

per-trade = { $form ->
    [short] ⭐Trade
   *[full] Trade card
}
per-raiding = { $form ->
    [short] 🔺Raiding
   *[full] Raiding card
}
per-settling = { $form ->
    [short] 🟩Settling
   *[full] Settling card
}
per-lore = { $form ->
    [short] 🔵Lore
   *[full] Lore card
}
per-location = { $form ->
    [short] 🏠location
   *[full] location
}
per-clan = { $form ->
    [short] clan
   *[full] different clan
}
when-buy = buy
when-play = { $form ->
    [short] card played
   *[full] play a card
}
when-discard = discard
when-activate = { $form ->
    [short] activation
   *[full] activate a card
}
on-trade = { $form ->
    [short] ⭐Trade
   *[full] Trade cards
}
on-raiding = { $form ->
    [short] 🔺Raiding
   *[full] Raiding cards
}
on-settling = { $form ->
    [short] 🟩Settling
   *[full] Settling cards
}
on-lore = { $form ->
    [short] 🔵Lore
   *[full] Lore cards
}
on-location = { $form ->
    [short] 🏠locations
   *[full] locations
}
loot-gold = { $form ->
    [short] { $amount }🪙
   *[full] { $amount } gold
}
loot-vikings = { $amount ->
    [one] { $amount } Viking
   *[other] { $amount } Vikings
}
gain-gold = { $form ->
    [short] +{ $amount }🪙
   *[full] gain { $amount } gold
}
gain-vikings = { $form ->
    [short] +{ $amount ->
        [one] { $amount } Viking
       *[other] { $amount } Vikings
    }
   *[full] gain { $amount ->
        [one] { $amount } Viking
       *[other] { $amount } Vikings
    }
}
gain-cards = { $form ->
    [short] draw { $amount }
   *[full] draw { $amount ->
        [one] a card
       *[other] { $amount } cards
    }
}
gain-actions = { $amount ->
    [one] act again
   *[other] act { $amount } more times
}
held-gold = { $form ->
    [short] { $amount }🪙 kept
   *[full] { $amount } gold
}
held-vikings = { $amount ->
    [one] Viking
   *[other] { $amount } Vikings
}
held-cards = { $form ->
    [short] { $amount ->
        [one] card
       *[other] { $amount } cards
    } in hand
   *[full] { $amount ->
        [one] card in hand that
       *[other] { $amount } cards in hand that
    }
}
