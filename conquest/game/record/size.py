"""A record stops growing before its file would pass a limit, so that whatever is recorded can be saved."""

from dataclasses import replace

from conquest.files.table.saving import dumps, step_data
from conquest.files.yaml.writing import as_yaml
from conquest.model import BadInput, Battlefield, Message, limits
from conquest.model.record import Record, RecordStep

# For the photos' paths, which depend on where the file is saved.
_SPARE_BYTES = 100_000
# For the record's start, which is a whole table.
_SPARE_VALUES = limits.VALUES // 2


class RecordSize:
    """Writing a long record out takes seconds, so each step is measured only once."""

    def __init__(self) -> None:
        # Sizes by each step's `id()`. The step is held too, so that Python cannot reuse that id.
        self._sizes: dict[int, tuple[RecordStep, int, int]] = {}

    def check(self, before: Battlefield, after: Battlefield) -> None:
        """Raises `BadInput` if an edit has left too much. Deleting a line is always allowed."""
        record = after.record
        if record is None or (before.record and len(record.steps) < len(before.record.steps)):
            return
        self._sizes = {
            id(step): self._sizes.get(id(step)) or _measured(record, index)
            for index, step in enumerate(record.steps[1:], 1)
        }
        size = len(dumps(replace(after, record=Record(record.steps[:1]))).encode())
        size += sum(length for _, length, _ in self._sizes.values())
        values = sum(count for _, _, count in self._sizes.values())
        if size > limits.FILE_BYTES - _SPARE_BYTES or values > limits.RECORD_VALUES - _SPARE_VALUES:
            raise BadInput(Message("record.too_big", limit=limits.FILE_MEGABYTES))


def _measured(record: Record, index: int) -> tuple[RecordStep, int, int]:
    data = step_data(record, index)
    # Nested as it is in the file, since indenting counts.
    size = len(as_yaml({"record": {"steps": [data]}}).encode()) - len("record:\n  steps:\n")
    return record.steps[index], size, _values(data)


def _values(data: object) -> int:
    """As the parser counts them: each key, value and item."""
    if isinstance(data, dict):
        return 1 + sum(1 + _values(value) for value in data.values())
    return 1 + sum(map(_values, data)) if isinstance(data, list | tuple) else 1
