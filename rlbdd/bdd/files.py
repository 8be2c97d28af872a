"""Feature files as people save them: found, decoded, and read into steps with their lines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal

from gherkin import Compiler, Parser
from gherkin.dialect import Dialect
from gherkin.errors import ParserError

from rlbdd.bdd.feature import MARK, table_of
from rlbdd.bdd.phrases import Step, UnknownStep, is_known, read
from rlbdd.core import text_files
from rlbdd.core.documents import Unreadable, naming
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import refuse_later_format

Role = Literal["Given", "When", "Then"]

_ROLES: dict[str, Role] = {"Context": "Given", "Action": "When", "Outcome": "Then"}
_LINE_END = re.compile(r"\r\n|\r|\n")
_LANGUAGE = re.compile(r"\s*#\s*language\s*:\s*([\w-]+)\s*", re.IGNORECASE)
_VERSION = re.compile(rf"{MARK} (\d{{1,9}})")
_LONGEST_LINE = 10_000  # letters: Gherkin's parser, and our steps' patterns, slow down beyond it


@dataclass(frozen=True)
class WrittenStep:
    line: int
    row_lines: tuple[int, ...]  # of its table, if it has one
    keyword: str
    role: Role | None  # And and But take that of the step before; `*` has none
    text: str  # with an outline's values filled in
    steps: tuple[Step, ...]  # one for each row of a table; none if there is a problem
    in_background: bool = False
    problem: str = ""  # why it is not in the vocabulary

    def __str__(self) -> str:
        return f"{self.keyword} {self.text}"


@dataclass(frozen=True)
class WrittenScenario:
    name: str
    line: int
    tags: tuple[str, ...]  # with the inherited ones, and without @
    steps: tuple[WrittenStep, ...]  # with the backgrounds
    example_line: int = 0  # the row of an outline's Examples
    example: tuple[tuple[str, str], ...] = ()  # its headings and values


@dataclass(frozen=True)
class FeatureFile:
    path: Path
    relative: Path  # within the features folder that it was found in
    title: str
    text: str  # as saved, with its line ends and any byte order mark
    encoding: str  # `text.encode(encoding)` is the file, byte for byte
    scenarios: tuple[WrittenScenario, ...]


def read_features(given: Iterable[str | Path], strict: bool = True) -> list[FeatureFile]:
    """From files, features folders and run folders. With `strict`, an unknown step is an error."""
    found: dict[Path, tuple[Path, Path]] = {}
    for path, relative in (pair for each in given for pair in _found(Path(each))):
        found.setdefault(path.resolve(), (path, relative))
    files = [_read_file(path, relative) for path, relative in found.values()]
    for file in files if strict else ():
        refuse_unknown_steps(file, file.scenarios)
    return files


def refuse_unknown_steps(file: FeatureFile, scenarios: Iterable[WrittenScenario]) -> None:
    for step in (step for scenario in scenarios for step in scenario.steps if step.problem):
        raise UsageError(
            f"{file.path}:{step.line}: {step.problem}. See the steps in docs/gherkin.md; "
            "features with steps of your own are run by `behave -D base_url=URL`."
        )


def _found(given: Path) -> list[tuple[Path, Path]]:
    if not given.exists():
        raise UsageError(f"There is no {given}: give feature files, or a folder that has some.")
    if not given.is_dir():
        return [(given, Path(given.name))]
    # A run folder also has features for its defects, which are meant to fail.
    folder = given / "features" if (given / "features").is_dir() else given
    names = sorted(
        path.relative_to(folder) for path in folder.rglob("*") if path.suffix.lower() == ".feature"
    )
    names = [name for name in names if not any(part.startswith(".") for part in name.parts)]
    if not names:
        raise UsageError(f"There is no .feature file in {folder}: give a folder that has some.")
    return [(folder / name, name) for name in names if not (folder / name).is_dir()]


def _read_file(path: Path, relative: Path) -> FeatureFile:
    text, encoding = text_files.read_exactly(path)
    return with_text(FeatureFile(path, relative, "", "", encoding, ()), text)


def with_text(file: FeatureFile, text: str) -> FeatureFile:
    """The file as it would read if it held this text."""
    lines = _LINE_END.split(text.lstrip(text_files.MARK).rstrip("\x1a"))
    for number, line in _opening_comments(lines):
        if version := _VERSION.fullmatch(line.strip()):
            refuse_later_format(int(version[1]), f"{file.path}:{number}")
    with naming(file.path):
        title, scenarios = _parsed(lines)
    return replace(file, title=title, text=text, scenarios=scenarios)


def _opening_comments(lines: list[str]) -> Iterator[tuple[int, str]]:
    return enumerate(takewhile(lambda line: line.strip()[:1] in ("", "#"), lines), 1)


def dialect_of(lines: list[str]) -> tuple[str, Any]:
    for number, line in _opening_comments(lines):
        if named := _LANGUAGE.fullmatch(line):
            code, _, region = named[1].partition("-")
            for name in (named[1], named[1].lower(), f"{code.lower()}-{region.upper()}"):
                if dialect := Dialect.for_name(name):
                    return name, dialect
            raise Unreadable(number, f"Gherkin has no language {named[1]}: use a code such as de")
    return "en", Dialect.for_name("en")


def _is_a_step(text: str) -> bool:
    """Before the first step, "when it rains" may be part of a description."""
    return is_known(text) or bool(re.search('^[Ii] |["“]', text))


def _respelt(lines: list[str]) -> Iterator[str]:
    """Each line with its keyword as the parser wants it."""
    language, dialect = dialect_of(lines)
    with_steps = [
        *dialect.background_keywords,
        *dialect.scenario_keywords,
        *dialect.scenario_outline_keywords,
    ]
    others = [*dialect.feature_keywords, *dialect.rule_keywords, *dialect.examples_keywords]
    titles = {word.lower(): word for word in (*others, *with_steps)}
    kinds = ("given", "when", "then", "and", "but")
    leads = {word for kind in kinds for word in getattr(dialect, f"{kind}_keywords")}
    fence, takes_steps, has_steps = "", False, False
    for line in lines:
        bare = line.strip()
        head, colon, name = bare.partition(":")
        spaced = re.sub(r"\s", " ", bare[:100]).lower()
        lead = max((each for each in leads if spaced.startswith(each.lower())), key=len, default="")
        rest = bare[len(lead) :].strip()
        if fence or bare.startswith(('"""', "```")):
            fence = "" if fence and bare.startswith(fence) else fence or bare[:3]
        elif _LANGUAGE.fullmatch(line):
            line = f"# language: {language}"
        elif colon and (title := titles.get(" ".join(head.lower().split()))):
            line, takes_steps, has_steps = f"{title}:{name}", title in with_steps, False
        elif lead and takes_steps and (has_steps or bare.startswith(lead) or _is_a_step(rest)):
            line, has_steps = lead + rest, True
        yield line


