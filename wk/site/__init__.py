"""Builds, serves and writes out the static site. None of this is shipped to the browser."""
