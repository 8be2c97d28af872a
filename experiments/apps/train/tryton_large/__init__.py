"""The Tryton ERP, with a larger seed."""
