## Commands

command-nar-tournament = مسابقه‌های نار به روش سوئیسی
command-tournament-new = نام‌نویسی یک مسابقه را در این کانال باز کن
command-tournament-join = در مسابقهٔ این کانال نام بنویس
command-tournament-leave = از مسابقهٔ این کانال کنار بکش
command-tournament-start = نام‌نویسی را ببند و مرحلهٔ اول را شروع کن
command-tournament-standings = جدول رده‌بندی را ببین و میزت را پیدا کن
command-tournament-export = جدول و نتیجهٔ همهٔ مرحله‌ها را در یک فایل CSV بگیر
command-tournament-remove = بازیکنی را از مسابقهٔ این کانال اخراج کن؛ بازی‌اش را می‌بازد
command-tournament-cancel = مسابقهٔ این کانال را لغو کن
option-tournament-remove-member = بازیکنی که اخراج می‌شود؛ دیگر نمی‌تواند به این مسابقه بپیوندد
option-tournament-new-name = نامی برای پیام‌ها و رشته‌هایش و فهرست قهرمانان
option-tournament-new-starts_in = پس از این مدت خودش شروع شود؛ وگرنه منتظر دکمهٔ شروع می‌ماند
option-tournament-new-round_length = بیشترین طول هر مرحله، که مثل ساعت شطرنج تقسیم می‌شود؛ به جای وقت هر نوبت
option-tournament-new-rounds = تعداد مرحله‌ها؛ پیش‌فرض به تعداد بازیکنان بستگی دارد
option-tournament-new-table_size = بیشترین تعداد بازیکن سر هر میز؛ پیش‌فرض ۲ است
option-tournament-new-pace = وقت هر نوبت؛ پیش‌فرض زنده است
option-tournament-new-cards = دسته کارت‌ها؛ پیش‌فرض همان انتخاب سرور است
option-tournament-new-rated = بازی‌هایش در رتبه‌بندی سرور حساب شود
option-tournament-new-language = زبان مسابقه

button-tournament-leave = کناره‌گیری
button-tournament-table = میز من
button-tournament-standings = جدول
button-tournament-export = فایل نتایج

## The sign-up

tournament-unnamed = مسابقه
tournament-of-nar = مسابقهٔ نار
tournament-title-sign-up = { $name }: نام‌نویسی
tournament-intro = برای بازی **پیوستن** را بزن. با باخت حذف نمی‌شوی: در هر مرحله با کسانی بازی می‌کنی که نتیجه‌ای نزدیک به تو دارند. { $organiser } یا یکی از مدیران مسابقه را شروع می‌کند.
tournament-intro-timed = برای بازی **پیوستن** را بزن. با باخت حذف نمی‌شوی: در هر مرحله با کسانی بازی می‌کنی که نتیجه‌ای نزدیک به تو دارند. { $organiser } یا یکی از مدیران می‌تواند مسابقه را زودتر شروع کند.
tournament-starts = مسابقه در تاریخ { $time } خودش شروع می‌شود، و اگر تا آن وقت کمتر از ۲ نفر آمده باشند لغو می‌شود.
tournament-players = **بازیکنان ({ $count } از حداکثر { $most })**
tournament-nobody-yet = هنوز کسی نیامده.
tournament-rounds = { $count } مرحله
tournament-rounds-so-far = { $count } مرحله، و اگر بازیکنان زیاد شوند بیشتر
tournament-table-size =
    { $size ->
        [2] میزهای ۲ نفره
       *[other] میزهای حداکثر { $size } نفره
    }
tournament-round-length = هر مرحله حداکثر { $time }
tournament-clock = وقت هر مرحله مثل ساعت شطرنج به‌تساوی بین بازیکنان میز تقسیم می‌شود. هر کس وقتش تمام شود بازی را می‌بازد.
tournament-scoring = هر بازی به نفر اول { $win } امتیاز می‌دهد و به ترتیب کمتر، تا ۰ برای نفر آخر. در تساوی، میانگین امتیاز حریفان تعیین‌کننده است، بعد جمع امتیازهای درون بازی‌ها، و بعد زودتر نام نوشتن.
tournament-opened = نام‌نویسی باز شد. اگر خودت هم بازی می‌کنی **پیوستن** را بزن، و وقتی همه آمدند **شروع** را.
tournament-opened-timed = نام‌نویسی باز شد. اگر خودت هم بازی می‌کنی **پیوستن** را بزن.
tournament-opened-unseen = نام‌نویسی باز است، اما دیسکورد هنوز نگذاشته پیامش را بفرستم. تا آن موقع می‌شود با `/nar-tournament join` پیوست.
tournament-joined = نامت نوشته شد. در هر مرحله در رشتهٔ میزت صدایت می‌کنم. اگر در یک بازی هیچ حرکتی نکنی، حذف می‌شوی. تازه‌کاری؟ تا شروع مسابقه آموزش را امتحان کن.
tournament-left = از مسابقه کنار کشیدی.
tournament-started = مسابقه شروع شد. رشتهٔ هر میز که باز شود، بازیکنانش را همان‌جا صدا می‌کنم.

