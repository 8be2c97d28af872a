# Written by `scripts/test --record`, with page scripts 02165d92.
test_the_last_action[Archive A-2 using the Actions button on its row-Archive-]: &f6f6e7dc
- {action: clear}
- &a3ce02e1
  action: open "http://127.0.0.1:<port 1>"
  asked: &9b2a909a [[gate, {method: GET, url: 'http://127.0.0.1:<port 1>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 1, GET, /, {}, {}, '', c2245fb9]]
  documents: 1
  answers: &cb9ac69d
    read: &5a296c32
      url: http://127.0.0.1:<port 1>/
      subject: [Orders]
      text: &3f6834d7 Orders New Order Books Out of stock Status Number Item A-1 Tea Actions A-2 Mug Actions Title Make Order
      elements: &d1900d42
      - &e48db64c {ref: 2, role: link, name: New Order, href: 'http://127.0.0.1:<port 1>/new', section: Orders, on_screen: true}
      - &3bd293f0 {ref: 3, role: link, name: Books, href: 'http://127.0.0.1:<port 1>/books', section: Orders, on_screen: true}
      - &24a1344a {ref: 4, role: select, name: Status, section: Orders, on_screen: true, value: Active, options: [Active, Archived]}
      - &f17f8f93 {ref: 5, role: textbox, name: Search, hint: q, section: Orders, form: 1, on_screen: true, input_type: search}
      - &c809a142 {ref: 6, role: button, name: Actions, row: [A-1, Tea, Actions], section: Orders, on_screen: true}
      - &a4b5a7ca {ref: 7, role: link, name: A-2, href: 'http://127.0.0.1:<port 1>/2', row: [A-2, Mug, Actions], column: Number, section: Orders, on_screen: true}
      - &45a2b781 {ref: 8, role: button, name: Actions, row: [A-2, Mug, Actions], section: Orders, on_screen: true}
      - &d190f6c8 {ref: 9, role: textbox, name: Title, hint: title, section: Orders, on_screen: true, input_type: text}
      - &72b0fd26 {ref: 10, role: button, name: Make Order, section: Orders, on_screen: true}
      clues: &621e0d96 {is_html: true, prose: 89, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], lines: &8ba23738 "Orders\nNew Order\nBooks\nOut of stock\nStatus\nNumber\nItem\nA-1\nTea\nActions\nA-2\nMug\nActions\nTitle\nMake Order", text_is_whole: true}
    ( cases/outline.js)(): &9073ee10
      root:
      - 30
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 283]
      - - '  '
        - &d09b41cd [11, h1., [heading], '', [8, 21, 1392, 58], [Orders]]
        - [2, a., [], '', [8, 80, 80, 97], [New Order]]
        - ' '
        - [3, a., [], '', [84, 80, 124, 97], [Books]]
        - &e5e90a60 [12, p., [], '', [8, 114, 1392, 132], [Out of stock]]
        - ' '
        - &d22e5f6d [13, label., [], '', [8, 148, 125, 165], ['Status ', [4, select., [], '', [51, 148, 125, 167], []]]]
        - ' '
        - &fbdebac9 [1, form., [form], '', [8, 167, 1392, 188], [[5, input., [], Search, [8, 167, 185, 188], []]]]
        - ' '
        - &17f82cbd
          - 27
          - table.
          - [table]
          - ''
          - [8, 188, 171, 262]
          - - - 26
              - tbody.
              - []
              - ''
              - [10, 190, 169, 260]
              - - &9adc2508 [17, tr., [row], '', [10, 190, 169, 210], [[14, th., [cell, head], '', [10, 190, 69, 210], [Number]], [15, th., [cell, head], '', [71, 190, 105, 210], [Item]], [16, th., [cell, head], '', [107, 190, 169, 210], []], ' ']]
                - &c6f9b20e
                  - 21
                  - tr.
                  - [row]
                  - ''
                  - [10, 212, 169, 235]
                  - [[18, td., [cell], '', [10, 212, 69, 235], [A-1]], [19, td., [cell], '', [71, 212, 105, 235], [Tea]], [20, td., [cell], '', [107, 212, 169, 235], [[6, button., [], '', [108, 213, 168, 234], [Actions]], ' ']]]
                - - 25
                  - tr.
                  - [row]
                  - ''
                  - [10, 237, 169, 260]
                  - - &d358dbbd [22, td., [cell], '', [10, 237, 69, 260], [[7, a., [], '', [11, 239, 36, 256], [A-2]]]]
                    - &4c5dafa6 [23, td., [cell], '', [71, 237, 105, 260], [Mug]]
                    - [24, td., [cell], '', [107, 237, 169, 260], [' ', [8, button., [], '', [108, 238, 168, 259], [Actions]]]]
        - '  '
        - &2dc82de4 [28, label., [], '', [8, 263, 219, 280], ['Title ', [9, input., [], title, [42, 262, 219, 283], []]]]
        - ' '
        - [10, button., [], '', [223, 262, 309, 283], [Make Order]]
        - ' '
        - [29, p., [], made, [8, 299, 1392, 299], []]
      width: 1400
      height: 900
      cut: false
  happened: &227f0ffd {requests: [{method: GET, url: 'http://127.0.0.1:<port 1>/', status: 200, kind: document}]}
- {action: aim 8, result: [0, 0]}
- action: click
  answers:
    read: &e015d6db
      url: http://127.0.0.1:<port 1>/
      subject: [Orders]
      text: Orders New Order Books Out of stock Status Number Item A-1 Tea Actions A-2 Mug Actions Archive Title Make Order
      elements: &ee4e9fa8 [*e48db64c, *3bd293f0, *24a1344a, *f17f8f93, *c809a142, *a4b5a7ca, *45a2b781, {ref: 31, role: menuitem, name: Archive, section: Orders, on_screen: true}, *d190f6c8, *72b0fd26]
      clues: {is_html: true, prose: 96, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], lines: "Orders\nNew Order\nBooks\nOut of stock\nStatus\nNumber\nItem\nA-1\nTea\nActions\nA-2\nMug\nActions\nArchive\nTitle\nMake Order", text_is_whole: true}
    ( cases/outline.js)(): &49fafd96
      root:
      - 30
      - body.
      - []
      - ''
      - [8, 21, 1392, 304]
      - - '  '
        - *d09b41cd
        - [2, a., [], '', [8, 80, 80, 97], [New Order]]
        - ' '
        - [3, a., [], '', [84, 80, 124, 97], [Books]]
        - *e5e90a60
        - ' '
        - *d22e5f6d
        - ' '
        - *fbdebac9
        - ' '
        - - 27
          - table.
          - [table]
          - ''
          - [8, 188, 171, 262]
          - - - 26
              - tbody.
              - []
              - ''
              - [10, 190, 169, 260]
              - [*9adc2508, *c6f9b20e, [25, tr., [row], '', [10, 237, 169, 260], [*d358dbbd, *4c5dafa6, [24, td., [cell], '', [107, 237, 169, 260], [' ', [8, button., [focused], '', [108, 238, 168, 259], [Actions]]]]]]]
        - ' '
        - [32, div., [menu], menu, [8, 262, 1392, 283], [[31, button., [], '', [8, 262, 68, 283], [Archive]]]]
        - ' '
        - &7cda86ac [28, label., [], '', [8, 284, 219, 301], ['Title ', [9, input., [], title, [42, 283, 219, 304], []]]]
        - ' '
        - &2c425dc3 [10, button., [], '', [223, 283, 309, 304], [Make Order]]
        - ' '
        - [29, p., [], made, [8, 320, 1392, 320], []]
      width: 1400
      height: 900
      cut: false
