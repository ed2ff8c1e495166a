"""Seats, online play, storage and migrations. All of kaido's SQL is here."""
