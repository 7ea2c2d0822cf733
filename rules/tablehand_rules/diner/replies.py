"""What a townsperson says back: by what was said, who they are, and what they have seen."""

import re
from collections.abc import Sequence

from tablehand_rules.core.dice import Shuffle
from tablehand_rules.core.story import Beat
from tablehand_rules.diner.events import Reply, Said
from tablehand_rules.diner.gestures import reactions
from tablehand_rules.diner.lines import bag
from tablehand_rules.diner.lore import brought_up, lore
from tablehand_rules.diner.speech import claims, point_of, spoken, subject
from tablehand_rules.diner.state import Fact, Npc
from tablehand_rules.diner.terms import HOSTS
from tablehand_rules.diner.view import View
from tablehand_rules.diner.words import Slots, capital, clip, gist, pronouns, tells, without_name

_OWN_LINES = ("greeting", "work", "want", "gossip")
_ONCE = (*_OWN_LINES, "family", "history", "trouble")
_OPEN = ("question", "chat", "gossip", "praise", "work", "want")
"""Topics that give way to a subject named in the words."""
_OF_ONESELF = re.compile(r"\W*(i|it|my|that was)\b", re.I)
_OF_THEM = re.compile(r"(^\W*|[,.!] )(do|did|have|would|can) you\b(?! (know|think|tell|heard?)\b)", re.I)
_GUARDED = ("alien", "sorry", "excuse", "plea", "promise", "origin", "invitation")
"""Topics with another answer from someone who suspects or dislikes the alien."""
_WARMER = ("secret", "plea", "invitation")
_BY_TEMPER = ("praise", "insult", "request", "threat")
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
        self.words = spoken(said.text)
        heard = (*view.facts.get(said.to or "", ()), *(fact for fact in view.private_facts if fact.npc == said.to))
        self.facts = [fact for fact in heard if fact.pc == said.pc]
        remarks = [fact.text for fact in self.facts if fact.kind == "said"]
        self.earlier = remarks[:-1] if remarks[-1:] == [clip(self.words, 400)] else remarks

    def line(self, name: str, **slots: str) -> str:
        turn = times(self.view, f"said:{self.said.topic}")
        return Slots(self.slots, **slots).fill(self.shuffle.nth(name, bag(name), turn))

    def beat(self) -> Beat:
        said = self.said
        if said.topic == "gesture":
            return self.on_a_gesture()
        if said.reply and said.reply.kind == "silence":
            return Beat(said.reply.text, said.reply.text)
        if said.reply and said.reply.voice:
            return self.voiced(said.reply.voice, said.reply.text)
        if said.to in HOSTS:
            return self.voiced(HOSTS[said.to], said.reply.text if said.reply else self.host())
        npc = self.view.cast.get(said.to or "")
        if said.about in HOSTS:
            return Beat("Nobody answers.", self.line("absent", other=HOSTS[said.about]))
        if npc is None:
            name = "nobody" if self.about is None else "absent:gone" if self.about.left else "absent"
            return Beat("Nobody answers.", self.line(name))
        self.slots |= {**pronouns(npc), "name": npc.name, "want": npc.want or "a quiet life"}
        return self.voiced(npc.called, self.reply(npc))

    def on_a_gesture(self) -> Beat:
        said = self.said
        lines = reactions(said.text, self.view.aliens[said.pc].name)
        npc = self.view.cast.get(said.to or "")
        if said.to is None:
            return Beat("Nobody is there to see it.", self.line("gesture:alone"))
        line = self.shuffle.nth(lines[0], lines, times(self.view, "said:gesture"))
        prose = Slots(npc=npc.called if npc else HOSTS[said.to]).fill(line)
        return Beat(f"It is a small, ordinary thing to do, and nothing comes of it but this: {prose}", prose)

    def voiced(self, name: str, words: str) -> Beat:
        frame = self.shuffle.nth("says", bag("says"), sum(n for key, n in self.view.counts.items() if "said:" in key))
        if frame.startswith('"') and len(words) > 60:
            frame = '{Npc} says, "{memory}"'
        inside = re.sub(r"\.$", ",", words) if frame.startswith('"') else words
        prose = Slots(npc=name, memory=inside.replace('"', "'")).fill(frame)
        return Beat(clip(f"{name} answers what was just said, to this effect: {words}", 290), prose, speaker=name)

    def suspects(self, npc: Npc) -> bool:
        """A theory is public where a score may not be."""
        pc, scores = self.said.pc, self.view.scores
        return pc in npc.theories if scores is None else pc in scores.get(npc.id, ())

    def reply(self, npc: Npc) -> str:
        topic, pc = self.said.topic, self.said.pc
        bond = npc.bonds.get(pc, 0)
        suspects = self.suspects(npc)
        if topic != "sorry" and any(self.is_a_fresh_attack(fact) for fact in self.facts):
            return self.shuffle.nth("attacked", bag("reply:attacked"), len(self.earlier))
        if self.said.reply:
            return f"{self.first_a_word(self.said.reply, suspects)} {self.said.reply.text}".strip()
        if topic == "person" and self.about:
            return self.of_someone(self.about, npc)
        if fitting := self.on_a_claim(suspects) or self.small_talk(suspects) or self.on_a_subject(npc, suspects):
            return fitting
        if topic in ("seen", "recall"):
            return self.recollection()
        if topic in _ONCE:
            return (
                self.line("reply:again")
                if self.before and topic != "greeting"
                else self.about_themselves(npc, suspects)
            )
        if topic == "opinion":
            return self.opinion(npc, bond, suspects)
        if topic == "question":
            return self.answer(npc)
        if topic == "bargain":
            return self.line(f"reply:request:{npc.disposition}")
        if topic in _BY_TEMPER:
            return self.line(f"reply:{topic}:{npc.disposition}")
        if topic == "chat" and npc.lines and self.before < len(npc.lines.chat):
            return npc.lines.chat[self.before]
        if topic == "chat" and (suspects or bond):
            return self.line("reply:chat:wary" if suspects or bond < 0 else "reply:chat:fond")
        if topic in _GUARDED and (suspects or bond < 0):
            return self.line(f"reply:{topic}:wary")
        return self.line(f"reply:{topic}:fond" if topic in _WARMER and bond > 0 else f"reply:{topic}")

    def first_a_word(self, reply: Reply, suspects: bool) -> str:
        """A nod to what was said, from someone who is about to go back to their own concerns."""
        topic = self.said.topic
        if reply.kind == "digression":
            return self.put_off()
        if reply.kind != "matter" or topic in ("trouble", "want", "advice", "question"):
            return ""
        return self.line(f"aside:{topic}:wary" if suspects and topic != "greeting" else f"aside:{topic}")

    def put_off(self) -> str:
        thing = subject(self.words)
        return self.line("aside:about", thing=thing) if thing else self.line("aside:question")

    def is_a_fresh_attack(self, fact: Fact) -> bool:
        return fact.kind == "grudge" and fact.text.startswith("attacked") and fact.session == self.view.clock.session

    def small_talk(self, suspects: bool) -> str | None:
        topic, scene = self.said.topic, self.view.scene
        if topic not in ("question", "chat", "greeting"):
            return None
        guarded = self.one_of(lore().guarded, self.words, self.earlier) if suspects else None
        if line := guarded or self.one_of(lore().manners, self.words, self.earlier):
            return self.slots.fill(line)
        pursued = scene is not None and self.view.trial and (scene.step, scene.npc) == ("suspicion", self.said.to)
        # Under questioning, whatever the alien says of themselves is an excuse.
        return self.line("reply:excuse:wary") if pursued and topic == "chat" and _OF_ONESELF.match(self.words) else None

    def on_a_claim(self, suspects: bool) -> str | None:
        """A home, trade or name is said back, and checked against the last one given."""
        before = self.claimed()
        now = claims(self.words)
        for kind, claim in now.items():
            if before.get(kind, claim).casefold() != claim.casefold():
                return self.line("reply:caught", memory=before[kind], thing=claim)
        if self.said.topic != "origin":
            return None
        wary = ":wary" if suspects else ""
        return next((self.line(f"reply:{kind}{wary}", thing=claim) for kind, claim in now.items()), None)

    def claimed(self) -> dict[str, str]:
        return {kind: claim for remark in self.earlier for kind, claim in claims(remark).items()}

    def on_a_subject(self, npc: Npc, suspects: bool) -> str | None:
        """What anyone in town would say of it. Each line is given once."""
        topic = self.said.topic
        if (topic not in _OPEN and (topic != "alien" or suspects)) or self.in_the_scene():
            return None
        # "Morning, Sheriff" is not about the sheriff.
        words, *earlier = (point_of(without_name(each, npc)) for each in (self.words, *self.earlier))
        return self.one_of(lore().town, words, earlier, int(npc.id[1:])) if len(gist(words)) <= 5 else None

    def one_of(
        self, subjects: dict[str, tuple[str, ...]], words: str, earlier: Sequence[str], start: int = 0
    ) -> str | None:
        if not (cues := brought_up(subjects, words)):
            return None
        lines, told = subjects[cues], sum(brought_up(subjects, each) == cues for each in earlier)
        return lines[(start + told) % len(lines)] if told < len(lines) else None

    def in_the_scene(self) -> bool:
        """Whether the words ask about something that the scene's opening put there."""
        asked, setting = gist(subject(self.words) or ""), self.view.setting
        return bool(asked and setting and asked <= gist(setting.opening))

    def answer(self, npc: Npc) -> str:
        """A question that they have nothing ready for."""
        if _OF_THEM.search(self.words):
            return self.line(f"reply:personal:{npc.disposition}")
        if thing := subject(self.words):
            scene = self.view.scene
            mine = scene is not None and scene.step != "agenda" and scene.npc == npc.id
            name = (
                ("reply:matter" if mine else "reply:nearby")
                if self.in_the_scene()
                else f"reply:about:{npc.disposition}"
            )
            return self.line(name, thing=thing)
        return self.line(f"reply:question:{npc.disposition}")

    def about_themselves(self, npc: Npc, suspects: bool) -> str:
        topic, setting, trial = self.said.topic, self.view.setting, self.view.trial
        if topic == "family" and npc.tie:
            return self.line("reply:family:tie", memory=npc.tie)
        if topic == "trouble":
            if suspects:
                return self.line("reply:trouble:wary")
            if trial and trial.purpose == "involve":
                return self.line("reply:trouble")
            topic = "want"
        # A greeting is written for the speaker's own haunt.
        at_home = topic != "greeting" or (not self.before and setting is not None and setting.place == npc.haunt)
        own = npc.lines and topic in _OWN_LINES and at_home
        return getattr(npc.lines, topic) if own else self.line(f"reply:{topic}")

    def recollection(self) -> str:
        if self.said.topic == "seen":
            seen = [fact.text for fact in self.facts if fact.kind == "sighting"]
            return self.line("reply:remembers", memory=seen[-1]) if seen else self.line("reply:seen")
        if re.search(r"\bfrom\?", self.words):
            home = self.claimed().get("home")
            return self.line("reply:recall:claim", thing=home) if home else self.line("reply:recall:untold")
        if re.search(r"\b(my name|who am i|who i am)\b", self.words, re.I):
            name = self.claimed().get("name") or self.view.aliens[self.said.pc].name
            return self.line("reply:recall:claim", thing=name)
        asked = gist(self.words)
        best = max(filter(tells, self.earlier), key=lambda text: (len(asked & gist(text)), len(text)), default=None)
        return self.line("reply:recall:said", memory=clip(best, 120)) if best else self.line("reply:recall")

    def opinion(self, npc: Npc, bond: int, suspects: bool) -> str:
        pc = self.said.pc
        views = []
        if suspects and pc in npc.theories:
            views.append(self.line("reply:theory", memory=npc.theories[pc]))
        mood = "wary" if suspects or bond < 0 else "fond" if bond > 0 else "neutral"
        views.append(getattr(npc.lines, mood) if npc.lines and mood != "neutral" else self.line(f"reply:{mood}"))
        seen = [fact.text for fact in self.facts if fact.kind == "sighting"]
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

    def explained(self) -> str | None:
        note = brought_up(lore().earth, self.words) if "?" in self.words else None
        point = point_of(self.words)
        known = self.one_of(lore().hosts, point, self.earlier) or self.one_of(lore().hosts, self.words, self.earlier)
        return known or (lore().earth[note] if note else None)

    def host(self) -> str:
        topic = self.said.topic
        if self.about and not self.about.left and self.suspects(self.about):
            return self.line(f"host:handle:{self.about.disposition}")
        if self.about:
            return self.of_someone(self.about, None)
        if topic in (*_OPEN, "alien", "family", "advice", "opinion") and (known := self.explained()):
            return known
        if topic not in _HOST_TOPICS or self.before >= len(bag(f"host:{topic}")):
            if thing := subject(self.words):
                return self.line("host:about", thing=thing)
            other = "host:question" if topic in ("question", "advice") else "host:other"
            return self.line(f"reply:{topic}" if topic in ("thanks", "sorry", "goodbye", "weather") else other)
        scores = self.view.scores or {}
        curious = [self.view.cast[npc].called for npc, held in scores.items() if self.said.pc in held]
        news = f"{curious[0]} has been asking about you." if curious else "All quiet. Keep it that way."
        return self.line(f"host:{topic}", memory=news)
