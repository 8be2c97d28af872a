# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_search_for_a_missing_control_writes_nothing:
- {action: clear}
- action: open "http://127.0.0.1:<port 1>"
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 1>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 1, GET, /, {}, {}, '', 7b862704]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 1>/
      text: More Delete all
      elements: &8ac1bbac [{ref: 1, role: button, name: More, on_screen: true}, {ref: 2, role: button, name: Delete all, folded: true, on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "More\nDelete all", text_is_whole: true}
    ( cases/outline.js)(): {root: [3, body., [focused], '', [8, 8, 1392, 29], ['  ', [1, button., [opener], '', [8, 8, 54, 29], [More]], ' ', &7952b30f [2, button., [closed], '', [58, 8, 130, 29], [Delete all]]]], width: 1400, height: 900, cut: false}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 1>/', status: 200, kind: document}]}
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [[gate, &292ebc1c {method: POST, url: 'http://127.0.0.1:<port 1>/a', status: 0, kind: fetch}, false, true, fcbcf165]]
  answers:
    read: {url: 'http://127.0.0.1:<port 1>/', text: More Delete all, elements: *8ac1bbac, clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', idle_click: true, lines: "More\nDelete all", text_is_whole: true}}
    ( cases/outline.js)(): {root: [3, body., [], '', [8, 8, 1392, 29], ['  ', [1, button., [opener, focused], '', [8, 8, 54, 29], [More]], ' ', *7952b30f]], width: 1400, height: 900, cut: false}
  happened: {exceptions: [{message: 'TypeError: Failed to fetch', script_url: ''}], blocked: [*292ebc1c]}
test_any_words_get_a_verdict:
- {action: clear}
- &236fb10f
  action: open "http://127.0.0.1:<port 0>"
  asked: &52953751 [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', c58de9c8]]
  documents: 1
  answers:
    read: &8020e01a
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: &cc5fe9de 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00'
      elements: &800b28fb
      - &89a8dd52 {ref: 1, role: link, name: Orders, href: 'http://127.0.0.1:<port 0>/#/orders', region: nav, on_screen: true}
      - &d20fa87f {ref: 2, role: link, name: Shop, href: 'http://127.0.0.1:<port 0>/#/shop', region: nav, on_screen: true}
      - &63f44c5d {ref: 3, role: link, name: Profile, href: 'http://127.0.0.1:<port 0>/#/profile', region: nav, on_screen: true}
      - &43306d55 {ref: 4, role: link, name: Archived Orders, href: 'http://127.0.0.1:<port 0>/#/archive', region: nav, on_screen: true}
      - &6e8e5d3b {ref: 5, role: textbox, name: Search, hint: Search, section: Orders, on_screen: true, input_type: text}
      - &18d1a80a {ref: 6, role: button, name: Export, section: Orders, disabled: true, on_screen: true}
      - &393e4cfe {ref: 7, role: button, name: Print, section: Orders, on_screen: true}
      - &97062ba9 {ref: 8, role: button, name: Sync, section: Orders, on_screen: true}
      - &070c81eb {ref: 9, role: button, name: Build report, section: Orders, on_screen: true}
      - &4c3c8288 {ref: 10, role: button, name: Purge, section: Orders, on_screen: true}
      - &63d62398 {ref: 11, role: button, name: Save draft, section: Orders, on_screen: true}
      - &a2ad477d {ref: 12, role: button, name: More Actions, section: Orders, on_screen: true}
      - &d04f8847 {ref: 13, role: hoverable, name: Help, section: Orders, hovers: true, on_screen: true}
      - &deea31af {ref: 14, role: clickable, name: Amount, row: [Number, Client, Status, Amount], section: Orders, on_screen: true}
      - &a160cf92 {ref: 15, role: checkbox, name: '', row: &6d035c0b [A-1, Acme, Open, $120.00, Actions Delete], section: Orders, on_screen: true, line: 26, input_type: checkbox, beside: Acme}
      - &5390236b {ref: 16, role: link, name: A-1, href: 'http://127.0.0.1:<port 0>/#/order/A-1', row: *6d035c0b, column: Number, section: Orders, on_screen: true}
      - &e572a40c {ref: 17, role: button, name: Actions, row: *6d035c0b, section: Orders, on_screen: true}
      - &10d5a22a {ref: 18, role: button, name: Delete, row: *6d035c0b, section: Orders, on_screen: true}
      - &af511a43 {ref: 19, role: checkbox, name: '', row: &7b65f898 [A-2, Globex, Unpaid, $30.00, Actions Delete], section: Orders, on_screen: true, line: 27, input_type: checkbox, beside: Globex}
      - &63a0a1b9 {ref: 20, role: link, name: A-2, href: 'http://127.0.0.1:<port 0>/#/order/A-2', row: *7b65f898, column: Number, section: Orders, on_screen: true}
      - &f302b8be {ref: 21, role: button, name: Actions, row: *7b65f898, section: Orders, on_screen: true}
      - &fb9abb0c {ref: 22, role: button, name: Delete, row: *7b65f898, section: Orders, on_screen: true}
      - &1d1481fc {ref: 23, role: checkbox, name: '', row: &0c0b415d [A-3, Initech, Paid, '$1,000.00', Actions], section: Orders, on_screen: true, line: 28, input_type: checkbox, beside: Initech}
      - &c82478c7 {ref: 24, role: link, name: A-3, href: 'http://127.0.0.1:<port 0>/#/order/A-3', row: *0c0b415d, column: Number, section: Orders, on_screen: true}
      - &071ee902 {ref: 25, role: button, name: Actions, row: *0c0b415d, section: Orders, on_screen: true}
      clues: &3d5f7f54
        is_html: true
        prose: 215
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: &51db6d2e
        - label: Total
          amount: $1,150.00
          rest: $1,150.00
          lines: &3f3fe5c7 [&1e1e2d63 {text: A-1 Acme Open $120.00 Actions Delete, figures: [$120.00], is_item: true, group: 0}, &41320799 {text: A-2 Globex Unpaid $30.00 Actions Delete, figures: [$30.00], is_item: false, group: 0}, &611a272a {text: 'A-3 Initech Paid $1,000.00 Actions', figures: ['$1,000.00'], is_item: false, group: 0}]
          ref: 29
        routes_by_hash: true
        lines: &bd40156d "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00"
        text_is_whole: true
    ( cases/outline.js)(): &74277c4d
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - &bd570fc2 [30, nav., [nav], '', [8, 21, 158, 93], &83ac6c2f [[1, a., [], '', [8, 21, 158, 39], [Orders]], [2, a., [], '', [8, 39, 158, 57], [Shop]], [3, a., [], '', [8, 57, 158, 75], [Profile]], &1831689e [4, a., [], '', [8, 75, 158, 93], [Archived Orders]]]]
        - ' '
        - &ebc505e2
          - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - &5a4108ed [31, h1., [heading], '', [168, 21, 1392, 58], [Orders]]
            - &80b8e969 [32, p., [], '', [168, 80, 1392, 98], ['Not saved: a draft']]
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - &cb8752d6 [6, button., [], export, [349, 114, 404, 135], [Export]]
            - &a0ebe90a [7, button., [], '', [404, 114, 447, 135], [Print]]
            - &20ad77f0 [8, button., [], '', [447, 114, 493, 135], [Sync]]
            - ' '
            - &0cf43e0b [9, button., [], '', [497, 114, 581, 135], [Build report]]
            - ' '
            - &6946871c [10, button., [], '', [585, 114, 636, 135], [Purge]]
            - ' '
            - &54ec7f38 [11, button., [], '', [640, 114, 717, 135], [Save draft]]
            - ' '
            - &e05653f5 [33, span.holder, [inline], holder, [721, 115, 814, 132], [&3aeb5120 [12, button., [], '', [721, 114, 814, 135], [More Actions]]]]
            - ' '
            - &c94e05dd [13, span.holder, [inline], holder help, [818, 115, 849, 132], [Help]]
            - ' '
            - &0b674157
              - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - &02838f76
                  - 40
                  - thead.
                  - []
                  - ''
                  - [170, 137, 545, 157]
                  - - - 39
                      - tr.
                      - [row]
                      - ''
                      - [170, 137, 545, 157]
                      - - &2906bb74 [34, th., [cell, head], '', [170, 137, 192, 157], []]
                        - &961f3c32 [35, th., [cell, head], '', [194, 137, 253, 157], [Number]]
                        - &a6bec1f8 [36, th., [cell, head], '', [255, 137, 304, 157], [Client]]
                        - &fe23203b [37, th., [cell, head], '', [306, 137, 355, 157], [Status]]
                        - [14, th., [cell, head], '', [357, 137, 423, 157], [Amount]]
                        - [38, th., [cell, head], '', [425, 137, 545, 157], []]
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - &69e96193
                      - 26
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 545, 182]
                      - - &91b37052 [41, td., [cell], '', [170, 159, 192, 182], [[15, input., [], '', [175, 163, 188, 176], []], ' ']]
                        - &e61a51ed [42, td., [cell], '', [194, 159, 253, 182], [[16, a., [], '', [195, 161, 220, 178], [A-1]]]]
                        - &76fdb329 [43, td., [cell], '', [255, 159, 304, 182], [Acme]]
                        - &7a233180 [44, td., [cell], '', [306, 159, 355, 182], [Open]]
                        - &3593197a [45, td., [cell], '', [357, 159, 423, 182], ['$120.00 ']]
                        - &edfe7164 [47, td., [cell], '', [425, 159, 545, 182], [&f3eeaa08 [46, span.holder, [inline], holder, [426, 161, 486, 178], [[17, button., [], '', [426, 160, 486, 181], [Actions]]]], ' ', &30dc70db [18, button., [], '', [490, 160, 544, 181], [Delete]]]]
                    - &fba25aa0
                      - 27
                      - tr.
                      - [row]
                      - ''
                      - [170, 184, 545, 207]
                      - - &a36f4362 [48, td., [cell], '', [170, 184, 192, 207], [[19, input., [], '', [175, 188, 188, 201], []], ' ']]
                        - &55a6f5e8 [49, td., [cell], '', [194, 184, 253, 207], [[20, a., [], '', [195, 186, 220, 203], [A-2]]]]
                        - &99ad9be7 [50, td., [cell], '', [255, 184, 304, 207], [Globex]]
                        - &17288e43 [51, td., [cell], '', [306, 184, 355, 207], [Unpaid]]
                        - &04f0dae9 [52, td., [cell], '', [357, 184, 423, 207], ['$30.00 ']]
                        - [54, td., [cell], '', [425, 184, 545, 207], [&cf9cfa95 [53, span.holder, [inline], holder, [426, 186, 486, 203], [[21, button., [], '', [426, 185, 486, 206], [Actions]]]], ' ', &8c823ae2 [22, button., [], '', [490, 185, 544, 206], [Delete]]]]
                    - &16205eac
                      - 28
                      - tr.
                      - [row]
                      - ''
                      - [170, 209, 545, 232]
                      - - &3e138e9a [55, td., [cell], '', [170, 209, 192, 232], [[23, input., [], '', [175, 213, 188, 226], []], ' ']]
                        - &8cd984da [56, td., [cell], '', [194, 209, 253, 232], [[24, a., [], '', [195, 211, 220, 228], [A-3]]]]
                        - &37f538b3 [57, td., [cell], '', [255, 209, 304, 232], [Initech]]
                        - &bc0c0df5 [58, td., [cell], '', [306, 209, 355, 232], [Paid]]
                        - &51d9e681 [59, td., [cell], '', [357, 209, 423, 232], ['$1,000.00 ']]
                        - [61, td., [cell], '', [425, 209, 545, 232], [[60, span.holder, [inline], holder, [426, 211, 486, 228], [[25, button., [], '', [426, 210, 486, 231], [Actions]]]], ' ']]
            - ' '
            - &8b4e46db [65, dl., [], '', [168, 250, 1392, 286], [[29, dt., [], '', [168, 250, 1392, 268], [Total]], [64, dd., [], total, [208, 268, 1392, 286], ['$1,150.00']]]]
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
  happened: &39ccfb13 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 3, result: [0, 0]}
- &9f6cbc40
  action: click
  answers: &eab34fe6
    read: &34eeb892
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: &6424ef65 Orders Shop Profile Archived Orders Profile First name Email address Quantity Password Country Photo Send me news Basic Premium Billing City Shipping City Advanced Save
      elements: &2a907422
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - &80609bd5 {ref: 70, role: textbox, name: First name, hint: first, row: [First name], section: Profile, form: 69, on_screen: true, input_type: text}
      - &65b7a281 {ref: 71, role: textbox, name: Email address, hint: email, row: [Email address], section: Profile, form: 69, on_screen: true, input_type: text, value: ada@example.com}
      - &db8dd5c0 {ref: 72, role: textbox, name: Quantity, row: [Quantity], section: Profile, form: 69, on_screen: true, input_type: number, value: '1'}
      - &f8588bfd {ref: 73, role: textbox, name: Password, row: [Password], section: Profile, form: 69, on_screen: true, input_type: password}
      - &7e361c3f {ref: 74, role: select, name: Country, row: [Country, France], section: Profile, form: 69, on_screen: true, value: France, options: [France, United Kingdom]}
      - &a78bdf0c {ref: 75, role: file, name: Photo, row: [Photo], section: Profile, form: 69, on_screen: true, input_type: file}
      - &36c123af {ref: 76, role: checkbox, name: Send me news, row: [Send me news], section: Profile, form: 69, on_screen: true, input_type: checkbox}
      - &d4eff4f7 {ref: 77, role: radio, name: Basic, hint: plan, row: [Basic], section: Profile, form: 69, on_screen: true, input_type: radio, checked: true}
      - &39b5ce97 {ref: 78, role: radio, name: Premium, hint: plan, row: [Premium], section: Profile, form: 69, on_screen: true, input_type: radio}
      - &9a5a9bf5 {ref: 79, role: textbox, name: City, row: [Billing, City], section: Billing, form: 69, on_screen: true, input_type: text}
      - &42cd6910 {ref: 80, role: textbox, name: City, row: [Shipping, City], section: Shipping, form: 69, on_screen: true, input_type: text}
      - &2f4a85f5 {ref: 81, role: button, name: Advanced, section: Profile, form: 69, folded: true, on_screen: true}
      - &db2326f5 {ref: 82, role: button, name: Save, section: Profile, form: 69, submits: true, on_screen: true}
      clues: &0bb24639
        is_html: true
        prose: 117
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Profile, Billing, Shipping]
        routes_by_hash: true
        lines: &ed07f784 "Orders\nShop\nProfile\nArchived Orders\nProfile\nFirst name\nEmail address\nQuantity\nPassword\nCountry\nPhoto\nSend me news\nBasic\nPremium\nBilling\nCity\nShipping\nCity\nAdvanced\nSave"
        text_is_whole: true
    ( cases/outline.js)(): &6838ebb7
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 275]
      - - '    '
        - [30, nav., [nav], '', [8, 21, 158, 93], [[1, a., [], '', [8, 21, 158, 39], [Orders]], [2, a., [], '', [8, 39, 158, 57], [Shop]], [3, a., [focused], '', [8, 57, 158, 75], [Profile]], *1831689e]]
        - ' '
        - &24caeb5f
          - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 275]
          - - &497ebb50 [83, h1., [heading], '', [168, 21, 1392, 58], [Profile]]
            - - 69
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 275]
              - - ' '
                - &a0eb4c86 [84, label., [], '', [168, 81, 417, 98], ['First name ', [70, input., [], '', [240, 80, 417, 101], []]]]
                - &e01c1c1f [85, label., [], '', [417, 81, 688, 98], ['Email address ', [71, input., [], '', [511, 80, 688, 101], []]]]
                - &da79467f [86, span.error, [inline, fragment], error wrong, [688, 81, 688, 98], []]
                - ' '
                - &5dfe8f20 [87, label., [], '', [692, 81, 929, 98], ['Quantity ', [72, input., [], '', [752, 80, 929, 101], []]]]
                - &b6eaf7b9 [88, label., [], '', [929, 81, 1172, 98], ['Password ', [73, input., [], '', [995, 80, 1172, 101], []]]]
                - ' '
                - &4b193f61 [89, label., [], '', [1176, 81, 1349, 98], ['Country ', [74, select., [], '', [1232, 81, 1349, 100], []]]]
                - &555f2290 [90, label., [], '', [168, 81, 1386, 120], ['Photo ', [75, input., [fragment], '', [168, 102, 421, 123], []]]]
                - ' '
                - &4fc9cdf3 [91, label., [], '', [425, 103, 541, 120], [[76, input., [], '', [429, 104, 442, 117], []], ' Send me news']]
                - &ec51fffa [92, label., [], '', [541, 103, 602, 120], [[77, input., [], '', [546, 104, 559, 117], []], ' Basic']]
                - &95a67edb [93, label., [], '', [602, 103, 686, 120], [[78, input., [], '', [607, 104, 620, 117], []], ' Premium']]
                - ' '
                - &c602f519 [96, fieldset., [], '', [170, 123, 1390, 179], [[94, legend., [heading], '', [184, 123, 232, 141], [Billing]], [95, label., [], '', [184, 147, 393, 164], ['City ', [79, input., [], '', [216, 146, 393, 167], []]]]]]
                - &8ea0f3a6 [99, fieldset., [], '', [170, 179, 1390, 236], [[97, legend., [heading], '', [184, 179, 246, 197], [Shipping]], [98, label., [], '', [184, 204, 393, 221], ['City ', [80, input., [], '', [216, 203, 393, 224], []]]]]]
                - ' '
                - &be0e209e [100, details., [], '', [168, 236, 1392, 254], [[81, summary., [closed], '', [168, 236, 1392, 254], [Advanced]]]]
                - &528fb7f7 [82, button., [], '', [168, 254, 214, 275], [Save]]
        - ' '
        - [67, div., [], said, [8, 275, 1392, 275], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 70, result: [0, 0]}
- {action: click}
- {action: selectContents 70, result: true}
- &775c19e9
  action: type "Ada"
  answers:
    read: &9d53c3bf
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - &218367f4 {ref: 70, role: textbox, name: First name, hint: first, row: [First name], section: Profile, form: 69, on_screen: true, input_type: text, value: Ada}
      - *65b7a281
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
- &1a602f77
  action: leaveField
  answers:
    read: *9d53c3bf
    contentOf 70: {drawn: Ada, held: Ada, onward: [Ada, ada@example.com, '1', '', '', 'on', 'on', 'on', '', '', ''], is_an_editor: false}
    ( cases/outline.js)(): &03245be1 {root: [68, body., [focused], '', [8, 21, 1392, 275], ['    ', *bd570fc2, ' ', *24caeb5f, ' ', [67, div., [], said, [8, 275, 1392, 275], []], '   ']], width: 1400, height: 900, cut: false}
