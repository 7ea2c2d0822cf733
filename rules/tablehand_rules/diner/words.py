"""Clipping and quoting a player's words, and fitting people's names into ours."""

from tablehand_rules.diner.state import Npc

NOBODY = {"npc": "a passer-by", "they": "the passer-by", "them": "them", "their": "their", "job": "neighbor"}


def clip(text: str, length: int = 160) -> str:
    text = " ".join(text.split()) or "…"
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def quoted(text: str, length: int = 160) -> str:
    return "“" + clip(text, length).strip('"“”') + "”"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Slots(dict[str, str]):
    """Fillings for a card's slots. A slot with a capital gets a capital."""

    def __missing__(self, slot: str) -> str:
        if slot[0].islower():
            raise KeyError(slot)
        return capital(self[slot.lower()])

    def fill(self, text: str) -> str:
        return text.format_map(self) if "{" in text else text


def pronouns(npc: Npc) -> dict[str, str]:
    # Cards conjugate in the singular, so a name stands in for "they".
    they, them, their = {"he": ("he", "him", "his"), "she": ("she", "her", "her")}.get(
        npc.pronouns, (npc.called, "them", "their")
    )
    return {"npc": npc.called, "they": they, "them": them, "their": their, "job": npc.job}
