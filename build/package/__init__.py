"""Every package of the game: `targets.py` lists them, and `pipeline.py` builds one."""
