"""Values that are typed as one piece of text, such as `Str+1`."""

from typing import Any, Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from hellfire_print.reading.notation import check_line


class Notated:
    """A value that is written as one piece of text, and dumped as that text."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the value from its text. Raises ValueError with the remedy."""
        raise NotImplementedError

    @classmethod
    def _take(cls, typed: object) -> Self:
        if isinstance(typed, cls):
            return typed
        if not isinstance(typed, str | int):
            raise ValueError("expected a single line, without [ ] or { } around it")
        line = " ".join(str(typed).split())
        check_line(line)
        return cls.parse(line)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls._take,
            json_schema_input_schema=handler.generate_schema(str | int),
            serialization=core_schema.to_string_ser_schema(),
        )
