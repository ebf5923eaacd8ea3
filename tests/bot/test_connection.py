"""The connection against the loopback server: outages, the global limit, a proxy and TLS."""

import asyncio
import ssl
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import discord
import pytest
import trustme
import yarl
from aiohttp import web

from bot.chat.connection import gateway, network
from bot.chat.connection.client import Connection
from bot.settings import Proxy as ProxySetting
from bot.settings import Settings
from harness.loopback import mishaps
from harness.loopback.mishaps import POSTING, Once, on
from harness.loopback.proxy import Proxy
from harness.loopback.server import API, Loopback
from harness.loopback.world import TOKEN


@pytest.fixture
async def loopback(monkeypatch):
    monkeypatch.setattr(gateway, "FIRST_RETRY_SECONDS", 0.001)
    monkeypatch.setattr(gateway, "LONGEST_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(gateway, "LOG_IN_GAP_SECONDS", 0)
    async with Loopback() as server:
        monkeypatch.setattr(discord.http.Route, "BASE", server.url + API)
        address = yarl.URL(server.url).with_scheme("ws") / "gateway"
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", address)
        yield server


@asynccontextmanager
async def logged_in(proxy=None):
    options = {"intents": discord.Intents(guilds=True), "max_ratelimit_timeout": 30}
    async with Connection(Settings(proxy=proxy), guild_ready_timeout=0.01, **options) as client:
        await client.login(TOKEN)
        yield client


@asynccontextmanager
async def connected():
    async with logged_in() as client:
        running = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 10)
        yield client
    await running


async def test_a_gateway_that_refuses_and_hangs_up_is_resumed_with_nothing_missed(loopback):
    server = loopback.world.gateway
    async with connected() as client:
        told = asyncio.create_task(client.wait_for("shard_disconnect", timeout=10))
        await asyncio.sleep(0)
        server.refuse(12)
        server.close_before_hello(3)
        server.drop()
        meanwhile = loopback.world.add_guild()
        assert (await client.wait_for("guild_join", timeout=10)).id == meanwhile.id
        assert await told == 0
    assert (server.attempts, server.logins) == (17, 1)


async def test_an_outage_at_start_up_is_waited_out(loopback):
    loopback.interceptors.append(Once(on("GET /gateway/bot"), mishaps.server_error(503)))
    loopback.world.gateway.refuse(2)
    loopback.world.gateway.close_before_hello(2)
    async with connected():
        assert loopback.world.gateway.logins == 1


async def test_a_session_that_has_ended_is_begun_anew(loopback):
    async with connected() as client:
        loopback.world.gateway.drop(end_session=True)
        await client.wait_for("shard_connect", timeout=10)
    assert loopback.world.gateway.logins == 2


async def test_a_token_that_the_gateway_refuses_is_not_tried_again(loopback):
    async with logged_in() as client:
        client.http.token, client.shard_count = "reset since", 1
        with pytest.raises(discord.ConnectionClosed, match="4004"):
            await client.connect()
    assert loopback.world.gateway.attempts == 1


def test_however_long_an_outage_the_next_try_is_within_a_minute():
    waits = [gateway.retry_seconds(failures) for failures in range(5000)]
    assert min(waits) > 0.2 and max(waits) + gateway.HELLO_SECONDS < 60


async def test_endless_new_sessions_stay_within_the_days_log_ins(monkeypatch):
    clock = [1000.0]

    async def sleep(seconds):
        clock[0] += seconds

    monkeypatch.setattr(gateway, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr(gateway, "asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))
    log_ins = gateway.LogIns()
    for _ in range(1000):
        async with log_ins.turn():
            log_ins.count(first=False)
    assert 86_400 < clock[0] - 1000 < 100_000


async def test_nothing_is_sent_during_a_long_global_limit(loopback):
    here, there = (loopback.world.add_channel() for _ in range(2))
    loopback.interceptors.append(Once(on(POSTING), mishaps.rate_limit(65, everywhere=True)))
    async with logged_in() as client:
        with pytest.raises(discord.RateLimited):
            await client.get_partial_messageable(here.id).send("one")
        later = client.get_partial_messageable(there.id).send("two")
        for waiting in (later, client.wait_for_global_limit()):
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(waiting, 0.1)
    assert not there.messages


@pytest.mark.parametrize("everywhere", [True, False])
async def test_requests_go_on_once_a_limit_is_over_though_one_was_given_up(loopback, everywhere):
    channel = loopback.world.add_channel()
    loopback.interceptors.append(Once(on(POSTING), mishaps.rate_limit(0.3, everywhere=everywhere)))
    async with logged_in() as client:
        send, start = client.get_partial_messageable(channel.id).send, time.monotonic()
        with pytest.raises(discord.RateLimited if everywhere else TimeoutError):
            await asyncio.wait_for(send("one"), 0.2)
        await asyncio.wait_for(send("two"), 10)
    assert time.monotonic() - start >= 0.3 * everywhere
    assert [message.content for message in channel.messages.values()] == ["two"]


@pytest.fixture
async def secure(tmp_path, monkeypatch):
    """An attachment's address on a TLS server, and the file of the authority that signed for it."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "nothing"))
    monkeypatch.setattr(network, "tls_context", network.tls_context.__wrapped__)

    async def serve(request):
        return web.Response(body=b"cards")

    runner = web.ServerRunner(web.Server(serve, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=context).start()
    yield f"https://127.0.0.1:{runner.addresses[0][1]}/a.csv", str(tmp_path / "authority.pem")
    await runner.cleanup()


async def download(url, proxy=None):
    async with logged_in() as client:
        for name, value in network.proxy_options(proxy).items():
            setattr(client.http, name, value)
        return await client.http.get_from_cdn(url)


async def test_tls_trusts_the_system_and_the_bundle_and_nobody_else(loopback, secure, monkeypatch):
    url, authority = secure
    assert not ssl.create_default_context().get_ca_certs()
    assert len(network.tls_context().get_ca_certs()) > 50
    with pytest.raises(aiohttp.ClientConnectorCertificateError):
        await download(url)
    with monkeypatch.context() as patch:
        patch.setattr(network.certifi, "where", lambda: authority)
        assert await download(url) == b"cards"
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    assert await download(url) == b"cards"


async def test_an_attachment_is_fetched_through_the_proxys_tunnel(loopback, secure, monkeypatch):
    url, authority = secure
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    async with Proxy(url, "me", "رمز") as proxy:
        blocked, address = f"https://{proxy.blocked}/a.csv", f"http://{proxy.address}"
        assert await download(blocked, ProxySetting(address, "me", "رمز")) == b"cards"
        with pytest.raises(aiohttp.ClientHttpProxyError) as refused:
            await download(blocked, ProxySetting(address, "me", "hunter2"))
    assert "hunter2" not in str(refused.value)
    assert proxy.requests[0].startswith("CONNECT")
