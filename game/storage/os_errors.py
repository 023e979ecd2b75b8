"""The text of an operating system error."""


def os_error_text(error: OSError) -> str:
    """Return the system's own words for an error, without its number or the file's name."""
    return error.strerror or str(error)
