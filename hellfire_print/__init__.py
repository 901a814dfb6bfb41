"""Prints game aids from YAML characters. The command line is the only public interface."""

__version__ = "1.0.0"
