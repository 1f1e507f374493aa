"""Two scorers' copies of one tournament, made into one.

Every change on either arrives, or is asked about. Which of the two is ours makes no difference.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from searoom.games.amiraux.tournament import seating
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.seating import SLOTS, PassedCheck, Tournament, TournamentTable
from searoom.games.amiraux.tournament.teams import LONGEST_NAME, MOST_TEAMS, Team
from searoom.games.amiraux.tournament.versions import History, digests, history_of, recorded, team_keys

Answers = Mapping[str, str]
"""For each conflict's `key`, one of its `options`."""

Subject = Literal["draw", "edition", "team", "absent", "table", "clock", "queue"]
ABSENT, REMOVED, TWICE = "absent", "removed", "twice"


class PartConflict(NamedTuple):
    """Both copies have changed one part."""

    key: str
    subject: Subject
    name: str
    """A team's key, or a slot."""
    options: Mapping[str, Tournament]
    """The copy that each answer follows."""


class PlaceConflict(NamedTuple):
    """The two copies' changes put one team in several places."""

    key: str
    name: str
    options: tuple[str, ...]
    """Slots, ABSENT, REMOVED, or TWICE for a team that has begun both games."""
    tables: tuple[TournamentTable, ...]


Conflict = PartConflict | PlaceConflict


class _Unanswered(Exception):
    def __init__(self, conflict: Conflict) -> None:
        self.conflict = conflict


def mergeable(ours: Tournament, theirs: Tournament) -> bool:
    """Whether they have ever had a team in common, and have room for each other's."""
    ever = ({part for part in history_of(copy) if part.startswith("team/")} for copy in (ours, theirs))
    teams = {*team_keys(ours).values(), *team_keys(theirs).values()}
    return bool(set.intersection(*ever)) and len(teams) <= MOST_TEAMS


def merge(ours: Tournament, theirs: Tournament, answers: Answers) -> Tournament | Conflict:
    """The two as one, or else the first conflict that has no answer yet."""
    try:
        return _Merge(ours, theirs, answers).result()
    except _Unanswered as unanswered:
        return unanswered.conflict


class _Copy(NamedTuple):
    tournament: Tournament
    history: History
    keys: Mapping[str, str]

    def keyed(self, names: Iterable[str]) -> list[str]:
        return [self.keys[name] for name in names]

    def team(self, key: str) -> Team | None:
        return next((team for team in self.tournament.teams if self.keys[team.name] == key), None)


