# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_box_that_the_sentence_has_checked_must_be:
- {action: clear}
- &7845c6fc
  action: open "http://127.0.0.1:<port 0>"
  asked: [&cffe62b9 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', 90110f73]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Books]
      text: Books Add book Emma
      elements:
      - &8e699b87 {ref: 1, role: link, name: Add book, href: 'http://127.0.0.1:<port 0>/new', section: Books, on_screen: true}
      - {ref: 2, role: checkbox, name: Pick, row: [Emma], section: Books, on_screen: true, line: 4, input_type: checkbox}
      - &a16ef155 {ref: 3, role: link, name: Emma, href: 'http://127.0.0.1:<port 0>/1', row: [Emma], section: Books, on_screen: true}
      clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Books], lines: "Books\nAdd book\nEmma", text_is_whole: true}
  happened: &9b989c8e {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &ff3aff33
  action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/new', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /new, {}, {}, '', abd9cc9f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/new
      subject: [Book]
      text: Book Price In print Save
      elements: &32071bb7
      - &74133b1b {ref: 2, role: textbox, name: Price, hint: price, row: [Price], section: Book, form: 1, on_screen: true, input_type: text}
      - &a1150757 {ref: 3, role: checkbox, name: In print, hint: stocked, row: [In print], section: Book, form: 1, on_screen: true, input_type: checkbox}
      - &ebc01975 {ref: 4, role: button, name: Save, section: Book, form: 1, submits: true, sends_to: /saved, on_screen: true}
      clues: &dc88c5e9 {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Book], lines: "Book\nPrice\nIn print\nSave", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/new', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &379c4768
  action: type "15"
  answers: {read: &ddbaf9e4 {url: 'http://127.0.0.1:<port 0>/new', subject: [Book], text: Book Price In print Save, elements: &fe22bb01 [&d8cea8bf {ref: 2, role: textbox, name: Price, hint: price, row: [Price], section: Book, form: 1, on_screen: true, input_type: text, value: '15'}, *a1150757, *ebc01975], clues: *dc88c5e9}}
- &d90c116b {action: leaveField, answers: {read: *ddbaf9e4, contentOf 2: &8e25d894 {drawn: '15', held: '15', onward: ['15', 'on'], is_an_editor: false}}}
- {action: aim 4, result: [0, 0]}
- &977b9835
  action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/saved', status: 0, body: price=15, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /saved, {}, {}, price=15, 8114b8c0]]
  documents: 1
  answers: &22f6f79f
    read:
      url: http://127.0.0.1:<port 0>/saved
      text: Saved Books
      elements: [{ref: 1, role: link, name: Books, href: 'http://127.0.0.1:<port 0>/', on_screen: true}]
      notices: [{text: Saved}]
      clues: {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Saved\nBooks", text_is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/saved', status: 200, body: price=15, kind: document}]}
- {action: clear}
- *7845c6fc
- {action: aim 1, result: [0, 0]}
- *ff3aff33
- {action: aim 3, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/new
      subject: [Book]
      text: Book Price In print Save
      elements: [*74133b1b, &806a3a5a {ref: 3, role: checkbox, name: In print, hint: stocked, row: [In print], section: Book, form: 1, on_screen: true, input_type: checkbox, checked: true}, *ebc01975]
      clues: {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Book], idle_click: true, lines: "Book\nPrice\nIn print\nSave", text_is_whole: true}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "15", answers: {read: &fb1637a8 {url: 'http://127.0.0.1:<port 0>/new', subject: [Book], text: Book Price In print Save, elements: [*d8cea8bf, *806a3a5a, *ebc01975], clues: *dc88c5e9}}}
- {action: leaveField, answers: {read: *fb1637a8, contentOf 2: *8e25d894}}
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/saved', status: 0, body: price=15&stocked=on, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /saved, {}, {}, price=15&stocked=on, 8114b8c0]]
  documents: 1
  answers: *22f6f79f
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/saved', status: 200, body: price=15&stocked=on, kind: document}]}
test_a_new_record_is_not_the_one_that_was_ticked_before:
- {action: clear}
- *7845c6fc
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/1', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /1, {}, {}, '', abd9cc9f]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/1', subject: [Book], text: Book Price In print Save, elements: *32071bb7, clues: *dc88c5e9}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/1', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "15", answers: {read: &6006753f {url: 'http://127.0.0.1:<port 0>/1', subject: [Book], text: Book Price In print Save, elements: *fe22bb01, clues: *dc88c5e9}}}
- {action: leaveField, answers: {read: *6006753f, contentOf 2: *8e25d894}}
- {action: aim 4, result: [0, 0]}
- *977b9835
- {action: clear}
- *7845c6fc
- {action: aim 2, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Books]
      text: Books Add book Emma
      elements: [*8e699b87, {ref: 2, role: checkbox, name: Pick, row: [Emma], section: Books, on_screen: true, line: 4, input_type: checkbox, checked: true}, *a16ef155]
      clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Books], idle_click: true, lines: "Books\nAdd book\nEmma", text_is_whole: true}
