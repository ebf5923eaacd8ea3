### Persian, model-written, in the terms of the rulebook.

language-name = فارسی
direction = rtl
digits = ۰۱۲۳۴۵۶۷۸۹
list-separator = {"، "}
# Not a dot, which beside a number reads as the digit zero.
part-separator = {" | "}
player-number = بازیکن { $number }

## Amounts

gold = { $count } طلا
vikings = { $count } مهره
points = { $count } امتیاز
cards = { $count } کارت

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

## Telling a game

actions = { $count } عمل
free-discards = { $count } بار دورانداختنِ رایگان
change-up = +{ $amount }
change-down = −{ $amount }
did-buy = { $player } «{ $card }» را خرید
did-play = { $player } «{ $card }» را بازی کرد
did-discard = { $player } «{ $card }» را دور انداخت
did-activate = { $player } «{ $card }» را فعال کرد
did-pass = { $player } نوبتش را تمام کرد
did-rest = { $player } حرکتی نداشت و استراحت کرد
told-move = { $move }.
with-changes = { $move } ({ $changes }).
target-loses = { $player } { $loss } از دست داد.
last-round-eight_cards = ⏳ هشتمین کارت روی میز آمد: این دور آخر است.
last-round-deck = ⏳ دسته تمام شد: این دور آخر است.
last-round-round_limit = ⏳ به سقف دورها رسیدیم: این دور آخر است.
do-buy = خرید «{ $card }»
do-play = بازی کردن «{ $card }»
do-discard = دور انداختن «{ $card }»
do-activate = فعال‌سازی «{ $card }»
do-pass = پایان نوبت، بدون استفاده از باقی آن
do-against = { $move } علیه { $player }
you-have = { $gold } و { $vikings } داری.
leaves-you = برایت { $gold } و { $vikings } می‌ماند.
warn-last-viking = ⚠️ آخرین مهره‌ات خرج می‌شود. بدون مهره فقط می‌توانی بخری یا دور بیندازی.
warn-ending = ⚠️ این حرکت پایان را آغاز می‌کند: بازی پس از همین دور تمام می‌شود.
left-to-do = باقی‌مانده: { $left }. می‌توانی **پایان نوبت** را هم بزنی.
result-winner = 🏆 { $players } با { $points } برنده شد!
result-shared = 🏆 { $players } هر کدام با { $points } با هم برنده شدند!
result-tie-break = بالاترین امتیاز برابر بود و کارت‌های بیشتر در جلو ({ $count }) برنده را مشخص کرد.
result-row = نفر { $place }، { $player }: { $score }
score-breakdown = { $total } (کارت‌های جلو { $front }، دست { $hand }، مجموعه‌ها { $sets }، مهره‌ها { $vikings })

## Moves that the rules do not allow

that-card = آن کارت
illegal-game-over = بازی تمام شده است. با `/nar new` بازی تازه‌ای بساز.
illegal-not-your-turn = نوبت { $player } است. نوبتت که شد خبرت می‌کنم.
illegal-no-actions-left = عمل‌های این نوبتت تمام شده است.
illegal-empty-slot = در آن خانه از ردیف عرضه کارتی نیست.
illegal-not-in-hand = { $card } در دستت نیست.
illegal-not-in-front = { $card } جلویت نیست. کارت را باید اول بازی کنی تا بتوانی فعالش کنی.
illegal-too-little-gold = { $card } { $need } طلا می‌خواهد و تو { $have } طلا داری.
illegal-no-vikings = بدون مهره فقط می‌توانی بخری یا دور بیندازی. با دور انداختن کارت یک مهره می‌گیری.
illegal-front-full = ۸ کارت جلویت داری و فقط کارت یک‌بارمصرف می‌توانی بازی کنی.
illegal-already-discarded = در این نوبت یک بار کارت دور انداخته‌ای.
illegal-no-ability = { $card } توانایی‌ای برای فعال‌سازی ندارد.
illegal-just-played = { $card } در همین نوبت بازی شده و از نوبت بعد فعال می‌شود.
illegal-already-used = { $card } در این نوبت یک بار فعال شده است.
illegal-viking-already-spent = { $card } مهره می‌خواهد و در این نوبت یک مهره خرج توانایی کرده‌ای.
illegal-target-missing = برای { $card } باید یک حریف را هدف بگیری.
illegal-target-unwanted = این حرکت با { $card } هدف نمی‌خواهد. `target` را خالی بگذار.
illegal-target-not-opponent = هدف { $card } باید یکی از حریفانت باشد.
illegal-target-guarded = { $player } کارتی جلویش دارد که نمی‌گذارد { $card } چیزی از او بردارد.
illegal-target-has-nothing = { $player } چیزی ندارد که { $card } بتواند بردارد.
illegal-must-act = نمی‌توانی از عمل اصلی بگذری. «پایان نوبت» فقط برای گذشتن از عمل‌ها و دور انداختن‌های اضافی است.
nothing-to-buy = ردیف عرضه خالی است.
nothing-to-play = دستت خالی است.
nothing-to-discard = دستت خالی است.
nothing-to-activate = کارتی با توانایی جلویت نداری.
you-can = الان این کارها ممکن است: { $deeds }.
deed-buy = خرید
deed-play = بازی کردن
deed-discard = دور انداختن
deed-activate = فعال‌سازی
deed-pass = پایان نوبت
unknown-card = نفهمیدم منظورت از «{ $text }» کدام کارت است.
nearest = نزدیک‌ترین گزینه‌ها: { $cards }.
unknown-player = نفهمیدم منظورت از «{ $text }» کدام بازیکن است. نام یا شماره را بنویس: { $players }.

