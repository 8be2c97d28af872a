_target_: rlbdd.browser.remote.Remote
url: null # the Grid, as http://HOST:4444; its credentials go in RLBDD_GRID_CREDENTIALS
name: chrome # or firefox, edge
headless: true
width: 1400
height: 900
timeout: 10 # seconds that a page may take to settle
queue_timeout: 330 # seconds to wait for a free slot
capabilities: {} # added to ours; a run records their names, and not their values