- {action: aim 31, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Orders]
      text: Orders New Order Books Out of stock Status Number Item A-1 Tea Actions A-2 Mug Actions Archive Title Make Order Done!
      elements: *ee4e9fa8
      clues: {is_html: true, prose: 101, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], lines: "Orders\nNew Order\nBooks\nOut of stock\nStatus\nNumber\nItem\nA-1\nTea\nActions\nA-2\nMug\nActions\nArchive\nTitle\nMake Order\nDone!", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 30
      - body.
      - []
      - ''
      - [8, 21, 1392, 338]
      - - '  '
        - *d09b41cd
        - [2, a., [], '', [8, 80, 80, 97], [New Order]]
        - ' '
        - [3, a., [], '', [84, 80, 124, 97], [Books]]
        - *e5e90a60
        - ' '
        - *d22e5f6d
        - ' '
        - *fbdebac9
        - ' '
        - *17f82cbd
        - ' '
        - [32, div., [menu], menu, [8, 262, 1392, 283], [[31, button., [focused], '', [8, 262, 68, 283], [Archive]]]]
        - ' '
        - *7cda86ac
        - ' '
        - *2c425dc3
        - ' '
        - [29, p., [], made, [8, 320, 1392, 320], []]
        - ' Done! '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
test_the_last_action[Browse to the Books category-Books-]:
- {action: clear}
- *a3ce02e1
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 1>/books', status: 0, kind: fetch}, true, true, b5bea41b], [server, 1, GET, /books, {}, {}, '', c2245fb9]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 1>/books', subject: [Orders], text: *3f6834d7, elements: *d1900d42, clues: *621e0d96}, ( cases/outline.js)(): *9073ee10, busy 2500 false: false}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 1>/books', status: 200, kind: document}]}
test_the_last_action[Click Actions for A-2-Actions-]: [{action: clear}, *a3ce02e1, {action: aim 8, result: [0, 0]}, {action: click, answers: {read: *e015d6db, ( cases/outline.js)(): *49fafd96, busy 2500 false: false}}]
test_the_last_action[On the A-2 row, pick Actions > Archive-Archive-]: *f6f6e7dc
test_the_last_action[Set the Status filter to Archived-Status-Archived]: &862cff71
- {action: clear}
- *a3ce02e1
- action: selectOption 4 "Archived" 0
  result: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Orders]
      text: *3f6834d7
      elements: [*e48db64c, *3bd293f0, {ref: 4, role: select, name: Status, section: Orders, on_screen: true, value: Archived, options: [Active, Archived]}, *f17f8f93, *c809a142, *a4b5a7ca, *45a2b781, *d190f6c8, *72b0fd26]
      clues: {is_html: true, prose: 89, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], columns: [{header: Number, cells: [A-1, A-2], ref: 14}, {header: Item, cells: [Tea, Mug], ref: 15}], lines: *8ba23738, text_is_whole: true}
    contentOf 4: {held: Archived, is_blank: false}
    ( cases/outline.js)(): *9073ee10
    busy 2500 false: false
