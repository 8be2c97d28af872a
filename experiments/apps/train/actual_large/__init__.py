"""The Actual budgeting application, with a larger seed."""
