# The Wagtail CMS's admin, installed on first use and started by the run. See docs/applications.md.
# It has a small library's ten pages, three members of staff and two redirects. The admin's screens
# are unchanged, and the public pages are under /site/. There is one kind of page, with a title and
# rich text. It calls no other host and caches no records, and a reset does not sign the browser out.
_target_: rlbdd.sites.wagtail.WagtailSite
name: wagtail
port: null  # null takes a free one
reset: true  # restore the seeded data before each episode

default_task: create_page
tasks:
  create_page:
    reserved: true
    goal: Publish a new page titled "Opening hours" under the page "About us"
    until:
      url: /admin/pages/*[0-9]/
      text: published  # the notice's other words depend on whether a draft was saved first
      element: .messages .success
    check: {record: page, title: Opening hours, parent: About us, live: true}
    cues: [{ url: "/admin/pages/[0-9]*/" }, { url: "/admin/pages/add/*" }]
    route: |
      When I press "Pages"
      And I follow "Home"
      And I follow "Explore child pages of 'About us'"
      And I follow "Add child page"
      And I fill in "Title" with "Opening hours"
      And I press "More actions"
      And I press "Publish"

  create_redirect:
    reserved: true
    goal: Create a redirect from "join-us" to the page "Membership"
    until:
      url: /admin/redirects/
      text: added
    check: {record: redirect, source: /join-us, page: Membership}
    cues: [{ url: "/admin/redirects/" }, { url: "/admin/redirects/add/" }]
    route: |
      When I press "Settings"
      And I follow "Redirects"
      And I follow "Add redirect"
      And I fill in "Redirect from" with "join-us"
      And I press "Choose a page"
      And I follow "Explore"
      And I follow "Membership"
      And I press "Create"

  edit_user:
    reserved: true
    goal: Change the email of the user "Owen Clarke" to "o.clarke@example.org"
    until:
      url: /admin/users/
      text: updated
    check: {record: user, username: owen, email: o.clarke@example.org}
    cues: [{ url: "/admin/users/" }, { url: "/admin/users/edit/*" }]
    route: |
      When I press "Settings"
      And I follow "Users"
      And I follow "Owen Clarke"
      And I fill in "Email" with "o.clarke@example.org"
      And I press "Save"

  unpublish_page:
    reserved: true
    goal: Unpublish the page "Summer book sale"
    until:
      text: unpublished
      element: .messages .success
    check: {record: page, title: Summer book sale, live: false}
    cues: [{ url: "/admin/pages/[0-9]*/" }, { url: "/admin/pages/[0-9]*/unpublish/*" }]
    route: |
      When I press "Pages"
      And I follow "Home"
      And I follow "Explore child pages of 'Events'"
      And I press "More options for 'Summer book sale'"
      And I follow "Unpublish"
      And I press "Yes, unpublish it"
