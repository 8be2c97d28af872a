# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_base_address_that_is_only_a_page_of_the_site_is_no_prefix:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/start"
  asked: [[server, 0, GET, /start, {}, {}, '', 162bb3ed]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/start', text: Cart, elements: [{ref: 1, role: link, name: Cart, href: 'http://127.0.0.1:<port 0>/cart', on_screen: true}], clues: &32fae22b {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Cart, text_is_whole: true}}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/start', status: 200, kind: document}]}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', eedb89a3]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Other, clues: {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Other, text_is_whole: true}}}
  happened: &bc563359 {requests: &c5b783f6 [&4b32a8d0 {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- action: open "http://127.0.0.1:<port 0>/cart"
  asked: [[server, 0, GET, /cart, {}, {}, '', 9248c2c2]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/cart', text: Empty, clues: &d8b5e547 {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Empty, text_is_whole: true}}, shownText: " \n\nEmpty ", 'areCovered [[3, 8]]': false}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/cart', status: 200, kind: document}]}
test_each_check_tells_what_is_so_from_what_is_nearly_so:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 69bc639b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Books of Acme
      subject: ['41', Books of Acme]
      text: 'Globex Client Units Amount Acme $1,200.00 Initech 12 $2.50 Fruit Pear green Plum blue Monday Call Ann Friday Pay Bo Find Status Unpaid Owner Ann Tax: 5% Total $7.50 41 Orders Taxed Sent Post More Saved “Tyrell”.'
      elements:
      - {ref: 1, role: link, name: Globex, href: 'http://127.0.0.1:<port 0>/', row: [Globex], region: nav, on_screen: true}
      - {ref: 2, role: textbox, name: Units, row: [Acme, '$1,200.00'], column: Units, on_screen: true, line: 10, input_type: text, value: '3'}
      - {ref: 3, role: textbox, name: '', on_screen: true, input_type: text, value: Umbrella, beside: Pay Bo}
      - {ref: 4, role: button, name: Find, on_screen: true}
      - {ref: 5, role: checkbox, name: Taxed, row: [Taxed], section: '41', on_screen: true, input_type: checkbox, checked: true}
      - {ref: 6, role: checkbox, name: Sent, row: [Sent], section: '41', on_screen: true, input_type: checkbox}
      - {ref: 7, role: button, name: Post, section: '41', disabled: true, on_screen: true}
      - {ref: 8, role: button, name: More, section: '41', on_screen: true}
      - {ref: 9, role: link, name: Tyrell, href: 'http://127.0.0.1:<port 0>/', row: [Saved “Tyrell”.], section: '41', on_screen: true}
      notices: [{text: Saved “Tyrell”.}]
      clues:
        is_html: true
        prose: 173
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Monday, Friday, '41']
        lines: "Globex\nClient\nUnits\nAmount\nAcme\n$1,200.00\nInitech\n12\n$2.50\nFruit\nPear\ngreen\nPlum\nblue\nMonday\nCall Ann\nFriday\nPay Bo\nFind\nStatus\nUnpaid\nOwner\nAnn\nTax: 5%\nTotal $7.50\n41\nOrders\nTaxed\nSent\nPost\nMore\nSaved “Tyrell”."
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, [item, false, ['', false, Globex]]]]
      - ' '
      - - table
        - false
        - - ''
          - false
          - [head, false, [term, false, Client], [term, false, Units], [term, false, 'Amount ']]
          - [line, false, [cell, false, Acme], [cell, false, [field, false, '3']], [cell, false, $, ['', true, '1,200'], '.00 ']]
          - [line, false, [cell, false, Initech], [cell, false, '12'], [cell, false, $2.50]]
      - ' '
      - ['', false, [item, false, Fruit, ['', false, [item, false, ['', false, Pear], ' ', ['', false, green]], [item, false, ['', false, Plum], ' ', ['', false, blue]]]]]
      - ' '
      - ['', false, [card, false, ['', false, Monday], ['', false, Call Ann]], ' ', [card, false, ['', false, Friday], ['', false, Pay Bo]]]
      - ' '
      - [card, false, [field, false, Umbrella], [button, false, Find]]
      - ' '
      - ['', false, ['', false, Status], [value, false, Unpaid], ['', false, Owner], [value, false, Ann]]
      - [card, false, 'Tax: 5%']
      - [card, false, ['', true, Total], ' $', ['', true, '7'], '.50']
      - ' '
      - ['', false, ['', false, '41'], ['', false, Orders]]
      - ' '
      - ['', false, Taxed]
      - [button, false, Sent]
      - ' '
      - [button, false, Post]
      - [button, false, More]
      - ' '
      - ['', false, [item, false, Saved “, ['', false, Tyrell], ”.]]
      - ' '
      is_whole: true
    awaitedRequests: []
    busy 2500: false
    isPolling 5000.0: false
    shownText: " \n\n    Globex    \n    Client  Units  Amount\n    Acme   3   $1,200.00\n    Initech  12  $2.50    \n  Fruit  Pear green  Plum blue    \n   Monday  Call Ann  \n  Friday  Pay Bo   \n  Umbrella  Find  \n  Status  Unpaid  Owner  Ann   Tax: 5%  Total $7.50 \n  41 Orders \n  on Taxed   on Sent \n Post  More \n  Saved “ Tyrell ”.  \n "
    scrollToFaded "acme": null
    scrollToFaded "12": null
    scrollToFaded "initech": null
    scrollToFaded "2": null
    scrollToFaded "€2.50": null
    scrollToFaded "pear": null
    scrollToFaded "blue": null
    scrollToFaded "monday": null
    scrollToFaded "pay bo": null
    scrollToFaded "client": null
    scrollToFaded "umbrella": null
    scrollToFaded "paid": null
    scrollToFaded "ann": null
    scrollToFaded "7": null
    scrollToFaded "call anne": null
    scrollToFaded "4": null
    scrollToFaded "globex": null
  happened: *bc563359
