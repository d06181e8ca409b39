"""The window, input, sound, drawing and widgets. Nothing here knows a screen."""
