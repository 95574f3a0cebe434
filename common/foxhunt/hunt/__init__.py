"""The hunt, with its panel, records and statistics."""
