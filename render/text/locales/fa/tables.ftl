## Seats

someone = یک نفر
computer-1 = سیگرید
computer-2 = بیورن
computer-3 = فریا
computer-4 = اولف
computer-seat = { $name } ({ $level })
stand-in-seat = { $name } (رایانه)
level-easy = آسان
level-normal = معمولی
level-hard = سخت
level-random = تصادفی

## The lobby

lobby-intro =
    🛒 در نوبتت یک کار بکن: کارتی **بخر**، **بازی کن**، **دور بینداز** یا **فعال کن**.
    🪙 بازی کردن کارت طلا و یک مهره وایکینگ می‌خواهد و امتیاز می‌دهد. با فعال‌سازی طلا می‌گیری و با دور انداختن، مهره.
    🛡️ وقتی دسته تمام شود یا کسی ۸ کارت جلویش داشته باشد، هر که امتیاز بیشتری دارد برنده است.
lobby-players = **بازیکنان ({ $count } از { $most })**
lobby-host = { $player } (میزبان، بازی را شروع می‌کند)
lobby-invited = { $players }، برایتان جا هست.
lobby-summary = یک دست نار: { $players }.
thread-name = نار با { $host }
pace-live = زنده: ۵ دقیقه برای هر نوبت
pace-daily = روزانه: ۲۴ ساعت برای هر نوبت
pace-none = بدون محدودیت زمان
casual = دوستانه
rated = رتبه‌ای

## The live board

your-turn = { $player }، نوبت توست.
waiting-for-anyone = کسی سر میز نیست و بازی منتظر می‌ماند. برای ادامه سر جایت بنشین.
this-is-last-round = ⏳ دور آخر!
deck-low = ⏳ فقط { $count } کارت در دسته مانده. وقتی تمام شود، همان دور آخرین دور است.
front-nearly-full = ⏳ یک نفر ۷ کارت جلویش دارد. با کارت هشتم، همان دور آخرین دور است.
deadline = پایان مهلت: { $time }
paused-until = ⏸️ ساعت متوقف است. ادامه: { $time }
paused-until-a-move = ⏸️ ساعت تا حرکت بعدی متوقف است.
vote-standing = 🗳️ { $motion }؟ { $ayes } رأی از { $needed } رأی لازم.
motion-end = پایان دادن به بازی
motion-pause = توقف تا یک هفته
motion-resume = راه انداختن دوباره ساعت
motion-pace = تغییر سرعت ({ $subject })
motion-release = آزاد کردن جای { $subject }
notice-started = ⚔️ بازی شروع شد! **نوبت من** کارت‌ها و حرکت‌هایت را نشان می‌دهد.
notice-reminder = ⏰ { $player }، وقتت رو به پایان است.
notice-timed-out = ⏰ وقت { $player } تمام شد و حرکتی محتاطانه به جایش انجام شد.
notice-stand-in = 🤖 { $player }، پس از { $timeouts } بار تمام شدن وقت، رایانه به جایت بازی می‌کند. جا هنوز مال توست: **نشستن** را بزن.
notice-took-back = { $player } برگشت.
notice-volunteered = { $player } در جای خالی نشست.
notice-left = { $player } رفت.
notice-released = جای { $player } با رأی آزاد شد.
notice-seat-is-free = تا داوطلبی بیاید رایانه به جایش بازی می‌کند.
notice-release-warning = ⚠️ { $player }، بقیه می‌خواهند ادامه دهند. اگر تا یک روز دیگر حرکت نکنی جایت آزاد می‌شود.
notice-new-host = { $player } حالا میزبان است.
notice-dms-closed = ✉️ { $player }، نمی‌توانم به تو پیام خصوصی بدهم. **نوبت من** و **دست من** کارت‌هایت را همین‌جا نشان می‌دهند.
notice-paused-briefly = { $player } ساعت را متوقف کرد.
notice-paused = ساعت با رأی بازیکنان متوقف شد.
notice-paused-itself = انگار کسی نیست، پس میز خودش متوقف شد. این تمام شدن وقت‌ها حساب نمی‌شود.
notice-resumed = توقف تمام شد.
notice-pace-live = سرعت بازی زنده شد: ۵ دقیقه برای هر نوبت.
notice-pace-daily = سرعت بازی روزانه شد: ۲۴ ساعت برای هر نوبت.
notice-pace-none = از این پس ساعتی در کار نیست.
notice-vote-end = { $player } پیشنهاد داد بازی تمام شود.
notice-vote-pause = { $player } توقف طولانی پیشنهاد داد.
notice-vote-resume = { $player } پیشنهاد داد ساعت دوباره راه بیفتد.
notice-vote-pace = { $player } سرعت دیگری پیشنهاد داد.
notice-vote-release = { $player } پیشنهاد داد جایی آزاد شود.
notice-closed-lobby = این میز بسته شد.
notice-closed-lobby-by-moderator = یکی از مدیران این میز را بست.
notice-closed-empty = همه رفتند و این میز بسته شد.
notice-closed-idle = این میز مدت زیادی بی‌کار ماند و بسته شد.
notice-closed-vote = بازیکنان این بازی را نیمه‌کاره تمام کردند.
notice-closed-moderator = یکی از مدیران این بازی را نیمه‌کاره تمام کرد.
notice-closed-host = گردانندهٔ این ربات این میز را بست.
notice-closed-channel = این میز بسته شد چون کانالش دیگر نیست.
notice-open-another = `/nar new` میز تازه‌ای باز می‌کند.
hand-heading = دست تو در { $link }
hand-final = این بازی تمام شده است: { $link }
hand-your-turn = **نوبت توست.**

