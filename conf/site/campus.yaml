# The bundled site of an invented research group, started by the run. It has no sign-in or tasks.
_target_: rlbdd.sites.campus.CampusSite
name: campus
port: null  # null takes a free one
defects: null  # planted ones: main, held_out, or a list of names from rlbdd/sites/planted/campus.yaml
