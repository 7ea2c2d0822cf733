from tablehand.ideas.shapes import IdeasRequest
from tests.serving import bearer

GAMES = ("diner", "hush", "spooky", "unearthly")


def ask(service, game, text, **more):
    return service.ideas.suggest(IdeasRequest(game=game, text=text, **more), None, 60).ideas


def post(server, token=None, **body):
    return server.http.post("/v1/ideas", json=body, headers=bearer(token or server.owner_key))
