# The bundled Wagtail (a server-drawn CMS admin), with more records on top of its seed: 180 pages,
# 46 users, 112 redirects and 48 documents.
_target_: experiments.apps.train.wagtail_large.site.LargeWagtailSite
name: wagtail_large
port: null
reset: true
tasks:
  publish_news:
    kind: create
    goal: Put a news item live with the headline Lift back in service and the text The engineers finished on Friday
    check:
      changes:
        - {added: wagtailcore_page, values: {title: Lift back in service, url_path: /home/news/*, depth: 4, live: true}, name: page}
        - {added: cms_standardpage, values: {page_ptr_id: $page, body: "*>The engineers finished on Friday*"}}
      also:
        - {changed: wagtailcore_page, where: {title: News}, values: {numchild: "*"}}
        - {added: wagtailcore_revision, values: {object_id: $page}}
        - {added: wagtailcore_pagesubscription, values: {page_id: $page}}
    route: |
      When I press "Pages"
      And I follow "Home"
      And I press "More options for 'News'"
      And I follow the 2nd "Add child page"
      And I fill in "Title" with "Lift back in service"
      And I fill in the unnamed control after "Body" with "The engineers finished on Friday"
      And I press "More actions"
      And I press "Publish"
  new_email:
    kind: change
    goal: Hannah Whitlock can now be reached at hannah.w@example.com, so please update her account
    check:
      changes:
        - {changed: auth_user, where: {username: hwhitlock}, values: {email: hannah.w@example.com}}
    route: |
      When I press "Settings"
      And I follow "Users"
      And I fill in "Search term" with "Whitlock"
      And I follow "Hannah Whitlock"
      And I fill in "Email" with "hannah.w@example.com"
      And I press "Save"
  take_offline:
    kind: row
    goal: The Westfield chess club is taking a break. Its page should come off the public site, without being deleted
    check:
      changes:
        - {changed: wagtailcore_page, where: {title: Westfield chess club}, values: {live: false}}
      also:
        - {changed: wagtailcore_page, where: {title: Westfield chess club}, values: {has_unpublished_changes: true, live_revision_id: null}}
    route: |
      When I fill in "Search term" with "Westfield chess"
      And I hit "Enter" in "Search term"
      And I press "More options for 'Westfield chess club'"
      And I follow "Unpublish"
      And I press "Yes, unpublish it"
  drop_price_list:
    kind: delete
    goal: Nobody should be downloading the 2020 price list for room hire any more; get rid of it
    check:
      changes:
        - {removed: wagtaildocs_document, where: {title: Room hire price list 2020}}
    route: |
      When I follow "Documents"
      And I fill in "Search term" with "price list"
      And I follow "Room hire price list 2020"
      And I press "Actions"
      And I follow "Delete"
      And I press "Yes, delete"
  no_approval_mail:
    kind: setting
    goal: I'd rather not get an e-mail each time one of my edits is approved
    check:
      changes:
        - {changed: wagtailusers_userprofile, where: {user_id: 1}, values: {approved_notifications: false}}
    route: |
      When I follow "Account"
      And I click "Notifications"
      And I uncheck "Approved notifications"
      And I press "Save"
  unlock_event:
    kind: described
    goal: Owen Clarke went on leave with one of the event pages still locked. Free it up for the others
    check:
      changes:
        - {changed: wagtailcore_page, where: {title: Riverside seed swap}, values: {locked: false}}
      also:
        - {changed: wagtailcore_page, where: {title: Riverside seed swap}, values: {locked_at: null, locked_by_id: null}}
    route: |
      When I press "Reports"
      And I follow "Locked pages"
      And I press "Unlock" in the row "Riverside seed swap"
  temporary_redirect:
    kind: roles
    goal: Send visitors to https://example.com/young-readers when they ask for /kids, but only as a temporary arrangement
    check:
      changes:
        - {added: wagtailredirects_redirect, values: {old_path: /kids, redirect_link: "https://example.com/young-readers", redirect_page_id: null, is_permanent: false}}
    route: |
      When I press "Settings"
      And I follow "Redirects"
      And I follow "Add redirect"
      And I fill in "Redirect from" with "/kids"
      And I uncheck "Permanent"
      And I fill in "Redirect to any URL" with "https://example.com/young-readers"
      And I press "Create"
  repoint_redirect:
    kind: related
    goal: The short address /homework ought to lead to the Northgate homework club page instead of the Central one
    check:
      changes:
        - {changed: wagtailredirects_redirect, where: {old_path: /homework}, values: {redirect_page_id: 83}}
    route: |
      When I press "Settings"
      And I follow "Redirects"
      And I fill in "Search term" with "/homework"
      And I follow "/homework"
      And I press "Actions" in the row "Central homework club"
      And I press "Choose another page"
      And I fill in "Search term" with "Northgate homework"
      And I follow "Northgate homework club"
      And I press "Save"
  file_for_trustees:
    kind: two_parts
    goal: Set up a top-level collection called Trustees, then file the annual report for 2021 in it
    check:
      changes:
        - {added: wagtailcore_collection, values: {name: Trustees, depth: 2}, name: collection}
        - {changed: wagtaildocs_document, where: {title: Annual report 2021}, values: {collection_id: $collection}}
      also:
        - {changed: wagtailcore_collection, where: {depth: 1}, values: {numchild: "*"}}
    route: |
      When I press "Settings"
      And I follow "Collections"
      And I follow "Add a collection"
      And I fill in "Name" with "Trustees"
      And I choose "Root" from "Parent"
      And I press "Create"
      And I follow "Documents"
      And I follow "Annual report 2021"
      And I choose "Trustees" from "Collection"
      And I press "Save"
  page_history:
    kind: find
    goal: Who has done what to the Eastbrook repair cafe page, and when? Bring up its log
    check:
      changes: []
      page: {url: "/admin/pages/112/history/*"}
    route: |
      When I fill in "Search term" with "Eastbrook repair"
      And I hit "Enter" in "Search term"
      And I press "More options for 'Eastbrook repair cafe'"
      And I follow "History"
