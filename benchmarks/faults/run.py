"""A fault run: tables play on while the bot is killed again and again, then all is checked."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.faults import checks, tournament
from benchmarks.faults.game_driver import NAMES, GameDriver
from benchmarks.faults.hindrances import Hindrances
from benchmarks.faults.outages import Outages
from benchmarks.faults.random_errors import RandomErrors
from benchmarks.faults.retrying import Frozen, Uptime
from bot.services import search
from harness.loopback import adjustments, shown
from harness.loopback.model import PATIENCE_SECONDS, Guild
from harness.loopback.party import Party
from harness.loopback.people import Person
from harness.loopback.process import BotProcess
from harness.loopback.server import Loopback
from harness.loopback.tournament_players import TournamentPlayers

_LONGEST_UPTIME_SECONDS = 2.0
# A bot that is always killed before a `hard` computer has finished thinking gets nowhere.
_LONG_UPTIME_SECONDS, _LONG_UPTIME_EVERY = search.PATIENCE_SECONDS + 2, 10
_LONGEST_START_SECONDS = 1.0
_KILLED_WHILE_STARTING = 0.1
_BOARDS_RECHECKED = 20  # more than a table posts between two kills
_LONG_OUTAGE_SHARE = 0.5  # after which Discord has forgotten every nonce


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    kills: int = 200
    errors: int = 2000
    tables: int = 8
    rounds: int = 2  # of a tournament of five people; 0 for none
    most_seats: int = 4
    failing_share: float = 0.2  # of requests
    show_then_commit: bool = False


@dataclass
class Outcome:
    errors: Counter[str]
    outages: Counter[str]
    kills: int = 0
    hindrances: Counter[str] = field(default_factory=Counter)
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
        self._uptime = Uptime()
        self._drivers: list[GameDriver] = []
        self._playing: list[GameDriver] = []
        self._random_errors = RandomErrors(self._world, self._chance("errors"), plan.failing_share)
        self._outages = Outages(self._world, self._chance("outages"))
        loopback.interceptors.append(self._random_errors)
        self._hindrances = Hindrances(loopback, self._chance("hindrances"))
        self._outcome = Outcome(self._random_errors.errors, self._outages.counts)
        breakage = [adjustments.show_then_commit] if plan.show_then_commit else []
        bot.adjust(adjustments.impatient, *breakage)

    async def to_the_end(self) -> Outcome:
        await self._bot.start()
        self._uptime.begin()
        try:
            async with self._outages.now_and_then(self._servers), asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_killing())
                if self._plan.rounds:
                    tasks.create_task(self._hold_a_tournament(tasks))
                for number in range(self._plan.tables):
                    tasks.create_task(self._keep_playing(self._chance(f"table {number}")))
            await self._check_the_end()
        except* Frozen as frozen:
            self._outcome.failures += map(str, frozen.exceptions)
        except* _Violated:
            pass
        self._outcome.hindrances = self._hindrances.counts
        return self._outcome

    def _chance(self, purpose: str) -> Random:
        return Random(f"{self._plan.seed}/{purpose}")

    def _servers(self) -> list[Guild]:
        return [guild for driver in self._playing if (guild := driver.party.channel.guild)]

    async def _keep_playing(self, chance: Random) -> None:
        outcome, plan = self._outcome, self._plan
        while outcome.kills < plan.kills or outcome.errors.total() < plan.errors:
            driver = GameDriver.at_random(self._world, self._bot.database, chance, plan.most_seats)
            self._hindrances.assign(driver.party)
            await self._play(driver)

    async def _hold_a_tournament(self, tasks: asyncio.TaskGroup) -> None:
        chance, rounds = self._chance("tournament"), self._plan.rounds
        people = [Person(self._world, name) for name in (*NAMES, "Astrid")]
        players = TournamentPlayers(
            self._world, self._world.add_channel(), people, self._bot.database
        )

        def play(party: Party) -> None:
            tasks.create_task(self._play(GameDriver(self._world, party, chance.random())))

        await tournament.hold(players, rounds, self._uptime, play)
        ended = await players.look()
        assert ended
        self._outcome.failures += [
            f"the tournament: {f}" for f in tournament.check(players, ended, rounds)
        ]
        self._outcome.play["tournament games"] = len(players.parties)

    async def _play(self, driver: GameDriver) -> None:
        self._drivers.append(driver)
        self._playing.append(driver)
        await driver.play(self._uptime)
        await self._check_nothing_lost(driver)
        self._playing.remove(driver)

    async def _keep_killing(self) -> None:
        """The last games finish without kills, so that no restart can mend a frozen table."""
        chance = self._chance("kills")
        for start in count(1):
            if self._outcome.kills >= self._plan.kills:
                return
            head_start = 0 if start % _LONG_UPTIME_EVERY else _LONG_UPTIME_SECONDS
            await asyncio.sleep(head_start + chance.uniform(0, _LONGEST_UPTIME_SECONDS))
            await self._kill()
            if chance.random() < _KILLED_WHILE_STARTING:
                await self._bot.launch()
                await asyncio.sleep(chance.uniform(0, _LONGEST_START_SECONDS))
                await self._kill()
            if chance.random() < _LONG_OUTAGE_SHARE:
                self._world.nonces.clear()
            await self._bot.start()
            for driver in list(self._playing):
                await self._check_nothing_lost(driver)
            if self._outcome.failures:
                raise _Violated
            self._uptime.begin()

    async def _kill(self) -> None:
        self._uptime.up.clear()
        await self._bot.kill()
        self._outcome.kills += 1

    async def _check_nothing_lost(self, driver: GameDriver) -> None:
        party = driver.party
        # What people have seen is noted first: the database can only be ahead of it.
        acknowledged = checks.acknowledged(driver.attempts)
        boards = list(filter(shown.is_board, party.channel.posted[-_BOARDS_RECHECKED:]))
        boards += map(copy, party.boards)
        if await party.look():
            log = await party.log()
            self._fail(driver, checks.nothing_lost(await party.stored(), log, acknowledged, boards))

    async def _check_the_end(self) -> None:
        for driver in self._drivers:
            with suppress(TimeoutError):  # then the checks say what was never shown
                await driver.party.settled()
        self._random_errors.stop()
        self._hindrances.slow_share = 0
        async with asyncio.timeout(PATIENCE_SECONDS):  # each page of History is pressed only once
            while not self._world.gateway.connected:
                await asyncio.sleep(0.1)
        for driver in self._drivers:  # all at once, some would be told that the bot is busy
            await self._check_game(driver)
        if code := await self._bot.stop():
            self._outcome.failures.append(f"the bot exited with {code}")
        self._outcome.failures += checks.sound(self._bot.database)
        self._outcome.failures += [f"the bot logged: {e}" for e in self._bot.unexpected_errors]

    async def _check_game(self, driver: GameDriver) -> None:
        party = driver.party
        table, log = await party.stored(), await party.log()
        acknowledged = checks.acknowledged(driver.attempts)
        await self._check_nothing_lost(driver)
        self._fail(driver, checks.nothing_repeated(log, driver.attempts))
        self._fail(driver, checks.takebacks_obeyed(log, acknowledged, driver.answers))
        self._fail(driver, checks.replays(table, log))
        self._fail(driver, checks.pinged_once(table, log, party.channel.posted))
        self._fail(driver, party.discrepancies(table))
        if not await party.history_is_true():
            self._fail(driver, ["History does not tell each move once"])
        moves = [attempt.interaction for attempt in acknowledged if attempt.action]
        allowed = sum(driver.answers.values())
        self._outcome.play.update(
            {
                "games": 1,
                "games with computers": int(any(seat.computer for seat in table.seats)),
                "moves stored": sum(bool(e.event.action and not e.takeback) for e in log),
                "moves attempted by people": sum(bool(a.action) for a in driver.attempts),
                "acknowledged, typed": sum(not move.source for move in moves),
                "acknowledged, tapped": sum(bool(move.source) for move in moves),
                "takebacks at once": sum(entry.takeback for entry in log) - allowed,
                "takebacks allowed": allowed,
                "takebacks refused": len(driver.answers) - allowed,
                "pings": sum(len(post.pinged) for post in party.channel.posted),
            }
        )

    def _fail(self, driver: GameDriver, failures: Iterable[str]) -> None:
        self._outcome.failures += [f"table {driver.party.table_id}: {f}" for f in failures]
