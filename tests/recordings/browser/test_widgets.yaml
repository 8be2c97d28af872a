# Written by `scripts/test --record`, with page scripts 02165d92.
test_exploring_works_it_and_the_scenario_replays[anchor_dialog]:
- {action: clear}
- &ceb3c46b
  action: &03ea3f5e open "http://127.0.0.1:<port 0>/anchor_dialog.html"
  asked: &1cc723cb [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/anchor_dialog.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /anchor_dialog.html, {}, {}, '', 773bdb07]]
  documents: 1
  answers:
    read: &b10b2481
      url: http://127.0.0.1:<port 0>/anchor_dialog.html
      subject: [Notes]
      text: &5f7def27 Notes About notes Add note A note is a short text.
      elements: &5802cae2 [{ref: 1, role: link, name: About notes, href: 'http://127.0.0.1:<port 0>/anchor_dialog.html#about', section: Notes, on_screen: true}, {ref: 2, role: link, name: Add note, section: Notes, on_screen: true, anchor: &c8473e91 'http://127.0.0.1:<port 0>/anchor_dialog.html#add'}]
      clues: &9bf44a1d {is_html: true, prose: 47, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Notes], lines: "Notes\nAbout notes\nAdd note\nA note is a short text.", unseen: Note Save, text_is_whole: true}
  happened: &a97e1607 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/anchor_dialog.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- &9bcf4dba
  action: click
  answers:
    read: &5af695e6
      url: *c8473e91
      subject: [Notes]
      text: &5467104e Notes About notes Add note A note is a short text. Note Save
      elements: [{ref: 3, role: textbox, name: Note, hint: note, section: Notes, on_screen: true, input_type: text}, &a7808458 {ref: 4, role: button, name: Save, section: Notes, on_screen: true}]
      clues:
        is_html: true
        prose: 55
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Notes]
        idle_click: true
        lines: &7e069a94 "Notes\nAbout notes\nAdd note\nA note is a short text.\nNote\nSave"
        text_is_whole: true
        layers: &fe55debb [{ref: 5, label: '', lines: [Note, Save], controls: [3, 4], cause: move, covers: true, is_alone: true, is_in_the_way: false, is_an_error: false}]
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &7ff9def9
  action: type "Call Ann"
  answers:
    read: &d8d803a7
      url: *c8473e91
      subject: [Notes]
      text: *5467104e
      elements: [{ref: 3, role: textbox, name: Note, hint: note, section: Notes, on_screen: true, input_type: text, value: Call Ann}, *a7808458]
      clues: {is_html: true, prose: 55, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Notes], lines: *7e069a94, text_is_whole: true, layers: *fe55debb}
- &2534f1d1 {action: leaveField, answers: {read: *d8d803a7, contentOf 3: &65978307 {drawn: Call Ann, held: Call Ann, onward: [Call Ann], is_an_editor: false}}}
- {action: aim 4, result: [0, 0]}
- &8d0282da
  action: click
  answers:
    read: &93814edf
      url: http://127.0.0.1:<port 0>/anchor_dialog.html#
      subject: [Notes]
      text: Notes About notes Add note A note is a short text. Done!
      elements: *5802cae2
      clues: {is_html: true, prose: 52, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Notes], lines: "Notes\nAbout notes\nAdd note\nA note is a short text.\nDone!", unseen: Note Save, text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- *ceb3c46b
- {action: aim 2, result: [0, 0]}
- *9bcf4dba
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *7ff9def9
- *2534f1d1
- {action: aim 4, result: [0, 0]}
- *8d0282da
- {action: clear}
- *ceb3c46b
- {action: aim 2, result: [0, 0]}
- *9bcf4dba
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *7ff9def9
- *2534f1d1
- {action: aim 4, result: [0, 0]}
- *8d0282da
- {action: clear}
- &fcea3bdf
  action: *03ea3f5e
  asked: *1cc723cb
  documents: 1
  answers:
    read: *b10b2481
    window.__rlbdd && ( bdd/layout.js)(): &18fbc2e7
      tree:
      - ''
      - false
      - '    '
      - ['', false, Notes]
      - ' '
      - ['', false, About notes]
      - ' '
      - ['', false, Add note]
      - ' '
      - ['', false, A note is a short text.]
      - ' '
      - ['', false, ' ', ['', false, [unseen, true, 'Note '], [field, false, [unseen, true, '']]], ' ', [button, false, [unseen, true, Save]], ' ']
      - ' '
      is_whole: true
  happened: *a97e1607
- {action: aim 2, result: [0, 0]}
- &9090da7b
  action: click
  answers:
    read: *5af695e6
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '    '
      - ['', false, Notes]
      - ' '
      - ['', false, About notes]
      - ' '
      - ['', false, Add note]
      - ' '
      - ['', false, A note is a short text.]
      - ' '
      - ['', false, ' ', ['', false, 'Note ', [field, false, '']], ' ', [button, false, Save], ' ']
      - ' '
      is_whole: true
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *7ff9def9
- &faeac488
  action: leaveField
  answers:
    read: *d8d803a7
    contentOf 3: *65978307
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '    '
      - ['', false, Notes]
      - ' '
      - ['', false, About notes]
      - ' '
      - ['', false, Add note]
      - ' '
      - ['', false, A note is a short text.]
      - ' '
      - ['', false, ' ', ['', false, 'Note ', [field, false, Call Ann]], ' ', [button, false, Save], ' ']
      - ' '
      is_whole: true
- {action: aim 4, result: [0, 0]}
- &6f5f363f
  action: click
  answers:
    read: *93814edf
    shownText: &7e06c124 " \n\n\n\n Notes \n About notes   Add note \n A note is a short text. \n \n   Note  Call Ann  \n   Save \n \n Done!  "
    areCovered [[98, 103]]: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '    '
      - ['', false, Notes]
      - ' '
      - ['', false, About notes]
      - ' '
      - ['', false, Add note]
      - ' '
      - ['', false, A note is a short text.]
      - ' '
      - ['', false, ' ', ['', false, [unseen, true, 'Note '], [field, false, [unseen, true, Call Ann]]], ' ', [button, false, [unseen, true, Save]], ' ']
      - '  Done! '
      is_whole: true
    busy 2500 false: false
- &b7e42521 {action: 'open "about:blank"', documents: 1}
- &5b3842a0 {action: 'open "http://127.0.0.1:<port 0>/anchor_dialog.html#"', asked: *1cc723cb, documents: 1, answers: {read: {url: 'http://127.0.0.1:<port 0>/anchor_dialog.html#', subject: [Notes], text: *5f7def27, elements: *5802cae2, clues: *9bf44a1d}, window.__rlbdd && ( bdd/layout.js)(): *18fbc2e7}, happened: *a97e1607}
- {action: clear}
- *fcea3bdf
- {action: aim 2, result: [0, 0]}
- *9090da7b
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *7ff9def9
- *faeac488
- {action: aim 4, result: [0, 0]}
- *6f5f363f
- *b7e42521
- *5b3842a0
- {action: clear}
- *fcea3bdf
- {action: aim 2, result: [0, 0]}
- *9090da7b
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *7ff9def9
- *faeac488
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: *93814edf, shownText: *7e06c124, 'areCovered [[98, 103]]': false, busy 2500 false: false}}
- {action: *03ea3f5e, asked: *1cc723cb, documents: 1, answers: {read: *b10b2481, window.__rlbdd && ( bdd/layout.js)(): *18fbc2e7, listScrolling: null}, happened: *a97e1607}
test_exploring_works_it_and_the_scenario_replays[awkward_labels]:
- {action: clear}
- action: &fdcbc145 open "http://127.0.0.1:<port 0>/awkward_labels.html"
  asked: &48eaba56 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/awkward_labels.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /awkward_labels.html, {}, {}, '', 8767f1f5]]
  documents: 1
  answers:
    read: &ca9e7512
      url: http://127.0.0.1:<port 0>/awkward_labels.html
      text: &0d7ecd74 名前 a|b \ c حفظ "الآن"
      elements:
      - {ref: 2, role: textbox, name: 名前, row: [名前], form: 1, on_screen: true, input_type: text, required: true}
      - &9f76c62a {ref: 3, role: textbox, name: a|b \ c, row: [a|b \ c], form: 1, on_screen: true, input_type: text, required: true}
      - &f665b145 {ref: 4, role: button, name: حفظ "الآن", form: 1, submits: true, on_screen: true}
      clues: &3de6354d {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "名前\na|b \\ c\nحفظ \"الآن\"", text_is_whole: true}
  happened: &43b751d7 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/awkward_labels.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &40719a3a {action: type "Test", answers: {read: &5e90db5c {url: 'http://127.0.0.1:<port 0>/awkward_labels.html', text: *0d7ecd74, elements: [&b0a2b55a {ref: 2, role: textbox, name: 名前, row: [名前], form: 1, on_screen: true, input_type: text, value: Test, required: true}, *9f76c62a, *f665b145], clues: *3de6354d}}}
- {action: leaveField, answers: {read: *5e90db5c, contentOf 2: &cb9d603f {drawn: Test, held: Test, onward: [Test, ''], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &c48ff0aa {action: type "Test", answers: {read: &cbf97a70 {url: 'http://127.0.0.1:<port 0>/awkward_labels.html', text: *0d7ecd74, elements: &8d526d0d [*b0a2b55a, {ref: 3, role: textbox, name: a|b \ c, row: [a|b \ c], form: 1, on_screen: true, input_type: text, value: Test, required: true}, *f665b145], clues: *3de6354d}}}
- {action: leaveField, answers: {read: *cbf97a70, contentOf 3: &12376d64 {drawn: Test, held: Test, onward: [Test], is_an_editor: false}}}
- {action: aim 4, result: [0, 0]}
- action: click
  answers:
    read: &7e9bc3a3
      url: http://127.0.0.1:<port 0>/awkward_labels.html
      text: 名前 a|b \ c حفظ "الآن" Done!
      elements: *8d526d0d
      clues: {is_html: true, prose: 24, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "名前\na|b \\ c\nحفظ \"الآن\"\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- &205ff668
  action: *fdcbc145
  asked: *48eaba56
  documents: 1
  answers:
    read: *ca9e7512
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ' ', ['', false, '名前 ', [field, false, '']], ' ', ['', false, 'a|b \ c ', [field, false, '']], ' ', &baa60161 [button, false, حفظ "الآن"], ' '], ' '], is_whole: true}
  happened: *43b751d7
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *40719a3a
- &1465659e
  action: leaveField
  answers: {read: *5e90db5c, contentOf 2: *cb9d603f, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ' ', &824f9d26 ['', false, '名前 ', [field, false, Test]], ' ', ['', false, 'a|b \ c ', [field, false, '']], ' ', *baa60161, ' '], ' '], is_whole: true}}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *c48ff0aa
- &f5803941 {action: leaveField, answers: {read: *cbf97a70, contentOf 3: *12376d64, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &31e49381 ['', false, ' ', *824f9d26, ' ', ['', false, 'a|b \ c ', [field, false, Test]], ' ', *baa60161, ' '], ' '], is_whole: true}}}
- {action: aim 4, result: [0, 0]}
- &aea87c5d
  action: click
  answers:
    read: *7e9bc3a3
    shownText: &92be5bae " \n\n\n \n   名前  Test  \n   a|b \\ c  Test  \n   حفظ \"الآن\" \n \n Done!  "
    areCovered [[57, 62]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *31e49381, '  Done! '], is_whole: true}
    busy 2500 false: false
