### What is said of a card file, in English. Other languages have these messages in
### render/text/locales/CODE/cardfile.ftl. The words that a file must hold are never translated.

## Places

cardfile-at = { $place }: { $problem }
cardfile-comma = {", "}
cardfile-named = { $part } ({ $name })
cardfile-row = row { NUMBER($number, useGrouping: 0) }
cardfile-column = column { $letters }
cardfile-sheet = sheet "{ $title }"
cardfile-card = card { $number }
cardfile-card-by-id = card "{ $id }"
cardfile-entry = entry { $number }

## Values and advice

cardfile-number = { $number }
cardfile-quoted = "{ $text }"
cardfile-a-table = a table
cardfile-a-list = a list
cardfile-a-huge-number = so large a number
cardfile-did-you-mean = did you mean "{ $word }"?
cardfile-use-one-of = use one of: { $words }
cardfile-remove-it = remove it
cardfile-more-problems = there are more problems; mend these first
cardfile-more-notes = there are more notes than can be listed

## The whole file

cardfile-unreadable = cannot read { $path }: { $cause }
cardfile-too-large = it is larger than the limit of { $limit } bytes
cardfile-not-text = it is not UTF-8 text; save it again with the encoding UTF-8 (in Excel, "CSV UTF-8")
cardfile-old-excel = it is an old .xls file, or has a password; save it as plain .xlsx
cardfile-newer-format = format { $version } is from a newer version of Nar; upgrade Nar
cardfile-too-many-cards = it has { $count } different cards; the limit is { $limit }
cardfile-cannot-hold-a-name = a name has characters that this format cannot hold; use .toml

## TOML

cardfile-not-toml = it is not valid TOML: { $cause }
cardfile-not-toml-in = line { NUMBER($number, useGrouping: 0) } ({ $line }): it is not valid TOML: { $cause }
cardfile-needs-quotes = { $problem }; words need quotes, as in `clan = "trade"`
cardfile-too-deep = it is nested too deeply, or has more tables or too long a number for a card set
cardfile-no-cards = there are none; begin each card with a line `[[cards]]`
cardfile-not-a-card = should be a table of fields, such as name and cost

## Fields

cardfile-missing = is missing
cardfile-empty = should not be empty
cardfile-spelled-twice = is given twice, in different spellings
cardfile-unknown-field = there is no such field; { $advice }
cardfile-unknown-word = { $value } is not known; { $advice }
cardfile-not-a-number = should be a whole number from { $low } to { $high }, not { $value }
cardfile-not-a-truth = should be true or false (or yes or no), not { $value }
cardfile-not-a-text = should be text in quotes, not { $value }
cardfile-not-a-list = should be a list in square brackets, not { $value }
cardfile-not-a-table = should be a table in braces, not { $value }
cardfile-not-an-id = should be 1 to 32 Latin letters, digits or underscores
cardfile-not-a-language = is not a language code; use "en" or "fa"
cardfile-not-an-effect-table = should look like `{"{"} type = "gain_gold", amount = 1 {"}"}`
cardfile-wrong-length = should have 1 to { $limit } characters
cardfile-not-an-option = { $effect } cannot be one of two options; each must be an ability that asks nothing more, such as gain_gold
cardfile-too-few-entries = needs { $least } entries, and has { $count }
cardfile-too-many-entries = has { $count } entries; the limit is { $limit }

## Workbooks

cardfile-not-a-workbook = it is damaged, or is not an Excel workbook; save it again as .xlsx or as CSV
cardfile-unpacks-too-large = it unpacks to more than any card set needs; copy the cards into a new workbook, or save them as CSV
cardfile-too-many-sheets = it has more than { $limit } sheets
cardfile-too-many-merged = it has too many merged cells; unmerge them
cardfile-several-sheets = { $sheets } all have cards; put them on one, and call it "Cards"
cardfile-other-sheet = is not read; cards and settings are read only from { $sheet }
cardfile-hidden-sheet = is hidden, and is not read

## Rows and columns

