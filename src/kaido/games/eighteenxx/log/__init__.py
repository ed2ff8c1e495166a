"""The log's wording. Each function builds its sentence only if a journal is attached."""
