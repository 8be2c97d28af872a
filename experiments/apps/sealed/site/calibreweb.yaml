# Calibre-Web, an e-book library, with 74 invented books, six readers and six shelves. Its screens
# are unchanged. It calls no other host, cannot be stopped or restarted from its pages, has no limit
# on sign-ins, and shows no random books beside its lists.
_target_: experiments.apps.sealed.calibreweb.site.CalibreWebSite
name: calibreweb
port: null
reset: true

tasks:
  add_volunteer:
    kind: create
    goal: Our new volunteer needs an account, with the login noor, the address noor.haddad@example.com and Lantern-42-reed as her password
    check:
      changes:
        - added: user
          values:
            name: noor
            email: noor.haddad@example.com
            password: "*96192ac666ca86f2817a86fd66c56c7640459ed3f699312f2dddf31d2efaf43b"
            kindle_mail: null
            role: 274  # what new readers get
    route: |
      When I follow the link to "/admin/view"
      And I follow "Add New User"
      And I fill in "Username" with "noor"
      And I fill in "Email" with "noor.haddad@example.com"
      And I fill in "Password" with "Lantern-42-reed"
      And I click "Save"
  shared_shelf:
    kind: create
    goal: I'd like a new shelf called Rainy Sundays that all the other readers can see too
    check:
      changes:
        - {added: shelf, values: {name: Rainy Sundays, is_public: 1}}
    route: |
      When I follow "Create a Shelf"
      And I fill in "Title" with "Rainy Sundays"
      And I check "Share with Everyone"
      And I press "Save"
  correct_date:
    kind: change
    goal: The Salt Orchard actually came out on 14 March 2011, please correct its record
    check:
      changes:
        - {changed: books, where: {id: 1}, values: {pubdate: "2011-03-14*"}}
    route: |
      When I fill in "Search" with "Salt Orchard"
      And I press "Search"
      And I follow "The Salt Orchard"
      And I press "Edit Metadata"
      And I fill in "Published Date" with "2011-03-14"
      And I press "Save"
  new_device:
    kind: change
    goal: Tomas has a new e-reader, so from now on his books should be delivered to tomas.slate@example.com
    check:
      changes:
        - {changed: user, where: {name: tomas}, values: {kindle_mail: tomas.slate@example.com}}
    route: |
      When I follow the link to "/admin/view"
      And I follow "tomas"
      And I fill in "Send to eReader Email Address. Use comma to separate emails for multiple eReaders" with "tomas.slate@example.com"
      And I click "Save"
  finished_book:
    kind: row
    goal: I've finally finished Winter at Gull Point, so tick it off as read
    check:
      changes:
        - {added: book_read_link, values: {book_id: 3, user_id: 1, read_status: 1}}
      also:
        - {added: kobo_reading_state, values: {book_id: 3}}
        - {added: kobo_bookmark}
        - {added: kobo_statistics}
    route: |
      When I fill in "Search" with "Gull Point"
      And I press "Search"
      And I follow "Winter at Gull Point"
      And I check "Read"
  remove_book:
    kind: delete
    goal: The Paper Lighthouse was imported by mistake and has to be removed from the library for good
    check:
      changes:
        - {removed: books, where: {id: 5}}
      also:
        - {removed: books_authors_link, where: {book: 5}}
        - {removed: books_languages_link, where: {book: 5}}
        - {removed: books_publishers_link, where: {book: 5}}
        - {removed: books_ratings_link, where: {book: 5}}
        - {removed: books_tags_link, where: {book: 5}}
        - {removed: comments, where: {book: 5}}
        - {removed: data, where: {book: 5}}
    route: |
      When I fill in "Search" with "Paper Lighthouse"
      And I press "Search"
      And I follow "The Paper Lighthouse"
      And I press "Edit Metadata"
      And I press "Delete Book"
      And I press "Delete"
  drop_shelf:
    kind: delete
    goal: Get rid of the Holiday Reading shelf
    check:
      changes:
        - {removed: shelf, where: {id: 3}}
      also:
        - {removed: book_shelf_link, where: {shelf: 3}}
        - {added: shelf_archive, values: {uuid: "*0003"}}
    route: |
      When I follow the link to "/shelf/3"
      And I click "Delete this Shelf"
      And I press "Delete"
  open_to_visitors:
    kind: setting
    goal: Let visitors look through the library without signing in
    check:
      changes:
        - {changed: settings, values: {config_anonbrowse: 1}}
    route: |
      When I follow the link to "/admin/view"
      And I follow "Edit Basic Configuration"
      And I click "Feature Configuration"
      And I check "Enable Anonymous Browsing"
      And I click "Save"
  stop_downloads:
    kind: setting
    goal: Priya shouldn't be able to download books any more
    check:
      changes:
        - {changed: user, where: {name: priya}, values: {role: 272}}
    route: |
      When I follow the link to "/admin/view"
      And I follow "priya"
      And I uncheck "Allow Downloads"
      And I click "Save"
  archive_portuguese:
    kind: described
    goal: Nobody here reads Portuguese, so put the one book we have in that language into the archive
    check:
      changes:
        - {added: archived_book, values: {book_id: 18, user_id: 1, is_archived: 1}}
    route: |
      When I follow "Languages"
      And I follow "Portuguese"
      And I follow "Cartas do Farol"
      And I check "Archive"
  move_between_shelves:
    kind: roles
    goal: Move Night Ferry to Skarn from my To Read shelf over to Favourites
    check:
      changes:
        - {removed: book_shelf_link, where: {book_id: 14, shelf: 6}}
        - {added: book_shelf_link, values: {book_id: 14, shelf: 2}}
    route: |
      When I fill in "Search" with "Night Ferry"
      And I press "Search"
      And I press "Add to shelf"
      And I press "Favourites"
      And I follow the link to "/shelf/6"
      And I follow "Night Ferry to Skarn"
      And I press "To Read"
  fourth_in_series:
    kind: roles
    goal: Ash and Amber should be listed as volume 4 of the Tidewater Chronicles
    check:
      changes:
        - {added: books_series_link, values: {book: 10, series: 1}}
        - {changed: books, where: {id: 10}, values: {series_index: 4}}
    route: |
      When I fill in "Search" with "Ash and Amber"
      And I press "Search"
      And I follow "Ash and Amber"
      And I press "Edit Metadata"
      And I fill in "Series" with "Tidewater Chronicles"
      And I fill in "Series ID" with "4"
      And I press "Save"
  staff_pick:
    kind: related
    goal: Could you include Copper Rain among the Staff Picks?
    check:
      changes:
        - {added: book_shelf_link, values: {book_id: 16, shelf: 5}}
    route: |
      When I fill in "Search" with "Copper Rain"
      And I press "Search"
      And I press "Add to shelf"
      And I press "Staff Picks (Public)"
  start_and_fill_shelf:
    kind: two_parts
    goal: Start a private shelf named Sea Stories, then put The Drowned Bell on it
    check:
      changes:
        - {added: shelf, values: {name: Sea Stories, is_public: 0}, name: shelf}
        - {added: book_shelf_link, values: {book_id: 15, shelf: $shelf}}
    route: |
      When I follow "Create a Shelf"
      And I fill in "Title" with "Sea Stories"
      And I press "Save"
      And I fill in "Search" with "Drowned Bell"
      And I press "Search"
      And I press "Add to shelf"
      And I press "Sea Stories"
  author_page:
    kind: find
    goal: Pull up the author page of Marta Quill
    check:
      changes: []
      page: {url: "/author/*/2"}
    route: |
      When I follow "Authors"
      And I follow "Marta Quill"
