"""A character's ratings, whose upper ends are in the rules."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from hellfire_print.reading.values import Rating
from hellfire_print.systems.hellfire_gulch.model.rules import Rules


@dataclass(frozen=True)
class OnScale:
    """Holds a rating to one of the rules' scales, which a house rule may widen."""

    scale: str

    def _highest(self, rules: Rules) -> int:
        highest: int = getattr(rules.scales, self.scale).highest
        return highest

    def _parse(self, typed: object, info: core_schema.ValidationInfo) -> int:
        return Rating(0, self._highest(Rules.of(info.context))).parse(typed)

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_before_validator_function(self._parse, handler(int))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(schema) | {"minimum": 0, "maximum": self._highest(Rules.shipped())}


StatLevel = Annotated[int, OnScale("stat")]
SkillLevel = Annotated[int, OnScale("skill")]
BackgroundLevel = Annotated[int, OnScale("background")]
MeritLevel = Annotated[int, OnScale("merit")]
