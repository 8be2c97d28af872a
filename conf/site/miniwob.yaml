# @package _global_
# DOM-Q-NET's 11 tasks of MiniWoB++, installed on first use. See docs/training.md.
defaults:
  - override /reward: raw

guards:
  allow: [delete, trash] # nothing here is kept

site:
  _target_: rlbdd.sites.miniwob.MiniWoBSite
  name: miniwob
  port: null # null takes a free one

  # The page gives the sentence, which the seed decides.
  default_task: click-option
  tasks:
    click-checkboxes: &task
      goal: Do as the page says
      until: { score: "Raw reward:", text: "Raw reward: 1" }
      start: /miniwob/click-checkboxes.html
    click-option: { <<: *task, start: /miniwob/click-option.html }
    click-tab-2: { <<: *task, start: /miniwob/click-tab-2.html }
    email-inbox-delete: { <<: *task, start: /miniwob/email-inbox-delete.html }
    enter-password: { <<: *task, start: /miniwob/enter-password.html }
    enter-text: { <<: *task, start: /miniwob/enter-text.html }
    enter-text-dynamic: { <<: *task, start: /miniwob/enter-text-dynamic.html }
    login-user: { <<: *task, start: /miniwob/login-user.html }
    navigate-tree: { <<: *task, start: /miniwob/navigate-tree.html }
    search-engine: { <<: *task, start: /miniwob/search-engine.html }
    social-media: { <<: *task, start: /miniwob/social-media.html }
