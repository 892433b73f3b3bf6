"""The panels round the table: the banner, the knights' sheets and the log."""
