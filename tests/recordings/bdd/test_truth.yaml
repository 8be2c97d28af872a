# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_cell_is_read_as_a_person_reads_it:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 8c692033]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Name Status Amount Ada Lovelace Partly paid $30.00 $20.00 Bo Never paid $19.99 Cy Sent Returned < $10.00 Di Pending $4^1 Flo Partly paid only half paid Ed Overdue! 2031-03-06 14:22
      elements: [{ref: 1, role: button, name: Pending, row: [Di, Pending, $41, $4^1], column: Status, on_screen: true}]
      clues:
        is_html: true
        prose: 152
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: "Name\nStatus\nAmount\nAda Lovelace\nPartly paid\n$30.00 $20.00\nBo\nNever paid\n$19.99\nCy\nSent Returned\n< $10.00\nDi\nPending\n$4^1\nFlo\nPartly paid\nonly half paid\nEd\nOverdue!\n2031-03-06 14:22"
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - - table
        - false
        - - ''
          - false
          - [head, false, [term, false, Name], [term, false, Status], [term, false, 'Amount ']]
          - [line, false, [cell, false, Ada Lovelace], [cell, false, ['', true, Partly], ' ', ['', true, paid]], [cell, false, ['', true, [unseen, true, $30.00]], ' $20.00 ']]
          - [line, false, [cell, false, Bo], [cell, false, Never paid], [cell, false, $19, ['', true, '.99'], ' ']]
          - [line, false, [cell, false, Cy], [cell, false, ['', true, [unseen, true, Sent]], ' Returned'], [cell, false, '< $10.00 ']]
          - [line, false, [cell, false, ['', false, Di]], [cell, false, ['', false, Pending]], [cell, false, $4, ['', true, ^1], ' ']]
          - [line, false, [cell, false, Flo], [cell, false, ['', true, Partly], ' paid'], [cell, false, 'only half ', ['', true, paid], ' ']]
          - [line, false, [cell, false, Ed], [cell, false, Overdue!], [cell, false, '2031-03-06 14:22']]
      is_whole: true
    scrollToFaded "ada": null
    scrollToFaded "20": null
    scrollToFaded "paid": null
    scrollToFaded "$30.00": null
    awaitedRequests: []
    busy 6000: false
    isPolling 5000.0: false
    scrollToFaded "$1999": null
    scrollToFaded "$19": null
    scrollToFaded "sent": null
    scrollToFaded "$10.00": null
    scrollToFaded "$41": null
  happened: &11e8e5cb {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
test_a_name_chooses_no_longer_name:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 96dd772c]]
  documents: 1
  answers:
    read: &f057877d
      url: http://127.0.0.1:<port 0>/
      text: &4b9f5fe3 Client Acme Holdings Edit Acme (UK) Edit Acme (2) Edit Acme, Inc. Edit Acme Group Edit Acme labs Edit Acme Two Edit Hooli VIP Edit Tyrell t@x.org Edit Wayne owes Edit Stark New Edit Acme Holdings Drop Acme (UK) Drop Acme (2) Drop Acme, Inc. Drop Acme Group Drop Acme labs Drop Acme Two Drop Hooli VIP Drop Tyrell t@x.org Drop Wayne owes Drop Stark New Drop Acme (2) Basket (2) Owner Payer
      elements: &bb3734e3
      - &211a7d0d {ref: 1, role: button, name: Edit, row: [Acme Holdings, Edit], on_screen: true}
      - &acf765a4 {ref: 2, role: button, name: Edit, row: [Acme (UK), Edit], on_screen: true}
      - &c19c188e {ref: 3, role: button, name: Edit, row: [Acme (2), Edit], on_screen: true}
      - &c82c1aa6 {ref: 4, role: button, name: Edit, row: ['Acme, Inc.', Edit], on_screen: true}
      - &7592ae4f {ref: 5, role: button, name: Edit, row: [Acme Group, Edit], on_screen: true}
      - &788b8fa5 {ref: 6, role: button, name: Edit, row: [Acme labs, Edit], on_screen: true}
      - &208db18c {ref: 7, role: button, name: Edit, row: [Acme Two, Edit], on_screen: true}
      - &3232f600 {ref: 8, role: link, name: Hooli, href: 'http://127.0.0.1:<port 0>/c/9', row: [Hooli VIP, Edit, Hooli, VIP], column: Client, on_screen: true}
      - &d296ed91 {ref: 9, role: button, name: Edit, row: [Hooli VIP, Edit, Hooli, VIP], on_screen: true}
      - &558b6775 {ref: 10, role: button, name: Edit, row: [Tyrell, t@x.org, Edit], on_screen: true}
      - &03a39657 {ref: 11, role: button, name: Edit, row: [Wayne owes, Edit, Wayne, owes], on_screen: true}
      - &768fa420 {ref: 12, role: button, name: Edit, row: [StarkNew, Edit, Stark, New], on_screen: true}
      - &8f7c5018 {ref: 13, role: button, name: Drop, row: [Acme Holdings, Drop], on_screen: true}
      - &8ab30192 {ref: 14, role: button, name: Drop, row: [Acme (UK), Drop], on_screen: true}
      - &3e8d848b {ref: 15, role: button, name: Drop, row: [Acme (2), Drop], on_screen: true}
      - &a511d672 {ref: 16, role: button, name: Drop, row: ['Acme, Inc.', Drop], on_screen: true}
      - &5ba2d634 {ref: 17, role: button, name: Drop, row: [Acme Group, Drop], on_screen: true}
      - &a6423690 {ref: 18, role: button, name: Drop, row: [Acme labs, Drop], on_screen: true}
      - &617df29e {ref: 19, role: button, name: Drop, row: [Acme Two, Drop], on_screen: true}
      - &167e4b4e {ref: 20, role: link, name: Hooli, href: 'http://127.0.0.1:<port 0>/c/9', row: [Hooli, VIP, Drop], on_screen: true}
      - &ad269c64 {ref: 21, role: button, name: Drop, row: [Hooli, VIP, Drop], on_screen: true}
      - &80e9a36f {ref: 22, role: button, name: Drop, row: [Tyrell, t@x.org Drop, t@x.org], on_screen: true}
      - &52ce58cb {ref: 23, role: button, name: Drop, row: [Wayne, owes, Drop], on_screen: true}
      - &8835d724 {ref: 24, role: button, name: Drop, row: [Stark, New, Drop], on_screen: true}
      - &161d73bd {ref: 25, role: link, name: Acme (2), href: 'http://127.0.0.1:<port 0>/c/2', on_screen: true}
      - &45b4036b {ref: 26, role: link, name: Basket (2), href: 'http://127.0.0.1:<port 0>/basket', on_screen: true}
      - &2084fc9b {ref: 27, role: select, name: Owner, row: [Owner], on_screen: true, options: [Acme Holdings]}
      - {ref: 28, role: combobox, name: Payer, row: [Payer], on_screen: true, input_type: text}
      clues:
        is_html: true
        prose: 326
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: &6d4dfcc8 "Client\nAcme Holdings\nEdit\nAcme (UK)\nEdit\nAcme (2)\nEdit\nAcme, Inc.\nEdit\nAcme Group\nEdit\nAcme labs\nEdit\nAcme Two\nEdit\nHooli\nVIP\nEdit\nTyrell\nt@x.org\nEdit\nWayne\nowes\nEdit\nStark\nNew\nEdit\nAcme Holdings\nDrop\nAcme (UK)\nDrop\nAcme (2)\nDrop\nAcme, Inc.\nDrop\nAcme Group\nDrop\nAcme labs\nDrop\nAcme Two\nDrop\nHooli\nVIP\nDrop\nTyrell\nt@x.org\nDrop\nWayne\nowes\nDrop\nStark\nNew\nDrop\nAcme (2)\nBasket (2)\nOwner\nPayer"
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)(): &a21166fe
      tree:
      - ''
      - false
      - '  '
      - - table
        - false
        - - ''
          - false
          - [head, false, [term, false, Client], [term, false]]
          - [line, false, [cell, false, Acme Holdings], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, Acme (UK)], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, Acme (2)], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, 'Acme, Inc.'], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, ['', true, Acme], ' Group'], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, ['', true, Acme], ' labs'], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, ['', true, Acme], ['', true, ' Two']], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, ['', false, Hooli], ' ', ['', false, VIP]], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, Tyrell, ['', false], t@x.org], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, ['', false, Wayne], ' owes'], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, Stark, ['', false, New]], [cell, false, [button, false, Edit]]]
      - - ''
        - false
        - [item, false, 'Acme Holdings ', [button, false, Drop]]
        - [item, false, 'Acme (UK) ', [button, false, Drop]]
        - [item, false, 'Acme (2) ', [button, false, Drop]]
        - [item, false, 'Acme, Inc. ', [button, false, Drop]]
        - [item, false, ['', true, Acme], ' Group ', [button, false, Drop]]
        - [item, false, ['', true, Acme], ' labs ', [button, false, Drop]]
        - [item, false, ['', true, Acme], ['', true, ' Two'], ' ', [button, false, Drop]]
        - [item, false, ['', false, Hooli], ' ', ['', false, VIP], ' ', [button, false, Drop]]
        - [item, false, Tyrell, ['', false], 't@x.org ', [button, false, Drop]]
        - [item, false, ['', false, Wayne], ' owes ', [button, false, Drop]]
        - [item, false, Stark, ['', false, New], ' ', [button, false, Drop]]
      - ' '
      - ['', false, ['', false, Acme (2)], ' ', ['', false, Basket (2)], ' ', ['', false, 'Owner ', [field, false, '']], ' ', ['', false, 'Payer ', [field, false, '']], ' ']
      is_whole: true
  happened: *11e8e5cb
