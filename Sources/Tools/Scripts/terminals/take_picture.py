"""Takes the README's picture: the sample catalog in kitty, in box-drawing characters and then in pixels.

usage: take_picture.py STORYBOX OUT.png
"""

import sys
from pathlib import Path

from PIL import Image

from desktop import count, opening, same

STORY = "Stories/Previews/IslandGuide/Seal Island"
BUTTON_COLOR = (88, 86, 214)
GAP = 24


def main(storybox: str, out: str) -> None:
    program = [str(Path(storybox).resolve()), "--built-in", "--story", STORY]
    with opening("kitty", program, columns=80, rows=42) as terminal:
        cells = terminal.wait("the story", lambda picture: count(picture, BUTTON_COLOR) > 1000)
        terminal.press("i")
        pixels = terminal.wait("pixels", lambda picture: not same(picture, cells))
    both = Image.new("RGBA", (2 * cells.width + GAP, cells.height))
    both.paste(cells, (0, 0))
    both.paste(pixels, (cells.width + GAP, 0))
    both.save(out, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
