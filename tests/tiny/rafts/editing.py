"""What the builder opens as an empty sea."""

from rafts.state import POND, Fleet, Pond, Rules
from searoom.editing.setup import Setup

SETUP = Setup(Pond(Rules(), POND, (), (Fleet("Millers"), Fleet("Bakers")), ()))
