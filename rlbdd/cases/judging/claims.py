"""From the text of an expectation to the claims in it."""

import re
from dataclasses import dataclass, replace

from rlbdd.cases.grammar import CLAIM_VERB, fits, has, is_claim, pattern, without
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.quoting import as_written, quotes_in, seal, unquoted
from rlbdd.cases.regions import DIALOG, ROW
from rlbdd.cases.terms import COUNT

_JOINT = r"(\s*(?:;|\.(?=\s))\s*|,?\s(?:and|but|while|whereas|so)\s(?:then\s)?|,\s)"
# Words that add nothing to what must hold.
_ASIDES = (
    r"\((?:no need|do not check|don't check|ignore|not necessary)[^)]*\)|"
    r"^(?:then|that|whether|if|expect(?:ed)?:?) "
)
_ADVERBS = (
    "(?-i:now|successfully|automatically|also|then(?! QUOTE| [A-Z])|clearly|again|as expected|"
    "accordingly|as a result|eventually|already|currently|by default|yet)|both(?= .+ and )|"
    "(?<=are )both|both(?= are )"
)
_ONCE_ENTERED = (
    r"\bthe ([a-z]+(?: and [a-z]+| [a-z]+)??) (?:that (?:was|were) (?:entered|typed)"
    r"(?: earlier| before)?|(?:entered|typed) (?:earlier|before|previously))"
)
_STOCK = r"\b(?:the (?:item|product|book)|it) is ((?:in|out of) stock)\b"
_MODAL = r"(?:should|must|shall|will|does|do|did|ought to|needs? to|is expected to)"
_PARTICIPLE = r"(?:\w+ed|shown|hidden|gone|open|visible|sent|paid|empty|ready|kept|chosen|set)"
# Wordings, each with the plainer one that says the same.
_PLAINER = (
    (r"\blisting(?= (?:page|screen|view)\b)", "list"),
    (r"\b(?:options|entries|items|buttons) (?:like|such as) (?=QUOTE)", ""),
    (r"\b(?:is (?:filtered|updated)|updates|refreshes|changes) to (?:show|display)\b", "shows"),
    (r"\bcan (not )?be (?:clicked|pressed|edited)\b", r"is \1enabled"),
    (r"\b(?:deletion|removal) is (not )?(?:confirmed|successful)$", r"is \1deleted"),
    (rf"^(.+) is the only (?:{ROW}|(?:{ROW}|\w+) (?:listed|shown))$", r"only \1 is listed"),
    (r"\bis (not )?returned$", r"is \1listed"),
    (r"^the (?:page|board|screen|view) is (?:titled|headed) ", "the heading is "),
    (r"^the results page (?=\w+s\b)", "the page "),
    (r"\bcreation is (not )?(?:confirmed|successful)$", r"is \1created"),
    (r"\b(?:asks for confirmation|asks (?:the user )?to confirm)\b", "asks confirmation"),
)  # fmt: skip
_VERB = re.compile(rf"(?<![\w-]){CLAIM_VERB}(?![\w-])")
_PLURAL_VERBS = (
    "show|display|appear|disappear|contain|include|remain|stay|open|close|change|become|match|"
    "increase|decrease|equal|load|expand|add up|exist"
)


@dataclass(frozen=True)
class Claim:
    subject: str  # sealed, as is the rest
    verb: str  # in the third person singular; empty if it has none
    rest: str
    is_denied: bool = False
    is_lasting: bool = False  # it says "still" or "remains"
    source: str = ""

    @property
    def predicate(self) -> str:
        return f"{self.verb} {self.rest}".strip()

    @property
    def gives_a_name(self) -> bool:
        """As "The status is Open" does, unlike "The menu is open"."""
        is_named = self.verb == "is" and self.rest.isalpha() and self.rest.istitle()
        return is_named and not has(f"{CONTROL}|{DIALOG}", unquoted(self.subject))

    def __str__(self) -> str:
        return as_written(self.source)


