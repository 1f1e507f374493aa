"""One reader of lengths: in the builder, in the edition form and in files."""

import pytest

from searoom.cli import main
from searoom.core.measures import measuring_in
from searoom.editions.form import EditionForm, blank, entered, fields_of, in_units
from searoom.files.lengths import to_length
from searoom.files.reading import loads
from searoom.widgets.edition.rows import _figure
from tests.design.test_builder import Page
from tests.design.test_tracing import SALAMIS

INCHES = {
    **dict.fromkeys(
        ["6’", "6'", "6′", "6 ft", "6 Feet", "6 pieds", '72"', "72”", "72’’", "72 in.", "72 po"], 72
    ),
    **dict.fromkeys(["5' 6\"", "5’6”", "5 ft 6", "5'-6\"", "5 1/2 ft", "5,5 ft"], 66),
    **dict.fromkeys(
        ["47\u00a01/2 in", "47\u202f1/2″", "47½″", "47-1/2 in", "47 1\u20442 in", "47,5\u00a0po"], 47.5
    ),
    **dict.fromkeys(["1,27 m", "1m27", "1 m 27 cm", "127cm", "1 270 mm", "1,270 mm", "1.27 metres"], 50),
}


def test_a_length_is_the_same_wherever_it_is_typed():
    page = Page("board=galleys/open-sea")
    for text, inches in INCHES.items():
        cm = pytest.approx(inches * 2.54)
        assert entered(EditionForm(blank("amiraux")), {"width": text}).edition.state.table.width == inches
        page.act("size", text, side=0)
        assert not page.refusal and page.design.state.table.width == cm, text
        file = f"game: galleys\nkind: edition\ntable:\n  height: 80\n  width: {text}\n"
        assert loads(file).state.table.width == cm, text


def test_a_command_takes_them_too(tmp_path):
    out = tmp_path / "board.yaml"
    with pytest.raises(SystemExit, match="0"):
        main(["trace", str(SALAMIS), "--game", "galleys", "--table", "6’ x 1,20 m", "-o", str(out)])
    assert loads(out.read_text(encoding="utf-8")).state.table == (182.88, 120)


def test_a_house_rule_in_a_file_may_name_its_unit():
    rules = loads("game: galleys\nkind: edition\nhouse_rules:\n  base: [30 mm, 3”]").state.rules
    assert (rules.base_width, rules.base_depth) == (3, 7.62)
    assert to_length("47\u00a01/2", "cm") == 47.5 and to_length("“72”", "cm") == 72


@pytest.mark.parametrize(
    "text", ["ft", "6 yards", "1 m 5", "6 in 2", "6 ft 2 cm", "6 ft ft", "6 miles", "'" * 999]
)
def test_what_is_no_length_or_could_be_two_is_refused(text):
    with pytest.raises(ValueError, match="Expected a number"):
        to_length(text, "in")


@pytest.mark.parametrize("game", ["amiraux", "galleys"])
@pytest.mark.parametrize("units", ["in", "cm"])
def test_typing_back_what_the_edition_form_shows_changes_nothing(game, units):
    book = in_units(EditionForm(blank(game)), units)
    for key, setting in fields_of(book.edition).items():
        if setting.unit in ("in", "cm") and not setting.choices:
            own = setting.default + 0.2137
            form = entered(book, {key: f"{own} {setting.unit}"})
            with measuring_in(units):
                printed, shown = _figure(setting, setting.default), _figure(setting, own)
            assert entered(book, {key: printed}) == book == entered(book, {key: f"{printed} {units}"})
            assert form != book and entered(form, {key: shown}) == form
            assert entered(form, {key: printed}).edition.state == book.edition.state
