"""The browser's Python, run under Node, comes to the same ends as this one."""

import ast
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from searoom.core.registry import folder_of
from searoom.publish.site import runtime
from searoom.publish.site.engine import STAND_INS, engine_pack
from tests.live import endings
from tests.live.built import need_node

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def in_both(tmp_path_factory):
    need_node()
    shared = tmp_path_factory.mktemp("shared")
    (shared / "searoom.bin").write_bytes(engine_pack())
    shutil.copy(endings.__file__, shared)
    shutil.copytree(ROOT / "tests" / "format1", shared / "format1")

    def answers(expression):
        script = "import json, pathlib, sys; sys.path.append('/shared'); from endings import *\n"
        script += f"shared = pathlib.Path('/shared'); print(json.dumps({expression}))"
        with ThreadPoolExecutor() as meanwhile:
            there = meanwhile.submit(runtime.as_in_a_browser, script, shared, shared / "searoom.bin")
            here = eval(expression, {**vars(endings), "shared": shared})
            return json.loads(json.dumps(here)), json.loads(there.result())

    return answers


def flat(nested):
    return [leaf for part in nested for leaf in flat(part)] if isinstance(nested, list) else [nested]


@pytest.mark.slow
def test_every_stored_file_and_each_operation_on_shapes(in_both):
    here, there = in_both("[stored(shared / 'format1'), [shapes(seed) for seed in range(30)]]")
    assert {"amiraux-record.yaml", "galleys-record.yaml", "galleys.link"} <= set(here[0])
    assert there[0] == here[0]
    assert flat(there[1]) == pytest.approx(flat(here[1]), abs=1e-6)


@pytest.mark.slow
def test_a_hundred_seeded_games(in_both):
    here, there = in_both("games(range(100))")
    assert len(here) == 100
    assert there == here


def public_names(path):
    tree = ast.parse(path.read_text("utf-8"))
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    return {
        (getattr(owner, "name", ""), node.name, ast.unparse(node.args))
        for owner in (tree, *classes)
        for node in owner.body
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")
    }


@pytest.mark.parametrize("module", ["core/planar.py", "printing/png.py"])
def test_a_stand_in_has_all_that_it_stands_in_for(module):
    assert public_names(STAND_INS[f"searoom/{module}"]) == public_names(folder_of("searoom") / module)


def test_the_browser_gets_the_libraries_that_the_tests_ran_with():
    pins = (ROOT / "requirements.txt").read_text("utf-8").split()
    for pin in runtime.BUILT_FOR_THE_BROWSER | runtime.PURE | runtime.FOR_PRINTING:
        assert pin in pins
