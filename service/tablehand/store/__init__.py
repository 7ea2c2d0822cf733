"""The database that every process shares."""
