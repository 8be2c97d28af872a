"""Django-CRM, for companies, contacts, deals and tasks."""
