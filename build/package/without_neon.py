"""Hides pygame's warning that it lacks NEON, which the 32-bit ARM package leaves out because it crashes.

If pygame rewords the warning it shows again, and the package's smoke test fails.
"""

import warnings

warnings.filterwarnings("ignore", "Your system is neon capable", RuntimeWarning)
