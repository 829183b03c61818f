"""The zip files that hold xlsx, ods, docx and odt files."""

import zipfile
import zlib
from io import BytesIO
from lzma import LZMAError

from printkit import limits
from printkit.roster.formats.sheets import too_large, unreadable

ZIP_MARK = b"PK\x03\x04"

_DAMAGED = (zipfile.BadZipFile, zlib.error, LZMAError, EOFError, OSError, RuntimeError, ValueError)


def unpacked(content: bytes, where: str) -> dict[str, bytes]:
    """Each member, by name."""
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                raise too_large(where)
            return {member.filename: _read(archive, member) for member in archive.infolist()}
    except _DAMAGED:
        raise unreadable(where) from None


def packed(members: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Reading also proves the stated size, since the checksum of a longer member would not match.
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