## The board and the hand in words

text-round = دور { $round } از حداکثر { $limit }.
text-turn = نوبت { $player } است.
text-over = بازی تمام شده است.
text-last-round = این دور آخر است.
text-piles = دسته: { $deck } کارت. توده دور ریختنی: { $discards } کارت.
text-market = ردیف عرضه:
text-discards = در توده دور ریختنی: { $cards }.
text-slot = - خانه { $slot }: { $card }
text-harbour = { $card }، برای همه. { $rules }
text-standing = { $player }: { $points }، { $gold }، { $vikings }، { $hand } کارت در دست، { $front } از { $most } کارت در جلو.
text-in-front = - { $card } ({ $type })، { $points } امتیاز.
text-not-ready = تا نوبت بعد آماده نیست.
text-sets = - مجموعه‌ها: { $same } از { $same_needed } کارت یک خاندان، { $different } از { $different_needed } خاندان.
text-own = { $cards } در دست داری، با { $gold } و { $vikings }. امتیاز تو: { $score }.
text-copies = { $count } × { $card }
hand-playable = از پس هزینه‌اش برمی‌آیی.
hand-too-little-gold = { $short } طلا کم داری.
hand-no-vikings = مهره لازم داری.
hand-front-full = جلویت جا نیست.
alt-offer = { $card } به قیمت { $cost }
alt-banner = نار، بازی کارتی وایکینگی
alt-key = راهنمای نشانه‌های روی کارت‌ها و تخته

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
notice-started = ⚔️ بازی شروع شد! کارت‌هایت در پیام خصوصی و زیر دکمه **دست من** است.
notice-started-solo = ⚔️ بازی شروع شد! برای دیدن کارت‌هایت **دست من** را بزن.
notice-reminder = ⏰ { $player }، وقتت رو به پایان است.
notice-timed-out = ⏰ وقت { $player } تمام شد و حرکتی محتاطانه به جایش انجام شد.
notice-stand-in = 🤖 { $player }، پس از { $timeouts } بار تمام شدن وقت، رایانه به جایت بازی می‌کند. جا هنوز مال توست: **نشستن** را بزن.
notice-took-back = { $player } برگشت.
notice-volunteered = { $player } در جای خالی نشست.
notice-left = { $player } رفت. تا داوطلبی بیاید رایانه به جایش بازی می‌کند.
notice-released = جای { $player } با رأی آزاد شد. تا داوطلبی بیاید رایانه به جایش بازی می‌کند.
notice-release-warning = ⚠️ { $player }، بقیه می‌خواهند ادامه دهند. اگر تا یک روز دیگر حرکت نکنی جایت آزاد می‌شود.
notice-new-host = { $player } حالا میزبان است.
notice-dms-closed = ✉️ { $player }، نمی‌توانم به تو پیام خصوصی بدهم. برای دیدن کارت‌هایت **دست من** یا `/nar hand` را بزن.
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
notice-closed-lobby = این میز بسته شد. `/nar new` میز تازه‌ای باز می‌کند.
notice-closed-empty = همه رفتند و این میز بسته شد. `/nar new` میز تازه‌ای باز می‌کند.
notice-closed-idle = این میز مدت زیادی بی‌کار ماند و بسته شد. `/nar new` میز تازه‌ای باز می‌کند.
notice-closed-vote = بازیکنان این بازی را نیمه‌کاره تمام کردند. `/nar new` میز تازه‌ای باز می‌کند.
notice-closed-moderator = یکی از مدیران این بازی را نیمه‌کاره تمام کرد. `/nar new` میز تازه‌ای باز می‌کند.
notice-closed-channel = این میز بسته شد چون کانالش دیگر نیست.
hand-heading = دست تو در { $link }
hand-final = این بازی تمام شده است: { $link }
hand-your-turn = **نوبت توست.**

