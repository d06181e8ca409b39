"""The sixteen colours of a frame."""

NAMES = (
    "white", "light gray", "gray", "dark gray", "charcoal", "black", "magenta", "pink",
    "red", "blue", "light blue", "yellow", "orange", "maroon", "green", "purple",
)  # fmt: skip
(
    WHITE, LIGHT_GRAY, GRAY, DARK_GRAY, CHARCOAL, BLACK, MAGENTA, PINK,
    RED, BLUE, LIGHT_BLUE, YELLOW, ORANGE, MAROON, GREEN, PURPLE,
) = range(16)  # fmt: skip
RGB_BYTES = bytes.fromhex(
    "FFFFFF CCCCCC 999999 666666 333333 000000 E53AA3 FF7BCC F93C31 1E93FF 88D8F1 FFDC00 FF851B 921231 4FCC30 A356D6"
)
RGB = [(RGB_BYTES[i], RGB_BYTES[i + 1], RGB_BYTES[i + 2]) for i in range(0, len(RGB_BYTES), 3)]
