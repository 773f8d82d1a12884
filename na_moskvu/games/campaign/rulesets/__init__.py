"""The tables, one module per version. A released version never changes."""
