# The bundled Gitea (a server-drawn code forge), with more records on top of its seed: 43
# repositories, of which storefront has 63 issues, nine collaborators and six branches.
_target_: experiments.apps.train.gitea_large.site.LargeGiteaSite
name: gitea_large
port: null
reset: true
tasks:
  plan_milestone:
    kind: create
    goal: Plan a Spring launch milestone for storefront, due on 15 April 2035 and described as Everything the new catalogue needs
    check:
      changes:
        - {added: milestone, values: {repo_id: 1, name: Spring launch, content: Everything the new catalogue needs, deadline_unix: 2060294399}}
      also:
        - {changed: repository, where: {id: 1}, values: {num_milestones: "*"}}
    route: |
      When I follow the link to "/demo/storefront"
      And I follow "Issues 55"
      And I follow the 2nd "Milestones"
      And I follow "New Milestone"
      And I fill in "Title" with "Spring launch"
      And I fill in "Due Date (optional) Clear" with "2035-04-15"
      And I fill in "Description" with "Everything the new catalogue needs"
      And I press "Create Milestone"
  retitle_issue:
    kind: change
    goal: The storefront issue about the slow basket page is too vaguely named. Call it Basket takes ten seconds to load
    check:
      changes:
        - {changed: issue, where: {name: Basket page is slow}, values: {name: Basket takes ten seconds to load}}
      also:
        - {added: comment, values: {issue_id: 5, type: 10}}
    route: |
      When I follow the link to "/demo/storefront"
      And I follow "Issues 55"
      And I fill in "Search…" with "basket"
      And I hit "Enter" in "Search…"
      And I follow "Basket page is slow"
      And I press "Edit"
      And I fill in "Title" with "Basket takes ten seconds to load"
      And I press "Save"
  close_milestone:
    kind: row
    goal: Version 0.9 of storefront has shipped, so its milestone can be closed
    check:
      changes:
        - {changed: milestone, where: {name: Version 0.9}, values: {is_closed: true}}
      also:
        - {changed: milestone, where: {name: Version 0.9}, values: {closed_date_unix: "*", completeness: "*"}}
        - {changed: repository, where: {id: 1}, values: {num_closed_milestones: "*"}}
    route: |
      When I follow the link to "/demo/storefront"
      And I follow "Issues 55"
      And I follow the 2nd "Milestones"
      And I click "Close" in the row "Version 0.9"
  drop_label:
    kind: delete
    goal: Nobody uses storefront's needs design label these days; do away with it
    check:
      changes:
        - {removed: label, where: {name: needs design}}
    route: |
      When I follow the link to "/demo/storefront"
      And I follow "Issues 55"
      And I follow "Labels"
      And I click "Delete" in the row "needs design"
      And I press "Confirm"
  make_template:
    kind: setting
    goal: People should be able to use warehouse-api as a template when they start a new repository
    check:
      changes:
        - {changed: repository, where: {name: warehouse-api}, values: {is_template: true}}
    route: |
      When I follow the link to "/demo/warehouse-api"
      And I follow "Settings"
      And I check "Make repository a template"
      And I press "Update Settings" in the section "Basic Settings"
  reopen_issue:
    kind: described
    goal: One of the storefront issues that Nadia Petrov reported was closed too soon. Open it up again
    check:
      changes:
        - {changed: issue, where: {id: 8}, values: {is_closed: false}}
      also:
        - {changed: issue, where: {id: 8}, values: {closed_unix: "*"}}
        - {added: comment, values: {issue_id: 8, type: 1}}
        - {changed: repository, where: {id: 1}, values: {num_closed_issues: "*"}}
        - {changed: label, where: {name: performance}, values: {num_closed_issues: "*"}}
    route: |
      When I follow the link to "/demo/storefront"
      And I follow "Issues 55"
      And I follow "8 Closed"
      And I follow "Help page is slow"
      And I press "Reopen"
  propose_merge:
    kind: roles
    goal: In storefront, propose merging into release-2 from gift-cards, under the title Gift cards for the second release
    check:
      changes:
        - {added: issue, values: {repo_id: 1, is_pull: true, name: Gift cards for the second release}, name: pull}
        - {added: pull_request, values: {issue_id: $pull, head_branch: gift-cards, base_branch: release-2, has_merged: false}}
      also:
        - {added: comment, values: {issue_id: $pull, type: 29}}
        - {added: issue_user, values: {issue_id: $pull}}
        - {added: git_ref, values: {name: demo/storefront.git/refs/pull/*}}
        - {changed: issue_index, where: {group_id: 1}, values: {max_index: "*"}}
        - {changed: repository, where: {id: 1}, values: {num_pulls: "*"}}
    route: |
      When I follow the link to "/demo/storefront"
      And I follow the link to "/demo/storefront/pulls"
      And I follow "New Pull Request"
      And I click "merge into: demo:main"
      And I click "demo:release-2"
      And I click "pull from: demo:main"
      And I click "demo:gift-cards"
      And I press "New Pull Request"
      And I fill in "Title" with "Gift cards for the second release"
      And I press "Create Pull Request"
  assign_issue:
    kind: related
    goal: Hand the storefront issue about duplicate order e-mails to Marcus Webb, please
    check:
      changes:
        - {added: issue_assignees, values: {issue_id: 9, assignee_id: 5}}
      also:
        - {added: comment, values: {issue_id: 9, type: 9}}
    route: |
      When I follow the link to "/demo/storefront"
      And I follow "Issues 55"
      And I fill in "Search…" with "e-mails"
      And I hit "Enter" in "Search…"
      And I follow "Order e-mails are sent twice"
      And I click "Assignees"
      And I click "marcus-webb"
      And I click "Leave a comment"
  label_issue:
    kind: two_parts
    goal: Give storefront a new label, accessibility, and then tag the issue about the checkout's missing focus ring with it
    check:
      changes:
        - {added: label, values: {repo_id: 1, name: accessibility}, name: label}
        - {added: issue_label, values: {issue_id: 17, label_id: $label}}
      also:
        - {added: comment, values: {issue_id: 17, type: 7}}
    route: |
      When I follow the link to "/demo/storefront"
      And I follow "Issues 55"
      And I follow "Labels"
      And I press "New Label"
      And I fill in "Name" with "accessibility"
      And I fill in "Color" with "#5319e7"
      And I press "Save"
      And I follow "Issues 55"
      And I fill in "Search…" with "focus ring"
      And I hit "Enter" in "Search…"
      And I follow "Checkout page has no focus ring"
      And I click "Labels"
      And I click "accessibility"
      And I click "Leave a comment"
  find_rounding:
    kind: find
    goal: Somebody reported that storefront rounds Swiss francs badly. Pull up that report
    check:
      changes: []
      page: {url: "/demo/storefront/issues/15"}
    route: |
      When I follow the link to "/demo/storefront"
      And I follow "Issues 55"
      And I fill in "Search…" with "francs"
      And I hit "Enter" in "Search…"
      And I follow "Totals differ from the invoice"
