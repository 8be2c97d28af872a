# Written by `scripts/test --record`, with page scripts 02165d92.
test_another_record_is_no_guess_for_one_that_is_gone[boxes-names1]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', b0419701]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Lyra Vega
      elements: [&8030bd98 {ref: 1, role: link, name: Lyra, href: 'http://127.0.0.1:<port 0>/c0', row: [Lyra], on_screen: true}, {ref: 2, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/c1', row: [Vega], on_screen: true}]
      clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Lyra\nVega", text_is_whole: true}
    (heal/covered.js)(...["Acme", ""]): false
  happened: &6bd16b62 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
test_another_record_is_no_guess_for_one_that_is_gone[top-names0]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', d6c62f80]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Lyra, elements: [*8030bd98], clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Lyra, text_is_whole: true}}, '(heal/covered.js)(...["Acme", ""])': false}
  happened: *6bd16b62
test_the_record_is_found_among_longer_names[page]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', f80e50ca]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Acme Holdings Acme
      elements: [&357f1b76 {ref: 1, role: link, name: Acme Holdings, href: 'http://127.0.0.1:<port 0>/c/0', row: [Acme Holdings], on_screen: true}, {ref: 2, role: link, name: Acme, href: 'http://127.0.0.1:<port 0>/c/1', row: [Acme], on_screen: true}]
      clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme Holdings\nAcme", text_is_whole: true}
    (heal/covered.js)(...["Pause", "Acme"]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [item, false, ['', false, Acme Holdings]], [item, false, ['', false, Acme]]]], is_whole: true}
  happened: *6bd16b62
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/c/1', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /c/1, {}, {}, '', 9d122fbe]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/c/1
      subject: [Client Acme]
      text: Client Acme Pause
      elements: [{ref: 2, role: button, name: Pause, section: Client Acme, form: 1, submits: true, sends_to: /pause, on_screen: true}]
      clues: {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Client Acme], lines: "Client Acme\nPause", text_is_whole: true}
    (heal/covered.js)(...["Pause", "Acme"]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, Client Acme], ['', false, [button, false, Pause]]], is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/c/1', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- &7acd6067
  action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/pause', status: 0, body: who=Acme, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /pause, {}, {}, who=Acme, 9cc084f2]
  - [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/done', status: 0, kind: fetch}, true, true, b5bea41b]
  - [server, 0, GET, /done, {}, {}, '', ec3ac3c3]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/done
      text: Account paused Back
      elements: [{ref: 1, role: link, name: Back, href: 'http://127.0.0.1:<port 0>/', on_screen: true}]
      notices: [{text: Account paused}]
      clues: {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Account paused\nBack", text_is_whole: true}
    shownText: " \n\n Account paused  Back  "
    areCovered [[4, 18]]: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/pause', status: 303, body: who=Acme, kind: document}, {method: GET, url: 'http://127.0.0.1:<port 0>/done', status: 200, kind: document}]}
test_the_record_is_found_among_longer_names[row]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 5d3563c1]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Acme Holdings Pause now Acme Pause now
      elements: [{ref: 3, role: button, name: Pause now, row: [Acme Holdings, Pause now], form: 1, submits: true, sends_to: /pause, on_screen: true}, {ref: 4, role: button, name: Pause now, row: [Acme, Pause now], form: 2, submits: true, sends_to: /pause, on_screen: true}]
      clues: {is_html: true, prose: 35, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme Holdings\nPause now\nAcme\nPause now", text_is_whole: true}
    (heal/covered.js)(...["Pause", "Acme"]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', ['', false, [item, false, ['', false, Acme Holdings], ['', false, [button, false, Pause now]]], [item, false, ['', false, Acme], ['', false, [button, false, Pause now]]]]], is_whole: true}
  happened: *6bd16b62
- {action: aim 4, result: [0, 0]}
- *7acd6067
test_when_the_record_is_gone_nothing_is_written[button]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', f445c938]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Pause Acme Holdings Pause Acme (2) Pause Acme, Inc. Pause Acme-Labs
      elements:
      - {ref: 5, role: button, name: Pause Acme Holdings, form: 1, submits: true, sends_to: /pause, on_screen: true}
      - {ref: 6, role: button, name: Pause Acme (2), form: 2, submits: true, sends_to: /pause, on_screen: true}
      - {ref: 7, role: button, name: 'Pause Acme, Inc.', form: 3, submits: true, sends_to: /pause, on_screen: true}
      - {ref: 8, role: button, name: Pause Acme-Labs, form: 4, submits: true, sends_to: /pause, on_screen: true}
      clues: {is_html: true, prose: 64, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Pause Acme Holdings\nPause Acme (2)\nPause Acme, Inc.\nPause Acme-Labs", text_is_whole: true}
    (heal/covered.js)(...["Pause Acme", ""]): false
  happened: *6bd16b62
test_when_the_record_is_gone_nothing_is_written[link]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: &2f155302 [[server, 0, GET, /, {}, {}, '', 595210db]]
  documents: 1
  answers:
    read: &48946702
      url: http://127.0.0.1:<port 0>/
      text: Acme Holdings Acme (2) Acme, Inc. Acme-Labs
      elements:
      - *357f1b76
      - {ref: 2, role: link, name: Acme (2), href: 'http://127.0.0.1:<port 0>/c/1', row: [Acme (2)], on_screen: true}
      - {ref: 3, role: link, name: 'Acme, Inc.', href: 'http://127.0.0.1:<port 0>/c/2', row: ['Acme, Inc.'], on_screen: true}
      - {ref: 4, role: link, name: Acme-Labs, href: 'http://127.0.0.1:<port 0>/c/3', row: [Acme-Labs], on_screen: true}
      clues: &a16b8a64 {is_html: true, prose: 40, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme Holdings\nAcme (2)\nAcme, Inc.\nAcme-Labs", text_is_whole: true}
    (heal/covered.js)(...["Acme", ""]): false
  happened: *6bd16b62
test_when_the_record_is_gone_nothing_is_written[page]: [{action: clear}, {action: 'open "http://127.0.0.1:<port 0>/"', asked: *2f155302, documents: 1, answers: {read: *48946702, '(heal/covered.js)(...["Pause", "Acme"])': false}, happened: *6bd16b62}]
test_when_the_record_is_gone_nothing_is_written[row]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', c3c5046a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Acme Holdings Pause now Acme (2) Pause now Acme, Inc. Pause now Acme-Labs Pause now
      elements:
      - {ref: 5, role: button, name: Pause now, row: [Acme Holdings, Pause now], form: 1, submits: true, sends_to: /pause, on_screen: true}
      - {ref: 6, role: button, name: Pause now, row: [Acme (2), Pause now], form: 2, submits: true, sends_to: /pause, on_screen: true}
      - {ref: 7, role: button, name: Pause now, row: ['Acme, Inc.', Pause now], form: 3, submits: true, sends_to: /pause, on_screen: true}
      - {ref: 8, role: button, name: Pause now, row: [Acme-Labs, Pause now], form: 4, submits: true, sends_to: /pause, on_screen: true}
      clues: {is_html: true, prose: 76, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Acme Holdings\nPause now\nAcme (2)\nPause now\nAcme, Inc.\nPause now\nAcme-Labs\nPause now", text_is_whole: true}
    (heal/covered.js)(...["Pause", "Acme"]): false
  happened: *6bd16b62
test_when_the_record_is_gone_nothing_is_written[top]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 9d93b123]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Acme Holdings Acme (2) Acme, Inc. Acme-Labs
      elements:
      - {ref: 1, role: link, name: Acme Holdings, href: 'http://127.0.0.1:<port 0>/c0', row: [Acme Holdings], on_screen: true}
      - {ref: 2, role: link, name: Acme (2), href: 'http://127.0.0.1:<port 0>/c1', row: [Acme (2)], on_screen: true}
      - {ref: 3, role: link, name: 'Acme, Inc.', href: 'http://127.0.0.1:<port 0>/c2', row: ['Acme, Inc.'], on_screen: true}
      - {ref: 4, role: link, name: Acme-Labs, href: 'http://127.0.0.1:<port 0>/c3', row: [Acme-Labs], on_screen: true}
      clues: *a16b8a64
    (heal/covered.js)(...["Acme", ""]): false
  happened: *6bd16b62
