## Challenges

refused-not-challenged = This table is a challenge, and its seat is for { $player } alone.
refused-not-your-challenge = Only whoever was challenged can decline.
refused-challenge-waits = The game starts when { $player } accepts.
notice-closed-declined = The challenge was declined. `/nar new` opens another table.
refused-no-takebacks-daily = The daily deal has no takebacks.