- *205ff668
- {action: clear}
- *205ff668
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *40719a3a
- *1465659e
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *c48ff0aa
- *f5803941
- {action: aim 4, result: [0, 0]}
- *aea87c5d
- *205ff668
- {action: clear}
- *205ff668
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *40719a3a
- *1465659e
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *c48ff0aa
- *f5803941
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: *7e9bc3a3, shownText: *92be5bae, 'areCovered [[57, 62]]': false, busy 2500 false: false}}
- *205ff668
test_exploring_works_it_and_the_scenario_replays[before_unload]:
- {action: clear}
- action: &89fac97b open "http://127.0.0.1:<port 0>/before_unload.html"
  asked: &cfe2f27a [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/before_unload.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /before_unload.html, {}, {}, '', 7c3d58e2]]
  documents: 1
  answers:
    read: &b40d2cf4
      url: http://127.0.0.1:<port 0>/before_unload.html
      text: Draft Leave
      elements: [{ref: 1, role: textbox, name: Draft, on_screen: true, input_type: text}, {ref: 2, role: link, name: Leave, href: 'http://127.0.0.1:<port 0>/parts/done.html', on_screen: true}]
      clues: {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Draft\nLeave", text_is_whole: true}
  happened: &08a025de {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/before_unload.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: &215d5360 [[dialog, beforeunload, '', b5bea41b], &16c5db24 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/parts/done.html', status: 0, kind: fetch}, true, true, b5bea41b], &32123467 [server, 0, GET, /parts/done.html, {}, {}, '', 1af7efbe]]
  documents: 1
  answers: {read: &2cf5ce45 {url: 'http://127.0.0.1:<port 0>/parts/done.html', text: Done!, clues: &c13606fd {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Done!, text_is_whole: true}}, busy 2500 false: false}
  happened: &a9f1f6be {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/parts/done.html', status: 200, kind: document}]}
- {action: clear}
- &1c164257 {action: *89fac97b, asked: *cfe2f27a, documents: 1, answers: {read: *b40d2cf4, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, 'Draft ', [field, false, '']], ['', false, Leave], '  '], is_whole: true}}, happened: *08a025de}
- {action: aim 2, result: [0, 0]}
- &2cccce6d {action: click, asked: *215d5360, documents: 1, answers: {read: *2cf5ce45, shownText: " \n\n Done! \n ", 'areCovered [[4, 9]]': false, window.__rlbdd && ( bdd/layout.js)(): &36e7648d {tree: ['', false, '   Done! '], is_whole: true}, busy 2500 false: false}, happened: *a9f1f6be}
- {action: clear}
- *1c164257
- {action: aim 2, result: [0, 0]}
- *2cccce6d
- {action: clear}
- *1c164257
- {action: aim 2, result: [0, 0]}
- {action: click, asked: *215d5360, documents: 1, answers: {read: *2cf5ce45, shownText: " \n\n Done! \n ", 'areCovered [[4, 9]]': false, busy 2500 false: false}, happened: *a9f1f6be}
- *1c164257
test_exploring_works_it_and_the_scenario_replays[code_in_boxes]:
- {action: clear}
- action: &d38589b1 open "http://127.0.0.1:<port 0>/code_in_boxes.html"
  asked: &e90571ca [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/code_in_boxes.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /code_in_boxes.html, {}, {}, '', 9ed99915]]
  documents: 1
  answers:
    read: &82217731
      url: http://127.0.0.1:<port 0>/code_in_boxes.html
      text: Code We sent it to ada@example.com. Verify
      elements: [{ref: 2, role: textbox, name: Code, form: 1, on_screen: true, input_type: text, widget: boxes, min_length: 6, max_length: 6}, &876192fc {ref: 8, role: button, name: Verify, form: 1, submits: true, on_screen: true}]
      unjoined:
      - {ref: 9, role: textbox, name: Digit 1, form: 1, on_screen: true, input_type: text, widget: part, max_length: 1}
      - {ref: 3, role: textbox, name: Digit 2, form: 1, on_screen: true, input_type: text, widget: part, max_length: 1}
      - {ref: 4, role: textbox, name: Digit 3, form: 1, on_screen: true, input_type: text, widget: part, max_length: 1}
      - {ref: 5, role: textbox, name: Digit 4, form: 1, on_screen: true, input_type: text, widget: part, max_length: 1}
      - {ref: 6, role: textbox, name: Digit 5, form: 1, on_screen: true, input_type: text, widget: part, max_length: 1}
      - {ref: 7, role: textbox, name: Digit 6, form: 1, on_screen: true, input_type: text, widget: part, max_length: 1}
      - *876192fc
      clues: &c4ed3636 {is_html: true, prose: 40, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Code\nWe sent it to ada@example.com.\nVerify", text_is_whole: true}
  happened: &62f606c1 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/code_in_boxes.html', status: 200, kind: document}]}
- &3267537b {action: aim 2, result: [0, 0], answers: {contentOf 2: {held: '', parts: [{size: 1, held: ''}, {size: 1, held: ''}, {size: 1, held: ''}, {size: 1, held: ''}, {size: 1, held: ''}, {size: 1, held: ''}]}}}
- {action: selectPart 2 0, result: true}
- {action: strike "4"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 1, result: true}
- {action: strike "9"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 2, result: true}
- {action: strike "3"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 3, result: true}
- {action: strike "8"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 4, result: true}
- {action: strike "1"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 5, result: true}
- {action: strike "7"}
- &7134f64d
  action: afterKey 2
  result: true
  answers:
    read: &895b6bc8
      url: http://127.0.0.1:<port 0>/code_in_boxes.html
      text: Code We sent it to ada@example.com. Verify
      elements: &9d55f3a6 [{ref: 2, role: textbox, name: Code, form: 1, on_screen: true, input_type: text, widget: boxes, value: '493817', min_length: 6, max_length: 6}, *876192fc]
      unjoined: &2f85624c
      - {ref: 9, role: textbox, name: Digit 1, form: 1, on_screen: true, input_type: text, widget: part, value: '4', max_length: 1}
      - {ref: 3, role: textbox, name: Digit 2, form: 1, on_screen: true, input_type: text, widget: part, value: '9', max_length: 1}
      - {ref: 4, role: textbox, name: Digit 3, form: 1, on_screen: true, input_type: text, widget: part, value: '3', max_length: 1}
      - {ref: 5, role: textbox, name: Digit 4, form: 1, on_screen: true, input_type: text, widget: part, value: '8', max_length: 1}
      - {ref: 6, role: textbox, name: Digit 5, form: 1, on_screen: true, input_type: text, widget: part, value: '1', max_length: 1}
      - {ref: 7, role: textbox, name: Digit 6, form: 1, on_screen: true, input_type: text, widget: part, value: '7', max_length: 1}
      - *876192fc
      clues: *c4ed3636
- {action: leaveField, answers: {read: *895b6bc8, contentOf 2: &beefa03b {held: '493817', parts: [{size: 1, held: '4'}, {size: 1, held: '9'}, {size: 1, held: '3'}, {size: 1, held: '8'}, {size: 1, held: '1'}, {size: 1, held: '7'}]}}}
- {action: aim 8, result: [0, 0]}
- action: click
  answers:
    read: &b743835e
      url: http://127.0.0.1:<port 0>/code_in_boxes.html
      text: Code We sent it to ada@example.com. Verify Done!
      elements: *9d55f3a6
      unjoined: *2f85624c
      clues: {is_html: true, prose: 45, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Code\nWe sent it to ada@example.com.\nVerify\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- &6209b8cd
  action: *d38589b1
  asked: *e90571ca
  documents: 1
  answers:
    read: *82217731
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '   '
      - ['', false, ' ', ['', false, Code], ['', false, We sent it to ada@example.com.], ' ', ['', false, [card, false, ''], [card, false, ''], [card, false, ''], [card, false, ''], [card, false, ''], [card, false, '']], [button, false, Verify]]
      - '  '
      is_whole: true
  happened: *62f606c1
- *3267537b
- {action: selectPart 2 0, result: true}
- {action: strike "4"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 1, result: true}
- {action: strike "9"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 2, result: true}
- {action: strike "3"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 3, result: true}
- {action: strike "8"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 4, result: true}
- {action: strike "1"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 5, result: true}
- {action: strike "7"}
- *7134f64d
- &190db5ed
  action: leaveField
  answers:
    read: *895b6bc8
    contentOf 2: *beefa03b
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '   '
      - &26033f6d
        - ''
        - false
        - ' '
        - ['', false, Code]
        - ['', false, We sent it to ada@example.com.]
        - ' '
        - ['', false, [card, false, '4'], [card, false, '9'], [card, false, '3'], [card, false, '8'], [card, false, '1'], [card, false, '7']]
        - [button, false, Verify]
      - '  '
      is_whole: true
- {action: aim 8, result: [0, 0]}
- &53108180 {action: click, answers: {read: *b743835e, shownText: &89c4f179 " \n\n\n \n Code  We sent it to ada@example.com. \n  4  9  3  8  1  7   Verify  \n\n Done!  ", 'areCovered [[77, 82]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *26033f6d, '   Done! '], is_whole: true}, busy 2500 false: false}}
- *6209b8cd
- {action: clear}
- *6209b8cd
- *3267537b
- {action: selectPart 2 0, result: true}
- {action: strike "4"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 1, result: true}
- {action: strike "9"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 2, result: true}
- {action: strike "3"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 3, result: true}
- {action: strike "8"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 4, result: true}
- {action: strike "1"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 5, result: true}
- {action: strike "7"}
- *7134f64d
- *190db5ed
- {action: aim 8, result: [0, 0]}
- *53108180
- *6209b8cd
- {action: clear}
- *6209b8cd
- *3267537b
- {action: selectPart 2 0, result: true}
- {action: strike "4"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 1, result: true}
- {action: strike "9"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 2, result: true}
- {action: strike "3"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 3, result: true}
- {action: strike "8"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 4, result: true}
- {action: strike "1"}
- {action: afterKey 2, result: true}
- {action: selectPart 2 5, result: true}
- {action: strike "7"}
- *7134f64d
- *190db5ed
- {action: aim 8, result: [0, 0]}
- {action: click, answers: {read: *b743835e, shownText: *89c4f179, 'areCovered [[77, 82]]': false, busy 2500 false: false}}
- *6209b8cd
test_exploring_works_it_and_the_scenario_replays[commit_on_blur]:
- {action: clear}
- action: &99b328b2 open "http://127.0.0.1:<port 0>/commit_on_blur.html"
  asked: &5129288b [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/commit_on_blur.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /commit_on_blur.html, {}, {}, '', 11f4136c]]
  documents: 1
  answers:
    read: &b5ec8e3e
      url: http://127.0.0.1:<port 0>/commit_on_blur.html
      text: Price Save
      elements: [{ref: 1, role: textbox, name: Price, on_screen: true, input_type: text}, &63a49c24 {ref: 2, role: button, name: Save, disabled: true, on_screen: true}]
      clues: &6dcd59f2 {is_html: true, prose: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Price\nSave", text_is_whole: true}
  happened: &80c62f25 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/commit_on_blur.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- &8494479c {action: type "10", answers: {read: {url: 'http://127.0.0.1:<port 0>/commit_on_blur.html', text: Price Save, elements: [&b071c9fc {ref: 1, role: textbox, name: Price, on_screen: true, input_type: text, value: '10'}, *63a49c24], clues: *6dcd59f2}}}
- {action: leaveField, answers: {read: &0dadf0ef {url: 'http://127.0.0.1:<port 0>/commit_on_blur.html', text: Price Save, elements: &74286b63 [*b071c9fc, &cf70505a {ref: 2, role: button, name: Save, on_screen: true}], clues: *6dcd59f2}, contentOf 1: &8a4d17f3 {drawn: '10', held: '10', onward: ['10'], is_an_editor: false}}}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: &6c68c75f {url: 'http://127.0.0.1:<port 0>/commit_on_blur.html', text: Price Save Done!, elements: *74286b63, clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Price\nSave\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- &6c34d4b2 {action: *99b328b2, asked: *5129288b, documents: 1, answers: {read: *b5ec8e3e, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, 'Price ', [field, false, '']], ' ', [button, false, Save], ' '], is_whole: true}}, happened: *80c62f25}
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *8494479c
- &d3325380 {action: leaveField, answers: {read: *0dadf0ef, contentOf 1: *8a4d17f3, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, 'Price ', [field, false, '10']], ' ', [button, false, Save], ' '], is_whole: true}}}
- {action: aim 2, result: [0, 0]}
- &60a101af
  action: click
  answers: {read: *6c68c75f, shownText: " \n\n\n Price  10  \n Save \n Done!  ", 'areCovered [[25, 30]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, 'Price ', [field, false, '10']], ' ', [button, false, Save], '  Done! '], is_whole: true}, busy 2500 false: false}
- *6c34d4b2
- {action: clear}
- *6c34d4b2
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *8494479c
- *d3325380
- {action: aim 2, result: [0, 0]}
- *60a101af
- *6c34d4b2
- {action: clear}
- *6c34d4b2
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *8494479c
- *d3325380
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: *6c68c75f, shownText: " \n\n\n Price  10  \n Save \n Done!  ", 'areCovered [[25, 30]]': false, busy 2500 false: false}}
- *6c34d4b2
test_exploring_works_it_and_the_scenario_replays[cookie_wall]:
- {action: clear}
- &5c3222a5
  action: open "http://127.0.0.1:<port 0>/cookie_wall.html"
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/cookie_wall.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /cookie_wall.html, {}, {}, '', 54c37aa3]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/cookie_wall.html
      text: Go Accept
      elements: [{ref: 1, role: button, name: Accept, on_screen: true}]
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Go\nAccept", text_is_whole: true, layers: [{ref: 2, label: '', lines: [Accept], controls: [1], cause: load, covers: true, is_alone: true, is_in_the_way: false, is_an_error: false}]}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/cookie_wall.html', status: 200, kind: document}]}
- {action: aim 1 true, result: [0, 0]}
- {action: click, answers: {read: &72bccb06 {url: 'http://127.0.0.1:<port 0>/cookie_wall.html', text: Go, elements: &0703013d [{ref: 3, role: button, name: Go, on_screen: true}], clues: {is_html: true, prose: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Go, text_is_whole: true}}}}
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: &9b02cc21 {url: 'http://127.0.0.1:<port 0>/cookie_wall.html', text: Go Done!, elements: *0703013d, clues: {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Go\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- *5c3222a5
- {action: aim 1 true, result: [0, 0]}
- &6cdc4866 {action: click, answers: {read: *72bccb06, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Go], '  '], is_whole: true}}}
- {action: aim 3, result: [0, 0]}
- &4c9426c9 {action: click, answers: {read: *9b02cc21, shownText: " \n\n\n Go \n\n Done!  ", 'areCovered [[11, 16]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Go], '   Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *5c3222a5
- {action: aim 1 true, result: [0, 0]}
- *6cdc4866
- {action: aim 3, result: [0, 0]}
- *4c9426c9
- {action: clear}
- *5c3222a5
- {action: aim 1 true, result: [0, 0]}
- *6cdc4866
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: *9b02cc21, shownText: " \n\n\n Go \n\n Done!  ", 'areCovered [[11, 16]]': false, busy 2500 false: false}}
- *5c3222a5
- {action: aim 1 true, result: [0, 0]}
- *6cdc4866
test_exploring_works_it_and_the_scenario_replays[custom_select]:
- {action: clear}
- action: &91538d92 open "http://127.0.0.1:<port 0>/custom_select.html"
  asked: &caa69545 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/custom_select.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /custom_select.html, {}, {}, '', a41f5e21]]
  documents: 1
  answers:
    read: &ead0d5eb
      url: http://127.0.0.1:<port 0>/custom_select.html
      text: Colour None
      elements: [{ref: 1, role: combobox, name: Colour, hint: box, on_screen: true, readonly: true}]
      clues: {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', passages: &f76cdc61 [{own: None, text: None, caption: '', quoted: false, ref: 1}], lines: "Colour\nNone", text_is_whole: true}
    window.__rlbdd?.noteOpening(...[1, "Green"]): null
  happened: &d23b685c {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/custom_select.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &4130d443
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/custom_select.html
      text: Colour None Red Green
      elements: [{ref: 1, role: combobox, name: Colour, hint: box, on_screen: true, readonly: true, options: [Red, Green]}, &9f8f3c3f {ref: 2, role: option, name: Red, row: [Red], on_screen: true}, &63726e9c {ref: 3, role: option, name: Green, row: [Green], on_screen: true}]
      clues: {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', passages: *f76cdc61, lines: "Colour\nNone\nRed\nGreen", text_is_whole: true}
    window.__rlbdd?.askPicker(...["calendar", false]): null
- {action: aim 3, result: [0, 0]}
- action: click
  answers:
    read: &5c4fbecc
      url: http://127.0.0.1:<port 0>/custom_select.html
      text: Colour Green Red Green Done!
      elements: [{ref: 1, role: combobox, name: Colour, hint: box, on_screen: true, value: Green, readonly: true}, *9f8f3c3f, *63726e9c]
      clues: {is_html: true, prose: 24, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Colour\nGreen\nRed\nGreen\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- &fcf0ff14 {action: *91538d92, asked: *caa69545, documents: 1, answers: {read: *ead0d5eb, window.__rlbdd && ( bdd/layout.js)(): &62b62c30 {tree: ['', false, '   ', ['', false, Colour], ' ', ['', false, None], '  '], is_whole: true}, 'window.__rlbdd?.noteOpening(...[1, "Green"])': null}, happened: *d23b685c}
- {action: aim 1, result: [0, 0]}
- *4130d443
- {action: aim 3, result: [0, 0]}
- &d5c1c66f
  action: click
  answers:
    read: *5c4fbecc
    shownText: &30af5fae " \n\n\nColour\n Green \n  Red  Green  \n Done!  "
    areCovered [[35, 40]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, Colour], ' ', ['', false, Green], ' ', [aside, false, [item, false, Red], [item, false, Green]], '  Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *fcf0ff14
- {action: aim 1, result: [0, 0]}
- *4130d443
- {action: aim 3, result: [0, 0]}
- *d5c1c66f
- {action: clear}
- *fcf0ff14
- {action: aim 1, result: [0, 0]}
- *4130d443
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: *5c4fbecc, shownText: *30af5fae, 'areCovered [[35, 40]]': false, 'areCovered [[12, 17], [26, 31]]': false, busy 2500 false: false}}
- {action: *91538d92, asked: *caa69545, documents: 1, answers: {read: *ead0d5eb, window.__rlbdd && ( bdd/layout.js)(): *62b62c30}, happened: *d23b685c}
test_exploring_works_it_and_the_scenario_replays[dates]:
- {action: clear}
- &a067765f
  action: open "http://127.0.0.1:<port 0>/dates.html"
  asked: &efe2b4ad [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/dates.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /dates.html, {}, {}, '', 182f8a23]]
  documents: 1
  answers:
    read: &bc2f34ca
      url: http://127.0.0.1:<port 0>/dates.html
      text: Arrival Time Book
      elements:
      - {ref: 2, role: textbox, name: Arrival, row: [Arrival], form: 1, on_screen: true, input_type: date, required: true, minimum: '2031-01-01'}
      - &c4962f64 {ref: 3, role: textbox, name: Time, row: [Time], form: 1, on_screen: true, input_type: time, required: true}
      - &554bc0cf {ref: 4, role: button, name: Book, form: 1, submits: true, on_screen: true}
      clues: &0d0904c6 {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Arrival\nTime\nBook", text_is_whole: true}
  happened: &067673b5 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/dates.html', status: 200, kind: document}]}
- &238af847
  action: setValue 2 "2031-06-15"
  result: true
  answers:
    read: &354b0840 {url: 'http://127.0.0.1:<port 0>/dates.html', text: Arrival Time Book, elements: [&45477e4f {ref: 2, role: textbox, name: Arrival, row: [Arrival], form: 1, on_screen: true, input_type: date, value: '2031-06-15', required: true, minimum: '2031-01-01'}, *c4962f64, *554bc0cf], clues: *0d0904c6}
    contentOf 2: &d3cc09d6 {drawn: '2031-06-15', held: '2031-06-15', onward: ['2031-06-15', ''], is_an_editor: false}
- {action: aim 4, result: [0, 0]}
- &5d161cca {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/dates.html', text: Arrival Time Book, elements: [*45477e4f, {ref: 3, role: textbox, name: Time, row: [Time], form: 1, on_screen: true, input_type: time, required: true, error: Please fill out this field.}, *554bc0cf], clues: *0d0904c6}}}
- {action: aim 4, result: [0, 0]}
- *5d161cca
- &9f753f2f
  action: setValue 3 "10:00"
  result: true
  answers:
    read: &0fa32cae {url: 'http://127.0.0.1:<port 0>/dates.html', text: Arrival Time Book, elements: &067a4cfe [*45477e4f, {ref: 3, role: textbox, name: Time, row: [Time], form: 1, on_screen: true, input_type: time, value: '10:00', required: true}, *554bc0cf], clues: *0d0904c6}
    contentOf 3: &9a5e89e5 {drawn: '10:00', held: '10:00', onward: ['10:00'], is_an_editor: false}
- {action: aim 4, result: [0, 0]}
- &efcbda77 {action: click, answers: {read: &49946548 {url: 'http://127.0.0.1:<port 0>/dates.html', text: Arrival Time Book Done!, elements: *067a4cfe, clues: {is_html: true, prose: 20, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Arrival\nTime\nBook\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- *a067765f
- *238af847
- {action: aim 4, result: [0, 0]}
- *5d161cca
- {action: aim 4, result: [0, 0]}
- *5d161cca
- *9f753f2f
- {action: aim 4, result: [0, 0]}
- *efcbda77
- {action: clear}
- *a067765f
- *238af847
- {action: aim 4, result: [0, 0]}
- *5d161cca
- {action: aim 4, result: [0, 0]}
- *5d161cca
- *9f753f2f
- {action: aim 4, result: [0, 0]}
- *efcbda77
- {action: clear}
- *a067765f
- *238af847
- *9f753f2f
- {action: aim 4, result: [0, 0]}
- *efcbda77
- {action: clear}
- *a067765f
- *238af847
- *9f753f2f
- {action: aim 4, result: [0, 0]}
- *efcbda77
- {action: clear}
- &5f6b88cd
  action: open "http://127.0.0.1:<port 0>/dates.html"
  asked: *efe2b4ad
  documents: 1
  answers: {read: *bc2f34ca, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ' ', ['', false, 'Arrival ', [field, false, '']], ' ', ['', false, 'Time ', [field, false, '']], ' ', [button, false, Book], ' '], ' '], is_whole: true}}
  happened: *067673b5
- &025ca66f
  action: setValue 2 "2031-06-15"
  result: true
  answers:
    read: *354b0840
    contentOf 2: *d3cc09d6
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ' ', &163bf72f ['', false, 'Arrival ', [field, false, '2031-06-15']], ' ', ['', false, 'Time ', [field, false, '']], ' ', [button, false, Book], ' '], ' '], is_whole: true}
- &dd994414
  action: setValue 3 "10:00"
  result: true
  answers: {read: *0fa32cae, contentOf 3: *9a5e89e5, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &d8834674 ['', false, ' ', *163bf72f, ' ', ['', false, 'Time ', [field, false, '10:00']], ' ', [button, false, Book], ' '], ' '], is_whole: true}}