cardfile-no-headings = no row has the headings of the columns; begin with one such as `name, cost, points`
cardfile-no-name-column = no column is headed "name"
cardfile-no-rows = there are no cards below the headings in { $row }
cardfile-repeated-column = repeats { $column }
cardfile-misspelt-column = there is no such column; did you mean "{ $word }"? If not, head it "notes"
cardfile-own-column = is not one of Nar's, and is not read
cardfile-no-heading = is filled, in a column with no heading; give it one in { $row }, or in CSV put quotes around a cell that has a comma
cardfile-above-headings = is above the headings, and is not read
cardfile-totals = seems to add up other rows, so it is not read; if it is a card, give it a kind, such as "permanent"
cardfile-only-a-name = has a name and nothing else, so it is not read; if it is a card, give it a cost
cardfile-beyond-the-sheet = is beyond a card sheet's { $rows } rows and { $columns } columns; clear it
cardfile-open-quote = a " opens a cell, and no " closes it just before the next cell

## Cells

cardfile-failed-formula = holds the error { $error }; type the value itself
cardfile-uncalculated = is a formula that was saved without its result; type the value itself
cardfile-made-a-date = has been turned into a date or a time; format the cell as text, and type it again
cardfile-name-may-have-changed = looks like a number or a date; if you typed something else, format the cell as text, and type it again
cardfile-merged = is merged with the cell before it, and so has no value of its own; unmerge them
cardfile-unknown-effect = "{ $text }" is not an effect; { $advice }
cardfile-not-two-options = "{ $text }" should be two effects with "or" between them, as in "gain_gold 2 or gain_vikings 1"
cardfile-effects-run-on = "{ $text }" is more than one effect; put + between them

## Settings in a sheet

cardfile-unknown-setting = there is no such setting; { $advice }
cardfile-setting-twice = this setting is given twice
cardfile-setting-without-column = a setting needs a column headed "value"
cardfile-setting-as-card = is a setting; give it the kind "setting", and put its value in a column headed "value"
cardfile-beside-a-setting = is not read, because a setting has only a name and a value
cardfile-value-of-a-card = is only for a row of the kind "setting"

## Cards and sets that cannot be played

cardfile-name-without-letters = needs at least one letter or digit, so that it can be typed
cardfile-name-taken = "{ $name }" is also the name of { $other }
cardfile-name-with-controls = the name "{ $name }" has control characters; type it again
cardfile-name-not-drawn = pictures cannot draw the name "{ $name }", because Nar's fonts lack its letters; write it in Latin or Persian ones
cardfile-id-taken = is already taken; give each card an id of its own
cardfile-harbour-id = should be "harbour"
cardfile-basic-with-clan = a basic card has no clan; remove `clan` or `basic`
cardfile-never-activated = only a card that stays in front and has an ability is activated
cardfile-one-shot-with-points = a one-shot never stays in front to score; did you mean `hand_points`?
cardfile-two-questions = { $effects } each ask the player to choose, and a card may ask only once; keep one of them
cardfile-same-options = its two options are the same, so there is nothing to choose
cardfile-never-in-front = { $effect } works only on a card that stays in front of a player
cardfile-table-size = Nar is for { $least } to { $most } players
cardfile-gold-by-seat = should have { $players } numbers, one a seat
cardfile-too-many-copies = there are { $count } copies in all; the limit is { $limit }
cardfile-no-starter = no card is called "{ $id }"; { $advice }
cardfile-few-starters = the starter needs { $count }, one for each player
cardfile-few-basics = opening hands need { $needed } copies of basic cards, and there are { $count }
cardfile-small-deck = after the hands and the market { $left } cards are left, and the deck needs { $needed }; add copies or make the deck smaller
cardfile-no-gold = at tables of { $players }, nobody can ever get any gold, because nothing that gives gold can be paid for with the starting gold; add `starting_gold`, a `harbour` that gives gold, or a card of cost 0 that does
cardfile-games-do-not-end = games may not end: { $stalled } of { $games } trial games of { $players } players went on until the round limit of { $limit }; add ways to get gold and Vikings, or make the deck smaller
cardfile-games-too-long = games may not end: a trial game was too long to finish; give fewer extra actions and draws, or make the deck smaller
