## Cards

clan-trade = تجارت
clan-raiding = غارت
clan-settling = آبادانی
clan-lore = دانش
kind-permanent = ماندگار
kind-location = مکان
kind-one_shot = یک‌بارمصرف
card-basic = پایه
card-advanced = پیشرفته
card-activate = فعال‌سازی: { $ability }
card-one-shot = یک‌بارمصرف: { $ability }
card-hand-points = اگر در دست بماند { $points } امتیاز دارد.
card-no-ability = توانایی ندارد.
card-line = { $card } ({ $type }): هزینه { $cost }، { $points } امتیاز در جلو. { $rules }
card-line-one-shot = { $card } ({ $type }): هزینه { $cost }. { $rules }
ability-viking = ۱ مهره بده
ability-viking-short = ۱ مهره بده
card-hand-points-short = { $points } امتیاز در دست
card-no-ability-short = بدون توانایی

## What effects count

per-trade = { $form ->
    [short] تجارت
   *[full] کارت تجارت
}
per-raiding = { $form ->
    [short] غارت
   *[full] کارت غارت
}
per-settling = { $form ->
    [short] آبادانی
   *[full] کارت آبادانی
}
per-lore = { $form ->
    [short] دانش
   *[full] کارت دانش
}
per-location = مکان
per-clan = { $form ->
    [short] خاندان
   *[full] خاندان متفاوت
}

## Effects. One that has no short form is given in full everywhere.

effect-pay_gold = { $form ->
    [short] { $amount }🪙 بده
   *[full] { $amount } طلا بده
}
effect-gain_gold = { $form ->
    [short] { $amount }🪙 بگیر
   *[full] { $amount } طلا بگیر
}
effect-gold_per = { $form ->
    [short] { $amount }🪙 برای هر { $per }
   *[full] برای هر { $per } در جلویت { $amount } طلا بگیر
}
effect-gain_vikings = { $form ->
    [short] { $amount } مهره
   *[full] { $amount } مهره بگیر
}
effect-draw_cards = { $form ->
    [short] { $amount } کارت
   *[full] { $amount } کارت بکش
}
effect-take_gold = { $form ->
    [short] { $amount }🪙 از حریف
   *[full] { $amount } طلا از یک حریف بردار
}
effect-take_vikings = { $form ->
    [short] { $amount } مهره از حریف
   *[full] { $amount } مهره از یک حریف بردار
}
effect-extra_actions = { $amount } عمل اضافی انجام بده
effect-extra_discards = { $form ->
    [short] { $amount } دورانداختن رایگان
   *[full] { $amount } بار رایگان کارت دور بینداز
}
effect-gold_when = { $form ->
    [short] { $amount }🪙 با هر { $when ->
        [buy] خرید
        [play] بازی کارت
       *[discard] دور انداختن
    }
   *[full] با هر { $when ->
        [buy] خرید
        [play] بازی کردن کارت
       *[discard] دور انداختن
    } { $amount } طلا بگیر
}
effect-points_per = { $form ->
    [short] { $amount } امتیاز برای هر { $per }
   *[full] برای هر { $per } در جلویت { $amount } امتیاز
}
effect-guard = { $form ->
    [short] در امان از غارت
   *[full] حریفان نمی‌توانند از تو چیزی بردارند
}
