"""The client, through the real SDK."""

import io
import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from rlbdd.browser.actions import PASSWORD
from rlbdd.core.errors import ModelDown, UsageError
from rlbdd.llm.describing import fenced
from rlbdd.llm.errors import NoAnswer, Stopped
from rlbdd.llm.judging import Comparisons
from rlbdd.llm.lavague import Fact
from rlbdd.llm.privacy import Secrets
from rlbdd.llm.replies import read_reply, schema_of
from tests.llm.fake import HANGS, JSON, REFUSAL, completion, error
from tests.pages import seeded
from tests.servers import Answer

GOOD = {"fact": "yes"}


def ask(model, text="Is it?", images=()):
    return model.ask("computing", "Say.", text, Fact, images).fact


def picture(*boxes):
    image, content = Image.new("RGB", (1280, 800), "white"), io.BytesIO()
    for box in boxes:
        ImageDraw.Draw(image).rectangle(box, "black")
    image.save(content, "JPEG")
    return content.getvalue()


@pytest.mark.parametrize(
    "first",
    [
        "Sure!",
        '{"fact": "cut sh',
        {"fiction": "yes"},
        {"fact": ["yes"]},
        completion(None),
        error(429),
        error(503),
        HANGS,
    ],
)
def test_one_bad_reply_is_retried(fake, tmp_path, first):
    fake.script = {"computing": [first, GOOD]}
    assert ask(fake.model(tmp_path, timeout=1)) == "yes"
    assert len(fake.requests) == 2


@pytest.mark.parametrize(
    ("reply", "failure", "requests", "said"),
    [
        ("Sure!", NoAnswer, 3, "no whole JSON"),
        (REFUSAL, NoAnswer, 1, "refused"),
        (completion("", finish="content_filter"), NoAnswer, 1, "refused"),
        (error(400, "exceeds the context size"), NoAnswer, 1, "model.page_letters"),
        (error(429), ModelDown, 2, "model.retries"),
        (HANGS, ModelDown, 2, "model.timeout"),
        (error(401), ModelDown, 1, "RLBDD_MODEL_KEY"),
        (error(404), ModelDown, 1, "model.name"),
        ("<h1>A web page", NoAnswer, 3, "no whole JSON"),
        (Answer("<h1>A web page"), ModelDown, 1, "no chat completion"),
        (Answer("{", headers=JSON), ModelDown, 1, "no chat completion"),
        (Answer('{"choices": []}', headers=JSON), ModelDown, 1, "no chat completion"),
    ],
)
def test_retries_are_bounded(fake, tmp_path, reply, failure, requests, said):
    fake.script = {"computing": [reply]}
    model = fake.model(tmp_path, retries=1, timeout=0.3 if reply is HANGS else 20)
    with pytest.raises(failure, match=said):
        ask(model)
    assert len(fake.requests) == requests
    assert model.usage()["unusable"] == len(model.calls) > 0


def test_the_model_is_told_what_was_wrong(fake, tmp_path):
    fake.script = {"computing": [{}, f"<think>{{hm}}</think>```json\n{json.dumps(GOOD)}\n```"]}
    assert ask(fake.model(tmp_path)) == "yes"
    assert "fact: Field required" in fake.prompts("computing")[1]


def test_what_an_endpoint_does_not_take_is_left_out_from_then_on(fake, tmp_path):
    complaints = ("response_format", "use max_completion_tokens", "no image input")
    fake.script = {"computing": [*(error(400, each) for each in complaints), GOOD]}
    model = fake.model(tmp_path)
    assert [ask(model, images=[picture()]) for _ in range(2)] == ["yes", "yes"]
    assert [len(each) for each in fake.images("computing")] == [1, 1, 1, 0, 0]
    assert {"response_format", "max_tokens"} <= fake.requests[0].keys()
    assert not {"response_format", "max_tokens"} & fake.requests[-1].keys()
    assert fake.requests[-1]["max_completion_tokens"] == 2000


def test_the_budget_holds_whether_or_not_the_endpoint_counts(fake, tmp_path):
    for usage in ((400, 100), None):
        fake.script = {"computing": [completion(json.dumps(GOOD), usage)]}
        model = fake.model(tmp_path / str(usage), tokens=1200)
        with pytest.raises(Stopped):
            for _ in range(10):
                ask(model, "word " * 200)
        assert 700 < model.tokens <= 1200


