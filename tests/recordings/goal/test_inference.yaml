# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_goal_that_only_looks_is_reached_by_arriving[About-]:
- {action: clear}
- &6a83ff30
  action: open "http://127.0.0.1:<port 0>"
  asked: [&72325394 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', f106456f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Plans About Learn
      elements: [{ref: 1, role: link, name: Plans, href: 'http://127.0.0.1:<port 0>/a', on_screen: true}, {ref: 2, role: link, name: About, href: 'http://127.0.0.1:<port 0>/b', on_screen: true}, {ref: 3, role: link, name: Learn, href: 'http://127.0.0.1:<port 0>/help', on_screen: true}]
      clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Plans\nAbout\nLearn", text_is_whole: true}
  happened: &42adbde7 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/b', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /b, {}, {}, '', 0e576652]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/b
      subject: [About]
      text: Clients Former clients About Our pricing is fair.
      elements: &55a69825 [&4864b4aa {ref: 1, role: link, name: Clients, href: 'http://127.0.0.1:<port 0>/clients', region: nav, on_screen: true}, &5dfb356a {ref: 2, role: link, name: Former clients, href: 'http://127.0.0.1:<port 0>/former', region: nav, on_screen: true}]
      clues: {is_html: true, prose: 25, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [About], lines: "Clients\nFormer clients\nAbout\nOur pricing is fair.", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/b', status: 200, kind: document}]}
test_a_goal_that_only_looks_is_reached_by_arriving[Learn-]:
- {action: clear}
- *6a83ff30
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/help', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /help, {}, {}, '', 5a51eddc]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/help
      subject: [Pricing explained]
      text: Clients Former clients Pricing explained
      elements: *55a69825
      clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Pricing explained], lines: "Clients\nFormer clients\nPricing explained", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/help', status: 200, kind: document}]}
test_a_goal_that_only_looks_is_reached_by_arriving[Plans-goal]:
- {action: clear}
- *6a83ff30
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/a', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /a, {}, {}, '', f172d575]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/a', subject: [Pricing], text: Clients Former clients Pricing, elements: *55a69825, clues: {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Pricing], lines: "Clients\nFormer clients\nPricing", text_is_whole: true}}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/a', status: 200, kind: document}]}
test_filling_the_basket_is_no_order[Add a product to the basket-Add to basket-goal]:
- {action: clear}
- &fc5bc36a
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', bef84dce]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Add to basket, elements: [{ref: 2, role: button, name: Add to basket, form: 1, submits: true, sends_to: /basket, on_screen: true}], clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Add to basket, text_is_whole: true}}}
  happened: *42adbde7
