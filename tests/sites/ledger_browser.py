"""Plain Selenium on the ledger, sharing no perception with rlbdd's own browser."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from rlbdd.core.processes import Tether

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1400,900",
)


@contextmanager
def start_chromium():
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    driver = shutil.which("chromedriver")
    if not (browser and driver):
        pytest.skip("needs Chromium and chromedriver on PATH")
    os.environ["SE_AVOID_STATS"] = "true"
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in FLAGS + (("--no-sandbox",) if os.geteuid() == 0 else ()):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    service = webdriver.ChromeService(driver, popen_kw={"start_new_session": True})
    browser = webdriver.Chrome(options, service)
    tether = Tether(service.process)  # `quit` leaves Debian's headless shell running
    try:
        yield browser
    finally:
        tether.cut()


class User:
    def __init__(self, driver, url):
        self.driver = driver
        self.url = url

    def wait(self, condition):
        stale = [StaleElementReferenceException]
        return WebDriverWait(self.driver, 20, 0.02, stale).until(lambda _: condition())

    def all(self, xpath):
        return self.driver.find_elements(By.XPATH, xpath)

    def find(self, xpath):
        return self.wait(lambda: self.all(xpath))[0]

    def see(self, text):
        return self.find(f'//body//*[contains(text(), "{text}")]')

    def open(self, path):
        self.driver.get(self.url + path)
        self.find("//h2")

    def sign_in(self, email, password):
        self.open("/login")
        self.find("//input[@name='email']").send_keys(email)
        self.find("//input[@name='password']").send_keys(password)
        self.press("Login")

    def press(self, name, within=""):
        self.find(f'{within}//button[normalize-space()="{name}"]').click()

    def follow(self, xpath):
        page = self.find("//main")
        self.find(xpath).click()
        self.wait(lambda: self.all("//main") != [page])

    def field(self, caption):
        named = f'[normalize-space(text())="{caption}"]'
        header = f"//table[@class='lines']//th{named}"
        paths = (
            f"//dt{named}/following-sibling::dd//input",
            f"//label{named}/following-sibling::*//input",
            f"{header}/ancestor::table//td[count({header}/preceding-sibling::th) + 1]//input",
        )
        return self.find(" | ".join(paths))

    def script_errors(self):
        return [
            entry["message"]
            for entry in self.driver.get_log("browser")
            if entry["source"] != "network"
        ]
