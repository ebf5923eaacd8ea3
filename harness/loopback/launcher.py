"""`python -P launcher.py URL ARGUMENTS…` runs `nar ARGUMENTS…` against the Discord at URL.

It needs only the product, so it runs in any environment where Nar is installed. Spawned workers
import it too, and so nothing happens, or is imported, outside `launch`.
"""

import os
import sys


def launch() -> None:
    import discord.gateway
    import discord.http
    import yarl

    url = yarl.URL(sys.argv.pop(1))
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "gateway"
    for name in os.environ.get("LOOPBACK_ADJUSTMENTS", "").split():
        from harness.loopback import adjustments

        getattr(adjustments, name)()

    from bot.cli import main

    sys.argv[0] = "nar"
    main()


if __name__ == "__main__":
    launch()