- {action: aim 2, result: [0, 0]}
- action: click
  asked: &8e9e5b89 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/basket', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /basket, {}, {}, '', 2bfea9ea]]
  documents: 1
  answers:
    read: &c8bcdc1c
      url: http://127.0.0.1:<port 0>/basket
      text: Clients Former clients The product has been added to your basket. Checkout now
      elements: *55a69825
      notices: [{text: The product has been added to your basket. Checkout now}]
      clues: {is_html: true, prose: 55, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nThe product has been added to your basket. Checkout now", text_is_whole: true}
    busy 2500 false: false
  happened: &d9999636 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/basket', status: 200, kind: document}]}
test_filling_the_basket_is_no_order[Place an order-Add to basket-]: [{action: clear}, *fc5bc36a, {action: aim 2, result: [0, 0]}, &6d715a6b {action: click, asked: *8e9e5b89, documents: 1, answers: {read: *c8bcdc1c}, happened: *d9999636}]
test_filling_the_basket_is_no_order[Place an order-Buy-]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', e63bd04b]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Buy, elements: [{ref: 2, role: button, name: Buy, form: 1, submits: true, sends_to: /basket, on_screen: true}], clues: {is_html: true, prose: 3, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Buy, text_is_whole: true}}}
  happened: *42adbde7
- {action: aim 2, result: [0, 0]}
- *6d715a6b
test_sending_a_form[a 500]:
- {action: clear}
- &530768da
  action: open "http://127.0.0.1:<port 0>"
  asked: &13ffb335 [*72325394, [server, 0, GET, /, {}, {}, '', 280c2408]]
  documents: 1
  answers: &83a3066d
    read: &35074c56
      url: http://127.0.0.1:<port 0>/
      text: Clients Former clients Name Save
      elements:
      - &dfe500bf {ref: 2, role: link, name: Clients, href: 'http://127.0.0.1:<port 0>/clients', region: nav, on_screen: true}
      - &ebda6fb9 {ref: 3, role: link, name: Former clients, href: 'http://127.0.0.1:<port 0>/former', region: nav, on_screen: true}
      - &309198be {ref: 4, role: textbox, name: Name, hint: v, form: 1, on_screen: true, input_type: text}
      - &c14fee86 {ref: 5, role: button, name: Save, form: 1, submits: true, sends_to: /clients, on_screen: true}
      clues: &b299b3a0 {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [''], lines: "Clients\nFormer clients\nName\nSave", text_is_whole: true}
  happened: *42adbde7
- {action: clear}
- *530768da
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- &c393cd4a {action: type "Contoso", answers: {read: &3785473f {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Save, elements: [*dfe500bf, *ebda6fb9, &ef853c73 {ref: 4, role: textbox, name: Name, hint: v, form: 1, on_screen: true, input_type: text, value: Contoso}, *c14fee86], clues: *b299b3a0}}}
- &3fe911fb {action: leaveField, answers: {read: *3785473f, contentOf 4: &97ed839d {drawn: Contoso, held: Contoso, onward: [Contoso], is_an_editor: false}}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [&dca1a45a [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/clients', status: 0, body: v=Contoso, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /clients, {}, {}, v=Contoso, 3543418a]]
  documents: 1
  answers:
    read: &40e4d6b2 {url: 'http://127.0.0.1:<port 0>/clients', text: Clients Former clients Client created, elements: *55a69825, notices: [{text: Client created}], clues: &39525d45 {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nClient created", text_is_whole: true}}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/clients', status: 500, body: v=Contoso, kind: document}]}
test_sending_a_form[a change to an old record]:
- {action: clear}
- &f9b9e752
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', 3f8c41ff]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Save, elements: [*dfe500bf, *ebda6fb9, *309198be, &4f85c379 {ref: 5, role: button, name: Save, form: 1, submits: true, sends_to: /clients/3, on_screen: true}], clues: *b299b3a0}}
  happened: *42adbde7
- {action: clear}
- *f9b9e752
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "Contoso", answers: {read: &c983bb9c {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Save, elements: [*dfe500bf, *ebda6fb9, *ef853c73, *4f85c379], clues: *b299b3a0}}}
- {action: leaveField, answers: {read: *c983bb9c, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [&f9bfdd30 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/clients/3', status: 0, body: v=Contoso, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /clients/3, {}, {}, v=Contoso, 4356b2b9]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/clients/3', text: Clients Former clients Client updated, elements: *55a69825, notices: [{text: Client updated}], clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nClient updated", text_is_whole: true}}
  happened: &e7de781f {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/clients/3', status: 200, body: v=Contoso, kind: document}]}
test_sending_a_form[a change]:
- {action: clear}
- &8eb4e2f7
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', eedc67bb]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Edit client]
      text: Clients Former clients Edit client Name Save
      elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: Edit client, form: 1, on_screen: true, input_type: text}, &7622b8ad {ref: 5, role: button, name: Save, section: Edit client, form: 1, submits: true, sends_to: /clients/3, on_screen: true}]
      clues: &78cac2cf {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Edit client], lines: "Clients\nFormer clients\nEdit client\nName\nSave", text_is_whole: true}
  happened: *42adbde7
- {action: clear}
- *8eb4e2f7
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- action: type "Contoso"
  answers:
    read: &b40c2305 {url: 'http://127.0.0.1:<port 0>/', subject: [Edit client], text: Clients Former clients Edit client Name Save, elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: Edit client, form: 1, on_screen: true, input_type: text, value: Contoso}, *7622b8ad], clues: *78cac2cf}
- {action: leaveField, answers: {read: *b40c2305, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*f9bfdd30, [server, 0, POST, /clients/3, {}, {}, v=Contoso, cae1280c]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/clients/3', text: Clients Former clients Changes saved, elements: *55a69825, notices: [{text: Changes saved}], clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nChanges saved", text_is_whole: true}}
    busy 2500 false: false
  happened: *e7de781f
test_sending_a_form[a help page]:
- {action: clear}
- &bc07e3a6
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', bb525034]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Clients Former clients Name Ask
      elements: [*dfe500bf, *ebda6fb9, *309198be, &90654474 {ref: 5, role: button, name: Ask, form: 1, submits: true, sends_to: /x, on_screen: true}]
      clues: &ca04731f {is_html: true, prose: 7, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [''], lines: "Clients\nFormer clients\nName\nAsk", text_is_whole: true}
  happened: *42adbde7
- {action: clear}
- *bc07e3a6
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "Contoso", answers: {read: &a826f5ba {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Ask, elements: [*dfe500bf, *ebda6fb9, *ef853c73, *90654474], clues: *ca04731f}}}
- {action: leaveField, answers: {read: *a826f5ba, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [&686d82fe [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 0, body: v=Contoso, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /x, {}, {}, v=Contoso, 65cdc3da]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/x
      subject: ['Help: create a client named Contoso']
      text: 'Clients Former clients Help: create a client named Contoso Contoso'
      elements: [*4864b4aa, *5dfb356a, {ref: 3, role: link, name: Contoso, href: 'http://127.0.0.1:<port 0>/records/1', row: [Contoso], section: 'Help: create a client named Contoso', on_screen: true}]
      clues: {is_html: true, prose: 42, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: ['Help: create a client named Contoso'], lines: "Clients\nFormer clients\nHelp: create a client named Contoso\nContoso", text_is_whole: true}
  happened: &81866e01 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 200, body: v=Contoso, kind: document}]}
test_sending_a_form[a near kind]:
- {action: clear}
- &00a898a9
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', fde69c0b]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Save, elements: [*dfe500bf, *ebda6fb9, *309198be, &87559979 {ref: 5, role: button, name: Save, form: 1, submits: true, sends_to: /former_clients, on_screen: true}], clues: *b299b3a0}}
  happened: *42adbde7
- {action: clear}
- *00a898a9
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "Contoso", answers: {read: &666d6886 {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Save, elements: [*dfe500bf, *ebda6fb9, *ef853c73, *87559979], clues: *b299b3a0}}}
- {action: leaveField, answers: {read: *666d6886, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/former_clients', status: 0, body: v=Contoso, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /former_clients, {}, {}, v=Contoso, cb90a334]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/former_clients
      text: Clients Former clients Former client created
      elements: *55a69825
      notices: [{text: Former client created}]
      clues: {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nFormer client created", text_is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/former_clients', status: 200, body: v=Contoso, kind: document}]}
test_sending_a_form[a new record in place of a change]:
- {action: clear}
- *530768da
- {action: clear}
- *530768da
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *3fe911fb
- {action: aim 5, result: [0, 0]}
- {action: click, asked: [*dca1a45a, [server, 0, POST, /clients, {}, {}, v=Contoso, c5d4f265]], documents: 1, answers: {read: *40e4d6b2}, happened: &5b66d7c8 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/clients', status: 200, body: v=Contoso, kind: document}]}}
test_sending_a_form[a new record]:
- {action: clear}
- *530768da
- {action: clear}
- *530768da
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *3fe911fb
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*dca1a45a, [server, 0, POST, /clients, {}, {}, v=Contoso, 92cd1842]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/clients
      subject: [All]
      text: Clients Former clients All Contoso
      elements: &0c0d5243 [*4864b4aa, *5dfb356a, {ref: 3, role: link, name: Contoso, href: 'http://127.0.0.1:<port 0>/records/1', row: [Contoso], section: All, on_screen: true}]
      clues: &fdf385d6 {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [All], lines: "Clients\nFormer clients\nAll\nContoso", text_is_whole: true}
    busy 2500 false: false
  happened: *5b66d7c8
test_sending_a_form[a notice]:
- {action: clear}
- &18675e87
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', 881bcaf5]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Save, elements: [*dfe500bf, *ebda6fb9, *309198be, &bc0b161d {ref: 5, role: button, name: Save, form: 1, submits: true, sends_to: /x, on_screen: true}], clues: *b299b3a0}}
  happened: *42adbde7
- {action: clear}
- *18675e87
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- &ef549023 {action: type "Contoso", answers: {read: &711fac39 {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Save, elements: [*dfe500bf, *ebda6fb9, *ef853c73, *bc0b161d], clues: *b299b3a0}}}
- &dfc28c2d {action: leaveField, answers: {read: *711fac39, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*686d82fe, [server, 0, POST, /x, {}, {}, v=Contoso, df695f31]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/x
      text: Clients Former clients Client 17 was created.
      elements: *55a69825
      notices: [{text: Client 17 was created.}]
      clues: {is_html: true, prose: 22, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nClient 17 was created.", text_is_whole: true}
    busy 2500 false: false
  happened: *81866e01
test_sending_a_form[a refusal in plain words]:
- {action: clear}
- *530768da
- {action: clear}
- *530768da
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *3fe911fb
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*dca1a45a, [server, 0, POST, /clients, {}, {}, v=Contoso, a52f2094]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/clients
      text: Clients Former clients Client Contoso was not created
      elements: *55a69825
      notices: [{text: Client Contoso was not created}]
      clues: {is_html: true, prose: 30, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nClient Contoso was not created", text_is_whole: true}
    busy 2500 false: false
  happened: *5b66d7c8
test_sending_a_form[a search by POST]:
- {action: clear}
- &9dd23f1e
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', cb6dae61]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Clients Former clients Search Save
      elements: [*dfe500bf, *ebda6fb9, &14177898 {ref: 4, role: textbox, name: Search, hint: v, form: 1, on_screen: true, input_type: text}, *c14fee86]
      clues: &70ba6907 {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [''], lines: "Clients\nFormer clients\nSearch\nSave", text_is_whole: true}
  happened: *42adbde7
- {action: clear}
- *9dd23f1e
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "Contoso", answers: {read: &fb405adc {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Search Save, elements: [*dfe500bf, *ebda6fb9, &184076b1 {ref: 4, role: textbox, name: Search, hint: v, form: 1, on_screen: true, input_type: text, value: Contoso}, *c14fee86], clues: *70ba6907}}}
- {action: leaveField, answers: {read: *fb405adc, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*dca1a45a, [server, 0, POST, /clients, {}, {}, v=Contoso, 6df2cff6]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/clients
      subject: [Clients]
      text: Clients Former clients Clients Contoso
      elements: [*4864b4aa, *5dfb356a, {ref: 3, role: link, name: Contoso, href: 'http://127.0.0.1:<port 0>/records/1', row: [Contoso], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nFormer clients\nClients\nContoso", text_is_whole: true}
  happened: *5b66d7c8
test_sending_a_form[a search that echoes]:
- {action: clear}
- &2b352775
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', 09b22021]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Search Save, elements: [*dfe500bf, *ebda6fb9, *14177898, &1d9e24f7 {ref: 5, role: button, name: Save, form: 1, submits: true, sends_to: /find, on_screen: true}], clues: *70ba6907}}
  happened: *42adbde7
- {action: clear}
- *2b352775
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- &a293c663 {action: type "Contoso", answers: {read: &1d01ca1a {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Search Save, elements: [*dfe500bf, *ebda6fb9, *184076b1, *1d9e24f7], clues: *70ba6907}}}
- &edced6cc {action: leaveField, answers: {read: *1d01ca1a, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [&93c2047d [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/find?v=Contoso', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /find, {v: Contoso}, {}, '', b8df51b1]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/find?v=Contoso
      subject: [Client created]
      text: Clients Former clients Client created Contoso
      elements: [*4864b4aa, *5dfb356a, {ref: 3, role: link, name: Contoso, href: 'http://127.0.0.1:<port 0>/records/1', row: [Contoso], section: Client created, on_screen: true}]
      clues: {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Client created], lines: "Clients\nFormer clients\nClient created\nContoso", text_is_whole: true}
  happened: &2d024148 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/find?v=Contoso', status: 200, kind: document}]}
test_sending_a_form[a search that was asked for]:
- {action: clear}
- *2b352775
- {action: clear}
- *2b352775
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *a293c663
- *edced6cc
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*93c2047d, [server, 0, GET, /find, {v: Contoso}, {}, '', 43f4082c]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/find?v=Contoso
      subject: [Results]
      text: Clients Former clients Results Contoso
      elements: [*4864b4aa, *5dfb356a, {ref: 3, role: link, name: Contoso, href: 'http://127.0.0.1:<port 0>/records/1', row: [Contoso], section: Results, on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Results], lines: "Clients\nFormer clients\nResults\nContoso", text_is_whole: true}
  happened: *2d024148
test_sending_a_form[a step that asks to confirm]:
- {action: clear}
- *530768da
- {action: clear}
- *530768da
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *3fe911fb
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*dca1a45a, [server, 0, POST, /clients, {}, {}, v=Contoso, b6695a22]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/clients
      subject: [Confirm the client]
      text: Clients Former clients Confirm the client Contoso
      elements: [*4864b4aa, *5dfb356a, {ref: 3, role: link, name: Contoso, href: 'http://127.0.0.1:<port 0>/records/1', row: [Contoso], section: Confirm the client, on_screen: true}]
      clues: {is_html: true, prose: 25, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Confirm the client], lines: "Clients\nFormer clients\nConfirm the client\nContoso", text_is_whole: true}
    busy 2500 false: false
  happened: *5b66d7c8
test_sending_a_form[a synonym]:
- {action: clear}
- *18675e87
- {action: clear}
- *18675e87
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *ef549023
- *dfc28c2d
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*686d82fe, [server, 0, POST, /x, {}, {}, v=Contoso, 5f4d6ed2]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/x', text: Clients Former clients Customer saved, elements: *55a69825, notices: [{text: Customer saved}], clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nCustomer saved", text_is_whole: true}}
    busy 2500 false: false
  happened: *81866e01
test_sending_a_form[an error notice]:
- {action: clear}
- *530768da
- {action: clear}
- *530768da
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *3fe911fb
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*dca1a45a, [server, 0, POST, /clients, {}, {}, v=Contoso, 3c3d7238]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/clients
      text: Clients Former clients Client Contoso?
      elements: *55a69825
      notices: [{text: 'Client Contoso?', error: true}]
      clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nClient Contoso?", text_is_whole: true}
    busy 2500 false: false
  happened: *5b66d7c8
test_sending_a_form[another job on the right page]:
- {action: clear}
- &28876fb2
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', a0cf0f36]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Clients]
      text: &0f45c0e6 Clients Former clients Clients Name Add to mailing
      elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: Clients, form: 1, on_screen: true, input_type: text}, &4cd269f4 {ref: 5, role: button, name: Add to mailing, section: Clients, form: 1, submits: true, sends_to: /x, on_screen: true}]
      clues: &74a323f8 {is_html: true, prose: 25, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nFormer clients\nClients\nName\nAdd to mailing", text_is_whole: true}
  happened: *42adbde7
- {action: clear}
- *28876fb2
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "Contoso", answers: {read: &a651e4d8 {url: 'http://127.0.0.1:<port 0>/', subject: [Clients], text: *0f45c0e6, elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: Clients, form: 1, on_screen: true, input_type: text, value: Contoso}, *4cd269f4], clues: *74a323f8}}}
- {action: leaveField, answers: {read: *a651e4d8, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*686d82fe, [server, 0, POST, /x, {}, {}, v=Contoso, de74a271]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/x', text: Clients Former clients Contoso was added, elements: *55a69825, notices: [{text: Contoso was added}], clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nContoso was added", text_is_whole: true}}
  happened: *81866e01
test_sending_a_form[another kind by its address]:
- {action: clear}
- &659c91b9
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', 7d576b31]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Save, elements: [*dfe500bf, *ebda6fb9, *309198be, &8a076fc6 {ref: 5, role: button, name: Save, form: 1, submits: true, sends_to: /clients/3/notes, on_screen: true}], clues: *b299b3a0}}
  happened: *42adbde7
- {action: clear}
- *659c91b9
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "Contoso", answers: {read: &51b6be37 {url: 'http://127.0.0.1:<port 0>/', text: Clients Former clients Name Save, elements: [*dfe500bf, *ebda6fb9, *ef853c73, *8a076fc6], clues: *b299b3a0}}}
- {action: leaveField, answers: {read: *51b6be37, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/clients/3/notes', status: 0, body: v=Contoso, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /clients/3/notes, {}, {}, v=Contoso, 92cd1842]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/clients/3/notes', subject: [All], text: Clients Former clients All Contoso, elements: *0c0d5243, clues: *fdf385d6}}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/clients/3/notes', status: 200, body: v=Contoso, kind: document}]}
test_sending_a_form[another kind by its form]:
- {action: clear}
- &5cad5906
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', 0f6bbdb2]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [New supplier]
      text: Clients Former clients New supplier Name Save
      elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: New supplier, form: 1, on_screen: true, input_type: text}, &046f502b {ref: 5, role: button, name: Save, section: New supplier, form: 1, submits: true, sends_to: /x, on_screen: true}]
      clues: &84abd221 {is_html: true, prose: 20, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New supplier], lines: "Clients\nFormer clients\nNew supplier\nName\nSave", text_is_whole: true}
  happened: *42adbde7
- {action: clear}
- *5cad5906
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- action: type "Contoso"
  answers:
    read: &926c92a7
      url: http://127.0.0.1:<port 0>/
      subject: [New supplier]
      text: Clients Former clients New supplier Name Save
      elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: New supplier, form: 1, on_screen: true, input_type: text, value: Contoso}, *046f502b]
      clues: *84abd221
- {action: leaveField, answers: {read: *926c92a7, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- {action: click, asked: [*686d82fe, [server, 0, POST, /x, {}, {}, v=Contoso, 92cd1842]], documents: 1, answers: {read: {url: 'http://127.0.0.1:<port 0>/x', subject: [All], text: Clients Former clients All Contoso, elements: *0c0d5243, clues: *fdf385d6}}, happened: *81866e01}
test_sending_a_form[another kind by its heading]:
- {action: clear}
- &495e6497
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', 408054a5]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Suppliers]
      text: Clients Former clients Suppliers Name Save
      elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: Suppliers, form: 1, on_screen: true, input_type: text}, &726248b6 {ref: 5, role: button, name: Save, section: Suppliers, form: 1, submits: true, sends_to: /x, on_screen: true}]
      clues: &b6891e66 {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Suppliers], lines: "Clients\nFormer clients\nSuppliers\nName\nSave", text_is_whole: true}
  happened: *42adbde7
- {action: clear}
- *495e6497
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- action: type "Contoso"
  answers: {read: &0df28d28 {url: 'http://127.0.0.1:<port 0>/', subject: [Suppliers], text: Clients Former clients Suppliers Name Save, elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: Suppliers, form: 1, on_screen: true, input_type: text, value: Contoso}, *726248b6], clues: *b6891e66}}
- {action: leaveField, answers: {read: *0df28d28, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*686d82fe, [server, 0, POST, /x, {}, {}, v=Contoso, 8fc1ce7e]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/x
      subject: [Suppliers]
      text: Clients Former clients Suppliers Contoso
      elements: [*4864b4aa, *5dfb356a, {ref: 3, role: link, name: Contoso, href: 'http://127.0.0.1:<port 0>/records/1', row: [Contoso], section: Suppliers, on_screen: true}]
      clues: {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Suppliers], lines: "Clients\nFormer clients\nSuppliers\nContoso", text_is_whole: true}
  happened: *81866e01
test_sending_a_form[another kind by its notice]:
- {action: clear}
- *18675e87
- {action: clear}
- *18675e87
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *ef549023
- *dfc28c2d
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*686d82fe, [server, 0, POST, /x, {}, {}, v=Contoso, d82d321d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/x
      text: Clients Former clients Created product Contoso
      elements: *55a69825
      notices: [{text: Created product Contoso}]
      clues: {is_html: true, prose: 23, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nCreated product Contoso", text_is_whole: true}
  happened: *81866e01
test_sending_a_form[another language]:
- {action: clear}
- &76376c43
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', e3a34b91]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Mitglied]
      text: Clients Former clients Mitglied Name Speichern
      elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: Mitglied, form: 1, on_screen: true, input_type: text}, &7ea925f7 {ref: 5, role: button, name: Speichern, section: Mitglied, form: 1, submits: true, sends_to: /neu, on_screen: true}]
      clues: &06fcb69b {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Mitglied], lines: "Clients\nFormer clients\nMitglied\nName\nSpeichern", text_is_whole: true}
  happened: *42adbde7
- {action: clear}
- *76376c43
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- action: type "Contoso"
  answers:
    read: &a862de71 {url: 'http://127.0.0.1:<port 0>/', subject: [Mitglied], text: Clients Former clients Mitglied Name Speichern, elements: [*dfe500bf, *ebda6fb9, {ref: 4, role: textbox, name: Name, hint: v, section: Mitglied, form: 1, on_screen: true, input_type: text, value: Contoso}, *7ea925f7], clues: *06fcb69b}
- {action: leaveField, answers: {read: *a862de71, contentOf 4: *97ed839d}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 0, body: v=Contoso, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /neu, {}, {}, v=Contoso, 1fcaa9ec]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/neu
      subject: [Mitglieder]
      text: Clients Former clients Mitglieder Contoso
      elements: [*4864b4aa, *5dfb356a, {ref: 3, role: link, name: Contoso, href: 'http://127.0.0.1:<port 0>/records/1', row: [Contoso], section: Mitglieder, on_screen: true}]
      clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Mitglieder], lines: "Clients\nFormer clients\nMitglieder\nContoso", text_is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/neu', status: 200, body: v=Contoso, kind: document}]}
test_sending_a_form[no server]:
- {action: clear}
- &8fdfeeb0
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', effd168f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Save
      elements: &36d0949b [{ref: 1, role: textbox, name: Name, hint: v Name, on_screen: true, input_type: text}, &62b3882c {ref: 2, role: button, name: Save, on_screen: true}]
      clues: &264dfb0d {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Save, text_is_whole: true}
  happened: *42adbde7
- {action: clear}
- *8fdfeeb0
- {action: aim 1, result: [0, 0]}
- {action: click}
- {action: selectContents 1, result: true}
- {action: type "Contoso", answers: {read: &c35a37d6 {url: 'http://127.0.0.1:<port 0>/', text: Save, elements: [{ref: 1, role: textbox, name: Name, hint: v Name, on_screen: true, input_type: text, value: Contoso}, *62b3882c], clues: *264dfb0d}}}
- {action: leaveField, answers: {read: *c35a37d6, contentOf 1: *97ed839d}}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Save Contoso, elements: *36d0949b, clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Save\nContoso", text_is_whole: true}}, busy 6000 true: false}}
test_sending_a_form[plain words on the next page]:
- {action: clear}
- *18675e87
- {action: clear}
- *18675e87
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *ef549023
- *dfc28c2d
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*686d82fe, [server, 0, POST, /x, {}, {}, v=Contoso, ba7d9cc5]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/x
      text: Clients Former clients Your client has been added to our books.
      elements: *55a69825
      clues: {is_html: true, prose: 40, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nYour client has been added to our books.", text_is_whole: true}
    busy 2500 false: false
  happened: *81866e01
test_the_deed_and_the_record_must_be_the_sentences[Archive-Acme-goal]:
- {action: clear}
- &eef14ea1
  action: open "http://127.0.0.1:<port 0>"
  asked: [*72325394, [server, 0, GET, /, {}, {}, '', 06780f6d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Acme Archive Star Globex Archive Star
      elements:
      - {ref: 3, role: button, name: Archive, row: [Acme, Archive Star], form: 1, submits: true, sends_to: /x, on_screen: true}
      - {ref: 4, role: button, name: Star, row: [Acme, Archive Star], form: 1, submits: true, sends_to: /x, on_screen: true}
      - {ref: 5, role: button, name: Archive, row: [Globex, Archive Star], form: 2, submits: true, sends_to: /x, on_screen: true}
      - {ref: 6, role: button, name: Star, row: [Globex, Archive Star], form: 2, submits: true, sends_to: /x, on_screen: true}
      clues: {is_html: true, prose: 32, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme\nArchive\nStar\nGlobex\nArchive\nStar", text_is_whole: true}
  happened: *42adbde7
- {action: aim 3, result: [0, 0]}
- action: click
  asked: &a3e57eae [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 0, body: did=archived, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /x, {}, {}, did=archived, be6ac532]]
  documents: 1
  answers:
    read: &27f75d36 {url: 'http://127.0.0.1:<port 0>/x', text: Clients Former clients Client archived, elements: *55a69825, notices: [{text: Client archived}], clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nClient archived", text_is_whole: true}}
    busy 2500 false: false
  happened: &32559b20 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 200, body: did=archived, kind: document}]}
test_the_deed_and_the_record_must_be_the_sentences[Archive-Globex-wrong result]: [{action: clear}, *eef14ea1, {action: aim 5, result: [0, 0]}, {action: click, asked: *a3e57eae, documents: 1, answers: {read: *27f75d36}, happened: *32559b20}]
test_the_deed_and_the_record_must_be_the_sentences[Star-Acme-wrong result]:
- {action: clear}
- *eef14ea1
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 0, body: did=starred, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /x, {}, {}, did=starred, 6b827777]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/x', text: Clients Former clients Client starred, elements: *55a69825, notices: [{text: Client starred}], clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Clients\nFormer clients\nClient starred", text_is_whole: true}}}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 200, body: did=starred, kind: document}]}
test_the_scenario_is_marked_and_gives_its_evidence:
- {action: clear}
- *530768da
- {action: aim 2, result: [0, 0]}
- &cc9ddc00
  action: click
  asked: &44508245
  - [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/clients', status: 0, kind: fetch}, true, true, b5bea41b]
  - [server, 0, GET, /clients, {}, {}, '', cfd2fb60]
  - &783ecae5 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/new', status: 0, kind: fetch}, true, true, b5bea41b]
  - &257705b5 [server, 0, GET, /new, {}, {}, '', c5d4f265]
  documents: 1
  answers: &a35caef0 {read: &3909b93d {url: 'http://127.0.0.1:<port 0>/new', text: Clients Former clients Client created, elements: *55a69825, notices: [{text: Client created}], clues: *39525d45}}
  happened: &adc51817 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/clients', status: 303, kind: document}, &b4fc4fa8 {method: GET, url: 'http://127.0.0.1:<port 0>/new', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- *cc9ddc00
- {action: aim 2, result: [0, 0]}
- &91ded238
  action: click
  asked: &c11de8ee [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/former', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /former, {}, {}, '', c5d4f265]]
  documents: 1
  answers: &453d995a {read: {url: 'http://127.0.0.1:<port 0>/former', text: Clients Former clients Client created, elements: *55a69825, notices: [{text: Client created}], clues: *39525d45}}
  happened: &5d6ebc2b {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/former', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- *91ded238
- {action: aim 1, result: [0, 0]}
- *cc9ddc00
- {action: back, asked: *c11de8ee, documents: 1, result: true, answers: *453d995a, happened: *5d6ebc2b}
- {action: back, asked: [*783ecae5, *257705b5], documents: 1, result: true, answers: *a35caef0, happened: {requests: [*b4fc4fa8]}}
- {action: clear}
- &cfb337aa {action: 'open "http://127.0.0.1:<port 0>/"', asked: *13ffb335, documents: 1, answers: *83a3066d, happened: *42adbde7}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *3fe911fb
- {action: aim 5, result: [0, 0]}
- &b31c50d8
  action: click
  asked: &b547cae5 [*dca1a45a, [server, 0, POST, /clients, {}, {}, v=Contoso, cfd2fb60], *783ecae5, *257705b5]
  documents: 1
  answers: {read: *3909b93d, busy 2500 false: false}
  happened: &1978db45 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/clients', status: 303, body: v=Contoso, kind: document}, *b4fc4fa8]}
- {action: clear}
- *cfb337aa
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *3fe911fb
- {action: aim 5, result: [0, 0]}
- *b31c50d8
- {action: clear}
- *cfb337aa
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *3fe911fb
- {action: aim 5, result: [0, 0]}
- *b31c50d8
- {action: clear}
- &93577ec1
  action: open "http://127.0.0.1:<port 0>/"
  asked: *13ffb335
  documents: 1
  answers: {read: *35074c56, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', &2d0a19a6 [aside, false, ['', false, Clients], ' ', ['', false, Former clients]], ['', false, ' ', ['', false, 'Name ', [field, false, '']], [button, false, Save]]], is_whole: true}}
  happened: *42adbde7
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- &ce401c7b {action: leaveField, answers: {read: *3785473f, contentOf 4: *97ed839d, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *2d0a19a6, ['', false, ' ', ['', false, 'Name ', [field, false, Contoso]], [button, false, Save]]], is_whole: true}}}
- {action: aim 5, result: [0, 0]}
- &a726342d
  action: click
  asked: *b547cae5
  documents: 1
  answers: {read: *3909b93d, shownText: &843a734c " \n\n  Clients   Former clients   Client created  ", 'areCovered [[32, 46]]': false, window.__rlbdd && ( bdd/layout.js)(): &6e0e7315 {tree: ['', false, '  ', *2d0a19a6, ['', false, Client created]], is_whole: true}, busy 2500 false: false}
  happened: *1978db45
- {action: aim 1, result: [0, 0]}
- &8ad107cd {action: click, asked: *44508245, documents: 1, answers: {read: *3909b93d, window.__rlbdd && ( bdd/layout.js)(): *6e0e7315}, happened: *adc51817}
- {action: clear}
- *93577ec1
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *ce401c7b
- {action: aim 5, result: [0, 0]}
- *a726342d
- {action: aim 1, result: [0, 0]}
- *8ad107cd
- {action: clear}
- *93577ec1
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c393cd4a
- *ce401c7b
- {action: aim 5, result: [0, 0]}
- {action: click, asked: *b547cae5, documents: 1, answers: {read: *3909b93d, shownText: *843a734c, 'areCovered [[32, 46]]': false, busy 2500 false: false}, happened: *1978db45}
