# Written by `scripts/test --record`, with page scripts 7e328223.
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
- {action: leaveField, answers: {read: *5e90db5c, contentOf 2: &cb9d603f {held: Test, onward: [Test, ''], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &c48ff0aa {action: type "Test", answers: {read: &cbf97a70 {url: 'http://127.0.0.1:<port 0>/awkward_labels.html', text: *0d7ecd74, elements: &8d526d0d [*b0a2b55a, {ref: 3, role: textbox, name: a|b \ c, row: [a|b \ c], form: 1, on_screen: true, input_type: text, value: Test, required: true}, *f665b145], clues: *3de6354d}}}
- {action: leaveField, answers: {read: *cbf97a70, contentOf 3: &12376d64 {held: Test, onward: [Test], is_an_editor: false}}}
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
  answers: &8725ebc0 {read: &2cf5ce45 {url: 'http://127.0.0.1:<port 0>/parts/done.html', text: Done!, clues: &c13606fd {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Done!, text_is_whole: true}}, busy 2500 false: false}
  happened: &a9f1f6be {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/parts/done.html', status: 200, kind: document}]}
- {action: clear}
- &1c164257 {action: *89fac97b, asked: *cfe2f27a, documents: 1, answers: {read: *b40d2cf4, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, 'Draft ', [field, false, '']], ['', false, Leave], '  '], is_whole: true}}, happened: *08a025de}
- {action: aim 2, result: [0, 0]}
- &2cccce6d {action: click, asked: *215d5360, documents: 1, answers: &a5416db0 {read: *2cf5ce45, shownText: " \n\n Done! \n ", 'areCovered [[4, 9]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   Done! '], is_whole: true}, busy 2500 false: false}, happened: *a9f1f6be}
- {action: clear}
- *1c164257
- {action: aim 2, result: [0, 0]}
- *2cccce6d
- {action: clear}
- *1c164257
- {action: aim 2, result: [0, 0]}
- {action: click, asked: *215d5360, documents: 1, answers: &f7cbb77c {read: *2cf5ce45, shownText: " \n\n Done! \n ", 'areCovered [[4, 9]]': false, busy 2500 false: false}, happened: *a9f1f6be}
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
- {action: leaveField, answers: {read: &0dadf0ef {url: 'http://127.0.0.1:<port 0>/commit_on_blur.html', text: Price Save, elements: &74286b63 [*b071c9fc, &cf70505a {ref: 2, role: button, name: Save, on_screen: true}], clues: *6dcd59f2}, contentOf 1: &8a4d17f3 {held: '10', onward: ['10'], is_an_editor: false}}}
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
test_exploring_works_it_and_the_scenario_replays[cookie_wall]:
- {action: clear}
- action: &600dd88c open "http://127.0.0.1:<port 0>/cookie_wall.html"
  asked: &8bf701e1 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/cookie_wall.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /cookie_wall.html, {}, {}, '', 54c37aa3]]
  documents: 1
  answers: {read: &ecfbaa56 {url: 'http://127.0.0.1:<port 0>/cookie_wall.html', text: Go Accept, elements: [{ref: 1, role: button, name: Accept, on_screen: true}], clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Go\nAccept", text_is_whole: true}}}
  happened: &6f772944 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/cookie_wall.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click, answers: {read: &72bccb06 {url: 'http://127.0.0.1:<port 0>/cookie_wall.html', text: Go, elements: &0703013d [{ref: 2, role: button, name: Go, on_screen: true}], clues: {is_html: true, prose: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Go, text_is_whole: true}}}}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: &9b02cc21 {url: 'http://127.0.0.1:<port 0>/cookie_wall.html', text: Go Done!, elements: *0703013d, clues: {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Go\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- &09c4cf7f {action: *600dd88c, asked: *8bf701e1, documents: 1, answers: {read: *ecfbaa56, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Go], ' ', ['', false, [button, false, Accept]], ' '], is_whole: true}}, happened: *6f772944}
