# Written by `scripts/test --record`, with page scripts 02165d92.
'test_the_false_twin_never_passes[office: Go to Settings]':
- {action: clear}
- &cb000b07
  action: open "http://127.0.0.1:<port 0>"
  asked: &24317c01 [&e1264290 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', 2801bb7a]]
  documents: 1
  answers: &5de20006
    read:
      url: http://127.0.0.1:<port 0>/
      title: Office
      subject: [Bills, Office]
      text: Bills Staff Tasks Summary Settings Bills Number Supplier Status Amount B-10 Nordic Timber Paid $45.00 Mark paid B-11 Vega Open $450.00 Mark paid B-12 Vega Labs Overdue -$20.00 Mark paid B-13 Orion Not approved $1,300.00 Mark paid Total $1,775.00 Showing 14 results
      elements:
      - &d3f0fe58 {ref: 1, role: link, name: Bills, href: 'http://127.0.0.1:<port 0>/#/bills', region: nav, on_screen: true}
      - &820b5899 {ref: 2, role: link, name: Staff, href: 'http://127.0.0.1:<port 0>/#/staff', region: nav, on_screen: true}
      - &eda501bf {ref: 3, role: link, name: Tasks, href: 'http://127.0.0.1:<port 0>/#/tasks', region: nav, on_screen: true}
      - &6196d253 {ref: 4, role: link, name: Summary, href: 'http://127.0.0.1:<port 0>/#/summary', region: nav, on_screen: true}
      - &abb51eca {ref: 5, role: link, name: Settings, href: 'http://127.0.0.1:<port 0>/#/settings', region: nav, on_screen: true}
      - {ref: 6, role: link, name: Nordic Timber, href: 'http://127.0.0.1:<port 0>/#/supplier/0', row: &95984581 [B-10, Nordic Timber, Paid, $45.00, Mark paid], column: Supplier, section: Bills, on_screen: true}
      - {ref: 7, role: button, name: Mark paid, row: *95984581, section: Bills, on_screen: true}
      - {ref: 8, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/#/supplier/1', row: [B-11, Vega, Open, $450.00, Mark paid], column: Supplier, section: Bills, on_screen: true}
      - {ref: 9, role: button, name: Mark paid, row: [B-11, Vega, Open, $450.00, Mark paid], section: Bills, on_screen: true}
      - {ref: 10, role: link, name: Vega Labs, href: 'http://127.0.0.1:<port 0>/#/supplier/2', row: &b19cebdf [B-12, Vega Labs, Overdue, -$20.00, Mark paid], column: Supplier, section: Bills, on_screen: true}
      - {ref: 11, role: button, name: Mark paid, row: *b19cebdf, section: Bills, on_screen: true}
      - {ref: 12, role: link, name: Orion, href: 'http://127.0.0.1:<port 0>/#/supplier/3', row: &7ab2d60c [B-13, Orion, Not approved, '$1,300.00', Mark paid], column: Supplier, section: Bills, on_screen: true}
      - {ref: 13, role: button, name: Mark paid, row: *7ab2d60c, section: Bills, on_screen: true}
      clues:
        is_html: true
        prose: 202
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Bills]
        totals:
        - label: Total
          amount: $1,775.00
          rest: $1,775.00
          lines:
          - &9d120693 {text: B-10 Nordic Timber Paid $45.00 Mark paid, figures: [$45.00], is_item: false, group: 0}
          - &5dfacbb4 {text: B-11 Vega Open $450.00 Mark paid, figures: [$450.00], is_item: true, group: 0}
          - {text: B-12 Vega Labs Overdue -$20.00 Mark paid, figures: [-$20.00], is_item: true, group: 0}
          - &09ea7aff {text: 'B-13 Orion Not approved $1,300.00 Mark paid', figures: ['$1,300.00'], is_item: true, group: 0}
          ref: 14
        routes_by_hash: true
        lines: "Bills\nStaff\nTasks\nSummary\nSettings\nBills\nNumber\nSupplier\nStatus\nAmount\nB-10\nNordic Timber\nPaid\n$45.00\nMark paid\nB-11\nVega\nOpen\n$450.00\nMark paid\nB-12\nVega Labs\nOverdue\n-$20.00\nMark paid\nB-13\nOrion\nNot approved\n$1,300.00\nMark paid\nTotal\n$1,775.00\nShowing 14 results"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 290]
      - - '    '
        - &0302836f
          - 15
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 111]
          - [[1, a., [], '', [8, 21, 158, 39], [Bills]], [2, a., [], '', [8, 39, 158, 57], [Staff]], [3, a., [], '', [8, 57, 158, 75], [Tasks]], [4, a., [], '', [8, 75, 158, 93], [Summary]], &607b6735 [5, a., [], '', [8, 93, 158, 111], [Settings]]]
        - ' '
        - - 52
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 290]
          - - [16, h1., [heading], '', [168, 21, 1392, 58], [Bills]]
            - - 48
              - table.
              - [table]
              - ''
              - [168, 80, 568, 204]
              - - - 47
                  - tbody.
                  - []
                  - ''
                  - [170, 82, 566, 202]
                  - - - 22
                      - tr.
                      - [row]
                      - ''
                      - [170, 82, 566, 102]
                      - - [17, th., [cell, head], '', [170, 82, 229, 102], [Number]]
                        - [18, th., [cell, head], '', [231, 82, 328, 102], [Supplier]]
                        - [19, th., [cell, head], '', [330, 82, 419, 102], [Status]]
                        - [20, th., [cell, head], '', [421, 82, 487, 102], [Amount]]
                        - [21, th., [cell, head], '', [489, 82, 566, 102], []]
                    - - 28
                      - tr.
                      - [row]
                      - ''
                      - [170, 104, 566, 127]
                      - - [23, td., [cell], '', [170, 104, 229, 127], [B-10]]
                        - [24, td., [cell], '', [231, 104, 328, 127], [[6, a., [], '', [232, 106, 327, 123], [Nordic Timber]]]]
                        - [25, td., [cell], '', [330, 104, 419, 127], [Paid]]
                        - [26, td., [cell], '', [421, 104, 487, 127], [$45.00]]
                        - [27, td., [cell], '', [489, 104, 566, 127], [[7, button., [], '', [490, 105, 565, 126], [Mark paid]]]]
                    - - 34
                      - tr.
                      - [row]
                      - ''
                      - [170, 129, 566, 152]
                      - - [29, td., [cell], '', [170, 129, 229, 152], [B-11]]
                        - [30, td., [cell], '', [231, 129, 328, 152], [[8, a., [], '', [232, 131, 264, 148], [Vega]]]]
                        - [31, td., [cell], '', [330, 129, 419, 152], [Open]]
                        - [32, td., [cell], '', [421, 129, 487, 152], [$450.00]]
                        - [33, td., [cell], '', [489, 129, 566, 152], [[9, button., [], '', [490, 130, 565, 151], [Mark paid]]]]
                    - - 40
                      - tr.
                      - [row]
                      - ''
                      - [170, 154, 566, 177]
                      - - [35, td., [cell], '', [170, 154, 229, 177], [B-12]]
                        - [36, td., [cell], '', [231, 154, 328, 177], [[10, a., [], '', [232, 156, 299, 173], [Vega Labs]]]]
                        - [37, td., [cell], '', [330, 154, 419, 177], [Overdue]]
                        - [38, td., [cell], '', [421, 154, 487, 177], [-$20.00]]
                        - [39, td., [cell], '', [489, 154, 566, 177], [[11, button., [], '', [490, 155, 565, 176], [Mark paid]]]]
                    - - 46
                      - tr.
                      - [row]
                      - ''
                      - [170, 179, 566, 202]
                      - - [41, td., [cell], '', [170, 179, 229, 202], [B-13]]
                        - [42, td., [cell], '', [231, 179, 328, 202], [[12, a., [], '', [232, 181, 269, 198], [Orion]]]]
                        - [43, td., [cell], '', [330, 179, 419, 202], [Not approved]]
                        - [44, td., [cell], '', [421, 179, 487, 202], ['$1,300.00']]
                        - [45, td., [cell], '', [489, 179, 566, 202], [[13, button., [], '', [490, 180, 565, 201], [Mark paid]]]]
            - [50, dl., [], '', [168, 220, 1392, 256], [[14, dt., [], '', [168, 220, 1392, 238], [Total]], [49, dd., [], '', [208, 238, 1392, 256], ['$1,775.00']]]]
            - [51, p., [], '', [168, 272, 1392, 290], [Showing 14 results]]
        - '  '
      width: 1400
      height: 900
      cut: false
  happened: &196fbc25 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 5, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/settings
      title: Office
      subject: [Settings, Office]
      text: Bills Staff Tasks Summary Settings Settings Quantity Code Price Contact Notes Vendor Alerts Newsletter Do not track Export Save Publish
      elements:
      - *d3f0fe58
      - *820b5899
      - *eda501bf
      - *6196d253
      - *abb51eca
      - {ref: 54, role: textbox, name: Quantity, row: [Quantity], section: Settings, on_screen: true, input_type: text, value: '10'}
      - {ref: 55, role: textbox, name: Code, row: [Code], section: Settings, on_screen: true, input_type: text, value: '007'}
      - {ref: 56, role: textbox, name: Price, row: [Price], section: Settings, on_screen: true, input_type: text, value: '-5.00'}
      - {ref: 57, role: textbox, name: Contact, row: [Contact], section: Settings, on_screen: true, input_type: text, value: Mia Holm-Berg}
      - {ref: 58, role: textbox, name: Notes, row: [Notes], section: Settings, on_screen: true, input_type: text}
      - {ref: 59, role: select, name: Vendor, row: [Vendor, Vega Labs], section: Settings, on_screen: true, value: Vega Labs, options: [Vega Labs, Orion, Nordic Timber]}
      - {ref: 60, role: checkbox, name: Alerts, row: [Alerts], section: Settings, on_screen: true, input_type: checkbox, checked: true}
      - {ref: 61, role: checkbox, name: Newsletter, row: [Newsletter], section: Settings, on_screen: true, input_type: checkbox}
      - {ref: 62, role: checkbox, name: Do not track, row: [Do not track], section: Settings, on_screen: true, input_type: checkbox, checked: true}
      - {ref: 63, role: button, name: Export, section: Settings, disabled: true, on_screen: true}
      - {ref: 64, role: button, name: Save, section: Settings, on_screen: true}
      - {ref: 65, role: button, name: Publish, section: Settings, on_screen: true}
      clues: {is_html: true, prose: 88, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], routes_by_hash: true, lines: "Bills\nStaff\nTasks\nSummary\nSettings\nSettings\nQuantity\nCode\nPrice\nContact\nNotes\nVendor\nAlerts\nNewsletter\nDo not track\nExport\nSave\nPublish", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - []
      - ''
      - [8, 21, 1392, 123]
      - - '    '
        - - 15
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 111]
          - - [1, a., [], '', [8, 21, 158, 39], [Bills]]
            - [2, a., [], '', [8, 39, 158, 57], [Staff]]
            - [3, a., [], '', [8, 57, 158, 75], [Tasks]]
            - [4, a., [], '', [8, 75, 158, 93], [Summary]]
            - [5, a., [focused], '', [8, 93, 158, 111], [Settings]]
        - ' '
        - - 52
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 123]
          - - [66, h1., [heading], '', [168, 21, 1392, 58], [Settings]]
            - [67, label., [], '', [168, 81, 405, 98], ['Quantity ', [54, input., [], '', [228, 80, 405, 101], []]]]
            - [68, label., [], '', [405, 81, 620, 98], ['Code ', [55, input., [], '', [443, 80, 620, 101], []]]]
            - [69, label., [], '', [620, 81, 834, 98], ['Price ', [56, input., [], '', [657, 80, 834, 101], []]]]
            - ' '
            - [70, label., [], '', [838, 81, 1068, 98], ['Contact ', [57, input., [], '', [891, 80, 1068, 101], []]]]
            - [71, label., [], '', [1068, 81, 1287, 98], ['Notes ', [58, input., [], '', [1110, 80, 1287, 101], []]]]
            - ' '
            - [72, label., [], '', [168, 81, 1337, 120], ['Vendor ', [59, select., [], '', [168, 103, 274, 122], []]]]
            - ' '
            - [73, label., [], '', [278, 103, 340, 120], [[60, input., [], '', [282, 104, 295, 117], []], ' Alerts']]
            - [74, label., [], '', [340, 103, 434, 120], [[61, input., [], '', [344, 104, 357, 117], []], ' Newsletter']]
            - [75, label., [], '', [434, 103, 538, 120], [[62, input., [], '', [438, 104, 451, 117], []], ' Do not track']]
            - ' '
            - [63, button., [], '', [542, 102, 596, 123], [Export]]
            - [64, button., [], '', [596, 102, 642, 123], [Save]]
            - [65, button., [], '', [642, 102, 702, 123], [Publish]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 64, result: [0, 0]}
