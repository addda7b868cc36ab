"""Runs before the game on 32-bit ARM, where pygame is built without NEON on purpose, and would say so."""

import warnings

warnings.filterwarnings("ignore", "Your system is neon capable", RuntimeWarning)