## Controls

button-join = پیوستن
button-leave = ترک میز
button-start = شروع
button-buy = خرید
button-play = بازی کردن
button-discard = دور انداختن
button-activate = فعال‌سازی
button-pass = پایان نوبت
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
button-pause = توقف
button-resume = ادامه
button-close-lobby = بستن میز
button-end-game = پایان دادن به بازی
button-leave-game = ترک بازی
button-resend = دوباره پیام خصوصی بفرست
picker-buy = کارتی **بخر**. به دستت می‌آید و بازی کردنش دوباره همان‌قدر هزینه دارد.
picker-play = با پرداخت طلا و ۱ مهره، کارتی **بازی کن**.
picker-discard = کارتی **دور بینداز** و ۱ مهره بگیر.
picker-activate = یک توانایی را **فعال کن**.
picker-placeholder = کارتی انتخاب کن
picker-more = کارت‌های بیشتر
too-dear = فعلاً طلایت به این‌ها نمی‌رسد:
picker-overflow = همه کارت‌هایت اینجا جا نمی‌شود. بقیه را با دستور انتخاب کن.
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
paused = ساعت متوقف شد. همین دستور دوباره راهش می‌اندازد.
resumed = توقف تمام شد.
cancelled = چیزی تغییر نکرد.
reposted = میز دوباره پایین کانالش است.
resending = دوباره می‌فرستم. اگر پیامی نرسید، پیام خصوصی را در تنظیمات حریم خصوصی این سرور باز کن.
ask-leave = بازی را ترک می‌کنی؟ تا داوطلبی بیاید رایانه به جایت بازی می‌کند.
ask-leave-rated = این بازی رتبه‌ای را ترک می‌کنی؟ نفر آخر حساب می‌شوی و رایانه به جایت بازی می‌کند.
ask-leave-last = تو آخرین نفری. با رفتنت بازی بسته می‌شود. می‌روی؟
ask-close = این میز بسته شود؟
ask-end = بازی همین حالا و بدون امتیازشماری تمام شود؟
ask-end-vote = به پایان بازی بدون امتیازشماری رأی می‌دهی؟ با موافقت { $needed } بازیکن بازی تمام می‌شود.
ask-end-forfeits = بازی رتبه‌ای است، پس هر که رفته یا رایانه به جایش بازی می‌کند آخر می‌شود.
games-heading = **میزهای تو**
games-none = سر هیچ میزی نیستی. `/nar new` یکی باز می‌کند.
games-lobby = در انتظار شروع
games-your-turn = دور { $round }، **نوبت تو**
games-turn = دور { $round }، نوبت { $player }
settings-personal =
    {"*"}*تنظیمات تو**، در همه سرورها
    زبان تو برای پیام‌های خصوصی و پاسخ‌های شخصی به کار می‌رود.
    حالت متنی تخته و دستت را با کلمات می‌گوید، برای صفحه‌خوان.
    بدون تأیید، حرکت با انتخاب کارت انجام می‌شود.
settings-server = چون مدیر هستی، پیش‌فرض‌های این سرور برای میزهای تازه هم با توست.
menu-language = زبان
language-personal = زبان من: { $name }
language-server = زبان این سرور: { $name }
language-default-personal = همان زبان میز
language-default-server = پیش‌فرض ربات
switch-text_mode = حالت متنی: { $state }
switch-skip_confirm = بدون تأیید: { $state }
on = روشن
off = خاموش

## Refusals

