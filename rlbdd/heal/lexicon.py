"""English words that interfaces use for one another. Nothing here is taken from one site.

A line is one meaning. A hyphen joins the words of a phrase.
"""

import re

from rlbdd.language.words import spaced, stem

# A control that says one of these, when the old one did not, does something else.
_ASIDE = """
delete remove erase trash bin destroy purge discard drop rubbish
cancel abort abandon discard never-mind not-now withdraw revoke void
back previous prev return continue-editing continue-shopping keep-editing
draft later postpone snooze template
archive shelve retire deactivate file-away put-away
clone duplicate copy
logout log-out sign-out log-off
preview test sample
reject decline deny refuse no
reset clear undo revert
download export print
wishlist wish-list favourite favorite bookmark star
all everything every
"""
# What can be done to a record. Two of these are never the same deed.
_DEEDS = """
send sent dispatch transmit deliver email mail issue post
pay paid payment settle remit
approve accept authorise authorize grant agree
publish post release go-live
convert turn transform
restore unarchive recover reinstate reopen
buy purchase order checkout check-out place-order pay
book reserve booking reservation schedule
subscribe join enrol enroll register sign-up signup follow
upload import attach
assign allocate delegate
complete done finish resolve close
invite share
apply redeem use
basket cart bag trolley
"""
_VERBS = """
save store submit keep commit apply update confirm ok okay done finish create add record
create new add make compose write start another plus register enter
edit modify change amend update revise rename pencil pen
next continue proceed onward forward advance
search find filter lookup look-up query go magnifier
view open show see details display inspect read
actions more options menu manage tools ellipsis kebab dots overflow chevron caret dropdown
mark flag set tag label
login log-in sign-in signin
calculate compute work-out
"""
_THINGS = """
client customer account patron buyer
vendor supplier seller
invoice bill billing
quote estimate quotation offer proposal
product item article goods catalog catalogue merchandise inventory stock
line item row entry position
user member people person staff employee team
contact people person address-book
settings preferences configuration options setup config gear cog
profile account
dashboard home overview start summary
report analytics statistics insights
task todo to-do job chore
ticket issue case request bug
project workspace
message mail inbox
help support faq assistance
document file attachment
event meeting appointment
expense spending
credit refund
post article story blog
"""
_FIELDS = """
name title label called headline subject summary topic heading caption
company organisation organization business firm employer
first-name given-name forename
last-name family-name surname
username user-name login handle nickname alias screen-name display-name
email e-mail mail
phone telephone tel mobile cell
fax
website url homepage web-address site link
street address
city town locality
postcode postal-code post-code zip zip-code
state province region county
country nation
price cost rate fee charge amount
amount sum total value
quantity qty count units how-many number-of copies
discount reduction rebate
deposit down-payment advance prepayment partial upfront
coupon voucher promo promotion discount-code
description details about summary body text content
note comment remark memo message feedback instructions
type kind category method class sort group
date day when
due deadline
birthday birth dob born
password passphrase passcode
number no num reference ref id code
priority urgency importance severity
status state stage
assignee owner assigned responsible
recipient addressee to
role position job-title
guests people party persons attendees
tag label keyword
shipping delivery postage
"""
# Two labels that take different sides of one line are about different things.
_SIDES = """
first-name last-name middle
billing shipping|delivery
start|from|begin|arrival end|until|departure
minimum|min maximum|max
old|current new
home|personal|private work|business|public
yes no
up|increase down|decrease
enable|on disable|off
"""
# A field that says one of these, when the old one did not, is a second field beside it.
_SECOND = """
maximum max minimum min confirm repeat again alternative alternate secondary emergency backup
cc bcc other previous former internal gift referrer
"""
_EMPTY = "a an the of for in at by with and or as my our your this it now please here s button"

_WORD = re.compile(r"[^\W\d_]+|\d+")
_SIGNS = {
    sign: f" {word} "
    for word, signs in {
        "number": "#", "add": "+", "more": "…⋯⋮", "menu": "☰", "delete": "🗑", "edit": "✎✏",
        "save": "💾", "ok": "✓✔", "search": "🔍", "settings": "⚙", "basket": "🛒", "close": "×✕",
        "next": "→›»", "back": "←‹«",
    }.items()
    for sign in signs
}  # fmt: skip


def _term(written: str) -> str:
    return "-".join(map(stem, written.split("-")))


def _lines(text: str) -> list[frozenset[str]]:
    return [frozenset(map(_term, line.split())) for line in text.strip().splitlines()]


ASIDE, DEEDS, THINGS, FIELDS = map(_lines, (_ASIDE, _DEEDS, _THINGS, _FIELDS))
VERBS = _lines(_VERBS)
SAVE, CREATE, EDIT, NEXT, SEARCH, VIEW, MENU = VERBS[:7]
MEANINGS = [*ASIDE, *DEEDS, *VERBS, *THINGS, *FIELDS]
KNOWN = frozenset().union(*MEANINGS)
SECOND = frozenset().union(*_lines(_SECOND))
SIDES = [
    [frozenset(map(_term, side.split("|"))) for side in line.split()]
    for line in _SIDES.strip().splitlines()
]
_SKIPPED = frozenset(map(stem, _EMPTY.split()))


def terms(label: str) -> tuple[str, ...]:
    """The label's stems in order, with those of a known phrase joined. Signs count if alone."""
    signs = _SIGNS if not _WORD.search(label) else {"#": _SIGNS["#"]}
    text = spaced("".join(signs.get(each, each) for each in label))
    found: list[str] = []
    for word in map(stem, _WORD.findall(text)):
        if found and f"{found[-1]}-{word}" in KNOWN:
            found[-1] += f"-{word}"
        else:
            found.append(word)
    return tuple(each for each in found if each not in _SKIPPED)
