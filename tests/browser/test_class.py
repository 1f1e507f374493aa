"""A class on phones, and the big screens that need no server."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BoardUser, PanelUser, stroke
from tests.browser.harness import Tab, axe_faults, serving
from tests.browser.phones import play_on

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
_SMALLEST = """box => Math.min(...[...box.querySelectorAll("h2, p, li, b, td")]
    .filter((each) => each.checkVisibility() && !each.closest(".sr-stage, svg"))
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def reads_from_afar(words):
    """It all fits, in letters of at least a thirtieth of the screen's height."""
    assert words.evaluate("box => box.scrollHeight - box.clientHeight") <= 1, words.inner_text()
    assert words.evaluate(_SMALLEST) >= 720 / 30


def click_on(tab, slide, key="PageDown"):
    tab.page.keyboard.press(key)
    expect(tab.page.locator("[data-slide]")).to_have_attribute("data-slide", slide)


@pytest.mark.slow
def test_a_class_of_six_phones_answers_a_puzzle_and_goes_on_to_a_game(browser, tmp_path):
    options = ["--rooms", tmp_path]
    with ExitStack() as servers, ExitStack() as stack:
        server = servers.enter_context(serving(more=options))
        # Chromium takes any such name for this computer, and Searoom takes it for a network's.
        club = server.url.replace("127.0.0.1", "club.localhost")

        def tab(**more):
            return stack.enter_context(Tab(browser, club, reduced_motion="reduce", **more))

        teacher = stack.enter_context(Tab(browser, server.url, **PROJECTOR))
        teacher.open("teach.ipynb").get_by_role("button", name="Open a class for phones").click()
        code = teacher.page.locator(".slide-figure [data-code]").inner_text()
        phones = [tab(phone=True, locale=("fr-CA", "en-GB")[i % 2]) for i in range(6)]
        for phone in phones:
            phone.open(f"room/{code}")
        zoe, words = phones[0], teacher.page.locator(".slide-words")
        zoe.page.get_by_label("Votre nom").fill("Zoé")
        zoe.page.keyboard.press("Enter")
        expect(words).to_contain_text("6 phones are here")
        screen = tab(**PROJECTOR)
        screen.open(f"room/{code}/screen").locator(".qr").wait_for()
        screen.shot("class-join")
        zoe.shot("class-join")
        click_on(teacher, "goal")
        reads_from_afar(words)
        teacher.shot("class-goal")
        click_on(teacher, "ask", "ArrowRight")

        # The ring is at (27, 23.5): two sail straight on, one turns left, and three reach it.
        ends = (24, 24), (24, 22), (21, 23), (27, 23.5), (26.5, 23), (27.3, 24)
        for number, (phone, end) in enumerate(zip(phones, ends, strict=True), 1):
            if number == 1:
                BoardUser(phone)
                phone.shot("class-ask")
            BoardUser(phone).drag("helm-ship", to=end)
            expect(words).to_contain_text(f"{number} of 6")
            if number == 4:
                reads_from_afar(words)
                teacher.shot("class-ask")
        server.process.kill()
        server.process.wait()
        servers.enter_context(serving(port=urlsplit(server.url).port, more=options))
        zoe.page.reload()
        expect(zoe.page.locator(".class-in")).to_be_visible()
        zoe.shot("class-answered")
        for each in (teacher, screen, *phones):
            expect(each.page.locator("body")).to_have_attribute("data-line", "open")

        click_on(teacher, "answers")
        expect(words).to_contain_text("3 of 6 solved it")
        expect(words).to_contain_text("2 made this mistake:You did not turn")
        expect(words).not_to_contain_text("Zoé")
        expect(zoe.page.locator(".learn-said")).to_contain_text("pas")
        expect(phones[3].page.locator(".learn-said")).to_have_text("Solved!")
        assert BoardUser(teacher).is_painted() and BoardUser(zoe).is_painted()
        teacher.shot("class-answers")
        zoe.shot("class-answers")
        assert not axe_faults(teacher.page) + axe_faults(zoe.page)
        PanelUser(teacher).press("Show the names")
        expect(words.locator(".commonest")).to_contain_text("Zoé")
        reads_from_afar(words)
        teacher.shot("class-names")
        click_on(teacher, "rule")
        BoardUser(teacher)
        teacher.shot("class-rule")
        zoe.shot("class-rule")
        BoardUser(teacher).drag("helm-ship", to=(27, 23.5))
        expect(words).to_contain_text("Solved!")
        for slide in ("ask", "answers", "rule") * 5 + ("end",):
            click_on(teacher, slide, "ArrowRight")
        teacher.shot("class-end")

        PanelUser(teacher).press("Seat the class")
        seats = {phone.page.locator("[data-mine]").get_attribute("data-seat") for phone in phones}
        assert seats == {fleet + ship for fleet in "rb" for ship in "fgc"}
        PanelUser(teacher).press("Start the game")
        play_on(*phones)
        expect(screen.page.locator(".silence")).to_be_visible()
        for each in (teacher, screen, *phones):
            each.forgive("WebSocket", "CONNECTION_REFUSED")


@pytest.mark.slow
def test_the_course_fills_a_projector_and_keeps_its_place(visit):
    teacher = visit("fr/teach.ipynb#class=amiraux", **PROJECTOR)
    teacher.shot("course")
    teacher.page.locator("[data-act=project]").click()
    expect(teacher.page.locator(".slide")).to_be_in_viewport(ratio=1)
    for number, slide in enumerate(("ask", "rule") * 2):
        click_on(teacher, slide)
        assert BoardUser(teacher, ".sr-slot:has(.slide)").is_painted()
        teacher.shot(f"course-{number:02}")
        for part in teacher.page.locator(".slide-words :is(.learn-task, .commit)").all():
            expect(part).to_be_in_viewport(ratio=0.99)
    teacher.page.reload()
    expect(teacher.page.locator(".slide")).to_have_attribute("data-slide", "rule")
    click_on(teacher, "ask", "PageUp")
    teacher.page.keyboard.press("Escape")
    expect(teacher.page.locator(".class-plan")).to_be_visible()


@pytest.mark.slow
def test_at_the_table_fills_a_projector_with_the_rulebooks_live_figures(visit):
    tab = visit("amiraux-table.html", **PROJECTOR)
    page, step = tab.page, tab.page.locator(".sr-current")
    page.get_by_role("link", name="Show it on a projector").click()
    page.get_by_role("link", name="2 fleets").click()
    figure = page.frame_locator(".sr-live-figure").locator(".sr-sought")
    while (name := step.get_attribute("data-step")) != "score":
        reads_from_afar(step)
        if step.locator(".sr-live").count():
            expect(figure).to_have_id(step.locator(".sr-live").get_attribute("href").partition("#")[2])
            figure.locator(".board[data-painted]").wait_for()
        tab.shot(f"guide-{name}")
        if name == "move":
            before = figure.locator(".readout").inner_text()
            box = figure.locator("[data-handle=helm-ship] .grip").first.bounding_box()
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            stroke(tab, [(x, y), (x + 20, y + 20), (x + 40, y + 40)])
            expect(figure.locator(".readout")).not_to_have_text(before, use_inner_text=True)
        page.keyboard.press("PageDown")
        expect(step).not_to_have_attribute("data-step", name)


@pytest.mark.slow
def test_the_desks_public_view_follows_the_scorer(visit):
    tab = visit("tournament.ipynb", **PROJECTOR)
    desk = PanelUser(tab)
    desk.press("4 fleets", exact=False)
    with tab.context.expect_page() as second:
        tab.page.get_by_role("link", name="Open the public view").click()
    scorer, tab.page = tab.page, second.value
    view = tab.page.locator(".public-view")
    PanelUser(tab)
    expect(view).to_have_text("No game has begun yet.")
    began = scorer.evaluate("Date.now()")
    desk.press("Start the game", exact=False)
    talk = view.locator(".talk[data-until]")
    ends = float(talk.get_attribute("data-until"))
    assert began + 59_000 < ends < scorer.evaluate("Date.now()") + 61_000
    tab.page.reload()
    assert float(talk.get_attribute("data-until")) == pytest.approx(ends, abs=1000)
    expect(talk).to_contain_text("0:")
    reads_from_afar(view)
    tab.shot("public-talk")
    desk.press("Next: caravels move")
    expect(view.locator(".order > li")).to_have_text(scorer.locator(".order > li").all_inner_texts())
    reads_from_afar(view)
    tab.shot("public-order")
    scorer.get_by_text("Change the clock, or end the game").click()
    desk.press("End the game now, on points")
    expect(view.locator(".winner")).to_contain_text("share the win")
    tab.shot("public-end")
    reads_from_afar(view)
