"""The one theme. Sizes are in units, which the painter scales to the window."""

Colour = tuple[int, int, int]

BACKGROUND = (19, 21, 27)
CARD = (29, 32, 41)
BUTTON = (41, 46, 58)
HOVER = (56, 63, 79)
LINE = (62, 68, 84)
TEXT = (234, 237, 243)
MUTED = (156, 164, 181)
FAINT = (98, 105, 121)
ACCENT = (24, 116, 214)
ACCENT_HOVER = (46, 138, 236)
LINK = (110, 182, 255)
GOOD = (112, 214, 130)
GOLD = (255, 208, 80)
BAD = (255, 118, 108)
FOCUS = (255, 255, 255)

SMALL, BODY, LARGE, HEADING, HUGE = 14, 16, 20, 28, 48
MARGIN = 20
GAP = 8
ROW = 36
RADIUS = 8
CANVAS = (1000, 700)  # every screen fits this many units
SMALLEST_WINDOW = (640, 480)
FIRST_WINDOW = (1280, 800)


LANE_COLOURS = (LINK, (255, 166, 77), (232, 148, 255), (90, 222, 204))
# Plays side by side have large type, for the back of a room.
SLIDE_SMALL, SLIDE_BODY, SLIDE_NAME, SLIDE_COUNT = 20, 24, 30, 38
