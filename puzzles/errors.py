"""The errors whose message is written for the user."""

_SHOWN_LENGTH = 40


class PuzzlelensError(Exception):
    """Something that the user can act on. The message names the cause and, where there is one, the cure."""


class InputError(PuzzlelensError):
    """An input that cannot be opened: missing, damaged, of an unknown kind, or past a limit."""


class PasswordError(InputError):
    """An encrypted PDF, with no password or a wrong one."""


class MalformedPuzzleError(InputError):
    """A transcription that is not a puzzle of its genre. The message names the key and cell at fault."""

    def __init__(self, message: str, at: tuple[object, ...] = ()) -> None:
        super().__init__(message)
        self.at = at


class UnknownGenreError(MalformedPuzzleError):
    """A transcription of a genre or variant that is not supported."""

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message, ("genre",))
        self.name = name


class UnwritableError(PuzzlelensError):
    """A format cannot hold something that the puzzle needs. The message says what."""


class MissingProgramError(PuzzlelensError):
    """An outside program that this input needs is not installed."""


class ProgramError(PuzzlelensError):
    """An outside program crashed or hung."""


def shown(value: object) -> str:
    """A piece of the user's input, made short and printable for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = "null" if value is None else repr(value)
    return text if len(text) <= _SHOWN_LENGTH else text[:_SHOWN_LENGTH] + "..."
