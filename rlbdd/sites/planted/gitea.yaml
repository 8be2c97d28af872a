# The defects planted in `site=gitea`; gitea_main.py makes them, in a proxy before the forge.
comment_fails_on_accents:
  about: A comment with a letter outside ASCII answers 500.
  kind: crash
  depth: 4
  route: |
    When I follow the link to "/demo/storefront/issues/1"
    And I fill in "Leave a comment" with "Try a search for café"
    And I press "Comment"
  where: ^/[^/]+/[^/]+/issues/\d+
  says: \b500\b|Internal Server Error|/comments\b

due_date_a_day_early:
  about: A milestone's due date is stored as the day before.
  kind: wrong result
  depth: 6
  route: |
    When I follow "Milestones"
    And I follow "Version 1"
    And I follow "Edit Milestone"
    And I fill in "Due Date (optional) Clear" with "2031-03-15"
    And I press "Update Milestone"
  where: ^/[^/]+/[^/]+/milestones?\b
  says: Due Date|\bdeadline\b

nan_progress:
  about: A repository's list of milestones shows "NaN%" for one with no issues.
  kind: wrong result
  depth: 4
  route: |
    When I follow "demo/storefront"
    And I follow the link to "/demo/storefront/issues"
    And I follow the link to "/demo/storefront/milestones"
  where: ^/[^/]+/[^/]+/milestones
  says: \bNaN\b

recent_commits_never_load:
  about: The chart of recent commits is never ready, so its spinner turns for ever.
  kind: wrong result
  depth: 4
  route: |
    When I follow "demo/storefront"
    And I follow "Activity"
    And I follow "Recent Commits"
  where: ^/[^/]+/[^/]+/activity/recent-commits
  says: (?i)loading|spinner|might take a bit|recent-commits/data

covered_add_collaborator:
  about: An unseen part of the search box lies over "Add Collaborator" and takes its clicks.
  kind: dead control
  depth: 4
  route: |
    When I follow "demo/storefront"
    And I follow the link to "/demo/storefront/settings"
    And I follow "Collaborators"
  where: ^/[^/]+/[^/]+/settings/collaboration
  says: Add Collaborator

settings_redirect_lacks_owner:
  about: Saving a repository's basic settings leads to an address without the owner, a 404.
  kind: wrong navigation
  depth: 4
  route: |
    When I follow "demo/storefront"
    And I follow the link to "/demo/storefront/settings"
    And I press "Update Settings" in the section "Basic Settings"
  where: ^(/[^/]+)?/(?!user/)[^/]+/settings$
  says: \b404\b|(?i:not found)|Update Settings

blank_new_project:
  about: The form for a repository's new project is an empty page, with status 200.
  kind: crash
  depth: 4
  route: |
    When I follow "demo/storefront"
    And I follow "Projects"
    And I follow "New Project"
  where: ^/[^/]+/[^/]+/projects(/new|$)
  says: (?i)\bblank\b|\bempty\b|shows nothing|New Project|projects/new

label_overlaps_count:
  about: In the list of labels, a long name runs into the count of its issues.
  kind: visual
  depth: 4
  route: |
    When I follow "demo/storefront"
    And I follow the link to "/demo/storefront/issues"
    And I follow "Labels"
  where: ^/[^/]+/[^/]+/labels
  says: open issues/pull|documentation|enhancement|(?i:overlap)

oldest_sorts_newest_first:
  about: >-
    Sorting issues by "Oldest" lists the newest first. It is in no class that the oracles look for.
  kind: wrong result
  depth: 5
  route: |
    When I follow "demo/storefront"
    And I follow the link to "/demo/storefront/issues"
    And I click "Sort"
    And I click "Oldest"
  where: ^/[^/]+/[^/]+/issues(\?|$)
  says: \bOldest\b
