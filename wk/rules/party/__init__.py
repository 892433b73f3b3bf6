"""What knights do for, with and against each other."""
