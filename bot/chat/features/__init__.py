"""One module for each thing that a person does, with its commands, controls and suggestions.

A handler takes a `Context` and returns the private reply.
"""

import importlib
import pkgutil


def load() -> None:
    """Importing a feature is what registers it."""
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