- {action: aim 1, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/orders
      title: Desk
      subject: [Orders, Desk]
      text: *cc5fe9de
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - &701b7c1c {ref: 101, role: textbox, name: Search, hint: Search, section: Orders, on_screen: true, input_type: text}
      - &23040c86 {ref: 102, role: button, name: Export, section: Orders, disabled: true, on_screen: true}
      - &a3840a9e {ref: 103, role: button, name: Print, section: Orders, on_screen: true}
      - &436136a2 {ref: 104, role: button, name: Sync, section: Orders, on_screen: true}
      - &f09112ce {ref: 105, role: button, name: Build report, section: Orders, on_screen: true}
      - &7d7308bb {ref: 106, role: button, name: Purge, section: Orders, on_screen: true}
      - &561d1bc4 {ref: 107, role: button, name: Save draft, section: Orders, on_screen: true}
      - &ae72291a {ref: 108, role: button, name: More Actions, section: Orders, on_screen: true}
      - &91918fa7 {ref: 109, role: hoverable, name: Help, section: Orders, hovers: true, on_screen: true}
      - &7cd6bdc7 {ref: 110, role: clickable, name: Amount, row: [Number, Client, Status, Amount], section: Orders, on_screen: true}
      - {ref: 111, role: checkbox, name: '', row: *6d035c0b, section: Orders, on_screen: true, line: 122, input_type: checkbox, beside: Acme}
      - {ref: 112, role: link, name: A-1, href: 'http://127.0.0.1:<port 0>/#/order/A-1', row: *6d035c0b, column: Number, section: Orders, on_screen: true}
      - &fe7aabb7 {ref: 113, role: button, name: Actions, row: *6d035c0b, section: Orders, on_screen: true}
      - &f5d5cb28 {ref: 114, role: button, name: Delete, row: *6d035c0b, section: Orders, on_screen: true}
      - &fbc2349b {ref: 115, role: checkbox, name: '', row: *7b65f898, section: Orders, on_screen: true, line: 123, input_type: checkbox, beside: Globex}
      - &bdb02c71 {ref: 116, role: link, name: A-2, href: 'http://127.0.0.1:<port 0>/#/order/A-2', row: *7b65f898, column: Number, section: Orders, on_screen: true}
      - &6e16401e {ref: 117, role: button, name: Actions, row: *7b65f898, section: Orders, on_screen: true}
      - &de3eb7a0 {ref: 118, role: button, name: Delete, row: *7b65f898, section: Orders, on_screen: true}
      - &5b80a7e9 {ref: 119, role: checkbox, name: '', row: *0c0b415d, section: Orders, on_screen: true, line: 124, input_type: checkbox, beside: Initech}
      - &f2b7fc6b {ref: 120, role: link, name: A-3, href: 'http://127.0.0.1:<port 0>/#/order/A-3', row: *0c0b415d, column: Number, section: Orders, on_screen: true}
      - &e65c8fcd {ref: 121, role: button, name: Actions, row: *0c0b415d, section: Orders, on_screen: true}
      clues: {is_html: true, prose: 215, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], totals: &5b181162 [{label: Total, amount: '$1,150.00', rest: '$1,150.00', lines: *3f3fe5c7, ref: 125}], routes_by_hash: true, lines: *bd40156d, text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - &6762ccc2 [30, nav., [nav], '', [8, 21, 158, 93], [[1, a., [focused], '', [8, 21, 158, 39], [Orders]], [2, a., [], '', [8, 39, 158, 57], [Shop]], [3, a., [], '', [8, 57, 158, 75], [Profile]], *1831689e]]
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - &b1986280 [126, h1., [heading], '', [168, 21, 1392, 58], [Orders]]
            - &ac6acf19 [127, p., [], '', [168, 80, 1392, 98], ['Not saved: a draft']]
            - [101, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - &97ef818c [102, button., [], export, [349, 114, 404, 135], [Export]]
            - &33f47b5a [103, button., [], '', [404, 114, 447, 135], [Print]]
            - &e28e1248 [104, button., [], '', [447, 114, 493, 135], [Sync]]
            - ' '
            - &50d70c3c [105, button., [], '', [497, 114, 581, 135], [Build report]]
            - ' '
            - &6b76694c [106, button., [], '', [585, 114, 636, 135], [Purge]]
            - ' '
            - &6220559a [107, button., [], '', [640, 114, 717, 135], [Save draft]]
            - ' '
            - [128, span.holder, [inline], holder, [721, 115, 814, 132], [[108, button., [], '', [721, 114, 814, 135], [More Actions]]]]
            - ' '
            - &a15690a0 [109, span.holder, [inline], holder help, [818, 115, 849, 132], [Help]]
            - ' '
            - &f0c5e557
              - 158
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - - 135
                  - thead.
                  - []
                  - ''
                  - [170, 137, 545, 157]
                  - - - 134
                      - tr.
                      - [row]
                      - ''
                      - [170, 137, 545, 157]
                      - - [129, th., [cell, head], '', [170, 137, 192, 157], []]
                        - [130, th., [cell, head], '', [194, 137, 253, 157], [Number]]
                        - [131, th., [cell, head], '', [255, 137, 304, 157], [Client]]
                        - [132, th., [cell, head], '', [306, 137, 355, 157], [Status]]
                        - [110, th., [cell, head], '', [357, 137, 423, 157], [Amount]]
                        - [133, th., [cell, head], '', [425, 137, 545, 157], []]
                - - 157
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - - 122
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 545, 182]
                      - - [136, td., [cell], '', [170, 159, 192, 182], [[111, input., [], '', [175, 163, 188, 176], []], ' ']]
                        - [137, td., [cell], '', [194, 159, 253, 182], [[112, a., [], '', [195, 161, 220, 178], [A-1]]]]
                        - [138, td., [cell], '', [255, 159, 304, 182], [Acme]]
                        - [139, td., [cell], '', [306, 159, 355, 182], [Open]]
                        - [140, td., [cell], '', [357, 159, 423, 182], ['$120.00 ']]
                        - [142, td., [cell], '', [425, 159, 545, 182], [[141, span.holder, [inline], holder, [426, 161, 486, 178], [[113, button., [], '', [426, 160, 486, 181], [Actions]]]], ' ', [114, button., [], '', [490, 160, 544, 181], [Delete]]]]
                    - - 123
                      - tr.
                      - [row]
                      - ''
                      - [170, 184, 545, 207]
                      - - [143, td., [cell], '', [170, 184, 192, 207], [[115, input., [], '', [175, 188, 188, 201], []], ' ']]
                        - [144, td., [cell], '', [194, 184, 253, 207], [[116, a., [], '', [195, 186, 220, 203], [A-2]]]]
                        - [145, td., [cell], '', [255, 184, 304, 207], [Globex]]
                        - [146, td., [cell], '', [306, 184, 355, 207], [Unpaid]]
                        - [147, td., [cell], '', [357, 184, 423, 207], ['$30.00 ']]
                        - [149, td., [cell], '', [425, 184, 545, 207], [[148, span.holder, [inline], holder, [426, 186, 486, 203], [[117, button., [], '', [426, 185, 486, 206], [Actions]]]], ' ', [118, button., [], '', [490, 185, 544, 206], [Delete]]]]
                    - - 124
                      - tr.
                      - [row]
                      - ''
                      - [170, 209, 545, 232]
                      - - [150, td., [cell], '', [170, 209, 192, 232], [[119, input., [], '', [175, 213, 188, 226], []], ' ']]
                        - [151, td., [cell], '', [194, 209, 253, 232], [[120, a., [], '', [195, 211, 220, 228], [A-3]]]]
                        - [152, td., [cell], '', [255, 209, 304, 232], [Initech]]
                        - [153, td., [cell], '', [306, 209, 355, 232], [Paid]]
                        - [154, td., [cell], '', [357, 209, 423, 232], ['$1,000.00 ']]
                        - [156, td., [cell], '', [425, 209, 545, 232], [[155, span.holder, [inline], holder, [426, 211, 486, 228], [[121, button., [], '', [426, 210, 486, 231], [Actions]]]], ' ']]
            - ' '
            - &27cc50b8 [160, dl., [], '', [168, 250, 1392, 286], [[125, dt., [], '', [168, 250, 1392, 268], [Total]], [159, dd., [], total, [208, 268, 1392, 286], ['$1,150.00']]]]
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 108, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/orders
      title: Desk
      subject: [Orders, Desk]
      text: &6b9e73fb 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Import Wipe Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *701b7c1c
      - *23040c86
      - *a3840a9e
      - *436136a2
      - *f09112ce
      - *7d7308bb
      - *561d1bc4
      - *ae72291a
      - {ref: 161, role: button, name: Import, section: Orders, floating: true, on_screen: true}
      - {ref: 162, role: button, name: Wipe, section: Orders, floating: true, on_screen: true}
      - *91918fa7
      - *7cd6bdc7
      - *fe7aabb7
      - *f5d5cb28
      - *fbc2349b
      - *bdb02c71
      - *6e16401e
      - *de3eb7a0
      - *5b80a7e9
      - *f2b7fc6b
      - *e65c8fcd
      clues:
        is_html: true
        prose: 225
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: *5b181162
        routes_by_hash: true
        lines: &8bdd7a81 "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nImport\nWipe\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *b1986280
            - *ac6acf19
            - [101, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *97ef818c
            - *33f47b5a
            - *e28e1248
            - ' '
            - *50d70c3c
            - ' '
            - *6b76694c
            - ' '
            - *6220559a
            - ' '
            - - 128
              - span.holder
              - [inline]
              - holder
              - [721, 115, 814, 132]
              - - [108, button., [focused], '', [721, 114, 814, 135], [More Actions]]
                - [163, div.popup, [absolute], popup, [168, 135, 222, 177], [[161, button., [], '', [168, 135, 222, 156], [Import]], [162, button., [], '', [168, 156, 214, 177], [Wipe]]]]
            - ' '
            - *a15690a0
            - ' '
            - *f0c5e557
            - ' '
            - *27cc50b8
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
test_declining_the_browsers_question_sends_nothing:
- {action: clear}
- *236fb10f
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [[dialog, confirm, 'Really?', fcbcf165]]
  answers:
    read: &ef846a87
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: *cc5fe9de
      elements: *800b28fb
      clues: {is_html: true, prose: 215, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], totals: *51db6d2e, routes_by_hash: true, idle_click: true, lines: *bd40156d, text_is_whole: true}
    ( cases/outline.js)(): &59462222
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - &395044fc
          - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - [10, button., [focused], '', [585, 114, 636, 135], [Purge]]
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 6000 true: false
  happened: {dialogs: ['Really?']}
test_only_the_way_that_found_the_control_is_recorded:
- {action: clear}
- *236fb10f
- {action: aim 21, result: [0, 0]}
- &5976a18f
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Unpaid $30.00 Actions Mark Paid Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - *a160cf92
      - *5390236b
      - *e572a40c
      - *10d5a22a
      - {ref: 19, role: checkbox, name: '', row: &04792a1f [A-2, Globex, Unpaid, $30.00, Actions, Mark Paid, Delete], section: Orders, on_screen: true, line: 27, input_type: checkbox, beside: Globex}
      - {ref: 20, role: link, name: A-2, href: 'http://127.0.0.1:<port 0>/#/order/A-2', row: *04792a1f, column: Number, section: Orders, on_screen: true}
      - {ref: 21, role: button, name: Actions, row: *04792a1f, section: Orders, on_screen: true}
      - {ref: 69, role: button, name: Mark Paid, row: *04792a1f, section: Orders, floating: true, on_screen: true}
      - {ref: 22, role: button, name: Delete, row: *04792a1f, section: Orders, on_screen: true}
      - *1d1481fc
      - *c82478c7
      clues:
        is_html: true
        prose: 224
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: [{label: Total, amount: '$1,150.00', rest: '$1,150.00', lines: [*1e1e2d63, {text: A-2 Globex Unpaid $30.00 Actions Mark Paid Delete, figures: [$30.00], is_item: false, group: 0}, *611a272a], ref: 29}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nMark Paid\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - *69e96193
                    - - 27
                      - tr.
                      - [row]
                      - ''
                      - [170, 184, 545, 207]
                      - - *a36f4362
                        - *55a6f5e8
                        - *99ad9be7
                        - *17288e43
                        - *04f0dae9
                        - - 54
                          - td.
                          - [cell]
                          - ''
                          - [425, 184, 545, 207]
                          - - - 53
                              - span.holder
                              - [inline]
                              - holder
                              - [426, 186, 486, 203]
                              - [[21, button., [focused], '', [426, 185, 486, 206], [Actions]], [70, div.popup, [absolute], popup, [426, 206, 486, 242], [[69, button., [], '', [426, 206, 486, 242], [Mark Paid]]]]]
                            - ' '
                            - *8c823ae2
                    - *16205eac
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 69, result: [0, 0]}
- action: click
  asked: &6ec4d079 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/pay', status: 0, kind: fetch}, false, true, b5bea41b], [server, 0, POST, /pay, {}, {}, '', 77d531e3]]
  answers:
    read: &54358a0c
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Paid $30.00 Actions A-3 Initech Paid $1,000.00 Actions Total $1,150.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - {ref: 71, role: checkbox, name: '', row: *6d035c0b, section: Orders, on_screen: true, line: 81, input_type: checkbox, beside: Acme}
      - {ref: 72, role: link, name: A-1, href: 'http://127.0.0.1:<port 0>/#/order/A-1', row: *6d035c0b, column: Number, section: Orders, on_screen: true}
      - {ref: 73, role: button, name: Actions, row: *6d035c0b, section: Orders, on_screen: true}
      - {ref: 74, role: button, name: Delete, row: *6d035c0b, section: Orders, on_screen: true}
      - {ref: 75, role: checkbox, name: '', row: [A-2, Globex, Paid, $30.00, Actions], section: Orders, on_screen: true, line: 82, input_type: checkbox, beside: Globex}
      - {ref: 76, role: link, name: A-2, href: 'http://127.0.0.1:<port 0>/#/order/A-2', row: [A-2, Globex, Paid, $30.00, Actions], column: Number, section: Orders, on_screen: true}
      - {ref: 77, role: button, name: Actions, row: [A-2, Globex, Paid, $30.00, Actions], section: Orders, on_screen: true}
      - &d5f26a12 {ref: 78, role: checkbox, name: '', row: *0c0b415d, section: Orders, on_screen: true, line: 83, input_type: checkbox, beside: Initech}
      - &f7e23e2d {ref: 79, role: link, name: A-3, href: 'http://127.0.0.1:<port 0>/#/order/A-3', row: *0c0b415d, column: Number, section: Orders, on_screen: true}
      - &09f71116 {ref: 80, role: button, name: Actions, row: *0c0b415d, section: Orders, on_screen: true}
      clues:
        is_html: true
        prose: 207
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: [{label: Total, amount: '$1,150.00', rest: '$1,150.00', lines: [*1e1e2d63, {text: A-2 Globex Paid $30.00 Actions, figures: [$30.00], is_item: false, group: 0}, *611a272a], ref: 29}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nPaid\n$30.00\nActions\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00"
        text_is_whole: true
    ( cases/outline.js)(): &46210aa8
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 543, 234]
              - - - 40
                  - thead.
                  - []
                  - ''
                  - [170, 137, 541, 157]
                  - - - 39
                      - tr.
                      - [row]
                      - ''
                      - [170, 137, 541, 157]
                      - [*2906bb74, *961f3c32, *a6bec1f8, [37, th., [cell, head], '', [306, 137, 351, 157], [Status]], [14, th., [cell, head], '', [353, 137, 419, 157], [Amount]], [38, th., [cell, head], '', [421, 137, 541, 157], []]]
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 541, 232]
                  - - - 81
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 541, 182]
                      - - &c7c5ab3b [84, td., [cell], '', [170, 159, 192, 182], [[71, input., [], '', [175, 163, 188, 176], []], ' ']]
                        - &9a86dd93 [85, td., [cell], '', [194, 159, 253, 182], [[72, a., [], '', [195, 161, 220, 178], [A-1]]]]
                        - &9b906a20 [86, td., [cell], '', [255, 159, 304, 182], [Acme]]
                        - [87, td., [cell], '', [306, 159, 351, 182], [Open]]
                        - [88, td., [cell], '', [353, 159, 419, 182], ['$120.00 ']]
                        - [90, td., [cell], '', [421, 159, 541, 182], [[89, span.holder, [inline], holder, [422, 161, 481, 178], [[73, button., [], '', [422, 160, 481, 181], [Actions]]]], ' ', [74, button., [], '', [485, 160, 540, 181], [Delete]]]]
                    - - 82
                      - tr.
                      - [row]
                      - ''
                      - [170, 184, 541, 207]
                      - - [91, td., [cell], '', [170, 184, 192, 207], [[75, input., [], '', [175, 188, 188, 201], []], ' ']]
                        - [92, td., [cell], '', [194, 184, 253, 207], [[76, a., [], '', [195, 186, 220, 203], [A-2]]]]
                        - &f673dd66 [93, td., [cell], '', [255, 184, 304, 207], [Globex]]
                        - [94, td., [cell], '', [306, 184, 351, 207], [Paid]]
                        - [95, td., [cell], '', [353, 184, 419, 207], ['$30.00 ']]
                        - [97, td., [cell], '', [421, 184, 541, 207], [[96, span.holder, [inline], holder, [422, 186, 481, 203], [[77, button., [], '', [422, 185, 481, 206], [Actions]]]], ' ']]
                    - - 83
                      - tr.
                      - [row]
                      - ''
                      - [170, 209, 541, 232]
                      - - &80a392c5 [98, td., [cell], '', [170, 209, 192, 232], [[78, input., [], '', [175, 213, 188, 226], []], ' ']]
                        - &349eeb5f [99, td., [cell], '', [194, 209, 253, 232], [[79, a., [], '', [195, 211, 220, 228], [A-3]]]]
                        - &9363142e [100, td., [cell], '', [255, 209, 304, 232], [Initech]]
                        - [101, td., [cell], '', [306, 209, 351, 232], [Paid]]
                        - [102, td., [cell], '', [353, 209, 419, 232], ['$1,000.00 ']]
                        - [104, td., [cell], '', [421, 209, 541, 232], [[103, span.holder, [inline], holder, [422, 211, 481, 228], [[80, button., [], '', [422, 210, 481, 231], [Actions]]]], ' ']]
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
  happened: &9ead8c27 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/pay', status: 200, kind: fetch}]}
test_verdict[Check that Export is disabled // Select the checkbox of the first row => The "Export" button becomes enabled]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>"', asked: *52953751, documents: 1, answers: {read: *8020e01a, ( cases/outline.js)(): *74277c4d, busy 2500 false: false}, happened: *39ccfb13}
- {action: aim 15, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: *cc5fe9de
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - {ref: 6, role: button, name: Export, section: Orders, on_screen: true}
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - {ref: 15, role: checkbox, name: '', row: *6d035c0b, section: Orders, on_screen: true, line: 26, input_type: checkbox, checked: true, beside: Acme}
      - *5390236b
      - *e572a40c
      - *10d5a22a
      - *af511a43
      - *63a0a1b9
      - *f302b8be
      - *fb9abb0c
      - *1d1481fc
      - *c82478c7
      - *071ee902
      clues: *3d5f7f54
    contentOf 15: {held: true}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - [[26, tr., [row], '', [170, 159, 545, 182], [[41, td., [cell], '', [170, 159, 192, 182], [[15, input., [focused], '', [175, 163, 188, 176], []], ' ']], *e61a51ed, *76fdb329, *7a233180, *3593197a, *edfe7164]], *fba25aa0, *16205eac]
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    isPolling 5000: false
    busy 2500 false: false
    awaitedRequests: []
test_verdict[Click "Archived Orders" => The Orders page opens]:
- {action: clear}
- *236fb10f
- {action: aim 4, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/archive
      title: Desk
      subject: [Archived Orders, Desk]
      text: Orders Shop Profile Archived Orders Archived Orders Nothing here.
      elements: &d24a3004 [*89a8dd52, *d20fa87f, *63f44c5d, *43306d55]
      clues: {is_html: true, prose: 28, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Archived Orders], routes_by_hash: true, lines: "Orders\nShop\nProfile\nArchived Orders\nArchived Orders\nNothing here.", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 98]
      - - '    '
        - - 30
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 93]
          - [[1, a., [], '', [8, 21, 158, 39], [Orders]], [2, a., [], '', [8, 39, 158, 57], [Shop]], [3, a., [], '', [8, 57, 158, 75], [Profile]], [4, a., [focused], '', [8, 75, 158, 93], [Archived Orders]]]
        - ' '
        - [66, main., [main], '', [168, 21, 1392, 98], [[69, h1., [heading], '', [168, 21, 1392, 58], [Archived Orders]], [70, p., [], '', [168, 80, 1392, 98], [Nothing here.]]]]
        - ' '
        - [67, div., [], said, [8, 114, 1392, 114], []]
        - '   '
      width: 1400
      height: 900
      cut: false
test_verdict[Click "Delete" for Acme => A centred dialog opens]:
- {action: clear}
- *236fb10f
- {action: aim 18, result: [0, 0]}
- &d11b866f
  action: click
  answers:
    read: &48594241
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00 Delete order Are you sure? Cancel Delete'
      elements: [{ref: 70, role: button, name: Cancel, section: Delete order, region: dialog, form: 69, on_screen: true}, {ref: 71, role: button, name: Delete, section: Delete order, region: dialog, form: 69, on_screen: true}]
      dialog: Delete order Are you sure? Cancel Delete
      clues:
        is_html: true
        prose: 252
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders, Delete order]
        totals: *51db6d2e
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00\nDelete order\nAre you sure?\nCancel\nDelete"
        text_is_whole: true
        layers: [{ref: 69, label: Delete order, lines: [Delete order, 'Are you sure?', Cancel, Delete], controls: [70, 71], cause: press, covers: true, is_alone: true, is_in_the_way: false, is_an_error: false}]
    ( cases/outline.js)(): &684e7aa4
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - *ebc505e2
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - ' '
        - - 69
          - dialog.
          - [dialog, fixed]
          - ''
          - [617, 370, 783, 530]
          - - [72, h2., [heading], '', [636, 409, 764, 436], [Delete order]]
            - [73, p., [], '', [636, 456, 764, 474], ['Are you sure?']]
            - ' '
            - [70, button., [focused], '', [636, 490, 694, 511], [Cancel]]
            - [71, button., [], '', [694, 490, 748, 511], [Delete]]
        - '  '
      width: 1400
      height: 900
      cut: false