- {action: aim 8, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Books of Acme
      subject: ['41', Books of Acme]
      text: 'Globex Client Units Amount Acme $1,200.00 Initech 12 $2.50 Fruit Pear green Plum blue Monday Call Ann Friday Pay Bo Find Status Unpaid Owner Ann Tax: 5% Total $7.50 41 Orders Taxed Sent Post More Saved “Tyrell”. Sure? Yes'
      elements: [{ref: 13, role: button, name: 'Yes', section: '41', region: dialog, form: 12, on_screen: true}]
      notices: [{text: Saved “Tyrell”.}]
      dialog: Sure? Yes
      clues:
        is_html: true
        prose: 181
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Monday, Friday, '41']
        lines: "Globex\nClient\nUnits\nAmount\nAcme\n$1,200.00\nInitech\n12\n$2.50\nFruit\nPear\ngreen\nPlum\nblue\nMonday\nCall Ann\nFriday\nPay Bo\nFind\nStatus\nUnpaid\nOwner\nAnn\nTax: 5%\nTotal $7.50\n41\nOrders\nTaxed\nSent\nPost\nMore\nSaved “Tyrell”.\nSure?\nYes"
        text_is_whole: true
        layers: [{ref: 12, label: '', lines: ['Sure?', 'Yes'], controls: [13], cause: press, covers: true, is_alone: true, is_in_the_way: false, is_an_error: false}]
test_each_value_of_a_form_needs_a_field_of_its_own:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 0a17cf88]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      elements: [{ref: 1, role: textbox, name: '', on_screen: true, input_type: text, value: '3.00'}, {ref: 2, role: textbox, name: '', on_screen: true, input_type: text, value: '2026-12-03'}, {ref: 3, role: textbox, name: '', on_screen: true, input_type: text, value: Acme}]
      clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', text_is_whole: true}
    scrollToFaded "3": null
  happened: *bc563359