## Controls

button-join = پیوستن
button-leave = ترک میز
button-start = شروع
button-hand = دست من
button-peek = تخته
button-cards = کارت‌ها
button-rules = قوانین
button-more = بیشتر
button-take-seat = نشستن
button-agree = موافقم: { $motion }
button-confirm = تأیید
button-cancel = انصراف
button-settings = تنظیمات
button-pause = توقف کوتاه
button-resume = ادامه
button-close-lobby = بستن میز
button-end-game = پایان دادن به بازی
button-leave-game = ترک بازی
button-resend = دوباره پیام خصوصی بفرست
choose-target = هدفت را انتخاب کن:
price-buy = { $cost } طلا
price-play = { $cost } طلا + ۱ مهره
price-discard = ۱ مهره می‌گیری (هزینه بازی: { $cost })
more-heading = میز { $link }
menu-remove = حذف بازیکن
menu-propose = پیشنهاد رأی‌گیری

## Private replies

opened = میزت باز شد. وقتی همه پیوستند شروع کن.
opened-in-thread = میزت اینجا باز شد: { $link }
joined = سر میز نشستی.
started = بازی شروع شد.
left = میز را ترک کردی.
removed = حذف شد.
ended = میز بسته شد.
voted = رأیت ثبت شد.
proposed = رأی‌گیری را پیشنهاد دادی. بقیه روی تخته پاسخ می‌دهند.
proposed-resume = ساعت همین حالا هم متوقف است و زودتر تمام کردن این توقف رأی می‌خواهد، پس رأی‌گیری را پیشنهاد دادی.
paused = ساعت متوقف شد. همین دستور دوباره راهش می‌اندازد.
resumed = توقف تمام شد.
cancelled = چیزی تغییر نکرد.
reposted = میز دوباره پایین کانالش است.
resending = دوباره می‌فرستم. اگر پیامی نرسید، پیام خصوصی را در تنظیمات حریم خصوصی این سرور باز کن.
ask-leave = بازی را ترک می‌کنی؟ تا داوطلبی بیاید رایانه به جایت بازی می‌کند.
ask-leave-rated = این بازی را ترک می‌کنی؟ حتی اگر برگردی نفر آخر حساب می‌شوی، و رایانه به جایت بازی می‌کند.
ask-leave-walkover = این بازی را ترک می‌کنی؟ بازی همین حالا تمام می‌شود و تو می‌بازی.
ask-leave-last = تو آخرین نفری. با رفتنت بازی بسته می‌شود. می‌روی؟
ask-close = این میز بسته شود؟
ask-end = بازی همین حالا و بدون امتیازشماری تمام شود؟
ask-end-vote = به پایان بازی بدون امتیازشماری رأی می‌دهی؟ با موافقت { $needed } بازیکن بازی تمام می‌شود.
ask-end-forfeits = هر که رفته یا رایانه به جایش بازی می‌کند آخر می‌شود.
games-heading = **میزهای تو**
games-none = هنوز سر میزی ننشسته‌ای. `/nar new` یکی باز می‌کند.
games-lobby = در انتظار شروع
games-your-turn = دور { $round }، **نوبت تو**
games-turn = دور { $round }، نوبت { $player }
settings-personal =
    {"*"}*تنظیمات تو**، در همه سرورها
    زبان تو برای پیام‌های خصوصی و پاسخ‌های شخصی به کار می‌رود.
    حالت متنی تخته و دستت را با کلمات می‌گوید، برای صفحه‌خوان.
