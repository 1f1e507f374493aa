"""Firefox and WebKit, by Selenium: Playwright drives only its own builds of them."""

import os
import shutil
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import _DRAWN, PATIENCE_MS, running

ENGINES = ("firefox", "webkit")

_WATCH = """window.problems = [];
    addEventListener("error", (event) => problems.push(event.message));
    addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
    console.error = (...parts) => problems.push(parts.join(" "));"""
_SETTLED = """const root = document.querySelector(arguments[0]);
    return root?.matches("[data-ready]:not([data-waiting])") && dispatchEvent(new Event("blur"))"""
_MIDDLE = """arguments[0].scrollIntoView({block: "center", behavior: "instant"});
    const box = arguments[0].getBoundingClientRect();
    return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)]"""
_COLOURS = """return Math.max(...[...document.querySelectorAll(`${arguments[0]} canvas`)].map((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}))"""


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    in_ci = os.environ.get("CI", "").lower() in ("true", "1")
    return (pytest.fail if in_ci else pytest.skip)(f"This test needs {names[0]}: .ci/run installs it.")


@contextmanager
def launched(engine):
    """A Reader in a fresh profile. Each driver is named, so that Selenium downloads none."""
    with ExitStack() as stack:
        if engine == "firefox":
            options = webdriver.FirefoxOptions()
            options.binary_location = program("firefox-esr", "firefox")
            options.add_argument("-headless")
            driver = webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
        else:
            screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
            display = stack.enter_context(running(screen, r"(?m)^(\d+)\n")).url
            # With no graphics card, compositing costs more than all the rest.
            env = os.environ | {"DISPLAY": f":{display}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
        stack.callback(driver.quit)
        driver.set_window_size(1280, 900)
        yield Reader(driver)


class Reader:
    """Uses the first widget on a page, or the one that `root` selects."""

    def __init__(self, driver):
        self.driver, self.root = driver, ".searoom"

    def open(self, address):
        self.driver.get(address)
        self.root = ".searoom"
        self.driver.execute_script(_WATCH)
        self.until(f"return ({_DRAWN})()")

    def until(self, script, *arguments):
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, poll_frequency=0.1)
        return wait.until(lambda driver: driver.execute_script(script, *arguments), f"{script} {arguments}")

    def find(self, selector, text=""):
        script = """return [...document.querySelectorAll(arguments[0])].find((found) =>
            found.getClientRects().length && found.textContent.includes(arguments[1]))"""
        return self.until(script, selector, text)

    def text(self):
        return self.find(self.root).get_property("innerText")

    def settle(self):
        self.until(_SETTLED, self.root)

    def press(self, text, selector="button"):
        self.settle()
        self.drag(self.find(f"{self.root} {selector}", text))

    def drag(self, element, *moves):
        """By pixels; with no moves it is a click. WebKit will not move to an SVG element, only to a place."""
        x, y = self.driver.execute_script(_MIDDLE, element)
        actions = ActionBuilder(self.driver, duration=20)
        actions.pointer_action.move_to_location(x, y).pointer_down()
        for across, down in moves:
            actions.pointer_action.move_to_location(x + across, y + down)
        actions.pointer_action.pointer_up()
        actions.perform()
        self.settle()

    def strike(self, element, *keys):
        """In a field, over what it holds."""
        self.driver.execute_script("arguments[0].focus(); arguments[0].select?.()", element)
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def see_board(self):
        self.driver.execute_script(_MIDDLE, self.find(f"{self.root} .board"))
        self.find(f"{self.root} .board[data-painted]")
        self.until(f"{_COLOURS} > 20", self.root)
        self.settle()

    def check(self):
        """No script has failed since the page opened, and nothing is wider than the window."""
        assert self.driver.execute_script("return problems") == []
        assert self.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