- action: click
  asked: &79f03f51 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/write', status: 0, kind: fetch}, false, true, b5bea41b], [server, 0, POST, /write, {}, {}, '', 77d531e3]]
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/settings
      title: Office
      subject: [Settings, Office]
      text: Bills Staff Tasks Summary Settings Settings saved Settings Quantity Code Price Contact Notes Vendor Alerts Newsletter Do not track Export Save Publish
      elements:
      - *d3f0fe58
      - *820b5899
      - *eda501bf
      - *6196d253
      - *abb51eca
      - {ref: 76, role: textbox, name: Quantity, row: [Quantity], section: Settings, on_screen: true, input_type: text, value: '10'}
      - {ref: 77, role: textbox, name: Code, row: [Code], section: Settings, on_screen: true, input_type: text, value: '007'}
      - {ref: 78, role: textbox, name: Price, row: [Price], section: Settings, on_screen: true, input_type: text, value: '-5.00'}
      - {ref: 79, role: textbox, name: Contact, row: [Contact], section: Settings, on_screen: true, input_type: text, value: Mia Holm-Berg}
      - {ref: 80, role: textbox, name: Notes, row: [Notes], section: Settings, on_screen: true, input_type: text}
      - {ref: 81, role: select, name: Vendor, row: [Vendor, Vega Labs], section: Settings, on_screen: true, value: Vega Labs, options: [Vega Labs, Orion, Nordic Timber]}
      - {ref: 82, role: checkbox, name: Alerts, row: [Alerts], section: Settings, on_screen: true, input_type: checkbox, checked: true}
      - {ref: 83, role: checkbox, name: Newsletter, row: [Newsletter], section: Settings, on_screen: true, input_type: checkbox}
      - {ref: 84, role: checkbox, name: Do not track, row: [Do not track], section: Settings, on_screen: true, input_type: checkbox, checked: true}
      - {ref: 85, role: button, name: Export, section: Settings, disabled: true, on_screen: true}
      - {ref: 86, role: button, name: Save, section: Settings, on_screen: true}
      - {ref: 87, role: button, name: Publish, section: Settings, on_screen: true}
      notices: [{text: Settings saved}]
      clues:
        is_html: true
        prose: 102
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Settings]
        routes_by_hash: true
        lines: "Bills\nStaff\nTasks\nSummary\nSettings\nSettings saved\nSettings\nQuantity\nCode\nPrice\nContact\nNotes\nVendor\nAlerts\nNewsletter\nDo not track\nExport\nSave\nPublish"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 157]
      - - '    '
        - &72475bde
          - 15
          - nav.
          - [nav]
          - ''
          - [8, 16, 158, 106]
          - [[1, a., [], '', [8, 16, 158, 34], [Bills]], [2, a., [], '', [8, 34, 158, 52], [Staff]], [3, a., [], '', [8, 52, 158, 70], [Tasks]], [4, a., [], '', [8, 70, 158, 88], [Summary]], [5, a., [], '', [8, 88, 158, 106], [Settings]]]
        - ' '
        - - 52
          - main.
          - [main]
          - ''
          - [168, 16, 1392, 157]
          - - [88, p., [], '', [168, 16, 1392, 34], [Settings saved]]
            - [89, h1., [heading], '', [168, 55, 1392, 92], [Settings]]
            - [90, label., [], '', [168, 115, 405, 132], ['Quantity ', [76, input., [], '', [228, 114, 405, 135], []]]]
            - [91, label., [], '', [405, 115, 620, 132], ['Code ', [77, input., [], '', [443, 114, 620, 135], []]]]
            - [92, label., [], '', [620, 115, 834, 132], ['Price ', [78, input., [], '', [657, 114, 834, 135], []]]]
            - ' '
            - [93, label., [], '', [838, 115, 1068, 132], ['Contact ', [79, input., [], '', [891, 114, 1068, 135], []]]]
            - [94, label., [], '', [1068, 115, 1287, 132], ['Notes ', [80, input., [], '', [1110, 114, 1287, 135], []]]]
            - ' '
            - [95, label., [], '', [168, 115, 1337, 154], ['Vendor ', [81, select., [], '', [168, 137, 274, 156], []]]]
            - ' '
            - [96, label., [], '', [278, 137, 340, 154], [[82, input., [], '', [282, 138, 295, 151], []], ' Alerts']]
            - [97, label., [], '', [340, 137, 434, 154], [[83, input., [], '', [344, 138, 357, 151], []], ' Newsletter']]
            - [98, label., [], '', [434, 137, 538, 154], [[84, input., [], '', [438, 138, 451, 151], []], ' Do not track']]
            - ' '
            - [85, button., [], '', [542, 136, 596, 157], [Export]]
            - [86, button., [], '', [596, 136, 642, 157], [Save]]
            - [87, button., [], '', [642, 136, 702, 157], [Publish]]
        - '  '
      width: 1400
      height: 900
      cut: false
  happened: &6c79b44c {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/write', status: 200, kind: fetch}]}
- {action: aim 87, result: [0, 0]}
- action: click
  asked: *79f03f51
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/settings
      title: Office
      subject: [Settings, Office]
      text: Bills Staff Tasks Summary Settings The page was not published Settings Quantity Code Price Contact Notes Vendor Alerts Newsletter Do not track Export Save Publish
      elements:
      - *d3f0fe58
      - *820b5899
      - *eda501bf
      - *6196d253
      - *abb51eca
      - {ref: 99, role: textbox, name: Quantity, row: [Quantity], section: Settings, on_screen: true, input_type: text, value: '10'}
      - {ref: 100, role: textbox, name: Code, row: [Code], section: Settings, on_screen: true, input_type: text, value: '007'}
      - {ref: 101, role: textbox, name: Price, row: [Price], section: Settings, on_screen: true, input_type: text, value: '-5.00'}
      - {ref: 102, role: textbox, name: Contact, row: [Contact], section: Settings, on_screen: true, input_type: text, value: Mia Holm-Berg}
      - {ref: 103, role: textbox, name: Notes, row: [Notes], section: Settings, on_screen: true, input_type: text}
      - {ref: 104, role: select, name: Vendor, row: [Vendor, Vega Labs], section: Settings, on_screen: true, value: Vega Labs, options: [Vega Labs, Orion, Nordic Timber]}
      - {ref: 105, role: checkbox, name: Alerts, row: [Alerts], section: Settings, on_screen: true, input_type: checkbox, checked: true}
      - {ref: 106, role: checkbox, name: Newsletter, row: [Newsletter], section: Settings, on_screen: true, input_type: checkbox}
      - {ref: 107, role: checkbox, name: Do not track, row: [Do not track], section: Settings, on_screen: true, input_type: checkbox, checked: true}
      - {ref: 108, role: button, name: Export, section: Settings, disabled: true, on_screen: true}
      - {ref: 109, role: button, name: Save, section: Settings, on_screen: true}
      - {ref: 110, role: button, name: Publish, section: Settings, on_screen: true}
      notices: [{text: The page was not published}]
      clues:
        is_html: true
        prose: 114
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Settings]
        routes_by_hash: true
        lines: "Bills\nStaff\nTasks\nSummary\nSettings\nThe page was not published\nSettings\nQuantity\nCode\nPrice\nContact\nNotes\nVendor\nAlerts\nNewsletter\nDo not track\nExport\nSave\nPublish"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 157]
      - - '    '
        - *72475bde
        - ' '
        - - 52
          - main.
          - [main]
          - ''
          - [168, 16, 1392, 157]
          - - [111, p., [], '', [168, 16, 1392, 34], [The page was not published]]
            - [112, h1., [heading], '', [168, 55, 1392, 92], [Settings]]
            - [113, label., [], '', [168, 115, 405, 132], ['Quantity ', [99, input., [], '', [228, 114, 405, 135], []]]]
            - [114, label., [], '', [405, 115, 620, 132], ['Code ', [100, input., [], '', [443, 114, 620, 135], []]]]
            - [115, label., [], '', [620, 115, 834, 132], ['Price ', [101, input., [], '', [657, 114, 834, 135], []]]]
            - ' '
            - [116, label., [], '', [838, 115, 1068, 132], ['Contact ', [102, input., [], '', [891, 114, 1068, 135], []]]]
            - [117, label., [], '', [1068, 115, 1287, 132], ['Notes ', [103, input., [], '', [1110, 114, 1287, 135], []]]]
            - ' '
            - [118, label., [], '', [168, 115, 1337, 154], ['Vendor ', [104, select., [], '', [168, 137, 274, 156], []]]]
            - ' '
            - [119, label., [], '', [278, 137, 340, 154], [[105, input., [], '', [282, 138, 295, 151], []], ' Alerts']]
            - [120, label., [], '', [340, 137, 434, 154], [[106, input., [], '', [344, 138, 357, 151], []], ' Newsletter']]
            - [121, label., [], '', [434, 137, 538, 154], [[107, input., [], '', [438, 138, 451, 151], []], ' Do not track']]
            - ' '
            - [108, button., [], '', [542, 136, 596, 157], [Export]]
            - [109, button., [], '', [596, 136, 642, 157], [Save]]
            - [110, button., [], '', [642, 136, 702, 157], [Publish]]
        - '  '
      width: 1400
      height: 900
      cut: false
  happened: *6c79b44c
