import signal
from contextlib import ExitStack
from itertools import islice

import pytest

from tablehand.store.logbook import PAGE
from tablehand.tables.access import Place
from tests.serving import Served, Spawned

pytestmark = pytest.mark.usefixtures("each_store")


def test_the_stream_replays_the_log_then_follows_it(server):
    me = server.sit()
    me.move({"type": "hold"})
    with me.stream(after=1) as frames:
        me.move({"type": "roll"})
        log = me.log()[1:]
        assert list(islice(frames, len(log))) == [{"id": str(event["seq"]), "data": event} for event in log]


def test_a_long_log_comes_in_pages_and_streams_whole(server):
    me = server.sit()
    for version in range(2, PAGE + 12):
        server.service.tables.submit(Place(me.table, "p1"), {"type": "mutter", "text": "Hm."}, version)
    assert len(me.call("GET", "/log").json()["events"]) == PAGE
    assert me.call("GET", "/log?before=2147483647&limit=3").json()["events"] == me.log()[-3:]
    assert me.call("GET", "/log?before=3").json()["events"] == me.log()[:2]
    with me.stream() as frames:
        assert [frame["data"] for frame in islice(frames, PAGE + 12)] == me.log()


def test_a_stream_notices_another_process(server):
    me = server.sit()
    with Served() as other, me.stream(after=2) as frames:
        moved = other.rejoin(me).move({"type": "roll"})
        assert next(frames)["data"] == moved["events"][0]


def test_ctrl_c_stops_a_server_with_seven_streams_open():
    with Spawned() as server, ExitStack() as tabs:
        me = server.sit("spooky")
        streams = [tabs.enter_context(me.stream()) for _ in range(7)]
        assert all(next(frames)["id"] == "1" for frames in streams)
        server.process.send_signal(signal.SIGINT)
        # A stream that was cut off, not ended, would raise here.
        assert len({len(list(frames)) for frames in streams}) == 1
        assert server.process.wait(timeout=30) == 0