test_verdict[Click "Delete" in the row of "Hooli"]: &f47baf9b
- {action: clear}
- *236fb10f
- {action: aim 12, result: [0, 0]}
- &1e5a404b
  action: click
  answers:
    read: &74055351
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: *6b9e73fb
      elements: &4488f24a
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - {ref: 69, role: button, name: Import, section: Orders, floating: true, on_screen: true}
      - {ref: 70, role: button, name: Wipe, section: Orders, floating: true, on_screen: true}
      - *d04f8847
      - *deea31af
      - *e572a40c
      - *10d5a22a
      - *af511a43
      - *63a0a1b9
      - *f302b8be
      - *fb9abb0c
      - *1d1481fc
      - *c82478c7
      - *071ee902
      clues: &3e6168e9 {is_html: true, prose: 225, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], totals: *51db6d2e, routes_by_hash: true, lines: *8bdd7a81, text_is_whole: true}
    ( cases/outline.js)(): &302926c7
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - - 33
              - span.holder
              - [inline]
              - holder
              - [721, 115, 814, 132]
              - - &ca0b8341 [12, button., [focused], '', [721, 114, 814, 135], [More Actions]]
                - &0540343a [71, div.popup, [absolute], popup, [168, 135, 222, 177], [[69, button., [], '', [168, 135, 222, 156], [Import]], &19e6a0e1 [70, button., [], '', [168, 156, 214, 177], [Wipe]]]]
            - ' '
            - *c94e05dd
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 12, result: [0, 0]}
- &79e9d578
  action: click
  answers:
    read: *8020e01a
    ( cases/outline.js)(): &ef49ced5
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - &bc5b16a7 [33, span.holder, [inline], holder, [721, 115, 814, 132], [*ca0b8341]]
            - ' '
            - *c94e05dd
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 13, result: [0, 0]}
- &ec8201e0
  action: hover
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: &361bdabd 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Guide Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - {ref: 72, role: link, name: Guide, href: 'http://127.0.0.1:<port 0>/#/guide', section: Orders, floating: true, on_screen: true}
      - *deea31af
      - *a160cf92
      - *5390236b
      - *e572a40c
      - *10d5a22a
      - *af511a43
      - *63a0a1b9
      - *f302b8be
      - *fb9abb0c
      - *1d1481fc
      - *c82478c7
      - *071ee902
      clues: &094966b4
        is_html: true
        prose: 220
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: *51db6d2e
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nGuide\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *bc5b16a7
            - ' '
            - [13, span.holder, [inline], holder help, [818, 115, 849, 132], [Help, [73, div.popup, [absolute], popup, [168, 135, 207, 153], [[72, a., [], '', [168, 135, 207, 152], [Guide]]]]]]
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
test_verdict[Click "Delete" in the row of Initech]:
- {action: clear}
- *236fb10f
- {action: aim 25, result: [0, 0]}
- &a9dc4146
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Mark Paid Total $1,150.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - *a160cf92
      - *5390236b
      - *e572a40c
      - *10d5a22a
      - *af511a43
      - *63a0a1b9
      - *f302b8be
      - *fb9abb0c
      - {ref: 23, role: checkbox, name: '', row: &094be2d7 [A-3, Initech, Paid, '$1,000.00', Actions, Mark Paid], section: Orders, on_screen: true, line: 28, input_type: checkbox, beside: Initech}
      - {ref: 24, role: link, name: A-3, href: 'http://127.0.0.1:<port 0>/#/order/A-3', row: *094be2d7, column: Number, section: Orders, on_screen: true}
      - {ref: 25, role: button, name: Actions, row: *094be2d7, section: Orders, on_screen: true}
      - {ref: 69, role: button, name: Mark Paid, row: *094be2d7, section: Orders, floating: true, on_screen: true}
      clues:
        is_html: true
        prose: 224
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: [{label: Total, amount: '$1,150.00', rest: '$1,150.00', lines: [*1e1e2d63, *41320799, {text: 'A-3 Initech Paid $1,000.00 Actions Mark Paid', figures: ['$1,000.00'], is_item: false, group: 0}], ref: 29}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nMark Paid\nTotal\n$1,150.00"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - *69e96193
                    - *fba25aa0
                    - - 28
                      - tr.
                      - [row]
                      - ''
                      - [170, 209, 545, 232]
                      - - *3e138e9a
                        - *8cd984da
                        - *37f538b3
                        - *bc0c0df5
                        - *51d9e681
                        - - 61
                          - td.
                          - [cell]
                          - ''
                          - [425, 209, 545, 232]
                          - - - 60
                              - span.holder
                              - [inline]
                              - holder
                              - [426, 211, 486, 228]
                              - [&60638a4b [25, button., [focused], '', [426, 210, 486, 231], [Actions]], [70, div.popup, [absolute], popup, [426, 231, 486, 267], [[69, button., [], '', [426, 231, 486, 267], [Mark Paid]]]]]
                            - ' '
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 25, result: [0, 0]}
- &f61c1917
  action: click
  answers:
    read: *8020e01a
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - *69e96193
                    - *fba25aa0
                    - [28, tr., [row], '', [170, 209, 545, 232], [*3e138e9a, *8cd984da, *37f538b3, *bc0c0df5, *51d9e681, [61, td., [cell], '', [425, 209, 545, 232], [[60, span.holder, [inline], holder, [426, 211, 486, 228], [*60638a4b]], ' ']]]]
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 25, result: [0, 0]}
- *a9dc4146
- {action: aim 25, result: [0, 0]}
- *f61c1917
- {action: aim 12, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: *6b9e73fb
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - {ref: 71, role: button, name: Import, section: Orders, floating: true, on_screen: true}
      - {ref: 72, role: button, name: Wipe, section: Orders, floating: true, on_screen: true}
      - *d04f8847
      - *deea31af
      - *e572a40c
      - *10d5a22a
      - *af511a43
      - *63a0a1b9
      - *f302b8be
      - *fb9abb0c
      - *1d1481fc
      - *c82478c7
      - *071ee902
      clues: *3e6168e9
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - - 33
              - span.holder
              - [inline]
              - holder
              - [721, 115, 814, 132]
              - [*ca0b8341, [73, div.popup, [absolute], popup, [168, 135, 222, 177], [[71, button., [], '', [168, 135, 222, 156], [Import]], [72, button., [], '', [168, 156, 214, 177], [Wipe]]]]]
            - ' '
            - *c94e05dd
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 12, result: [0, 0]}
- *79e9d578
- {action: aim 13, result: [0, 0]}
- action: hover
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: *361bdabd
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - {ref: 74, role: link, name: Guide, href: 'http://127.0.0.1:<port 0>/#/guide', section: Orders, floating: true, on_screen: true}
      - *deea31af
      - *a160cf92
      - *5390236b
      - *e572a40c
      - *10d5a22a
      - *af511a43
      - *63a0a1b9
      - *f302b8be
      - *fb9abb0c
      - *1d1481fc
      - *c82478c7
      - *071ee902
      clues: *094966b4
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *bc5b16a7
            - ' '
            - [13, span.holder, [inline], holder help, [818, 115, 849, 132], [Help, [75, div.popup, [absolute], popup, [168, 135, 207, 153], [[74, a., [], '', [168, 135, 207, 152], [Guide]]]]]]
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
test_verdict[Click "Delete" next to "Globex" // Close the dialog => No dialog is shown]:
- {action: clear}
- *236fb10f
- {action: aim 22, result: [0, 0]}
- *d11b866f
- {action: aim 70, result: [0, 0]}
- action: click
  answers:
    read: *8020e01a
    ( cases/outline.js)(): &50c60f20
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - *69e96193
                    - [27, tr., [row], '', [170, 184, 545, 207], [*a36f4362, *55a6f5e8, *99ad9be7, *17288e43, *04f0dae9, [54, td., [cell], '', [425, 184, 545, 207], [*cf9cfa95, ' ', [22, button., [focused], '', [490, 185, 544, 206], [Delete]]]]]]
                    - *16205eac
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    isPolling 5000: false
    busy 2500 false: false
    awaitedRequests: []
test_verdict[Click "Delete" next to "Globex" // Press Escape => "Globex" is no longer listed]: [{action: clear}, *236fb10f, {action: aim 22, result: [0, 0]}, *d11b866f, {action: focus null, result: false}, {action: hit "Escape", answers: {read: *8020e01a, ( cases/outline.js)(): *50c60f20}}]
test_verdict[Click "Delete"]: &3d662917 [{action: clear}, *236fb10f]
test_verdict[Click "Export"]: *3d662917
test_verdict[Click "Guide" => The Guide page opens]:
- {action: clear}
- *236fb10f
- {action: aim 12, result: [0, 0]}
- *1e5a404b
- {action: aim 12, result: [0, 0]}
- *79e9d578
- {action: aim 13, result: [0, 0]}
- *ec8201e0
- {action: aim 72, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/guide
      title: Desk
      subject: [Guide, Desk]
      text: Orders Shop Profile Archived Orders Guide Read on.
      elements: *d24a3004
      clues: {is_html: true, prose: 13, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Guide], routes_by_hash: true, lines: "Orders\nShop\nProfile\nArchived Orders\nGuide\nRead on.", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 98]
      - - '    '
        - *bd570fc2
        - ' '
        - [66, main., [main], '', [168, 21, 1392, 98], [[74, h1., [heading], '', [168, 21, 1392, 58], [Guide]], [75, p., [], '', [168, 80, 1392, 98], [Read on.]]]]
        - ' '
        - [67, div., [], said, [8, 114, 1392, 114], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
test_verdict[Click "Import" // Click "Save draft" => "Imported" is still shown]:
- {action: clear}
- *236fb10f
- {action: aim 12, result: [0, 0]}
- *1e5a404b
- {action: aim 69, result: [0, 0]}
- &790c037c
  action: click
  answers:
    read: &df8272c1
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: &ed169401 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Import Wipe Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00 Imported'
      elements: *4488f24a
      notices: [{text: Imported}]
      clues:
        is_html: true
        prose: 233
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: *51db6d2e
        routes_by_hash: true
        lines: &1cf3491c "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nImport\nWipe\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00\nImported"
        text_is_whole: true
    ( cases/outline.js)(): &52bdde51
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 320]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - [33, span.holder, [inline], holder, [721, 115, 814, 132], [*3aeb5120, [71, div.popup, [absolute], popup, [168, 135, 222, 177], [[69, button., [focused], '', [168, 135, 222, 156], [Import]], *19e6a0e1]]]]
            - ' '
            - *c94e05dd
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - &12aa25e4 [67, div., [], said, [8, 302, 1392, 320], [[72, p., [], '', [8, 302, 1392, 320], [Imported]]]]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 11, result: [0, 0]}
- action: click
  asked: &28bb5e30 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/draft', status: 0, kind: fetch}, false, true, b5bea41b], [server, 0, POST, /draft, {}, {}, '', 77d531e3]]
  answers:
    read: &2ad9eb74
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: *ed169401
      elements: *4488f24a
      notices: [{text: Imported}]
      clues: {is_html: true, prose: 233, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], totals: *51db6d2e, routes_by_hash: true, idle_click: true, lines: *1cf3491c, text_is_whole: true}
    ( cases/outline.js)(): &64290ada
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 320]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - [11, button., [focused], '', [640, 114, 717, 135], [Save draft]]
            - ' '
            - [33, span.holder, [inline], holder, [721, 115, 814, 132], [*3aeb5120, *0540343a]]
            - ' '
            - *c94e05dd
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - *12aa25e4
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
  happened: &656a3323 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/draft', status: 200, kind: fetch}]}
test_verdict[Click "Import" // Click "Save draft" => A success message appears]: &a0d06086 [{action: clear}, *236fb10f, {action: aim 12, result: [0, 0]}, *1e5a404b, {action: aim 69, result: [0, 0]}, *790c037c, {action: aim 11, result: [0, 0]}, {action: click, asked: *28bb5e30, answers: {read: *2ad9eb74, ( cases/outline.js)(): *64290ada}, happened: *656a3323}]
test_verdict[Click "Import" // Click "Save draft" => The page shows "Imported"]: *a0d06086
test_verdict[Click "Import" => "Imported" is displayed]: [{action: clear}, *236fb10f, {action: aim 12, result: [0, 0]}, *1e5a404b, {action: aim 69, result: [0, 0]}, {action: click, answers: {read: *df8272c1, ( cases/outline.js)(): *52bdde51, busy 6000 true: false}}]
test_verdict[Click "Mark Paid" in the row of Acme => Its status changes to "Paid"]:
- {action: clear}
- *236fb10f
- {action: aim 17, result: [0, 0]}
- &9a8630a4
  action: click
  answers:
    read: &acb15cd0
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Mark Paid Delete A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - {ref: 15, role: checkbox, name: '', row: &73e060d5 [A-1, Acme, Open, $120.00, Actions, Mark Paid, Delete], section: Orders, on_screen: true, line: 26, input_type: checkbox, beside: Acme}
      - {ref: 16, role: link, name: A-1, href: 'http://127.0.0.1:<port 0>/#/order/A-1', row: *73e060d5, column: Number, section: Orders, on_screen: true}
      - {ref: 17, role: button, name: Actions, row: *73e060d5, section: Orders, on_screen: true}
      - {ref: 69, role: button, name: Mark Paid, row: *73e060d5, section: Orders, floating: true, on_screen: true}
      - {ref: 18, role: button, name: Delete, row: *73e060d5, section: Orders, on_screen: true}
      - *af511a43
      - *63a0a1b9
      - *fb9abb0c
      - *1d1481fc
      - *c82478c7
      - *071ee902
      clues:
        is_html: true
        prose: 224
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: [{label: Total, amount: '$1,150.00', rest: '$1,150.00', lines: [{text: A-1 Acme Open $120.00 Actions Mark Paid Delete, figures: [$120.00], is_item: true, group: 0}, *41320799, *611a272a], ref: 29}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nMark Paid\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00"
        text_is_whole: true
    ( cases/outline.js)(): &db4597ba
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - - 26
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 545, 182]
                      - - *91b37052
                        - *e61a51ed
                        - *76fdb329
                        - *7a233180
                        - *3593197a
                        - - 47
                          - td.
                          - [cell]
                          - ''
                          - [425, 159, 545, 182]
                          - - - 46
                              - span.holder
                              - [inline]
                              - holder
                              - [426, 161, 486, 178]
                              - [[17, button., [focused], '', [426, 160, 486, 181], [Actions]], [70, div.popup, [absolute], popup, [426, 181, 486, 217], [[69, button., [], '', [426, 181, 486, 217], [Mark Paid]]]]]
                            - ' '
                            - *30dc70db
                    - *fba25aa0
                    - *16205eac
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 69, result: [0, 0]}
- action: click
  asked: *6ec4d079
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Paid $120.00 Actions A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - {ref: 71, role: checkbox, name: '', row: [A-1, Acme, Paid, $120.00, Actions], section: Orders, on_screen: true, line: 81, input_type: checkbox, beside: Acme}
      - {ref: 72, role: link, name: A-1, href: 'http://127.0.0.1:<port 0>/#/order/A-1', row: [A-1, Acme, Paid, $120.00, Actions], column: Number, section: Orders, on_screen: true}
      - {ref: 73, role: button, name: Actions, row: [A-1, Acme, Paid, $120.00, Actions], section: Orders, on_screen: true}
      - {ref: 74, role: checkbox, name: '', row: *7b65f898, section: Orders, on_screen: true, line: 82, input_type: checkbox, beside: Globex}
      - &f9d6f011 {ref: 75, role: link, name: A-2, href: 'http://127.0.0.1:<port 0>/#/order/A-2', row: *7b65f898, column: Number, section: Orders, on_screen: true}
      - &d8540de2 {ref: 76, role: button, name: Actions, row: *7b65f898, section: Orders, on_screen: true}
      - &11987008 {ref: 77, role: button, name: Delete, row: *7b65f898, section: Orders, on_screen: true}
      - *d5f26a12
      - *f7e23e2d
      - *09f71116
      clues:
        is_html: true
        prose: 209
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: [{label: Total, amount: '$1,150.00', rest: '$1,150.00', lines: [{text: A-1 Acme Paid $120.00 Actions, figures: [$120.00], is_item: false, group: 0}, *41320799, *611a272a], ref: 29}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nPaid\n$120.00\nActions\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - - 81
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 545, 182]
                      - - *c7c5ab3b
                        - *9a86dd93
                        - *9b906a20
                        - [87, td., [cell], '', [306, 159, 355, 182], [Paid]]
                        - [88, td., [cell], '', [357, 159, 423, 182], ['$120.00 ']]
                        - [90, td., [cell], '', [425, 159, 545, 182], [[89, span.holder, [inline], holder, [426, 161, 486, 178], [[73, button., [], '', [426, 160, 486, 181], [Actions]]]], ' ']]
                    - - 82
                      - tr.
                      - [row]
                      - ''
                      - [170, 184, 545, 207]
                      - - [91, td., [cell], '', [170, 184, 192, 207], [[74, input., [], '', [175, 188, 188, 201], []], ' ']]
                        - [92, td., [cell], '', [194, 184, 253, 207], [[75, a., [], '', [195, 186, 220, 203], [A-2]]]]
                        - *f673dd66
                        - [94, td., [cell], '', [306, 184, 355, 207], [Unpaid]]
                        - [95, td., [cell], '', [357, 184, 423, 207], ['$30.00 ']]
                        - [97, td., [cell], '', [425, 184, 545, 207], [[96, span.holder, [inline], holder, [426, 186, 486, 203], [[76, button., [], '', [426, 185, 486, 206], [Actions]]]], ' ', [77, button., [], '', [490, 185, 544, 206], [Delete]]]]
                    - - 83
                      - tr.
                      - [row]
                      - ''
                      - [170, 209, 545, 232]
                      - - *80a392c5
                        - *349eeb5f
                        - *9363142e
                        - [101, td., [cell], '', [306, 209, 355, 232], [Paid]]
                        - [102, td., [cell], '', [357, 209, 423, 232], ['$1,000.00 ']]
                        - [104, td., [cell], '', [425, 209, 545, 232], [[103, span.holder, [inline], holder, [426, 211, 486, 228], [[80, button., [], '', [426, 210, 486, 231], [Actions]]]], ' ']]
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '    '
      - &a9314a7d [aside, false, [card, false, Orders], [card, false, Shop], [card, false, Profile], [card, false, Archived Orders]]
      - ' '
      - - ''
        - false
        - ['', false, Orders]
        - ['', false, 'Not saved: a draft']
        - [field, false, '']
        - ' '
        - [button, false, Export]
        - [button, false, Print]
        - [button, false, Sync]
        - ' '
        - [button, false, Build report]
        - ' '
        - [button, false, Purge]
        - ' '
        - [button, false, Save draft]
        - ' '
        - ['', false, [button, false, More Actions]]
        - ' '
        - ['', false, Help]
        - ' '
        - - table
          - false
          - &21c51325 ['', false, [head, false, [term, false], [term, false, Number], [term, false, Client], [term, false, Status], [term, false, Amount], [term, false]]]
          - - ''
            - false
            - [line, false, [cell, false, ' '], [cell, false, ['', false, A-1]], [cell, false, Acme], [cell, false, Paid], [cell, false, '$120.00 '], &c2b81d1c [cell, false, ['', false, [button, false, Actions]], ' ']]
            - &1975be36 [line, false, [cell, false, ' '], [cell, false, ['', false, A-2]], [cell, false, Globex], [cell, false, Unpaid], [cell, false, '$30.00 '], &61421da5 [cell, false, ['', false, [button, false, Actions]], ' ', [button, false, Delete]]]
            - &7952b22b [line, false, [cell, false, ' '], [cell, false, ['', false, A-3]], [cell, false, Initech], [cell, false, Paid], [cell, false, '$1,000.00 '], *c2b81d1c]
        - ' '
        - &d4da37c4 ['', false, ['', false, Total], [value, false, '$1,150.00']]
      - '    '
      is_whole: true
    busy 2500 false: false
  happened: *9ead8c27
test_verdict[Click "More Actions" => "Hooli" disappears]: &9e961438 [{action: clear}, *236fb10f, {action: aim 12, result: [0, 0]}, *1e5a404b]
test_verdict[Click "More Actions" => "Initech" appears]: *9e961438
test_verdict[Click "More Actions" => "Initech" is still displayed]: &5ce0650b [{action: clear}, *236fb10f, {action: aim 12, result: [0, 0]}, &4663a60b {action: click, answers: {read: *74055351, ( cases/outline.js)(): *302926c7, busy 2500 false: false}}]
test_verdict[Click "More Actions" => A dialog opens]: *9e961438
? test_verdict[Click "More Actions" => A menu with "Import" and "Wipe" appears // Click "More Actions" again => The menu closes]
: [{action: clear}, *236fb10f, {action: aim 12, result: [0, 0]}, *4663a60b, {action: aim 12, result: [0, 0]}, {action: click, answers: {read: *8020e01a, ( cases/outline.js)(): *ef49ced5, isPolling 5000: false, busy 2500 false: false, awaitedRequests: []}}]
test_verdict[Click "More Actions" => The dialog closes]: *9e961438
test_verdict[Click "More Actions" => The menu contains "Export"]: *9e961438
test_verdict[Click "More Actions" => The menu is closed]: *9e961438
test_verdict[Click "More Actions" => The menu opens smoothly]: *9e961438
test_verdict[Click "More Actions" dropdown button => The actions dropdown opens]: *5ce0650b
test_verdict[Click "Print" => The actions dropdown opens]: &d1ed7475
- {action: clear}
- *236fb10f
- {action: aim 7, result: [0, 0]}
- action: click
  answers:
    read: *ef846a87
    ( cases/outline.js)(): &b46618b4
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - [7, button., [focused], '', [404, 114, 447, 135], [Print]]
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
test_verdict[Click "Print" => The layout is fit for paper]: *d1ed7475
test_verdict[Click "Print" => The page shows "Orders"]: [{action: clear}, *236fb10f, {action: aim 7, result: [0, 0]}, {action: click, answers: {read: *ef846a87, ( cases/outline.js)(): *b46618b4, busy 2500 false: false}}]
test_verdict[Click "Print" in the sidebar]: *f47baf9b
test_verdict[Click "Publish"]: *f47baf9b
test_verdict[Click "Save"]: *f47baf9b
test_verdict[Click "Sync" => The page shows "Synced"]:
- {action: clear}
- *236fb10f
- {action: aim 8, result: [0, 0]}
- action: click
  asked: &86f56ae3 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/broken', status: 0, kind: fetch}, false, true, b5bea41b], [server, 0, POST, /broken, {}, {}, '', 33b31ed1]]
  answers:
    read: &bf260402
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00 Synced'
      elements: *800b28fb
      notices: [{text: Synced}]
      clues:
        is_html: true
        prose: 221
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: *51db6d2e
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00\nSynced"
        text_is_whole: true
    ( cases/outline.js)(): &bb220512
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 320]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - [8, button., [focused], '', [447, 114, 493, 135], [Sync]]
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 320], [[69, p., [], '', [8, 302, 1392, 320], [Synced]]]]
        - '   '
      width: 1400
      height: 900
      cut: false
  happened: &93bd1e41 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/broken', status: 500, kind: fetch}]}
