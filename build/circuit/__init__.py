"""Makes the Circuit's challenges from a seed, and proves their goals and pars."""
