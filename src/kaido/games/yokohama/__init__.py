"""Yokohama, by Hisashi Hayashi."""
