"""Run folders as the runner writes them, without a browser."""

import csv
import io
import json
from collections import Counter
from itertools import accumulate, pairwise, product

import numpy as np

ROUTE = ["/", "/catalogue", "/catalogue/*", "/basket", "/checkout/shipping-address", "/thank-you"]
SIDE_PAGES = [
    f"/{part}{tail}"
    for part in ("accounts", "offers", "search", "reports", "settings", "wishlists", "help")
    for tail in ("", "/create", "/*", "/*/edit")
]
SKILLS = {
    "dqn": 0.9, "reinforce": 0.45, "actor_critic": 0.65, "heuristic": 0.75, "similarity": 0.3,
    "qlearning": 0.15, "crawler": 0.08, "random": 0.0, "scripted": 1.0, "mine": 0.5,
}  # fmt: skip


def episode(actions=10, success=False, **more):
    ending = "goal" if success else "out of steps"
    row = {"actions": actions, "ending": ending, "success": int(success), "backtracked": 0}
    return row | {"seconds": actions / 10, "reward": float(success)} | more


def maze(routes=(), visits=None, links=()):
    visits = visits or dict.fromkeys((place for route in routes for place in route), 1)
    pairs = [*links, *(pair for route in routes for pair in pairwise(route))]
    return {
        "starts": list(visits)[:1],
        "nodes": [
            {"id": place, "state": place, "place": place, "path": place, "title": "", "visits": n}
            for place, n in visits.items()
        ],
        "edges": [{"from": a, "to": b, "action": "click", "cost": 1, "times": 1} for a, b in pairs],
        "routes": [list(route) for route in routes],
    }


def write_json(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"format": 1} | content, indent=1))


def write_run(path, episodes=None, *, found_at=(), graph=None, config=None, **stated):
    """By default, ten episodes that spend a budget of 100 and miss the goal."""
    episodes = [episode()] * 10 if episodes is None else episodes
    totals = list(accumulate(each["actions"] for each in episodes))
    rows = [
        {"format": 1, "episode": n, "total_actions": total}
        | {"states": 2 * n, "pages": n, "elements": 5 * n}
        | each
        for n, (each, total) in enumerate(zip(episodes, totals, strict=True), 1)
    ]
    to_goal = next((row["total_actions"] for row in rows if row["success"]), None)
    summary = {
        "site": "shop", "task": "order", "agent": "dqn", "encoder": "dom", "reward": "shaped",
        "seed": 0, "study": None, "variant": None, "hints": False, "commit": "abc1234",
        "rlbdd": "0.1.0", "goal": "Place an order", "goal_reached": to_goal is not None,
        "verified": to_goal is not None, "budget": 100, "actions": max(totals, default=0),
        "actions_to_goal": to_goal, "episodes": len(rows), "defects": len(found_at),
        "explore_seconds": round(sum(row["seconds"] for row in rows), 2), "greedy": None,
        "successes": sum(row["success"] for row in rows), "interrupted": False,
        **{key: rows[-1][key] if rows else 0 for key in ("states", "pages", "elements")},
        **stated,
    }  # fmt: skip
    settings = {
        **{key: {"_target_": summary[key]} for key in ("site", "agent", "encoder", "reward")},
        **{key: summary[key] for key in ("task", "goal", "seed", "budget")},
        "browser": {"_target_": "rlbdd.browser.chrome.Chrome"},
        "first": False,
        "enough": None,
    }
    write_json(path / "config.json", settings | (config or {}))
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]) if rows else ["format"], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    (path / "episodes.csv").write_text(text.getvalue())
    write_json(path / "maze.json", graph or maze([ROUTE] * (to_goal is not None), {"/": 1}))
    defect = {"kind": "exception", "severity": "error", "url": "/basket", "message": "TypeError"}
    defects = [defect | {"steps": [], "found_at": at} for at in found_at]
    write_json(path / "defects.json", {"defects": defects, "notes": [defect | {"found_at": 1}]})
    write_json(path / "summary.json", summary)
    return path


def write_failure(path, error="The browser keeps failing", **stated):
    names = {"site": "shop", "task": "order", "agent": "dqn", "encoder": "dom", "reward": "shaped"}
    write_json(path / "failure.json", names | {"seed": 0, "budget": 100, "error": error} | stated)


def write_arm(folder, agent, to_goal, **stated):
    """A run for each number: when it first succeeds, in tens of actions, or None for never."""
    for seed, at in enumerate(to_goal):
        episodes = [episode(success=at is not None and 10 * n >= at) for n in range(1, 11)]
        name = "-".join(map(str, [agent, *stated.values(), seed]))
        write_run(folder / name, episodes, agent=agent, seed=seed, **stated)


def write_study(folder, arms, tasks, seeds, budget=1500, edges=60):
    """Lifelike runs. An arm is an agent's name, or a variant's name, its agent and its skill."""
    arms = [(None, arm, SKILLS[arm]) if isinstance(arm, str) else arm for arm in arms]
    for n, (arm, (site, task), seed) in enumerate(product(arms, tasks, range(seeds))):
        variant, agent, skill = arm
        rng = np.random.default_rng(n)
        ease = 1 / (1 + len(task) % 4)
        episodes = _lifelike_episodes(rng, agent, skill * ease, budget)
        actions = sum(each["actions"] for each in episodes)
        route = [place for place in ROUTE if place != "/catalogue/*" or skill < 0.7]
        write_run(
            folder / site / task / f"{variant or agent}-{seed}",
            episodes,
            found_at=sorted(rng.integers(1, actions, rng.poisson(actions / 900)).tolist()),
            graph=_lifelike_maze(rng, skill, route, any(e["success"] for e in episodes), edges),
            site=site, task=task, agent=agent, variant=variant, seed=seed, budget=budget,
            hints=variant == "cues", reward="cues" if variant == "cues" else "shaped",
        )  # fmt: skip
    return folder


def _lifelike_episodes(rng, agent, skill, budget):
    if agent == "scripted":
        return [episode(9, True, states=7, pages=5, elements=8, reward=1.4)]
    episodes, spent, wins, luck = [], 0, 0, rng.uniform(0.4, 1.6)
    while spent + 1 < budget:
        success = rng.random() < min(skill * luck * (0.08 + 0.15 * wins), 0.92)
        actions = int(rng.integers(10, 24) if success else rng.integers(14, 44))
        actions = min(actions, budget - spent)
        spent, wins = spent + actions, wins + success
        seen = (spent * luck * (1.3 - skill)) ** 0.5
        episodes.append(
            episode(
                actions,
                success,
                backtracked=int(agent != "random" and rng.random() < (0.3 if wins else 0.9)),
                states=int(5 * seen),
                pages=int(seen),
                elements=int(9 * seen),
                seconds=round(actions * (0.05 + 0.05 * skill) * rng.uniform(0.8, 1.2), 3),
                reward=round(1.5 * success - 0.01 * actions + rng.normal(0.1, 0.1), 4),
            )
        )
    return episodes


def _lifelike_maze(rng, skill, route, reached, edges):
    visits = Counter({place: int(rng.integers(20, 60 + 200 * skill)) for place in route[:-1]})
    links = []
    for place in SIDE_PAGES:
        parent = "/" + place.split("/")[1] if place.count("/") > 1 else "/"
        if parent in visits and rng.random() > 0.6 * skill:
            visits[place] = int(rng.integers(1, 50 - 45 * skill))
            links.append((parent, place))
    links += [(links[n % len(links)][1], "/") for n in range(edges if links else 0)]
    links += pairwise(route[:-1])
    visits |= {route[-1]: 5} if reached else {}
    return maze([route] * reached, dict(visits), links)
