import json
import subprocess
import sys

from tests.serving import Client


def test_metrics_count_requests_by_route(server):
    me = server.sit()
    me.move({"type": "hold"})
    metrics = server.owner("GET", "/metrics").text
    assert 'tablehand_request_seconds_count{method="POST",route="/v1/tables/{id}/moves",status="200"} 1.0' in metrics
    assert me.table not in metrics


def test_a_stopping_server_is_not_ready(server):
    assert server.http.get("/readyz").status_code == 200
    server.service.wind_down()
    assert server.http.get("/readyz").status_code == 503


def test_json_logs_hold_no_key_or_invite_and_sigterm_stops_cleanly(monkeypatch):
    monkeypatch.setenv("TABLEHAND_OWNER_KEY", "the-owner-key")
    command = [sys.executable, "-m", "tablehand", "serve", "--port", "0", "--log-format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            client = Client(json.loads(process.stdout.readline())["url"], "the-owner-key")
            me = client.sit("diner", people=2)
            me.guests()
        finally:
            process.terminate()
        logged = process.stdout.read()
    assert process.returncode == 0
    requests = [(line["route"], line["status"]) for line in map(json.loads, logged.splitlines())]
    assert requests == [("/v1/tables", 201), ("/v1/invites/{code}", 200)]
    assert not any(secret in logged for secret in ("the-owner-key", me.token, me.invites[0]["code"]))