- {action: aim 1, result: [0, 0]}
- *ff3aff33
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *379c4768
- *d90c116b
- {action: aim 4, result: [0, 0]}
- *977b9835
test_a_new_record_with_the_new_name_is_not_the_old_one_renamed[Client name--wrong result]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', 07210abc]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Save
      elements: [{ref: 2, role: textbox, name: Client name, form: 1, on_screen: true, input_type: text}, &31aa5ed8 {ref: 3, role: button, name: Save, form: 1, submits: true, sends_to: /done, on_screen: true}]
      clues: &1371981e {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Save, text_is_whole: true}
  happened: *9b989c8e
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &eb8ce33f {action: type "Acme Group", answers: {read: &28b688d0 {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [{ref: 2, role: textbox, name: Client name, form: 1, on_screen: true, input_type: text, value: Acme Group}, *31aa5ed8], clues: *1371981e}}}
- &12bb8479 {action: leaveField, answers: {read: *28b688d0, contentOf 2: &f5d1b55e {drawn: Acme Group, held: Acme Group, onward: [Acme Group], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- &5e789a11
  action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/done', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /done, {}, {}, '', 8267e057]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/done', text: Done!, clues: &4ae41da5 {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Done!, text_is_whole: true}}, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/done', status: 200, kind: document}]}
test_a_new_record_with_the_new_name_is_not_the_old_one_renamed[Client name-Acme-goal]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', 4c832840]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [{ref: 2, role: textbox, name: Client name, form: 1, on_screen: true, input_type: text, value: Acme}, *31aa5ed8], clues: *1371981e}}
  happened: *9b989c8e
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *eb8ce33f
- *12bb8479
- {action: aim 3, result: [0, 0]}
- *5e789a11
test_a_new_record_with_the_new_name_is_not_the_old_one_renamed[Name--wrong result]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', 1062947c]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [{ref: 2, role: textbox, name: Name, form: 1, on_screen: true, input_type: text}, *31aa5ed8], clues: *1371981e}}
  happened: *9b989c8e
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &430e7679 {action: type "Acme Group", answers: {read: &e29efe1b {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [{ref: 2, role: textbox, name: Name, form: 1, on_screen: true, input_type: text, value: Acme Group}, *31aa5ed8], clues: *1371981e}}}
- &3be6ff0a {action: leaveField, answers: {read: *e29efe1b, contentOf 2: *f5d1b55e}}
- {action: aim 3, result: [0, 0]}
- *5e789a11
test_a_new_record_with_the_new_name_is_not_the_old_one_renamed[Name-Acme-goal]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', 0e82d7c6]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [{ref: 2, role: textbox, name: Name, form: 1, on_screen: true, input_type: text, value: Acme}, *31aa5ed8], clues: *1371981e}}
  happened: *9b989c8e
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *430e7679
- *3be6ff0a
- {action: aim 3, result: [0, 0]}
- *5e789a11
test_a_password_of_the_sentence_is_typed_twice_and_counts:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', c9d1821c]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Save
      elements: [{ref: 2, role: textbox, name: Password, form: 1, on_screen: true, input_type: password}, &cc0e703c {ref: 3, role: textbox, name: Repeat password, form: 1, on_screen: true, input_type: password}, &42b1023e {ref: 4, role: button, name: Save, form: 1, submits: true, sends_to: /done, on_screen: true}]
      clues: *1371981e
  happened: *9b989c8e
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- action: type "x7Rt-q"
  answers: &ae46ab63 {read: {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [&ec189865 {ref: 2, role: textbox, name: Password, form: 1, on_screen: true, input_type: password, value: '******'}, *cc0e703c, *42b1023e], clues: *1371981e}, contentOf 2: {drawn: x7Rt-q, held: x7Rt-q, onward: [x7Rt-q, ''], is_an_editor: false}}
- {action: leaveField, answers: *ae46ab63}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- action: type "x7Rt-q"
  answers: &0eb35fff {read: {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [*ec189865, {ref: 3, role: textbox, name: Repeat password, form: 1, on_screen: true, input_type: password, value: '******'}, *42b1023e], clues: *1371981e}, contentOf 3: {drawn: x7Rt-q, held: x7Rt-q, onward: [x7Rt-q], is_an_editor: false}}
- {action: leaveField, answers: *0eb35fff}
- {action: aim 4, result: [0, 0]}
- *5e789a11
test_a_records_own_menu_keeps_it_in_view_and_the_sites_menu_does_not:
- {action: clear}
- &b266c143
  action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', b7c34725]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Rent, elements: [{ref: 1, role: link, name: Rent, href: 'http://127.0.0.1:<port 0>/bills/4711', on_screen: true}], clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Rent, text_is_whole: true}}}
  happened: *9b989c8e
- {action: aim 1, result: [0, 0]}
- &e6277bdb
  action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/bills/4711', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /bills/4711, {}, {}, '', 439eb49d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/bills/4711
      text: Pay this Pay
      elements: [{ref: 1, role: link, name: Pay this, href: 'http://127.0.0.1:<port 0>/pay?for=4711', region: nav, on_screen: true}, {ref: 2, role: link, name: Pay, href: 'http://127.0.0.1:<port 0>/pay', region: nav, on_screen: true}]
      clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Pay this\nPay", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/bills/4711', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/pay?for=4711', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /pay, {for: '4711'}, {}, '', c917690c]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/pay?for=4711', text: OK, elements: &f14f28c8 [{ref: 2, role: button, name: OK, form: 1, submits: true, sends_to: /done, on_screen: true}], clues: &d7c934e1 {is_html: true, prose: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: OK, text_is_whole: true}}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/pay?for=4711', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- *5e789a11
- {action: clear}
- *b266c143
- {action: aim 1, result: [0, 0]}
- *e6277bdb
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/pay', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /pay, {}, {}, '', c917690c]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/pay', text: OK, elements: *f14f28c8, clues: *d7c934e1}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/pay', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- *5e789a11
test_a_toolbar_opens_the_record_that_was_picked:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/bills"
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/bills', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /bills, {}, {}, '', 123df9a7]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/bills
      text: Open Rent 1 Water 2
      elements: &5bfd4543 [{ref: 1, role: button, name: Open, region: nav, on_screen: true}, {ref: 2, role: clickable, name: Rent, row: [Rent, '1'], on_screen: true}, {ref: 3, role: clickable, name: Water, row: [Water, '2'], on_screen: true}]
      clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Open\nRent\n1\nWater\n2", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/bills', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/bills', text: Open Rent 1 Water 2, elements: *5bfd4543, clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Open\nRent\n1\nWater\n2", text_is_whole: true}}}}
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/bills/7', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /bills/7, {}, {}, '', c917690c]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/bills/7', text: OK, elements: *f14f28c8, clues: *d7c934e1}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/bills/7', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- *5e789a11
test_a_value_that_went_with_one_form_is_still_due_in_another:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', 72641b53]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [&dc013d72 {ref: 2, role: textbox, name: City, form: 1, on_screen: true, input_type: text}, &5159874f {ref: 3, role: button, name: Save, form: 1, submits: true, sends_to: /address/second, on_screen: true}], clues: *1371981e}}
  happened: *9b989c8e
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Leeds", answers: {read: &6bdcd6a9 {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [{ref: 2, role: textbox, name: City, form: 1, on_screen: true, input_type: text, value: Leeds}, *5159874f], clues: *1371981e}}}
- {action: leaveField, answers: {read: *6bdcd6a9, contentOf 2: {drawn: Leeds, held: Leeds, onward: [Leeds], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/address/second', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /address/second, {}, {}, '', b568cbb6]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/address/second', text: Save, elements: [*dc013d72, {ref: 3, role: button, name: Save, form: 1, submits: true, sends_to: /address/third, on_screen: true}], clues: *1371981e}, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/address/second', status: 200, kind: document}]}
test_another_record_is_not_renamed_into_the_one_that_is_named:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', 2fa9ece8]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      elements: [{ref: 2, role: textbox, name: Product, form: 1, on_screen: true, input_type: text, value: Support}, {ref: 3, role: textbox, name: Price, form: 1, on_screen: true, input_type: text}]
      clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', text_is_whole: true}
  happened: *9b989c8e
test_putting_a_thing_in_the_basket_does_nothing_else_to_it[Add "Teapot" to a wish list-Add to wish list]:
- {action: clear}
- &da8800e6
  action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', de9c1326]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: &42e5c838 Kettle Add to basket Teapot Add to basket Add to wish list Teapot Cosy Add to basket Help Browse Teapot
      elements: &38a858ad
      - {ref: 5, role: button, name: Add to basket, row: [Kettle, Add to basket], form: 1, submits: true, sends_to: /basket, on_screen: true}
      - {ref: 6, role: button, name: Add to basket, row: [Teapot, Add to basket, Add to wish list], form: 2, submits: true, sends_to: /basket, on_screen: true}
      - {ref: 7, role: button, name: Add to wish list, row: [Teapot, Add to basket, Add to wish list], form: 3, submits: true, sends_to: /wishlist, on_screen: true}
      - {ref: 8, role: button, name: Add to basket, row: [Teapot Cosy, Add to basket], form: 4, submits: true, sends_to: /basket, on_screen: true}
      - {ref: 9, role: link, name: Help, href: 'http://127.0.0.1:<port 0>/help', on_screen: true}
      - {ref: 10, role: button, name: Browse, row: [Browse, Teapot], region: nav, on_screen: true}
      - {ref: 11, role: link, name: Teapot, href: 'http://127.0.0.1:<port 0>/help', row: [Browse, Teapot], region: nav, on_screen: true}
      clues: {is_html: true, prose: 82, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: &7c490c10 "Kettle\nAdd to basket\nTeapot\nAdd to basket\nAdd to wish list\nTeapot Cosy\nAdd to basket\nHelp\nBrowse\nTeapot", text_is_whole: true}
  happened: *9b989c8e
- {action: aim 6, result: [0, 0]}
- &755d6777
  action: click
  asked: [&a3a2ef03 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/basket', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /basket, {}, {}, '', ee9b00c0]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/basket', text: Cap, elements: [{ref: 1, role: link, name: Cap, href: 'http://127.0.0.1:<port 0>/cap', on_screen: true}], clues: {is_html: true, prose: 3, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Cap, text_is_whole: true}}}
  happened: &deaed874 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/basket', status: 200, kind: document}]}
test_putting_a_thing_in_the_basket_does_nothing_else_to_it[Post a review of "Teapot"-Post]:
- {action: clear}
- *da8800e6
- {action: aim 6, result: [0, 0]}
- *755d6777
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/cap', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /cap, {}, {}, '', e868a426]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/cap', text: Post, elements: [{ref: 2, role: button, name: Post, form: 1, submits: true, sends_to: /wished, on_screen: true}], clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Post, text_is_whole: true}}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/cap', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/wished', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /wished, {}, {}, '', 8267e057]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/wished', text: Done!, clues: *4ae41da5}, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/wished', status: 200, kind: document}]}
test_the_way_to_the_endpoint_must_lead_through_the_value[-steps5]:
- {action: clear}
- *da8800e6
- {action: aim 9, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/help', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /help, {}, {}, '', f6c37c6a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/help
      text: You will see "Order placed". Home
      elements: &8fcb632b [{ref: 1, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', on_screen: true}]
      clues: {is_html: true, prose: 32, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "You will see \"Order placed\".\nHome", text_is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/help', status: 200, kind: document}]}
test_the_way_to_the_endpoint_must_lead_through_the_value[goal-steps0]:
- {action: clear}
- *da8800e6
- {action: aim 6, result: [0, 0]}
- &047ba2d8
  action: click
  asked: [*a3a2ef03, [server, 0, POST, /basket, {}, {}, '', c7232d3f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      text: Pay Save for later
      elements: &15d26989 [{ref: 3, role: button, name: Pay, form: 1, submits: true, sends_to: /order, on_screen: true}, {ref: 4, role: button, name: Save for later, form: 2, submits: true, sends_to: /later, on_screen: true}]
      clues: &7cb5b9ca {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Pay\nSave for later", text_is_whole: true}
  happened: *deaed874
- {action: aim 3, result: [0, 0]}
- &e9df6ee3
  action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/order', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /order, {}, {}, '', 28c5beb4]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/order', text: Order placed Home, elements: *8fcb632b, notices: [{text: Order placed}], clues: {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Order placed\nHome", text_is_whole: true}}, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/order', status: 200, kind: document}]}
test_the_way_to_the_endpoint_must_lead_through_the_value[wrong result-steps1]: [{action: clear}, *da8800e6, {action: aim 5, result: [0, 0]}, *047ba2d8]
test_the_way_to_the_endpoint_must_lead_through_the_value[wrong result-steps2]:
- {action: clear}
- *da8800e6
- {action: aim 6, result: [0, 0]}
- *047ba2d8
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/later', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /later, {}, {}, '', c7232d3f]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/later', text: Pay Save for later, elements: *15d26989, clues: *7cb5b9ca}}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/later', status: 200, kind: document}]}
- {action: aim 3, result: [0, 0]}
- *e9df6ee3
test_the_way_to_the_endpoint_must_lead_through_the_value[wrong result-steps3]:
- {action: clear}
- *da8800e6
- {action: aim 10, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: *42e5c838, elements: *38a858ad, clues: {is_html: true, prose: 82, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: *7c490c10, text_is_whole: true}}}}
- {action: aim 5, result: [0, 0]}
- *047ba2d8
test_the_way_to_the_endpoint_must_lead_through_the_value[wrong result-steps4]: [{action: clear}, *da8800e6, {action: aim 8, result: [0, 0]}, *047ba2d8]
test_ticking_one_box_does_not_choose_those_beside_it[A1 C3-goal]:
- {action: clear}
- &134ba95b
  action: open "http://127.0.0.1:<port 0>"
  asked: [*cffe62b9, [server, 0, GET, /, {}, {}, '', 2a95ca73]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: A1 B2 C3 Save
      elements:
      - {ref: 2, role: checkbox, name: A1, row: [A1, B2, C3], form: 1, on_screen: true, line: 6, input_type: checkbox}
      - &5ce20a39 {ref: 3, role: checkbox, name: B2, row: [A1, B2, C3], form: 1, on_screen: true, line: 6, input_type: checkbox}
      - &820ba90d {ref: 4, role: checkbox, name: C3, row: [A1, B2, C3], form: 1, on_screen: true, line: 6, input_type: checkbox}
      - &db759866 {ref: 5, role: button, name: Save, form: 1, submits: true, sends_to: /done, on_screen: true}
      clues: {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "A1\nB2\nC3\nSave", text_is_whole: true}
  happened: *9b989c8e
- {action: aim 2, result: [0, 0]}
- &33ffcc4c
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: A1 B2 C3 Save
      elements: [&a6e6a1c3 {ref: 2, role: checkbox, name: A1, row: [A1, B2, C3], form: 1, on_screen: true, line: 6, input_type: checkbox, checked: true}, *5ce20a39, *820ba90d, *db759866]
      clues: &e87f2ff6 {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "A1\nB2\nC3\nSave", text_is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: A1 B2 C3 Save, elements: [*a6e6a1c3, *5ce20a39, {ref: 4, role: checkbox, name: C3, row: [A1, B2, C3], form: 1, on_screen: true, line: 6, input_type: checkbox, checked: true}, *db759866], clues: *e87f2ff6}}}
- {action: aim 5, result: [0, 0]}
- *5e789a11
test_ticking_one_box_does_not_choose_those_beside_it[A1-wrong result]: [{action: clear}, *134ba95b, {action: aim 2, result: [0, 0]}, *33ffcc4c, {action: aim 5, result: [0, 0]}, *5e789a11]
