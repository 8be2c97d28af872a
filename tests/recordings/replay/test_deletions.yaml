# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_rehearsal_deletes_one_record[/-I press the 2nd "Delete"-Bee]:
- {action: clear}
- &f9fe39c9
  action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', dfe9f916]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: &6621d99a Name Status Ant Open Delete Bee Open Delete Cat Open Delete Dog Open Delete Add
      elements: &44cccfa6
      - &8232f1b9 {ref: 6, role: button, name: Delete, row: [Ant, Open, Delete], form: 1, submits: true, on_screen: true}
      - &757b8435 {ref: 7, role: button, name: Delete, row: [Bee, Open, Delete], form: 2, submits: true, on_screen: true}
      - &0c5e8b0d {ref: 8, role: button, name: Delete, row: [Cat, Open, Delete], form: 3, submits: true, on_screen: true}
      - &373008fa {ref: 9, role: button, name: Delete, row: [Dog, Open, Delete], form: 4, submits: true, on_screen: true}
      - {ref: 10, role: textbox, name: Name, hint: new, form: 5, on_screen: true, input_type: text}
      - &d9edc503 {ref: 11, role: button, name: Add, form: 5, submits: true, on_screen: true}
      clues: &46523716 {is_html: true, prose: 65, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Name\nStatus\nAnt\nOpen\nDelete\nBee\nOpen\nDelete\nCat\nOpen\nDelete\nDog\nOpen\nDelete\nAdd", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - &2035cba0
        - table
        - false
        - - ''
          - false
          - &77a4d460 [head, false, [term, false, Name], [term, false, Status], [term, false]]
          - &57df3705 [line, false, [cell, false, Ant], [cell, false, Open], &051b783b [cell, false, ['', false, [button, false, Delete]]]]
          - &b9322014 [line, false, [cell, false, Bee], [cell, false, Open], *051b783b]
          - &7c38ecb7 [line, false, [cell, false, Cat], [cell, false, Open], *051b783b]
          - &5c43c485 [line, false, [cell, false, Dog], [cell, false, Open], *051b783b]
      - &7250d3f7 ['', false, [field, false, ''], [button, false, Add]]
      is_whole: true
  happened: &4a160b29 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 7, result: [0, 0]}
- &c458ed36
  action: click
  asked: &a94bf87f [[server, 0, POST, /, {}, {}, name=Bee, d31eeb6a], [server, 0, GET, /, {}, {}, '', fe6e3f78]]
  documents: 1
  answers:
    read: &8be6deac
      url: http://127.0.0.1:<port 0>/?done
      text: &5d15829a Ticket deleted Name Status Ant Open Delete Cat Open Delete Dog Open Delete Add
      elements: &18a6971f
      - {ref: 5, role: button, name: Delete, row: [Ant, Open, Delete], form: 1, submits: true, on_screen: true}
      - {ref: 6, role: button, name: Delete, row: [Cat, Open, Delete], form: 2, submits: true, on_screen: true}
      - {ref: 7, role: button, name: Delete, row: [Dog, Open, Delete], form: 3, submits: true, on_screen: true}
      - {ref: 8, role: textbox, name: Name, hint: new, form: 4, on_screen: true, input_type: text}
      - {ref: 9, role: button, name: Add, form: 4, submits: true, on_screen: true}
      notices: [{text: Ticket deleted}]
      clues: &9c26dc54 {is_html: true, prose: 66, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Ticket deleted\nName\nStatus\nAnt\nOpen\nDelete\nCat\nOpen\nDelete\nDog\nOpen\nDelete\nAdd", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &5c31ad2d {tree: ['', false, '  ', [aside, false, Ticket deleted], [table, false, ['', false, *77a4d460, *57df3705, *7c38ecb7, *5c43c485]], *7250d3f7], is_whole: true}
    busy 2500 false: false
  happened: &40f2e045 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 303, body: name=Bee, kind: document}, &db54372a {method: GET, url: 'http://127.0.0.1:<port 0>/?done', status: 200, kind: document}]}
- {action: clear}
- &b4c577f0
  action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', fe6e3f78]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: *5d15829a, elements: *18a6971f, notices: [{text: Ticket deleted}], clues: *9c26dc54}, window.__rlbdd && ( bdd/layout.js)(): *5c31ad2d}
  happened: *4a160b29
