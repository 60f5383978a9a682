"""Frozen dataclasses that are quick to define.

`dataclass(frozen=True)` compiles six methods for each class, every time that Palace starts, and a laptop
defines over a hundred such classes before it can take a seat. Here only `__init__` is compiled. The price is
that an instance is a little slower to make and to read, so what the engine uses in every move does without.
"""

from dataclasses import FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[T]) -> type[T]:
    """Makes a dataclass whose fields are set once, and which is compared and hashed by them."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would spend time on writing one
    made: Any = dataclass(cls, eq=False, repr=False)
    names = [each.name for each in fields(made) if each.compare]
    values = attrgetter("__class__", *names)

    def equals(self: T, other: object) -> Any:
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    made.__eq__ = equals
    # A class's own hash differs from run to run, and would make the order of a set differ too.
    made.__hash__ = lambda self: hash(values(self)[1:] if names else ())
    made.__repr__, made.__setattr__, made.__delattr__ = _describe, _set_once, _refuse
    made.__deepcopy__ = lambda self, memo: self
    return cls


def _describe(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _set_once(self: object, name: str, value: object) -> None:
    if name in self.__dict__:
        _refuse(self, name)
    self.__dict__[name] = value


def _refuse(self: object, name: str) -> None:
    raise FrozenInstanceError(f"cannot change field {name!r}")