test_verdict[Click "Sync"]: [{action: clear}, *236fb10f, {action: aim 8, result: [0, 0]}, {action: click, asked: *86f56ae3, answers: {read: *bf260402, ( cases/outline.js)(): *bb220512, busy 2500 false: false}, happened: *93bd1e41}]
test_verdict[Click A-2 => The amount is the same as in the list]:
- {action: clear}
- *236fb10f
- {action: aim 20, result: [0, 0]}
- action: click
  answers:
    read: &514befeb
      url: http://127.0.0.1:<port 0>/#/order/A-2
      title: Desk
      subject: [Order A-2, Desk]
      text: 'Orders Shop Profile Archived Orders Order A-2 Amount: $30.00'
      elements: *d24a3004
      clues: {is_html: true, prose: 23, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Order A-2], routes_by_hash: true, lines: "Orders\nShop\nProfile\nArchived Orders\nOrder A-2\nAmount: $30.00", text_is_whole: true}
    ( cases/outline.js)(): &6b1ce34b
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 98]
      - - '    '
        - *bd570fc2
        - ' '
        - [66, main., [main], '', [168, 21, 1392, 98], [[69, h1., [heading], '', [168, 21, 1392, 58], [Order A-2]], [70, p., [], '', [168, 80, 1392, 98], ['Amount: $30.00']]]]
        - ' '
        - [67, div., [], said, [8, 114, 1392, 114], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', *a9314a7d, ' ', ['', false, ['', false, Order A-2], ['', false, 'Amount: $30.00']], '    '], is_whole: true}
    busy 2500 false: false
test_verdict[Click A-2 => The order details page opens]: [{action: clear}, *236fb10f, {action: aim 20, result: [0, 0]}, {action: click, answers: {read: *514befeb, ( cases/outline.js)(): *6b1ce34b, busy 2500 false: false}}]
test_verdict[Click Actions in the row of A-1 => A dropdown with "Mark Paid" opens]: [{action: clear}, *236fb10f, {action: aim 17, result: [0, 0]}, {action: click, answers: {read: *acb15cd0, ( cases/outline.js)(): *db4597ba, busy 2500 false: false}}]
test_verdict[Click Actions in the row of A-1 => The row of A-1 shows "Mark Paid"]: [{action: clear}, *236fb10f, {action: aim 17, result: [0, 0]}, *9a8630a4]
test_verdict[Click Purge // Click Cancel => "Purged" is not shown]: [{action: clear}, *236fb10f, {action: aim 10, result: [0, 0]}, {action: click, asked: [[dialog, confirm, 'Really?', fcbcf165]], answers: {read: *ef846a87, ( cases/outline.js)(): *59462222, isPolling 5000: false, busy 6000 true: false, awaitedRequests: []}, happened: {dialogs: ['Really?']}}]
test_verdict[Click Purge => A confirmation dialog appears // Click OK => "Purged" is shown]:
- {action: clear}
- *236fb10f
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [[dialog, confirm, 'Really?', b5bea41b], [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/purge', status: 0, kind: fetch}, false, true, b5bea41b], [server, 0, POST, /purge, {}, {}, '', 77d531e3]]
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00 Purged'
      elements: *800b28fb
      notices: [{text: Purged}]
      clues:
        is_html: true
        prose: 221
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: *51db6d2e
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00\nPurged"
        text_is_whole: true
    ( cases/outline.js)(): {root: [68, body., [], '', [8, 21, 1392, 320], ['    ', *bd570fc2, ' ', *395044fc, ' ', [67, div., [], said, [8, 302, 1392, 320], [[69, p., [], '', [8, 302, 1392, 320], [Purged]]]], '   ']], width: 1400, height: 900, cut: false}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/purge', status: 200, kind: fetch}], dialogs: ['Really?']}
test_verdict[Click the "Acme" delete button // Click "Delete" => The row disappears]:
- {action: clear}
- *236fb10f
- {action: aim 18, result: [0, 0]}
- *d11b866f
- {action: aim 71, result: [0, 0]}
- action: click
  asked: &c25aa604 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/delete', status: 0, kind: fetch}, false, true, b5bea41b], [server, 0, POST, /delete, {}, {}, '', 77d531e3]]
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-2 Globex Unpaid $30.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,030.00 Order deleted'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - {ref: 74, role: checkbox, name: '', row: *7b65f898, section: Orders, on_screen: true, line: 81, input_type: checkbox, beside: Globex}
      - *f9d6f011
      - *d8540de2
      - *11987008
      - &6efba05f {ref: 78, role: checkbox, name: '', row: *0c0b415d, section: Orders, on_screen: true, line: 82, input_type: checkbox, beside: Initech}
      - *f7e23e2d
      - *09f71116
      notices: [{text: Order deleted}]
      clues:
        is_html: true
        prose: 197
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: [{label: Total, amount: '$1,030.00', rest: '$1,030.00', lines: [*41320799, *611a272a], ref: 29}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,030.00\nOrder deleted"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 295]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 261]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 209]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 207]
                  - - - 81
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 545, 182]
                      - - &5f3b68e5 [83, td., [cell], '', [170, 159, 192, 182], [[74, input., [], '', [175, 163, 188, 176], []], ' ']]
                        - [84, td., [cell], '', [194, 159, 253, 182], [[75, a., [], '', [195, 161, 220, 178], [A-2]]]]
                        - &b69cd31b [85, td., [cell], '', [255, 159, 304, 182], [Globex]]
                        - &5684dcc1 [86, td., [cell], '', [306, 159, 355, 182], [Unpaid]]
                        - &b69957d6 [87, td., [cell], '', [357, 159, 423, 182], ['$30.00 ']]
                        - [89, td., [cell], '', [425, 159, 545, 182], [[88, span.holder, [inline], holder, [426, 161, 486, 178], [[76, button., [], '', [426, 160, 486, 181], [Actions]]]], ' ', [77, button., [], '', [490, 160, 544, 181], [Delete]]]]
                    - - 82
                      - tr.
                      - [row]
                      - ''
                      - [170, 184, 545, 207]
                      - - &c109746d [90, td., [cell], '', [170, 184, 192, 207], [[78, input., [], '', [175, 188, 188, 201], []], ' ']]
                        - &942445ca [91, td., [cell], '', [194, 184, 253, 207], [[79, a., [], '', [195, 186, 220, 203], [A-3]]]]
                        - [92, td., [cell], '', [255, 184, 304, 207], [Initech]]
                        - [93, td., [cell], '', [306, 184, 355, 207], [Paid]]
                        - [94, td., [cell], '', [357, 184, 423, 207], ['$1,000.00 ']]
                        - [96, td., [cell], '', [425, 184, 545, 207], [[95, span.holder, [inline], holder, [426, 186, 486, 203], [[80, button., [], '', [426, 185, 486, 206], [Actions]]]], ' ']]
            - ' '
            - [65, dl., [], '', [168, 225, 1392, 261], [&fb4c24cd [29, dt., [], '', [168, 225, 1392, 243], [Total]], [64, dd., [], total, [208, 243, 1392, 261], ['$1,030.00']]]]
        - ' '
        - &4f2ed7a9 [67, div., [], said, [8, 277, 1392, 295], [[97, p., [], '', [8, 277, 1392, 295], [Order deleted]]]]
        - '   '
      width: 1400
      height: 900
      cut: false
    isPolling 5000: false
    busy 2500 false: false
    awaitedRequests: []
  happened: &e9f99b51 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/delete', status: 200, kind: fetch}]}
test_verdict[Click the first order => The heading is "Order A-1"]:
- {action: clear}
- *236fb10f
- {action: aim 16, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/order/A-1
      title: Desk
      subject: [Order A-1, Desk]
      text: 'Orders Shop Profile Archived Orders Order A-1 Amount: $120.00'
      elements: *d24a3004
      clues: {is_html: true, prose: 24, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Order A-1], routes_by_hash: true, lines: "Orders\nShop\nProfile\nArchived Orders\nOrder A-1\nAmount: $120.00", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 98]
      - - '    '
        - *bd570fc2
        - ' '
        - [66, main., [main], '', [168, 21, 1392, 98], [[69, h1., [heading], '', [168, 21, 1392, 58], [Order A-1]], [70, p., [], '', [168, 80, 1392, 98], ['Amount: $120.00']]]]
        - ' '
        - [67, div., [], said, [8, 114, 1392, 114], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
test_verdict[Click the thing that frobnicates]: *f47baf9b
test_verdict[Dance the tango]: *3d662917
test_verdict[Delete order A-2 // Confirm the deletion => The order is deleted and 2 rows remain]:
- {action: clear}
- *236fb10f
- {action: aim 22, result: [0, 0]}
- *d11b866f
- {action: aim 71, result: [0, 0]}
- action: click
  asked: *c25aa604
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,120.00 Order deleted'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - {ref: 74, role: checkbox, name: '', row: *6d035c0b, section: Orders, on_screen: true, line: 81, input_type: checkbox, beside: Acme}
      - {ref: 75, role: link, name: A-1, href: 'http://127.0.0.1:<port 0>/#/order/A-1', row: *6d035c0b, column: Number, section: Orders, on_screen: true}
      - {ref: 76, role: button, name: Actions, row: *6d035c0b, section: Orders, on_screen: true}
      - {ref: 77, role: button, name: Delete, row: *6d035c0b, section: Orders, on_screen: true}
      - *6efba05f
      - *f7e23e2d
      - *09f71116
      notices: [{text: Order deleted}]
      clues:
        is_html: true
        prose: 194
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: [{label: Total, amount: '$1,120.00', rest: '$1,120.00', lines: [*1e1e2d63, *611a272a], ref: 29}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,120.00\nOrder deleted"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 295]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 261]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 540, 209]
              - - - 40
                  - thead.
                  - []
                  - ''
                  - [170, 137, 538, 157]
                  - - - 39
                      - tr.
                      - [row]
                      - ''
                      - [170, 137, 538, 157]
                      - - *2906bb74
                        - *961f3c32
                        - [36, th., [cell, head], '', [255, 137, 301, 157], [Client]]
                        - [37, th., [cell, head], '', [303, 137, 348, 157], [Status]]
                        - [14, th., [cell, head], '', [350, 137, 416, 157], [Amount]]
                        - [38, th., [cell, head], '', [418, 137, 538, 157], []]
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 538, 207]
                  - - - 81
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 538, 182]
                      - - *5f3b68e5
                        - [84, td., [cell], '', [194, 159, 253, 182], [[75, a., [], '', [195, 161, 220, 178], [A-1]]]]
                        - [85, td., [cell], '', [255, 159, 301, 182], [Acme]]
                        - [86, td., [cell], '', [303, 159, 348, 182], [Open]]
                        - [87, td., [cell], '', [350, 159, 416, 182], ['$120.00 ']]
                        - [89, td., [cell], '', [418, 159, 538, 182], [[88, span.holder, [inline], holder, [419, 161, 479, 178], [[76, button., [], '', [419, 160, 479, 181], [Actions]]]], ' ', [77, button., [], '', [483, 160, 537, 181], [Delete]]]]
                    - - 82
                      - tr.
                      - [row]
                      - ''
                      - [170, 184, 538, 207]
                      - - *c109746d
                        - *942445ca
                        - [92, td., [cell], '', [255, 184, 301, 207], [Initech]]
                        - [93, td., [cell], '', [303, 184, 348, 207], [Paid]]
                        - [94, td., [cell], '', [350, 184, 416, 207], ['$1,000.00 ']]
                        - [96, td., [cell], '', [418, 184, 538, 207], [[95, span.holder, [inline], holder, [419, 186, 479, 203], [[80, button., [], '', [419, 185, 479, 206], [Actions]]]], ' ']]
            - ' '
            - [65, dl., [], '', [168, 225, 1392, 261], [*fb4c24cd, [64, dd., [], total, [208, 243, 1392, 261], ['$1,120.00']]]]
        - ' '
        - *4f2ed7a9
        - '   '
      width: 1400
      height: 900
      cut: false
    isPolling 5000: false
    busy 2500 false: false
    awaitedRequests: []
  happened: *e9f99b51
test_verdict[Go to /#/shop => The page title is "Shop"]:
- {action: clear}
- *236fb10f
- {action: 'open "about:blank"', documents: 1}
- action: open "http://127.0.0.1:<port 0>/#/shop"
  asked: *52953751
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/shop
      title: Desk
      subject: [Shop, Desk]
      text: &657f55b4 Orders Shop Profile Archived Orders Shop Cart (0) Subtotal $0.00 Green Tea $4.00 Add to cart Black Coffee $6.50 Add to cart
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - {ref: 5, role: button, name: Add to cart, row: [Green Tea, $4.00, Add to cart], section: Green Tea, on_screen: true}
      - {ref: 6, role: button, name: Add to cart, row: [Black Coffee, $6.50, Add to cart], section: Black Coffee, on_screen: true}
      clues: &bd94ba14
        is_html: true
        prose: 78
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Shop, Green Tea, Black Coffee]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nShop\nCart (0)\nSubtotal $0.00\nGreen Tea\n$4.00\nAdd to cart\nBlack Coffee\n$6.50\nAdd to cart"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 21
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 280]
      - - '    '
        - [8, nav., [nav], '', [8, 21, 158, 93], *83ac6c2f]
        - ' '
        - - 19
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 280]
          - - [9, h1., [heading], '', [168, 21, 1392, 58], [Shop]]
            - [10, span., [inline], cart, [168, 80, 218, 97], [Cart (0)]]
            - [7, p., [], '', [168, 114, 1392, 132], ['Subtotal ', [11, b., [inline, fragment], sum, [225, 114, 261, 131], [$0.00]]]]
            - - 18
              - div.grid
              - []
              - grid
              - [168, 148, 1392, 280]
              - - [14, div.card, [], card, [168, 148, 268, 280], [[12, h3., [heading], '', [177, 176, 259, 198], [Green Tea]], [13, p., [], '', [177, 216, 259, 234], [$4.00]], [5, button., [], '', [177, 250, 257, 271], [Add to cart]]]]
                - [17, div.card, [], card, [268, 148, 389, 280], [[15, h3., [heading], '', [277, 176, 380, 198], [Black Coffee]], [16, p., [], '', [277, 216, 380, 234], [$6.50]], [6, button., [], '', [277, 250, 358, 271], [Add to cart]]]]
        - ' '
        - [20, div., [], said, [8, 280, 1392, 280], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
  happened: *39ccfb13
test_verdict[Go to Profile // Change the email to "nope" // Save => A success message appears]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 71, result: [0, 0]}
- {action: click}
- {action: selectContents 71, result: true}
- &29979628
  action: type "nope"
  answers:
    read: &4a9c0d42
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - {ref: 71, role: textbox, name: Email address, hint: email, row: [Email address], section: Profile, form: 69, on_screen: true, input_type: text, value: nope}
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
- &5f2a7ce4 {action: leaveField, answers: {read: *4a9c0d42, contentOf 71: {drawn: nope, held: nope, onward: [nope, '1', '', '', 'on', 'on', 'on', '', '', ''], is_an_editor: false}, ( cases/outline.js)(): *03245be1}}
- {action: aim 82, result: [0, 0]}
- action: click
  answers:
    read: &bd8390c2
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: &a2327e1d Orders Shop Profile Archived Orders Profile First name Email address Enter a valid email address Quantity Password Country Photo Send me news Basic Premium Billing City Shipping City Advanced Save
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - {ref: 71, role: textbox, name: Email address, hint: email, row: [Email address], section: Profile, form: 69, on_screen: true, input_type: text, value: nope, error: Enter a valid email address}
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      notices: &c61ad0d5 [{text: Enter a valid email address, error: true}]
      clues: &bace5e61
        is_html: true
        prose: 144
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Profile, Billing, Shipping]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nProfile\nFirst name\nEmail address\nEnter a valid email address Quantity\nPassword\nCountry\nPhoto\nSend me news\nBasic\nPremium\nBilling\nCity\nShipping\nCity\nAdvanced\nSave"
        text_is_whole: true
    ( cases/outline.js)(): &caa54287
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 275]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 275]
          - - *497ebb50
            - - 69
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 275]
              - - ' '
                - *a0eb4c86
                - *e01c1c1f
                - &59cad6ae [86, span.error, [inline, fragment], error wrong, [688, 81, 861, 98], [Enter a valid email address]]
                - ' '
                - &087cdc34 [87, label., [], '', [865, 81, 1102, 98], ['Quantity ', [72, input., [], '', [925, 80, 1102, 101], []]]]
                - &f4f54dff [88, label., [], '', [1102, 81, 1345, 98], ['Password ', [73, input., [], '', [1168, 80, 1345, 101], []]]]
                - ' '
                - &eb3350c8 [89, label., [], '', [168, 103, 341, 120], ['Country ', [74, select., [], '', [224, 103, 341, 122], []]]]
                - &e6f4bfda [90, label., [], '', [341, 103, 636, 120], ['Photo ', [75, input., [fragment], '', [383, 102, 636, 123], []]]]
                - ' '
                - &9f05a654 [91, label., [], '', [640, 103, 756, 120], [[76, input., [], '', [644, 104, 657, 117], []], ' Send me news']]
                - &290f9a4f [92, label., [], '', [756, 103, 817, 120], [[77, input., [], '', [761, 104, 774, 117], []], ' Basic']]
                - &93009e9e [93, label., [], '', [817, 103, 900, 120], [[78, input., [], '', [822, 104, 835, 117], []], ' Premium']]
                - ' '
                - *c602f519
                - *8ea0f3a6
                - ' '
                - *be0e209e
                - &2dc3f1e0 [82, button., [focused], '', [168, 254, 214, 275], [Save]]
        - ' '
        - [67, div., [], said, [8, 275, 1392, 275], []]
        - '   '
      width: 1400
      height: 900
      cut: false
test_verdict[Go to Profile // Change the email to "nope" and press Enter => No errors are shown]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 71, result: [0, 0]}
- {action: click}
- {action: selectContents 71, result: true}
- *29979628
- *5f2a7ce4
- {action: focus 71, result: true}
- action: hit "Enter"
  answers:
    read: *bd8390c2
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 275]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 275]
          - - *497ebb50
            - - 69
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 275]
              - - ' '
                - *a0eb4c86
                - &dd701e3d [85, label., [], '', [417, 81, 688, 98], ['Email address ', [71, input., [focused], '', [511, 80, 688, 101], []]]]
                - *59cad6ae
                - ' '
                - *087cdc34
                - *f4f54dff
                - ' '
                - *eb3350c8
                - *e6f4bfda
                - ' '
                - *9f05a654
                - *290f9a4f
                - *93009e9e
                - ' '
                - *c602f519
                - *8ea0f3a6
                - ' '
                - *be0e209e
                - *528fb7f7
        - ' '
        - [67, div., [], said, [8, 275, 1392, 275], []]
        - '   '
      width: 1400
      height: 900
      cut: false
test_verdict[Go to Profile // Change the email to "nope", then submit the form => The profile is not saved]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 71, result: [0, 0]}
- {action: click}
- {action: selectContents 71, result: true}
- *29979628
- *5f2a7ce4
- {action: aim 82, result: [0, 0]}
- {action: click, answers: {read: *bd8390c2, ( cases/outline.js)(): *caa54287, isPolling 5000: false, busy 2500 false: false, awaitedRequests: []}}
test_verdict[Go to Profile // Choose Spain as the country]: [{action: clear}, *236fb10f, {action: aim 3, result: [0, 0]}, *9f6cbc40, {action: selectOption 74 "Spain" 0, result: 0, answers: *eab34fe6}]
test_verdict[Go to Profile // Clear the email and click Save => An error message is displayed]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 71, result: [0, 0]}
- {action: click}
- {action: selectContents 71, result: true}
- action: type ""
  answers:
    read: &99f2f922
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - {ref: 71, role: textbox, name: Email address, hint: email, row: [Email address], section: Profile, form: 69, on_screen: true, input_type: text}
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
- {action: leaveField, answers: {read: *99f2f922, contentOf 71: {drawn: '', held: '', onward: ['', '1', '', '', 'on', 'on', 'on', '', '', ''], is_an_editor: false}, ( cases/outline.js)(): *03245be1}}
- {action: aim 82, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *a2327e1d
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - {ref: 71, role: textbox, name: Email address, hint: email, row: [Email address], section: Profile, form: 69, on_screen: true, input_type: text, error: Enter a valid email address}
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      notices: *c61ad0d5
      clues: *bace5e61
    ( cases/outline.js)(): *caa54287
    busy 2500 false: false
test_verdict[Go to Profile // Click **Save** => Profile saved]: &3cab2641
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 82, result: [0, 0]}
- action: click
  asked: &15df65b7 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/save', status: 0, kind: fetch}, false, true, b5bea41b], [server, 0, POST, /save, {}, {}, '', 77d531e3]]
  answers:
    read: &03877607
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: &9e368aff Orders Shop Profile Archived Orders Profile First name Email address Quantity Password Country Photo Send me news Basic Premium Billing City Shipping City Advanced Save Profile saved
      elements: *2a907422
      notices: [{text: Profile saved}]
      clues: &38639838
        is_html: true
        prose: 130
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Profile, Billing, Shipping]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nProfile\nFirst name\nEmail address\nQuantity\nPassword\nCountry\nPhoto\nSend me news\nBasic\nPremium\nBilling\nCity\nShipping\nCity\nAdvanced\nSave\nProfile saved"
        text_is_whole: true
    ( cases/outline.js)(): &0a930f6f
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 309]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 275]
          - - *497ebb50
            - [69, form., [form], '', [168, 80, 1392, 275], [' ', *a0eb4c86, *e01c1c1f, *da79467f, ' ', *5dfe8f20, *b6eaf7b9, ' ', *4b193f61, *555f2290, ' ', *4fc9cdf3, *ec51fffa, *95a67edb, ' ', *c602f519, *8ea0f3a6, ' ', *be0e209e, *2dc3f1e0]]
        - ' '
        - [67, div., [], said, [8, 291, 1392, 309], [[101, p., [], '', [8, 291, 1392, 309], [Profile saved]]]]
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 6000 true: false
  happened: &c2194153 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/save', status: 200, kind: fetch}]}
test_verdict[Go to Profile // Click Save => A success message with a green tick is shown]: &79a29890 [{action: clear}, *236fb10f, {action: aim 3, result: [0, 0]}, *9f6cbc40, {action: aim 82, result: [0, 0]}, {action: click, asked: *15df65b7, answers: {read: *03877607, ( cases/outline.js)(): *0a930f6f}, happened: *c2194153}]
test_verdict[Go to Profile // Click Save => The invoice is saved]: *79a29890
test_verdict[Go to Profile // Click Save => The page shows "Profile deleted"]: *79a29890
test_verdict[Go to Profile // Click Save => The page shows "Profile saved"]: *3cab2641
test_verdict[Go to Profile // Click Save => The profile is saved to the database]: *79a29890
test_verdict[Go to Profile // Click \u2018Save\u2019 => \u201cprofile saved\u201d should appear.]: *3cab2641
? test_verdict[Go to Profile // Click the Country dropdown => The list of options opens // Click "United Kingdom" => Country shows "United Kingdom"]
: - {action: clear}
  - *236fb10f
  - {action: aim 3, result: [0, 0]}
  - &11b418a6 {action: click, answers: {read: *34eeb892, ( cases/outline.js)(): *6838ebb7, busy 2500 false: false}}
  - &900569e6
    action: selectOption 74 "United Kingdom" 0
    result: 1
    answers:
      read:
        url: http://127.0.0.1:<port 0>/#/profile
        title: Desk
        subject: [Profile, Desk]
        text: *6424ef65
        elements:
        - *89a8dd52
        - *d20fa87f
        - *63f44c5d
        - *43306d55
        - *80609bd5
        - *65b7a281
        - *db8dd5c0
        - *f8588bfd
        - {ref: 74, role: select, name: Country, row: [Country, United Kingdom], section: Profile, form: 69, on_screen: true, value: United Kingdom, options: [France, United Kingdom]}
        - *a78bdf0c
        - *36c123af
        - *d4eff4f7
        - *39b5ce97
        - *9a5a9bf5
        - *42cd6910
        - *2f4a85f5
        - *db2326f5
        clues: *0bb24639
      contentOf 74: {held: United Kingdom, is_blank: false}
      ( cases/outline.js)(): *03245be1
      busy 2500 false: false
test_verdict[Go to Profile // Click the Email field // Type "x@y.org" => The field contains "x@y.org"]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 71, result: [0, 0]}
- action: click
  answers:
    read: &574934c5
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements: *2a907422
      clues: &71ac745b {is_html: true, prose: 117, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Profile, Billing, Shipping], routes_by_hash: true, idle_click: true, lines: *ed07f784, text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 275]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 275]
          - - *497ebb50
            - [69, form., [form], '', [168, 80, 1392, 275], [' ', *a0eb4c86, *dd701e3d, *da79467f, ' ', *5dfe8f20, *b6eaf7b9, ' ', *4b193f61, *555f2290, ' ', *4fc9cdf3, *ec51fffa, *95a67edb, ' ', *c602f519, *8ea0f3a6, ' ', *be0e209e, *528fb7f7]]
        - ' '
        - [67, div., [], said, [8, 275, 1392, 275], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 71, result: [0, 0]}
- {action: click}
- {action: selectContents 71, result: true}
- action: type "x@y.org"
  answers:
    read: &1aa4a7b7
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - {ref: 71, role: textbox, name: Email address, hint: email, row: [Email address], section: Profile, form: 69, on_screen: true, input_type: text, value: x@y.org}
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
- {action: leaveField, answers: {read: *1aa4a7b7, contentOf 71: {drawn: x@y.org, held: x@y.org, onward: [x@y.org, '1', '', '', 'on', 'on', 'on', '', '', ''], is_an_editor: false}, ( cases/outline.js)(): *03245be1, busy 2500 false: false}}
test_verdict[Go to Profile // Enter "Leeds" in City under Shipping => The City field in the Billing section is empty]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 80, result: [0, 0]}
- {action: click}
- {action: selectContents 80, result: true}
- action: type "Leeds"
  answers:
    read: &ea0a6d11
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - *65b7a281
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - {ref: 80, role: textbox, name: City, row: [Shipping, City], section: Shipping, form: 69, on_screen: true, input_type: text, value: Leeds}
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
- {action: leaveField, answers: {read: *ea0a6d11, contentOf 80: {drawn: Leeds, held: Leeds, onward: [Leeds, ''], is_an_editor: false}, ( cases/outline.js)(): *03245be1, isPolling 5000: false, busy 2500 false: false, awaitedRequests: []}}
test_verdict[Go to Profile // Enter Ada Byron in First name => The first name is "Ada"]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 70, result: [0, 0]}
- {action: click}
- {action: selectContents 70, result: true}
- action: type "Ada Byron"
  answers:
    read: &14559e72
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - {ref: 70, role: textbox, name: First name, hint: first, row: [First name], section: Profile, form: 69, on_screen: true, input_type: text, value: Ada Byron}
      - *65b7a281
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
- {action: leaveField, answers: {read: *14559e72, contentOf 70: {drawn: Ada Byron, held: Ada Byron, onward: [Ada Byron, ada@example.com, '1', '', '', 'on', 'on', 'on', '', '', ''], is_an_editor: false}, ( cases/outline.js)(): *03245be1}}
test_verdict[Go to Profile // Enter a valid email address]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 81, result: [0, 0]}
- &24bf5180
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: &2f627657 Orders Shop Profile Archived Orders Profile First name Email address Quantity Password Country Photo Send me news Basic Premium Billing City Shipping City Advanced Nickname Save
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - *65b7a281
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - &f5eee108 {ref: 81, role: button, name: Advanced, section: Profile, form: 69, unfolded: true, on_screen: true}
      - {ref: 101, role: textbox, name: Nickname, section: Profile, form: 69, on_screen: true, input_type: text}
      - *db2326f5
      clues: &3506c3f5
        is_html: true
        prose: 125
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Profile, Billing, Shipping]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nProfile\nFirst name\nEmail address\nQuantity\nPassword\nCountry\nPhoto\nSend me news\nBasic\nPremium\nBilling\nCity\nShipping\nCity\nAdvanced\nNickname\nSave"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 296]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 296]
          - - *497ebb50
            - - 69
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 296]
              - - ' '
                - *a0eb4c86
                - *e01c1c1f
                - *da79467f
                - ' '
                - *5dfe8f20
                - *b6eaf7b9
                - ' '
                - *4b193f61
                - *555f2290
                - ' '
                - *4fc9cdf3
                - *ec51fffa
                - *95a67edb
                - ' '
                - *c602f519
                - *8ea0f3a6
                - ' '
                - [100, details., [], '', [168, 236, 1392, 275], [[81, summary., [open, focused], '', [168, 236, 1392, 254], [Advanced]], &291a278c [102, label., [], '', [168, 255, 415, 272], ['Nickname ', [101, input., [], '', [238, 254, 415, 275], []]]]]]
                - &9620bc9e [82, button., [], '', [168, 275, 214, 296], [Save]]
        - ' '
        - [67, div., [], said, [8, 296, 1392, 296], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 81, result: [0, 0]}
- action: click
  answers:
    read: *34eeb892
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 275]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 275]
          - - *497ebb50
            - - 69
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 275]
              - - ' '
                - *a0eb4c86
                - *e01c1c1f
                - *da79467f
                - ' '
                - *5dfe8f20
                - *b6eaf7b9
                - ' '
                - *4b193f61
                - *555f2290
                - ' '
                - *4fc9cdf3
                - *ec51fffa
                - *95a67edb
                - ' '
                - *c602f519
                - *8ea0f3a6
                - ' '
                - [100, details., [], '', [168, 236, 1392, 254], [[81, summary., [closed, focused], '', [168, 236, 1392, 254], [Advanced]]]]
                - *528fb7f7
        - ' '
        - [67, div., [], said, [8, 275, 1392, 275], []]
        - '   '
      width: 1400
      height: 900
      cut: false
'test_verdict[Go to Profile // Fill in the form: First name: Ada, Quantity: 3 => First name is Ada, quantity is 3]':
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 70, result: [0, 0]}
- {action: click}
- {action: selectContents 70, result: true}
- *775c19e9
- *1a602f77
- {action: aim 72, result: [0, 0]}
- {action: click}
- {action: selectContents 72, result: true}
- action: type "3"
  answers:
    read: &3fa96f67
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *218367f4
      - *65b7a281
      - {ref: 72, role: textbox, name: Quantity, row: [Quantity], section: Profile, form: 69, on_screen: true, input_type: number, value: '3'}
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
- {action: leaveField, answers: {read: *3fa96f67, contentOf 72: {drawn: '3', held: '3', onward: ['3', '', '', 'on', 'on', 'on', '', '', ''], is_an_editor: false}, ( cases/outline.js)(): *03245be1, busy 2500 false: false}}
test_verdict[Go to Profile // Save => A validation error is shown]: *79a29890
test_verdict[Go to Profile // Select "United Kingdom" from the Country dropdown => United Kingdom is selected]: [{action: clear}, *236fb10f, {action: aim 3, result: [0, 0]}, *9f6cbc40, *900569e6]
test_verdict[Go to Profile // Select the Premium plan => Premium is selected and Basic is not selected]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 78, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - *65b7a281
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - {ref: 77, role: radio, name: Basic, hint: plan, row: [Basic], section: Profile, form: 69, on_screen: true, input_type: radio}
      - {ref: 78, role: radio, name: Premium, hint: plan, row: [Premium], section: Profile, form: 69, on_screen: true, input_type: radio, checked: true}
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *71ac745b
    contentOf 78: {held: true}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 275]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 275]
          - - *497ebb50
            - - 69
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 275]
              - - ' '
                - *a0eb4c86
                - *e01c1c1f
                - *da79467f
                - ' '
                - *5dfe8f20
                - *b6eaf7b9
                - ' '
                - *4b193f61
                - *555f2290
                - ' '
                - *4fc9cdf3
                - *ec51fffa
                - [93, label., [], '', [602, 103, 686, 120], [[78, input., [focused], '', [607, 104, 620, 117], []], ' Premium']]
                - ' '
                - *c602f519
                - *8ea0f3a6
                - ' '
                - *be0e209e
                - *528fb7f7
        - ' '
        - [67, div., [], said, [8, 275, 1392, 275], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    isPolling 5000: false
    busy 2500 false: false
    awaitedRequests: []
test_verdict[Go to Profile // Set Quantity to 10 => The quantity is 1]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 72, result: [0, 0]}
- {action: click}
- {action: selectContents 72, result: true}
- &df004db0
  action: type "10"
  answers:
    read: &433206f2
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - *65b7a281
      - {ref: 72, role: textbox, name: Quantity, row: [Quantity], section: Profile, form: 69, on_screen: true, input_type: number, value: '10'}
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
- {action: leaveField, answers: {read: *433206f2, contentOf 72: &32a49f4f {drawn: '10', held: '10', onward: ['10', '', '', 'on', 'on', 'on', '', '', ''], is_an_editor: false}, ( cases/outline.js)(): *03245be1}}
test_verdict[Go to Profile // The user clicks Save => The user sees the message "Profile saved"]: *3cab2641
? test_verdict[Go to Profile // Tick "Send me news" => The checkbox is checked // Untick it => "Send me news" is not checked]
: - {action: clear}
  - *236fb10f
  - {action: aim 3, result: [0, 0]}
  - *9f6cbc40
  - {action: aim 76, result: [0, 0]}
  - action: click
    answers:
      read:
        url: http://127.0.0.1:<port 0>/#/profile
        title: Desk
        subject: [Profile, Desk]
        text: *6424ef65
        elements:
        - *89a8dd52
        - *d20fa87f
        - *63f44c5d
        - *43306d55
        - *80609bd5
        - *65b7a281
        - *db8dd5c0
        - *f8588bfd
        - *7e361c3f
        - *a78bdf0c
        - {ref: 76, role: checkbox, name: Send me news, row: [Send me news], section: Profile, form: 69, on_screen: true, input_type: checkbox, checked: true}
        - *d4eff4f7
        - *39b5ce97
        - *9a5a9bf5
        - *42cd6910
        - *2f4a85f5
        - *db2326f5
        clues: *71ac745b
      contentOf 76: {held: true}
      ( cases/outline.js)(): &3a385dc7
        root:
        - 68
        - body.
        - []
        - ''
        - [8, 21, 1392, 275]
        - - '    '
          - *bd570fc2
          - ' '
          - - 66
            - main.
            - [main]
            - ''
            - [168, 21, 1392, 275]
            - - *497ebb50
              - - 69
                - form.
                - [form]
                - ''
                - [168, 80, 1392, 275]
                - - ' '
                  - *a0eb4c86
                  - *e01c1c1f
                  - *da79467f
                  - ' '
                  - *5dfe8f20
                  - *b6eaf7b9
                  - ' '
                  - *4b193f61
                  - *555f2290
                  - ' '
                  - [91, label., [], '', [425, 103, 541, 120], [[76, input., [focused], '', [429, 104, 442, 117], []], ' Send me news']]
                  - *ec51fffa
                  - *95a67edb
                  - ' '
                  - *c602f519
                  - *8ea0f3a6
                  - ' '
                  - *be0e209e
                  - *528fb7f7
          - ' '
          - [67, div., [], said, [8, 275, 1392, 275], []]
          - '   '
        width: 1400
        height: 900
        cut: false
      busy 2500 false: false
  - {action: aim 76, result: [0, 0]}
  - {action: click, answers: {read: *574934c5, contentOf 76: {held: false}, ( cases/outline.js)(): *3a385dc7, isPolling 5000: false, busy 2500 false: false, awaitedRequests: []}}
test_verdict[Go to Profile // Type "10" in the quantity field => Quantity field displays "10"]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 72, result: [0, 0]}
- {action: click}
- {action: selectContents 72, result: true}
- *df004db0
- {action: leaveField, answers: {read: *433206f2, contentOf 72: *32a49f4f, ( cases/outline.js)(): *03245be1, busy 2500 false: false}}
test_verdict[Go to Profile // Type "Ad" in the Nickname field => Nickname contains "Ad"]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 81, result: [0, 0]}
- *24bf5180
- {action: aim 101, result: [0, 0]}
- {action: click}
- {action: selectContents 101, result: true}
- action: type "Ad"
  answers:
    read: &f760e150
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *2f627657
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - *65b7a281
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *f5eee108
      - {ref: 101, role: textbox, name: Nickname, section: Profile, form: 69, on_screen: true, input_type: text, value: Ad}
      - *db2326f5
      clues: *3506c3f5
- action: leaveField
  answers:
    read: *f760e150
    contentOf 101: {drawn: Ad, held: Ad, onward: [Ad], is_an_editor: false}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 296]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 296]
          - - *497ebb50
            - - 69
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 296]
              - - ' '
                - *a0eb4c86
                - *e01c1c1f
                - *da79467f
                - ' '
                - *5dfe8f20
                - *b6eaf7b9
                - ' '
                - *4b193f61
                - *555f2290
                - ' '
                - *4fc9cdf3
                - *ec51fffa
                - *95a67edb
                - ' '
                - *c602f519
                - *8ea0f3a6
                - ' '
                - [100, details., [], '', [168, 236, 1392, 275], [[81, summary., [open], '', [168, 236, 1392, 254], [Advanced]], *291a278c]]
                - *9620bc9e
        - ' '
        - [67, div., [], said, [8, 296, 1392, 296], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
test_verdict[Go to Profile // Type "Leeds" in the City field]: [{action: clear}, *236fb10f, {action: aim 3, result: [0, 0]}, *9f6cbc40]
test_verdict[Go to Profile // Type "Zed" in First name and click Save => The page shows "Profile deleted" and "Zed"]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 70, result: [0, 0]}
- {action: click}
- {action: selectContents 70, result: true}
- action: type "Zed"
  answers:
    read: &dc6959a1
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements: &0baa3f5b
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - {ref: 70, role: textbox, name: First name, hint: first, row: [First name], section: Profile, form: 69, on_screen: true, input_type: text, value: Zed}
      - *65b7a281
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
- {action: leaveField, answers: {read: *dc6959a1, contentOf 70: {drawn: Zed, held: Zed, onward: [Zed, ada@example.com, '1', '', '', 'on', 'on', 'on', '', '', ''], is_an_editor: false}, ( cases/outline.js)(): *03245be1}}
- {action: aim 82, result: [0, 0]}
- {action: click, asked: *15df65b7, answers: {read: {url: 'http://127.0.0.1:<port 0>/#/profile', title: Desk, subject: [Profile, Desk], text: *9e368aff, elements: *0baa3f5b, notices: [{text: Profile saved}], clues: *38639838}, ( cases/outline.js)(): *0a930f6f}, happened: *c2194153}
test_verdict[Go to Profile // Type "secret" into Password => The password is masked]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- {action: aim 73, result: [0, 0]}
- {action: click}
- {action: selectContents 73, result: true}
- action: type "secret"
  answers:
    read: &7bf9c33c
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - *65b7a281
      - *db8dd5c0
      - {ref: 73, role: textbox, name: Password, row: [Password], section: Profile, form: 69, on_screen: true, input_type: password, value: '******'}
      - *7e361c3f
      - *a78bdf0c
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
    contentOf 73: &cc8beaf9 {drawn: secret, held: secret, onward: [secret, '', 'on', 'on', 'on', '', '', ''], is_an_editor: false}
- {action: leaveField, answers: {read: *7bf9c33c, contentOf 73: *cc8beaf9, ( cases/outline.js)(): *03245be1, isPolling 5000: false, busy 2500 false: false, awaitedRequests: []}}
test_verdict[Go to Profile // Upload me.png as the photo]:
- {action: clear}
- *236fb10f
- {action: aim 3, result: [0, 0]}
- *9f6cbc40
- action: attach 75 "me.png" "image/png" "iVBORw0KGgoAAAANSUhEUgAAAQAAAAEACAIAAADTED8xAAACv0lEQVR4nO3TQQEAEADAQIQTTCYBxfDYXYJ9Nve5A6rW7wD4yQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSDMAaQYgzQCkGYA0A5BmANIMQJoBSHvpsQN82Ru4lQAAAABJRU5ErkJggg=="
  result: true
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/profile
      title: Desk
      subject: [Profile, Desk]
      text: *6424ef65
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *80609bd5
      - *65b7a281
      - *db8dd5c0
      - *f8588bfd
      - *7e361c3f
      - {ref: 75, role: file, name: Photo, row: [Photo], section: Profile, form: 69, on_screen: true, input_type: file, value: me.png}
      - *36c123af
      - *d4eff4f7
      - *39b5ce97
      - *9a5a9bf5
      - *42cd6910
      - *2f4a85f5
      - *db2326f5
      clues: *0bb24639
    ( cases/outline.js)(): *6838ebb7
    busy 2500 false: false
test_verdict[Go to Shop // Add "Black Coffee" to the cart => The subtotal goes up by $4]:
- {action: clear}
- *236fb10f
- {action: aim 2, result: [0, 0]}
- &cd2fbc92
  action: click
  answers:
    read: &c94d9554
      url: http://127.0.0.1:<port 0>/#/shop
      title: Desk
      subject: [Shop, Desk]
      text: *657f55b4
      elements: &9266a8c1
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - {ref: 69, role: button, name: Add to cart, row: [Green Tea, $4.00, Add to cart], section: Green Tea, on_screen: true}
      - {ref: 70, role: button, name: Add to cart, row: [Black Coffee, $6.50, Add to cart], section: Black Coffee, on_screen: true}
      clues: *bd94ba14
    ( cases/outline.js)(): &ffd64551
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 280]
      - - '    '
        - &ec895a8f [30, nav., [nav], '', [8, 21, 158, 93], [[1, a., [], '', [8, 21, 158, 39], [Orders]], [2, a., [focused], '', [8, 39, 158, 57], [Shop]], [3, a., [], '', [8, 57, 158, 75], [Profile]], *1831689e]]
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 280]
          - - &6491b342 [72, h1., [heading], '', [168, 21, 1392, 58], [Shop]]
            - [73, span., [inline], cart, [168, 80, 218, 97], [Cart (0)]]
            - [71, p., [], '', [168, 114, 1392, 132], ['Subtotal ', [74, b., [inline, fragment], sum, [225, 114, 261, 131], [$0.00]]]]
            - - 81
              - div.grid
              - []
              - grid
              - [168, 148, 1392, 280]
              - - &fee05ba8 [77, div.card, [], card, [168, 148, 268, 280], [&9f6380d0 [75, h3., [heading], '', [177, 176, 259, 198], [Green Tea]], &cd9da997 [76, p., [], '', [177, 216, 259, 234], [$4.00]], [69, button., [], '', [177, 250, 257, 271], [Add to cart]]]]
                - &691b0325 [80, div.card, [], card, [268, 148, 389, 280], [&17ed83ab [78, h3., [heading], '', [277, 176, 380, 198], [Black Coffee]], &df27d6a8 [79, p., [], '', [277, 216, 380, 234], [$6.50]], [70, button., [], '', [277, 250, 358, 271], [Add to cart]]]]
        - ' '
        - [67, div., [], said, [8, 280, 1392, 280], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 70, result: [0, 0]}
- &3b199491
  action: click
  answers:
    read: &4b49b999
      url: http://127.0.0.1:<port 0>/#/shop
      title: Desk
      subject: [Shop, Desk]
      text: Orders Shop Profile Archived Orders Shop Cart (1) Subtotal $6.50 Green Tea $4.00 Add to cart Black Coffee $6.50 Add to cart
      elements: *9266a8c1
      clues:
        is_html: true
        prose: 78
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Shop, Green Tea, Black Coffee]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nShop\nCart (1)\nSubtotal $6.50\nGreen Tea\n$4.00\nAdd to cart\nBlack Coffee\n$6.50\nAdd to cart"
        text_is_whole: true
    ( cases/outline.js)(): &82bbb143
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 280]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 280]
          - - *6491b342
            - &c8d146ee [73, span., [inline], cart, [168, 80, 218, 97], [Cart (1)]]
            - [71, p., [], '', [168, 114, 1392, 132], ['Subtotal ', [74, b., [inline, fragment], sum, [225, 114, 261, 131], [$6.50]]]]
            - &5069bb7a [81, div.grid, [], grid, [168, 148, 1392, 280], [*fee05ba8, [80, div.card, [], card, [268, 148, 389, 280], [*17ed83ab, *df27d6a8, [70, button., [focused], '', [277, 250, 358, 271], [Add to cart]]]]]]
        - ' '
        - [67, div., [], said, [8, 280, 1392, 280], []]
        - '   '
      width: 1400
      height: 900
      cut: false
test_verdict[Go to Shop // Add Green Tea to the cart => The cart count increases by 1 and the subtotal is $4.00]:
- {action: clear}
- *236fb10f
- {action: aim 2, result: [0, 0]}
- *cd2fbc92
- {action: aim 69, result: [0, 0]}
- action: click
  answers:
    read: &70184f41
      url: http://127.0.0.1:<port 0>/#/shop
      title: Desk
      subject: [Shop, Desk]
      text: &2ffd7ea3 Orders Shop Profile Archived Orders Shop Cart (1) Subtotal $4.00 Green Tea $4.00 Add to cart Black Coffee $6.50 Add to cart
      elements: *9266a8c1
      clues: &d4d5c039
        is_html: true
        prose: 78
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Shop, Green Tea, Black Coffee]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nShop\nCart (1)\nSubtotal $4.00\nGreen Tea\n$4.00\nAdd to cart\nBlack Coffee\n$6.50\nAdd to cart"
        text_is_whole: true
    ( cases/outline.js)(): &3560a2a0
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 280]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 280]
          - - *6491b342
            - *c8d146ee
            - [71, p., [], '', [168, 114, 1392, 132], ['Subtotal ', [74, b., [inline, fragment], sum, [225, 114, 261, 131], [$4.00]]]]
            - [81, div.grid, [], grid, [168, 148, 1392, 280], [[77, div.card, [], card, [168, 148, 268, 280], [*9f6380d0, *cd9da997, [69, button., [focused], '', [177, 250, 257, 271], [Add to cart]]]], *691b0325]]
        - ' '
        - [67, div., [], said, [8, 280, 1392, 280], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    window.__rlbdd && ( bdd/layout.js)(): &acc19192
      tree:
      - ''
      - false
      - '    '
      - *a9314a7d
      - ' '
      - - ''
        - false
        - ['', false, Shop]
        - ['', false, Cart (1)]
        - ['', false, 'Subtotal ', ['', true, $4.00]]
        - &472cf80f ['', false, [card, false, ['', false, Green Tea], ['', false, $4.00], [button, false, Add to cart]], [card, false, ['', false, Black Coffee], ['', false, $6.50], [button, false, Add to cart]]]
      - '    '
      is_whole: true
    busy 2500 false: false
test_verdict[Go to Shop // Click "Add to cart" on the second product twice => The subtotal equals 2 times $6.50]:
- {action: clear}
- *236fb10f
- {action: aim 2, result: [0, 0]}
- *cd2fbc92
- {action: aim 70, result: [0, 0]}
- *3b199491
- {action: aim 70, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/shop
      title: Desk
      subject: [Shop, Desk]
      text: Orders Shop Profile Archived Orders Shop Cart (2) Subtotal $13.00 Green Tea $4.00 Add to cart Black Coffee $6.50 Add to cart
      elements: *9266a8c1
      clues:
        is_html: true
        prose: 79
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Shop, Green Tea, Black Coffee]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nShop\nCart (2)\nSubtotal $13.00\nGreen Tea\n$4.00\nAdd to cart\nBlack Coffee\n$6.50\nAdd to cart"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 280]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 280]
          - [*6491b342, [73, span., [inline], cart, [168, 80, 218, 97], [Cart (2)]], [71, p., [], '', [168, 114, 1392, 132], ['Subtotal ', [74, b., [inline, fragment], sum, [225, 114, 269, 131], [$13.00]]]], *5069bb7a]
        - ' '
        - [67, div., [], said, [8, 280, 1392, 280], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', *a9314a7d, ' ', ['', false, ['', false, Shop], ['', false, Cart (2)], ['', false, 'Subtotal ', ['', true, $13.00]], *472cf80f], '    '], is_whole: true}
    busy 2500 false: false
? test_verdict[Go to Shop // Click the first "Add to cart" // Go to Orders // Go to Shop => The subtotal is the same as in step 2]
: - {action: clear}
  - *236fb10f
  - {action: aim 2, result: [0, 0]}
  - *cd2fbc92
  - {action: aim 69, result: [0, 0]}
  - &e3605df7 {action: click, answers: {read: *70184f41, ( cases/outline.js)(): *3560a2a0}}
  - {action: aim 1, result: [0, 0]}
  - action: click
    answers:
      read:
        url: http://127.0.0.1:<port 0>/#/orders
        title: Desk
        subject: [Orders, Desk]
        text: *cc5fe9de
        elements: &d019308f
        - *89a8dd52
        - *d20fa87f
        - *63f44c5d
        - *43306d55
        - {ref: 82, role: textbox, name: Search, hint: Search, section: Orders, on_screen: true, input_type: text}
        - {ref: 83, role: button, name: Export, section: Orders, disabled: true, on_screen: true}
        - {ref: 84, role: button, name: Print, section: Orders, on_screen: true}
        - {ref: 85, role: button, name: Sync, section: Orders, on_screen: true}
        - {ref: 86, role: button, name: Build report, section: Orders, on_screen: true}
        - {ref: 87, role: button, name: Purge, section: Orders, on_screen: true}
        - {ref: 88, role: button, name: Save draft, section: Orders, on_screen: true}
        - {ref: 89, role: button, name: More Actions, section: Orders, on_screen: true}
        - {ref: 90, role: hoverable, name: Help, section: Orders, hovers: true, on_screen: true}
        - {ref: 91, role: clickable, name: Amount, row: [Number, Client, Status, Amount], section: Orders, on_screen: true}
        - {ref: 92, role: checkbox, name: '', row: *6d035c0b, section: Orders, on_screen: true, line: 103, input_type: checkbox, beside: Acme}
        - {ref: 93, role: link, name: A-1, href: 'http://127.0.0.1:<port 0>/#/order/A-1', row: *6d035c0b, column: Number, section: Orders, on_screen: true}
        - {ref: 94, role: button, name: Actions, row: *6d035c0b, section: Orders, on_screen: true}
        - {ref: 95, role: button, name: Delete, row: *6d035c0b, section: Orders, on_screen: true}
        - {ref: 96, role: checkbox, name: '', row: *7b65f898, section: Orders, on_screen: true, line: 104, input_type: checkbox, beside: Globex}
        - {ref: 97, role: link, name: A-2, href: 'http://127.0.0.1:<port 0>/#/order/A-2', row: *7b65f898, column: Number, section: Orders, on_screen: true}
        - {ref: 98, role: button, name: Actions, row: *7b65f898, section: Orders, on_screen: true}
        - {ref: 99, role: button, name: Delete, row: *7b65f898, section: Orders, on_screen: true}
        - {ref: 100, role: checkbox, name: '', row: *0c0b415d, section: Orders, on_screen: true, line: 105, input_type: checkbox, beside: Initech}
        - {ref: 101, role: link, name: A-3, href: 'http://127.0.0.1:<port 0>/#/order/A-3', row: *0c0b415d, column: Number, section: Orders, on_screen: true}
        - {ref: 102, role: button, name: Actions, row: *0c0b415d, section: Orders, on_screen: true}
        clues: &1fcdf708 {is_html: true, prose: 215, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Orders], totals: [{label: Total, amount: '$1,150.00', rest: '$1,150.00', lines: *3f3fe5c7, ref: 106}], routes_by_hash: true, lines: *bd40156d, text_is_whole: true}
      ( cases/outline.js)():
        root:
        - 68
        - body.
        - []
        - ''
        - [8, 21, 1392, 286]
        - - '    '
          - *6762ccc2
          - ' '
          - &ec134930
            - 66
            - main.
            - [main]
            - ''
            - [168, 21, 1392, 286]
            - - [107, h1., [heading], '', [168, 21, 1392, 58], [Orders]]
              - [108, p., [], '', [168, 80, 1392, 98], ['Not saved: a draft']]
              - [82, input., [], '', [168, 114, 345, 135], []]
              - ' '
              - [83, button., [], export, [349, 114, 404, 135], [Export]]
              - [84, button., [], '', [404, 114, 447, 135], [Print]]
              - [85, button., [], '', [447, 114, 493, 135], [Sync]]
              - ' '
              - [86, button., [], '', [497, 114, 581, 135], [Build report]]
              - ' '
              - [87, button., [], '', [585, 114, 636, 135], [Purge]]
              - ' '
              - [88, button., [], '', [640, 114, 717, 135], [Save draft]]
              - ' '
              - [109, span.holder, [inline], holder, [721, 115, 814, 132], [[89, button., [], '', [721, 114, 814, 135], [More Actions]]]]
              - ' '
              - [90, span.holder, [inline], holder help, [818, 115, 849, 132], [Help]]
              - ' '
              - - 139
                - table.
                - [table]
                - ''
                - [168, 135, 547, 234]
                - - - 116
                    - thead.
                    - []
                    - ''
                    - [170, 137, 545, 157]
                    - - - 115
                        - tr.
                        - [row]
                        - ''
                        - [170, 137, 545, 157]
                        - - [110, th., [cell, head], '', [170, 137, 192, 157], []]
                          - [111, th., [cell, head], '', [194, 137, 253, 157], [Number]]
                          - [112, th., [cell, head], '', [255, 137, 304, 157], [Client]]
                          - [113, th., [cell, head], '', [306, 137, 355, 157], [Status]]
                          - [91, th., [cell, head], '', [357, 137, 423, 157], [Amount]]
                          - [114, th., [cell, head], '', [425, 137, 545, 157], []]
                  - - 138
                    - tbody.
                    - []
                    - ''
                    - [170, 159, 545, 232]
                    - - - 103
                        - tr.
                        - [row]
                        - ''
                        - [170, 159, 545, 182]
                        - - [117, td., [cell], '', [170, 159, 192, 182], [[92, input., [], '', [175, 163, 188, 176], []], ' ']]
                          - [118, td., [cell], '', [194, 159, 253, 182], [[93, a., [], '', [195, 161, 220, 178], [A-1]]]]
                          - [119, td., [cell], '', [255, 159, 304, 182], [Acme]]
                          - [120, td., [cell], '', [306, 159, 355, 182], [Open]]
                          - [121, td., [cell], '', [357, 159, 423, 182], ['$120.00 ']]
                          - [123, td., [cell], '', [425, 159, 545, 182], [[122, span.holder, [inline], holder, [426, 161, 486, 178], [[94, button., [], '', [426, 160, 486, 181], [Actions]]]], ' ', [95, button., [], '', [490, 160, 544, 181], [Delete]]]]
                      - - 104
                        - tr.
                        - [row]
                        - ''
                        - [170, 184, 545, 207]
                        - - [124, td., [cell], '', [170, 184, 192, 207], [[96, input., [], '', [175, 188, 188, 201], []], ' ']]
                          - [125, td., [cell], '', [194, 184, 253, 207], [[97, a., [], '', [195, 186, 220, 203], [A-2]]]]
                          - [126, td., [cell], '', [255, 184, 304, 207], [Globex]]
                          - [127, td., [cell], '', [306, 184, 355, 207], [Unpaid]]
                          - [128, td., [cell], '', [357, 184, 423, 207], ['$30.00 ']]
                          - [130, td., [cell], '', [425, 184, 545, 207], [[129, span.holder, [inline], holder, [426, 186, 486, 203], [[98, button., [], '', [426, 185, 486, 206], [Actions]]]], ' ', [99, button., [], '', [490, 185, 544, 206], [Delete]]]]
                      - - 105
                        - tr.
                        - [row]
                        - ''
                        - [170, 209, 545, 232]
                        - - [131, td., [cell], '', [170, 209, 192, 232], [[100, input., [], '', [175, 213, 188, 226], []], ' ']]
                          - [132, td., [cell], '', [194, 209, 253, 232], [[101, a., [], '', [195, 211, 220, 228], [A-3]]]]
                          - [133, td., [cell], '', [255, 209, 304, 232], [Initech]]
                          - [134, td., [cell], '', [306, 209, 355, 232], [Paid]]
                          - [135, td., [cell], '', [357, 209, 423, 232], ['$1,000.00 ']]
                          - [137, td., [cell], '', [425, 209, 545, 232], [[136, span.holder, [inline], holder, [426, 211, 486, 228], [[102, button., [], '', [426, 210, 486, 231], [Actions]]]], ' ']]
              - ' '
              - [141, dl., [], '', [168, 250, 1392, 286], [[106, dt., [], '', [168, 250, 1392, 268], [Total]], [140, dd., [], total, [208, 268, 1392, 286], ['$1,150.00']]]]
          - ' '
          - [67, div., [], said, [8, 302, 1392, 302], []]
          - '   '
        width: 1400
        height: 900
        cut: false
  - {action: aim 2, result: [0, 0]}
  - action: click
    answers:
      read:
        url: http://127.0.0.1:<port 0>/#/shop
        title: Desk
        subject: [Shop, Desk]
        text: *2ffd7ea3
        elements:
        - *89a8dd52
        - *d20fa87f
        - *63f44c5d
        - *43306d55
        - {ref: 142, role: button, name: Add to cart, row: [Green Tea, $4.00, Add to cart], section: Green Tea, on_screen: true}
        - {ref: 143, role: button, name: Add to cart, row: [Black Coffee, $6.50, Add to cart], section: Black Coffee, on_screen: true}
        clues: *d4d5c039
      ( cases/outline.js)():
        root:
        - 68
        - body.
        - []
        - ''
        - [8, 21, 1392, 280]
        - - '    '
          - *ec895a8f
          - ' '
          - - 66
            - main.
            - [main]
            - ''
            - [168, 21, 1392, 280]
            - - [145, h1., [heading], '', [168, 21, 1392, 58], [Shop]]
              - [146, span., [inline], cart, [168, 80, 218, 97], [Cart (1)]]
              - [144, p., [], '', [168, 114, 1392, 132], ['Subtotal ', [147, b., [inline, fragment], sum, [225, 114, 261, 131], [$4.00]]]]
              - - 154
                - div.grid
                - []
                - grid
                - [168, 148, 1392, 280]
                - - [150, div.card, [], card, [168, 148, 268, 280], [[148, h3., [heading], '', [177, 176, 259, 198], [Green Tea]], [149, p., [], '', [177, 216, 259, 234], [$4.00]], [142, button., [], '', [177, 250, 257, 271], [Add to cart]]]]
                  - [153, div.card, [], card, [268, 148, 389, 280], [[151, h3., [heading], '', [277, 176, 380, 198], [Black Coffee]], [152, p., [], '', [277, 216, 380, 234], [$6.50]], [143, button., [], '', [277, 250, 358, 271], [Add to cart]]]]
          - ' '
          - [67, div., [], said, [8, 280, 1392, 280], []]
          - '   '
        width: 1400
        height: 900
        cut: false
      window.__rlbdd && ( bdd/layout.js)(): *acc19192
      busy 2500 false: false
test_verdict[Go to Shop // Click the first "Add to cart" => The subtotal is unchanged]: [{action: clear}, *236fb10f, {action: aim 2, result: [0, 0]}, *cd2fbc92, {action: aim 69, result: [0, 0]}, *e3605df7]
test_verdict[Go to Shop // Click the last "Add to cart" button => The cart shows 1]:
- {action: clear}
- *236fb10f
- {action: aim 2, result: [0, 0]}
- *cd2fbc92
- {action: aim 70, result: [0, 0]}
- action: click
  answers:
    read: *4b49b999
    ( cases/outline.js)(): *82bbb143
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '    ', *a9314a7d, ' ', ['', false, ['', false, Shop], ['', false, Cart (1)], ['', false, 'Subtotal ', ['', true, $6.50]], *472cf80f], '    '], is_whole: true}
    busy 2500 false: false
test_verdict[Go to Shop // Go back => The Orders page is displayed]:
- {action: clear}
- *236fb10f
- {action: aim 2, result: [0, 0]}
- *cd2fbc92
- action: back
  result: true
  answers:
    read: {url: 'http://127.0.0.1:<port 0>/', title: Desk, subject: [Orders, Desk], text: *cc5fe9de, elements: *d019308f, clues: *1fcdf708}
    ( cases/outline.js)(): {root: [68, body., [], '', [8, 21, 1392, 286], ['    ', *ec895a8f, ' ', *ec134930, ' ', [67, div., [], said, [8, 302, 1392, 302], []], '   ']], width: 1400, height: 900, cut: false}
    busy 2500 false: false
test_verdict[Go to Shop => "Green Tea" is displayed correctly]: &1e53c5f4 [{action: clear}, *236fb10f, {action: aim 2, result: [0, 0]}, *cd2fbc92]
test_verdict[Go to Shop => "Green Tea" is shown in bold green letters]: *1e53c5f4
test_verdict[Go to Shop => A large blinking "Green Tea" is shown]: *1e53c5f4
test_verdict[Go to Shop => A red "Add to cart" button is shown]: *1e53c5f4
test_verdict[Go to Shop => The Orders page opens]: *1e53c5f4
test_verdict[Go to Shop => The Shop page opens and an email is sent to the owner]: *1e53c5f4
test_verdict[Go to Shop => The Shop page opens quickly]: *1e53c5f4
test_verdict[Go to Shop => The Shop page opens within two seconds]: *1e53c5f4
test_verdict[Go to Shop => The URL ends with "/orders"]: *1e53c5f4
test_verdict[Go to Shop => The beautiful Shop page opens]: *1e53c5f4
test_verdict[Go to Shop => The layout looks professional]: *1e53c5f4
test_verdict[Go to Shop => The page looks nice and shows "Red Wine"]: *1e53c5f4
test_verdict[Hover over Help => A "Guide" link appears]:
- {action: clear}
- *236fb10f
- {action: aim 13, result: [0, 0]}
- action: hover
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: *361bdabd
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - {ref: 69, role: link, name: Guide, href: 'http://127.0.0.1:<port 0>/#/guide', section: Orders, floating: true, on_screen: true}
      - *deea31af
      - *a160cf92
      - *5390236b
      - *e572a40c
      - *10d5a22a
      - *af511a43
      - *63a0a1b9
      - *f302b8be
      - *fb9abb0c
      - *1d1481fc
      - *c82478c7
      - *071ee902
      clues: *094966b4
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - [13, span.holder, [inline], holder help, [818, 115, 849, 132], [Help, [70, div.popup, [absolute], popup, [168, 135, 207, 153], [[69, a., [], '', [168, 135, 207, 152], [Guide]]]]]]
            - ' '
            - *0b674157
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    busy 2500 false: false
? test_verdict[In the Acme row, click Delete => A confirmation dialog asks "Are you sure?" // Click Cancel => The dialog closes and Acme is still listed]
: - {action: clear}
  - *236fb10f
  - {action: aim 18, result: [0, 0]}
  - {action: click, answers: {read: *48594241, ( cases/outline.js)(): *684e7aa4, busy 2500 false: false}}
  - {action: aim 70, result: [0, 0]}
  - action: click
    answers:
      read: *8020e01a
      ( cases/outline.js)():
        root:
        - 68
        - body.
        - []
        - ''
        - [8, 21, 1392, 286]
        - - '    '
          - *bd570fc2
          - ' '
          - - 66
            - main.
            - [main]
            - ''
            - [168, 21, 1392, 286]
            - - *5a4108ed
              - *80b8e969
              - [5, input., [], '', [168, 114, 345, 135], []]
              - ' '
              - *cb8752d6
              - *a0ebe90a
              - *20ad77f0
              - ' '
              - *0cf43e0b
              - ' '
              - *6946871c
              - ' '
              - *54ec7f38
              - ' '
              - *e05653f5
              - ' '
              - *c94e05dd
              - ' '
              - - 63
                - table.
                - [table]
                - ''
                - [168, 135, 547, 234]
                - - *02838f76
                  - - 62
                    - tbody.
                    - []
                    - ''
                    - [170, 159, 545, 232]
                    - - [26, tr., [row], '', [170, 159, 545, 182], [*91b37052, *e61a51ed, *76fdb329, *7a233180, *3593197a, [47, td., [cell], '', [425, 159, 545, 182], [*f3eeaa08, ' ', [18, button., [focused], '', [490, 160, 544, 181], [Delete]]]]]]
                      - *fba25aa0
                      - *16205eac
              - ' '
              - *8b4e46db
          - ' '
          - [67, div., [], said, [8, 302, 1392, 302], []]
          - '   '
        width: 1400
        height: 900
        cut: false
      isPolling 5000: false
      busy 2500 false: false
      awaitedRequests: []
test_verdict[Mark A-2 as paid => Order A-2 is Paid]:
- {action: clear}
- *236fb10f
- {action: aim 21, result: [0, 0]}
- *5976a18f
- {action: aim 69, result: [0, 0]}
- action: click
  asked: *6ec4d079
  answers:
    read: *54358a0c
    ( cases/outline.js)(): *46210aa8
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '    '
      - *a9314a7d
      - ' '
      - - ''
        - false
        - ['', false, Orders]
        - ['', false, 'Not saved: a draft']
        - [field, false, '']
        - ' '
        - [button, false, Export]
        - [button, false, Print]
        - [button, false, Sync]
        - ' '
        - [button, false, Build report]
        - ' '
        - [button, false, Purge]
        - ' '
        - [button, false, Save draft]
        - ' '
        - ['', false, [button, false, More Actions]]
        - ' '
        - ['', false, Help]
        - ' '
        - - table
          - false
          - *21c51325
          - - ''
            - false
            - &81e40b68 [line, false, [cell, false, ' '], [cell, false, ['', false, A-1]], [cell, false, Acme], [cell, false, Open], [cell, false, '$120.00 '], *61421da5]
            - [line, false, [cell, false, ' '], [cell, false, ['', false, A-2]], [cell, false, Globex], [cell, false, Paid], [cell, false, '$30.00 '], *c2b81d1c]
            - *7952b22b
        - ' '
        - *d4da37c4
      - '    '
      is_whole: true
    busy 2500 false: false
  happened: *9ead8c27
test_verdict[Navigate to "Profile" => The URL contains "profile"]: [{action: clear}, *236fb10f, {action: aim 3, result: [0, 0]}, *11b418a6]
test_verdict[Open the shop => The user is redirected to the Shop page]: [{action: clear}, *236fb10f, {action: aim 2, result: [0, 0]}, {action: click, answers: {read: *c94d9554, ( cases/outline.js)(): *ffd64551, busy 2500 false: false}}]
test_verdict[Search for "Acme" // Click "Delete" for Globex]:
- {action: clear}
- *236fb10f
- {action: aim 5, result: [0, 0]}
- {action: click}
- &9d66aaf8 {action: selectContents 5, result: listens}
- &8cb824ea
  action: type "Acme"
  answers:
    read: &df64af86
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete Total $120.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - &93cde6cc {ref: 5, role: textbox, name: Search, hint: Search, section: Orders, on_screen: true, input_type: text, value: Acme}
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - &d990bd5f {ref: 69, role: checkbox, name: '', row: *6d035c0b, section: Orders, on_screen: true, line: 73, input_type: checkbox, beside: Acme}
      - &6b2e6914 {ref: 70, role: link, name: A-1, href: 'http://127.0.0.1:<port 0>/#/order/A-1', row: *6d035c0b, column: Number, section: Orders, on_screen: true}
      - &99763a80 {ref: 71, role: button, name: Actions, row: *6d035c0b, section: Orders, on_screen: true}
      - &fd0a7e10 {ref: 72, role: button, name: Delete, row: *6d035c0b, section: Orders, on_screen: true}
      clues:
        is_html: true
        prose: 149
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: &93946b4b [{label: Total, amount: $120.00, rest: $120.00, lines: [*1e1e2d63], ref: 29}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nTotal\n$120.00"
        text_is_whole: true
- &fac874d9
  action: leaveField
  answers:
    read: *df64af86
    contentOf 5: {drawn: Acme, held: Acme, onward: [Acme, 'on'], is_an_editor: false}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 236]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 236]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - &b3be256e
              - 63
              - table.
              - [table]
              - ''
              - [168, 135, 530, 184]
              - - - 40
                  - thead.
                  - []
                  - ''
                  - [170, 137, 528, 157]
                  - - - 39
                      - tr.
                      - [row]
                      - ''
                      - [170, 137, 528, 157]
                      - - *2906bb74
                        - *961f3c32
                        - [36, th., [cell, head], '', [255, 137, 299, 157], [Client]]
                        - [37, th., [cell, head], '', [301, 137, 345, 157], [Status]]
                        - [14, th., [cell, head], '', [347, 137, 405, 157], [Amount]]
                        - [38, th., [cell, head], '', [407, 137, 528, 157], []]
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 528, 182]
                  - - - 73
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 528, 182]
                      - - &81dfa090 [74, td., [cell], '', [170, 159, 192, 182], &2ae691c2 [[69, input., [], '', [175, 163, 188, 176], []], ' ']]
                        - [75, td., [cell], '', [194, 159, 253, 182], &59327d25 [[70, a., [], '', [195, 161, 220, 178], [A-1]]]]
                        - [76, td., [cell], '', [255, 159, 299, 182], [Acme]]
                        - [77, td., [cell], '', [301, 159, 345, 182], [Open]]
                        - [78, td., [cell], '', [347, 159, 405, 182], ['$120.00 ']]
                        - [80, td., [cell], '', [407, 159, 528, 182], [[79, span.holder, [inline], holder, [408, 161, 468, 178], [[71, button., [], '', [408, 160, 468, 181], [Actions]]]], ' ', [72, button., [], '', [472, 160, 527, 181], [Delete]]]]
            - ' '
            - &68cc7669 [65, dl., [], '', [168, 200, 1392, 236], [&e0e13b4b [29, dt., [], '', [168, 200, 1392, 218], [Total]], [64, dd., [], total, [208, 218, 1392, 236], [$120.00]]]]
        - ' '
        - [67, div., [], said, [8, 252, 1392, 252], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: focus 5, result: true}
- action: hit "Enter"
  answers:
    read: *df64af86
    ( cases/outline.js)(): &cea2934e
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 236]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 236]
          - [*5a4108ed, *80b8e969, &95fe862a [5, input., [focused], '', [168, 114, 345, 135], []], ' ', *cb8752d6, *a0ebe90a, *20ad77f0, ' ', *0cf43e0b, ' ', *6946871c, ' ', *54ec7f38, ' ', *e05653f5, ' ', *c94e05dd, ' ', *b3be256e, ' ', *68cc7669]
        - ' '
        - [67, div., [], said, [8, 252, 1392, 252], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 12, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Import Wipe Help Number Client Status Amount A-1 Acme Open $120.00 Actions Delete Total $120.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *93cde6cc
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - {ref: 81, role: button, name: Import, section: Orders, floating: true, on_screen: true}
      - {ref: 82, role: button, name: Wipe, section: Orders, floating: true, on_screen: true}
      - *d04f8847
      - *deea31af
      - *99763a80
      - *fd0a7e10
      clues:
        is_html: true
        prose: 159
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: *93946b4b
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nImport\nWipe\nHelp\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nTotal\n$120.00"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 236]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 236]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - - 33
              - span.holder
              - [inline]
              - holder
              - [721, 115, 814, 132]
              - [*ca0b8341, [83, div.popup, [absolute], popup, [168, 135, 222, 177], [[81, button., [], '', [168, 135, 222, 156], [Import]], [82, button., [], '', [168, 156, 214, 177], [Wipe]]]]]
            - ' '
            - *c94e05dd
            - ' '
            - *b3be256e
            - ' '
            - *68cc7669
        - ' '
        - [67, div., [], said, [8, 252, 1392, 252], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 12, result: [0, 0]}
- action: click
  answers:
    read: *df64af86
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 236]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 236]
          - [*5a4108ed, *80b8e969, [5, input., [], '', [168, 114, 345, 135], []], ' ', *cb8752d6, *a0ebe90a, *20ad77f0, ' ', *0cf43e0b, ' ', *6946871c, ' ', *54ec7f38, ' ', *bc5b16a7, ' ', *c94e05dd, ' ', *b3be256e, ' ', *68cc7669]
        - ' '
        - [67, div., [], said, [8, 252, 1392, 252], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: aim 13, result: [0, 0]}
- action: hover
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Guide Number Client Status Amount A-1 Acme Open $120.00 Actions Delete Total $120.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *93cde6cc
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - {ref: 84, role: link, name: Guide, href: 'http://127.0.0.1:<port 0>/#/guide', section: Orders, floating: true, on_screen: true}
      - *deea31af
      - *d990bd5f
      - *6b2e6914
      - *99763a80
      - *fd0a7e10
      clues:
        is_html: true
        prose: 154
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: *93946b4b
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nGuide\nNumber\nClient\nStatus\nAmount\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nTotal\n$120.00"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 236]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 236]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *bc5b16a7
            - ' '
            - [13, span.holder, [inline], holder help, [818, 115, 849, 132], [Help, [85, div.popup, [absolute], popup, [168, 135, 207, 153], [[84, a., [], '', [168, 135, 207, 152], [Guide]]]]]]
            - ' '
            - *b3be256e
            - ' '
            - *68cc7669
        - ' '
        - [67, div., [], said, [8, 252, 1392, 252], []]
        - '   '
      width: 1400
      height: 900
      cut: false
test_verdict[Search for "Acme" => The total decreases and the number of rows drops by 2]:
- {action: clear}
- *236fb10f
- {action: aim 5, result: [0, 0]}
- {action: click}
- *9d66aaf8
- *8cb824ea
- *fac874d9
- {action: focus 5, result: true}
- action: hit "Enter"
  answers:
    read: *df64af86
    ( cases/outline.js)(): *cea2934e
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '    '
      - *a9314a7d
      - ' '
      - - ''
        - false
        - ['', false, Orders]
        - ['', false, 'Not saved: a draft']
        - [field, false, Acme]
        - ' '
        - [button, false, Export]
        - [button, false, Print]
        - [button, false, Sync]
        - ' '
        - [button, false, Build report]
        - ' '
        - [button, false, Purge]
        - ' '
        - [button, false, Save draft]
        - ' '
        - ['', false, [button, false, More Actions]]
        - ' '
        - ['', false, Help]
        - ' '
        - [table, false, *21c51325, ['', false, *81e40b68]]
        - ' '
        - ['', false, ['', false, Total], [value, false, $120.00]]
      - '    '
      is_whole: true
    busy 2500 false: false
test_verdict[Search for "e" => Only "Globex" is shown]:
- {action: clear}
- *236fb10f
- {action: aim 5, result: [0, 0]}
- {action: click}
- *9d66aaf8
- action: type "e"
  answers:
    read: &25e9994b
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: *cc5fe9de
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - {ref: 5, role: textbox, name: Search, hint: Search, section: Orders, on_screen: true, input_type: text, value: e}
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - {ref: 69, role: checkbox, name: '', row: *6d035c0b, section: Orders, on_screen: true, line: 80, input_type: checkbox, beside: Acme}
      - *6b2e6914
      - *99763a80
      - *fd0a7e10
      - {ref: 73, role: checkbox, name: '', row: *7b65f898, section: Orders, on_screen: true, line: 81, input_type: checkbox, beside: Globex}
      - {ref: 74, role: link, name: A-2, href: 'http://127.0.0.1:<port 0>/#/order/A-2', row: *7b65f898, column: Number, section: Orders, on_screen: true}
      - {ref: 75, role: button, name: Actions, row: *7b65f898, section: Orders, on_screen: true}
      - {ref: 76, role: button, name: Delete, row: *7b65f898, section: Orders, on_screen: true}
      - &27cbeae4 {ref: 77, role: checkbox, name: '', row: *0c0b415d, section: Orders, on_screen: true, line: 82, input_type: checkbox, beside: Initech}
      - &ee52f55a {ref: 78, role: link, name: A-3, href: 'http://127.0.0.1:<port 0>/#/order/A-3', row: *0c0b415d, column: Number, section: Orders, on_screen: true}
      - &57cba12b {ref: 79, role: button, name: Actions, row: *0c0b415d, section: Orders, on_screen: true}
      clues: *3d5f7f54
- action: leaveField
  answers:
    read: *25e9994b
    contentOf 5: {drawn: e, held: e, onward: [e, 'on', 'on', 'on'], is_an_editor: false}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - &269f0c4f
              - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - - 80
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 545, 182]
                      - - &a4b15717 [83, td., [cell], '', [170, 159, 192, 182], *2ae691c2]
                        - [84, td., [cell], '', [194, 159, 253, 182], *59327d25]
                        - [85, td., [cell], '', [255, 159, 304, 182], [Acme]]
                        - [86, td., [cell], '', [306, 159, 355, 182], [Open]]
                        - [87, td., [cell], '', [357, 159, 423, 182], ['$120.00 ']]
                        - &a8dbd45d [89, td., [cell], '', [425, 159, 545, 182], [[88, span.holder, [inline], holder, [426, 161, 486, 178], [[71, button., [], '', [426, 160, 486, 181], [Actions]]]], ' ', [72, button., [], '', [490, 160, 544, 181], [Delete]]]]
                    - - 81
                      - tr.
                      - [row]
                      - ''
                      - [170, 184, 545, 207]
                      - - &c6a663c3 [90, td., [cell], '', [170, 184, 192, 207], [[73, input., [], '', [175, 188, 188, 201], []], ' ']]
                        - [91, td., [cell], '', [194, 184, 253, 207], [[74, a., [], '', [195, 186, 220, 203], [A-2]]]]
                        - [92, td., [cell], '', [255, 184, 304, 207], [Globex]]
                        - [93, td., [cell], '', [306, 184, 355, 207], [Unpaid]]
                        - [94, td., [cell], '', [357, 184, 423, 207], ['$30.00 ']]
                        - &bf240dba [96, td., [cell], '', [425, 184, 545, 207], [[95, span.holder, [inline], holder, [426, 186, 486, 203], [[75, button., [], '', [426, 185, 486, 206], [Actions]]]], ' ', [76, button., [], '', [490, 185, 544, 206], [Delete]]]]
                    - &0995b9f2
                      - 82
                      - tr.
                      - [row]
                      - ''
                      - [170, 209, 545, 232]
                      - - [97, td., [cell], '', [170, 209, 192, 232], [[77, input., [], '', [175, 213, 188, 226], []], ' ']]
                        - [98, td., [cell], '', [194, 209, 253, 232], [[78, a., [], '', [195, 211, 220, 228], [A-3]]]]
                        - [99, td., [cell], '', [255, 209, 304, 232], [Initech]]
                        - [100, td., [cell], '', [306, 209, 355, 232], [Paid]]
                        - [101, td., [cell], '', [357, 209, 423, 232], ['$1,000.00 ']]
                        - [103, td., [cell], '', [425, 209, 545, 232], [[102, span.holder, [inline], holder, [426, 211, 486, 228], [[79, button., [], '', [426, 210, 486, 231], [Actions]]]], ' ']]
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: focus 5, result: true}
- action: hit "Enter"
  answers:
    read: *25e9994b
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - [66, main., [main], '', [168, 21, 1392, 286], [*5a4108ed, *80b8e969, *95fe862a, ' ', *cb8752d6, *a0ebe90a, *20ad77f0, ' ', *0cf43e0b, ' ', *6946871c, ' ', *54ec7f38, ' ', *e05653f5, ' ', *c94e05dd, ' ', *269f0c4f, ' ', *8b4e46db]]
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
test_verdict[Search for "glo" => Globex appears in the results]:
- {action: clear}
- *236fb10f
- {action: aim 5, result: [0, 0]}
- {action: click}
- *9d66aaf8
- &a1084f99
  action: type "glo"
  answers:
    read: &bec2b9ee
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-2 Globex Unpaid $30.00 Actions Delete Total $30.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - {ref: 5, role: textbox, name: Search, hint: Search, section: Orders, on_screen: true, input_type: text, value: glo}
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - {ref: 69, role: checkbox, name: '', row: *7b65f898, section: Orders, on_screen: true, line: 73, input_type: checkbox, beside: Globex}
      - &d75b4937 {ref: 70, role: link, name: A-2, href: 'http://127.0.0.1:<port 0>/#/order/A-2', row: *7b65f898, column: Number, section: Orders, on_screen: true}
      - &78500bce {ref: 71, role: button, name: Actions, row: *7b65f898, section: Orders, on_screen: true}
      - &b9614e18 {ref: 72, role: button, name: Delete, row: *7b65f898, section: Orders, on_screen: true}
      clues:
        is_html: true
        prose: 151
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: [{label: Total, amount: $30.00, rest: $30.00, lines: [*41320799], ref: 29}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nTotal\n$30.00"
        text_is_whole: true
- &85b5f82d
  action: leaveField
  answers:
    read: *bec2b9ee
    contentOf 5: {drawn: glo, held: glo, onward: [glo, 'on'], is_an_editor: false}
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 236]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 236]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - &31c462d4
              - 63
              - table.
              - [table]
              - ''
              - [168, 135, 539, 184]
              - - - 40
                  - thead.
                  - []
                  - ''
                  - [170, 137, 537, 157]
                  - [[39, tr., [row], '', [170, 137, 537, 157], [*2906bb74, *961f3c32, *a6bec1f8, *fe23203b, [14, th., [cell, head], '', [357, 137, 415, 157], [Amount]], [38, th., [cell, head], '', [417, 137, 537, 157], []]]]]
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 537, 182]
                  - - - 73
                      - tr.
                      - [row]
                      - ''
                      - [170, 159, 537, 182]
                      - - *81dfa090
                        - [75, td., [cell], '', [194, 159, 253, 182], &dc765d61 [[70, a., [], '', [195, 161, 220, 178], [A-2]]]]
                        - [76, td., [cell], '', [255, 159, 304, 182], [Globex]]
                        - [77, td., [cell], '', [306, 159, 355, 182], [Unpaid]]
                        - [78, td., [cell], '', [357, 159, 415, 182], ['$30.00 ']]
                        - [80, td., [cell], '', [417, 159, 537, 182], [[79, span.holder, [inline], holder, [418, 161, 478, 178], [[71, button., [], '', [418, 160, 478, 181], [Actions]]]], ' ', [72, button., [], '', [482, 160, 536, 181], [Delete]]]]
            - ' '
            - &2acabe16 [65, dl., [], '', [168, 200, 1392, 236], [*e0e13b4b, [64, dd., [], total, [208, 218, 1392, 236], [$30.00]]]]
        - ' '
        - [67, div., [], said, [8, 252, 1392, 252], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: focus 5, result: true}
- action: hit "Enter"
  answers:
    read: *bec2b9ee
    ( cases/outline.js)(): &f40a4c4d
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 236]
      - - '    '
        - *bd570fc2
        - ' '
        - [66, main., [main], '', [168, 21, 1392, 236], [*5a4108ed, *80b8e969, *95fe862a, ' ', *cb8752d6, *a0ebe90a, *20ad77f0, ' ', *0cf43e0b, ' ', *6946871c, ' ', *54ec7f38, ' ', *e05653f5, ' ', *c94e05dd, ' ', *31c462d4, ' ', *2acabe16]]
        - ' '
        - [67, div., [], said, [8, 252, 1392, 252], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    window.__rlbdd && ( bdd/layout.js)(): &fa85e516
      tree:
      - ''
      - false
      - '    '
      - *a9314a7d
      - ' '
      - - ''
        - false
        - ['', false, Orders]
        - ['', false, 'Not saved: a draft']
        - [field, false, glo]
        - ' '
        - [button, false, Export]
        - [button, false, Print]
        - [button, false, Sync]
        - ' '
        - [button, false, Build report]
        - ' '
        - [button, false, Purge]
        - ' '
        - [button, false, Save draft]
        - ' '
        - ['', false, [button, false, More Actions]]
        - ' '
        - ['', false, Help]
        - ' '
        - [table, false, *21c51325, ['', false, *1975be36]]
        - ' '
        - ['', false, ['', false, Total], [value, false, $30.00]]
      - '    '
      is_whole: true
    busy 2500 false: false
test_verdict[Search for "glo" => Only Globex is listed]:
- {action: clear}
- *236fb10f
- {action: aim 5, result: [0, 0]}
- {action: click}
- *9d66aaf8
- *a1084f99
- *85b5f82d
- {action: focus 5, result: true}
- {action: hit "Enter", answers: {read: *bec2b9ee, ( cases/outline.js)(): *f40a4c4d, window.__rlbdd && ( bdd/layout.js)(): *fa85e516, isPolling 5000: false, busy 2500 false: false, awaitedRequests: []}}
test_verdict[Search for "zzz" => No results are shown]:
- {action: clear}
- *236fb10f
- {action: aim 5, result: [0, 0]}
- {action: click}
- *9d66aaf8
- &3c75e5c0
  action: type "zzz"
  answers:
    read: &29a35e69
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount No orders found Total $0.00'
      elements: [*89a8dd52, *d20fa87f, *63f44c5d, *43306d55, {ref: 5, role: textbox, name: Search, hint: Search, section: Orders, on_screen: true, input_type: text, value: zzz}, *18d1a80a, *393e4cfe, *97062ba9, *070c81eb, *4c3c8288, *63d62398, *a2ad477d, *d04f8847, *deea31af]
      clues:
        is_html: true
        prose: 131
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nNo orders found\nTotal\n$0.00"
        text_is_whole: true
- action: leaveField
  answers:
    read: *29a35e69
    contentOf 5: &58664618 {drawn: zzz, held: zzz, onward: [zzz], is_an_editor: false}
    ( cases/outline.js)(): &7578ea5a
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 233]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 233]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - &92ce56fa
              - 63
              - table.
              - [table]
              - ''
              - [168, 135, 391, 181]
              - - - 40
                  - thead.
                  - []
                  - ''
                  - [170, 137, 389, 157]
                  - - - 39
                      - tr.
                      - [row]
                      - ''
                      - [170, 137, 389, 157]
                      - - [34, th., [cell, head], '', [170, 137, 172, 157], []]
                        - [35, th., [cell, head], '', [174, 137, 233, 157], [Number]]
                        - [36, th., [cell, head], '', [235, 137, 279, 157], [Client]]
                        - [37, th., [cell, head], '', [281, 137, 325, 157], [Status]]
                        - [14, th., [cell, head], '', [327, 137, 385, 157], [Amount]]
                        - [38, th., [cell, head], '', [387, 137, 389, 157], []]
                - [62, tbody., [], '', [170, 159, 389, 179], [[70, tr., [row], '', [170, 159, 389, 179], [[69, td., [cell], '', [170, 159, 389, 179], [No orders found]]]]]]
            - ' '
            - &6ae62fd3 [65, dl., [], '', [168, 197, 1392, 233], [[29, dt., [], '', [168, 197, 1392, 215], [Total]], [64, dd., [], total, [208, 215, 1392, 233], [$0.00]]]]
        - ' '
        - [67, div., [], said, [8, 249, 1392, 249], []]
        - '   '
      width: 1400
      height: 900
      cut: false
- {action: focus 5, result: true}
- action: hit "Enter"
  answers:
    read: *29a35e69
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - []
      - ''
      - [8, 21, 1392, 233]
      - - '    '
        - *bd570fc2
        - ' '
        - [66, main., [main], '', [168, 21, 1392, 233], [*5a4108ed, *80b8e969, *95fe862a, ' ', *cb8752d6, *a0ebe90a, *20ad77f0, ' ', *0cf43e0b, ' ', *6946871c, ' ', *54ec7f38, ' ', *e05653f5, ' ', *c94e05dd, ' ', *92ce56fa, ' ', *6ae62fd3]]
        - ' '
        - [67, div., [], said, [8, 249, 1392, 249], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    isPolling 5000: false
    busy 2500 false: false
    awaitedRequests: []
test_verdict[Sort by Amount => The orders are sorted by amount in ascending order]:
- {action: clear}
- *236fb10f
- {action: aim 14, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Desk
      subject: [Orders, Desk]
      text: 'Orders Shop Profile Archived Orders Orders Not saved: a draft Export Print Sync Build report Purge Save draft More Actions Help Number Client Status Amount A-2 Globex Unpaid $30.00 Actions Delete A-1 Acme Open $120.00 Actions Delete A-3 Initech Paid $1,000.00 Actions Total $1,150.00'
      elements:
      - *89a8dd52
      - *d20fa87f
      - *63f44c5d
      - *43306d55
      - *6e8e5d3b
      - *18d1a80a
      - *393e4cfe
      - *97062ba9
      - *070c81eb
      - *4c3c8288
      - *63d62398
      - *a2ad477d
      - *d04f8847
      - *deea31af
      - {ref: 69, role: checkbox, name: '', row: *7b65f898, section: Orders, on_screen: true, line: 80, input_type: checkbox, beside: Globex}
      - *d75b4937
      - *78500bce
      - *b9614e18
      - {ref: 73, role: checkbox, name: '', row: *6d035c0b, section: Orders, on_screen: true, line: 81, input_type: checkbox, beside: Acme}
      - {ref: 74, role: link, name: A-1, href: 'http://127.0.0.1:<port 0>/#/order/A-1', row: *6d035c0b, column: Number, section: Orders, on_screen: true}
      - {ref: 75, role: button, name: Actions, row: *6d035c0b, section: Orders, on_screen: true}
      - {ref: 76, role: button, name: Delete, row: *6d035c0b, section: Orders, on_screen: true}
      - *27cbeae4
      - *ee52f55a
      - *57cba12b
      clues:
        is_html: true
        prose: 215
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Orders]
        totals: [{label: Total, amount: '$1,150.00', rest: '$1,150.00', lines: [*41320799, *1e1e2d63, *611a272a], ref: 29}]
        columns: [{header: Number, cells: [A-2, A-1, A-3], ref: 35}, {header: Client, cells: [Globex, Acme, Initech], ref: 36}, {header: Status, cells: [Unpaid, Open, Paid], ref: 37}, {header: Amount, cells: [$30.00, $120.00, '$1,000.00'], ref: 14}]
        routes_by_hash: true
        lines: "Orders\nShop\nProfile\nArchived Orders\nOrders\nNot saved: a draft\nExport\nPrint\nSync\nBuild report\nPurge\nSave draft\nMore Actions\nHelp\nNumber\nClient\nStatus\nAmount\nA-2\nGlobex\nUnpaid\n$30.00\nActions\nDelete\nA-1\nAcme\nOpen\n$120.00\nActions\nDelete\nA-3\nInitech\nPaid\n$1,000.00\nActions\nTotal\n$1,150.00"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 68
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 286]
      - - '    '
        - *bd570fc2
        - ' '
        - - 66
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 286]
          - - *5a4108ed
            - *80b8e969
            - [5, input., [], '', [168, 114, 345, 135], []]
            - ' '
            - *cb8752d6
            - *a0ebe90a
            - *20ad77f0
            - ' '
            - *0cf43e0b
            - ' '
            - *6946871c
            - ' '
            - *54ec7f38
            - ' '
            - *e05653f5
            - ' '
            - *c94e05dd
            - ' '
            - - 63
              - table.
              - [table]
              - ''
              - [168, 135, 547, 234]
              - - *02838f76
                - - 62
                  - tbody.
                  - []
                  - ''
                  - [170, 159, 545, 232]
                  - - [80, tr., [row], '', [170, 159, 545, 182], [*a4b15717, [84, td., [cell], '', [194, 159, 253, 182], *dc765d61], *b69cd31b, *5684dcc1, *b69957d6, *a8dbd45d]]
                    - - 81
                      - tr.
                      - [row]
                      - ''
                      - [170, 184, 545, 207]
                      - - *c6a663c3
                        - [91, td., [cell], '', [194, 184, 253, 207], [[74, a., [], '', [195, 186, 220, 203], [A-1]]]]
                        - [92, td., [cell], '', [255, 184, 304, 207], [Acme]]
                        - [93, td., [cell], '', [306, 184, 355, 207], [Open]]
                        - [94, td., [cell], '', [357, 184, 423, 207], ['$120.00 ']]
                        - *bf240dba
                    - *0995b9f2
            - ' '
            - *8b4e46db
        - ' '
        - [67, div., [], said, [8, 302, 1392, 302], []]
        - '   '
      width: 1400
      height: 900
      cut: false
    isPolling 5000: false
    busy 2500 false: false
    awaitedRequests: []