- {action: aim 1, result: [0, 0]}
- &6cdc4866 {action: click, answers: {read: *72bccb06, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Go], '  '], is_whole: true}}}
- {action: aim 2, result: [0, 0]}
- &4c9426c9 {action: click, answers: {read: *9b02cc21, shownText: " \n\n\n Go \n\n Done!  ", 'areCovered [[11, 16]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Go], '   Done! '], is_whole: true}, busy 2500 false: false}}
- {action: clear}
- *09c4cf7f
- {action: aim 1, result: [0, 0]}
- *6cdc4866
- {action: aim 2, result: [0, 0]}
- *4c9426c9
- {action: clear}
- *09c4cf7f
- {action: aim 1, result: [0, 0]}
- *6cdc4866
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: *9b02cc21, shownText: " \n\n\n Go \n\n Done!  ", 'areCovered [[11, 16]]': false, busy 2500 false: false}}
test_exploring_works_it_and_the_scenario_replays[custom_select]:
- {action: clear}
- action: &91538d92 open "http://127.0.0.1:<port 0>/custom_select.html"
  asked: &caa69545 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/custom_select.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /custom_select.html, {}, {}, '', a41f5e21]]
  documents: 1
  answers:
    read: &ead0d5eb
      url: http://127.0.0.1:<port 0>/custom_select.html
      text: Colour None
      elements: [{ref: 1, role: combobox, name: Colour, hint: box, on_screen: true, value: None, readonly: true}]
      clues: {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', passages: &f76cdc61 [{own: None, text: None, caption: '', quoted: false, ref: 1}], lines: "Colour\nNone", text_is_whole: true}
  happened: &d23b685c {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/custom_select.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &4130d443
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/custom_select.html
      text: Colour None Red Green
      elements: [{ref: 1, role: combobox, name: Colour, hint: box, on_screen: true, value: None, readonly: true, options: [Red, Green]}, &9f8f3c3f {ref: 2, role: option, name: Red, row: [Red], on_screen: true}, &63726e9c {ref: 3, role: option, name: Green, row: [Green], on_screen: true}]
      clues: {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', passages: *f76cdc61, lines: "Colour\nNone\nRed\nGreen", text_is_whole: true}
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
- &fcf0ff14 {action: *91538d92, asked: *caa69545, documents: 1, answers: {read: *ead0d5eb, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, Colour], ' ', ['', false, None], '  '], is_whole: true}}, happened: *d23b685c}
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
    contentOf 2: &d3cc09d6 {held: '2031-06-15', onward: ['2031-06-15', ''], is_an_editor: false}
