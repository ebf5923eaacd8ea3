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
card-hand-penalty = اگر در دست بماند { $points } امتیاز از تو کم می‌کند.
card-no-ability = توانایی ندارد.
card-line = { $card } ({ $type }): هزینه { $cost }، { $points } امتیاز در جلو. { $rules }
card-line-one-shot = { $card } ({ $type }): هزینه { $cost }. { $rules }
card-line-harbour = { $card }، برای همه. { $rules }
card-for-everyone = برای همه
ability-viking = ۱ مهره بده
ability-viking-short = ۱ مهره بده
card-hand-points-short = { $points } امتیاز در دست
card-hand-penalty-short = { $points } امتیاز منفی در دست
card-no-ability-short = بدون توانایی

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
    [short] هر { $per } { $amount }🪙
   *[full] برای هر { $per } در جلویت { $amount } طلا بگیر
}
effect-gain_vikings = { $amount } مهره بگیر
effect-draw_cards = { $amount } کارت بکش
effect-take_gold = { $form ->
    [short] { $amount }🪙 از حریف
   *[full] { $amount } طلا از یک حریف بردار
}
effect-take_vikings = { $form ->
    [short] { $amount } مهره از حریف
   *[full] { $amount } مهره از یک حریف بردار
}
effect-extra_actions = { $form ->
    [short] { $amount } عمل دیگر
   *[full] { $amount } عمل اضافی بگیر
}
effect-extra_discards = { $form ->
    [short] { $amount } دورانداختن رایگان
   *[full] { $amount } بار رایگان کارت دور بینداز
}
effect-points_per = { $form ->
    [short] هر { $per } { $amount } امتیاز
   *[full] برای هر { $per } در جلویت { $amount } امتیاز
}
effect-guard = { $form ->
    [short] در امان از غارت
   *[full] حریفان نمی‌توانند از تو چیزی بردارند
}
effect-take_gold_per = { $form ->
    [short] هر { $per } { $amount }🪙 از حریف
   *[full] برای هر { $per } در جلویت { $amount } طلا از یک حریف بردار
}
effect-clear_market = { $form ->
    [short] حذف گران‌ترین کارت
   *[full] گران‌ترین کارت ردیف عرضه را دور بینداز
}
effect-pay_card = { $form ->
    [short] فدای یک کارت
   *[full] یک کارت از دستت را دور بینداز
}
effect-recover_card = { $form ->
    [short] یک کارت دورریخته بردار
   *[full] یک کارت از توده دور ریختنی بردار
}
effect-one_of = { $form ->
    [short] { $first } یا { $second }
   *[full] یا { $first } یا { $second }
}
effect-take_from_each = { $form ->
    [short] { $loot } از هر حریف
   *[full] از هر حریف { $loot } بردار
}
effect-rivals_gain = { $form ->
    [short] { $loot } به هر حریف
   *[full] هر حریف { $loot } می‌گیرد
}
effect-when_laid = { $form ->
    [short] هنگام بازی: { $gain }
   *[full] وقتی آن را بازی می‌کنی { $gain }
}
effect-plunder = { $form ->
    [short] هنگام بازی: { $loot } از حریف
   *[full] وقتی آن را بازی می‌کنی { $loot } از یک حریف بردار
}
effect-plunder_each = { $form ->
    [short] هنگام بازی: { $loot } از هر حریف
   *[full] وقتی آن را بازی می‌کنی از هر حریف { $loot } بردار
}
effect-income = { $form ->
    [short] هر نوبت { $amount }🪙
   *[full] در آغاز هر نوبتت { $amount } طلا بگیر
}
effect-gold_when = { $form ->
    [short] هر { $when } { $amount }🪙
   *[full] با هر { $when } { $amount } طلا بگیر
}
effect-vikings_when = { $form ->
    [short] هر { $when } { $amount } مهره
   *[full] با هر { $when } { $amount } مهره بگیر
}
effect-when_robbed = { $form ->
    [short] { $loot } هر بار که غارت شوی
   *[full] هر بار که حریفی از تو چیزی بردارد { $loot } بگیر
}
effect-discount = { $form ->
    [short] { $on } { $amount }🪙 ارزان‌تر
   *[full] خریدن و بازی کردن { $on } برایت { $amount } طلا ارزان‌تر است
}
effect-point_for = { $form ->
    [short] هر { $held } ۱ امتیاز
   *[full] برای هر { $held } که داری ۱ امتیاز
}
effect-points_per_rival = { $form ->
    [short] هر { $per } حریف { $amount } امتیاز
   *[full] برای هر { $per } جلوی حریفی که بیش از همه دارد { $amount } امتیاز
}
effect-points_behind = { $form ->
    [short] { $amount } امتیاز برای هر کارت عقب‌ماندگی
   *[full] برای هر کارتی که جلویت از پرکارت‌ترین حریف کمتر دارد { $amount } امتیاز
}

## The words in effects. Each is named after its field, and its value.

per-trade = { $form ->
    [short] ⭐تجارت
   *[full] کارت تجارت
}
per-raiding = { $form ->
    [short] 🔺غارت
   *[full] کارت غارت
}
per-settling = { $form ->
    [short] 🟩آبادانی
   *[full] کارت آبادانی
}
per-lore = { $form ->
    [short] 🔵دانش
   *[full] کارت دانش
}
per-location = { $form ->
    [short] 🏠مکان
   *[full] مکان
}
per-clan = { $form ->
    [short] خاندان
   *[full] خاندان متفاوت
}
when-buy = خرید
when-play = { $form ->
    [short] بازی کارت
   *[full] بازی کردن کارت
}
when-discard = { $form ->
    [short] دورانداختن
   *[full] دور انداختن
}
when-activate = { $form ->
    [short] فعال‌سازی
   *[full] فعال‌سازی کارت
}
on-trade = { $form ->
    [short] ⭐تجارت
   *[full] کارت‌های تجارت
}
on-raiding = { $form ->
    [short] 🔺غارت
   *[full] کارت‌های غارت
}
on-settling = { $form ->
    [short] 🟩آبادانی
   *[full] کارت‌های آبادانی
}
on-lore = { $form ->
    [short] 🔵دانش
   *[full] کارت‌های دانش
}
on-location = { $form ->
    [short] 🏠مکان‌ها
   *[full] مکان‌ها
}
loot-gold = { $form ->
    [short] { $amount }🪙
   *[full] { $amount } طلا
}
loot-vikings = { $amount } مهره
gain-gold = { $form ->
    [short] { $amount }🪙
   *[full] { $amount } طلا بگیر
}
gain-vikings = { $form ->
    [short] { $amount } مهره
   *[full] { $amount } مهره بگیر
}
gain-cards = { $form ->
    [short] { $amount } کارت
   *[full] { $amount } کارت بکش
}
gain-actions = { $form ->
    [short] { $amount } عمل دیگر
   *[full] { $amount } عمل اضافی بگیر
}
held-gold = { $form ->
    [short] { $amount }🪙
   *[full] { $amount } طلا
}
held-vikings = { $amount ->
    [1] مهره
   *[other] { $amount } مهره
}
held-cards = { $form ->
    [short] { $amount ->
        [1] کارت
       *[other] { $amount } کارت
    } در دست
   *[full] { $amount ->
        [1] کارت
       *[other] { $amount } کارت
    } در دست
}
