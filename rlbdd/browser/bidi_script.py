"""What BiDi browsers add to the page script, since BiDi does not show the guards everything."""

import json

from rlbdd.browser.page_scripts import read_script


def added_script(may_be_guarded: bool, is_read_only: bool) -> str:
    is_guarded = json.dumps(may_be_guarded)
    conditions = {
        "bidi": "true",
        "services": f"isFirefox || {is_guarded}",
        "orphans": is_guarded,
        "workers": f"!isFirefox && {is_guarded}",
        "openers": "!isFirefox",
    }
    parts = [
        f"if ({condition}) {{\n{read_script(__file__, name)}}}"
        for name, condition in conditions.items()
    ]
    return f"""const isFirefox = "mozInnerScreenX" in window;
        const isReadOnly = {json.dumps(is_read_only)};
        if ({is_guarded}) delete window.SharedWorker;
        {" ".join(parts)}"""
