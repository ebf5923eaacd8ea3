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
