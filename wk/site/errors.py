"""The one failure that this package reports."""


class SiteError(Exception):
    """The site can't be built, served or written; the message is fit to show as it is."""
