### What is said of a card file. Model-written; the English is in engine/cardfile/english.ftl.

## Places

cardfile-at = { $place }: { $problem }
cardfile-comma = {"، "}
cardfile-named = { $part } ({ $name })
cardfile-row = ردیف { NUMBER($number, useGrouping: 0) }
cardfile-column = ستون { $letters }
cardfile-sheet = برگه «{ $title }»
cardfile-card = کارت { $number }
cardfile-card-by-id = کارت «{ $id }»
cardfile-entry = مورد { $number }

## Values and advice

cardfile-number = { $number }
cardfile-quoted = «{ $text }»
cardfile-a-table = یک جدول
cardfile-a-list = یک فهرست
cardfile-a-huge-number = عددی به این بزرگی
cardfile-did-you-mean = منظورت «{ $word }» بود؟
cardfile-use-one-of = یکی از این‌ها را بنویس: { $words }
cardfile-remove-it = حذفش کن
cardfile-more-problems = ایرادهای دیگری هم هست؛ اول این‌ها را درست کن
cardfile-more-notes = یادداشت‌ها بیشتر از آن است که همه فهرست شود

## The whole file

cardfile-unreadable = فایل { $path } خوانده نشد: { $cause }
cardfile-too-large = فایل از حد { $limit } بایت بزرگ‌تر است
cardfile-not-text = فایل با کدگذاری یونیکد ذخیره نشده؛ دوباره ذخیره‌اش کن (در اکسل با `CSV UTF-8`)
cardfile-old-excel = فایل از نوع قدیمی xls است یا رمز دارد؛ آن را بدون رمز و از نوع xlsx ذخیره کن
cardfile-newer-format = قالب { $version } مال نسخه تازه‌تری از نار است؛ میزبان باید نار را به‌روز کند
cardfile-too-many-cards = فایل { $count } نوع کارت دارد و حد آن { $limit } است
cardfile-cannot-hold-a-name = نام یک کارت نویسه‌ای دارد که در این قالب نمی‌گنجد؛ از toml استفاده کن

## TOML

cardfile-not-toml = این TOML درست نیست: { $cause }
cardfile-not-toml-in = خط { NUMBER($number, useGrouping: 0) } ({ $line }): این TOML درست نیست: { $cause }
cardfile-needs-quotes = { $problem }؛ واژه‌ها گیومه می‌خواهند، مثل {"\u2066"}`clan = "trade"`{"\u2069"}
cardfile-too-deep = فایل بیش از اندازه تودرتو است، یا جدول‌های خیلی زیاد یا عددی خیلی بلند دارد
cardfile-no-cards = هیچ کارتی نیست؛ هر کارت را با خط `[[cards]]` شروع کن
cardfile-not-a-card = باید جدولی از فیلدها باشد، مثل name و cost

## Fields

cardfile-missing = نوشته نشده
cardfile-empty = نباید خالی باشد
cardfile-spelled-twice = دو بار، با دو املا، آمده
cardfile-unknown-field = چنین فیلدی نداریم؛ { $advice }
cardfile-unknown-word = { $value } شناخته نشد؛ { $advice }
cardfile-not-a-number = باید عددی صحیح از { $low } تا { $high } باشد، نه { $value }
cardfile-not-a-truth = باید «بله» یا «نه» باشد (یا true یا false)، ولی { $value } است
cardfile-not-a-text = باید متنی در گیومه باشد، نه { $value }
cardfile-not-a-list = باید فهرستی در کروشه باشد، نه { $value }
cardfile-not-a-table = باید جدولی در آکولاد باشد، نه { $value }
cardfile-not-an-id = باید ۱ تا ۳۲ حرف لاتین، رقم یا زیرخط باشد
cardfile-not-a-language = کد زبان نیست؛ en یا fa بنویس
cardfile-not-an-effect-table = باید به این شکل باشد: {"\u2066"}`{"{"} type = "gain_gold", amount = 1 {"}"}`{"\u2069"}
cardfile-wrong-length = باید ۱ تا { $limit } نویسه داشته باشد
cardfile-not-an-option = { $effect } نمی‌تواند یکی از دو گزینه باشد؛ هر گزینه باید توانایی‌ای باشد که انتخاب دیگری نخواهد، مثل gain_gold
cardfile-too-few-entries = { $least } مورد لازم دارد و { $count } مورد دارد
cardfile-too-many-entries = { $count } مورد دارد و حد آن { $limit } است

