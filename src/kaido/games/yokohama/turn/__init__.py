"""The parts of a turn, each as the rulebook has it. `questions` chains them together."""
