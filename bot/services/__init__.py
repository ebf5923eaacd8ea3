"""What keeps tables going: the one operation that changes them, timers and computer players."""
