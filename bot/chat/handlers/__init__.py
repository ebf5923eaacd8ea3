"""What each command and control does. A handler takes a `Call` and returns the private reply."""
