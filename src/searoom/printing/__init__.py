"""PDF, PNG and virtual-table maps. Only the last two need Pillow."""

import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec

# ReportLab imports Pillow, which a browser's Python may lack, but does without it if `Image` is None.
if find_spec("PIL") is None:
    sys.modules["PIL"] = module_from_spec(ModuleSpec("PIL", None))
    vars(sys.modules["PIL"])["Image"] = None
