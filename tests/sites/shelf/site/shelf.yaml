_target_: shelf.Shelf
tasks:
  add:
    kind: create
    goal: Create a book with title "Hamlet" and genre "Drama"
    check: {changes: [{added: book, values: {title: Hamlet, genre: Drama, lent: false}}]}
    route: |
      When I follow "New book"
      And I fill in "Title" with "Hamlet"
      And I choose "Drama" from "Genre"
      And I press "Save"
  correct:
    kind: change
    goal: Change the author of the book "Odes" to "Shelley"
    check: {changes: [{changed: book, where: {title: Odes}, values: {author: Shelley}}]}
    route: |
      When I follow "Edit" in the row "Odes"
      And I fill in "Author" with "Shelley"
      And I press "Save"
  discard:
    kind: delete
    goal: Delete the book "Dune"
    check: {changes: [{removed: book, where: {title: Dune}}]}
    route: |
      When I press "Delete" in the row "Dune"
      And I press "Yes"
