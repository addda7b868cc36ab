from build.sounds.master import write_sets
from build.sounds.music import write_music
from game.resources import ASSETS

write_sets(ASSETS / "sounds")
write_music(ASSETS / "music")
