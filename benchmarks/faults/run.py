"""A fault run: tables play on while the bot is killed again and again, then all is checked."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.faults import checks
from benchmarks.faults.sitting import Frozen, Sitting
from benchmarks.faults.weather import Weather
from bot.services import search
from tests.loopback import adjustments
from tests.loopback.party import reading
from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback

_LONGEST_LIFE_SECONDS = 2.0
# A bot that is always killed before a `hard` computer has finished thinking gets nowhere.
_LONG_LIFE_SECONDS, _LONG_LIFE_EVERY = search.PATIENCE_SECONDS + 2, 10
_LONGEST_START_SECONDS = 1.0
_KILLED_WHILE_STARTING = 0.1
_LONG_OUTAGE_SHARE = 0.5  # after which Discord has forgotten every nonce


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    kills: int = 200
    errors: int = 2000
    tables: int = 8
    most_seats: int = 4
    failing_share: float = 0.2  # of requests
    show_then_commit: bool = False


@dataclass
class Outcome:
    errors: Counter[str]
    kills: int = 0
    play: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)


class _Violated(Exception):
    """A check failed in mid-run, and playing on would only bury the evidence."""


async def run(plan: Plan, folder: Path) -> Outcome:
    async with Loopback() as loopback, BotProcess(loopback, folder) as bot:
        return await _Run(plan, loopback, bot).to_the_end()


class _Run:
    def __init__(self, plan: Plan, loopback: Loopback, bot: BotProcess) -> None:
        self._plan = plan
        self._world = loopback.world
        self._bot = bot
        self._bot_up = asyncio.Event()
        self._sittings: list[Sitting] = []
        self._playing: list[Sitting] = []
        weather = Weather(self._world, self._chance("errors"), plan.failing_share)
        loopback.interceptors.append(weather)
        self._outcome = Outcome(weather.errors)
        breakage = [adjustments.show_then_commit] if plan.show_then_commit else []
        bot.adjust(adjustments.impatient, *breakage)

    async def to_the_end(self) -> Outcome:
        await self._bot.start()
        self._bot_up.set()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_killing())
                for number in range(self._plan.tables):
                    tasks.create_task(self._keep_playing(self._chance(f"table {number}")))
            await self._check_the_end()
        except* Frozen as frozen:
            self._outcome.failures += map(str, frozen.exceptions)
        except* _Violated:
            pass
        return self._outcome

    def _chance(self, purpose: str) -> Random:
        return Random(f"{self._plan.seed}/{purpose}")

    async def _keep_playing(self, chance: Random) -> None:
        outcome, plan = self._outcome, self._plan
        while outcome.kills < plan.kills or outcome.errors.total() < plan.errors:
            sitting = Sitting(
                self._world, self._bot.database, chance, self._bot_up, plan.most_seats
            )
            self._sittings.append(sitting)
            self._playing.append(sitting)
            await sitting.play()
            await self._check_nothing_lost(sitting)
            self._playing.remove(sitting)

    async def _keep_killing(self) -> None:
        """The last games finish without kills, so that no restart can mend a frozen table."""
        chance = self._chance("kills")
        for life in count(1):
            if self._outcome.kills >= self._plan.kills:
                return
            head_start = 0 if life % _LONG_LIFE_EVERY else _LONG_LIFE_SECONDS
            await asyncio.sleep(head_start + chance.uniform(0, _LONGEST_LIFE_SECONDS))
            await self._kill()
            if chance.random() < _KILLED_WHILE_STARTING:
                await self._bot.launch()
                await asyncio.sleep(chance.uniform(0, _LONGEST_START_SECONDS))
                await self._kill()
            if chance.random() < _LONG_OUTAGE_SHARE:
                self._world.nonces.clear()
            await self._bot.start()
            for sitting in list(self._playing):
                await self._check_nothing_lost(sitting)
            if self._outcome.failures:
                raise _Violated
            self._bot_up.set()

    async def _kill(self) -> None:
        self._bot_up.clear()
        await self._bot.kill()
        self._outcome.kills += 1

    async def _check_nothing_lost(self, sitting: Sitting) -> None:
        party = sitting.party
        # What people have seen is noted first: the database can only be ahead of it.
        acknowledged, told = checks.acknowledged(sitting.attempts), party.told()
        if table := await party.look():
            found = checks.nothing_lost(table, acknowledged, told, party.to_tell(table))
            self._fail(sitting, found)

    async def _check_the_end(self) -> None:
        for sitting in self._sittings:
            with suppress(TimeoutError):  # then the checks say what was never shown
                await sitting.party.settled()
        if code := await self._bot.stop():
            self._outcome.failures.append(f"the bot exited with {code}")
        for sitting in self._sittings:
            await self._check_game(sitting)
        self._outcome.failures += checks.sound(self._bot.database)
        if "Traceback" in self._bot.output:
            self._outcome.failures.append("the bot logged an unexpected error")

    async def _check_game(self, sitting: Sitting) -> None:
        table = await sitting.party.stored()
        async with reading(self._bot.database) as store:
            moves = await store.tables.moves(table.id)
        await self._check_nothing_lost(sitting)
        self._fail(sitting, checks.nothing_repeated(table, sitting.attempts))
        self._fail(sitting, sitting.party.discrepancies(table))
        self._fail(sitting, checks.replays(table, moves))
        acknowledged = checks.acknowledged(sitting.attempts)
        self._outcome.play.update(
            {
                "games": 1,
                "games with computers": int(any(seat.computer for seat in table.seats)),
                "moves stored": len(moves),
                "moves attempted by people": len(sitting.attempts),
                "acknowledged, typed": sum(not a.interaction.source for a in acknowledged),
                "acknowledged, tapped": sum(bool(a.interaction.source) for a in acknowledged),
            }
        )

    def _fail(self, sitting: Sitting, failures: Iterable[str]) -> None:
        self._outcome.failures += [f"table {sitting.party.table_id}: {f}" for f in failures]
