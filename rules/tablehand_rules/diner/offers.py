"""What a player may do now."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from tablehand_rules.core.offers import FREE, Between, Faces, Limit, Offer, OneOf, SomeOf
from tablehand_rules.core.wording import counted
from tablehand_rules.diner import buying, hunt, moves, sheet, tuning
from tablehand_rules.diner.creation import NAMES
from tablehand_rules.diner.odds import percent
from tablehand_rules.diner.plain import goal_of
from tablehand_rules.diner.rolling import can_regenerate
from tablehand_rules.diner.state import Alien, Chance, Setting, Trial, Way
from tablehand_rules.diner.talk import hosts_here
from tablehand_rules.diner.terms import ATTRIBUTES, HOSTS, RACES, WOUNDS
from tablehand_rules.diner.view import View
from tablehand_rules.diner.words import clip

People = tuple[tuple[str, str], ...]

ATTRIBUTE = OneOf(
    {
        "perspicacity": "Perspicacity (wits)",
        "personality": "Personality (charm)",
        "determination": "Determination (will)",
        "grace": "Grace (calm)",
        "mobility": "Mobility (speed)",
        "physicality": "Physicality (strength)",
    }
)
ACT = OneOf(
    {
        "other": "Nothing special",
        "device": "Working a device",
        "flirt": "Flirting",
        "calm": "Calming an aggressor",
        "track": "Following a trail",
        "lift": "Moving an object",
        "tidy": "Clearing up a trace",
        "unmask": "Dropping your disguise",
    }
)
YES_NO = OneOf({False: "No", True: "Yes"})
SHOWN_PURCHASES = 3

_AN_ABILITY = re.compile(
    r"\b(telekine\w+|levitat\w+|float|(my|your) (mind|powers?|ability|nose)|mentally|comprehend|seduce|sniff|scent"
    r"|use (my |your )?(calm|track))\b",
    re.I,
)
_FACES = Faces(tuning.DIE)
_ASK = Offer("Ask about your surroundings", moves.Ask(text="Is there a back door?"), {"text": FREE})
_LOOK = Offer("Look about", moves.Look())
_JOIN = Offer("Join this scene", moves.JoinScene())
_REGENERATE = Offer("Regenerate your wounds", moves.Regenerate())
_FORFEIT = Offer("Back out, and lose the goal", moves.BackOut())
_WITHDRAW = Offer("Think better of it (free)", moves.BackOut())
_MOVE_ON = Offer("On to the next scene", moves.EndScene())
_LET_GO = Offer("Let the opening go by", moves.EndScene(), cites="diner.next.agenda")
_WRAP_UP = Offer("Wrap up the session here", moves.WrapUp())
_PAUSE = Offer("Pause the session here", moves.WrapUp())
_OWN_ANSWER = Offer("Answer in your own words", moves.AnswerFocus(text="I have my reasons."), {"text": FREE})
_DECLINE = Offer("Say no (it happens without you, and seldom well)", moves.DeclineFocus())
_AFTER_WRAP_UP = (
    Offer("Start the next session", moves.NextSession()),
    Offer(f"Go on for {tuning.EXTRA_SCENES} more scenes", moves.GoOn()),
)
_END_CAMPAIGN = Offer("End the campaign, with an epilogue", moves.EndCampaign())


def stop_offer(view: View) -> Offer:
    return _WRAP_UP if view.clock.scenes >= tuning.SHORTEST_SESSION else _PAUSE


def player_offers(view: View) -> tuple[Offer, ...]:
    mine = view.seat in view.waiting
    if view.draft:
        return tuple(_creation(view)) if mine else ()
    if view.you is None or view.phase == "ended":
        return ()
    alien, setting = view.aliens[view.you], view.setting
    if setting is None:
        say = _say((), view.phase != "away")
        if view.phase == "wrap_up" and mine:
            return (*_AFTER_WRAP_UP, say, _END_CAMPAIGN) if view.seat == view.waiting[0] else (*_AFTER_WRAP_UP, say)
        return (say,)
    if setting.stage != "play":
        return _focus(setting) if mine else (_say((), False),)
    if alien.id != setting.actor and alien.id not in setting.company:
        return _say((), False), _JOIN
    people = tuple((npc, f"{view.cast[npc].name}, {view.cast[npc].job}") for npc in setting.present)
    talk = (_say(people, hosts_here(setting.place)), _ASK, _LOOK)
    if not mine:
        return talk
    if view.trial:
        return (*_in_check(view, alien, setting, view.trial, people), *talk)
    return (*_at_leisure(view, alien, setting, people), *talk, stop_offer(view))


def _creation(view: View) -> Iterator[Offer]:
    draft = view.draft
    assert draft
    yield Offer("Roll the rest" if draft.race else "Roll me an alien", moves.RollAlien())
    if not draft.race:
        races = {race: f"{kin.name}: {kin.look}; {kin.primary.title()} 6; {kin.gift}" for race, kin in RACES.items()}
        yield Offer("Pick a race", moves.ChooseRace(race="volani"), {"race": OneOf(races)})
        yield Offer("Roll a race", moves.ChooseRace(race=None))
    elif not draft.attributes:
        rest = tuple(each for each in ATTRIBUTES if each != RACES[draft.race].primary)
        ranked = SomeOf({each: ATTRIBUTE.labels[each] for each in rest}, len(rest), len(rest))
        yield Offer("Rank your attributes: 5, 4, 3, 2, 1", moves.AssignAttributes(order=rest), {"order": ranked})
        yield Offer("Roll your attributes", moves.AssignAttributes(order=None))
    elif view.you is None:
        first = moves.NameAlien(name=NAMES[int(view.seat[1:]) - 1])
        yield Offer("Type a name", first, {"name": FREE})
        yield Offer("Pick a name", first, {"name": OneOf({name: name for name in NAMES[:9]})})
        yield Offer("Roll a name", moves.NameAlien(name=None))
    else:
        if view.agenda_menu:
            picked = moves.ChooseAgenda(card=next(iter(view.agenda_menu)), text=None)
            yield Offer("Pick a hidden agenda", picked, {"card": OneOf(view.agenda_menu)})
        yield Offer("Write your own agenda", moves.ChooseAgenda(card=None, text="I want to go home."), {"text": FREE})


def _focus(setting: Setting) -> tuple[Offer, ...]:
    return (*(Offer(answer, moves.AnswerFocus(text=answer)) for answer in setting.answers), _OWN_ANSWER, _DECLINE)


@lru_cache(maxsize=512)
def _say(people: People, hosts: bool) -> Offer:
    hearers: dict[str | None, str] = {None: "Whoever is listening"}
    hearers.update((*people, *HOSTS.items()) if hosts else people)
    fields: dict[str, Limit] = {"text": FREE, "to": OneOf(hearers)} if len(hearers) > 1 else {"text": FREE}
    return Offer("Say something", moves.Say(text="Good evening.", to=None), fields)


@lru_cache(maxsize=512)
def _attempt(people: People, check: str) -> Offer:
    """`check` is what is on the table: `none`, `opening`, `imposed` or `chosen`."""
    fields: dict[str, Limit] = {"text": FREE, "attribute": ATTRIBUTE, "act": ACT}
    if check != "chosen":
        fields |= {"target": OneOf({None: "Nobody", **dict(people)}), "danger": YES_NO, "agenda": YES_NO}
    if check == "imposed":
        fields["aside"] = YES_NO
    label = {"none": "Try something of your own", "opening": "Go about it your own way"}.get(
        check, "Do it your own way"
    )
    example = moves.Attempt.model_validate(
        {"text": "I search for something useful.", "attribute": "perspicacity", "agenda": check == "opening"}
    )
    return Offer(label, example, fields)


@lru_cache(maxsize=512)
def _attack(people: People, may_kill: bool) -> Offer:
    fields: dict[str, Limit] = {
        "text": FREE,
        "target": OneOf(dict(people)),
        "attribute": OneOf({each: ATTRIBUTE.labels[each] for each in ("physicality", "mobility")}),
        "act": OneOf({"other": "By hand", "lift": "By hurling something"}),
        "deadly": YES_NO,
        "intent": OneOf({wound: wound.title() for wound in WOUNDS if may_kill or wound != "killed"}),
    }
    return Offer("Attack", moves.Attack.model_validate({"text": "I throw a punch.", "target": people[0][0]}), fields)


def _drastic(view: View, alien: Alien, setting: Setting, people: People) -> Iterator[Offer]:
    if can_regenerate(alien, setting.regenerated):
        yield _REGENERATE
    if people and "violence" not in view.barred:
        yield _attack(people, "death" not in view.barred)


def _at_leisure(view: View, alien: Alien, setting: Setting, people: People) -> Iterator[Offer]:
    if alien.id == setting.actor:
        for chance in setting.chances:
            yield _chance(alien, chance)
        yield _LET_GO if any(chance.purpose != "crystal" for chance in setting.chances) else _MOVE_ON
    if trace := hunt.within_reach(setting, alien.id):
        going_back = moves.Attempt.model_validate(
            {"text": clip(f"I get rid of {trace.name}"), "attribute": "grace", "act": "tidy"}
        )
        yield Offer(f"Go back for {trace.name} (a new check)", going_back, cites="diner.consequences")
    opening = alien.id == setting.actor and any(chance.purpose == "agenda" for chance in setting.chances)
    yield _attempt(people, "opening" if opening else "none")
    yield from _drastic(view, alien, setting, people)


@cache
def _take(slot: int) -> moves.TakeChance:
    return moves.TakeChance(slot=slot)


def _chance(alien: Alien, chance: Chance) -> Offer:
    rolls = " or ".join(f"{each.title()} {alien.attributes[each]}" for each in chance.attributes)
    if chance.purpose == "crystal":
        return Offer(f"{chance.goal} ({rolls})", _take(chance.slot), cites="diner.janus-crystal")
    if chance.purpose != "agenda" or not chance.tier:
        return Offer(f"{chance.goal} ({rolls}; this decides your ending)", _take(chance.slot), cites="diner.endings")
    points = sheet.award(alien.earned, chance.tier)
    pays = f"; earns {counted(points, 'story point')}" if points else ""
    return Offer(f"{chance.tier.title()}: {chance.goal} ({rolls}{pays})", _take(chance.slot))


def _in_check(view: View, alien: Alien, setting: Setting, trial: Trial, people: People) -> Iterator[Offer]:
    if trial.way is not None:
        yield from _after_the_roll(alien, trial)
        return
    needed = buying.for_the_goal(trial)
    for number in ranked_ways(trial):
        example, fields = _roll(number, alien.points)
        yield Offer(way_label(trial.ways[number], needed), example, fields)
    if trial.purpose not in ("attack", "regenerate"):
        yield _attempt(people, "imposed" if trial.imposed else "chosen")
    yield _FORFEIT if trial.imposed else _WITHDRAW
    if trial.imposed:
        yield from _drastic(view, alien, setting, people)


def ranked_ways(trial: Trial) -> list[int]:
    """The player's own way first, then the likeliest to buy all. An ability comes last, unless their words name it."""
    ways = trial.ways
    # The card's approaches belong to the card's goal, and make no sense for one of the player's own.
    own = [at for at, way in enumerate(ways) if way.approach is None and trial.purpose == "agenda"]
    shown = own if own and goal_of(ways[own[0]].label) == trial.goal else range(len(ways))
    if trial.purpose == "improvised":
        # Telekinesis rolls Mobility by either approach, and one such way is enough.
        shown = list(
            {(ways[at].attribute, ways[at].ability, ways[at].approach is None): at for at in shown[::-1]}.values()
        )
    return sorted(
        shown,
        key=lambda at: (
            ways[at].approach is not None,
            (ways[at].ability is not None) != _by_ability(trial, ways[at]),
            -ways[at].odds[-1],
            -ways[at].dice,
        ),
    )