## Workbooks

cardfile-not-a-workbook = فایل خراب است یا فایل اکسل نیست؛ دوباره از نوع xlsx یا CSV ذخیره‌اش کن
cardfile-unpacks-too-large = حجم بازشده فایل از هر دسته کارتی بیشتر است؛ کارت‌ها را در فایلی تازه کپی کن، یا از نوع CSV ذخیره کن
cardfile-too-many-sheets = فایل بیش از { $limit } برگه دارد
cardfile-too-many-merged = خانه‌های ادغام‌شده خیلی زیاد است؛ از هم جدایشان کن
cardfile-several-sheets = { $sheets } همه کارت دارند؛ کارت‌ها را در یک برگه بگذار و نامش را Cards کن
cardfile-other-sheet = خوانده نشد؛ کارت‌ها و تنظیم‌ها فقط از { $sheet } خوانده می‌شود
cardfile-hidden-sheet = پنهان است و خوانده نشد

## Rows and columns

cardfile-no-headings = هیچ ردیفی عنوان ستون‌ها را ندارد؛ فایل را با ردیفی مثل `name, cost, points` شروع کن
cardfile-no-name-column = هیچ ستونی عنوان name ندارد
cardfile-no-rows = زیر عنوان‌های { $row } هیچ کارتی نیست
cardfile-repeated-column = تکرار { $column } است
cardfile-misspelt-column = چنین ستونی نداریم؛ منظورت «{ $word }» بود؟ اگر نه، عنوانش را notes بگذار
cardfile-own-column = از ستون‌های نار نیست و خوانده نشد
cardfile-no-heading = پر است ولی ستونش عنوان ندارد؛ در { $row } به آن عنوان بده، یا در CSV خانه‌ای را که ویرگول دارد در گیومه بگذار
cardfile-above-headings = بالای عنوان ستون‌هاست و خوانده نشد
cardfile-totals = گویا جمع ردیف‌های دیگر است و خوانده نشد؛ اگر کارت است، در ستون kind نوعش را بنویس، مثلاً permanent
cardfile-only-a-name = جز نام چیزی ندارد و خوانده نشد؛ اگر کارت است، در ستون cost قیمتش را بنویس
cardfile-beyond-the-sheet = بیرون از { $rows } ردیف و { $columns } ستونِ برگه کارت‌هاست؛ پاکش کن
cardfile-open-quote = خانه‌ای با گیومه باز شده و پیش از خانه بعدی بسته نشده

## Cells

cardfile-failed-formula = خطای { $error } دارد؛ خود مقدار را بنویس
cardfile-uncalculated = فرمولی است که بدون نتیجه‌اش ذخیره شده؛ خود مقدار را بنویس
cardfile-made-a-date = به تاریخ یا ساعت تبدیل شده؛ قالب خانه را متن کن و دوباره بنویس
cardfile-name-may-have-changed = شبیه عدد یا تاریخ است؛ اگر چیز دیگری نوشته بودی، قالب خانه را متن کن و دوباره بنویس
cardfile-merged = با خانه پیش از خودش ادغام شده و مقداری از خودش ندارد؛ از هم جدایشان کن
cardfile-unknown-effect = «{ $text }» اثر نیست؛ { $advice }
cardfile-not-two-options = «{ $text }» باید دو اثر باشد که میانشان «or» یا «یا» آمده، مثل `gain_gold 2 or gain_vikings 1`
cardfile-effects-run-on = «{ $text }» بیش از یک اثر است؛ میانشان + بگذار

