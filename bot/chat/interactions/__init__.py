"""The path of an interaction: acknowledge it, route it, read its options, explain a refusal."""
