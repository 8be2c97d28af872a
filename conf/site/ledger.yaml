# The bundled invoicing application, started and stopped by the run.
defaults:
  - tasks@_here_: invoicing
  - _self_

_target_: rlbdd.sites.ledger.site.Ledger
port: null # null: any free port
reset: true # false: data accumulates, as on most real sites
user: admin@example.com # the password is RLBDD_PASSWORD, or else ledger-demo
defects: null # main, held_out, or a list of names out of rlbdd/sites/planted/ledger.yaml
redesign: null # all, or a list of names out of docs/heal.md
