"""An OpenAI-compatible endpoint on loopback, whose replies a test scripts stage by stage."""

import json
import re
from typing import get_args

from rlbdd.config.compose import composed
from rlbdd.config.model_settings import ModelSettings, ModelStage
from rlbdd.llm.model import Model
from tests.servers import Answer, Server

JSON = {"Content-Type": "application/json"}
DONE = {"answer": "done"}
HANGS = object()
_DEFAULTS = composed(["site=web"], None)[0]({})["model"]


def completion(content=None, usage=(100, 10), finish="stop", **message):
    body = {
        "choices": [{"message": {"content": content, **message}, "finish_reason": finish}],
        "usage": usage and {"prompt_tokens": usage[0], "completion_tokens": usage[1]},
    }
    return Answer(json.dumps(body), headers=JSON)


def error(status, message="no"):
    body = json.dumps({"error": {"message": message}})
    return Answer(body, status, JSON | {"Retry-After-Ms": "5"})


REFUSAL = completion(refusal="I cannot help with that")


def act(words, text=""):
    """Chooses the first listed action that has these words."""

    def reply(prompt):
        listed = re.findall(r"^(\d+)\. (.*)", prompt.partition("Actions:")[2], re.MULTILINE)
        number = next((int(n) for n, each in listed if re.search(words, each)), None)
        return {"answer": "act", "number": number, "text": text} if number else error(418, words)

    return reply


class Fake(Server):
    """Each stage has a model of its own name. A script's last reply is repeated."""

    def __init__(self, pages=None):
        super().__init__(pages)
        self.script, self.requests = {}, []

    def answer(self, asked):
        request = json.loads(asked.body)
        self.requests.append(request)
        replies = self.script[request["model"]]
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        if reply is HANGS:
            return self.stopping.wait(5) and ""
        reply = reply(_prompt(request)) if callable(reply) else reply
        if isinstance(reply, Answer):
            return reply
        return completion(reply if isinstance(reply, str) else json.dumps(reply))

    @property
    def stages(self):
        return [each["model"] for each in self.requests]

    def prompts(self, stage):
        return [_prompt(each) for each in self.requests if each["model"] == stage]

    def images(self, stage):
        contents = [it["messages"][1]["content"] for it in self.requests if it["model"] == stage]
        return [[] if isinstance(it, str) else it[:-1] for it in contents]

    @property
    def settings(self):
        stages = (f"model.stages.{each}={each}" for each in get_args(ModelStage))
        return (f"model.url={self.url}/v1", "model.name=usual", *stages)

    def model(self, folder, **settings):
        stages = {each: each for each in get_args(ModelStage)}
        own = {"url": f"{self.url}/v1", "name": "usual", "stages": stages}
        return Model(ModelSettings(**_DEFAULTS | own | settings), 0, folder)


def _prompt(request):
    content = request["messages"][1]["content"]
    return content if isinstance(content, str) else content[-1]["text"]
