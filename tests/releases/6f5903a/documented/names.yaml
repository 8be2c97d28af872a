# The Python names that the release's manual shows, each with its members.
python:
  rlbdd.sites.Site: [start, stop, reset, count, instance_of, sets_tasks]
  rlbdd.agents.base.Agent: [act, view, observe, end_episode, weights, load, memory, recall, has_policy, reads_features]
  rlbdd.agents.base.Brief: [encoder]
  rlbdd.agents.base.Observation: []
  rlbdd.agents.base.Stop: [EPISODE, RUN]
  rlbdd.agents.base.Transition: [observation, action, reward, next_observation, terminated, succeeded, cost, forced]
  rlbdd.encoders.base.Encoder: [page_size, candidate_size, encode]
  rlbdd.maze.env.Maze: [reset, step, close]
  rlbdd.maze.rewards.Change:
    [verdict, cost, progress_before, progress_after, state, first_in_episode, visits, cues, symptoms, symptom_counts, score]
  rlbdd.defects.base.Oracle: [kinds, watch]
  rlbdd.defects.base.Symptom: [kind, cause, severity, message]
  rlbdd.analysis.Study: [table, figure]
  rlbdd.analysis.FIGURES: []
  rlbdd.sites.ledger.__main__: []
environment:
  - RLBDD_PASSWORD
  - RLBDD_GRID_CREDENTIALS
  - RLBDD_BROWSER
  - RLBDD_DRIVER
  - RLBDD_FIREFOX
  - RLBDD_GECKODRIVER
  - RLBDD_CACHE
  - RLBDD_MODEL_URL
  - RLBDD_MODEL
  - RLBDD_MODEL_KEY
  - OPENAI_BASE_URL
  - OPENAI_API_KEY
  - MLFLOW_TRACKING_URI
telemetry:
  MLFLOW_DISABLE_TELEMETRY: "true"
  DO_NOT_TRACK: "true"
  MLFLOW_MODEL_CATALOG_URI: ""
  SE_AVOID_STATS: "true"
  HF_HUB_DISABLE_TELEMETRY: "1"
  ORT_DISABLE_TELEMETRY: "1"
behave:
  [base_url, timeout, screenshots, browser, grid, grid_browser, capabilities, headless, binary, driver, session, insecure, header, rate]
# What `there is no KIND` takes, with spaces for the underscores.
defects:
  [uncaught_exception, server_error, failed_request, error_page, blank_page, broken_link, soft_404,
   broken_anchor, redirect_loop, broken_image, broken_asset, misleading_link, leaked_value, dead_control,
   endless_spinner, dead_end, wrong_total, lost_write, broken_search, wrong_order, wrong_filter,
   refused_name, blocked_control, unreadable_text, clipped_text, overlapping_text, broken_outside_link]
