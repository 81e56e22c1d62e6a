"""A real terminal emulator on a private X display, which can be typed at and looked at."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from PIL import Image, ImageChops, ImageGrab

SCREEN = "2400x1500x24"
FONT = "DejaVu Sans Mono"


def command_of(terminal: str, columns: int, rows: int, font_size: int) -> list[str]:
    """The start of a command line that runs a program in xterm, as a VT340 with sixel graphics, or in kitty."""
    if terminal == "xterm":
        resources = ["-xrm", "*numColorRegisters: 256", "-fa", FONT, "-fs", str(font_size)]
        return ["xterm", "-ti", "vt340", "-tn", "xterm-256color", "-geometry", f"{columns}x{rows}", *resources, "-e"]
    options = {"font_family": FONT, "font_size": font_size, "remember_window_size": "no"}
    options |= {"initial_window_width": f"{columns}c", "initial_window_height": f"{rows}c"}
    return ["kitty", "--config", "NONE", *(f"--override={name}={value}" for name, value in options.items())]


class Terminal:
    def __init__(self, variables: dict[str, str]) -> None:
        self.variables = variables
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--class", "xterm|kitty").split()[0]
        # There is no window manager to give it the keyboard.
        self.xdotool("windowfocus", "--sync", self.window)

    def xdotool(self, *words: str) -> str:
        command = ["xdotool", *words]
        return subprocess.run(
            command, env=self.variables, check=True, capture_output=True, text=True, timeout=60
        ).stdout

    def press(self, *keys: str) -> None:
        """Keys have X's names, such as `Escape` and `question`."""
        self.xdotool("key", "--delay", "60", *keys)

    def click(self, x: int, y: int) -> None:
        # kitty learns where the pointer is only from a move within its window.
        self.xdotool("mousemove", "--window", self.window, str(x - 1), str(y))
        self.xdotool("mousemove", "--window", self.window, str(x), str(y), "click", "1")

    def look(self) -> Image.Image:
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        place = {name: int(value) for name, value in (line.split("=") for line in lines)}
        area = (place["X"], place["Y"], place["X"] + place["WIDTH"], place["Y"] + place["HEIGHT"])
        return ImageGrab.grab(area, xdisplay=self.variables["DISPLAY"])

    def wait(self, what: str, shows: Callable[[Image.Image], bool]) -> Image.Image:
        """Returns the window once it passes a check and is still."""
        deadline = time.monotonic() + 60
        earlier = self.look()
        while time.monotonic() < deadline:
            time.sleep(0.4)
            picture = self.look()
            if same(picture, earlier) and shows(picture):
                return picture
            earlier = picture
        with tempfile.NamedTemporaryFile(suffix=".png", delete=False) as file:
            earlier.save(file)
        raise TimeoutError(f"the terminal never showed {what}; see {file.name}")


def same(first: Image.Image, second: Image.Image) -> bool:
    """A few pixels may differ, where the edge of a letter reaches into a cell that has been drawn again."""
    unchanged = ImageChops.difference(first, second).convert("L").histogram()[0]
    return first.width * first.height - unchanged < 20


def count(picture: Image.Image, color: tuple[int, int, int], tolerance: int = 12) -> int:
    """How many pixels have nearly this colour."""
    colors = picture.getcolors(picture.width * picture.height) or []
    return sum(
        number
        for number, found in colors
        if isinstance(found, tuple) and all(abs(a - b) <= tolerance for a, b in zip(found, color, strict=True))
    )


@contextmanager
def running(command: Sequence[str], variables: dict[str, str], descriptors: Sequence[int] = ()) -> Iterator[None]:
    with subprocess.Popen(command, env=variables, pass_fds=descriptors, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def opening(terminal: str, program: Sequence[str], columns: int, rows: int, font_size: int = 11) -> Iterator[Terminal]:
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        variables = {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8", "COLORTERM": "truecolor"}
        # Xvfb chooses a display that is free, and writes its number once it is ready.
        reading, writing = os.pipe()
        server = ["Xvfb", "-displayfd", str(writing), "-screen", "0", SCREEN, "-nolisten", "tcp", "-noreset"]
        stack.enter_context(running(server, variables, [writing]))
        os.close(writing)
        with os.fdopen(reading) as pipe:
            variables["DISPLAY"] = ":" + pipe.readline().strip()
        stack.enter_context(running([*command_of(terminal, columns, rows, font_size), *program], variables))
        yield Terminal(variables)
