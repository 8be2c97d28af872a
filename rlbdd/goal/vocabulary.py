"""English words that mean the same on most sites. Nothing here is taken from one site."""

from rlbdd.language.words import stems

CREATE = stems("create add new make register compose write enter post record draft raise book")
CHANGE = stems(
    "edit change update rename set mark archive delete remove close send pay place order buy "
    "purchase submit save assign approve upload subscribe cancel move rate reserve schedule "
    "unpublish unarchive unassign unsubscribe deactivate suspend restore reopen reject revoke void"
)
NEW = stems("create add new compose write")  # as the controls say it
MAKE = stems("open place submit leave send file report upload start schedule request reserve log")
UPDATE = stems("edit change update rename set modify correct")
LOOK = stems("open view go visit show see read navigate browse reach display get look inspect")
SEARCH = stems("search find filter look")

# Controls that carry a flow forward, and those that throw work away.
ONWARD = stems(
    "save submit continue next proceed confirm finish done send create add place pay apply ok "
    "complete checkout post publish update register start"
)
SUBMIT = stems("save submit confirm finish done send create add place post publish ok complete")
RETREAT = stems("cancel back close discard reset clear dismiss previous undo")
PARTS = stems("item line row entry position another more product")  # what a form can grow by
GATHER = stems("add select choose pick take book reserve buy")
PICK = stems("choose select pick")
FLOWS = stems("order basket booking")
BASKETS = stems("basket cart bag")
SETTING_ASIDE = stems("wish wishlist wishlists favourite favorite compare watch later")
UNDO = stems("remove empty later")
MENU = stems("more actions options menu chevron dropdown ellipsis caret kebab")

_RELATED = [
    stems(group)
    for group in (
        "order buy purchase basket cart bag checkout",
        "review rating feedback",
        "client customer",
        "invoice bill",
        "quote estimate quotation",
        "payment pay paid",
        "issue ticket bug",
        "settings preferences configuration",
        "register signup join",
        "booking book reservation reserve",
        "delete remove",
        "edit change update rename modify",
        "search find",
        "message contact",
    )
]

_SYNONYMS = [
    stems(group)
    for group in (
        "order purchase buy checkout",
        "basket cart bag",
        "client customer",
        "quote estimate quotation",
        "issue ticket bug",
        "todo task",
        "settings preferences configuration",
        "register signup join registration",
        "booking reservation",
        "delete remove",
        "turn convert",
        "send sent email",
        "pay paid payment",
        "complete done finish",
        "repository repo",
    )
]

FILLER = stems(
    "a an the of for to in on at by with from and or as into my our your its it this that is "
    "then some any please i s whose which"
)


def related(words: frozenset[str]) -> frozenset[str]:
    """The words, with those that name the same thing or a stage of it."""
    return words.union(*(group for group in _RELATED if group & words))


def synonyms(words: frozenset[str]) -> frozenset[str]:
    """Stricter than `related`: a basket is a stage of an order, but no order."""
    return words.union(*(group for group in _SYNONYMS if group & words))
