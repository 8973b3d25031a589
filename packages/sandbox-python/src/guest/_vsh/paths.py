"""`os.path`'s questions, asked so that a run depends on their answers alone.

The library answers them with `os.stat`. That also gives a size and a mode, and any edit that changed one of
those would make the transaction stale.
"""

import genericpath
import os
import posixpath

from .host import ask

MAX_LINKS_FOLLOWED = 40


def _asking(original, question):
    def function(path):
        if isinstance(path, int):
            return original(path)
        text = os.fsdecode(path)
        try:
            text.encode()
            return "\0" not in text and question(text)
        except (OSError, ValueError):
            return False

    function.__name__, function.__doc__ = original.__name__, original.__doc__
    return function


QUESTIONS = {
    "exists": lambda path: ask("exists", path),
    "lexists": lambda path: ask("typeOf", path, False) is not None,
    "isfile": lambda path: ask("typeOf", path, True) == "file",
    "isdir": lambda path: ask("typeOf", path, True) == "directory",
    "islink": lambda path: ask("typeOf", path, False) == "symlink",
}


def realpath(filename, /, *, strict=False):
    """Return the canonical path of the specified filename, with no symbolic links."""
    path = os.fspath(filename)
    if isinstance(path, bytes):
        return os.fsencode(realpath(os.fsdecode(path), strict=strict))
    tolerated = FileNotFoundError if strict is posixpath.ALLOW_MISSING else () if strict else OSError
    return _resolve(path or ".", tolerated, ())


def _resolve(path, tolerated, following):
    """The host resolves a path that exists. One that does not is its resolved folder and then its name.

    `following` has the links whose targets are being resolved. Meeting one again is a loop, and it stays as it is.
    """
    try:
        return ask("realPath", path)
    except tolerated:
        folder, name = posixpath.split(path.rstrip("/"))
        if path == ".":
            return os.getcwd()
    folder = _resolve(folder or ".", tolerated, following)
    path = posixpath.normpath(posixpath.join(folder, name))
    if path in following or len(following) >= MAX_LINKS_FOLLOWED or not posixpath.islink(path):
        return path
    return _resolve(posixpath.join(folder, os.readlink(path)), tolerated, (*following, path))


def install():
    for name, question in QUESTIONS.items():
        function = _asking(getattr(genericpath, name), question)
        for module in (genericpath, posixpath):
            setattr(module, name, function)
    posixpath.realpath = realpath
