"""Words that Settings and the machine's menu share."""

from game.words import later

TRAINER_CAPTIONS = {
    "off": later("Off"),
    "after": later("Tell me after"),
    "before": later("Warn before the draw"),
}
