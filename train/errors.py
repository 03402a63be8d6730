"""The one exception that the command line turns into a sentence instead of a traceback."""


class TrainingError(Exception):
    """Names a cause that the person at the terminal can do something about."""