- {action: aim 4, result: [0, 0]}
- &60535594 {action: click, answers: {read: *49946548, shownText: &6e5ca860 " \n\n\n \n   Arrival  2031-06-15  \n   Time  10:00  \n   Book \n \n Done!  ", 'areCovered [[60, 65]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *d8834674, '  Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *5f6b88cd
- *025ca66f
- *dd994414
- {action: aim 4, result: [0, 0]}
- *60535594
- {action: clear}
- *5f6b88cd
- *025ca66f
- *dd994414
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: *49946548, shownText: *6e5ca860, 'areCovered [[60, 65]]': false, busy 2500 false: false}}
test_exploring_works_it_and_the_scenario_replays[delegated_listener]:
- {action: clear}
- action: &d2520949 open "http://127.0.0.1:<port 0>/delegated_listener.html"
  asked: &e0c07e88 [[gate, {method: GET, url: &e75133a4 'http://127.0.0.1:<port 0>/delegated_listener.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /delegated_listener.html, {}, {}, '', f271599c]]
  documents: 1
  answers: {read: &a3b1bcf7 {url: *e75133a4, text: Stay Go on, elements: &83a80153 [{ref: 1, role: clickable, name: Stay, on_screen: true}, {ref: 2, role: clickable, name: Go on, on_screen: true}], clues: {is_html: true, prose: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Stay\nGo on", text_is_whole: true}}}
  happened: &28630c1a {requests: [{method: GET, url: *e75133a4, status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: &9482dfcc {url: *e75133a4, text: Stay Go on Done!, elements: *83a80153, clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Stay\nGo on\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- &4d41d471 {action: *d2520949, asked: *e0c07e88, documents: 1, answers: {read: *a3b1bcf7, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &f0f8dd93 ['', false, [card, false, Stay], [card, false, Go on]], '  '], is_whole: true}}, happened: *28630c1a}
- {action: aim 2, result: [0, 0]}
- &832e1a0a {action: click, answers: {read: *9482dfcc, shownText: " \n\n\n  Stay  Go on  \n\n Done!  ", 'areCovered [[22, 27]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *f0f8dd93, '   Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *4d41d471
- {action: aim 2, result: [0, 0]}
- *832e1a0a
- {action: clear}
- *4d41d471
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: *9482dfcc, shownText: " \n\n\n  Stay  Go on  \n\n Done!  ", 'areCovered [[22, 27]]': false, busy 2500 false: false}}
- *4d41d471
test_exploring_works_it_and_the_scenario_replays[dialogs]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/dialogs.html"
  asked: &98b39daa [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/dialogs.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /dialogs.html, {}, {}, '', 49d6209f]]
  documents: 1
  answers: {read: &c2303179 {url: 'http://127.0.0.1:<port 0>/dialogs.html', text: Ask, elements: &f5ba1982 [{ref: 1, role: button, name: Ask, on_screen: true}], clues: {is_html: true, prose: 3, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Ask, text_is_whole: true}}}
  happened: &d1798662 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/dialogs.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- action: click
  asked: &9415e2d8 [[dialog, alert, Hello, b5bea41b], [dialog, confirm, 'Go on?', b5bea41b], [dialog, prompt, 'Your name?', b5bea41b]]
  answers: {read: &fd1a4d16 {url: 'http://127.0.0.1:<port 0>/dialogs.html', text: Ask Done!, elements: *f5ba1982, clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Ask\nDone!", text_is_whole: true}}, busy 6000 true: false}
  happened: {dialogs: [Hello, 'Go on?', 'Your name?']}
- {action: clear}
- &b7da704a {action: 'open "http://127.0.0.1:<port 0>/dialogs.html"', asked: *98b39daa, documents: 1, answers: {read: *c2303179, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Ask], ' '], is_whole: true}}, happened: *d1798662}
- {action: aim 1, result: [0, 0]}
- &58e9f91b
  action: click
  asked: *9415e2d8
  answers: {read: *fd1a4d16, shownText: " \n\n\n Ask \n Done!  ", 'areCovered [[11, 16]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Ask], '  Done! '], is_whole: true}, busy 6000 true: false}
  happened: {dialogs: [Hello, 'Go on?', 'Your name?']}
- {action: clear}
- *b7da704a
- {action: aim 1, result: [0, 0]}
- *58e9f91b
- {action: clear}
- *b7da704a
- {action: aim 1, result: [0, 0]}
- {action: click, asked: *9415e2d8, answers: {read: *fd1a4d16, shownText: " \n\n\n Ask \n Done!  ", 'areCovered [[11, 16]]': false, busy 6000 true: false}, happened: {dialogs: [Hello, 'Go on?', 'Your name?']}}
- *b7da704a
test_exploring_works_it_and_the_scenario_replays[double_click]:
- {action: clear}
- action: &d57fc7cd open "http://127.0.0.1:<port 0>/double_click.html"
  asked: &6ffb7fbc [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/double_click.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /double_click.html, {}, {}, '', dc2ea645]]
  documents: 1
  answers:
    read: &22a36288
      url: http://127.0.0.1:<port 0>/double_click.html
      text: Acme Leeds Globex York
      elements: &4582a460 [{ref: 1, role: clickable, name: Globex, row: [Globex, York], doubles: true, on_screen: true}]
      clues: {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme\nLeeds\nGlobex\nYork", text_is_whole: true}
  happened: &01c0c79d {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/double_click.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click 2, answers: {read: &806fd33f {url: 'http://127.0.0.1:<port 0>/double_click.html', text: Acme Leeds Globex York Done!, elements: *4582a460, clues: {is_html: true, prose: 24, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme\nLeeds\nGlobex\nYork\nDone!", text_is_whole: true}}}}
- {action: clear}
- &c3ed7316
  action: *d57fc7cd
  asked: *6ffb7fbc
  documents: 1
  answers: {read: *22a36288, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &e2d93ecb [table, false, ['', false, [line, false, [cell, false, Acme], [cell, false, Leeds]], [line, false, [cell, false, Globex], [cell, false, York]]]], '  '], is_whole: true}}
  happened: *01c0c79d
- {action: aim 1, result: [0, 0]}
- &a81161bf {action: click 2, answers: {read: *806fd33f, shownText: &fa349407 " \n\n\n    Acme  Leeds    Globex  York    \n\n Done!  ", 'areCovered [[42, 47]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *e2d93ecb, '   Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *c3ed7316
- {action: aim 1, result: [0, 0]}
- *a81161bf
- {action: clear}
- *c3ed7316
- {action: aim 1, result: [0, 0]}
- {action: click 2, answers: {read: *806fd33f, shownText: *fa349407, 'areCovered [[42, 47]]': false, busy 2500 false: false}}
test_exploring_works_it_and_the_scenario_replays[drag_by_pointer]:
- {action: clear}
- action: &2deba543 open "http://127.0.0.1:<port 0>/drag_by_pointer.html"
  asked: &802a1e31 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/drag_by_pointer.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /drag_by_pointer.html, {}, {}, '', eacf2c86]]
  documents: 1
  answers:
    read: &8a1452da
      url: http://127.0.0.1:<port 0>/drag_by_pointer.html
      text: Waiting Buy seed Mend the gate Begun Finished
      elements:
      - {ref: 1, role: hoverable, name: Buy seed, row: [Waiting, Buy seed, Mend the gate], drags: true, on_screen: true}
      - {ref: 2, role: hoverable, name: Mend the gate, row: [Waiting, Buy seed, Mend the gate], drags: true, on_screen: true}
      - {ref: 3, role: hoverable, name: Waiting, row: [Waiting, Buy seed, Mend the gate], section: Waiting, receives: true, on_screen: true}
      - &ef601f89 {ref: 4, role: hoverable, name: Begun, row: [Begun], section: Begun, receives: true, on_screen: true}
      - {ref: 5, role: hoverable, name: Finished, row: [Finished], section: Finished, receives: true}
      clues: {is_html: true, prose: 41, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Waiting\nBuy seed\nMend the gate\nBegun\nFinished", text_is_whole: true}
  happened: &4a4eaa4c {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/drag_by_pointer.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: aimGrip 2}
- {action: hold}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: aimDrop 5, result: [0, 0]}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: release}
- action: finishDrag
  answers:
    read: &06a30cd6
      url: http://127.0.0.1:<port 0>/drag_by_pointer.html
      text: Waiting Buy seed Mend the gate Begun Finished Done!
      elements:
      - {ref: 1, role: hoverable, name: Buy seed, row: [Waiting, Buy seed, Mend the gate], drags: true}
      - {ref: 2, role: hoverable, name: Mend the gate, row: [Waiting, Buy seed, Mend the gate], drags: true}
      - {ref: 3, role: hoverable, name: Waiting, row: [Waiting, Buy seed, Mend the gate], section: Waiting, receives: true}
      - *ef601f89
      - {ref: 5, role: hoverable, name: Finished, row: [Finished], section: Finished, receives: true, on_screen: true}
      clues: {is_html: true, prose: 46, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Waiting\nBuy seed\nMend the gate\nBegun\nFinished\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- &b594a80a
  action: *2deba543
  asked: *802a1e31
  documents: 1
  answers:
    read: *8a1452da
    window.__rlbdd && ( bdd/layout.js)():
      tree: ['', false, '    ', &76b6f641 ['', false, ' ', [card, false, ['', false, Waiting], ['', false, [card, false, Buy seed], [card, false, Mend the gate]]], ' ', [card, false, ['', false, Begun]], ' ', [card, false, ['', false, Finished]], ' '], '  ']
      is_whole: true
  happened: *4a4eaa4c
- {action: aim 2, result: [0, 0]}
- {action: aimGrip 2}
- {action: hold}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: aimDrop 5, result: [0, 0]}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: release}
- &bd375c03
  action: finishDrag
  answers: {read: *06a30cd6, shownText: &c003c937 " \n\n\n\n \n   Waiting  Buy seed  Mend the gate   \n   Begun   \n   Finished   \n \n\n Done!  ", 'areCovered [[77, 82]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', *76b6f641, '   Done! '], is_whole: true}, busy 2500 false: false}
- {action: clear}
- *b594a80a
- {action: aim 2, result: [0, 0]}
- {action: aimGrip 2}
- {action: hold}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: aimDrop 5, result: [0, 0]}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: release}
- *bd375c03
- {action: clear}
- *b594a80a
- {action: aim 2, result: [0, 0]}
- {action: aimGrip 2}
- {action: hold}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: aimDrop 5, result: [0, 0]}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: release}
- {action: finishDrag, answers: {read: *06a30cd6, shownText: *c003c937, 'areCovered [[77, 82]]': false, busy 2500 false: false}}
- *b594a80a
test_exploring_works_it_and_the_scenario_replays[drag_native]:
- {action: clear}
- action: &c3c59e8d open "http://127.0.0.1:<port 0>/drag_native.html"
  asked: &b16c37da [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/drag_native.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /drag_native.html, {}, {}, '', 4b92f806]]
  documents: 1
  answers:
    read: &2fa3cd33
      url: http://127.0.0.1:<port 0>/drag_native.html
      subject: [Waiting]
      text: Waiting Buy seed Mend the gate Begun Finished Dig the bed
      elements: &abd8cf26
      - {ref: 1, role: hoverable, name: Buy seed, row: [Waiting, Buy seed, Mend the gate], section: Waiting, drags: true, on_screen: true}
      - {ref: 2, role: hoverable, name: Mend the gate, row: [Waiting, Buy seed, Mend the gate], section: Waiting, drags: true, on_screen: true}
      - {ref: 3, role: hoverable, name: Dig the bed, row: [Finished, Dig the bed], section: Finished, drags: true, on_screen: true}
      - {ref: 4, role: hoverable, name: Waiting, section: Waiting, receives: true, on_screen: true}
      - {ref: 5, role: hoverable, name: Waiting, section: Waiting, receives: true, on_screen: true}
      - {ref: 6, role: hoverable, name: Begun, section: Begun, receives: true, on_screen: true}
      - {ref: 7, role: hoverable, name: Finished, section: Finished, receives: true, on_screen: true}
      clues: {is_html: true, prose: 52, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Waiting, Begun, Finished], lines: "Waiting\nBuy seed\nMend the gate\nBegun\nFinished\nDig the bed", text_is_whole: true}
  happened: &de3b96a6 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/drag_native.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: aimGrip 2}
- {action: hold}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: aimDrop 7, result: [0, 0]}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: release}
- action: finishDrag
  answers:
    read: &92890b2a
      url: http://127.0.0.1:<port 0>/drag_native.html
      subject: [Waiting]
      text: Waiting Buy seed Mend the gate Begun Finished Dig the bed Done!
      elements: *abd8cf26
      clues: {is_html: true, prose: 57, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Waiting, Begun, Finished], lines: "Waiting\nBuy seed\nMend the gate\nBegun\nFinished\nDig the bed\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- &56d58261
  action: *c3c59e8d
  asked: *b16c37da
  documents: 1
  answers:
    read: *2fa3cd33
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '    '
      - &b6380df4 ['', false, ' ', [card, false, ['', false, Waiting], [card, false, Buy seed], [card, false, Mend the gate]], ' ', [card, false, ['', false, Begun]], ' ', [card, false, ['', false, Finished], ['', false, Dig the bed]], ' ']
      - '  '
      is_whole: true
  happened: *de3b96a6
- {action: aim 2, result: [0, 0]}
- {action: aimGrip 2}
- {action: hold}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: aimDrop 7, result: [0, 0]}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: release}
- &e80abb1e
  action: finishDrag
  answers: {read: *92890b2a, shownText: &6ede9f76 " \n\n\n\n \n    Waiting  Buy seed  Mend the gate  \n    Begun  \n    Finished  Dig the bed  \n \n\n Done!  ", 'areCovered [[90, 95]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', *b6380df4, '   Done! '], is_whole: true}, busy 2500 false: false}