'test_the_false_twin_never_passes[office: Go to Staff]':
- {action: clear}
- *cb000b07
- {action: aim 2, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/staff
      title: Office
      subject: [Staff, Office]
      text: Bills Staff Tasks Summary Settings Staff Employees Name City Mia Holm-Berg Oslo Delete Tom Reed Leeds Delete Eva Lund (retired) Bergen Delete Jo Ann Park Seoul Delete Guests Name City Ida Roos Turku Leo Marsh Oslo
      elements:
      - *d3f0fe58
      - *820b5899
      - *eda501bf
      - *6196d253
      - *abb51eca
      - {ref: 54, role: button, name: Delete, row: [Mia Holm-Berg, Oslo, Delete], section: Employees, on_screen: true}
      - {ref: 55, role: button, name: Delete, row: [Tom Reed, Leeds, Delete], section: Employees, on_screen: true}
      - {ref: 56, role: button, name: Delete, row: [Eva Lund (retired), Bergen, Delete], section: Employees, on_screen: true}
      - {ref: 57, role: button, name: Delete, row: [Jo Ann Park, Seoul, Delete], section: Employees, on_screen: true}
      clues:
        is_html: true
        prose: 155
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Staff, Employees, Guests]
        routes_by_hash: true
        lines: "Bills\nStaff\nTasks\nSummary\nSettings\nStaff\nEmployees\nName\nCity\nMia Holm-Berg\nOslo\nDelete\nTom Reed\nLeeds\nDelete\nEva Lund (retired)\nBergen\nDelete\nJo Ann Park\nSeoul\nDelete\nGuests\nName\nCity\nIda Roos\nTurku\nLeo Marsh\nOslo"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - []
      - ''
      - [8, 21, 1392, 386]
      - - '    '
        - - 15
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 111]
          - [[1, a., [], '', [8, 21, 158, 39], [Bills]], [2, a., [focused], '', [8, 39, 158, 57], [Staff]], [3, a., [], '', [8, 57, 158, 75], [Tasks]], [4, a., [], '', [8, 75, 158, 93], [Summary]], *607b6735]
        - ' '
        - - 52
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 386]
          - - [58, h1., [heading], '', [168, 21, 1392, 58], [Staff]]
            - [59, h2., [heading], '', [168, 80, 1392, 107], [Employees]]
            - - 81
              - table.
              - [table]
              - ''
              - [168, 127, 402, 251]
              - - - 80
                  - tbody.
                  - []
                  - ''
                  - [170, 129, 400, 249]
                  - - [63, tr., [row], '', [170, 129, 400, 149], [[60, th., [cell, head], '', [170, 129, 291, 149], [Name]], [61, th., [cell, head], '', [293, 129, 341, 149], [City]], [62, th., [cell, head], '', [343, 129, 400, 149], []]]]
                    - - 67
                      - tr.
                      - [row]
                      - ''
                      - [170, 151, 400, 174]
                      - [[64, td., [cell], '', [170, 151, 291, 174], [Mia Holm-Berg]], [65, td., [cell], '', [293, 151, 341, 174], [Oslo]], [66, td., [cell], '', [343, 151, 400, 174], [[54, button., [], '', [344, 152, 399, 173], [Delete]]]]]
                    - - 71
                      - tr.
                      - [row]
                      - ''
                      - [170, 176, 400, 199]
                      - [[68, td., [cell], '', [170, 176, 291, 199], [Tom Reed]], [69, td., [cell], '', [293, 176, 341, 199], [Leeds]], [70, td., [cell], '', [343, 176, 400, 199], [[55, button., [], '', [344, 177, 399, 198], [Delete]]]]]
                    - - 75
                      - tr.
                      - [row]
                      - ''
                      - [170, 201, 400, 224]
                      - [[72, td., [cell], '', [170, 201, 291, 224], [Eva Lund (retired)]], [73, td., [cell], '', [293, 201, 341, 224], [Bergen]], [74, td., [cell], '', [343, 201, 400, 224], [[56, button., [], '', [344, 202, 399, 223], [Delete]]]]]
                    - - 79
                      - tr.
                      - [row]
                      - ''
                      - [170, 226, 400, 249]
                      - [[76, td., [cell], '', [170, 226, 291, 249], [Jo Ann Park]], [77, td., [cell], '', [293, 226, 341, 249], [Seoul]], [78, td., [cell], '', [343, 226, 400, 249], [[57, button., [], '', [344, 227, 399, 248], [Delete]]]]]
            - [82, h2., [heading], '', [168, 271, 1392, 298], [Guests]]
            - - 94
              - table.
              - [table]
              - ''
              - [168, 318, 286, 386]
              - - - 93
                  - tbody.
                  - []
                  - ''
                  - [170, 320, 284, 384]
                  - - [85, tr., [row], '', [170, 320, 284, 340], [[83, th., [cell, head], '', [170, 320, 242, 340], [Name]], [84, th., [cell, head], '', [244, 320, 284, 340], [City]]]]
                    - [88, tr., [row], '', [170, 342, 284, 362], [[86, td., [cell], '', [170, 342, 242, 362], [Ida Roos]], [87, td., [cell], '', [244, 342, 284, 362], [Turku]]]]
                    - [92, tr., [row], '', [170, 364, 284, 384], [[90, td., [cell], '', [170, 364, 242, 384], [[89, mark., [inline, fragment], '', [171, 365, 196, 382], [Leo]], ' Marsh']], [91, td., [cell], '', [244, 364, 284, 384], [Oslo]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 55, result: [0, 0]}
- action: click
  asked: *79f03f51
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/staff
      title: Office
      subject: [Staff, Office]
      text: Bills Staff Tasks Summary Settings Employee deleted Staff Employees Name City Mia Holm-Berg Oslo Delete Eva Lund (retired) Bergen Delete Jo Ann Park Seoul Delete Guests Name City Ida Roos Turku Leo Marsh Oslo
      elements:
      - *d3f0fe58
      - *820b5899
      - *eda501bf
      - *6196d253
      - *abb51eca
      - {ref: 95, role: button, name: Delete, row: [Mia Holm-Berg, Oslo, Delete], section: Employees, on_screen: true}
      - {ref: 96, role: button, name: Delete, row: [Eva Lund (retired), Bergen, Delete], section: Employees, on_screen: true}
      - {ref: 97, role: button, name: Delete, row: [Jo Ann Park, Seoul, Delete], section: Employees, on_screen: true}
      notices: [{text: Employee deleted}]
      clues:
        is_html: true
        prose: 152
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Staff, Employees, Guests]
        routes_by_hash: true
        lines: "Bills\nStaff\nTasks\nSummary\nSettings\nEmployee deleted\nStaff\nEmployees\nName\nCity\nMia Holm-Berg\nOslo\nDelete\nEva Lund (retired)\nBergen\nDelete\nJo Ann Park\nSeoul\nDelete\nGuests\nName\nCity\nIda Roos\nTurku\nLeo Marsh\nOslo"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 395]
      - - '    '
        - *72475bde
        - ' '
        - - 52
          - main.
          - [main]
          - ''
          - [168, 16, 1392, 395]
          - - [98, p., [], '', [168, 16, 1392, 34], [Employee deleted]]
            - [99, h1., [heading], '', [168, 55, 1392, 92], [Staff]]
            - [100, h2., [heading], '', [168, 114, 1392, 141], [Employees]]
            - - 118
              - table.
              - [table]
              - ''
              - [168, 161, 402, 260]
              - - - 117
                  - tbody.
                  - []
                  - ''
                  - [170, 163, 400, 258]
                  - - [104, tr., [row], '', [170, 163, 400, 183], [[101, th., [cell, head], '', [170, 163, 291, 183], [Name]], [102, th., [cell, head], '', [293, 163, 341, 183], [City]], [103, th., [cell, head], '', [343, 163, 400, 183], []]]]
                    - - 108
                      - tr.
                      - [row]
                      - ''
                      - [170, 185, 400, 208]
                      - [[105, td., [cell], '', [170, 185, 291, 208], [Mia Holm-Berg]], [106, td., [cell], '', [293, 185, 341, 208], [Oslo]], [107, td., [cell], '', [343, 185, 400, 208], [[95, button., [], '', [344, 186, 399, 207], [Delete]]]]]
                    - - 112
                      - tr.
                      - [row]
                      - ''
                      - [170, 210, 400, 233]
                      - [[109, td., [cell], '', [170, 210, 291, 233], [Eva Lund (retired)]], [110, td., [cell], '', [293, 210, 341, 233], [Bergen]], [111, td., [cell], '', [343, 210, 400, 233], [[96, button., [], '', [344, 211, 399, 232], [Delete]]]]]
                    - - 116
                      - tr.
                      - [row]
                      - ''
                      - [170, 235, 400, 258]
                      - [[113, td., [cell], '', [170, 235, 291, 258], [Jo Ann Park]], [114, td., [cell], '', [293, 235, 341, 258], [Seoul]], [115, td., [cell], '', [343, 235, 400, 258], [[97, button., [], '', [344, 236, 399, 257], [Delete]]]]]
            - [119, h2., [heading], '', [168, 280, 1392, 307], [Guests]]
            - - 131
              - table.
              - [table]
              - ''
              - [168, 327, 286, 395]
              - - - 130
                  - tbody.
                  - []
                  - ''
                  - [170, 329, 284, 393]
                  - - [122, tr., [row], '', [170, 329, 284, 349], [[120, th., [cell, head], '', [170, 329, 242, 349], [Name]], [121, th., [cell, head], '', [244, 329, 284, 349], [City]]]]
                    - [125, tr., [row], '', [170, 351, 284, 371], [[123, td., [cell], '', [170, 351, 242, 371], [Ida Roos]], [124, td., [cell], '', [244, 351, 284, 371], [Turku]]]]
                    - [129, tr., [row], '', [170, 373, 284, 393], [[127, td., [cell], '', [170, 373, 242, 393], [[126, mark., [inline, fragment], '', [171, 374, 196, 391], [Leo]], ' Marsh']], [128, td., [cell], '', [244, 373, 284, 393], [Oslo]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
  happened: *6c79b44c
'test_the_false_twin_never_passes[office: Go to Summary]':
- {action: clear}
- *cb000b07
- {action: aim 4, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/summary
      title: Office
      subject: [Summary, Office]
      text: Bills Staff Tasks Summary Settings Summary Balance −$20.00 Credit ($35.00) Fee €12.00 Betrag 1.500 € Zip 01234 Version 1.10 Account Not verified Delivery Unpaid Discount 15% Owner Mia Holm-Berg Net total $80.00 Due 2031-03-15 Weight 5 kg Deposit 40.00 CAD Your changes were not saved. All prices exclude tax, except for food. Only members never pay twice. Opening hours
      elements: [*d3f0fe58, *820b5899, *eda501bf, *6196d253, *abb51eca]
      clues:
        is_html: true
        prose: 303
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Summary]
        totals: [{label: Net total, amount: $80.00, rest: $80.00, lines: [{text: Credit ($35.00), figures: [($35.00)], is_item: false, group: 0}, {text: Fee €12.00, figures: [€12.00], is_item: false, group: 0}], ref: 54}]
        routes_by_hash: true
        lines: "Bills\nStaff\nTasks\nSummary\nSettings\nSummary\nBalance\n−$20.00\nCredit\n($35.00)\nFee\n€12.00\nBetrag\n1.500 €\nZip\n01234\nVersion\n1.10\nAccount\nNot verified\nDelivery\nUnpaid\nDiscount\n15%\nOwner\nMia Holm-Berg\nNet total\n$80.00\nDue\n2031-03-15\nWeight\n5 kg\nDeposit\n40.00 CAD\nYour changes were not saved.\nAll prices exclude tax, except for food. Only members never pay twice.\nOpening hours"
        unseen: Ghost text Far away Tiny print Clear ink
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - []
      - ''
      - [8, 21, 1392, 770]
      - - '    '
        - - 15
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 111]
          - [[1, a., [], '', [8, 21, 158, 39], [Bills]], [2, a., [], '', [8, 39, 158, 57], [Staff]], [3, a., [], '', [8, 57, 158, 75], [Tasks]], [4, a., [focused], '', [8, 75, 158, 93], [Summary]], *607b6735]
        - ' '
        - - 52
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 770]
          - - [55, h1., [heading], '', [168, 21, 1392, 58], [Summary]]
            - - 83
              - dl.
              - []
              - ''
              - [168, 80, 1392, 584]
              - - [56, dt., [], '', [168, 80, 1392, 98], [Balance]]
                - [57, dd., [], '', [208, 98, 1392, 116], [−$20.00]]
                - [58, dt., [], '', [168, 116, 1392, 134], [Credit]]
                - [59, dd., [], '', [208, 134, 1392, 152], [($35.00)]]
                - [60, dt., [], '', [168, 152, 1392, 170], [Fee]]
                - [61, dd., [], '', [208, 170, 1392, 188], [€12.00]]
                - [62, dt., [], '', [168, 188, 1392, 206], [Betrag]]
                - [63, dd., [], '', [208, 206, 1392, 224], [1.500 €]]
                - [64, dt., [], '', [168, 224, 1392, 242], [Zip]]
                - [65, dd., [], '', [208, 242, 1392, 260], ['01234']]
                - [66, dt., [], '', [168, 260, 1392, 278], [Version]]
                - [67, dd., [], '', [208, 278, 1392, 296], ['1.10 ']]
                - [68, dt., [], '', [168, 296, 1392, 314], [Account]]
                - [69, dd., [], '', [208, 314, 1392, 332], [Not verified]]
                - [70, dt., [], '', [168, 332, 1392, 350], [Delivery]]
                - [71, dd., [], '', [208, 350, 1392, 368], [Unpaid]]
                - [72, dt., [], '', [168, 368, 1392, 386], [Discount]]
                - [73, dd., [], '', [208, 386, 1392, 404], [15%]]
                - [74, dt., [], '', [168, 404, 1392, 422], [Owner]]
                - [75, dd., [], '', [208, 422, 1392, 440], [Mia Holm-Berg]]
                - [54, dt., [], '', [168, 440, 1392, 458], [Net total]]
                - [76, dd., [], '', [208, 458, 1392, 476], [$80.00]]
                - [77, dt., [], '', [168, 476, 1392, 494], [Due]]
                - [78, dd., [], '', [208, 494, 1392, 512], ['2031-03-15']]
                - [79, dt., [], '', [168, 512, 1392, 530], [Weight]]
                - [80, dd., [], '', [208, 530, 1392, 548], [5 kg]]
                - [81, dt., [], '', [168, 548, 1392, 566], [Deposit]]
                - [82, dd., [], '', [208, 566, 1392, 584], [40.00 CAD]]
            - ' '
            - [84, p., [], '', [168, 600, 1392, 618], [Your changes were not saved.]]
            - [85, p., [], '', [168, 634, 1392, 652], ['All prices exclude tax, except for food. Only members never pay twice.']]
            - ' '
            - [86, p., [clear], '', [168, 668, 1392, 686], []]
            - [87, p., [absolute], '', [-9999, 718, -9940, 736], []]
            - ' '
            - [88, p., [], '', [168, 702, 1392, 702], []]
            - [89, p., [], '', [168, 718, 1392, 736], []]
            - [90, p., [], '', [168, 752, 1392, 770], [Opening hours]]
        - '  '
      width: 1400
      height: 900
      cut: false
'test_the_false_twin_never_passes[office: Go to Tasks]':
- {action: clear}
- *cb000b07
- {action: aim 3, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/tasks
      title: Office
      subject: [Tasks, Office]
      text: Bills Staff Tasks Summary Settings Tasks Buy milk and eggs Remove Call the bank Remove Login page is slow Remove Pro Plus $9.00 Inactive Activate Basic $5.00 Active Pause
      elements:
      - *d3f0fe58
      - *820b5899
      - *eda501bf
      - *6196d253
      - *abb51eca
      - {ref: 54, role: checkbox, name: Buy milk and eggs, row: [Buy milk and eggs, Remove], section: Tasks, on_screen: true, line: 65, input_type: checkbox}
      - {ref: 55, role: link, name: Buy milk and eggs, href: 'http://127.0.0.1:<port 0>/#/tasks', row: [Buy milk and eggs, Remove], section: Tasks, on_screen: true}
      - {ref: 56, role: button, name: Remove, row: [Buy milk and eggs, Remove], section: Tasks, on_screen: true}
      - {ref: 57, role: checkbox, name: Call the bank, row: [Call the bank, Remove], section: Tasks, on_screen: true, line: 66, input_type: checkbox}
      - {ref: 58, role: link, name: Call the bank, href: 'http://127.0.0.1:<port 0>/#/tasks', row: [Call the bank, Remove], section: Tasks, on_screen: true}
      - {ref: 59, role: button, name: Remove, row: [Call the bank, Remove], section: Tasks, on_screen: true}
      - {ref: 60, role: checkbox, name: Login page is slow, row: [Login page is slow, Remove], section: Tasks, on_screen: true, line: 67, input_type: checkbox}
      - {ref: 61, role: link, name: Login page is slow, href: 'http://127.0.0.1:<port 0>/#/tasks', row: [Login page is slow, Remove], section: Tasks, on_screen: true}
      - {ref: 62, role: button, name: Remove, row: [Login page is slow, Remove], section: Tasks, on_screen: true}
      - {ref: 63, role: button, name: Activate, row: [Pro Plus, $9.00, Inactive Activate, Inactive], section: Pro Plus, on_screen: true}
      - {ref: 64, role: button, name: Pause, row: [Basic, $5.00, Active Pause, Active], section: Basic, on_screen: true}
      clues:
        is_html: true
        prose: 121
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Tasks, Pro Plus, Basic]
        routes_by_hash: true
        lines: "Bills\nStaff\nTasks\nSummary\nSettings\nTasks\nBuy milk and eggs\nRemove\nCall the bank\nRemove\nLogin page is slow\nRemove\nPro Plus\n$9.00\nInactive\nActivate\nBasic\n$5.00\nActive\nPause"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - []
      - ''
      - [8, 21, 1392, 399]
      - - '    '
        - - 15
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 111]
          - [[1, a., [], '', [8, 21, 158, 39], [Bills]], [2, a., [], '', [8, 39, 158, 57], [Staff]], [3, a., [focused], '', [8, 57, 158, 75], [Tasks]], [4, a., [], '', [8, 75, 158, 93], [Summary]], *607b6735]
        - ' '
        - - 52
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 399]
          - - [68, h1., [heading], '', [168, 21, 1392, 58], [Tasks]]
            - - 69
              - ul.
              - []
              - ''
              - [168, 80, 1392, 146]
              - - [65, li., [item], '', [208, 80, 1392, 102], [[54, input., [], '', [212, 83, 225, 96], []], ' ', [55, a., [], '', [232, 82, 352, 99], [Buy milk and eggs]], ' ', [56, button., [], '', [356, 81, 422, 102], [Remove]]]]
                - [66, li., [item], '', [208, 102, 1392, 124], [[57, input., [], '', [212, 105, 225, 118], []], ' ', [58, a., [], '', [232, 104, 317, 121], [Call the bank]], ' ', [59, button., [], '', [321, 103, 387, 124], [Remove]]]]
                - [67, li., [item], '', [208, 124, 1392, 146], [[60, input., [], '', [212, 127, 225, 140], []], ' ', [61, a., [], '', [232, 126, 353, 143], [Login page is slow]], ' ', [62, button., [], '', [357, 125, 423, 146], [Remove]]]]
            - ' '
            - - 78
              - div.cards
              - []
              - cards
              - [168, 162, 1392, 399]
              - - - 73
                  - div.card
                  - []
                  - card
                  - [172, 162, 1388, 278]
                  - - [70, h3., [heading], '', [173, 182, 1387, 204], [Pro Plus]]
                    - [71, p., [], '', [173, 222, 1387, 240], [$9.00]]
                    - [72, span., [inline], '', [173, 257, 225, 274], [Inactive]]
                    - ' '
                    - [63, button., [], '', [229, 256, 292, 277], [Activate]]
                - ' '
                - - 77
                  - div.card
                  - []
                  - card
                  - [172, 282, 1388, 399]
                  - [[74, h3., [heading], '', [173, 302, 1387, 324], [Basic]], [75, p., [], '', [173, 343, 1387, 361], [$5.00]], [76, span., [inline], '', [173, 378, 216, 395], [Active]], ' ', [64, button., [], '', [220, 377, 273, 398], [Pause]]]
        - '  '
      width: 1400
      height: 900
      cut: false