refused-no-table = در این کانال بازی‌ای نیست. با `/nar new` یکی بساز.
refused-no-table-in-dm = نمی‌دانم کدام بازی را می‌گویی. دکمه‌های زیر دستت را بزن، یا همین‌جا با `/nar new` بازی بساز.
refused-channel-taken = این کانال یک میز دارد. با `/nar join` به آن بپیوند، یا با `/nar new thread:True` میز خودت را باز کن.
refused-dm-taken = اینجا یک بازی داری. `/nar board` نشانش می‌دهد و `/nar end` تمامش می‌کند.
refused-table-over = آن بازی تمام شده است. با `/nar new` بازی تازه‌ای بساز.
refused-table-damaged = اطلاعات این بازی خوانده نمی‌شود و برای گرداننده ربات کنار گذاشته شد. `/nar new` دوباره اینجا کار می‌کند.
refused-not-started = بازی هنوز شروع نشده است. میزبان با **شروع** یا `/nar start` آغازش می‌کند.
refused-already-started = بازی شروع شده است. `/nar board` نشانش می‌دهد.
refused-not-seated = سر این میز نیستی. **پیوستن** یا `/nar join` را بزن.
refused-only-watching = تو در این بازی نیستی. با `/nar new thread:True` میز خودت را باز کن.
refused-already-seated = تو سر این میز نشسته‌ای.
refused-table-full = این میز پر است. با `/nar new thread:True` میز دیگری باز کن.
refused-no-vacant-seat = بازی شروع شده و جای خالی ندارد. با `/nar new thread:True` میز خودت را باز کن.
refused-held-another-seat = ممکن است دست بازیکن دیگری را در این بازی دیده باشی، پس نمی‌توانی اینجا بنشینی.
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
refused-no-clock = این بازی ساعتی ندارد که متوقف شود.
refused-same-pace = سرعت بازی همین است.
refused-cannot-release = فقط جای بازیکن دیگری که غایب است آزاد می‌شود.
refused-managers-only = فقط مدیر سرور می‌تواند پیش‌فرض‌های آن را تغییر دهد.
refused-no-thread = دیسکورد اینجا رشته‌ای باز نکرد. دوباره امتحان کن یا `thread` را نزن.
refused-too-many-seats = سر { $limit } میز نشسته‌ای و این سقف است. اول یکی را تمام یا ترک کن؛ `/nar games` فهرستشان را می‌دهد.
refused-too-many-tables = این سرور { $limit } میز باز دارد و این سقف است. وقتی یکی تمام شد دوباره امتحان کن.
refused-too-fast = دستورها خیلی پشت سر هم بود. لحظه‌ای صبر کن و دوباره بزن.
refused-restarting = در حال راه‌اندازی دوباره‌ام و کاری انجام نشد. بازی‌ات محفوظ است؛ کمی بعد دوباره بزن.
refused-store-locked = پایگاه داده‌ام مشغول است و این کار ذخیره نشد. بازی‌ات محفوظ است؛ کمی بعد دوباره بزن.
refused-store-full = دیسکم پر یا خراب است و این کار ذخیره نشد. بازی‌ات محفوظ است؛ به گرداننده ربات خبر بده و بعد دوباره بزن.
refused-old-control = آن دکمه دیگر کار نمی‌کند. `/nar board` دکمه‌های تازه می‌آورد.
refused-old-command = آن دستور تغییر کرده است. دیسکورد را دوباره باز کن و باز بزن.
unexpected-error = ببخش، مشکلی از سمت من پیش آمد. بازی‌ات محفوظ است: `/nar board` وضعش را نشان می‌دهد.
missing-permissions = هنوز نمی‌توانم اینجا بازی برگزار کنم. از یک مدیر بخواه این دسترسی‌ها را به من بدهد: { $permissions }.
cannot-show = ⚠️ تا مدیری این دسترسی‌ها را به من برنگرداند نمی‌توانم میز را نشان دهم: { $permissions }. حرکت‌ها ذخیره می‌شود و ساعت منتظر می‌ماند.
permission-view_channel = دیدن کانال (View Channel)
permission-send_messages = فرستادن پیام (Send Messages)
permission-embed_links = جاسازی پیوند (Embed Links)
permission-attach_files = پیوست فایل (Attach Files)
permission-read_message_history = خواندن تاریخچه (Read Message History)
permission-send_messages_in_threads = پیام در رشته‌ها (Send Messages in Threads)
permission-create_public_threads = ساختن رشته عمومی (Create Public Threads)

## The rules pages

