"""Card sets as spreadsheets: a row for each card, and one for each of the set's own fields."""
