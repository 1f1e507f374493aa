"""Run the benchmarks, each in a process of its own: python -m benchmarks [NAME ...]

The soak, the fuzz, the limits and the balancer run only when named.
"""

import subprocess
import sys

USUAL = (
    "loading",
    "languages",
    "drag",
    "live",
    "widgets",
    "orders",
    "builder",
    "odds",
    "playtest",
    "scaling",
    "readers",
    "rooms",
    "captains",
    "review",
)

failed = []
for name in sys.argv[1:] or USUAL:
    print(f"\n== {name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode:
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
