"""What an adventure adds to the table: its figures, its progress and its epilogue."""
