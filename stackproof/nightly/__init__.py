"""Tries today's releases beside the committed locks, and says what is news."""
