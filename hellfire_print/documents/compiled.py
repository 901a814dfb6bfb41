"""Keeps compiled templates between runs, since compiling is a fifth of the time for one sheet."""

from contextlib import suppress
from pathlib import Path
from zlib import crc32

import jinja2
from jinja2.bccache import Bucket, BytecodeCache, FileSystemBytecodeCache

from hellfire_print.shipped import TEMPLATES


class _ShippedOnly(FileSystemBytecodeCache):
    """A game's own templates may hold its secrets, so they are not left lying about."""

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        is_shipped = filename and Path(filename).is_relative_to(TEMPLATES)
        return super().get_cache_key(name, filename) if is_shipped else ""

    def load_bytecode(self, bucket: Bucket) -> None:
        # A damaged entry can fail in many ways, and is then compiled again.
        with suppress(Exception):
            if bucket.key:
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            if bucket.key:
                super().dump_bytecode(bucket)


def compiled_templates() -> BytecodeCache | None:
    """In a private folder among the temporary files. None if there can be no such folder."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    compiler = crc32(jinja2.__version__.encode() + b"".join(map(Path.read_bytes, sources)))
    try:
        return _ShippedOnly(pattern=f"hellfire-print-{compiler:08x}-%s.cache")
    except (OSError, RuntimeError):
        return None
