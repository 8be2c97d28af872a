# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_new_row_is_counted_and_still_passes_when_the_list_outgrows_its_page[False]:
- {action: clear}
- &f6221c80
  action: open "http://127.0.0.1:<port 0>/bookings"
  asked: &19602728 [&430e94b0 [server, 0, GET, /bookings, {}, {}, '', 3ec16a3c]]
  documents: 1
  answers:
    read: &894b39a5
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Open $40.00 Settle
      elements:
      - &cb3e6536 {ref: 2, role: link, name: Bookings, href: 'http://127.0.0.1:<port 0>/bookings', region: nav, on_screen: true}
      - {ref: 3, role: link, name: New, href: 'http://127.0.0.1:<port 0>/', on_screen: true}
      - {ref: 4, role: button, name: Settle, row: &7d20a2e2 [B-0, Bo, '2026-12-03', '1', Open, $40.00, Settle], form: 1, submits: true, sends_to: /settle, on_screen: true}
      clues: {is_html: true, prose: 64, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nOpen\n$40.00\nSettle", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &79cbdff2
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - ['', false, New]
      - - table
        - false
        - - ''
          - false
          - &91358329 [head, false, [term, false, No.], [term, false, Guest], [term, false, Made], [term, false, Nights], [term, false, Status], [term, false, Price], [term, false]]
          - &5207440d [line, false, [cell, false, B-0], [cell, false, Bo], [cell, false, '2026-12-03'], [cell, false, '1'], [cell, false, Open], [cell, false, $40.00], &1ac05eea [cell, false, ['', false, [button, false, Settle]]]]
      is_whole: true
  happened: &38959053 {requests: [&bbad5490 {method: GET, url: 'http://127.0.0.1:<port 0>/bookings', status: 200, kind: document}]}
- {action: aim 3, result: [0, 0]}
- &d757d13f
  action: click
  asked: &fc653dad [[server, 0, GET, /, {}, {}, '', d3daaf6c]]
  documents: 1
  answers: &0b31d3e3
    read:
      url: http://127.0.0.1:<port 0>/
      text: Bookings Guest Nights Book
      elements:
      - *cb3e6536
      - {ref: 3, role: textbox, name: Guest, hint: guest, row: [Guest], form: 1, on_screen: true, input_type: text}
      - &cc0a4ce2 {ref: 4, role: textbox, name: Nights, hint: nights, row: [Nights], form: 1, on_screen: true, input_type: text}
      - &fd14b75f {ref: 5, role: button, name: Book, form: 1, submits: true, sends_to: /bookings, on_screen: true}
      clues: &74cd5c18 {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nGuest\nNights\nBook", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, ['', false, 'Guest ', [field, false, '']], ' ', ['', false, 'Nights ', [field, false, '']], [button, false, Book]]], is_whole: true}
  happened: &f4dd4c6a {requests: &e6c0824c [&8cb5f95e {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &47195e10 {action: type "Ada", answers: {read: &9438d7ca {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, &22c6e0f0 {ref: 3, role: textbox, name: Guest, hint: guest, row: [Guest], form: 1, on_screen: true, input_type: text, value: Ada}, *cc0a4ce2, *fd14b75f], clues: *74cd5c18}}}
- &d5a8f817
  action: leaveField
  answers:
    read: *9438d7ca
    contentOf 3: {drawn: Ada, held: Ada, onward: [Ada, ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, ['', false, 'Guest ', [field, false, Ada]], ' ', ['', false, 'Nights ', [field, false, '']], [button, false, Book]]], is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- &b913cd54 {action: type "3", answers: {read: &4ad27265 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, *22c6e0f0, &a3b887a2 {ref: 4, role: textbox, name: Nights, hint: nights, row: [Nights], form: 1, on_screen: true, input_type: text, value: '3'}, *fd14b75f], clues: *74cd5c18}}}
- &5261e671
  action: leaveField
  answers:
    read: *4ad27265
    contentOf 4: &50a7de72 {drawn: '3', held: '3', onward: ['3'], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, ['', false, 'Guest ', [field, false, Ada]], ' ', ['', false, 'Nights ', [field, false, '3']], [button, false, Book]]], is_whole: true}
- {action: aim 5, result: [0, 0]}
- &cf84b93d
  action: click
  asked: [&b626b9c6 [server, 0, POST, /bookings, {}, {}, guest=Ada&nights=3, 15dd56b7], &86f57e52 [server, 0, GET, /bookings, {}, {}, '', 07870bfb]]
  documents: 1
  answers: &72c01c2b
    read: &3d2f7a6d
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Open $40.00 Settle B-1 Ada 2026-12-03 3 Open $120.00 Settle
      elements:
      - &8545cc7c {ref: 3, role: link, name: Bookings, href: 'http://127.0.0.1:<port 0>/bookings', region: nav, on_screen: true}
      - &3869c857 {ref: 4, role: link, name: New, href: 'http://127.0.0.1:<port 0>/', on_screen: true}
      - &5ecd89a1 {ref: 5, role: button, name: Settle, row: *7d20a2e2, form: 1, submits: true, sends_to: /settle, on_screen: true}
      - {ref: 6, role: button, name: Settle, row: &654d13d1 [B-1, Ada, '2026-12-03', '3', Open, $120.00, Settle], form: 2, submits: true, sends_to: /settle, on_screen: true}
      clues: {is_html: true, prose: 98, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nOpen\n$40.00\nSettle\nB-1\nAda\n2026-12-03\n3\nOpen\n$120.00\nSettle", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &9426e325
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - ['', false, New]
      - [table, false, ['', false, *91358329, *5207440d, &4afa01f9 [line, false, [cell, false, B-1], [cell, false, Ada], [cell, false, '2026-12-03'], [cell, false, '3'], [cell, false, Open], [cell, false, $120.00], *1ac05eea]]]
      is_whole: true
    busy 2500 false: false
  happened: &5d96a2b9 {requests: [&e8f4a135 {method: POST, url: 'http://127.0.0.1:<port 0>/bookings', status: 303, body: guest=Ada&nights=3, kind: document}, *bbad5490]}
- {action: clear}
- &8d46de6f {action: 'open "http://127.0.0.1:<port 0>/bookings"', asked: &e247f1cf [*86f57e52], documents: 1, answers: &a166efe2 {read: *3d2f7a6d, window.__rlbdd && ( bdd/layout.js)(): *9426e325}, happened: *38959053}
- {action: aim 4, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &badf49a5
  action: click
  asked: &5157e297 [*b626b9c6, &2dfd4320 [server, 0, GET, /bookings, {}, {}, '', 3b4eb8c6]]
  documents: 1
  answers: &7ebc1be4
    read: &8a973ccd
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Open $40.00 Settle B-1 Ada 2026-12-03 3 Open $120.00 Settle B-2 Ada 2026-12-03 3 Open $120.00 Settle
      elements:
      - &418d07d2 {ref: 4, role: link, name: Bookings, href: 'http://127.0.0.1:<port 0>/bookings', region: nav, on_screen: true}
      - &e48d8201 {ref: 5, role: link, name: New, href: 'http://127.0.0.1:<port 0>/', on_screen: true}
      - &e3879a52 {ref: 6, role: button, name: Settle, row: *7d20a2e2, form: 1, submits: true, sends_to: /settle, on_screen: true}
      - &4b5785f6 {ref: 7, role: button, name: Settle, row: *654d13d1, form: 2, submits: true, sends_to: /settle, on_screen: true}
      - &b2a3743c {ref: 8, role: button, name: Settle, row: [B-2, Ada, '2026-12-03', '3', Open, $120.00, Settle], form: 3, submits: true, sends_to: /settle, on_screen: true}
      clues:
        is_html: true
        prose: 132
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nOpen\n$40.00\nSettle\nB-1\nAda\n2026-12-03\n3\nOpen\n$120.00\nSettle\nB-2\nAda\n2026-12-03\n3\nOpen\n$120.00\nSettle"
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)(): &ce0a9ff8
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - ['', false, New]
      - &d18c89df [table, false, ['', false, *91358329, *5207440d, *4afa01f9, [line, false, [cell, false, B-2], [cell, false, Ada], [cell, false, '2026-12-03'], [cell, false, '3'], [cell, false, Open], [cell, false, $120.00], *1ac05eea]]]
      is_whole: true
    busy 2500 false: false
  happened: *5d96a2b9
- {action: clear}
- *f6221c80
- {action: aim 3, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *cf84b93d
- {action: clear}
- *8d46de6f
- {action: aim 4, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *badf49a5
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/bookings"', asked: &ad9432a5 [*2dfd4320], documents: 1, answers: &9700b2f3 {read: *8a973ccd, window.__rlbdd && ( bdd/layout.js)(): *ce0a9ff8}, happened: *38959053}
- {action: aim 5, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &3c0b8675
  action: click
  asked: [*b626b9c6, &08f67453 [server, 0, GET, /bookings, {}, {}, '', 58c23cbf]]
  documents: 1
  answers: &da26d952
    read: &b430cfc0
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Open $40.00 Settle B-1 Ada 2026-12-03 3 Open $120.00 Settle B-2 Ada 2026-12-03 3 Open $120.00 Settle Next
      elements: [*418d07d2, *e48d8201, *e3879a52, *4b5785f6, *b2a3743c, &e1494dff {ref: 9, role: link, name: Next, href: 'http://127.0.0.1:<port 0>/bookings?page=2', turns: true, on_screen: true}]
      clues:
        is_html: true
        prose: 136
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nOpen\n$40.00\nSettle\nB-1\nAda\n2026-12-03\n3\nOpen\n$120.00\nSettle\nB-2\nAda\n2026-12-03\n3\nOpen\n$120.00\nSettle\nNext"
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)(): &681e680e {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, New], *d18c89df, ['', false, Next]], is_whole: true}
    busy 2500 false: false
  happened: *5d96a2b9
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/bookings"', asked: &018949d7 [*08f67453], documents: 1, answers: {read: *b430cfc0, window.__rlbdd && ( bdd/layout.js)(): *681e680e}, happened: *38959053}
- {action: aim 5, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *3c0b8675
- {action: clear}
- *f6221c80
- {action: aim 3, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- {action: click, asked: [*b626b9c6, *430e94b0], documents: 1, answers: &48c8783f {read: *894b39a5, window.__rlbdd && ( bdd/layout.js)(): *79cbdff2, scrollToFaded "ada": null, scrollToFaded "3": null, scrollToFaded "open": null, scrollToFaded "$120.00": null}, happened: *5d96a2b9}
- {action: clear}
- *f6221c80
- {action: aim 3, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- {action: click, asked: *5157e297, documents: 1, answers: {read: *8a973ccd, window.__rlbdd && ( bdd/layout.js)(): *ce0a9ff8, scrollToFaded "ada": null, scrollToFaded "3": null, scrollToFaded "open": null, scrollToFaded "$120.00": null}, happened: *5d96a2b9}
test_a_new_row_is_counted_and_still_passes_when_the_list_outgrows_its_page[True]:
- {action: clear}
- *f6221c80
- {action: aim 3, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *cf84b93d
- {action: clear}
- *8d46de6f
- {action: aim 4, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /bookings, {}, {}, guest=Ada&nights=3, 9da119b3]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/bookings', text: That guest has booked already, clues: {is_html: true, prose: 29, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: That guest has booked already, text_is_whole: true}}}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/bookings', status: 200, body: guest=Ada&nights=3, kind: document}]}
- {action: clear}
- *f6221c80
- {action: aim 3, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- action: type "Ada15433721"
  answers: {read: &cca071e2 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, &87215692 {ref: 3, role: textbox, name: Guest, hint: guest, row: [Guest], form: 1, on_screen: true, input_type: text, value: Ada15433721}, *cc0a4ce2, *fd14b75f], clues: *74cd5c18}}
- action: leaveField
  answers:
    read: *cca071e2
    contentOf 3: {drawn: Ada15433721, held: Ada15433721, onward: [Ada15433721, ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, &e4d37484 ['', false, 'Guest ', [field, false, Ada15433721]], ' ', ['', false, 'Nights ', [field, false, '']], [button, false, Book]]], is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "3", answers: {read: &944211bd {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, *87215692, *a3b887a2, *fd14b75f], clues: *74cd5c18}}}
