# TiddlyWiki, a single-page notebook on its own Node server, with the notes of an amateur theatre.
# It has no sign-in, and saves sooner after typing. The launcher reads and restores the tiddlers
# through two addresses that no page links to. Needs Node.js 20 or later.
_target_: experiments.apps.train.tiddlywiki.site.TiddlyWikiSite
name: tiddlywiki
port: null
reset: true
tasks:
  write_note:
    kind: create
    goal: Write a note called Fire drill that says Meet at the stage door, and tag it Safety
    check:
      changes:
        - {added: tiddler, values: {title: Fire drill, text: Meet at the stage door*}}
        - {added: tag, values: {of: Fire drill, tag: Safety}}
    route: |
      When I press "new tiddler"
      And I fill in "Draft of 'New Tiddler'" with "Fire drill"
      And I fill in "tag name" with "Safety"
      And I fill in "Type the text for this tiddler" with "Meet at the stage door"
      And I press "Confirm changes to this tiddler"
  add_supplier:
    kind: create
    goal: We have started buying from Moss Timber. Give them a page, tagged Supplier, with a field named phone that holds 555 0177
    check:
      changes:
        - {added: tiddler, values: {title: Moss Timber, phone: 555 0177}}
        - {added: tag, values: {of: Moss Timber, tag: Supplier}}
    route: |
      When I press "new tiddler"
      And I fill in "Draft of 'New Tiddler'" with "Moss Timber"
      And I fill in "tag name" with "Supplier"
      And I fill in "field name" with "phone"
      And I fill in "field value" with "555 0177"
      And I press "Confirm changes to this tiddler"
  new_phone_number:
    kind: change
    goal: Harbour Fabrics can now be reached on 555 0142, please update their number
    check:
      changes:
        - {changed: tiddler, where: {title: Harbour Fabrics}, values: {phone: 555 0142}}
    route: |
      When I follow "Suppliers"
      And I follow "Harbour Fabrics"
      And I press the 3rd "Edit this tiddler"
      And I fill in "field value" in the row "phone:" with "555 0142"
      And I press "Confirm changes to this tiddler"
  rename_wiki:
    kind: change
    goal: The wiki as a whole should be called Lantern Players Handbook from now on
    check:
      changes:
        - {changed: tiddler, where: {title: "$:/SiteTitle"}, values: {text: Lantern Players Handbook}}
    route: |
      When I press "control panel"
      And I fill in "Title of this TiddlyWiki" with "Lantern Players Handbook"
  tick_job:
    kind: row
    goal: The piano has been tuned, so tick that off the list of things to do
    check:
      changes:
        - {changed: tiddler, where: {title: Tune the piano}, values: {status: done}}
    route: |
      When I follow "To do"
      And I check "Tune the piano"
  delete_prop:
    kind: delete
    goal: We threw out the Paper lantern, so its page can go too
    check:
      changes:
        - {removed: tiddler, where: {title: Paper lantern}}
      also:
        - {removed: tag, where: {of: Paper lantern}}
    route: |
      When I follow "Props"
      And I follow "Paper lantern"
      And I press the 3rd "Edit this tiddler"
      And I press "Delete this tiddler"
  link_camel_case:
    kind: setting
    goal: I'd like words written in CamelCase to turn into links by themselves
    check:
      changes:
        - {added: tiddler, values: {title: "$:/config/WikiParserRules/Inline/wikilink", text: enable}}
    route: |
      When I press "control panel"
      And I click "Settings"
      And I check "Enable automatic CamelCase linking"
  mark_damaged:
    kind: described
    goal: The boiler room flooded last night. Put the tag Damaged on the prop that is kept there
    check:
      changes:
        - {added: tag, values: {of: Ship's wheel, tag: Damaged}}
    route: |
      When I follow "Props"
      And I follow "Ship's wheel"
      And I press the 3rd "Edit this tiddler"
      And I fill in "tag name" with "Damaged"
      And I press "Confirm changes to this tiddler"
  record_loan:
    kind: roles
    goal: Record on the Velvet cloak that it was lent to Sam Okafor by Nora Quill
    check:
      changes:
        - {changed: tiddler, where: {title: Velvet cloak}, values: {lender: "*Nora Quill*", borrower: "*Sam Okafor*"}}
    route: |
      When I follow "Props"
      And I follow "Velvet cloak"
      And I press the 3rd "Edit this tiddler"
      And I fill in "field value" in the row "lender:" with "Nora Quill"
      And I fill in "field value" in the row "borrower:" with "Sam Okafor"
      And I press "Confirm changes to this tiddler"
  prop_for_show:
    kind: related
    goal: The Fog machine is needed for The Winter Ferry, so tag it with that show
    check:
      changes:
        - {added: tag, values: {of: Fog machine, tag: The Winter Ferry}}
    route: |
      When I follow "Props"
      And I follow "Fog machine"
      And I press the 3rd "Edit this tiddler"
      And I fill in "tag name" with "The Winter Ferry"
      And I press "Confirm changes to this tiddler"
  gala_and_curtain:
    kind: two_parts
    goal: First make a page named Spring Gala, then use that name as a tag on the Gold curtain
    check:
      changes:
        - {added: tiddler, values: {title: Spring Gala}}
        - {added: tag, values: {of: Gold curtain, tag: Spring Gala}}
    route: |
      When I press "new tiddler"
      And I fill in "Draft of 'New Tiddler'" with "Spring Gala"
      And I press "Confirm changes to this tiddler"
      And I follow "Props"
      And I follow "Gold curtain"
      And I press the 4th "Edit this tiddler"
      And I fill in "tag name" with "Spring Gala"
      And I press "Confirm changes to this tiddler"
  find_stopcock:
    kind: find
    goal: Where is the stopcock? Bring up the note that says
    check:
      changes: []
      page: {text: under the third step of the cellar stairs}
    route: |
      When I follow "House notes"
      And I follow "In case of a leak"
