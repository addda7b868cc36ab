"""Proves the site in real browsers, on a server of its own on loopback."""