class _Compiler(Compiler):
    """Gherkin's own takes a heading for a pattern, and so never fills in <Price ($)>."""

    def _interpolate(self, name: Any, variable_cells: Any, value_cells: Any) -> Any:
        for heading, cell in zip(variable_cells, value_cells, strict=True):
            name = name and name.replace(f"<{heading['value']}>", cell["value"])
        return name


def _parsed(lines: list[str]) -> tuple[str, tuple[WrittenScenario, ...]]:
    for number, line in enumerate(lines, 1):
        if len(line if line.lstrip().startswith("|") else " ".join(line.split())) > _LONGEST_LINE:
            raise Unreadable(number, f"this line is over {_LONGEST_LINE:,} letters: shorten it")
    try:
        document: Any = Parser().parse("\n".join(_respelt(lines)))
    except ParserError as error:
        raise _complaint(getattr(error, "errors", [error])[0], lines) from None
    if not (feature := document.get("feature")):
        raise Unreadable(1, "there is no `Feature:` line: add one, or remove the file")
    nodes: dict[str, Any] = {}
    for kind, node in _nodes_in("feature", feature):
        _refuse_hidden_steps(kind, node, lines)
        nodes[node.get("id", "")] = node
        nodes |= {each["id"]: {**each, "of": kind} for each in node.get("steps", ())}
        nodes |= {each["id"]: {**each, "of": node} for each in node.get("tableBody", ())}
    pickles = _Compiler().compile({**document, "uri": ""})  # type: ignore[typeddict-item]
    return feature["name"], tuple(_scenario(pickle, nodes) for pickle in pickles)