- {action: clear}
- *56d58261
- {action: aim 2, result: [0, 0]}
- {action: aimGrip 2}
- {action: hold}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: aimDrop 7, result: [0, 0]}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: release}
- *e80abb1e
- {action: clear}
- *56d58261
- {action: aim 2, result: [0, 0]}
- {action: aimGrip 2}
- {action: hold}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: aimDrop 7, result: [0, 0]}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: hover}
- {action: twoFrames}
- {action: release}
- {action: finishDrag, answers: {read: *92890b2a, shownText: *6ede9f76, 'areCovered [[90, 95]]': false, busy 2500 false: false}}
- *56d58261
test_exploring_works_it_and_the_scenario_replays[enter_to_submit]:
- {action: clear}
- &a904610d
  action: &2ab818d4 open "http://127.0.0.1:<port 0>/enter_to_submit.html"
  asked: &0e876d03 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/enter_to_submit.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /enter_to_submit.html, {}, {}, '', 6588f897]]
  documents: 1
  answers: &813044e2 {read: &257f8dfd {url: 'http://127.0.0.1:<port 0>/enter_to_submit.html', elements: [{ref: 1, role: textbox, name: 'What needs doing?', hint: 'What needs doing?', on_screen: true, input_type: text}], clues: &b9e7aa54 {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', text_is_whole: true}}}
  happened: &2cba2501 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/enter_to_submit.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click}
- &bb4df2d2 {action: selectContents 1, result: listens}
- &ac8e6f09 {action: type "Test", answers: {read: &6eb48e43 {url: 'http://127.0.0.1:<port 0>/enter_to_submit.html', elements: &58b27873 [{ref: 1, role: textbox, name: 'What needs doing?', hint: 'What needs doing?', on_screen: true, input_type: text, value: Test}], clues: *b9e7aa54}}}
- {action: leaveField, answers: {read: *6eb48e43, contentOf 1: *12376d64}}
- {action: focus 1, result: true}
- {action: hit "Enter", answers: {read: &5845961f {url: 'http://127.0.0.1:<port 0>/enter_to_submit.html', text: Done!, elements: *58b27873, clues: *c13606fd}, busy 6000 true: false}}
- {action: clear}
- *a904610d
- {action: focus 1, result: true}
- {action: hit "Enter", answers: *813044e2}
- {action: clear}
- &a4132694 {action: *2ab818d4, asked: *0e876d03, documents: 1, answers: {read: *257f8dfd, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [field, false, ''], ' '], is_whole: true}}, happened: *2cba2501}
- {action: aim 1, result: [0, 0]}
- {action: click}
- *bb4df2d2
- *ac8e6f09
- &410af681 {action: leaveField, answers: {read: *6eb48e43, contentOf 1: *12376d64, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [field, false, Test], ' '], is_whole: true}}}
- {action: focus 1, result: true}
- &53acec78 {action: hit "Enter", answers: {read: *5845961f, shownText: " \n\n\n Test \n Done!  ", 'areCovered [[12, 17]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [field, false, Test], '  Done! '], is_whole: true}, busy 2500 false: false}}
- *a4132694
- {action: clear}
- *a4132694
- {action: aim 1, result: [0, 0]}
- {action: click}
- *bb4df2d2
- *ac8e6f09
- *410af681
- {action: focus 1, result: true}
- *53acec78
- *a4132694
- {action: clear}
- *a4132694
- {action: aim 1, result: [0, 0]}
- {action: click}
- *bb4df2d2
- *ac8e6f09
- *410af681
- {action: focus 1, result: true}
- {action: hit "Enter", answers: {read: *5845961f, shownText: " \n\n\n Test \n Done!  ", 'areCovered [[12, 17]]': false, busy 2500 false: false}}
- *a4132694
test_exploring_works_it_and_the_scenario_replays[grid_cells]:
- {action: clear}
- &48e0109d
  action: &76a857ee open "http://127.0.0.1:<port 0>/grid_cells.html"
  asked: &c27d9feb [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/grid_cells.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /grid_cells.html, {}, {}, '', b2d66399]]
  documents: 1
  answers: &13131013
    read: &fd355004
      url: http://127.0.0.1:<port 0>/grid_cells.html
      text: &4e9197de Product Stock Price Steel Kettle 4 30.00 Kettle 7 9.50 Mug 2 4.00
      elements:
      - &3140a544 {ref: 1, role: clickable, name: Steel Kettle, row: [Steel Kettle, '4', '30.00'], column: Product, on_screen: true, implied: true}
      - {ref: 2, role: clickable, name: Kettle, row: [Kettle, '7', '9.50'], column: Product, on_screen: true, implied: true}
      - &4ad067a1 {ref: 3, role: clickable, name: Mug, row: [Mug, '2', '4.00'], column: Product, on_screen: true, implied: true}
      - {ref: 4, role: hoverable, name: *4e9197de, on_screen: true}
      grid_cells:
      - &8131a74a {ref: 1, role: textbox, name: Product, row: [Steel Kettle, '4', '30.00'], column: Product, doubles: true, widget: cell, value: Steel Kettle}
      - &ee0ab2e4 {ref: 5, role: textbox, name: Stock, row: [Steel Kettle, '4', '30.00'], column: Stock, doubles: true, widget: cell, value: '4'}
      - &02d29a59 {ref: 6, role: textbox, name: Price, row: [Steel Kettle, '4', '30.00'], column: Price, doubles: true, widget: cell, value: '30.00'}
      - {ref: 2, role: textbox, name: Product, row: [Kettle, '7', '9.50'], column: Product, doubles: true, widget: cell, value: Kettle}
      - {ref: 7, role: textbox, name: Stock, row: [Kettle, '7', '9.50'], column: Stock, doubles: true, widget: cell, value: '7'}
      - {ref: 8, role: textbox, name: Price, row: [Kettle, '7', '9.50'], column: Price, doubles: true, widget: cell, value: '9.50'}
      - &af3c98ae {ref: 3, role: textbox, name: Product, row: [Mug, '2', '4.00'], column: Product, doubles: true, widget: cell, value: Mug}
      - &8dee9896 {ref: 9, role: textbox, name: Stock, row: [Mug, '2', '4.00'], column: Stock, doubles: true, widget: cell, value: '2'}
      - &67296850 {ref: 10, role: textbox, name: Price, row: [Mug, '2', '4.00'], column: Price, doubles: true, widget: cell, value: '4.00'}
      clues: {is_html: true, prose: 54, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Product\nStock\nPrice\nSteel Kettle\n4\n30.00\nKettle\n7\n9.50\nMug\n2\n4.00", text_is_whole: true}
  happened: &06dbf619 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/grid_cells.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: *13131013}
- {action: aim 8, result: [0, 0]}
- &204a1c7a
  action: click 2
  answers:
    read:
      url: http://127.0.0.1:<port 0>/grid_cells.html
      text: &2ff85877 Product Stock Price Steel Kettle 4 30.00 Kettle 7 Mug 2 4.00
      elements: [*3140a544, &cc2a8ff5 {ref: 2, role: clickable, name: Kettle, row: [Kettle, '7'], column: Product, on_screen: true, implied: true}, {ref: 11, role: textbox, name: Price, row: [Kettle, '7'], column: Price, on_screen: true, line: 12, input_type: text, value: '9.50'}, *4ad067a1]
      grid_cells: &7eac0ec3
      - *8131a74a
      - *ee0ab2e4
      - *02d29a59
      - {ref: 2, role: textbox, name: Product, row: [Kettle, '7'], column: Product, doubles: true, widget: cell, value: Kettle}
      - {ref: 7, role: textbox, name: Stock, row: [Kettle, '7'], column: Stock, doubles: true, widget: cell, value: '7'}
      - *af3c98ae
      - *8dee9896
      - *67296850
      clues: &63ef4562 {is_html: true, prose: 50, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Product\nStock\nPrice\nSteel Kettle\n4\n30.00\nKettle\n7\nMug\n2\n4.00", text_is_whole: true}
- {action: aim 11, result: [0, 0]}
- {action: click}
- &3b8a6c33 {action: selectContents 11, result: listens}
- {action: strike "1"}
- {action: afterKey 11, result: true}
- {action: strike "2"}
- &78041ae8
  action: afterKey 11
  result: true
  answers: {read: {url: 'http://127.0.0.1:<port 0>/grid_cells.html', text: *2ff85877, elements: [*3140a544, *cc2a8ff5, {ref: 11, role: textbox, name: Price, row: [Kettle, '7'], column: Price, on_screen: true, line: 12, input_type: text, value: '12'}, *4ad067a1], grid_cells: *7eac0ec3, clues: *63ef4562}}
- {action: focus 11, result: true}
- &1f7af712
  action: hit "Enter"
  answers:
    read: &c9af9fbb
      url: http://127.0.0.1:<port 0>/grid_cells.html
      text: Product Stock Price Steel Kettle 4 30.00 Kettle 7 12.00 Mug 2 4.00 Done!
      elements: [*3140a544, {ref: 2, role: clickable, name: Kettle, row: [Kettle, '7', '12.00'], column: Product, on_screen: true, implied: true}, *4ad067a1, {ref: 4, role: hoverable, name: Product Stock Price Steel Kettle 4 30.00 Kettle 7 12.00 Mug 2 4.00, on_screen: true}]
      grid_cells:
      - *8131a74a
      - *ee0ab2e4
      - *02d29a59
      - {ref: 2, role: textbox, name: Product, row: [Kettle, '7', '12.00'], column: Product, doubles: true, widget: cell, value: Kettle}
      - {ref: 7, role: textbox, name: Stock, row: [Kettle, '7', '12.00'], column: Stock, doubles: true, widget: cell, value: '7'}
      - {ref: 8, role: textbox, name: Price, row: [Kettle, '7', '12.00'], column: Price, doubles: true, widget: cell, value: '12.00'}
      - *af3c98ae
      - *8dee9896
      - *67296850
      clues: {is_html: true, prose: 60, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Product\nStock\nPrice\nSteel Kettle\n4\n30.00\nKettle\n7\n12.00\nMug\n2\n4.00\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- *48e0109d
- {action: aim 8, result: [0, 0]}
- *204a1c7a
- {action: aim 11, result: [0, 0]}
- {action: click}
- *3b8a6c33
- {action: strike "1"}
- {action: afterKey 11, result: true}
- {action: strike "2"}
- *78041ae8
- {action: focus 11, result: true}
- *1f7af712
- {action: clear}
- *48e0109d
- {action: aim 8, result: [0, 0]}
- *204a1c7a
- {action: aim 11, result: [0, 0]}
- {action: click}
- *3b8a6c33
- {action: strike "1"}
- {action: afterKey 11, result: true}
- {action: strike "2"}
- *78041ae8
- {action: focus 11, result: true}
- *1f7af712
- {action: clear}
- &a442b15e
  action: *76a857ee
  asked: *c27d9feb
  documents: 1
  answers:
    read: *fd355004
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '   '
      - - table
        - false
        - - ''
          - false
          - &9cbcfe44 [head, false, [term, false, Product], [term, false, Stock], [term, false, 'Price ']]
          - &d8013287 [line, false, [cell, false, Steel Kettle], [cell, false, '4'], [cell, false, '30.00']]
          - [line, false, [cell, false, Kettle], [cell, false, '7'], [cell, false, '9.50']]
          - &c1e7ef4e [line, false, [cell, false, Mug], [cell, false, '2'], [cell, false, '4.00']]
      - '  '
      is_whole: true
  happened: *06dbf619
- {action: aim 8, result: [0, 0]}
- *204a1c7a
- {action: aim 11, result: [0, 0]}
- {action: click}
- *3b8a6c33
- {action: strike "1"}
- {action: afterKey 11, result: true}
- {action: strike "2"}
- *78041ae8
- {action: focus 11, result: true}
- &73fcaba4
  action: hit "Enter"
  answers:
    read: *c9af9fbb
    shownText: " \n\n\n    Product  Stock  Price\n    Steel Kettle  4  30.00    Kettle  7  12.00    Mug  2  4.00    \n\n Done!  "
    areCovered [[99, 104]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [table, false, ['', false, *9cbcfe44, *d8013287, [line, false, [cell, false, Kettle], [cell, false, '7'], [cell, false, '12.00']], *c1e7ef4e]], '   Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *a442b15e
- {action: aim 8, result: [0, 0]}
- *204a1c7a
- {action: aim 11, result: [0, 0]}
- {action: click}
- *3b8a6c33
- {action: strike "1"}
- {action: afterKey 11, result: true}
- {action: strike "2"}
- *78041ae8
- {action: focus 11, result: true}
- *73fcaba4
- {action: clear}
- *a442b15e
- {action: aim 8, result: [0, 0]}
- *204a1c7a
- {action: aim 11, result: [0, 0]}
- {action: click}
- *3b8a6c33
- {action: strike "1"}
- {action: afterKey 11, result: true}
- {action: strike "2"}
- *78041ae8
- {action: focus 11, result: true}
- *73fcaba4
- *a442b15e
test_exploring_works_it_and_the_scenario_replays[hash_routes]:
- {action: clear}
- action: &96d1a48b open "http://127.0.0.1:<port 0>/hash_routes.html"
  asked: &496d1ed9 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/hash_routes.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /hash_routes.html, {}, {}, '', 3c888cbc]]
  documents: 1
  answers:
    read: &7f18e59c
      url: http://127.0.0.1:<port 0>/hash_routes.html
      text: Orders
      elements: [{ref: 1, role: link, name: Orders, href: &6eeda60a 'http://127.0.0.1:<port 0>/hash_routes.html#/orders', on_screen: true}]
      clues: {is_html: true, prose: 6, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', routes_by_hash: true, lines: Orders, text_is_whole: true}
  happened: &26e505e7 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/hash_routes.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click, answers: {read: &3aa19227 {url: *6eeda60a, text: Finish, elements: &4eccc8db [{ref: 2, role: button, name: Finish, on_screen: true}], clues: &c472e18e {is_html: true, prose: 6, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', routes_by_hash: true, lines: Finish, text_is_whole: true}}}}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: &1025a178 {url: *6eeda60a, text: Finish Done!, elements: *4eccc8db, clues: {is_html: true, prose: 11, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', routes_by_hash: true, lines: "Finish\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- &9817a509 {action: *96d1a48b, asked: *496d1ed9, documents: 1, answers: {read: *7f18e59c, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ['', false, Orders]], '  '], is_whole: true}}, happened: *26e505e7}
- {action: aim 1, result: [0, 0]}
- &d4fa8dae {action: click, answers: {read: *3aa19227, window.__rlbdd && ( bdd/layout.js)(): &38ddbc25 {tree: ['', false, '   ', ['', false, [button, false, Finish]], '  '], is_whole: true}}}
- {action: aim 2, result: [0, 0]}
- &3526e085 {action: click, answers: {read: *1025a178, shownText: " \n\n\n  Finish  \n\n Done!  ", 'areCovered [[17, 22]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, [button, false, Finish]], '   Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *9817a509
- {action: aim 1, result: [0, 0]}
- *d4fa8dae
- {action: aim 2, result: [0, 0]}
- *3526e085
- {action: clear}
- *9817a509
- {action: aim 1, result: [0, 0]}
- *d4fa8dae
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: *1025a178, shownText: " \n\n\n  Finish  \n\n Done!  ", 'areCovered [[17, 22]]': false, busy 2500 false: false}}
- *b7e42521
- action: open "http://127.0.0.1:<port 0>/hash_routes.html#/orders"
  asked: *496d1ed9
  documents: 1
  answers: {read: {url: *6eeda60a, text: Finish, elements: [{ref: 1, role: button, name: Finish, on_screen: true}], clues: *c472e18e}, window.__rlbdd && ( bdd/layout.js)(): *38ddbc25, busy 2500 false: false}
  happened: *26e505e7
- *9817a509
test_exploring_works_it_and_the_scenario_replays[hover_menu_css]:
- {action: clear}
- &1ae035c9
  action: &6e79181e open "http://127.0.0.1:<port 0>/hover_menu_css.html"
  asked: &c1653869 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/hover_menu_css.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /hover_menu_css.html, {}, {}, '', a81631eb]]
  documents: 1
  answers: {read: &d5a5318e {url: 'http://127.0.0.1:<port 0>/hover_menu_css.html', text: Products, elements: [{ref: 1, role: hoverable, name: Products, row: [Products], region: nav, hovers: true, on_screen: true}], clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Products, text_is_whole: true}}}
  happened: &b5e939fd {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/hover_menu_css.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &a9280095
  action: hover
  answers:
    read: &1ca760e3
      url: http://127.0.0.1:<port 0>/hover_menu_css.html
      text: Products Tools
      elements: [{ref: 2, role: link, name: Tools, row: [Tools], region: nav, hovers: true, floating: true, on_screen: true, anchor: &14b362f3 'http://127.0.0.1:<port 0>/hover_menu_css.html#tools'}]
      clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', dangling: &e30d0d9b [*14b362f3], lines: "Products\nTools", text_is_whole: true}
- {action: aim 2, result: [0, 0]}
- &16ed1b65
  action: hover
  answers:
    read: &d9c85f0c
      url: http://127.0.0.1:<port 0>/hover_menu_css.html
      text: Products Tools Hammers
      elements: &8afad8ef [{ref: 2, role: link, name: Tools, row: [Tools, Hammers], region: nav, floating: true, on_screen: true, anchor: *14b362f3}, {ref: 3, role: link, name: Hammers, row: [Hammers], region: nav, floating: true, on_screen: true}]
      clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', dangling: *e30d0d9b, lines: "Products\nTools\nHammers", text_is_whole: true}
- {action: aim 3, result: [0, 0]}
- &2350eaa1
  action: click
  answers:
    read: &0c35eb8a {url: 'http://127.0.0.1:<port 0>/hover_menu_css.html#', text: Products Tools Hammers Done!, elements: *8afad8ef, clues: {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', dangling: *e30d0d9b, lines: "Products\nTools\nHammers\nDone!", text_is_whole: true}}
    busy 6000 true: false
- {action: clear}
- *1ae035c9
- {action: aim 1, result: [0, 0]}
- *a9280095
- {action: aim 2, result: [0, 0]}
- *16ed1b65
- {action: aim 3, result: [0, 0]}
- *2350eaa1
- {action: clear}
- *1ae035c9
- {action: aim 1, result: [0, 0]}
- *a9280095
- {action: aim 2, result: [0, 0]}
- *16ed1b65
- {action: aim 3, result: [0, 0]}
- *2350eaa1
- {action: clear}
- &1ccac963 {action: *6e79181e, asked: *c1653869, documents: 1, answers: {read: *d5a5318e, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', [aside, false, ['', false, [item, false, ['', false, Products], '  ']]], ' '], is_whole: true}}, happened: *b5e939fd}
- {action: aim 1, result: [0, 0]}
- &56a8070c {action: hover, answers: {read: *1ca760e3, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', [aside, false, ['', false, [item, false, ['', false, Products], ' ', ['', false, [item, false, ['', false, Tools]]], ' ']]], ' '], is_whole: true}}}
- {action: aim 2, result: [0, 0]}
- &c5211981
  action: hover
  answers:
    read: *d9c85f0c
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', &1257fded [aside, false, ['', false, [item, false, ['', false, Products], ' ', ['', false, [item, false, ['', false, Tools], ['', false, [item, false, ['', false, Hammers]]]]], ' ']]], ' '], is_whole: true}
- {action: aim 3, result: [0, 0]}
- &68a0068d {action: click, answers: {read: *0c35eb8a, shownText: &dfdd7a81 " \n\n\n\n   Products\n     Tools    Hammers     \n   \n Done!  ", 'areCovered [[49, 54]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', *1257fded, '  Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *1ccac963
- {action: aim 1, result: [0, 0]}
- *56a8070c
- {action: aim 2, result: [0, 0]}
- *c5211981
- {action: aim 3, result: [0, 0]}
- *68a0068d
- {action: clear}
- *1ccac963
- {action: aim 1, result: [0, 0]}
- *56a8070c
- {action: aim 2, result: [0, 0]}
- *c5211981
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: *0c35eb8a, shownText: *dfdd7a81, 'areCovered [[49, 54]]': false, busy 2500 false: false}}
- *1ccac963
- {action: aim 1, result: [0, 0]}
- *56a8070c
- {action: aim 2, result: [0, 0]}
- *c5211981
test_exploring_works_it_and_the_scenario_replays[hover_menu_nested_css]:
- {action: clear}
- &c4e8ea7d
  action: &2ba3c931 open "http://127.0.0.1:<port 0>/hover_menu_nested_css.html"
  asked: &8a028b97 [[gate, {method: GET, url: &ba32ca3b 'http://127.0.0.1:<port 0>/hover_menu_nested_css.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /hover_menu_nested_css.html, {}, {}, '', df64c36c]]
  documents: 1
  answers: {read: &7a557a30 {url: *ba32ca3b, text: Stock, elements: [{ref: 1, role: link, name: Stock, region: nav, hovers: true, on_screen: true}], clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Stock, text_is_whole: true}}}
  happened: &5fa9ab79 {requests: [{method: GET, url: *ba32ca3b, status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &166c5650
  action: hover
  answers: {read: &114e9fc8 {url: *ba32ca3b, text: Stock Hammers, elements: &22641bc3 [{ref: 1, role: link, name: Stock, region: nav, on_screen: true}, {ref: 2, role: link, name: Hammers, region: nav, on_screen: true}], clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Stock\nHammers", text_is_whole: true}}}
- {action: aim 2, result: [0, 0]}
- &c9b140b0 {action: click, answers: {read: &0f6ae353 {url: 'http://127.0.0.1:<port 0>/hover_menu_nested_css.html#', text: Stock Hammers Done!, elements: *22641bc3, clues: {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Stock\nHammers\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- *c4e8ea7d
- {action: aim 1, result: [0, 0]}
- *166c5650
- {action: aim 2, result: [0, 0]}
- *c9b140b0
- {action: clear}
- *c4e8ea7d
- {action: aim 1, result: [0, 0]}
- *166c5650
- {action: aim 2, result: [0, 0]}
- *c9b140b0
- {action: clear}
- &04bc8acc {action: *2ba3c931, asked: *8a028b97, documents: 1, answers: {read: *7a557a30, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', ['', false, ['', false, ['', false, Stock]]], ' '], is_whole: true}}, happened: *5fa9ab79}
- {action: aim 1, result: [0, 0]}
- &698ee36f {action: hover, answers: {read: *114e9fc8, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', &4d6d73a1 ['', false, ['', false, ['', false, Stock], ['', false, Hammers]]], ' '], is_whole: true}}}
- {action: aim 2, result: [0, 0]}
- &17c4eca7 {action: click, answers: {read: *0f6ae353, shownText: " \n\n\n\n   Stock  Hammers   \n Done!  ", 'areCovered [[27, 32]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', *4d6d73a1, '  Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *04bc8acc
- {action: aim 1, result: [0, 0]}
- *698ee36f
- {action: aim 2, result: [0, 0]}
- *17c4eca7
- {action: clear}
- *04bc8acc
- {action: aim 1, result: [0, 0]}
- *698ee36f
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: *0f6ae353, shownText: " \n\n\n\n   Stock  Hammers   \n Done!  ", 'areCovered [[27, 32]]': false, busy 2500 false: false}}
- *04bc8acc
- {action: aim 1, result: [0, 0]}
- *698ee36f
test_exploring_works_it_and_the_scenario_replays[hover_menu_script]:
- {action: clear}
- &0c6628cd
  action: &74d8a560 open "http://127.0.0.1:<port 0>/hover_menu_script.html"
  asked: &5283c1dd [[gate, {method: GET, url: &1bc1ca62 'http://127.0.0.1:<port 0>/hover_menu_script.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /hover_menu_script.html, {}, {}, '', 57db3873]]
  documents: 1
  answers: {read: &97b81a7f {url: *1bc1ca62, text: Account, elements: [{ref: 1, role: hoverable, name: Account, hovers: true, on_screen: true}], clues: {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Account, text_is_whole: true}}}
  happened: &c176adbd {requests: [{method: GET, url: *1bc1ca62, status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &deceb70e {action: hover, answers: {read: &c16b18a5 {url: *1bc1ca62, text: Account Profile, elements: &d6664532 [{ref: 2, role: button, name: Profile, on_screen: true}], clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Account\nProfile", text_is_whole: true}}}}
- {action: aim 2, result: [0, 0]}
- &379ac796 {action: click, answers: {read: &ffb10754 {url: *1bc1ca62, text: Account Profile Done!, elements: *d6664532, clues: {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Account\nProfile\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- *0c6628cd
- {action: aim 1, result: [0, 0]}
- *deceb70e
- {action: aim 2, result: [0, 0]}
- *379ac796
- {action: clear}
- *0c6628cd
- {action: aim 1, result: [0, 0]}
- *deceb70e
- {action: aim 2, result: [0, 0]}
- *379ac796
- {action: clear}
- &dd4cdaad {action: *74d8a560, asked: *5283c1dd, documents: 1, answers: {read: *97b81a7f, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, Account], '  '], is_whole: true}}, happened: *c176adbd}
- {action: aim 1, result: [0, 0]}
- &97c0373e {action: hover, answers: {read: *c16b18a5, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &6ff4c873 ['', false, Account, [button, false, Profile]], '  '], is_whole: true}}}
- {action: aim 2, result: [0, 0]}
- &ff46a94f {action: click, answers: {read: *ffb10754, shownText: " \n\n\n Account Profile  \n\n Done!  ", 'areCovered [[25, 30]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *6ff4c873, '   Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *dd4cdaad
- {action: aim 1, result: [0, 0]}
- *97c0373e
- {action: aim 2, result: [0, 0]}
- *ff46a94f
- {action: clear}
- *dd4cdaad
- {action: aim 1, result: [0, 0]}
- *97c0373e
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: *ffb10754, shownText: " \n\n\n Account Profile  \n\n Done!  ", 'areCovered [[25, 30]]': false, busy 2500 false: false}}
- *dd4cdaad
- {action: aim 1, result: [0, 0]}
- *97c0373e
test_exploring_works_it_and_the_scenario_replays[hover_row]:
- {action: clear}
- &91df3fca
  action: &1f698ca0 open "http://127.0.0.1:<port 0>/hover_row.html"
  asked: &df7a9734 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/hover_row.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /hover_row.html, {}, {}, '', f7cde02f]]
  documents: 1
  answers:
    read: &f8c8e46f
      url: http://127.0.0.1:<port 0>/hover_row.html
      text: Acme Globex
      elements: [&dbd39e60 {ref: 1, role: hoverable, name: Acme, row: [Acme], hovers: true, on_screen: true}, {ref: 2, role: hoverable, name: Globex, row: [Globex], hovers: true, on_screen: true}]
      clues: {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme\nGlobex", text_is_whole: true}
  happened: &35e3ed97 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/hover_row.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- &c918bf3d
  action: hover
  answers:
    read: &dfb51766
      url: http://127.0.0.1:<port 0>/hover_row.html
      text: Acme Globex Open
      elements: &414617d4 [*dbd39e60, {ref: 3, role: button, name: Open, row: [Globex, Open], on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme\nGlobex\nOpen", text_is_whole: true}
- {action: aim 3, result: [0, 0]}
- &7a527495 {action: click, answers: {read: &b444b589 {url: 'http://127.0.0.1:<port 0>/hover_row.html', text: Acme Globex Open Done!, elements: *414617d4, clues: {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme\nGlobex\nOpen\nDone!", text_is_whole: true}}}}
- {action: clear}
- *91df3fca
- {action: aim 2, result: [0, 0]}
- *c918bf3d
- {action: aim 3, result: [0, 0]}
- *7a527495
- {action: clear}
- *91df3fca
- {action: aim 2, result: [0, 0]}
- *c918bf3d
- {action: aim 3, result: [0, 0]}
- *7a527495
- {action: clear}
- &73502e2e
  action: *1f698ca0
  asked: *df7a9734
  documents: 1
  answers: {read: *f8c8e46f, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', [table, false, ['', false, &424347e7 [line, false, [cell, false, Acme], [cell, false]], [line, false, [cell, false, Globex], [cell, false]]]], ' '], is_whole: true}}
  happened: *35e3ed97
- {action: aim 2, result: [0, 0]}
- &a6d018de {action: hover, answers: {read: *dfb51766, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', &72751854 [table, false, ['', false, *424347e7, [line, false, [cell, false, Globex], [cell, false, [button, false, Open]]]]], ' '], is_whole: true}}}
- {action: aim 3, result: [0, 0]}
- &fffb9916 {action: click, answers: {read: *b444b589, shownText: &03848ca0 " \n\n\n\n    Acme   Open     Globex   Open     \n Done!  ", 'areCovered [[45, 50]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', *72751854, '  Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *73502e2e
- {action: aim 2, result: [0, 0]}
- *a6d018de
- {action: aim 3, result: [0, 0]}
- *fffb9916
- {action: clear}
- *73502e2e
- {action: aim 2, result: [0, 0]}
- *a6d018de
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: *b444b589, shownText: *03848ca0, 'areCovered [[45, 50]]': false, busy 2500 false: false}}
test_exploring_works_it_and_the_scenario_replays[icon_buttons]:
- {action: clear}
- &9894158f
  action: &de7f307d open "http://127.0.0.1:<port 0>/icon_buttons.html"
  asked: &937054e2 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/icon_buttons.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /icon_buttons.html, {}, {}, '', e0af6831]]
  documents: 1
  answers:
    read: &8a698495
      url: http://127.0.0.1:<port 0>/icon_buttons.html
      elements: &68999169 [{ref: 1, role: button, name: Star, on_screen: true}, {ref: 2, role: button, name: '', test_id: pin, on_screen: true, beside: Star}, {ref: 3, role: button, name: Flag, hint: icon-flag, on_screen: true, shown: ['', ''], beside: Star}]
      clues: {is_html: true, media: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', text_is_whole: true}
  happened: &ca9254e7 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/icon_buttons.html', status: 200, kind: document}]}
- {action: aim 3, result: [0, 0]}
- &a3b8ecac {action: click, answers: {read: &4b7b0928 {url: 'http://127.0.0.1:<port 0>/icon_buttons.html', elements: *68999169, clues: {is_html: true, media: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, text_is_whole: true}}}}
- {action: aim 1, result: [0, 0]}
- *a3b8ecac
- {action: aim 2, result: [0, 0]}
- *a3b8ecac
- {action: aim 3, result: [0, 0]}
- &12ac43f9 {action: click, answers: {read: &eee9188a {url: 'http://127.0.0.1:<port 0>/icon_buttons.html', text: Done!, elements: *68999169, clues: {is_html: true, prose: 5, media: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Done!, text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- *9894158f
- {action: aim 3, result: [0, 0]}
- *a3b8ecac
- {action: clear}
- *9894158f
- {action: aim 2, result: [0, 0]}
- *a3b8ecac
- {action: aim 3, result: [0, 0]}
- *a3b8ecac
- {action: clear}
- *9894158f
- {action: aim 1, result: [0, 0]}
- *a3b8ecac
- {action: aim 2, result: [0, 0]}
- *a3b8ecac
- {action: aim 3, result: [0, 0]}
- *12ac43f9
- {action: clear}
- *9894158f
- {action: aim 1, result: [0, 0]}
- *a3b8ecac
- {action: aim 2, result: [0, 0]}
- *a3b8ecac
- {action: aim 3, result: [0, 0]}
- *12ac43f9
- {action: clear}
- *9894158f
- {action: aim 1, result: [0, 0]}
- *a3b8ecac
- {action: aim 3, result: [0, 0]}
- *a3b8ecac
- {action: clear}
- &11b57f89
  action: *de7f307d
  asked: *937054e2
  documents: 1
  answers: {read: *8a698495, window.__rlbdd && ( bdd/layout.js)(): &43738728 {tree: ['', false, '   ', &fe365baf [button, false, ['', false, ['', false, [unseen, true, Star]]]], ' ', [button, false, ['', false]], '   '], is_whole: true}}
  happened: *ca9254e7
- {action: aim 1, result: [0, 0]}
- &f7b122f4 {action: click, answers: {read: *4b7b0928, window.__rlbdd && ( bdd/layout.js)(): *43738728}}
- {action: aim 2, result: [0, 0]}
- *f7b122f4
- {action: aim 3, result: [0, 0]}
- &bdfd26b4 {action: click, answers: {read: *eee9188a, shownText: " \n\n\n  \n  \n  \n\n Done!  ", 'areCovered [[15, 20]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *fe365baf, ' ', [button, false, ['', false]], '    Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *11b57f89
- {action: aim 1, result: [0, 0]}
- *f7b122f4
- {action: aim 2, result: [0, 0]}
- *f7b122f4
- {action: aim 3, result: [0, 0]}
- *bdfd26b4
- {action: clear}
- *11b57f89
- {action: aim 1, result: [0, 0]}
- *f7b122f4
- {action: aim 2, result: [0, 0]}
- *f7b122f4
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: *eee9188a, shownText: " \n\n\n  \n  \n  \n\n Done!  ", 'areCovered [[15, 20]]': false, busy 2500 false: false}}
- *11b57f89
- {action: aim 1, result: [0, 0]}
- *f7b122f4
- {action: aim 2, result: [0, 0]}
- *f7b122f4
test_exploring_works_it_and_the_scenario_replays[icon_sidebar]:
- {action: clear}
- action: &a2f27992 open "http://127.0.0.1:<port 0>/icon_sidebar.html"
  asked: &8a40b9c0 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/icon_sidebar.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /icon_sidebar.html, {}, {}, '', 2d2bcc41]]
  documents: 1
  answers:
    read: &476b875b
      url: http://127.0.0.1:<port 0>/icon_sidebar.html
      elements:
      - &0e541120 {ref: 1, role: link, name: Home, href: &07cc7935 'http://127.0.0.1:<port 0>/icon_sidebar.html#/home', region: nav, floating: true, on_screen: true, shown: ['', '']}
      - &798f8c59 {ref: 2, role: link, name: Reports, href: &bc24899e 'http://127.0.0.1:<port 0>/icon_sidebar.html#/reports', region: nav, floating: true, on_screen: true, shown: ['', '']}
      clues: {is_html: true, has_main: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', text_is_whole: true}
  happened: &7240be44 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/icon_sidebar.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- action: click
  answers:
    read: &61af1ce3
      url: *bc24899e
      text: Home Reports Export report
      elements: [{ref: 1, role: link, name: Home, href: *07cc7935, region: nav, floating: true, on_screen: true}, {ref: 2, role: link, name: Reports, href: *bc24899e, region: nav, floating: true, on_screen: true}, {ref: 3, role: button, name: Export report, on_screen: true, implied: true}]
      clues: {is_html: true, prose: 13, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Home\nReports\nExport report", text_is_whole: true}
    busy 6000 true: false
- {action: aim 3}
- {action: pointOffSidebar, result: [700, 1]}
- &a855c50b {action: hover, answers: {read: {url: *bc24899e, text: Export report, elements: &4854436c [*0e541120, *798f8c59, {ref: 3, role: button, name: Export report, on_screen: true}], clues: {is_html: true, prose: 13, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Export report, text_is_whole: true}}}}
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: &1cfde10b {url: *bc24899e, text: Export report Done!, elements: *4854436c, clues: {is_html: true, prose: 18, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Export report\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- &014df9b7 {action: *a2f27992, asked: *8a40b9c0, documents: 1, answers: {read: *476b875b, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', &d55e28af [aside, false, ' ', [card, false, ['', false]], ' ', [card, false, ['', false]], ' '], '  '], is_whole: true}}, happened: *7240be44}
- {action: aim 2, result: [0, 0]}
- &7d911038
  action: click
  answers:
    read: *61af1ce3
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', [aside, false, ' ', [card, false, ['', false], ['', false, Home]], ' ', [card, false, ['', false], ['', false, Reports]], ' '], ' ', ['', false, [button, false, Export report]], ' '], is_whole: true}
- {action: aim 3}
- {action: pointOffSidebar, result: [700, 1]}
- *a855c50b
- {action: aim 3, result: [0, 0]}
- &d9b2968a
  action: click
  answers:
    read: *1cfde10b
    shownText: &a5ec609b " \n\n\n\n \n    \n    \n \n  Export report  \n Done!  "
    areCovered [[38, 43]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', *d55e28af, ' ', ['', false, [button, false, Export report]], '  Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *014df9b7
- {action: aim 2, result: [0, 0]}
- *7d911038
- {action: aim 3}
- {action: pointOffSidebar, result: [700, 1]}
- *a855c50b
- {action: aim 3, result: [0, 0]}
- *d9b2968a
- {action: clear}
- *014df9b7
- {action: aim 2, result: [0, 0]}
- *7d911038
- {action: aim 3}
- {action: pointOffSidebar, result: [700, 1]}
- *a855c50b
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: *1cfde10b, shownText: *a5ec609b, 'areCovered [[38, 43]]': false, busy 2500 false: false}}
test_exploring_works_it_and_the_scenario_replays[key_combination]:
- {action: clear}
- &8026694e
  action: &6b41fdf7 open "http://127.0.0.1:<port 0>/key_combination.html"
  asked: &50e41e87 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/key_combination.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /key_combination.html, {}, {}, '', 8bae2bd3]]
  documents: 1
  answers:
    read: &3f1b3d61
      url: http://127.0.0.1:<port 0>/key_combination.html
      text: Message
      elements: [{ref: 1, role: textbox, name: Message, hint: message Ctrl+Enter sends it, on_screen: true, input_type: textarea}]
      clues: &1fd11354 {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Message, text_is_whole: true}
  happened: &5ea99e8f {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/key_combination.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- &924b1c5a {action: type "Hello there", answers: {read: &32cfa65e {url: 'http://127.0.0.1:<port 0>/key_combination.html', text: Message, elements: &2899775f [{ref: 1, role: textbox, name: Message, hint: message Ctrl+Enter sends it, on_screen: true, input_type: textarea, value: Hello there}], clues: *1fd11354}}}
- &c4a0e9f8 {action: leaveField, answers: {read: *32cfa65e, contentOf 1: &062d20ff {drawn: Hello there, held: Hello there, onward: [], is_an_editor: false}}}
- {action: focus 1, result: true}
- &da0d0565 {action: hit "Control+Enter", answers: {read: &ea25759b {url: 'http://127.0.0.1:<port 0>/key_combination.html', text: Message Done!, elements: *2899775f, clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Message\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- *8026694e
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *924b1c5a
- *c4a0e9f8
- {action: focus 1, result: true}
- *da0d0565
- {action: clear}
- *8026694e
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *924b1c5a
- *c4a0e9f8
- {action: focus 1, result: true}
- *da0d0565
- {action: clear}
- &018d998b {action: *6b41fdf7, asked: *50e41e87, documents: 1, answers: {read: *3f1b3d61, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, 'Message ', [field, false, '']], '  '], is_whole: true}}, happened: *5ea99e8f}
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *924b1c5a
- &bfab7fef {action: leaveField, answers: {read: *32cfa65e, contentOf 1: *062d20ff, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &02cab11f ['', false, 'Message ', [field, false, Hello there]], '  '], is_whole: true}}}
- {action: focus 1, result: true}
- &0cba985a {action: hit "Control+Enter", answers: {read: *ea25759b, shownText: " \n\n\n Message  Hello there  \n\n Done!  ", 'areCovered [[30, 35]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *02cab11f, '   Done! '], is_whole: true}, busy 2500 false: false}}
- *018d998b
- {action: clear}
- *018d998b
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *924b1c5a
- *bfab7fef
- {action: focus 1, result: true}
- *0cba985a
- *018d998b
- {action: clear}
- *018d998b
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *924b1c5a
- *bfab7fef
- {action: focus 1, result: true}
- {action: hit "Control+Enter", answers: {read: *ea25759b, shownText: " \n\n\n Message  Hello there  \n\n Done!  ", 'areCovered [[30, 35]]': false, busy 2500 false: false}}
test_exploring_works_it_and_the_scenario_replays[listener_only]:
- {action: clear}
- action: &8c92c2c2 open "http://127.0.0.1:<port 0>/listener_only.html"
  asked: &fff264ba [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/listener_only.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /listener_only.html, {}, {}, '', 6cf7c213]]
  documents: 1
  answers: {read: &dc47c462 {url: 'http://127.0.0.1:<port 0>/listener_only.html', text: Plain text Go on, elements: &dbb232f8 [{ref: 1, role: clickable, name: Go on, on_screen: true}], clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Plain text\nGo on", text_is_whole: true}}}
  happened: &f36f9e3d {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/listener_only.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click, answers: {read: &90aa4eb6 {url: 'http://127.0.0.1:<port 0>/listener_only.html', text: Plain text Go on Done!, elements: *dbb232f8, clues: {is_html: true, prose: 20, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Plain text\nGo on\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- &7718e0f6 {action: *8c92c2c2, asked: *fff264ba, documents: 1, answers: {read: *dc47c462, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, Plain text], ['', false, Go on], '  '], is_whole: true}}, happened: *f36f9e3d}
- {action: aim 1, result: [0, 0]}
- &3f6265fd {action: click, answers: {read: *90aa4eb6, shownText: " \n\n\n Plain text  Go on \n\n Done!  ", 'areCovered [[26, 31]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, Plain text], ['', false, Go on], '   Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *7718e0f6
- {action: aim 1, result: [0, 0]}
- *3f6265fd
- {action: clear}
- *7718e0f6
- {action: aim 1, result: [0, 0]}
- {action: click, answers: {read: *90aa4eb6, shownText: " \n\n\n Plain text  Go on \n\n Done!  ", 'areCovered [[26, 31]]': false, busy 2500 false: false}}
- *7718e0f6
test_exploring_works_it_and_the_scenario_replays[modal]:
- {action: clear}
- &0393739d
  action: open "http://127.0.0.1:<port 0>/modal.html"
  asked: &adb32862 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/modal.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /modal.html, {}, {}, '', a0c8c58b]]
  documents: 1
  answers: &60205e56 {read: &23e09557 {url: 'http://127.0.0.1:<port 0>/modal.html', text: Open Save, elements: &489cd717 [{ref: 1, role: button, name: Open, on_screen: true}, *cf70505a], clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Open\nSave", text_is_whole: true}}}
  happened: &850bba6e {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/modal.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- &933a50c1 {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/modal.html', text: Open Save, elements: *489cd717, clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Open\nSave", text_is_whole: true}}}}
- {action: aim 1, result: [0, 0]}
- &3377e50e
  action: click
  answers:
    read: &a7ba7e54
      url: http://127.0.0.1:<port 0>/modal.html
      text: Open Save Save
      elements: &cd283593 [{ref: 4, role: button, name: Save, region: dialog, form: 3, on_screen: true}]
      dialog: Save
      clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Open\nSave\nSave", text_is_whole: true, layers: &2eb5c8fc [{ref: 3, label: '', lines: [Save], controls: [4], cause: press, covers: true, is_alone: true, is_in_the_way: false, is_an_error: false}]}
- {action: focus null, result: false}
- {action: hit "Escape", answers: *60205e56}
- {action: aim 1, result: [0, 0]}
- *3377e50e
- {action: clear}
- *0393739d
- {action: aim 1, result: [0, 0]}
- *3377e50e
- {action: aim 4, result: [0, 0]}
- action: click
  answers: {read: &5123ab39 {url: 'http://127.0.0.1:<port 0>/modal.html', text: Open Save Save Done!, elements: *cd283593, dialog: Save, clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Open\nSave\nSave\nDone!", text_is_whole: true, layers: *2eb5c8fc}}, busy 6000 true: false}
- {action: clear}
- *0393739d
- {action: aim 2, result: [0, 0]}
- *933a50c1
- {action: clear}
- &73d2f3e9 {action: 'open "http://127.0.0.1:<port 0>/modal.html"', asked: *adb32862, documents: 1, answers: {read: *23e09557, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Open], [button, false, Save], '  '], is_whole: true}}, happened: *850bba6e}
- {action: aim 1, result: [0, 0]}
- &fc8d261c {action: click, answers: {read: *a7ba7e54, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Open], [button, false, Save], ' ', ['', false, [button, false, Save]], ' '], is_whole: true}}}
- {action: aim 4, result: [0, 0]}
- &cfc28202
  action: click
  answers:
    read: *5123ab39
    shownText: " \n\n\n Open  Save \n  Save  \n Done!  "
    areCovered [[27, 32]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Open], [button, false, Save], ' ', ['', false, [button, false, Save]], '  Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *73d2f3e9
- {action: aim 1, result: [0, 0]}
- *fc8d261c
- {action: aim 4, result: [0, 0]}
- *cfc28202
- {action: clear}
- *73d2f3e9
- {action: aim 1, result: [0, 0]}
- *fc8d261c
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: *5123ab39, shownText: " \n\n\n Open  Save \n  Save  \n Done!  ", 'areCovered [[27, 32]]': false, busy 2500 false: false}}
- *73d2f3e9
test_exploring_works_it_and_the_scenario_replays[native_select]:
- {action: clear}
- action: &88388396 open "http://127.0.0.1:<port 0>/native_select.html"
  asked: &27043193 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/native_select.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /native_select.html, {}, {}, '', d0fd2258]]
  documents: 1
  answers:
    read: &2313c2ac
      url: http://127.0.0.1:<port 0>/native_select.html
      text: Colour
      elements: &a087cc6d [{ref: 1, role: select, name: Colour, on_screen: true, options: [Red, Blue, Pink, Grey, Green]}]
      clues: &c18ecf3e {is_html: true, prose: 6, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Colour, text_is_whole: true}
  happened: &18b1b323 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/native_select.html', status: 200, kind: document}]}
- action: selectOption 1 "Green" 0
  result: 1
  answers:
    read: &2492b9b0
      url: http://127.0.0.1:<port 0>/native_select.html
      text: Colour Done!
      elements: &8121db15 [{ref: 1, role: select, name: Colour, on_screen: true, value: Green, options: [Red, Blue, Pink, Grey, Green]}]
      clues: &021f16a7 {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Colour\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- &61f1e499 {action: *88388396, asked: *27043193, documents: 1, answers: {read: *2313c2ac, window.__rlbdd && ( bdd/layout.js)(): &e31ec6c0 {tree: ['', false, '   ', ['', false, 'Colour ', [field, false, Choose]], ' '], is_whole: true}}, happened: *18b1b323}
- &c91a5925
  action: selectOption 1 "Green" 0
  result: 1
  answers:
    read: *2492b9b0
    contentOf 1: {held: Green, is_blank: false}
    shownText: " \n\n\n Colour  Green  \n Done!  "
    areCovered [[22, 27]]: false
    window.__rlbdd && ( bdd/layout.js)(): &886d56e3 {tree: ['', false, '   ', ['', false, 'Colour ', [field, false, Green]], '  Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *61f1e499
- *c91a5925
- {action: clear}
- *61f1e499
- {action: selectOption 1 "Green" 0, result: 1, answers: {read: *2492b9b0, contentOf 1: {held: Green, is_blank: false}, shownText: " \n\n\n Colour  Green  \n Done!  ", 'areCovered [[22, 27]]': false, busy 2500 false: false}}
- *61f1e499
test_exploring_works_it_and_the_scenario_replays[new_tabs]:
- {action: clear}
- action: &3a1204ea open "http://127.0.0.1:<port 0>/new_tabs.html"
  asked: &3a7947e6 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/new_tabs.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /new_tabs.html, {}, {}, '', 74df31ab]]
  documents: 1
  answers: {read: &cd0f5423 {url: 'http://127.0.0.1:<port 0>/new_tabs.html', text: Details, elements: &0d7130f2 [{ref: 1, role: link, name: Details, href: 'http://127.0.0.1:<port 0>/parts/popup.html', on_screen: true}], clues: &67400948 {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Details, text_is_whole: true}}}
  happened: &2326c9ae {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/new_tabs.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- action: click
  asked: &cb04b5ea [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/parts/popup.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /parts/popup.html, {}, {}, '', 230ff8e3]]
  documents: 1
  answers: {read: &0530ee8b {url: 'http://127.0.0.1:<port 0>/parts/popup.html', text: Pop up, elements: [{ref: 1, role: button, name: Pop up, on_screen: true}], has_opener: true, clues: {is_html: true, prose: 6, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Pop up, text_is_whole: true}}}
  happened: &41495a84 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/parts/popup.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click, asked: &f636a324 [*16c5db24, *32123467], documents: 1, answers: {read: &94c140e2 {url: 'http://127.0.0.1:<port 0>/parts/done.html', text: Done!, has_opener: true, clues: *c13606fd}, busy 2500 false: false}, happened: *a9f1f6be}
- {action: clear}
- &566e3b44 {action: *3a1204ea, asked: *3a7947e6, documents: 1, answers: {read: *cd0f5423, window.__rlbdd && ( bdd/layout.js)(): &7d488d37 {tree: ['', false, '   ', ['', false, Details], ' '], is_whole: true}}, happened: *2326c9ae}
- {action: aim 1, result: [0, 0]}
- &36298b0c {action: click, asked: *cb04b5ea, documents: 1, answers: {read: *0530ee8b, window.__rlbdd && ( bdd/layout.js)(): &de4b4f34 {tree: ['', false, '  ', [button, false, Pop up], ' '], is_whole: true}}, happened: *41495a84}
- {action: aim 1, result: [0, 0]}
- &29779fe2 {action: click, asked: *f636a324, documents: 1, answers: {read: *94c140e2, shownText: " \n\n Done! \n ", 'areCovered [[4, 9]]': false, window.__rlbdd && ( bdd/layout.js)(): *36e7648d, busy 2500 false: false}, happened: *a9f1f6be}
- {action: clear}
- *566e3b44
- {action: aim 1, result: [0, 0]}
- *36298b0c
- {action: aim 1, result: [0, 0]}
- *29779fe2
- {action: clear}
- *566e3b44
- {action: aim 1, result: [0, 0]}
- *36298b0c
- {action: aim 1, result: [0, 0]}
- {action: click, asked: *f636a324, documents: 1, answers: {read: *94c140e2, shownText: " \n\n Done! \n ", 'areCovered [[4, 9]]': false, busy 2500 false: false}, happened: *a9f1f6be}
- {action: 'open "http://127.0.0.1:<port 0>/parts/popup.html"', asked: *cb04b5ea, documents: 1, answers: {read: *0530ee8b, window.__rlbdd && ( bdd/layout.js)(): *de4b4f34, busy 2500 false: false}, happened: *41495a84}
- {action: *3a1204ea, asked: *3a7947e6, documents: 1, answers: {read: {url: 'http://127.0.0.1:<port 0>/new_tabs.html', text: Details, elements: *0d7130f2, has_opener: true, clues: *67400948}, window.__rlbdd && ( bdd/layout.js)(): *7d488d37}, happened: *2326c9ae}
test_exploring_works_it_and_the_scenario_replays[one_error_for_the_form]:
- {action: clear}
- &70dc9ca1
  action: &43149e93 open "http://127.0.0.1:<port 0>/one_error_for_the_form.html"
  asked: &fef7ec6a [[gate, {method: GET, url: &b2dce222 'http://127.0.0.1:<port 0>/one_error_for_the_form.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /one_error_for_the_form.html, {}, {}, '', 9a8878e6]]
  documents: 1
  answers:
    read: &3096f9bc
      url: *b2dce222
      text: Pet's name Reason Check-up Dental Continue
      elements:
      - {ref: 2, role: textbox, name: Pet's name, hint: pet, form: 1, on_screen: true, input_type: text}
      - &7ff99921 {ref: 3, role: radio, name: Check-up, hint: kind, row: [Check-up], section: Reason, form: 1, on_screen: true, input_type: radio}
      - &ec94f196 {ref: 4, role: radio, name: Dental, hint: kind, row: [Dental], section: Reason, form: 1, on_screen: true, input_type: radio}
      - &4e7ba816 {ref: 5, role: button, name: Continue, form: 1, submits: true, on_screen: true}
      clues: &6758adf2 {is_html: true, prose: 38, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Reason], lines: "Pet's name\nReason\nCheck-up\nDental\nContinue", text_is_whole: true}
  happened: &da5178c1 {requests: [{method: GET, url: *b2dce222, status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &e460d48d {action: type "Rex", answers: {read: &e41258da {url: *b2dce222, text: Pet's name Reason Check-up Dental Continue, elements: [&2270d5a0 {ref: 2, role: textbox, name: Pet's name, hint: pet, form: 1, on_screen: true, input_type: text, value: Rex}, *7ff99921, *ec94f196, *4e7ba816], clues: *6758adf2}}}
- &78992fa7 {action: leaveField, answers: {read: *e41258da, contentOf 2: &ba8eebb4 {drawn: Rex, held: Rex, onward: [Rex, 'on', 'on'], is_an_editor: false}}}
- {action: aim 5, result: [0, 0]}
- &d6ee0434
  action: click
  answers:
    read:
      url: *b2dce222
      text: &f5ba50b9 Pet's name Reason Check-up Dental Continue Give a name and a reason
      elements: [*2270d5a0, *7ff99921, {ref: 4, role: radio, name: Dental, hint: kind, row: [Dental], section: Reason, form: 1, on_screen: true, input_type: radio, error: Give a name and a reason}, *4e7ba816]
      notices: &7c4524fa [{text: Give a name and a reason, error: true}]
      clues: {is_html: true, prose: 62, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Reason], lines: &9da849b3 "Pet's name\nReason\nCheck-up\nDental\nContinue\nGive a name and a reason", text_is_whole: true}
- {action: aim 5, result: [0, 0]}
- *d6ee0434
- {action: aim 4, result: [0, 0]}
- &c37064e1
  action: click
  answers:
    read:
      url: *b2dce222
      text: *f5ba50b9
      elements: &6604ad9b [*2270d5a0, *7ff99921, {ref: 4, role: radio, name: Dental, hint: kind, row: [Dental], section: Reason, form: 1, on_screen: true, input_type: radio, checked: true, error: Give a name and a reason}, *4e7ba816]
      notices: *7c4524fa
      clues: {is_html: true, prose: 62, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Reason], idle_click: true, lines: *9da849b3, text_is_whole: true}
- {action: aim 5, result: [0, 0]}
- &4f878a73
  action: click
  answers:
    read:
      url: *b2dce222
      text: Pet's name Reason Check-up Dental Continue Give a name and a reason Done!
      elements: *6604ad9b
      notices: *7c4524fa
      clues: {is_html: true, prose: 67, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Reason], lines: "Pet's name\nReason\nCheck-up\nDental\nContinue\nGive a name and a reason\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- *70dc9ca1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *78992fa7
- {action: aim 5, result: [0, 0]}
- *d6ee0434
- {action: aim 5, result: [0, 0]}
- *d6ee0434
- {action: aim 4, result: [0, 0]}
- *c37064e1
- {action: aim 5, result: [0, 0]}
- *4f878a73
- {action: clear}
- *70dc9ca1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *78992fa7
- {action: aim 5, result: [0, 0]}
- *d6ee0434
- {action: aim 5, result: [0, 0]}
- *d6ee0434
- {action: aim 4, result: [0, 0]}
- *c37064e1
- {action: aim 5, result: [0, 0]}
- *4f878a73
- {action: clear}
- *70dc9ca1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *78992fa7
- {action: aim 5, result: [0, 0]}
- *d6ee0434
- {action: clear}
- *70dc9ca1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *78992fa7
- {action: aim 4, result: [0, 0]}
- &399b6fed
  action: click
  answers:
    read: &2b9ddbce
      url: *b2dce222
      text: Pet's name Reason Check-up Dental Continue
      elements: &60b5d11d [*2270d5a0, *7ff99921, {ref: 4, role: radio, name: Dental, hint: kind, row: [Dental], section: Reason, form: 1, on_screen: true, input_type: radio, checked: true}, *4e7ba816]
      clues: {is_html: true, prose: 38, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Reason], idle_click: true, lines: "Pet's name\nReason\nCheck-up\nDental\nContinue", text_is_whole: true}
- {action: aim 5, result: [0, 0]}
- &abfc2d27
  action: click
  answers:
    read: &90fead36 {url: *b2dce222, text: Pet's name Reason Check-up Dental Continue Done!, elements: *60b5d11d, clues: {is_html: true, prose: 43, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Reason], lines: "Pet's name\nReason\nCheck-up\nDental\nContinue\nDone!", text_is_whole: true}}
    busy 6000 true: false
- {action: clear}
- *70dc9ca1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *78992fa7
- {action: aim 4, result: [0, 0]}
- *399b6fed
- {action: aim 5, result: [0, 0]}
- *abfc2d27
- {action: clear}
- &791d4a9c
  action: *43149e93
  asked: *fef7ec6a
  documents: 1
  answers:
    read: *3096f9bc
    window.__rlbdd && ( bdd/layout.js)():
      tree: ['', false, '   ', ['', false, ' ', ['', false, 'Pet''s name ', [field, false, '']], ' ', &914b40a4 ['', false, ['', false, Reason], ' ', [button, false, ' Check-up'], ' ', [button, false, ' Dental'], ' '], ' ', [button, false, Continue], ' '], '  ']
      is_whole: true
  happened: *da5178c1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- &5dedb7dc
  action: leaveField
  answers: {read: *e41258da, contentOf 2: *ba8eebb4, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ' ', &4fe86ca9 ['', false, 'Pet''s name ', [field, false, Rex]], ' ', *914b40a4, ' ', [button, false, Continue], ' '], '  '], is_whole: true}}
- {action: aim 4, result: [0, 0]}
- &d8f2d7b8
  action: click
  answers:
    read: *2b9ddbce
    contentOf 4: {held: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &e2194d46 ['', false, ' ', *4fe86ca9, ' ', ['', false, ['', false, Reason], ' ', [button, false, ' Check-up'], ' ', ['', false, ' Dental'], ' '], ' ', [button, false, Continue], ' '], '  '], is_whole: true}
- {action: aim 5, result: [0, 0]}
- &401ae1ed
  action: click
  answers:
    read: *90fead36
    shownText: &7ef17465 " \n\n\n \n   Pet's name  Rex  \n    Reason \n      on  Check-up \n      on  Dental \n   \n   Continue \n \n  \n Done!  "
    areCovered [[100, 105]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *e2194d46, '   Done! '], is_whole: true}
    busy 2500 false: false
- *791d4a9c
- {action: clear}
- *791d4a9c
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *5dedb7dc
- {action: aim 4, result: [0, 0]}
- *d8f2d7b8
- {action: aim 5, result: [0, 0]}
- *401ae1ed
- *791d4a9c
- {action: clear}
- *791d4a9c
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *5dedb7dc
- {action: aim 4, result: [0, 0]}
- *d8f2d7b8
- {action: aim 5, result: [0, 0]}
- {action: click, answers: {read: *90fead36, shownText: *7ef17465, 'areCovered [[100, 105]]': false, busy 2500 false: false}}
test_exploring_works_it_and_the_scenario_replays[radios_and_switches]:
- {action: clear}
- &50a9e075
  action: &1de1c8c5 open "http://127.0.0.1:<port 0>/radios_and_switches.html"
  asked: &7bd9b2a6 [[gate, {method: GET, url: &1e390cb9 'http://127.0.0.1:<port 0>/radios_and_switches.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /radios_and_switches.html, {}, {}, '', d8ac191a]]
  documents: 1
  answers:
    read: &163743bd
      url: *1e390cb9
      text: Standard Express Gift wrap Newsletter
      elements:
      - &0855f41f {ref: 1, role: radio, name: Standard, hint: speed, row: [Standard], on_screen: true, input_type: radio, checked: true}
      - &77be9277 {ref: 2, role: radio, name: Express, hint: speed express, row: [Express], on_screen: true, input_type: radio}
      - &af922cfc {ref: 3, role: switch, name: Gift wrap, hint: gift, on_screen: true}
      - &14497c66 {ref: 4, role: checkbox, name: Newsletter, hint: news, on_screen: true, input_type: checkbox, checked: true}
      clues: &e77acf0e {is_html: true, prose: 34, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Standard\nExpress\nGift wrap\nNewsletter", text_is_whole: true}
  happened: &17bcd0b5 {requests: [{method: GET, url: *1e390cb9, status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- &01e5bb12
  action: click
  answers:
    read: &af51e28b
      url: *1e390cb9
      text: Standard Express Gift wrap Newsletter
      elements: [&5f8a241c {ref: 1, role: radio, name: Standard, hint: speed, row: [Standard], on_screen: true, input_type: radio}, &604808d4 {ref: 2, role: radio, name: Express, hint: speed express, row: [Express], on_screen: true, input_type: radio, checked: true}, *af922cfc, *14497c66]
      clues: *e77acf0e
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: &c1073ca7 {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: [*5f8a241c, *604808d4, &66eb5355 {ref: 3, role: switch, name: Gift wrap, hint: gift, on_screen: true, checked: true}, *14497c66], clues: *e77acf0e}}}
- {action: aim 4, result: [0, 0]}
- action: click
  answers:
    read: &ac96995a
      url: *1e390cb9
      text: Standard Express Gift wrap Newsletter Done!
      elements: [*5f8a241c, *604808d4, *66eb5355, &bef63af3 {ref: 4, role: checkbox, name: Newsletter, hint: news, on_screen: true, input_type: checkbox}]
      clues: {is_html: true, prose: 39, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Standard\nExpress\nGift wrap\nNewsletter\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- *50a9e075
- {action: aim 4, result: [0, 0]}
- action: click
  answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: [*0855f41f, *77be9277, *af922cfc, *bef63af3], clues: &bcf63ade {is_html: true, prose: 34, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Standard\nExpress\nGift wrap\nNewsletter", text_is_whole: true}}}
- {action: clear}
- *50a9e075
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: [*0855f41f, *77be9277, *66eb5355, *14497c66], clues: *e77acf0e}}}
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: [*0855f41f, *77be9277, *66eb5355, *bef63af3], clues: *bcf63ade}}}
- {action: clear}
- *50a9e075
- {action: aim 2, result: [0, 0]}
- *01e5bb12
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: [*5f8a241c, *604808d4, *af922cfc, *bef63af3], clues: *bcf63ade}}}
- {action: clear}
- &c98f1188
  action: *1de1c8c5
  asked: *7bd9b2a6
  documents: 1
  answers: {read: *163743bd, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ' Standard'], ' ', [button, false, ' Express'], ' ', [button, false, Gift wrap], ' ', ['', false, ' Newsletter'], '  '], is_whole: true}}
  happened: *17bcd0b5
- {action: aim 2, result: [0, 0]}
- &7f7e48b2
  action: click
  answers: {read: *af51e28b, contentOf 2: {held: true}, window.__rlbdd && ( bdd/layout.js)(): &e4a371a2 {tree: ['', false, '   ', [button, false, ' Standard'], ' ', ['', false, ' Express'], ' ', [button, false, Gift wrap], ' ', ['', false, ' Newsletter'], '  '], is_whole: true}}
- {action: aim 3, result: [0, 0]}
- &8b8d0267 {action: click, answers: {read: *c1073ca7, contentOf 3: {held: true}, window.__rlbdd && ( bdd/layout.js)(): *e4a371a2}}
- {action: aim 4, result: [0, 0]}
- &fd336f54
  action: click
  answers:
    read: *ac96995a
    contentOf 4: {held: false}
    shownText: &debe444d " \n\n\n  on  Standard \n  Express \n Gift wrap \n  on  Newsletter \n\n Done!  "
    areCovered [[63, 68]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, ' Standard'], ' ', ['', false, ' Express'], ' ', [button, false, Gift wrap], ' ', [button, false, ' Newsletter'], '   Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *c98f1188
- {action: aim 2, result: [0, 0]}
- *7f7e48b2
- {action: aim 3, result: [0, 0]}
- *8b8d0267
- {action: aim 4, result: [0, 0]}
- *fd336f54
- {action: clear}
- *c98f1188
- {action: aim 2, result: [0, 0]}
- *7f7e48b2
- {action: aim 3, result: [0, 0]}
- *8b8d0267
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: *ac96995a, contentOf 4: {held: false}, shownText: *debe444d, 'areCovered [[63, 68]]': false, busy 2500 false: false}}
- *c98f1188
test_exploring_works_it_and_the_scenario_replays[rebuilt_options]:
- {action: clear}
- action: &7d39a65b open "http://127.0.0.1:<port 0>/rebuilt_options.html"
  asked: &67989ab3 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/rebuilt_options.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /rebuilt_options.html, {}, {}, '', f81c9808]]
  documents: 1
  answers: {read: &29c9bd99 {url: 'http://127.0.0.1:<port 0>/rebuilt_options.html', text: Colour, elements: *a087cc6d, clues: *c18ecf3e}}
  happened: &40ca65a3 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/rebuilt_options.html', status: 200, kind: document}]}
- {action: selectOption 1 "Green" 0, result: 1, answers: {read: &fabf8613 {url: 'http://127.0.0.1:<port 0>/rebuilt_options.html', text: Colour Done!, elements: *8121db15, clues: *021f16a7}, busy 6000 true: false}}
- {action: clear}
- &0e502fbc {action: *7d39a65b, asked: *67989ab3, documents: 1, answers: {read: *29c9bd99, window.__rlbdd && ( bdd/layout.js)(): *e31ec6c0}, happened: *40ca65a3}
- &cae197d4 {action: selectOption 1 "Green" 0, result: 1, answers: {read: *fabf8613, contentOf 1: {held: Green, is_blank: false}, shownText: " \n\n\n Colour  Green  \n Done!  ", 'areCovered [[22, 27]]': false, window.__rlbdd && ( bdd/layout.js)(): *886d56e3, busy 2500 false: false}}
- {action: clear}
- *0e502fbc
- *cae197d4
- {action: clear}
- *0e502fbc
- {action: selectOption 1 "Green" 0, result: 1, answers: {read: *fabf8613, contentOf 1: {held: Green, is_blank: false}, shownText: " \n\n\n Colour  Green  \n Done!  ", 'areCovered [[22, 27]]': false, busy 2500 false: false}}
- *0e502fbc
test_exploring_works_it_and_the_scenario_replays[repeated_password]:
- {action: clear}
- action: &822c23c2 open "http://127.0.0.1:<port 0>/repeated_password.html"
  asked: &e782f1de [[gate, {method: GET, url: &eb750448 'http://127.0.0.1:<port 0>/repeated_password.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /repeated_password.html, {}, {}, '', b4f34c89]]
  documents: 1
  answers:
    read: &4a8e3fc8
      url: *eb750448
      text: Password Again Join
      elements:
      - {ref: 2, role: textbox, name: Password, hint: one, row: [Password], form: 1, on_screen: true, input_type: password, required: true, min_length: 12}
      - &9c060178 {ref: 3, role: textbox, name: Again, hint: two, row: [Again], form: 1, on_screen: true, input_type: password, required: true}
      - &10381c06 {ref: 4, role: button, name: Join, form: 1, submits: true, on_screen: true}
      clues: &17013abf {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Password\nAgain\nJoin", text_is_whole: true}
  happened: &22a476c1 {requests: [{method: GET, url: *eb750448, status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &eaeb2a52
  action: type "Trial-run-4821!"
  answers: &b8e7acb9
    read: &fc3b6e44 {url: *eb750448, text: Password Again Join, elements: [&f903fd09 {ref: 2, role: textbox, name: Password, hint: one, row: [Password], form: 1, on_screen: true, input_type: password, value: '***************', required: true, min_length: 12}, *9c060178, *10381c06], clues: *17013abf}
    contentOf 2: &ad9a8ceb {drawn: Trial-run-4821!, held: Trial-run-4821!, onward: [Trial-run-4821!, ''], is_an_editor: false}
- {action: leaveField, answers: *b8e7acb9}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &3cec8947
  action: type "Trial-run-4821!"
  answers: &609624fe
    read: &8ab64563 {url: *eb750448, text: Password Again Join, elements: &8671adba [*f903fd09, {ref: 3, role: textbox, name: Again, hint: two, row: [Again], form: 1, on_screen: true, input_type: password, value: '***************', required: true}, *10381c06], clues: *17013abf}
    contentOf 3: &6c5e44be {drawn: Trial-run-4821!, held: Trial-run-4821!, onward: [Trial-run-4821!], is_an_editor: false}
- {action: leaveField, answers: *609624fe}
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: &611148c0 {url: *eb750448, text: Password Again Join Done!, elements: *8671adba, clues: {is_html: true, prose: 22, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Password\nAgain\nJoin\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- &12a51265
  action: *822c23c2
  asked: *e782f1de
  documents: 1
  answers: {read: *4a8e3fc8, window.__rlbdd && ( bdd/layout.js)(): &0ddce9be {tree: ['', false, '   ', &8a2d0fb4 ['', false, ' ', ['', false, 'Password '], ' ', ['', false, 'Again '], ' ', [button, false, Join], ' '], ' '], is_whole: true}}
  happened: *22a476c1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *eaeb2a52
- &8597a8fc {action: leaveField, answers: {read: *fc3b6e44, contentOf 2: *ad9a8ceb, window.__rlbdd && ( bdd/layout.js)(): *0ddce9be}}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *3cec8947
- &2119623b {action: leaveField, answers: {read: *8ab64563, contentOf 3: *6c5e44be, window.__rlbdd && ( bdd/layout.js)(): *0ddce9be}}
- {action: aim 4, result: [0, 0]}
- &7d9a34b4 {action: click, answers: {read: *611148c0, shownText: &4df5e678 " \n\n\n \n   Password    \n   Again    \n   Join \n \n Done!  ", 'areCovered [[47, 52]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *8a2d0fb4, '  Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *12a51265
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *eaeb2a52
- *8597a8fc
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *3cec8947
- *2119623b
- {action: aim 4, result: [0, 0]}
- *7d9a34b4
- {action: clear}
- *12a51265
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *eaeb2a52
- *8597a8fc
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *3cec8947
- *2119623b
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: *611148c0, shownText: *4df5e678, 'areCovered [[47, 52]]': false, busy 2500 false: false}}
- *12a51265
test_exploring_works_it_and_the_scenario_replays[rich_text]:
- {action: clear}
- &83777c47
  action: &1c324d51 open "http://127.0.0.1:<port 0>/rich_text.html"
  asked: &139e099d [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/rich_text.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /rich_text.html, {}, {}, '', 542fe3a4]]
  documents: 1
  answers:
    read: &3704a939
      url: http://127.0.0.1:<port 0>/rich_text.html
      text: Summary Story Publish
      elements: &18789cd8 [&b7b96523 {ref: 1, role: textbox, name: Summary, hint: summary, row: [Summary], on_screen: true, input_type: textarea, widget: rich text}, &50d8c501 {ref: 2, role: textbox, name: Story, on_screen: true, input_type: textarea, widget: rich text}, &2cd6f2cc {ref: 3, role: button, name: Publish, on_screen: true}]
      unjoined: &626cacf3 [&433c1fa2 {ref: 4, role: textbox, name: Summary, hint: summary, row: [Summary], on_screen: true, input_type: textarea, widget: part}, &f1e500e5 {ref: 5, role: textbox, name: Story, on_screen: true, input_type: textarea, widget: part}, *2cd6f2cc]
      clues: {is_html: true, prose: 19, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Summary\nStory\nPublish", text_is_whole: true}
  happened: &2d2d9dcf {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/rich_text.html', status: 200, kind: document}]}
- {action: aim 3, result: [0, 0]}
- &a3713e93
  action: click
  answers: {read: {url: 'http://127.0.0.1:<port 0>/rich_text.html', text: Summary Story Publish, elements: *18789cd8, unjoined: *626cacf3, clues: {is_html: true, prose: 19, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Summary\nStory\nPublish", text_is_whole: true}}}
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- &abef2fa4
  action: type "A short test"
  answers:
    read: &f2a92acb
      url: http://127.0.0.1:<port 0>/rich_text.html
      text: Summary A short test Story Publish
      elements: &9f795566 [&ddc01b21 {ref: 1, role: textbox, name: Summary, hint: summary, row: [Summary, A short test], on_screen: true, input_type: textarea, widget: rich text, value: A short test}, *50d8c501, *2cd6f2cc]
      unjoined: &0df93b62 [&bbd1bb63 {ref: 4, role: textbox, name: Summary, hint: summary, row: [Summary, A short test], on_screen: true, input_type: textarea, widget: part, value: A short test}, *f1e500e5, *2cd6f2cc]
      clues: {is_html: true, prose: 31, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Summary\nA short test\nStory\nPublish", text_is_whole: true}
- &29a76324 {action: leaveField, answers: {read: *f2a92acb, contentOf 1: {held: A short test, is_an_editor: true}}}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &57323759
  action: &89145f72 type "This text was entered by an automated test."
  answers:
    read: &d08c1a5e
      url: http://127.0.0.1:<port 0>/rich_text.html
      text: Summary A short test Story This text was entered by an automated test. Publish
      elements: &58eb8074 [*ddc01b21, &1e23964a {ref: 2, role: textbox, name: Story, on_screen: true, input_type: textarea, widget: rich text, value: This text was entered by an automated test.}, *2cd6f2cc]
      unjoined: &75178313 [*bbd1bb63, &37f9ee1a {ref: 5, role: textbox, name: Story, on_screen: true, input_type: textarea, widget: part, value: This text was entered by an automated test.}, *2cd6f2cc]
      clues: {is_html: true, prose: 74, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Summary\nA short test\nStory\nThis text was entered by an automated test.\nPublish", text_is_whole: true}
- &300bfaf6 {action: leaveField, answers: {read: *d08c1a5e, contentOf 2: &cab97418 {held: This text was entered by an automated test., is_an_editor: true}}}
- {action: aim 3, result: [0, 0]}
- &dd38f761
  action: click
  answers:
    read: &af385ad6
      url: http://127.0.0.1:<port 0>/rich_text.html
      text: Summary A short test Story This text was entered by an automated test. Publish Done!
      elements: *58eb8074
      unjoined: *75178313
      clues: {is_html: true, prose: 79, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Summary\nA short test\nStory\nThis text was entered by an automated test.\nPublish\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- *83777c47
- {action: aim 3, result: [0, 0]}
- *a3713e93
- {action: clear}
- *83777c47
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- action: *89145f72
  answers:
    read: &98564bb2
      url: http://127.0.0.1:<port 0>/rich_text.html
      text: &351798a8 Summary Story This text was entered by an automated test. Publish
      elements: &44340d95 [*b7b96523, *1e23964a, *2cd6f2cc]
      unjoined: &2888f98c [*433c1fa2, *37f9ee1a, *2cd6f2cc]
      clues: {is_html: true, prose: 62, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: &001bc2ea "Summary\nStory\nThis text was entered by an automated test.\nPublish", text_is_whole: true}
- {action: leaveField, answers: {read: *98564bb2, contentOf 2: *cab97418}}
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/rich_text.html', text: *351798a8, elements: *44340d95, unjoined: *2888f98c, clues: {is_html: true, prose: 62, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: *001bc2ea, text_is_whole: true}}}}
- {action: clear}
- *83777c47
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *abef2fa4
- *29a76324
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *57323759
- *300bfaf6
- {action: aim 3, result: [0, 0]}
- *dd38f761
- {action: clear}
- *83777c47
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *abef2fa4
- *29a76324
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *57323759
- *300bfaf6
- {action: aim 3, result: [0, 0]}
- *dd38f761
- {action: clear}
- *83777c47
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *abef2fa4
- *29a76324
- {action: aim 3, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/rich_text.html
      text: Summary A short test Story Publish
      elements: *9f795566
      unjoined: *0df93b62
      clues: {is_html: true, prose: 31, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Summary\nA short test\nStory\nPublish", text_is_whole: true}
- {action: clear}
- &005defbf
  action: *1c324d51
  asked: *139e099d
  documents: 1
  answers: {read: *3704a939, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [card, false, ['', false, Summary]], ' ', [card, false, ['', false, Story]], ' ', [button, false, Publish], ' '], is_whole: true}}
  happened: *2d2d9dcf
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *abef2fa4
- &1cac2b97
  action: leaveField
  answers:
    read: *f2a92acb
    contentOf 1: {held: A short test, is_an_editor: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &01e8b589 [card, false, ['', false, Summary], ['', false, A short test]], ' ', [card, false, ['', false, Story]], ' ', [button, false, Publish], ' '], is_whole: true}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *57323759
- &8e311db7
  action: leaveField
  answers:
    read: *d08c1a5e
    contentOf 2: *cab97418
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *01e8b589, ' ', &f31f59cf [card, false, ['', false, Story], ['', false, ['', false, This text was entered by an automated test.]]], ' ', [button, false, Publish], ' '], is_whole: true}
- {action: aim 3, result: [0, 0]}
- &fb97318b
  action: click
  answers:
    read: *af385ad6
    shownText: " \n\n\n  Summary  A short test  \n  Story  This text was entered by an automated test.  \n Publish \n Done!  "
    areCovered [[96, 101]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *01e8b589, ' ', *f31f59cf, ' ', [button, false, Publish], '  Done! '], is_whole: true}
    busy 2500 false: false
- *005defbf
- {action: clear}
- *005defbf
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *abef2fa4
- *1cac2b97
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *57323759
- *8e311db7
- {action: aim 3, result: [0, 0]}
- *fb97318b
- *005defbf
- {action: clear}
- *005defbf
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *abef2fa4
- *1cac2b97
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *57323759
- *8e311db7
- {action: aim 3, result: [0, 0]}
- *fb97318b
- *005defbf
test_exploring_works_it_and_the_scenario_replays[right_click]:
- {action: clear}
- action: &1f54f5f5 open "http://127.0.0.1:<port 0>/right_click.html"
  asked: &649ae3e6 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/right_click.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /right_click.html, {}, {}, '', 7348629c]]
  documents: 1
  answers:
    read: &4303ece5
      url: http://127.0.0.1:<port 0>/right_click.html
      text: Costs.ods Plan.txt Staff.csv
      elements: [&5b9884b6 {ref: 1, role: hoverable, name: Costs.ods, row: [Costs.ods], has_menu: true, on_screen: true}, &d434b226 {ref: 2, role: hoverable, name: Plan.txt, row: [Plan.txt], has_menu: true, on_screen: true}, &e3897d4b {ref: 3, role: hoverable, name: Staff.csv, row: [Staff.csv], has_menu: true, on_screen: true}]
      clues: {is_html: true, prose: 26, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Costs.ods\nPlan.txt\nStaff.csv", text_is_whole: true}
  happened: &ba1a81d9 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/right_click.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- action: right_click
  answers:
    read: &484d28e6
      url: http://127.0.0.1:<port 0>/right_click.html
      text: Costs.ods Plan.txt Staff.csv Star
      elements: &d494134b [*5b9884b6, *d434b226, *e3897d4b, {ref: 4, role: menuitem, name: Star, on_screen: true}]
      clues: {is_html: true, prose: 30, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Costs.ods\nPlan.txt\nStaff.csv\nStar", text_is_whole: true, layers: &6e588d96 [{ref: 5, label: '', lines: [Star], controls: [4], cause: press, covers: false, is_alone: false, is_in_the_way: false, is_an_error: false}]}
- {action: aim 4, result: [0, 0]}
- action: click
  answers:
    read: &2693de79 {url: 'http://127.0.0.1:<port 0>/right_click.html', text: Costs.ods Plan.txt Staff.csv Star Done!, elements: *d494134b, clues: {is_html: true, prose: 35, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Costs.ods\nPlan.txt\nStaff.csv\nStar\nDone!", text_is_whole: true, layers: *6e588d96}}
    busy 6000 true: false
- {action: clear}
- &6c2146f8 {action: *1f54f5f5, asked: *649ae3e6, documents: 1, answers: {read: *4303ece5, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &fdb0d299 ['', false, [item, false, Costs.ods], [item, false, Plan.txt], [item, false, Staff.csv]], '   '], is_whole: true}}, happened: *ba1a81d9}
- {action: aim 2, result: [0, 0]}
- &f4cfd045 {action: right_click, answers: {read: *484d28e6, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *fdb0d299, ' ', [aside, false, ['', false, Star]], '  '], is_whole: true}}}
- {action: aim 4, result: [0, 0]}
- &e8c0dd86
  action: click
  answers: {read: *2693de79, shownText: &14873d13 " \n\n\n  Costs.ods  Plan.txt  Staff.csv  \n  Star  \n\n Done!  ", 'areCovered [[50, 55]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *fdb0d299, ' ', [aside, false, ['', false, Star]], '   Done! '], is_whole: true}, busy 2500 false: false}
- {action: clear}
- *6c2146f8
- {action: aim 2, result: [0, 0]}
- *f4cfd045
- {action: aim 4, result: [0, 0]}
- *e8c0dd86
- {action: clear}
- *6c2146f8
- {action: aim 2, result: [0, 0]}
- *f4cfd045
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: *2693de79, shownText: *14873d13, 'areCovered [[50, 55]]': false, busy 2500 false: false}}
- *6c2146f8
- {action: aim 2, result: [0, 0]}
- *f4cfd045
test_exploring_works_it_and_the_scenario_replays[rows_by_listener]:
- {action: clear}
- &6d0467ba
  action: &2dfad134 open "http://127.0.0.1:<port 0>/rows_by_listener.html"
  asked: &38b3d690 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/rows_by_listener.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /rows_by_listener.html, {}, {}, '', 9d4b0f5d]]
  documents: 1
  answers: &76e28269
    read: &5e784bf9
      url: http://127.0.0.1:<port 0>/rows_by_listener.html
      subject: [Clients]
      text: &c2a83062 Clients Name City Acme Oslo Globex Lima Hooli Rome Umbrella Bern Initech Riga Archive
      elements: &a24fd7dd
      - {ref: 1, role: clickable, name: Acme, row: [Acme, Oslo], column: Name, section: Clients, on_screen: true, implied: true}
      - {ref: 2, role: clickable, name: Globex, row: [Globex, Lima], column: Name, section: Clients, on_screen: true, implied: true}
      - {ref: 3, role: clickable, name: Hooli, row: [Hooli, Rome], column: Name, section: Clients, on_screen: true, implied: true}
      - {ref: 4, role: clickable, name: Umbrella, row: [Umbrella, Bern], column: Name, section: Clients, on_screen: true, implied: true}
      - {ref: 5, role: clickable, name: Initech, row: [Initech, Riga], column: Name, section: Clients, on_screen: true, implied: true}
      - {ref: 6, role: hoverable, name: Name City Acme Oslo Globex Lima Hooli Rome Umbrella Bern Initech Riga, section: Clients, on_screen: true}
      - {ref: 7, role: clickable, name: Archive, section: Clients, on_screen: true, implied: true}
      clues: {is_html: true, prose: 72, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: &04f426d6 "Clients\nName\nCity\nAcme\nOslo\nGlobex\nLima\nHooli\nRome\nUmbrella\nBern\nInitech\nRiga\nArchive", text_is_whole: true}
  happened: &4b1fe6a7 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/rows_by_listener.html', status: 200, kind: document}]}
- {action: aim 5, result: [0, 0]}
- {action: click, answers: *76e28269}
- {action: aim 7, result: [0, 0]}
- action: click
  answers:
    read: &e96e7078
      url: http://127.0.0.1:<port 0>/rows_by_listener.html
      subject: [Clients]
      text: Clients Name City Acme Oslo Globex Lima Hooli Rome Umbrella Bern Initech Riga Archive Done!
      elements: *a24fd7dd
      clues: {is_html: true, prose: 77, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nAcme\nOslo\nGlobex\nLima\nHooli\nRome\nUmbrella\nBern\nInitech\nRiga\nArchive\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- *6d0467ba
- {action: aim 7, result: [0, 0]}
- action: click
  answers: {read: {url: 'http://127.0.0.1:<port 0>/rows_by_listener.html', subject: [Clients], text: *c2a83062, elements: *a24fd7dd, clues: {is_html: true, prose: 72, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], idle_click: true, lines: *04f426d6, text_is_whole: true}}}
- {action: clear}
- &63b2f349
  action: *2dfad134
  asked: *38b3d690
  documents: 1
  answers: &c90fafde
    read: *5e784bf9
    window.__rlbdd && ( bdd/layout.js)(): &2945717f
      tree:
      - ''
      - false
      - '   '
      - ['', false, Clients]
      - ' '
      - &850c38d0
        - table
        - false
        - ' '
        - - ''
          - false
          - [head, false, [term, false, Name], [term, false, 'City ']]
          - [line, false, [cell, false, Acme], [cell, false, 'Oslo ']]
          - [line, false, [cell, false, Globex], [cell, false, 'Lima ']]
          - [line, false, [cell, false, Hooli], [cell, false, 'Rome ']]
          - [line, false, [cell, false, Umbrella], [cell, false, 'Bern ']]
          - [line, false, [cell, false, Initech], [cell, false, 'Riga ']]
      - ' '
      - ['', false, Archive]
      - '  '
      is_whole: true
  happened: *4b1fe6a7
- {action: aim 5, result: [0, 0]}
- &a8d72a7e {action: click, answers: *c90fafde}
- {action: aim 7, result: [0, 0]}
- &0ee8bd7b
  action: click
  answers:
    read: *e96e7078
    shownText: &6b0e0367 " \n\n\n Clients \n \n     Name  City\n      Acme  Oslo\n      Globex  Lima\n      Hooli  Rome\n      Umbrella  Bern\n      Initech  Riga\n    \n Archive \n\n Done!  "
    areCovered [[144, 149]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, Clients], ' ', *850c38d0, ' ', ['', false, Archive], '   Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *63b2f349
- {action: aim 5, result: [0, 0]}
- *a8d72a7e
- {action: aim 7, result: [0, 0]}
- *0ee8bd7b
- {action: clear}
- *63b2f349
- {action: aim 5, result: [0, 0]}
- *a8d72a7e
- {action: aim 7, result: [0, 0]}
- {action: click, answers: {read: *e96e7078, shownText: *6b0e0367, 'areCovered [[144, 149]]': false, busy 2500 false: false}}
- *63b2f349
- {action: aim 5, result: [0, 0]}
- {action: click, answers: {read: *5e784bf9, window.__rlbdd && ( bdd/layout.js)(): *2945717f, busy 2500 false: false}}
- *63b2f349
- {action: aim 5, result: [0, 0]}
- *a8d72a7e
- {action: aim 5, result: [0, 0]}
- *a8d72a7e
test_exploring_works_it_and_the_scenario_replays[shadow_dom]:
- {action: clear}
- &09e25aaf
  action: &a3a7c437 open "http://127.0.0.1:<port 0>/shadow_dom.html"
  asked: &0a00b80b [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/shadow_dom.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /shadow_dom.html, {}, {}, '', 1d4200c6]]
  documents: 1
  answers:
    read: &70409e9b {url: 'http://127.0.0.1:<port 0>/shadow_dom.html', text: City Save, elements: &eded8b50 [{ref: 1, role: textbox, name: City, on_screen: true, input_type: text, required: true}, *cf70505a], clues: &930a12d4 {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "City\nSave", text_is_whole: true}}
  happened: &cb09e771 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/shadow_dom.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- &86c953e8 {action: type "Vanessaside", answers: {read: &78095031 {url: 'http://127.0.0.1:<port 0>/shadow_dom.html', text: City Save, elements: &caa9585b [{ref: 1, role: textbox, name: City, on_screen: true, input_type: text, value: Vanessaside, required: true}, *cf70505a], clues: *930a12d4}}}
- {action: leaveField, answers: {read: *78095031, contentOf 1: &a3f8228a {drawn: Vanessaside, held: Vanessaside, onward: [Vanessaside], is_an_editor: false}}}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: &10a83de8 {url: 'http://127.0.0.1:<port 0>/shadow_dom.html', text: City Save Done!, elements: *caa9585b, clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "City\nSave\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- *09e25aaf
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/shadow_dom.html', text: City Save, elements: *eded8b50, clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "City\nSave", text_is_whole: true}}}}
- {action: clear}
- &f6133574
  action: *a3a7c437
  asked: *0a00b80b
  documents: 1
  answers: {read: *70409e9b, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', true, ['', false, 'City ', [field, false, '']], ['', true, [button, false, ['', true, Save]]]], '  '], is_whole: true}}
  happened: *cb09e771
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *86c953e8
- &aad38a32 {action: leaveField, answers: {read: *78095031, contentOf 1: *a3f8228a, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &bcac0a6b ['', true, ['', false, 'City ', [field, false, Vanessaside]], ['', true, [button, false, ['', true, Save]]]], '  '], is_whole: true}}}
- {action: aim 2, result: [0, 0]}
- &c12e281a {action: click, answers: {read: *10a83de8, shownText: " \n\n\n City  Vanessaside    Save  \n\n Done!  ", 'areCovered [[35, 40]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *bcac0a6b, '   Done! '], is_whole: true}, busy 2500 false: false}}
- *f6133574
- {action: clear}
- *f6133574
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *86c953e8
- *aad38a32
- {action: aim 2, result: [0, 0]}
- *c12e281a
- *f6133574
- {action: clear}
- *f6133574
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *86c953e8
- *aad38a32
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: *10a83de8, shownText: " \n\n\n City  Vanessaside    Save  \n\n Done!  ", 'areCovered [[35, 40]]': false, busy 2500 false: false}}
- *f6133574
test_exploring_works_it_and_the_scenario_replays[sliders]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/sliders.html"
  asked: &6bb2c378 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/sliders.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /sliders.html, {}, {}, '', a4fb2f56]]
  documents: 1
  answers:
    read: &d3886093
      url: http://127.0.0.1:<port 0>/sliders.html
      text: Volume
      elements: [{ref: 1, role: textbox, name: Volume, hint: volume, on_screen: true, input_type: range, value: '10'}, &633a909a {ref: 2, role: textbox, name: Balance, hint: balance, on_screen: true, input_type: slider, value: '7', minimum: '0', maximum: '9'}]
      clues: &d20310e6 {is_html: true, prose: 6, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Volume, text_is_whole: true}
  happened: &5e08bb23 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/sliders.html', status: 200, kind: document}]}
- action: setValue 1 "70"
  result: true
  answers: {read: &ba8ced63 {url: 'http://127.0.0.1:<port 0>/sliders.html', text: Volume, elements: [&93f65878 {ref: 1, role: textbox, name: Volume, hint: volume, on_screen: true, input_type: range, value: '70'}, *633a909a], clues: *d20310e6}, contentOf 1: &17bb6db5 {drawn: '70', held: '70', onward: ['70'], is_an_editor: false}}
- {action: focus 2, result: true}
- {action: hit "ArrowLeft"}
- {action: sliderValue 2, result: '6'}
- {action: hit "ArrowLeft"}
- {action: sliderValue 2, result: '5'}
- {action: hit "ArrowLeft"}
- action: sliderValue 2
  result: '4'
  answers:
    read: &d955523e
      url: http://127.0.0.1:<port 0>/sliders.html
      text: Volume Done!
      elements: [*93f65878, {ref: 2, role: textbox, name: Balance, hint: balance, on_screen: true, input_type: slider, value: '4', minimum: '0', maximum: '9'}]
      clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Volume\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- &610f9456 {action: 'open "http://127.0.0.1:<port 0>/sliders.html"', asked: *6bb2c378, documents: 1, answers: {read: *d3886093, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, 'Volume ', [field, false, '10']], '   '], is_whole: true}}, happened: *5e08bb23}
- &d838874b {action: setValue 1 "70", result: true, answers: {read: *ba8ced63, contentOf 1: *17bb6db5, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, 'Volume ', [field, false, '70']], '   '], is_whole: true}}}
- {action: focus 2, result: true}
- {action: hit "ArrowLeft"}
- {action: sliderValue 2, result: '6'}
- {action: hit "ArrowLeft"}
- {action: sliderValue 2, result: '5'}
- {action: hit "ArrowLeft"}
- &bdcec71c
  action: sliderValue 2
  result: '4'
  answers: {read: *d955523e, shownText: " \n\n\n Volume  70  \n  \n\n Done!  ", 'areCovered [[23, 28]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, 'Volume ', [field, false, '70']], '    Done! '], is_whole: true}, busy 2500 false: false}
- {action: clear}
- *610f9456
- *d838874b
- {action: focus 2, result: true}
- {action: hit "ArrowLeft"}
- {action: sliderValue 2, result: '6'}
- {action: hit "ArrowLeft"}
- {action: sliderValue 2, result: '5'}
- {action: hit "ArrowLeft"}
- *bdcec71c
- {action: clear}
- *610f9456
- *d838874b
- {action: focus 2, result: true}
- {action: hit "ArrowLeft"}
- {action: sliderValue 2, result: '6'}
- {action: hit "ArrowLeft"}
- {action: sliderValue 2, result: '5'}
- {action: hit "ArrowLeft"}
- {action: sliderValue 2, result: '4', answers: {read: *d955523e, shownText: " \n\n\n Volume  70  \n  \n\n Done!  ", 'areCovered [[23, 28]]': false, busy 2500 false: false}}
- *610f9456
test_exploring_works_it_and_the_scenario_replays[split_button]:
- {action: clear}
- &a4330788
  action: &977fad73 open "http://127.0.0.1:<port 0>/split_button.html"
  asked: &bfbfeea9 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/split_button.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /split_button.html, {}, {}, '', 601e555e]]
  documents: 1
  answers:
    read: &d76eeec8
      url: http://127.0.0.1:<port 0>/split_button.html
      subject: [New post]
      text: New post Title Save draft ▾
      elements:
      - {ref: 2, role: textbox, name: Title, hint: heading, section: New post, form: 1, on_screen: true, input_type: text, required: true}
      - &d1e9df5c {ref: 3, role: button, name: Save draft, section: New post, form: 1, submits: true, on_screen: true}
      - &8591276c {ref: 4, role: button, name: More, section: New post, form: 1, on_screen: true, shown: [▾, ''], unfolds: [Schedule, Publish]}
      clues: &4d285635 {is_html: true, prose: 24, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New post], lines: "New post\nTitle\nSave draft\n▾", text_is_whole: true}
  happened: &c1593a3d {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/split_button.html', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &6bdc55cc
  action: type "Spring"
  answers:
    read: &d3339209
      url: http://127.0.0.1:<port 0>/split_button.html
      subject: [New post]
      text: New post Title Save draft ▾
      elements: [&04450262 {ref: 2, role: textbox, name: Title, hint: heading, section: New post, form: 1, on_screen: true, input_type: text, value: Spring, required: true}, *d1e9df5c, *8591276c]
      clues: *4d285635
- &e3ada0d1 {action: leaveField, answers: {read: *d3339209, contentOf 2: &5dcce519 {drawn: Spring, held: Spring, onward: [Spring], is_an_editor: false}}}
- {action: aim 4, result: [0, 0]}
- &dd86efb1
  action: click
  answers:
    read: &3969959c
      url: http://127.0.0.1:<port 0>/split_button.html
      subject: [New post]
      text: New post Title Save draft ▾ Schedule Publish
      elements: &11c61d4c
      - *04450262
      - *d1e9df5c
      - {ref: 4, role: button, name: More, section: New post, form: 1, on_screen: true, shown: [▾, '']}
      - {ref: 5, role: menuitem, name: Schedule, section: New post, form: 1, submits: true, on_screen: true}
      - {ref: 6, role: menuitem, name: Publish, section: New post, form: 1, submits: true, on_screen: true}
      clues: {is_html: true, prose: 39, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New post], lines: "New post\nTitle\nSave draft\n▾\nSchedule\nPublish", text_is_whole: true}
- {action: aim 6, result: [0, 0]}
- &23e3751d
  action: click
  answers:
    read: &8998d0bc
      url: http://127.0.0.1:<port 0>/split_button.html
      subject: [New post]
      text: New post Title Save draft ▾ Schedule Publish Done!
      elements: *11c61d4c
      clues: {is_html: true, prose: 44, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New post], lines: "New post\nTitle\nSave draft\n▾\nSchedule\nPublish\nDone!", text_is_whole: true}
    busy 6000 true: false
- {action: clear}
- *a4330788
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *6bdc55cc
- *e3ada0d1
- {action: aim 4, result: [0, 0]}
- *dd86efb1
- {action: aim 6, result: [0, 0]}
- *23e3751d
- {action: clear}
- *a4330788
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *6bdc55cc
- *e3ada0d1
- {action: aim 4, result: [0, 0]}
- *dd86efb1
- {action: aim 6, result: [0, 0]}
- *23e3751d
- {action: clear}
- &7c98e08a
  action: *977fad73
  asked: *bfbfeea9
  documents: 1
  answers: {read: *d76eeec8, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', ['', false, New post], ' ', ['', false, ' ', ['', false, 'Title ', [field, false, '']], ' ', [button, false, Save draft], [button, false, ▾], ' '], '  '], is_whole: true}}
  happened: *c1593a3d
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *6bdc55cc
- &3cb82159
  action: leaveField
  answers:
    read: *d3339209
    contentOf 2: *5dcce519
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', ['', false, New post], ' ', &1fc183d3 ['', false, ' ', ['', false, 'Title ', [field, false, Spring]], ' ', [button, false, Save draft], [button, false, ▾], ' '], '  '], is_whole: true}
- {action: aim 4, result: [0, 0]}
- &1ee6d9fb {action: click, answers: {read: *3969959c, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', ['', false, New post], ' ', *1fc183d3, ' ', &42946430 [aside, false, ' ', [button, false, Schedule], ' ', [button, false, Publish], ' '], ' '], is_whole: true}}}
- {action: aim 6, result: [0, 0]}
- &0e71e4c4
  action: click
  answers:
    read: *8998d0bc
    shownText: &cc2af3db " \n\n\n\n New post \n \n   Title  Spring  \n   Save draft  ▾ \n \n \n   Schedule \n   Publish \n \n Done!  "
    areCovered [[87, 92]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', ['', false, New post], ' ', *1fc183d3, ' ', *42946430, '  Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *7c98e08a
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *6bdc55cc
- *3cb82159
- {action: aim 4, result: [0, 0]}
- *1ee6d9fb
- {action: aim 6, result: [0, 0]}
- *0e71e4c4
- {action: clear}
- *7c98e08a
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *6bdc55cc
- *3cb82159
- {action: aim 4, result: [0, 0]}
- *1ee6d9fb
- {action: aim 6, result: [0, 0]}
- {action: click, answers: {read: *8998d0bc, shownText: *cc2af3db, 'areCovered [[87, 92]]': false, busy 2500 false: false}}
test_exploring_works_it_and_the_scenario_replays[twins]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/twins.html"
  asked: &55dd7f5d [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/twins.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /twins.html, {}, {}, '', 3dcfa43d]]
  documents: 1
  answers:
    read: &b9f82943
      url: http://127.0.0.1:<port 0>/twins.html
      text: Acme Open Initech Open Hooli Open Umbrella Open Globex Open
      elements: &41671e77
      - {ref: 1, role: button, name: Open, row: [Acme, Open], on_screen: true}
      - {ref: 2, role: button, name: Open, row: [Initech, Open], on_screen: true}
      - {ref: 3, role: button, name: Open, row: [Hooli, Open], on_screen: true}
      - {ref: 4, role: button, name: Open, row: [Umbrella, Open], on_screen: true}
      - {ref: 5, role: button, name: Open, row: [Globex, Open], on_screen: true}
      clues: {is_html: true, prose: 50, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme\nOpen\nInitech\nOpen\nHooli\nOpen\nUmbrella\nOpen\nGlobex\nOpen", text_is_whole: true}
  happened: &8c842495 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/twins.html', status: 200, kind: document}]}
- {action: aim 5, result: [0, 0]}
- action: click
  answers:
    read: &7b665f05
      url: http://127.0.0.1:<port 0>/twins.html
      text: Acme Open Initech Open Hooli Open Umbrella Open Globex Open Done!
      elements: *41671e77
      clues: {is_html: true, prose: 55, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme\nOpen\nInitech\nOpen\nHooli\nOpen\nUmbrella\nOpen\nGlobex\nOpen\nDone!", text_is_whole: true}
- {action: clear}
- &fd9ed65f
  action: open "http://127.0.0.1:<port 0>/twins.html"
  asked: *55dd7f5d
  documents: 1
  answers:
    read: *b9f82943
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '   '
      - &1b41921d
        - table
        - false
        - ' '
        - - ''
          - false
          - [line, false, [cell, false, Acme], [cell, false, [button, false, Open], ' ']]
          - [line, false, [cell, false, Initech], [cell, false, [button, false, Open], ' ']]
          - [line, false, [cell, false, Hooli], [cell, false, [button, false, Open], ' ']]
          - [line, false, [cell, false, Umbrella], [cell, false, [button, false, Open], ' ']]
          - [line, false, [cell, false, Globex], [cell, false, [button, false, Open], ' ']]
      - ' '
      is_whole: true
  happened: *8c842495
- {action: aim 5, result: [0, 0]}
- &1994ee23
  action: click
  answers:
    read: *7b665f05
    shownText: &618b41e9 " \n\n\n \n     Acme   Open \n      Initech   Open \n      Hooli   Open \n      Umbrella   Open \n      Globex   Open \n    \n Done!  "
    areCovered [[116, 121]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *1b41921d, '  Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *fd9ed65f
- {action: aim 5, result: [0, 0]}
- *1994ee23
- {action: clear}
- *fd9ed65f
- {action: aim 5, result: [0, 0]}
- {action: click, answers: {read: *7b665f05, shownText: *618b41e9, 'areCovered [[116, 121]]': false, busy 2500 false: false}}
