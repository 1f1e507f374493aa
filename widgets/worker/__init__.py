"""The second host: the panels in a web worker, under Pyodide. `searoom site --live` packs it."""