def claims_in(text: str) -> list[Claim]:
    """Of sealed text."""
    text = pattern(_ASIDES).sub("", text).strip(" .!;")
    text = pattern(r",? (?:but|and) not (?=QUOTE|(?-i:[A-Z\d]))").sub(" and no ", text)
    text = pattern(r" is (\w+) instead of (QUOTE)").sub(r" is \1; \2 is not \1", text)
    text = pattern(r",? instead of (?=QUOTE)").sub(" and no ", text)
    text = pattern(r" is replaced (?:by|with) (QUOTE)").sub(r" disappears; \1 appears", text)
    text = pattern(_STOCK).sub(lambda found: f"{seal(found[1])} is shown", text)
    text = pattern(r", (?=with no (?:\w+ )?errors?)").sub(" ", text)
    text = pattern(r"(?<= is found): (?!.*\b(?:is|are)\b)").sub("; the page shows ", text)
    text = pattern(_ONCE_ENTERED).sub(r"the entered \1", text)
    text = pattern(r"\((QUOTE)\)").sub(r"\1", text)
    text = re.sub(r" \(([^)]*)\)", lambda m: f"; {m[1]};" if is_claim(m[1]) else m[0], text)
    parts = pattern(_JOINT).split(text)
    clauses: list[str] = []
    for joint, part in zip(["", *parts[1::2]], parts[::2], strict=True):
        if not part.strip(" ;"):
            continue
        is_sentence = ";" in joint or "." in joint
        stands = (
            bool(clauses)
            and _has_verb(clauses[-1])
            and (_has_verb(part) or _continues(part, clauses[-1]))
        )
        if not clauses or (is_sentence and not clauses[-1].endswith(":")) or stands:
            clauses.append(part)
        else:
            clauses[-1] += (", " if is_sentence else joint) + part
    claims: list[Claim] = []
    for clause in clauses:
        claims.append(_claim(clause, claims[-1] if claims else None))
    return claims


def _has_verb(text: str) -> bool:
    return _verb_in(_regular(text)) is not None


def _continues(part: str, earlier: str) -> bool:
    """As "saved" does in "The client is created and saved"."""
    return bool(has("is|are|be|been", earlier)) and bool(
        re.match(
            rf"(?:not |no longer )?{_PARTICIPLE}(?: (?:in|on|to|for|as|by|with|from) |$)", part
        )
    )


def _third_person(verb: str) -> str:
    irregular = {"be": "is", "have": "has", "go": "goes", "say": "says"}
    if verb in irregular or verb.endswith(("ay", "ey")):
        return irregular.get(verb, verb + "s")
    return re.sub("y$", "ie", verb) + ("es" if verb.endswith(("ch", "sh", "ss")) else "s")


