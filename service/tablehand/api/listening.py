"""Waits on a table from the server's event loop."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from tablehand.tables.access import Place
from tablehand.tables.hub import Hub


@contextmanager
def listening(hub: Hub, place: Place, eager: bool = False) -> Iterator[asyncio.Queue[str | None]]:
    """A queue that gets each draft sentence, and None whenever the log may have grown."""
    loop = asyncio.get_running_loop()
    news: asyncio.Queue[str | None] = asyncio.Queue()

    def hear(draft: str | None) -> None:
        loop.call_soon_threadsafe(news.put_nowait, draft)

    with hub.listen(place, hear, eager):
        yield news
