"""What the system and Python's parsers say is wrong. They speak only English, so each gets a `Cause`."""

import errno
from json import JSONDecodeError
from xml.parsers.expat import errors as expat

from game.causes import Cause

_SYSTEM = (
    ((errno.EACCES, errno.EPERM), Cause("permission denied")),
    ((errno.ENOENT,), Cause("there is no such file")),
    ((errno.ENOSPC, getattr(errno, "EDQUOT", errno.ENOSPC)), Cause("the disk is full")),
    ((errno.EROFS,), Cause("the disk is read-only")),
    ((errno.ENOTDIR, errno.EEXIST), Cause("a file is in the way")),
    ((errno.EISDIR,), Cause("this is a folder, not a file")),
    ((errno.ENAMETOOLONG,), Cause("the name is too long")),
    ((errno.ELOOP,), Cause("its links go round in a circle")),
    ((errno.EBUSY, errno.ETIMEDOUT), Cause("it is busy, or does not answer")),
    ((errno.EMFILE, errno.ENFILE), Cause("too many files are open")),
    ((errno.EIO, errno.ENXIO, errno.ENODEV), Cause("the disk has failed, or is gone")),
)
_JSON = (
    ("Expecting ','", Cause("a comma is missing")),
    ("Expecting ':'", Cause("a colon is missing")),
    ("Expecting property", Cause("a key in quotes is missing")),
    ("Expecting value", Cause("a value is missing")),
    ("Unterminated", Cause("a closing quote is missing")),
    ("Invalid", Cause("a character that is not allowed")),
    ("Extra data", Cause("something follows the end")),
)
_XML = (
    ((expat.XML_ERROR_NO_ELEMENTS, expat.XML_ERROR_UNCLOSED_TOKEN), Cause("the file ends too early")),
    ((expat.XML_ERROR_TAG_MISMATCH,), Cause("the tags do not match")),
    ((expat.XML_ERROR_DUPLICATE_ATTRIBUTE,), Cause("an attribute appears twice")),
    ((expat.XML_ERROR_INVALID_TOKEN,), Cause("a character that is not allowed")),
    ((expat.XML_ERROR_JUNK_AFTER_DOC_ELEMENT,), Cause("something follows the end")),
)
_SYNTAX = Cause("a mistake in the syntax")


def system_cause(error: OSError) -> Cause:
    other = Cause("error {number} of the system", number=error.errno or "?")
    cause = next((cause for numbers, cause in _SYSTEM if error.errno in numbers), other)
    return cause.in_the_words(error.strerror or str(error))


def json_cause(error: JSONDecodeError) -> Cause:
    cause = next((cause for start, cause in _JSON if error.msg.startswith(start)), _SYNTAX)
    return cause.in_the_words(error.msg[0].lower() + error.msg[1:].removesuffix(" at"))


def xml_cause(error: Exception) -> Cause:
    cause = next((cause for starts, cause in _XML if str(error).startswith(starts)), _SYNTAX)
    if place := getattr(error, "position", None):
        cause = Cause("line {line}, column {column}: {cause}", line=place[0], column=place[1], cause=cause)
    return cause.in_the_words(str(error))
