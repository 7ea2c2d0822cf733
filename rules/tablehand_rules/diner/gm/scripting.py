"""How the automatic GM opens a scene: a card, with its slots filled from the town's memory."""

from typing import Any

from tablehand_rules.core.dice import Dice
from tablehand_rules.core.wording import listed
from tablehand_rules.diner import agendas, plain, tuning
from tablehand_rules.diner.aims import aim_slots
from tablehand_rules.diner.cards import (
    Agenda,
    Approach,
    Check,
    Either,
    Finale,
    Involve,
    Opening,
    Payoff,
    Pursuit,
    Risk,
    SceneCard,
    StoryBeat,
    TownEvent,
    Townsperson,
)
from tablehand_rules.diner.gm.drawing import confidants, involve_card, memories
from tablehand_rules.diner.library import Library, fresh
from tablehand_rules.diner.lines import in_turn
from tablehand_rules.diner.moves import FrameScene
from tablehand_rules.diner.refereeing import scene_purposes
from tablehand_rules.diner.script import Planned, Script
from tablehand_rules.diner.state import Fact
from tablehand_rules.diner.terms import RACES, TIERS, UNMASKED, Purpose, Tier
from tablehand_rules.diner.view import Screen, View
from tablehand_rules.diner.words import NOBODY, Slots, pronouns, quoted, stands_alone, tells

COMPLICATION_CHANCE = 20
CALLBACK_CHANCE = 70
ALIBI_CHANCE = 20
BACKDROP_CHANCE = 40
COMPANY_CHANCE = 70
CONFIDANT_CHANCE = 35
LONGEST_LABEL = 300


def _bears_retelling(fact: Fact) -> bool:
    return tells(fact.text) if fact.kind == "said" else fact.kind != "lore" and stands_alone(fact.text)


