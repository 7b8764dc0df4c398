import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx

from nonogram.server import gateway


def test_a_body_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr(gateway, "BODY_SECONDS", 0.01)
    reached = []

    async def stalled():
        yield b"{"
        await asyncio.Event().wait()

    async def post():
        transport = httpx.ASGITransport(gateway.Gateway(lambda *call: reached.append(call), 1))
        async with httpx.AsyncClient(transport=transport) as client:
            return await client.post("http://home.test/api/v1/games", content=stalled())

    with ThreadPoolExecutor() as pool:  # Playwright may hold this thread's event loop.
        response = pool.submit(asyncio.run, post()).result()
    assert (response.status_code, reached) == (408, [])
    assert "too long" in response.json()["detail"]
