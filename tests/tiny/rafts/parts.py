"""The three parts that every game has. A game as small as this one may import them all at once."""

from rafts.editing import SETUP
from rafts.files.codec import CODEC
from rafts.game import GAME
from searoom.core.hooks import Parts

PARTS = Parts(game=lambda: GAME, codec=lambda: CODEC, setup=lambda: SETUP)
