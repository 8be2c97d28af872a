"""The forge's repository, labels, milestone and issues, created through Gitea's API."""

import requests

OWNER = "demo"
COLLEAGUE = "reviewer"
LABELS = {"bug": "#ee0701", "documentation": "#0075ca", "enhancement": "#84b6eb"}
ISSUES = ["Search ignores accents", "Export orders as CSV", "Broken link in the footer"]


def seed(url: str, password: str) -> None:
    with requests.Session() as api:
        api.auth, api.trust_env = (OWNER, password), False

        def send(path: str, method: str = "POST", **fields: object) -> None:
            api.request(method, f"{url}/api/v1/{path}", json=fields, timeout=60).raise_for_status()

        send("user/repos", name="storefront", auto_init=True, readme="Default")
        repository = f"repos/{OWNER}/storefront"
        send(f"{repository}/collaborators/{COLLEAGUE}", "PUT", permission="write")
        send(f"{repository}/milestones", title="Version 1")
        for name, color in LABELS.items():
            send(f"{repository}/labels", name=name, color=color)
        for title in ISSUES:
            send(f"{repository}/issues", title=title, body="Reported by a customer.")
