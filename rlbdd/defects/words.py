"""English words that the oracles and a hunt's jobs go by. A replay has no text model."""

from rlbdd.language.words import stems

# Controls that carry a flow forward, and those that throw work away.
ONWARD = stems(
    "save submit continue next proceed confirm finish done send create add place pay apply ok "
    "complete checkout post publish update register start"
)
RETREAT = stems("cancel back close discard reset clear dismiss previous undo")
BASKETS = stems("basket cart bag")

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


def related(words: frozenset[str]) -> frozenset[str]:
    """The words, with those that name the same thing or a stage of it."""
    return words.union(*(group for group in _RELATED if group & words))
