"""A whole front-end, for any game, on the standard library. Run: KEY=... python frontend.py URL GAME"""

import json
import os
import sys
from contextlib import suppress
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(path: str, token: str, body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    request = Request(f"{sys.argv[1]}/v1/{path}", json.dumps(body).encode() if body else None, headers)
    try:
        with urlopen(request) as response:
            return json.load(response)
    except HTTPError as error:
        raise ValueError(json.load(error)["detail"]) from None


def show(text: str) -> None:
    """Players' and models' text must never reach a terminal as an escape."""
    print("".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text))


def choose(labels: list[str], values: list[Any], prompt: str) -> tuple[list[Any], str]:
    """The values that were chosen by number, and what was typed."""
    show("\n".join(f"  {number}. {label}" for number, label in enumerate(labels, 1)))
    typed, numbered = input(prompt), {str(number): value for number, value in enumerate(values, 1)}
    return [numbered[n] for n in typed.split()] if set(typed.split()) <= numbered.keys() else [], typed


def fill(offer: Any) -> Any:
    move = offer["example"]
    for name, field in offer["form"]["properties"].items():
        options, prompt = field.get("items", field), f"{field.get('title', name)} (Enter for the usual) "
        if "enum" in options:
            chosen, _ = choose(options.get("x-labels", options["enum"]), options["enum"], prompt)
            move[name] = (chosen if "items" in field else chosen[0]) if chosen else move[name]
        elif "const" not in field and "x-dice" not in field and (typed := input(prompt)):
            move[name] = json.loads(typed) if field.get("type") in ("integer", "boolean") else typed
    return move


def next_move(table: str, token: str, offers: list[Any]) -> Any:
    chosen, typed = choose([offer["label"] for offer in offers], offers, "A number, or your own words: ")
    if chosen:
        return fill(chosen[0])
    read = call(f"{table}/interpret", token, {"text": typed})
    show("\n".join([passage["text"] for passage in read["passages"]] + [read["notice"] or ""]))
    labels, moves = [each["label"] for each in read["readings"]], [each["move"] for each in read["readings"]]
    return next(iter(choose(labels, moves, "You mean: ")[0] if moves and read["confirm"] else moves), None)


def play(game: str) -> None:
    made = call("tables", os.environ["KEY"], {"game": game})
    table, token, seen = f"tables/{made['id']}", made["token"], 0
    while True:
        while events := call(f"{table}/log?after={seen}", token)["events"]:
            show("\n".join(event["text"] for event in events if event["style"] != "quiet"))
            seen = events[-1]["seq"]
        if (view := call(table, token))["finished"]:
            return show("The end.")
        for panel in filter(lambda panel: panel["pinned"], view["panels"]):
            show("\n".join([panel["title"], *(f"  {label}: {value}" for label, value in panel["rows"])]))
        try:
            if move := next_move(table, token, view["offers"]):
                call(f"{table}/moves?wait=narration", token, {"move": move, "version": view["version"]})
        except ValueError as refusal:
            show(str(refusal))


if __name__ == "__main__":
    with suppress(EOFError, KeyboardInterrupt):
        play(sys.argv[2])