- action: leaveField
  answers: {read: *944211bd, contentOf 4: *50a7de72, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, *e4d37484, ' ', ['', false, 'Nights ', [field, false, '3']], [button, false, Book]]], is_whole: true}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /bookings, {}, {}, guest=Ada15433721&nights=3, 15dd56b7], &5e7e8ed6 [server, 0, GET, /bookings, {}, {}, '', cb3d614e]]
  documents: 1
  answers:
    read: &8ac469f8
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Open $40.00 Settle B-1 Ada15433721 2026-12-03 3 Open $120.00 Settle
      elements: [*8545cc7c, *3869c857, *5ecd89a1, {ref: 6, role: button, name: Settle, row: &fde65384 [B-1, Ada15433721, '2026-12-03', '3', Open, $120.00, Settle], form: 2, submits: true, sends_to: /settle, on_screen: true}]
      clues: {is_html: true, prose: 106, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nOpen\n$40.00\nSettle\nB-1\nAda15433721\n2026-12-03\n3\nOpen\n$120.00\nSettle", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &7732b273
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - ['', false, New]
      - [table, false, ['', false, *91358329, *5207440d, &448a5f7e [line, false, [cell, false, B-1], [cell, false, Ada15433721], [cell, false, '2026-12-03'], [cell, false, '3'], [cell, false, Open], [cell, false, $120.00], *1ac05eea]]]
      is_whole: true
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/bookings', status: 303, body: guest=Ada15433721&nights=3, kind: document}, *bbad5490]}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/bookings"', asked: [*5e7e8ed6], documents: 1, answers: {read: *8ac469f8, window.__rlbdd && ( bdd/layout.js)(): *7732b273}, happened: *38959053}
- {action: aim 4, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- action: type "Ada44751217"
  answers: {read: &e6e283ee {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, &5aa8c8aa {ref: 3, role: textbox, name: Guest, hint: guest, row: [Guest], form: 1, on_screen: true, input_type: text, value: Ada44751217}, *cc0a4ce2, *fd14b75f], clues: *74cd5c18}}
- action: leaveField
  answers:
    read: *e6e283ee
    contentOf 3: {drawn: Ada44751217, held: Ada44751217, onward: [Ada44751217, ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, &e5dc7a1a ['', false, 'Guest ', [field, false, Ada44751217]], ' ', ['', false, 'Nights ', [field, false, '']], [button, false, Book]]], is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "3", answers: {read: &c6bdc336 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, *5aa8c8aa, *a3b887a2, *fd14b75f], clues: *74cd5c18}}}
- action: leaveField
  answers: {read: *c6bdc336, contentOf 4: *50a7de72, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, *e5dc7a1a, ' ', ['', false, 'Nights ', [field, false, '3']], [button, false, Book]]], is_whole: true}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /bookings, {}, {}, guest=Ada44751217&nights=3, 15dd56b7], [server, 0, GET, /bookings, {}, {}, '', '49666713']]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Open $40.00 Settle B-1 Ada15433721 2026-12-03 3 Open $120.00 Settle B-2 Ada44751217 2026-12-03 3 Open $120.00 Settle
      elements:
      - *418d07d2
      - *e48d8201
      - *e3879a52
      - {ref: 7, role: button, name: Settle, row: *fde65384, form: 2, submits: true, sends_to: /settle, on_screen: true}
      - {ref: 8, role: button, name: Settle, row: [B-2, Ada44751217, '2026-12-03', '3', Open, $120.00, Settle], form: 3, submits: true, sends_to: /settle, on_screen: true}
      clues:
        is_html: true
        prose: 148
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nOpen\n$40.00\nSettle\nB-1\nAda15433721\n2026-12-03\n3\nOpen\n$120.00\nSettle\nB-2\nAda44751217\n2026-12-03\n3\nOpen\n$120.00\nSettle"
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - ['', false, New]
      - [table, false, ['', false, *91358329, *5207440d, *448a5f7e, [line, false, [cell, false, B-2], [cell, false, Ada44751217], [cell, false, '2026-12-03'], [cell, false, '3'], [cell, false, Open], [cell, false, $120.00], *1ac05eea]]]
      is_whole: true
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/bookings', status: 303, body: guest=Ada44751217&nights=3, kind: document}, *bbad5490]}
- {action: clear}
- *f6221c80
- {action: aim 3, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- action: type "Ada78622131"
  answers: {read: &1a78d7db {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, &c857a65c {ref: 3, role: textbox, name: Guest, hint: guest, row: [Guest], form: 1, on_screen: true, input_type: text, value: Ada78622131}, *cc0a4ce2, *fd14b75f], clues: *74cd5c18}}