test_verdict[Type "zzz" in the search box => The table is empty and "zzz" is not listed]: [{action: clear}, *236fb10f, {action: aim 5, result: [0, 0]}, {action: click}, *9d66aaf8, *3c75e5c0, {action: leaveField, answers: {read: *29a35e69, contentOf 5: *58664618, ( cases/outline.js)(): *7578ea5a, isPolling 5000: false, busy 2500 false: false, awaitedRequests: []}}]
test_verdict[Verify "Acme" and "Hooli" are not listed]: *3d662917
test_verdict[Verify "Acme", "Globex" and "Hooli" are listed]: *3d662917
test_verdict[Verify "Hooli" is not shown]: &3b61132a [{action: clear}, {action: 'open "http://127.0.0.1:<port 0>"', asked: *52953751, documents: 1, answers: {read: *8020e01a, ( cases/outline.js)(): *74277c4d, isPolling 5000: false, busy 2500 false: false, awaitedRequests: []}, happened: *39ccfb13}]
test_verdict[Verify Globex's status is Paid]: *3d662917
test_verdict[Verify all rows have the status "Paid"]: *3d662917
test_verdict[Verify that "$12" is shown]: *3d662917
test_verdict[Verify that order A-2 is Paid]: *3d662917
test_verdict[Verify that the "Acme" row shows "Paid"]: *3d662917
test_verdict[Verify that the page shows "Acm"]: *3d662917
test_verdict[Verify that the page shows "Saved"]: *3d662917
test_verdict[Verify the page doesn't show "Hooli" or "Acme"]: *3d662917
test_verdict[Verify the status of A-3 is "Paid"]: &f61cab09
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: *52953751
  documents: 1
  answers:
    read: *8020e01a
    ( cases/outline.js)(): *74277c4d
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '    '
      - *a9314a7d
      - ' '
      - - ''
        - false
        - ['', false, Orders]
        - ['', false, 'Not saved: a draft']
        - [field, false, '']
        - ' '
        - [button, false, Export]
        - [button, false, Print]
        - [button, false, Sync]
        - ' '
        - [button, false, Build report]
        - ' '
        - [button, false, Purge]
        - ' '
        - [button, false, Save draft]
        - ' '
        - ['', false, [button, false, More Actions]]
        - ' '
        - ['', false, Help]
        - ' '
        - [table, false, *21c51325, ['', false, *81e40b68, *1975be36, *7952b22b]]
        - ' '
        - *d4da37c4
      - '    '
      is_whole: true
    busy 2500 false: false
  happened: *39ccfb13
test_verdict[Verify the table has 3 rows]: *3b61132a
test_verdict[Verify the table is sorted by Amount]: *3d662917
test_verdict[Verify the total equals the sum of the Amount column]: *f61cab09
test_verdict[Verify the total is $150.00]: *3d662917
test_verdict[Verify the total is 1150]: *f61cab09
test_verdict[Verify there are four orders]: *3d662917
test_verdict[Verify there is a row with "Globex" and "$120.00"]: *3d662917
test_verdict[Verify there is a row with "Globex" and "$30.00"]: *f61cab09
