"""One palette, one type scale and one spacing unit. Lengths are in design units: see canvas.py."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

NIGHT = (13, 20, 23)  # the ground of screens and of the side panel
PANEL = (22, 33, 37)
RAISED = (33, 48, 53)
RULE = (52, 70, 75)
PLATE = (6, 20, 18, 205)  # a panel that lies on the felt
INK = (243, 239, 228)
SOFT = (163, 180, 178)
DARK_INK = (33, 24, 6)
GOLD = (246, 194, 72)
GAIN = (120, 220, 160)
LOSS = (255, 138, 124)
RED = (190, 48, 48)
SKY = (120, 210, 255)
WHITE = (255, 255, 255)

TINY, SMALL, BODY, LARGE, TITLE, HUGE = 12, 14, 16, 20, 28, 44
GAP = 8
RADIUS = 8

# For each style of button: its ground, its ground under the pointer, and its label.
BUTTON_STYLES: dict[str, tuple[Colour, Colour, Colour]] = {
    "plain": ((38, 62, 66), (54, 86, 90), INK),
    "primary": (GOLD, (255, 216, 116), DARK_INK),
    "chosen": ((38, 128, 96), (48, 148, 112), WHITE),
    "danger": ((176, 46, 46), (206, 64, 60), WHITE),
    "call": ((26, 84, 132), (38, 108, 164), WHITE),
    "quiet": ((14, 32, 30), (36, 64, 60), (200, 212, 208)),
    "disabled": ((27, 39, 43), (27, 39, 43), (102, 118, 118)),
}


def signed(amount: float) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def number(amount: int) -> str:
    return f"{amount:,}".replace("-", "−")


def colour_of_change(amount: float) -> Colour:
    return GAIN if amount > 0 else LOSS if amount < 0 else SOFT
