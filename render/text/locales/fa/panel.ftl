## The turn panel

button-my-turn = نوبت من
button-move-buy = خرید { $card }
button-move-play = بازی: { $card }
button-move-discard = دور انداختن { $card }
button-move-activate = فعال‌سازی { $card }
button-move-choose = انتخاب { $card }
label-or = {" یا "}
label-discards = { $count } دورانداختن
button-end-turn = پایان نوبت
button-target = هدف: { $player }
button-refresh = تازه کردن
button-discards = دور انداختن…
panel-discard-which = {"*"}*کدام کارت را دور می‌اندازی؟** در برابرش یک مهره می‌گیری.
panel-plans = می‌توانی فعال کنی: { $moves }
panel-more-cards = … و { $count } کارت دیگر که در **کارت‌ها** آمده است.
mark-last-viking = ⚠️
mark-ending = ⏳
panel-end-is-near = ⏳{"\u00A0"}پایان نزدیک است
panel-no-viking = مهره نداری: فقط می‌توانی بخری
panel-left = { $left } مانده
panel-deadline = تا { $time }
cards-in-front-of = {"*"}*جلوی { $player }**
cards-for-everyone = {"*"}*برای همه**
typed-still-your-turn = {"*"}*هنوز نوبت توست.**
typed-your-turn-again = {"*"}*دوباره نوبت توست.**
typed-others-turn = حالا نوبت { $player } است.
ask-daily-move = 📅 تو سر میز این کانال بازی نمی‌کنی. این حرکت در **چالش روز** انجام شود؟ پس گرفتنی نیست.
refused-several-private-games = چند بازی خصوصی داری و نمی‌دانم کدام را می‌گویی. یکی را از `/nar games` باز کن.
panel-your-turn = نوبت تو
panel-waiting = نوبت { $player }
panel-hand = {"*"}*دست تو**
panel-hand-empty = {"*"}*دست تو** خالی است
panel-discard-pile = {"*"}*در توده دور ریختنی**
panel-market = {"*"}*ردیف عرضه**
panel-front = {"*"}*جلوی تو** ({ $count } از ۸)
gold-symbol = { $count }🪙
preview-free = رایگان
preview-worth = الان { $count } امتیاز
preview-set = { $changes } (با { $bonus } جایزه مجموعه)
preview-discard = دور انداختن: { $changes }
preview-discard-of = دور انداختن { $cards }: { $changes }
preview-target = - { $player } ({ $points }): { $changes }
preview-last-viking = ⚠️{"\u00A0"}آخرین{"\u00A0"}مهره
preview-ending = ⏳{"\u00A0"}پایان را آغاز می‌کند
off-no-actions-left = 🚫 عملی نمانده
off-too-little-gold = 🚫 { $short } طلا کم داری
off-no-vikings = 🚫 مهره نداری
off-front-full = 🚫 جلویت جا نیست
off-already-discarded = 🚫 این نوبت دور انداخته‌ای
off-just-played = 🚫 از نوبت بعد
off-already-used = 🚫 این نوبت استفاده شده
off-viking-already-spent = 🚫 این نوبت مهره خرج کرده‌ای
off-nothing-to-choose = 🚫 چیزی برای انتخاب نیست
off-no-target = 🚫 حریفی چیزی برای گرفتن ندارد

## The latest moves in brief. $form is "you", "one" or "several".

headline = { $form ->
    [you] {""}
   *[other] { $players }{" "}
}{ $deeds }.
headline-buy = { $what } را خرید{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}
headline-play = { $what } را بازی کرد{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}
headline-discard = { $what } را دور انداخت{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}
headline-activate = { $what } را فعال کرد{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}
headline-choose = { $what } را به کار برد{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}
headline-pass = نوبت را تمام کرد{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}
headline-rest = استراحت کرد{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}
headline-gained = { $what } گرفت{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}
headline-took = { $what } از تو برداشت{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}
headline-drew = { $what } را کشید{ $form ->
    [you] ی
    [several] ند
   *[one] {""}
}

## Takebacks and the history

button-take-back = پس گرفتن
button-allow = اجازه می‌دهم
button-refuse = اجازه نمی‌دهم
your-move-taken-back = ↩️ حرکتت پس گرفته شد.
took-move-back = ↩️ { $player } حرکتش ({ $move }) را پس گرفت.
takeback-request = ↩️ { $player } می‌خواهد حرکتش ({ $move }) را پس بگیرد. در انتظار اجازه { $players }.
notice-takeback-refused = { $player } با پس گرفتن حرکت موافقت نکرد.
refused-move-stands = حرکتی برای پس گرفتن نداری. حرکت با حرکتِ نفر دیگر قطعی می‌شود؛ حرکتی که با تمام شدن وقت انجام شده هم قطعی است.
refused-no-takebacks-left = هر { $limit } پس گرفتنت را در این بازی استفاده کرده‌ای.
refused-takeback-asked = درخواستت ثبت شده است. حالا تصمیم با بقیه است.
refused-takeback-rated = در بازی رتبه‌ای یا مسابقه، حرکتی که کارتی از دسته رو کند یا رایانه پس از آن حرکت کند قطعی است.
refused-takeback-refused = در این نوبت یک بار با پس گرفتن مخالفت شده و نمی‌توانی دوباره بخواهی.
refused-takeback-lapsed = آن درخواست دیگر باز نیست.
button-history = تاریخچه
button-earlier = قبل‌تر
history-heading = {"*"}*تاریخچه**، صفحه { $page } از { $pages }
recap-cut = … حرکت‌های قبلی در **تاریخچه** است.
notice-takeback-withdrawn = { $player } درخواستش را برای پس گرفتن حرکت برداشت.
notice-takeback-allowed = ↩️ { $player }، با پس گرفتن حرکتت موافقت شد.
notice-takeback-agreed = ↩️ با پس گرفتن حرکت { $player } موافقت شد.
notice-takeback-overtaken = ↩️ پیش از موافقت با پس گرفتن حرکت { $player }، بازی جلو رفت و آن حرکت سر جایش ماند.
