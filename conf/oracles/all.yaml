# oracles.NAME=null switches one off. These watch every action.
exceptions: { _target_: rlbdd.defects.oracles.exceptions.Exceptions }
requests: { _target_: rlbdd.defects.oracles.requests.Requests }
pages: { _target_: rlbdd.defects.oracles.pages.Pages }
links: { _target_: rlbdd.defects.oracles.links.Links }
leaks: { _target_: rlbdd.defects.oracles.leaks.Leaks }
dead_controls: { _target_: rlbdd.defects.oracles.controls.DeadControls }
totals: { _target_: rlbdd.defects.oracles.totals.Totals }
writes: { _target_: rlbdd.defects.oracles.writes.Writes }
searches: { _target_: rlbdd.defects.oracles.searches.Searches }
tables: { _target_: rlbdd.defects.oracles.tables.Tables }
refusals: { _target_: rlbdd.defects.oracles.refusals.Refusals }
# In an audit, these look at each state once,
blocked_controls: { _target_: rlbdd.defects.oracles.controls.BlockedControls }
contrast: { _target_: rlbdd.defects.oracles.looks.Contrast }
layout: { _target_: rlbdd.defects.oracles.looks.Layout }
accessibility: { _target_: rlbdd.defects.oracles.accessibility.Accessibility }
# and these act in a pass of their own.
open_links: { _target_: rlbdd.defects.probes.links.OpenLinks }
resend_forms: { _target_: rlbdd.defects.probes.forms.ResendForms }
try_searches: { _target_: rlbdd.defects.probes.searches.TrySearches }
