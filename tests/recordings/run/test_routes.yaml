# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_goal_that_works_only_once_is_written_whole_and_tagged:
- {action: clear}
- &a2623a9b
  action: open "http://127.0.0.1:<port 0>"
  asked:
  - &d3556817 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b]
  - [server, 0, GET, /, {}, {}, '', aeec8070]
  - [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/login', status: 0, kind: fetch}, true, true, b5bea41b]
  - [server, 0, GET, /login, {}, {}, '', 35c52f56]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/login
      subject: [Sign in]
      text: Sign in Email Password Sign in
      elements:
      - {ref: 2, role: textbox, name: Email, hint: email, row: [Email], section: Sign in, form: 1, on_screen: true, input_type: text}
      - &0315a423 {ref: 3, role: textbox, name: Password, hint: password, row: [Password], section: Sign in, form: 1, on_screen: true, input_type: password}
      - &2f134f81 {ref: 4, role: button, name: Sign in, section: Sign in, form: 1, submits: true, sends_to: /login, on_screen: true}
      clues: &084eb0da {is_html: true, prose: 27, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Sign in], lines: "Sign in\nEmail\nPassword\nSign in", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 303, kind: document}, {method: GET, url: 'http://127.0.0.1:<port 0>/login', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &498d427d
  action: type "ada@example.com"
  answers:
    read: &bae7bdf1 {url: 'http://127.0.0.1:<port 0>/login', subject: [Sign in], text: Sign in Email Password Sign in, elements: [&cf31d1b8 {ref: 2, role: textbox, name: Email, hint: email, row: [Email], section: Sign in, form: 1, on_screen: true, input_type: text, value: ada@example.com}, *0315a423, *2f134f81], clues: *084eb0da}
- &4e280485 {action: leaveField, answers: {read: *bae7bdf1, contentOf 2: {drawn: ada@example.com, held: ada@example.com, onward: [ada@example.com, ''], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &653fcc63
  action: type "pa55 \"w0rd\"&x"
  answers: &e0ec7879
    read:
      url: http://127.0.0.1:<port 0>/login
      subject: [Sign in]
      text: Sign in Email Password Sign in
      elements: [*cf31d1b8, {ref: 3, role: textbox, name: Password, hint: password, row: [Password], section: Sign in, form: 1, on_screen: true, input_type: password, value: '*************'}, *2f134f81]
      clues: *084eb0da
    contentOf 3: {drawn: pa55 "w0rd"&x, held: pa55 "w0rd"&x, onward: [pa55 "w0rd"&x], is_an_editor: false}
- &687062a5 {action: leaveField, answers: *e0ec7879}
- {action: aim 4, result: [0, 0]}
- &8d9979ed
  action: click
  asked:
  - &7a5df689 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/login', status: 0, body: &c7a2e1ab email=ada%40example.com&password=pa55+%22w0rd%22%26x, kind: fetch}, true, true, b5bea41b]
  - &cf8e5aa5 [server, 0, POST, /login, {}, {}, *c7a2e1ab, 3caefd0b]
  - *d3556817
  - &afbd05b0 [server, 0, GET, /, {}, {cookie: session=cd072cd8be6f9f62}, '', 18da83ed]
  documents: 1
  answers: &fabe6b39
    read: &02566b4c
      url: http://127.0.0.1:<port 0>/
      subject: [The shop]
      text: Home Products Basket Help Log out The shop
      elements: &9cc779bc
      - {ref: 1, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - {ref: 2, role: link, name: Products, href: 'http://127.0.0.1:<port 0>/products', region: nav, on_screen: true}
      - {ref: 3, role: link, name: Basket, href: 'http://127.0.0.1:<port 0>/basket', region: nav, on_screen: true}
      - {ref: 4, role: link, name: Help, href: 'http://127.0.0.1:<port 0>/help', region: nav, on_screen: true}
      - {ref: 5, role: link, name: Log out, href: 'http://127.0.0.1:<port 0>/logout', region: nav, on_screen: true}
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [The shop], lines: "Home\nProducts\nBasket\nHelp\nLog out\nThe shop", text_is_whole: true}
  happened: &b89909d2 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/login', status: 303, body: email=ada%40example.com&password=********, kind: document}, &58a7aeec {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 4, result: [0, 0]}
- &6ca90f14
  action: click
  asked: [&c7c2a770 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/help', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /help, {}, {cookie: session=cd072cd8be6f9f62}, '', 33d35151]]
  documents: 1
  answers: &11319685
    read: &4630a177
      url: http://127.0.0.1:<port 0>/help
      subject: [Help]
      text: Home Products Basket Help Log out Help Place an order for a Teapot from the basket.
      elements: *9cc779bc
      clues: {is_html: true, prose: 48, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Help], lines: "Home\nProducts\nBasket\nHelp\nLog out\nHelp\nPlace an order for a Teapot from the basket.", text_is_whole: true}
  happened: &44889495 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/help', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- &8abb2394
  action: click
  asked: [&e4bd50e3 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/products', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /products, {}, {cookie: session=cd072cd8be6f9f62}, '', 084aa3b3]]
  documents: 1
  answers: &c0e33d9a
    read: &cd0e8e51
      url: http://127.0.0.1:<port 0>/products
      subject: [Products]
      text: Home Products Basket Help Log out Products Kettle Add to basket Teapot Add to basket Toaster Add to basket
      elements: &d244409b
      - {ref: 4, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - {ref: 5, role: link, name: Products, href: 'http://127.0.0.1:<port 0>/products', region: nav, on_screen: true}
      - {ref: 6, role: link, name: Basket, href: 'http://127.0.0.1:<port 0>/basket', region: nav, on_screen: true}
      - {ref: 7, role: link, name: Help, href: 'http://127.0.0.1:<port 0>/help', region: nav, on_screen: true}
      - {ref: 8, role: link, name: Log out, href: 'http://127.0.0.1:<port 0>/logout', region: nav, on_screen: true}
      - {ref: 9, role: button, name: Add to basket, row: [Kettle, Add to basket], section: Products, form: 1, submits: true, sends_to: '/add?product=Kettle', on_screen: true}
      - {ref: 10, role: button, name: Add to basket, row: [Teapot, Add to basket], section: Products, form: 2, submits: true, sends_to: '/add?product=Teapot', on_screen: true}
      - {ref: 11, role: button, name: Add to basket, row: [Toaster, Add to basket], section: Products, form: 3, submits: true, sends_to: '/add?product=Toaster', on_screen: true}
      clues: {is_html: true, prose: 66, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Products], lines: "Home\nProducts\nBasket\nHelp\nLog out\nProducts\nKettle\nAdd to basket\nTeapot\nAdd to basket\nToaster\nAdd to basket", text_is_whole: true}
  happened: &dcd73b87 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/products', status: 200, kind: document}]}
- {action: aim 10, result: [0, 0]}
- &5391fd60
  action: click
  asked:
  - &d0b4efc9 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/add?product=Teapot', status: 0, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /add, {product: Teapot}, {cookie: session=cd072cd8be6f9f62}, '', 96ce6711]
  - &d6f2f996 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/products?added=Teapot', status: 0, kind: fetch}, true, true, b5bea41b]
  - [server, 0, GET, /products, {added: Teapot}, {cookie: session=cd072cd8be6f9f62}, '', 0dd08214]
  documents: 1
  answers: &adc5c2b1
    read: &b0259df4
      url: http://127.0.0.1:<port 0>/products?added=Teapot
      subject: [Products]
      text: Home Products Basket Help Log out Products Teapot was added Kettle Add to basket Teapot Add to basket Toaster Add to basket
      elements: *d244409b
      notices: [{text: Teapot was added}]
      clues: {is_html: true, prose: 82, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Products], lines: "Home\nProducts\nBasket\nHelp\nLog out\nProducts\nTeapot was added\nKettle\nAdd to basket\nTeapot\nAdd to basket\nToaster\nAdd to basket", text_is_whole: true}
  happened: &c381d758 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/add?product=Teapot', status: 303, kind: document}, &51d3b39b {method: GET, url: 'http://127.0.0.1:<port 0>/products?added=Teapot', status: 200, kind: document}]}
- {action: aim 6, result: [0, 0]}
- &f8242ee9
  action: click
  asked: [&83871a96 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/basket', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /basket, {}, {cookie: session=cd072cd8be6f9f62}, '', adc1cae3]]
  documents: 1
  answers: &f868af69
    read: &2e26691f
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &1a71ea08 Home Products Basket Help Log out Basket Teapot City Place order
      elements: &4431e9a4
      - &b65e7317 {ref: 2, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - &e0268f6f {ref: 3, role: link, name: Products, href: 'http://127.0.0.1:<port 0>/products', region: nav, on_screen: true}
      - &9209ed52 {ref: 4, role: link, name: Basket, href: 'http://127.0.0.1:<port 0>/basket', region: nav, on_screen: true}
      - &0f21205a {ref: 5, role: link, name: Help, href: 'http://127.0.0.1:<port 0>/help', region: nav, on_screen: true}
      - &c09ddd4b {ref: 6, role: link, name: Log out, href: 'http://127.0.0.1:<port 0>/logout', region: nav, on_screen: true}
      - {ref: 7, role: textbox, name: City, hint: city, section: Basket, form: 1, on_screen: true, input_type: text, required: true}
      - &70e78b42 {ref: 8, role: button, name: Place order, section: Basket, form: 1, submits: true, sends_to: /orders, on_screen: true}
      clues: &0b42bad8 {is_html: true, prose: 27, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot\nCity\nPlace order", text_is_whole: true}
  happened: &0f0ced27 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/basket', status: 200, kind: document}]}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- &4a102d65
  action: type "Leeds"
  answers:
    read: &117d1c6a
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: *1a71ea08
      elements: &b03060da [*b65e7317, *e0268f6f, *9209ed52, *0f21205a, *c09ddd4b, {ref: 7, role: textbox, name: City, hint: city, section: Basket, form: 1, on_screen: true, input_type: text, value: Leeds, required: true}, *70e78b42]
      clues: *0b42bad8
- &8a730229 {action: leaveField, answers: {read: *117d1c6a, contentOf 7: &8c783cb8 {drawn: Leeds, held: Leeds, onward: [Leeds], is_an_editor: false}}}
- {action: aim 8, result: [0, 0]}
- &b48f54de
  action: click
  asked: [&2ee85e4b [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/orders', status: 0, body: city=Leeds, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /orders, {}, {cookie: session=cd072cd8be6f9f62}, city=Leeds, 2fa04dd4]]
  documents: 1
  answers: &6930fda5
    read: &a86385d8
      url: http://127.0.0.1:<port 0>/orders
      subject: [Thanks]
      text: Home Products Basket Help Log out Thanks Your order has been placed
      elements: *9cc779bc
      notices: [{text: Your order has been placed}]
      clues: {is_html: true, prose: 32, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Thanks], lines: "Home\nProducts\nBasket\nHelp\nLog out\nThanks\nYour order has been placed", text_is_whole: true}
    busy 2500 false: false
  happened: &ea8dcf03 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/orders', status: 200, body: city=Leeds, kind: document}]}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- &e91daca1 {action: click, asked: [*7a5df689, &8577346f [server, 0, POST, /login, {}, {}, *c7a2e1ab, c9d9c9ee], *d3556817, &6792c747 [server, 0, GET, /, {}, {cookie: session=ac4c09c28206e7e3}, '', 18da83ed]], documents: 1, answers: *fabe6b39, happened: *b89909d2}
- {action: aim 4, result: [0, 0]}
- &47ce54cd {action: click, asked: [*c7c2a770, [server, 0, GET, /help, {}, {cookie: session=ac4c09c28206e7e3}, '', 33d35151]], documents: 1, answers: *11319685, happened: *44889495}
- {action: aim 2, result: [0, 0]}
- &ae6dadbf {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=ac4c09c28206e7e3}, '', 084aa3b3]], documents: 1, answers: *c0e33d9a, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- &5db69865
  action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=ac4c09c28206e7e3}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=ac4c09c28206e7e3}, '', 0dd08214]]
  documents: 1
  answers: *adc5c2b1
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- &08b0b874 {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=ac4c09c28206e7e3}, '', adc1cae3]], documents: 1, answers: *f868af69, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=ac4c09c28206e7e3}, city=Leeds, a2970037]]
  documents: 1
  answers:
    read: &d0dd2737
      url: http://127.0.0.1:<port 0>/orders
      text: Home Products Basket Help Log out You have ordered already
      elements: *9cc779bc
      notices: [{text: You have ordered already, error: true}]
      clues: {is_html: true, prose: 24, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Home\nProducts\nBasket\nHelp\nLog out\nYou have ordered already", text_is_whole: true}
    busy 2500 false: false
  happened: *ea8dcf03
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- action: click
  asked: &6f41273c [*7a5df689, &372de750 [server, 0, POST, /login, {}, {}, *c7a2e1ab, 5b2da89e], *d3556817, &d79f8071 [server, 0, GET, /, {}, {cookie: session=5594aa6b342f5d0a}, '', 18da83ed]]
  documents: 1
  answers: &a0539b42
    read: *02566b4c
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', &ce555172 [aside, false, ['', false, Home], ' ', ['', false, Products], ' ', ['', false, Basket], ' ', ['', false, Help], ' ', ['', false, Log out]], ['', false, The shop]], is_whole: true}
  happened: *b89909d2
- {action: aim 4, result: [0, 0]}
- action: click
  asked: &926b52c5 [*c7c2a770, [server, 0, GET, /help, {}, {cookie: session=5594aa6b342f5d0a}, '', 33d35151]]
  documents: 1
  answers: {read: *4630a177, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Help], ['', false, Place an order for a Teapot from the basket.]], is_whole: true}}
  happened: *44889495
