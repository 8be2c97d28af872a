# Invoice Ninja v5, or its stand-in. See docs/invoice-ninja.md.
defaults:
  - tasks@_here_: invoicing
  - _self_

_target_: rlbdd.sites.invoiceninja.site.InvoiceNinja
url: null # an instance of yours; its password comes from RLBDD_PASSWORD
company: null # at a url: the company's name, which an account with several must give
backend: ledger # without a url: ledger (the bundled stand-in) or docker (the official image)
reset: null # purge the company's data before each episode; null: yes, but never at a url
user: admin@example.com
port: null # for an instance that the run starts; null: any free port