- action: leaveField
  answers:
    read: *1a78d7db
    contentOf 3: {drawn: Ada78622131, held: Ada78622131, onward: [Ada78622131, ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, &57750178 ['', false, 'Guest ', [field, false, Ada78622131]], ' ', ['', false, 'Nights ', [field, false, '']], [button, false, Book]]], is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "3", answers: {read: &130ea9ee {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, *c857a65c, *a3b887a2, *fd14b75f], clues: *74cd5c18}}}
- action: leaveField
  answers: {read: *130ea9ee, contentOf 4: *50a7de72, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, *57750178, ' ', ['', false, 'Nights ', [field, false, '3']], [button, false, Book]]], is_whole: true}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /bookings, {}, {}, guest=Ada78622131&nights=3, 15dd56b7], &4b94be6b [server, 0, GET, /bookings, {}, {}, '', 6bdfcee5]]
  documents: 1
  answers:
    read: &a50e3666
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Open $40.00 Settle B-1 Ada78622131 2026-12-03 3 Open $120.00 Settle
      elements: [*8545cc7c, *3869c857, *5ecd89a1, {ref: 6, role: button, name: Settle, row: &1dd2357e [B-1, Ada78622131, '2026-12-03', '3', Open, $120.00, Settle], form: 2, submits: true, sends_to: /settle, on_screen: true}]
      clues: {is_html: true, prose: 106, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nOpen\n$40.00\nSettle\nB-1\nAda78622131\n2026-12-03\n3\nOpen\n$120.00\nSettle", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &f27c5213
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - ['', false, New]
      - [table, false, ['', false, *91358329, *5207440d, &85404920 [line, false, [cell, false, B-1], [cell, false, Ada78622131], [cell, false, '2026-12-03'], [cell, false, '3'], [cell, false, Open], [cell, false, $120.00], *1ac05eea]]]
      is_whole: true
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/bookings', status: 303, body: guest=Ada78622131&nights=3, kind: document}, *bbad5490]}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/bookings"', asked: [*4b94be6b], documents: 1, answers: {read: *a50e3666, window.__rlbdd && ( bdd/layout.js)(): *f27c5213}, happened: *38959053}
- {action: aim 4, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- action: type "Ada75220111"
  answers: {read: &cf13ccf5 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, &5694d71f {ref: 3, role: textbox, name: Guest, hint: guest, row: [Guest], form: 1, on_screen: true, input_type: text, value: Ada75220111}, *cc0a4ce2, *fd14b75f], clues: *74cd5c18}}
- action: leaveField
  answers:
    read: *cf13ccf5
    contentOf 3: {drawn: Ada75220111, held: Ada75220111, onward: [Ada75220111, ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, &2063ae2b ['', false, 'Guest ', [field, false, Ada75220111]], ' ', ['', false, 'Nights ', [field, false, '']], [button, false, Book]]], is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "3", answers: {read: &ac71c69e {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, *5694d71f, *a3b887a2, *fd14b75f], clues: *74cd5c18}}}
- action: leaveField
  answers: {read: *ac71c69e, contentOf 4: *50a7de72, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, *2063ae2b, ' ', ['', false, 'Nights ', [field, false, '3']], [button, false, Book]]], is_whole: true}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /bookings, {}, {}, guest=Ada75220111&nights=3, 15dd56b7], &a5c4847d [server, 0, GET, /bookings, {}, {}, '', 4d2d1ebf]]
  documents: 1
  answers:
    read: &66566bb7
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Open $40.00 Settle B-1 Ada78622131 2026-12-03 3 Open $120.00 Settle B-2 Ada75220111 2026-12-03 3 Open $120.00 Settle
      elements:
      - *418d07d2
      - *e48d8201
      - *e3879a52
      - &d4d96daa {ref: 7, role: button, name: Settle, row: *1dd2357e, form: 2, submits: true, sends_to: /settle, on_screen: true}
      - &d807012d {ref: 8, role: button, name: Settle, row: [B-2, Ada75220111, '2026-12-03', '3', Open, $120.00, Settle], form: 3, submits: true, sends_to: /settle, on_screen: true}
      clues:
        is_html: true
        prose: 148
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nOpen\n$40.00\nSettle\nB-1\nAda78622131\n2026-12-03\n3\nOpen\n$120.00\nSettle\nB-2\nAda75220111\n2026-12-03\n3\nOpen\n$120.00\nSettle"
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)(): &6b174c18
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - ['', false, New]
      - &7095c95b [table, false, ['', false, *91358329, *5207440d, *85404920, [line, false, [cell, false, B-2], [cell, false, Ada75220111], [cell, false, '2026-12-03'], [cell, false, '3'], [cell, false, Open], [cell, false, $120.00], *1ac05eea]]]
      is_whole: true
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/bookings', status: 303, body: guest=Ada75220111&nights=3, kind: document}, *bbad5490]}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/bookings"', asked: [*a5c4847d], documents: 1, answers: {read: *66566bb7, window.__rlbdd && ( bdd/layout.js)(): *6b174c18}, happened: *38959053}
- {action: aim 5, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- action: type "Ada64349339"
  answers: {read: &75fc4492 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, &3d901bb8 {ref: 3, role: textbox, name: Guest, hint: guest, row: [Guest], form: 1, on_screen: true, input_type: text, value: Ada64349339}, *cc0a4ce2, *fd14b75f], clues: *74cd5c18}}
- action: leaveField
  answers:
    read: *75fc4492
    contentOf 3: {drawn: Ada64349339, held: Ada64349339, onward: [Ada64349339, ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, &c3b32f5d ['', false, 'Guest ', [field, false, Ada64349339]], ' ', ['', false, 'Nights ', [field, false, '']], [button, false, Book]]], is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "3", answers: {read: &c634d327 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, *3d901bb8, *a3b887a2, *fd14b75f], clues: *74cd5c18}}}
- action: leaveField
  answers: {read: *c634d327, contentOf 4: *50a7de72, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, *c3b32f5d, ' ', ['', false, 'Nights ', [field, false, '3']], [button, false, Book]]], is_whole: true}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /bookings, {}, {}, guest=Ada64349339&nights=3, 15dd56b7], &bbc922b9 [server, 0, GET, /bookings, {}, {}, '', 9b7cad49]]
  documents: 1
  answers: &16b1435e
    read: &c548e4cf
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Open $40.00 Settle B-1 Ada78622131 2026-12-03 3 Open $120.00 Settle B-2 Ada75220111 2026-12-03 3 Open $120.00 Settle Next
      elements: [*418d07d2, *e48d8201, *e3879a52, *d4d96daa, *d807012d, *e1494dff]
      clues:
        is_html: true
        prose: 152
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nOpen\n$40.00\nSettle\nB-1\nAda78622131\n2026-12-03\n3\nOpen\n$120.00\nSettle\nB-2\nAda75220111\n2026-12-03\n3\nOpen\n$120.00\nSettle\nNext"
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)(): &eb4d20d7 {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, New], *7095c95b, ['', false, Next]], is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/bookings', status: 303, body: guest=Ada64349339&nights=3, kind: document}, *bbad5490]}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/bookings"', asked: [*bbc922b9], documents: 1, answers: {read: *c548e4cf, window.__rlbdd && ( bdd/layout.js)(): *eb4d20d7}, happened: *38959053}
- {action: aim 5, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- action: type "Ada50709944"
  answers: {read: &78464689 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, &fe435bba {ref: 3, role: textbox, name: Guest, hint: guest, row: [Guest], form: 1, on_screen: true, input_type: text, value: Ada50709944}, *cc0a4ce2, *fd14b75f], clues: *74cd5c18}}
- action: leaveField
  answers:
    read: *78464689
    contentOf 3: {drawn: Ada50709944, held: Ada50709944, onward: [Ada50709944, ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, &9b57646e ['', false, 'Guest ', [field, false, Ada50709944]], ' ', ['', false, 'Nights ', [field, false, '']], [button, false, Book]]], is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "3", answers: {read: &7d690313 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, *fe435bba, *a3b887a2, *fd14b75f], clues: *74cd5c18}}}