## Rounds

tournament-title-running = { $name }: مرحله { $round } (از { $rounds })
tournament-thread = مسابقه، مرحلهٔ { $round }، میز { $table }
tournament-thread-named = { $name }، مرحلهٔ { $round }، میز { $table }
tournament-round-ends = این مرحله حداکثر تا { $time } تمام می‌شود.
tournament-ends = مسابقه حداکثر تا { $time } تمام می‌شود.
tournament-latecomers = تا پایان مرحلهٔ { $round } هنوز می‌توانی **پیوستن** را بزنی.
tournament-pairing = میزها در حال چیده شدن است.
tournament-playing = **میزهای در حال بازی ({ $count } از { $tables })**
tournament-bye = { $player } در این مرحله استراحت دارد و { $win } امتیاز می‌گیرد.
tournament-blocked = ⚠️ سر یکی از میزها نمی‌شود بازی کرد: رشته‌اش قفل است، یا اجازه ندارم بازش کنم یا در آن بنویسم. اگر مدیری درستش نکند، آن بازی لغو می‌شود.
tournament-place = رتبهٔ { $place }: { $player }
tournament-points = { $points } امتیاز
tournament-tiebreak = پوئن‌شکنی { $tiebreak }
tournament-out = حذف
tournament-late = دیر آمد
tournament-you-are-late = اولین بازی‌ات در مرحلهٔ { $round } است. برای مرحله‌های پیش از آن امتیازی نمی‌گیری.
tournament-your-table = با { $players } در { $where } بازی می‌کنی.
tournament-your-bye = در این مرحله استراحت داری و { $win } امتیاز می‌گیری.
tournament-you-wait = بازی‌ات تمام شده. مرحلهٔ بعد که شروع شود صدایت می‌کنم.
tournament-you-are-done = آخرین بازی‌ات را کرده‌ای. همهٔ میزها که تمام شوند برنده اعلام می‌شود.
tournament-your-place = رتبهٔ تو: { $place } از { $count }.
tournament-you-withdrew = از این مسابقه کنار کشیده‌ای.
tournament-you-absent = چون در یک بازی هیچ حرکتی نکردی حذف شدی.
tournament-you-removed = از این مسابقه اخراج شده‌ای.
tournament-removed = { $player } از مسابقه اخراج شد، و اگر وسط یکی از بازی‌هایش باشد آن را می‌بازد.
tournament-removal = { $player } به تصمیم { $by } از مسابقه اخراج شد. اگر وسط یکی از بازی‌هایش باشد آن را می‌بازد، و دیگر نمی‌تواند به آن بپیوندد.
tournament-watching = در این مسابقه نیستی، اما می‌توانی هر میز را در رشته‌اش تماشا کنی.
tournament-ask-leave = از مسابقه کنار می‌کشی؟ اگر وسط یکی از بازی‌هایش باشی آن را می‌بازی، و دیگر نمی‌توانی برگردی.
ask-leave-tournament-game = این بازی را ترک می‌کنی؟ در آن نفر آخر می‌شوی و دیگر نمی‌توانی به آن برگردی.
ask-leave-stays-in = با این کار از مسابقه بیرون نمی‌روی؛ برای آن `/nar-tournament leave` را بزن.
ask-leave-drops-out = ⚠️ هنوز هیچ حرکتی نکرده‌ای، پس از مسابقه هم حذف می‌شوی.
tournament-ask-cancel = مسابقه لغو شود؟ بازی‌هایش همین حالا تمام می‌شود و برنده‌ای نخواهد داشت.
tournament-ask-cancel-rated = مسابقه لغو شود؟ برنده‌ای نخواهد داشت. بازی‌های شروع‌شده رتبه‌ای‌اند و تا آخر ادامه پیدا می‌کنند.
notice-left-removed = { $player } از مسابقه اخراج شد.
forfeit-removed = 🏳️ { $player } از مسابقه اخراج شد و برای همین آخر شد.
notice-left-removed-rated = { notice-left-rated }
notice-closed-walkover = این بازی تمام شد، چون فقط یکی از بازیکنانش مانده است.
notice-closed-blocked = این بازی لغو شد: اینجا نمی‌شد بازی کرد و مسابقه باید ادامه پیدا می‌کرد.
notice-closed-cancelled = این بازی تمام شد چون مسابقه‌اش لغو شد.

## The end

