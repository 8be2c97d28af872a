from collections import Counter
from dataclasses import replace

import pytest

from rlbdd.agents.base import Stop
from rlbdd.agents.random import RandomAgent
from rlbdd.agents.scripted import ScriptedAgent
from rlbdd.browser.actions import Action
from rlbdd.core.errors import UsageError
from tests.agents.corridor import brief, episode, observation


def test_the_random_agent_takes_every_real_candidate_alike_whatever_its_promise():
    agent, seen = RandomAgent(brief()), observation(0)
    seen["promise"][0] = 50
    counts = Counter(agent.act(seen) for _ in range(800))
    assert sorted(counts) == [0, 1, 2, 3] and min(counts.values()) > 160


def test_the_random_agent_is_decided_by_its_seed():
    agents = [RandomAgent(brief(seed)) for seed in (0, 0, 1)]
    walks = [[episode(agent) for _ in range(5)] for agent in agents]
    assert walks[0] == walks[1] != walks[2]


def test_the_scripted_agent_follows_its_route_once():
    route = [Action("scroll", text="down"), Action("back")]
    agent = ScriptedAgent(replace(brief(), route=route))
    assert [agent.act(observation(0)) for _ in range(3)] == [*route, Stop.RUN]


def test_the_scripted_agent_needs_a_route():
    with pytest.raises(UsageError, match="no written route"):
        ScriptedAgent(brief())
