## Commands (at most 100 characters each)

command-admin-block = کسی را از بازی‌ها، مسابقه‌ها و رده‌بندی‌های این سرور محروم کن
option-admin-block-member = کسی که محروم می‌شود
command-admin-unblock = محرومیت کسی را بردار تا دوباره در این سرور بازی کند
option-admin-unblock-member = کسی که محرومیتش برداشته می‌شود
command-admin-result = برندهٔ بازی این کانال را تعیین کن یا بازی را باطل کن. اگر بازی‌ای در جریان نیست، آخرین بازی را.
option-admin-result-winner = بازیکنی که برنده می‌شود. برای باطل کردن بازی خالی بگذار.

## A moderator's result

moderator-awarded = ⚖️ { $moderator }، از مدیران سرور، { $player } را برندهٔ این بازی اعلام کرد.
moderator-voided = ⚖️ { $moderator }، از مدیران سرور، این بازی را باطل کرد. برای هیچ‌کس حساب نمی‌شود.
ruling-players = بازیکنانش: { $players }
you-awarded = { $player } برندهٔ بازی شد و به بازیکنان گفته می‌شود که این تصمیم تو بود.
you-voided = بازی باطل شد و به بازیکنان گفته می‌شود که این تصمیم تو بود.
ruling-again = تا وقتی بازی دیگری اینجا شروع نشده، با همین فرمان می‌توانی نتیجه را عوض کنی.
result-awarded = 🏆 { $player } با تصمیم یکی از مدیران برنده شد.
result-void = ⚖️ یکی از مدیران این بازی را باطل کرد، پس برای هیچ‌کس حساب نمی‌شود.
standings-corrected = ⚖️ { $moderator }، از مدیران سرور، نتیجهٔ بازی { $link } را عوض کرد و جدول هم به‌روز شد.
now-champion = 🏆 حالا { $player } قهرمان مسابقه است.
no-longer-champion = { $player } دیگر قهرمان آن نیست.
refused-no-game-to-rule-on = اینجا بازی‌ای انجام نشده است. این فرمان را در کانال یا رشتهٔ خود بازی بزن.
refused-own-result = خودت در این بازی بوده‌ای، پس نتیجه‌اش را باید مدیر دیگری تعیین کند.
refused-same-result = نتیجهٔ این بازی همین حالا هم همین است.
refused-winner-did-not-play = { $player } در این بازی نبوده است. یکی از بازیکنانش را انتخاب کن، یا برای باطل کردنش `winner` را خالی بگذار.
refused-winner-shared-a-seat = جای { $player } مدتی دست کس دیگری بوده و نتیجه‌اش برای او حساب می‌شود.

## Blocking

ask-block = { $player } محروم شود؟ تا محرومیتش برداشته نشود، از بازی‌ها، مسابقه‌ها و رده‌بندی‌های این سرور بیرون می‌ماند. به او گفته می‌شود که تو این کار را کردی.
ask-block-places = ⚠️ جایش را هر جا که الان هست از دست می‌دهد (میز: { $tables }، مسابقه: { $tournaments }) و بازی‌های در جریانش را می‌بازد. با برداشتن محرومیت این‌ها برنمی‌گردد.
button-block = محروم کن
blocked = { $player } محروم شد. برای برداشتن محرومیت:
    `/nar-admin unblock`
unblocked = { $player } دوباره می‌تواند اینجا بازی کند و به رده‌بندی‌ها برگشت.
moderator-blocked = 🚫 { $moderator }، از مدیران سرور، { $player } را از بازی‌ها و مسابقه‌های این سرور محروم کرد.
you-were-blocked = 🚫 { $moderator }، از مدیران سرور { $server }، تو را از نار در آن سرور محروم کرد. تا یکی از مدیران محرومیتت را برندارد، در بازی‌ها، مسابقه‌ها و رده‌بندی‌هایش نیستی.
you-were-unblocked = { $moderator }، از مدیران سرور { $server }، محرومیتت را برداشت. دوباره می‌توانی آنجا نار بازی کنی.
notice-player-blocked = یکی از مدیران { $player } را محروم کرد.
notice-player-blocked-rated = این جا با هر امتیازی آخر حساب می‌شود.
notice-closed-player-blocked = این هماوردی لغو شد، چون یکی از مدیران یک طرفش را محروم کرد.
forfeit-blocked = 🏳️ { $player } محروم شد و برای همین آخر شد.
refused-blocked = یکی از مدیران تو را از بازی در این سرور محروم کرده است. هنوز می‌توانی در پیام خصوصی با من بازی کنی.
refused-they-are-blocked = { $player } در این سرور محروم است.
refused-block-whom = کسی جز خودت را انتخاب کن. ربات‌ها هم که بازی نمی‌کنند.
refused-block-own-opponent = با او در یک بازی رتبه‌ای یا مسابقه‌ای هستی و با محروم شدنش بازی را به تو می‌بازد. از مدیر دیگری بخواه، یا اول آن بازی را تمام کن یا از آن بیرون برو.
refused-already-blocked = او همین حالا هم در این سرور محروم است.
refused-not-blocked = { $player } در این سرور محروم نیست.