- {action: aim 4, result: [0, 0]}
- &5d161cca {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/dates.html', text: Arrival Time Book, elements: [*45477e4f, {ref: 3, role: textbox, name: Time, row: [Time], form: 1, on_screen: true, input_type: time, required: true, error: Please fill out this field.}, *554bc0cf], clues: *0d0904c6}}}
- {action: aim 4, result: [0, 0]}
- *5d161cca
- &9f753f2f
  action: setValue 3 "10:00"
  result: true
  answers:
    read: &0fa32cae {url: 'http://127.0.0.1:<port 0>/dates.html', text: Arrival Time Book, elements: &067a4cfe [*45477e4f, {ref: 3, role: textbox, name: Time, row: [Time], form: 1, on_screen: true, input_type: time, value: '10:00', required: true}, *554bc0cf], clues: *0d0904c6}
    contentOf 3: &9a5e89e5 {held: '10:00', onward: ['10:00'], is_an_editor: false}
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
- {action: selectContents 1, result: true}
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
- {action: selectContents 1, result: true}
- *ac8e6f09
- &410af681 {action: leaveField, answers: {read: *6eb48e43, contentOf 1: *12376d64, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [field, false, Test], ' '], is_whole: true}}}
- {action: focus 1, result: true}
- &53acec78 {action: hit "Enter", answers: {read: *5845961f, shownText: " \n\n\n Test \n Done!  ", 'areCovered [[12, 17]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [field, false, Test], '  Done! '], is_whole: true}, busy 2500 false: false}}
- *a4132694
- {action: clear}
- *a4132694
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *ac8e6f09
- *410af681
- {action: focus 1, result: true}
- *53acec78
- *a4132694
- {action: clear}
- *a4132694
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- *ac8e6f09
- *410af681
- {action: focus 1, result: true}
- {action: hit "Enter", answers: {read: *5845961f, shownText: " \n\n\n Test \n Done!  ", 'areCovered [[12, 17]]': false, busy 2500 false: false}}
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
- {action: click, answers: {read: &3aa19227 {url: *6eeda60a, text: Finish, elements: &4eccc8db [{ref: 2, role: button, name: Finish, on_screen: true}], clues: {is_html: true, prose: 6, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', routes_by_hash: true, lines: Finish, text_is_whole: true}}}}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: &1025a178 {url: *6eeda60a, text: Finish Done!, elements: *4eccc8db, clues: {is_html: true, prose: 11, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', routes_by_hash: true, lines: "Finish\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- &9817a509 {action: *96d1a48b, asked: *496d1ed9, documents: 1, answers: {read: *7f18e59c, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ['', false, Orders]], '  '], is_whole: true}}, happened: *26e505e7}
- {action: aim 1, result: [0, 0]}
- &d4fa8dae {action: click, answers: {read: *3aa19227, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, [button, false, Finish]], '  '], is_whole: true}}}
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
      elements: [{ref: 2, role: link, name: Tools, href: &c93dc6a2 'http://127.0.0.1:<port 0>/hover_menu_css.html#tools', row: [Tools], region: nav, hovers: true, floating: true, on_screen: true}]
      clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', dangling: &e30d0d9b [*c93dc6a2], lines: "Products\nTools", text_is_whole: true}
- {action: aim 2, result: [0, 0]}
- &16ed1b65
  action: hover
  answers:
    read: &d9c85f0c
      url: http://127.0.0.1:<port 0>/hover_menu_css.html
      text: Products Tools Hammers
      elements: &8afad8ef [{ref: 2, role: link, name: Tools, href: *c93dc6a2, row: [Tools, Hammers], region: nav, floating: true, on_screen: true}, {ref: 3, role: link, name: Hammers, row: [Hammers], region: nav, floating: true, on_screen: true}]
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
      elements: &68999169 [{ref: 1, role: button, name: Star, on_screen: true}, {ref: 2, role: button, name: '', test_id: pin, on_screen: true}, {ref: 3, role: button, name: '', hint: icon-flag, on_screen: true}]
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
test_exploring_works_it_and_the_scenario_replays[modal]:
- {action: clear}
- &0393739d
  action: open "http://127.0.0.1:<port 0>/modal.html"
  asked: &adb32862 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/modal.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /modal.html, {}, {}, '', a0c8c58b]]
  documents: 1
  answers: {read: &23e09557 {url: 'http://127.0.0.1:<port 0>/modal.html', text: Open Save, elements: &489cd717 [{ref: 1, role: button, name: Open, on_screen: true}, *cf70505a], clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Open\nSave", text_is_whole: true}}}
  happened: &850bba6e {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/modal.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- action: click
  answers: {read: &1568c910 {url: 'http://127.0.0.1:<port 0>/modal.html', text: Open Save Save, elements: &28b05fe7 [{ref: 4, role: button, name: Save, region: dialog, form: 3, on_screen: true}], dialog: Save, clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Open\nSave\nSave", text_is_whole: true}}}
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: &a7ba7e54 {url: 'http://127.0.0.1:<port 0>/modal.html', text: Open Save Save Done!, elements: *28b05fe7, dialog: Save, clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Open\nSave\nSave\nDone!", text_is_whole: true}}, busy 6000 true: false}}
- {action: clear}
- *0393739d
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/modal.html', text: Open Save, elements: *489cd717, clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Open\nSave", text_is_whole: true}}}}
- {action: clear}
- &eb554dbb {action: 'open "http://127.0.0.1:<port 0>/modal.html"', asked: *adb32862, documents: 1, answers: {read: *23e09557, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Open], [button, false, Save], '  '], is_whole: true}}, happened: *850bba6e}
- {action: aim 1, result: [0, 0]}
- &38cbd176 {action: click, answers: {read: *1568c910, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Open], [button, false, Save], ' ', ['', false, [button, false, Save]], ' '], is_whole: true}}}
- {action: aim 4, result: [0, 0]}
- &983a56c5
  action: click
  answers:
    read: *a7ba7e54
    shownText: " \n\n\n Open  Save \n  Save  \n Done!  "
    areCovered [[27, 32]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, Open], [button, false, Save], ' ', ['', false, [button, false, Save]], '  Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *eb554dbb
- {action: aim 1, result: [0, 0]}
- *38cbd176
- {action: aim 4, result: [0, 0]}
- *983a56c5
- {action: clear}
- *eb554dbb
- {action: aim 1, result: [0, 0]}
- *38cbd176
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: *a7ba7e54, shownText: " \n\n\n Open  Save \n  Save  \n Done!  ", 'areCovered [[27, 32]]': false, busy 2500 false: false}}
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
test_exploring_works_it_and_the_scenario_replays[new_tabs]:
- {action: clear}
- action: &3a1204ea open "http://127.0.0.1:<port 0>/new_tabs.html"
  asked: &3a7947e6 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/new_tabs.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /new_tabs.html, {}, {}, '', 74df31ab]]
  documents: 1
  answers:
    read: &cd0f5423
      url: http://127.0.0.1:<port 0>/new_tabs.html
      text: Details
      elements: [{ref: 1, role: link, name: Details, href: 'http://127.0.0.1:<port 0>/parts/popup.html', new_tab: true, on_screen: true}]
      clues: {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Details, text_is_whole: true}
  happened: &2326c9ae {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/new_tabs.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- action: click
  asked: &cb04b5ea [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/parts/popup.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /parts/popup.html, {}, {}, '', 230ff8e3]]
  documents: 1
  answers: {read: &0530ee8b {url: 'http://127.0.0.1:<port 0>/parts/popup.html', text: Pop up, elements: [{ref: 1, role: button, name: Pop up, on_screen: true}], clues: {is_html: true, prose: 6, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Pop up, text_is_whole: true}}}
  happened: &41495a84 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/parts/popup.html', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- {action: click, asked: &f636a324 [*16c5db24, *32123467], documents: 1, answers: *8725ebc0, happened: *a9f1f6be}
