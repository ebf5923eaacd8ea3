pic-title = نار
pic-motto = بازی کارتی وایکینگ‌ها

## Pictures: The board and the panel

pic-turn = نوبت { $name }
pic-round = دور { $round }
pic-round-of = دور { $round } از { $limit }
pic-last-round = دور آخر
pic-game-over = پایان بازی
pic-deck = دسته { $count }
pic-market = ردیف عرضه
pic-discards = توده دور ریختنی
pic-end = پایان
pic-you = تو
pic-in-front = جلوی تو
# A slash would read as a decimal point.
pic-front-count = { $count } از { $most }
pic-sets = مجموعه
pic-column-gold = طلا
pic-column-vikings = مهره
pic-column-hand = دست
pic-column-front = جلو
pic-column-score = امتیاز

## Pictures: Notes on a card, of about 16 characters. "now" stands under the points that it adds.

pic-now = الان
pic-too-little-gold = { $count }🪙 کم داری
pic-no-vikings = مهره نداری
pic-front-full = جلویت جا نیست
pic-no-target = هدفی نیست
pic-last-viking = آخرین مهره‌ات
pic-ends-game = آغاز پایان بازی

## Pictures: What a card asks

pic-asks-option = انتخاب کن: { $options }
pic-asks-hand = کارتی برای دور انداختن انتخاب کن
pic-asks-discards = کارتی از توده دور ریختنی انتخاب کن
pic-or = {"، یا "}

## Pictures: The hand

pic-see-panel = طلا، امتیاز و حرکت‌هایت را با «نوبت من» ببین
pic-your-hand = دست تو
pic-own-score = امتیاز: جلو { $front } + دست { $hand } + مجموعه { $sets } + مهره { $vikings } = { $total }
pic-empty-hand = دستت خالی است. از ردیف عرضه کارتی بخر.

## Pictures: Scores

pic-score-front = کارت‌ها
pic-score-hand = دست
pic-score-sets = مجموعه
pic-score-vikings = مهره
pic-score-total = جمع
pic-final-score = امتیاز نهایی
pic-wins = { $name } برنده شد
pic-shared-win = پیروزی مشترک
pic-no-winner = بدون برنده
pic-forfeited = انصراف
pic-forfeit-rule = هر که بازی را رها کند، با هر امتیازی آخر می‌شود
pic-tie-break = امتیازها برابر شد و کارت‌های جلو برنده را تعیین کرد: { $most } به { $fewer }
pic-ended-deck = دسته تمام شد و بازی در دور { $rounds } به پایان رسید
pic-ended-eight_cards = کارت هشتم بازی شد و بازی در دور { $rounds } به پایان رسید
pic-ended-round_limit = بازی به سقف { $rounds } دور رسید

## Pictures: Standings

pic-standings = جدول رده‌بندی
pic-points = امتیاز
pic-tiebreak = پوئن‌شکنی
pic-dropped = حذف
pic-late = دیر آمد
pic-more = و { $count } تای دیگر
pic-decimal-point = ٫

## Pictures: The key

pic-key = راهنمای نشانه‌ها
pic-key-cards = نشانه‌های روی کارت
pic-key-abilities = توانایی‌ها، کوتاه و کامل
pic-key-lasting = اثرهای ماندگار، کوتاه و کامل
pic-key-no-lasting = در این کارت‌ها چنین کارتی نیست
pic-key-board = نشانه‌های روی میز و صفحهٔ نوبت
pic-key-cost = طلای لازم برای خرید، و دوباره برای بازی کردن
pic-key-points = امتیاز چاپ‌شده روی کارت
pic-key-hand-points = امتیاز، اگر در دست بماند
pic-key-one-shot = یک‌بارمصرف: فوری اثر می‌کند و دور انداخته می‌شود
pic-key-clan = خاندان { $clan }
pic-key-score = امتیاز، بدون امتیازِ دست
pic-key-change = تازه به دست آمده یا از دست رفته
pic-key-changed = تازه بازی، فعال یا جایگزین شده
pic-key-flag = کارت هشتم در جلو، دور آخر را آغاز می‌کند
pic-key-one-clan = مجموعه: پنج کارت از یک خاندان
pic-key-each-clan = مجموعه: یک کارت از هر خاندان
pic-key-discount = قیمت پس از تخفیف‌های تو
pic-key-worth = امتیازی که اگر الان بازی شود می‌افزاید
pic-key-hand = کارت‌های دست
pic-key-front = کارت‌های جلو
pic-key-guard = در امان از غارت