test_a_rehearsal_deletes_one_record[/first-I press "Delete" in the row "Open"-Ant]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/first"
  asked: [[server, 0, GET, /first, {}, {}, '', b5b0a04b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/first
      text: Name Status Ant Open Delete
      elements: [{ref: 2, role: button, name: Delete, row: [Ant, Open, Delete], form: 1, submits: true, on_screen: true}]
      clues: {is_html: true, prose: 23, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Name\nStatus\nAnt\nOpen\nDelete", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [table, false, ['', false, *77a4d460, *57df3705]]], is_whole: true}
  happened: &aa6e9fa4 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/first', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /first, {}, {}, name=Ant, 8b5bd0bf], &69b4d186 [server, 0, GET, /first, {}, {}, '', 08054a56]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/first?done
      text: Ticket deleted Name Status Bee Open Delete
      elements: &faeb6b10 [{ref: 2, role: button, name: Delete, row: [Bee, Open, Delete], form: 1, submits: true, on_screen: true}]
      notices: [{text: Ticket deleted}]
      clues: &ad417eb2 {is_html: true, prose: 37, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Ticket deleted\nName\nStatus\nBee\nOpen\nDelete", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &63146591 {tree: ['', false, '  ', [aside, false, Ticket deleted], [table, false, ['', false, *77a4d460, *b9322014]]], is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/first', status: 303, body: name=Ant, kind: document}, {method: GET, url: 'http://127.0.0.1:<port 0>/first?done', status: 200, kind: document}]}
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/first"
  asked: [*69b4d186]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/first', text: Ticket deleted Name Status Bee Open Delete, elements: *faeb6b10, notices: [{text: Ticket deleted}], clues: *ad417eb2}, window.__rlbdd && ( bdd/layout.js)(): *63146591}
  happened: *aa6e9fa4
test_a_rehearsal_deletes_one_record[/next-I press "Delete"-Ant]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/next"
  asked: [&0fcd6ba1 [server, 0, GET, /next, {}, {}, '', fd3907e3]]
  documents: 1
  answers:
    read: &42c8ca3d
      url: http://127.0.0.1:<port 0>/next
      subject: [Ticket]
      text: Ticket Ant Delete
      elements: &938b3316 [{ref: 2, role: button, name: Delete, section: Ticket, form: 1, submits: true, on_screen: true}]
      clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Ticket], lines: "Ticket\nAnt\nDelete", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Ticket], ['', false, Ant], ['', false, [button, false, Delete]]], is_whole: true}
  happened: &46a96ed5 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/next', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [&8fa0c74d [server, 0, POST, /next, {}, {}, name=Ant, 16397ee1], &b9867306 [server, 0, GET, /next, {}, {}, '', c4fdffb7]]
  documents: 1
  answers:
    read: &452ac4f5
      url: http://127.0.0.1:<port 0>/next?done
      subject: [Ticket]
      text: Ticket deleted Ticket Bee Delete
      elements: *938b3316
      notices: [{text: Ticket deleted}]
      clues: &d54e3f64 {is_html: true, prose: 29, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Ticket], lines: "Ticket deleted\nTicket\nBee\nDelete", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &229065bd {tree: ['', false, '  ', [aside, false, Ticket deleted], ['', false, Ticket], ['', false, Bee], ['', false, [button, false, Delete]]], is_whole: true}
    busy 2500 false: false
  happened: &f5fc91ab {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/next', status: 303, body: name=Ant, kind: document}, {method: GET, url: 'http://127.0.0.1:<port 0>/next?done', status: 200, kind: document}]}
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/next"
  asked: [*b9867306]
  documents: 1
  answers: &52e38474 {read: &da6445d1 {url: 'http://127.0.0.1:<port 0>/next', subject: [Ticket], text: Ticket deleted Ticket Bee Delete, elements: *938b3316, notices: [{text: Ticket deleted}], clues: *d54e3f64}, window.__rlbdd && ( bdd/layout.js)(): *229065bd}
  happened: *46a96ed5
test_a_rehearsal_deletes_one_record[/sv-I press the 2nd "Kasta"-Bee]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/sv"
  asked: [[server, 0, GET, /sv, {}, {}, '', 273d9a7c]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/sv
      text: Name Status Ant Open Kasta Bee Open Kasta Cat Open Kasta Dog Open Kasta
      elements:
      - {ref: 5, role: button, name: Kasta, row: [Ant, Open, Kasta], form: 1, submits: true, on_screen: true}
      - {ref: 6, role: button, name: Kasta, row: [Bee, Open, Kasta], form: 2, submits: true, on_screen: true}
      - {ref: 7, role: button, name: Kasta, row: [Cat, Open, Kasta], form: 3, submits: true, on_screen: true}
      - {ref: 8, role: button, name: Kasta, row: [Dog, Open, Kasta], form: 4, submits: true, on_screen: true}
      clues: {is_html: true, prose: 58, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Name\nStatus\nAnt\nOpen\nKasta\nBee\nOpen\nKasta\nCat\nOpen\nKasta\nDog\nOpen\nKasta", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - - table
        - false
        - - ''
          - false
          - *77a4d460
          - &6d02e1dd [line, false, [cell, false, Ant], [cell, false, Open], &4b62df3d [cell, false, ['', false, [button, false, Kasta]]]]
          - [line, false, [cell, false, Bee], [cell, false, Open], *4b62df3d]
          - &e6cc2309 [line, false, [cell, false, Cat], [cell, false, Open], *4b62df3d]
          - &1b80bfe6 [line, false, [cell, false, Dog], [cell, false, Open], *4b62df3d]
      is_whole: true
  happened: &ad0784bf {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/sv', status: 200, kind: document}]}
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /sv, {}, {}, name=Bee, 94208fc2], &ba132ebf [server, 0, GET, /sv, {}, {}, '', 50fe02af]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/sv?done
      text: &a6c99b55 Ticket deleted Name Status Ant Open Kasta Cat Open Kasta Dog Open Kasta
      elements: &f1507c4a
      - {ref: 4, role: button, name: Kasta, row: [Ant, Open, Kasta], form: 1, submits: true, on_screen: true}
      - {ref: 5, role: button, name: Kasta, row: [Cat, Open, Kasta], form: 2, submits: true, on_screen: true}
      - {ref: 6, role: button, name: Kasta, row: [Dog, Open, Kasta], form: 3, submits: true, on_screen: true}
      notices: [{text: Ticket deleted}]
      clues: &53b4c606 {is_html: true, prose: 60, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Ticket deleted\nName\nStatus\nAnt\nOpen\nKasta\nCat\nOpen\nKasta\nDog\nOpen\nKasta", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &7f8a771d {tree: ['', false, '  ', [aside, false, Ticket deleted], [table, false, ['', false, *77a4d460, *6d02e1dd, *e6cc2309, *1b80bfe6]]], is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/sv', status: 303, body: name=Bee, kind: document}, {method: GET, url: 'http://127.0.0.1:<port 0>/sv?done', status: 200, kind: document}]}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/sv"', asked: [*ba132ebf], documents: 1, answers: {read: {url: 'http://127.0.0.1:<port 0>/sv', text: *a6c99b55, elements: *f1507c4a, notices: [{text: Ticket deleted}], clues: *53b4c606}, window.__rlbdd && ( bdd/layout.js)(): *7f8a771d}, happened: *ad0784bf}
test_a_route_may_delete_what_it_has_made:
- {action: clear}
- *f9fe39c9
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- {action: type "Elk61706749", answers: {read: &48d31e9b {url: 'http://127.0.0.1:<port 0>/', text: *6621d99a, elements: [*8232f1b9, *757b8435, *0c5e8b0d, *373008fa, {ref: 10, role: textbox, name: Name, hint: new, form: 5, on_screen: true, input_type: text, value: Elk61706749}, *d9edc503], clues: *46523716}}}
- action: leaveField
  answers: {read: *48d31e9b, contentOf 10: {drawn: Elk61706749, held: Elk61706749, onward: [Elk61706749], is_an_editor: false}, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *2035cba0, ['', false, [field, false, Elk61706749], [button, false, Add]]], is_whole: true}}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /, {}, {}, new=Elk61706749, d31eeb6a], [server, 0, GET, /, {}, {}, '', 6ef21938]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/?done
      text: Name Status Ant Open Delete Bee Open Delete Cat Open Delete Dog Open Delete Elk61706749 Draft Delete Add
      elements:
      - &dc00e9fc {ref: 7, role: button, name: Delete, row: [Ant, Open, Delete], form: 1, submits: true, on_screen: true}
      - &5f1c5f51 {ref: 8, role: button, name: Delete, row: [Bee, Open, Delete], form: 2, submits: true, on_screen: true}
      - &8218a0bc {ref: 9, role: button, name: Delete, row: [Cat, Open, Delete], form: 3, submits: true, on_screen: true}
      - &c0d13cee {ref: 10, role: button, name: Delete, row: [Dog, Open, Delete], form: 4, submits: true, on_screen: true}
      - {ref: 11, role: button, name: Delete, row: [Elk61706749, Draft, Delete], form: 5, submits: true, on_screen: true}
      - &4a79bd1b {ref: 12, role: textbox, name: Name, hint: new, form: 6, on_screen: true, input_type: text}
      - &aa26f1ce {ref: 13, role: button, name: Add, form: 6, submits: true, on_screen: true}
      clues: {is_html: true, prose: 87, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Name\nStatus\nAnt\nOpen\nDelete\nBee\nOpen\nDelete\nCat\nOpen\nDelete\nDog\nOpen\nDelete\nElk61706749\nDraft\nDelete\nAdd", text_is_whole: true}
    busy 2500 false: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [table, false, ['', false, *77a4d460, *57df3705, *b9322014, *7c38ecb7, *5c43c485, [line, false, [cell, false, Elk61706749], [cell, false, Draft], *051b783b]]], *7250d3f7], is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 303, body: new=Elk61706749, kind: document}, *db54372a]}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /, {}, {}, name=Elk61706749, d31eeb6a], [server, 0, GET, /, {}, {}, '', 626cf8bf]]
  documents: 1
  answers:
    read: &6b18eea7
      url: http://127.0.0.1:<port 0>/?done
      text: &76dc3e62 Ticket deleted Name Status Ant Open Delete Bee Open Delete Cat Open Delete Dog Open Delete Add
      elements: *44cccfa6
      notices: [{text: Ticket deleted}]
      clues: &4a0bc549 {is_html: true, prose: 79, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Ticket deleted\nName\nStatus\nAnt\nOpen\nDelete\nBee\nOpen\nDelete\nCat\nOpen\nDelete\nDog\nOpen\nDelete\nAdd", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &90468f8a {tree: ['', false, '  ', [aside, false, Ticket deleted], *2035cba0, *7250d3f7], is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/?done', status: 303, body: name=Elk61706749, kind: document}, *db54372a]}
- {action: clear}
- &e2725350
  action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 626cf8bf]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: *76dc3e62, elements: *44cccfa6, notices: [{text: Ticket deleted}], clues: *4a0bc549}, window.__rlbdd && ( bdd/layout.js)(): *90468f8a}
  happened: *4a160b29
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- action: type "Elk66448162"
  answers: {read: &74f62f4b {url: 'http://127.0.0.1:<port 0>/', text: *76dc3e62, elements: [*8232f1b9, *757b8435, *0c5e8b0d, *373008fa, {ref: 10, role: textbox, name: Name, hint: new, form: 5, on_screen: true, input_type: text, value: Elk66448162}, *d9edc503], notices: [{text: Ticket deleted}], clues: *4a0bc549}}
