"""A client generated from the OpenAPI document. It checks the document, each request and each response."""

import httpx2
import pytest
from aiopenapi3 import OpenAPI
from aiopenapi3.errors import HTTPClientError


@pytest.fixture
def api(server):
    api = OpenAPI.loads(f"{server.url}/openapi.json", server.http.get("/openapi.json").text, session_factory=session)
    api.authenticate(HTTPBearer=server.owner_key)
    return api


def session(**options) -> httpx2.Client:
    return httpx2.Client(**options | {"trust_env": False, "verify": False, "timeout": 60})


def test_a_generated_client_plays_a_game_to_its_end(api):
    assert "hush" in [game.id for game in api._.list_games().games]
    made = api._.create_table(data={"game": "hush", "seed": "generated"})
    api.authenticate(HTTPBearer=made.token)
    table = {"id": made.id}
    view, heard = api._.get_view(parameters=table), []
    while not view.finished:
        offer = next(offer for offer in view.offers if offer.kind == "play")
        moved = api._.make_move(parameters=table, data={"move": offer.example.model_dump(), "version": view.version})
        view, heard = moved.view, heard + moved.events
    assert "revealed" in [event.type for event in heard]
    assert api._.get_log(parameters=table | {"after": heard[-2].seq}).events == heard[-1:]


def test_a_generated_client_reads_a_refusal(api):
    with pytest.raises(HTTPClientError) as refused:
        api._.create_table(data={"game": "chess"})
    (described,) = api.paths["/v1/tables"].post.responses["4XX"].content.values()
    problem = described.schema_.get_type().model_validate_json(refused.value.data)
    assert (problem.status, problem.code) == (422, "unknown_game")