settings-server = چون مدیر هستی، پیش‌فرض‌های این سرور برای میزهای تازه هم با توست. برای افزودن کارت‌های خودت، فایل کارت یا صفحه‌گسترده را به `/nar settings upload_cards:` پیوست کن.
switch-text_mode = حالت متنی: { $state }
on = روشن
off = خاموش

## Refusals

refused-no-table = در این کانال بازی‌ای نیست. با `/nar new` یکی بساز.
refused-no-table-in-dm = نمی‌دانم کدام بازی را می‌گویی. دکمه‌های زیر دستت را بزن، یا همین‌جا با `/nar new` بازی بساز.
refused-channel-taken = این کانال یک میز دارد.
refused-channel-has-a-seat = این کانال یک میز دارد ({ $terms }). با `/nar join` سر آن می‌نشینی.
refused-dm-taken = اینجا یک بازی داری. `/nar board` نشانش می‌دهد و `/nar end` تمامش می‌کند.
refused-table-over = آن بازی تمام شده است. با `/nar new` بازی تازه‌ای بساز.
refused-table-damaged = اطلاعات این بازی خوانده نمی‌شود و برای گرداننده ربات کنار گذاشته شد. `/nar new` دوباره اینجا کار می‌کند.
refused-not-started = بازی هنوز شروع نشده است. میزبان با **شروع** یا `/nar start` آغازش می‌کند.
refused-already-started = بازی شروع شده است. `/nar board` نشانش می‌دهد.
refused-not-seated = سر این میز نیستی. **پیوستن** یا `/nar join` را بزن.
refused-only-watching = تو در این بازی نیستی.
refused-already-seated = تو سر این میز نشسته‌ای.
refused-table-full = این میز پر است.
refused-no-vacant-seat = بازی شروع شده و جای خالی ندارد.
refused-held-another-seat = دست بازیکن دیگری را در این بازی دیده‌ای، پس نمی‌توانی اینجا بنشینی.
refused-seat-gone = آن بازیکن قبلاً رفته است.
refused-host-only = فقط میزبان، { $host }، می‌تواند این کار را بکند.
refused-too-few-players = نار دست‌کم ۲ بازیکن می‌خواهد. منتظر دوستی بمان یا رایانه اضافه کن.
refused-already-cut = هر بازیکن فقط یک بار می‌تواند کوپ کند.
refused-cut-length = واژه‌ای با ۱ تا { $limit } حرف بنویس.
refused-computer-has-seat = رایانه به جایت بازی می‌کند. اول سر جایت بنشین.
refused-stale-choice = بازی از وقتی آن گزینه را دیدی جلو رفته است، پس کاری انجام نشد.
refused-not-in-market = { $card } الان در ردیف عرضه نیست.
refused-cannot-end = فقط بازیکنان یا کسی که مدیر این کانال است می‌تواند بازی را تمام کند.
refused-already-voted = رأیت قبلاً ثبت شده است. حالا نوبت بقیه است.
refused-already-paused = ساعت همین حالا متوقف است.
refused-not-paused = ساعت متوقف نیست.
refused-no-pauses-left = از هر { $limit } توقفت استفاده کرده‌ای. از **بیشتر** توقف طولانی پیشنهاد بده.
refused-no-clock = در این بازی ساعتی کار نمی‌کند که متوقف شود.
refused-same-pace = سرعت بازی همین است.
refused-cannot-release = فقط جای بازیکن دیگری که غایب است آزاد می‌شود.
refused-managers-only = فقط مدیر سرور می‌تواند این کار را بکند.
refused-no-thread = دیسکورد اینجا رشته‌ای باز نکرد. دوباره امتحان کن یا `thread` را نزن.
refused-too-many-seats = سر { $limit } میز نشسته‌ای و این سقف است. اول یکی را تمام یا ترک کن؛ `/nar games` فهرستشان را می‌دهد.
refused-too-many-tables = این سرور { $limit } میز باز دارد و این سقف است. وقتی یکی تمام شد دوباره امتحان کن.
refused-too-fast = دستورها خیلی پشت سر هم بود. لحظه‌ای صبر کن و دوباره بزن.
refused-busy = الان سرم خیلی شلوغ است و کاری انجام نشد. چند ثانیهٔ دیگر دوباره بزن.
refused-restarting = در حال راه‌اندازی دوباره‌ام و کاری انجام نشد. بازی‌ات محفوظ است؛ کمی بعد دوباره بزن.
refused-store-locked = پایگاه داده‌ام مشغول است و این کار ذخیره نشد. بازی‌ات محفوظ است؛ کمی بعد دوباره بزن.
refused-store-full = دیسکم پر یا خراب است و این کار ذخیره نشد. بازی‌ات محفوظ است؛ به گرداننده ربات خبر بده و بعد دوباره بزن.
refused-old-control = آن دکمه دیگر کار نمی‌کند. `/nar board` دکمه‌های تازه می‌آورد.
refused-old-command = آن دستور تغییر کرده است. دیسکورد را دوباره باز کن و باز بزن.
unexpected-error = ببخش، مشکلی از سمت من پیش آمد. بازی‌ات محفوظ است: `/nar board` وضعش را نشان می‌دهد.
text-refused = دیسکورد نوشته‌ام را نپذیرفت. فرمان‌های `/nar` همچنان کار می‌کنند.
file-refused = دیسکورد فایلی را که باید اینجا می‌بود نپذیرفت.
not-in-this-server = این سرور فرمان‌های مرا دارد اما خودم در آن نیستم، پس نمی‌توانم اینجا میزی باز کنم. مدیر سرور می‌تواند با این پیوند مرا اضافه کند:
missing-permissions = هنوز نمی‌توانم اینجا بازی برگزار کنم. از یک مدیر بخواه این دسترسی‌ها را به من بدهد: { $permissions }.
cannot-show = ⚠️ نمی‌توانم این میز را نشان دهم. { $cause } حرکت‌ها ذخیره می‌شود و ساعت منتظر می‌ماند.
permission-view_channel = دیدن کانال (View Channel)
permission-send_messages = فرستادن پیام (Send Messages)
permission-embed_links = جاسازی پیوند (Embed Links)
permission-attach_files = پیوست فایل (Attach Files)
permission-read_message_history = خواندن تاریخچه (Read Message History)
permission-send_messages_in_threads = پیام در رشته‌ها (Send Messages in Threads)
permission-create_public_threads = ساختن رشته عمومی (Create Public Threads)

