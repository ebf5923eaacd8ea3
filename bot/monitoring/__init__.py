"""What a host can see of the bot and ask of it: the log, its status, its metrics and closing."""
