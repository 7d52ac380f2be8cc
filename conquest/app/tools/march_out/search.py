"""The march-out search, run in the background."""

import threading

from conquest.model import Battlefield, Message, Pose
from conquest.rules.march_out import MarchOutRuling, PlacementRuling, check_placement, march_out
from conquest.ui.jobs import Job, Jobs

# With room to spare the answer comes within a frame. Waiting for it saves a flicker on every drag.
_PATIENCE = 0.03


class ExitSearch:
    """`ruling` comes first. Once `complete`, asking what depends on the reading takes no time either."""

    def __init__(self, jobs: Jobs, table: Battlefield, regiment_id: str, *, patient: bool) -> None:
        self.table, self.regiment_id = table, regiment_id
        self.ruling: MarchOutRuling | None = None
        self._checked: tuple[tuple[Pose, bool], PlacementRuling] | None = None
        self._finished = threading.Event()
        self.job = jobs.start(Message("march_out.searching"), self._search, lambda _: None)
        self._finished.wait(_PATIENCE if patient else 0)

    @property
    def complete(self) -> bool:
        return self._finished.is_set()

    def check(self, pose: Pose) -> PlacementRuling:
        """The ruling on a placement, which may be pending until the search has its answer."""
        found = self.ruling
        if self._checked is None or self._checked[0] != (pose, bool(found)):
            ruling = (
                found.check(pose)
                if found
                else check_placement(self.table, self.regiment_id, pose, wait=False)
            )
            self._checked = (pose, bool(found)), ruling
        return self._checked[1]

    def _search(self, job: Job) -> None:
        def watch(share: float) -> None:
            job.watch((share + (self.ruling is not None)) / 2)

        self.ruling = march_out(self.table, self.regiment_id, watch)
        self.ruling.search_readings(watch)
        self._finished.set()
