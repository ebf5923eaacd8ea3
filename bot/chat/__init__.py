"""The Discord side: answering interactions, and showing tables."""
