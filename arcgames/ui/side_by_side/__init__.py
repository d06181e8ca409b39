"""The one drawing of plays side by side, for the window, the booth and exports."""
