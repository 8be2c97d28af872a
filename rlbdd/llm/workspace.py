"""What every method works with: the page, the allowed moves, the model, and what was done."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from rlbdd.browser.actions import UNIQUE
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.browser.session import Session
from rlbdd.config.model_settings import ModelStage
from rlbdd.core.console import warn
from rlbdd.language.words import plain
from rlbdd.llm import describing
from rlbdd.llm.model import Model
from rlbdd.llm.replies import Reply, ReplyText

_HISTORY_TOLD = 20
_WAIT_MS = 2000


@dataclass(frozen=True)
class Option:
    """Something that the guards allow. A reply can only choose among these."""

    kind: str  # a candidate's
    element: Element | None = None
    text: str = ""  # the key or direction
    index: int | None = None  # of the maze's candidate

    @property
    def words(self) -> str:
        control = describing.control_in_words(self.element) if self.element else ""
        if self.kind == "form":
            return f"fill in, with fitting values, the form that has the {control}"
        verb = {"type": "type into", "select": "choose from", "back": "go back"}.get(self.kind)
        said = f"press the key {self.text}" if self.kind == "key" else f"{self.kind} {self.text}"
        return f"{(verb or said).strip()} {'in ' * bool(self.text and control)}{control}".strip()

    @property
    def identity(self) -> tuple[object, ...]:
        """The same from one reading of a page to the next."""
        control = self.element and (self.element.name, self.element.row, self.element.href)
        return self.kind, self.text, control


class ModelMove(NamedTuple):
    option: Option
    text: str = ""  # to type or choose


WAIT = Option("wait")


class Assignment(NamedTuple):
    text: str
    expected: str = ""
    is_one_step: bool = False  # of a written case


class Conclusion(NamedTuple):
    is_done: bool  # as the model sees it
    why: str = ""


Pursuit = Generator[ModelMove, None, Conclusion]


class Method(Protocol):
    def pursue(self, workspace: "Workspace", objective: Assignment) -> Pursuit:
        """Each move has been made, and is in the workspace's history, before it goes on."""


class MoveReply(Reply):
    reason: ReplyText = ""
    answer: Literal["act", "done", "impossible"]
    number: int = 0
    text: ReplyText = ""


_HOW_TO_CHOOSE = """
To act, answer "act" with the `number` of one listed action, and with the `text` if it types or \
chooses. Answer "done" if nothing is left to do, and "impossible" if no listed action can help."""


class Workspace:
    def __init__(self, model: Model, session: Session) -> None:
        self.model, self.session = model, session
        self.history: list[str] = []
        self._has_warned = False

    def options(self) -> list[Option]:
        raise NotImplementedError

    def wait(self) -> None:
        self.session.browser.script("nextChange", _WAIT_MS)
        self.session.read()

    def record(self, move: ModelMove, outcome: Outcome | None) -> None:
        entered = f" the text {describing.quoted(move.text)}" * bool(move.text)
        result = describing.result_in_words(outcome) if outcome else "done"
        self.history.append(f"{move.option.words}{entered} -> {result}")

    def situation(self, *lines: str, letters: int | None = None) -> str:
        """`lines` say what is wanted, and come last, where small models heed them best."""
        done = "\n".join(f"- {each}" for each in self.history[-_HISTORY_TOLD:]) or "Nothing yet."
        letters = letters or self.model.settings.page_letters
        page = describing.page_in_words(self.session.page, letters)
        return "\n\n".join([page, f"So far:\n{describing.fenced(done)}", *filter(None, lines)])

    def screenshot(self, marked: Sequence[Option] = ()) -> list[bytes]:
        """None of a page that shows a secret."""
        if not self.model.settings.images:
            return []
        if self.model.secrets.are_shown_on(self.session.page):
            if not self._has_warned:
                warn("A page shows a password or key, so the model gets no screenshot of it.")
            self._has_warned = True
            return []
        if not marked:
            return [self.session.browser.screenshot()]
        screen, numbers = self.session.screen(), dict[int, int]()
        for number, option in enumerate(marked, 1):
            if option.element and option.element.ref in screen.boxes:
                numbers.setdefault(option.element.ref, number)
        boxes = {number: screen.boxes[ref] for ref, number in numbers.items()}
        return [describing.with_marks(screen.jpeg, boxes)]

    def choose(
        self,
        stage: ModelStage,
        role: str,
        wanted: str,
        options: Sequence[Option],
        marks: bool = False,
    ) -> ModelMove | Conclusion:
        if not options:
            return Conclusion(False, "the page offers nothing to do")

        def move_of(choice: MoveReply) -> ModelMove | Conclusion:
            if choice.answer != "act":
                return Conclusion(choice.answer == "done", choice.reason)
            if not 1 <= choice.number <= len(options):
                raise ValueError(f"`number` must be from 1 to {len(options)}")
            return _move(options[choice.number - 1], choice.text)

        listed = "\n".join(f"{number}. {each.words}" for number, each in enumerate(options, 1))
        choice = self.model.ask(
            stage,
            role + _HOW_TO_CHOOSE,
            self.situation(f"Actions:\n{describing.fenced(listed)}", wanted),
            MoveReply,
            self.screenshot(options) if marks else (),
            narrowed={"number": {"minimum": 0, "maximum": len(options)}},
            check=move_of,
        )
        return move_of(choice)


def _move(option: Option, text: str) -> ModelMove:
    field = option.element
    if not field or option.kind not in ("type", "select"):
        return ModelMove(option)
    if field.input_type == "password" or field.role == "file":
        return ModelMove(option)  # a reply never names a password, or a file of this machine
    if field.role == "select" and text:
        named = [each for each in field.options if plain(each) == plain(text)]
        if not named:
            raise ValueError(
                f"`text` must be one of the options of {describing.quoted(field.name)}"
            )
        return ModelMove(option, named[0])
    return ModelMove(option, text.replace("{unique}", UNIQUE))
