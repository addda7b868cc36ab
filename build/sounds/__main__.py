from build.sounds.master import write_sets
from game.resources import ASSETS

write_sets(ASSETS / "sounds")
