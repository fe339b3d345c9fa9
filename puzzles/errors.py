"""The errors whose message is written for the user."""


class PuzzlelensError(Exception):
    """Something that the user can act on. The message names the cause and, where there is one, the cure."""


class InputError(PuzzlelensError):
    """An input that cannot be opened: missing, damaged, of an unknown kind, or past a limit."""


class PasswordError(InputError):
    """An encrypted PDF, with no password or a wrong one."""


class MalformedPuzzleError(InputError):
    """A transcription that is not a puzzle of its genre. The message names the key and cell at fault."""


class MissingProgramError(PuzzlelensError):
    """An outside program that this input needs is not installed."""


class ProgramError(PuzzlelensError):
    """An outside program crashed or hung."""
