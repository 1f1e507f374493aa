"""Plays games, and hands every sentence, in each language and unit, to a game's own `Checker` to judge."""

import re
from dataclasses import replace
from random import Random
from typing import NamedTuple, get_args

from searoom.core.dice import Listed, Seeded
from searoom.core.language import languages
from searoom.core.reader import Reader, reading_as
from searoom.core.registry import folder_of, games
from searoom.core.scenario.events import ScenarioEvent, ScenarioFault
from tests.sentences import scenario_rules
from tests.sentences.reading import Said

_COLOURS = {"Red": "Rouge", "Blue": "Bleu", "Green": "Vert", "Purple": "Violet"}


class Step(NamedTuple):
    """An order and all that it did. A refusal's `after` is its `before`, and a set-up's has no order."""

    before: object
    order: object
    after: object
    events: tuple = ()
    at: int = 0
    """Which of the events is being read."""
    free: bool = False


def name_pattern(name):
    """A name, less the article that a sentence may change ("du port" for "Le port")."""
    bare = re.sub(r"^(?:[Tt]he |[Ll][ea] |[Ll]es |[Ll]’)", "", name).replace("\xa0", " ")
    return f"(?i:{re.escape(bare[0])}){re.escape(bare[1:])}"


class Checker:
    """Subclass it for a game. Each method that is given a `Said` must call its `holds`.

    `on_KIND(said, what, step)` reads the event of that kind, and `no_KIND` the fault. The scenario rules'
    own are read here. `met` gathers the classes that were read, for `assert_all_met`.
    """

    game = None

    def __init__(self):
        self.met, self.count = set(), 0
        self.clauses, self._last = set(), (None, [])
        for about in games().values():
            for book in folder_of(about.rulebook).glob("*.ipynb"):
                self.clauses |= set(re.findall(r"\b[A-Z]\d+\.\d+\b", book.read_text("utf-8")))

    def lexicon(self, state, language):
        """(pattern, kind, value) for each name. Add the game's ships, sides and cards to these."""
        for i, fleet in enumerate(state.fleets):
            yield name_pattern(fleet.name), "fleets", i
        for area in state.areas:
            yield name_pattern(area.name), "areas", area.name

    def prompt(self, said, state):
        raise NotImplementedError

    def button(self, said, state, order):
        raise NotImplementedError

    def hint(self, said, step):
        """A captain's reason for `step.order`, which has been carried out."""
        raise NotImplementedError

    def result(self, said, state, outcome):
        raise NotImplementedError

    def wrong_orders(self, state, random):
        """Orders that may well be refused."""
        return ()

    def alike(self, state, order, other):
        """Whether two orders are the same to a player, and so may be worded alike."""
        return order == other

    def read(self, state, words, judge, *facts):
        """Any sentence: `words(state)` makes it, and `judge(said, *facts)` holds it against the facts."""
        for language, named, lexicon in self._readings(state):
            for unit in ("in", "cm"):
                with reading_as(Reader(language, {self.game.unit: unit})):
                    text = str(words(named))
                said = Said(text, language, lexicon, (self.game.unit, unit), facts[:1])
                judge(said, *facts)
                said.true(said.checked, f"{judge.__name__} did not call holds")
                self.count += 1
                if not said.found.get("lengths"):
                    break

    def _readings(self, state):
        """Each language, with the state and its lexicon. Many sentences in a row are of one state."""
        if state is not self._last[0]:
            # A file is read in its reader's language, and these names are ours in any file.
            french = replace(state, fleets=tuple(map(_in_french, state.fleets)))
            named = {language: state if language == "en" else french for language in languages()}
            self._last = state, [(code, each, self._lexicon(each, code)) for code, each in named.items()]
        return self._last[1]

    def _lexicon(self, state, language):
        return tuple(dict.fromkeys(self.lexicon(state, language)))

    def happened(self, step):
        for at, event in enumerate(step.events):
            self._told(event, "on", step._replace(at=at))

    def refused(self, state, order, *, free=False):
        faults = self.game.faults(state, order, free=free)
        for fault in faults:
            self._told(fault, "no", Step(state, order, state, free=free))
        return faults

    def set_up(self, state):
        """A fault may hold the name of some land, so each reader finds it afresh."""
        for i, fault in enumerate(self.game.check(state, setup=True)):
            self._told(
                fault,
                "no",
                Step(state, None, state),
                lambda state, i=i: self.game.check(state, setup=True)[i],
            )

    def _told(self, what, prefix, step, afresh=None):
        self.met.add(type(what))
        assert what.rule is None or what.rule in self.clauses, f"{what} cites no clause of the books."
        shared = isinstance(what, ScenarioEvent | ScenarioFault)
        judge = getattr(scenario_rules if shared else self, f"{prefix}_{what.kind}")
        self.read(
            step.after,
            lambda state: self.game.say(state, afresh(state) if afresh else what),
            judge,
            what,
            step,
        )

    def buttons(self, state, orders):
        """Each is true of its order, and no two that differ read alike."""
        seen = {}

        def judge(said, order):
            self.button(said, state, order)
            other = seen.setdefault((said.text, said.language, said.units), order)
            said.true(self.alike(state, order, other), f"it is also the wording of {other}")

        for order in orders:
            self.read(state, lambda state, order=order: self.game.describe(state, order), judge, order)

    def take(self, state, order, dice=(), *, free=True):
        """One order, with listed faces or any dice: its refusal, or else its button and its events."""
        if self.refused(state, order, free=free):
            return Step(state, order, state, free=free)
        self.buttons(state, [order])
        dice = Listed(dice) if isinstance(dice, list | tuple) else dice
        step = Step(state, order, *self.game.apply(state, order, dice, free=free), free=free)
        self.happened(step)
        return step

    def position(self, scenario):
        """The steps of a file, and what closes them."""
        state, free = scenario.state, scenario.kind == "position"
        for i, step in enumerate(scenario.steps):
            state = self.take(state, step.order, step.dice or Seeded(i), free=free).after
        if free:
            self.happened(Step(state, None, *self.game.settle(state), free=True))

    def play(self, state, seed, *, skill="easy", wild=0.25, menus=0.1):
        """A whole game. The share `wild` of its orders is random, and `menus` of its menus is read."""
        game, random = self.game, Random(seed)
        while (fleet := game.to_act(state)) is not None:
            view = game.view(state, fleet)
            self.read(view, game.prompt, self.prompt, view)
            if random.random() < menus:
                self.buttons(view, game.options(state))
                for order in self.wrong_orders(state, random):
                    self.refused(state, order)
            advice = None if random.random() < wild else game.advise(view, skill, random)
            order = advice.order if advice else random.choice(game.options(state))
            step = self.take(state, order, Seeded(random.random()), free=False)
            assert step.after is not state, f"{order} was refused."
            if advice:
                self.reason(advice, step)
            state = step.after
        outcome = game.outcome(state)
        self.read(state, game.prompt, self.result, state, outcome)
        self.read(state, lambda state: game.say(state, outcome), self.result, state, outcome)
        return state

    def reason(self, advice, step):
        """A reason holds the state that it was given for, so its fleets keep their English names."""
        for language in languages():
            with reading_as(Reader(language)):
                text, units = advice.why, (self.game.unit,) * 2
            said = Said(text, language, self._lexicon(step.before, language), units, step.order)
            self.hint(said, step)
            said.true(said.checked, "hint did not call holds")
            self.count += 1

    def assert_all_met(self, *unions):
        missed = [kind.__name__ for union in unions for kind in get_args(union) if kind not in self.met]
        assert not missed, f"Never met, so give them a position: {missed}"


def _in_french(fleet):
    return replace(fleet, name=_COLOURS.get(fleet.name, fleet.name))