button-rules-start = روش بازی
button-rules-details = جزئیات
button-rules-scoring = امتیازشماری
button-rules-icons = نشانه‌ها
button-rules-table = میز
rules-harbour = همه می‌توانند { $card } را فعال کنند: { $ability }
rules-start =
    ## روش بازی
    بیشترین امتیاز را جمع کن، بیشتر با بازی کردن کارت جلوی خودت. در نوبتت **یکی** از این کارها را بکن:
    - **خرید** کارتی از ردیف عرضه با طلا. کارت به دستت می‌آید.
    - **بازی کردن** کارتی از دستت: دوباره طلایش را بده، با ۱ مهره وایکینگ.
    - **دور انداختن** کارتی از دستت و گرفتن ۱ مهره.
    - **فعال‌سازی** کارتی که در نوبت‌های قبل بازی کرده‌ای. { $harbour }
    وقتی دسته تمام شود یا کسی ۸ کارت جلویش داشته باشد، آن دور آخرین دور است.
    -# شروع خوب: کارتی بازی کن که طلا می‌دهد، بعد کارت‌های هم‌رنگ بخر.
rules-details =
    ## جزئیات
    - کارت **یک‌بارمصرف** فوراً اثر می‌کند و به توده دور ریختنی می‌رود. بقیه جلویت می‌مانند، حداکثر ۸ کارت.
    - **بدون مهره** فقط می‌توانی بخری یا دور بیندازی.
    - هر کارت در هر نوبت یک بار فعال می‌شود و در هر نوبت فقط یک مهره خرج توانایی‌ها می‌شود.
    - در هر نوبت یک بار دور می‌اندازی. **دور انداختن رایگان** عمل مصرف نمی‌کند و مهره‌اش را هم می‌دهد.
    - **پایان نوبت** یعنی گذشتن از عمل‌های اضافی و دور انداختن‌های رایگان. از عمل اصلی نمی‌شود گذشت.
    - اگر هیچ حرکتی نداشته باشی استراحت می‌کنی و ۱ مهره می‌گیری.
    - دستت پنهان است و سقفی ندارد. اندازه‌اش و خریدهایت را همه می‌بینند.
rules-scoring =
    ## امتیازشماری
    دور آخر کامل می‌شود تا همه به یک اندازه نوبت داشته باشند. دور { $round_limit } همیشه دور آخر است. سپس این‌ها جمع می‌شود:
    - امتیاز کارت‌های **جلویت**؛
    - **امتیاز دست** کارت‌هایی که در دستت مانده و تخته نشانش نمی‌دهد؛
    - **مجموعه‌های** جلویت: { $one_clan } امتیاز برای پنج کارت از یک خاندان (رنگ)، { $each_clan } امتیاز برای یک کارت از هر خاندان؛
    - ۱ امتیاز برای هر **مهره**. طلا امتیازی ندارد.
    در تساوی، کسی که کارت بیشتری جلویش دارد برنده است؛ اگر باز برابر بود، برد مشترک است.
rules-icons =
    ## نشانه‌ها
    {"*"}*هزینه** کارت سکه بالا سمت چپ است و **امتیازش** روی سپر. هر خاندان یک رنگ و یک شکل دارد: تجارت، غارت، آبادانی یا دانش.
    با `/nar card` هر کارت را بزرگ و با متنش ببین.
rules-table =
    ## میز
    - دکمه‌های زیر تخته یا زیر دستت را بزن، یا دستورهایی مثل `/nar buy` را.
    - اگر وقتت تمام شود حرکتی محتاطانه به جایت انجام می‌شود. پس از { $timeouts } بار، رایانه به جایت بازی می‌کند تا برگردی.
    - توقف، سرعت، ترک و پایان بازی زیر **بیشتر** است.
    - اگر تخته زیر پیام‌ها گم شد، `/nar board` آن را برمی‌گرداند.
    - زبان تو و حالت متنی برای صفحه‌خوان در `/nar settings` است.

## Commands (at most 100 characters each)