## Computers

button-computers = افزودن رایانه
button-level-easy = آسان
button-level-normal = معمولی
button-level-hard = سخت
ask-level = چقدر خوب بازی کند؟
option-new-solo = همین حالا با رایانه شروع کن
option-new-computers = چند رایانه سر میز بنشیند
option-new-level = سطح رایانه‌ها؛ پیش‌فرض معمولی است
option-new-rated = این بازی در رتبه‌بندی سرور حساب شود

## Forgetting

command-forget = تو: پاک کردن هر چه درباره‌ات ذخیره شده
button-forget = اطلاعاتم را پاک کن
ask-forget = تنظیمات، نتیجه‌ها و ریتینگ‌هایت در همه سرورها پاک و نامت از بازی‌هایت برداشته شود؟ از هر میزی که سرش هستی بیرون می‌روی و بازی رتبه‌ای را واگذار می‌کنی. این کار برگشت ندارد. برای منصفانه ماندن رتبه‌ها، ریتینگت تا یک روز پس از آخرین بازی رتبه‌ای‌ات بی‌نام نگه داشته می‌شود و اگر تا آن وقت باز بازی کنی از همان‌جا ادامه می‌یابد.
forgotten = اطلاعاتت پاک شد. پیام‌هایی که در کانال‌ها هست تا کسی پاکشان نکند می‌ماند.

## Cutting the deck, and the end

button-cut = کوپ کردن
cut-label = واژه‌ای از خودت
cut-help = همه آن را می‌بینند. ترتیب کارت‌ها را طوری عوض می‌کند که ربات نمی‌تواند پیش‌بینی کند.
cut-made = دسته کوپ شد.
quoted = «{ $text }»
lobby-seal = 🔒 کد بررسی بُر زدن: { $commitment }
lobby-cuts = ✂️ کوپ شده با: { $words }
seed-revealed = 🔓 کلید بُر زدن: { $seed }
button-rematch = یک دست دیگر
refused-did-not-play = این برای بازیکنان همین بازی است. با `/nar new` میز خودت را باز کن.

