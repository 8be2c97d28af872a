# Ghost's admin, for a local magazine with 67 posts, 126 members and five staff. It needs micromamba,
# make and a C++ compiler. Its screens are unchanged, but load no fonts, news or pictures from other
# hosts. It sends no mail, and has no social web, web analytics, sign-in codes or limit on sign-ins.
_target_: experiments.apps.sealed.ghost.site.GhostSite
name: ghost
port: null
reset: true

tasks:
  sign_up_reader:
    kind: create
    goal: Sign up Noor Haddad as a member with the address noor.haddad@example.com, and jot down "met at the spring fair" on her record
    check:
      changes:
        - added: members
          values: {name: Noor Haddad, email: noor.haddad@example.com, note: met at the spring fair*}
          name: member
      also:
        - {added: members_newsletters, values: {member_id: $member}}
    route: |
      When I follow "Members"
      And I follow "New member"
      And I fill in "Name" with "Noor Haddad"
      And I fill in "Email" with "noor.haddad@example.com"
      And I fill in "Note (not visible to member)" with "met at the spring fair"
      And I press "Save"
  new_tag:
    kind: create
    goal: We need a Birdwatching tag, described as Notes from the hides
    check:
      changes:
        - {added: tags, values: {name: Birdwatching, description: Notes from the hides*}}
    route: |
      When I follow "Tags"
      And I follow "New tag"
      And I fill in "Name" with "Birdwatching"
      And I fill in "Description" with "Notes from the hides"
      And I press "Save"
  rename_publication:
    kind: change
    goal: From today the publication is to be called The Estuary Gazette
    check:
      changes:
        - {changed: settings, where: {key: title}, values: {value: The Estuary Gazette}}
    route: |
      When I follow "Settings"
      And I press "Edit" in the section "Title & description"
      And I fill in "Site title" with "The Estuary Gazette"
      And I press "Save"
  new_address:
    kind: change
    goal: One of our subscribers, Helen Marsh, has changed jobs and is now reached at helen.m@example.com, please update that
    check:
      changes:
        - {changed: members, where: {name: Helen Marsh}, values: {email: helen.m@example.com}}
      also:
        - {changed: members, where: {name: Helen Marsh}, values: {commenting.disabled: false}}
    route: |
      When I follow "Members"
      And I fill in "Search members" with "Helen"
      And I follow "Helen Marsh"
      And I fill in "Email" with "helen.m@example.com"
      And I press "Save"
  feature_post:
    kind: row
    goal: Ten Tides in a Day deserves to be one of our featured stories, so make it one
    check:
      changes:
        - {changed: posts, where: {title: Ten Tides in a Day}, values: {featured: 1}}
    route: |
      When I press "Search site Ctrl+K"
      And I fill in "Search site" with "Ten Tides"
      And I click "Ten Tides in a Day"
      And I press "Settings"
      And I click "Feature this post"
  suspend_author:
    kind: row
    goal: Our writer Callum Reed is away for a year, so suspend his account
    check:
      changes:
        - {changed: users, where: {name: Callum Reed}, values: {status: inactive}}
    route: |
      When I press "Search site Ctrl+K"
      And I fill in "Search site" with "Callum"
      And I click "Callum Reed"
      And I press "Actions"
      And I press "Suspend user"
      And I press "Suspend"
  drop_tag:
    kind: delete
    goal: The Winter Sale tag can go
    check:
      changes:
        - {removed: tags, where: {name: Winter Sale}}
    route: |
      When I follow "Tags"
      And I follow "Winter Sale"
      And I press "Delete tag"
      And I press "Delete"
  erase_member:
    kind: delete
    goal: Oskar Brandt wrote in asking to be erased from our membership altogether. Please do that
    check:
      changes:
        - {removed: members, where: {name: Oskar Brandt}, name: member}
      also:
        - {removed: members_newsletters, where: {member_id: $member}}
    route: |
      When I follow "Members"
      And I fill in "Search members" with "Oskar"
      And I follow "Oskar Brandt"
      And I press the unnamed control after "Members"
      And I press "Delete member"
      And I press "Delete member"
  stop_tracking_opens:
    kind: setting
    goal: We'd rather not know who opens our newsletters, so stop keeping track of that
    check:
      changes:
        - {changed: settings, where: {key: email_track_opens}, values: {value: "false"}}
    route: |
      When I follow "Settings"
      And I uncheck "Newsletter opens Record when a member opens an email"
      And I press "Save"
  dark_admin:
    kind: setting
    goal: My eyes are tired, switch the admin over to its dark look
    check:
      changes:
        - {changed: users, where: {slug: ada}, values: {accessibility.nightShift: dark}}
    route: |
      When I press "User menu"
      And I click "Appearance System"
      And I click "Dark"
  withdraw_post:
    kind: described
    goal: Take the only piece that Dev Anandan has published so far off the site, and keep it as a draft
    check:
      changes:
        - {changed: posts, where: {title: The Last Eel Catcher}, values: {status: draft}}
    route: |
      When I follow "Published"
      And I press "Author filter"
      And I click "Dev Anandan"
      And I follow the link to "/ghost/#/editor/post/c00000000000000000000003/"
      And I press "Unpublish"
      And I press "Unpublish and revert to private draft →"
  menu_link:
    kind: roles
    goal: At the end of the site's main menu, add an entry that reads Shop and leads to https://shop.example.com/
    check:
      changes:
        - changed: settings
          where: {key: navigation}
          values:
            value: '[{"url":"/","label":"Home"},{"url":"/about/","label":"About"},{"url":"https://shop.example.com/","label":"Shop"}]'
    route: |
      When I follow "Settings"
      And I press "Customize" in the section "Navigation"
      And I fill in the 3rd "Label" with "Shop"
      And I fill in the 3rd "URL" with "https://shop.example.com/"
      And I press "Save"
  file_draft:
    kind: related
    goal: File the draft Pickling Samphire under Recipes
    check:
      changes:
        - added: posts_tags
          values: {post_id: c00000000000000000000005, tag_id: b00000000000000000000001}
    route: |
      When I follow "Drafts"
      And I follow "Go to Editor" in the row "Pickling Samphire"
      And I press "Settings"
      And I choose "Recipes" from "Tags"
  tag_and_attach:
    kind: two_parts
    goal: First set up a tag called Boatbuilding whose slug is boats, then put it on the draft Mending a Clinker Hull
    check:
      changes:
        - {added: tags, values: {name: Boatbuilding, slug: boats}, name: tag}
        - {added: posts_tags, values: {post_id: c00000000000000000000007, tag_id: $tag}}
    route: |
      When I follow "Tags"
      And I follow "New tag"
      And I fill in "Name" with "Boatbuilding"
      And I fill in "Slug" with "boats"
      And I press "Save"
      And I follow "Drafts"
      And I follow "Go to Editor" in the row "Mending a Clinker Hull"
      And I press "Settings"
      And I choose "Boatbuilding" from "Tags"
  whose_address:
    kind: find
    goal: Which member is behind k.osei@example.com? Open their record for me
    check:
      changes: []
      page: {url: "*/members/d00000000000000000000006*"}
    route: |
      When I follow "Members"
      And I fill in "Search members" with "k.osei"
      And I follow "Kwame Osei"
