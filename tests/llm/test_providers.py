"""Endpoints that cut replies short and turn requests away, each in its own words."""

import json

import pytest

from rlbdd.config.model_settings import ModelAddress
from rlbdd.core.errors import ModelDown
from rlbdd.llm.errors import NoAnswer, NoRoom
from rlbdd.llm.lavague import Fact
from rlbdd.llm.replies import read_reply
from tests.commands import ordering, read_json, rlbdd
from tests.llm.fake import JSON, completion, error
from tests.llm.test_model import GOOD, ask, picture
from tests.llm.test_runs import BRIEFING, PAGES
from tests.servers import Answer

YES, DRAFT = json.dumps(GOOD), '{"fact": "a draft"}'


def unless(fake, is_refused, complaint, reply=GOOD):
    """A script whose answer depends on the number of images."""

    def answer(_):
        content = fake.requests[-1]["messages"][1]["content"]
        images = 0 if isinstance(content, str) else len(content) - 1
        return complaint if is_refused(images) else reply

    return [answer]


@pytest.mark.parametrize(
    "cut",
    [
        completion('{"fact": "ye', finish="length"),
        completion(None, finish="length"),
        completion(f"<think>Perhaps {DRAFT}, but", finish="length"),
        completion(f"Perhaps {DRAFT}, but", finish="length"),
        error(400, "max completion tokens reached before generating a valid document"),
    ],
)
def test_a_reply_that_is_cut_off_is_paid_for_once(fake, tmp_path, cut):
    fake.script = {"computing": [cut]}
    for _ in range(2):  # the second time from the cache
        with pytest.raises(NoRoom, match=r"model\.reply_tokens"):
            ask(fake.model(tmp_path))
    assert len(fake.requests) == 1


def test_where_replies_have_fitted_a_cut_one_ends_only_its_question(fake, tmp_path):
    whole, cut = (completion(each, finish="length") for each in (YES + " That is", "{"))
    fake.script = {"computing": [whole, cut]}
    model = fake.model(tmp_path)
    assert ask(model) == "yes"
    with pytest.raises(NoAnswer, match=r"model\.reply_tokens") as failure:
        ask(model)
    assert not isinstance(failure.value, NoRoom)


@pytest.mark.browser
def test_a_run_whose_replies_never_fit_asks_once(shop, fake, tmp_path):
    fake.script = {"orchestrator": [completion("Let me think", finish="length")]}
    done = rlbdd(tmp_path, *ordering(shop, "agent=pinata", "mlflow.enabled=false", *fake.settings))
    assert (done.status, len(fake.requests)) == (1, 1)
    assert "raise model.reply_tokens" in done.out


@pytest.mark.parametrize(
    ("content", "fact"),
    [
        (f"Perhaps {DRAFT}.</think>{YES}", "yes"),
        (f"{DRAFT} or not?\n</think>\n```json\n{YES}\n```", "yes"),
        (f"<think>{DRAFT}</think><think>{{</think>So: {YES}", "yes"),
        ('{"fact": "It shows </think>"}', "It shows </think>"),
        ('Hm.</think>```\n{"fact": "<think>a</think>"}\n```', "<think>a</think>"),
    ],
)
def test_a_reply_is_read_after_its_thoughts(content, fact):
    assert read_reply(content, Fact).fact == fact


@pytest.mark.parametrize("content", [f"<think>{DRAFT}", f"{DRAFT} perhaps</think>I do not know"])
def test_a_thought_is_no_reply(content):
    with pytest.raises(ValueError, match="no whole JSON"):
        read_reply(content, Fact)


@pytest.mark.parametrize(
    "complaint",
    [
        error(400, "Please reduce the length of the messages or completion."),
        error(400, "The input token count (9000) exceeds the maximum number of tokens allowed"),
        error(422, "`inputs` tokens + `max_new_tokens` must be <= 4096"),
        error(429, "Request too large on tokens per min"),
        error(413),
        Answer('{"error": {"code": 400, "message": "Provider returned error"}}', headers=JSON),
    ],
)
def test_one_long_request_ends_no_later_one(fake, tmp_path, complaint):
    fake.script = {"computing": [lambda prompt: complaint if len(prompt) > 500 else GOOD]}
    model = fake.model(tmp_path, retries=0)
    with pytest.raises(NoAnswer, match=r"model\.page_letters"):
        ask(model, "word " * 200, [picture()])
    assert ask(model, images=[picture()]) == "yes"
    assert fake.images("computing")[-1]