- {action: aim 2, result: [0, 0]}
- action: click
  asked: &6604b9c3 [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=5594aa6b342f5d0a}, '', 084aa3b3]]
  documents: 1
  answers: &ff28ae28
    read: *cd0e8e51
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - *ce555172
      - ['', false, Products]
      - &bb3fd947 [table, false, ['', false, [line, false, [cell, false, Kettle], &d98f3e71 [cell, false, ['', false, [button, false, Add to basket]]]], [line, false, [cell, false, Teapot], *d98f3e71], [line, false, [cell, false, Toaster], *d98f3e71]]]
      is_whole: true
  happened: *dcd73b87
- {action: aim 10, result: [0, 0]}
- action: click
  asked: &00ded116 [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=5594aa6b342f5d0a}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=5594aa6b342f5d0a}, '', 0dd08214]]
  documents: 1
  answers: &d8192d85 {read: *b0259df4, busy 2500 false: false, window.__rlbdd && ( bdd/layout.js)(): &2ee4b5ad {tree: ['', false, '  ', *ce555172, ['', false, Products], [aside, false, Teapot was added], *bb3fd947], is_whole: true}}
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=5594aa6b342f5d0a}, '', '21002909']]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &0d5a0cdf Home Products Basket Help Log out Basket Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &ab7f4087 {is_html: true, prose: 35, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot\nCity\nPlace order", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], ['', false, 'Teapot, Teapot'], &ad60763b ['', false, ' ', ['', false, 'City ', [field, false, '']], [button, false, Place order]]], is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &6bdfdaef {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *0d5a0cdf, elements: *b03060da, clues: *ab7f4087}}}
- action: leaveField
  answers:
    read: *6bdfdaef
    contentOf 7: *8c783cb8
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], ['', false, 'Teapot, Teapot'], &df078f19 ['', false, ' ', ['', false, 'City ', [field, false, Leeds]], [button, false, Place order]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=5594aa6b342f5d0a}, city=Leeds, a2970037]], documents: 1, answers: {read: *d0dd2737, scrollToFaded "your order has been placed": null}, happened: *ea8dcf03}
test_a_new_record_is_asserted_as_one_more_and_idle_clicks_are_cut:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*d3556817, [server, 0, GET, /, {}, {}, '', 0690574f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Hide tips Save
      elements: &5035574b [&530aeab3 {ref: 1, role: button, name: Hide tips, on_screen: true}, &51d1a9c8 {ref: 2, role: textbox, name: Title, hint: v Title, on_screen: true, input_type: text}, &d121acca {ref: 3, role: button, name: Save, on_screen: true}]
      clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave", text_is_whole: true}
  happened: &97b1d956 {requests: [*58a7aeec]}
- {action: aim 1, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: &328a768d [*51d1a9c8, *d121acca], clues: &1f340da3 {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Save, text_is_whole: true}}}}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Boiler", answers: {read: &0ae1989d {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: &b3901865 [&7e271efd {ref: 2, role: textbox, name: Title, hint: v Title, on_screen: true, input_type: text, value: Boiler}, *d121acca], clues: *1f340da3}}}
- {action: leaveField, answers: {read: *0ae1989d, contentOf 2: &1cc51a30 {drawn: Boiler, held: Boiler, onward: [Boiler], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [&707ea35b [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/deals', status: 0, body: Boiler, kind: fetch}, false, true, b5bea41b], [server, 0, POST, /deals, {}, {}, Boiler, a292f0bd]]
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save Boiler Done!, elements: *328a768d, clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Save\nBoiler\nDone!", text_is_whole: true}}, busy 2500 false: false}
  happened: &1ce63738 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/deals', status: 200, body: Boiler, kind: fetch}]}
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [*d3556817, [server, 0, GET, /, {}, {}, '', a912e144]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Hide tips Save Boiler, elements: *5035574b, clues: {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler", text_is_whole: true}}}
  happened: *97b1d956
- {action: aim 1, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save Boiler, elements: *328a768d, clues: &fee1ef5c {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Save\nBoiler", text_is_whole: true}}}}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Boiler", answers: {read: &9854e71c {url: 'http://127.0.0.1:<port 0>/', text: Save Boiler, elements: *b3901865, clues: *fee1ef5c}}}
- {action: leaveField, answers: {read: *9854e71c, contentOf 2: *1cc51a30}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*707ea35b, [server, 0, POST, /deals, {}, {}, Boiler, e1f1f2ab]]
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save Boiler Boiler Done!, elements: *328a768d, clues: {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Save\nBoiler\nBoiler\nDone!", text_is_whole: true}}, busy 2500 false: false}
  happened: *1ce63738
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [*d3556817, [server, 0, GET, /, {}, {}, '', '99117993']]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Hide tips Save Boiler Boiler, elements: *5035574b, clues: {is_html: true, prose: 25, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler", text_is_whole: true}}}
  happened: *97b1d956
- {action: aim 1, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save Boiler Boiler, elements: *328a768d, clues: &7a120d18 {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Save\nBoiler\nBoiler", text_is_whole: true}}}}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Boiler", answers: {read: &35a38504 {url: 'http://127.0.0.1:<port 0>/', text: Save Boiler Boiler, elements: *b3901865, clues: *7a120d18}}}
- {action: leaveField, answers: {read: *35a38504, contentOf 2: *1cc51a30}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*707ea35b, [server, 0, POST, /deals, {}, {}, Boiler, 2238c0a6]]
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save Boiler Boiler Boiler Done!, elements: *328a768d, clues: {is_html: true, prose: 27, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Save\nBoiler\nBoiler\nBoiler\nDone!", text_is_whole: true}}, busy 2500 false: false}
  happened: *1ce63738
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [*d3556817, [server, 0, GET, /, {}, {}, '', 03960f17]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Hide tips Save Boiler Boiler Boiler, elements: *5035574b, clues: &6ac8e3c2 {is_html: true, prose: 31, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler", text_is_whole: true}}}
  happened: *97b1d956
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Boiler", answers: {read: &75f0c5ca {url: 'http://127.0.0.1:<port 0>/', text: Hide tips Save Boiler Boiler Boiler, elements: &a35fe2c1 [*530aeab3, *7e271efd, *d121acca], clues: *6ac8e3c2}}}
- {action: leaveField, answers: {read: *75f0c5ca, contentOf 2: *1cc51a30}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*707ea35b, [server, 0, POST, /deals, {}, {}, Boiler, f38618f0]]
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: Hide tips Save Boiler Boiler Boiler Boiler Done!, elements: *5035574b, clues: {is_html: true, prose: 42, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler\nDone!", text_is_whole: true}}
    busy 2500 false: false
  happened: *1ce63738
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [*d3556817, [server, 0, GET, /, {}, {}, '', e8dd6997]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Hide tips Save Boiler Boiler Boiler Boiler, elements: *5035574b, clues: &9009da0a {is_html: true, prose: 37, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler", text_is_whole: true}}}
  happened: *97b1d956
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Boiler", answers: {read: &3dabe742 {url: 'http://127.0.0.1:<port 0>/', text: Hide tips Save Boiler Boiler Boiler Boiler, elements: *a35fe2c1, clues: *9009da0a}}}
- {action: leaveField, answers: {read: *3dabe742, contentOf 2: *1cc51a30}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*707ea35b, [server, 0, POST, /deals, {}, {}, Boiler, e6dfa274]]
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: Hide tips Save Boiler Boiler Boiler Boiler Boiler Done!, elements: *5035574b, clues: {is_html: true, prose: 48, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nDone!", text_is_whole: true}}
    busy 2500 false: false
  happened: *1ce63738
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [*d3556817, [server, 0, GET, /, {}, {}, '', 55bf1876]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: &8fd5cc10 Hide tips Save Boiler Boiler Boiler Boiler Boiler, elements: *5035574b, clues: &800441bd {is_html: true, prose: 43, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler", text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)():
      tree: ['', false, '  ', [button, false, Hide tips], ' ', [field, false, ''], [button, false, Save], &67b7c7cd ['', false, [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler]], ' ']
      is_whole: true
  happened: *97b1d956
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Boiler", answers: {read: &1a174dc7 {url: 'http://127.0.0.1:<port 0>/', text: *8fd5cc10, elements: *a35fe2c1, clues: *800441bd}}}
- {action: leaveField, answers: {read: *1a174dc7, contentOf 2: *1cc51a30, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [button, false, Hide tips], ' ', [field, false, Boiler], [button, false, Save], *67b7c7cd, ' '], is_whole: true}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*707ea35b, [server, 0, POST, /deals, {}, {}, Boiler, 7b98c594]]
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Hide tips Save Boiler Boiler Boiler Boiler Boiler Boiler Done!
      elements: *5035574b
      clues: {is_html: true, prose: 54, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nDone!", text_is_whole: true}
    shownText: " \n\n Hide tips \n Title  Save   Boiler  Boiler  Boiler  Boiler  Boiler  Boiler  \n Done!  "
    areCovered [[80, 85]]: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [button, false, Hide tips]
      - ' '
      - [field, false, '']
      - [button, false, Save]
      - &e6a78dff ['', false, [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler]]
      - '  Done! '
      is_whole: true
    busy 2500 false: false
  happened: *1ce63738
- &326f39c8
  action: open "http://127.0.0.1:<port 0>/"
  asked: [*d3556817, [server, 0, GET, /, {}, {}, '', 5adf6733]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: &3ec29492 Hide tips Save Boiler Boiler Boiler Boiler Boiler Boiler, elements: *5035574b, clues: &d9fd8b28 {is_html: true, prose: 49, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler", text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [button, false, Hide tips], ' ', [field, false, ''], [button, false, Save], *e6a78dff, ' '], is_whole: true}
  happened: *97b1d956
- {action: clear}
- *326f39c8
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Boiler", answers: {read: &0abac503 {url: 'http://127.0.0.1:<port 0>/', text: *3ec29492, elements: *a35fe2c1, clues: *d9fd8b28}}}
- {action: leaveField, answers: {read: *0abac503, contentOf 2: *1cc51a30, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [button, false, Hide tips], ' ', [field, false, Boiler], [button, false, Save], *e6a78dff, ' '], is_whole: true}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*707ea35b, [server, 0, POST, /deals, {}, {}, Boiler, 922d0bfd]]
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Hide tips Save Boiler Boiler Boiler Boiler Boiler Boiler Boiler Done!
      elements: *5035574b
      clues: {is_html: true, prose: 60, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nDone!", text_is_whole: true}
    shownText: " \n\n Hide tips \n Title  Save   Boiler  Boiler  Boiler  Boiler  Boiler  Boiler  Boiler  \n Done!  "
    areCovered [[88, 93]]: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [button, false, Hide tips]
      - ' '
      - [field, false, '']
      - [button, false, Save]
      - &90f843dd ['', false, [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler]]
      - '  Done! '
      is_whole: true
    busy 2500 false: false
  happened: *1ce63738
- &0c53a011
  action: open "http://127.0.0.1:<port 0>/"
  asked: [*d3556817, [server, 0, GET, /, {}, {}, '', 5c175529]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: &0485c4b8 Hide tips Save Boiler Boiler Boiler Boiler Boiler Boiler Boiler
      elements: *5035574b
      clues: &5d3d6f11 {is_html: true, prose: 55, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [button, false, Hide tips], ' ', [field, false, ''], [button, false, Save], *90f843dd, ' '], is_whole: true}
  happened: *97b1d956
- {action: clear}
- *0c53a011
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Boiler", answers: {read: &bd646e68 {url: 'http://127.0.0.1:<port 0>/', text: *0485c4b8, elements: *a35fe2c1, clues: *5d3d6f11}}}
- {action: leaveField, answers: {read: *bd646e68, contentOf 2: *1cc51a30, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [button, false, Hide tips], ' ', [field, false, Boiler], [button, false, Save], *90f843dd, ' '], is_whole: true}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*707ea35b, [server, 0, POST, /deals, {}, {}, Boiler, ef65e623]]
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Hide tips Save Boiler Boiler Boiler Boiler Boiler Boiler Boiler Boiler Done!
      elements: *5035574b
      clues: {is_html: true, prose: 66, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nDone!", text_is_whole: true}
    shownText: " \n\n Hide tips \n Title  Save   Boiler  Boiler  Boiler  Boiler  Boiler  Boiler  Boiler  Boiler  \n Done!  "
    areCovered [[96, 101]]: false
    busy 2500 false: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [button, false, Hide tips]
      - ' '
      - [field, false, '']
      - [button, false, Save]
      - &29dd2ff9 ['', false, [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler], [item, false, Boiler]]
      - '  Done! '
      is_whole: true
  happened: *1ce63738
- action: open "http://127.0.0.1:<port 0>/"
  asked: [*d3556817, [server, 0, GET, /, {}, {}, '', 6fe7ad9a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Hide tips Save Boiler Boiler Boiler Boiler Boiler Boiler Boiler Boiler
      elements: *5035574b
      clues: {is_html: true, prose: 61, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Hide tips\nSave\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler\nBoiler", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [button, false, Hide tips], ' ', [field, false, ''], [button, false, Save], *29dd2ff9, ' '], is_whole: true}
    busy 2500 false: false
  happened: *97b1d956
test_a_route_that_lives_off_a_left_over_basket_is_not_kept:
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *8d9979ed
- {action: aim 3, result: [0, 0]}
- *f8242ee9
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *b48f54de
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *e91daca1
- {action: aim 2, result: [0, 0]}
- *ae6dadbf
- {action: aim 10, result: [0, 0]}
- *5db69865
- {action: aim 6, result: [0, 0]}
- *08b0b874
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- &ec1b3cd6 {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=ac4c09c28206e7e3}, city=Leeds, 2fa04dd4]], documents: 1, answers: *6930fda5, happened: *ea8dcf03}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- &d80d12de {action: click, asked: *6f41273c, documents: 1, answers: *fabe6b39, happened: *b89909d2}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=5594aa6b342f5d0a}, '', ef8ed969]]
  documents: 1
  answers: &1d108047
    read: &866b2b1e
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: Home Products Basket Help Log out Basket It is empty.
      elements: *9cc779bc
      clues: {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nIt is empty.", text_is_whole: true}
  happened: *0f0ced27
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: &64e26acf [*7a5df689, &29b916ac [server, 0, POST, /login, {}, {}, *c7a2e1ab, 5b667b23], *d3556817, [server, 0, GET, /, {}, {cookie: session=3a5e4842fab428f7}, '', 18da83ed]], documents: 1, answers: *a0539b42, happened: *b89909d2}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=3a5e4842fab428f7}, '', ef8ed969]], documents: 1, answers: *1d108047, happened: *0f0ced27}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- &f34e2091 {action: click, asked: [*7a5df689, &40070b24 [server, 0, POST, /login, {}, {}, *c7a2e1ab, 5267988a], *d3556817, [server, 0, GET, /, {}, {cookie: session=62e6e282e5c1657c}, '', 18da83ed]], documents: 1, answers: *fabe6b39, happened: *b89909d2}
- {action: aim 2, result: [0, 0]}
- &4dd30739 {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=62e6e282e5c1657c}, '', 084aa3b3]], documents: 1, answers: *c0e33d9a, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- &975873cd
  action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=62e6e282e5c1657c}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=62e6e282e5c1657c}, '', 0dd08214]]
  documents: 1
  answers: *adc5c2b1
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- &6f7d8278 {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=62e6e282e5c1657c}, '', adc1cae3]], documents: 1, answers: *f868af69, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- &712479f3 {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=62e6e282e5c1657c}, city=Leeds, 2fa04dd4]], documents: 1, answers: *6930fda5, happened: *ea8dcf03}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- &9cb04a6e {action: click, asked: [*7a5df689, &90de7d47 [server, 0, POST, /login, {}, {}, *c7a2e1ab, c90681c2], *d3556817, [server, 0, GET, /, {}, {cookie: session=78c3a967b36711eb}, '', 18da83ed]], documents: 1, answers: *fabe6b39, happened: *b89909d2}
- {action: aim 2, result: [0, 0]}
- &6347f378 {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=78c3a967b36711eb}, '', 084aa3b3]], documents: 1, answers: *c0e33d9a, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- &6d0ce278
  action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=78c3a967b36711eb}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=78c3a967b36711eb}, '', 0dd08214]]
  documents: 1
  answers: *adc5c2b1
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- &699453f3 {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=78c3a967b36711eb}, '', adc1cae3]], documents: 1, answers: *f868af69, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- &4e4855a5 {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=78c3a967b36711eb}, city=Leeds, 2fa04dd4]], documents: 1, answers: *6930fda5, happened: *ea8dcf03}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- &54ff5c62 {action: click, asked: &70e66bb3 [*7a5df689, &a5f5d776 [server, 0, POST, /login, {}, {}, *c7a2e1ab, c7bd83bf], *d3556817, [server, 0, GET, /, {}, {cookie: session=3906a7c8603d71d4}, '', 18da83ed]], documents: 1, answers: *a0539b42, happened: *b89909d2}
- {action: aim 2, result: [0, 0]}
- &019d90f5 {action: click, asked: &a8fa4770 [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=3906a7c8603d71d4}, '', 084aa3b3]], documents: 1, answers: *ff28ae28, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- &d78e70fe
  action: click
  asked: &64290fbb [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=3906a7c8603d71d4}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=3906a7c8603d71d4}, '', 0dd08214]]
  documents: 1
  answers: *d8192d85
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- &420f4ff9
  action: click
  asked: &48051f77 [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=3906a7c8603d71d4}, '', adc1cae3]]
  documents: 1
  answers: &b2ca1785 {read: *2e26691f, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], ['', false, Teapot], *ad60763b], is_whole: true}}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- &166bd1e5 {action: leaveField, answers: {read: *117d1c6a, contentOf 7: *8c783cb8, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], ['', false, Teapot], *df078f19], is_whole: true}}}