tournament-title-finished = { $name }: جدول نهایی
tournament-title-cancelled = { $name }: لغو شد
tournament-won = 🏆 **{ $player }** با { $points } امتیاز قهرمان مسابقه شد!
tournament-won-named = 🏆 **{ $player }** با { $points } امتیاز قهرمان { $name } شد!
tournament-won-on-tiebreak = پوئن‌شکنی برنده را تعیین کرد.
tournament-ended-early = مسابقه زودتر تمام شد، چون کس دیگری در آن نمانده بود.
tournament-congratulations = آفرین، { $player }. `/nar-tournament new` مسابقهٔ تازه‌ای باز می‌کند.
tournament-no-winner = مسابقه بدون برنده تمام شد، چون هیچ‌کس که امتیازی داشته باشد در آن نمانده بود.
tournament-cancelled-asked = مسابقه لغو شد. `/nar-tournament new` مسابقهٔ تازه‌ای باز می‌کند.
tournament-cancelled-idle = نام‌نویسی این مسابقه مدت زیادی بی‌کار ماند و بسته شد. `/nar-tournament new` مسابقهٔ تازه‌ای باز می‌کند.
tournament-cancelled-too-few = مسابقه لغو شد، چون تا وقت شروعش کمتر از ۲ نفر آمده بودند. `/nar-tournament new` مسابقهٔ تازه‌ای باز می‌کند.
tournament-cancelled-no-threads = مسابقه لغو شد، چون دیسکورد نگذاشت رشته‌هایش را باز کنم.
tournament-cancelled-channel-gone = مسابقه لغو شد، چون دیگر در کانالش نبودم.

## The spreadsheet

tournament-exported = جدول رده‌بندی، با میز، نوبت و امتیاز هر بازیکن در هر مرحله.
tournament-column-place = رتبه
tournament-column-name = نام
tournament-column-points = امتیاز
tournament-column-tiebreak = پوئن‌شکنی
tournament-column-score = جمع امتیاز بازی‌ها
tournament-column-status = حذف
tournament-column-round-table = میز مرحلهٔ { $round }
tournament-column-round-seat = نوبت مرحلهٔ { $round }
tournament-column-round-points = امتیاز مرحلهٔ { $round }
tournament-bye-cell = استراحت
tournament-exit-withdrew = کناره‌گیری
tournament-exit-removed = اخراج
tournament-exit-absent = غیبت

## Refusals

refused-tournament-none = این کانال مسابقه‌ای ندارد. `/nar-tournament new` یکی باز می‌کند.
refused-tournament-here = این کانال همین حالا یک مسابقه دارد. مسابقهٔ دیگر کانال جدا می‌خواهد.
refused-tournament-text-channel = مسابقه یک کانال متنی در سرور می‌خواهد، تا هر میز رشتهٔ خودش را داشته باشد.
refused-tournament-over = آن مسابقه تمام شده است. `/nar-tournament new` مسابقهٔ تازه‌ای باز می‌کند.
refused-tournament-game-over = آن بازی تمام شده است. `/nar-tournament standings` رتبه و میز بعدی‌ات را نشان می‌دهد.
refused-tournament-started = این مسابقه شروع شده است.
refused-tournament-already-in = نامت در این مسابقه نوشته شده است.
refused-tournament-not-in = در این مسابقه نیستی.
refused-tournament-too-late = برای پیوستن دیر شده: نیمی از مرحله‌های این مسابقه بازی شده، یا مرحلهٔ آخرش شروع شده است.
refused-tournament-no-return = از این مسابقه بیرون رفته‌ای یا کنار گذاشته شده‌ای، و دیگر نمی‌توانی به آن بپیوندی.
refused-tournament-they-are-not-in = او در این مسابقه نیست.
refused-tournament-remove-self = برای کناره‌گیری خودت `/nar-tournament leave` را بزن.
refused-tournament-own-opponent = در بازی رتبه‌ای نمی‌توانی حریف خودت را اخراج کنی. از یکی از مدیران بخواه، یا تا پایان بازی صبر کن.
refused-tournament-pace-and-length = یا `pace` را انتخاب کن یا `round_length` را، نه هر دو. اولی وقت هر نوبت را محدود می‌کند و دومی به جای آن وقت کل بازی را.
refused-tournament-full = این مسابقه پر است: { $limit } بازیکن دارد.
refused-tournament-too-few = مسابقه دست‌کم ۲ بازیکن می‌خواهد. اگر خودت هم بازی می‌کنی **پیوستن** را بزن.
refused-tournament-organiser-only = فقط برگزارکننده، { $organiser }، یا یکی از مدیران می‌تواند این کار را بکند.
refused-tournament-nothing-to-leave = بازی دیگری برایت نمانده، پس رتبه‌ات در جدول می‌ماند.
