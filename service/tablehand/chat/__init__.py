"""A table as a chat model, for clients that speak the OpenAI protocol."""