- {action: aim 8, result: [0, 0]}
- &ffc8a725
  action: click
  asked: &d2f54d58 [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=3906a7c8603d71d4}, city=Leeds, 2fa04dd4]]
  documents: 1
  answers: &83ea967d
    read: *a86385d8
    shownText: &b4dbb74c " \n\n  Home   Products   Basket \n Help   Log out   Thanks  Your order has been placed  "
    areCovered [[57, 83]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Thanks], [aside, false, Your order has been placed]], is_whole: true}
    busy 2500 false: false
  happened: *ea8dcf03
- {action: aim 3, result: [0, 0]}
- &f7553647
  action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=3906a7c8603d71d4}, '', ef8ed969]]
  documents: 1
  answers: &c46ae847 {read: *866b2b1e, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], ['', false, It is empty.]], is_whole: true}}
  happened: *0f0ced27
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- &e6045953 {action: click, asked: [*7a5df689, &f14e922f [server, 0, POST, /login, {}, {}, *c7a2e1ab, 3ebd1634], *d3556817, [server, 0, GET, /, {}, {cookie: session=09e7a54d87bdc1f7}, '', 18da83ed]], documents: 1, answers: *a0539b42, happened: *b89909d2}
- {action: aim 2, result: [0, 0]}
- &861dadf2 {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=09e7a54d87bdc1f7}, '', 084aa3b3]], documents: 1, answers: *ff28ae28, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- &ce56b6c0
  action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=09e7a54d87bdc1f7}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=09e7a54d87bdc1f7}, '', 0dd08214]]
  documents: 1
  answers: *d8192d85
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- &5ddcc995 {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=09e7a54d87bdc1f7}, '', adc1cae3]], documents: 1, answers: *b2ca1785, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- &8f30f2e5 {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=09e7a54d87bdc1f7}, city=Leeds, 2fa04dd4]], documents: 1, answers: *83ea967d, happened: *ea8dcf03}
- {action: aim 3, result: [0, 0]}
- &413198a9 {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=09e7a54d87bdc1f7}, '', ef8ed969]], documents: 1, answers: *c46ae847, happened: *0f0ced27}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- &be00da0b {action: click, asked: [*7a5df689, &ad3fbd0b [server, 0, POST, /login, {}, {}, *c7a2e1ab, 4ec056c5], *d3556817, [server, 0, GET, /, {}, {cookie: session=0442027aaf1fa95b}, '', 18da83ed]], documents: 1, answers: *a0539b42, happened: *b89909d2}
- {action: aim 2, result: [0, 0]}
- &c6b927c4 {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=0442027aaf1fa95b}, '', 084aa3b3]], documents: 1, answers: *ff28ae28, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- &6c5b05c6
  action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=0442027aaf1fa95b}, '', 96ce6711], *d6f2f996, &9fab9896 [server, 0, GET, /products, {added: Teapot}, {cookie: session=0442027aaf1fa95b}, '', 0dd08214]]
  documents: 1
  answers: *d8192d85
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- &ea108bae {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=0442027aaf1fa95b}, '', adc1cae3]], documents: 1, answers: *b2ca1785, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- &68845068 {action: click, asked: &e6cc9be3 [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=0442027aaf1fa95b}, city=Leeds, 2fa04dd4]], documents: 1, answers: &9c16a131 {read: *a86385d8, shownText: *b4dbb74c, 'areCovered [[57, 83]]': false, busy 2500 false: false}, happened: *ea8dcf03}
- &311c4f61 {action: &1e9b0963 'open "http://127.0.0.1:<port 0>/products?added=Teapot"', asked: [*d6f2f996, *9fab9896], documents: 1, answers: &a7421133 {read: *b0259df4, window.__rlbdd && ( bdd/layout.js)(): *2ee4b5ad}, happened: &ddfc4beb {requests: [*51d3b39b]}}
test_a_value_that_must_be_unique_is_fresh_in_every_replay[Create a team named "Blues"]:
- {action: clear}
- &970943bf
  action: open "http://127.0.0.1:<port 0>"
  asked: &bd637abe [*d3556817, [server, 0, GET, /, {}, {}, '', b74fb943]]
  documents: 1
  answers: &47ce8c95
    read: &304bef9e
      url: http://127.0.0.1:<port 0>/
      text: Team Join
      elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, required: true}, &1f00f035 {ref: 3, role: button, name: Join, form: 1, submits: true, on_screen: true}]
      clues: &5bc8be87 {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Team\nJoin", text_is_whole: true}
  happened: *97b1d956
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &1f99ba49 {action: type "Blues", answers: {read: &a3ccb1c4 {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Blues, required: true}, *1f00f035], clues: *5bc8be87}}}
- &7e9c7d97 {action: leaveField, answers: {read: *a3ccb1c4, contentOf 2: {drawn: Blues, held: Blues, onward: [Blues], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [&9b0f049e [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Blues, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Blues, b5002bae]]
  documents: 1
  answers: &2b70f7df {read: &ca85d8e9 {url: 'http://127.0.0.1:<port 0>/', text: Done!, clues: &85c412dd {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Done!, text_is_whole: true}}, busy 2500 false: false}
  happened: &9bd139f7 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Blues, kind: document}]}
