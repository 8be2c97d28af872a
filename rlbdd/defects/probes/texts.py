"""Ordinary text that programs get wrong."""

APOSTROPHE = "Baker's Yard"
ACCENTS = "Café Zürich Niño"
BOTH = "Baker's Café & Crêperie"
LONG = (
    "The Amalgamated Society of Independent Booksellers Printers Binders and Paper Merchants "
    "of the Northern and Western Counties Limited"
)
PLAIN = (
    "Harbour Lights", "Maple Court", "Silver Birch", "Quiet Meadow", "Amber Valley", "Willow Bend",
    "Granite Ridge", "Cedar Grove", "Linden Place", "Copper Field", "Juniper Hill", "Orchard Row",
)  # fmt: skip
