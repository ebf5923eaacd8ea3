"""Discord, the store, timers and the `nar` command. Internal: nothing here is a public API."""