def _complaint(error: Any, lines: list[str]) -> Unreadable:
    number = min(error.location["line"], len(lines))
    said, line = str(error), lines[number - 1].strip()
    if "inconsistent cell count" in said:
        return Unreadable(number, "this row has more or fewer cells than the first: count the |")
    if "whitespace" in said:
        return Unreadable(number, "a tag cannot have a space in it: join its words")
    if "end of file" in said:
        return Unreadable(number, 'the file ends after a tag, or inside """: complete it')
    wanted = "`Feature:`" if "#FeatureLine" in said else "Given, When, Then, And or `Scenario:`"
    return Unreadable(number, f"`{line[:80]}` does not belong here: expected {wanted}")


def _nodes_in(kind: str, node: Any) -> Iterator[tuple[str, Any]]:
    yield kind, node
    for child in node.get("children", ()):
        yield from _nodes_in(*next(iter(child.items())))
    yield from (("examples", each) for each in node.get("examples", ()))


def _refuse_hidden_steps(kind: str, node: Any, lines: list[str]) -> None:
    """Gherkin takes a misspelt line for a description, and a test would pass without it."""
    start = node["location"]["line"]
    texts = re.split(r"\n|\x1b\[[\d;]*m", node.get("description", ""))  # or a terminal's colours
    for said in filter(None, map(str.strip, texts)):
        if is_known(said) or is_known(said.partition(" ")[2]):
            number = next(n for n, line in enumerate(lines, 1) if n > start and said in line)
            raise Unreadable(
                number, f"`{said[:80]}` would not be run: check its keyword, and the one above it"
            )
    if kind == "scenario" and not node["steps"]:
        raise Unreadable(start, "this scenario has no step: begin each with Given, When or Then")
    if kind == "examples" and not node["tableBody"]:
        raise Unreadable(start, "these examples have no values: add a row under the headings")
    headings = [each["value"] for each in node.get("tableHeader", {}).get("cells", ())]
    if len(set(headings)) < len(headings):
        raise Unreadable(start, "two columns of these examples have one heading: rename one")


def _scenario(pickle: Any, nodes: dict[str, Any]) -> WrittenScenario:
    node, *rows = (nodes[each] for each in pickle["astNodeIds"])
    tags = tuple(dict.fromkeys(tag["name"].removeprefix("@") for tag in pickle["tags"]))
    steps = tuple(_step(step, nodes[step["astNodeIds"][0]]) for step in pickle["steps"])
    scenario = WrittenScenario(pickle["name"], node["location"]["line"], tags, steps)
    for row in rows:
        cells = zip(row["of"]["tableHeader"]["cells"], row["cells"], strict=True)
        values = tuple((heading["value"], cell["value"]) for heading, cell in cells)
        scenario = replace(scenario, example_line=row["location"]["line"], example=values)
    return scenario


def _step(step: Any, node: Any) -> WrittenStep:
    try:
        steps, problem = tuple(read(step["text"], table_of(step))), ""
        if "docString" in node:
            raise UnknownStep('no step takes a text between """')
    except UnknownStep as error:
        steps, problem = (), str(error)
    rows = node.get("dataTable", {}).get("rows", ())
    return WrittenStep(
        node["location"]["line"],
        tuple(row["location"]["line"] for row in rows),
        node["keyword"].strip(),
        _ROLES.get(step.get("type", "")),
        step["text"],
        steps,
        node["of"] == "background",
        problem,
    )