class _Merge:
    def __init__(self, ours: Tournament, theirs: Tournament, answers: Answers) -> None:
        both = sorted((ours, theirs), key=lambda t: (-len(t.teams), t.teams, sorted(digests(t).items())))
        self.one, self.other = (_Copy(t, history_of(t), team_keys(t)) for t in both)
        self.answers = answers
        self.asked: dict[str, _Copy] = {}

    def result(self) -> Tournament:
        copies = self.one, self.other
        seed, edition = self.chosen("draw").tournament.seed, self.chosen("edition").tournament.edition
        keys = list(dict.fromkeys(key for copy in copies for key in copy.keys.values()))
        teams = {key: team for key in keys if (team := self.chosen("team", key).team(key))}
        absent = [
            key
            for key in dict.fromkeys(key for copy in copies for key in copy.keyed(copy.tournament.defaulted))
            if key in (copy := self.chosen("absent", key)).keyed(copy.tournament.defaulted)
        ]
        tables, seats = {}, {}
        for slot in SLOTS:
            tables[slot], seats[slot] = self.table(slot)
        queue = self.queue()
        for key in keys:
            self.place(key, teams, absent, tables, seats)
        for slot, table in tables.items():
            if table.ledger:
                # A game's entries were written under these spellings.
                for key, name in zip(seats[slot], table.teams, strict=True):
                    teams[key] = teams[key]._replace(name=name)
        placed = {*absent, *(key for seated in seats.values() for key in seated)}
        if placed and not seed:
            # One has undone the draw, and something that followed from it on the other stands.
            seed = self.one.tournament.seed or self.other.tournament.seed
        # A team whose seat has gone in the merge heads the queue.
        waiting = [key for key in (*(key for key in teams if key not in queue), *queue) if key in teams]

        def named(keys: Iterable[str]) -> tuple[str, ...]:
            return tuple(teams[key].name for key in keys)

        by_hand = [copy.tournament.by_hand for copy in self.latest("by-hand")]
        merged = Tournament(
            tuple(teams.values()),
            seed,
            tuple(replace(table, teams=named(seats[slot])) for slot, table in tables.items()),
            named(key for key in waiting if seed and key not in placed),
            named(absent),
            any(by_hand),
            edition,
            checks=self.checks(),
        )
        if seed and all(digests(merged).items() - digests(copy.tournament).items() for copy in copies):
            merged = replace(seating.reseat(replace(merged, by_hand=True)), by_hand=merged.by_hand)
        return recorded(merged, self.history())

    def checks(self) -> dict[str, PassedCheck]:
        """Nobody is asked about these. Where both have changed a player's, a code stays: any will do."""
        keys = {*self.one.tournament.checks, *self.other.tournament.checks}
        later = (copy.tournament.checks.get(key) for key in keys for copy in self.latest(key))
        return {check.key: check for check in sorted(filter(None, later))}

    def latest(self, part: str) -> tuple[_Copy, ...]:
        """The copy that has the later version, or both."""
        one, other = (copy.history.get(part, ()) for copy in (self.one, self.other))
        ahead, behind = not other or other[-1] in one, not one or one[-1] in other
        return (self.one, self.other) if ahead == behind else (self.one,) if ahead else (self.other,)

    def chosen(self, subject: Subject, name: str = "") -> _Copy:
        part = f"{subject}/{name}" if name else subject
        options = {copy.history[part][-1][:8]: copy for copy in self.latest(part)}
        if len(options) == 1:
            return options.popitem()[1]
        if self.answers.get(part) not in options:
            shown = {answer: copy.tournament for answer, copy in options.items()}
            raise _Unanswered(PartConflict(part, subject, name, shown))
        self.asked[part] = options[self.answers[part]]
        return self.asked[part]

    def table(self, slot: str) -> tuple[TournamentTable, list[str]]:
        """With its teams' keys. Whoever chose between two draws or two games has chosen their clocks too."""
        whole = self.asked.get("draw") or self.fuller(slot)
        copy = whole or self.chosen("table", slot)
        table, clock = copy.tournament.table(slot), Clock()
        if table.ledger:
            timed = whole or self.asked.get(f"table/{slot}") or self.chosen("clock", slot)
            clock = timed.tournament.table(slot).clock
            # A lot that was drawn and undone leaves the entries as they were, but the players have heard it.
            ledgers = [each.tournament.table(slot).ledger for each in (self.one, self.other)]
            same = [each for each in ledgers if each and each.moments[-1] == table.ledger.now]
            heard = dict(sorted(lot for each in same for lot in each.heard.items()))
            table = replace(table, ledger=replace(table.ledger, heard=heard))
        return replace(table, clock=clock), copy.keyed(table.teams)

    def fuller(self, slot: str) -> _Copy | None:
        """Of copies that were stored without versions, the one whose game carries on from the other's."""
        if set(self.one.history[part := f"table/{slot}"]) & set(self.other.history[part]):
            return None
        for copy, rest in ((self.one, self.other), (self.other, self.one)):
            more, less = copy.tournament.table(slot), rest.tournament.table(slot)
            if more.ledger and more.teams == less.teams and len(rest.history[part]) == 1:
                if not less.ledger:
                    return copy
                start, entries = less.ledger.moments[0].state, less.ledger.entries
                if (
                    start == more.ledger.moments[0].state
                    and more.ledger.entries[:-1][: len(entries)] == entries
                ):
                    return copy if more.ledger.entries else None
        return None

    def queue(self) -> list[str]:
        """In both copies' order, unless they put the same two teams in opposite orders."""
        queues = [copy.keyed(copy.tournament.waiting) for copy in (self.one, self.other)]
        shared = [[key for key in queue if all(key in each for each in queues)] for queue in queues]
        if shared[0] != shared[1]:
            copy = self.asked.get("draw") or self.chosen("queue")
            queues.sort(key=lambda queue: queue != copy.keyed(copy.tournament.waiting))
        merged, other = queues
        for place, key in enumerate(other):
            if key not in merged:
                after = next((merged.index(later) for later in other[place:] if later in merged), len(merged))
                merged.insert(after, key)
        sat = {
            k for copy in (self.one, self.other) for t in copy.tournament.tables for k in copy.keyed(t.teams)
        }
        late = [key for copy in (self.one, self.other) for key in copy.keys.values() if key not in sat]
        return list(dict.fromkeys([*merged, *late]))

    def place(
        self,
        key: str,
        teams: dict[str, Team],
        absent: list[str],
        tables: dict[str, TournamentTable],
        seats: dict[str, list[str]],
    ) -> None:
        """Leaves the team in one place at most. A game that loses one of its teams cannot stand."""
        slots = [slot for slot in SLOTS if key in seats[slot]]
        options = (*slots, *[ABSENT] * (key in absent), *[REMOVED] * (key not in teams))
        team = teams.get(key) or self.one.team(key) or self.other.team(key)
        if len(options) < 2 or team is None:
            return
        twin = f"{team.name[: LONGEST_NAME - 8]} ({SLOTS[-1]})"
        if len(slots) > 1 and all(table.ledger for table in tables.values()) and len(teams) < MOST_TEAMS:
            options += (TWICE,) * all(other.name.casefold() != twin.casefold() for other in teams.values())
        if (answer := self.answers.get(part := f"place/{key}")) not in options:
            raise _Unanswered(PlaceConflict(part, team.name, options, tuple(tables[slot] for slot in slots)))
        teams[key] = team
        if answer == REMOVED:
            del teams[key]
        if answer != ABSENT and key in absent:
            absent.remove(key)
        if answer == TWICE:
            slot, teams[twin] = SLOTS[-1], team._replace(name=twin)
            seat = seats[slot].index(key)
            seats[slot][seat], tables[slot] = twin, _renamed(tables[slot], seat, twin)
            return
        for slot in set(slots) - {answer}:
            seats[slot].remove(key)
            walkover = answer == ABSENT and len(seats[slot]) == 1
            tables[slot] = replace(seating.without_game(tables[slot]), walkover=walkover)

    def history(self) -> History:
        """Every version that either has seen, with the later copy's last."""
        history = {}
        for part in {*self.one.history, *self.other.history}:
            last = self.asked.get(part) or self.latest(part)[0]
            versions = (*self.one.history.get(part, ()), *self.other.history.get(part, ()))
            present = last.history[part][-1]
            history[part] = (*(each for each in dict.fromkeys(versions) if each != present), present)
        return history


def _renamed(table: TournamentTable, seat: int, name: str) -> TournamentTable:
    assert table.ledger
    teams = (*table.teams[:seat], name, *table.teams[seat + 1 :])
    ledger = replace(Ledger.open(teams, table.house_rules), heard=table.ledger.heard)
    for entry in table.ledger.entries:
        ledger = ledger.enter(entry)
    return replace(table, teams=teams, ledger=ledger)
