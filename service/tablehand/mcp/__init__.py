"""The Model Context Protocol server. Importing it loads the SDK, so do that only on first use."""
