import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.bdd.phrases import Visit, read
from rlbdd.bdd.player import Player
from rlbdd.browser.keys import MODIFIERS, combination, combinations_in, keys_of
from rlbdd.browser.session import Session
from tests.pages import seeded

LOG = """<input aria-label=Note><p id=log></p><script>onkeydown = (event) => {
  if (/Control|Shift|Alt/.test(event.key)) return;
  const held = ["ctrl", "alt", "shift"].filter((each) => event[each + "Key"]);
  log.append(`[${[event.target.localName, ...held, event.key, event.code].join(" ")}]`);
  event.preventDefault();
}</script>"""


@pytest.mark.parametrize(
    ("written", "spelt"),
    [
        ("ctrl + s", "Control+S"),
        ("shift+CMD+p", "Shift+Meta+P"),
        ("esc", "Escape"),
        ("Ctrl++", "Control++"),
        ("j", "j"),
        *((each, "") for each in ("", "Ctrl", "Ctrl+", "Hyper+S", "S+Ctrl", "Enter key", "F13")),
    ],
)
def test_a_combination_has_one_spelling(written, spelt):
    assert combination(written) == spelt


@seeded()
@given(
    st.sets(st.sampled_from(list(MODIFIERS))), st.characters(min_codepoint=33, max_codepoint=126)
)
def test_any_character_goes_down_after_its_modifiers(held, character):
    spelt = combination("+".join([*sorted(held), character]))
    *first, last = keys_of(spelt)
    assert combination(spelt) == spelt
    assert ({each.name for each in first}, last.name.lower()) == (held, character.lower())


def test_a_text_may_speak_of_combinations():
    assert combinations_in("Ctrl+Enter sends, Alt + N adds; 1+2") == ["Control+Enter", "Alt+N"]


def test_the_page_gets_the_keys_and_no_modifier_stays_down(browser, serve):
    player = Player(session := Session(browser), serve({"/": LOG}).url, patience=0)
    player.play(Visit("/"))
    for keys in ("Control+Shift+K", "Alt+ArrowUp", "F2", "Control+/"):
        player.play(*read(f'I hit "{keys}"'))
    player.play(*read('I hit "x" in "Note"'))
    assert session.page.text == (
        "[body ctrl shift K KeyK][body alt ArrowUp ArrowUp][body F2 F2][body ctrl / Slash]"
        "[input x KeyX]"
    )
