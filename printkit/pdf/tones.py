"""The few tones that a page is inked in. In black and white the accent is black, and the shade is grey."""

from enum import Enum, auto

from printkit.blocks import Colour

Rgb = tuple[float, float, float]


class Tone(Enum):
    BLACK = auto()
    DARK = auto()  # of a black die, whose border still shows
    ACCENT = auto()
    SHADE = auto()
    WHITE = auto()


# Each is dark enough for white figures to be read on it, and to survive a black-and-white copier.
_ACCENTS: dict[Colour, Rgb] = {
    "red": (0.72, 0.11, 0.16),
    "orange": (0.76, 0.3, 0.02),
    "green": (0.11, 0.46, 0.2),
    "teal": (0, 0.44, 0.48),
    "blue": (0.08, 0.33, 0.68),
    "purple": (0.42, 0.2, 0.62),
}
_ACCENT_IN_SHADE = 0.12
_GREYS = {Tone.BLACK: 0, Tone.DARK: 0.15, Tone.ACCENT: 0, Tone.SHADE: 0.92, Tone.WHITE: 1}


def palette(colour: Colour | None) -> dict[Tone, Rgb]:
    """The red, green and blue of each tone."""
    tones: dict[Tone, Rgb] = {tone: (grey, grey, grey) for tone, grey in _GREYS.items()}
    if colour:
        tones[Tone.ACCENT] = _ACCENTS[colour]
        red, green, blue = (round(1 - (1 - part) * _ACCENT_IN_SHADE, 3) for part in _ACCENTS[colour])
        tones[Tone.SHADE] = (red, green, blue)
    return tones


def colour_operators(rgb: Rgb) -> tuple[str, str]:
    """For filling and for stroking. A grey is given as one, so that a printer uses black ink alone."""
    red, green, blue = rgb
    if red == green == blue:
        return f"{red} g", f"{red} G"
    return f"{red} {green} {blue} rg", f"{red} {green} {blue} RG"
