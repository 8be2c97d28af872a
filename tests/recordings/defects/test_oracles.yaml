# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_defect_is_seen_as_its_kind_alone[404]:
- {action: clear}
- &b52fc668
  action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', b21a7556]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Go, elements: [{ref: 1, role: link, name: Go, href: 'http://127.0.0.1:<port 0>/there', on_screen: true}], clues: &852e7cb7 {is_html: true, prose: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Go, text_is_whole: true}}}
  happened: &859db046 {requests: &f9aeb926 [&3489a304 {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', d3764be7]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/there', text: Gone, clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Gone, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/there', status: 404, kind: document}]}
- &a0795a6f {action: prefer_dark true, result: true, answers: {'(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}}
- &26dc5d0f {action: prefer_dark false, result: true, answers: {'(() => { defects/shown.js defects/layout.js return layout(); })()': []}}
test_a_defect_is_seen_as_its_kind_alone[5xx]:
- {action: clear}
- &2a3d36cf
  action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 16de1111]]
  documents: 1
  answers: &c02c94e6 {read: &f9434006 {url: 'http://127.0.0.1:<port 0>/', text: Export, elements: &dba4c70f [{ref: 1, role: button, name: Export, on_screen: true}], clues: &6a85d868 {is_html: true, prose: 6, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Export, text_is_whole: true}}}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /api, {}, {}, '', b87c2a4e]]
  answers: &510c6dd7
    read: {url: 'http://127.0.0.1:<port 0>/', text: Export, elements: *dba4c70f, clues: {is_html: true, prose: 6, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: Export, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/api', status: 503, kind: fetch}]}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[anchor]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', b08d3d5f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Prices]
      text: Go Prices
      elements: &ce260c16 [{ref: 1, role: link, name: Go, on_screen: true, anchor: 'http://127.0.0.1:<port 0>/#prices'}]
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Prices], dangling: ['http://127.0.0.1:<port 0>/#prices'], lines: "Go\nPrices", text_is_whole: true}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#prices
      subject: [Prices]
      text: Go Prices
      elements: *ce260c16
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Prices], dangling: ['http://127.0.0.1:<port 0>/#prices'], anchor_missing: true, idle_click: true, lines: "Go\nPrices", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[another status]:
- {action: clear}
- &ecabf77a
  action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', bf8cac07]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: No. Status 1 Paid 2 Paid
      elements: &c2c29b80 [{ref: 1, role: select, name: Status, on_screen: true, value: All, options: [All, Draft, Sent, Paid, Unpaid]}]
      clues: {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "No.\nStatus\n1\nPaid\n2\nPaid", text_is_whole: true}
  happened: *859db046
