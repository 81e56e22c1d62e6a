"""Times a terminal program's first frame, and its answers to keys. Every screen is checked."""

import json
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

from window import Window, first_frame, peak_mebibytes, settle, showing

STARTS = 7


def save(path: str, text: str) -> float:
    now = time.perf_counter()
    Path(path).write_text(text)
    return now


def measure(command: list[str], shows: str, steps: list[dict[str, Any]]) -> dict[str, object]:
    starts, sizes = [], []
    costs: dict[str, list[tuple[float, int]]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        for run in range(STARTS):
            with closing(Window(command, home)) as window:
                starts.append(settle([window], showing(shows))[0] - window.started)
                sizes.append(peak_mebibytes(window.process.pid))
                for step in steps if run == 0 else []:
                    pressed = save(**step["saves"]) if "saves" in step else window.press(step["key"])
                    check = showing(step["shows"])
                    if step["isBusy"]:
                        painted, count = settle([window], check, quiet=0.005)
                    else:
                        painted, count = first_frame(window, check) if step["animates"] else settle([window], check)
                    costs[step["name"]].append((painted - pressed, count))
    summaries = {
        name: {
            "median": statistics.median(seconds for seconds, _ in samples),
            "worst": max(seconds for seconds, _ in samples),
            "bytes": statistics.median(count for _, count in samples),
        }
        for name, samples in costs.items()
    }
    return {"firstFrame": statistics.median(starts), "mebibytes": statistics.median(sizes), "steps": summaries}


if __name__ == "__main__":
    exchange = Path(sys.argv[1])
    exchange.write_text(json.dumps(measure(**json.loads(exchange.read_text()))))