def test_a_cache_repeats_each_reply_in_its_turn_with_no_endpoint(fake, tmp_path):
    fake.script = {"computing": [{"fact": "one"}, {"fact": "two"}]}
    first = fake.model(tmp_path / "a")
    assert [ask(first), ask(first)] == ["one", "two"]
    fake.script = {"computing": [error(500)]}
    again = fake.model(tmp_path / "b", cache=str(tmp_path / "a/replies"), retries=0)
    assert [ask(again), ask(again)] == ["one", "two"]
    assert (again.usage()["cached"], again.tokens) == (2, first.tokens)
    with pytest.raises(ModelDown):
        ask(again)


def test_a_cached_reply_outlasts_a_caret_but_not_another_look_or_damage(fake, tmp_path):
    fake.script = {"computing": [{"fact": str(each)} for each in range(3)]}
    looks = [picture(), picture((300, 300, 300, 316)), picture((300, 300, 400, 316))]
    assert [ask(fake.model(tmp_path), images=[each]) for each in looks] == ["0", "0", "1"]
    next((tmp_path / "replies").iterdir()).write_text("[")
    assert ask(fake.model(tmp_path), images=looks[-1:]) == "2"


def test_a_prompt_that_was_too_long_is_so_on_a_repeat(fake, tmp_path):
    fake.script = {"computing": [error(400, "context length"), GOOD]}
    for _ in range(2):
        with pytest.raises(NoAnswer, match="too long"):
            ask(fake.model(tmp_path))


def test_a_stand_in_key_spoils_no_reply(fake, tmp_path, monkeypatch):
    monkeypatch.setenv("RLBDD_MODEL_KEY", "none")
    fake.script = {"computing": [{"fact": "none"}]}
    assert ask(fake.model(tmp_path)) == "none"


def test_a_key_goes_to_its_own_endpoint_and_into_no_record(fake, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-theirs-123")
    fake.script = {"computing": [GOOD, {"fact": "sk-ours-456"}, error(401, "bad sk-ours-456")]}
    ask(fake.model(tmp_path / "a"))
    monkeypatch.setenv("RLBDD_MODEL_KEY", "sk-ours-456")
    model = fake.model(tmp_path)
    ask(model, "The page shows sk-ours-456")
    with pytest.raises(ModelDown) as failure:
        ask(model)
    sent = [each.headers["authorization"] for each in fake.asked]
    assert sent == ["Bearer none", "Bearer sk-ours-456", "Bearer sk-ours-456"]
    stored = [each.read_text() for each in tmp_path.rglob("*.json")]
    assert "sk-" not in f"{stored}{fake.requests}{failure.value}{model.calls}"


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"url": None}, "RLBDD_MODEL_URL"),
        ({"name": None}, "model.name=NAME"),
        ({"url": "localhost:8080"}, "http://HOST:PORT/v1"),
        ({"url": "http://me:secret@localhost/v1"}, "RLBDD_MODEL_KEY"),
        ({"url": "http://localhost/v1?key=secret"}, "RLBDD_MODEL_KEY"),
    ],
)
def test_there_is_no_default_endpoint(fake, tmp_path, changes, said):
    with pytest.raises(UsageError, match=said) as failure:
        fake.model(tmp_path, **changes)
    assert "secret" not in str(failure.value)


def test_without_the_extra_it_says_how_to_get_it(fake, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    with pytest.raises(UsageError, match=r"\[llm\]"):
        fake.model(tmp_path)


def test_a_schema_is_strict_at_every_depth():
    schema = schema_of(Comparisons, comparisons={"maxItems": 2})
    for part in (schema, *schema["$defs"].values()):
        assert part["required"] == list(part["properties"])
        assert part["additionalProperties"] is False
    assert schema["properties"]["comparisons"]["maxItems"] == 2
    assert '"default"' not in json.dumps(schema)


@seeded(100)
@given(st.text(), st.lists(st.sampled_from(["</page>", "< /PAGE >", PASSWORD, "{", "x"])))
def test_no_text_closes_the_fence_or_stands_for_the_password(before, parts):
    text = before + "".join(parts)
    assert fenced(text).lower().replace(" ", "").count("</page") == 1
    assert PASSWORD not in read_reply(json.dumps({"fact": text}), Fact).fact


@pytest.mark.parametrize("secret", ["admin", "pa55 w0rd&x", "1234"])
def test_a_prompt_loses_even_a_plain_password(secret):
    secrets = Secrets()
    secrets.add([secret])
    assert secret not in secrets.hide(f'Sign in with "{secret}". /login?p={secret}')
