# Unleash, a single-page server of feature flags, in its open-source edition, on PostgreSQL.
# Unlike a stock one, it runs no background jobs, has no rate limits, version check, telemetry or
# gravatars, and serves its own fonts. Needs micromamba on PATH.
_target_: experiments.apps.sealed.unleash.site.UnleashSite
name: unleash
port: null
reset: true
tasks:
  create_kill_switch:
    kind: create
    goal: We need a new kill switch called pause-card-payments, described as Stops all card charges at once
    check:
      changes:
        - added: features
          values: {name: pause-card-payments, type: kill-switch, description: Stops all card charges at once*}
      also:
        - {added: feature_environments, values: {feature_name: pause-card-payments, enabled: false}}
    route: |
      When I click the link to "/projects/default"
      And I press "New feature flag"
      And I fill in "Feature flag name" with "pause-card-payments"
      And I fill in "Description (optional)" with "Stops all card charges at once"
      And I press "Release"
      And I click "Kill switch"
      And I press "Create feature flag"
  add_colleague:
    kind: create
    goal: Give our new colleague Ingrid Solberg an account with editor rights; her address is ingrid.solberg@example.com
    check:
      changes:
        - {added: users, values: {name: Ingrid Solberg, email: ingrid.solberg@example.com}, name: user}
        - {added: role_user, values: {user_id: $user, role_id: 2}}
      also:
        - {added: reset_tokens, values: {user_id: $user}}
    route: |
      When I follow "Admin settings"
      And I press "User config"
      And I follow "Users"
      And I press "Add new user"
      And I fill in "Full name" with "Ingrid Solberg"
      And I fill in "Email" with "ingrid.solberg@example.com"
      And I choose the option with "Editor" from "Role"
      And I press "Create user"
  reword_flag:
    kind: change
    goal: The description of gift-wrapping is out of date and should read Paper and ribbon for any order
    check:
      changes:
        - changed: features
          where: {name: gift-wrapping}
          values: {description: Paper and ribbon for any order*}
    route: |
      When I follow "Flags overview"
      And I fill in "Search (Ctrl+Shift+K)" with "gift-wrapping"
      And I follow "gift-wrapping"
      And I click "Settings"
      And I press the unnamed control after "Metadata"
      And I fill in "Description" with "Paper and ribbon for any order"
      And I press "Save"
  widen_rollout:
    kind: change
    goal: Widen the production rollout of one-page-checkout to 60 percent
    check:
      changes:
        - changed: feature_strategies
          where: {feature_name: one-page-checkout, environment: production}
          values: {parameters.rollout: 60}
    route: |
      When I click the link to "/projects/default/features/one-page-checkout"
      And I press "Environment production 1 strategy added"
      And I click the control with test id "STRATEGY_EDIT-flexibleRollout"
      And I fill in the unnamed control after "0% 25% 50% 75% 100% 25" with "60"
      And I press "Save strategy"
      And I press "Save strategy"
  star_flag:
    kind: row
    goal: Please star the saved-baskets flag so that I can get to it quickly
    check:
      changes:
        - {added: favorite_features, values: {feature: saved-baskets, user_id: 1}}
    route: |
      When I follow "Flags overview"
      And I fill in "Search (Ctrl+Shift+K)" with "saved-baskets"
      And I press "Add to favorites" in the row "saved-baskets"
  delete_segment:
    kind: delete
    goal: Nobody uses the Winter sale visitors segment any more, so get rid of it
    check:
      changes:
        - {removed: segments, where: {name: Winter sale visitors}}
    route: |
      When I press "Configure"
      And I follow "Segments"
      And I press the control with test id "SEGMENT_DELETE_BTN_ID_Winter sale visitors"
      And I fill in "Segment name" with "Winter sale visitors"
      And I press "Save"
  switch_on_in_production:
    kind: setting
    goal: live-chat is ready for customers. Turn it on in production
    check:
      changes:
        - changed: feature_environments
          where: {feature_name: live-chat, environment: production}
          values: {enabled: true}
    route: |
      When I click the link to "/projects/default/features/live-chat"
      And I check "production"
      And I press "Enable Environment"
  maintenance:
    kind: setting
    goal: The whole instance has to be put into maintenance while we move the database
    check:
      changes:
        - {added: settings, values: {name: maintenance.mode, content.enabled: true}}
    route: |
      When I follow "Admin settings"
      And I press "Instance config"
      And I follow "Maintenance"
      And I check "Disabled"
  unstale_kill_switch:
    kind: described
    goal: We still rely on the one kill switch that is marked as stale, so make it active again
    check:
      changes:
        - {changed: features, where: {name: shed-search-load}, values: {stale: false}}
    route: |
      When I follow "Flags overview"
      And I press "Add filter"
      And I click "hexagon State"
      And I click "Stale"
      And I hit "Escape"
      And I follow "shed-search-load"
      And I press "Feature flag actions"
      And I click "Toggle stale state"
      And I press "Flip to active"
  revive_flag:
    kind: described
    goal: Bring back the archived flag that used to show our fax number
    check:
      changes:
        - {changed: features, where: {name: legacy-contact-block}, values: {archived_at: null}}
    route: |
      When I click the link to "/projects/default"
      And I press "Archived"
      And I press "Feature flag actions" in the row "legacy-contact-block"
      And I click "Revive feature flag"
      And I press "Revive feature flag"
  depend_on_flag:
    kind: roles
    goal: Make express-delivery dependent on delivery-slots being enabled
    check:
      changes:
        - added: dependent_features
          values: {child: express-delivery, parent: delivery-slots, enabled: true}
    route: |
      When I follow "Flags overview"
      And I follow "express-delivery"
      And I press "Add parent flag"
      And I choose "delivery-slots" from "What feature do you want to depend on?"
      And I press "Add"
  copy_strategy:
    kind: roles
    goal: Copy the strategy of recipe-suggestions from development to production, without switching anything on
    check:
      changes:
        - added: feature_strategies
          values: {feature_name: recipe-suggestions, environment: production, parameters.rollout: 25}
    route: |
      When I follow "Flags overview"
      And I follow "recipe-suggestions"
      And I press "Environment development 1 strategy added"
      And I press "Copy to environment"
      And I click "Copy to production"
  limit_to_segment:
    kind: related
    goal: In production, the existing strategy of loyalty-points should only target the Nordic customers segment
    check:
      changes:
        - added: feature_strategy_segment
          values: {feature_strategy_id: d7a33d2d-445c-6fcd-83ed-7e5b35efd4d8, segment_id: 3}
    route: |
      When I follow "Flags overview"
      And I fill in "Search (Ctrl+Shift+K)" with "loyalty-points"
      And I follow "loyalty-points"
      And I press "Environment production 1 strategy added"
      And I click the control with test id "STRATEGY_EDIT-flexibleRollout"
      And I click "Targeting 0"
      And I choose "Nordic customers" from "Select segments"
      And I press "Save strategy"
      And I press "Save strategy"
  new_tag_type:
    kind: two_parts
    goal: Set up a tag type named campaign, then give the free-samples flag a campaign tag that says spring
    check:
      changes:
        - {added: tag_types, values: {name: campaign}}
        - {added: feature_tag, values: {feature_name: free-samples, tag_type: campaign, tag_value: spring}}
      also:
        - {added: tags, values: {type: campaign, value: spring}}
    route: |
      When I press "Configure"
      And I follow "Tag types"
      And I press "New tag type"
      And I fill in "Tag name" with "campaign"
      And I press "Create type"
      And I follow "Flags overview"
      And I follow "free-samples"
      And I press "Add tag"
      And I choose the option with "campaign" from "Tag type"
      And I choose the option with "spring" from "Select values"
      And I press "Save tags"
  flag_history:
    kind: find
    goal: Show me the history of changes on the stock-alerts flag's own page
    check:
      changes: []
      page: {url: "/projects/default/features/stock-alerts/logs*"}
    route: |
      When I follow "Flags overview"
      And I fill in "Search (Ctrl+Shift+K)" with "stock-alerts"
      And I follow "stock-alerts"
      And I click "Event log"
