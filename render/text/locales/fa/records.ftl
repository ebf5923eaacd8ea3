## Ratings and statistics

button-rated = رتبه‌ای شود (بقیه دوباره می‌پیوندند)
button-casual = دوستانه شود (بقیه دوباره می‌پیوندند)
changed = تغییر کرد.
switch-rated = پیش‌فرض رتبه‌ای: { $state }
rating-up = 📈 ریتینگ { $player } { $change } بالا رفت و به { $rating } رسید.
rating-down = 📉 ریتینگ { $player } { $change } پایین آمد و به { $rating } رسید.
stats-heading = **بازی‌های { $player } در اینجا**
stats-none = { $player } هنوز اینجا بازی‌ای را تمام نکرده است.
stats-games = بازی‌ها
stats-wins = بردها
stats-best = بهترین امتیاز
stats-clan = خاندان محبوب
stats-rating = ریتینگ
stats-provisional = ریتینگ موقت
stats-nothing = هیچ
stats-against = 🤖 در برابر رایانه { $level }: { $wins } برد از { $games } بازی.
stats-history = ریتینگ‌های اخیر، از قدیم به جدید: { $ratings }.
leaderboard-rating = **بهترین‌های این سرور**
leaderboard-row = نفر { $place }، { $player }: **{ $rating }** ({ $games } بازی)
leaderboard-provisional = نفر { $place }، { $player }: { $rating }، موقت ({ $games } بازی)
leaderboard-rating-note = ریتینگ تا { $games } بازی رتبه‌ای موقت است و پس از بقیه می‌آید.
leaderboard-rating-empty = هنوز کسی اینجا ریتینگ ندارد. با `/nar new rated:True` بازی رتبه‌ای بساز.
refused-servers-only = ریتینگ‌ها مال هر سرور است؛ در یک سرور بپرس.
refused-cannot-be-rated = بازی رتبه‌ای فقط در سرور، بدون رایانه و با کارت‌های اصلی ممکن است، پس این بازی دوستانه است.
refused-now-rated = این میز عوض شده و حالا رتبه‌ای است. اگر هنوز جا می‌خواهی دوباره **پیوستن** را بزن.
refused-now-casual = این میز عوض شده و دیگر رتبه‌ای نیست. اگر هنوز جا می‌خواهی دوباره **پیوستن** را بزن.
ask-level-rated = با آمدن رایانه این بازی دیگر رتبه‌ای نیست، و هر که پیوسته باید دوباره بپیوندد.
command-stats = تو: بازی‌ها، بردها و ریتینگ
command-leaderboard = دیدن: ریتینگ‌ها، چالش روز و قهرمانان این سرور
option-stats-player = کسی غیر از خودت
option-settings-server_rated = برای مدیران: بازی‌های تازه به طور پیش‌فرض رتبه‌ای باشند

## Replays

command-replay = دیدن: مرور یک بازی تمام‌شده
option-replay-game = بازی قدیمی‌تری در این کانال؛ با نام یا تاریخ بگرد
button-replay = بازپخش
button-step-through = مرور حرکت به حرکت
button-first = اول
button-back = قبلی
button-next = بعدی
button-last = آخر
button-scores = امتیازها
menu-round = رفتن به یک دور
replay-round = دور { $round }
replay-step = **حرکت { $step } از { $last }**
replay-transcript = این فایل شرح کامل بازی است. هر کس نار را روی رایانه‌اش دارد می‌تواند آن را با `nar verify` وارسی کند.
chart-title = امتیازها در هر دور
chart-round = دورهای بازی‌شده
chart-rated-games = ریتینگ در بازی‌های رتبه‌ای اخیر
chart-line = { $player }، دور به دور: { $scores }.
refused-no-replay = هنوز بازی‌ای در این کانال تمام نشده است. بازپخش فقط پس از پایان بازی ممکن است.
refused-no-such-replay = بازی تمام‌شده‌ای با این مشخصات در این کانال نیست. یکی را از فهرست انتخاب کن.

## The other rankings

option-leaderboard-ranking = ریتینگ‌ها، پیشرفت این ماه، چالش امروز یا قهرمانان مسابقه‌ها
button-ranking-rating = ریتینگ‌ها
button-ranking-month = این ماه
button-ranking-daily = چالش روز
button-ranking-champions = قهرمانان
button-export = دریافت فایل CSV
leaderboard-month = {"*"}*ریتینگ به‌دست‌آمده در این ماه**
leaderboard-month-note = اول هر ماه میلادی، نیمه‌شب به وقت جهانی، از نو شروع می‌شود.
leaderboard-month-empty = این ماه اینجا بازی رتبه‌ای تمام نشده است. با `/nar new rated:True` یکی بساز.
leaderboard-daily = {"*"}*چالش امروز**
leaderboard-daily-row = نفر { $place }، { $player }: { $margin }
leaderboard-daily-note = بر پایه اختلاف با رایانه. با `/nar daily` تو هم بازی کن.
leaderboard-champions = {"*"}*قهرمانان مسابقه‌ها**
leaderboard-champions-players = { $count } بازیکن
leaderboard-champions-note = تازه‌ترین‌ها اول آمده‌اند.
leaderboard-champions-empty = هنوز کسی اینجا قهرمان مسابقه‌ای نشده است. `/nar-tournament new` یکی باز می‌کند.
leaderboard-latest = 🏆 آخرین قهرمان: { $champion }
leaderboard-daily-empty = هنوز کسی اینجا چالش امروز را تمام نکرده است. با `/nar daily` اولین نفر باش.
