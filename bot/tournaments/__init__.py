"""Swiss tournaments, as pure steps: no clock, no storage and no Discord."""
