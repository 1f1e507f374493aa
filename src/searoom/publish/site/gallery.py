"""The site's shipped boards, ready fleets and printables, with the files that they offer."""

from dataclasses import dataclass

from searoom.core.game import AnyGame
from searoom.core.language import template
from searoom.core.reader import reader_cache
from searoom.core.registry import game_for, games
from searoom.drawing.svg import to_svg
from searoom.editions.adapt import adapt, adapt_board
from searoom.files import shipped
from searoom.files.collection import Collection
from searoom.files.in_use import edition_for
from searoom.files.published import published_collections
from searoom.files.reading import load_shipped
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.markup.users_text import formatted
from searoom.printing.kit import table_kit
from searoom.printing.printouts import printouts_of
from searoom.printing.render import link_to, render, rule_link

PAPERS = {"a4": template("A4"), "letter": template("Letter")}


@dataclass(frozen=True)
class GalleryItem:
    name: str
    scenario: Scenario
    fits: bool = True
    """False if it keeps the book's numbers, as the site's edition would spoil it."""
    packed: str = ""
    """For a board of a collection, which no shipped name opens."""

    @property
    def briefing(self) -> str:
        return formatted(self.scenario.notes, "sr-briefing")

    @property
    def fragment(self) -> str:
        return f"s={self.packed}" if self.packed else f"board={self.name}"

    @property
    def path(self) -> str:
        """Where its files are in the site, less their extension."""
        return f"scenarios/{self.name}"

    @property
    def thumbnail(self) -> str:
        state = self.scenario.state
        scene = self.scenario.game.scene(state, zones=not any(ship.pose for ship in state.ships))
        return to_svg(scene, 360, self.scenario.name, rulers=False)


@dataclass(frozen=True)
class GameGallery:
    """All that is shipped for one game."""

    game: AnyGame
    boards: tuple[GalleryItem, ...]
    fleets: tuple[GalleryItem, ...]

    @property
    def has_kit(self) -> bool:
        return printouts_of(self.game) is not None

    def files(self, app_url: str | None) -> dict[str, str | bytes]:
        files: dict[str, str | bytes] = {
            f"{e.path}.yaml": dumps(e.scenario) for e in self.boards + self.fleets
        }
        for board in self.boards:
            link = link_to(board.scenario, app_url) if app_url else None
            files[f"{board.path}.svg"] = board.thumbnail
            for paper in PAPERS:
                files[f"{board.path}-{paper}.pdf"] = render(board.scenario, ".pdf", link, paper)
        for paper in PAPERS if self.has_kit else ():
            files[f"kits/{self.game.key}-{paper}.pdf"] = table_kit(
                self.game, paper=paper, link=rule_link(self.game, app_url)
            )
        return files


def galleries() -> tuple[GameGallery, ...]:
    return tuple(_gallery(game, tuple(published_collections().values())) for game in games())


@reader_cache()
def _gallery(game: str, collections: tuple[Collection, ...]) -> GameGallery:
    clubs = (
        GalleryItem(f"{collection.id}/{number}", *adapt(item.scenario, edition_for(game)), item.packed)
        for collection in collections
        for number, item in enumerate(collection.those("board"), 1)
        if item.game == game
    )
    names = filter(shipped.is_board, shipped.names(f"{game}/"))
    boards = (GalleryItem(name, *adapt_board(load_shipped(name), edition_for(game))) for name in names)
    fleets = (GalleryItem(name, load_shipped(name)) for name in shipped.names(f"{game}/fleets/"))
    return GameGallery(game_for(game), (*clubs, *boards), tuple(fleets))
