"""The map of the Circuit, and its ending."""
