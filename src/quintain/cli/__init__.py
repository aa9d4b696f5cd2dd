"""The `quintain` command."""

from quintain.cli.app import main

__all__ = ["main"]