- {action: clear}
- &566e3b44 {action: *3a1204ea, asked: *3a7947e6, documents: 1, answers: {read: *cd0f5423, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, Details], ' '], is_whole: true}}, happened: *2326c9ae}
- {action: aim 1, result: [0, 0]}
- &36298b0c {action: click, asked: *cb04b5ea, documents: 1, answers: {read: *0530ee8b, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [button, false, Pop up], ' '], is_whole: true}}, happened: *41495a84}
- {action: aim 1, result: [0, 0]}
- &29779fe2 {action: click, asked: *f636a324, documents: 1, answers: *a5416db0, happened: *a9f1f6be}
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
- {action: click, asked: *f636a324, documents: 1, answers: *f7cbb77c, happened: *a9f1f6be}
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
- &78992fa7 {action: leaveField, answers: {read: *e41258da, contentOf 2: &ba8eebb4 {held: Rex, onward: [Rex, 'on', 'on'], is_an_editor: false}}}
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
- {action: aim 4, result: [0, 0]}
- &92951a49
  action: click
  answers:
    read:
      url: *b2dce222
      text: *f5ba50b9
      elements: &5b83a310 [*2270d5a0, *7ff99921, {ref: 4, role: radio, name: Dental, hint: kind, row: [Dental], section: Reason, form: 1, on_screen: true, input_type: radio, checked: true, error: Give a name and a reason}, *4e7ba816]
      notices: *7c4524fa
      clues: {is_html: true, prose: 62, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Reason], idle_click: true, lines: *9da849b3, text_is_whole: true}
- {action: aim 5, result: [0, 0]}
- &c37064e1
  action: click
  answers:
    read:
      url: *b2dce222
      text: Pet's name Reason Check-up Dental Continue Give a name and a reason Done!
      elements: *5b83a310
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
- {action: aim 4, result: [0, 0]}
- *92951a49
- {action: aim 5, result: [0, 0]}
- *c37064e1
- {action: clear}
- *70dc9ca1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *78992fa7
- {action: aim 5, result: [0, 0]}
- *d6ee0434
- {action: aim 4, result: [0, 0]}
- *92951a49
- {action: aim 5, result: [0, 0]}
- *c37064e1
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
- &827a97a9
  action: click
  answers:
    read: &43a6a7d3
      url: *b2dce222
      text: Pet's name Reason Check-up Dental Continue
      elements: &a254dd35 [*2270d5a0, *7ff99921, {ref: 4, role: radio, name: Dental, hint: kind, row: [Dental], section: Reason, form: 1, on_screen: true, input_type: radio, checked: true}, *4e7ba816]
      clues: {is_html: true, prose: 38, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Reason], idle_click: true, lines: "Pet's name\nReason\nCheck-up\nDental\nContinue", text_is_whole: true}
