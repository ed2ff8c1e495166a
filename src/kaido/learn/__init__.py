"""The guides. Each is a folder of Markdown under `guides/`; `markup.py` describes the dialect."""