- action: leaveField
  answers: {read: *7d690313, contentOf 4: *50a7de72, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, *9b57646e, ' ', ['', false, 'Nights ', [field, false, '3']], [button, false, Book]]], is_whole: true}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /bookings, {}, {}, guest=Ada50709944&nights=3, 15dd56b7], *bbc922b9]
  documents: 1
  answers: *16b1435e
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/bookings', status: 303, body: guest=Ada50709944&nights=3, kind: document}, *bbad5490]}
- {action: clear}
- *f6221c80
- {action: aim 3, result: [0, 0]}
- *d757d13f
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- action: type "Ada73967760"
  answers: {read: &f667f279 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, &81cc8dd7 {ref: 3, role: textbox, name: Guest, hint: guest, row: [Guest], form: 1, on_screen: true, input_type: text, value: Ada73967760}, *cc0a4ce2, *fd14b75f], clues: *74cd5c18}}
- action: leaveField
  answers:
    read: *f667f279
    contentOf 3: {drawn: Ada73967760, held: Ada73967760, onward: [Ada73967760, ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, &792eb1f3 ['', false, 'Guest ', [field, false, Ada73967760]], ' ', ['', false, 'Nights ', [field, false, '']], [button, false, Book]]], is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- {action: type "3", answers: {read: &83945d14 {url: 'http://127.0.0.1:<port 0>/', text: Bookings Guest Nights Book, elements: [*cb3e6536, *81cc8dd7, *a3b887a2, *fd14b75f], clues: *74cd5c18}}}
