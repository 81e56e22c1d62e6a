"""Runs a command to its end, and notes its time and its peak memory. Its output is checked."""

import json
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

RUNS = 5


def measure(command: list[str], prints: str, edits: list[dict[str, str]]) -> dict[str, float]:
    times = []
    for run in range(len(edits) or RUNS):
        if edits:
            Path(edits[run]["path"]).write_text(edits[run]["text"])
        start = time.perf_counter()
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        times.append(time.perf_counter() - start)
        output = result.stdout + result.stderr
        if prints not in output:
            raise ValueError(f"{prints!r} is not in {output[-500:]!r}")
    kibibytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return {"seconds": statistics.median(times), "mebibytes": kibibytes / 1024}


if __name__ == "__main__":
    exchange = Path(sys.argv[1])
    exchange.write_text(json.dumps(measure(**json.loads(exchange.read_text()))))
