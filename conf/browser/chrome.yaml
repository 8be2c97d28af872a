_target_: rlbdd.browser.chrome.Chrome
headless: true
binary: null # null: RLBDD_BROWSER, else on PATH, else Selenium Manager's
driver: null # null: RLBDD_DRIVER, else likewise
width: 1400
height: 900
timeout: 10 # seconds that a page may take to settle
arguments: [] # further command-line flags