- {action: clear}
- &c55bb3ee {action: 'open "http://127.0.0.1:<port 0>/"', asked: *bd637abe, documents: 1, answers: *47ce8c95, happened: *97b1d956}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *1f99ba49
- *7e9c7d97
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*9b0f049e, [server, 0, POST, /, {}, {}, n=Blues, b029084d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Team That is already taken Join
      elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Blues, required: true, error: That is already taken}, *1f00f035]
      notices: &322f802d [{text: That is already taken, error: true}]
      clues: &fb3fe7b4 {is_html: true, prose: 29, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Team\nThat is already taken\nJoin", text_is_whole: true}
  happened: *9bd139f7
- {action: clear}
- *c55bb3ee
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Blues15433721", answers: {read: &857bde56 {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Blues15433721, required: true}, *1f00f035], clues: *5bc8be87}}}
- {action: leaveField, answers: {read: *857bde56, contentOf 2: {drawn: Blues15433721, held: Blues15433721, onward: [Blues15433721], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Blues15433721, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Blues15433721, b5002bae]]
  documents: 1
  answers: *2b70f7df
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Blues15433721, kind: document}]}
- {action: clear}
- *c55bb3ee
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Blues44751217", answers: {read: &04e48cf2 {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Blues44751217, required: true}, *1f00f035], clues: *5bc8be87}}}
- {action: leaveField, answers: {read: *04e48cf2, contentOf 2: {drawn: Blues44751217, held: Blues44751217, onward: [Blues44751217], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Blues44751217, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Blues44751217, b5002bae]]
  documents: 1
  answers: *2b70f7df
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Blues44751217, kind: document}]}
- {action: clear}
- &6ab6ee00
  action: open "http://127.0.0.1:<port 0>/"
  asked: *bd637abe
  documents: 1
  answers: {read: *304bef9e, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, ' ', ['', false, 'Team ', [field, false, '']], ' '], ' ', [button, false, Join]]], is_whole: true}}
  happened: *97b1d956
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Blues78622131", answers: {read: &8ebbd854 {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Blues78622131, required: true}, *1f00f035], clues: *5bc8be87}}}
- action: leaveField
  answers:
    read: *8ebbd854
    contentOf 2: {drawn: Blues78622131, held: Blues78622131, onward: [Blues78622131], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, ' ', ['', false, 'Team ', [field, false, Blues78622131]], ' '], ' ', [button, false, Join]]], is_whole: true}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Blues78622131, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Blues78622131, b5002bae]]
  documents: 1
  answers: &6fbe1dbc {read: *ca85d8e9, shownText: " \n\n Done!  ", 'areCovered [[4, 9]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '   Done! '], is_whole: true}, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Blues78622131, kind: document}]}
- {action: clear}
- *6ab6ee00
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Blues75220111", answers: {read: &4e79f04a {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Blues75220111, required: true}, *1f00f035], clues: *5bc8be87}}}
- action: leaveField
  answers:
    read: *4e79f04a
    contentOf 2: {drawn: Blues75220111, held: Blues75220111, onward: [Blues75220111], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, ' ', ['', false, 'Team ', [field, false, Blues75220111]], ' '], ' ', [button, false, Join]]], is_whole: true}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Blues75220111, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Blues75220111, b5002bae]]
  documents: 1
  answers: *6fbe1dbc
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Blues75220111, kind: document}]}
- {action: clear}
- *6ab6ee00
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Blues64349339", answers: {read: &08efac7f {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Blues64349339, required: true}, *1f00f035], clues: *5bc8be87}}}
- action: leaveField
  answers:
    read: *08efac7f
    contentOf 2: {drawn: Blues64349339, held: Blues64349339, onward: [Blues64349339], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, ' ', ['', false, 'Team ', [field, false, Blues64349339]], ' '], ' ', [button, false, Join]]], is_whole: true}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Blues64349339, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Blues64349339, b5002bae]]
  documents: 1
  answers: &f11f9cea {read: *ca85d8e9, shownText: " \n\n Done!  ", 'areCovered [[4, 9]]': false, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Blues64349339, kind: document}]}
