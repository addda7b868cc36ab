"""What this copy of the game knows of the save on disk. The main thread and the saver share it."""

from collections import deque
from collections.abc import Mapping

from game.background import Lock
from game.storage import notices
from game.storage.chain import BACKUP, SAVE, Chain, Reading, Survey
from game.storage.document import Document, Parts, snapshot
from game.storage.profile import Profile
from game.words import Phrase
from game.words.notice import Notice


class KnownSave:
    """What is known of the save on disk. Hold `lock` to use it or its chain, but never during a sync."""

    def __init__(
        self, chain: Chain, profile: Profile, loaded: Document | None, titles: Mapping[str, Phrase]
    ) -> None:
        self.lock = Lock()
        self.chain = chain
        self.wanted = snapshot(profile)  # the profile as last saved; it may be set without the lock
        self.base = self.wanted  # the last value of `wanted` that was merged into the disk's state
        self.newest = loaded or Document(self.base)  # the newest state that has been seen on disk
        self.behind = False  # damage has left the folder older than `newest`
        self.newer_version = False
        self._titles = titles
        self._reported: Reading | None = None
        self._notices: deque[Notice] = deque()

    def take_in(self, survey: Survey) -> None:
        """Learn what the folder now holds, unless damage has left it older than what is known."""
        self.report(survey, playing=True)
        if survey.newer:
            return
        document = survey.document
        if survey.fell_back or self.behind:
            self.behind = document is None or document.revision < self.newest.revision
        if document and not self.behind:
            self.newest = document

    def report(self, survey: Survey, *, playing: bool) -> None:
        """Tell of each faulty file once, however often it is met before it is set aside."""
        culprit = survey.found.get(SAVE) or survey.found.get(BACKUP)
        is_news = survey.newer != self.newer_version or culprit != self._reported or not playing
        if is_news and (notice := notices.findings(survey, playing=playing)):
            self.tell(notice)
        self._reported, self.newer_version = culprit, survey.newer

    def merged(self, ours: Parts) -> Parts:
        """Return the newest state on disk with this copy's changes since `base` laid over it."""
        from game.storage.merge import merge

        parts, overruled = merge(self.base, ours, self.newest.parts)
        for name in overruled:
            self.tell(notices.overruled(self._titles.get(name)))
        return parts

    def tell(self, notice: Notice) -> None:
        if notice not in list(self._notices):
            self._notices.append(notice)

    def take_notices(self) -> list[Notice]:
        return [self._notices.popleft() for _ in range(len(self._notices))] if self._notices else []
