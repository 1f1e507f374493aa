"""The Jupyter host: all that imports ipywidgets, anywidget or ipycanvas."""