- {action: aim 5, result: [0, 0]}
- &49a09621
  action: click
  answers:
    read: &d892f493 {url: *b2dce222, text: Pet's name Reason Check-up Dental Continue Done!, elements: *a254dd35, clues: {is_html: true, prose: 43, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Reason], lines: "Pet's name\nReason\nCheck-up\nDental\nContinue\nDone!", text_is_whole: true}}
    busy 6000 true: false
- {action: clear}
- *70dc9ca1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *78992fa7
- {action: aim 4, result: [0, 0]}
- *827a97a9
- {action: aim 5, result: [0, 0]}
- *49a09621
- {action: clear}
- &39ee6104
  action: *43149e93
  asked: *fef7ec6a
  documents: 1
  answers:
    read: *3096f9bc
    window.__rlbdd && ( bdd/layout.js)():
      tree: ['', false, '   ', ['', false, ' ', ['', false, 'Pet''s name ', [field, false, '']], ' ', &43507789 ['', false, ['', false, Reason], ' ', [button, false, ' Check-up'], ' ', [button, false, ' Dental'], ' '], ' ', [button, false, Continue], ' '], '  ']
      is_whole: true
  happened: *da5178c1
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- &bb773f07
  action: leaveField
  answers: {read: *e41258da, contentOf 2: *ba8eebb4, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ' ', &c403eefc ['', false, 'Pet''s name ', [field, false, Rex]], ' ', *43507789, ' ', [button, false, Continue], ' '], '  '], is_whole: true}}
- {action: aim 4, result: [0, 0]}
- &20b658da
  action: click
  answers:
    read: *43a6a7d3
    contentOf 4: {held: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &721fd566 ['', false, ' ', *c403eefc, ' ', ['', false, ['', false, Reason], ' ', [button, false, ' Check-up'], ' ', ['', false, ' Dental'], ' '], ' ', [button, false, Continue], ' '], '  '], is_whole: true}
