"""A record stops growing before its file would pass a limit, so that whatever is recorded can be saved."""

import json
from dataclasses import replace

from conquest.caching import cached_property
from conquest.files.table.saving import step_data, table_data
from conquest.files.yaml.writing import YamlData, as_yaml
from conquest.model import BadInput, Battlefield, Message, limits
from conquest.model.record import Record, RecordStep

# For the photos' paths, which depend on where the file is saved.
_SPARE_BYTES = 100_000
# For the record's start, which is a whole table.
_SPARE_VALUES = limits.VALUES // 2


class RecordSize:
    """Writing YAML is slow, so a record is measured exactly only once a rough bound nears the limit."""

    def __init__(self) -> None:
        # By each step's `id()`. The step is held too, so that Python cannot reuse that id.
        self._steps: dict[int, _StepSize] = {}

    def check(self, before: Battlefield, after: Battlefield) -> None:
        """Raises `BadInput` if an edit has left too much. Deleting a line is always allowed."""
        record = after.record
        if record is None or (before.record and len(record.steps) < len(before.record.steps)):
            return
        self._steps = {
            id(step): self._steps.get(id(step)) or _StepSize(step, step_data(record, index))
            for index, step in enumerate(record.steps[1:], 1)
        }
        steps, rest = self._steps.values(), table_data(replace(after, record=Record(record.steps[:1])), None)
        room = limits.FILE_BYTES - _SPARE_BYTES
        fits = (
            _most_bytes(rest) + sum(step.most_bytes for step in steps) <= room
            or len(as_yaml(rest).encode()) + sum(step.exact_bytes for step in steps) <= room
        )
        if not fits or sum(step.values for step in steps) > limits.RECORD_VALUES - _SPARE_VALUES:
            raise BadInput(Message("record.too_big", limit=limits.FILE_MEGABYTES))


class _StepSize:
    def __init__(self, step: RecordStep, data: YamlData) -> None:
        self._step, self._data = step, data
        self.most_bytes, self.values = _most_bytes(data), _values(data)

    @cached_property
    def exact_bytes(self) -> int:
        """Nested as it is in the file, since indenting counts."""
        return len(as_yaml({"record": {"steps": [self._data]}}).encode()) - len("record:\n  steps:\n")


def _most_bytes(data: YamlData) -> int:
    """Our YAML is never twice as long as the same data in JSON."""
    return 2 * len(json.dumps(data))


def _values(data: object) -> int:
    """As the parser counts them: each key, value and item."""
    if isinstance(data, dict):
        return 1 + sum(1 + _values(value) for value in data.values())
    return 1 + sum(map(_values, data)) if isinstance(data, list | tuple) else 1