test_a_value_that_must_be_unique_is_fresh_in_every_replay[Join]:
- {action: clear}
- *970943bf
- {action: aim 3, result: [0, 0]}
- &077d4dc7 {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, required: true, error: Please fill out this field.}, *1f00f035], clues: *5bc8be87}}}
- {action: aim 3, result: [0, 0]}
- *077d4dc7
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Test", answers: {read: &81d5aa04 {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Test, required: true}, *1f00f035], clues: *5bc8be87}}}
- {action: leaveField, answers: {read: *81d5aa04, contentOf 2: {drawn: Test, held: Test, onward: [Test], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- &322e08f8
  action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Test, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Test, 4c85660c]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: Team That is already taken Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Test, required: true, error: That is already taken}, *1f00f035], notices: *322f802d, clues: *fb3fe7b4}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Test, kind: document}]}
- {action: aim 3, result: [0, 0]}
- *322e08f8
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- action: type "Test 61706749"
  answers: {read: &2a705538 {url: 'http://127.0.0.1:<port 0>/', text: Team That is already taken Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Test 61706749, required: true, error: That is already taken}, *1f00f035], notices: *322f802d, clues: *fb3fe7b4}}
- {action: leaveField, answers: {read: *2a705538, contentOf 2: {drawn: Test 61706749, held: Test 61706749, onward: [Test 61706749], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Test+61706749, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Test+61706749, b5002bae]]
  documents: 1
  answers: *2b70f7df
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Test+61706749, kind: document}]}
- {action: clear}
- *c55bb3ee
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Test 66448162", answers: {read: &11c16538 {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Test 66448162, required: true}, *1f00f035], clues: *5bc8be87}}}
- {action: leaveField, answers: {read: *11c16538, contentOf 2: {drawn: Test 66448162, held: Test 66448162, onward: [Test 66448162], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Test+66448162, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Test+66448162, b5002bae]]
  documents: 1
  answers: *2b70f7df
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Test+66448162, kind: document}]}
- {action: clear}
- *c55bb3ee
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Test 15433721", answers: {read: &69e025d6 {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Test 15433721, required: true}, *1f00f035], clues: *5bc8be87}}}
- {action: leaveField, answers: {read: *69e025d6, contentOf 2: {drawn: Test 15433721, held: Test 15433721, onward: [Test 15433721], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Test+15433721, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Test+15433721, b5002bae]]
  documents: 1
  answers: *2b70f7df
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Test+15433721, kind: document}]}
- {action: clear}
- *6ab6ee00
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Test 44751217", answers: {read: &400b5257 {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Test 44751217, required: true}, *1f00f035], clues: *5bc8be87}}}
- action: leaveField
  answers:
    read: *400b5257
    contentOf 2: {drawn: Test 44751217, held: Test 44751217, onward: [Test 44751217], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, ' ', ['', false, 'Team ', [field, false, Test 44751217]], ' '], ' ', [button, false, Join]]], is_whole: true}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Test+44751217, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Test+44751217, b5002bae]]
  documents: 1
  answers: *6fbe1dbc
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Test+44751217, kind: document}]}
- {action: clear}
- *6ab6ee00
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Test 78622131", answers: {read: &53f56e6a {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Test 78622131, required: true}, *1f00f035], clues: *5bc8be87}}}
- action: leaveField
  answers:
    read: *53f56e6a
    contentOf 2: {drawn: Test 78622131, held: Test 78622131, onward: [Test 78622131], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, ' ', ['', false, 'Team ', [field, false, Test 78622131]], ' '], ' ', [button, false, Join]]], is_whole: true}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Test+78622131, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Test+78622131, b5002bae]]
  documents: 1
  answers: *6fbe1dbc
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Test+78622131, kind: document}]}
- {action: clear}
- *6ab6ee00
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Test 75220111", answers: {read: &fd476eb1 {url: 'http://127.0.0.1:<port 0>/', text: Team Join, elements: [{ref: 2, role: textbox, name: Team, hint: n, form: 1, on_screen: true, input_type: text, value: Test 75220111, required: true}, *1f00f035], clues: *5bc8be87}}}
- action: leaveField
  answers:
    read: *fd476eb1
    contentOf 2: {drawn: Test 75220111, held: Test 75220111, onward: [Test 75220111], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, ' ', ['', false, 'Team ', [field, false, Test 75220111]], ' '], ' ', [button, false, Join]]], is_whole: true}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/', status: 0, body: n=Test+75220111, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /, {}, {}, n=Test+75220111, b5002bae]]
  documents: 1
  answers: *f11f9cea
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 200, body: n=Test+75220111, kind: document}]}
- *6ab6ee00
test_an_address_that_works_only_once_is_made_fresh_in_any_language:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: &fb2b1ed6 [*d3556817, [server, 0, GET, /, {}, {}, '', 8e6995e7]]
  documents: 1
  answers: &c165f3f2
    read: &ea872b47
      url: http://127.0.0.1:<port 0>/
      text: Los
      elements: [{ref: 2, role: textbox, name: e, hint: e, form: 1, on_screen: true, input_type: email}, &8537b8c0 {ref: 3, role: button, name: Los, form: 1, submits: true, sends_to: /neu, on_screen: true}]
      clues: &2f0a2662 {is_html: true, prose: 3, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Los, text_is_whole: true}
  happened: *97b1d956
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &2d21037c {action: type "a@b.de", answers: {read: &5ea02b57 {url: 'http://127.0.0.1:<port 0>/', text: Los, elements: [{ref: 2, role: textbox, name: e, hint: e, form: 1, on_screen: true, input_type: email, value: a@b.de}, *8537b8c0], clues: *2f0a2662}}}
- &8a13eaac {action: leaveField, answers: {read: *5ea02b57, contentOf 2: {drawn: a@b.de, held: a@b.de, onward: [a@b.de], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [&f3704388 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 0, body: e=a%40b.de, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /neu, {}, {}, e=a%40b.de, 8267e057]]
  documents: 1
  answers: &7c407dc1 {read: &32d92304 {url: 'http://127.0.0.1:<port 0>/neu', text: Done!, clues: *85c412dd}, busy 2500 false: false}
  happened: &23afa5eb {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 200, body: e=a%40b.de, kind: document}]}
