"""What a table does, as pure functions from one `Table` to the next. No Discord and no SQL."""
