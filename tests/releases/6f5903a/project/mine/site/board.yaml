_target_: board.Board
faulty: false
tasks:
  post:
    goal: Create a notice with title "Concert" and topic Event
    until: { text: Notice posted }
    check: { title: Concert, topic: Event }