## Settings in a sheet

cardfile-unknown-setting = چنین تنظیمی نداریم؛ { $advice }
cardfile-setting-twice = این تنظیم دو بار آمده
cardfile-setting-without-column = تنظیم‌ها ستونی با عنوان value می‌خواهند
cardfile-setting-as-card = یک تنظیم است؛ در ستون kind بنویس setting و مقدارش را در ستونی با عنوان value بگذار
cardfile-beside-a-setting = خوانده نشد، چون تنظیم فقط نام و مقدار دارد
cardfile-value-of-a-card = فقط برای ردیفی است که نوعش setting باشد

## Cards and sets that cannot be played

cardfile-name-without-letters = دست‌کم یک حرف یا رقم می‌خواهد تا بشود آن را تایپ کرد
cardfile-name-taken = «{ $name }» نام { $other } هم هست
cardfile-name-with-controls = نام «{ $name }» نویسه کنترلی دارد؛ دوباره تایپش کن
cardfile-name-not-drawn = نام «{ $name }» در تصویر نمی‌آید، چون قلم‌های نار حروفش را ندارند؛ آن را با حروف فارسی یا لاتین بنویس
cardfile-id-taken = تکراری است؛ به هر کارت شناسه‌ای جدا بده
cardfile-harbour-id = باید harbour باشد
cardfile-basic-with-clan = کارت پایه خاندان ندارد؛ `clan` یا `basic` را بردار
cardfile-never-activated = فقط کارتی فعال می‌شود که جلوی بازیکن بماند و توانایی داشته باشد
cardfile-one-shot-with-points = کارت یک‌بارمصرف جلوی بازیکن نمی‌ماند که امتیاز بدهد؛ منظورت `hand_points` بود؟
cardfile-two-questions = { $effects } هر کدام از بازیکن انتخابی می‌خواهند، و هر کارت فقط یک انتخاب می‌تواند داشته باشد؛ یکی را نگه دار
cardfile-same-options = دو گزینه‌اش یکی است، پس چیزی برای انتخاب نمی‌ماند
cardfile-never-in-front = { $effect } فقط روی کارتی کار می‌کند که جلوی بازیکن می‌ماند
cardfile-table-size = نار برای { $least } تا { $most } بازیکن است
cardfile-gold-by-seat = باید { $players } عدد داشته باشد، برای هر بازیکن یکی
cardfile-too-many-copies = روی هم { $count } کارت است و حد آن { $limit } است
cardfile-no-starter = هیچ کارتی نام یا شناسه «{ $id }» ندارد؛ { $advice }
cardfile-few-starters = از کارت آغازین { $count } تا لازم است، برای هر بازیکن یکی
cardfile-few-basics = دست‌های آغازین { $needed } کارت پایه می‌خواهند و { $count } تا هست
cardfile-small-deck = پس از دست‌ها و بازار { $left } کارت می‌ماند و دسته { $needed } تا می‌خواهد؛ کارت اضافه کن یا دسته را کوچک‌تر کن
cardfile-no-gold = با { $players } بازیکن هیچ‌کس هرگز طلا به دست نمی‌آورد، چون طلای آغازین به هیچ کارتی که طلا بدهد نمی‌رسد؛ `starting_gold` اضافه کن، یا یک `harbour` یا کارتی رایگان که طلا بدهد
cardfile-games-do-not-end = شاید بازی‌ها تمام نشود: { $stalled } بازی از { $games } بازی آزمایشی { $players } نفره تا سقف { $limit } دور ادامه یافت؛ راه‌هایی برای گرفتن طلا و مهره اضافه کن، یا دسته را کوچک‌تر کن
cardfile-games-too-long = شاید بازی‌ها تمام نشود: یک بازی آزمایشی آن‌قدر طول کشید که به پایان نرسید؛ حرکت اضافه و کشیدن کارت را کمتر کن، یا دسته را کوچک‌تر کن