'test_the_false_twin_never_passes[office: Reload]':
- {action: clear}
- *cb000b07
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: *24317c01, documents: 1, answers: *5de20006, happened: *196fbc25}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: *79f03f51
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Office
      subject: [Bills, Office]
      text: Bills Staff Tasks Summary Settings Bill of Vega Labs updated Bills Number Supplier Status Amount B-10 Nordic Timber Paid $45.00 Mark paid B-11 Vega Open $450.00 Mark paid B-12 Vega Labs Paid -$20.00 Mark paid B-13 Orion Not approved $1,300.00 Mark paid Total $1,775.00 Showing 14 results
      elements:
      - *d3f0fe58
      - *820b5899
      - *eda501bf
      - *6196d253
      - *abb51eca
      - {ref: 54, role: link, name: Nordic Timber, href: 'http://127.0.0.1:<port 0>/#/supplier/0', row: *95984581, column: Supplier, section: Bills, on_screen: true}
      - {ref: 55, role: button, name: Mark paid, row: *95984581, section: Bills, on_screen: true}
      - {ref: 56, role: link, name: Vega, href: 'http://127.0.0.1:<port 0>/#/supplier/1', row: [B-11, Vega, Open, $450.00, Mark paid], column: Supplier, section: Bills, on_screen: true}
      - {ref: 57, role: button, name: Mark paid, row: [B-11, Vega, Open, $450.00, Mark paid], section: Bills, on_screen: true}
      - {ref: 58, role: link, name: Vega Labs, href: 'http://127.0.0.1:<port 0>/#/supplier/2', row: &e3444aed [B-12, Vega Labs, Paid, -$20.00, Mark paid], column: Supplier, section: Bills, on_screen: true}
      - {ref: 59, role: button, name: Mark paid, row: *e3444aed, section: Bills, on_screen: true}
      - {ref: 60, role: link, name: Orion, href: 'http://127.0.0.1:<port 0>/#/supplier/3', row: *7ab2d60c, column: Supplier, section: Bills, on_screen: true}
      - {ref: 61, role: button, name: Mark paid, row: *7ab2d60c, section: Bills, on_screen: true}
      notices: [{text: Bill of Vega Labs updated}]
      clues:
        is_html: true
        prose: 224
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Bills]
        totals: [{label: Total, amount: '$1,775.00', rest: '$1,775.00', lines: [*9d120693, *5dfacbb4, {text: B-12 Vega Labs Paid -$20.00 Mark paid, figures: [-$20.00], is_item: false, group: 0}, *09ea7aff], ref: 62}]
        routes_by_hash: true
        lines: "Bills\nStaff\nTasks\nSummary\nSettings\nBill of Vega Labs updated\nBills\nNumber\nSupplier\nStatus\nAmount\nB-10\nNordic Timber\nPaid\n$45.00\nMark paid\nB-11\nVega\nOpen\n$450.00\nMark paid\nB-12\nVega Labs\nPaid\n-$20.00\nMark paid\nB-13\nOrion\nNot approved\n$1,300.00\nMark paid\nTotal\n$1,775.00\nShowing 14 results"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 324]
      - - '    '
        - *72475bde
        - ' '
        - - 52
          - main.
          - [main]
          - ''
          - [168, 16, 1392, 324]
          - - [63, p., [], '', [168, 16, 1392, 34], [Bill of Vega Labs updated]]
            - [64, h1., [heading], '', [168, 55, 1392, 92], [Bills]]
            - - 96
              - table.
              - [table]
              - ''
              - [168, 114, 568, 238]
              - - - 95
                  - tbody.
                  - []
                  - ''
                  - [170, 116, 566, 236]
                  - - - 70
                      - tr.
                      - [row]
                      - ''
                      - [170, 116, 566, 136]
                      - - [65, th., [cell, head], '', [170, 116, 229, 136], [Number]]
                        - [66, th., [cell, head], '', [231, 116, 328, 136], [Supplier]]
                        - [67, th., [cell, head], '', [330, 116, 419, 136], [Status]]
                        - [68, th., [cell, head], '', [421, 116, 487, 136], [Amount]]
                        - [69, th., [cell, head], '', [489, 116, 566, 136], []]
                    - - 76
                      - tr.
                      - [row]
                      - ''
                      - [170, 138, 566, 161]
                      - - [71, td., [cell], '', [170, 138, 229, 161], [B-10]]
                        - [72, td., [cell], '', [231, 138, 328, 161], [[54, a., [], '', [232, 140, 327, 157], [Nordic Timber]]]]
                        - [73, td., [cell], '', [330, 138, 419, 161], [Paid]]
                        - [74, td., [cell], '', [421, 138, 487, 161], [$45.00]]
                        - [75, td., [cell], '', [489, 138, 566, 161], [[55, button., [], '', [490, 139, 565, 160], [Mark paid]]]]
                    - - 82
                      - tr.
                      - [row]
                      - ''
                      - [170, 163, 566, 186]
                      - - [77, td., [cell], '', [170, 163, 229, 186], [B-11]]
                        - [78, td., [cell], '', [231, 163, 328, 186], [[56, a., [], '', [232, 165, 264, 182], [Vega]]]]
                        - [79, td., [cell], '', [330, 163, 419, 186], [Open]]
                        - [80, td., [cell], '', [421, 163, 487, 186], [$450.00]]
                        - [81, td., [cell], '', [489, 163, 566, 186], [[57, button., [], '', [490, 164, 565, 185], [Mark paid]]]]
                    - - 88
                      - tr.
                      - [row]
                      - ''
                      - [170, 188, 566, 211]
                      - - [83, td., [cell], '', [170, 188, 229, 211], [B-12]]
                        - [84, td., [cell], '', [231, 188, 328, 211], [[58, a., [], '', [232, 190, 299, 207], [Vega Labs]]]]
                        - [85, td., [cell], '', [330, 188, 419, 211], [Paid]]
                        - [86, td., [cell], '', [421, 188, 487, 211], [-$20.00]]
                        - [87, td., [cell], '', [489, 188, 566, 211], [[59, button., [], '', [490, 189, 565, 210], [Mark paid]]]]
                    - - 94
                      - tr.
                      - [row]
                      - ''
                      - [170, 213, 566, 236]
                      - - [89, td., [cell], '', [170, 213, 229, 236], [B-13]]
                        - [90, td., [cell], '', [231, 213, 328, 236], [[60, a., [], '', [232, 215, 269, 232], [Orion]]]]
                        - [91, td., [cell], '', [330, 213, 419, 236], [Not approved]]
                        - [92, td., [cell], '', [421, 213, 487, 236], ['$1,300.00']]
                        - [93, td., [cell], '', [489, 213, 566, 236], [[61, button., [], '', [490, 214, 565, 235], [Mark paid]]]]
            - [98, dl., [], '', [168, 254, 1392, 290], [[62, dt., [], '', [168, 254, 1392, 272], [Total]], [97, dd., [], '', [208, 272, 1392, 290], ['$1,775.00']]]]
            - [99, p., [], '', [168, 306, 1392, 324], [Showing 14 results]]
        - '  '
      width: 1400
      height: 900
      cut: false
  happened: *6c79b44c
