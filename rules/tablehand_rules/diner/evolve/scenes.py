"""Scenes."""

from tablehand_rules.diner import events as e
from tablehand_rules.diner.evolve.changes import counted, with_alien, with_book, with_drawn, with_npc, with_setting
from tablehand_rules.diner.evolve.forgetting import without_the_scene
from tablehand_rules.diner.state import Scene, Setting, State, but


def scene_called(state: State, event: e.SceneCalled) -> State:
    return with_book(state, call=event.call)


def scene_started(state: State, event: e.SceneStarted) -> State:
    scene = Scene(
        event.number, event.step, event.pc, event.npc, event.level, event.fallback, event.passed, event.secret
    )
    offered = state.aliens[event.pc].offered or event.step == "agenda"
    state = with_alien(state, event.pc, last_scene=event.number, offered=offered)
    if event.npc:
        state = with_npc(state, event.npc, last_scene=event.number)
    clock = but(state.clock, scenes=state.clock.scenes + 1, total=event.number)
    return but(state, scene=scene, last=scene, clock=clock, lines={})


def scene_prepared(state: State, event: e.ScenePrepared) -> State:
    return with_book(state, call=None, card=event.card, level=event.level)


def focus_asked(state: State, event: e.FocusAsked) -> State:
    refused = state.setting.refused if state.setting else ()
    setting = Setting("focus", event.place, event.pc, event.question, event.answers, refused)
    return with_drawn(but(state, setting=setting), event.card)


def focus_skipped(state: State, event: e.FocusSkipped) -> State:
    assert state.scene
    met = f"{state.scene.npc}/{event.pc}" if event.reason == "cornered" else None
    cornered = tuple(pair for pair in state.book.cornered if pair != met)
    return with_book(but(state, setting=Setting("frame", event.place, event.pc)), cornered=cornered)


def focus_answered(state: State, event: e.FocusAnswered) -> State:
    return with_setting(state, stage="frame")


def focus_declined(state: State, event: e.FocusDeclined) -> State:
    assert state.setting
    return with_setting(state, refused=(*state.setting.refused, event.pc))


def scene_scrapped(state: State, event: e.SceneScrapped) -> State:
    assert state.scene
    if state.book.level == 5:
        state = with_book(state, cornered=(*state.book.cornered, f"{state.scene.npc}/{state.scene.pc}"))
    return counted(state, "scrapped")


def scene_planned(state: State, event: e.ScenePlanned) -> State:
    script = event.script
    return with_drawn(
        with_book(state, script=script, plan=dict(enumerate(script.checks)), slots=len(script.checks)), *script.cards
    )


def scene_framed(state: State, event: e.SceneFramed) -> State:
    assert state.scene
    for npc in event.strangers:
        # The table knows a secret scene's lead from `scene_started`, and nobody else who was there.
        if npc == state.scene.npc or not state.scene.secret:
            state = with_npc(state, npc, met=True)
    return with_setting(
        state,
        stage="play",
        title=event.title,
        opening=event.opening,
        present=event.present,
        company=event.company,
        chances=event.chances,
        sights=event.sights,
        props=event.props,
    )


def scene_joined(state: State, event: e.SceneJoined) -> State:
    assert state.setting
    return with_setting(state, company=(*state.setting.company, event.pc))


def npc_entered(state: State, event: e.NpcEntered) -> State:
    assert state.scene and state.setting
    entered = with_setting(state, present=(*state.setting.present, event.npc))
    return entered if state.scene.secret else with_npc(entered, event.npc, met=True)


def scene_ended(state: State, event: e.SceneEnded) -> State:
    # A card that was cut before it could be framed is spent all the same.
    state = with_drawn(without_the_scene(state), state.book.card) if event.cut else state
    setting = state.setting
    assert setting
    for npc in setting.present:
        if state.cast[npc].wound == "stunned":
            state = with_npc(state, npc, wound=None)
    book = but(
        state.book, card="", level=None, script=None, plan={}, slots=0, introduced=(), roused=False, unwitnessed=False
    )
    there = (setting.actor, *setting.company) if setting.stage == "play" else ()
    return but(state, scene=None, setting=None, trial=None, proposal=None, book=book, last_company=there, lines={})
