### Persian, model-written, in the terms of the rulebook.

language-name = فارسی
direction = rtl
digits = ۰۱۲۳۴۵۶۷۸۹
list-separator = {"، "}
# Beside a number, a dot reads as the digit zero and a bar as the digit one.
part-separator = {"؛ "}
discord-writes-times = no
time-ahead = { $duration } دیگر، ساعت { $clock }
date-and-time = { $date } ساعت { $clock }
player-number = بازیکن { $number }

## Amounts

units = طلا, مهره, امتیاز, کارت, عمل, دور, نوبت, بازی, ثانیه, دقیقه, ساعت, روز, هفته, بازیکن

gold = { $count } طلا
vikings = { $count } مهره
points = { $count } امتیاز
cards = { $count } کارت
