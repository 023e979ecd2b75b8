"""The text of an operating system error."""


def os_error_text(error: OSError) -> str:
    """Return the system's message for an error, without its number or the file's name."""
    return error.strerror or str(error)