- {action: selectOption 27 "Acme" 0, result: 0, answers: {read: *f057877d, window.__rlbdd && ( bdd/layout.js)(): *a21166fe, 'window.__rlbdd?.noteOpening(...[28, "Acme"])': null}}
- {action: aim 28, result: [0, 0]}
- {action: click}
- &216238d9 {action: selectContents 28, result: listens}
- action: type "Acme"
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Client Acme Holdings Edit Acme (UK) Edit Acme (2) Edit Acme, Inc. Edit Acme Group Edit Acme labs Edit Acme Two Edit Hooli VIP Edit Tyrell t@x.org Edit Wayne owes Edit Stark New Edit Acme Holdings Drop Acme (UK) Drop Acme (2) Drop Acme, Inc. Drop Acme Group Drop Acme labs Drop Acme Two Drop Hooli VIP Drop Tyrell t@x.org Drop Wayne owes Drop Stark New Drop Acme (2) Basket (2) Owner Payer Acme Holdings Acme (UK) Acme (2) Acme, Inc. Acme Group Acme labs Acme Two
      elements:
      - *211a7d0d
      - *acf765a4
      - *c19c188e
      - *c82c1aa6
      - *7592ae4f
      - *788b8fa5
      - *208db18c
      - *3232f600
      - *d296ed91
      - *558b6775
      - *03a39657
      - *768fa420
      - *8f7c5018
      - *8ab30192
      - *3e8d848b
      - *a511d672
      - *5ba2d634
      - *a6423690
      - *617df29e
      - *167e4b4e
      - *ad269c64
      - *80e9a36f
      - *52ce58cb
      - *8835d724
      - *161d73bd
      - *45b4036b
      - *2084fc9b
      - {ref: 28, role: combobox, name: Payer, row: [Payer], on_screen: true, input_type: text, value: Acme, options: [Acme Holdings, Acme (UK), Acme (2), 'Acme, Inc.', Acme Group, Acme labs, Acme Two]}
      - {ref: 29, role: option, name: Acme Holdings, row: [Acme Holdings], on_screen: true}
      - {ref: 30, role: option, name: Acme (UK), row: [Acme (UK)], on_screen: true}
      - {ref: 31, role: option, name: Acme (2), row: [Acme (2)], on_screen: true}
      - {ref: 32, role: option, name: 'Acme, Inc.', row: ['Acme, Inc.'], on_screen: true}
      - {ref: 33, role: option, name: Acme Group, row: [Acme Group], on_screen: true}
      - {ref: 34, role: option, name: Acme labs, row: [Acme labs], on_screen: true}
      - {ref: 35, role: option, name: Acme Two, row: [Acme Two], on_screen: true}
      clues:
        is_html: true
        prose: 390
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        columns: &ff67ee92 [{header: Client, cells: [Acme Holdings, Acme (UK), Acme (2), 'Acme, Inc.', Acme Group, Acme labs, Acme Two, Hooli VIP, Tyrell t@x.org, Wayne owes, StarkNew], ref: 36}]
        lines: "Client\nAcme Holdings\nEdit\nAcme (UK)\nEdit\nAcme (2)\nEdit\nAcme, Inc.\nEdit\nAcme Group\nEdit\nAcme labs\nEdit\nAcme Two\nEdit\nHooli\nVIP\nEdit\nTyrell\nt@x.org\nEdit\nWayne\nowes\nEdit\nStark\nNew\nEdit\nAcme Holdings\nDrop\nAcme (UK)\nDrop\nAcme (2)\nDrop\nAcme, Inc.\nDrop\nAcme Group\nDrop\nAcme labs\nDrop\nAcme Two\nDrop\nHooli\nVIP\nDrop\nTyrell\nt@x.org\nDrop\nWayne\nowes\nDrop\nStark\nNew\nDrop\nAcme (2)\nBasket (2)\nOwner\nPayer\nAcme Holdings\nAcme (UK)\nAcme (2)\nAcme, Inc.\nAcme Group\nAcme labs\nAcme Two"
        text_is_whole: true
    busy 2500 true: false
