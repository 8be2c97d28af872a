# Written by `scripts/test --record`, with page scripts 02165d92.
test_an_error_or_a_dead_end_that_is_not_the_goal_is_a_failure[I follow "End"-dead end]:
- {action: clear}
- &25d991c3
  action: open "http://127.0.0.1:<port 0>"
  asked: &8b206ce5 [&5d4558f4 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', 3f9a1053]]
  documents: 1
  answers: &d766becc
    read: &e415ef94
      url: http://127.0.0.1:<port 0>/
      text: Form End Break
      elements: [{ref: 1, role: link, name: Form, href: 'http://127.0.0.1:<port 0>/form', on_screen: true}, {ref: 2, role: link, name: End, href: 'http://127.0.0.1:<port 0>/end', on_screen: true}, {ref: 3, role: button, name: Break}]
      more_below: true
      clues: &8d9c7aaf {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Form\nEnd\nBreak", text_is_whole: true}
  happened: &652b5391 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- &782da70b
  action: click
  asked: &69bfe206 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/end', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /end, {}, {}, '', c603d7a5]]
  documents: 1
  answers: {read: &70d0a3c0 {url: 'http://127.0.0.1:<port 0>/end', text: Nothing here, clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Nothing here, text_is_whole: true}}}
  happened: &e6e49dc9 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/end', status: 200, kind: document}]}
test_an_error_or_a_dead_end_that_is_not_the_goal_is_a_failure[I press "Break"-error notice]:
- {action: clear}
- *25d991c3
- {action: aim 3, result: [0, 0]}
- &16674caf
  action: click
  answers:
    read: &f7debb61
      url: http://127.0.0.1:<port 0>/
      text: Form End Break It failed
      elements: [&abbd3a84 {ref: 1, role: link, name: Form, href: 'http://127.0.0.1:<port 0>/form'}, &638d2391 {ref: 2, role: link, name: End, href: 'http://127.0.0.1:<port 0>/end'}, {ref: 3, role: button, name: Break, on_screen: true}]
      notices: [{text: It failed, error: true}]
      more_below: true
      more_above: true
      clues: {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Form\nEnd\nBreak\nIt failed", text_is_whole: true}
test_each_kind_of_endpoint_is_reached_and_asserted[until0-Send]:
- {action: clear}
- *25d991c3
- {action: aim 2, result: [0, 0]}
- *782da70b
- {action: clear}
- &feaee911 {action: 'open "http://127.0.0.1:<port 0>/"', asked: *8b206ce5, documents: 1, answers: *d766becc, happened: *652b5391}
- {action: aim 1, result: [0, 0]}
- &3fad5cf5
  action: click
  asked: &4c4c9297 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/form', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /form, {}, {}, '', fd046019]]
  documents: 1
  answers: &87eea094
    read: &5bee4929
      url: http://127.0.0.1:<port 0>/form
      text: Name Size Send
      elements:
      - {ref: 2, role: textbox, name: Name, hint: n, row: [Name], form: 1, on_screen: true, input_type: text, required: true}
      - &fe3f73cd {ref: 3, role: select, name: Size, row: [Size, S], form: 1, on_screen: true, value: S, options: [S, L]}
      - &02adefb2 {ref: 4, role: button, name: Send, form: 1, submits: true, sends_to: /sent, on_screen: true}
      clues: &76495801 {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Name\nSize\nSend", text_is_whole: true}
  happened: &984c2808 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/form', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &90520294 {action: type "Megan Chang", answers: {read: &b4916cc7 {url: 'http://127.0.0.1:<port 0>/form', text: Name Size Send, elements: [{ref: 2, role: textbox, name: Name, hint: n, row: [Name], form: 1, on_screen: true, input_type: text, value: Megan Chang, required: true}, *fe3f73cd, *02adefb2], clues: *76495801}}}
- &1fb7a675 {action: leaveField, answers: {read: *b4916cc7, contentOf 2: &9c0db611 {drawn: Megan Chang, held: Megan Chang, onward: [Megan Chang], is_an_editor: false}}}
- {action: aim 4, result: [0, 0]}
- &30d1bd22
  action: click
  asked: &d68fa1f9 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/sent?n=Megan+Chang', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /sent, {n: Megan Chang}, {}, '', 76dc319d]]
  documents: 1
  answers:
    read: &01f96255 {url: 'http://127.0.0.1:<port 0>/sent?n=Megan+Chang', text: Received Home, elements: &63ff82dc [{ref: 1, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', on_screen: true}], clues: &b65a17c5 {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Received\nHome", text_is_whole: true}}
    busy 2500 false: false
  happened: &61ff9edc {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/sent?n=Megan+Chang', status: 200, kind: document}]}
- {action: clear}
- &7974740f {action: 'open "http://127.0.0.1:<port 0>/"', asked: *8b206ce5, documents: 1, answers: {read: *e415ef94, window.__rlbdd && ( bdd/layout.js)(): &20bdf61f {tree: ['', false, '  ', ['', false, Form], ' ', ['', false, End], '  ', [button, false, Break], ' '], is_whole: true}}, happened: *652b5391}
- {action: aim 1, result: [0, 0]}
- &2179c432
  action: click
  asked: *4c4c9297
  documents: 1
  answers: {read: *5bee4929, window.__rlbdd && ( bdd/layout.js)(): &d430fba2 {tree: ['', false, '  ', ['', false, ['', false, 'Name ', [field, false, '']], ' ', ['', false, 'Size ', [field, false, S]], [button, false, Send]]], is_whole: true}}
  happened: *984c2808
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- &d84f66df
  action: leaveField
  answers: {read: *b4916cc7, contentOf 2: *9c0db611, window.__rlbdd && ( bdd/layout.js)(): &76f7cd85 {tree: ['', false, '  ', ['', false, ['', false, 'Name ', [field, false, Megan Chang]], ' ', ['', false, 'Size ', [field, false, S]], [button, false, Send]]], is_whole: true}}
- {action: aim 4, result: [0, 0]}
- &d47f3a29
  action: click
  asked: *d68fa1f9
  documents: 1
  answers: {read: *01f96255, shownText: " \n\n Received  Home  ", 'areCovered [[4, 12]]': false, window.__rlbdd && ( bdd/layout.js)(): &2ae02443 {tree: ['', false, '  ', ['', false, Received], ['', false, Home]], is_whole: true}, busy 2500 false: false}
  happened: *61ff9edc
- {action: clear}
- *7974740f
- {action: aim 1, result: [0, 0]}
- *2179c432
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- *d84f66df
- {action: aim 4, result: [0, 0]}
- *d47f3a29
- {action: clear}
- *7974740f
- {action: aim 1, result: [0, 0]}
- *2179c432
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- *d84f66df
- {action: aim 4, result: [0, 0]}
- {action: click, asked: *d68fa1f9, documents: 1, answers: {read: *01f96255, shownText: " \n\n Received  Home  ", 'areCovered [[4, 12]]': false, busy 2500 false: false}, happened: *61ff9edc}
- &a8afb582 {action: 'open "http://127.0.0.1:<port 0>/form"', asked: *4c4c9297, documents: 1, answers: {read: *5bee4929, window.__rlbdd && ( bdd/layout.js)(): *d430fba2, busy 2500 false: false}, happened: *984c2808}
- *7974740f
test_each_kind_of_endpoint_is_reached_and_asserted[until1-Send]:
- {action: clear}
- *25d991c3
- {action: aim 2, result: [0, 0]}
- *782da70b
- {action: clear}
- *feaee911
- {action: aim 1, result: [0, 0]}
- *3fad5cf5
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- *1fb7a675
- {action: aim 4, result: [0, 0]}
- *30d1bd22
- {action: clear}
- *7974740f
- {action: aim 1, result: [0, 0]}
- *2179c432
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- *d84f66df
- {action: aim 4, result: [0, 0]}
- &8e7a73f6 {action: click, asked: *d68fa1f9, documents: 1, answers: {read: *01f96255, window.__rlbdd && ( bdd/layout.js)(): *2ae02443, busy 2500 false: false}, happened: *61ff9edc}
- {action: clear}
- *7974740f
- {action: aim 1, result: [0, 0]}
- *2179c432
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- *d84f66df
- {action: aim 4, result: [0, 0]}
- *8e7a73f6
- {action: clear}
- *7974740f
- {action: aim 1, result: [0, 0]}
- *2179c432
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- *d84f66df
- {action: aim 4, result: [0, 0]}
- *30d1bd22
- *a8afb582
- *7974740f
test_each_kind_of_endpoint_is_reached_and_asserted[until2-Send]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>"', asked: *8b206ce5, documents: 1, answers: &2eb11ec0 {read "#receipt": *e415ef94}, happened: *652b5391}
- {action: aim 2, result: [0, 0]}
- {action: click, asked: *69bfe206, documents: 1, answers: {read "#receipt": *70d0a3c0}, happened: *e6e49dc9}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: *8b206ce5, documents: 1, answers: *2eb11ec0, happened: *652b5391}
- {action: aim 1, result: [0, 0]}
- {action: click, asked: *4c4c9297, documents: 1, answers: {read "#receipt": *5bee4929}, happened: *984c2808}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &d7810b05 {action: type "Megan Chang", answers: {read "#receipt": *b4916cc7}}
- {action: leaveField, answers: {read "#receipt": *b4916cc7, contentOf 2: *9c0db611}}
- {action: aim 4, result: [0, 0]}
- &370fdb16 {action: click, asked: *d68fa1f9, documents: 1, answers: {read "#receipt": &ceaa5226 {url: 'http://127.0.0.1:<port 0>/sent?n=Megan+Chang', text: Received Home, elements: *63ff82dc, watched: true, clues: *b65a17c5}, busy 2500 false: false}, happened: *61ff9edc}
- {action: clear}
- &714173f5 {action: 'open "http://127.0.0.1:<port 0>/"', asked: *8b206ce5, documents: 1, answers: {read "#receipt": *e415ef94, window.__rlbdd && ( bdd/layout.js)(): *20bdf61f}, happened: *652b5391}
- {action: aim 1, result: [0, 0]}
- &6a1432ef {action: click, asked: *4c4c9297, documents: 1, answers: {read "#receipt": *5bee4929, window.__rlbdd && ( bdd/layout.js)(): *d430fba2}, happened: *984c2808}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *d7810b05
- &98fcd88e {action: leaveField, answers: {read "#receipt": *b4916cc7, contentOf 2: *9c0db611, window.__rlbdd && ( bdd/layout.js)(): *76f7cd85}}
- {action: aim 4, result: [0, 0]}
- &4327e7c8 {action: click, asked: *d68fa1f9, documents: 1, answers: {read "#receipt": *ceaa5226, window.__rlbdd && ( bdd/layout.js)(): *2ae02443, busy 2500 false: false}, happened: *61ff9edc}
- {action: clear}
- *714173f5
- {action: aim 1, result: [0, 0]}
- *6a1432ef
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *d7810b05
- *98fcd88e
- {action: aim 4, result: [0, 0]}
- *4327e7c8
- {action: clear}
- *714173f5
- {action: aim 1, result: [0, 0]}
- *6a1432ef
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *d7810b05
- *98fcd88e
- {action: aim 4, result: [0, 0]}
- *370fdb16
- {action: 'open "http://127.0.0.1:<port 0>/form"', asked: *4c4c9297, documents: 1, answers: {read "#receipt": *5bee4929, window.__rlbdd && ( bdd/layout.js)(): *d430fba2, busy 2500 false: false}, happened: *984c2808}
- *714173f5
test_each_kind_of_endpoint_is_reached_and_asserted[until3-Break]:
- {action: clear}
- *25d991c3
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: *f7debb61, busy 6000 true: false}}
- {action: clear}
- *7974740f
- {action: aim 3, result: [0, 0]}
- &aa6f8092 {action: click, answers: {read: *f7debb61, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Form], ' ', ['', false, End], '  ', [button, false, Break], ' ', ['', false, ['', false, It failed]]], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *7974740f
- {action: aim 3, result: [0, 0]}
- *aa6f8092
- {action: clear}
- *7974740f
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: *f7debb61, busy 2500 false: false}}
- *7974740f
test_each_kind_of_endpoint_is_reached_and_asserted[until4-End]:
- {action: clear}
- *25d991c3
- {action: aim 2, result: [0, 0]}
- {action: click, asked: *69bfe206, documents: 1, answers: {read: *70d0a3c0, busy 2500 false: false}, happened: *e6e49dc9}
- {action: clear}
- *7974740f
- {action: aim 2, result: [0, 0]}
- &7bbe5933 {action: click, asked: *69bfe206, documents: 1, answers: {read: *70d0a3c0, awaitedRequests: [], busy 6000: false, isPolling 5000.0: false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  Nothing here'], is_whole: true}, busy 2500 false: false}, happened: *e6e49dc9}
- {action: clear}
- *7974740f
- {action: aim 2, result: [0, 0]}
- *7bbe5933
- {action: clear}
- *7974740f
- {action: aim 2, result: [0, 0]}
- {action: click, asked: *69bfe206, documents: 1, answers: {read: *70d0a3c0, awaitedRequests: [], busy 6000: false, isPolling 5000.0: false, busy 2500 false: false}, happened: *e6e49dc9}
- *7974740f
test_episodes_begin_at_each_start_point: [{action: clear}, &b3f3b288 {action: 'open "http://127.0.0.1:<port 0>/form"', asked: *4c4c9297, documents: 1, answers: *87eea094, happened: *984c2808}, {action: clear}, *feaee911, {action: clear}, *b3f3b288, {action: clear}, *b3f3b288, {action: clear}, *b3f3b288, {action: clear}, *b3f3b288]
test_it_offers_every_kind_of_action: [{action: clear}, *25d991c3, {action: clear}, *25d991c3, {action: aim 1, result: [0, 0]}, *3fad5cf5]
test_making_a_thing_renames_no_other[Labels-storefront-False]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*5d4558f4, [server, 0, GET, /, {}, {}, '', faf7b559]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Labels]
      text: Labels Save
      elements: [{ref: 2, role: textbox, name: Name, section: Labels, form: 1, on_screen: true, input_type: text, value: storefront}, {ref: 3, role: button, name: Save, section: Labels, form: 1, submits: true, on_screen: true}]
      clues: {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Labels], lines: "Labels\nSave", text_is_whole: true}
  happened: *652b5391
test_making_a_thing_renames_no_other[New label-Untitled-True]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*5d4558f4, [server, 0, GET, /, {}, {}, '', 3a91ea29]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [New label]
      text: New label Save
      elements: [{ref: 2, role: textbox, name: Name, section: New label, form: 1, on_screen: true, input_type: text, value: Untitled}, {ref: 3, role: button, name: Save, section: New label, form: 1, submits: true, on_screen: true}]
      clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New label], lines: "New label\nSave", text_is_whole: true}
  happened: *652b5391
