"""Love asked for, given, passed and spent."""

from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.log import Event
from tablehand_evals.auditor.unearthly.model import Voyage


def _challenged(g: Voyage, seat: str) -> bool:
    return bool(g.posed and g.posed["seat"] == seat)


def _asker(g: Voyage, seat: str) -> str | None:
    return g.asking[-1][0] if g.asking and g.asking[-1][1] == seat else None


def _give(j: Judge, g: Voyage, seat: str, giver: str | None) -> None:
    pc, scene = g.pcs[seat], g.now
    j.check("love", not pc.loved, "A PC gains a second point of love in one scene.")
    if giver in g.pcs:
        free = g.pcs[giver].able and not g.pcs[giver].owes_action
        j.check("love", giver != seat and free, "The giver has no action to give up.")
    elif j.check(
        "love", giver and giver == scene.companion and not scene.companion_gave, "Only the companion gives, once."
    ):
        kin = g.npcs[giver or ""].role == "relative"
        j.check(
            "love", kin or (giver == pc.suitor and g.courting(pc)), "The giver is neither family nor the PC's suitor."
        )
        j.check("npcs", g.fit(giver), "Someone dead or resting shows love.")
        j.check("clocks", not (kin and g.hampered("scandal")), "A relative shows love after scandal has struck.")
    if given := j.find("love_given"):
        fresh = (frozenset((seat, giver or "")), given["gesture"]) not in g.gestures
        j.check("love", fresh, "A gesture passes between one pair twice in a session.")
    j.need("love", "love_given", seat=seat, giver=giver)


def ask_love(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    giver = move["giver"]
    j.check("love", _challenged(g, seat) or (_asker(g, seat) and giver not in g.pcs), "Love is asked for out of turn.")
    if giver in g.pcs:
        j.need("love", "love_asked", seat=seat, giver=giver)
    else:
        _give(j, g, seat, giver)


def answer(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    asker = _asker(g, seat)
    if not j.check("love", asker, "Nobody has asked this PC for love.") or not asker:
        return
    g.asking.pop()
    if move["type"] == "give_love":
        _give(j, g, asker, seat)
    else:
        j.need("love", "love_declined", giver=seat)


def forfeit(j: Judge, g: Voyage, forfeited: Event) -> None:
    j.check("love", g.pcs[forfeited["seat"]].owes_action, "A PC who gave no love is passed over.")
    j.claim(forfeited)


def award_love(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    _give(j, g, move["seat"], g.now.companion)


def pass_love(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    asked = _asker(g, seat) == move["to"]
    j.check("love", (asked or _challenged(g, seat)) and move["to"] != seat, "Love is passed out of turn.")
    j.check("love", g.pcs[seat].love > 0, "A PC passes love that they do not hold.")
    j.need("love", "love_passed", giver=seat, seat=move["to"])
    if asked:
        g.asking.pop()


def spend(j: Judge, g: Voyage, seat: str, points: int, on: str) -> None:
    j.check("love", points <= g.pcs[seat].love, "A PC spends love that they do not hold.")
    j.need("love", "love_spent", seat=seat, points=points, on=on)


def spend_love(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    on = move["on"]
    j.check("love", _challenged(g, seat), "Love is spent out of turn.")
    spend(j, g, seat, 1, on)
    if on != "essence":
        mends = on in ("major", "exhaustion") and g.pcs[seat].hurts[on] > 0
        j.check("recovery", mends, "Love restores only a major hurt or an exhaustion that is marked.")
        j.need("recovery", "healed", seat=seat, hurt=on)
