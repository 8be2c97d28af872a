# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_longer_name_is_never_taken[-Click "Delete" in the row of NAME]: &fbfb0cf9
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [&a02b22ca [gate, {method: GET, url: 'http://127.0.0.1:<port 1>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 1, GET, /, {}, {}, '', 87eb5d81]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega Labs Oslo Delete
      elements: [{ref: 1, role: button, name: Delete, row: [Vega Labs, Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 34, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nVega Labs\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - &42447754 [2, h1., [heading], '', [8, 21, 1392, 58], [Clients]]
        - - 12
          - table.
          - [table]
          - ''
          - [8, 80, 174, 129]
          - - - 11
              - tbody.
              - []
              - ''
              - [10, 82, 172, 127]
              - - &5874236f [6, tr., [row], '', [10, 82, 172, 102], [&bc19a877 [3, th., [cell, head], '', [10, 82, 79, 102], [Name]], &5729edd1 [4, th., [cell, head], '', [81, 82, 113, 102], [City]], [5, th., [cell, head], '', [115, 82, 172, 102], []]]]
                - - 10
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 172, 127]
                  - [[7, td., [cell], '', [10, 104, 79, 127], [Vega Labs]], &b216e232 [8, td., [cell], '', [81, 104, 113, 127], [Oslo]], &51469d5c [9, td., [cell], '', [115, 104, 172, 127], [[1, button., [], '', [116, 105, 171, 126], [Delete]]]]]
      width: 1400
      height: 900
      cut: false
  happened: &7d87ab82 {requests: [{method: GET, url: 'http://127.0.0.1:<port 1>/', status: 200, kind: document}]}
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 373b3987]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Mia Holm-Berg Oslo Delete
      elements: [{ref: 1, role: button, name: Delete, row: [Mia Holm-Berg, Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 38, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nMia Holm-Berg\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 12
          - table.
          - [table]
          - ''
          - [8, 80, 209, 129]
          - - - 11
              - tbody.
              - []
              - ''
              - [10, 82, 207, 127]
              - - [6, tr., [row], '', [10, 82, 207, 102], [&3bffc562 [3, th., [cell, head], '', [10, 82, 114, 102], [Name]], &5394538a [4, th., [cell, head], '', [116, 82, 149, 102], [City]], [5, th., [cell, head], '', [151, 82, 207, 102], []]]]
                - - 10
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 207, 127]
                  - [[7, td., [cell], '', [10, 104, 114, 127], [Mia Holm-Berg]], [8, td., [cell], '', [116, 104, 149, 127], [Oslo]], [9, td., [cell], '', [151, 104, 207, 127], [[1, button., [], '', [152, 105, 206, 126], [Delete]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', ce801653]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Mia Holm Oslo Delete
      elements: &7bb820de [{ref: 1, role: button, name: Delete, row: [Mia Holm, Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 33, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nMia Holm\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 12
          - table.
          - [table]
          - ''
          - [8, 80, 173, 129]
          - - - 11
              - tbody.
              - []
              - ''
              - [10, 82, 171, 127]
              - - &651d2f43 [6, tr., [row], '', [10, 82, 171, 102], [&86a8b2bb [3, th., [cell, head], '', [10, 82, 78, 102], [Name]], &b74938fd [4, th., [cell, head], '', [80, 82, 112, 102], [City]], [5, th., [cell, head], '', [114, 82, 171, 102], []]]]
                - - 10
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 171, 127]
                  - [&0adb9236 [7, td., [cell], '', [10, 104, 78, 127], [Mia Holm]], &37dab6bb [8, td., [cell], '', [80, 104, 112, 127], [Oslo]], [9, td., [cell], '', [114, 104, 171, 127], [[1, button., [], '', [115, 105, 170, 126], [Delete]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: aim 1, result: [0, 0]}
- action: click
  asked: &40864096 [[gate, {method: POST, url: 'http://127.0.0.1:<port 1>/gone', status: 0, kind: fetch}, false, true, b5bea41b], [server, 1, POST, /gone, {}, {}, '', 77d531e3]]
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Mia Holm Oslo Delete
      elements: *7bb820de
      clues: {is_html: true, prose: 33, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], idle_click: true, lines: "Clients\nName\nCity\nMia Holm\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - []
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 12
          - table.
          - [table]
          - ''
          - [8, 80, 173, 129]
          - [[11, tbody., [], '', [10, 82, 171, 127], [*651d2f43, [10, tr., [row], '', [10, 104, 171, 127], [*0adb9236, *37dab6bb, [9, td., [cell], '', [114, 104, 171, 127], [[1, button., [focused], '', [115, 105, 170, 126], [Delete]]]]]]]]]
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
  happened: &4fbfb8c2 {requests: [{method: POST, url: 'http://127.0.0.1:<port 1>/gone', status: 200, kind: fetch}]}
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 35b9650b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City B-1-2 Oslo Delete
      elements: [{ref: 1, role: button, name: Delete, row: [B-1-2, Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 30, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nB-1-2\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 12
          - table.
          - [table]
          - ''
          - [8, 80, 147, 129]
          - - - 11
              - tbody.
              - []
              - ''
              - [10, 82, 145, 127]
              - - &563a66bc [6, tr., [row], '', [10, 82, 145, 102], [&3e2a2d2f [3, th., [cell, head], '', [10, 82, 52, 102], [Name]], &89626b5b [4, th., [cell, head], '', [54, 82, 86, 102], [City]], [5, th., [cell, head], '', [88, 82, 145, 102], []]]]
                - - 10
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 145, 127]
                  - [[7, td., [cell], '', [10, 104, 52, 127], [B-1-2]], &ec9f9e51 [8, td., [cell], '', [54, 104, 86, 127], [Oslo]], &b78d87e8 [9, td., [cell], '', [88, 104, 145, 127], &63cb79f2 [[1, button., [], '', [89, 105, 144, 126], [Delete]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 503ef0b1]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega (old) Oslo Delete
      elements: [{ref: 1, role: button, name: Delete, row: [Vega (old), Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 35, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nVega (old)\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - [12, table., [table], '', [8, 80, 174, 129], [[11, tbody., [], '', [10, 82, 172, 127], [*5874236f, [10, tr., [row], '', [10, 104, 172, 127], [[7, td., [cell], '', [10, 104, 79, 127], [Vega (old)]], *b216e232, *51469d5c]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', b402b527]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Old Vega Oslo Delete
      elements: [{ref: 1, role: button, name: Delete, row: [Old Vega, Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 33, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nOld Vega\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 12
          - table.
          - [table]
          - ''
          - [8, 80, 166, 129]
          - - - 11
              - tbody.
              - []
              - ''
              - [10, 82, 164, 127]
              - - [6, tr., [row], '', [10, 82, 164, 102], [&397e0edf [3, th., [cell, head], '', [10, 82, 72, 102], [Name]], &58187e8c [4, th., [cell, head], '', [74, 82, 106, 102], [City]], [5, th., [cell, head], '', [108, 82, 164, 102], []]]]
                - - 10
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 164, 127]
                  - [[7, td., [cell], '', [10, 104, 72, 127], [Old Vega]], [8, td., [cell], '', [74, 104, 106, 127], [Oslo]], [9, td., [cell], '', [108, 104, 164, 127], [[1, button., [], '', [109, 105, 163, 126], [Delete]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', dbce5cf6]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Buy milk and eggs Oslo Delete
      elements: [{ref: 1, role: button, name: Delete, row: [Buy milk and eggs, Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 42, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nBuy milk and eggs\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 12
          - table.
          - [table]
          - ''
          - [8, 80, 227, 129]
          - - - 11
              - tbody.
              - []
              - ''
              - [10, 82, 225, 127]
              - - [6, tr., [row], '', [10, 82, 225, 102], [&e38a3211 [3, th., [cell, head], '', [10, 82, 132, 102], [Name]], &8d79cc71 [4, th., [cell, head], '', [134, 82, 167, 102], [City]], [5, th., [cell, head], '', [169, 82, 225, 102], []]]]
                - - 10
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 225, 127]
                  - [[7, td., [cell], '', [10, 104, 132, 127], [Buy milk and eggs]], [8, td., [cell], '', [134, 104, 167, 127], [Oslo]], [9, td., [cell], '', [169, 104, 225, 127], [[1, button., [], '', [170, 105, 224, 126], [Delete]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_longer_name_is_never_taken[-Click Delete for "NAME"]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 6b6648c3]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Vega Labs]
      text: Vega Labs Oslo Delete
      elements: &fc7b7c80 [{ref: 1, role: button, name: Delete, section: Vega Labs, on_screen: true}]
      clues: &78cc9ac4 {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Vega Labs], lines: "Vega Labs\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root: [4, body., [focused], '', [8, 21, 1392, 135], ['  ', [2, h1., [heading], '', [8, 21, 1392, 58], [Vega Labs]], [3, p., [], '', [8, 80, 1392, 98], [Oslo]], &d25d19e6 [1, button., [], '', [8, 114, 63, 135], [Delete]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', d77a18bd]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Mia Holm-Berg]
      text: Mia Holm-Berg Oslo Delete
      elements: &37244712 [{ref: 1, role: button, name: Delete, section: Mia Holm-Berg, on_screen: true}]
      clues: &395a5144 {is_html: true, prose: 23, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Mia Holm-Berg], lines: "Mia Holm-Berg\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)(): {root: [4, body., [focused], '', [8, 21, 1392, 135], ['  ', [2, h1., [heading], '', [8, 21, 1392, 58], [Mia Holm-Berg]], [3, p., [], '', [8, 80, 1392, 98], [Oslo]], *d25d19e6]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 6104e731]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Mia Holm]
      text: Mia Holm Oslo Delete
      elements: &06910b95 [{ref: 1, role: button, name: Delete, section: Mia Holm, on_screen: true}]
      clues: &2dee5789 {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Mia Holm], lines: "Mia Holm\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)(): {root: [4, body., [focused], '', [8, 21, 1392, 135], ['  ', &f06f0118 [2, h1., [heading], '', [8, 21, 1392, 58], [Mia Holm]], [3, p., [], '', [8, 80, 1392, 98], [Oslo]], *d25d19e6]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: aim 1, result: [0, 0]}
- action: click
  asked: *40864096
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', subject: [Mia Holm], text: Mia Holm Oslo Delete, elements: *06910b95, clues: &974895e8 {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Mia Holm], idle_click: true, lines: "Mia Holm\nOslo\nDelete", text_is_whole: true}}
    ( cases/outline.js)(): {root: [4, body., [], '', [8, 21, 1392, 135], ['  ', *f06f0118, [3, p., [], '', [8, 80, 1392, 98], [Oslo]], [1, button., [focused], '', [8, 114, 63, 135], [Delete]]]], width: 1400, height: 900, cut: false}
    busy 2500 false: false
  happened: *4fbfb8c2
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', ff82f5b6]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [B-1-2]
      text: B-1-2 Oslo Delete
      elements: &071fc2f7 [{ref: 1, role: button, name: Delete, section: B-1-2, on_screen: true}]
      clues: &be000a1c {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [B-1-2], lines: "B-1-2\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)(): {root: [4, body., [focused], '', [8, 21, 1392, 135], ['  ', [2, h1., [heading], '', [8, 21, 1392, 58], [B-1-2]], [3, p., [], '', [8, 80, 1392, 98], [Oslo]], *d25d19e6]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', a3177687]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Vega (old)]
      text: Vega (old) Oslo Delete
      elements: &98d03a9f [{ref: 1, role: button, name: Delete, section: Vega (old), on_screen: true}]
      clues: &55a05f22 {is_html: true, prose: 20, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Vega (old)], lines: "Vega (old)\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)(): {root: [4, body., [focused], '', [8, 21, 1392, 135], ['  ', [2, h1., [heading], '', [8, 21, 1392, 58], [Vega (old)]], [3, p., [], '', [8, 80, 1392, 98], [Oslo]], *d25d19e6]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', faf32868]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Old Vega]
      text: Old Vega Oslo Delete
      elements: &2f671d56 [{ref: 1, role: button, name: Delete, section: Old Vega, on_screen: true}]
      clues: &abcf689a {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Old Vega], lines: "Old Vega\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)(): {root: [4, body., [focused], '', [8, 21, 1392, 135], ['  ', [2, h1., [heading], '', [8, 21, 1392, 58], [Old Vega]], [3, p., [], '', [8, 80, 1392, 98], [Oslo]], *d25d19e6]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', fe4a6e23]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Buy milk and eggs]
      text: Buy milk and eggs Oslo Delete
      elements: &e80030f4 [{ref: 1, role: button, name: Delete, section: Buy milk and eggs, on_screen: true}]
      clues: &02d43006 {is_html: true, prose: 27, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Buy milk and eggs], lines: "Buy milk and eggs\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)(): {root: [4, body., [focused], '', [8, 21, 1392, 135], ['  ', [2, h1., [heading], '', [8, 21, 1392, 58], [Buy milk and eggs]], [3, p., [], '', [8, 80, 1392, 98], [Oslo]], *d25d19e6]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
test_a_longer_name_is_never_taken[-Click Delete for NAME]: &be782a8d
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 68e0b69a]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Vega Labs Oslo Delete, elements: *fc7b7c80, clues: *78cc9ac4}
    ( cases/outline.js)():
      root:
      - 6
      - body.
      - [focused]
      - ''
      - [8, 19, 1392, 114]
      - - '  '
        - - 5
          - div.cards
          - []
          - cards
          - [8, 19, 1392, 114]
          - [[4, div.card, [], card, [8, 19, 1392, 114], [[2, h3., [heading], '', [8, 19, 1392, 41], [Vega Labs]], [3, p., [], '', [8, 59, 1392, 77], [Oslo]], &fea6442a [1, button., [], '', [8, 93, 63, 114], [Delete]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', c82b037b]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Mia Holm-Berg Oslo Delete, elements: *37244712, clues: *395a5144}
    ( cases/outline.js)():
      root:
      - 6
      - body.
      - [focused]
      - ''
      - [8, 19, 1392, 114]
      - ['  ', [5, div.cards, [], cards, [8, 19, 1392, 114], [[4, div.card, [], card, [8, 19, 1392, 114], [[2, h3., [heading], '', [8, 19, 1392, 41], [Mia Holm-Berg]], [3, p., [], '', [8, 59, 1392, 77], [Oslo]], *fea6442a]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', ed26385a]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Mia Holm Oslo Delete, elements: *06910b95, clues: *2dee5789}
    ( cases/outline.js)():
      root:
      - 6
      - body.
      - [focused]
      - ''
      - [8, 19, 1392, 114]
      - ['  ', [5, div.cards, [], cards, [8, 19, 1392, 114], [[4, div.card, [], card, [8, 19, 1392, 114], [&fe43c59c [2, h3., [heading], '', [8, 19, 1392, 41], [Mia Holm]], [3, p., [], '', [8, 59, 1392, 77], [Oslo]], *fea6442a]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: aim 1, result: [0, 0]}
- action: click
  asked: *40864096
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Mia Holm Oslo Delete, elements: *06910b95, clues: *974895e8}
    ( cases/outline.js)():
      root:
      - 6
      - body.
      - []
      - ''
      - [8, 19, 1392, 114]
      - ['  ', [5, div.cards, [], cards, [8, 19, 1392, 114], [[4, div.card, [], card, [8, 19, 1392, 114], [*fe43c59c, [3, p., [], '', [8, 59, 1392, 77], [Oslo]], [1, button., [focused], '', [8, 93, 63, 114], [Delete]]]]]]]
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
  happened: *4fbfb8c2
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 5ec52a0b]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: B-1-2 Oslo Delete, elements: *071fc2f7, clues: *be000a1c}
    ( cases/outline.js)():
      root:
      - 6
      - body.
      - [focused]
      - ''
      - [8, 19, 1392, 114]
      - ['  ', [5, div.cards, [], cards, [8, 19, 1392, 114], [[4, div.card, [], card, [8, 19, 1392, 114], [[2, h3., [heading], '', [8, 19, 1392, 41], [B-1-2]], [3, p., [], '', [8, 59, 1392, 77], [Oslo]], *fea6442a]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', ee31dc14]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Vega (old) Oslo Delete, elements: *98d03a9f, clues: *55a05f22}
    ( cases/outline.js)():
      root:
      - 6
      - body.
      - [focused]
      - ''
      - [8, 19, 1392, 114]
      - ['  ', [5, div.cards, [], cards, [8, 19, 1392, 114], [[4, div.card, [], card, [8, 19, 1392, 114], [[2, h3., [heading], '', [8, 19, 1392, 41], [Vega (old)]], [3, p., [], '', [8, 59, 1392, 77], [Oslo]], *fea6442a]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', cac690c6]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Old Vega Oslo Delete, elements: *2f671d56, clues: *abcf689a}
    ( cases/outline.js)():
      root:
      - 6
      - body.
      - [focused]
      - ''
      - [8, 19, 1392, 114]
      - ['  ', [5, div.cards, [], cards, [8, 19, 1392, 114], [[4, div.card, [], card, [8, 19, 1392, 114], [[2, h3., [heading], '', [8, 19, 1392, 41], [Old Vega]], [3, p., [], '', [8, 59, 1392, 77], [Oslo]], *fea6442a]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 57cc2ce0]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Buy milk and eggs Oslo Delete, elements: *e80030f4, clues: *02d43006}
    ( cases/outline.js)():
      root:
      - 6
      - body.
      - [focused]
      - ''
      - [8, 19, 1392, 114]
      - ['  ', [5, div.cards, [], cards, [8, 19, 1392, 114], [[4, div.card, [], card, [8, 19, 1392, 114], [[2, h3., [heading], '', [8, 19, 1392, 41], [Buy milk and eggs]], [3, p., [], '', [8, 59, 1392, 77], [Oslo]], *fea6442a]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_longer_name_is_never_taken[-Click Delete next to NAME]: *fbfb0cf9
test_a_longer_name_is_never_taken[-Click Delete under "NAME"]: *be782a8d
test_a_longer_name_is_never_taken[-Click NAME]: &c9c9e8f8
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 422631ac]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega Labs Oslo
      elements: [{ref: 1, role: link, name: Vega Labs, href: 'http://127.0.0.1:<port 1>/1', row: [Vega Labs, Oslo], column: Name, section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 28, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nVega Labs\nOslo", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 11
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 126]
      - - '  '
        - *42447754
        - - 10
          - table.
          - [table]
          - ''
          - [8, 80, 115, 126]
          - - - 9
              - tbody.
              - []
              - ''
              - [10, 82, 113, 124]
              - - &27437969 [5, tr., [row], '', [10, 82, 113, 102], [*bc19a877, *5729edd1]]
                - [8, tr., [row], '', [10, 104, 113, 124], [[6, td., [cell], '', [10, 104, 79, 124], [[1, a., [], '', [11, 105, 78, 122], [Vega Labs]]]], &9ea267a0 [7, td., [cell], '', [81, 104, 113, 124], [Oslo]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', df8ea7f7]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Mia Holm-Berg Oslo
      elements: [{ref: 1, role: link, name: Mia Holm-Berg, href: 'http://127.0.0.1:<port 1>/1', row: [Mia Holm-Berg, Oslo], column: Name, section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 32, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nMia Holm-Berg\nOslo", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 11
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 126]
      - - '  '
        - *42447754
        - - 10
          - table.
          - [table]
          - ''
          - [8, 80, 151, 126]
          - - - 9
              - tbody.
              - []
              - ''
              - [10, 82, 149, 124]
              - - [5, tr., [row], '', [10, 82, 149, 102], [*3bffc562, *5394538a]]
                - [8, tr., [row], '', [10, 104, 149, 124], [[6, td., [cell], '', [10, 104, 114, 124], [[1, a., [], '', [11, 105, 113, 122], [Mia Holm-Berg]]]], [7, td., [cell], '', [116, 104, 149, 124], [Oslo]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', f3d5b729]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Mia Holm Oslo
      elements: [{ref: 1, role: link, name: Mia Holm, href: 'http://127.0.0.1:<port 1>/1', row: [Mia Holm, Oslo], column: Name, section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 27, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nMia Holm\nOslo", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 11
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 126]
      - - '  '
        - *42447754
        - - 10
          - table.
          - [table]
          - ''
          - [8, 80, 114, 126]
          - - - 9
              - tbody.
              - []
              - ''
              - [10, 82, 112, 124]
              - - [5, tr., [row], '', [10, 82, 112, 102], [*86a8b2bb, *b74938fd]]
                - [8, tr., [row], '', [10, 104, 112, 124], [[6, td., [cell], '', [10, 104, 78, 124], [[1, a., [], '', [11, 105, 77, 122], [Mia Holm]]]], [7, td., [cell], '', [80, 104, 112, 124], [Oslo]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 1>/1', status: 0, kind: fetch}, true, true, b5bea41b], [server, 1, GET, /1, {}, {}, '', 77d531e3]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/1', text: done, clues: {is_html: true, prose: 4, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: done, text_is_whole: true}}
    ( cases/outline.js)(): {root: [1, body., [focused], '', [8, 8, 1392, 26], ['  done']], width: 1400, height: 900, cut: false}
    busy 2500 false: false
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 1>/1', status: 200, kind: document}]}
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 5bc3143a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City B-1-2 Oslo
      elements: [{ref: 1, role: link, name: B-1-2, href: 'http://127.0.0.1:<port 1>/1', row: [B-1-2, Oslo], column: Name, section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 24, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nB-1-2\nOslo", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 11
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 126]
      - - '  '
        - *42447754
        - - 10
          - table.
          - [table]
          - ''
          - [8, 80, 88, 126]
          - - - 9
              - tbody.
              - []
              - ''
              - [10, 82, 86, 124]
              - - [5, tr., [row], '', [10, 82, 86, 102], [*3e2a2d2f, *89626b5b]]
                - [8, tr., [row], '', [10, 104, 86, 124], [[6, td., [cell], '', [10, 104, 52, 124], [[1, a., [], '', [11, 105, 48, 122], [B-1-2]]]], [7, td., [cell], '', [54, 104, 86, 124], [Oslo]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 5c8cc9c9]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega (old) Oslo
      elements: [{ref: 1, role: link, name: Vega (old), href: 'http://127.0.0.1:<port 1>/1', row: [Vega (old), Oslo], column: Name, section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 29, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nVega (old)\nOslo", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 11
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 126]
      - - '  '
        - *42447754
        - - 10
          - table.
          - [table]
          - ''
          - [8, 80, 115, 126]
          - [[9, tbody., [], '', [10, 82, 113, 124], [*27437969, [8, tr., [row], '', [10, 104, 113, 124], [[6, td., [cell], '', [10, 104, 79, 124], [[1, a., [], '', [11, 105, 78, 122], [Vega (old)]]]], *9ea267a0]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', bab3ae6b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Old Vega Oslo
      elements: [{ref: 1, role: link, name: Old Vega, href: 'http://127.0.0.1:<port 1>/1', row: [Old Vega, Oslo], column: Name, section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 27, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nOld Vega\nOslo", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 11
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 126]
      - - '  '
        - *42447754
        - - 10
          - table.
          - [table]
          - ''
          - [8, 80, 108, 126]
          - - - 9
              - tbody.
              - []
              - ''
              - [10, 82, 106, 124]
              - - [5, tr., [row], '', [10, 82, 106, 102], [*397e0edf, *58187e8c]]
                - [8, tr., [row], '', [10, 104, 106, 124], [[6, td., [cell], '', [10, 104, 72, 124], [[1, a., [], '', [11, 105, 71, 122], [Old Vega]]]], [7, td., [cell], '', [74, 104, 106, 124], [Oslo]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 492736e8]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Buy milk and eggs Oslo
      elements: [{ref: 1, role: link, name: Buy milk and eggs, href: 'http://127.0.0.1:<port 1>/1', row: [Buy milk and eggs, Oslo], column: Name, section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 36, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nBuy milk and eggs\nOslo", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 11
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 126]
      - - '  '
        - *42447754
        - - 10
          - table.
          - [table]
          - ''
          - [8, 80, 169, 126]
          - - - 9
              - tbody.
              - []
              - ''
              - [10, 82, 167, 124]
              - - [5, tr., [row], '', [10, 82, 167, 102], [*e38a3211, *8d79cc71]]
                - [8, tr., [row], '', [10, 104, 167, 124], [[6, td., [cell], '', [10, 104, 132, 124], [[1, a., [], '', [11, 105, 131, 122], [Buy milk and eggs]]]], [7, td., [cell], '', [134, 104, 167, 124], [Oslo]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_longer_name_is_never_taken[-Click the "NAME" delete button]: *fbfb0cf9
test_a_longer_name_is_never_taken[-Delete NAME]: *fbfb0cf9
test_a_longer_name_is_never_taken[-Open the client "NAME"]: *c9c9e8f8
test_a_longer_name_is_never_taken[-Select "NAME" from Client]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', a26225e5]]
  documents: 1
  answers: &884c3e1c
    read: &156830e3 {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [&93e884b4 {ref: 1, role: combobox, name: Client, on_screen: true, input_type: text}], clues: &8c2eba86 {is_html: true, prose: 6, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Client, text_is_whole: true}}
    ( cases/outline.js)(): &e3aad47b {root: [3, body., [focused], '', [8, 8, 1392, 29], ['  ', &1aa82760 [2, label., [], '', [8, 9, 228, 26], ['Client ', [1, input., [], '', [51, 8, 228, 29], []]]], ' ']], width: 1400, height: 900, cut: false}
    window.__rlbdd?.noteOpening(...[1, "Vega"]): null
  happened: *7d87ab82
- {action: aim 1, result: [0, 0]}
- {action: click}
- &2f5d63d5 {action: selectContents 1, result: listens}
- action: type "Vega"
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Client Vega Labs
      elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, value: Vega, options: [Vega Labs]}, &82d75cac {ref: 4, role: option, name: Vega Labs, on_screen: true}]
      clues: &61172592 {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nVega Labs", text_is_whole: true}
    busy 2500 true: false
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- {action: type "", answers: {read: {url: 'http://127.0.0.1:<port 1>/', text: Client Vega Labs, elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, options: [Vega Labs]}, *82d75cac], clues: *61172592}}}
- action: leaveField
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client Vega Labs, elements: [*93e884b4, *82d75cac], clues: *61172592}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 47], ['  ', *1aa82760, ' ', [5, div., [menu], offer, [8, 29, 1392, 47], [[4, div., [], '', [8, 29, 1392, 47], [Vega Labs]]]]]], width: 1400, height: 900, cut: false}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 1>"', asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', ef563b7d]], documents: 1, answers: &670b846a {read: *156830e3, ( cases/outline.js)(): *e3aad47b, 'window.__rlbdd?.noteOpening(...[1, "Mia Holm"])': null}, happened: *7d87ab82}
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- action: type "Mia Holm"
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Client Mia Holm-Berg
      elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, value: Mia Holm, options: [Mia Holm-Berg]}, &de92d654 {ref: 4, role: option, name: Mia Holm-Berg, on_screen: true}]
      clues: &8cdce967 {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nMia Holm-Berg", text_is_whole: true}
    busy 2500 true: false
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- {action: type "", answers: {read: {url: 'http://127.0.0.1:<port 1>/', text: Client Mia Holm-Berg, elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, options: [Mia Holm-Berg]}, *de92d654], clues: *8cdce967}}}
- action: leaveField
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client Mia Holm-Berg, elements: [*93e884b4, *de92d654], clues: *8cdce967}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 47], ['  ', *1aa82760, ' ', [5, div., [menu], offer, [8, 29, 1392, 47], [[4, div., [], '', [8, 29, 1392, 47], [Mia Holm-Berg]]]]]], width: 1400, height: 900, cut: false}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 1>"', asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 3da08564]], documents: 1, answers: *670b846a, happened: *7d87ab82}
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- action: type "Mia Holm"
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Client Mia Holm
      elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, value: Mia Holm, options: [Mia Holm]}, {ref: 4, role: option, name: Mia Holm, on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nMia Holm", text_is_whole: true}
- {action: aim 4, result: [0, 0]}
- {action: click, answers: {read: {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, value: Mia Holm}], clues: *8c2eba86}, ( cases/outline.js)(): *e3aad47b, busy 2500 false: false}}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 1>"', asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 4bb558ac]], documents: 1, answers: {read: *156830e3, ( cases/outline.js)(): *e3aad47b, 'window.__rlbdd?.noteOpening(...[1, "B-1"])': null}, happened: *7d87ab82}
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- action: type "B-1"
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Client B-1-2
      elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, value: B-1, options: [B-1-2]}, &6a762203 {ref: 4, role: option, name: B-1-2, on_screen: true}]
      clues: &012a0e1f {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nB-1-2", text_is_whole: true}
    busy 2500 true: false
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- {action: type "", answers: {read: {url: 'http://127.0.0.1:<port 1>/', text: Client B-1-2, elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, options: [B-1-2]}, *6a762203], clues: *012a0e1f}}}
- action: leaveField
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client B-1-2, elements: [*93e884b4, *6a762203], clues: *012a0e1f}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 47], ['  ', *1aa82760, ' ', [5, div., [menu], offer, [8, 29, 1392, 47], [[4, div., [], '', [8, 29, 1392, 47], [B-1-2]]]]]], width: 1400, height: 900, cut: false}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 1>"', asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', ec0b648a]], documents: 1, answers: *884c3e1c, happened: *7d87ab82}
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- action: type "Vega"
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Client Vega (old)
      elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, value: Vega, options: [Vega (old)]}, &784f33fd {ref: 4, role: option, name: Vega (old), on_screen: true}]
      clues: &f347f701 {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nVega (old)", text_is_whole: true}
    busy 2500 true: false
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- {action: type "", answers: {read: {url: 'http://127.0.0.1:<port 1>/', text: Client Vega (old), elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, options: [Vega (old)]}, *784f33fd], clues: *f347f701}}}
- action: leaveField
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client Vega (old), elements: [*93e884b4, *784f33fd], clues: *f347f701}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 47], ['  ', *1aa82760, ' ', [5, div., [menu], offer, [8, 29, 1392, 47], [[4, div., [], '', [8, 29, 1392, 47], [Vega (old)]]]]]], width: 1400, height: 900, cut: false}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 1>"', asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 925fa97a]], documents: 1, answers: *884c3e1c, happened: *7d87ab82}
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- action: type "Vega"
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Client Old Vega
      elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, value: Vega, options: [Old Vega]}, &0504af2e {ref: 4, role: option, name: Old Vega, on_screen: true}]
      clues: &992a9acc {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nOld Vega", text_is_whole: true}
    busy 2500 true: false
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- {action: type "", answers: {read: {url: 'http://127.0.0.1:<port 1>/', text: Client Old Vega, elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, options: [Old Vega]}, *0504af2e], clues: *992a9acc}}}
- action: leaveField
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client Old Vega, elements: [*93e884b4, *0504af2e], clues: *992a9acc}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 47], ['  ', *1aa82760, ' ', [5, div., [menu], offer, [8, 29, 1392, 47], [[4, div., [], '', [8, 29, 1392, 47], [Old Vega]]]]]], width: 1400, height: 900, cut: false}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 1>"', asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 6fd69a63]], documents: 1, answers: {read: *156830e3, ( cases/outline.js)(): *e3aad47b, 'window.__rlbdd?.noteOpening(...[1, "Buy milk"])': null}, happened: *7d87ab82}
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- action: type "Buy milk"
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Client Buy milk and eggs
      elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, value: Buy milk, options: [Buy milk and eggs]}, &080af353 {ref: 4, role: option, name: Buy milk and eggs, on_screen: true}]
      clues: &2b8caf58 {is_html: true, prose: 23, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Client\nBuy milk and eggs", text_is_whole: true}
    busy 2500 true: false
- {action: aim 1, result: [0, 0]}
- {action: click}
- *2f5d63d5
- {action: type "", answers: {read: {url: 'http://127.0.0.1:<port 1>/', text: Client Buy milk and eggs, elements: [{ref: 1, role: combobox, name: Client, on_screen: true, input_type: text, options: [Buy milk and eggs]}, *080af353], clues: *2b8caf58}}}
- action: leaveField
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client Buy milk and eggs, elements: [*93e884b4, *080af353], clues: *2b8caf58}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 47], ['  ', *1aa82760, ' ', [5, div., [menu], offer, [8, 29, 1392, 47], [[4, div., [], '', [8, 29, 1392, 47], [Buy milk and eggs]]]]]], width: 1400, height: 900, cut: false}
test_a_longer_name_is_never_taken[-Select NAME from Client]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 8c1d296d]]
  documents: 1
  answers: &0bc339c1
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [{ref: 1, role: select, name: Client, on_screen: true, value: None, options: [None, Vega Labs]}], clues: *8c2eba86}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 27], ['  ', [2, label., [], '', [8, 8, 136, 25], ['Client ', [1, select., [], '', [51, 8, 136, 27], []]]]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: selectOption 1 "Vega" 0, result: 0, answers: *0bc339c1}
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', ec6917b3]]
  documents: 1
  answers: &fee54c4d
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [{ref: 1, role: select, name: Client, on_screen: true, value: None, options: [None, Mia Holm-Berg]}], clues: *8c2eba86}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 27], ['  ', [2, label., [], '', [8, 8, 162, 25], ['Client ', [1, select., [], '', [51, 8, 162, 27], []]]]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: selectOption 1 "Mia Holm" 0, result: 0, answers: *fee54c4d}
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 407e0962]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [{ref: 1, role: select, name: Client, on_screen: true, value: None, options: [None, Mia Holm]}], clues: *8c2eba86}
    ( cases/outline.js)(): &2f95a02b {root: [3, body., [focused], '', [8, 8, 1392, 27], ['  ', [2, label., [], '', [8, 8, 130, 25], ['Client ', [1, select., [], '', [51, 8, 130, 27], []]]]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- action: selectOption 1 "Mia Holm" 0
  result: 1
  answers: {read: {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [{ref: 1, role: select, name: Client, on_screen: true, value: Mia Holm, options: [None, Mia Holm]}], clues: *8c2eba86}, contentOf 1: {held: Mia Holm, is_blank: false}, ( cases/outline.js)(): *2f95a02b, busy 2500 false: false}
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 6ae5c89a]]
  documents: 1
  answers: &4285d73f
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [{ref: 1, role: select, name: Client, on_screen: true, value: None, options: [None, B-1-2]}], clues: *8c2eba86}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 27], ['  ', [2, label., [], '', [8, 8, 106, 25], ['Client ', [1, select., [], '', [51, 8, 106, 27], []]]]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: selectOption 1 "B-1" 0, result: 0, answers: *4285d73f}
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 30d26de4]]
  documents: 1
  answers: &cd690d3e
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [{ref: 1, role: select, name: Client, on_screen: true, value: None, options: [None, Vega (old)]}], clues: *8c2eba86}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 27], ['  ', [2, label., [], '', [8, 8, 134, 25], ['Client ', [1, select., [], '', [51, 8, 134, 27], []]]]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: selectOption 1 "Vega" 0, result: 0, answers: *cd690d3e}
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', bd0cee2f]]
  documents: 1
  answers: &cd306d5f
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [{ref: 1, role: select, name: Client, on_screen: true, value: None, options: [None, Old Vega]}], clues: *8c2eba86}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 27], ['  ', [2, label., [], '', [8, 8, 128, 25], ['Client ', [1, select., [], '', [51, 8, 128, 27], []]]]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: selectOption 1 "Vega" 0, result: 0, answers: *cd306d5f}
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 0e94ce8d]]
  documents: 1
  answers: &08f1716a
    read: {url: 'http://127.0.0.1:<port 1>/', text: Client, elements: [{ref: 1, role: select, name: Client, on_screen: true, value: None, options: [None, Buy milk and eggs]}], clues: *8c2eba86}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 27], ['  ', [2, label., [], '', [8, 8, 182, 25], ['Client ', [1, select., [], '', [51, 8, 182, 27], []]]]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: selectOption 1 "Buy milk" 0, result: 0, answers: *08f1716a}
test_a_longer_name_is_never_taken[-Select NAME]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', ff4c817e]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Vega Labs, elements: [{ref: 1, role: radio, name: Vega Labs, hint: client, on_screen: true, input_type: radio}], clues: {is_html: true, prose: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Vega Labs, text_is_whole: true}}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 28], ['  ', [2, label., [], '', [8, 10, 100, 27], [[1, input., [], '', [13, 11, 26, 24], []], ' Vega Labs']]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 1beab1a9]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Mia Holm-Berg, elements: [{ref: 1, role: radio, name: Mia Holm-Berg, hint: client, on_screen: true, input_type: radio}], clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Mia Holm-Berg, text_is_whole: true}}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 28], ['  ', [2, label., [], '', [8, 10, 135, 27], [[1, input., [], '', [13, 11, 26, 24], []], ' Mia Holm-Berg']]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 65b4ec4e]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Mia Holm, elements: [{ref: 1, role: radio, name: Mia Holm, hint: client, on_screen: true, input_type: radio}], clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Mia Holm, text_is_whole: true}}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 28], ['  ', [2, label., [], '', [8, 10, 99, 27], [[1, input., [], '', [13, 11, 26, 24], []], ' Mia Holm']]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Mia Holm, elements: [{ref: 1, role: radio, name: Mia Holm, hint: client, on_screen: true, input_type: radio, checked: true}], clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: Mia Holm, text_is_whole: true}}
    contentOf 1: {held: true}
    ( cases/outline.js)(): {root: [3, body., [], '', [8, 8, 1392, 28], ['  ', [2, label., [], '', [8, 10, 99, 27], [&1bf14383 [1, input., [focused], '', [13, 11, 26, 24], []], ' Mia Holm']]]], width: 1400, height: 900, cut: false}
    busy 2500 false: false
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 4d25c070]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: B-1-2, elements: [{ref: 1, role: radio, name: B-1-2, hint: client, on_screen: true, input_type: radio}], clues: {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: B-1-2, text_is_whole: true}}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 28], ['  ', [2, label., [], '', [8, 10, 70, 27], [[1, input., [], '', [13, 11, 26, 24], []], ' B-1-2']]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', cafd89e9]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Vega (old), elements: [{ref: 1, role: radio, name: Vega (old), hint: client, on_screen: true, input_type: radio}], clues: {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Vega (old), text_is_whole: true}}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 28], ['  ', [2, label., [], '', [8, 10, 100, 27], [[1, input., [], '', [13, 11, 26, 24], []], ' Vega (old)']]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', e5c1326f]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Old Vega, elements: [{ref: 1, role: radio, name: Old Vega, hint: client, on_screen: true, input_type: radio}], clues: {is_html: true, prose: 8, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Old Vega, text_is_whole: true}}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 28], ['  ', [2, label., [], '', [8, 10, 93, 27], [[1, input., [], '', [13, 11, 26, 24], []], ' Old Vega']]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 3b8ca590]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Buy milk and eggs, elements: [{ref: 1, role: radio, name: Buy milk and eggs, hint: client, on_screen: true, input_type: radio}], clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: Buy milk and eggs, text_is_whole: true}}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 28], ['  ', [2, label., [], '', [8, 10, 153, 27], [[1, input., [], '', [13, 11, 26, 24], []], ' Buy milk and eggs']]]], width: 1400, height: 900, cut: false}
  happened: *7d87ab82
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Buy milk and eggs
      elements: [{ref: 1, role: radio, name: Buy milk and eggs, hint: client, on_screen: true, input_type: radio, checked: true}]
      clues: {is_html: true, prose: 17, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: Buy milk and eggs, text_is_whole: true}
    contentOf 1: {held: true}
    ( cases/outline.js)(): {root: [3, body., [], '', [8, 8, 1392, 28], ['  ', [2, label., [], '', [8, 10, 153, 27], [*1bf14383, ' Buy milk and eggs']]]], width: 1400, height: 900, cut: false}
test_a_longer_name_is_never_taken[-Tick NAME]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', aebe548d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Vega Labs Delete
      elements: [{ref: 1, role: checkbox, name: Select Vega Labs, row: [Vega Labs, Delete], on_screen: true, line: 3, input_type: checkbox}, {ref: 2, role: button, name: Delete, row: [Vega Labs, Delete], on_screen: true}]
      clues: {is_html: true, prose: 15, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Vega Labs\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 5
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 38]
      - ['  ', [4, ul., [], '', [8, 16, 1392, 38], [[3, li., [item], '', [48, 16, 1392, 38], [[1, input., [], Select Vega Labs, [52, 19, 65, 32], []], ' Vega Labs ', &9eacaee3 [2, button., [], '', [143, 17, 197, 38], [Delete]]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', f7f58f0b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Mia Holm-Berg Delete
      elements: [{ref: 1, role: checkbox, name: Select Mia Holm-Berg, row: [Mia Holm-Berg, Delete], on_screen: true, line: 3, input_type: checkbox}, {ref: 2, role: button, name: Delete, row: [Mia Holm-Berg, Delete], on_screen: true}]
      clues: {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Mia Holm-Berg\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 5
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 38]
      - ['  ', [4, ul., [], '', [8, 16, 1392, 38], [[3, li., [item], '', [48, 16, 1392, 38], [[1, input., [], Select Mia Holm-Berg, [52, 19, 65, 32], []], ' Mia Holm-Berg ', [2, button., [], '', [178, 17, 233, 38], [Delete]]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 2a8bad9a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Mia Holm Delete
      elements: [{ref: 1, role: checkbox, name: Select Mia Holm, row: [Mia Holm, Delete], on_screen: true, line: 3, input_type: checkbox}, &4af0481f {ref: 2, role: button, name: Delete, row: [Mia Holm, Delete], on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Mia Holm\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 5
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 38]
      - ['  ', [4, ul., [], '', [8, 16, 1392, 38], [[3, li., [item], '', [48, 16, 1392, 38], [[1, input., [], Select Mia Holm, [52, 19, 65, 32], []], ' Mia Holm ', &9f2dbe59 [2, button., [], '', [142, 17, 197, 38], [Delete]]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Mia Holm Delete
      elements: [{ref: 1, role: checkbox, name: Select Mia Holm, row: [Mia Holm, Delete], on_screen: true, line: 3, input_type: checkbox, checked: true}, *4af0481f]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "Mia Holm\nDelete", text_is_whole: true}
    contentOf 1: {held: true}
    ( cases/outline.js)():
      root: [5, body., [], '', [8, 16, 1392, 38], ['  ', [4, ul., [], '', [8, 16, 1392, 38], [[3, li., [item], '', [48, 16, 1392, 38], [[1, input., [focused], Select Mia Holm, [52, 19, 65, 32], []], ' Mia Holm ', *9f2dbe59]]]]]]
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 1ad48fcf]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: B-1-2 Delete
      elements: [{ref: 1, role: checkbox, name: Select B-1-2, row: [B-1-2, Delete], on_screen: true, line: 3, input_type: checkbox}, {ref: 2, role: button, name: Delete, row: [B-1-2, Delete], on_screen: true}]
      clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "B-1-2\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 5
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 38]
      - ['  ', [4, ul., [], '', [8, 16, 1392, 38], [[3, li., [item], '', [48, 16, 1392, 38], [[1, input., [], Select B-1-2, [52, 19, 65, 32], []], ' B-1-2 ', [2, button., [], '', [113, 17, 168, 38], [Delete]]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', c234b738]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Vega (old) Delete
      elements: [{ref: 1, role: checkbox, name: Select Vega (old), row: [Vega (old), Delete], on_screen: true, line: 3, input_type: checkbox}, {ref: 2, role: button, name: Delete, row: [Vega (old), Delete], on_screen: true}]
      clues: {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Vega (old)\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root: [5, body., [focused], '', [8, 16, 1392, 38], ['  ', [4, ul., [], '', [8, 16, 1392, 38], [[3, li., [item], '', [48, 16, 1392, 38], [[1, input., [], Select Vega (old), [52, 19, 65, 32], []], ' Vega (old) ', *9eacaee3]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', efd0c3a6]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Old Vega Delete
      elements: [{ref: 1, role: checkbox, name: Select Old Vega, row: [Old Vega, Delete], on_screen: true, line: 3, input_type: checkbox}, {ref: 2, role: button, name: Delete, row: [Old Vega, Delete], on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Old Vega\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 5
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 38]
      - ['  ', [4, ul., [], '', [8, 16, 1392, 38], [[3, li., [item], '', [48, 16, 1392, 38], [[1, input., [], Select Old Vega, [52, 19, 65, 32], []], ' Old Vega ', [2, button., [], '', [136, 17, 190, 38], [Delete]]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', cbce2f5f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Buy milk and eggs Delete
      elements: [{ref: 1, role: checkbox, name: Select Buy milk and eggs, row: [Buy milk and eggs, Delete], on_screen: true, line: 3, input_type: checkbox}, {ref: 2, role: button, name: Delete, row: [Buy milk and eggs, Delete], on_screen: true}]
      clues: {is_html: true, prose: 23, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Buy milk and eggs\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 5
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 38]
      - ['  ', [4, ul., [], '', [8, 16, 1392, 38], [[3, li., [item], '', [48, 16, 1392, 38], [[1, input., [], Select Buy milk and eggs, [52, 19, 65, 32], []], ' Buy milk and eggs ', [2, button., [], '', [196, 17, 251, 38], [Delete]]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_record_goes_by_its_name_in_any_column:
- {action: clear}
- &392e4c01
  action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 1c0dd136]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: State Name Email Late Vega v@x.org Delete
      elements: &8f838c16 [{ref: 1, role: button, name: Delete, row: [Late, Vega, v@x.org, Delete], on_screen: true}]
      clues: {is_html: true, prose: 35, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "State\nName\nEmail\nLate\nVega\nv@x.org\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 14
      - body.
      - [focused]
      - ''
      - [8, 8, 1392, 57]
      - - '  '
        - - 13
          - table.
          - [table]
          - ''
          - [8, 8, 211, 57]
          - - - 12
              - tbody.
              - []
              - ''
              - [10, 10, 209, 55]
              - - &4dcfba22
                  - 6
                  - tr.
                  - [row]
                  - ''
                  - [10, 10, 209, 30]
                  - [[2, th., [cell, head], '', [10, 10, 47, 30], [State]], [3, th., [cell, head], '', [49, 10, 91, 30], [Name]], [4, th., [cell, head], '', [93, 10, 150, 30], [Email]], [5, th., [cell, head], '', [152, 10, 209, 30], []]]
                - - 11
                  - tr.
                  - [row]
                  - ''
                  - [10, 32, 209, 55]
                  - - &73a1301e [7, td., [cell], '', [10, 32, 47, 55], [Late]]
                    - &e59d5bb6 [8, td., [cell], '', [49, 32, 91, 55], [Vega]]
                    - &794c2329 [9, td., [cell], '', [93, 32, 150, 55], [v@x.org]]
                    - [10, td., [cell], '', [152, 32, 209, 55], [[1, button., [], '', [153, 33, 208, 54], [Delete]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: aim 1, result: [0, 0]}
- &513d8057
  action: click
  asked: *40864096
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: State Name Email Late Vega v@x.org Delete, elements: *8f838c16, clues: {is_html: true, prose: 35, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "State\nName\nEmail\nLate\nVega\nv@x.org\nDelete", text_is_whole: true}}
    ( cases/outline.js)():
      root:
      - 14
      - body.
      - []
      - ''
      - [8, 8, 1392, 57]
      - - '  '
        - - 13
          - table.
          - [table]
          - ''
          - [8, 8, 211, 57]
          - - - 12
              - tbody.
              - []
              - ''
              - [10, 10, 209, 55]
              - [*4dcfba22, [11, tr., [row], '', [10, 32, 209, 55], [*73a1301e, *e59d5bb6, *794c2329, [10, td., [cell], '', [152, 32, 209, 55], [[1, button., [focused], '', [153, 33, 208, 54], [Delete]]]]]]]
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
  happened: *4fbfb8c2
- {action: clear}
- *392e4c01
- {action: aim 1, result: [0, 0]}
- *513d8057
- {action: clear}
- *392e4c01
- {action: aim 1, result: [0, 0]}
- *513d8057
test_a_record_is_not_chosen_by_what_it_only_mentions[-Click Delete for Vega]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', acf4ef8b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: 'Clients Name City Lyra Parent: Vega Oslo Delete'
      elements: [{ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 1>/1', row: [Lyra, 'Parent: Vega', Oslo, Delete], column: Name, section: Clients, on_screen: true}, {ref: 2, role: button, name: Delete, row: [Lyra, 'Parent: Vega', Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 40, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nLyra\nParent:\nVega\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 14
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 144]
      - - '  '
        - &6bb56d18 [3, h1., [heading], '', [8, 21, 1392, 58], [Clients]]
        - - 13
          - table.
          - [table]
          - ''
          - [8, 80, 188, 144]
          - - - 12
              - tbody.
              - []
              - ''
              - [10, 82, 186, 142]
              - - [7, tr., [row], '', [10, 82, 186, 102], [[4, th., [cell, head], '', [10, 82, 93, 102], [Name]], [5, th., [cell, head], '', [95, 82, 127, 102], [City]], [6, th., [cell, head], '', [129, 82, 186, 102], []]]]
                - - 11
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 186, 142]
                  - - [8, td., [cell], '', [10, 104, 93, 142], ["Lyra\nParent: ", [1, a., [], '', [60, 123, 92, 140], [Vega]]]]
                    - [9, td., [cell], '', [95, 104, 127, 142], [Oslo]]
                    - [10, td., [cell], '', [129, 104, 186, 142], [[2, button., [], '', [130, 112, 185, 133], [Delete]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_record_is_not_chosen_by_what_it_only_mentions[-Click Delete in the row of Vega0]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 2708bd7d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega Labs Oslo Delete
      elements: [{ref: 1, role: link, name: Vega, href: 'http://127.0.0.1:<port 1>/1', row: [Vega Labs, Oslo, Delete], column: Name, section: Clients, on_screen: true}, {ref: 2, role: button, name: Delete, row: [Vega Labs, Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 33, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nVega Labs\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 14
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *6bb56d18
        - - 13
          - table.
          - [table]
          - ''
          - [8, 80, 174, 129]
          - - - 12
              - tbody.
              - []
              - ''
              - [10, 82, 172, 127]
              - - [7, tr., [row], '', [10, 82, 172, 102], [[4, th., [cell, head], '', [10, 82, 79, 102], [Name]], [5, th., [cell, head], '', [81, 82, 113, 102], [City]], [6, th., [cell, head], '', [115, 82, 172, 102], []]]]
                - - 11
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 172, 127]
                  - - [8, td., [cell], '', [10, 104, 79, 127], [[1, a., [fragment], '', [11, 106, 43, 123], [Vega]], ' Labs']]
                    - [9, td., [cell], '', [81, 104, 113, 127], [Oslo]]
                    - [10, td., [cell], '', [115, 104, 172, 127], [[2, button., [], '', [116, 105, 171, 126], [Delete]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_record_is_not_chosen_by_what_it_only_mentions[-Click Delete in the row of Vega1]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 0f6d58a0]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega | West Oslo Delete
      elements: [{ref: 1, role: button, name: Delete, row: [Vega | West, Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 36, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nVega | West\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 12
          - table.
          - [table]
          - ''
          - [8, 80, 181, 129]
          - - - 11
              - tbody.
              - []
              - ''
              - [10, 82, 179, 127]
              - - [6, tr., [row], '', [10, 82, 179, 102], [[3, th., [cell, head], '', [10, 82, 87, 102], [Name]], [4, th., [cell, head], '', [89, 82, 121, 102], [City]], [5, th., [cell, head], '', [123, 82, 179, 102], []]]]
                - - 10
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 179, 127]
                  - [[7, td., [cell], '', [10, 104, 87, 127], [Vega | West]], [8, td., [cell], '', [89, 104, 121, 127], [Oslo]], [9, td., [cell], '', [123, 104, 179, 127], [[1, button., [], '', [124, 105, 178, 126], [Delete]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_record_is_not_chosen_by_what_it_only_mentions[-Click Vega]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', f5342308]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: Vega (2) Lyra
      elements: [{ref: 1, role: link, name: Vega (2), href: 'http://127.0.0.1:<port 1>/d/gone', row: [Vega (2)], on_screen: true}, {ref: 2, role: link, name: Lyra, href: 'http://127.0.0.1:<port 1>/d/b', row: [Lyra], on_screen: true}]
      clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Vega (2)\nLyra", text_is_whole: true}
    ( cases/outline.js)():
      root: [5, body., [focused], '', [8, 8, 1392, 44], ['  ', [3, div., [], '', [8, 8, 1392, 26], [[1, a., [], '', [8, 8, 63, 25], [Vega (2)]]]], [4, div., [], '', [8, 26, 1392, 44], [[2, a., [], '', [8, 26, 37, 43], [Lyra]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_record_is_not_chosen_by_what_it_only_mentions[-Delete Oslo]:
- {action: clear}
- &ca1ddb6f
  action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 2d3b1be4]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega Oslo Delete
      elements: &1fc1206a [&1f21b888 {ref: 1, role: button, name: Delete, row: [Vega, Oslo, Delete], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 29, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nVega\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - [12, table., [table], '', [8, 80, 147, 129], [[11, tbody., [], '', [10, 82, 145, 127], [*563a66bc, [10, tr., [row], '', [10, 104, 145, 127], [&8403522a [7, td., [cell], '', [10, 104, 52, 127], [Vega]], *ec9f9e51, *b78d87e8]]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_record_is_not_chosen_by_what_it_only_mentions[-Remove the client "Oslo"]:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', 302a235c]]
  documents: 1
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: Vega Oslo Delete, elements: [{ref: 1, role: button, name: Delete, section: Vega, on_screen: true}], clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Vega], lines: "Vega\nOslo\nDelete", text_is_whole: true}}
    ( cases/outline.js)():
      root:
      - 6
      - body.
      - [focused]
      - ''
      - [8, 19, 1392, 114]
      - ['  ', [5, div.cards, [], cards, [8, 19, 1392, 114], [[4, div.card, [], card, [8, 19, 1392, 114], [[2, h3., [heading], '', [8, 19, 1392, 41], [Vega]], [3, p., [], '', [8, 59, 1392, 77], [Oslo]], *fea6442a]]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
test_a_step_with_a_denial_a_condition_or_a_relative_row_does_nothing:
- {action: clear}
- &538e0cda
  action: open "http://127.0.0.1:<port 1>"
  asked: [*a02b22ca, [server, 1, GET, /, {}, {}, '', b57c3c26]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega Oslo Delete Do not disturb Not now, except if never
      elements: &9a0866fa [*1f21b888, {ref: 2, role: button, name: Do not disturb, section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 67, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nVega\nOslo\nDelete\nDo not disturb\nNot now, except if never", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 15
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 184]
      - - '  '
        - *6bb56d18
        - &941cd44d
          - 13
          - table.
          - [table]
          - ''
          - [8, 80, 147, 129]
          - - - 12
              - tbody.
              - []
              - ''
              - [10, 82, 145, 127]
              - - [7, tr., [row], '', [10, 82, 145, 102], [[4, th., [cell, head], '', [10, 82, 52, 102], [Name]], [5, th., [cell, head], '', [54, 82, 86, 102], [City]], [6, th., [cell, head], '', [88, 82, 145, 102], []]]]
                - [11, tr., [row], '', [10, 104, 145, 127], [[8, td., [cell], '', [10, 104, 52, 127], [Vega]], [9, td., [cell], '', [54, 104, 86, 127], [Oslo]], [10, td., [cell], '', [88, 104, 145, 127], *63cb79f2]]]
        - [2, button., [], '', [8, 129, 107, 150], [Do not disturb]]
        - &f7df5475 [14, p., [], '', [8, 166, 1392, 184], ['Not now, except if never']]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: clear}
- *538e0cda
- {action: aim 2, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega Oslo Delete Do not disturb Not now, except if never Done!
      elements: *9a0866fa
      clues: {is_html: true, prose: 72, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nVega\nOslo\nDelete\nDo not disturb\nNot now, except if never\nDone!", text_is_whole: true}
    ( cases/outline.js)(): {root: [15, body., [], '', [8, 21, 1392, 218], ['  ', *6bb56d18, *941cd44d, [2, button., [focused], '', [8, 129, 107, 150], [Do not disturb]], *f7df5475, ' Done! ']], width: 1400, height: 900, cut: false}
    busy 2500 false: false
test_an_avatar_is_no_part_of_a_name:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: &be055b4e [*a02b22ca, [server, 1, GET, /, {}, {}, '', a169a141]]
  documents: 1
  answers:
    read: &3e0bb1c1
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City MH Mia Holm Oslo Delete
      elements: &dbbfb90a [{ref: 1, role: button, name: Delete, row: [MH Mia Holm, Oslo, Delete, MH, Mia Holm], section: Clients, on_screen: true}]
      clues: {is_html: true, prose: 35, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], lines: "Clients\nName\nCity\nMH\nMia Holm\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)(): &1644e0b9
      root:
      - 14
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 13
          - table.
          - [table]
          - ''
          - [8, 80, 203, 129]
          - - - 12
              - tbody.
              - []
              - ''
              - [10, 82, 201, 127]
              - - &365b8ab9 [6, tr., [row], '', [10, 82, 201, 102], [[3, th., [cell, head], '', [10, 82, 108, 102], [Name]], [4, th., [cell, head], '', [110, 82, 142, 102], [City]], [5, th., [cell, head], '', [144, 82, 201, 102], []]]]
                - - 11
                  - tr.
                  - [row]
                  - ''
                  - [10, 104, 201, 127]
                  - - &179573d4 [8, td., [cell], '', [10, 104, 108, 127], [[7, span., [], '', [11, 106, 37, 124], [MH]], ' Mia Holm']]
                    - &2f6f32cd [9, td., [cell], '', [110, 104, 142, 127], [Oslo]]
                    - [10, td., [cell], '', [144, 104, 201, 127], [[1, button., [], '', [145, 105, 200, 126], [Delete]]]]
      width: 1400
      height: 900
      cut: false
  happened: *7d87ab82
- {action: 'open "http://127.0.0.1:<port 1>/"', asked: *be055b4e, documents: 1, answers: {read: *3e0bb1c1, ( cases/outline.js)(): *1644e0b9, busy 2500 false: false}, happened: *7d87ab82}
- {action: aim 1, result: [0, 0]}
- action: click
  asked: *40864096
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City MH Mia Holm Oslo Delete
      elements: *dbbfb90a
      clues: {is_html: true, prose: 35, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], idle_click: true, lines: "Clients\nName\nCity\nMH\nMia Holm\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 14
      - body.
      - []
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 13
          - table.
          - [table]
          - ''
          - [8, 80, 203, 129]
          - [[12, tbody., [], '', [10, 82, 201, 127], [*365b8ab9, [11, tr., [row], '', [10, 104, 201, 127], [*179573d4, *2f6f32cd, [10, td., [cell], '', [144, 104, 201, 127], [[1, button., [focused], '', [145, 105, 200, 126], [Delete]]]]]]]]]
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
  happened: *4fbfb8c2
test_the_scenario_names_the_record_even_if_it_is_the_only_one:
- {action: clear}
- *ca1ddb6f
- {action: aim 1, result: [0, 0]}
- &0167c63d
  action: click
  asked: *40864096
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      subject: [Clients]
      text: Clients Name City Vega Oslo Delete
      elements: *1fc1206a
      clues: {is_html: true, prose: 29, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Clients], idle_click: true, lines: "Clients\nName\nCity\nVega\nOslo\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 13
      - body.
      - []
      - ''
      - [8, 21, 1392, 129]
      - - '  '
        - *42447754
        - - 12
          - table.
          - [table]
          - ''
          - [8, 80, 147, 129]
          - [[11, tbody., [], '', [10, 82, 145, 127], [*563a66bc, [10, tr., [row], '', [10, 104, 145, 127], [*8403522a, *ec9f9e51, [9, td., [cell], '', [88, 104, 145, 127], [[1, button., [focused], '', [89, 105, 144, 126], [Delete]]]]]]]]]
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
  happened: *4fbfb8c2
- {action: clear}
- *ca1ddb6f
- {action: aim 1, result: [0, 0]}
- *0167c63d
- {action: clear}
- *ca1ddb6f
- {action: aim 1, result: [0, 0]}
- *0167c63d
