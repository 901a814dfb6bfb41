"""Saves what later runs need as JSON with a checksum, so that they can trust all of it or none."""

import json
from typing import Any

from hellfire_print.building.fingerprints import digest


def record_bytes(data: object) -> bytes:
    """The content of a file that records the data."""
    return json.dumps({"checksum": _checksum(data), "data": data}, sort_keys=True).encode()


def read_record(content: bytes) -> Any:
    """The data that `record_bytes` was given. Raises ValueError if anything has changed it."""
    match json.loads(content):
        case {"checksum": checksum, "data": data} if checksum == _checksum(data):
            return data
    raise ValueError("the record is damaged")


def _checksum(data: object) -> str:
    return digest(json.dumps(data, sort_keys=True).encode())
