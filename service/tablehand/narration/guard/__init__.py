"""Keeps false and unwanted sentences out of the story. It never asks the model again."""
