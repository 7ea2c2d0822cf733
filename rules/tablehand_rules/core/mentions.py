"""The people, things and deeds that a request for ideas mentions."""

import re
from collections.abc import Iterable, Iterator

TITLES = {
    **dict.fromkeys(("Mr", "Sir", "Lord", "Uncle", "Father", "Brother", "Monsieur"), "he"),
    **dict.fromkeys(("Mrs", "Miss", "Ms", "Lady", "Aunt", "Sister", "Madame", "Widow"), "she"),
    **dict.fromkeys(("Dr", "Doc", "Professor", "Sheriff", "Deputy", "Coach", "Reverend", "Judge", "Mayor"), ""),
    **dict.fromkeys(("Officer", "Agent", "Captain", "Colonel", "Major", "General", "Sergeant", "Cousin"), ""),
}
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+|['\u2019](?!s\b)[^\W\d_]{3,})*")
_TITLED = re.compile(rf"\b((?i:{'|'.join(TITLES)}))\.? ({_WORD.pattern})")
_NO_NAME = re.compile(
    r"i|a|an|the|he|she|it|we|they|you|his|her|my|our|their|this|that|there|what|who|how|why|when|where|which|"
    r"\w+day|christmas|easter|halloween|thanksgiving|"
    r"(?:some|no|every|any)(?:one|body|thing)?|npcs?|pcs?|gm|referee|bureau|earth|players?|aliens?|people|things?|one|now|then|describe|narrate",
    re.I,
)
_ACTS = re.compile(r" (?:just|is|has|was|gets|got|will|\w+ed|\w+[^s\W]s|lost|won|found|saw|fell|left)\b")
_BEFORE_NAME = re.compile(
    r"\b(?:envoy|for|does|would|will|is|suspects?|"
    r"narrate|describe|with|named|called|about|if|when|(?:suspicion|doubt) on|blames?|frames?) $",
    re.I,
)
_STOP = (
    r"(?=\s*(?:[,.;:!?(]|$)|\s(?:and|but|while|when|so|because|with|in|at|on|behind|under|that|which|what|from|"
    r"they|he|she|it|is|was|by|near|to|for|outside|inside|again|today|yesterday|last)\b)"
)
_THING = re.compile(
    r"\b(?:f[io]u?nds?|left|leaves?|drop(?:s|ped)?|lost|loses?|s(?:ees?|aw)|stole|steals?|discover(?:s|ed)?|"
    r"notice[sd]?|pick(?:s|ed)? up|(?:hold|comes?|becomes?) of|about|spot(?:s|ted)|dug up) "
    rf"(?:the|an?|his|her|their|my|some|\w+['\u2019]s) ([\w -]{{2,40}}?){_STOP}",
    re.I,
)
_NO_THING = re.compile(r"(?:evidence|trace|clue|suspicion|roll|check|test|scene|truth|alien|player|pc)s?", re.I)
_PHRASE = r"[\w' -]{2,70}?(?=\s*(?:[,.;:!?(]|$)|\s(?:and|but|while|when|so|because|in front of)\b)"
_DOING = re.compile(rf"\b(?:for|at|in|while|of) ((?!\w*thing\b)[a-z]{{3,}}(?<!even)(?<!morn)(?<!open)ing {_PHRASE})")
_DEED = re.compile(
    r"\b(?:tr(?:y|ies|ied|ying)|fail(?:s|ed|ing)?|manag(?:e|es|ed|ing)|attempt(?:s|ed|ing)?) to "
    rf"({_PHRASE})",
    re.I,
)


def says(text: str, phrase: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.I) is not None


def best_named(text: str, names: Iterable[tuple[str, str]]) -> str | None:
    """Of these ids and names, the id of whoever the text names most fully. A title alone names nobody."""
    said = {word.casefold() for word in _WORD.findall(text)} - {title.casefold() for title in TITLES} - {"the", "old"}
    counts = {key: len(said.intersection(_WORD.findall(name.casefold()))) for key, name in names}
    return max((key for key in counts if counts[key]), key=counts.__getitem__, default=None)


def titled_name(text: str) -> str | None:
    return next((found[0] for found in _TITLED.finditer(text) if found[2][0].isupper()), None)


def bare_names(text: str) -> Iterator[str]:
    """Capitalised words that stand where a person would."""
    for found in _WORD.finditer(text):
        if found[0].istitle() and not _NO_NAME.fullmatch(found[0]) and found[0] not in TITLES:
            before = text[max(0, found.start() - 12) : found.start()]
            acts = _ACTS.match(text, found.end()) and not before.lower().endswith("the ")
            if acts or _BEFORE_NAME.search(before):
                yield found[0][:60]


def pronoun_for(name: str, text: str) -> str:
    """He or she, by the title or else by the request. Empty if neither tells."""
    told = {
        "she" if word.lower() in ("she", "her") else "he" for word in re.findall(r"\b(?:s?he|her|hi[ms])\b", text, re.I)
    }
    return TITLES.get(name.split()[0].rstrip(".").title()) or (told.pop() if len(told) == 1 else "")


def thing_in(text: str) -> str | None:
    """What was found, lost or asked about: 'they left a ray gun behind' gives 'the ray gun'."""
    return next((f"the {found[1]}" for found in _THING.finditer(text) if not _NO_THING.fullmatch(found[1])), None)


def deed_in(text: str) -> str | None:
    """What was tried: 'Zib failed to fix his radio' gives 'fix the radio'."""
    return _impersonal(_DEED.search(text))


def doing_in(text: str) -> str | None:
    """The same, where it is put as 'parts for fixing his radio'."""
    return _impersonal(_DOING.search(text))


def _impersonal(found: re.Match[str] | None) -> str | None:
    return re.sub(r"\b(?:his|their|my|her(?= \w))\b", "the", found[1]) if found else None
