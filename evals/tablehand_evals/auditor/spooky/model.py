"""The auditor's record of a journal."""

from dataclasses import dataclass, field

from tablehand_evals.auditor.judge import Model
from tablehand_evals.auditor.log import Event

EPILOGUE = 10
FATES = ("envoy", "alien", "humanity")


@dataclass(slots=True)
class Entry:
    session: int
    part: str
    text: str | None
    request: int | None = None


@dataclass
class Journal(Model):
    session: int = 0
    result: str | None = None
    owed: list[str] = field(default_factory=lambda: ["name", "site", "method", "entry", "roll"])
    site: str | None = None
    methods: list[str] = field(default_factory=list)
    question: str | None = None
    answers: dict[str, list[int]] = field(default_factory=dict)
    entries: dict[int, Entry] = field(default_factory=dict)
    last_entry: int = 0
    requests: list[str] = field(default_factory=list)  # What each one wanted.
    dealt: list[tuple[int, str]] = field(default_factory=list)  # The session and kind of each that had a card.
    suggestion: int | None = None
    turned_to: int | None = None
    pins: set[str] = field(default_factory=set)
    cards: set[str] = field(default_factory=set)

    @property
    def due(self) -> str | None:
        return self.owed[0] if self.owed else None

    def _paid(self, debt: str) -> None:
        if debt in self.owed:
            self.owed.remove(debt)

    def _write(self, e: Event, part: str) -> None:
        self.last_entry = e["entry"]
        self.entries[e["entry"]] = Entry(self.session, part, e.data.get("text"), e.data.get("request"))
        self._paid(part)

    def on_envoy_named(self, e: Event) -> None:
        self._paid("name")

    def on_site_set(self, e: Event) -> None:
        self.site = e["site"]
        self._paid("site")

    def on_methods_set(self, e: Event) -> None:
        self.methods = e["methods"]
        self._paid("method")

    def on_session_opened(self, e: Event) -> None:
        self.session, self.result = e["number"], e["result"]
        self.owed = ["options", "entry", *([] if self.result == "silent" else ["question", "answer"]), "summary"]

    def on_options_chosen(self, e: Event) -> None:
        self._paid("options")
        self.owed[:0] = [option for option in e["options"] if option in ("site", "method")]

    def on_entry_written(self, e: Event) -> None:
        self._write(e, e["part"])

    def on_question_chosen(self, e: Event) -> None:
        self.question = e["question"]
        self._paid("question")

    def on_question_answered(self, e: Event) -> None:
        self._write(e, "answer")
        self.answers.setdefault(e["question"], []).append(e["entry"])

    def on_session_closed(self, e: Event) -> None:
        self._write(e, "summary")
        self.owed = ["roll"]

    def on_epilogue_opened(self, e: Event) -> None:
        self.session, self.result = EPILOGUE, None
        self.owed = ["ending", *([] if self.answers else ["question", "answer"]), *FATES, "close"]

    def on_journal_closed(self, e: Event) -> None:
        self.finished = True

    def on_prompt_given(self, e: Event) -> None:
        self.cards.add(e["card"])

    def on_passage_requested(self, e: Event) -> None:
        if e["card"]:
            self.cards.add(e["card"])
            self.dealt.append((self.session, e["wanted"]))
        self.requests.append(e["wanted"])
        self.suggestion = e["request"]

    def on_passage_kept(self, e: Event) -> None:
        self._write(e, "passage")
        self.suggestion = None

    def on_passage_edited(self, e: Event) -> None:
        self._write(e, "entry")
        self.suggestion = None

    def on_passage_dropped(self, e: Event) -> None:
        if e["request"] == self.suggestion:
            self.suggestion = None
        self.entries = {n: entry for n, entry in self.entries.items() if entry.request != e["request"]}

    def on_turned_back(self, e: Event) -> None:
        self.turned_to = e["session"]

    def on_entry_revised(self, e: Event) -> None:
        self.entries[e["entry"]].text = e["text"]

    def on_pinned(self, e: Event) -> None:
        self.pins.add(e["text"])

    def on_unpinned(self, e: Event) -> None:
        self.pins.remove(e["text"])
