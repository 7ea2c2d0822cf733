"""Text that is not story: assistant chatter, refusals, reasoning and the prompt itself."""


def is_refusal(text: str) -> bool:
    return text.startswith(("I'm sorry", "I cannot", "As an AI"))


def is_musing(text: str) -> bool:
    return text.startswith("Okay, ")
