"""TiddlyWiki, a notebook that runs as one page."""
