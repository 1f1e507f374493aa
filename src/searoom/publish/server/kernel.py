"""Start a reader's kernel without what only a programmer needs, since every page waits for it."""

import gc
import sys


def freeze_gc(*_: object) -> None:
    """Keep the collector off all that exists by now: searching the libraries stalls a drag for 40 ms."""
    gc.freeze()
    gc.enable()


if __name__ == "__main__":
    gc.disable()  # Importing makes little garbage, and much to search for it.
    # A None here makes the import fail at once, and IPython does without.
    sys.modules.update(dict.fromkeys(["debugpy", "jedi"]))  # type: ignore[arg-type]
    from ipykernel.kernelapp import IPKernelApp

    kernel = IPKernelApp.instance()
    kernel.initialize()  # type: ignore[no-untyped-call]
    assert kernel.shell
    kernel.shell.events.register("post_run_cell", freeze_gc)
    kernel.start()  # type: ignore[no-untyped-call]
