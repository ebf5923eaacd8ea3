pic-title = نار
pic-motto = بازی کارتی وایکینگ‌ها

## Pictures: The board

pic-turn = نوبت { $name }
pic-last-round = دور آخر
pic-game-over = پایان بازی
pic-for-all = برای همه
pic-next-turn = نوبت بعد
pic-used = فعال شد
pic-ending-deck = دسته
pic-ending-eight_cards = کارت جلو
pic-ending-round_limit = دور
pic-of = { $count } از { $limit }
pic-discards = دور ریختنی

## Pictures: The hand

pic-see-panel = طلا، امتیاز و حرکت‌هایت را با «نوبت من» ببین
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
pic-more = و { $count } تای دیگر
pic-decimal-point = ٫

## Pictures: The key

pic-key = راهنمای نشانه‌ها
pic-key-cards = نشانه‌های روی کارت
pic-key-abilities = نشانه‌های توانایی‌ها
pic-key-lasting = نشانه‌های کارت‌هایی که خودشان اثر می‌کنند
pic-key-no-lasting = در این کارت‌ها چنین کارتی نیست
pic-key-board = نشانه‌های روی میز
pic-key-cost = طلای لازم برای خرید، و دوباره برای بازی کردن
pic-key-points = امتیاز، وقتی در جلویت باشد
pic-key-hand-points = امتیاز، اگر در دست بماند
pic-key-one-shot = یک‌بارمصرف: فوری اثر می‌کند و دور انداخته می‌شود
pic-key-clan = خاندان { $clan }
pic-key-clans = هر خاندان متفاوت
pic-key-held = طلا، مهره و کارت‌های دست
pic-key-score = امتیاز، بدون امتیازِ دست
pic-key-change = تازه به دست آمده یا از دست رفته
pic-key-changed = تازه بازی، فعال یا جایگزین شده
pic-key-actions = عمل‌های ماندهٔ این نوبت
pic-key-discards = دورانداختن‌های رایگانِ این نوبت
pic-key-waiting = تازه بازی شده: فعال‌سازی از نوبت بعد
pic-key-used = در این نوبت فعال شده
pic-key-flag = کارت هشتم در جلو، دور آخر را آغاز می‌کند
pic-key-locked = فعلاً نمی‌توانی بازی‌اش کنی
pic-key-one-clan = مجموعه: پنج کارت از یک خاندان
pic-key-each-clan = مجموعه: یک کارت از هر خاندان
