"""For `make run`: succeed, and say how to go on to real Discord, if no token is set."""

import sys

from bot.problem import Problem
from bot.settings import load_settings

ADVICE = """
There is no DISCORD_TOKEN yet, so this starts the demo, which needs a browser on this machine.
To play on real Discord instead, press Ctrl+C and:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Run `cp .env.example .env`, and paste the token after DISCORD_TOKEN= in .env.
  4. Run `make run` again, and open the invite link that it prints.
"""


def wants_demo() -> bool:
    try:
        return load_settings().token is None
    except Problem:
        return False  # `nar run` will explain it


if __name__ == "__main__":
    if not wants_demo():
        sys.exit(1)
    print(ADVICE)
