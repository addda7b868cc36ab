"""The loop, the scene stack, the display, devices and sound. Knows no poker."""
