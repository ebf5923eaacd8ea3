"""Seeing where a function runs."""

import pkgutil
import threading


def threads_calling(monkeypatch, name):
    """A list that gains the current thread whenever the function at this dotted name is called."""
    threads, function = [], pkgutil.resolve_name(name)

    def watched(*arguments):
        threads.append(threading.current_thread())
        return function(*arguments)

    monkeypatch.setattr(name, watched)
    return threads
