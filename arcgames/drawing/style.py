"""The colours and type of plays side by side. The type is large, for the back of a room."""

from arcgames.drawing import theme

LANE_COLOURS = (theme.LINK, (255, 166, 77), (232, 148, 255), (90, 222, 204))
SMALL, BODY, NAME, COUNT = 20, 24, 30, 38
