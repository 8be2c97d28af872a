import pytest

from tests.llm.fake import Fake


@pytest.fixture(autouse=True)
def _no_model_of_this_machine(monkeypatch):
    ours = ("RLBDD_MODEL_URL", "RLBDD_MODEL", "RLBDD_MODEL_KEY")
    for name in (*ours, "OPENAI_BASE_URL", "OPENAI_API_KEY", "OPENAI_CUSTOM_HEADERS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def fake(serve):
    return serve(kind=Fake)