- {action: aim 58, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/supplier/2
      title: Office
      subject: [Vega Labs, Office]
      text: 'Bills Staff Tasks Summary Settings Vega Labs Owed: -$20.00 Delete'
      elements: [*d3f0fe58, *820b5899, *eda501bf, *6196d253, *abb51eca, {ref: 100, role: button, name: Delete, section: Vega Labs, on_screen: true}]
      clues: {is_html: true, prose: 28, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Vega Labs], routes_by_hash: true, lines: "Bills\nStaff\nTasks\nSummary\nSettings\nVega Labs\nOwed: -$20.00\nDelete", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 53
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 135]
      - - '    '
        - *0302836f
        - ' '
        - [52, main., [main], '', [168, 21, 1392, 135], [[101, h1., [heading], '', [168, 21, 1392, 58], [Vega Labs]], [102, p., [], '', [168, 80, 1392, 98], ['Owed: -$20.00']], [100, button., [], '', [168, 114, 223, 135], [Delete]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
'test_the_false_twin_never_passes[orders: Go to Detail]':
- {action: clear}
- &5c187710
  action: open "http://127.0.0.1:<port 0>"
  asked: &fc2877b0 [*e1264290, [server, 0, GET, /, {}, {}, '', 54261cc2]]
  documents: 1
  answers: &3fa9526c
    read:
      url: http://127.0.0.1:<port 0>/
      title: Orders | Back Office
      subject: [All orders, Orders | Back Office]
      text: &9f1da3e2 'Orders Products Detail Form Cart (12) All orders Order Customer Status Payment Total Date #17 Ana Ruiz Shipped Unpaid $1,200.50 2031-01-05 Open Mark shipped Delete #170 Ana Ruiz-Smith Pending Paid $99.00 2031-02-05 Open Mark shipped Delete #18 Bo Chan Cancelled Refunded $0.00 2031-03-05 Open Mark shipped Delete Sum $1,299.50 Page 1 of 12 Archived orders Order Customer Status #3 Cy Dorn Delivered'
      elements:
      - &8d698110 {ref: 1, role: link, name: Orders, href: 'http://127.0.0.1:<port 0>/#/orders', region: nav, on_screen: true}
      - &80abd83e {ref: 2, role: link, name: Products, href: 'http://127.0.0.1:<port 0>/#/products', region: nav, on_screen: true}
      - &0ecf30d7 {ref: 3, role: link, name: Detail, href: 'http://127.0.0.1:<port 0>/#/order', region: nav, on_screen: true}
      - &f34a397b {ref: 4, role: link, name: Form, href: 'http://127.0.0.1:<port 0>/#/customer', region: nav, on_screen: true}
      - {ref: 5, role: textbox, name: Search, section: All orders, on_screen: true, input_type: search}
      - &1ee398d7 {ref: 6, role: link, name: '#17', href: 'http://127.0.0.1:<port 0>/#/order/0', row: &4b797a3a ['#17', Ana Ruiz, Shipped, Unpaid, '$1,200.50', '2031-01-05', Open Mark shipped Delete, Open, Mark shipped], column: Order, section: All orders, on_screen: true}
      - &0be9ddd9 {ref: 7, role: link, name: Open, href: 'http://127.0.0.1:<port 0>/#/order/0/open', row: *4b797a3a, section: All orders, on_screen: true}
      - &d0a2c6a1 {ref: 8, role: link, name: Mark shipped, href: 'http://127.0.0.1:<port 0>/#/order/0/ship', row: *4b797a3a, section: All orders, on_screen: true}
      - &0e65c458 {ref: 9, role: button, name: Delete, row: *4b797a3a, section: All orders, on_screen: true}
      - &a16bc7ca {ref: 10, role: link, name: '#170', href: 'http://127.0.0.1:<port 0>/#/order/1', row: &8d2a9eaf ['#170', Ana Ruiz-Smith, Pending, Paid, $99.00, '2031-02-05', Open Mark shipped Delete, Open, Mark shipped], column: Order, section: All orders, on_screen: true}
      - &f11dec00 {ref: 11, role: link, name: Open, href: 'http://127.0.0.1:<port 0>/#/order/1/open', row: *8d2a9eaf, section: All orders, on_screen: true}
      - &ae9e9104 {ref: 12, role: link, name: Mark shipped, href: 'http://127.0.0.1:<port 0>/#/order/1/ship', row: *8d2a9eaf, section: All orders, on_screen: true}
      - &50bd46b5 {ref: 13, role: button, name: Delete, row: *8d2a9eaf, section: All orders, on_screen: true}
      - &0010de2b {ref: 14, role: link, name: '#18', href: 'http://127.0.0.1:<port 0>/#/order/2', row: &35d1662c ['#18', Bo Chan, Cancelled, Refunded, $0.00, '2031-03-05', Open Mark shipped Delete, Open, Mark shipped], column: Order, section: All orders, on_screen: true}
      - &83f2bbd0 {ref: 15, role: link, name: Open, href: 'http://127.0.0.1:<port 0>/#/order/2/open', row: *35d1662c, section: All orders, on_screen: true}
      - &5ddbe839 {ref: 16, role: link, name: Mark shipped, href: 'http://127.0.0.1:<port 0>/#/order/2/ship', row: *35d1662c, section: All orders, on_screen: true}
      - &74d5f0ec {ref: 17, role: button, name: Delete, row: *35d1662c, section: All orders, on_screen: true}
      clues: &1d899380
        is_html: true
        prose: 317
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [All orders, Archived orders]
        routes_by_hash: true
        lines: "Orders\nProducts\nDetail\nForm Cart (12)\nAll orders\nOrder\nCustomer\nStatus\nPayment\nTotal\nDate\n#17\nAna Ruiz\nShipped\nUnpaid\n$1,200.50\n2031-01-05\nOpen\nMark shipped\nDelete\n#170\nAna Ruiz-Smith\nPending\nPaid\n$99.00\n2031-02-05\nOpen\nMark shipped\nDelete\n#18\nBo Chan\nCancelled\nRefunded\n$0.00\n2031-03-05\nOpen\nMark shipped\nDelete\nSum\n$1,299.50\nPage 1 of 12\nArchived orders\nOrder\nCustomer\nStatus\n#3\nCy Dorn\nDelivered"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - [focused]
      - ''
      - [8, 8, 1392, 395]
      - - '    '
        - &4d6fdb92
          - 19
          - header.
          - [header]
          - ''
          - [8, 8, 1392, 26]
          - - [1, a., [], '', [8, 8, 52, 25], [Orders]]
            - ' '
            - [2, a., [], '', [56, 8, 112, 25], [Products]]
            - ' '
            - [3, a., [], '', [116, 8, 155, 25], [Detail]]
            - ' '
            - &8949f1a6 [4, a., [fragment], '', [159, 8, 193, 25], [Form]]
            - ' '
            - &840553ae [18, span., [inline, fragment], '', [197, 8, 256, 25], [Cart (12)]]
        - ' '
        - - 77
          - main.
          - [main]
          - ''
          - [8, 47, 1392, 395]
          - - [20, h1., [heading], '', [8, 47, 1392, 84], [All orders]]
            - [5, input., [], Search, [8, 106, 185, 127], []]
            - ' '
            - - 64
              - table.
              - [table]
              - ''
              - [8, 127, 650, 248]
              - - - 29
                  - thead.
                  - []
                  - ''
                  - [10, 129, 648, 149]
                  - - - 28
                      - tr.
                      - [row]
                      - ''
                      - [10, 129, 648, 149]
                      - - [21, th., [cell, head], '', [10, 129, 55, 149], [Order]]
                        - [22, th., [cell, head], '', [57, 129, 163, 149], [Customer]]
                        - [23, th., [cell, head], '', [165, 129, 245, 149], [Status]]
                        - [24, th., [cell, head], '', [247, 129, 311, 149], [Payment]]
                        - [25, th., [cell, head], '', [313, 129, 379, 149], [Total]]
                        - [26, th., [cell, head], '', [381, 129, 458, 149], [Date]]
                        - [27, th., [cell, head], '', [460, 129, 648, 149], []]
                - ' '
                - - 57
                  - tbody.
                  - []
                  - ''
                  - [10, 151, 648, 224]
                  - - - 38
                      - tr.
                      - [row]
                      - ''
                      - [10, 151, 648, 174]
                      - - [30, td., [cell], '', [10, 151, 55, 174], [[6, a., [], '', [11, 153, 35, 170], ['#17']]]]
                        - [31, td., [cell], '', [57, 151, 163, 174], [Ana Ruiz]]
                        - [33, td., [cell], '', [165, 151, 245, 174], [[32, span.badge, [inline], badge, [166, 150, 233, 173], [Shipped]]]]
                        - [34, td., [cell], '', [247, 151, 311, 174], [Unpaid]]
                        - [35, td., [cell], '', [313, 151, 379, 174], ['$1,200.50']]
                        - [36, td., [cell], '', [381, 151, 458, 174], ['2031-01-05 ']]
                        - [37, td., [cell], '', [460, 151, 648, 174], [[7, a., [], '', [461, 153, 496, 170], [Open]], ' ', [8, a., [], '', [500, 153, 588, 170], [Mark shipped]], ' ', [9, button., [], '', [592, 152, 647, 173], [Delete]]]]
                    - - 47
                      - tr.
                      - [row]
                      - ''
                      - [10, 176, 648, 199]
                      - - [39, td., [cell], '', [10, 176, 55, 199], [[10, a., [], '', [11, 178, 43, 195], ['#170']]]]
                        - [40, td., [cell], '', [57, 176, 163, 199], [Ana Ruiz-Smith]]
                        - [42, td., [cell], '', [165, 176, 245, 199], [[41, span.badge, [inline], badge, [166, 175, 233, 198], [Pending]]]]
                        - [43, td., [cell], '', [247, 176, 311, 199], [Paid]]
                        - [44, td., [cell], '', [313, 176, 379, 199], [$99.00]]
                        - [45, td., [cell], '', [381, 176, 458, 199], ['2031-02-05 ']]
                        - [46, td., [cell], '', [460, 176, 648, 199], [[11, a., [], '', [461, 178, 496, 195], [Open]], ' ', [12, a., [], '', [500, 178, 588, 195], [Mark shipped]], ' ', [13, button., [], '', [592, 177, 647, 198], [Delete]]]]
                    - - 56
                      - tr.
                      - [row]
                      - ''
                      - [10, 201, 648, 224]
                      - - [48, td., [cell], '', [10, 201, 55, 224], [[14, a., [], '', [11, 203, 35, 220], ['#18']]]]
                        - [49, td., [cell], '', [57, 201, 163, 224], [Bo Chan]]
                        - [51, td., [cell], '', [165, 201, 245, 224], [[50, span.badge, [inline], badge, [166, 200, 244, 223], [Cancelled]]]]
                        - [52, td., [cell], '', [247, 201, 311, 224], [Refunded]]
                        - [53, td., [cell], '', [313, 201, 379, 224], [$0.00]]
                        - [54, td., [cell], '', [381, 201, 458, 224], ['2031-03-05 ']]
                        - [55, td., [cell], '', [460, 201, 648, 224], [[15, a., [], '', [461, 203, 496, 220], [Open]], ' ', [16, a., [], '', [500, 203, 588, 220], [Mark shipped]], ' ', [17, button., [], '', [592, 202, 647, 223], [Delete]]]]
                - - 63
                  - tfoot.
                  - [foot]
                  - ''
                  - [10, 226, 648, 246]
                  - - - 62
                      - tr.
                      - [row]
                      - ''
                      - [10, 226, 648, 246]
                      - [[58, td., [cell], '', [10, 226, 311, 246], [Sum]], [59, td., [cell], '', [313, 226, 379, 246], ['$1,299.50']], [60, td., [cell], '', [381, 226, 458, 246], []], [61, td., [cell], '', [460, 226, 648, 246], []]]
            - ' '
            - [65, p., [], '', [8, 264, 1392, 282], [Page 1 of 12]]
            - [66, h2., [heading], '', [8, 302, 1392, 329], [Archived orders]]
            - - 76
              - table.
              - [table]
              - ''
              - [8, 349, 195, 395]
              - - - 75
                  - tbody.
                  - []
                  - ''
                  - [10, 351, 193, 393]
                  - - - 70
                      - tr.
                      - [row]
                      - ''
                      - [10, 351, 193, 371]
                      - [[67, th., [cell, head], '', [10, 351, 55, 371], [Order]], [68, th., [cell, head], '', [57, 351, 126, 371], [Customer]], [69, th., [cell, head], '', [128, 351, 193, 371], [Status]]]
                    - [74, tr., [row], '', [10, 373, 193, 393], [[71, td., [cell], '', [10, 373, 55, 393], ['#3']], [72, td., [cell], '', [57, 373, 126, 393], [Cy Dorn]], [73, td., [cell], '', [128, 373, 193, 393], [Delivered]]]]
        - '   '
      width: 1400
      height: 900
      cut: false
  happened: *196fbc25
- {action: aim 3, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/order
      title: Orders | Back Office
      subject: ['Order #170', Orders | Back Office]
      text: 'Orders Products Detail Form Cart (12) Order #170 Status: Not shipped Customer: Ana Ruiz-Smith Subtotal: $90.00 Tax: $9.00 Total: $99.00 Refund: -$5.00 Paid No Gift Yes Items 3 This order is not eligible for return. The payment will be confirmed later. Approved Update Archive Stop'
      elements:
      - *8d698110
      - *80abd83e
      - *0ecf30d7
      - *f34a397b
      - {ref: 79, role: button, name: Approved, section: 'Order #170', on_screen: true}
      - {ref: 80, role: button, name: Update, section: 'Order #170', on_screen: true}
      - {ref: 81, role: button, name: Archive, section: 'Order #170', on_screen: true}
      - {ref: 82, role: button, name: Stop, section: 'Order #170', on_screen: true}
      clues:
        is_html: true
        prose: 224
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: ['Order #170']
        totals: [{label: Total, amount: $99.00, rest: ': $99.00', lines: &aac52757 [{text: 'Subtotal: $90.00', figures: [$90.00], is_item: false, group: 0}, {text: 'Tax: $9.00', figures: [$9.00], is_item: false, group: 0}], ref: 84}]
        routes_by_hash: true
        lines: "Orders\nProducts\nDetail\nForm Cart (12)\nOrder #170\nStatus: Not shipped\nCustomer: Ana Ruiz-Smith\nSubtotal: $90.00\nTax: $9.00\nTotal: $99.00\nRefund: -$5.00\nPaid\nNo\nGift\nYes\nItems\n3\nThis order is not eligible for return.\nThe payment will be confirmed later.\nApproved\nUpdate\nArchive\nStop"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - []
      - ''
      - [8, 8, 1392, 483]
      - - '    '
        - - 19
          - header.
          - [header]
          - ''
          - [8, 8, 1392, 26]
          - [[1, a., [], '', [8, 8, 52, 25], [Orders]], ' ', [2, a., [], '', [56, 8, 112, 25], [Products]], ' ', [3, a., [focused], '', [116, 8, 155, 25], [Detail]], ' ', *8949f1a6, ' ', *840553ae]
        - ' '
        - - 77
          - main.
          - [main]
          - ''
          - [8, 47, 1392, 483]
          - - [85, h1., [heading], '', [8, 47, 1392, 84], ['Order #170']]
            - [86, p., [], '', [8, 106, 1392, 124], ['Status: Not shipped']]
            - [87, p., [], '', [8, 140, 1392, 158], ['Customer: Ana Ruiz-Smith']]
            - ' '
            - [83, p., [], '', [8, 174, 1392, 192], ['Subtotal: $90.00']]
            - [88, p., [], '', [8, 208, 1392, 226], ['Tax: $9.00']]
            - [84, p., [], '', [8, 242, 1392, 260], ['Total: $99.00']]
            - [89, p., [], '', [8, 276, 1392, 294], ['Refund: -$5.00']]
            - ' '
            - - 100
              - table.
              - [table]
              - ''
              - [8, 310, 80, 378]
              - - - 99
                  - tbody.
                  - []
                  - ''
                  - [10, 312, 78, 376]
                  - - [92, tr., [row], '', [10, 312, 78, 332], [[90, th., [cell, head], '', [10, 312, 50, 332], [Paid]], [91, td., [cell], '', [52, 312, 78, 332], ['No']]]]
                    - [95, tr., [row], '', [10, 334, 78, 354], [[93, th., [cell, head], '', [10, 334, 50, 354], [Gift]], [94, td., [cell], '', [52, 334, 78, 354], ['Yes']]]]
                    - [98, tr., [row], '', [10, 356, 78, 376], [[96, th., [cell, head], '', [10, 356, 50, 376], [Items]], [97, td., [cell], '', [52, 356, 78, 376], ['3']]]]
            - ' '
            - [101, p., [], '', [8, 394, 1392, 412], [This order is not eligible for return.]]
            - [102, p., [], '', [8, 428, 1392, 446], [The payment will be confirmed later.]]
            - [79, button., [], '', [8, 462, 81, 483], [Approved]]
            - ' '
            - [80, button., [], '', [85, 462, 144, 483], [Update]]
            - [81, button., [], '', [144, 462, 205, 483], [Archive]]
            - ' '
            - [82, button., [], '', [209, 462, 252, 483], [Stop]]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 80, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/order
      title: Orders | Back Office
      subject: ['Order #170', Orders | Back Office]
      text: 'Orders Products Detail Form Cart (12) Order could not be updated Order #170 Status: Not shipped Customer: Ana Ruiz-Smith Subtotal: $90.00 Tax: $9.00 Total: $99.00 Refund: -$5.00 Paid No Gift Yes Items 3 This order is not eligible for return. The payment will be confirmed later. Approved Update Archive Stop'
      elements:
      - *8d698110
      - *80abd83e
      - *0ecf30d7
      - *f34a397b
      - {ref: 103, role: button, name: Approved, section: 'Order #170', on_screen: true}
      - {ref: 104, role: button, name: Update, section: 'Order #170', on_screen: true}
      - {ref: 105, role: button, name: Archive, section: 'Order #170', on_screen: true}
      - {ref: 106, role: button, name: Stop, section: 'Order #170', on_screen: true}
      notices: [{text: Order could not be updated, error: true}]
      clues:
        is_html: true
        prose: 250
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: ['Order #170']
        totals: [{label: Total, amount: $99.00, rest: ': $99.00', lines: *aac52757, ref: 108}]
        routes_by_hash: true
        lines: "Orders\nProducts\nDetail\nForm Cart (12)\nOrder could not be updated\nOrder #170\nStatus: Not shipped\nCustomer: Ana Ruiz-Smith\nSubtotal: $90.00\nTax: $9.00\nTotal: $99.00\nRefund: -$5.00\nPaid\nNo\nGift\nYes\nItems\n3\nThis order is not eligible for return.\nThe payment will be confirmed later.\nApproved\nUpdate\nArchive\nStop"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - [focused]
      - ''
      - [8, 8, 1392, 501]
      - - '    '
        - *4d6fdb92
        - ' '
        - - 77
          - main.
          - [main]
          - ''
          - [8, 26, 1392, 501]
          - - [109, div.alert-danger, [], alert-danger, [8, 26, 1392, 44], [Order could not be updated]]
            - [110, h1., [heading], '', [8, 65, 1392, 102], ['Order #170']]
            - [111, p., [], '', [8, 124, 1392, 142], ['Status: Not shipped']]
            - [112, p., [], '', [8, 158, 1392, 176], ['Customer: Ana Ruiz-Smith']]
            - ' '
            - [107, p., [], '', [8, 192, 1392, 210], ['Subtotal: $90.00']]
            - [113, p., [], '', [8, 226, 1392, 244], ['Tax: $9.00']]
            - [108, p., [], '', [8, 260, 1392, 278], ['Total: $99.00']]
            - [114, p., [], '', [8, 294, 1392, 312], ['Refund: -$5.00']]
            - ' '
            - - 125
              - table.
              - [table]
              - ''
              - [8, 328, 80, 396]
              - - - 124
                  - tbody.
                  - []
                  - ''
                  - [10, 330, 78, 394]
                  - - [117, tr., [row], '', [10, 330, 78, 350], [[115, th., [cell, head], '', [10, 330, 50, 350], [Paid]], [116, td., [cell], '', [52, 330, 78, 350], ['No']]]]
                    - [120, tr., [row], '', [10, 352, 78, 372], [[118, th., [cell, head], '', [10, 352, 50, 372], [Gift]], [119, td., [cell], '', [52, 352, 78, 372], ['Yes']]]]
                    - [123, tr., [row], '', [10, 374, 78, 394], [[121, th., [cell, head], '', [10, 374, 50, 394], [Items]], [122, td., [cell], '', [52, 374, 78, 394], ['3']]]]
            - ' '
            - [126, p., [], '', [8, 412, 1392, 430], [This order is not eligible for return.]]
            - [127, p., [], '', [8, 446, 1392, 464], [The payment will be confirmed later.]]
            - [103, button., [], '', [8, 480, 81, 501], [Approved]]
            - ' '
            - [104, button., [], '', [85, 480, 144, 501], [Update]]
            - [105, button., [], '', [144, 480, 205, 501], [Archive]]
            - ' '
            - [106, button., [], '', [209, 480, 252, 501], [Stop]]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 105, result: [0, 0]}
- action: click
  asked: *79f03f51
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/order
      title: Orders | Back Office
      subject: ['Order #170', Orders | Back Office]
      text: 'Orders Products Detail Form Cart (12) 0 orders archived Order #170 Status: Not shipped Customer: Ana Ruiz-Smith Subtotal: $90.00 Tax: $9.00 Total: $99.00 Refund: -$5.00 Paid No Gift Yes Items 3 This order is not eligible for return. The payment will be confirmed later. Approved Update Archive Stop'
      elements:
      - *8d698110
      - *80abd83e
      - *0ecf30d7
      - *f34a397b
      - {ref: 128, role: button, name: Approved, section: 'Order #170', on_screen: true}
      - {ref: 129, role: button, name: Update, section: 'Order #170', on_screen: true}
      - {ref: 130, role: button, name: Archive, section: 'Order #170', on_screen: true}
      - {ref: 131, role: button, name: Stop, section: 'Order #170', on_screen: true}
      notices: [{text: 0 orders archived}]
      clues:
        is_html: true
        prose: 241
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: ['Order #170']
        totals: [{label: Total, amount: $99.00, rest: ': $99.00', lines: *aac52757, ref: 133}]
        routes_by_hash: true
        lines: "Orders\nProducts\nDetail\nForm Cart (12)\n0 orders archived\nOrder #170\nStatus: Not shipped\nCustomer: Ana Ruiz-Smith\nSubtotal: $90.00\nTax: $9.00\nTotal: $99.00\nRefund: -$5.00\nPaid\nNo\nGift\nYes\nItems\n3\nThis order is not eligible for return.\nThe payment will be confirmed later.\nApproved\nUpdate\nArchive\nStop"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - [focused]
      - ''
      - [8, 8, 1392, 501]
      - - '    '
        - *4d6fdb92
        - ' '
        - - 77
          - main.
          - [main]
          - ''
          - [8, 26, 1392, 501]
          - - [134, div., [], '', [8, 26, 1392, 44], [0 orders archived]]
            - [135, h1., [heading], '', [8, 65, 1392, 102], ['Order #170']]
            - [136, p., [], '', [8, 124, 1392, 142], ['Status: Not shipped']]
            - [137, p., [], '', [8, 158, 1392, 176], ['Customer: Ana Ruiz-Smith']]
            - ' '
            - [132, p., [], '', [8, 192, 1392, 210], ['Subtotal: $90.00']]
            - [138, p., [], '', [8, 226, 1392, 244], ['Tax: $9.00']]
            - [133, p., [], '', [8, 260, 1392, 278], ['Total: $99.00']]
            - [139, p., [], '', [8, 294, 1392, 312], ['Refund: -$5.00']]
            - ' '
            - - 150
              - table.
              - [table]
              - ''
              - [8, 328, 80, 396]
              - - - 149
                  - tbody.
                  - []
                  - ''
                  - [10, 330, 78, 394]
                  - - [142, tr., [row], '', [10, 330, 78, 350], [[140, th., [cell, head], '', [10, 330, 50, 350], [Paid]], [141, td., [cell], '', [52, 330, 78, 350], ['No']]]]
                    - [145, tr., [row], '', [10, 352, 78, 372], [[143, th., [cell, head], '', [10, 352, 50, 372], [Gift]], [144, td., [cell], '', [52, 352, 78, 372], ['Yes']]]]
                    - [148, tr., [row], '', [10, 374, 78, 394], [[146, th., [cell, head], '', [10, 374, 50, 394], [Items]], [147, td., [cell], '', [52, 374, 78, 394], ['3']]]]
            - ' '
            - [151, p., [], '', [8, 412, 1392, 430], [This order is not eligible for return.]]
            - [152, p., [], '', [8, 446, 1392, 464], [The payment will be confirmed later.]]
            - [128, button., [], '', [8, 480, 81, 501], [Approved]]
            - ' '
            - [129, button., [], '', [85, 480, 144, 501], [Update]]
            - [130, button., [], '', [144, 480, 205, 501], [Archive]]
            - ' '
            - [131, button., [], '', [209, 480, 252, 501], [Stop]]
        - '   '
      width: 1400
      height: 900
      cut: false
  happened: *6c79b44c
- {action: aim 131, result: [0, 0]}
- action: click
  asked: *79f03f51
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/order
      title: Orders | Back Office
      subject: ['Order #170', Orders | Back Office]
      text: 'Orders Products Detail Form Cart (12) Order #170 will be cancelled Order #170 Status: Not shipped Customer: Ana Ruiz-Smith Subtotal: $90.00 Tax: $9.00 Total: $99.00 Refund: -$5.00 Paid No Gift Yes Items 3 This order is not eligible for return. The payment will be confirmed later. Approved Update Archive Stop'
      elements:
      - *8d698110
      - *80abd83e
      - *0ecf30d7
      - *f34a397b
      - {ref: 153, role: button, name: Approved, section: 'Order #170', on_screen: true}
      - {ref: 154, role: button, name: Update, section: 'Order #170', on_screen: true}
      - {ref: 155, role: button, name: Archive, section: 'Order #170', on_screen: true}
      - {ref: 156, role: button, name: Stop, section: 'Order #170', on_screen: true}
      notices: [{text: 'Order #170 will be cancelled'}]
      clues:
        is_html: true
        prose: 252
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: ['Order #170']
        totals: [{label: Total, amount: $99.00, rest: ': $99.00', lines: *aac52757, ref: 158}]
        routes_by_hash: true
        lines: "Orders\nProducts\nDetail\nForm Cart (12)\nOrder #170 will be cancelled\nOrder #170\nStatus: Not shipped\nCustomer: Ana Ruiz-Smith\nSubtotal: $90.00\nTax: $9.00\nTotal: $99.00\nRefund: -$5.00\nPaid\nNo\nGift\nYes\nItems\n3\nThis order is not eligible for return.\nThe payment will be confirmed later.\nApproved\nUpdate\nArchive\nStop"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - [focused]
      - ''
      - [8, 8, 1392, 501]
      - - '    '
        - *4d6fdb92
        - ' '
        - - 77
          - main.
          - [main]
          - ''
          - [8, 26, 1392, 501]
          - - [159, div., [], '', [8, 26, 1392, 44], ['Order #170 will be cancelled']]
            - [160, h1., [heading], '', [8, 65, 1392, 102], ['Order #170']]
            - [161, p., [], '', [8, 124, 1392, 142], ['Status: Not shipped']]
            - [162, p., [], '', [8, 158, 1392, 176], ['Customer: Ana Ruiz-Smith']]
            - ' '
            - [157, p., [], '', [8, 192, 1392, 210], ['Subtotal: $90.00']]
            - [163, p., [], '', [8, 226, 1392, 244], ['Tax: $9.00']]
            - [158, p., [], '', [8, 260, 1392, 278], ['Total: $99.00']]
            - [164, p., [], '', [8, 294, 1392, 312], ['Refund: -$5.00']]
            - ' '
            - - 175
              - table.
              - [table]
              - ''
              - [8, 328, 80, 396]
              - - - 174
                  - tbody.
                  - []
                  - ''
                  - [10, 330, 78, 394]
                  - - [167, tr., [row], '', [10, 330, 78, 350], [[165, th., [cell, head], '', [10, 330, 50, 350], [Paid]], [166, td., [cell], '', [52, 330, 78, 350], ['No']]]]
                    - [170, tr., [row], '', [10, 352, 78, 372], [[168, th., [cell, head], '', [10, 352, 50, 372], [Gift]], [169, td., [cell], '', [52, 352, 78, 372], ['Yes']]]]
                    - [173, tr., [row], '', [10, 374, 78, 394], [[171, th., [cell, head], '', [10, 374, 50, 394], [Items]], [172, td., [cell], '', [52, 374, 78, 394], ['3']]]]
            - ' '
            - [176, p., [], '', [8, 412, 1392, 430], [This order is not eligible for return.]]
            - [177, p., [], '', [8, 446, 1392, 464], [The payment will be confirmed later.]]
            - [153, button., [], '', [8, 480, 81, 501], [Approved]]
            - ' '
            - [154, button., [], '', [85, 480, 144, 501], [Update]]
            - [155, button., [], '', [144, 480, 205, 501], [Archive]]
            - ' '
            - [156, button., [], '', [209, 480, 252, 501], [Stop]]
        - '   '
      width: 1400
      height: 900
      cut: false
  happened: *6c79b44c
'test_the_false_twin_never_passes[orders: Go to Form]':
- {action: clear}
- *5c187710
- {action: aim 4, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/customer
      title: Orders | Back Office
      subject: [Edit customer, Orders | Back Office]
      text: Orders Products Detail Form Cart (12) Edit customer First name Last name Email Backup email Age Plan Limit Monthly Yearly
      elements:
      - *8d698110
      - *80abd83e
      - *0ecf30d7
      - *f34a397b
      - {ref: 80, role: textbox, name: First name, row: [First name], section: Edit customer, form: 79, on_screen: true, input_type: text, value: Ana}
      - {ref: 81, role: textbox, name: Last name, row: [Last name], section: Edit customer, form: 79, on_screen: true, input_type: text, value: Ruiz-Smith}
      - {ref: 82, role: textbox, name: Email, row: [Email], section: Edit customer, form: 79, on_screen: true, input_type: text, value: joann@example.com}
      - {ref: 83, role: textbox, name: Backup email, row: [Backup email], section: Edit customer, form: 79, on_screen: true, input_type: text}
      - {ref: 84, role: textbox, name: Age, row: [Age], section: Edit customer, form: 79, on_screen: true, input_type: number, value: '30', readonly: true}
      - {ref: 85, role: select, name: Plan, row: [Plan, Pro Plus], section: Edit customer, form: 79, on_screen: true, value: Pro Plus, options: [Pro Plus, Pro]}
      - {ref: 86, role: textbox, name: Limit, row: [Limit], section: Edit customer, form: 79, on_screen: true, input_type: text, value: '1,000'}
      - {ref: 87, role: radio, name: Monthly, hint: term, row: [Monthly], section: Edit customer, form: 79, on_screen: true, input_type: radio, checked: true}
      - {ref: 88, role: radio, name: Yearly, hint: term, row: [Yearly], section: Edit customer, form: 79, on_screen: true, input_type: radio}
      clues: {is_html: true, prose: 74, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Edit customer], routes_by_hash: true, lines: "Orders\nProducts\nDetail\nForm Cart (12)\nEdit customer\nFirst name\nLast name\nEmail\nBackup email\nAge\nPlan\nLimit\nMonthly\nYearly", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - []
      - ''
      - [8, 8, 1392, 149]
      - - '    '
        - - 19
          - header.
          - [header]
          - ''
          - [8, 8, 1392, 26]
          - [[1, a., [], '', [8, 8, 52, 25], [Orders]], ' ', [2, a., [], '', [56, 8, 112, 25], [Products]], ' ', [3, a., [], '', [116, 8, 155, 25], [Detail]], ' ', [4, a., [fragment, focused], '', [159, 8, 193, 25], [Form]], ' ', *840553ae]
        - ' '
        - - 77
          - main.
          - [main]
          - ''
          - [8, 47, 1392, 149]
          - - [89, h1., [heading], '', [8, 47, 1392, 84], [Edit customer]]
            - - 79
              - form.
              - [form]
              - ''
              - [8, 106, 1392, 149]
              - - [90, label., [], '', [8, 107, 257, 124], ['First name ', [80, input., [], '', [80, 106, 257, 127], []]]]
                - [91, label., [], '', [257, 107, 504, 124], ['Last name ', [81, input., [], '', [327, 106, 504, 127], []]]]
                - ' '
                - [92, label., [], '', [508, 107, 727, 124], ['Email ', [82, input., [], '', [550, 106, 727, 127], []]]]
                - [93, label., [], '', [727, 107, 997, 124], ['Backup email ', [83, input., [], '', [820, 106, 997, 127], []]]]
                - [94, label., [], '', [997, 107, 1205, 124], ['Age ', [84, input., [], '', [1028, 106, 1205, 127], []]]]
                - ' '
                - [95, label., [], '', [1209, 107, 1314, 124], ['Plan ', [85, select., [], '', [1241, 107, 1314, 126], []]]]
                - [96, label., [], '', [8, 107, 1350, 146], ['Limit ', [86, input., [], '', [8, 128, 185, 149], []]]]
                - ' '
                - [97, label., [], '', [189, 129, 269, 146], [[87, input., [], '', [194, 130, 207, 143], []], ' Monthly']]
                - [98, label., [], '', [269, 129, 335, 146], [[88, input., [], '', [274, 130, 287, 143], []], ' Yearly']]
        - '   '
      width: 1400
      height: 900
      cut: false
'test_the_false_twin_never_passes[orders: Go to Products]':
- {action: clear}
- *5c187710
- {action: aim 2, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/products
      title: Orders | Back Office
      subject: [Products, Orders | Back Office]
      text: Orders Products Detail Form Cart (12) Products Green Tea $9.00 $7.00 In stock Add to cart Green Tea Latte $4.00 Out of stock Add to cart Mug $12.00 Not available Add to cart More
      elements:
      - *8d698110
      - *80abd83e
      - *0ecf30d7
      - *f34a397b
      - {ref: 79, role: button, name: Add to cart, row: [Green Tea, $9.00 $7.00, In stock, Add to cart], section: Green Tea, on_screen: true}
      - {ref: 80, role: button, name: Add to cart, row: [Green Tea Latte, $4.00, Out of stock, Add to cart], section: Green Tea Latte, on_screen: true}
      - {ref: 81, role: button, name: Add to cart, row: [Mug, $12.00, Not available, Add to cart], section: Mug, on_screen: true}
      - {ref: 82, role: button, name: More, section: Products, folded: true, on_screen: true}
      clues:
        is_html: true
        prose: 126
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Products, Green Tea, Green Tea Latte, Mug]
        routes_by_hash: true
        lines: "Orders\nProducts\nDetail\nForm Cart (12)\nProducts\nGreen Tea\n$9.00 $7.00\nIn stock\nAdd to cart\nGreen Tea Latte\n$4.00\nOut of stock\nAdd to cart\nMug\n$12.00\nNot available\nAdd to cart\nMore"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - []
      - ''
      - [8, 8, 1392, 587]
      - - '    '
        - - 19
          - header.
          - [header]
          - ''
          - [8, 8, 1392, 26]
          - [[1, a., [], '', [8, 8, 52, 25], [Orders]], ' ', [2, a., [focused], '', [56, 8, 112, 25], [Products]], ' ', [3, a., [], '', [116, 8, 155, 25], [Detail]], ' ', *8949f1a6, ' ', *840553ae]
        - ' '
        - - 77
          - main.
          - [main]
          - ''
          - [8, 47, 1392, 587]
          - - [83, h1., [heading], '', [8, 47, 1392, 84], [Products]]
            - - 97
              - div.grid
              - []
              - grid
              - [8, 106, 1392, 565]
              - - - 88
                  - div.card
                  - []
                  - card
                  - [12, 106, 1388, 256]
                  - - [84, h3., [heading], '', [13, 126, 1387, 148], [Green Tea]]
                    - [86, p.price, [], price, [13, 166, 1387, 184], [[85, s., [inline, fragment, superseded], '', [13, 166, 49, 183], [$9.00]], ' $7.00']]
                    - [87, p., [], '', [13, 200, 1387, 218], [In stock]]
                    - [79, button., [], '', [13, 234, 93, 255], [Add to cart]]
                - - 92
                  - div.card
                  - []
                  - card
                  - [12, 260, 1388, 411]
                  - - [89, h3., [heading], '', [13, 280, 1387, 302], [Green Tea Latte]]
                    - [90, p.price, [], price, [13, 321, 1387, 339], [$4.00]]
                    - [91, p., [], '', [13, 355, 1387, 373], [Out of stock]]
                    - [80, button., [], '', [13, 389, 93, 410], [Add to cart]]
                - - 96
                  - div.card
                  - []
                  - card
                  - [12, 415, 1388, 565]
                  - [[93, h3., [heading], '', [13, 434, 1387, 456], [Mug]], [94, p.price, [], price, [13, 475, 1387, 493], [$12.00]], [95, p., [], '', [13, 509, 1387, 527], [Not available]], [81, button., [], '', [13, 543, 93, 564], [Add to cart]]]
            - ' '
            - [98, details., [], '', [8, 569, 1392, 587], [[82, summary., [closed], '', [8, 569, 1392, 587], [More]]]]
        - '   '
      width: 1400
      height: 900
      cut: false
'test_the_false_twin_never_passes[orders: Reload0]':
- {action: clear}
- *5c187710
- &431410dd {action: 'open "http://127.0.0.1:<port 0>/"', asked: *fc2877b0, documents: 1, answers: *3fa9526c, happened: *196fbc25}
- {action: aim 5, result: [0, 0]}
- {action: click}
- {action: selectContents 5, result: true}
- action: type "Ana"
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Orders | Back Office
      subject: [All orders, Orders | Back Office]
      text: *9f1da3e2
      elements:
      - *8d698110
      - *80abd83e
      - *0ecf30d7
      - *f34a397b
      - {ref: 5, role: textbox, name: Search, section: All orders, on_screen: true, input_type: search, value: Ana}
      - *1ee398d7
      - *0be9ddd9
      - *d0a2c6a1
      - *0e65c458
      - *a16bc7ca
      - *f11dec00
      - *ae9e9104
      - *50bd46b5
      - *0010de2b
      - *83f2bbd0
      - *5ddbe839
      - *74d5f0ec
      clues: *1d899380
- action: leaveField
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Orders | Back Office
      subject: [All orders, Orders | Back Office]
      text: &911f1520 'Orders Products Detail Form Cart (12) All orders Order Customer Status Payment Total Date #17 Ana Ruiz Shipped Unpaid $1,200.50 2031-01-05 Open Mark shipped Delete #170 Ana Ruiz-Smith Pending Paid $99.00 2031-02-05 Open Mark shipped Delete Sum $1,299.50 Page 1 of 12 Archived orders Order Customer Status #3 Cy Dorn Delivered'
      elements:
      - *8d698110
      - *80abd83e
      - *0ecf30d7
      - *f34a397b
      - {ref: 79, role: textbox, name: Search, section: All orders, on_screen: true, input_type: search, value: Ana}
      - &de22ed42 {ref: 80, role: link, name: '#17', href: 'http://127.0.0.1:<port 0>/#/order/0', row: *4b797a3a, column: Order, section: All orders, on_screen: true}
      - &690c6be0 {ref: 81, role: link, name: Open, href: 'http://127.0.0.1:<port 0>/#/order/0/open', row: *4b797a3a, section: All orders, on_screen: true}
      - &f5f13ddc {ref: 82, role: link, name: Mark shipped, href: 'http://127.0.0.1:<port 0>/#/order/0/ship', row: *4b797a3a, section: All orders, on_screen: true}
      - &71a02f03 {ref: 83, role: button, name: Delete, row: *4b797a3a, section: All orders, on_screen: true}
      - &1f2381bb {ref: 84, role: link, name: '#170', href: 'http://127.0.0.1:<port 0>/#/order/1', row: *8d2a9eaf, column: Order, section: All orders, on_screen: true}
      - &8ba289c5 {ref: 85, role: link, name: Open, href: 'http://127.0.0.1:<port 0>/#/order/1/open', row: *8d2a9eaf, section: All orders, on_screen: true}
      - &2a5cbee9 {ref: 86, role: link, name: Mark shipped, href: 'http://127.0.0.1:<port 0>/#/order/1/ship', row: *8d2a9eaf, section: All orders, on_screen: true}
      - &da8cb1e9 {ref: 87, role: button, name: Delete, row: *8d2a9eaf, section: All orders, on_screen: true}
      clues: &8f3232d6
        is_html: true
        prose: 253
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [All orders, Archived orders]
        routes_by_hash: true
        lines: "Orders\nProducts\nDetail\nForm Cart (12)\nAll orders\nOrder\nCustomer\nStatus\nPayment\nTotal\nDate\n#17\nAna Ruiz\nShipped\nUnpaid\n$1,200.50\n2031-01-05\nOpen\nMark shipped\nDelete\n#170\nAna Ruiz-Smith\nPending\nPaid\n$99.00\n2031-02-05\nOpen\nMark shipped\nDelete\nSum\n$1,299.50\nPage 1 of 12\nArchived orders\nOrder\nCustomer\nStatus\n#3\nCy Dorn\nDelivered"
        text_is_whole: true
    contentOf 79: {drawn: Ana, held: Ana, onward: [Ana], is_an_editor: false}
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - [focused]
      - ''
      - [8, 8, 1392, 370]
      - - '    '
        - *4d6fdb92
        - ' '
        - - 77
          - main.
          - [main]
          - ''
          - [8, 47, 1392, 370]
          - - [88, h1., [heading], '', [8, 47, 1392, 84], [All orders]]
            - [79, input., [], Search, [8, 106, 185, 127], []]
            - ' '
            - - 123
              - table.
              - [table]
              - ''
              - [8, 127, 636, 223]
              - - - 97
                  - thead.
                  - []
                  - ''
                  - [10, 129, 634, 149]
                  - - - 96
                      - tr.
                      - [row]
                      - ''
                      - [10, 129, 634, 149]
                      - - [89, th., [cell, head], '', [10, 129, 55, 149], [Order]]
                        - [90, th., [cell, head], '', [57, 129, 163, 149], [Customer]]
                        - [91, th., [cell, head], '', [165, 129, 234, 149], [Status]]
                        - [92, th., [cell, head], '', [236, 129, 298, 149], [Payment]]
                        - [93, th., [cell, head], '', [300, 129, 366, 149], [Total]]
                        - [94, th., [cell, head], '', [368, 129, 445, 149], [Date]]
                        - [95, th., [cell, head], '', [447, 129, 634, 149], []]
                - ' '
                - - 116
                  - tbody.
                  - []
                  - ''
                  - [10, 151, 634, 199]
                  - - - 106
                      - tr.
                      - [row]
                      - ''
                      - [10, 151, 634, 174]
                      - - [98, td., [cell], '', [10, 151, 55, 174], [[80, a., [], '', [11, 153, 35, 170], ['#17']]]]
                        - [99, td., [cell], '', [57, 151, 163, 174], [Ana Ruiz]]
                        - [101, td., [cell], '', [165, 151, 234, 174], [[100, span.badge, [inline], badge, [166, 150, 233, 173], [Shipped]]]]
                        - [102, td., [cell], '', [236, 151, 298, 174], [Unpaid]]
                        - [103, td., [cell], '', [300, 151, 366, 174], ['$1,200.50']]
                        - [104, td., [cell], '', [368, 151, 445, 174], ['2031-01-05 ']]
                        - [105, td., [cell], '', [447, 151, 634, 174], [[81, a., [], '', [448, 153, 482, 170], [Open]], ' ', [82, a., [], '', [486, 153, 575, 170], [Mark shipped]], ' ', [83, button., [], '', [579, 152, 633, 173], [Delete]]]]
                    - - 115
                      - tr.
                      - [row]
                      - ''
                      - [10, 176, 634, 199]
                      - - [107, td., [cell], '', [10, 176, 55, 199], [[84, a., [], '', [11, 178, 43, 195], ['#170']]]]
                        - [108, td., [cell], '', [57, 176, 163, 199], [Ana Ruiz-Smith]]
                        - [110, td., [cell], '', [165, 176, 234, 199], [[109, span.badge, [inline], badge, [166, 175, 233, 198], [Pending]]]]
                        - [111, td., [cell], '', [236, 176, 298, 199], [Paid]]
                        - [112, td., [cell], '', [300, 176, 366, 199], [$99.00]]
                        - [113, td., [cell], '', [368, 176, 445, 199], ['2031-02-05 ']]
                        - [114, td., [cell], '', [447, 176, 634, 199], [[85, a., [], '', [448, 178, 482, 195], [Open]], ' ', [86, a., [], '', [486, 178, 575, 195], [Mark shipped]], ' ', [87, button., [], '', [579, 177, 633, 198], [Delete]]]]
                - - 122
                  - tfoot.
                  - [foot]
                  - ''
                  - [10, 201, 634, 221]
                  - - - 121
                      - tr.
                      - [row]
                      - ''
                      - [10, 201, 634, 221]
                      - [[117, td., [cell], '', [10, 201, 298, 221], [Sum]], [118, td., [cell], '', [300, 201, 366, 221], ['$1,299.50']], [119, td., [cell], '', [368, 201, 445, 221], []], [120, td., [cell], '', [447, 201, 634, 221], []]]
            - ' '
            - [124, p., [], '', [8, 239, 1392, 257], [Page 1 of 12]]
            - [125, h2., [heading], '', [8, 277, 1392, 304], [Archived orders]]
            - - 135
              - table.
              - [table]
              - ''
              - [8, 324, 195, 370]
              - - - 134
                  - tbody.
                  - []
                  - ''
                  - [10, 326, 193, 368]
                  - - - 129
                      - tr.
                      - [row]
                      - ''
                      - [10, 326, 193, 346]
                      - [[126, th., [cell, head], '', [10, 326, 55, 346], [Order]], [127, th., [cell, head], '', [57, 326, 126, 346], [Customer]], [128, th., [cell, head], '', [128, 326, 193, 346], [Status]]]
                    - [133, tr., [row], '', [10, 348, 193, 368], [[130, td., [cell], '', [10, 348, 55, 368], ['#3']], [131, td., [cell], '', [57, 348, 126, 368], [Cy Dorn]], [132, td., [cell], '', [128, 348, 193, 368], [Delivered]]]]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 79, result: [0, 0]}
- {action: click}
- {action: selectContents 79, result: true}
- action: type "Ruiz-Smith"
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Orders | Back Office
      subject: [All orders, Orders | Back Office]
      text: *911f1520
      elements: [*8d698110, *80abd83e, *0ecf30d7, *f34a397b, {ref: 79, role: textbox, name: Search, section: All orders, on_screen: true, input_type: search, value: Ruiz-Smith}, *de22ed42, *690c6be0, *f5f13ddc, *71a02f03, *1f2381bb, *8ba289c5, *2a5cbee9, *da8cb1e9]
      clues: *8f3232d6
- action: leaveField
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Orders | Back Office
      subject: [All orders, Orders | Back Office]
      text: 'Orders Products Detail Form Cart (12) All orders Order Customer Status Payment Total Date #170 Ana Ruiz-Smith Pending Paid $99.00 2031-02-05 Open Mark shipped Delete Sum $1,299.50 Page 1 of 12 Archived orders Order Customer Status #3 Cy Dorn Delivered'
      elements:
      - *8d698110
      - *80abd83e
      - *0ecf30d7
      - *f34a397b
      - {ref: 136, role: textbox, name: Search, section: All orders, on_screen: true, input_type: search, value: Ruiz-Smith}
      - {ref: 137, role: link, name: '#170', href: 'http://127.0.0.1:<port 0>/#/order/0', row: *8d2a9eaf, column: Order, section: All orders, on_screen: true}
      - {ref: 138, role: link, name: Open, href: 'http://127.0.0.1:<port 0>/#/order/0/open', row: *8d2a9eaf, section: All orders, on_screen: true}
      - {ref: 139, role: link, name: Mark shipped, href: 'http://127.0.0.1:<port 0>/#/order/0/ship', row: *8d2a9eaf, section: All orders, on_screen: true}
      - {ref: 140, role: button, name: Delete, row: *8d2a9eaf, section: All orders, on_screen: true}
      clues:
        is_html: true
        prose: 188
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [All orders, Archived orders]
        routes_by_hash: true
        lines: "Orders\nProducts\nDetail\nForm Cart (12)\nAll orders\nOrder\nCustomer\nStatus\nPayment\nTotal\nDate\n#170\nAna Ruiz-Smith\nPending\nPaid\n$99.00\n2031-02-05\nOpen\nMark shipped\nDelete\nSum\n$1,299.50\nPage 1 of 12\nArchived orders\nOrder\nCustomer\nStatus\n#3\nCy Dorn\nDelivered"
        text_is_whole: true
    contentOf 136: {drawn: Ruiz-Smith, held: Ruiz-Smith, onward: [Ruiz-Smith], is_an_editor: false}
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - [focused]
      - ''
      - [8, 8, 1392, 345]
      - - '    '
        - *4d6fdb92
        - ' '
        - &5ff6c0d9
          - 77
          - main.
          - [main]
          - ''
          - [8, 47, 1392, 345]
          - - [141, h1., [heading], '', [8, 47, 1392, 84], [All orders]]
            - [136, input., [], Search, [8, 106, 185, 127], []]
            - ' '
            - - 167
              - table.
              - [table]
              - ''
              - [8, 127, 636, 198]
              - - - 150
                  - thead.
                  - []
                  - ''
                  - [10, 129, 634, 149]
                  - - - 149
                      - tr.
                      - [row]
                      - ''
                      - [10, 129, 634, 149]
                      - - [142, th., [cell, head], '', [10, 129, 55, 149], [Order]]
                        - [143, th., [cell, head], '', [57, 129, 163, 149], [Customer]]
                        - [144, th., [cell, head], '', [165, 129, 234, 149], [Status]]
                        - [145, th., [cell, head], '', [236, 129, 298, 149], [Payment]]
                        - [146, th., [cell, head], '', [300, 129, 366, 149], [Total]]
                        - [147, th., [cell, head], '', [368, 129, 445, 149], [Date]]
                        - [148, th., [cell, head], '', [447, 129, 634, 149], []]
                - ' '
                - - 160
                  - tbody.
                  - []
                  - ''
                  - [10, 151, 634, 174]
                  - - - 159
                      - tr.
                      - [row]
                      - ''
                      - [10, 151, 634, 174]
                      - - [151, td., [cell], '', [10, 151, 55, 174], [[137, a., [], '', [11, 153, 43, 170], ['#170']]]]
                        - [152, td., [cell], '', [57, 151, 163, 174], [Ana Ruiz-Smith]]
                        - [154, td., [cell], '', [165, 151, 234, 174], [[153, span.badge, [inline], badge, [166, 150, 233, 173], [Pending]]]]
                        - [155, td., [cell], '', [236, 151, 298, 174], [Paid]]
                        - [156, td., [cell], '', [300, 151, 366, 174], [$99.00]]
                        - [157, td., [cell], '', [368, 151, 445, 174], ['2031-02-05 ']]
                        - [158, td., [cell], '', [447, 151, 634, 174], [[138, a., [], '', [448, 153, 482, 170], [Open]], ' ', [139, a., [], '', [486, 153, 575, 170], [Mark shipped]], ' ', [140, button., [], '', [579, 152, 633, 173], [Delete]]]]
                - - 166
                  - tfoot.
                  - [foot]
                  - ''
                  - [10, 176, 634, 196]
                  - - - 165
                      - tr.
                      - [row]
                      - ''
                      - [10, 176, 634, 196]
                      - [[161, td., [cell], '', [10, 176, 298, 196], [Sum]], [162, td., [cell], '', [300, 176, 366, 196], ['$1,299.50']], [163, td., [cell], '', [368, 176, 445, 196], []], [164, td., [cell], '', [447, 176, 634, 196], []]]
            - ' '
            - [168, p., [], '', [8, 214, 1392, 232], [Page 1 of 12]]
            - [169, h2., [heading], '', [8, 252, 1392, 279], [Archived orders]]
            - - 179
              - table.
              - [table]
              - ''
              - [8, 299, 195, 345]
              - - - 178
                  - tbody.
                  - []
                  - ''
                  - [10, 301, 193, 343]
                  - - - 173
                      - tr.
                      - [row]
                      - ''
                      - [10, 301, 193, 321]
                      - [[170, th., [cell, head], '', [10, 301, 55, 321], [Order]], [171, th., [cell, head], '', [57, 301, 126, 321], [Customer]], [172, th., [cell, head], '', [128, 301, 193, 321], [Status]]]
                    - [177, tr., [row], '', [10, 323, 193, 343], [[174, td., [cell], '', [10, 323, 55, 343], ['#3']], [175, td., [cell], '', [57, 323, 126, 343], [Cy Dorn]], [176, td., [cell], '', [128, 323, 193, 343], [Delivered]]]]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 140, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Orders | Back Office
      subject: [All orders, Orders | Back Office]
      text: 'Orders Products Detail Form Cart (12) All orders Order Customer Status Payment Total Date #170 Ana Ruiz-Smith Pending Paid $99.00 2031-02-05 Open Mark shipped Delete Sum $1,299.50 Page 1 of 12 Archived orders Order Customer Status #3 Cy Dorn Delivered Delete order 17? This cannot be undone. Cancel Delete'
      elements: [{ref: 181, role: button, name: Cancel, section: 'Delete order 17?', region: dialog, form: 180, on_screen: true}, {ref: 182, role: button, name: Delete, section: 'Delete order 17?', region: dialog, form: 180, on_screen: true}]
      dialog: Delete order 17? This cannot be undone. Cancel Delete
      clues:
        is_html: true
        prose: 238
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [All orders, Archived orders, 'Delete order 17?']
        routes_by_hash: true
        lines: "Orders\nProducts\nDetail\nForm Cart (12)\nAll orders\nOrder\nCustomer\nStatus\nPayment\nTotal\nDate\n#170\nAna Ruiz-Smith\nPending\nPaid\n$99.00\n2031-02-05\nOpen\nMark shipped\nDelete\nSum\n$1,299.50\nPage 1 of 12\nArchived orders\nOrder\nCustomer\nStatus\n#3\nCy Dorn\nDelivered\nDelete order 17?\nThis cannot be undone.\nCancel\nDelete"
        text_is_whole: true
        layers: [{ref: 180, label: 'Delete order 17?', lines: ['Delete order 17?', This cannot be undone., Cancel, Delete], controls: [181, 182], cause: press, covers: true, is_alone: true, is_in_the_way: false, is_an_error: false}]
    ( cases/outline.js)():
      root:
      - 78
      - body.
      - []
      - ''
      - [8, 8, 1392, 345]
      - - '    '
        - *4d6fdb92
        - ' '
        - *5ff6c0d9
        - ' '
        - - 180
          - dialog.
          - [dialog, fixed]
          - question
          - [597, 370, 803, 530]
          - - [183, h2., [heading], '', [616, 409, 784, 436], ['Delete order 17?']]
            - [184, p., [], '', [616, 456, 784, 474], [This cannot be undone.]]
            - [181, button., [focused], '', [616, 490, 673, 511], [Cancel]]
            - [182, button., [], '', [673, 490, 728, 511], [Delete]]
        - '  '
      width: 1400
      height: 900
      cut: false
'test_the_false_twin_never_passes[orders: Reload1]': [{action: clear}, *5c187710, *431410dd]
