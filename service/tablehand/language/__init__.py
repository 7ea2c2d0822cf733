"""Reads English, by the embedding model and by examples. It knows nothing of offers, and uses no LLM."""
