"""From words to the fields and records that they mean."""
