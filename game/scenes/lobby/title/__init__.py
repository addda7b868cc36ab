"""The title screen: one main button, the games, and small links to everything else."""
