"""Shows a story in pixels in real xterm and kitty, and looks at what is on their screens.

usage: check.py STORYBOX
"""

import sys
import tempfile
from pathlib import Path

from desktop import Terminal, count, opening, same
from PIL import Image

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
STORY = """
<stories title="Disc"><arg name="on" type="bool" value="false"/>
  <story name="Red" layout="screen">
    <LMColumnView layoutMargins="40" spacing="40" horizontalAlignment="center" backgroundColor="systemBackground">
      <UIView width="300" height="300" layer.cornerRadius="150" backgroundColor="#ff0000"/>
      <UISwitch on="$on" onTintColor="#00ff00"/>
      <UIView width="100" height="40" backgroundColor="#0000ff"/>
      <LMSpacer/>
    </LMColumnView>
  </story>
</stories>
"""


def bounds(picture: Image.Image, color: tuple[int, int, int]) -> tuple[int, int, int, int]:
    """Those of the pixels that have nearly this colour."""
    mask = Image.new("L", picture.size, 255)
    for channel, wanted in zip(picture.split(), color, strict=True):
        mask.paste(0, mask=channel.point([0 if abs(value - wanted) <= 12 else 255 for value in range(256)]))
    return mask.getbbox() or (0, 0, 0, 0)


def has_round_disc(picture: Image.Image) -> bool:
    """It covers a quarter of pi of its square, and its edge has far more steps than cells could give it."""
    left, top, right, bottom = bounds(picture, RED)
    width, height = right - left, bottom - top
    if width < 100 or abs(width - height) > 2:
        return False
    starts = {bounds(picture.crop((left, y, right, y + 1)), RED)[0] for y in range(top, bottom)}
    return len(starts) > width / 5 and abs(count(picture, RED) / width / height - 0.785) < 0.015


def check(terminal: Terminal) -> None:
    cells = terminal.wait("the story in cells", lambda picture: count(picture, RED) > 1000)
    assert not has_round_disc(cells)

    terminal.press("i")
    pixels = terminal.wait("a round disc", has_round_disc)

    terminal.press("d")
    terminal.wait("dark mode", lambda picture: has_round_disc(picture) and count(picture, (0, 0, 0), 2) > 50_000)
    terminal.press("d", "question")
    terminal.wait("help over the picture", lambda picture: not has_round_disc(picture))
    terminal.press("Escape")
    terminal.wait("the picture again", lambda picture: same(picture, pixels))

    terminal.press("x")
    terminal.wait("smaller variants", lambda picture: bounds(picture, RED)[2] > bounds(pixels, RED)[2] + 100)
    terminal.press("x", "i")
    terminal.wait("the cells with nothing left over them", lambda picture: same(picture, cells))

    # The switch lies halfway between the disc and the blue box.
    terminal.press("i")
    left, _, right, bottom = bounds(terminal.wait("a round disc", has_round_disc), RED)
    terminal.click((left + right) // 2, (bottom + bounds(pixels, BLUE)[1]) // 2)
    terminal.wait("the switch turned on", lambda picture: count(picture, GREEN) > 100)

    terminal.press("q")
    terminal.wait("an empty screen", lambda picture: count(picture, RED) + count(picture, BLUE) == 0)


def main(storybox: str) -> None:
    with tempfile.TemporaryDirectory() as project:
        story = Path(project, "Disc.xml")
        story.write_text(STORY)
        for name in ("xterm", "kitty"):
            program = ["sh", "-c", '"$@"; cat', "sh", str(Path(storybox).resolve()), str(story), "--no-animation"]
            with opening(name, program, columns=130, rows=40) as terminal:
                check(terminal)
            print(f"{name}: passed")


if __name__ == "__main__":
    main(sys.argv[1])