- {action: aim 28, result: [0, 0]}
- {action: click}
- *216238d9
- {action: type "", answers: {read: &1c413fa8 {url: 'http://127.0.0.1:<port 0>/', text: *4b9f5fe3, elements: *bb3734e3, clues: {is_html: true, prose: 326, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', columns: *ff67ee92, lines: *6d4dfcc8, text_is_whole: true}}}}
- {action: leaveField, answers: {read: *1c413fa8, window.__rlbdd && ( bdd/layout.js)(): *a21166fe, scrollToFaded "acme": null}}
- {action: aim 5, result: [0, 0]}
- &d9268999 {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: *4b9f5fe3, elements: *bb3734e3, clues: {is_html: true, prose: 326, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: *6d4dfcc8, text_is_whole: true}}, window.__rlbdd && ( bdd/layout.js)(): *a21166fe}}
- {action: aim 15, result: [0, 0]}
- *d9268999
- {action: aim 9, result: [0, 0]}
- *d9268999
- {action: aim 21, result: [0, 0]}
- *d9268999
- {action: aim 10, result: [0, 0]}
- *d9268999
- {action: aim 22, result: [0, 0]}
- *d9268999
- {action: aim 11, result: [0, 0]}
- *d9268999
- {action: aim 23, result: [0, 0]}
- *d9268999
- {action: aim 12, result: [0, 0]}
- *d9268999
- {action: aim 24, result: [0, 0]}
- *d9268999
test_a_row_has_its_own_state_and_a_table_its_own_figures:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 0ed32c43]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Open]
      text: 'Open Name Amount Fee Weight Status Ann $10.00 $1.00 1.500 Open Paid Bo -$4.00 €2.00 2.500 a b Cy ($1.00) 1.000 Open Paid Edit All $5.00 Name Fee Hours Di $7.00 3 Late Days Nothing here Net 8 Gross 9 Client Acme Holdings Note State Partly paid Plan no longer active Batch LOT 20 copy Due: 1,200'
      elements:
      - {ref: 1, role: button, name: Ann, row: &3288df57 [Ann, $10.00, $1.00, '1.500', Open, Paid], column: Name, section: Open, on_screen: true}
      - {ref: 2, role: button, name: Paid, row: *3288df57, section: Open, on_screen: true}
      - {ref: 3, role: button, name: Bo, row: &b96ceb0c [Bo, -$4.00, €2.00, '2.500', Open, a, b], column: Name, section: Open, on_screen: true}
      - {ref: 4, role: select, name: Status, row: *b96ceb0c, column: Status, section: Open, on_screen: true, line: 9, value: Open, options: [Open, Paid]}
      - {ref: 5, role: button, name: Cy, row: &7e20a805 [Cy, ($1.00), '1.000', OpenPaid, Edit, Open, Paid], column: Name, section: Open, on_screen: true}
      - {ref: 6, role: radio, name: Open, row: *7e20a805, column: Status, section: Open, on_screen: true, line: 10, input_type: radio, checked: true}
      - {ref: 7, role: radio, name: Paid, row: *7e20a805, column: Status, section: Open, on_screen: true, line: 10, input_type: radio}
      - {ref: 8, role: button, name: Edit, row: *7e20a805, section: Open, on_screen: true}
      clues:
        is_html: true
        prose: 243
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Open]
        lines: "Open\nName\nAmount\nFee\nWeight\nStatus\nAnn\n$10.00\n$1.00\n1.500\nOpen\nPaid\nBo\n-$4.00\n€2.00\n2.500\na\nb\nCy\n($1.00)\n1.000\nOpen\nPaid\nEdit\nAll\n$5.00\nName\nFee\nHours\nDi\n$7.00\n3\nLate\nDays\nNothing here\nNet\n8\nGross\n9\nClient\nAcme Holdings\nNote\nState\nPartly paid\nPlan\nno longer active\nBatch\nLOT 20 copy\nDue: 1,200"
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - ['', false, Open]
      - - table
        - false
        - - ''
          - false
          - [head, false, [term, false, Name], [term, false, Amount], [term, false, Fee], [term, false, Weight], [term, false, Status], [term, false, ' ']]
          - [line, false, [cell, false, [button, false, Ann]], [cell, false, $10.00], [cell, false, $1.00], [cell, false, '1.500'], [cell, false, Open], [cell, false, [button, false, Paid], ' ']]
          - - line
            - false
            - [cell, false, [button, false, Bo]]
            - [cell, false, ['', true, '-'], $4.00]
            - [cell, false, €2.00]
            - [cell, false, '2.500 ']
            - [cell, false, [field, false, Open]]
            - [cell, false, ['', false, [item, false, a], [item, false, b]], ' ']
          - [line, false, [cell, false, [button, false, Cy]], [cell, false, ($1.00)], [cell, false], [cell, false, '1.000 '], [cell, false, ['', false, Open], [button, false, Paid], ' '], [cell, false, [button, false, Edit], ' ']]
        - ['', false, [foot, false, [cell, false, All], [cell, false, $5.00], [cell, false], [cell, false], [cell, false], [cell, false]]]
      - ' '
      - [table, false, ['', false, [head, false, [term, false, Name], [term, false, Fee], [term, false, Hours]], [line, false, [cell, false, Di], [cell, false, $7.00], [cell, false, '3']]]]
      - ' '
      - [table, false, ['', false, [head, false, [term, false, Late], [term, false, Days]], [foot, false, [cell, false, Nothing here]]]]
      - ' '
      - [table, false, ['', false, [line, false, [term, false, Net], [cell, false, '8'], [term, false, Gross], [cell, false, '9']]]]
      - ' '
      - - ''
        - false
        - ['', false, Client]
        - [value, false, ['', true, Acme], ' Holdings']
        - ['', false, Note]
        - [value, false]
        - ['', false, State]
        - [value, false, 'Partly paid ']
        - ['', false, Plan]
        - [value, false, 'no longer ', ['', true, active]]
        - ['', false, Batch]
        - [value, false, LOT 20 copy]
      - ['', false, 'Due: 1', ['', true, ',200']]
      is_whole: true
    scrollToFaded "paid": null
    scrollToFaded "bo": null
    scrollToFaded "$4.00": null
    awaitedRequests: []
    busy 6000: false
    isPolling 5000.0: false
    scrollToFaded "3": null
    scrollToFaded "9": null
    scrollToFaded "acme": null
    scrollToFaded "state": null
    scrollToFaded "active": null
    scrollToFaded "lot 20": null
    scrollToFaded "1": null
  happened: *11e8e5cb
