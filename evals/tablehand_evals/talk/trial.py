"""Says each game's lines to one person at a real table, and then to the same model in a bare chat."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from tablehand.dialogue.events import events_after, last_narration
from tablehand.games import find_game
from tablehand.library.meaning import Unavailable
from tablehand.narration.chat import Chat, Receipt
from tablehand.narration.endpoint import Endpoint, ModelFailure, find_endpoint
from tablehand.narration.local import LocalServer, is_local
from tablehand.narration.model import ModelTeller
from tablehand.narration.prompt import Prompt, fresh_characters, render
from tablehand.narration.sentences import Unfinished
from tablehand.narration.teller import Assignment, Telling
from tablehand.service import Service
from tablehand.settings import Settings
from tablehand.tables.access import Caller, Place
from tablehand_evals.talk.scoring import Answered, Case, Score, score
from tablehand_rules.core.record import Setup
from tablehand_rules.core.story import Brief
from tablehand_rules.core.values import Json, Refusal

PATIENCE = 300.0
"""Seconds. A slow model shows in the figures, and is not given up on."""
BARE_TOKENS = 120
MOST_MOVES = 200


class Watched(ModelTeller):
    """Keeps what it was asked to tell."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.asked: list[Assignment] = []

    async def tell(self, assignment: Assignment, draft: Callable[[str], None]) -> Telling:
        self.asked.append(assignment)
        return await super().tell(assignment, draft)


def try_talk(settings: Settings, cases: Sequence[Case], seed: str) -> Score:
    games = [find_game(game) for game in dict.fromkeys(case.game for case in cases)]
    ours: list[Answered] = []
    bare: list[Answered] = []
    try:
        with serving(settings) as endpoint, scratch_service() as service:
            service.library.meaning.embed("")
            for game in games:
                lines = [case for case in cases if case.game == game.id]
                answers, brief = at_a_table(service, endpoint, lines, seed)
                ours += answers
                bare += asyncio.run(in_a_bare_chat(endpoint, _persona(brief), lines))
            return score(ours, bare, service.library.meaning.embed_all)
    except (ModelFailure, Unavailable) as failure:
        raise Refusal(f"The eval cannot be run: {failure}", None, "no_model") from None


@contextmanager
def serving(settings: Settings) -> Iterator[Endpoint]:
    local = LocalServer(settings)
    try:
        yield local.start() if is_local(settings) else find_endpoint(settings)
    finally:
        local.stop()


@contextmanager
def scratch_service() -> Iterator[Service]:
    with (
        TemporaryDirectory() as folder,
        Service(Settings(data_dir=Path(folder), database_url=None, model=None, calls_per_hour=10**6)) as service,
    ):
        yield service


def at_a_table(service: Service, endpoint: Endpoint, lines: Sequence[Case], seed: str) -> tuple[list[Answered], Brief]:
    """The built-in narrator tells the story up to the scene, and the model takes over there."""
    place, say = _find_company(service, lines[0].game, seed)
    named = {"model": endpoint.model, "base_url": endpoint.url, "api_key": SecretStr(endpoint.key)}
    teller = Watched(service.settings.model_copy(update=named | {"model_patience": PATIENCE}))
    service.narrator.replace_teller(teller)
    answers: list[Answered] = []
    before = ""
    for case in lines:
        calls, answer = len(teller.asked), _say(service, place, say, case)
        if teller.trouble and not answers:
            raise ModelFailure(teller.trouble)
        if len(teller.asked) == calls:
            raise ModelFailure(teller.trouble or f"in {case.game}, nobody answers {case.text!r}.")
        prompt = render(teller.asked[-1]).text
        answers.append(answer._replace(fresh=fresh_characters(before, prompt)))
        before = prompt
    service.narrator.replace_teller(None)
    return answers, teller.asked[0].brief


def _find_company(service: Service, game_id: str, seed: str) -> tuple[Place, Json]:
    """A seat in the first scene that has someone to talk to, and the move that talks to them."""
    game = find_game(game_id)
    place = Place(service.lobby.create(Caller("owner"), game, Setup(game.usual_players), seed).id, "p1")
    for _ in range(MOST_MOVES):
        view = service.tables.view(place)
        opened = any(event["style"] == "scene" for event in events_after(service.tables, place, 0))
        says = (offer for offer in view["offers"] if offer["example"]["type"] == "say")
        for offer in says if opened else ():
            if listeners := [each for each in offer["form"]["properties"].get("to", {}).get("enum", ()) if each]:
                return place, offer["example"] | {"to": listeners[0]}
        if not (moves := [offer["example"] for offer in view["offers"] if offer["kind"] == "play"]):
            break
        service.tables.submit(place, moves[0], view["version"])
    raise Refusal(f"{game.title} has nobody to talk to. Leave its lines out of the cases.", None, "bad_cases")


def _say(service: Service, place: Place, say: Json, case: Case) -> Answered:
    news: SimpleQueue[tuple[float, str | None]] = SimpleQueue()
    version, seq = service.tables.view(place)["version"], service.tables.last_seq(place)
    drafts = []
    with service.hub.listen(place, lambda draft: news.put((time.perf_counter(), draft)), eager=True):
        began = time.perf_counter()
        service.tables.submit(place, say | {"text": case.text}, version)
        while not news.empty() or service.tables.narrating(*place):
            if (heard := news.get())[1]:
                drafts.append(heard)
    ended = time.perf_counter()
    word = next((at for at, _ in drafts), ended)
    sentence = next((at for at, draft in drafts if not isinstance(draft, Unfinished)), ended)
    reply = last_narration(list(events_after(service.tables, place, seq)))
    return Answered(case, reply, word - began, sentence - began)


def _persona(brief: Brief) -> str:
    person = next(each for each in brief.present if each.name == brief.to)
    who = ", ".join(filter(None, (person.name, person.job)))
    return (
        f"You are {who}.\nYou are talking to {brief.players[0]}.\nAnswer in character, in a sentence or two."
    )


async def in_a_bare_chat(endpoint: Endpoint, persona: str, lines: Sequence[Case]) -> list[Answered]:
    chat, answers = Chat(endpoint), []
    turns: tuple[str, ...] = ()
    try:
        for case in lines:
            turns += (case.text,)
            began, reply, wait = time.perf_counter(), "", 0.0
            async for piece in chat.stream(Prompt(persona, turns), BARE_TOKENS, PATIENCE, Receipt()):
                reply += piece
                if not wait and reply.strip():
                    wait = time.perf_counter() - began
            turns += (reply,)
            answers.append(Answered(case, reply, wait or time.perf_counter() - began))
    finally:
        await chat.close()
    return answers
