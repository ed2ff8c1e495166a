"""What a seat is shown, as typed JSON data. Not compiled."""