- action: leaveField
  answers: {read: *83945d14, contentOf 4: *50a7de72, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], ['', false, *792eb1f3, ' ', ['', false, 'Nights ', [field, false, '3']], [button, false, Book]]], is_whole: true}}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /bookings, {}, {}, guest=Ada73967760&nights=3, 15dd56b7], *430e94b0]
  documents: 1
  answers: *48c8783f
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/bookings', status: 303, body: guest=Ada73967760&nights=3, kind: document}, *bbad5490]}
test_a_page_that_tells_nothing_is_left_for_the_list:
- {action: clear}
- &31ec87f3 {action: 'open "http://127.0.0.1:<port 0>/"', asked: *fc653dad, documents: 1, answers: *0b31d3e3, happened: *f4dd4c6a}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- action: click
  asked: &396ec450 [[server, 0, POST, /bookings, {}, {}, guest=Ada&nights=3, d5eb68fa], [server, 0, GET, /thanks, {}, {}, '', 8c8c105a]]
  documents: 1
  answers:
    read: &0e7ea082
      url: http://127.0.0.1:<port 0>/thanks
      text: Bookings Thank you
      elements: &62bea61a [&e19e75d5 {ref: 1, role: link, name: Bookings, href: 'http://127.0.0.1:<port 0>/bookings', region: nav, on_screen: true}]
      notices: [{text: Thank you}]
      clues: {is_html: true, prose: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nThank you", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &088195d0 {tree: ['', false, '  ', [aside, false, ['', false, Bookings]], [aside, false, Thank you]], is_whole: true}
    busy 2500 false: false
  happened: &98b49f89 {requests: [*e8f4a135, {method: GET, url: 'http://127.0.0.1:<port 0>/thanks', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- &c82b4efb {action: click, asked: *e247f1cf, documents: 1, answers: *a166efe2, happened: *38959053}
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- {action: click, asked: *396ec450, documents: 1, answers: {read: *0e7ea082, shownText: " \n\n  Bookings   Thank you  ", 'areCovered [[16, 25]]': false, window.__rlbdd && ( bdd/layout.js)(): *088195d0, busy 2500 false: false}, happened: *98b49f89}
- {action: aim 1, result: [0, 0]}
- &44daa78b {action: click, asked: *ad9432a5, documents: 1, answers: *9700b2f3, happened: *38959053}
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &9016b05f {action: click, asked: *396ec450, documents: 1, answers: {read: *0e7ea082, shownText: " \n\n  Bookings   Thank you  ", 'areCovered [[16, 25]]': false, busy 2500 false: false, window.__rlbdd && ( bdd/layout.js)(): *088195d0}, happened: *98b49f89}
- {action: aim 1, result: [0, 0]}
- &38579c68 {action: click, asked: *e247f1cf, documents: 1, answers: *72c01c2b, happened: *38959053}
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *9016b05f
- {action: aim 1, result: [0, 0]}
- {action: click, asked: *19602728, documents: 1, answers: *48c8783f, happened: *38959053}
test_a_record_is_asserted_without_its_date_reference_or_running_sum[False]:
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &ca4a68c1
  action: click
  asked: &e0f16b40 [&b2b528e4 [server, 0, POST, /bookings, {}, {}, guest=Ada&nights=3, d2b37c32], [server, 0, GET, /booking, {}, {}, '', 1295d4ee]]
  documents: 1
  answers:
    read: &7907d7f4
      url: http://127.0.0.1:<port 0>/booking
      text: Bookings Thank you Guest Ada Status Open Reference B-2 Made 25.12.2026 Day Friday Total $120.00 Takings $200.00
      elements: *62bea61a
      notices: [{text: Thank you}]
      clues: {is_html: true, prose: 88, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nThank you\nGuest\nAda\nStatus\nOpen\nReference\nB-2\nMade\n25.12.2026\nDay\nFriday\nTotal\n$120.00\nTakings\n$200.00", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &b61e3cad
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - [aside, false, Thank you]
      - - ''
        - false
        - ['', false, Guest]
        - [value, false, Ada]
        - ['', false, Status]
        - [value, false, 'Open ']
        - ['', false, Reference]
        - [value, false, B-2]
        - ['', false, Made]
        - [value, false, 25.12.2026]
        - ['', false, Day]
        - [value, false, 'Friday ']
        - ['', false, Total]
        - [value, false, $120.00]
        - ['', false, Takings]
        - [value, false, $200.00]
      is_whole: true
    busy 2500 false: false
  happened: &cccb2877 {requests: [*e8f4a135, {method: GET, url: 'http://127.0.0.1:<port 0>/booking', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- *c82b4efb
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &cb89c793
  action: click
  asked: &f13c12aa [*b2b528e4, [server, 0, GET, /booking, {}, {}, '', cf17c83d]]
  documents: 1
  answers:
    read: &533773e7
      url: http://127.0.0.1:<port 0>/booking
      text: Bookings Thank you Guest Ada Status Open Reference B-3 Made 25.12.2026 Day Friday Total $120.00 Takings $300.00
      elements: *62bea61a
      notices: [{text: Thank you}]
      clues: {is_html: true, prose: 88, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nThank you\nGuest\nAda\nStatus\nOpen\nReference\nB-3\nMade\n25.12.2026\nDay\nFriday\nTotal\n$120.00\nTakings\n$300.00", text_is_whole: true}
    shownText: &769a389f " \n\n  Bookings   Thank you   Guest  Ada  Status  Open\n          Reference  B-3  Made  25.12.2026  Day  Friday\n          Total  $120.00  Takings  $300.00   "
    areCovered [[16, 25]]: false
    window.__rlbdd && ( bdd/layout.js)(): &c9e683a1
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - [aside, false, Thank you]
      - - ''
        - false
        - ['', false, Guest]
        - [value, false, Ada]
        - ['', false, Status]
        - [value, false, 'Open ']
        - ['', false, Reference]
        - [value, false, B-3]
        - ['', false, Made]
        - [value, false, 25.12.2026]
        - ['', false, Day]
        - [value, false, 'Friday ']
        - ['', false, Total]
        - [value, false, $120.00]
        - ['', false, Takings]
        - [value, false, $300.00]
      is_whole: true
    busy 2500 false: false
  happened: *cccb2877
- {action: aim 1, result: [0, 0]}
- *44daa78b
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*b2b528e4, [server, 0, GET, /booking, {}, {}, '', f0a245f4]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/booking
      text: Bookings Thank you Guest Ada Status Open Reference B-4 Made 25.12.2026 Day Friday Total $120.00 Takings $400.00
      elements: *62bea61a
      notices: [{text: Thank you}]
      clues: {is_html: true, prose: 88, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nThank you\nGuest\nAda\nStatus\nOpen\nReference\nB-4\nMade\n25.12.2026\nDay\nFriday\nTotal\n$120.00\nTakings\n$400.00", text_is_whole: true}
    shownText: " \n\n  Bookings   Thank you   Guest  Ada  Status  Open\n          Reference  B-4  Made  25.12.2026  Day  Friday\n          Total  $120.00  Takings  $400.00   "
    areCovered [[16, 25]]: false
    areCovered [[35, 38]]: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - [aside, false, Thank you]
      - - ''
        - false
        - ['', false, Guest]
        - [value, false, Ada]
        - ['', false, Status]
        - [value, false, 'Open ']
        - ['', false, Reference]
        - [value, false, B-4]
        - ['', false, Made]
        - [value, false, 25.12.2026]
        - ['', false, Day]
        - [value, false, 'Friday ']
        - ['', false, Total]
        - [value, false, $120.00]
        - ['', false, Takings]
        - [value, false, $400.00]
      is_whole: true
    busy 2500 false: false
  happened: *cccb2877
- {action: aim 1, result: [0, 0]}
- &48a6b855 {action: click, asked: *018949d7, documents: 1, answers: *da26d952, happened: *38959053}
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- action: click
  asked: [*b2b528e4, [server, 0, GET, /booking, {}, {}, '', 3e086741]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/booking
      text: Bookings Thank you Guest Ada Status Open Reference B-5 Made 25.12.2026 Day Friday Total $120.00 Takings $500.00
      elements: *62bea61a
      notices: [{text: Thank you}]
      clues: {is_html: true, prose: 88, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nThank you\nGuest\nAda\nStatus\nOpen\nReference\nB-5\nMade\n25.12.2026\nDay\nFriday\nTotal\n$120.00\nTakings\n$500.00", text_is_whole: true}
    shownText: " \n\n  Bookings   Thank you   Guest  Ada  Status  Open\n          Reference  B-5  Made  25.12.2026  Day  Friday\n          Total  $120.00  Takings  $500.00   "
    areCovered [[16, 25]]: false
    areCovered [[35, 38]]: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - [aside, false, Thank you]
      - - ''
        - false
        - ['', false, Guest]
        - [value, false, Ada]
        - ['', false, Status]
        - [value, false, 'Open ']
        - ['', false, Reference]
        - [value, false, B-5]
        - ['', false, Made]
        - [value, false, 25.12.2026]
        - ['', false, Day]
        - [value, false, 'Friday ']
        - ['', false, Total]
        - [value, false, $120.00]
        - ['', false, Takings]
        - [value, false, $500.00]
      is_whole: true
    busy 2500 false: false
  happened: *cccb2877
- {action: aim 1, result: [0, 0]}
- *48a6b855
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &3127830b
  action: click
  asked: [*b2b528e4, [server, 0, GET, /booking, {}, {}, '', 25c0dde3]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/booking
      text: Bookings Thank you Guest Bo Status Open Reference B-1 Made 25.12.2026 Day Friday Total $40.00 Takings $100.00
      elements: *62bea61a
      notices: [{text: Thank you}]
      clues: {is_html: true, prose: 86, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nThank you\nGuest\nBo\nStatus\nOpen\nReference\nB-1\nMade\n25.12.2026\nDay\nFriday\nTotal\n$40.00\nTakings\n$100.00", text_is_whole: true}
    shownText: " \n\n  Bookings   Thank you   Guest  Bo  Status  Open\n          Reference  B-1  Made  25.12.2026  Day  Friday\n          Total  $40.00  Takings  $100.00   "
    areCovered [[16, 25]]: false
    scrollToFaded "ada": null
  happened: *cccb2877
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &12d77437
  action: click
  asked: [*b2b528e4, [server, 0, GET, /booking, {}, {}, '', 8ddda467]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/booking
      text: Bookings Thank you Guest Ada Status Open Reference B-2 Made 25.12.2026 Day Friday Total $40.00 Takings $200.00
      elements: *62bea61a
      notices: [{text: Thank you}]
      clues: {is_html: true, prose: 87, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nThank you\nGuest\nAda\nStatus\nOpen\nReference\nB-2\nMade\n25.12.2026\nDay\nFriday\nTotal\n$40.00\nTakings\n$200.00", text_is_whole: true}
    shownText: " \n\n  Bookings   Thank you   Guest  Ada  Status  Open\n          Reference  B-2  Made  25.12.2026  Day  Friday\n          Total  $40.00  Takings  $200.00   "
    areCovered [[16, 25]]: false
    areCovered [[35, 38]]: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - [aside, false, Thank you]
      - - ''
        - false
        - ['', false, Guest]
        - [value, false, Ada]
        - ['', false, Status]
        - [value, false, 'Open ']
        - ['', false, Reference]
        - [value, false, B-2]
        - ['', false, Made]
        - [value, false, 25.12.2026]
        - ['', false, Day]
        - [value, false, 'Friday ']
        - ['', false, Total]
        - [value, false, $40.00]
        - ['', false, Takings]
        - [value, false, $200.00]
      is_whole: true
    scrollToFaded "$120.00": null
  happened: *cccb2877
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &e0c07a44
  action: click
  asked: [*b2b528e4, [server, 0, GET, /booking, {}, {}, '', 3b65f828]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/booking
      text: Bookings Thank you Guest Ada Status Void Reference B-2 Made 25.12.2026 Day Friday Total $120.00 Takings $200.00
      elements: *62bea61a
      notices: [{text: Thank you}]
      clues: {is_html: true, prose: 88, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nThank you\nGuest\nAda\nStatus\nVoid\nReference\nB-2\nMade\n25.12.2026\nDay\nFriday\nTotal\n$120.00\nTakings\n$200.00", text_is_whole: true}
    shownText: " \n\n  Bookings   Thank you   Guest  Ada  Status  Void\n          Reference  B-2  Made  25.12.2026  Day  Friday\n          Total  $120.00  Takings  $200.00   "
    areCovered [[16, 25]]: false
    areCovered [[35, 38]]: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - [aside, false, Thank you]
      - - ''
        - false
        - ['', false, Guest]
        - [value, false, Ada]
        - ['', false, Status]
        - [value, false, 'Void ']
        - ['', false, Reference]
        - [value, false, B-2]
        - ['', false, Made]
        - [value, false, 25.12.2026]
        - ['', false, Day]
        - [value, false, 'Friday ']
        - ['', false, Total]
        - [value, false, $120.00]
        - ['', false, Takings]
        - [value, false, $200.00]
      is_whole: true
    scrollToFaded "open": null
  happened: *cccb2877
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &08f400ef
  action: click
  asked: [*b2b528e4, [server, 0, GET, /booking, {}, {}, '', 099a9789]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/booking
      text: Bookings Thank you Guest Ada Status Open Reference B-2 Made 25.12.2026 Day Friday Total $121.00 Takings $200.00
      elements: *62bea61a
      notices: [{text: Thank you}]
      clues: {is_html: true, prose: 88, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nThank you\nGuest\nAda\nStatus\nOpen\nReference\nB-2\nMade\n25.12.2026\nDay\nFriday\nTotal\n$121.00\nTakings\n$200.00", text_is_whole: true}
    shownText: " \n\n  Bookings   Thank you   Guest  Ada  Status  Open\n          Reference  B-2  Made  25.12.2026  Day  Friday\n          Total  $121.00  Takings  $200.00   "
    areCovered [[16, 25]]: false
    areCovered [[35, 38]]: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - [aside, false, Thank you]
      - - ''
        - false
        - ['', false, Guest]
        - [value, false, Ada]
        - ['', false, Status]
        - [value, false, 'Open ']
        - ['', false, Reference]
        - [value, false, B-2]
        - ['', false, Made]
        - [value, false, 25.12.2026]
        - ['', false, Day]
        - [value, false, 'Friday ']
        - ['', false, Total]
        - [value, false, $121.00]
        - ['', false, Takings]
        - [value, false, $200.00]
      is_whole: true
    scrollToFaded "$120.00": null
  happened: *cccb2877
- {action: clear}
- &49c8f06a {action: 'open "http://127.0.0.1:<port 0>/"', asked: [[server, 0, GET, /, {}, {}, '', 1a0b87e3]], documents: 1, answers: *0b31d3e3, happened: {requests: *e6c0824c, exceptions: [{message: 'ReferenceError: rates is not defined', script_url: 'http://127.0.0.1:<port 0>/'}]}}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- &bde83338
  action: click
  asked: *e0f16b40
  documents: 1
  answers:
    read: *7907d7f4
    shownText: " \n\n  Bookings   Thank you   Guest  Ada  Status  Open\n          Reference  B-2  Made  25.12.2026  Day  Friday\n          Total  $120.00  Takings  $200.00   "
    areCovered [[16, 25]]: false
    areCovered [[35, 38]]: false
    window.__rlbdd && ( bdd/layout.js)(): *b61e3cad
    busy 2500 false: false
  happened: *cccb2877
- {action: aim 1, result: [0, 0]}
- *38579c68
test_a_record_is_asserted_without_its_date_reference_or_running_sum[True]:
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *ca4a68c1
- {action: aim 1, result: [0, 0]}
- *c82b4efb
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *cb89c793
- {action: aim 1, result: [0, 0]}
- *44daa78b
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *bde83338
- {action: aim 1, result: [0, 0]}
- *38579c68
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- {action: click, asked: *f13c12aa, documents: 1, answers: {read: *533773e7, shownText: *769a389f, 'areCovered [[16, 25]]': false, 'areCovered [[35, 38]]': false, window.__rlbdd && ( bdd/layout.js)(): *c9e683a1, busy 2500 false: false}, happened: *cccb2877}
- {action: aim 1, result: [0, 0]}
- {action: click, asked: *ad9432a5, documents: 1, answers: *7ebc1be4, happened: *38959053}
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *3127830b
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *12d77437
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *e0c07a44
- {action: clear}
- *31ec87f3
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *08f400ef
- {action: clear}
- *49c8f06a
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *47195e10
- *d5a8f817
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *b913cd54
- *5261e671
- {action: aim 5, result: [0, 0]}
- *bde83338
- {action: aim 1, result: [0, 0]}
- *38579c68
test_numbers_and_boxes_bite_on_what_earlier_replays_left[/-lost-lines1]:
- {action: clear}
- &7b84e696
  action: open "http://127.0.0.1:<port 0>/"
  asked: &811865cb [[server, 0, GET, /, {}, {}, '', f57d5952]]
  documents: 1
  answers: &48ed938f
    read:
      url: http://127.0.0.1:<port 0>/
      text: Residents Name Meals Shy Save
      elements:
      - &aaefd9b1 {ref: 2, role: link, name: Residents, href: 'http://127.0.0.1:<port 0>/pets', on_screen: true}
      - {ref: 3, role: textbox, name: Name, hint: name, row: [Name], form: 1, on_screen: true, input_type: text}
      - &0717b52d {ref: 4, role: textbox, name: Meals, hint: meals, row: [Meals], form: 1, on_screen: true, input_type: text}
      - &0794c3cf {ref: 5, role: checkbox, name: Shy, hint: shy, row: [Shy], form: 1, on_screen: true, input_type: checkbox}
      - &c8d5128c {ref: 6, role: button, name: Save, form: 1, submits: true, sends_to: /pets/new, on_screen: true}
      clues: &8da05caf {is_html: true, prose: 25, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Residents\nName\nMeals\nShy\nSave", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Residents], &41fc7f28 ['', false, ' ', ['', false, 'Name ', [field, false, '']], ' ', ['', false, 'Meals ', [field, false, '']], [button, false, Shy], ' ', [button, false, Save]]], is_whole: true}
  happened: *f4dd4c6a
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &924f48f4 {action: type "Tib", answers: {read: &fbcb59a8 {url: 'http://127.0.0.1:<port 0>/', text: Residents Name Meals Shy Save, elements: [*aaefd9b1, &5d276a5a {ref: 3, role: textbox, name: Name, hint: name, row: [Name], form: 1, on_screen: true, input_type: text, value: Tib}, *0717b52d, *0794c3cf, *c8d5128c], clues: *8da05caf}}}
- &f765484a
  action: leaveField
  answers:
    read: *fbcb59a8
    contentOf 3: {drawn: Tib, held: Tib, onward: [Tib, '', 'on'], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Residents], ['', false, ' ', ['', false, 'Name ', [field, false, Tib]], ' ', ['', false, 'Meals ', [field, false, '']], [button, false, Shy], ' ', [button, false, Save]]], is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- &c0d0c020 {action: type "3", answers: {read: &1989b590 {url: 'http://127.0.0.1:<port 0>/', text: Residents Name Meals Shy Save, elements: [*aaefd9b1, *5d276a5a, &fb2e84a4 {ref: 4, role: textbox, name: Meals, hint: meals, row: [Meals], form: 1, on_screen: true, input_type: text, value: '3'}, *0794c3cf, *c8d5128c], clues: *8da05caf}}}
- &9d42cea5
  action: leaveField
  answers:
    read: *1989b590
    contentOf 4: {drawn: '3', held: '3', onward: ['3', 'on'], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Residents], ['', false, ' ', ['', false, 'Name ', [field, false, Tib]], ' ', ['', false, 'Meals ', [field, false, '3']], [button, false, Shy], ' ', [button, false, Save]]], is_whole: true}
- {action: aim 5, result: [0, 0]}
- &078a9f29
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Residents Name Meals Shy Save
      elements: [*aaefd9b1, *5d276a5a, *fb2e84a4, {ref: 5, role: checkbox, name: Shy, hint: shy, row: [Shy], form: 1, on_screen: true, input_type: checkbox, checked: true}, *c8d5128c]
      clues: {is_html: true, prose: 25, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Residents\nName\nMeals\nShy\nSave", text_is_whole: true}
    contentOf 5: {held: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Residents], ['', false, ' ', ['', false, 'Name ', [field, false, Tib]], ' ', ['', false, 'Meals ', [field, false, '3']], ['', false, Shy], ' ', [button, false, Save]]], is_whole: true}
- {action: aim 6, result: [0, 0]}
- action: click
  asked: &e77b0dbe [[server, 0, POST, /pets/new, {}, {}, name=Tib&meals=3&shy=on, 9afbb274], [server, 0, GET, /, {}, {}, '', 84929d8b]]
  documents: 1
  answers:
    read: &2829a5b2
      url: http://127.0.0.1:<port 0>/
      text: Added “Tib”. Residents Name Meals Shy Save
      elements:
      - {ref: 2, role: link, name: Tib, href: 'http://127.0.0.1:<port 0>/pet', row: [Added “Tib”.], on_screen: true}
      - {ref: 3, role: link, name: Residents, href: 'http://127.0.0.1:<port 0>/pets', on_screen: true}
      - {ref: 4, role: textbox, name: Name, hint: name, row: [Name], form: 1, on_screen: true, input_type: text}
      - {ref: 5, role: textbox, name: Meals, hint: meals, row: [Meals], form: 1, on_screen: true, input_type: text}
      - {ref: 6, role: checkbox, name: Shy, hint: shy, row: [Shy], form: 1, on_screen: true, input_type: checkbox}
      - {ref: 7, role: button, name: Save, form: 1, submits: true, sends_to: /pets/new, on_screen: true}
      notices: [{text: Added “Tib”.}]
      clues: {is_html: true, prose: 37, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Added “Tib”.\nResidents\nName\nMeals\nShy\nSave", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &cbbd4daa {tree: ['', false, '  ', &d8fdd02a ['', false, [item, false, Added “, ['', false, Tib], ”.]], ['', false, Residents], *41fc7f28], is_whole: true}
    busy 2500 false: false
  happened: &1251fb76 {requests: [&f2ed4402 {method: POST, url: 'http://127.0.0.1:<port 0>/pets/new', status: 303, body: name=Tib&meals=3&shy=on, kind: document}, *8cb5f95e]}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /pets, {}, {}, '', cf1a8d0c]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/pets', text: Rex 1 meals a day Tib 3 meals a day Shy, clues: {is_html: true, prose: 35, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Rex\n1 meals a day\nTib\n3 meals a day\nShy", text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', &9d971f06 [table, false, ['', false, &fe54e149 [line, false, [cell, false, Rex], [cell, false, 1 meals a day], [cell, false]], &6fcb860f [line, false, [cell, false, Tib], [cell, false, 3 meals a day], [cell, false, Shy]]]]], is_whole: true}
  happened: &cf63344a {requests: [&842beb9f {method: GET, url: 'http://127.0.0.1:<port 0>/pets', status: 200, kind: document}]}
- {action: clear}
- *7b84e696
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- &ce13aa9c {action: click, asked: *e77b0dbe, documents: 1, answers: {read: *2829a5b2, shownText: &1e533671 " \n\n  Added “ Tib ”.   Residents  \n     Name    \n     Meals      on Shy \n     Save   ", window.__rlbdd && ( bdd/layout.js)(): *cbbd4daa, busy 2500 false: false}, happened: *1251fb76}
- {action: aim 3, result: [0, 0]}
- &8154644f
  action: click
  asked: [[server, 0, GET, /pets, {}, {}, '', 3fca203e]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/pets', text: Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy, clues: {is_html: true, prose: 54, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Rex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy", text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', &d30edeab [table, false, ['', false, *fe54e149, *6fcb860f, *6fcb860f]]], is_whole: true}
  happened: *cf63344a
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- *8154644f
- &e0521c37 {action: back, asked: *811865cb, documents: 1, result: true, answers: *48ed938f, happened: *f4dd4c6a}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- *ce13aa9c
- {action: aim 3, result: [0, 0]}
- &1c9466b7
  action: click
  asked: [[server, 0, GET, /pets, {}, {}, '', 553d38c2]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/pets
      text: Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy
      clues: {is_html: true, prose: 73, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Rex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', &0253a573 [table, false, ['', false, *fe54e149, *6fcb860f, *6fcb860f, *6fcb860f]]], is_whole: true}
  happened: *cf63344a
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- *1c9466b7
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- *ce13aa9c
- {action: aim 3, result: [0, 0]}
- &0b365ce3
  action: click
  asked: [[server, 0, GET, /pets, {}, {}, '', 9931ad1e]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/pets
      text: Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy
      clues: {is_html: true, prose: 92, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Rex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', &e4fa2ff5 [table, false, ['', false, *fe54e149, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f]]], is_whole: true}
  happened: *cf63344a
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- *0b365ce3
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- &2b1c3e4c {action: click, asked: *e77b0dbe, documents: 1, answers: {read: *2829a5b2, shownText: *1e533671, busy 2500 false: false, window.__rlbdd && ( bdd/layout.js)(): *cbbd4daa}, happened: *1251fb76}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: &eddba941 [[server, 0, GET, /pets, {}, {}, '', dc999764]]
  documents: 1
  answers:
    read: &a01bdaa4
      url: http://127.0.0.1:<port 0>/pets
      text: Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy
      clues: {is_html: true, prose: 111, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Rex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &ebea8e03 {tree: ['', false, '  ', &7f7bdab5 [table, false, ['', false, *fe54e149, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f]]], is_whole: true}
    busy 2500 false: false
  happened: *cf63344a
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- &817d4032 {action: click, asked: *eddba941, documents: 1, answers: {read: *a01bdaa4, window.__rlbdd && ( bdd/layout.js)(): *ebea8e03}, happened: *cf63344a}
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- *2b1c3e4c
- {action: aim 3, result: [0, 0]}
- &14db6100
  action: click
  asked: &5bc5e2da [[server, 0, GET, /pets, {}, {}, '', 7ec09a5f]]
  documents: 1
  answers:
    read: &7f4a83c2
      url: http://127.0.0.1:<port 0>/pets
      text: Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy
      clues: {is_html: true, prose: 130, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Rex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &56eae9d0 {tree: ['', false, '  ', [table, false, ['', false, *fe54e149, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f]]], is_whole: true}
  happened: *cf63344a
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- *14db6100
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- *2b1c3e4c
- {action: aim 3, result: [0, 0]}
- {action: click, asked: *5bc5e2da, documents: 1, answers: {read: *7f4a83c2, window.__rlbdd && ( bdd/layout.js)(): *56eae9d0, scrollToFaded "tib": null, scrollToFaded "3": null, scrollToFaded "shy": null}, happened: *cf63344a}
test_numbers_and_boxes_bite_on_what_earlier_replays_left[/pet-meals shy-lines2]:
- {action: clear}
- *7b84e696
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- &159b473f
  action: click
  asked: [&9876132a [server, 0, POST, /pets/new, {}, {}, name=Tib&meals=3&shy=on, bec6c44b], [server, 0, GET, /pet, {}, {}, '', 34191a91]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/pet', text: Meals 3 Shy Yes, clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Meals\n3\nShy\nYes", text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, Meals], [value, false, '3'], ['', false, Shy], [value, false, 'Yes']]], is_whole: true}
    busy 2500 false: false
  happened: &9c9cb153 {requests: [*f2ed4402, {method: GET, url: 'http://127.0.0.1:<port 0>/pet', status: 200, kind: document}]}
- {action: clear}
- *7b84e696
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- *159b473f
- {action: clear}
- *7b84e696
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- *159b473f
- {action: clear}
- *7b84e696
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*9876132a, [server, 0, GET, /pet, {}, {}, '', c39e8ec6]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/pet', text: Meals 4 Shy Yes, clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Meals\n4\nShy\nYes", text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, Meals], [value, false, '4'], ['', false, Shy], [value, false, 'Yes']]], is_whole: true}
    scrollToFaded "3": null
  happened: *9c9cb153
- {action: clear}
- *7b84e696
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*9876132a, [server, 0, GET, /pet, {}, {}, '', 588fb1f9]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/pet', text: Meals 3 Shy No, clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Meals\n3\nShy\nNo", text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, ['', false, Meals], [value, false, '3'], ['', false, Shy], [value, false, 'No']]], is_whole: true}
    scrollToFaded "yes": null
  happened: *9c9cb153
test_numbers_and_boxes_bite_on_what_earlier_replays_left[/pets-lost meals shy-lines0]:
- {action: clear}
- *7b84e696
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [&5cc7aac8 [server, 0, POST, /pets/new, {}, {}, name=Tib&meals=3&shy=on, 4439f3e4], [server, 0, GET, /pets, {}, {}, '', a974ec9e]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/pets
      text: Added “Tib”. Rex 1 meals a day Tib 3 meals a day Shy
      elements: &6370b322 [{ref: 1, role: link, name: Tib, href: 'http://127.0.0.1:<port 0>/pet', row: [Added “Tib”.], on_screen: true}]
      notices: [{text: Added “Tib”.}]
      clues: {is_html: true, prose: 47, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Added “Tib”.\nRex\n1 meals a day\nTib\n3 meals a day\nShy", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *d8fdd02a, *9d971f06], is_whole: true}
    busy 2500 false: false
  happened: &54150e6c {requests: [*f2ed4402, *842beb9f]}
- {action: clear}
- *7b84e696
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*5cc7aac8, [server, 0, GET, /pets, {}, {}, '', 2a6d02d2]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/pets
      text: Added “Tib”. Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy
      elements: *6370b322
      notices: [{text: Added “Tib”.}]
      clues: {is_html: true, prose: 66, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Added “Tib”.\nRex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy", text_is_whole: true}
    shownText: " \n\n  Added “ Tib ”.      Rex  1 meals a day      Tib  3 meals a day  Shy    Tib  3 meals a day  Shy     "
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *d8fdd02a, *d30edeab], is_whole: true}
    busy 2500 false: false
  happened: *54150e6c
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- *8154644f
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*5cc7aac8, [server, 0, GET, /pets, {}, {}, '', 31c492c8]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/pets
      text: Added “Tib”. Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy
      elements: *6370b322
      notices: [{text: Added “Tib”.}]
      clues: {is_html: true, prose: 85, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Added “Tib”.\nRex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy", text_is_whole: true}
    shownText: " \n\n  Added “ Tib ”.      Rex  1 meals a day      Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy     "
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *d8fdd02a, *0253a573], is_whole: true}
    busy 2500 false: false
  happened: *54150e6c
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- *1c9466b7
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*5cc7aac8, [server, 0, GET, /pets, {}, {}, '', f6ee963a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/pets
      text: Added “Tib”. Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy
      elements: *6370b322
      notices: [{text: Added “Tib”.}]
      clues: {is_html: true, prose: 104, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Added “Tib”.\nRex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy", text_is_whole: true}
    shownText: " \n\n  Added “ Tib ”.      Rex  1 meals a day      Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy     "
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *d8fdd02a, *e4fa2ff5], is_whole: true}
    busy 2500 false: false
  happened: *54150e6c
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- *0b365ce3
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- action: click
  asked: &ad6cc0e3 [*5cc7aac8, [server, 0, GET, /pets, {}, {}, '', ac3d8d50]]
  documents: 1
  answers:
    read: &f9a74834
      url: http://127.0.0.1:<port 0>/pets
      text: Added “Tib”. Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy
      elements: *6370b322
      notices: [{text: Added “Tib”.}]
      clues: {is_html: true, prose: 123, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Added “Tib”.\nRex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy", text_is_whole: true}
    shownText: &d6832e60 " \n\n  Added “ Tib ”.      Rex  1 meals a day      Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy     "
    window.__rlbdd && ( bdd/layout.js)(): &9c117f51 {tree: ['', false, '  ', *d8fdd02a, *7f7bdab5], is_whole: true}
    busy 2500 false: false
  happened: *54150e6c
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- *817d4032
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- {action: click, asked: *ad6cc0e3, documents: 1, answers: {read: *f9a74834, shownText: *d6832e60, window.__rlbdd && ( bdd/layout.js)(): *9c117f51, scrollToFaded "tib": null, scrollToFaded "3": null, scrollToFaded "shy": null}, happened: *54150e6c}
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- *817d4032
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*5cc7aac8, [server, 0, GET, /pets, {}, {}, '', 34a61d3d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/pets
      text: Added “Tib”. Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 4 meals a day Shy
      elements: *6370b322
      notices: [{text: Added “Tib”.}]
      clues:
        is_html: true
        prose: 142
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: "Added “Tib”.\nRex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n4 meals a day\nShy"
        text_is_whole: true
    shownText: " \n\n  Added “ Tib ”.      Rex  1 meals a day      Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  4 meals a day  Shy     "
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *d8fdd02a, &9143f14d [table, false, ['', false, *fe54e149, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f, &7820c00b [line, false, [cell, false, Tib], [cell, false, 4 meals a day], [cell, false, Shy]]]]], is_whole: true}
    scrollToFaded "tib": null
    scrollToFaded "3": null
    scrollToFaded "shy": null
  happened: *54150e6c
- {action: clear}
- *7b84e696
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /pets, {}, {}, '', 5f70d6ba]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/pets
      text: Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 4 meals a day Shy
      clues: {is_html: true, prose: 130, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Rex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n4 meals a day\nShy", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *9143f14d], is_whole: true}
  happened: *cf63344a
- *e0521c37
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *924f48f4
- *f765484a
- {action: aim 4, result: [0, 0]}
- {action: click}
- {action: selectContents 4, result: true}
- *c0d0c020
- *9d42cea5
- {action: aim 5, result: [0, 0]}
- *078a9f29
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*5cc7aac8, [server, 0, GET, /pets, {}, {}, '', 451809d2]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/pets
      text: Added “Tib”. Rex 1 meals a day Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 3 meals a day Shy Tib 4 meals a day Shy Tib 3 meals a day
      elements: *6370b322
      notices: [{text: Added “Tib”.}]
      clues:
        is_html: true
        prose: 158
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: "Added “Tib”.\nRex\n1 meals a day\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n3 meals a day\nShy\nTib\n4 meals a day\nShy\nTib\n3 meals a day"
        text_is_whole: true
    shownText: " \n\n  Added “ Tib ”.      Rex  1 meals a day      Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  3 meals a day  Shy    Tib  4 meals a day  Shy    Tib  3 meals a day       "
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *d8fdd02a, [table, false, ['', false, *fe54e149, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f, *6fcb860f, *7820c00b, [line, false, [cell, false, Tib], [cell, false, 3 meals a day], [cell, false]]]]], is_whole: true}
    scrollToFaded "tib": null
    scrollToFaded "3": null
    scrollToFaded "shy": null
  happened: *54150e6c
test_what_uses_something_up_is_tagged:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 575a5dba]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Tea 9 9 Buy
      elements: [{ref: 2, role: button, name: Buy, row: [Tea, '9', Buy], form: 1, submits: true, sends_to: /buy, on_screen: true}]
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Tea\n9\n9\nBuy", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [table, false, ['', false, [line, false, [cell, false, Tea], [cell, false, '9'], [cell, false, '9'], &d5e4c8ad [cell, false, ['', false, [button, false, Buy]]]]]]], is_whole: true}
  happened: *f4dd4c6a
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [&d96aebd2 [server, 0, POST, /buy, {}, {}, '', 9afbb274], [server, 0, GET, /, {}, {}, '', '55123204']]
  documents: 1
  answers:
    read: &524ede82
      url: http://127.0.0.1:<port 0>/
      text: Tea 9 8 Buy
      elements: [{ref: 2, role: button, name: Buy, row: [Tea, '9', '8', Buy], form: 1, submits: true, sends_to: /buy, on_screen: true}]
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Tea\n9\n8\nBuy", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &e3d99d92 {tree: ['', false, '  ', [table, false, ['', false, [line, false, [cell, false, Tea], [cell, false, '9'], [cell, false, '8'], *d5e4c8ad]]]], is_whole: true}
    busy 2500 false: false
  happened: &8aaa7fc8 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/buy', status: 303, kind: document}, *8cb5f95e]}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: [[server, 0, GET, /, {}, {}, '', '55123204']], documents: 1, answers: {read: *524ede82, window.__rlbdd && ( bdd/layout.js)(): *e3d99d92}, happened: *f4dd4c6a}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [*d96aebd2, [server, 0, GET, /, {}, {}, '', 70d788a5]]
  documents: 1
  answers:
    read: &d97c38e5
      url: http://127.0.0.1:<port 0>/
      text: Tea 9 7 Buy
      elements: [{ref: 2, role: button, name: Buy, row: [Tea, '9', '7', Buy], form: 1, submits: true, sends_to: /buy, on_screen: true}]
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Tea\n9\n7\nBuy", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &87b0b583 {tree: ['', false, '  ', [table, false, ['', false, [line, false, [cell, false, Tea], [cell, false, '9'], [cell, false, '7'], *d5e4c8ad]]]], is_whole: true}
    busy 2500 false: false
  happened: *8aaa7fc8
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: [[server, 0, GET, /, {}, {}, '', 70d788a5]], documents: 1, answers: {read: *d97c38e5, window.__rlbdd && ( bdd/layout.js)(): *87b0b583}, happened: *f4dd4c6a}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [*d96aebd2, [server, 0, GET, /, {}, {}, '', 547428bf]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Tea 9 6 Buy
      elements: [{ref: 2, role: button, name: Buy, row: [Tea, '9', '6', Buy], form: 1, submits: true, sends_to: /buy, on_screen: true}]
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Tea\n9\n6\nBuy", text_is_whole: true}
    busy 2500 false: false
  happened: *8aaa7fc8
test_what_works_once_is_tagged_and_asserts_the_changed_status:
- {action: clear}
- *f6221c80
- {action: aim 4, result: [0, 0]}
- action: click
  asked: &74b1827b [&8bc1353a [server, 0, POST, /settle, {}, {}, '', 15dd56b7], &75d12215 [server, 0, GET, /bookings, {}, {}, '', 47b4c342]]
  documents: 1
  answers:
    read: &2cdd62a9
      url: http://127.0.0.1:<port 0>/bookings
      text: Bookings New No. Guest Made Nights Status Price B-0 Bo 2026-12-03 1 Paid $40.00
      elements: [*e19e75d5, {ref: 2, role: link, name: New, href: 'http://127.0.0.1:<port 0>/', on_screen: true}]
      clues: {is_html: true, prose: 58, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Bookings\nNew\nNo.\nGuest\nMade\nNights\nStatus\nPrice\nB-0\nBo\n2026-12-03\n1\nPaid\n$40.00", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &e0c67b2e
      tree:
      - ''
      - false
      - '  '
      - [aside, false, ['', false, Bookings]]
      - ['', false, New]
      - [table, false, ['', false, *91358329, [line, false, [cell, false, B-0], [cell, false, Bo], [cell, false, '2026-12-03'], [cell, false, '1'], [cell, false, Paid], [cell, false, $40.00], [cell, false]]]]
      is_whole: true
    busy 2500 false: false
  happened: &0e0582a2 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/settle', status: 303, kind: document}, *bbad5490]}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/bookings"', asked: [*75d12215], documents: 1, answers: {read: *2cdd62a9, window.__rlbdd && ( bdd/layout.js)(): *e0c67b2e}, happened: *38959053}
- {action: clear}
- *f6221c80
- {action: aim 4, result: [0, 0]}
- action: click
  asked: *74b1827b
  documents: 1
  answers: {read: *2cdd62a9, shownText: " \n\n  Bookings   New     No.  Guest  Made  Nights  Status  Price      B-0  Bo  2026-12-03  1  Paid  $40.00       ", 'areCovered [[93, 97]]': false, window.__rlbdd && ( bdd/layout.js)(): *e0c67b2e, busy 2500 false: false}
  happened: *0e0582a2
- {action: clear}
- *f6221c80
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*8bc1353a, *430e94b0], documents: 1, answers: {read: *894b39a5, scrollToFaded "paid": null}, happened: *0e0582a2}