## Tables that cannot be shown

cannot-show-permissions = باید مدیری این دسترسی‌ها را به من برگرداند: { $permissions }.
cannot-show-private-thread = به این رشته خصوصی دسترسی ندارم. در آن منشنم کن یا مرا به آن اضافه کن.
cannot-show-locked = رشته‌اش قفل است. از یک مدیر بخواه بازش کند.
cannot-show-refused = دیسکورد پیام‌هایم را در کانالش نمی‌پذیرد. از یک مدیر بخواه دسترسی‌ام را بررسی کند و بعد `/nar board` را بزن.
cannot-show-outage = دیسکورد مشکل دارد و خودم دوباره تلاش می‌کنم.
permission-connect = اتصال (Connect)
opened-unseen = میزت منتظر است و `/nar end` آن را می‌بندد.
open-in-a-thread = با `/nar new thread:True` میز خودت را باز کن.
thread-on-its-way = دیسکورد ساختن رشته تازه را معطل کرده است. به محض باز شدن، در آن صدایت می‌کنم.
notice-closed-no-thread = این میز بسته شد چون دیسکورد رشته‌اش را باز نکرد.
place-private = میز خصوصی تو
place-coming = رشته‌ای که به‌زودی باز می‌شود
button-go-on = ادامه بازی خصوصی
more-here = {"*"}*این میز**

## Votes and forfeits

button-disagree = مخالفم: { $motion }
button-withdraw = پس گرفتن پیشنهاد: { $motion }
menu-answer = پاسخ به رأی‌گیری
vote-ultimatum = 🗳️ { $motion }، مگر اینکه به‌موقع حرکت کند.
motion-kind-end = پایان بازی
motion-kind-pause = توقف طولانی
motion-kind-resume = راه انداختن ساعت
motion-kind-pace = تغییر سرعت
motion-kind-release = آزاد کردن جا
notice-vote-refused = 🗳️ پیشنهاد { $motion } رد شد.
notice-vote-lapsed = 🗳️ مهلت پیشنهاد { $motion } تمام شد و چیزی عوض نمی‌شود.
notice-vote-withdrawn = 🗳️ { $player } پیشنهاد { $motion } را پس گرفت.
notice-closed-alone = تنها بازیکن این بازی آن را نیمه‌کاره تمام کرد.
notice-closed-claimed = چون کس دیگری بازی نمی‌کرد، { $player } برد را گرفت.
notice-stand-in-rated = اگر تا پایان بازی برنگردی نفر آخر می‌شوی. بازیکنی که تنها بماند هر لحظه می‌تواند برد را بگیرد.
notice-release-warning-rated = در آن صورت نفر آخر می‌شوی.
notice-left-rated = این جا با هر امتیازی آخر حساب می‌شود.
notice-released-rated = این جا با هر امتیازی آخر حساب می‌شود.
refused-vote-over = آن رأی‌گیری تمام شده است.
refused-not-the-proposer = فقط پیشنهاددهنده می‌تواند پیشنهادش را پس بگیرد.
refused-own-release = این رأی‌گیری درباره جای خود توست. حرکت کن تا جایت بماند.
refused-was-removed = میزبان تو را از این میز بیرون کرده است.
ask-own-forfeit = ⚠️ رایانه به جایت بازی می‌کند. اگر بازی الان تمام شود نفر آخر می‌شوی، که در بازی رتبه‌ای از ریتینگت کم می‌کند. برای جلوگیری، اول سر جایت بنشین.
joined-a-forfeit = این بازی رتبه‌ای است و این جا واگذار شده، پس با هر امتیازی آخر حساب می‌شود. بازی کردن در آن ریتینگ کسی را عوض نمی‌کند.
forfeit-left = 🏳️ { $player } بازی را ترک کرد و برای همین آخر شد.
forfeit-released = 🏳️ جای { $player } آزاد شد و برای همین او آخر شد.
forfeit-away = 🏳️ در پایان رایانه به جای { $player } بازی می‌کرد و برای همین او آخر شد.
forfeit-early = این در { $rounds } دور نخست بازی بود، پس کسی از آن ریتینگ نمی‌گیرد.
result-by-forfeit = 🏆 این بازی برای { $players } برد حساب می‌شود.
button-claim = گرفتن برد
ask-claim = هیچ بازیکن دیگری سر جایش نیست، پس می‌توانی به جای این، برد را بگیری تا بازی همین حالا تمام شود.
claimed = تو بردی.
refused-cannot-claim = الان نمی‌توانی برد را بگیری. این فقط در بازی رتبه‌ای یا مسابقه ممکن است، وقتی تنها کسی باشی که هنوز سر جای خودش بازی می‌کند.
result-no-winner = هیچ‌کس این بازی را تا آخر بازی نکرد، پس برنده‌ای ندارد.
rating-reduced = بازی دوباره با همان آدم‌ها در یک روز، هر بار کمتر حساب می‌شود.
earlier-holder = { $name } (قبلی)
lobby-seated = { $players }، جای شما سر این میز نگه داشته شده است.
review-waiting = بررسی دیگری در جریان است. بررسی تو در صف است و همین‌جا می‌آید.
review-no-moves = حرکتی از تو برای بررسی نیست: همه حرکت‌های جایت را رایانه یا کس دیگری کرده است.
button-to-replay = بازگشت به بازپخش