test_the_last_action[Set the title to 4 and tab out of the field-Title-4]:
- {action: clear}
- *a3ce02e1
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- action: type "4"
  answers:
    read: &913e16ca
      url: http://127.0.0.1:<port 1>/
      subject: [Orders]
      text: *3f6834d7
      elements: [*e48db64c, *3bd293f0, *24a1344a, *f17f8f93, *c809a142, *a4b5a7ca, *45a2b781, {ref: 9, role: textbox, name: Title, hint: title, section: Orders, on_screen: true, input_type: text, value: '4'}, *72b0fd26]
      clues: *621e0d96
- {action: leaveField, answers: {read: *913e16ca, contentOf 9: {drawn: '4', held: '4', onward: ['4'], is_an_editor: false}, ( cases/outline.js)(): *9073ee10, busy 2500 false: false}}
test_the_last_action[Switch the Status dropdown from Active to Archived-Status-Archived]: *862cff71
test_the_last_action[Type "Spring" in Title // Click Make Order // Open the new order-Spring-]:
- {action: clear}
- *a3ce02e1
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- &1ff2c2ae
  action: type "Spring"
  answers:
    read: &3dcb20a4
      url: http://127.0.0.1:<port 1>/
      subject: [Orders]
      text: *3f6834d7
      elements: [*e48db64c, *3bd293f0, *24a1344a, *f17f8f93, *c809a142, *a4b5a7ca, *45a2b781, &8576d561 {ref: 9, role: textbox, name: Title, hint: title, section: Orders, on_screen: true, input_type: text, value: Spring}, *72b0fd26]
      clues: *621e0d96
- &29dd0c15 {action: leaveField, answers: {read: *3dcb20a4, contentOf 9: {drawn: Spring, held: Spring, onward: [Spring], is_an_editor: false}, ( cases/outline.js)(): *9073ee10}}
- {action: aim 10, result: [0, 0]}
- action: click
  answers:
    read: &a5f34077
      url: http://127.0.0.1:<port 1>/
      subject: [Orders]
      text: Orders New Order Books Out of stock Status Number Item A-1 Tea Actions A-2 Mug Actions Title Make Order Spring
      elements: [*e48db64c, *3bd293f0, *24a1344a, *f17f8f93, *c809a142, *a4b5a7ca, *45a2b781, *8576d561, *72b0fd26, {ref: 31, role: link, name: Spring, href: 'http://127.0.0.1:<port 1>/3', section: Orders, on_screen: true}]
      clues: {is_html: true, prose: 95, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], lines: "Orders\nNew Order\nBooks\nOut of stock\nStatus\nNumber\nItem\nA-1\nTea\nActions\nA-2\nMug\nActions\nTitle\nMake Order\nSpring", text_is_whole: true}
    ( cases/outline.js)(): &c3514642
      root:
      - 30
      - body.
      - []
      - ''
      - [8, 21, 1392, 317]
      - - '  '
        - *d09b41cd
        - [2, a., [], '', [8, 80, 80, 97], [New Order]]
        - ' '
        - [3, a., [], '', [84, 80, 124, 97], [Books]]
        - *e5e90a60
        - ' '
        - *d22e5f6d
        - ' '
        - *fbdebac9
        - ' '
        - *17f82cbd
        - '  '
        - *2dc82de4
        - ' '
        - [10, button., [focused], '', [223, 262, 309, 283], [Make Order]]
        - ' '
        - [29, p., [], made, [8, 299, 1392, 317], [[31, a., [], '', [8, 299, 51, 316], [Spring]]]]
      width: 1400
      height: 900
      cut: false
