"""A write that the site refused is no success, whatever the page says."""

from rlbdd.cases.grammar import DENYING, has
from rlbdd.cases.judging.notices import complains, complaints
from rlbdd.cases.judging.scene import Scene, Sight
from rlbdd.cases.quoting import unquoted, unsealed
from rlbdd.effects.notices import reports_success


def owns_up(scene: Scene) -> bool:
    """Whether the page tells of the refusal, or is itself the refusal."""
    is_answer = any(each.kind == "document" for each in scene.refusals)
    return is_answer or bool(complaints(scene)) or any(map(complains, scene.new_texts))


def despite_refusal(
    words: str, sight: Sight, scene: Scene, held_before: bool | None = None
) -> Sight:
    """What is left of a claim that the page bears out. It stands if it expects the refusal."""
    said, told = unsealed(words), f"{scene.refusals[0].in_words}, though {sight.evidence}"
    is_denial = bool(has(DENYING, unquoted(words)))
    of_trouble = complains(said if not is_denial else unquoted(words).replace("not ", ""))
    if of_trouble and not is_denial:
        return sight
    if of_trouble or (not is_denial and reports_success(said) and not held_before):
        return Sight(False, told, is_final=True)  # "No error is shown" expects success too
    if held_before or owns_up(scene) or (is_denial and complains(said)):
        return sight
    return Sight(None, f"{told}: if a refusal is meant, expect an error", is_final=True)
