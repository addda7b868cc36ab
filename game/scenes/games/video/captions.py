"""Words that Settings and the machine's menu share."""

TRAINER_CAPTIONS = {"off": "Off", "after": "Tell me after", "before": "Warn before the draw"}