command-nar = نار، بازی کارتی وایکینگی برای ۲ تا ۴ نفر
command-new = از اینجا شروع کن: باز کردن میز
command-join = میز: نشستن
command-leave = میز: ترک کردن
command-start = میز: شروع بازی
command-end = میز: بستن میز یا پایان زودهنگام بازی
command-table = میز: حذف بازیکن، تغییر سرعت و بیشتر
command-pause = میز: توقف ساعت یا ادامه آن
command-buy = حرکت: خرید از ردیف عرضه
command-play = حرکت: بازی کردن کارت از دست
command-discard = حرکت: دور انداختن کارت برای یک مهره
command-activate = حرکت: فعال‌سازی کارت جلویت یا بندر
command-pass = حرکت: گذشتن از عمل‌ها و دور انداختن‌های اضافی
command-hand = دیدن: دست تو، فقط برای خودت
command-board = دیدن: آوردن تخته به پایین کانال
command-card = دیدن: هر کارت، بزرگ
command-rules = آموزش: قوانین در یک دقیقه
command-games = تو: میزهایت و اینکه نوبت کیست
command-settings = تو: زبان، حالت متنی و تأیید
option-new-language = زبان میز
option-new-pace = وقت هر نوبت؛ پیش‌فرض زنده است
option-new-thread = بازی در رشته‌ای تازه، جدا از گفتگو
option-buy-card = کارت یا شماره خانه‌اش
option-play-card = کارتی که بازی می‌کنی
option-play-target = حریف، اگر کارت هدف بخواهد
option-discard-card = کارتی که دور می‌اندازی
option-activate-card = کارتی که فعال می‌کنی
option-activate-target = حریف، اگر کارت هدف بخواهد
option-card-card = نام کارت
option-settings-language = زبان تو، برای پیام‌های خصوصی و پاسخ‌های شخصی
option-settings-text_mode = تخته و دستت را به صورت متن بگیر
option-settings-skip_confirm = حرکت با انتخاب کارت و بدون تأیید انجام شود
option-settings-server_language = برای مدیران: زبان پیش‌فرض این سرور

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
ask-forget = تنظیمات، نتیجه‌ها و ریتینگ‌هایت در همه سرورها پاک و نامت از بازی‌هایت برداشته شود؟ از هر میزی که سرش هستی بیرون می‌روی. این کار برگشت ندارد.
forgotten = اطلاعاتت پاک شد. پیام‌هایی که در کانال‌ها هست تا کسی پاکشان نکند می‌ماند.

pic-title = نار
pic-motto = بازی کارتی وایکینگ‌ها

## Pictures: The board

pic-turn = نوبت { $name }
pic-round = دور { $number }
pic-last-round = دور آخر
pic-game-over = پایان بازی
pic-actions-left = { $count } عمل مانده
pic-discards-left = { $count } دورانداختنِ رایگان
pic-for-all = برای همه
pic-next-turn = نوبت بعد
pic-used = فعال شد
pic-ending-deck = دسته
pic-ending-eight_cards = کارت جلو
pic-ending-round_limit = دور
pic-of = { $count } از { $limit }
pic-discards = دور ریختنی

## Pictures: The hand

pic-your-hand = دست تو
pic-your-score = امتیاز تو
pic-empty-hand = دستت خالی است. از ردیف عرضه کارتی بخر.
pic-too-little-gold = { $count } طلا کم داری
pic-too-little-gold-short = { $count } طلا کم
pic-no-vikings = مهره نداری
pic-no-vikings-short = بی‌مهره
pic-front-full = { $count } کارت در جلو داری
pic-front-full-short = جا نیست

## Pictures: Scores

pic-score-front = در جلو
pic-score-hand = در دست
pic-score-sets = مجموعه
pic-score-vikings = مهره
pic-score-total = جمع
pic-own-front = امتیاز جلو
pic-own-hand = امتیاز دست
pic-own-sets = مجموعه
pic-own-vikings = مهره
pic-final-score = امتیاز نهایی
pic-wins = { $name } برنده شد
pic-shared-win = پیروزی مشترک
pic-tie-break = امتیازها برابر شد و کارت‌های جلو برنده را تعیین کرد: { $most } به { $fewer }
pic-ended-deck = دسته تمام شد و بازی در دور { $rounds } به پایان رسید
pic-ended-eight_cards = کارت هشتم بازی شد و بازی در دور { $rounds } به پایان رسید
pic-ended-round_limit = بازی به سقف { $rounds } دور رسید

## Pictures: The key

pic-key = راهنمای نشانه‌ها
pic-key-cards = روی کارت
pic-key-abilities = توانایی‌ها
pic-key-board = روی میز
pic-key-cost = طلای لازم برای خرید، و دوباره برای بازی کردن
pic-key-points = امتیاز، وقتی در جلویت باشد
pic-key-hand-points = امتیاز، اگر در دست بماند
pic-key-one-shot = یک‌بارمصرف: فوری اثر می‌کند و دور انداخته می‌شود
pic-key-clans = هر خاندان متفاوت
pic-key-held = طلا، مهره و کارت‌های دست
pic-key-changed = با حرکت آخر تغییر کرده
pic-key-waiting = تازه بازی شده: فعال‌سازی از نوبت بعد
pic-key-used = در این نوبت فعال شده
pic-key-flag = کارت هشتم در جلو، دور آخر را آغاز می‌کند
pic-key-locked = فعلاً نمی‌توانی بازی‌اش کنی
pic-key-one-clan = مجموعه: پنج کارت از یک خاندان
pic-key-each-clan = مجموعه: یک کارت از هر خاندان

