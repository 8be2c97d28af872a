"""Oscar, with a wider catalogue and a shopper of long standing."""