- {action: clear}
- &0d1069b4 {action: 'open "http://127.0.0.1:<port 0>/"', asked: *fb2b1ed6, documents: 1, answers: *c165f3f2, happened: *97b1d956}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *2d21037c
- *8a13eaac
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*f3704388, [server, 0, POST, /neu, {}, {}, e=a%40b.de, 18d178d1]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/neu', text: Bereits vergeben, clues: {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Bereits vergeben, text_is_whole: true}}, busy 2500 false: false}
  happened: *23afa5eb
- {action: clear}
- *0d1069b4
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "a15433721@b.de", answers: {read: &619a0fe2 {url: 'http://127.0.0.1:<port 0>/', text: Los, elements: [{ref: 2, role: textbox, name: e, hint: e, form: 1, on_screen: true, input_type: email, value: a15433721@b.de}, *8537b8c0], clues: *2f0a2662}}}
- {action: leaveField, answers: {read: *619a0fe2, contentOf 2: {drawn: a15433721@b.de, held: a15433721@b.de, onward: [a15433721@b.de], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 0, body: e=a15433721%40b.de, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /neu, {}, {}, e=a15433721%40b.de, 8267e057]]
  documents: 1
  answers: *7c407dc1
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 200, body: e=a15433721%40b.de, kind: document}]}
- {action: clear}
- *0d1069b4
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "a44751217@b.de", answers: {read: &b0d4dd15 {url: 'http://127.0.0.1:<port 0>/', text: Los, elements: [{ref: 2, role: textbox, name: e, hint: e, form: 1, on_screen: true, input_type: email, value: a44751217@b.de}, *8537b8c0], clues: *2f0a2662}}}
- {action: leaveField, answers: {read: *b0d4dd15, contentOf 2: {drawn: a44751217@b.de, held: a44751217@b.de, onward: [a44751217@b.de], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 0, body: e=a44751217%40b.de, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /neu, {}, {}, e=a44751217%40b.de, 8267e057]]
  documents: 1
  answers: *7c407dc1
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 200, body: e=a44751217%40b.de, kind: document}]}
- {action: clear}
- &e13a515b {action: 'open "http://127.0.0.1:<port 0>/"', asked: *fb2b1ed6, documents: 1, answers: {read: *ea872b47, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [field, false, ''], [button, false, Los]]], is_whole: true}}, happened: *97b1d956}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "a78622131@b.de", answers: {read: &8e25b964 {url: 'http://127.0.0.1:<port 0>/', text: Los, elements: [{ref: 2, role: textbox, name: e, hint: e, form: 1, on_screen: true, input_type: email, value: a78622131@b.de}, *8537b8c0], clues: *2f0a2662}}}
- action: leaveField
  answers: {read: *8e25b964, contentOf 2: {drawn: a78622131@b.de, held: a78622131@b.de, onward: [a78622131@b.de], is_an_editor: false}, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [field, false, a78622131@b.de], [button, false, Los]]], is_whole: true}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 0, body: e=a78622131%40b.de, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /neu, {}, {}, e=a78622131%40b.de, 8267e057]]
  documents: 1
  answers: &ad7f2810 {read: *32d92304, shownText: " \n\nDone! ", 'areCovered [[3, 8]]': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  Done!'], is_whole: true}, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 200, body: e=a78622131%40b.de, kind: document}]}
- {action: clear}
- *e13a515b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "a75220111@b.de", answers: {read: &9ae59bf2 {url: 'http://127.0.0.1:<port 0>/', text: Los, elements: [{ref: 2, role: textbox, name: e, hint: e, form: 1, on_screen: true, input_type: email, value: a75220111@b.de}, *8537b8c0], clues: *2f0a2662}}}
- action: leaveField
  answers: {read: *9ae59bf2, contentOf 2: {drawn: a75220111@b.de, held: a75220111@b.de, onward: [a75220111@b.de], is_an_editor: false}, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [field, false, a75220111@b.de], [button, false, Los]]], is_whole: true}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 0, body: e=a75220111%40b.de, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /neu, {}, {}, e=a75220111%40b.de, 8267e057]]
  documents: 1
  answers: *ad7f2810
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 200, body: e=a75220111%40b.de, kind: document}]}
- {action: clear}
- *e13a515b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "a64349339@b.de", answers: {read: &c31fa44e {url: 'http://127.0.0.1:<port 0>/', text: Los, elements: [{ref: 2, role: textbox, name: e, hint: e, form: 1, on_screen: true, input_type: email, value: a64349339@b.de}, *8537b8c0], clues: *2f0a2662}}}
- action: leaveField
  answers: {read: *c31fa44e, contentOf 2: {drawn: a64349339@b.de, held: a64349339@b.de, onward: [a64349339@b.de], is_an_editor: false}, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [field, false, a64349339@b.de], [button, false, Los]]], is_whole: true}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 0, body: e=a64349339%40b.de, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /neu, {}, {}, e=a64349339%40b.de, 8267e057]]
  documents: 1
  answers: {read: *32d92304, shownText: " \n\nDone! ", 'areCovered [[3, 8]]': false, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 200, body: e=a64349339%40b.de, kind: document}]}
test_detours_are_cut:
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *8d9979ed
- {action: aim 4, result: [0, 0]}
- *6ca90f14
- {action: aim 1, result: [0, 0]}
- {action: click, asked: [*d3556817, *afbd05b0], documents: 1, answers: *fabe6b39, happened: *97b1d956}
- {action: aim 2, result: [0, 0]}
- *8abb2394
- {action: aim 10, result: [0, 0]}
- *5391fd60
- {action: aim 7, result: [0, 0]}
- *6ca90f14
- {action: aim 3, result: [0, 0]}
- *f8242ee9
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *b48f54de
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *e91daca1
- {action: aim 4, result: [0, 0]}
- *47ce54cd
- {action: aim 1, result: [0, 0]}
- {action: click, asked: [*d3556817, *6792c747], documents: 1, answers: *fabe6b39, happened: *97b1d956}
- {action: aim 2, result: [0, 0]}
- *ae6dadbf
- {action: aim 10, result: [0, 0]}
- *5db69865
- {action: aim 7, result: [0, 0]}
- *47ce54cd
- {action: aim 3, result: [0, 0]}
- *08b0b874
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *ec1b3cd6
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *d80d12de
- {action: aim 4, result: [0, 0]}
- &a94a0c00 {action: click, asked: *926b52c5, documents: 1, answers: *11319685, happened: *44889495}
- {action: aim 1, result: [0, 0]}
- {action: click, asked: [*d3556817, *d79f8071], documents: 1, answers: *fabe6b39, happened: *97b1d956}
- {action: aim 2, result: [0, 0]}
- &8d000848 {action: click, asked: *6604b9c3, documents: 1, answers: *c0e33d9a, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- &fb9ff1f0 {action: click, asked: *00ded116, documents: 1, answers: *adc5c2b1, happened: *c381d758}
- {action: aim 7, result: [0, 0]}
- *a94a0c00
- {action: aim 3, result: [0, 0]}
- &4af602d2 {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=5594aa6b342f5d0a}, '', adc1cae3]], documents: 1, answers: *f868af69, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- &4e18d4da {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=5594aa6b342f5d0a}, city=Leeds, 2fa04dd4]], documents: 1, answers: *6930fda5, happened: *ea8dcf03}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- &c12015c7 {action: click, asked: *64e26acf, documents: 1, answers: *fabe6b39, happened: *b89909d2}
- {action: aim 2, result: [0, 0]}
- &c17ebfa7 {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=3a5e4842fab428f7}, '', 084aa3b3]], documents: 1, answers: *c0e33d9a, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- &04d9274f
  action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=3a5e4842fab428f7}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=3a5e4842fab428f7}, '', 0dd08214]]
  documents: 1
  answers: *adc5c2b1
  happened: *c381d758
