"""Try an installed Searoom from an empty folder: its files, its commands and each page of the app.

Run it with the Python of the environment to try. It needs nothing but the package.
"""

import contextlib
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import searoom
from searoom.book.notebooks import page_names

CHECKOUT = Path(__file__).resolve().parents[1]
INSTALLED = Path(searoom.__file__).resolve().parent
PROGRAM = Path(sys.executable).with_name("searoom")
FOLDERS = {"src/searoom": "", "widgets": "widgets", "scenarios": "scenarios", "rulebook": "rulebook"}
COMMANDS = (
    "list",
    "check galleys/open-sea",
    "odds amiraux/figures/ram-past-half",
    "play amiraux/two-fleets -o game.yaml",
    "resolve game.yaml",
    "playtest amiraux/two-fleets --games 8 --jobs 2",
    "render game.yaml -o game.png",
    "print galleys -o kit.pdf",
)


def files() -> None:
    assert not INSTALLED.is_relative_to(CHECKOUT / "src"), "This is the checkout, not an installed copy."
    for folder, inside in FOLDERS.items():
        names = subprocess.check_output(["git", "ls-files"], cwd=CHECKOUT / folder, text=True).splitlines()
        missing = [name for name in names if not (INSTALLED / inside / name).exists()]
        assert names and not missing, f"Left out of the package: {missing}"


def pages() -> None:
    command = [PROGRAM, "serve", "--no-browser", "--port", "0", "--waiting", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            for page in (*(f"{name}.ipynb" for name in page_names()), "fr/index.ipynb"):
                html = build_opener(ProxyHandler({})).open(address + page, timeout=120).read()
                assert b"data-output=" in html and b"<template data-failed=" not in html, page
        finally:
            server.terminate()


with tempfile.TemporaryDirectory() as empty, contextlib.chdir(empty):
    files()
    for command in COMMANDS:
        subprocess.run([PROGRAM, *command.split()], check=True, stdout=subprocess.DEVNULL)
    pages()
print("The installed package has all its files, and its commands and pages run.")
