"""A chat client on the openai SDK, which resends its whole history as the real ones do."""

import re

import openai

from tests.serving import Sitter


def user(words):
    return {"role": "user", "content": words}


def assistant(words):
    return {"role": "assistant", "content": words}


def choices(reply):
    return re.findall(r"(?m)^\d+\. (.*)$", reply)


class Chat:
    def __init__(self, server, game="pig", key=None, stream=False):
        self.server, self.game, self.stream = server, game, stream
        self.key = key or server.owner("POST", "/v1/keys", json={"name": "chat"}).json()["key"]
        self.sdk = openai.OpenAI(base_url=f"{server.url}/v1", api_key=self.key, max_retries=0)
        self.history = []

    def pieces(self, messages, **more):
        return self.sdk.chat.completions.create(model=self.game, messages=messages, stream=True, **more)

    def complete(self, messages, **more):
        if self.stream:
            return "".join(chunk.choices[0].delta.content or "" for chunk in self.pieces(messages, **more))
        return self.sdk.chat.completions.create(model=self.game, messages=messages, **more).choices[0].message.content

    def say(self, *each):
        for words in each:
            reply = self.complete([*self.history, user(words)])
            self.history += [user(words), assistant(reply)]
        return reply

    def begin(self):
        self.say("Hello", "1")
        return self

    def tables(self):
        return self.server.http.get("/v1/tables", headers={"Authorization": f"Bearer {self.key}"}).json()["tables"]

    @property
    def seat(self):
        """The most recently played table, through the plain API."""
        return Sitter(self.server.http, self.tables()[0]["id"], self.key)
