## Challenges

refused-not-challenged = این میز یک هماوردطلبی است و جایش فقط برای { $player } است.
refused-not-your-challenge = فقط کسی که به هماوردی خوانده شده می‌تواند رد کند.
refused-challenge-waits = بازی وقتی شروع می‌شود که { $player } بپذیرد.
notice-closed-declined = هماوردی رد شد. `/nar new` میز تازه‌ای باز می‌کند.
refused-no-takebacks-daily = در دست روز نمی‌شود حرکت را پس گرفت.
