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
per-trade = کارت تجارت
per-raiding = کارت غارت
per-settling = کارت آبادانی
per-lore = کارت دانش
per-location = مکان
per-clan = خاندان متفاوت
effect-pay_gold = { $amount } طلا بده
effect-gain_gold = { $amount } طلا بگیر
effect-gold_per = برای هر { $per } در جلویت { $amount } طلا بگیر
effect-gain_vikings = { $amount } مهره بگیر
effect-draw_cards = { $amount } کارت بکش
effect-take_gold = { $amount } طلا از یک حریف بردار
effect-take_vikings = { $amount } مهره از یک حریف بردار
effect-extra_actions = { $amount } عمل اضافی انجام بده
effect-extra_discards = { $amount } بار رایگان کارت دور بینداز
effect-gold_when = با هر { $when ->
    [buy] خرید
    [play] بازی کردن کارت
   *[discard] دور انداختن
} { $amount } طلا بگیر
effect-points_per = برای هر { $per } در جلویت { $amount } امتیاز
effect-guard = حریفان نمی‌توانند از تو چیزی بردارند
