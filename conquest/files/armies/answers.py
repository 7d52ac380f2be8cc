"""What the user has told us about their armies, kept between runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from conquest.files.armies.profiles import name_key
from conquest.files.user.remembered import recall, remember
from conquest.model import RegimentType

_FILE = "armies.json"


@dataclass(frozen=True)
class Answers:
    """The types of regiments that no profile gave, by `name_key`, and where the window finds profiles."""

    types: Mapping[str, RegimentType] = field(default_factory=dict)
    profiles: str | None = None

    @classmethod
    def load(cls) -> "Answers":
        """An answer that cannot be read is left out, so that it is asked again."""
        stored = recall(_FILE)
        types, profiles = stored.get("types"), stored.get("profiles")
        pairs = types.items() if isinstance(types, dict) else ()
        return cls(
            {name_key(name): RegimentType(kind) for name, kind in pairs if kind in list(RegimentType)},
            profiles if isinstance(profiles, str) else None,
        )

    def type_of(self, name: str) -> RegimentType | None:
        return self.types.get(name_key(name))

    def with_type(self, name: str, kind: RegimentType) -> "Answers":
        return replace(self, types={**self.types, name_key(name): kind})

    def store(self) -> None:
        remember(_FILE, {"types": self.types, "profiles": self.profiles})