## Cutting the deck, and the end

button-cut = کوپ کردن
cut-label = واژه‌ای از خودت
cut-help = همه آن را می‌بینند. ترتیب کارت‌ها را طوری عوض می‌کند که ربات نمی‌تواند پیش‌بینی کند.
cut-made = دسته کوپ شد.
quoted = «{ $text }»
lobby-seal = 🔒 کد درستیِ بُر، برای وارسی پس از بازی: { $commitment }
lobby-cuts = ✂️ کوپ شده با: { $words }
lobby-own-cards = 🃏 کارت‌های خودِ این ربات: { $fingerprint }
seed-revealed = 🔓 بذر ترتیب کارت‌ها: { $seed }
button-rematch = یک دست دیگر
refused-did-not-play = این برای بازیکنان همین بازی است. با `/nar new` میز خودت را باز کن.

## Ratings and statistics

button-rated = رتبه‌ای شود (بقیه دوباره می‌پیوندند)
button-casual = دوستانه شود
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
stats-history = ریتینگ‌های اخیر، از قدیم به جدید: { $ratings }.
leaderboard-heading = **بهترین‌های این سرور**
leaderboard-row = نفر { $place }، { $player }: **{ $rating }** ({ $games } بازی)
leaderboard-provisional = نفر { $place }، { $player }: { $rating }، موقت ({ $games } بازی)
leaderboard-note = ریتینگ تا { $games } بازی رتبه‌ای موقت است و پس از بقیه می‌آید.
leaderboard-empty = هنوز کسی اینجا ریتینگ ندارد. با `/nar new rated:True` بازی رتبه‌ای بساز.
refused-servers-only = ریتینگ‌ها مال هر سرور است؛ در یک سرور بپرس.
refused-cannot-be-rated = بازی رتبه‌ای فقط در سرور، بدون رایانه و با کارت‌های اصلی ممکن است، پس این بازی دوستانه است.
command-stats = تو: بازی‌ها، بردها و ریتینگ
command-leaderboard = دیدن: ریتینگ‌های این سرور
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

## Hints and reviews

command-hint = آموزش: پیشنهادی برای حرکتت
button-hint = راهنمایی
button-do-it = انجامش بده
button-review = بررسی بازی من
hint = 💡 **{ $move }.** { $why }
review-heading = **جاهایی که رایانه حرکت دیگری می‌کرد**
review-nothing = رایانه نوبتی نیافت که آشکارا حرکت دیگری را بهتر بداند. آفرین!
review-turn = - دور { $round }. انتخاب تو: { $played }. انتخاب رایانه: **{ $preferred }**. { $why }
review-estimate = این فقط یک برآورد است، آن هم تنها از روی چیزی که همان موقع می‌دیدی.
why-end-ahead = در حالی که روی تخته جلو هستی دور آخر را آغاز می‌کند.
why-complete-set = یک مجموعه را کامل می‌کند و { $amount } امتیاز جایزه دارد.
why-score = { $amount } امتیاز جلویت می‌گذارد.
why-hand-points = حتی اگر در دستت بماند { $amount } امتیاز دارد.
why-build-clan = { $amount } کارت { $clan } جلویت داری و این تو را به پنج نزدیک می‌کند.
why-good-buy = به نظر می‌رسد بهترین کارتی است که می‌توانی بخری.
why-hinder = آنچه برمی‌داری هم سود توست و هم زیان حریف.
why-act-again = هم سود دارد و هم یک عمل دیگر به تو می‌دهد.
why-draw = { $amount } کارت به دستت می‌آورد، بی‌آنکه بخری.
why-afford = طلای لازم برای بازی کردن «{ $card }» را می‌دهد.
why-gold = { $amount } طلا برای کارت‌های بعدی می‌دهد.
why-viking = مهره به تو می‌دهد؛ هر مهره یک امتیاز است و بازی کردن کارت هم یکی می‌خواهد.
why-nothing-better = به نظر می‌رسد زیان حرکت‌های دیگر از سودشان بیشتر است.
refused-no-hints = در بازی رتبه‌ای راهنمایی خاموش است. پس از پایان می‌توانی بازی را بررسی کنی.
refused-cannot-think = الان وقت فکر کردن ندارم. کمی بعد دوباره بررسی را بخواه.
refused-no-reviews = گرداننده این ربات بررسی بازی را خاموش کرده است.

