from importlib import metadata


def version() -> str:
    """The installed release of Nar."""
    return metadata.version("nar")
