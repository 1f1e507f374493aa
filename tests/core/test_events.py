"""Events and quick copies refuse a wrong field."""

import pickle

import pytest

from searoom.core.events import Event, ShipId
from searoom.core.frozen import replace
from searoom.games.amiraux.state import Fleet


class Dealt(Event, kind="dealt", rule="X1", secret="card"):
    ship: ShipId
    owner: int
    card: str | None = "ace"


def test_a_secret_is_its_owners_alone():
    dealt = Dealt("r", 1, "king")
    assert [dealt.seen_by(fleet).card for fleet in (1, 0, None)] == ["king", None, None]
    assert dealt.seen_by(0) == Dealt("r", 1, "two").seen_by(0) != dealt
    assert "card" not in dealt.facts


def test_an_event_is_a_value():
    assert (
        len({Dealt("r", 1), Dealt(owner=1, ship="r"), pickle.loads(pickle.dumps(Dealt("r", 1, "ace")))}) == 1
    )
    with pytest.raises(AttributeError):
        Dealt("r", 1).ship = "b"


@pytest.mark.parametrize(
    ("values", "named"),
    [(["r"], {}), (["r", 1, "a", 2], {}), (["r", 1], {"crad": ""}), (["r", 1], {"ship": "b"})],
)
def test_a_missing_or_misspelt_fact_fails(values, named):
    with pytest.raises(TypeError):
        Dealt(*values, **named)


def test_a_copy_refuses_a_misspelt_field_and_keeps_no_cache():
    fleet = Fleet("Red", hand=("keg", "pact"))
    assert len(fleet.face_down.hand) == 2
    assert len(replace(fleet, hand=("keg",)).face_down.hand) == 1
    for original in (fleet, Fleet("Blue")):
        with pytest.raises(TypeError):
            replace(original, trophy=1)