## The tutorial

command-tutorial = آموزش: یک درس خصوصی پنج‌دقیقه‌ای
button-tutorial = آموزش
button-later = بعداً ادامه می‌دهم
button-easy-game = بازی با رایانه آسان
tutorial-heading = ### آموزش، گام { $step } از { $last }
tutorial-hand = دست تو:
tutorial-steer = این گام حرکتِ کنار 👉 را می‌خواهد.
tutorial-play =
    این یک بازی کوتاه است و تو جلوتر شروع می‌کنی. ردیف تو طلا، مهره‌ها، اندازه دستت و سه کارت جلویت را نشان می‌دهد که امتیاز می‌دهند. هر نوبت یک عمل است.
    بازی کردن کارت طلایش و **۱ مهره وایکینگ** هزینه دارد.
    👉 **بازی کردن** را بزن و **{ $card }** را انتخاب کن.
tutorial-activate =
    از نوبت بعد از بازی کردن یک کارت می‌توانی از توانایی‌اش استفاده کنی. توانایی این کارت: { $ability }
    👉 **فعال‌سازی** را بزن و **{ $card }** را انتخاب کن.
tutorial-harbour =
    بعضی توانایی‌ها یک مهره می‌خواهند. { $card }، کنار ردیف عرضه، برای همه است: { $ability }
    👉 **{ $card }** را **فعال کن**، هرچند آخرین مهره‌ات را می‌گیرد.
tutorial-discard =
    {"*"}*بدون مهره** فقط می‌توانی بخری یا دور بیندازی. با دور انداختن کارت یک مهره می‌گیری، و هر مهره در پایان یک امتیاز هم هست.
    👉 **{ $card }** را **دور بینداز**.
tutorial-buy =
    شش کارت بالا ردیف عرضه است. خرید فقط طلا می‌خواهد و کارت به دستت می‌آید. رنگ‌ها **خاندان** هستند و تو سه تا از چهار خاندان را جلویت داری.
    👉 **{ $card }** را که از خاندان چهارم است با { $cost } طلا **بخر**.
tutorial-set =
    {"*"}*مجموعه‌های** جلویت جایزه دارند: { $each_clan } امتیاز برای یک کارت از هر خاندان و { $one_clan } امتیاز برای پنج کارت از یک خاندان. ردیف تو هر دو را نشان می‌دهد.
    👉 **{ $card }** را **بازی کن** تا مجموعه کامل شود. طلایش را دوباره می‌دهی.
tutorial-ending =
    {"*"}*پایان** وقتی می‌رسد که کسی ۸ کارت جلویش داشته باشد یا دسته تمام شود؛ آن دور کامل می‌شود. تو جلو هستی و دسته فقط یک کارت دارد.
    👉 **{ $card }** را **بخر**. آخرین کارت جایش را پر می‌کند و بازی تمام می‌شود.
tutorial-instead-buy = خرید، با خرج طلا کارتی از ردیف عرضه به دستت می‌آورد. در بازی واقعی مجاز است، اما این گام حرکتِ کنار 👉 را می‌خواهد.
tutorial-instead-play = بازی کردن، طلا و یک مهره را خرج کارتی از دستت می‌کند. در بازی واقعی مجاز است، اما این گام حرکتِ کنار 👉 را می‌خواهد.
tutorial-instead-discard = دور انداختن، یک کارت را با یک مهره عوض می‌کند. در بازی واقعی مجاز است، اما این گام حرکتِ کنار 👉 را می‌خواهد.
tutorial-instead-activate = فعال‌سازی، توانایی یکی از کارت‌های جلویت را به کار می‌اندازد. در بازی واقعی مجاز است، اما این گام حرکتِ کنار 👉 را می‌خواهد.
tutorial-other-card = نوع حرکت درست است و در بازی واقعی مجاز بود، اما این گام درباره «{ $card }» است.
tutorial-done = همه بازی همین بود. کارت‌های یک‌بارمصرف را هم خواهی دید که فوراً اثر می‌کنند، و کارت‌هایی که در دست امتیاز دارند. بعضی کارت‌ها عمل اضافی یا دورانداختنِ رایگان می‌دهند؛ با **پایان نوبت** از آن‌ها می‌گذری. هر وقت دودل بودی **راهنمایی** را بزن.
tutorial-left = جایت محفوظ است. با `/nar tutorial` به همین‌جا برمی‌گردی.