test_one_more_row_is_counted_against_the_last_visit_to_the_list[0]:
- {action: clear}
- &d9551dfb
  action: open "http://127.0.0.1:<port 0>/"
  asked: &8ddd60ab [[server, 0, GET, /, {}, {}, '', a38f861e]]
  documents: 1
  answers:
    read: &2feeece5 {url: 'http://127.0.0.1:<port 0>/', text: New Acme, elements: &602bbeb0 [{ref: 1, role: link, name: New, href: 'http://127.0.0.1:<port 0>/new', on_screen: true}], clues: {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "New\nAcme", text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)(): &738eaedf {tree: ['', false, '  ', ['', false, New], ['', false, [item, false, Acme]]], is_whole: true}
  happened: *bc563359
- {action: aim 1, result: [0, 0]}
- &cf77111a
  action: click
  asked: [[server, 0, GET, /new, {}, {}, '', d72369de]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/new', text: Save, elements: [{ref: 2, role: button, name: Save, form: 1, submits: true, sends_to: /save, on_screen: true}], clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Save, text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [button, false, Save]]], is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/new', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [&39ab7c47 [server, 0, POST, /save, {}, {}, '', 9afbb274], [server, 0, GET, /, {}, {}, '', a38f861e]]
  documents: 1
  answers: {read: *2feeece5, busy 2500 false: false, window.__rlbdd && ( bdd/layout.js)(): *738eaedf}
  happened: &c8c37f57 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/save', status: 303, kind: document}, *4b32a8d0]}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: *8ddd60ab, documents: 1, answers: {read: *2feeece5, window.__rlbdd && ( bdd/layout.js)(): *738eaedf, scrollToFaded "acme": null}, happened: *bc563359}
test_one_more_row_is_counted_against_the_last_visit_to_the_list[1]:
- {action: clear}
- *d9551dfb
- {action: aim 1, result: [0, 0]}
- *cf77111a
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [*39ab7c47, [server, 0, GET, /, {}, {}, '', 3353f17e]]
  documents: 1
  answers:
    read: &a108cdc5 {url: 'http://127.0.0.1:<port 0>/', text: New Acme Acme, elements: *602bbeb0, clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "New\nAcme\nAcme", text_is_whole: true}}
    busy 2500 false: false
    window.__rlbdd && ( bdd/layout.js)(): &cff5cfae {tree: ['', false, '  ', ['', false, New], ['', false, [item, false, Acme], [item, false, Acme]]], is_whole: true}
  happened: *c8c37f57
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: [[server, 0, GET, /, {}, {}, '', 3353f17e]], documents: 1, answers: {read: *a108cdc5, window.__rlbdd && ( bdd/layout.js)(): *cff5cfae}, happened: *bc563359}
test_one_more_row_is_counted_against_the_last_visit_to_the_list[2]:
- {action: clear}
- *d9551dfb
- {action: aim 1, result: [0, 0]}
- *cf77111a
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [*39ab7c47, [server, 0, GET, /, {}, {}, '', 942ea084]]
  documents: 1
  answers:
    read: &d274aa82 {url: 'http://127.0.0.1:<port 0>/', text: New Acme Acme Acme, elements: *602bbeb0, clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "New\nAcme\nAcme\nAcme", text_is_whole: true}}
    busy 2500 false: false
    window.__rlbdd && ( bdd/layout.js)(): &7013767b {tree: ['', false, '  ', ['', false, New], ['', false, [item, false, Acme], [item, false, Acme], [item, false, Acme]]], is_whole: true}
  happened: *c8c37f57
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: [[server, 0, GET, /, {}, {}, '', 942ea084]], documents: 1, answers: {read: *d274aa82, window.__rlbdd && ( bdd/layout.js)(): *7013767b, scrollToFaded "acme": null}, happened: *bc563359}
test_paths_are_read_under_the_prefix_of_the_base_address[/shop/]:
- {action: clear}
- &b5500b8c
  action: open "http://127.0.0.1:<port 0>/shop/"
  asked: [[server, 0, GET, /shop/, {}, {}, '', 39994d5d]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/shop/', text: Cart, elements: &65da0c20 [{ref: 1, role: link, name: Cart, href: 'http://127.0.0.1:<port 0>/shop/cart', on_screen: true}], clues: *32fae22b}, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Cart]], is_whole: true}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/shop/', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &a93655c7
  action: click
  asked: &4e136a78 [[server, 0, GET, /shop/cart, {}, {}, '', 9248c2c2]]
  documents: 1
  answers: {read: &70917926 {url: 'http://127.0.0.1:<port 0>/shop/cart', text: Empty, clues: *d8b5e547}, busy 2500 false: false}
  happened: &74da1342 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/shop/cart', status: 200, kind: document}]}
- &3b082f5d {action: 'open "http://127.0.0.1:<port 0>/shop/cart"', asked: *4e136a78, documents: 1, answers: {read: *70917926, shownText: " \n\nEmpty ", 'areCovered [[3, 8]]': false, busy 2500 false: false}, happened: *74da1342}
- &51596452 {action: 'open "http://127.0.0.1:<port 0>/shop/cart"', asked: *4e136a78, documents: 1, answers: {read: *70917926, shownText: " \n\nEmpty ", 'areCovered [[3, 8]]': false}, happened: *74da1342}
test_paths_are_read_under_the_prefix_of_the_base_address[/shop/index.html]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/shop/index.html"
  asked: [[server, 0, GET, /shop/index.html, {}, {}, '', 39994d5d]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/shop/index.html', text: Cart, elements: *65da0c20, clues: *32fae22b}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/shop/index.html', status: 200, kind: document}]}
