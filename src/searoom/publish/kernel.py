"""Start a reader's kernel without what only a programmer needs, since every page waits for it."""

import sys

if __name__ == "__main__":
    # A None here makes the import fail at once, and IPython does without.
    sys.modules.update(dict.fromkeys(["debugpy", "jedi"]))  # type: ignore[arg-type]
    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance()
