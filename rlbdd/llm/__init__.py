"""Testers that ask a language model. Only `endpoint` needs the extra `llm`."""
