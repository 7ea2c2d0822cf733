"""What a townsperson says back: by what was said, who they are, and what they have seen."""

import re

from tablehand_rules.core.dice import Shuffle
from tablehand_rules.core.story import Beat
from tablehand_rules.diner.events import Said
from tablehand_rules.diner.lines import bag
from tablehand_rules.diner.state import Npc
from tablehand_rules.diner.terms import HOSTS
from tablehand_rules.diner.view import View
from tablehand_rules.diner.words import Slots, capital, clip, gist, pronouns

_OWN_LINES = ("greeting", "work", "want", "gossip")
_ONCE = (*_OWN_LINES, "seen", "recall", "family", "history", "trouble")
_GUARDED = ("alien", "sorry", "excuse", "plea", "promise", "origin", "invitation")
"""Topics with another answer from someone who suspects or dislikes the alien."""
_WARMER = ("secret", "plea", "invitation")
_BY_TEMPER = ("question", "praise", "insult")
_HOST_TOPICS = ("greeting", "work", "want", "gossip", "opinion", "secret", "alien", "advice", "order")


def times(view: View, key: str) -> int:
    """How often this has come up, the event being told included."""
    return view.counts.get(key, 0) + view.private_counts.get(key, 0)


def person(view: View, id: str | None) -> Npc | None:
    return view.cast.get(id or "") or next((npc for npc in view.former if npc.id == id), None)


class Conversation:
    def __init__(self, view: View, said: Said, shuffle: Shuffle) -> None:
        self.view, self.said, self.shuffle = view, said, shuffle
        self.about = person(view, said.about)
        self.before = times(view, f"{said.to}/{said.topic}") - 1
        self.slots = Slots(other=self.about.called if self.about else "")

    def line(self, name: str, **slots: str) -> str:
        turn = times(self.view, f"said:{self.said.topic}")
        return Slots(self.slots, **slots).fill(self.shuffle.nth(name, bag(name), turn))

    def beat(self) -> Beat:
        said = self.said
        if said.to in HOSTS:
            return self.spoken(HOSTS[said.to], self.host())
        npc = self.view.cast.get(said.to or "")
        if said.about in HOSTS:
            return Beat("Nobody answers.", self.line("absent", other=HOSTS[said.about]))
        if npc is None:
            name = "nobody" if self.about is None else "absent:gone" if self.about.left else "absent"
            return Beat("Nobody answers.", self.line(name))
        self.slots |= {**pronouns(npc), "want": npc.want or "a quiet life"}
        return self.spoken(npc.called, self.reply(npc))

    def spoken(self, name: str, words: str) -> Beat:
        frame = self.shuffle.nth("says", bag("says"), sum(n for key, n in self.view.counts.items() if "said:" in key))
        if frame.startswith('"') and len(words) > 60:
            frame = '{Npc} says, "{memory}"'
        inside = re.sub(r"\.$", ",", words) if frame.startswith('"') else words
        prose = Slots(npc=name, memory=inside.replace('"', "'")).fill(frame)
        return Beat(clip(f"{name} answers what was just said, to this effect: {words}", 290), prose, speaker=name)

    def reply(self, npc: Npc) -> str:
        topic, pc = self.said.topic, self.said.pc
        bond = npc.bonds.get(pc, 0)
        # A theory is public where a score may not be.
        suspects = pc in self.view.scores.get(npc.id, ()) if self.view.scores is not None else pc in npc.theories
        if topic == "person" and self.about:
            return self.of_someone(self.about, npc)
        if topic in _ONCE:
            return self.line("reply:again") if self.before else self.about_themselves(npc, suspects)
        if topic == "opinion":
            return self.opinion(npc, bond, suspects)
        if topic in _BY_TEMPER:
            return self.line(f"reply:{topic}:{npc.disposition}")
        if topic == "chat" and npc.lines and self.before < len(npc.lines.chat):
            return npc.lines.chat[(self.before + self.view.clock.session) % len(npc.lines.chat)]
        if topic in _GUARDED and (suspects or bond < 0):
            return self.line(f"reply:{topic}:wary")
        return self.line(f"reply:{topic}:fond" if topic in _WARMER and bond > 0 else f"reply:{topic}")

    def about_themselves(self, npc: Npc, suspects: bool) -> str:
        topic, setting, trial = self.said.topic, self.view.setting, self.view.trial
        if topic in ("seen", "recall"):
            return self.recollection(npc)
        if topic == "family" and npc.tie:
            return self.line("reply:family:tie", memory=npc.tie)
        if topic == "trouble":
            if suspects:
                return self.line("reply:trouble:wary")
            if trial and trial.purpose == "involve":
                return self.line("reply:trouble")
            topic = "want"
        # A greeting is written for the speaker's own haunt.
        at_home = topic != "greeting" or (setting is not None and setting.place == npc.haunt)
        own = npc.lines and topic in _OWN_LINES and at_home
        return getattr(npc.lines, topic) if own else self.line(f"reply:{topic}")

    def recollection(self, npc: Npc) -> str:
        facts = [fact for fact in self.view.facts.get(npc.id, ()) if fact.pc == self.said.pc]
        if self.said.topic == "seen":
            seen = [fact.text for fact in facts if fact.kind == "sighting"]
            return self.line("reply:remembers", memory=seen[-1]) if seen else self.line("reply:seen")
        asked = gist(self.said.text)
        words = [fact.text for fact in facts if fact.kind == "said" and "?" not in fact.text]
        best = max(words, key=lambda text: (len(asked & gist(text)), len(text)), default=None)
        return self.line("reply:recall:said", memory=clip(best, 120)) if best else self.line("reply:recall")

    def opinion(self, npc: Npc, bond: int, suspects: bool) -> str:
        pc = self.said.pc
        views = []
        if suspects and pc in npc.theories:
            views.append(self.line("reply:theory", memory=npc.theories[pc]))
        mood = "wary" if suspects or bond < 0 else "fond" if bond > 0 else "neutral"
        views.append(getattr(npc.lines, mood) if npc.lines and mood != "neutral" else self.line(f"reply:{mood}"))
        seen = [f.text for f in self.view.facts.get(npc.id, ()) if f.pc == pc and f.kind == "sighting"]
        if seen:
            views.insert(1, self.line("reply:remembers", memory=seen[-1]))
        return views[self.before] if self.before < len(views) else self.line("reply:again")

    def of_someone(self, other: Npc, speaker: Npc | None) -> str:
        if other.left and other.left != "confidant":
            return self.line("reply:person:gone")
        if speaker and speaker.tie.endswith(other.name):
            known = "We go back a long way, and I'll leave it at that."
        else:
            known = f"{capital(other.job)}. Wants {other.want}." if other.want else f"{capital(other.job)}."
        return self.line("reply:person", memory=known)

    def host(self) -> str:
        topic = self.said.topic
        if self.about:
            return self.of_someone(self.about, None)
        if topic not in _HOST_TOPICS or self.before >= len(bag(f"host:{topic}")):
            return self.line(f"reply:{topic}" if topic in ("thanks", "sorry", "goodbye", "weather") else "host:other")
        scores = self.view.scores or {}
        curious = [self.view.cast[npc].called for npc, held in scores.items() if self.said.pc in held]
        news = f"{curious[0]} has been asking about you." if curious else "All quiet. Keep it that way."
        return self.line(f"host:{topic}", memory=news)