- {action: aim 7, result: [0, 0]}
- &08e2df81 {action: click, asked: [*c7c2a770, [server, 0, GET, /help, {}, {cookie: session=3a5e4842fab428f7}, '', 33d35151]], documents: 1, answers: *11319685, happened: *44889495}
- {action: aim 3, result: [0, 0]}
- &0b5bf154 {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=3a5e4842fab428f7}, '', adc1cae3]], documents: 1, answers: *f868af69, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- &1c886547 {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=3a5e4842fab428f7}, city=Leeds, 2fa04dd4]], documents: 1, answers: *6930fda5, happened: *ea8dcf03}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *f34e2091
- {action: aim 2, result: [0, 0]}
- *4dd30739
- {action: aim 10, result: [0, 0]}
- *975873cd
- {action: aim 7, result: [0, 0]}
- {action: click, asked: [*c7c2a770, [server, 0, GET, /help, {}, {cookie: session=62e6e282e5c1657c}, '', 33d35151]], documents: 1, answers: *11319685, happened: *44889495}
- {action: aim 3, result: [0, 0]}
- *6f7d8278
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *712479f3
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *9cb04a6e
- {action: aim 2, result: [0, 0]}
- *6347f378
- {action: aim 10, result: [0, 0]}
- *6d0ce278
- {action: aim 6, result: [0, 0]}
- *699453f3
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *4e4855a5
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: *70e66bb3, documents: 1, answers: *fabe6b39, happened: *b89909d2}
- {action: aim 2, result: [0, 0]}
- {action: click, asked: *a8fa4770, documents: 1, answers: *c0e33d9a, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- {action: click, asked: *64290fbb, documents: 1, answers: *adc5c2b1, happened: *c381d758}
- {action: aim 6, result: [0, 0]}
- {action: click, asked: *48051f77, documents: 1, answers: *f868af69, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- {action: click, asked: *d2f54d58, documents: 1, answers: *6930fda5, happened: *ea8dcf03}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *e6045953
- {action: aim 2, result: [0, 0]}
- *861dadf2
- {action: aim 10, result: [0, 0]}
- *ce56b6c0
- {action: aim 6, result: [0, 0]}
- *5ddcc995
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- *8f30f2e5
- {action: aim 3, result: [0, 0]}
- *413198a9
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *be00da0b
- {action: aim 2, result: [0, 0]}
- *c6b927c4
- {action: aim 10, result: [0, 0]}
- *6c5b05c6
- {action: aim 6, result: [0, 0]}
- *ea108bae
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- {action: click, asked: *e6cc9be3, documents: 1, answers: *83ea967d, happened: *ea8dcf03}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=0442027aaf1fa95b}, '', ef8ed969]], documents: 1, answers: *c46ae847, happened: *0f0ced27}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, &b0393ff5 [server, 0, POST, /login, {}, {}, *c7a2e1ab, 4be374ae], *d3556817, [server, 0, GET, /, {}, {cookie: session=7f86589578df43e4}, '', 18da83ed]], documents: 1, answers: *a0539b42, happened: *b89909d2}
- {action: aim 2, result: [0, 0]}
- {action: click, asked: &090de73d [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=7f86589578df43e4}, '', 084aa3b3]], documents: 1, answers: *ff28ae28, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: &87468432 [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=7f86589578df43e4}, '', 96ce6711], *d6f2f996, &817d0676 [server, 0, GET, /products, {added: Teapot}, {cookie: session=7f86589578df43e4}, '', 0dd08214]]
  documents: 1
  answers: *d8192d85
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- {action: click, asked: &72885c4e [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=7f86589578df43e4}, '', adc1cae3]], documents: 1, answers: *b2ca1785, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- {action: click, asked: &9692fb75 [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=7f86589578df43e4}, city=Leeds, 2fa04dd4]], documents: 1, answers: *9c16a131, happened: *ea8dcf03}
- {action: *1e9b0963, asked: [*d6f2f996, *817d0676], documents: 1, answers: *a7421133, happened: *ddfc4beb}
test_only_really_different_routes_are_kept:
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [*7a5df689, *cf8e5aa5, *d3556817, [server, 0, GET, /, {}, {cookie: session=cd072cd8be6f9f62}, '', bf93e3ee]]
  documents: 1
  answers: &d2790492
    read: &7e9da0f6
      url: http://127.0.0.1:<port 0>/
      text: Home Products Basket Help Log out Buy the Teapot
      elements: [*b65e7317, *e0268f6f, *9209ed52, *0f21205a, *c09ddd4b, {ref: 7, role: button, name: Buy the Teapot, form: 1, submits: true, sends_to: '/add?product=Teapot', on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Home\nProducts\nBasket\nHelp\nLog out\nBuy the Teapot", text_is_whole: true}
  happened: *b89909d2
- {action: aim 3, result: [0, 0]}
- *8abb2394
- {action: aim 10, result: [0, 0]}
- *5391fd60
- {action: aim 6, result: [0, 0]}
- *f8242ee9
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *b48f54de
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, *8577346f, *d3556817, [server, 0, GET, /, {}, {cookie: session=ac4c09c28206e7e3}, '', bf93e3ee]], documents: 1, answers: *d2790492, happened: *b89909d2}
- {action: aim 5, result: [0, 0]}
- *47ce54cd
- {action: aim 2, result: [0, 0]}
- *ae6dadbf
- {action: aim 10, result: [0, 0]}
- *5db69865
- {action: aim 6, result: [0, 0]}
- *08b0b874
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *ec1b3cd6
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, *372de750, *d3556817, [server, 0, GET, /, {}, {cookie: session=5594aa6b342f5d0a}, '', bf93e3ee]], documents: 1, answers: *d2790492, happened: *b89909d2}
- {action: aim 7, result: [0, 0]}
- *fb9ff1f0
- {action: aim 6, result: [0, 0]}
- *4af602d2
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *4e18d4da
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, *29b916ac, *d3556817, [server, 0, GET, /, {}, {cookie: session=3a5e4842fab428f7}, '', bf93e3ee]], documents: 1, answers: *d2790492, happened: *b89909d2}
- {action: aim 7, result: [0, 0]}
- *04d9274f
- {action: aim 6, result: [0, 0]}
- *0b5bf154
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *1c886547
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, *40070b24, *d3556817, [server, 0, GET, /, {}, {cookie: session=62e6e282e5c1657c}, '', bf93e3ee]], documents: 1, answers: *d2790492, happened: *b89909d2}
- {action: aim 7, result: [0, 0]}
- *975873cd
- {action: aim 6, result: [0, 0]}
- *6f7d8278
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- *712479f3
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, *90de7d47, *d3556817, [server, 0, GET, /, {}, {cookie: session=78c3a967b36711eb}, '', bf93e3ee]], documents: 1, answers: *d2790492, happened: *b89909d2}
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=78c3a967b36711eb}, '', ef8ed969]], documents: 1, answers: *1d108047, happened: *0f0ced27}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [*7a5df689, *a5f5d776, *d3556817, [server, 0, GET, /, {}, {cookie: session=3906a7c8603d71d4}, '', bf93e3ee]]
  documents: 1
  answers: &37dc0ee1 {read: *7e9da0f6, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, [button, false, Buy the Teapot]]], is_whole: true}}
  happened: *b89909d2
- {action: aim 7, result: [0, 0]}
- *d78e70fe
- {action: aim 6, result: [0, 0]}
- *420f4ff9
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- *ffc8a725
- {action: aim 3, result: [0, 0]}
- *f7553647
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, *f14e922f, *d3556817, [server, 0, GET, /, {}, {cookie: session=09e7a54d87bdc1f7}, '', bf93e3ee]], documents: 1, answers: *37dc0ee1, happened: *b89909d2}
- {action: aim 7, result: [0, 0]}
- *ce56b6c0
- {action: aim 6, result: [0, 0]}
- *5ddcc995
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- *8f30f2e5
- {action: aim 3, result: [0, 0]}
- *413198a9
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, *ad3fbd0b, *d3556817, [server, 0, GET, /, {}, {cookie: session=0442027aaf1fa95b}, '', bf93e3ee]], documents: 1, answers: *37dc0ee1, happened: *b89909d2}
- {action: aim 7, result: [0, 0]}
- *6c5b05c6
- {action: aim 6, result: [0, 0]}
- *ea108bae
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- *68845068
- *311c4f61
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, *b0393ff5, *d3556817, [server, 0, GET, /, {}, {cookie: session=7f86589578df43e4}, '', bf93e3ee]], documents: 1, answers: *d2790492, happened: *b89909d2}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: *090de73d, documents: 1, answers: *c0e33d9a, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- {action: click, asked: *87468432, documents: 1, answers: *adc5c2b1, happened: *c381d758}
- {action: aim 6, result: [0, 0]}
- {action: click, asked: *72885c4e, documents: 1, answers: *f868af69, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- {action: click, asked: *9692fb75, documents: 1, answers: *6930fda5, happened: *ea8dcf03}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, [server, 0, POST, /login, {}, {}, *c7a2e1ab, 2cbcdbdc], *d3556817, [server, 0, GET, /, {}, {cookie: session=13167ae8d9dceb37}, '', bf93e3ee]], documents: 1, answers: *d2790492, happened: *b89909d2}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=13167ae8d9dceb37}, '', 084aa3b3]], documents: 1, answers: *c0e33d9a, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=13167ae8d9dceb37}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=13167ae8d9dceb37}, '', 0dd08214]]
  documents: 1
  answers: *adc5c2b1
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=13167ae8d9dceb37}, '', adc1cae3]], documents: 1, answers: *f868af69, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *8a730229
- {action: aim 8, result: [0, 0]}
- {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=13167ae8d9dceb37}, city=Leeds, 2fa04dd4]], documents: 1, answers: *6930fda5, happened: *ea8dcf03}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, [server, 0, POST, /login, {}, {}, *c7a2e1ab, 0dc36bca], *d3556817, [server, 0, GET, /, {}, {cookie: session=762833811a71a723}, '', bf93e3ee]], documents: 1, answers: *37dc0ee1, happened: *b89909d2}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=762833811a71a723}, '', 084aa3b3]], documents: 1, answers: *ff28ae28, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=762833811a71a723}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=762833811a71a723}, '', 0dd08214]]
  documents: 1
  answers: *d8192d85
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=762833811a71a723}, '', adc1cae3]], documents: 1, answers: *b2ca1785, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=762833811a71a723}, city=Leeds, 2fa04dd4]], documents: 1, answers: *83ea967d, happened: *ea8dcf03}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=762833811a71a723}, '', ef8ed969]], documents: 1, answers: *c46ae847, happened: *0f0ced27}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, [server, 0, POST, /login, {}, {}, *c7a2e1ab, 29e0cc97], *d3556817, [server, 0, GET, /, {}, {cookie: session=738626482f61c623}, '', bf93e3ee]], documents: 1, answers: *37dc0ee1, happened: *b89909d2}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=738626482f61c623}, '', 084aa3b3]], documents: 1, answers: *ff28ae28, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=738626482f61c623}, '', 96ce6711], *d6f2f996, [server, 0, GET, /products, {added: Teapot}, {cookie: session=738626482f61c623}, '', 0dd08214]]
  documents: 1
  answers: *d8192d85
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=738626482f61c623}, '', adc1cae3]], documents: 1, answers: *b2ca1785, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=738626482f61c623}, city=Leeds, 2fa04dd4]], documents: 1, answers: *83ea967d, happened: *ea8dcf03}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=738626482f61c623}, '', ef8ed969]], documents: 1, answers: *c46ae847, happened: *0f0ced27}
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*7a5df689, [server, 0, POST, /login, {}, {}, *c7a2e1ab, 8cb6364a], *d3556817, [server, 0, GET, /, {}, {cookie: session=79627cc124d44618}, '', bf93e3ee]], documents: 1, answers: *37dc0ee1, happened: *b89909d2}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*e4bd50e3, [server, 0, GET, /products, {}, {cookie: session=79627cc124d44618}, '', 084aa3b3]], documents: 1, answers: *ff28ae28, happened: *dcd73b87}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*d0b4efc9, [server, 0, POST, /add, {product: Teapot}, {cookie: session=79627cc124d44618}, '', 96ce6711], *d6f2f996, &3380b2eb [server, 0, GET, /products, {added: Teapot}, {cookie: session=79627cc124d44618}, '', 0dd08214]]
  documents: 1
  answers: *d8192d85
  happened: *c381d758
