"""The task that a run's settings ask for, and the settings as they are recorded."""

import os
from collections.abc import Mapping
from typing import Any

from rlbdd.browser.access import Access, all_headers
from rlbdd.browser.actions import PASSWORD
from rlbdd.config.settings import TASK_KEYS, Settings
from rlbdd.core.errors import UsageError
from rlbdd.core.privacy import HIDDEN
from rlbdd.core.schemas import checked
from rlbdd.goal.task import NO_TASK, Endpoint, Task


def choose_task(settings: Settings) -> tuple[str, Task]:
    """The site's task with the top-level keys laid over it. A new goal makes a new task."""
    tasks = settings.site.get("tasks") or {}
    if not isinstance(tasks, Mapping):
        raise UsageError("site.tasks must map each task's name to its goal and endpoint.")
    name = settings.task or settings.site.get("default_task") or next(iter(tasks), None)
    if name == NO_TASK and name not in tasks:
        name = None
    if name is not None and name not in tasks:
        known = f"choose one of {', '.join(map(str, tasks))}" if tasks else "this site has none"
        raise UsageError(f"There is no task {name}: {known}.")
    stated = tasks[name] if name else {}
    if not isinstance(stated, Mapping):
        raise UsageError(f"site.tasks.{name} must have the keys `goal` and `until`.")
    stated = dict(stated)
    if settings.goal is not None:
        inherited = ["start", "after", "data", "until", "cues"] if settings.task else []
        inherited += [] if settings.after else ["start"]
        stated = {key: stated[key] for key in inherited if key in stated} | {"goal": settings.goal}
        name = "custom"
    if until := {key: value for key, value in settings.until.items() if value not in (None, False)}:
        stated["until"] = until
    if settings.start:
        stated["start"] = settings.start
    if settings.after is not None:
        stated["after"] = settings.after
    if isinstance(data := stated.get("data") or {}, Mapping):
        stated["data"] = {**data, **settings.data}
    if not name and not until and not settings.infer:
        name, stated["goal"] = NO_TASK, ""
    elif not str(stated.get("goal") or "").strip():
        raise UsageError("There is no goal: give a sentence with --goal, or goal=, or name a task.")
    if isinstance(stated.get("until"), str):
        stated["until"] = {"text": stated["until"]}
    task = checked(Task, {"until": {}} | stated, "" if name == "custom" else f"site.tasks.{name}")
    return str(name), _without_password(
        task.model_copy(update={"until": Endpoint()}) if settings.infer else task
    )


def _without_password(task: Task) -> Task:
    password = os.environ.get("RLBDD_PASSWORD")
    if Access(password=password, public=task.goal).hide(task.goal) != task.goal:
        raise UsageError(
            "The goal holds the password, which would be recorded: "
            "leave it out, and give --data 'Password={password}'."
        )
    secret = (password, "{password}")
    data = {label: PASSWORD if text in secret else text for label, text in task.data.items()}
    if PASSWORD in data.values() and not password:
        raise UsageError("There is no password to put for {password}: set RLBDD_PASSWORD.")
    return task.model_copy(update={"data": data})


def openly_said(task: Task) -> str:
    return " ".join([task.goal, task.until.text or "", *task.data, *task.data.values()])


def recorded_config(settings: Settings, task_name: str, task: Task) -> dict[str, Any]:
    """All that decides what a run does, and no secret."""
    left_out: dict[str, Any] = dict.fromkeys(
        ("mlflow", "trace", "out", "study", "goals", "sites", "assistant"), True
    )
    config = settings.model_dump(exclude=left_out | {"site": set(TASK_KEYS)})
    config |= task.model_dump(include={"goal", "until", "start", "cues", "check", "after"})
    config["task"] = task_name
    config["model"] = settings.model.recorded()
    if not (settings.review.enabled or str(settings.agent.get("_target_")).startswith("rlbdd.llm")):
        del config["model"], config["review"]
    del config["defects"]["known"], config["defects"]["fail_on"]  # they only sort the reports
    config["data"] = {
        label: text.replace(PASSWORD, "{password}") for label, text in task.data.items()
    }
    headers = all_headers(settings.access.headers)
    config["access"]["headers"] = dict.fromkeys(headers, HIDDEN)
    if capabilities := config["browser"].get("capabilities"):  # cloud Grids take keys there
        config["browser"]["capabilities"] = dict.fromkeys(capabilities, HIDDEN)
    url, user = (str(settings.site.get(key) or "") for key in ("url", "user"))
    access = Access(url, user, os.environ.get("RLBDD_PASSWORD"), headers, public=openly_said(task))
    for group in ("site", "until"):
        config[group] = {
            key: access.hide(value) if isinstance(value, str) else value
            for key, value in config[group].items()
        }
    return config
