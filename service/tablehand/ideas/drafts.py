"""An idea with its mechanics settled: a card as it stands, or an angle that a model will write."""

import re
from dataclasses import dataclass
from typing import Any

from tablehand.ideas.shapes import Idea
from tablehand_rules.core.ideas import IdeaSource, Made, Portrait

PORTRAIT = re.compile(
    r"(?P<name>(?:(?:Mrs?|Ms|Dr|Prof)\. )?[^,.:]{1,60})(?:, (?P<job>[^.:]{1,100}?))?(?:[.:]| -) "
    r"(?:Looks?: )?(?P<look>.+?)\.?(?: Voice: (?P<voice>.+?)\.?)?(?: Wants:? (?P<want>.+?)\.?)?"
)
"""How a new person is written, on a card or by a model."""


@dataclass(frozen=True, slots=True)
class Draft:
    id: str
    kind: str
    label: str
    story: str
    terms: str
    rule: str
    question: bool = False
    fits: bool = False
    """Whether it is on the request's subject."""
    thread: bool = False
    """Whether it comes from a table's own people and history."""
    secret: bool = False
    steer: str = ""
    """What a model is to make happen."""
    result: str = ""
    """How the roll that it tells went, if it tells one."""
    written: bool = False

    def idea(self, source: IdeaSource[Any]) -> Idea:
        made = Made(self.kind, self.story, self.terms, _portrait(self.story) if self.kind == "npc" else None)
        return Idea(
            id=self.id,
            kind=self.kind,
            label=self.label,
            text="\n".join(filter(None, (self.story, self.terms))),
            rule=self.rule,
            by="model" if self.written else "builtin",
            question=self.question,
            moves={} if self.question or self.secret else dict(source.moves(made)),
        )


def _portrait(story: str) -> Portrait:
    found = PORTRAIT.fullmatch(story)
    return Portrait(**found.groupdict("")) if found else Portrait("", "", story, "", "")