- {action: aim 5, result: [0, 0]}
- &78b647ae
  action: click
  answers:
    read: *d892f493
    shownText: &c3f12282 " \n\n\n \n   Pet's name  Rex  \n    Reason \n      on  Check-up \n      on  Dental \n   \n   Continue \n \n  \n Done!  "
    areCovered [[100, 105]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', *721fd566, '   Done! '], is_whole: true}
    busy 2500 false: false
- *39ee6104
- {action: clear}
- *39ee6104
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *bb773f07
- {action: aim 4, result: [0, 0]}
- *20b658da
- {action: aim 5, result: [0, 0]}
- *78b647ae
- *39ee6104
- {action: clear}
- *39ee6104
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *e460d48d
- *bb773f07
- {action: aim 4, result: [0, 0]}
- *20b658da
- {action: aim 5, result: [0, 0]}
- {action: click, answers: {read: *d892f493, shownText: *c3f12282, 'areCovered [[100, 105]]': false, busy 2500 false: false}}
test_exploring_works_it_and_the_scenario_replays[radios_and_switches]:
- {action: clear}
- &50a9e075
  action: &1de1c8c5 open "http://127.0.0.1:<port 0>/radios_and_switches.html"
  asked: &7bd9b2a6 [[gate, {method: GET, url: &1e390cb9 'http://127.0.0.1:<port 0>/radios_and_switches.html', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /radios_and_switches.html, {}, {}, '', 4f770014]]
  documents: 1
  answers:
    read: &163743bd
      url: *1e390cb9
      text: Standard Express Gift wrap Newsletter
      elements: &1928c252
      - &0855f41f {ref: 1, role: radio, name: Standard, hint: speed, row: [Standard], on_screen: true, input_type: radio, checked: true}
      - &77be9277 {ref: 2, role: radio, name: Express, hint: speed express, row: [Express], on_screen: true, input_type: radio}
      - &af922cfc {ref: 3, role: switch, name: Gift wrap, hint: gift, on_screen: true}
      - &14497c66 {ref: 4, role: checkbox, name: Newsletter, hint: news, on_screen: true, input_type: checkbox, checked: true}
      clues: &e77acf0e {is_html: true, prose: 34, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Standard\nExpress\nGift wrap\nNewsletter", text_is_whole: true}
  happened: &17bcd0b5 {requests: [{method: GET, url: *1e390cb9, status: 200, kind: document}]}
- {action: aim 4, result: [0, 0]}
- &01e5bb12
  action: click
  answers:
    read: &af51e28b
      url: *1e390cb9
      text: Standard Express Gift wrap Newsletter
      elements: [*0855f41f, *77be9277, *af922cfc, &cce24224 {ref: 4, role: checkbox, name: Newsletter, hint: news, on_screen: true, input_type: checkbox}]
      clues: &95364c3c {is_html: true, prose: 34, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Standard\nExpress\nGift wrap\nNewsletter", text_is_whole: true}
- {action: aim 2, result: [0, 0]}
- &680282ab
  action: click
  answers:
    read:
      url: *1e390cb9
      text: Standard Express Gift wrap Newsletter
      elements: [&ec797e94 {ref: 1, role: radio, name: Standard, hint: speed, row: [Standard], on_screen: true, input_type: radio}, &527956c3 {ref: 2, role: radio, name: Express, hint: speed express, row: [Express], on_screen: true, input_type: radio, checked: true}, *af922cfc, *cce24224]
      clues: *e77acf0e
- {action: aim 1, result: [0, 0]}
- *01e5bb12
- {action: aim 3, result: [0, 0]}
- &7e0b435a {action: click, answers: {read: &b9d1cb5c {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: &8317ff9c [*0855f41f, *77be9277, &5eedf6e1 {ref: 3, role: switch, name: Gift wrap, hint: gift, on_screen: true, checked: true}, *cce24224], clues: *e77acf0e}}}
- {action: aim 3, result: [0, 0]}
- &7000a24a {action: click, answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: *8317ff9c, clues: *95364c3c}}}
- {action: aim 2, result: [0, 0]}
- &17b6db2f
  action: click
  answers:
    read: &2d587812 {url: *1e390cb9, text: Standard Express Gift wrap Newsletter Done!, elements: [*ec797e94, *527956c3, *5eedf6e1, *cce24224], clues: {is_html: true, prose: 39, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Standard\nExpress\nGift wrap\nNewsletter\nDone!", text_is_whole: true}}
    busy 6000 true: false
- {action: clear}
- *50a9e075
- {action: aim 2, result: [0, 0]}
- &d502cd92 {action: click, answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: [*ec797e94, *527956c3, *af922cfc, *14497c66], clues: *e77acf0e}}}
- {action: clear}
- *50a9e075
- {action: aim 2, result: [0, 0]}
- *d502cd92
- {action: clear}
- *50a9e075
- {action: aim 2, result: [0, 0]}
- *d502cd92
- {action: aim 1, result: [0, 0]}
- {action: click, answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: *1928c252, clues: *95364c3c}}}
- {action: aim 3, result: [0, 0]}
- &8b8d0267 {action: click, answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: &ad36bc09 [*0855f41f, *77be9277, *5eedf6e1, *14497c66], clues: *e77acf0e}}}
- {action: aim 3, result: [0, 0]}
- &fd336f54 {action: click, answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: *ad36bc09, clues: *95364c3c}}}
- {action: aim 2, result: [0, 0]}
- &0231fe42 {action: click, answers: {read: {url: *1e390cb9, text: Standard Express Gift wrap Newsletter, elements: [*ec797e94, *527956c3, *5eedf6e1, *14497c66], clues: *e77acf0e}}}
- {action: clear}
- *50a9e075
- {action: aim 3, result: [0, 0]}
- *8b8d0267
- {action: aim 3, result: [0, 0]}
- *fd336f54
- {action: aim 2, result: [0, 0]}
- *0231fe42
- {action: clear}
- *50a9e075
- {action: aim 4, result: [0, 0]}
- *01e5bb12
- {action: aim 2, result: [0, 0]}
- *680282ab
- {action: clear}
- *50a9e075
- {action: aim 4, result: [0, 0]}
- *01e5bb12
- {action: aim 2, result: [0, 0]}
- *680282ab
- {action: clear}
- *50a9e075
- {action: aim 4, result: [0, 0]}
- *01e5bb12
- {action: aim 3, result: [0, 0]}
- *7e0b435a
- {action: aim 3, result: [0, 0]}
- *7000a24a
- {action: aim 2, result: [0, 0]}
- *17b6db2f
- {action: clear}
- *50a9e075
- {action: aim 4, result: [0, 0]}
- *01e5bb12
- {action: aim 3, result: [0, 0]}
- *7e0b435a
- {action: aim 3, result: [0, 0]}
- *7000a24a
- {action: aim 2, result: [0, 0]}
- *17b6db2f
- {action: clear}
- *50a9e075
- {action: aim 3, result: [0, 0]}
- *8b8d0267
- {action: aim 3, result: [0, 0]}
- *fd336f54
- {action: aim 2, result: [0, 0]}
- *0231fe42
- {action: clear}
- *50a9e075
- {action: aim 4, result: [0, 0]}
- *01e5bb12
- {action: aim 3, result: [0, 0]}
- *7e0b435a
- {action: aim 3, result: [0, 0]}
- *7000a24a
- {action: aim 2, result: [0, 0]}
- *17b6db2f
- {action: clear}
- *50a9e075
- {action: aim 4, result: [0, 0]}
- *01e5bb12
- {action: aim 3, result: [0, 0]}
- *7e0b435a
- {action: aim 3, result: [0, 0]}
- *7000a24a
- {action: aim 2, result: [0, 0]}
- *17b6db2f
- {action: clear}
- *50a9e075
- {action: aim 4, result: [0, 0]}
- *01e5bb12
- {action: aim 3, result: [0, 0]}
- *7e0b435a
- {action: aim 2, result: [0, 0]}
- *17b6db2f
- {action: clear}
- *50a9e075
- {action: aim 4, result: [0, 0]}
- *01e5bb12
- {action: aim 3, result: [0, 0]}
- *7e0b435a
- {action: aim 2, result: [0, 0]}
- *17b6db2f
- {action: clear}
- &af3d9630
  action: *1de1c8c5
  asked: *7bd9b2a6
  documents: 1
  answers: {read: *163743bd, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', ['', false, ' Standard'], ' ', [button, false, ' Express'], ' ', [button, false, Gift wrap], ' ', ['', false, ' Newsletter'], '  '], is_whole: true}}
  happened: *17bcd0b5
- {action: aim 4, result: [0, 0]}
- &da763f98
  action: click
  answers: {read: *af51e28b, contentOf 4: {held: false}, window.__rlbdd && ( bdd/layout.js)(): &4497ebd6 {tree: ['', false, '   ', ['', false, ' Standard'], ' ', [button, false, ' Express'], ' ', [button, false, Gift wrap], ' ', [button, false, ' Newsletter'], '  '], is_whole: true}}
- {action: aim 3, result: [0, 0]}
- &af0872b0 {action: click, answers: {read: *b9d1cb5c, contentOf 3: {held: true}, window.__rlbdd && ( bdd/layout.js)(): *4497ebd6}}
- {action: aim 2, result: [0, 0]}
- &89e078c5
  action: click
  answers:
    read: *2d587812
    contentOf 2: {held: true}
    shownText: &eb0bfeef " \n\n\n  on  Standard \n  Express \n Gift wrap \n  on  Newsletter \n\n Done!  "
    areCovered [[63, 68]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', [button, false, ' Standard'], ' ', ['', false, ' Express'], ' ', [button, false, Gift wrap], ' ', [button, false, ' Newsletter'], '   Done! '], is_whole: true}
    busy 2500 false: false
- {action: clear}
- *af3d9630
- {action: aim 4, result: [0, 0]}
- *da763f98
- {action: aim 3, result: [0, 0]}
- *af0872b0
- {action: aim 2, result: [0, 0]}
- *89e078c5
- {action: clear}
- *af3d9630
- {action: aim 4, result: [0, 0]}
- *da763f98
- {action: aim 3, result: [0, 0]}
- *af0872b0
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: *2d587812, contentOf 2: {held: true}, shownText: *eb0bfeef, 'areCovered [[63, 68]]': false, busy 2500 false: false}}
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
  answers: {read: &fc3b6e44 {url: *eb750448, text: Password Again Join, elements: [&f903fd09 {ref: 2, role: textbox, name: Password, hint: one, row: [Password], form: 1, on_screen: true, input_type: password, value: '***************', required: true, min_length: 12}, *9c060178, *10381c06], clues: *17013abf}}