## Settings and card sets

setting-personal-language = زبان من: { $name }
setting-personal-language-default = همان زبان میز
setting-personal-skip_confirm = تأیید: { $name }
setting-personal-skip_confirm-default = فقط آغاز پایان بازی
setting-personal-skip_confirm-on = هرگز
setting-personal-skip_confirm-off = همه حرکت‌ها
setting-server-language = زبان سرور: { $name }
setting-server-language-default = پیش‌فرض ربات
setting-server-cards = سرور: { $name }
setting-server-cards-default = کارت‌های پیش‌فرض
set-classic = کارت‌های کلاسیک
set-jarls = کارت‌های یارل‌ها
set-saga = کارت‌های حماسه
set-own = کارت‌های بارگذاری‌شده
set-other = 🃏 کارت‌های سفارشی { $fingerprint }
settings-own-cards = 🃏 کارت‌های بارگذاری‌شده { $count } نوع است: { $fingerprint }
button-remove-cards = حذف کارت‌های بارگذاری‌شده
cards-removed = کارت‌های بارگذاری‌شده حذف شد. بازی‌های در جریان با همان ادامه می‌دهند.
refused-no-own-cards = این سرور کارت بارگذاری‌شده ندارد. مدیر می‌تواند با `/nar settings upload_cards:` اضافه کند.
option-new-cards = دسته کارت‌ها؛ پیش‌فرض همان انتخاب سرور است
option-settings-server_cards = برای مدیران: کارت‌های پیش‌فرض این سرور
option-settings-upload_cards = برای مدیران: کارت‌های خودت، در فایل toml یا csv یا xlsx
refused-tournament-waits = یک مسابقه منتظر این میز است، پس سرعتش ثابت است و فقط توقف کوتاه دارد.
upload-checking = دارم فایل را بررسی می‌کنم و کارت‌هایش را در چند بازی امتحان می‌کنم…
upload-kept = ✅ کارت‌ها درست است: { $cards } نوع کارت، روی هم { $copies } تا، و همه با «{ $starter }» شروع می‌کنند. بازی با آن دوستانه است.
upload-chosen = پیش‌فرض این سرور همین است.
upload-not-chosen = پایین انتخابش کن تا پیش‌فرض این سرور شود، یا برای یک بازی با `/nar new cards:`.
upload-refused = ❌ این فایل قابل استفاده نیست و چیزی عوض نشد:
upload-more = فهرست کامل ({ $count } مورد) در فایل پیوست است.
ask-remove-cards = کارت‌های بارگذاری‌شده این سرور حذف شود؟ بازی‌های در جریان با همان ادامه می‌دهند، ولی برای استفاده دوباره فایلش را لازم داری.
button-remove-cards-now = حذف کن
refused-file-too-large = این فایل از هر دسته کارتی بزرگ‌تر است ({ $limit } کیلوبایت) و چیزی عوض نشد.
refused-file-not-fetched = نتوانستم فایل را از دیسکورد بگیرم. کمی بعد دوباره بفرست.
refused-file-not-checked = بررسی این فایل زیادی طول کشید و چیزی عوض نشد. بعداً دوباره بفرست.
after-tournament-game = اگر مسابقه مرحلهٔ دیگری داشته باشد، سر میز بعدی صدایت می‌کنم. برای دیدن جایگاهت:
    `/nar-tournament standings`
notice-vote-dropped = 🗳️ پیشنهاد { $motion } دیگر لازم نیست و کنار گذاشته شد.
