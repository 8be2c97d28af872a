_target_: rlbdd.browser.firefox.Firefox
headless: true
binary: null # null: RLBDD_FIREFOX, else on PATH, else Selenium Manager's
driver: null # null: RLBDD_GECKODRIVER, else likewise
width: 1400
height: 900
timeout: 10 # seconds that a page may take to settle
arguments: [] # further command-line flags
preferences: {} # further about:config settings