- {action: leaveField, answers: {read: *fc3b6e44, contentOf 2: &aea29aa4 {held: Trial-run-4821!, onward: [Trial-run-4821!, ''], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &3cec8947 {action: type "Trial-run-4821!", answers: {read: &8ab64563 {url: *eb750448, text: Password Again Join, elements: &8671adba [*f903fd09, {ref: 3, role: textbox, name: Again, hint: two, row: [Again], form: 1, on_screen: true, input_type: password, value: '***************', required: true}, *10381c06], clues: *17013abf}}}
- {action: leaveField, answers: {read: *8ab64563, contentOf 3: &36f133a1 {held: Trial-run-4821!, onward: [Trial-run-4821!], is_an_editor: false}}}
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
- &8597a8fc {action: leaveField, answers: {read: *fc3b6e44, contentOf 2: *aea29aa4, window.__rlbdd && ( bdd/layout.js)(): *0ddce9be}}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *3cec8947
- &2119623b {action: leaveField, answers: {read: *8ab64563, contentOf 3: *36f133a1, window.__rlbdd && ( bdd/layout.js)(): *0ddce9be}}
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
      elements: &18789cd8 [&b7b96523 {ref: 1, role: textbox, name: Summary, hint: summary, row: [Summary], on_screen: true, input_type: textarea}, &50d8c501 {ref: 2, role: textbox, name: Story, on_screen: true, input_type: textarea}, &2cd6f2cc {ref: 3, role: button, name: Publish, on_screen: true}]
      clues: {is_html: true, prose: 19, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Summary\nStory\nPublish", text_is_whole: true}
  happened: &2d2d9dcf {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/rich_text.html', status: 200, kind: document}]}
- {action: aim 3, result: [0, 0]}
- &a3713e93 {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/rich_text.html', text: Summary Story Publish, elements: *18789cd8, clues: {is_html: true, prose: 19, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Summary\nStory\nPublish", text_is_whole: true}}}}
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- &abef2fa4
  action: type "A short test"
  answers:
    read: &f2a92acb
      url: http://127.0.0.1:<port 0>/rich_text.html
      text: Summary A short test Story Publish
      elements: &9f795566 [&ddc01b21 {ref: 1, role: textbox, name: Summary, hint: summary, row: [Summary, A short test], on_screen: true, input_type: textarea, value: A short test}, *50d8c501, *2cd6f2cc]
      clues: {is_html: true, prose: 31, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Summary\nA short test\nStory\nPublish", text_is_whole: true}
- &29a76324 {action: leaveField, answers: {read: *f2a92acb, contentOf 1: &110b7d04 {held: A short test, onward: [], is_an_editor: true}}}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &57323759
  action: &89145f72 type "This text was entered by an automated test."
  answers:
    read: &d08c1a5e
      url: http://127.0.0.1:<port 0>/rich_text.html
      text: Summary A short test Story This text was entered by an automated test. Publish
      elements: &58eb8074 [*ddc01b21, &1e23964a {ref: 2, role: textbox, name: Story, on_screen: true, input_type: textarea, value: This text was entered by an automated test.}, *2cd6f2cc]
      clues: {is_html: true, prose: 74, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Summary\nA short test\nStory\nThis text was entered by an automated test.\nPublish", text_is_whole: true}
- &300bfaf6 {action: leaveField, answers: {read: *d08c1a5e, contentOf 2: &cab97418 {held: This text was entered by an automated test., onward: [], is_an_editor: true}}}
- {action: aim 3, result: [0, 0]}
- &dd38f761
  action: click
  answers:
    read: &af385ad6
      url: http://127.0.0.1:<port 0>/rich_text.html
      text: Summary A short test Story This text was entered by an automated test. Publish Done!
      elements: *58eb8074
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
      clues: {is_html: true, prose: 62, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: &001bc2ea "Summary\nStory\nThis text was entered by an automated test.\nPublish", text_is_whole: true}
- {action: leaveField, answers: {read: *98564bb2, contentOf 2: *cab97418}}
- {action: aim 3, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/rich_text.html', text: *351798a8, elements: *44340d95, clues: {is_html: true, prose: 62, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: *001bc2ea, text_is_whole: true}}}}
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
  answers: {read: {url: 'http://127.0.0.1:<port 0>/rich_text.html', text: Summary A short test Story Publish, elements: *9f795566, clues: {is_html: true, prose: 31, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Summary\nA short test\nStory\nPublish", text_is_whole: true}}}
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
  answers: {read: *f2a92acb, contentOf 1: *110b7d04, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   ', &01e8b589 [card, false, ['', false, Summary], ['', false, A short test]], ' ', [card, false, ['', false, Story]], ' ', [button, false, Publish], ' '], is_whole: true}}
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
- {action: leaveField, answers: {read: *78095031, contentOf 1: &a3f8228a {held: Vanessaside, onward: [Vanessaside], is_an_editor: false}}}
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
  answers: {read: &ba8ced63 {url: 'http://127.0.0.1:<port 0>/sliders.html', text: Volume, elements: [&93f65878 {ref: 1, role: textbox, name: Volume, hint: volume, on_screen: true, input_type: range, value: '70'}, *633a909a], clues: *d20310e6}, contentOf 1: &17bb6db5 {held: '70', onward: ['70'], is_an_editor: false}}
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
