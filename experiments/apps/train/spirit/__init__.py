"""Spirit, a forum, in German."""
