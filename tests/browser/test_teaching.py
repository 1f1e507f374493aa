"""From an organiser's invitation, through a player's check, to the desk."""

import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from searoom.core.language import speaking, tr
from searoom.editions.variations import varied
from searoom.files.links import pack
from searoom.files.reading import load
from searoom.lessons.readiness import pitfalls
from searoom.lessons.script import play_through
from searoom.lessons.syllabus import file_of
from searoom.widgets.toolkit.storage.kinds import StoredCheck
from tests.browser.boards import PanelUser
from tests.browser.harness import axe_faults, hosting, wait_for_widgets
from tests.browser.test_learn import Learner
from tests.teaching.test_check import EDITION

_KEY = "Object.keys(localStorage).find(key => key.endsWith('check/' + game))"


class Candidate(Learner):
    def stored(self, game):
        return StoredCheck.loads(self.page.evaluate(f"game => localStorage[{_KEY}]", game))

    def seeded(self, game, seed):
        """The same draws at every run. The check goes on from a reload."""
        check = self.stored(game)
        text = check.model_copy(update={"seed": seed, "waiting": tuple(sorted(check.waiting))}).dumps()
        self.page.evaluate(f"([game, text]) => localStorage[{_KEY}] = text", [game, text])
        self.page.reload()
        wait_for_widgets(self.page)
        self.approach()

    def take(self, game, edition=None, miss="", seed=7):
        """By dragging and tapping, to the code. The task called `miss` is missed once."""
        self.seeded(game, seed)
        while (check := self.stored(game)).waiting:
            name = check.waiting[0]
            (pitfall,) = (each for each in pitfalls(game, check.leads) if each.lesson == name)
            draw = f"{check.seed}/{check.tries}"
            drawn = varied(load(file_of(name)), edition, draw, mirror=not pitfall.sided).scenario
            wrong = name == miss and not check.missed
            orders = drawn.lesson.mistake if wrong else drawn.lesson.solution
            expect(self.root.locator("h2")).to_contain_text(tr(drawn.name))
            self.wait()
            self.tab.shot(f"check-{name}")
            for i, order in enumerate(orders):
                self.give(drawn.game, play_through(drawn, orders[:i])[0].state, order)
                self.wait()
            expect(self.root.locator(".learn")).to_have_attribute("data-result", "missed" if wrong else "won")
            if wrong:
                self.tab.shot("check-missed")
                self.press(tr("Go to its lesson"))
                expect(self.root.get_by_role("button", name=tr("Show me"))).to_be_visible()
                self.tab.shot("check-lesson")
            self.press(tr("Skip ›") if wrong else self.root.locator(".commit"))
        return self.root.locator(".check-code").inner_text()


@pytest.mark.slow
def test_the_galleys_check_by_touch(visit):
    tab = visit("check.ipynb", phone=True, reduced_motion="reduce")
    tab.shot("check-start", full_page=True)
    PanelUser(tab).press("Start the check")
    player = Candidate(tab)
    assert re.fullmatch(r"G\w{3}-\w{4}", player.take("galleys", miss="galleys/friend-ahead"))
    expect(player.root.locator(".check-result li")).to_have_text(["A friend in the way"])


@pytest.mark.slow
def test_a_french_phone_goes_from_the_invitation_to_the_desk_with_no_signal(visit, live_site):
    with hosting(live_site.parent) as server:
        site = f"{server.url}club/"
        laptop = visit(f"edition.html#s={pack(EDITION)}", url=site)
        PanelUser(laptop).press(laptop.page.locator('[data-act="adopt"]'))
        laptop.open("teach.html")
        organiser = PanelUser(laptop)
        for label, text in (
            ("Name of the event", "Coupe d’été"),
            ("When", "Samedi, 10 h"),
            ("Where", "Quai 2"),
        ):
            organiser.root.get_by_label(label, exact=True).fill(text)
        link = organiser.root.get_by_label("The invitation's link")
        expect(link).to_have_value(re.compile(r"Quai\+2"))
        invitation = link.input_value()
        with laptop.page.expect_download() as pack_made:
            organiser.press("Print pack")
        assert len(PdfReader(pack_made.value.path()).pages) > 3
        laptop.shot("teach", full_page=True)
        assert axe_faults(laptop.page) == []
        laptop.open("tournament.html")
        desk = PanelUser(laptop)
        desk.root.locator("textarea").fill("Goélands, Zoé, Bo, Cy\nLoups, Di, Ed, Flo")
        desk.press("Check this list")
        desk.press(desk.root.locator("button.primary"))

        phone = visit("glossary.html", url=site, phone=True, locale="fr-CA", reduced_motion="reduce")
        phone.open(invitation)
        expect(phone.page.locator(".sr-news")).to_contain_text("sans réseau", timeout=120_000)

    page = phone.page
    page.reload()
    wait_for_widgets(page)
    with speaking("fr"):
        guest = PanelUser(phone)
        expect(guest.root).to_contain_text("Coupe d’été")
        phone.shot("invitation", full_page=True)
        guest.press("Accepter l’invitation")
        phone.shot("invitation-accepted", full_page=True)
        assert axe_faults(page) == []
        page.get_by_role("link", name="Suivre le parcours").tap()
        page.locator(".learn-opening").wait_for()
        page.go_back()
        wait_for_widgets(page)
        PanelUser(phone).press(tr("I will be a captain"))
        code = Candidate(phone).take("amiraux", EDITION, miss="amiraux/bow-first")
    page.get_by_label("Votre nom").fill("Zoé")
    sent = page.get_by_label("Un lien vers votre résultat")
    expect(sent).to_have_value(re.compile(f"{code}&name=Zo%C3%A9$"))
    phone.shot("check-result", full_page=True)

    desk.press("Ready")
    desk.root.get_by_label("Their code, or their link").fill(sent.input_value())
    desk.press("Note as ready")
    expect(desk.root.locator("li:has(.passed)")).to_have_text(
        [re.compile(f"Zoé.*Ready as a captain · {code}")]
    )
    expect(desk.root.locator(".missed")).to_contain_text("Ram or boarding")
    expect(desk.root.get_by_label("Their code, or their link")).to_be_empty()
    laptop.shot("desk-ready", full_page=True)
    assert axe_faults(laptop.page) == []
