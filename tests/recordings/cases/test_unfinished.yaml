# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_refused_write_is_no_success[Click Save // Verify that a success message is shown-fail]: &09bf0217
- {action: clear}
- &73591242
  action: open "http://127.0.0.1:<port 1>"
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 1>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 1, GET, /, {}, {}, '', 634c1bd9]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Notes]
      text: Notes Milk Tea Save Store Keep Try
      elements: &b7e84781 [{ref: 1, role: button, name: Save, section: Notes, on_screen: true}, {ref: 2, role: button, name: Store, section: Notes, on_screen: true}, {ref: 3, role: button, name: Keep, section: Notes, on_screen: true}, {ref: 4, role: button, name: Try, section: Notes, on_screen: true}]
      clues: {is_html: true, prose: 28, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Notes], lines: "Notes\nMilk\nTea\nSave\nStore\nKeep\nTry", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 10
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 153]
      - - '  '
        - &426a4c17 [5, h1., [heading], '', [8, 21, 1392, 58], [Notes]]
        - &838bf35f [8, ul., [], '', [8, 80, 1392, 116], [[6, li., [item], note, [48, 80, 1392, 98], [Milk]], [7, li., [item], '', [48, 98, 1392, 116], [Tea]]]]
        - [9, p., [], said, [8, 132, 1392, 132], []]
        - '  '
        - [1, button., [], '', [8, 132, 54, 153], [Save]]
        - ' '
        - [2, button., [], '', [58, 132, 106, 153], [Store]]
        - ' '
        - [3, button., [], '', [110, 132, 157, 153], [Keep]]
        - ' '
        - [4, button., [], '', [161, 132, 196, 153], [Try]]
        - ' '
      width: 1400
      height: 900
      cut: false
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 1>/', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- action: click
  asked: &0e8a6cd4 [[gate, {method: POST, url: 'http://127.0.0.1:<port 1>/conflict', status: 0, body: '{"query": "mutation Add {a}"}', kind: fetch}, false, true, b5bea41b], [server, 1, POST, /conflict, {}, {}, '{"query": "mutation Add {a}"}', c0774e96]]
  answers:
    read: &9c4f4790
      url: http://127.0.0.1:<port 1>/
      subject: [Notes]
      text: Notes Tea Note saved Save Store Keep Try
      elements: *b7e84781
      notices: [{text: Note saved}]
      clues: {is_html: true, prose: 34, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Notes], lines: "Notes\nTea\nNote saved\nSave\nStore\nKeep\nTry", text_is_whole: true}
    ( cases/outline.js)(): &1918ad64
      root:
      - 10
      - body.
      - []
      - ''
      - [8, 21, 1392, 169]
      - - '  '
        - *426a4c17
        - &a90c860c [8, ul., [], '', [8, 80, 1392, 98], [[7, li., [item], '', [48, 80, 1392, 98], [Tea]]]]
        - &1241948d [9, p., [], said, [8, 114, 1392, 132], [Note saved]]
        - '  '
        - [1, button., [focused], '', [8, 148, 54, 169], [Save]]
        - ' '
        - [2, button., [], '', [58, 148, 106, 169], [Store]]
        - ' '
        - &6fc7c49b [3, button., [], '', [110, 148, 157, 169], [Keep]]
        - ' '
        - &582a1dec [4, button., [], '', [161, 148, 196, 169], [Try]]
        - ' '
      width: 1400
      height: 900
      cut: false
  happened: &929c9894 {requests: [{method: POST, url: 'http://127.0.0.1:<port 1>/conflict', status: 409, body: '{"query": "mutation Add {a}"}', kind: fetch}]}
test_a_refused_write_is_no_success[Click Save => "Note saved" is shown-fail]: *09bf0217
test_a_refused_write_is_no_success[Click Save => Milk is no longer listed-undecided]: *09bf0217
test_a_refused_write_is_no_success[Click Save => No error is shown-fail]: *09bf0217
test_a_refused_write_is_no_success[Click Save => Note saved-fail]: *09bf0217
test_a_refused_write_is_no_success[Click Save-fail]: [{action: clear}, *73591242, {action: aim 1, result: [0, 0]}, {action: click, asked: *0e8a6cd4, answers: {read: *9c4f4790, ( cases/outline.js)(): *1918ad64, busy 2500 false: false}, happened: *929c9894}]
test_a_refused_write_is_no_success[Click Store => The note is saved-fail]:
- {action: clear}
- *73591242
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 1>/graphql', status: 0, body: '{"query": "mutation Add {a}"}', kind: fetch}, false, true, b5bea41b], [server, 1, POST, /graphql, {}, {}, '{"query": "mutation Add {a}"}', 17c203b8]]
  answers:
    read: *9c4f4790
    ( cases/outline.js)():
      root: [10, body., [], '', [8, 21, 1392, 169], ['  ', *426a4c17, *a90c860c, *1241948d, '  ', [1, button., [], '', [8, 148, 54, 169], [Save]], ' ', [2, button., [focused], '', [58, 148, 106, 169], [Store]], ' ', *6fc7c49b, ' ', *582a1dec, ' ']]
      width: 1400
      height: 900
      cut: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 1>/graphql', status: 200, body: '{"query": "mutation Add {a}"}', kind: fetch, error: Locked}]}
test_a_refused_write_is_no_success[Click Try => "That is invalid" appears-pass]: &6fe61df6
- {action: clear}
- *73591242
- {action: aim 4, result: [0, 0]}
- action: click
  asked: *0e8a6cd4
  answers:
    read: &ed64fc3c
      url: http://127.0.0.1:<port 1>/
      subject: [Notes]
      text: Notes Milk Tea That is invalid Save Store Keep Try
      elements: *b7e84781
      notices: [{text: That is invalid}]
      clues: {is_html: true, prose: 43, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Notes], lines: "Notes\nMilk\nTea\nThat is invalid\nSave\nStore\nKeep\nTry", text_is_whole: true}
    ( cases/outline.js)(): &aa3973eb
      root:
      - 10
      - body.
      - []
      - ''
      - [8, 21, 1392, 187]
      - - '  '
        - *426a4c17
        - *838bf35f
        - [9, p., [], said, [8, 132, 1392, 150], [That is invalid]]
        - '  '
        - [1, button., [], '', [8, 166, 54, 187], [Save]]
        - ' '
        - [2, button., [], '', [58, 166, 106, 187], [Store]]
        - ' '
        - [3, button., [], '', [110, 166, 157, 187], [Keep]]
        - ' '
        - [4, button., [focused], '', [161, 166, 196, 187], [Try]]
        - ' '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
  happened: *929c9894
test_a_refused_write_is_no_success[Click Try => An error is shown and Milk is still listed-pass]: *6fe61df6
test_a_refused_write_is_no_success[Click Try => The note is not saved-pass]: [{action: clear}, *73591242, {action: aim 4, result: [0, 0]}, {action: click, asked: *0e8a6cd4, answers: {read: *ed64fc3c, ( cases/outline.js)(): *aa3973eb, isPolling 5000: false, busy 2500 false: false, awaitedRequests: []}, happened: *929c9894}]
