"""Programs on pseudo-terminals, and what their screens show."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import pyte

COLUMNS, ROWS = 120, 40
CELL_WIDTH, CELL_HEIGHT = 10, 20


class Window:
    """Bytes are only stamped while the clock runs. They are interpreted afterwards."""

    def __init__(self, command: Sequence[str], home: str) -> None:
        self.master, slave = os.openpty()
        fcntl.ioctl(
            slave, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT)
        )
        variables = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        variables |= {"PATH": os.environ["PATH"], "HOME": home, "TMPDIR": home}
        self.screen = pyte.Screen(COLUMNS, ROWS)
        self.stream = pyte.ByteStream(self.screen)
        self.chunks: list[tuple[float, bytes]] = []
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=variables, start_new_session=True
        )
        os.close(slave)

    def press(self, keys: str) -> float:
        now = time.perf_counter()
        os.write(self.master, keys.encode())
        return now

    def catch_up(self) -> tuple[float, int]:
        """Brings the screen up to date. Returns when the last byte came, and how many there were."""
        chunks, self.chunks = self.chunks, []
        data = b"".join(chunk for _, chunk in chunks)
        self.stream.feed(data)
        return (chunks[-1][0] if chunks else 0, len(data))

    def text(self) -> str:
        return "\n".join(self.screen.display)

    def close(self) -> None:
        self.process.terminate()
        os.close(self.master)
        self.process.wait()


def settle(windows: Sequence[Window], shows: Callable[[str], bool], quiet: float = 0.25) -> tuple[float, int]:
    """Waits until every screen is still and passes a check. Returns when the last byte came, and how many did."""
    by_descriptor = {window.master: window for window in windows}
    deadline = time.perf_counter() + 60
    last, count = 0.0, 0
    while time.perf_counter() < deadline:
        while ready := select.select(list(by_descriptor), [], [], quiet)[0]:
            for descriptor in ready:
                data = os.read(descriptor, 1 << 16)
                by_descriptor[descriptor].chunks.append((time.perf_counter(), data))
        for window in windows:
            stamp, size = window.catch_up()
            last, count = max(last, stamp), count + size
        if all(shows(window.text()) for window in windows):
            return last, count
    raise TimeoutError(next(window.text() for window in windows if not shows(window.text())))


def first_frame(window: Window, shows: Callable[[str], bool]) -> tuple[float, int]:
    """As `settle`, but it measures only to the end of the first frame that passes. Frames are at least 25 ms apart."""
    select.select([window.master], [], [], 60)
    cost = settle([window], shows, quiet=0.005)
    settle([window], shows)
    return cost


def showing(*texts: str) -> Callable[[str], bool]:
    return lambda screen: all(text in screen for text in texts)


def peak_mebibytes(process: int) -> float:
    status = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024
