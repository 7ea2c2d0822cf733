"""The legality suite: plays games, hands their saves to the auditor, and proves that it can fail."""
