"""Text as people type it and as files hold it. Nothing here knows of the game."""