test_markup_parts_no_name:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', b71a9642]]
  documents: 1
  answers:
    read: &fc7602c1
      url: http://127.0.0.1:<port 0>/
      text: Client City Vega Labs Oslo Edit Lyra Oslo Edit
      elements:
      - {ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/c/1', row: [Vega Labs, Oslo, Edit], column: Client, on_screen: true}
      - {ref: 2, role: button, name: Edit, row: [Vega Labs, Oslo, Edit], on_screen: true}
      - &2566f6ee {ref: 3, role: button, name: Edit, row: [Lyra, Oslo, Edit], on_screen: true}
      clues: &243279aa {is_html: true, prose: 38, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nCity\nVega Labs\nOslo\nEdit\nLyra\nOslo\nEdit", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - - table
        - false
        - - ''
          - false
          - &1b8ab40c [head, false, [term, false, Client], [term, false, City], [term, false]]
          - [line, false, [cell, false, ['', true, Vega], ' Labs'], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
          - &1fa8a3a8 [line, false, [cell, false, Lyra], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
      is_whole: true
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 25c714be]]
  documents: 1
  answers:
    read: &4af738a8
      url: http://127.0.0.1:<port 0>/
      text: Vega Labs Edit
      elements: [{ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/c/1', row: [Vega Labs, Edit], on_screen: true}, {ref: 2, role: button, name: Edit, row: [Vega Labs, Edit], on_screen: true}]
      clues: &5891aaaf {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Vega Labs\nEdit", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [item, false, ['', true, Vega], ' Labs ', [button, false, Edit]]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 28052be8]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Client City Vega, Inc. Oslo Edit Lyra Oslo Edit
      elements: [{ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/c/1', row: ['Vega, Inc.', Oslo, Edit], column: Client, on_screen: true}, {ref: 2, role: button, name: Edit, row: ['Vega, Inc.', Oslo, Edit], on_screen: true}, *2566f6ee]
      clues: {is_html: true, prose: 40, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nCity\nVega, Inc.\nOslo\nEdit\nLyra\nOslo\nEdit", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [table, false, ['', false, *1b8ab40c, [line, false, [cell, false, ['', true, Vega], ', Inc.'], [cell, false, Oslo], [cell, false, [button, false, Edit]]], *1fa8a3a8]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', a0a21222]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Vega, Inc. Edit
      elements: [{ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/c/1', row: ['Vega, Inc.', Edit], on_screen: true}, {ref: 2, role: button, name: Edit, row: ['Vega, Inc.', Edit], on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Vega, Inc.\nEdit", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [item, false, ['', true, Vega], ', Inc. ', [button, false, Edit]]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 1546661b]]
  documents: 1
  answers:
    read: &fa10a55f {url: 'http://127.0.0.1:<port 0>/', text: Client City Vega Labs Oslo Edit Lyra Oslo Edit, elements: [{ref: 1, role: button, name: Edit, row: [Vega Labs, Oslo, Edit], on_screen: true}, &c72a8b1f {ref: 2, role: button, name: Edit, row: [Lyra, Oslo, Edit], on_screen: true}], clues: *243279aa}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [table, false, ['', false, *1b8ab40c, [line, false, [cell, false, Vega Labs], [cell, false, Oslo], [cell, false, [button, false, Edit]]], *1fa8a3a8]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 82d4e4fc]]
  documents: 1
  answers:
    read: &8a002658 {url: 'http://127.0.0.1:<port 0>/', text: Vega Labs Edit, elements: [{ref: 1, role: button, name: Edit, row: [Vega Labs, Edit], on_screen: true}], clues: *5891aaaf}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [item, false, 'Vega Labs ', [button, false, Edit]]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', fad2c9a5]]
  documents: 1
  answers:
    read: *fa10a55f
    window.__rlbdd && ( bdd/layout.js)(): &107ec6fd {tree: ['', false, '  ', [table, false, ['', false, *1b8ab40c, [line, false, [cell, false, ['', true, Vega], ' ', ['', true, Labs]], [cell, false, Oslo], [cell, false, [button, false, Edit]]], *1fa8a3a8]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', ce726c54]]
  documents: 1
  answers: {read: *8a002658, window.__rlbdd && ( bdd/layout.js)(): &113ca995 {tree: ['', false, '  ', ['', false, [item, false, ['', true, Vega], ' ', ['', true, Labs], ' ', [button, false, Edit]]]], is_whole: true}, scrollToFaded "vega": null}
  happened: *11e8e5cb
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: [[server, 0, GET, /, {}, {}, '', 0f8a26f8]], documents: 1, answers: {read: *fc7602c1, window.__rlbdd && ( bdd/layout.js)(): *107ec6fd, scrollToFaded "vega": null}, happened: *11e8e5cb}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: [[server, 0, GET, /, {}, {}, '', cd23ff1e]], documents: 1, answers: {read: *4af738a8, window.__rlbdd && ( bdd/layout.js)(): *113ca995, scrollToFaded "vega": null}, happened: *11e8e5cb}
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 3f72e257]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Client City Old Vega Oslo Edit Lyra Oslo Edit
      elements: [{ref: 1, role: button, name: Edit, row: [Old Vega, Oslo, Edit], on_screen: true}, *c72a8b1f]
      clues: {is_html: true, prose: 37, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nCity\nOld Vega\nOslo\nEdit\nLyra\nOslo\nEdit", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [table, false, ['', false, *1b8ab40c, [line, false, [cell, false, ['', true, Old], ' ', ['', true, Vega]], [cell, false, Oslo], [cell, false, [button, false, Edit]]], *1fa8a3a8]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', c7fd53df]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', text: Old Vega Edit, elements: [{ref: 1, role: button, name: Edit, row: [Old Vega, Edit], on_screen: true}], clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Old Vega\nEdit", text_is_whole: true}}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [item, false, ['', true, Old], ' ', ['', true, Vega], ' ', [button, false, Edit]]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 726e4839]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Client City Vega (UK) Oslo Edit Lyra Oslo Edit
      elements: [{ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/c/1', row: [Vega (UK), Oslo, Edit], column: Client, on_screen: true}, {ref: 2, role: button, name: Edit, row: [Vega (UK), Oslo, Edit], on_screen: true}, *2566f6ee]
      clues: {is_html: true, prose: 38, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nCity\nVega (UK)\nOslo\nEdit\nLyra\nOslo\nEdit", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [table, false, ['', false, *1b8ab40c, [line, false, [cell, false, ['', true, Vega], ' (UK)'], [cell, false, Oslo], [cell, false, [button, false, Edit]]], *1fa8a3a8]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', d322ce72]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Vega (UK) Edit
      elements: [{ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/c/1', row: [Vega (UK), Edit], on_screen: true}, {ref: 2, role: button, name: Edit, row: [Vega (UK), Edit], on_screen: true}]
      clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Vega (UK)\nEdit", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [item, false, ['', true, Vega], ' (UK) ', [button, false, Edit]]]], is_whole: true}
    scrollToFaded "vega": null
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 1bd8aa6f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Client City Vega | West Oslo Edit Lyra Oslo Edit
      elements: [{ref: 1, role: button, name: Edit, row: [Vega | West, Oslo, Edit], on_screen: true}, *c72a8b1f]
      clues: {is_html: true, prose: 41, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nCity\nVega | West\nOslo\nEdit\nLyra\nOslo\nEdit", text_is_whole: true}
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', e504b614]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Vega | West Edit, elements: [{ref: 1, role: button, name: Edit, row: [Vega | West, Edit], on_screen: true}], clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Vega | West\nEdit", text_is_whole: true}}}
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', b0ab5188]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Client City Vega · West Oslo Edit Lyra Oslo Edit
      elements: [{ref: 1, role: button, name: Edit, row: [Vega · West, Oslo, Edit], on_screen: true}, *c72a8b1f]
      clues: {is_html: true, prose: 41, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nCity\nVega · West\nOslo\nEdit\nLyra\nOslo\nEdit", text_is_whole: true}
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 07f84fe4]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Vega · West Edit, elements: [{ref: 1, role: button, name: Edit, row: [Vega · West, Edit], on_screen: true}], clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Vega · West\nEdit", text_is_whole: true}}}
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', dcc252eb]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: 'Client City Orion Parent: Vega Oslo Edit Lyra Oslo Edit'
      elements: [{ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/c/1', row: [Orion, 'Parent: Vega', Oslo, Edit], column: Client, on_screen: true}, {ref: 2, role: button, name: Edit, row: [Orion, 'Parent: Vega', Oslo, Edit], on_screen: true}, *2566f6ee]
      clues: {is_html: true, prose: 46, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nCity\nOrion\nParent:\nVega\nOslo\nEdit\nLyra\nOslo\nEdit", text_is_whole: true}
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 39cd6e47]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: 'Orion Parent: Vega Edit'
      elements: [{ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/c/1', row: [Orion, 'Parent: Vega Edit', 'Parent: Vega'], on_screen: true}, {ref: 2, role: button, name: Edit, row: [Orion, 'Parent: Vega Edit', 'Parent: Vega'], on_screen: true}]
      clues: {is_html: true, prose: 20, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Orion\nParent:\nVega\nEdit", text_is_whole: true}
  happened: *11e8e5cb
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 260dd7c5]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: &b5713bcd Client City Vega Labs Late Oslo Edit Lyra | West l@x.org Oslo Edit
      elements: &f50df3a3 [{ref: 1, role: button, name: Edit, row: [Vega Labs, Late, Oslo, Edit], on_screen: true}, {ref: 2, role: button, name: Edit, row: [Lyra | West, l@x.org, Oslo, Edit], on_screen: true}]
      clues: {is_html: true, prose: 56, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: &88eb2804 "Client\nCity\nVega Labs\nLate\nOslo\nEdit\nLyra | West\nl@x.org\nOslo\nEdit", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &e0ce796b
      tree:
      - ''
      - false
      - '  '
      - - table
        - false
        - - ''
          - false
          - *1b8ab40c
          - [line, false, [cell, false, Vega Labs, ['', false], ['', false, Late]], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, Lyra | West, ['', false], l@x.org], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
      is_whole: true
  happened: *11e8e5cb
- {action: aim 1, result: [0, 0]}
- {action: click, answers: {read: &26c5fbc4 {url: 'http://127.0.0.1:<port 0>/', text: *b5713bcd, elements: *f50df3a3, clues: {is_html: true, prose: 56, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: *88eb2804, text_is_whole: true}}, window.__rlbdd && ( bdd/layout.js)(): *e0ce796b}}
- {action: aim 2, result: [0, 0]}
- {action: click, answers: {read: *26c5fbc4}}
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 4b751cb0]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Budget (2) Plans
      elements: [{ref: 1, role: link, name: Budget (2), row: [Budget (2)], on_screen: true}, {ref: 2, role: link, name: Plans, row: [Plans], on_screen: true}]
      clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Budget (2)\nPlans", text_is_whole: true}
  happened: *11e8e5cb
test_the_lines_of_a_card_are_not_counted_as_rows:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', d29e574a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Our clients Ann Open Paid Bo Open Paid
      elements: [{ref: 1, role: button, name: Paid, row: [Ann, Open, Paid], on_screen: true}, {ref: 2, role: button, name: Paid, row: [Bo, Open, Paid], on_screen: true}]
      clues: {is_html: true, prose: 31, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Our\nclients\nAnn\nOpen\nPaid\nBo\nOpen\nPaid", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - [card, false, Our]
      - [card, false, clients]
      - ['', false, [card, false, [card, false, Ann], [card, false, Open], [card, false, [button, false, Paid]]], [card, false, [card, false, Bo], [card, false, Open], [card, false, [button, false, Paid]]]]
      is_whole: true
    awaitedRequests: []
    busy 6000: false
    isPolling 5000.0: false
    scrollToFaded "paid": null
  happened: *11e8e5cb
test_what_stands_by_a_name_is_no_part_of_it:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 134af976]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: &0d092f68 Client City AL Ann Lee Oslo Edit account_circle Bo Ray Oslo Edit Cy Doe * Oslo Edit Di Fox Clerk Oslo Edit Ed Orr Chief Clerk Oslo Edit Flo Kim Owner Oslo Edit Gus Poe (you) Oslo Edit
      elements: &f1012438
      - {ref: 1, role: button, name: Edit, row: [ALAnn Lee, Oslo, Edit, AL, Ann Lee], on_screen: true}
      - {ref: 2, role: button, name: Edit, row: [account_circle Bo Ray, Oslo, Edit, account_circle, Bo Ray], on_screen: true}
      - {ref: 3, role: button, name: Edit, row: [Cy Doe *, Oslo, Edit], on_screen: true}
      - {ref: 4, role: button, name: Edit, row: [Di Fox, Clerk, Oslo, Edit], on_screen: true}
      - {ref: 5, role: button, name: Edit, row: [Ed Orr, Chief Clerk, Oslo, Edit], on_screen: true}
      - {ref: 6, role: button, name: Edit, row: [Flo Kim Owner, Oslo, Edit, Flo Kim, Owner], on_screen: true}
      - {ref: 7, role: link, name: Gus Poe, href: 'http://127.0.0.1:<port 0>/c/1', row: &55d13f48 [Gus Poe (you), Oslo, Edit, Gus Poe, (you)], column: Client, on_screen: true}
      - {ref: 8, role: button, name: Edit, row: *55d13f48, on_screen: true}
      clues:
        is_html: true
        prose: 154
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        lines: &dedfc395 "Client\nCity\nAL\nAnn Lee\nOslo\nEdit\naccount_circle\nBo Ray\nOslo\nEdit\nCy Doe *\nOslo\nEdit\nDi Fox\nClerk\nOslo\nEdit\nEd Orr\nChief Clerk\nOslo\nEdit\nFlo Kim\nOwner\nOslo\nEdit\nGus Poe\n(you)\nOslo\nEdit"
        text_is_whole: true
    window.__rlbdd && ( bdd/layout.js)(): &8fbce487
      tree:
      - ''
      - false
      - '  '
      - - table
        - false
        - - ''
          - false
          - *1b8ab40c
          - [line, false, [cell, false, ['', false, AL], Ann Lee], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, ['', false, account_circle], ' Bo Ray'], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, 'Cy Doe ', ['', true, '*']], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, Di Fox, ['', false], Clerk], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, Ed Orr, ['', false], Chief Clerk], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, ['', false, Flo Kim], ' ', ['', false, Owner]], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
          - [line, false, [cell, false, ['', false, Gus Poe], ' (you)'], [cell, false, Oslo], [cell, false, [button, false, Edit]]]
      is_whole: true
  happened: *11e8e5cb
- {action: aim 1, result: [0, 0]}
- &9a71aec2 {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: *0d092f68, elements: *f1012438, clues: {is_html: true, prose: 154, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: *dedfc395, text_is_whole: true}}, window.__rlbdd && ( bdd/layout.js)(): *8fbce487}}
- {action: aim 2, result: [0, 0]}
- *9a71aec2
- {action: aim 3, result: [0, 0]}
- *9a71aec2
- {action: aim 4, result: [0, 0]}
- *9a71aec2
- {action: aim 5, result: [0, 0]}
- *9a71aec2
- {action: aim 6, result: [0, 0]}
- *9a71aec2
- {action: aim 8, result: [0, 0]}
- *9a71aec2
