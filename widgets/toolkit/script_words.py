"""What the scripts in browser/ say. They hold no sentences, and fill the blanks that are left open here."""

from searoom.core.language import tr


def panel_words() -> dict[str, str]:
    return {
        "close": tr("Close this message"),
        "working": tr("Working…"),
        "waiting": tr("Waiting for Searoom to answer…"),
        "waiting_input": tr(
            "Waiting for Searoom to answer. Do not tap again: if that tap is lost, you will be told."
        ),
        "left": tr(
            "The last thing that you did on this page was not entered, because Searoom had not answered. "
            "Do it again. What you did before it is kept."
        ),
        "lost": tr("That was not done, because Searoom has stopped. What you did before it is kept."),
        "stale": tr("That was not done, because the page had just changed. Try it again."),
        "full": tr(
            "This browser will not store your work: its storage is full or switched off. "
            "It lasts only while this page is open, so download whatever you want to keep. "
            "To make room, empty Recently deleted, or delete old games and boards."
        ),
        "too_large": tr(
            "{file} is {size} MB, and the limit for a file is {limit} MB.",
            file="{file}",
            size="{size}",
            limit="{limit}",
        ),
        "copied": tr("Copied."),
        "selected": tr("It is selected: copy it from there."),
    }


def board_words() -> dict[str, str]:
    return {
        "board": tr(
            "The board. Tab reaches each piece; arrow keys move it, Q and E turn it, Enter picks it. "
            "Plus and minus zoom."
        ),
        "fit": tr("Fit the view"),
        "out": tr("Zoom out"),
        "in": tr("Zoom in"),
    }