class Staging:
    """One scene being written."""

    def __init__(self, view: View, screen: Screen, shelf: Library, dice: Dice) -> None:
        assert view.scene and view.setting
        self.view, self.screen, self.book, self.shelf, self.dice = view, screen, screen.book, shelf, dice
        self.scene, self.setting = view.scene, view.setting
        self.alien = view.aliens[view.setting.actor]
        self.npc = view.cast.get(view.scene.npc or "")
        self.place = shelf.places_by_name.get(view.setting.place)
        self.checks: list[Planned] = []
        self.cards: list[str] = []
        self.cites: list[str] = []
        self.prelude: list[str] = []
        self.script: dict[str, Any] = {}
        others = [npc for npc in view.cast.values() if npc is not self.npc]
        # Whoever is named as `other` is also who hears of it at level 4.
        self.other = (
            next((npc for npc in others if self.npc and self.npc.tie.endswith(npc.name)), None)
            or others[self.scene.number % len(others)]
        )
        self.slots = Slots(
            pronouns(self.npc) if self.npc else NOBODY,
            pc=self.alien.name,
            other=self.other.called,
            place=view.setting.place,
            prop=self.place.props[self.scene.number % len(self.place.props)] if self.place else "the door",
            tell=RACES[self.alien.race].tell,
        )

    def move(self) -> FrameScene:
        card = self.shelf.card(self.book.card, SceneCard)
        step = self.scene.step
        writer = {"suspicion": self.pursuit, "agenda": self.agenda, "involve": self.involve, "evidence": self.evidence}
        opening = writer[step](card)
        self.bring_company()
        self.checks = self.checks or self.plain_checks()
        self.set_the_stage()
        if step in ("agenda", "involve") and self.alien.crystal != "working":
            self.offer_the_crystal()
        if traces := self.shelf.traces[self.alien.race]:
            trace = self.dice.pick(traces)
            self.script |= {"trace": trace.name, "trace_card": trace.id}
        script = Script(checks=tuple(self.checks), cards=tuple(self.cards), cites=tuple(self.cites), **self.script)
        text = f"{' '.join(self.prelude)}\n\n{opening}"
        return FrameScene(text=text[-4_000:].strip(), script=script)

    def plain_checks(self) -> list[Planned]:
        """With no card, the script still holds the scene's checks, so that a human GM can see and change them."""
        scene, arc = self.scene, self.screen.arcs[self.scene.pc]
        lead = self.npc.called if self.npc else "the town"
        purposes = scene_purposes(scene, arc, self.book.level)
        return [planned for purpose in purposes for planned in plain.stand_ins(purpose, lead)]

    def line(self, bag: str, **slots: str) -> str:
        return (Slots(self.slots, **slots) if slots else self.slots).fill(in_turn(bag, self.scene.number))

    def play(self, card: SceneCard, opening: str = "") -> str:
        self.cards.insert(0, card.id)
        self.script["title"] = self.slots.fill(card.title)
        return self.slots.fill(opening or card.opening)

    def filled(self, check: Check) -> Check:
        fill, names = self.slots.fill, self.shelf.evidence_names
        return Check(
            setup=fill(check.setup),
            goal=fill(check.goal)[:LONGEST_LABEL],
            second_goal=fill(check.second_goal),
            approaches=tuple(
                Approach(label=fill(a.label)[:LONGEST_LABEL], attribute=a.attribute, act=a.act, prose=fill(a.prose))
                for a in check.approaches
            ),
            risks=tuple(
                Risk(
                    part=risk.part,
                    label=fill(risk.label)[:LONGEST_LABEL],
                    prose=fill(risk.prose),
                    memory=fill(risk.memory),
                    evidence=risk.evidence,
                    wound=risk.wound,
                    thing=names.get(risk.evidence) or fill(risk.thing),
                )
                for risk in check.risks
            ),
            won=fill(check.won),
            lost=fill(check.lost),
            won_memory=fill(check.won_memory),
            lost_memory=fill(check.lost_memory),
        )

    def plan(self, purpose: Purpose, check: Check, tier: Tier | None = None, pc: str | None = None) -> None:
        self.checks.append(Planned(purpose=purpose, check=self.filled(check), tier=tier, pc=pc))

    def pursuit(self, card: SceneCard | None) -> str:
        npc, level = self.npc, self.book.level or 1
        assert npc
        self.script["confides_in"] = self.other.id
        if self.alien.id != self.scene.pc:
            return self.line("open:stand-in", other=self.view.aliens[self.scene.pc].name)
        seen = memories(self.view, npc.id, self.alien.id, "sighting")
        self.slots["seen"] = seen[-1].text if seen else in_turn("glimpsed", self.scene.number)
        if level < 3 and any(fact.text == UNMASKED for fact in seen):
            self.prelude.append(self.line("unseeing"))
        elif self.book.peaks.get(f"{npc.id}/{self.alien.id}", 0) > level + 1:
            self.prelude.append(self.line("cooling"))
        elif (theory := npc.theories.get(self.alien.id)) and isinstance(card, Pursuit) and theory != card.theory:
            self.prelude.append(self.line("new-theory", memory=theory))
        if not isinstance(card, Pursuit) or card.level != level:
            self.cites += [fact.id for fact in seen[-1:]]
            return self.line("open:suspicion")
        opening = card.wonder if card.wonder and npc.bonds.get(self.alien.id, 0) > 0 else card.opening
        if seen and "{seen}" in opening:
            self.cites.append(seen[-1].id)
        self.script["theory"] = self.slots.fill(card.theory)
        if card.removal is None:
            self.plan("pursuit", card.check)
            return self.play(card, opening)
        self.plan("showdown", card.check)
        self.script |= {
            "removal": card.removal,
            "discredited": card.exit == "discredited",
            "confidant": self.slots.fill(card.confidant),
        }
        if card.removal == "arrest" and (escape := fresh(self.shelf.decks.escapes, self.book.drawn, self.dice)):
            self.script |= {"escape": self.filled(escape.check), "escape_card": escape.id}
        return self.play(card, opening)

    def agenda(self, card: SceneCard | None) -> str:
        arc = self.screen.arcs[self.alien.id]
        self.slots |= aim_slots(arc.text)
        trying = agendas.is_try(self.scene, arc)
        if trying and arc.stage == agendas.FINALE:
            if not isinstance(card, Finale):
                return self.line("open:finale")
            self.plan("finale_agenda", card.agenda, "great")
            self.plan("finale_person", card.person)
            return self.play(card)
        agenda, at = self.shelf.card(arc.card, Agenda), agendas.milestone(arc.stage)
        if trying and agenda and at is not None:
            self.script["reached"] = self.slots.fill(agenda.milestones[at].reached)
        if not isinstance(card, Opening):
            return self.line("open:agenda")
        for tier in TIERS:
            self.plan("agenda", getattr(card, tier), tier)
        self.script["achieves"] = self.slots.fill(card.memory)
        if card.own:
            self.script["own"] = Either(won=self.slots.fill(card.own.won), lost=self.slots.fill(card.own.lost))
        return self.play(card)

    def involve(self, card: SceneCard | None) -> str:
        npc = self.npc
        assert npc
        if self.alien.id != self.scene.pc:
            card = involve_card(self.view, self.book, self.shelf, npc, self.alien.id, self.dice)
        if not self.view.scores and (slip := fresh(self.shelf.slips[self.alien.race], self.book.drawn, self.dice)):
            fill = self.slots.fill
            self.script |= {"slip": fill(slip.prose), "slip_memory": fill(slip.memory), "slip_card": slip.id}
        if not isinstance(card, Involve | StoryBeat) or not self.continues(card):
            return self.line("open:involve")
        self.plan("involve", card.check)
        return self.play(card)

    def continues(self, card: Involve | StoryBeat) -> bool:
        """Ties a card to what came before it. False if the memory that it needs is missing."""
        assert self.npc
        if isinstance(card, StoryBeat):
            person = self.shelf.card(self.npc.card, Townsperson)
            story = [beat.id for beat in self.shelf.allowed(person.story)] if person else []
            if card.id not in story:
                return False
            if card.id != story[0]:
                self.cites.append(story[0])
                self.since(card, self.shelf.card(story[story.index(card.id) - 1], StoryBeat))
            if card.id == story[-1]:
                self.script["closes"] = story[0]
            elif card.id == story[0]:
                self.script["opens"] = f"{self.npc.called} wants {self.npc.want}"
            return True
        if card.recalls:
            recalled = memories(self.view, self.npc.id, self.alien.id, card.recalls)
            if not recalled:
                return False
            self.slots["memory"] = recalled[-1].text
            self.cites.append(recalled[-1].id)
        if card.follows:
            self.script["closes"] = card.follows
            self.cites.append(card.follows)
            self.since(card, self.shelf.card(card.follows, Involve))
        if card.id in self.shelf.sequels:
            self.script["opens"] = self.slots.fill(card.thread or card.title)
        return True

    def since(self, card: Involve | StoryBeat, before: Involve | StoryBeat | None) -> None:
        """What has come of the earlier card, if it was this alien who won or lost it."""
        if not (card.since and before and self.npc):
            return
        known = {fact.text for fact in self.view.facts.get(self.npc.id, ()) if fact.pc == self.alien.id}
        if self.slots.fill(before.check.won_memory) in known:
            self.prelude.append(self.slots.fill(card.since.won))
        elif self.slots.fill(before.check.lost_memory) in known:
            self.prelude.append(self.slots.fill(card.since.lost))

    def evidence(self, card: SceneCard | None) -> str:
        trace = self.view.evidence[0]
        self.cites.append(trace.id)
        if not isinstance(card, Payoff):
            return self.line("open:evidence", memory=trace.name)
        self.plan("evidence", card.check)
        return self.play(card)

    def complicate(self, pc: str | None = None) -> None:
        if pc or self.dice.chance(COMPLICATION_CHANCE):
            here = self.place.id if self.place else ""
            fitting = [card for card in self.shelf.decks.complications if not card.places or here in card.places]
            if card := fresh(fitting, self.book.drawn, self.dice):
                self.cards.append(card.id)
                if pc:
                    friend = self.view.aliens[pc]
                    self.slots, mine = Slots(self.slots, pc=friend.name, tell=RACES[friend.race].tell), self.slots
                    self.plan("complication", card.check, pc=pc)
                    self.slots = mine
                else:
                    self.plan("complication", card.check)

    def bring_company(self) -> None:
        """Another alien is drawn into a scene that is not private, and gets its second check."""
        if self.scene.step not in ("involve", "evidence") or not self.checks:
            return
        others = [pc for pc in self.view.aliens if pc != self.alien.id and pc not in self.setting.refused]
        if others and self.dice.chance(COMPANY_CHANCE):
            friend = self.dice.pick(others)
            self.script["company"] = (friend,)
            self.prelude.append(f"{self.view.aliens[friend].name} is with you.")
            self.complicate(friend)
        else:
            self.complicate()

    def offer_the_crystal(self) -> None:
        fitting = [card for card in self.shelf.decks.crystals if card.crystal == self.alien.crystal]
        if card := fresh(fitting, self.book.drawn, self.dice):
            self.cards.append(card.id)
            self.plan("crystal", card.check)

    def set_the_stage(self) -> None:
        """At most a line of colour and a line about the lead, so that the opening stays the point."""
        npc, before = self.npc, list(filter(None, (self.own_answer(),)))
        if self.place:
            self.script |= {"sights": self.place.looks[:12], "props": self.place.props[:12]}
        if colour := self.colour():
            before.append(colour)
        if npc and not npc.met:
            before.append(self.line("meet", name=npc.name, look=npc.look))
        elif npc and not self.cites and (callback := self.callback(npc.id)):
            before.append(callback)
        elif self.scene.step == "suspicion" and not self.prelude and (alibi := self.alibi()):
            before.append(alibi)
        elif confidant := self.confidant():
            before.append(confidant)
        if bystanders := self.bystanders():
            self.script["bystanders"] = bystanders
            before.append(f"{listed(self.view.cast[each].called for each in bystanders)} is here too.")
        self.prelude[:0] = before

    def colour(self) -> str:
        """A look at a place not seen before, or a glimpse of the town's event. Each is told once."""
        drawn = self.book.drawn
        if self.place and f"{self.place.id}:0" not in drawn:
            self.cards.append(f"{self.place.id}:0")
            return self.place.looks[0]
        event = self.shelf.card(self.book.town_card, TownEvent)
        if event and "aftermath" not in self.view.clock.told and self.dice.chance(BACKDROP_CHANCE):
            for at, backdrop in enumerate(event.backdrops):
                if f"{event.id}:{at}" not in drawn:
                    self.cards.append(f"{event.id}:{at}")
                    return backdrop
        return ""

    def callback(self, npc: str) -> str:
        pc, facts = self.alien.id, self.view.facts
        known = [fact for fact in facts.get(npc, ()) if fact.pc == pc and _bears_retelling(fact)]
        here = facts.get(self.setting.place, ())
        known += (fact for fact in here if fact.kind in ("deed", "loss") and fact.pc == pc and _bears_retelling(fact))
        if not known or not self.dice.chance(CALLBACK_CHANCE):
            return ""
        # What the player made up matters most to them.
        fact = self.dice.weighted([(fact, 3 if fact.kind in ("deed", "said") else 1) for fact in known])
        self.cites.append(fact.id)
        return self.line(f"recall:{fact.kind}", memory=quoted(fact.text) if fact.kind == "said" else fact.text)

    def alibi(self) -> str:
        """A pursuer looks into one of the alien's routines, once."""
        if not self.dice.chance(ALIBI_CHANCE):
            return ""
        for place in self.shelf.public_places:
            routines = memories(self.view, place.name, self.alien.id, "routine")
            if routines and place is not self.place and f"routine:{routines[0].id}" not in self.book.drawn:
                self.cards.append(f"routine:{routines[0].id}")
                self.cites.append(routines[0].id)
                return self.line("recall:routine", place=place.name)
        return ""

    def own_answer(self) -> str:
        """A nod to a focus question answered in the player's own words."""
        routines = memories(self.view, self.setting.place, self.alien.id, "routine")
        own = routines and routines[-1].scene == self.scene.number and routines[-1].text not in self.setting.answers
        return self.line("routine") if own else ""

    def confidant(self) -> str:
        """Someone who knows has left the cast, but not the town."""
        friends = confidants(self.view, self.alien.id)
        if not friends or self.npc is None or not self.dice.chance(CONFIDANT_CHANCE):
            return ""
        bag = "confidant:warning" if self.scene.step == "suspicion" else "confidant"
        return self.line(bag, other=self.dice.pick(friends).called)

    def bystanders(self) -> tuple[str, ...]:
        """Someone whose haunt this is, unless they would take the scene from its lead."""
        if self.npc is None or self.scene.step == "agenda" or self.book.level == tuning.TOP_SCORE:
            return ()
        scores, pc = self.view.scores or {}, self.alien.id
        most = scores.get(self.npc.id, {}).get(pc, 0)
        for npc in self.view.cast.values():
            here = npc.haunt == self.setting.place and npc.met and npc is not self.npc and npc is not self.other
            if here and npc.last_scene < self.scene.number - 1 and scores.get(npc.id, {}).get(pc, 0) <= most:
                return (npc.id,)
        return ()
