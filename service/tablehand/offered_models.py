"""The models that a newcomer is offered."""

from dataclasses import dataclass


@dataclass(frozen=True)
class OfferedModel:
    id: str
    name: str
    model: str
    gigabytes: float
    licence: str
    about: str

    @property
    def label(self) -> str:
        return f"{self.name} ({self.gigabytes} GB, {self.licence} licence)"


OFFERED = (
    OfferedModel(
        id="qwen3",
        name="Qwen3 4B Instruct",
        model="hf:unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M",
        gigabytes=2.5,
        licence="Apache 2.0",
        about="For a computer with 8 GB of memory or more.",
    ),
    OfferedModel(
        id="smollm2",
        name="SmolLM2 1.7B Instruct",
        model="hf:HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF:Q4_K_M",
        gigabytes=1.1,
        licence="Apache 2.0",
        about="Quicker and plainer, for an older computer. English only.",
    ),
)


def model_called(word: str) -> str:
    """The model for an offer's id, or the recommended one for no word. Any other word names a model itself."""
    return next((offer.model for offer in OFFERED if word in ("", offer.id)), word)


def name_of(model: str) -> str:
    return next((offer.name for offer in OFFERED if offer.model == model), model)
