"""A small maze in memory: in each room one door leads on, one back, and one ends the episode."""

from types import SimpleNamespace

import numpy as np

from rlbdd.agents.base import Brief, Transition

ROOMS, DOORS, WIDTH = 4, 4, 8
ONWARD = (2, 0, 3, 1)  # so that no door is right twice
STEP_COST, MOST_STEPS = 0.01, 12


def brief(seed=0):
    return Brief(SimpleNamespace(page_size=ROOMS, candidate_size=DOORS), seed)


def observation(room, doors=range(DOORS), width=WIDTH):
    """Its `promise` is flat, so it gives nothing away."""
    doors = list(doors)
    candidates = np.zeros((width, DOORS), np.float32)
    candidates[: len(doors)] = np.eye(DOORS)[doors]
    return {
        "page": np.eye(ROOMS, dtype=np.float32)[room],
        "candidates": candidates,
        "mask": (np.arange(width) < len(doors)).astype(np.int8),
        "prior": np.zeros(width, np.float32),
        "promise": np.zeros(width, np.float32),
    }


PAGES = [observation(room) for room in range(ROOMS)]


def transition(
    room, door, after=0, reward=0.0, terminated=False, succeeded=False, cost=1, forced=False
):
    seen, next_seen = PAGES[room], PAGES[after]
    return Transition(seen, door, lambda: reward, next_seen, terminated, succeeded, cost, forced)


def episode(agent, greedy=False):
    """The doors that the agent takes. Only leaving the last room is rewarded."""
    room, doors = 0, []
    while len(doors) < MOST_STEPS:
        doors.append(door := agent.act(observation(room), greedy))
        turn = (door - ONWARD[room]) % DOORS  # on, back, stay or fall
        after = max(room + (1, -1, 0, 0)[turn], 0)
        won = after == ROOMS
        ended = won or turn == 3
        if not greedy:
            agent.observe(transition(room, door, after % ROOMS, won - STEP_COST, ended, won))
        if ended:
            break
        room = after
    agent.end_episode()
    return tuple(doors)
