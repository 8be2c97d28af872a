"""From suspects to defects.json, with a failing scenario and a picture for each defect."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rlbdd.bdd.feature import Scenario, lines_of, write_feature
from rlbdd.bdd.phrases import NoDefect, SignIn, Step
from rlbdd.browser.overlays import Dismiss
from rlbdd.browser.urls import path_of
from rlbdd.core.ids import short_id
from rlbdd.core.privacy import without_query_tokens
from rlbdd.defects.base import SEVERITIES, Symptom
from rlbdd.defects.oracles import KINDS
from rlbdd.defects.trails import Trail
from rlbdd.run.hunt.confirm import Confirmer, Proof
from rlbdd.run.hunt.known import Known
from rlbdd.run.hunt.suspects import Suspect
from rlbdd.run.scenarios.set_up import as_written, scenario_from

FOLDER = "defects"
DefectEntry = dict[str, Any]


@dataclass
class Reports:
    defects: list[DefectEntry] = field(default_factory=list)
    notes: list[DefectEntry] = field(default_factory=list)
    known: list[DefectEntry] = field(default_factory=list)
    opinions: list[DefectEntry] = field(default_factory=list)  # a model's, which nothing bears out
    files: dict[str, str | bytes] = field(default_factory=dict)  # by path in the run folder

    def as_data(self) -> dict[str, list[DefectEntry]]:
        entries = {"defects": self.defects, "notes": self.notes, "known": self.known}
        return entries | ({"opinions": self.opinions} if self.opinions else {})

    def reach(self, severity: str | None) -> bool:
        """Whether a defect is that severe, or more."""
        order: Sequence[str] = SEVERITIES
        counted = order[order.index(severity) :] if severity else ()
        return any(each["severity"] in counted for each in self.defects)


def _id(suspect: Suspect) -> str:
    """The same in every run that meets the defect, whichever records it meets it on."""
    symptom = suspect.symptom
    lasting = symptom.family if "*" in symptom.family and symptom.cause[0] == "/" else symptom.cause
    name = f"{symptom.kind} {suspect.subject or lasting}"
    return short_id(name)


def _entry(suspect: Suspect, symptom: Symptom, steps: Sequence[Step]) -> DefectEntry:
    return {
        "id": _id(suspect),
        "kind": symptom.kind,
        "severity": symptom.severity,
        "url": symptom.url,
        "message": symptom.message,
        "evidence": list(symptom.evidence),
        "pages": suspect.pages,
        "steps": lines_of(steps),
        "found_at": suspect.found_at,
    }


def report(
    suspects: Sequence[Suspect],
    confirmer: Confirmer,
    sign_in: SignIn | None,
    known: Known,
    data_piled_up: bool,
) -> Reports:
    reports, to_confirm = Reports(), []

    def steps(trail: Trail) -> list[Step]:
        whole = _scenario(confirmer, "", trail)
        way = (each for each in whole.steps if not isinstance(each, Dismiss))
        return [*filter(None, [sign_in]), *(whole.after.steps if whole.after else ()), *way]

    def unproved(suspect: Suspect) -> DefectEntry:
        return _entry(suspect, suspect.symptom, steps(suspect.trails[0]))

    for suspect in suspects:
        if known.has(_id(suspect), suspect.symptom.message):
            reports.known.append(unproved(suspect))
        elif suspect.symptom.doubt:
            reports.notes.append(unproved(suspect) | {"doubt": suspect.symptom.doubt})
        else:
            to_confirm.append(suspect)
    for suspect, proof in zip(
        to_confirm, confirmer.confirm(to_confirm, data_piled_up), strict=True
    ):
        if isinstance(proof, str):
            reports.notes.append(unproved(suspect) | {"doubt": proof})
            continue
        entry = _entry(suspect, proof.symptom, steps(proof.trail))
        if known.has(entry["id"], entry["message"]):
            reports.known.append(entry)
            continue
        entry["pages"] = suspect.pages or [path_of(proof.symptom.url)]
        name = f"{FOLDER}/{len(reports.defects) + 1}_{proof.symptom.kind}_{entry['id']}"
        entry |= {"scenario": f"{name}.feature", "screenshot": f"{name}.jpg"}
        reports.files[entry["scenario"]] = _feature(suspect, proof, confirmer, sign_in)
        reports.files[entry["screenshot"]] = proof.picture
        reports.defects.append(entry)
    reports.defects.sort(key=lambda each: -SEVERITIES.index(each["severity"]))
    return reports


def _scenario(confirmer: Confirmer, name: str, trail: Trail, *checks: Step) -> Scenario:
    entrance, steps = confirmer.entrance, (*trail.actions, *checks)
    return as_written(entrance, scenario_from(entrance, name, trail.start, steps))


def _feature(suspect: Suspect, proof: Proof, confirmer: Confirmer, sign_in: SignIn | None) -> str:
    symptom = proof.symptom
    # A cause that changed between two sightings holds a record's id.
    like = suspect.subject or (symptom.cause if symptom == suspect.symptom else symptom.family)
    # An exported test compares it as it stands, and would never find one with a hidden token.
    like = next((it for it in (like, symptom.family) if without_query_tokens(it) == it), "")
    oracle = type(confirmer.panel.oracle_for(symptom.kind))
    is_ours = KINDS.get(symptom.kind) is oracle
    check = NoDefect(
        symptom.kind if is_ours else f"{oracle.__module__}.{oracle.__qualname__}", like
    )
    scenario = _scenario(confirmer, symptom.message, proof.trail, check)
    scenario = replace(scenario, tags=("defect", symptom.severity))
    return write_feature(
        f"Defect {_id(suspect)}: {symptom.kind.replace('_', ' ')}", sign_in, [scenario]
    )
