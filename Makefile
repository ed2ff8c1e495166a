# Each target is a task in tasks/, and does all the set-up that it needs.
# ARGS goes to the task: `make run ARGS="--port 9000"`, `make bench ARGS=speed`.

NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for name in python3 python python3.14 python3.13 python3.12 python3.11; do \
	$$name -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$name && break; done)

.PHONY: run share lint test test-long bench train
run share lint test test-long bench train:
	@$(or $(PYTHON),$(error kaido needs Python 3.11 or newer. Install it from https://www.python.org/downloads/)) -m tasks $@ $(ARGS)
