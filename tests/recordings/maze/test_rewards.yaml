# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_defect_pays_less_in_each_episode_that_meets_it_again:
- {action: clear}
- &03eff54b
  action: open "http://127.0.0.1:<port 0>"
  asked: &e4b7d051 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', 8104fd77]]
  documents: 1
  answers: &fed05ea4
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Hall]
      text: Hall Kettles
      elements: [{ref: 1, role: link, name: Kettles, href: 'http://127.0.0.1:<port 0>/kettles', section: Hall, on_screen: true}]
      clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Hall], lines: "Hall\nKettles", text_is_whole: true}
  happened: &2ff31a6d {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &22f54f10
  action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/kettles', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /kettles, {}, {}, '', '35481915']]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/kettles
      subject: [Kettles]
      text: Kettles Onward
      elements: [{ref: 1, role: link, name: Onward, href: 'http://127.0.0.1:<port 0>/broken', section: Kettles, on_screen: true}]
      clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Kettles], lines: "Kettles\nOnward", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/kettles', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &96283616
  action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/broken', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /broken, {}, {}, '', 4415bd43]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/broken
      subject: [Added]
      text: Added Hall
      elements: [{ref: 1, role: link, name: Hall, href: 'http://127.0.0.1:<port 0>/', section: Added, on_screen: true}]
      clues: {is_html: true, prose: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Added], lines: "Added\nHall", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/broken', status: 200, kind: document}], exceptions: [{message: 'ReferenceError: stock is not defined', script_url: 'http://127.0.0.1:<port 0>/broken'}]}
- {action: aim 1, result: [0, 0]}
- &4bbe08c7 {action: click, asked: *e4b7d051, documents: 1, answers: *fed05ea4, happened: *2ff31a6d}
- {action: clear}
- *03eff54b
- {action: aim 1, result: [0, 0]}
- *22f54f10
- {action: aim 1, result: [0, 0]}
- *96283616
- {action: aim 1, result: [0, 0]}
- *4bbe08c7
- {action: clear}
- *03eff54b
- {action: aim 1, result: [0, 0]}
- *22f54f10
- {action: aim 1, result: [0, 0]}
- *96283616
- {action: aim 1, result: [0, 0]}
- *4bbe08c7
test_cues_reach_no_reward_that_does_not_own_up_to_hints: [{action: clear}, *03eff54b, {action: aim 1, result: [0, 0]}, *22f54f10, {action: aim 1, result: [0, 0]}, *96283616, {action: aim 1, result: [0, 0]}, *4bbe08c7]
test_no_term_pays_for_a_second_lap_of_a_real_site:
- {action: clear}
- *03eff54b
- {action: aim 1, result: [0, 0]}
- *22f54f10
- {action: aim 1, result: [0, 0]}
- *96283616
- {action: aim 1, result: [0, 0]}
- *4bbe08c7
- {action: aim 1, result: [0, 0]}
- *22f54f10
- {action: aim 1, result: [0, 0]}
- *96283616
- {action: aim 1, result: [0, 0]}
- *4bbe08c7
- {action: aim 1, result: [0, 0]}
- *22f54f10
- {action: aim 1, result: [0, 0]}
- *96283616
- {action: aim 1, result: [0, 0]}
- *4bbe08c7
