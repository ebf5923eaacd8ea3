"""What each command and control does. A handler takes a `Context` and returns the private reply."""
