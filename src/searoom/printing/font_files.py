"""Where a font's file is. The live site puts widgets/worker/font_files.py in this module's place."""


def font_file(name: str) -> str:
    """ReportLab knows where each system keeps its fonts, so the name is enough."""
    return name
