"""What a line of talk is about, so that the reply can fit it."""

import re

from tablehand_rules.diner.events import Topic
from tablehand_rules.diner.speech import point_of
from tablehand_rules.diner.words import gist

# The first match wins, so the more pointed topics come first.
_CUES: dict[Topic, str] = {
    "alien": r"aliens?|martians?|saucers?|spaceships?|(my|home|another) (planet|world)|outer space|not (a )?human|mars"
    r"|life (out|up) there|other (planets|worlds)",
    "plea": r"(don'?t|do not|won'?t|not) (tell|say anything|breathe a word)|going to tell|between us"
    r"|keep (it|this|that) (quiet|to)",
    "secret": r"secrets?|hiding|confess|the truth",
    "recall": r"remember (what|when|how|the time|where|my)|what did i (say|tell)|where (am i|i am|i'm"
    r"|i come) from(?=\?)"
    r"|what(?:'s| is) my name|who am i|who i am",
    "seen": r"what (did|have) you seen?|did you see|what you saw|what do you know about me",
    "opinion": r"(think|make|feel) (of|about) me|think i am"
    r"|(like|trust|suspect|following|watching|remember) me|suspicious",
    "excuse": r"imagin\w+|can explain|misunderst\w+|trick of|mistaken|not what it look\w+|perfectly normal",
    "threat": r"or (else|i('ll| will)? (tell|call|go|make))|and i('ll| will)? tell (every\w+|the)"
    r"|unless you|you('ll| will) regret",
    "insult": r"idiot|fool|stupid|ugly|shut up|hate you|get lost|jerk|(kill|hurt) you|be sorry"
    r"|liar|coward|your business",
    "bargain": r"deal|bargain|in (return|exchange)|you owe me|what would it take|name your price"
    r"|i('ll| will) [^.?!]+ if you|if you [^.?!]+ i('ll| will)",
    "sympathy": r"sorry (for your|to hear|about your)|condolences|you poor|that'?s (terrible|awful|too bad|so sad)"
    r"|proud of you|not your fault",
    "sorry": r"sorry|apologi[sz]e|forgive|my fault|pardon",
    "thanks": r"thanks?|obliged|grateful",
    "goodbye": r"good ?bye|good ?night|so long|see you (later|soon|around|tomorrow)|farewell|must be going",
    "advice": r"should i|advice|advise|any tips|how do i|what do i do",
    "promise": r"i (promise|swear)|my word|count on me",
    "invitation": r"(go|come|dance|eat|dine|walk)\b.* with me|join me|care to|(go|come) to (dinner|supper|the \w+)\?",
    "offer": r"(?<!where )(can|may|could|shall) i (help|get|buy)|i('ll| will| can) help|let me|how can i help"
    r"|would you like|need (a hand|help)",
    "trouble": r"what'?s (wrong|the matter)|what happened|upset|troubl\w+|bother\w+|worried|you (all right|ok|okay)"
    r"|what do you (need|want (from|with|of) me|want me to)|what'?s (the problem|this about)"
    r"|why are you (here|asking|following|looking|crying|so)|what'?s going on|what are you doing here"
    r"|tell me (more|about it|everything)|^\W*(go on|what else|and then|why|how so|meaning)\W*$",
    "want": r"you (really )?(want|wish|need|dream|hope)|your (dream|wish|ambition)",
    "family": r"your (family|folks|wife|husband|kin|friends)|you married"
    r"|(any|have a|got a|you have|you got) (family|kin|kids|children|friends|wife|husband)|your (kids|children|mother)",
    "history": r"how long have you|(born|grow up|lived?) here|where are you from|your (past|story)|about yourself",
    "origin": r"i('m| am| come| came) (just |only |originally )?from|moved (here )?from|back home"
    r"|where i come from|new (here|in town)|my name(?:'s| is)|i (work as|used to be) an?",
    "work": r"your (job|work|line)|for a living|business|how'?s work|what do you do|who are you",
    "gossip": r"news|gossip|rumou?rs?|heard|what'?s (new|happening)|anything (odd|strange|unusual)|lately",
    "order": r"pass (me )?the|i'?ll have|(can|could|may) i (have|borrow)|cup of|slice of",
    "request": r"(^\W*|(?<=[,.!] ))((can|could|may|might) i|(will|would|could|can) you(?! tell| know| say))\b.*(?=\?)"
    r"|^\W*(give me|hand (it|me|over)|put (that|it) down|let me (go|in|out|through)|stop that)",
    "weather": r"weather|rain\w*|snow\w*|(nice|fine|lovely|hot|cold) (day|night|enough|out)",
    "praise": r"(love|like|admire) your?|well done|nice|lovely|kind of you|i love you|handsome|beautiful"
    r"|wonderful|swell",
    "greeting": r"^\W*(hello|hi|hey|howdy|greetings|(good )?(morning|afternoon|evening)|how are you|how do you do)",
    "yes": r"^\W*(yes|yeah|sure|of course|certainly|all right|ok|okay|gladly)",
    "no": r"^\W*(no|nope|never|i won'?t|i can'?t|i'?d rather not)",
}
_COURTESIES = ("sympathy", "sorry", "thanks", "praise", "greeting", "yes", "no", "weather")
"""What gives way to a question that comes with it."""
_UNMARKED = re.compile(
    r"(?i)((who|what|where|when|why|how)('s)? (?!a\b)|(do|did|are|were|have|is) (you|there|it|s?he)\b)[^.!]*$"
)
"""A question typed without its mark."""
_PATTERNS = [(topic, re.compile(rf"(?<!\w)(?:{cues})(?!\w)", re.I)) for topic, cues in _CUES.items()]


def topic_of(text: str) -> Topic:
    text = text.replace("\u2019", "'")
    found = next((topic for topic, pattern in _PATTERNS if pattern.search(text)), None)
    if found in _COURTESIES and (point := point_of(text)) != text:
        return topic_of(point)
    # "Morning. How is the team?" is a question with its hat raised.
    if found in ("greeting", "yes", "no") and "?" in text and len(gist(text)) > 3:
        found = None
    return found or ("question" if "?" in text or _UNMARKED.match(text) else "chat")