- action: leaveField
  answers:
    read: *74f62f4b
    contentOf 10: {drawn: Elk66448162, held: Elk66448162, onward: [Elk66448162], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, Ticket deleted], *2035cba0, ['', false, [field, false, Elk66448162], [button, false, Add]]], is_whole: true}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /, {}, {}, new=Elk66448162, d31eeb6a], [server, 0, GET, /, {}, {}, '', 8e7a1b36]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/?done
      text: Ticket deleted Name Status Ant Open Delete Bee Open Delete Cat Open Delete Dog Open Delete Elk66448162 Draft Delete Add
      elements: [*dc00e9fc, *5f1c5f51, *8218a0bc, *c0d13cee, {ref: 11, role: button, name: Delete, row: [Elk66448162, Draft, Delete], form: 5, submits: true, on_screen: true}, *4a79bd1b, *aa26f1ce]
      notices: [{text: Ticket deleted}]
      clues: {is_html: true, prose: 101, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Ticket deleted\nName\nStatus\nAnt\nOpen\nDelete\nBee\nOpen\nDelete\nCat\nOpen\nDelete\nDog\nOpen\nDelete\nElk66448162\nDraft\nDelete\nAdd", text_is_whole: true}
    busy 2500 false: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, Ticket deleted], [table, false, ['', false, *77a4d460, *57df3705, *b9322014, *7c38ecb7, *5c43c485, [line, false, [cell, false, Elk66448162], [cell, false, Draft], *051b783b]]], *7250d3f7], is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 303, body: new=Elk66448162, kind: document}, *db54372a]}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /, {}, {}, name=Elk66448162, d31eeb6a], [server, 0, GET, /, {}, {}, '', 626cf8bf]]
  documents: 1
  answers: {read: *6b18eea7, shownText: &7e0fe7b9 " \n\n Ticket deleted     Name  Status      Ant  Open    Delete      Bee  Open    Delete      Cat  Open    Delete      Dog  Open    Delete          Add   ", 'areCovered [[4, 18]]': false, window.__rlbdd && ( bdd/layout.js)(): *90468f8a, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/?done', status: 303, body: name=Elk66448162, kind: document}, *db54372a]}
- {action: clear}
- *e2725350
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- action: type "Elk15433721"
  answers: {read: &94ae8967 {url: 'http://127.0.0.1:<port 0>/', text: *76dc3e62, elements: [*8232f1b9, *757b8435, *0c5e8b0d, *373008fa, {ref: 10, role: textbox, name: Name, hint: new, form: 5, on_screen: true, input_type: text, value: Elk15433721}, *d9edc503], notices: [{text: Ticket deleted}], clues: *4a0bc549}}
- action: leaveField
  answers:
    read: *94ae8967
    contentOf 10: {drawn: Elk15433721, held: Elk15433721, onward: [Elk15433721], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, Ticket deleted], *2035cba0, ['', false, [field, false, Elk15433721], [button, false, Add]]], is_whole: true}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /, {}, {}, new=Elk15433721, d31eeb6a], [server, 0, GET, /, {}, {}, '', 583ff749]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/?done
      text: Ticket deleted Name Status Ant Open Delete Bee Open Delete Cat Open Delete Dog Open Delete Elk15433721 Draft Delete Add
      elements: [*dc00e9fc, *5f1c5f51, *8218a0bc, *c0d13cee, {ref: 11, role: button, name: Delete, row: [Elk15433721, Draft, Delete], form: 5, submits: true, on_screen: true}, *4a79bd1b, *aa26f1ce]
      notices: [{text: Ticket deleted}]
      clues: {is_html: true, prose: 101, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Ticket deleted\nName\nStatus\nAnt\nOpen\nDelete\nBee\nOpen\nDelete\nCat\nOpen\nDelete\nDog\nOpen\nDelete\nElk15433721\nDraft\nDelete\nAdd", text_is_whole: true}
    busy 2500 false: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', [aside, false, Ticket deleted], [table, false, ['', false, *77a4d460, *57df3705, *b9322014, *7c38ecb7, *5c43c485, [line, false, [cell, false, Elk15433721], [cell, false, Draft], *051b783b]]], *7250d3f7], is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 303, body: new=Elk15433721, kind: document}, *db54372a]}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /, {}, {}, name=Elk15433721, d31eeb6a], [server, 0, GET, /, {}, {}, '', 626cf8bf]]
  documents: 1
  answers: {read: *6b18eea7, shownText: *7e0fe7b9, 'areCovered [[4, 18]]': false, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/?done', status: 303, body: name=Elk15433721, kind: document}, *db54372a]}
test_confirming_a_defect_deletes_no_second_record:
- {action: clear}
- &aba7341f {action: 'open "http://127.0.0.1:<port 0>/next"', asked: [&6581e3b8 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/next', status: 0, kind: fetch}, true, true, b5bea41b], *0fcd6ba1], documents: 1, answers: {read: *42c8ca3d}, happened: *46a96ed5}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [&299c3a48 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/next', status: 0, body: name=Ant, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /next, {}, {}, name=Ant, efbb7cb1]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/next', text: Broken, clues: {is_html: true, prose: 6, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Broken, text_is_whole: true}}}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/next', status: 500, body: name=Ant, kind: document}]}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/next"', asked: &a3b8a848 [*6581e3b8, *b9867306], documents: 1, answers: &591afe25 {read: *da6445d1}, happened: *46a96ed5}
- {action: showSpot 2, result: [0.005714285714285714, 0.16430555555555557, 0.04466517857142857, 0.18763888888888888], answers: *591afe25}
test_shrinking_deletes_no_more_than_exploring_did:
- {action: clear}
- *aba7341f
- {action: aim 2, result: [0, 0]}
- {action: click, asked: [*299c3a48, *8fa0c74d, [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/next?done', status: 0, kind: fetch}, true, true, b5bea41b], *b9867306], documents: 1, answers: {read: *452ac4f5, busy 2500 false: false}, happened: *f5fc91ab}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/next"', asked: *a3b8a848, documents: 1, answers: *52e38474, happened: *46a96ed5}
test_with_a_reset_it_is_the_same_record_each_time:
- {action: clear}
- *f9fe39c9
- {action: aim 7, result: [0, 0]}
- *c458ed36
- {action: clear}
- *b4c577f0
- {action: clear}
- *e2725350
- {action: aim 7, result: [0, 0]}
- {action: click, asked: *a94bf87f, documents: 1, answers: {read: *8be6deac, shownText: " \n\n Ticket deleted     Name  Status      Ant  Open    Delete      Cat  Open    Delete      Dog  Open    Delete          Add   ", 'areCovered [[4, 18]]': false, busy 2500 false: false}, happened: *40f2e045}