- {action: aim 6, result: [0, 0]}
- {action: click, asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=79627cc124d44618}, '', adc1cae3]], documents: 1, answers: *b2ca1785, happened: *0f0ced27}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *4a102d65
- *166bd1e5
- {action: aim 8, result: [0, 0]}
- {action: click, asked: [*2ee85e4b, [server, 0, POST, /orders, {}, {cookie: session=79627cc124d44618}, city=Leeds, 2fa04dd4]], documents: 1, answers: *9c16a131, happened: *ea8dcf03}
- {action: *1e9b0963, asked: [*d6f2f996, *3380b2eb], documents: 1, answers: *a7421133, happened: *ddfc4beb}
test_shrinking_keeps_add_to_basket_when_earlier_episodes_left_it_full:
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *8d9979ed
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=cd072cd8be6f9f62}, '', af7a9ff9]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &b996bc63 Home Products Basket Help Log out Basket Teapot, Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &e2efc476 {is_html: true, prose: 43, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot, Teapot\nCity\nPlace order", text_is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &2b0b8be8 {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *b996bc63, elements: *b03060da, clues: *e2efc476}}}
- {action: leaveField, answers: {read: *2b0b8be8, contentOf 7: *8c783cb8}}
- {action: aim 8, result: [0, 0]}
- *b48f54de
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *e91daca1
- {action: aim 4, result: [0, 0]}
- *47ce54cd
- {action: aim 2, result: [0, 0]}
- *ae6dadbf
- {action: aim 10, result: [0, 0]}
- *5db69865
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=ac4c09c28206e7e3}, '', db1b216b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &ca3b07c5 Home Products Basket Help Log out Basket Teapot, Teapot, Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &17593f7a {is_html: true, prose: 51, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot, Teapot, Teapot\nCity\nPlace order", text_is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &2023eaac {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *ca3b07c5, elements: *b03060da, clues: *17593f7a}}}
- {action: leaveField, answers: {read: *2023eaac, contentOf 7: *8c783cb8}}
- {action: aim 8, result: [0, 0]}
- *ec1b3cd6
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *d80d12de
- {action: aim 4, result: [0, 0]}
- *a94a0c00
- {action: aim 2, result: [0, 0]}
- *8d000848
- {action: aim 10, result: [0, 0]}
- *fb9ff1f0
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=5594aa6b342f5d0a}, '', '58884362']]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &f9e32714 Home Products Basket Help Log out Basket Teapot, Teapot, Teapot, Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &0d358b9e {is_html: true, prose: 59, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot, Teapot, Teapot, Teapot\nCity\nPlace order", text_is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &40468909 {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *f9e32714, elements: *b03060da, clues: *0d358b9e}}}
- {action: leaveField, answers: {read: *40468909, contentOf 7: *8c783cb8}}
- {action: aim 8, result: [0, 0]}
- *4e18d4da
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *c12015c7
- {action: aim 4, result: [0, 0]}
- *08e2df81
- {action: aim 2, result: [0, 0]}
- *c17ebfa7
- {action: aim 10, result: [0, 0]}
- *04d9274f
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=3a5e4842fab428f7}, '', 7bfd0a28]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &98d9f143 Home Products Basket Help Log out Basket Teapot, Teapot, Teapot, Teapot, Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &8f1759bb {is_html: true, prose: 67, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot, Teapot, Teapot, Teapot, Teapot\nCity\nPlace order", text_is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &0669d40c {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *98d9f143, elements: *b03060da, clues: *8f1759bb}}}
- {action: leaveField, answers: {read: *0669d40c, contentOf 7: *8c783cb8}}
- {action: aim 8, result: [0, 0]}
- *1c886547
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *f34e2091
- {action: aim 2, result: [0, 0]}
- *4dd30739
- {action: aim 10, result: [0, 0]}
- *975873cd
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=62e6e282e5c1657c}, '', 867e33ff]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &1554d656 Home Products Basket Help Log out Basket Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &73c5c99e {is_html: true, prose: 75, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot\nCity\nPlace order", text_is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &ce393f08 {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *1554d656, elements: *b03060da, clues: *73c5c99e}}}
- {action: leaveField, answers: {read: *ce393f08, contentOf 7: *8c783cb8}}
- {action: aim 8, result: [0, 0]}
- *712479f3
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *9cb04a6e
- {action: aim 2, result: [0, 0]}
- *6347f378
- {action: aim 10, result: [0, 0]}
- *6d0ce278
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=78c3a967b36711eb}, '', ec029012]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &7dc9c2d8 Home Products Basket Help Log out Basket Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &166b89f3 {is_html: true, prose: 83, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot\nCity\nPlace order", text_is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &f4abe4ed {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *7dc9c2d8, elements: *b03060da, clues: *166b89f3}}}
- {action: leaveField, answers: {read: *f4abe4ed, contentOf 7: *8c783cb8}}
- {action: aim 8, result: [0, 0]}
- *4e4855a5
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *54ff5c62
- {action: aim 2, result: [0, 0]}
- *019d90f5
- {action: aim 10, result: [0, 0]}
- *d78e70fe
- {action: aim 6, result: [0, 0]}
- &f4aea1b9
  action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=3906a7c8603d71d4}, '', bd7aab64]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &9ae7be1e Home Products Basket Help Log out Basket Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &d3f38da7 {is_html: true, prose: 91, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot\nCity\nPlace order", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], &3cae24d3 ['', false, 'Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot'], *ad60763b], is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &f5ef24eb {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *9ae7be1e, elements: *b03060da, clues: *d3f38da7}}}
- {action: leaveField, answers: {read: *f5ef24eb, contentOf 7: *8c783cb8, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], *3cae24d3, *df078f19], is_whole: true}}}
- {action: aim 8, result: [0, 0]}
- *ffc8a725
- {action: aim 3, result: [0, 0]}
- *f4aea1b9
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *e6045953
- {action: aim 2, result: [0, 0]}
- *861dadf2
- {action: aim 10, result: [0, 0]}
- *ce56b6c0
- {action: aim 6, result: [0, 0]}
- &fe22dcf0
  action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=09e7a54d87bdc1f7}, '', 4edcd63d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &013a36c3 Home Products Basket Help Log out Basket Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &a8cdf0d4 {is_html: true, prose: 99, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot\nCity\nPlace order", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], &ae84f590 ['', false, 'Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot'], *ad60763b], is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &76744d42 {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *013a36c3, elements: *b03060da, clues: *a8cdf0d4}}}
- {action: leaveField, answers: {read: *76744d42, contentOf 7: *8c783cb8, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], *ae84f590, *df078f19], is_whole: true}}}
- {action: aim 8, result: [0, 0]}
- *8f30f2e5
- {action: aim 3, result: [0, 0]}
- *fe22dcf0
- {action: clear}
- *a2623a9b
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *498d427d
- *4e280485
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *653fcc63
- *687062a5
- {action: aim 4, result: [0, 0]}
- *be00da0b
- {action: aim 2, result: [0, 0]}
- *c6b927c4
- {action: aim 10, result: [0, 0]}
- *6c5b05c6
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*83871a96, [server, 0, GET, /basket, {}, {cookie: session=0442027aaf1fa95b}, '', 6fe22396]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/basket
      subject: [Basket]
      text: &cf3b935f Home Products Basket Help Log out Basket Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot City Place order
      elements: *4431e9a4
      clues: &4ec86ab7 {is_html: true, prose: 107, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Basket], lines: "Home\nProducts\nBasket\nHelp\nLog out\nBasket\nTeapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot\nCity\nPlace order", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], &956e7bbb ['', false, 'Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot, Teapot'], *ad60763b], is_whole: true}
  happened: *0f0ced27
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "Leeds", answers: {read: &54ec4525 {url: 'http://127.0.0.1:<port 0>/basket', subject: [Basket], text: *cf3b935f, elements: *b03060da, clues: *4ec86ab7}}}
- {action: leaveField, answers: {read: *54ec4525, contentOf 7: *8c783cb8, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *ce555172, ['', false, Basket], *956e7bbb, *df078f19], is_whole: true}}}
- {action: aim 8, result: [0, 0]}
- *68845068
- *311c4f61