test_making_a_thing_renames_no_other[Preferences--True]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*5d4558f4, [server, 0, GET, /, {}, {}, '', dd800a1b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Preferences]
      text: Preferences Save
      elements: [{ref: 2, role: textbox, name: Name, section: Preferences, form: 1, on_screen: true, input_type: text}, &c0190688 {ref: 3, role: button, name: Save, section: Preferences, form: 1, submits: true, on_screen: true}]
      clues: &355af40f {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Preferences], lines: "Preferences\nSave", text_is_whole: true}
  happened: *652b5391
test_making_a_thing_renames_no_other[Preferences-Administrator-False]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*5d4558f4, [server, 0, GET, /, {}, {}, '', 18b8bfa1]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', subject: [Preferences], text: Preferences Save, elements: [{ref: 2, role: textbox, name: Name, section: Preferences, form: 1, on_screen: true, input_type: text, value: Administrator}, *c0190688], clues: *355af40f}}
  happened: *652b5391
test_the_budget_counts_each_field_and_reset_and_is_never_passed:
- {action: clear}
- *25d991c3
- {action: aim 2, result: [0, 0]}
- *782da70b
- {action: clear}
- *feaee911
- {action: aim 1, result: [0, 0]}
- *3fad5cf5
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- *1fb7a675
- {action: aim 4, result: [0, 0]}
- &2c74e0e4 {action: click, asked: *d68fa1f9, documents: 1, answers: {read: *01f96255}, happened: *61ff9edc}
- {action: aim 1, result: [0, 0]}
- &460af89a {action: click, asked: *8b206ce5, documents: 1, answers: *d766becc, happened: *652b5391}
- {action: aim 2, result: [0, 0]}
- *782da70b
- {action: clear}
- *feaee911
- {action: aim 1, result: [0, 0]}
- *3fad5cf5
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/form', text: Name Size Send, elements: [{ref: 2, role: textbox, name: Name, hint: n, row: [Name], form: 1, on_screen: true, input_type: text, required: true, error: Please fill out this field.}, *fe3f73cd, *02adefb2], clues: *76495801}}}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- *1fb7a675
- {action: aim 4, result: [0, 0]}
- *2c74e0e4
- {action: aim 1, result: [0, 0]}
- *460af89a
- {action: aim 3, result: [0, 0]}
- *16674caf
- {action: clear}
- *feaee911
- {action: aim 1, result: [0, 0]}
- *3fad5cf5
- {action: back, asked: *8b206ce5, documents: 1, result: true, answers: *d766becc, happened: *652b5391}
- {action: scroll 1, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Form End Break, elements: [*abbd3a84, *638d2391, {ref: 3, role: button, name: Break}], more_below: true, more_above: true, clues: *8d9c7aaf}}}
- {action: scroll -1, answers: *d766becc}
- {action: aim 2, result: [0, 0]}
- *782da70b
- {action: clear}
- *feaee911
- {action: aim 1, result: [0, 0]}
- *3fad5cf5
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *90520294
- *1fb7a675
- {action: aim 4, result: [0, 0]}
- *2c74e0e4
test_the_language_is_changed_only_if_the_sentence_asks[Add a book-offered0]: &5b978e91
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*5d4558f4, [server, 0, GET, /, {}, {}, '', 4631affe]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: DE Français English Send
      elements:
      - {ref: 2, role: link, name: DE, href: 'http://127.0.0.1:<port 0>/?lang=de', on_screen: true}
      - {ref: 3, role: button, name: Français, on_screen: true}
      - {ref: 4, role: link, name: English, href: 'http://127.0.0.1:<port 0>/books', on_screen: true}
      - {ref: 5, role: select, name: Language, form: 1, on_screen: true, required: true, options: [Polski]}
      - {ref: 6, role: button, name: Send, form: 1, submits: true, on_screen: true}
      clues: {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "DE\nFrançais\nEnglish\nSend", text_is_whole: true}
  happened: *652b5391
test_the_language_is_changed_only_if_the_sentence_asks[Change the language-offered1]: *5b978e91
