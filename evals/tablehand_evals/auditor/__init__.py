"""An auditor of saves, written from the rules alone. It imports nothing from the engine."""
