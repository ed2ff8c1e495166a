"""Yokohama's bots: a beam search over whole turns, with an evaluation fitted by self-play."""