- action: selectOption 1 "Draft" 0
  result: 1
  asked: [[server, 0, GET, /Draft, {}, {}, '', 1762266a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/Draft?status
      text: No. Status 1 Sent 2 Sent
      elements: *c2c29b80
      clues: &9ccd058f {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', columns: [{header: No., cells: ['1', '2'], ref: 2}, {header: Status, cells: [Sent, Sent], ref: 3}], lines: "No.\nStatus\n1\nSent\n2\nSent", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: &229c835e {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/Draft?status', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[blank]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', 72a394d3]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/there', loading: true, clues: &d30a651f {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', text_is_whole: true}}, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}
  happened: &eb8ca04e {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/there', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[dead button]: [{action: clear}, {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', d92d505b]], documents: 1, answers: *c02c94e6, happened: *859db046}, {action: aim 1, result: [0, 0]}, {action: click, answers: *510c6dd7}, *a0795a6f, *26dc5d0f]
test_a_defect_is_seen_as_its_kind_alone[dead end]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', c3aeebbf]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/there', subject: [Sent], text: Sent It is on its way., clues: {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Sent], lines: "Sent\nIt is on its way.", text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *eb8ca04e
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[dead link]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', 1815b762]], documents: 1, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Go, elements: &b2fe5434 [{ref: 1, role: link, name: Go, on_screen: true}], clues: *852e7cb7}}, happened: *859db046}
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/#', text: Go, elements: *b2fe5434, clues: {is_html: true, prose: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: Go, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[dead suggestion]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', cf637c3c]], documents: 1, answers: {read: {url: 'http://127.0.0.1:<port 0>/', elements: [{ref: 1, role: textbox, name: City, on_screen: true, input_type: text}], clues: *d30a651f}}, happened: *859db046}
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: listens}
- action: type "Le"
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Leeds
      elements: [&4283fa5d {ref: 1, role: textbox, name: City, on_screen: true, input_type: text, value: Le}, {ref: 2, role: option, name: Leeds, row: [Leeds], on_screen: true}]
      clues: {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Leeds, text_is_whole: true}
    contentOf 1: {drawn: Le, held: Le, onward: [Le], is_an_editor: false}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', elements: [*4283fa5d], clues: *d30a651f}, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[discount left out]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 9b5a0246]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Item Qty Price Amount Tea 2 $3.00 $6.00 Mug 1 $8.50 $8.50 Subtotal $14.50 Discount -$2.00 Total $14.50
      clues:
        is_html: true
        prose: 88
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        totals:
        - &878f97e8 {label: Subtotal, amount: $14.50, rest: $14.50, lines: &36e7c355 [&5247a20c {text: Tea 2 $3.00 $6.00, figures: ['2', $3.00, $6.00], is_item: true, group: 0}, &a0f07131 {text: Mug 1 $8.50 $8.50, figures: ['1', $8.50, $8.50], is_item: true, group: 0}], ref: 1}
        - {label: Total, amount: $14.50, rest: $14.50, lines: [*5247a20c, *a0f07131, &133bb53e {text: Subtotal $14.50, figures: [$14.50], is_item: false, group: 1}, &394f89d8 {text: Discount -$2.00, figures: [-$2.00], is_item: false, group: 1}], ref: 2}
        lines: "Item\nQty\nPrice\nAmount\nTea\n2\n$3.00\n$6.00\nMug\n1\n$8.50\n$8.50\nSubtotal $14.50\nDiscount -$2.00\nTotal $14.50"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[error page with 200]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', 200c5706]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/there
      subject: [Oops! Something went wrong]
      text: Home Oops! Something went wrong
      elements: &0a65b819 [{ref: 1, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}]
      clues: {is_html: true, prose: 26, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Oops! Something went wrong], lines: "Home\nOops! Something went wrong", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *eb8ca04e
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[exception after a look at the opener]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 897de6a8]]
  documents: 1
  answers: &87da4af3
    read: {url: 'http://127.0.0.1:<port 0>/', text: Hi, clues: {is_html: true, prose: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Hi, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: *f9aeb926, exceptions: [{message: 'TypeError: Cannot read properties of null (reading ''x'')', script_url: 'http://127.0.0.1:<port 0>/'}]}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[exception]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', f7295312]], documents: 1, answers: *c02c94e6, happened: *859db046}
- {action: aim 1, result: [0, 0]}
- {action: click, answers: *510c6dd7, happened: {exceptions: [{message: 'ReferenceError: missing is not defined', script_url: 'http://127.0.0.1:<port 0>/'}]}}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[form leads to 404]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', b8a4f245]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Export, elements: [{ref: 2, role: button, name: Export, form: 1, submits: true, sends_to: /send, on_screen: true}], clues: *6a85d868}}
  happened: *859db046
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /send, {}, {}, '', '59883075'], [server, 0, GET, /gone, {}, {}, '', ac8c5860]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/gone', text: Not found, clues: {is_html: true, prose: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Not found, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/send', status: 303, kind: document}, {method: GET, url: 'http://127.0.0.1:<port 0>/gone', status: 404, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[image]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', fea64836], [server, 0, GET, /us.png, {}, {}, '', ac8c5860]]
  documents: 1
  answers: &29e9a4d1
    read: {url: 'http://127.0.0.1:<port 0>/', text: Us, clues: {is_html: true, prose: 2, media: 1, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', broken_images: [{text: 'http://127.0.0.1:<port 0>/us.png', caption: '', ref: 1}], lines: Us, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [*3489a304, {method: GET, url: 'http://127.0.0.1:<port 0>/us.png', status: 404, kind: image}]}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[leak in a field]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', b2cc3a01]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: City, elements: [{ref: 1, role: textbox, name: City, on_screen: true, input_type: text, value: 'null'}], clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: City, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[leak]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', ed3a41b1]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: Due undefined, clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', passages: [{own: undefined, text: undefined, caption: Due, quoted: false, ref: 1}], lines: "Due\nundefined", text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[name refused]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 6d61da9d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Last name Export
      elements: [{ref: 1, role: textbox, name: Last name, hint: last, on_screen: true, input_type: text}, &e3a6cacb {ref: 2, role: button, name: Export, on_screen: true}]
      clues: &55d0329b {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Last name\nExport", text_is_whole: true}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- {action: type "O'Hara", answers: {read: &150c10e9 {url: 'http://127.0.0.1:<port 0>/', text: Last name Export, elements: [{ref: 1, role: textbox, name: Last name, hint: last, on_screen: true, input_type: text, value: O'Hara}, *e3a6cacb], clues: *55d0329b}}}
- {action: leaveField, answers: {read: *150c10e9, contentOf 1: {drawn: O'Hara, held: O'Hara, onward: [O'Hara], is_an_editor: false}}}
- {action: aim 2, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Last name Letters only Export
      elements: [{ref: 1, role: textbox, name: Last name, hint: last, on_screen: true, input_type: text, value: O'Hara, error: Letters only}, *e3a6cacb]
      notices: [{text: Letters only, error: true}]
      clues: {is_html: true, prose: 27, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Last name\nLetters only\nExport", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[no such endpoint]:
- {action: clear}
- &a59a64b8 {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', 3652d644]], documents: 1, answers: *c02c94e6, happened: *859db046}
- {action: aim 1, result: [0, 0]}
- {action: click, asked: [[server, 0, POST, /api, {}, {}, '', '96936226']], answers: *510c6dd7, happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/api', status: 404, kind: fetch}]}}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[nothing but menus]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', 02d369ee]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/there', text: Home, elements: *0a65b819, clues: {is_html: true, has_main: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Home, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *eb8ca04e
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[page as image]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', fea64836], [server, 0, GET, /us.png, {}, {}, '', 27ec7f98]]
  documents: 1
  answers: *29e9a4d1
  happened: {requests: [*3489a304, {method: GET, url: 'http://127.0.0.1:<port 0>/us.png', status: 200, kind: image}]}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[php warning]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 45eddf5c]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: 'Warning: Undefined key in /srv/a.php on line 7'
      clues: {is_html: true, prose: 46, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', passages: [{own: Warning, text: 'Warning: Undefined key in /srv/a.php on line 7', caption: '', quoted: false, ref: 1}], lines: 'Warning: Undefined key in /srv/a.php on line 7', text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[rejection]: [{action: clear}, {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', 3ee0ed9d]], documents: 1, answers: *87da4af3, happened: {requests: *f9aeb926, exceptions: [{message: 'Error: no', script_url: 'http://127.0.0.1:<port 0>/'}]}}, *a0795a6f, *26dc5d0f]
test_a_defect_is_seen_as_its_kind_alone[soft 404]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', c88392d8]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/there
      subject: ['Sorry, we couldn''t find that page']
      text: Home Sorry, we couldn't find that page
      elements: *0a65b819
      clues: {is_html: true, prose: 33, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: ['Sorry, we couldn''t find that page'], lines: "Home\nSorry, we couldn't find that page", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *eb8ca04e
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[sorted as text]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', c1d8ca26]]
  documents: 1
  answers: &71a09f6b
    read:
      url: http://127.0.0.1:<port 0>/
      text: Item Price Lamp $25.00 Lamp $9.00 Lamp $150.00 Lamp $3.00
      elements: &e6ce5bac [{ref: 1, role: clickable, name: Price, row: [Item, Price], on_screen: true}]
      clues: {is_html: true, prose: 48, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Item\nPrice\nLamp\n$25.00\nLamp\n$9.00\nLamp\n$150.00\nLamp\n$3.00", text_is_whole: true}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Item Price Lamp $150.00 Lamp $25.00 Lamp $3.00 Lamp $9.00
      elements: *e6ce5bac
      clues:
        is_html: true
        prose: 48
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        columns: [&b8d7058f {header: Item, cells: [Lamp, Lamp, Lamp, Lamp], ref: 2}, {header: Price, cells: [$150.00, $25.00, $3.00, $9.00], ref: 1}]
        lines: "Item\nPrice\nLamp\n$150.00\nLamp\n$25.00\nLamp\n$3.00\nLamp\n$9.00"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[spinner]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 7192cbb1]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Orders]
      text: Home Orders Loading orders…
      elements: *0a65b819
      clues: {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], spinners: [{text: Loading orders…, caption: Orders, ref: 2}], lines: "Home\nOrders\nLoading orders…", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[style sheet]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', d136ca3a], [server, 0, GET, /a.css, {}, {}, '', ac8c5860]]
  documents: 1
  answers: *87da4af3
  happened: {requests: [*3489a304, {method: GET, url: 'http://127.0.0.1:<port 0>/a.css', status: 404, kind: stylesheet}]}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[total of a list]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 19cba1d9]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: 'Tea $3.00 Mug $8.50 Total: $8.50'
      clues:
        is_html: true
        prose: 29
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        totals: [{label: Total, amount: $8.50, rest: ': $8.50', lines: [{text: Tea $3.00, figures: [$3.00], is_item: true, group: 0}, {text: Mug $8.50, figures: [$8.50], is_item: true, group: 0}], ref: 1}]
        lines: "Tea $3.00\nMug $8.50\nTotal:\n$8.50"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[total]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 5d4f5896]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Item Qty Price Amount Tea 2 $3.00 $6.00 Mug 1 $8.50 $8.50 Total $11.50
      clues: {is_html: true, prose: 57, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', totals: [{label: Total, amount: $11.50, rest: $11.50, lines: *36e7c355, ref: 1}], lines: "Item\nQty\nPrice\nAmount\nTea\n2\n$3.00\n$6.00\nMug\n1\n$8.50\n$8.50\nTotal\n$11.50", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[trace above a list]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', aed7fb64]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: 'Traceback (most recent call last): File "app.py", line 3 KeyError: 7 Date Number Client Amount Status Date Number Client Amount Status Date Number Client Amount Status Date Number Client Amount Status Date Number Client Amount Status Date Number Client Amount Status'
      clues:
        is_html: true
        prose: 192
        code: 70
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        passages: [{own: &35262754 'Traceback (most recent call last): File "app.py", line 3 KeyError: 7', text: *35262754, caption: '', quoted: true, ref: 1}]
        lines: "Traceback (most recent call last): File \"app.py\", line 3 KeyError: 7\nDate Number Client Amount Status\nDate Number Client Amount Status\nDate Number Client Amount Status\nDate Number Client Amount Status\nDate Number Client Amount Status\nDate Number Client Amount Status"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[trace]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', fb82e01a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/there
      subject: [Reports]
      text: 'Home Reports Traceback (most recent call last): File "app.py", line 3 KeyError: 7'
      elements: *0a65b819
      clues:
        is_html: true
        prose: 7
        code: 70
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Reports]
        passages: [{own: *35262754, text: *35262754, caption: Reports, quoted: true, ref: 2}]
        lines: "Home\nReports\nTraceback (most recent call last): File \"app.py\", line 3 KeyError: 7"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *eb8ca04e
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[wrong address]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 5691cf0f]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: b@example.com, elements: [{ref: 1, role: link, name: b@example.com, href: 'mailto:a@example.com', on_screen: true}], clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: b@example.com, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[wrong entry of a row's menu]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 6d687cd4]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Acme Leeds New Invoice New Quote Ajax York
      elements:
      - {ref: 1, role: link, name: New Invoice, href: 'http://127.0.0.1:<port 0>/new?a', row: &85484a39 [Acme, Leeds, New Invoice New Quote, New Invoice, New Quote], floating: true, on_screen: true}
      - {ref: 2, role: link, name: New Quote, href: 'http://127.0.0.1:<port 0>/new?b', row: *85484a39, floating: true, on_screen: true}
      clues:
        is_html: true
        prose: 37
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: "Acme\nLeeds\nNew Invoice\nNew Quote\nAjax\nYork"
        text_is_whole: true
        layers: [{ref: 3, label: '', lines: [New Invoice, New Quote], controls: [1, 2], cause: load, covers: false, is_alone: true, is_in_the_way: false, is_an_error: false}]
  happened: *859db046
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /new, {}, {}, '', 1f4a5895]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/new?b', subject: [New Invoice], text: Home New Invoice, elements: *0a65b819, clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New Invoice], lines: "Home\nNew Invoice", text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/new?b', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_a_defect_is_seen_as_its_kind_alone[wrong paper]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', '68180018']]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Tides in rivers Salt marsh birds
      elements: [{ref: 1, role: link, name: Tides in rivers, href: 'http://127.0.0.1:<port 0>/p/b', row: [Tides in rivers], on_screen: true}, &de8394d3 {ref: 2, role: link, name: Salt marsh birds, href: 'http://127.0.0.1:<port 0>/p/b', row: [Salt marsh birds], on_screen: true}]
      clues: &2238a086 {is_html: true, prose: 31, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Tides in rivers\nSalt marsh birds", text_is_whole: true}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /p/b, {}, {}, '', cc453f98]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/p/b', subject: [Salt marsh birds], text: Home Salt marsh birds, elements: *0a65b819, clues: {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Salt marsh birds], lines: "Home\nSalt marsh birds", text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/p/b', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[a group of statuses]:
- {action: clear}
- *ecabf77a
- action: selectOption 1 "Unpaid" 0
  result: 1
  asked: [[server, 0, GET, /Unpaid, {}, {}, '', 1762266a]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/Unpaid?status', text: No. Status 1 Sent 2 Sent, elements: *c2c29b80, clues: *9ccd058f}, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/Unpaid?status', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[anchor]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 5faa2ff7]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Prices]
      text: Go Prices
      elements: &daa3e733 [{ref: 1, role: link, name: Go, href: 'http://127.0.0.1:<port 0>/#prices', on_screen: true}]
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Prices], lines: "Go\nPrices", text_is_whole: true}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/#prices', subject: [Prices], text: Go Prices, elements: *daa3e733, clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Prices], idle_click: true, lines: "Go\nPrices", text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[article about 404]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', a0e45131]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/there
      subject: [Designing a 404 page]
      text: Home Designing a 404 page When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last.
      elements: *0a65b819
      clues:
        is_html: true
        prose: 287
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Designing a 404 page]
        lines: "Home\nDesigning a 404 page\nWhen a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last."
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *eb8ca04e
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[article with a trace]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 4a33ec5e]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Reading errors]
      text: 'Reading errors When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last. Traceback (most recent call last): File "app.py", line 3 KeyError: 7'
      clues:
        is_html: true
        prose: 281
        code: 70
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Reading errors]
        passages: [{own: Reading errors, text: Reading errors, caption: '', quoted: false, ref: 1}, {own: *35262754, text: *35262754, caption: When a program fails it prints where it, quoted: true, ref: 2}]
        lines: "Reading errors\nWhen a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last. When a program fails it prints where it was, the latest call last.\nTraceback (most recent call last): File \"app.py\", line 3 KeyError: 7"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[cancelled line]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', ac7f5a08]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Desk $90.00 Lamp, cancelled $30.00 Total $90.00
      clues:
        is_html: true
        prose: 45
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        totals: [{label: Total, amount: $90.00, rest: $90.00, lines: [&7403eb06 {text: Desk $90.00, figures: [$90.00], is_item: true, group: 0}, {text: 'Lamp, cancelled $30.00', figures: [$30.00], is_item: true, group: 0}], ref: 1}]
        lines: "Desk $90.00\nLamp, cancelled $30.00\nTotal $90.00"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[catalogue above a basket]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 405f2bdc]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: 'Tea $3.00 Add to cart Total: $12.00'
      elements: [{ref: 1, role: button, name: Add to cart, row: [Tea $3.00, Add to cart], on_screen: true}]
      clues: {is_html: true, prose: 33, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Tea $3.00\nAdd to cart\nTotal: $12.00", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[class toggled]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', 4a881527]], documents: 1, answers: *c02c94e6, happened: *859db046}
- {action: aim 1, result: [0, 0]}
- &c17ff687 {action: click, answers: {read: *f9434006, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}}
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[code]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 6a431508]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: It gives undefined Default null
      clues: {is_html: true, prose: 19, code: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', passages: [{own: 'null', text: 'null', caption: Default, quoted: false, ref: 1}, {own: undefined, text: It gives undefined, caption: '', quoted: true, ref: 2}], lines: "It gives\nundefined\nDefault\nnull", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[current tab]: [{action: clear}, {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', 9e4c7a22]], documents: 1, answers: *c02c94e6, happened: *859db046}, {action: aim 1, result: [0, 0]}, *c17ff687, *a0795a6f, *26dc5d0f]
