url: http://localhost:8000
user: ada@example.com
reset_command: ./restore-database.sh   # optional; runs before every episode of a goal, and replay
default_task: order
tasks:
  order:
    goal: Order a Teapot
    until: { text: Your order has been placed }
    start: [/, /offers]                # optional
    data: { City: Leeds }              # optional
    cues: [{ url: /basket }]           # optional urls or texts on the way; only reward=cues sees them
    reserved: false                    # true keeps it from tuning and training; see use_reserved
    route: |                           # optional; only agent=scripted sees it
      When I follow "Products"
