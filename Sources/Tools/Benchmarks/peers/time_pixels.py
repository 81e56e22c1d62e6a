"""Times keys that repaint a story in pixels, and rsvg-convert with chafa on that story's SVG."""

import json
import os
import select
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from window import CELL_HEIGHT, COLUMNS, ROWS, Window, settle, showing

# How a picture starts in each protocol, or any block character in UTF-8, and what chafa calls that protocol.
STARTS = {"kitty": b"\x1b_Ga=T", "iterm2": b"\x1b]1337;File=", "sixel": b"\x1bP0;1;0q", "blocks": b"\xe2\x96"}
FORMATS = {"kitty": "kitty", "iterm2": "iterm", "sixel": "sixels", "blocks": "symbols"}
# The bars of the browser take these rows from the picture.
PICTURE_ROWS = ROWS - 3


def repaint(window: Window, key: str, graphics: str) -> tuple[float, int]:
    """The time until the last byte of the answer to a key, and how many bytes there were."""
    pressed = last = window.press(key)
    output = bytearray()
    while select.select([window.master], [], [], 0.5 if output else 60)[0]:
        output += os.read(window.master, 1 << 20)
        last = time.perf_counter()
    if STARTS[graphics] not in output:
        raise RuntimeError(f"{key} painted no picture")
    return last - pressed, len(output)


def pipeline(svg: bytes, graphics: str) -> float:
    convert = f"rsvg-convert --height {PICTURE_ROWS * CELL_HEIGHT}"
    show = f"chafa --format {FORMATS[graphics]} --symbols block --size {COLUMNS}x{PICTURE_ROWS} -"
    start = time.perf_counter()
    subprocess.run(f"{convert} | {show}", shell=True, input=svg, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def measure(storybox: str, project: str, graphics: str) -> dict[str, float]:
    svg = subprocess.run([storybox, "render", project, "--format", "svg"], capture_output=True, check=True).stdout
    command = ["env", f"STORYBOX_PIXELS={graphics}", storybox, project]
    with tempfile.TemporaryDirectory() as home, closing(Window(command, home)) as window:
        settle([window], showing("Crossing from gate 0"))
        first, _ = repaint(window, "i", graphics)
        costs = [repaint(window, key, graphics) for key in "ddrr+-" * 2]
    return {
        "first": first,
        "key": statistics.median(seconds for seconds, _ in costs),
        "bytes": statistics.median(count for _, count in costs),
        "pipeline": statistics.median(pipeline(svg, graphics) for _ in range(7)),
    }


if __name__ == "__main__":
    exchange = Path(sys.argv[1])
    exchange.write_text(json.dumps(measure(**json.loads(exchange.read_text()))))
