"""HTML that keeps text as text, the engine's findings as HTML, and the stylesheet."""