- {action: aim 31, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 1>/3', status: 0, kind: fetch}, true, true, b5bea41b], [server, 1, GET, /3, {}, {}, '', c2245fb9]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 1>/3', subject: [Orders], text: *3f6834d7, elements: *d1900d42, clues: *621e0d96}, ( cases/outline.js)(): *9073ee10, busy 2500 false: false}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 1>/3', status: 200, kind: document}]}
test_the_last_action[Type "Spring" in Title // Submit with Make Order-Make Order-]: [{action: clear}, *a3ce02e1, {action: aim 9, result: [0, 0]}, {action: click}, {action: selectContents 9, result: true}, *1ff2c2ae, *29dd0c15, {action: aim 10, result: [0, 0]}, {action: click, answers: {read: *a5f34077, ( cases/outline.js)(): *c3514642, busy 2500 false: false}}]
test_the_last_action[Type "tea" in the search box and search again-Search-Enter]:
- {action: clear}
- *a3ce02e1
- {action: aim 5, result: [0, 0]}
- {action: click}
- {action: selectContents 5, result: true}
- action: type "tea"
  answers:
    read: &bc640c99
      url: http://127.0.0.1:<port 1>/
      subject: [Orders]
      text: *3f6834d7
      elements: [*e48db64c, *3bd293f0, *24a1344a, {ref: 5, role: textbox, name: Search, hint: q, section: Orders, form: 1, on_screen: true, input_type: search, value: tea}, *c809a142, *a4b5a7ca, *45a2b781, *d190f6c8, *72b0fd26]
      clues: *621e0d96
- {action: leaveField, answers: {read: *bc640c99, contentOf 5: {drawn: tea, held: tea, onward: [tea, ''], is_an_editor: false}, ( cases/outline.js)(): *9073ee10}}
- {action: focus 5, result: true}
- action: hit "Enter"
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 1>/?q=tea', status: 0, kind: fetch}, true, true, b5bea41b], [server, 1, GET, /, {q: tea}, {}, '', c2245fb9]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 1>/?q=tea', subject: [Orders], text: *3f6834d7, elements: *d1900d42, clues: *621e0d96}, ( cases/outline.js)(): *9073ee10, busy 2500 false: false}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 1>/?q=tea', status: 200, kind: document}]}
test_the_verdict[A-2 for Mug is listed-pass]: &f3e225d3
- {action: clear}
- *a3ce02e1
- action: open "http://127.0.0.1:<port 1>/"
  asked: *9b2a909a
  documents: 1
  answers:
    read: *5a296c32
    ( cases/outline.js)(): *9073ee10
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - ['', false, Orders]
      - ['', false, New Order]
      - ' '
      - ['', false, Books]
      - ['', false, Out of stock]
      - ' '
      - ['', false, 'Status ', [field, false, Active]]
      - ' '
      - ['', false, [field, false, '']]
      - ' '
      - - table
        - false
        - - ''
          - false
          - [head, false, [term, false, Number], [term, false, Item], [term, false], ' ']
          - [line, false, [cell, false, A-1], [cell, false, Tea], [cell, false, [button, false, Actions], ' ']]
          - [line, false, [cell, false, ['', false, A-2]], [cell, false, Mug], [cell, false, ' ', [button, false, Actions]]]
      - '  '
      - ['', false, 'Title ', [field, false, '']]
      - ' '
      - [button, false, Make Order]
      - ' '
      is_whole: true
    busy 2500 false: false
  happened: *227f0ffd
test_the_verdict[A-2 for Tea is listed-fail]: &9f985c93 [{action: clear}, *a3ce02e1, {action: 'open "http://127.0.0.1:<port 1>/"', asked: *9b2a909a, documents: 1, answers: *cb9ac69d, happened: *227f0ffd}]
test_the_verdict[A-2 is returned-pass]: &33f1986c [{action: clear}, *a3ce02e1, {action: 'open "http://127.0.0.1:<port 1>/"', asked: *9b2a909a, documents: 1, answers: {read: *5a296c32, ( cases/outline.js)(): *9073ee10, busy 2500 false: false}, happened: *227f0ffd}]
test_the_verdict[A-2 is the only order shown-fail]: *9f985c93
test_the_verdict[Both A-1 and A-2 are in the list-pass]: *f3e225d3
test_the_verdict[Both A-1 and A-9 are in the list-fail]: *9f985c93
test_the_verdict[The item is in stock-fail]: *9f985c93
test_the_verdict[The item is out of stock-pass]: *33f1986c
test_the_verdict[The page is titled Orders-pass]: *33f1986c
