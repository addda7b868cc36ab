"""`make device-check`: the packaged game on a real kernel's display and input devices, under qemu."""