def _regular(text: str) -> str:
    """With its tense and mood evened out, and "not" before its verb."""
    text = without(_ADVERBS, text).replace("cannot", "can not").replace("can't", "can not")
    text = re.sub(r"n't\b", " not", text.replace("won't", "will not")).replace("no longer", "not")
    text = re.sub(
        r"\b(?:that|which) (?:says|reads|shows|contains|includes|has|lists)\b", "with", text
    )
    text = re.sub(r"\b(?:says|states|indicates|confirms) that\b", "says", text)
    text = re.sub(
        r"\bcan (not )?(see|be seen)\b",
        lambda m: (m[1] or "") + ("sees" if m[2] == "see" else "is shown"),
        text,
    )
    text = re.sub(
        rf"\b{_MODAL} (not |never )?(?:still )?([a-z]+)\b",
        lambda m: ("not " if m[1] else "") + _third_person(m[2]),
        text,
    )
    text = re.sub(r"\b(?:has|have) (not )?(?:been|become)\b", r"is \1", text)
    text = re.sub(
        r"\b(?:has|have) (not )?(?=(?:increased|decreased|changed|gone|risen|fallen|"
        r"dropped|grown|closed|opened|disappeared|appeared|loaded|doubled)\b)",
        r"is \1",
        text,
    )
    # What "was saved" is saved, but a status that "was Open" may be anything now.
    text = re.sub(r"\b(?:was|were)(?= (?:not )?[a-z])", "is", text)
    text = re.sub(r"\b(?:are|am|gets?|becomes?|turns)\b(?! (?:up|down)\b)", "is", text)
    for wording, plainer in _PLAINER:
        text = pattern(wording).sub(plainer, text)
    if not _VERB.search(text):
        text = re.sub(
            r"(?<=. )(?=(?:increased|decreased|dropped|changed) (?:by|to|from) )", "is ", text
        )
    text = re.sub(r"\bhave\b", "has", re.sub(r"^(I|you|we) see\b", r"\1 sees", text, flags=re.I))
    if not _VERB.search(text):
        text = re.sub(
            rf"(?<=[s\ue003] )({_PLURAL_VERBS})\b", lambda m: _third_person(m[1]), text, count=1
        )
    if (first := text.partition(" ")[0]).istitle() and fits(
        "shows|displays|opens|navigates|redirects|contains|is|goes|returns", first
    ):
        text = first.lower() + text[len(first) :]
    return " ".join(text.split())


def _verb_in(text: str) -> re.Match[str] | None:
    """In "The changes are saved", the first word that could be a verb is not."""
    for found in _VERB.finditer(text):
        follows_article = re.search(
            r"(?i)\b(?:the|a|all|no|of|any|these|my|your) $", text[: found.start()]
        )
        if not follows_article and not _VERB.match(
            text[found.end() :].removeprefix(" not").lstrip()
        ):
            return found
    return None


def _claim(clause: str, earlier: Claim | None) -> Claim:
    text = _regular(clause)
    is_lasting = bool(has("still|remains?|stays?|keeps?", text)) and not fits(
        f"(?:{COUNT}|only) .+", text
    )
    text = without("(?-i:still|any ?more|any longer)", text)
    if earlier and not _verb_in(text) and _continues(text, earlier.source):
        text = f"is {text}"
    elif not _verb_in(text) and (
        short := fits(rf"(.+?) ((?:not )?(?-i:{_PARTICIPLE})(?: (?:in|on|to|by|with) .*)?)", text)
    ):
        text = f"{short[1]} is {short[2]}"  # "Invoice saved"
    found = _verb_in(text)
    subject, verb, rest = (
        (text[: found.start()], found[0], text[found.end() :]) if found else (text, "", "")
    )
    subject, rest = subject.strip(" ,"), rest.strip(" :,")
    verb += "s" * bool(fits(_PLURAL_VERBS + "|see|land|occur", verb))
    denials = len(re.findall(r"\b(?:not|never)$", subject) + re.findall(r"^(?:not|never)\b", rest))
    subject, rest = (
        re.sub(r" ?\b(?:not|never)$", "", subject),
        re.sub(r"^(?:not|never)\b ?", "", rest),
    )
    if verb in ("remains", "stays") and (not rest or not fits("(?:on|at) .*", rest)):
        verb, rest = "is", without("^at", rest) or "shown"
    if earlier and (not subject or fits("it|they|this", subject)) and verb:
        subject = earlier.subject
    claim = Claim(subject, verb, rest, denials % 2 == 1, is_lasting, clause)
    if fits("(?:no|neither) .+", subject) and (not quotes_in(subject) or unquoted(subject)):
        subject = pattern(" nor ").sub(" or ", subject.partition(" ")[2])
        claim = replace(claim, subject=subject, is_denied=not claim.is_denied)
    return claim


def items_of(phrase: str) -> tuple[list[str], bool]:
    """The things that it lists, and whether any one of them will do."""
    return pattern(r",? (?:and|or|nor|as well as) |, ").split(phrase), bool(has("n?or", phrase))
