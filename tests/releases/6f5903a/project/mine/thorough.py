"""Parts that use each member which the manual names, beyond those in its examples."""

import numpy as np

from rlbdd.agents.base import Agent, Stop
from rlbdd.defects.base import Oracle, Symptom


class Thorough(Agent):
    has_policy = True

    def __init__(self, brief) -> None:
        super().__init__(brief, backtrack=True)
        self.sizes = brief.encoder.page_size, brief.encoder.candidate_size
        self.episodes, self.steps, self.forced = 0, 0, 0

    def act(self, observation, greedy=False):
        view, count = self.view, len(self.view.candidates)
        assert (len(observation["page"]), observation["candidates"].shape[1]) == self.sizes
        assert observation["mask"].sum() == count <= len(observation["prior"])
        assert view.page and view.goal and view.state and 0 <= view.progress <= 1
        assert all(each.kind and each.key and isinstance(each.label, str) for each in view.candidates)
        assert view.screen().jpeg.startswith(b"\xff\xd8") and view.screen().boxes
        return int(observation["promise"][:count].argmax()) if count else Stop.EPISODE

    def observe(self, transition):
        self.steps += 1
        self.forced += transition.forced

    def end_episode(self):
        self.episodes += 1
        return {"episodes_seen": self.episodes, "steps_seen": self.steps}

    def weights(self):
        return {"episodes": np.array([self.episodes])}

    def load(self, weights):
        self.episodes = int(weights["episodes"][0])

    def memory(self):
        return {"steps": np.array([self.steps])}

    def recall(self, memory):
        self.steps = int(memory["steps"][0])


class Thanks(Oracle):
    kinds = ("thanks",)

    def watch(self, route):
        before, after = route[-1].before, route[-1].after
        if before.url == after.url and "Thank you" in after.text and not before.shows("thank you"):
            yield Symptom("thanks", "signing", "low", "It gives thanks")
