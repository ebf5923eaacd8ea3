## Challenges

refused-not-challenged = این میز یک هماوردطلبی است و جایش فقط برای { $player } است.
refused-accept-first = به این میز دعوت شده‌ای. برای بازی **می‌پذیرم** را بزن، یا دعوت را رد کن.
refused-not-your-challenge = فقط کسی که به هماوردی خوانده شده می‌تواند رد کند.
refused-challenge-waits = بازی وقتی شروع می‌شود که { $player } بپذیرد.
notice-closed-declined = هماوردی رد شد.
refused-no-takebacks-daily = در چالش روز نمی‌شود حرکت را پس گرفت.
option-new-opponent = یک نفر را به هماوردی بخوان؛ با پذیرفتن او بازی شروع می‌شود
lobby-challenged = ⚔️ { $player }، { $host } تو را به بازی دعوت کرده است. با **می‌پذیرم** بازی شروع می‌شود.
button-accept = می‌پذیرم
button-decline = نمی‌پذیرم
challenge-declined = هماوردی را رد کردی.
challenge-was-declined = { $host }، { $player } هماوردی‌ات را رد کرد.
challenge-unpinged = امروز دعوت‌هایت بیش از اندازه بی‌پاسخ مانده یا رد شده، پس این یکی به کسی اعلان نمی‌دهد.
rematch-unpinged = امروز دو دعوتت بی‌پاسخ مانده، پس این بار همه سر میز ننشسته‌اند و اعلان نگرفته‌اند. هنوز می‌توانند **پیوستن** را بزنند.
refused-challenge-not-solo = هماوردطلبی فقط در کانال یک سرور ممکن است و نمی‌تواند `solo` باشد.
refused-challenge-whom = یک نفر دیگر را حریف انتخاب کن. برای بازی با رایانه `/nar new solo:True` را بزن.

## Open tables

games-lobbies = {"*"}*میزهایی که جای خالی دارند**
games-volunteers = {"*"}*بازی‌هایی که داوطلب می‌خواهند**
games-watch = {"*"}*بازی‌هایی برای تماشا**
games-challenge = هماوردی با تو
games-free-seats = { $count } جای خالی
games-more = و { $count } میز دیگر

## The daily deal

command-daily = هر روز: یک دست برای همه، برابر یک رایانه
button-daily = چالش روز
button-share = ارسال در کانال
button-shared = ارسال شد
button-yesterday = دیروز
button-that-day = کلید و بازپخش‌ها
button-best-game = بازپخش بهترین بازی
button-own-game = بازپخش بازی من
place-daily = چالش روز
daily-intro = 📅 **چالش روز.** امروز همه همین کارت‌ها را دارند: رایانه را با بیشترین اختلاف ببر. یک بار، بدون راهنمایی و پس گرفتن. `/nar daily` تو را برمی‌گرداند. پایان مهلت: { $time }
daily-kept-open = 📅 **چالش یک روز پیشین.** من از دسترس خارج بودم، پس برای تمام کردنش وقت بیشتری داری. چالش امروز پس از آن می‌آید. پایان مهلت: { $time }
daily-unranked = امروز یک بار بازی کرده‌ای، پس این یکی رتبه نمی‌گیرد.
daily-heading = ### 📅 چالش روز { $day }
daily-no-score = این بازی ناتمام بسته شد و امتیازی ندارد.
daily-scores = تو { $own } امتیاز گرفتی و رایانه { $other }.
daily-ahead = { $points } جلو
daily-behind = { $points } عقب
daily-level = برابر با رایانه
daily-rank = نفر { $place } از { $count } در این سرور
daily-not-ranked = بدون رتبه
daily-streak = 🔥 { $count } روز پیاپی
daily-next = چالش بعدی، همراه با کلید و بازپخش‌های این یکی: { $time }
daily-shared = 📅 { $player } چالش روز { $day } را بازی کرد: { $summary }. با `/nar daily` امتحانش کن.
daily-best = از { $count } نفر اینجا، بهترین { $player } بود: { $margin }.
daily-best-shared = { $count } نفر دیگر هم در این رتبه شریک‌اند.
notice-closed-day-over = روز پیش از این بازی تمام شد.
refused-no-such-day = برای آن روز چالشِ تمام‌شده‌ای نیست.
refused-daily-over = آن نوبتِ چالش روز تمام شده است. `/nar daily` چالش امروز یا نتیجه‌ات در آن را نشان می‌دهد.
refused-daily-still-secret = بازپخش چالش روز پس از پایان همان روز باز می‌شود.
refused-cannot-speak = اینجا اجازه فرستادن پیام نداری، پس نمی‌توانم به جایت هم‌رسانی کنم.
refused-not-posted = دیسکورد پیام را نپذیرفت. کمی بعد دوباره بزن.
challenge-made = دعوتت فرستاده شد. وقتی بپذیرد بازی شروع می‌شود.
