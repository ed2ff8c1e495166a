"""What an 18xx board shows and offers. Not compiled."""
