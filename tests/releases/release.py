"""Where the files of release 6f5903a are."""

from pathlib import Path

DOCUMENTED = Path(__file__).parent / "6f5903a" / "documented"
PROJECT = Path(__file__).parent / "6f5903a" / "project"
