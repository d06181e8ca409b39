"""When each frame of one or several plays is shown. Nothing here draws."""
