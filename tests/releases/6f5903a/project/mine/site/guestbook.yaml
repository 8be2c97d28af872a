_target_: guestbook.Guestbook
tasks:
  sign:
    goal: Sign the guestbook with name "Ada"
    until: { text: Thank you for signing }
    check: { name: Ada }
