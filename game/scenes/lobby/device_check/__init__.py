"""For whoever has a real device: its picture, controls, sound and speed, and a report of them."""
