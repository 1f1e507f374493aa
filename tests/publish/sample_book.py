"""Small notebooks of our own, for tests that must not depend on what the rulebooks say."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

COUNTER = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    """A button that shows how often the kernel has heard it pressed."""
    count = traitlets.Int(0).tag(sync=True)
    _esm = """export default { render({ model, el }) {
        el.className = "searoom";
        el.innerHTML = "<button style='height: 600px'></button>";
        el.onclick = () => model.send({});
        const show = () => (el.firstChild.textContent = `Pressed ${model.get("count")}`);
        model.on("change:count", show);
        show();
    } }"""

    def __init__(self, name=""):
        super().__init__()
        self.on_msg(lambda *_: setattr(self, "count", self.count + 1))
'''


def text(source, **metadata):
    return new_markdown_cell(source, metadata=metadata)


def code(source, *tags):
    return new_code_cell(source, metadata={"tags": list(tags)})


def write_notebook(folder, name, *cells, **metadata):
    nbformat.write(new_notebook(cells=list(cells), metadata=metadata), folder / f"{name}.ipynb")
