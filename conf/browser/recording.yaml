# Plays a recording in place of both the browser and the site. See docs/benchmark.md.
_target_: rlbdd.sites.recorded.playback.RecordedBrowser
file: null # null: the site's recording in the cache folder