test_what_only_looks_like_a_defect_is_none[expected 401]: [{action: clear}, *2a3d36cf, {action: aim 1, result: [0, 0]}, {action: click, asked: [[server, 0, GET, /api, {}, {}, '', '85240732']], answers: *510c6dd7, happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/api', status: 401, kind: fetch}]}}, *a0795a6f, *26dc5d0f]
test_what_only_looks_like_a_defect_is_none[first tab of a record]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', e73ca1e5], [server, 0, GET, /clients/7/quotes, {}, {}, '', 485a1a3d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/clients/7/quotes
      subject: [Globex]
      text: Globex Invoices Globex
      elements: &fd882fce [{ref: 1, role: link, name: Globex, href: 'http://127.0.0.1:<port 0>/clients/7', region: nav, on_screen: true}, {ref: 2, role: link, name: Invoices, href: 'http://127.0.0.1:<port 0>/clients/7', region: nav, on_screen: true}]
      clues: &ce43e90e {is_html: true, prose: 6, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Globex], lines: "Globex\nInvoices\nGlobex", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 303, kind: document}, {method: GET, url: 'http://127.0.0.1:<port 0>/clients/7/quotes', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /clients/7, {}, {}, '', 485a1a3d]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/clients/7', subject: [Globex], text: Globex Invoices Globex, elements: *fd882fce, clues: *ce43e90e}, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/clients/7', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[gift card]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', a0af0459]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Subtotal $20.00 Store card $2.00 Total $18.00
      clues:
        is_html: true
        prose: 40
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        totals: [{label: Total, amount: $18.00, rest: $18.00, lines: [{text: Subtotal $20.00, figures: [$20.00], is_item: false, group: 0}, {text: Store card $2.00, figures: [$2.00], is_item: true, group: 0}], ref: 2}]
        lines: "Subtotal\n$20.00\nStore card\n$2.00\nTotal\n$18.00"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[glossary]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 9c60d657]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: null undefined NaN
      clues:
        is_html: true
        prose: 16
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        passages: [{own: 'null', text: 'null', caption: '', quoted: false, ref: 1}, {own: undefined, text: undefined, caption: '', quoted: false, ref: 2}, {own: NaN, text: NaN, caption: '', quoted: false, ref: 3}]
        lines: "null\nundefined\nNaN"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[hash route]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', c9640901]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Go
      elements: &ea41f428 [{ref: 1, role: link, name: Go, on_screen: true, anchor: 'http://127.0.0.1:<port 0>/#about'}]
      clues: {is_html: true, prose: 2, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', dangling: ['http://127.0.0.1:<port 0>/#about'], routes_by_hash: true, lines: Go, text_is_whole: true}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/#about', text: Go Done!, elements: *ea41f428, clues: {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', dangling: ['http://127.0.0.1:<port 0>/#about'], anchor_missing: true, routes_by_hash: true, lines: "Go\nDone!", text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[its status]:
- {action: clear}
- *ecabf77a
- action: selectOption 1 "Draft" 0
  result: 1
  asked: [[server, 0, GET, /Draft, {}, {}, '', 2df499e9]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/Draft?status
      text: No. Status 1 Draft 2 Draft
      elements: *c2c29b80
      clues: {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', columns: [{header: No., cells: ['1', '2'], ref: 2}, {header: Status, cells: [Draft, Draft], ref: 3}], lines: "No.\nStatus\n1\nDraft\n2\nDraft", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *229c835e
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[no address at all]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', b0a733ce]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: www.example.com, elements: [{ref: 1, role: link, name: www.example.com, href: 'http://[www.example.com', on_screen: true}], clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: www.example.com, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[no results]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', e15c6021]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/there', subject: [Search], text: Home Search No results found., elements: *0a65b819, clues: {is_html: true, prose: 23, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Search], lines: "Home\nSearch\nNo results found.", text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *eb8ca04e
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[no translation]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 8d63e30e], [server, 0, GET, /locales/en-GB/app.json, {}, {}, '', ac8c5860]]
  documents: 1
  answers: *87da4af3
  happened: {requests: [*3489a304, {method: GET, url: 'http://127.0.0.1:<port 0>/locales/en-GB/app.json', status: 404, kind: fetch}]}
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[nothing to add]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', e2dd0f2b]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Add, elements: &93b697de [{ref: 1, role: textbox, name: Task, on_screen: true, input_type: text}, {ref: 2, role: button, name: Add, on_screen: true}], clues: {is_html: true, prose: 3, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Add, text_is_whole: true}}}
  happened: *859db046
- {action: aim 2, result: [0, 0]}
- action: click
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: Add, elements: *93b697de, clues: {is_html: true, prose: 3, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: Add, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[own state toggled]: [{action: clear}, {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', 0811603b]], documents: 1, answers: *c02c94e6, happened: *859db046}, {action: aim 1, result: [0, 0]}, *c17ff687, *a0795a6f, *26dc5d0f]
test_what_only_looks_like_a_defect_is_none[page of the same record]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 48c06538]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [shop]
      text: shop Go to file shop
      elements: [{ref: 1, role: link, name: Go to file, href: 'http://127.0.0.1:<port 0>/find', section: shop, region: nav, on_screen: true}, {ref: 2, role: link, name: shop, href: 'http://127.0.0.1:<port 0>/', section: shop, region: nav, on_screen: true}]
      clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [shop], lines: "shop\nGo to file\nshop", text_is_whole: true}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /find, {}, {}, '', f1806985]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/find
      subject: [shop]
      text: shop Home
      elements: [{ref: 1, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', section: shop, region: nav, on_screen: true}]
      clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [shop], lines: "shop\nHome", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/find', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[picture alone]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /there, {}, {}, '', d8c1eb38]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/there', text: Home, elements: *0a65b819, clues: {is_html: true, media: 1, has_main: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Home, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *eb8ca04e
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[plain text]:
- {action: clear}
- *b52fc668
- {action: aim 1, result: [0, 0]}
- {action: click, asked: [[server, 0, GET, /there, {}, {}, '', bf226959]], documents: 1, answers: {read: {url: 'http://127.0.0.1:<port 0>/there', text: Hello, clues: {code: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Hello, text_is_whole: true}}}, happened: *eb8ca04e}
test_what_only_looks_like_a_defect_is_none[print view]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 213c3c10]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Go, elements: [{ref: 1, role: link, name: Go, href: 'http://127.0.0.1:<port 0>/print', on_screen: true}], clues: *852e7cb7}}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /print, {}, {}, '', a5ca3277]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/print', subject: [Invoice], text: Invoice, clues: {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Invoice], lines: Invoice, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/print', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[progress bar]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', e29fd8ab]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: Goal, clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Goal, text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[refund in brackets]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', b2051a11]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Desk $90.00 Return ($30.00) Total $60.00
      clues: {is_html: true, prose: 38, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', totals: [{label: Total, amount: $60.00, rest: $60.00, lines: [*7403eb06, {text: Return ($30.00), figures: [($30.00)], is_item: true, group: 0}], ref: 1}], lines: "Desk $90.00\nReturn ($30.00)\nTotal $60.00", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[right paper]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', fdbd6a6e]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Tides in rivers Salt marsh birds, elements: [{ref: 1, role: link, name: Tides in rivers, href: 'http://127.0.0.1:<port 0>/p/a', row: [Tides in rivers], on_screen: true}, *de8394d3], clues: *2238a086}}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /p/a, {}, {}, '', 2afece1a]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/p/a', subject: [Tides in rivers], text: Home Tides in rivers, elements: *0a65b819, clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Tides in rivers], lines: "Home\nTides in rivers", text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/p/a', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[sent to sign in]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 632d6daf]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Orders Sign in
      elements: [{ref: 1, role: link, name: Orders, href: 'http://127.0.0.1:<port 0>/orders', on_screen: true}, {ref: 2, role: link, name: Sign in, href: 'http://127.0.0.1:<port 0>/in', on_screen: true}]
      clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Orders\nSign in", text_is_whole: true}
  happened: *859db046
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /orders, {}, {}, '', '98066100'], [server, 0, GET, /in, {}, {}, '', 380dbaac]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/in', subject: [Sign in], text: Home Sign in, elements: *0a65b819, clues: {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Sign in], lines: "Home\nSign in", text_is_whole: true}}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/orders', status: 303, kind: document}, {method: GET, url: 'http://127.0.0.1:<port 0>/in', status: 200, kind: document}]}
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[sorted]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', 5b6a7a81]], documents: 1, answers: *71a09f6b, happened: *859db046}
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Item Price Lamp $150.00 Lamp $25.00 Lamp $9.00 Lamp $3.00
      elements: *e6ce5bac
      clues: {is_html: true, prose: 48, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', columns: [*b8d7058f, {header: Price, cells: [$150.00, $25.00, $9.00, $3.00], ref: 1}], lines: "Item\nPrice\nLamp\n$150.00\nLamp\n$25.00\nLamp\n$9.00\nLamp\n$3.00", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[status page]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', ec61d4a2]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Status]
      text: Status Service unavailable Processing...
      clues: {is_html: true, prose: 38, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Status, Service unavailable], lines: "Status\nService unavailable\nProcessing...", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[thousands apart]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 8c95049b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Desk 2 100,00 € Lamp 40,00 € Total 2 140,00 €
      clues:
        is_html: true
        prose: 43
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        totals: [{label: Total, amount: '2 140,00 €', rest: '2 140,00 €', lines: [{text: 'Desk 2 100,00 €', figures: ['2 100,00 €'], is_item: true, group: 0}, {text: 'Lamp 40,00 €', figures: ['40,00 €'], is_item: true, group: 0}], ref: 1}]
        lines: "Desk 2 100,00 €\nLamp 40,00 €\nTotal 2 140,00 €"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[total of all pages]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 10b36493]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Item Qty Price Amount Tea 2 $3.00 $6.00 Mug 1 $8.50 $8.50 Total $99.00 Next
      elements: [{ref: 1, role: link, name: Next, href: 'http://127.0.0.1:<port 0>/?p=2', turns: true, on_screen: true}]
      clues: {is_html: true, prose: 61, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', totals: [{label: Total, amount: $99.00, rest: $99.00, lines: *36e7c355, ref: 2}], lines: "Item\nQty\nPrice\nAmount\nTea\n2\n$3.00\n$6.00\nMug\n1\n$8.50\n$8.50\nTotal\n$99.00\nNext", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[total with charges]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', db0c891c]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Item Qty Price Amount Tea 2 $3.00 $6.00 Mug 1 $8.50 $8.50 Subtotal $14.50 Discount -$2.00 Shipping $4.00 Tax (10%) $1.25 Total $17.75
      clues:
        is_html: true
        prose: 117
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        totals: [*878f97e8, {label: Total, amount: $17.75, rest: $17.75, lines: [*5247a20c, *a0f07131, *133bb53e, *394f89d8, {text: Shipping $4.00, figures: [$4.00], is_item: false, group: 1}, {text: Tax (10%) $1.25, figures: [10%, $1.25], is_item: false, group: 1}], ref: 2}]
        lines: "Item\nQty\nPrice\nAmount\nTea\n2\n$3.00\n$6.00\nMug\n1\n$8.50\n$8.50\nSubtotal $14.50\nDiscount -$2.00\nShipping $4.00\nTax (10%) $1.25\nTotal $17.75"
        text_is_whole: true
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[total]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', 2628c214]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Item Qty Price Amount Tea 2 $3.00 $6.00 Mug 1 $8.50 $8.50 Total $14.50
      clues: {is_html: true, prose: 57, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', totals: [{label: Total, amount: $14.50, rest: $14.50, lines: *36e7c355, ref: 1}], lines: "Item\nQty\nPrice\nAmount\nTea\n2\n$3.00\n$6.00\nMug\n1\n$8.50\n$8.50\nTotal\n$14.50", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
  happened: *859db046
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[unsorted again]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>"', asked: [[server, 0, GET, /, {}, {}, '', 269d5069]], documents: 1, answers: *71a09f6b, happened: *859db046}
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Item Price Lamp $9.00 Lamp $25.00 Lamp $150.00 Lamp $3.00
      elements: *e6ce5bac
      clues: {is_html: true, prose: 48, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', columns: [*b8d7058f, {header: Price, cells: [$9.00, $25.00, $150.00, $3.00], ref: 1}], lines: "Item\nPrice\nLamp\n$9.00\nLamp\n$25.00\nLamp\n$150.00\nLamp\n$3.00", text_is_whole: true}
    (() => { defects/shown.js defects/blocked.js return blocked(); })(): []
    (() => { defects/shown.js defects/contrast.js return contrast(); })(): []
- *a0795a6f
- *26dc5d0f
test_what_only_looks_like_a_defect_is_none[validation]: [{action: clear}, *a59a64b8, {action: aim 1, result: [0, 0]}, {action: click, asked: [[server, 0, POST, /api, {}, {}, '', dad22715]], answers: *510c6dd7, happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/api', status: 422, kind: fetch}]}}, *a0795a6f, *26dc5d0f]