def _by_ability(trial: Trial, way: Way) -> bool:
    words = way.label if way.approach is None else trial.goal if trial.purpose == "improvised" else ""
    return bool(words and _AN_ABILITY.search(words))


@lru_cache(maxsize=512)
def _roll(way: int, points: int) -> tuple[moves.Roll, dict[str, Limit]]:
    fields: dict[str, Limit] = {"points": Between(0, points), "faces": _FACES} if points else {"faces": _FACES}
    return moves.Roll(way=way, points=0, faces=None), fields


def way_label(way: Way, needed: int) -> str:
    ability = f" with {way.ability.title()}, which incurs suspicion" if way.ability else ""
    ability += ", with your disguise dropped" * (way.act == "unmask")
    whole = f", every part {percent(way.odds[-1])}" if len(way.parts) > needed else ""
    pool = f"{way.attribute.title()}{ability}: {counted(way.dice, 'die', 'dice')}"
    return f"{way.label.rstrip('.')} ({pool}; goal {percent(way.odds[needed - 1])}{whole})"


def _after_the_roll(alien: Alien, trial: Trial) -> Iterator[Offer]:
    purchases = buying.purchases(trial)
    parts = buying.parts_of(trial, buying.taken(trial))
    examples = [moves.Spend(parts=tuple(part.id for part in bought)) for bought in purchases[:SHOWN_PURCHASES]]
    for bought, example in zip(purchases, examples, strict=False):
        yield Offer(
            f"Buy: {' + '.join(clip(part.label, 60) for part in bought)}" if bought else "Take the consequences",
            example,
        )
    if alien.points:
        price = "" if trial.pushed else ", which incurs suspicion"
        yield Offer(
            f"Spend a story point on one more die{price} ({alien.points} left)",
            moves.Push(faces=None),
            {"faces": _FACES},
        )
    if trial.successes:
        choice = SomeOf({part.id: part.label for part in parts}, 0, trial.successes)
        yield Offer("Choose the parts yourself", examples[0], {"parts": choice})
