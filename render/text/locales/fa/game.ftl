## Telling a game

actions = { $count } عمل
free-discards = { $count } بار دورانداختنِ رایگان
change-up = +{ $amount }
change-down = −{ $amount }
change-from = { $change } از { $source }
change-answer = «{ $card }» به { $player } { $gain } می‌دهد
change-discount = { $amount } تخفیف با «{ $card }»
change-moved-from-market = «{ $card }» از ردیف عرضه دور انداخته می‌شود
change-moved-from-hand = دور انداختن «{ $card }»
change-moved-from-discards = برداشتن «{ $card }»
change-asks-option = سپس انتخاب یک اثر
change-asks-hand = سپس انتخاب کارتی برای دور انداختن
change-asks-discards = سپس انتخاب یک کارت دورریخته
did-buy = { $player } «{ $card }» را خرید
did-buy-for = { $player } «{ $card }» را به { $amount } خرید
did-play = { $player } «{ $card }» را بازی کرد
did-play-for = { $player } «{ $card }» را با { $amount } بازی کرد
did-discard = { $player } «{ $card }» را دور انداخت
did-discard-for = { $player } «{ $card }» را در برابر { $amount } دور انداخت
did-activate = { $player } «{ $card }» را فعال کرد
did-activate-for = { $player } با فعال کردن «{ $card }» { $amount } گرفت
did-choose = { $player } «{ $card }» را به کار برد
did-choose-for = { $player } با «{ $card }» { $amount } گرفت
did-pass = { $player } نوبتش را تمام کرد
did-rest = { $player } حرکتی نداشت و استراحت کرد
did-rest-for = { $player } حرکتی نداشت و با استراحت { $amount } گرفت
card-in-sentence = «{ $card }»
list-and = { $others } و { $last }
told-move = { $last }.
told-clauses = { $others }، و { $last }.
told-gained = { $amount } گرفت
told-spent = { $amount } خرج کرد
told-took = { $amount } از { $player } برداشت
told-each-of = هر یک از { $players }
told-drew = { $cards } از دسته کشید
told-moved-from-market = { $card } را از ردیف عرضه دور انداخت
told-moved-from-hand = { $card } را فدا کرد
told-moved-from-discards = { $card } را از توده دور ریختنی برداشت
told-paid = { $count ->
    [one] { $cards } { $amount } داد
   *[other] { $cards } هر کدام { $amount } دادند
}
told-paid-rival = { $count ->
    [one] { $cards } به { $player } { $amount } داد
   *[other] { $cards } هر کدام به { $player } { $amount } دادند
}
told-saved = { $count ->
    [one] { $cards } { $amount } تخفیف داد
   *[other] { $cards } هر کدام { $amount } تخفیف دادند
}
told-income = درآمد: { $payments }
history-round = {"*"}*دور { $round }**
history-undone = ~~{ $move }~~ (پس گرفته شد)
last-round-eight_cards = ⏳ هشتمین کارت روی میز آمد: این دور آخر است.
last-round-deck = ⏳ دسته تمام شد: این دور آخر است.
last-round-round_limit = ⏳ به سقف دورها رسیدیم: این دور آخر است.
do-buy = خرید «{ $card }»
do-play = بازی کردن «{ $card }»
do-discard = دور انداختن «{ $card }»
do-activate = فعال‌سازی «{ $card }»
do-pass = پایان نوبت، بدون استفاده از باقی آن
do-choose = انتخاب «{ $choice }» برای «{ $card }»
do-against = { $move } علیه { $player }
leaves-you = برایت { $gold } و { $vikings } می‌ماند.
warn-last-viking = ⚠️ آخرین مهره‌ات خرج می‌شود. بدون مهره فقط می‌توانی بخری یا دور بیندازی.
warn-ending = ⏳ این حرکت پایان را آغاز می‌کند: بازی پس از همین دور تمام می‌شود.
left-to-do = باقی‌مانده: { $left }. می‌توانی **پایان نوبت** را هم بزنی.
left-to-choose = «{ $card }» منتظر انتخاب است. { $ability }
result-winner = 🏆 { $players } با { $points } برنده شد!
result-shared = 🏆 { $players } هر کدام با { $points } با هم برنده شدند!
result-tie-break = بالاترین امتیاز برابر بود و کارت‌های بیشتر در جلو ({ $count }) برنده را مشخص کرد.
result-row = نفر { $place }، { $player }: { $score }
score-breakdown = { $total } ({ $front } از کارت‌های جلو، { $hand } از دست، { $sets } از مجموعه‌ها، { $vikings } از مهره‌ها)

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
illegal-must-choose = { $card } منتظر انتخاب توست. **نوبت من** را بزن، یا همان کارت را با گزینه `choice` دوباره بنویس.
illegal-no-question = هیچ کارتی منتظر انتخاب نیست.
illegal-not-a-choice = این از گزینه‌هایی نیست که { $card } الان می‌دهد.
illegal-nothing-to-choose = { $card } یک انتخاب می‌خواهد و چیزی برای انتخاب نداری.
deed-choose = انتخاب
you-can = الان این کارها ممکن است: { $deeds }.
deed-buy = خرید
deed-play = بازی کردن
deed-discard = دور انداختن
deed-activate = فعال‌سازی
deed-pass = پایان نوبت
unknown-card = نفهمیدم منظورت از «{ $text }» کدام کارت است.
nearest = نزدیک‌ترین گزینه‌ها: { $cards }.
numbered-choice = { $number }. { $choice }
unknown-choice = نفهمیدم «{ $text }» کدام انتخاب است. شماره یکی از این‌ها را بنویس:
asks-no-choice = این حرکت با { $card } انتخابی نمی‌خواهد. `choice` را خالی بگذار.
unknown-player = نفهمیدم منظورت از «{ $text }» کدام بازیکن است. نام یا شماره را بنویس: { $players }.

## The board and the hand in words

text-round = دور { $round } از حداکثر { $limit }.
text-turn = نوبت { $player } است.
text-over = بازی تمام شده است.
text-last-round = این دور آخر است.
text-your-price = برای تو { $price } طلا است.
text-piles = دسته: { $deck } کارت. توده دور ریختنی: { $discards } کارت.
text-market = ردیف عرضه:
text-discards = در توده دور ریختنی: { $cards }.
text-slot = - خانه { $slot }: { $card }
text-standing = { $player }: { $points }، { $gold }، { $vikings }، { $hand } کارت در دست، { $front } از { $most } کارت در جلو.
text-in-front = - { $card } ({ $type })، { $points } امتیاز.
text-not-ready = تا نوبت بعد آماده نیست.
text-sets = مجموعه‌ها: { $same } از { $same_needed } کارت یک خاندان، { $different } از { $different_needed } خاندان.
text-own = { $cards } در دست داری، با { $gold } و { $vikings }. امتیاز تو: { $score }.
text-own-cards = { $cards } در دست داری.
text-copies = { $count } × { $card }
hand-playable = از پس هزینه‌اش برمی‌آیی.
hand-too-little-gold = { $short } طلا کم داری.
hand-no-vikings = مهره لازم داری.
hand-front-full = جلویت جا نیست.
alt-offer = { $card } به قیمت { $cost }
alt-banner = نار، بازی کارتی وایکینگی
alt-key = راهنمای نشانه‌های روی کارت‌ها و تخته