- *b5500b8c
- {action: aim 1, result: [0, 0]}
- *a93655c7
- *3b082f5d
- *51596452
test_paths_are_read_under_the_prefix_of_the_base_address[/shop]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/shop"
  asked: [[server, 0, GET, /shop, {}, {}, '', 39994d5d]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/shop', text: Cart, elements: *65da0c20, clues: *32fae22b}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/shop', status: 200, kind: document}]}
- *b5500b8c
- {action: aim 1, result: [0, 0]}
- *a93655c7
- *3b082f5d
- *51596452
'test_what_broke_on_an_earlier_page_is_not_forgotten[<p>Balance: $NaN-NaN]':
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', cda002cd]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Books]
      text: 'Books Next Balance: $NaN'
      elements: &964817a9 [{ref: 1, role: link, name: Next, href: 'http://127.0.0.1:<port 0>/b', section: Books, on_screen: true}]
      clues: {is_html: true, prose: 22, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Books], passages: [{own: 'Balance: $NaN', text: 'Balance: $NaN', caption: '', quoted: false, ref: 2}], lines: "Books\nNext\nBalance: $NaN", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Books], ['', false, Next], ['', false, 'Balance: $NaN']], is_whole: true}
  happened: *bc563359
- {action: aim 1, result: [0, 0]}
- &ff1c5af7
  action: click
  asked: [[server, 0, GET, /b, {}, {}, '', 9802ab0a]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/b', subject: [Books], text: Books Next, elements: *964817a9, clues: &3a305477 {is_html: true, prose: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Books], lines: "Books\nNext", text_is_whole: true}}, busy 2500 false: false}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/b', status: 200, kind: document}]}
test_what_broke_on_an_earlier_page_is_not_forgotten[<script>books.open()</script>-books is not defined]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', e001a3b6]]
  documents: 1
  answers: &d1f8df77 {read: {url: 'http://127.0.0.1:<port 0>/', subject: [Books], text: Books Next, elements: *964817a9, clues: *3a305477}, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Books], ['', false, Next]], is_whole: true}}
  happened: {requests: *c5b783f6, exceptions: [{message: 'ReferenceError: books is not defined', script_url: 'http://127.0.0.1:<port 0>/'}]}
- {action: aim 1, result: [0, 0]}
- *ff1c5af7
test_what_broke_on_an_earlier_page_is_not_forgotten[<script>fetch('/api/gone')</script>-/api/gone answered 404]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 9cac8fc8], [server, 0, GET, /api/gone, {}, {}, '', ac8c5860]]
  documents: 1
  answers: *d1f8df77
  happened: {requests: [*4b32a8d0, {method: GET, url: 'http://127.0.0.1:<port 0>/api/gone', status: 404, kind: fetch}]}
- {action: aim 1, result: [0, 0]}
- *ff1c5af7
