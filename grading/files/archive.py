"""Zip archives, unpacked in memory and within limits."""

import io
import zlib
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from grading.errors import InputError
from grading.files.source import MEGABYTE, Source

MAX_MEMBERS = 20_000
MAX_UNPACKED_SIZE = 50 * MEGABYTE


def unpack(source: Source, suffixes: tuple[str, ...]) -> dict[str, bytes]:
    """Unpacks the members with these endings. Pictures and the like are never unpacked."""
    # Counted before the directory is parsed, which is itself slow for a huge one.
    if source.data.count(b"PK\x01\x02") > MAX_MEMBERS:
        raise source.error(f"the archive holds over the limit of {MAX_MEMBERS:,} files")
    try:
        with ZipFile(io.BytesIO(source.data)) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith(suffixes)
                and not member.filename.startswith("__MACOSX/")
            ]
            if sum(member.file_size for member in members) > MAX_UNPACKED_SIZE:
                limit = MAX_UNPACKED_SIZE // MEGABYTE
                raise source.error(f"unpacked, it is over the limit of {limit} MB")
            if any(member.flag_bits & 1 for member in members):
                raise source.error("the archive has a password. Save it without one")
            # Other methods, or a read with no size, would unpack all of a member that lies.
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
                raise source.error("the archive's compression is unusual. Save it as a plain zip")
            return {m.filename: archive.open(m).read(m.file_size + 1) for m in members}
    except InputError:
        raise
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError):
        raise source.error("the file is damaged, or is not what its name says") from None
