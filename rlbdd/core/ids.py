"""Short ids that are the same in every run. Users' files hold them, so they must not change."""

import hashlib


def short_id(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=4).hexdigest()
