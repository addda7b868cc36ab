"""The ARMv7 package's own C library and start script, and the bundles for the handhelds that run it."""