@pytest.mark.parametrize("status", [400, 404])
def test_an_endpoint_that_takes_no_request_is_down(fake, tmp_path, status, capsys):
    fake.script = {"computing": [error(status, "no such model")]}
    with pytest.raises(ModelDown, match="no such model"):
        ask(fake.model(tmp_path), images=[picture()])
    assert "no images" not in capsys.readouterr().err


@pytest.mark.parametrize(
    "complaint",
    [
        error(404, "No endpoints found that support image input"),
        error(400, "messages[1].content must be a string"),
        error(500, "this model is missing data required for image input"),
        error(422, "Nein"),
    ],
)
def test_a_model_that_takes_no_images_gets_the_text(fake, tmp_path, complaint, capsys):
    fake.script = {"computing": unless(fake, bool, complaint)}
    model = fake.model(tmp_path, retries=0)
    assert [ask(model, images=[picture()] * count) for count in (1, 1, 2)] == ["yes"] * 3
    assert [len(each) for each in fake.images("computing")] == [1, 0, 0, 0]
    assert capsys.readouterr().err.count("takes no images") == 1


@pytest.mark.browser
def test_a_model_that_takes_one_image_reviews_each_page_with_its_own(serve, fake, tmp_path):
    complaint = error(500, "vision model only supports a single image per message")
    report = unless(fake, lambda images: images > 1, complaint, {"bugs": []})
    fake.script = {"briefing": BRIEFING, "report": report}
    settings = ("agent=crawler", "mlflow.enabled=false", "model.retries=0", *fake.settings)
    url, quick = serve(PAGES).url, ("--budget", "4", "oracles=none")
    done = rlbdd(tmp_path, "explore", url, "--review", "--out", "out", *quick, *settings)
    assert done.status == 0, done.err
    several, *others = map(len, fake.images("report"))
    assert several > 1 and others[-several:] == [1] * several
    assert read_json(tmp_path / "out")["model"]["unusable"] == len(others) + 1 - several


@pytest.mark.parametrize("is_their_base", [False, True])
def test_openais_headers_go_to_no_other_endpoint(fake, tmp_path, monkeypatch, is_their_base):
    for name in ("ORG_ID", "PROJECT_ID", "ADMIN_KEY"):
        monkeypatch.setenv(f"OPENAI_{name}", "theirs")
    if is_their_base:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{fake.url}/v1/")
        monkeypatch.setenv("OPENAI_API_KEY", "none")
    else:
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: theirs\nauthorization: Bearer theirs")
    fake.script = {"computing": [GOOD]}
    ask(fake.model(tmp_path))
    (headers,) = (each.headers for each in fake.asked)
    assert headers["authorization"] == "Bearer none" and "theirs" not in str(headers)


@pytest.mark.parametrize(
    ("url", "key"),
    [
        ("https://api.openai.com/v1", "theirs"),
        ("https://eu.api.openai.com/v1/", "theirs"),
        ("http://api.openai.com/v1", ""),
        ("https://api.openai.com.example/v1", ""),
        ("https://myapi.openai.com/v1", ""),
    ],
)
def test_openai_is_known_by_its_host(url, key, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "theirs")
    address = ModelAddress(url, "any")
    assert (address.is_openai, address.key) == (bool(key), key)


@pytest.mark.browser
@pytest.mark.parametrize("password", ["summer", "4821"])
def test_no_request_holds_a_secret(serve, fake, tmp_path, monkeypatch, password):
    secrets = (password, "HDRSECRET991", "URLSECRET55", "DATASECRET7")
    page = f"""<h1>Home</h1><p>Sent: {" and ".join(secrets)}</p><input value="{password}">
        <a href="/more?token=URLSECRET55">More</a>"""
    monkeypatch.setenv("RLBDD_PASSWORD", password)
    fake.script = {"briefing": BRIEFING, "report": [{"bugs": []}]}
    url = serve({"*": page}).url + "/?token=URLSECRET55"
    given = ("--header", "X-Token: HDRSECRET991", "--data", "PIN=DATASECRET7", "--budget", "2")
    settings = ("agent=crawler", "oracles=none", "mlflow.enabled=false", *fake.settings)
    done = rlbdd(tmp_path, "explore", url, "--review", *given, *settings)
    assert done.status == 0, done.err
    prompts = str(fake.prompts("briefing") + fake.prompts("report"))
    assert "Sent: " in prompts and not [each for each in secrets if each in prompts]
