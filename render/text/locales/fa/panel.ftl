## The turn panel

button-my-turn = نوبت من
button-move-buy = خرید { $card }
button-move-play = بازی کردن { $card }
button-move-discard = دور انداختن { $card }
button-move-activate = فعال‌سازی { $card }
button-end-turn = پایان نوبت
button-target = هدف: { $player }
button-refresh = تازه کردن
button-hand-page = دست، صفحه { $page } از { $pages }
panel-your-turn = نوبت تو
panel-waiting = نوبت { $player }
panel-hand = {"*"}*دست تو**
panel-hand-empty = {"*"}*دست تو** خالی است
panel-market = {"*"}*ردیف عرضه**
panel-front = {"*"}*جلوی تو** ({ $count } از ۸)
gold-symbol = { $count }🪙
preview-free = رایگان
preview-worth = الان { $count } امتیاز
preview-set = { $changes } (با { $bonus } جایزه مجموعه)
preview-loses = { $player } { $loss } از دست می‌دهد
preview-discard = دور انداختن: { $changes }
preview-discard-of = دور انداختن { $cards }: { $changes }
preview-target = - { $player } ({ $points }): { $changes }
preview-last-viking = ⚠️ آخرین مهره
preview-ending = ⏳ پایان را آغاز می‌کند
off-no-actions-left = 🚫 عملی نمانده
off-too-little-gold = 🚫 { $short } طلا کم داری
off-no-vikings = 🚫 مهره نداری
off-front-full = 🚫 جلویت جا نیست
off-already-discarded = 🚫 این نوبت دور انداخته‌ای
off-just-played = 🚫 از نوبت بعد
off-already-used = 🚫 این نوبت استفاده شده
off-viking-already-spent = 🚫 این نوبت مهره خرج کرده‌ای
off-no-target = 🚫 حریفی چیزی برای گرفتن ندارد

## Takebacks and the history

button-take-back = پس گرفتن
button-allow = اجازه می‌دهم
button-refuse = اجازه نمی‌دهم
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
panel-yours = تو: { $purse }
notice-takeback-withdrawn = { $player } درخواستش را برای پس گرفتن حرکت برداشت.
notice-takeback-allowed = ↩️ { $player }، با پس گرفتن حرکتت موافقت شد.
