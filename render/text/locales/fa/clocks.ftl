## Lengths of time

duration-in-two-units = { $larger } و { $smaller }
duration-weeks = { $count } هفته
duration-days = { $count } روز
duration-hours = { $count } ساعت
duration-minutes = { $count } دقیقه
duration-seconds = { $count } ثانیه

## Chess clocks

chess-clock = ساعت شطرنجی: هر نفر { $share }
time-left = وقت { $player }: { $left }
share-deadline = ⏱️ پایان وقت { $player }: { $time }
panel-time-left = { $left } مانده
panel-own-time = وقت تو: { $left }
panel-share-deadline = تا { $time }
notice-reminder-share = ⏰ { $player }، چهار پنجم وقتت برای کل این بازی رفته است. اگر تمام شود بازی را می‌بازی.
notice-out-of-time = ⏰ وقت { $player } تمام شد. رایانه به جایش بازی می‌کند و این جا آخر حساب می‌شود.
notice-closed-out-of-time = ⏰ وقت { $player } تمام شد.
forfeit-out-of-time = 🏳️ { $player } چون وقتش تمام شد آخر شد.
refused-out-of-time = وقت بازیکنی که نوبتش بود زودتر تمام شده و او بازی را باخته است، پس کاری انجام نشد.
refused-round-is-fixed = مدت این دور ثابت است، پس ساعت‌هایش متوقف یا عوض نمی‌شود.
refused-takeback-no-time = زمانی که از آن حرکت گذشته از وقت تو کم می‌شود، و آن‌قدر وقت نداری.

## Resigning

button-resign = تسلیم
ask-resign = تسلیم می‌شوی؟ بازی همین حالا تمام می‌شود و تو می‌بازی.
ask-resign-rated = این باخت در ریتینگت حساب می‌شود.
ask-resign-stays-in = در مسابقه می‌مانی.
ask-resign-instead = یا تسلیم شو تا بازی همین حالا با باخت تو تمام شود.
resigned = تسلیم شدی.
notice-closed-resigned = 🏳️ { $player } تسلیم شد.
forfeit-resigned = 🏳️ { $player } تسلیم شد.
refused-cannot-resign = فقط در بازی دونفره می‌شود تسلیم شد، آن هم نه در چالش روز. با `/nar leave` از این بازی بیرون می‌روی.
