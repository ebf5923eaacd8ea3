from engine.text.spelling import printable

EXIT_TRY_AGAIN = 75  # EX_TEMPFAIL
EXIT_NEEDS_A_PERSON = 78  # EX_CONFIG; the service files do not restart on it


class Problem(Exception):
    """Something that the host has to mend. The message names the cause and the cure."""

    def __init__(self, message: str, *, passing: bool = False) -> None:
        # It may quote a file or a setting, which must not get to command the terminal.
        super().__init__("\n".join(map(printable, message.split("\n"))))
        self.exit_code = EXIT_TRY_AGAIN if passing else EXIT_NEEDS_A_PERSON
