# The Gitea code forge, installed on first use and started by the run. See docs/applications.md.
# The repository demo/storefront has three issues, three labels, a milestone and a collaborator.
# The binary is unchanged; rlbdd/sites/gitea/app.ini switches off all that would call another host.
_target_: rlbdd.sites.gitea.GiteaSite
name: gitea
port: null  # null takes a free one
reset: true  # restore the seeded data before each episode
defects: null  # planted ones: main, or a list of names from rlbdd/sites/planted/gitea.yaml

default_task: create_issue
tasks:
  create_issue:
    goal: Create an issue titled "Checkout times out" in the repository "storefront"
    until:
      url: /demo/storefront/issues/[0-9]*
      text: Checkout times out
    check: {record: issue, repository: storefront, title: Checkout times out, closed: false}
    cues: [{ url: "/demo/storefront/issues" }, { url: "/demo/storefront/issues/new" }]
    route: |
      When I follow "demo/storefront"
      And I follow the link to "/demo/storefront/issues"
      And I follow "New Issue"
      And I fill in "Title" with "Checkout times out"
      And I press "Create Issue"
    varied:
      goals:
        - Create an issue titled "{title}" in the repository "storefront"
        - Open a new issue titled "{title}" in the repository storefront
      values: { title: [Checkout times out, Logo is blurred, Prices lack tax, Basket empties itself] }
      until: { url: "/demo/storefront/issues/[0-9]*", text: "{title}" }
      check: { record: issue, repository: storefront, title: "{title}", closed: false }

  close_issue:
    goal: Close the issue "Broken link in the footer"
    until:
      text: closed this issue
    check: {record: issue, title: Broken link in the footer, closed: true}
    cues: [{ url: "/demo/storefront/issues" }, { url: "/demo/storefront/issues/[0-9]*" }]
    route: |
      When I follow "demo/storefront"
      And I follow the link to "/demo/storefront/issues"
      And I follow "Broken link in the footer"
      And I press "Close Issue"
    varied:
      goals: ['Close the issue "{title}"', 'Close issue "{title}" in the repository storefront']
      values: { title: [Broken link in the footer, Export orders as CSV, Search ignores accents] }
      check: { record: issue, title: "{title}", closed: true }

  create_repository:
    goal: Create a private repository named "handbook" with description "Team notes"
    until:
      text: Quick Guide
    check: {record: repository, name: handbook, description: Team notes, private: true}
    cues: [{ url: "/repo/create" }]
    route: |
      When I follow "New Repository"
      And I fill in "Repository Name" with "handbook"
      And I check "Make repository private"
      And I fill in "Description" with "Team notes"
      And I press "Create Repository"
    varied:
      goals:
        - Create a private repository named "{name}" with description "{about}"
        - Add a private repository called "{name}" with description "{about}"
      values: { name: [handbook, recipes, payroll, atlas], about: [Team notes, Old drafts, For the board] }
      check: { record: repository, name: "{name}", description: "{about}", private: true }

  comment_on_issue:
    goal: Post the comment "Planned for March" on the issue "Export orders as CSV"
    until:
      element: .timeline-item.comment[id^=issuecomment]
    check: {record: comment, issue: Export orders as CSV, body: Planned for March}
    cues: [{ url: "/demo/storefront/issues" }, { url: "/demo/storefront/issues/[0-9]*" }]
    route: |
      When I follow "demo/storefront"
      And I follow the link to "/demo/storefront/issues"
      And I follow "Export orders as CSV"
      And I fill in "Leave a comment" with "Planned for March"
      And I press "Comment"
    varied:
      goals: ['Post the comment "{text}" on the issue "{title}"', 'Add a comment "{text}" to the issue "{title}"']
      values:
        text: [Planned for March, Seen again today, Needs a test]
        title: [Export orders as CSV, Broken link in the footer, Search ignores accents]
      check: { record: comment, issue: "{title}", body: "{text}" }

  create_milestone:
    reserved: true
    goal: Create a milestone titled "Version 2" in the repository "storefront"
    until:
      text: has been created
    check: {record: milestone, repository: storefront, title: Version 2, closed: false}
    cues: [{ url: "/demo/storefront/milestones" }, { url: "/demo/storefront/milestones/new" }]
    route: |
      When I follow "demo/storefront"
      And I follow the link to "/demo/storefront/issues"
      And I follow the link to "/demo/storefront/milestones"
      And I follow "New Milestone"
      And I fill in "Title" with "Version 2"
      And I press "Create Milestone"

  publish_release:
    reserved: true
    goal: Publish a release of the repository "storefront" with tag "v1.0" and title "First edition"
    until:
      url: /demo/storefront/releases
      text: First edition
    check:
      record: release
      repository: storefront
      tag: v1.0
      title: First edition
      draft: false
      prerelease: false
    cues: [{ url: "/demo/storefront/releases" }, { url: "/demo/storefront/releases/new" }]
    route: |
      When I follow "demo/storefront"
      And I follow "Releases"
      And I follow "New Release"
      And I fill in "Tag name" with "v1.0"
      And I fill in "Release title" with "First edition"
      And I press "Publish Release"
