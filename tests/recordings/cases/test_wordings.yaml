# Written by `scripts/test --record`, with page scripts 02165d92.
test_claims_along_a_visit[Click "Add book"]:
- {action: clear}
- &8b4ec102
  action: open "http://127.0.0.1:<port 0>"
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', c57c7231]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Shelf
      subject: [Books, Shelf]
      text: &6faa96fa 'Books Authors Account Reading Room Bookmarked titles Books Add book Order: Any Title Status Date Dune Draft 03/14/2025 Publish Delete Dune Messiah Published 11/02/2024 Publish Delete Emma Published 01/20/2025 Publish Delete'
      elements:
      - &e0de048f {ref: 1, role: textbox, name: Filter the menu, hint: Filter the menu, region: nav, on_screen: true, input_type: text}
      - &65f1960c {ref: 2, role: link, name: Books, href: 'http://127.0.0.1:<port 0>/#/books', region: nav, on_screen: true}
      - &1f2ab3f6 {ref: 3, role: link, name: Authors, href: 'http://127.0.0.1:<port 0>/#/authors', region: nav, on_screen: true}
      - &52a0ac4b {ref: 4, role: link, name: Account, href: 'http://127.0.0.1:<port 0>/#/account', region: nav, on_screen: true}
      - &8dcd4f9b {ref: 5, role: link, name: Reading Room, href: 'http://127.0.0.1:<port 0>/#/authors', region: nav, on_screen: true}
      - &848f2912 {ref: 6, role: link, name: Bookmarked titles, href: 'http://127.0.0.1:<port 0>/#/books', region: nav, on_screen: true}
      - &d007d0e7 {ref: 7, role: link, name: Add book, href: 'http://127.0.0.1:<port 0>/#/add', section: Books, on_screen: true}
      - &77a6577f {ref: 8, role: textbox, name: q, hint: q, section: Books, on_screen: true, input_type: text}
      - &7d63c82e {ref: 9, role: button, name: Any, section: Books, folded: true, on_screen: true}
      - &0332f28d {ref: 10, role: checkbox, name: Select all, row: [Title, Status, Date], section: Books, on_screen: true, line: 23, input_type: checkbox}
      - &2f4a4586 {ref: 11, role: checkbox, name: Select Dune for an action, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true, line: 24, input_type: checkbox}
      - &320aeec3 {ref: 12, role: link, name: Dune, href: 'http://127.0.0.1:<port 0>/#/book/Dune', row: [Dune, Draft, 03/14/2025, Publish Delete], column: Title, section: Books, on_screen: true}
      - &c0d62ddc {ref: 13, role: button, name: Publish, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      - &95c1ee73 {ref: 14, role: button, name: Delete, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      - {ref: 15, role: checkbox, name: Select Dune Messiah for an action, row: &107e447e [Dune Messiah, Published, 11/02/2024, Publish Delete], section: Books, on_screen: true, line: 25, input_type: checkbox}
      - &0ec85454 {ref: 16, role: link, name: Dune Messiah, href: 'http://127.0.0.1:<port 0>/#/book/Dune%20Messiah', row: *107e447e, column: Title, section: Books, on_screen: true}
      - &4b60ffc6 {ref: 17, role: button, name: Publish, row: *107e447e, section: Books, on_screen: true}
      - &41dfce13 {ref: 18, role: button, name: Delete, row: *107e447e, section: Books, on_screen: true}
      - &57af257a {ref: 19, role: checkbox, name: Select Emma for an action, row: &533eae81 [Emma, Published, 01/20/2025, Publish Delete], section: Books, on_screen: true, line: 26, input_type: checkbox}
      - &ec97dbf8 {ref: 20, role: link, name: Emma, href: 'http://127.0.0.1:<port 0>/#/book/Emma', row: *533eae81, column: Title, section: Books, on_screen: true}
      - &2d4c25e2 {ref: 21, role: button, name: Publish, row: *533eae81, section: Books, on_screen: true}
      - &d0e0c81a {ref: 22, role: button, name: Delete, row: *533eae81, section: Books, on_screen: true}
      clues: &8bde25bd
        is_html: true
        prose: 149
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Books]
        routes_by_hash: true
        lines: &40ea8377 "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nBooks\nAdd book\nOrder:\nAny\nTitle\nStatus\nDate\nDune\nDraft\n03/14/2025\nPublish\nDelete\nDune Messiah\nPublished\n11/02/2024\nPublish\nDelete\nEmma\nPublished\n01/20/2025\nPublish\nDelete"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 202]
      - - '    '
        - &46ce54e5
          - 27
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 132]
          - - [1, input., [], '', [8, 21, 185, 42], []]
            - [2, a., [], '', [8, 42, 158, 60], [Books]]
            - [3, a., [], '', [8, 60, 158, 78], [Authors]]
            - [4, a., [], '', [8, 78, 158, 96], [Account]]
            - &46a24412 [5, a., [], '', [8, 96, 158, 114], [Reading Room]]
            - &45423ecf [6, a., [], '', [8, 114, 158, 132], [Bookmarked titles]]
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 202]
          - - &c1cd6885 [28, h1., [heading], '', [168, 21, 1392, 58], [Books]]
            - &ee1aeace [7, a., [], '', [168, 81, 232, 98], [Add book]]
            - [8, input., [], '', [232, 80, 409, 101], []]
            - ' '
            - &cb3d1bb6 [29, span., [inline], '', [413, 81, 454, 98], ['Order:']]
            - ' '
            - &2a46a573 [30, span.holder, [inline], holder, [458, 81, 497, 98], [[9, button., [closed], '', [458, 80, 497, 101], [Any]]]]
            - ' '
            - &82d8e491
              - 52
              - table.
              - [table]
              - ''
              - [168, 101, 556, 202]
              - - - 51
                  - tbody.
                  - []
                  - ''
                  - [170, 103, 554, 200]
                  - - &d43d080c
                      - 23
                      - tr.
                      - [row]
                      - ''
                      - [170, 103, 554, 125]
                      - - [31, th., [cell, head], '', [170, 103, 192, 125], [[10, input., [], Select all, [175, 107, 188, 120], []]]]
                        - [32, th., [cell, head], '', [194, 103, 288, 125], [Title]]
                        - [33, th., [cell, head], '', [290, 103, 355, 125], [Status]]
                        - [34, th., [cell, head], '', [357, 103, 432, 125], [Date]]
                        - [35, th., [cell, head], '', [434, 103, 554, 125], []]
                    - &f3f30b31
                      - 24
                      - tr.
                      - [row]
                      - ''
                      - [170, 127, 554, 150]
                      - - [36, td., [cell], '', [170, 127, 192, 150], [[11, input., [], Select Dune for an action, [175, 131, 188, 144], []], ' ']]
                        - [37, td., [cell], '', [194, 127, 288, 150], [[12, a., [], '', [195, 129, 230, 146], [Dune]]]]
                        - [38, td., [cell], '', [290, 127, 355, 150], [Draft]]
                        - [39, td., [cell], '', [357, 127, 432, 150], [03/14/2025]]
                        - [40, td., [cell], '', [434, 127, 554, 150], [[13, button., [], '', [435, 128, 495, 149], [Publish]], ' ', [14, button., [], '', [499, 128, 553, 149], [Delete]]]]
                    - &9202def0
                      - 25
                      - tr.
                      - [row]
                      - ''
                      - [170, 152, 554, 175]
                      - - [41, td., [cell], '', [170, 152, 192, 175], [[15, input., [], Select Dune Messiah for an action, [175, 156, 188, 169], []], ' ']]
                        - &188138da [42, td., [cell], '', [194, 152, 288, 175], [[16, a., [], '', [195, 154, 287, 171], [Dune Messiah]]]]
                        - &340ce363 [43, td., [cell], '', [290, 152, 355, 175], [Published]]
                        - &8ffbc711 [44, td., [cell], '', [357, 152, 432, 175], [11/02/2024]]
                        - &09050291 [45, td., [cell], '', [434, 152, 554, 175], [[17, button., [], '', [435, 153, 495, 174], [Publish]], ' ', [18, button., [], '', [499, 153, 553, 174], [Delete]]]]
                    - &f3b921e4
                      - 26
                      - tr.
                      - [row]
                      - ''
                      - [170, 177, 554, 200]
                      - - [46, td., [cell], '', [170, 177, 192, 200], [[19, input., [], Select Emma for an action, [175, 181, 188, 194], []], ' ']]
                        - &9776e245 [47, td., [cell], '', [194, 177, 288, 200], [[20, a., [], '', [195, 179, 237, 196], [Emma]]]]
                        - &61eac8d3 [48, td., [cell], '', [290, 177, 355, 200], [Published]]
                        - &3e264156 [49, td., [cell], '', [357, 177, 432, 200], [01/20/2025]]
                        - &e98fb4a2 [50, td., [cell], '', [434, 177, 554, 200], [[21, button., [], '', [435, 178, 495, 199], [Publish]], ' ', [22, button., [], '', [499, 178, 553, 199], [Delete]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 7, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/add
      title: Shelf
      subject: [Add book, Shelf]
      text: Books Authors Account Reading Room Bookmarked titles Add book Title Status Stock Blurb Tags Save
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - &00eaf6c9 {ref: 56, role: textbox, name: Title, hint: heading, row: [Title], section: Add book, form: 55, on_screen: true, input_type: text}
      - &8f51553a {ref: 57, role: select, name: Status, hint: state, row: [Status, Draft], section: Add book, form: 55, on_screen: true, value: Draft, options: [Draft, Published]}
      - &6279c826 {ref: 58, role: textbox, name: Stock, row: [Stock], section: Add book, form: 55, on_screen: true, input_type: number, value: '1'}
      - &bf363719 {ref: 59, role: textbox, name: Blurb, hint: blurb, row: [Blurb], section: Add book, form: 55, on_screen: true, input_type: textarea, widget: rich text}
      - &c7b40dff {ref: 60, role: button, name: Tags, section: Add book, form: 55, folded: true, on_screen: true}
      - &5604ee88 {ref: 61, role: button, name: Save, section: Add book, form: 55, submits: true, on_screen: true}
      unjoined: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *00eaf6c9, *8f51553a, *6279c826, &e231ace0 {ref: 62, role: textbox, name: Blurb, hint: blurb, row: [Blurb], section: Add book, form: 55, on_screen: true, input_type: textarea, widget: part}, *c7b40dff, *5604ee88]
      clues: {is_html: true, prose: 37, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Add book], routes_by_hash: true, lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nAdd book\nTitle\nStatus\nStock\nBlurb\nTags\nSave", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 214]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 214]
          - - &ad5367b7 [63, h1., [heading], '', [168, 21, 1392, 58], [Add book]]
            - ' '
            - - 55
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 214]
              - - ' '
                - [66, div.line, [], line, [168, 80, 1392, 101], [&9a4b7df7 [64, label., [], '', [168, 81, 379, 98], ['Title ', [56, input., [], '', [202, 80, 379, 101], []]]], [65, p.error, [], error wrong, [168, 117, 1392, 117], []]]]
                - ' '
                - [68, div.line, [], line, [168, 117, 1392, 136], [[67, label., [], '', [168, 117, 292, 134], ['Status ', [57, select., [], '', [211, 117, 292, 136], []]]]]]
                - ' '
                - [70, div.line, [], line, [168, 136, 1392, 157], [[69, label., [], '', [168, 137, 385, 154], ['Stock ', [58, input., [], '', [208, 136, 385, 157], []]]]]]
                - ' '
                - [72, div.line, [], line, [168, 157, 1392, 193], [[71, span., [inline], caption, [168, 157, 204, 174], [Blurb]], [59, div., [rich], blurb, [168, 175, 1392, 193], []]]]
                - ' '
                - [60, button., [closed], '', [168, 193, 212, 214], [Tags]]
                - [61, button., [], '', [212, 193, 259, 214], [Save]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 61, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/add
      title: Shelf
      subject: [Add book, Shelf]
      text: &07a6f6da Books Authors Account Reading Room Bookmarked titles Add book Title This field is required. Status Stock Blurb Tags Save
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - &20880b42 {ref: 56, role: textbox, name: Title, hint: heading, row: [Title, This field is required.], section: Add book, form: 55, on_screen: true, input_type: text, error: This field is required.}
      - *8f51553a
      - *6279c826
      - *bf363719
      - *c7b40dff
      - *5604ee88
      unjoined: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *20880b42, *8f51553a, *6279c826, *e231ace0, *c7b40dff, *5604ee88]
      notices: &4e28dac5 [{text: This field is required., error: true}]
      clues: &92c8fc8a {is_html: true, prose: 60, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Add book], routes_by_hash: true, lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nAdd book\nTitle\nThis field is required.\nStatus\nStock\nBlurb\nTags\nSave", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 248]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 248]
          - - *ad5367b7
            - ' '
            - - 55
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 248]
              - - ' '
                - &c197d6a8 [66, div.line, [], line, [168, 80, 1392, 135], [*9a4b7df7, [65, p.error, [], error wrong, [168, 117, 1392, 135], [This field is required.]]]]
                - ' '
                - &7da93a31 [68, div.line, [], line, [168, 151, 1392, 170], [[67, label., [], '', [168, 151, 292, 168], ['Status ', [57, select., [], '', [211, 151, 292, 170], []]]]]]
                - ' '
                - &2836efb4 [70, div.line, [], line, [168, 170, 1392, 191], [[69, label., [], '', [168, 171, 385, 188], ['Stock ', [58, input., [], '', [208, 170, 385, 191], []]]]]]
                - ' '
                - &aeee4820 [72, div.line, [], line, [168, 191, 1392, 227], [&6161356d [71, span., [inline], caption, [168, 191, 204, 208], [Blurb]], [59, div., [rich], blurb, [168, 209, 1392, 227], []]]]
                - ' '
                - &00848ba4 [60, button., [closed], '', [168, 227, 212, 248], [Tags]]
                - [61, button., [focused], '', [212, 227, 259, 248], [Save]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 56, result: [0, 0]}
- {action: click}
- {action: selectContents 56, result: true}
- action: type "Kim"
  answers:
    read: &030e27f8
      url: http://127.0.0.1:<port 0>/#/add
      title: Shelf
      subject: [Add book, Shelf]
      text: *07a6f6da
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - &ddd18a0c {ref: 56, role: textbox, name: Title, hint: heading, row: [Title, This field is required.], section: Add book, form: 55, on_screen: true, input_type: text, value: Kim, error: This field is required.}
      - *8f51553a
      - *6279c826
      - *bf363719
      - *c7b40dff
      - *5604ee88
      unjoined: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *ddd18a0c, *8f51553a, *6279c826, *e231ace0, *c7b40dff, *5604ee88]
      notices: *4e28dac5
      clues: *92c8fc8a
- action: leaveField
  answers:
    read: *030e27f8
    contentOf 56: {drawn: Kim, held: Kim, onward: [Kim, '1', ''], is_an_editor: false}
    ( cases/outline.js)(): &b99fe6e7
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 248]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 248]
          - [*ad5367b7, ' ', [55, form., [form], '', [168, 80, 1392, 248], [' ', *c197d6a8, ' ', *7da93a31, ' ', *2836efb4, ' ', *aeee4820, ' ', *00848ba4, &76eb836b [61, button., [], '', [212, 227, 259, 248], [Save]]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 58, result: [0, 0]}
- {action: click}
- {action: selectContents 58, result: true}
- action: type "4"
  answers:
    read: &807b39d7
      url: http://127.0.0.1:<port 0>/#/add
      title: Shelf
      subject: [Add book, Shelf]
      text: *07a6f6da
      elements: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *ddd18a0c, *8f51553a, &d32e6fd6 {ref: 58, role: textbox, name: Stock, row: [Stock], section: Add book, form: 55, on_screen: true, input_type: number, value: '4'}, *bf363719, *c7b40dff, *5604ee88]
      unjoined: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *ddd18a0c, *8f51553a, *d32e6fd6, *e231ace0, *c7b40dff, *5604ee88]
      notices: *4e28dac5
      clues: *92c8fc8a
- {action: leaveField, answers: {read: *807b39d7, contentOf 58: {drawn: '4', held: '4', onward: ['4', ''], is_an_editor: false}, ( cases/outline.js)(): *b99fe6e7}}
- {action: aim 58, result: [0, 0]}
- {action: click}
- {action: selectContents 58, result: true}
- action: type "6"
  answers:
    read: &ab7ca9fe
      url: http://127.0.0.1:<port 0>/#/add
      title: Shelf
      subject: [Add book, Shelf]
      text: *07a6f6da
      elements: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *ddd18a0c, *8f51553a, &a0e74c38 {ref: 58, role: textbox, name: Stock, row: [Stock], section: Add book, form: 55, on_screen: true, input_type: number, value: '6'}, *bf363719, *c7b40dff, *5604ee88]
      unjoined: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *ddd18a0c, *8f51553a, *a0e74c38, *e231ace0, *c7b40dff, *5604ee88]
      notices: *4e28dac5
      clues: *92c8fc8a
- {action: leaveField, answers: {read: *ab7ca9fe, contentOf 58: {drawn: '6', held: '6', onward: ['6', ''], is_an_editor: false}, ( cases/outline.js)(): *b99fe6e7}}
- action: selectOption 57 "Published" 0
  result: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/add
      title: Shelf
      subject: [Add book, Shelf]
      text: *07a6f6da
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *ddd18a0c
      - &ed2414d4 {ref: 57, role: select, name: Status, hint: state, row: [Status, Published], section: Add book, form: 55, on_screen: true, value: Published, options: [Draft, Published]}
      - *a0e74c38
      - *bf363719
      - *c7b40dff
      - *5604ee88
      unjoined: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *ddd18a0c, *ed2414d4, *a0e74c38, *e231ace0, *c7b40dff, *5604ee88]
      notices: *4e28dac5
      clues: *92c8fc8a
    contentOf 57: {held: Published, is_blank: false}
    ( cases/outline.js)(): *b99fe6e7
- {action: aim 59, result: [0, 0]}
- {action: click}
- {action: selectContents 59, result: true}
- action: type "A spy"
  answers:
    read: &cb8b7ffb
      url: http://127.0.0.1:<port 0>/#/add
      title: Shelf
      subject: [Add book, Shelf]
      text: Books Authors Account Reading Room Bookmarked titles Add book Title This field is required. Status Stock Blurb A spy Tags Save
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *ddd18a0c
      - *ed2414d4
      - *a0e74c38
      - {ref: 59, role: textbox, name: Blurb, hint: blurb, row: [Blurb, A spy], section: Add book, form: 55, on_screen: true, input_type: textarea, widget: rich text, value: A spy}
      - *c7b40dff
      - *5604ee88
      unjoined:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *ddd18a0c
      - *ed2414d4
      - *a0e74c38
      - {ref: 62, role: textbox, name: Blurb, hint: blurb, row: [Blurb, A spy], section: Add book, form: 55, on_screen: true, input_type: textarea, widget: part, value: A spy}
      - *c7b40dff
      - *5604ee88
      notices: *4e28dac5
      clues: {is_html: true, prose: 65, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Add book], routes_by_hash: true, lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nAdd book\nTitle\nThis field is required.\nStatus\nStock\nBlurb\nA spy\nTags\nSave", text_is_whole: true}
- action: leaveField
  answers:
    read: *cb8b7ffb
    contentOf 59: {held: A spy, is_an_editor: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 248]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 248]
          - - *ad5367b7
            - ' '
            - - 55
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 248]
              - [' ', *c197d6a8, ' ', *7da93a31, ' ', *2836efb4, ' ', [72, div.line, [], line, [168, 191, 1392, 227], [*6161356d, [59, div., [rich], blurb, [168, 209, 1392, 227], [A spy]]]], ' ', *00848ba4, *76eb836b]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 59, result: [0, 0]}
- {action: click}
- {action: selectContents 59, result: true}
- action: type "A spy abroad"
  answers:
    read: &15ff991a
      url: http://127.0.0.1:<port 0>/#/add
      title: Shelf
      subject: [Add book, Shelf]
      text: &fea7af24 Books Authors Account Reading Room Bookmarked titles Add book Title This field is required. Status Stock Blurb A spy abroad Tags Save
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *ddd18a0c
      - *ed2414d4
      - *a0e74c38
      - &0f3c41f7 {ref: 59, role: textbox, name: Blurb, hint: blurb, row: [Blurb, A spy abroad], section: Add book, form: 55, on_screen: true, input_type: textarea, widget: rich text, value: A spy abroad}
      - *c7b40dff
      - *5604ee88
      unjoined:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *ddd18a0c
      - *ed2414d4
      - *a0e74c38
      - &007140e6 {ref: 62, role: textbox, name: Blurb, hint: blurb, row: [Blurb, A spy abroad], section: Add book, form: 55, on_screen: true, input_type: textarea, widget: part, value: A spy abroad}
      - *c7b40dff
      - *5604ee88
      notices: *4e28dac5
      clues: &7e3432d3 {is_html: true, prose: 72, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Add book], routes_by_hash: true, lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nAdd book\nTitle\nThis field is required.\nStatus\nStock\nBlurb\nA spy abroad\nTags\nSave", text_is_whole: true}
- action: leaveField
  answers:
    read: *15ff991a
    contentOf 59: {held: A spy abroad, is_an_editor: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 248]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 248]
          - - *ad5367b7
            - ' '
            - - 55
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 248]
              - [' ', *c197d6a8, ' ', *7da93a31, ' ', *2836efb4, ' ', &1a8046b1 [72, div.line, [], line, [168, 191, 1392, 227], [*6161356d, [59, div., [rich], blurb, [168, 209, 1392, 227], [A spy abroad]]]], ' ', *00848ba4, *76eb836b]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 60, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/add
      title: Shelf
      subject: [Add book, Shelf]
      text: *fea7af24
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *ddd18a0c
      - *ed2414d4
      - *a0e74c38
      - *0f3c41f7
      - &bdb14dbc {ref: 60, role: button, name: Tags, section: Add book, form: 55, unfolded: true, on_screen: true}
      - &1cc74e7b {ref: 73, role: textbox, name: Tag, hint: Tag, section: Add book, form: 55, on_screen: true, input_type: text}
      - *5604ee88
      unjoined: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *ddd18a0c, *ed2414d4, *a0e74c38, *007140e6, *bdb14dbc, *1cc74e7b, *5604ee88]
      notices: *4e28dac5
      clues: *7e3432d3
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 290]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 290]
          - - *ad5367b7
            - ' '
            - - 55
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 290]
              - - ' '
                - *c197d6a8
                - ' '
                - *7da93a31
                - ' '
                - *2836efb4
                - ' '
                - *1a8046b1
                - ' '
                - [60, button., [open, focused], '', [168, 227, 212, 248], [Tags]]
                - [74, div., [], '', [168, 248, 1392, 269], [[73, input., [], '', [168, 248, 345, 269], []]]]
                - [61, button., [], '', [168, 269, 214, 290], [Save]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 61, result: [0, 0]}
- action: click
  asked: &d71d1983 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/write', status: 0, kind: fetch}, false, true, b5bea41b], [server, 0, POST, /write, {}, {}, '', 77d531e3]]
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/books
      title: Shelf
      subject: [Books, Shelf]
      text: 'Books Authors Account Reading Room Bookmarked titles The book “Kim” was added. Books Add book Order: Any Title Status Date Dune Draft 03/14/2025 Publish Delete Dune Messiah Published 11/02/2024 Publish Delete Emma Published 01/20/2025 Publish Delete Kim Published 12/30/2025 Publish Delete'
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - {ref: 75, role: link, name: Kim, href: 'http://127.0.0.1:<port 0>/#/book/Kim', row: [The book “Kim” was added.], on_screen: true}
      - {ref: 76, role: link, name: Add book, href: 'http://127.0.0.1:<port 0>/#/add', section: Books, on_screen: true}
      - {ref: 77, role: textbox, name: q, hint: q, section: Books, on_screen: true, input_type: text}
      - {ref: 78, role: button, name: Any, section: Books, folded: true, on_screen: true}
      - {ref: 79, role: checkbox, name: Select all, row: [Title, Status, Date], section: Books, on_screen: true, line: 96, input_type: checkbox}
      - {ref: 80, role: checkbox, name: Select Dune for an action, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true, line: 97, input_type: checkbox}
      - {ref: 81, role: link, name: Dune, href: 'http://127.0.0.1:<port 0>/#/book/Dune', row: [Dune, Draft, 03/14/2025, Publish Delete], column: Title, section: Books, on_screen: true}
      - {ref: 82, role: button, name: Publish, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      - {ref: 83, role: button, name: Delete, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      - {ref: 84, role: checkbox, name: Select Dune Messiah for an action, row: *107e447e, section: Books, on_screen: true, line: 98, input_type: checkbox}
      - {ref: 85, role: link, name: Dune Messiah, href: 'http://127.0.0.1:<port 0>/#/book/Dune%20Messiah', row: *107e447e, column: Title, section: Books, on_screen: true}
      - {ref: 86, role: button, name: Publish, row: *107e447e, section: Books, on_screen: true}
      - {ref: 87, role: button, name: Delete, row: *107e447e, section: Books, on_screen: true}
      - {ref: 88, role: checkbox, name: Select Emma for an action, row: *533eae81, section: Books, on_screen: true, line: 99, input_type: checkbox}
      - {ref: 89, role: link, name: Emma, href: 'http://127.0.0.1:<port 0>/#/book/Emma', row: *533eae81, column: Title, section: Books, on_screen: true}
      - {ref: 90, role: button, name: Publish, row: *533eae81, section: Books, on_screen: true}
      - {ref: 91, role: button, name: Delete, row: *533eae81, section: Books, on_screen: true}
      - {ref: 92, role: checkbox, name: Select Kim for an action, row: &4b71a5e2 [Kim, Published, 12/30/2025, Publish Delete], section: Books, on_screen: true, line: 100, input_type: checkbox}
      - {ref: 93, role: link, name: Kim, href: 'http://127.0.0.1:<port 0>/#/book/Kim', row: *4b71a5e2, column: Title, section: Books, on_screen: true}
      - {ref: 94, role: button, name: Publish, row: *4b71a5e2, section: Books, on_screen: true}
      - {ref: 95, role: button, name: Delete, row: *4b71a5e2, section: Books, on_screen: true}
      notices: [{text: The book “Kim” was added.}]
      clues:
        is_html: true
        prose: 209
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Books]
        routes_by_hash: true
        lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nThe book “Kim” was added.\nBooks\nAdd book\nOrder:\nAny\nTitle\nStatus\nDate\nDune\nDraft\n03/14/2025\nPublish\nDelete\nDune Messiah\nPublished\n11/02/2024\nPublish\nDelete\nEmma\nPublished\n01/20/2025\nPublish\nDelete\nKim\nPublished\n12/30/2025\nPublish\nDelete"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 261]
      - - '    '
        - &cbd622f6
          - 27
          - nav.
          - [nav]
          - ''
          - [8, 16, 158, 127]
          - - [1, input., [], '', [8, 16, 185, 37], []]
            - [2, a., [], '', [8, 37, 158, 55], [Books]]
            - [3, a., [], '', [8, 55, 158, 73], [Authors]]
            - [4, a., [], '', [8, 73, 158, 91], [Account]]
            - [5, a., [], '', [8, 91, 158, 109], [Reading Room]]
            - [6, a., [], '', [8, 109, 158, 127], [Bookmarked titles]]
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 16, 1392, 261]
          - - [102, ul., [], '', [168, 16, 1392, 34], [[101, li., [item], '', [208, 16, 1392, 34], [The book “, [75, a., [], '', [280, 16, 308, 33], [Kim]], ” was added.]]]]
            - [103, h1., [heading], '', [168, 55, 1392, 92], [Books]]
            - [76, a., [], '', [168, 115, 232, 132], [Add book]]
            - [77, input., [], '', [232, 114, 409, 135], []]
            - ' '
            - [104, span., [inline], '', [413, 115, 454, 132], ['Order:']]
            - ' '
            - [105, span.holder, [inline], holder, [458, 115, 497, 132], [[78, button., [closed], '', [458, 114, 497, 135], [Any]]]]
            - ' '
            - - 132
              - table.
              - [table]
              - ''
              - [168, 135, 556, 261]
              - - - 131
                  - tbody.
                  - []
                  - ''
                  - [170, 137, 554, 259]
                  - - - 96
                      - tr.
                      - [row]
                      - ''
                      - [170, 137, 554, 159]
                      - - [106, th., [cell, head], '', [170, 137, 192, 159], [[79, input., [], Select all, [175, 141, 188, 154], []]]]
                        - [107, th., [cell, head], '', [194, 137, 288, 159], [Title]]
                        - [108, th., [cell, head], '', [290, 137, 355, 159], [Status]]
                        - [109, th., [cell, head], '', [357, 137, 432, 159], [Date]]
                        - [110, th., [cell, head], '', [434, 137, 554, 159], []]
                    - - 97
                      - tr.
                      - [row]
                      - ''
                      - [170, 161, 554, 184]
                      - - [111, td., [cell], '', [170, 161, 192, 184], [[80, input., [], Select Dune for an action, [175, 165, 188, 178], []], ' ']]
                        - [112, td., [cell], '', [194, 161, 288, 184], [[81, a., [], '', [195, 163, 230, 180], [Dune]]]]
                        - [113, td., [cell], '', [290, 161, 355, 184], [Draft]]
                        - [114, td., [cell], '', [357, 161, 432, 184], [03/14/2025]]
                        - [115, td., [cell], '', [434, 161, 554, 184], [[82, button., [], '', [435, 162, 495, 183], [Publish]], ' ', [83, button., [], '', [499, 162, 553, 183], [Delete]]]]
                    - - 98
                      - tr.
                      - [row]
                      - ''
                      - [170, 186, 554, 209]
                      - - [116, td., [cell], '', [170, 186, 192, 209], [[84, input., [], Select Dune Messiah for an action, [175, 190, 188, 203], []], ' ']]
                        - [117, td., [cell], '', [194, 186, 288, 209], [[85, a., [], '', [195, 188, 287, 205], [Dune Messiah]]]]
                        - [118, td., [cell], '', [290, 186, 355, 209], [Published]]
                        - [119, td., [cell], '', [357, 186, 432, 209], [11/02/2024]]
                        - [120, td., [cell], '', [434, 186, 554, 209], [[86, button., [], '', [435, 187, 495, 208], [Publish]], ' ', [87, button., [], '', [499, 187, 553, 208], [Delete]]]]
                    - - 99
                      - tr.
                      - [row]
                      - ''
                      - [170, 211, 554, 234]
                      - - [121, td., [cell], '', [170, 211, 192, 234], [[88, input., [], Select Emma for an action, [175, 215, 188, 228], []], ' ']]
                        - [122, td., [cell], '', [194, 211, 288, 234], [[89, a., [], '', [195, 213, 237, 230], [Emma]]]]
                        - [123, td., [cell], '', [290, 211, 355, 234], [Published]]
                        - [124, td., [cell], '', [357, 211, 432, 234], [01/20/2025]]
                        - [125, td., [cell], '', [434, 211, 554, 234], [[90, button., [], '', [435, 212, 495, 233], [Publish]], ' ', [91, button., [], '', [499, 212, 553, 233], [Delete]]]]
                    - - 100
                      - tr.
                      - [row]
                      - ''
                      - [170, 236, 554, 259]
                      - - [126, td., [cell], '', [170, 236, 192, 259], [[92, input., [], Select Kim for an action, [175, 240, 188, 253], []], ' ']]
                        - [127, td., [cell], '', [194, 236, 288, 259], [[93, a., [], '', [195, 238, 223, 255], [Kim]]]]
                        - [128, td., [cell], '', [290, 236, 355, 259], [Published]]
                        - [129, td., [cell], '', [357, 236, 432, 259], [12/30/2025]]
                        - [130, td., [cell], '', [434, 236, 554, 259], [[94, button., [], '', [435, 237, 495, 258], [Publish]], ' ', [95, button., [], '', [499, 237, 553, 258], [Delete]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
  happened: &39fddbf4 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/write', status: 200, kind: fetch}]}
- {action: aim 75, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/book/Kim
      title: Shelf
      subject: [Kim, Shelf]
      text: Books Authors Account Reading Room Bookmarked titles Kim $8.50
      elements: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, {ref: 133, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/#/change/3', section: Kim, on_screen: true}]
      clues: {is_html: true, prose: 8, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Kim], routes_by_hash: true, lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nKim\n$8.50", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 134]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 134]
          - [[134, h1., [heading], '', [168, 21, 1392, 58], [Kim]], [135, p.price, [], price, [168, 80, 1392, 98], [$8.50]], [133, a., [], Edit, [168, 116, 184, 133], [[136, i., [], '', [168, 114, 184, 130], []]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 133, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/change/3
      title: Shelf
      subject: [Change book, Shelf]
      text: &bdee5941 Books Authors Account Reading Room Bookmarked titles Change book Title Status Stock Blurb A spy abroad Tags Save
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - &2fa74e35 {ref: 138, role: textbox, name: Title, hint: heading, row: [Title], section: Change book, form: 137, on_screen: true, input_type: text, value: Kim}
      - &810f77c8 {ref: 139, role: select, name: Status, hint: state, row: [Status, Published], section: Change book, form: 137, on_screen: true, value: Published, options: [Draft, Published]}
      - &762bee1d {ref: 140, role: textbox, name: Stock, row: [Stock], section: Change book, form: 137, on_screen: true, input_type: number, value: '1'}
      - &94cacdad {ref: 141, role: textbox, name: Blurb, hint: blurb, row: [Blurb, A spy abroad], section: Change book, form: 137, on_screen: true, input_type: textarea, widget: rich text, value: A spy abroad}
      - &b830b36f {ref: 142, role: button, name: Tags, section: Change book, form: 137, folded: true, on_screen: true}
      - &0e684ac4 {ref: 143, role: button, name: Save, section: Change book, form: 137, submits: true, on_screen: true}
      unjoined:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *2fa74e35
      - *810f77c8
      - *762bee1d
      - &8f456f12 {ref: 144, role: textbox, name: Blurb, hint: blurb, row: [Blurb, A spy abroad], section: Change book, form: 137, on_screen: true, input_type: textarea, widget: part, value: A spy abroad}
      - *b830b36f
      - *0e684ac4
      clues: &69f8c2bf {is_html: true, prose: 52, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Change book], routes_by_hash: true, lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nChange book\nTitle\nStatus\nStock\nBlurb\nA spy abroad\nTags\nSave", text_is_whole: true}
    ( cases/outline.js)(): &3537baeb
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 214]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 214]
          - - [145, h1., [heading], '', [168, 21, 1392, 58], [Change book]]
            - ' '
            - - 137
              - form.
              - [form]
              - ''
              - [168, 80, 1392, 214]
              - - ' '
                - [148, div.line, [], line, [168, 80, 1392, 101], [[146, label., [], '', [168, 81, 379, 98], ['Title ', [138, input., [], '', [202, 80, 379, 101], []]]], [147, p.error, [], error wrong, [168, 117, 1392, 117], []]]]
                - ' '
                - [150, div.line, [], line, [168, 117, 1392, 136], [[149, label., [], '', [168, 117, 292, 134], ['Status ', [139, select., [], '', [211, 117, 292, 136], []]]]]]
                - ' '
                - [152, div.line, [], line, [168, 136, 1392, 157], [[151, label., [], '', [168, 137, 385, 154], ['Stock ', [140, input., [], '', [208, 136, 385, 157], []]]]]]
                - ' '
                - [154, div.line, [], line, [168, 157, 1392, 193], [[153, span., [inline], caption, [168, 157, 204, 174], [Blurb]], [141, div., [rich], blurb, [168, 175, 1392, 193], [A spy abroad]]]]
                - ' '
                - [142, button., [closed], '', [168, 193, 212, 214], [Tags]]
                - [143, button., [], '', [212, 193, 259, 214], [Save]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 138, result: [0, 0]}
- {action: click}
- {action: selectContents 138, result: true}
- action: type "Kim 2"
  answers:
    read: &d27b2fa6
      url: http://127.0.0.1:<port 0>/#/change/3
      title: Shelf
      subject: [Change book, Shelf]
      text: *bdee5941
      elements: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, &4bddca94 {ref: 138, role: textbox, name: Title, hint: heading, row: [Title], section: Change book, form: 137, on_screen: true, input_type: text, value: Kim 2}, *810f77c8, *762bee1d, *94cacdad, *b830b36f, *0e684ac4]
      unjoined: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912, *4bddca94, *810f77c8, *762bee1d, *8f456f12, *b830b36f, *0e684ac4]
      clues: *69f8c2bf
- {action: leaveField, answers: {read: *d27b2fa6, contentOf 138: {drawn: Kim 2, held: Kim 2, onward: [Kim 2, '1', ''], is_an_editor: false}, ( cases/outline.js)(): *3537baeb}}
- {action: aim 143, result: [0, 0]}
- action: click
  asked: *d71d1983
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/books
      title: Shelf
      subject: [Books, Shelf]
      text: 'Books Authors Account Reading Room Bookmarked titles The book “Kim 2” was changed. Books Add book Order: Any Title Status Date Dune Draft 03/14/2025 Publish Delete Dune Messiah Published 11/02/2024 Publish Delete Emma Published 01/20/2025 Publish Delete Kim 2 Published 12/30/2025 Publish Delete'
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - {ref: 155, role: link, name: Kim 2, href: 'http://127.0.0.1:<port 0>/#/book/Kim%202', row: [The book “Kim 2” was changed.], on_screen: true}
      - {ref: 156, role: link, name: Add book, href: 'http://127.0.0.1:<port 0>/#/add', section: Books, on_screen: true}
      - {ref: 157, role: textbox, name: q, hint: q, section: Books, on_screen: true, input_type: text}
      - {ref: 158, role: button, name: Any, section: Books, folded: true, on_screen: true}
      - {ref: 159, role: checkbox, name: Select all, row: [Title, Status, Date], section: Books, on_screen: true, line: 176, input_type: checkbox}
      - {ref: 160, role: checkbox, name: Select Dune for an action, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true, line: 177, input_type: checkbox}
      - {ref: 161, role: link, name: Dune, href: 'http://127.0.0.1:<port 0>/#/book/Dune', row: [Dune, Draft, 03/14/2025, Publish Delete], column: Title, section: Books, on_screen: true}
      - {ref: 162, role: button, name: Publish, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      - {ref: 163, role: button, name: Delete, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      - {ref: 164, role: checkbox, name: Select Dune Messiah for an action, row: *107e447e, section: Books, on_screen: true, line: 178, input_type: checkbox}
      - {ref: 165, role: link, name: Dune Messiah, href: 'http://127.0.0.1:<port 0>/#/book/Dune%20Messiah', row: *107e447e, column: Title, section: Books, on_screen: true}
      - {ref: 166, role: button, name: Publish, row: *107e447e, section: Books, on_screen: true}
      - {ref: 167, role: button, name: Delete, row: *107e447e, section: Books, on_screen: true}
      - {ref: 168, role: checkbox, name: Select Emma for an action, row: *533eae81, section: Books, on_screen: true, line: 179, input_type: checkbox}
      - {ref: 169, role: link, name: Emma, href: 'http://127.0.0.1:<port 0>/#/book/Emma', row: *533eae81, column: Title, section: Books, on_screen: true}
      - {ref: 170, role: button, name: Publish, row: *533eae81, section: Books, on_screen: true}
      - {ref: 171, role: button, name: Delete, row: *533eae81, section: Books, on_screen: true}
      - {ref: 172, role: checkbox, name: Select Kim 2 for an action, row: &fac3fd0f [Kim 2, Published, 12/30/2025, Publish Delete], section: Books, on_screen: true, line: 180, input_type: checkbox}
      - {ref: 173, role: link, name: Kim 2, href: 'http://127.0.0.1:<port 0>/#/book/Kim%202', row: *fac3fd0f, column: Title, section: Books, on_screen: true}
      - {ref: 174, role: button, name: Publish, row: *fac3fd0f, section: Books, on_screen: true}
      - {ref: 175, role: button, name: Delete, row: *fac3fd0f, section: Books, on_screen: true}
      notices: [{text: The book “Kim 2” was changed.}]
      clues:
        is_html: true
        prose: 215
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Books]
        routes_by_hash: true
        lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nThe book “Kim 2” was changed.\nBooks\nAdd book\nOrder:\nAny\nTitle\nStatus\nDate\nDune\nDraft\n03/14/2025\nPublish\nDelete\nDune Messiah\nPublished\n11/02/2024\nPublish\nDelete\nEmma\nPublished\n01/20/2025\nPublish\nDelete\nKim 2\nPublished\n12/30/2025\nPublish\nDelete"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 261]
      - - '    '
        - *cbd622f6
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 16, 1392, 261]
          - - [182, ul., [], '', [168, 16, 1392, 34], [[181, li., [item], '', [208, 16, 1392, 34], [The book “, [155, a., [], '', [280, 16, 320, 33], [Kim 2]], ” was changed.]]]]
            - [183, h1., [heading], '', [168, 55, 1392, 92], [Books]]
            - [156, a., [], '', [168, 115, 232, 132], [Add book]]
            - [157, input., [], '', [232, 114, 409, 135], []]
            - ' '
            - [184, span., [inline], '', [413, 115, 454, 132], ['Order:']]
            - ' '
            - [185, span.holder, [inline], holder, [458, 115, 497, 132], [[158, button., [closed], '', [458, 114, 497, 135], [Any]]]]
            - ' '
            - - 212
              - table.
              - [table]
              - ''
              - [168, 135, 556, 261]
              - - - 211
                  - tbody.
                  - []
                  - ''
                  - [170, 137, 554, 259]
                  - - - 176
                      - tr.
                      - [row]
                      - ''
                      - [170, 137, 554, 159]
                      - - [186, th., [cell, head], '', [170, 137, 192, 159], [[159, input., [], Select all, [175, 141, 188, 154], []]]]
                        - [187, th., [cell, head], '', [194, 137, 288, 159], [Title]]
                        - [188, th., [cell, head], '', [290, 137, 355, 159], [Status]]
                        - [189, th., [cell, head], '', [357, 137, 432, 159], [Date]]
                        - [190, th., [cell, head], '', [434, 137, 554, 159], []]
                    - - 177
                      - tr.
                      - [row]
                      - ''
                      - [170, 161, 554, 184]
                      - - [191, td., [cell], '', [170, 161, 192, 184], [[160, input., [], Select Dune for an action, [175, 165, 188, 178], []], ' ']]
                        - [192, td., [cell], '', [194, 161, 288, 184], [[161, a., [], '', [195, 163, 230, 180], [Dune]]]]
                        - [193, td., [cell], '', [290, 161, 355, 184], [Draft]]
                        - [194, td., [cell], '', [357, 161, 432, 184], [03/14/2025]]
                        - [195, td., [cell], '', [434, 161, 554, 184], [[162, button., [], '', [435, 162, 495, 183], [Publish]], ' ', [163, button., [], '', [499, 162, 553, 183], [Delete]]]]
                    - - 178
                      - tr.
                      - [row]
                      - ''
                      - [170, 186, 554, 209]
                      - - [196, td., [cell], '', [170, 186, 192, 209], [[164, input., [], Select Dune Messiah for an action, [175, 190, 188, 203], []], ' ']]
                        - [197, td., [cell], '', [194, 186, 288, 209], [[165, a., [], '', [195, 188, 287, 205], [Dune Messiah]]]]
                        - [198, td., [cell], '', [290, 186, 355, 209], [Published]]
                        - [199, td., [cell], '', [357, 186, 432, 209], [11/02/2024]]
                        - [200, td., [cell], '', [434, 186, 554, 209], [[166, button., [], '', [435, 187, 495, 208], [Publish]], ' ', [167, button., [], '', [499, 187, 553, 208], [Delete]]]]
                    - - 179
                      - tr.
                      - [row]
                      - ''
                      - [170, 211, 554, 234]
                      - - [201, td., [cell], '', [170, 211, 192, 234], [[168, input., [], Select Emma for an action, [175, 215, 188, 228], []], ' ']]
                        - [202, td., [cell], '', [194, 211, 288, 234], [[169, a., [], '', [195, 213, 237, 230], [Emma]]]]
                        - [203, td., [cell], '', [290, 211, 355, 234], [Published]]
                        - [204, td., [cell], '', [357, 211, 432, 234], [01/20/2025]]
                        - [205, td., [cell], '', [434, 211, 554, 234], [[170, button., [], '', [435, 212, 495, 233], [Publish]], ' ', [171, button., [], '', [499, 212, 553, 233], [Delete]]]]
                    - - 180
                      - tr.
                      - [row]
                      - ''
                      - [170, 236, 554, 259]
                      - - [206, td., [cell], '', [170, 236, 192, 259], [[172, input., [], Select Kim 2 for an action, [175, 240, 188, 253], []], ' ']]
                        - [207, td., [cell], '', [194, 236, 288, 259], [[173, a., [], '', [195, 238, 235, 255], [Kim 2]]]]
                        - [208, td., [cell], '', [290, 236, 355, 259], [Published]]
                        - [209, td., [cell], '', [357, 236, 432, 259], [12/30/2025]]
                        - [210, td., [cell], '', [434, 236, 554, 259], [[174, button., [], '', [435, 237, 495, 258], [Publish]], ' ', [175, button., [], '', [499, 237, 553, 258], [Delete]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
  happened: *39fddbf4
test_claims_along_a_visit[Click the Reading Room link]:
- {action: clear}
- *8b4ec102
- {action: aim 5, result: [0, 0]}
- action: click
  answers:
    read: &74981e14
      url: http://127.0.0.1:<port 0>/#/authors
      title: Shelf
      subject: [Authors, Shelf]
      text: Books Authors Account Reading Room Bookmarked titles Authors There are no authors yet.
      elements: [*e0de048f, *65f1960c, *1f2ab3f6, *52a0ac4b, *8dcd4f9b, *848f2912]
      clues: {is_html: true, prose: 32, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Authors], routes_by_hash: true, lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nAuthors\nThere are no authors yet.", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 98]
      - - '    '
        - - 27
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 132]
          - - [1, input., [], '', [8, 21, 185, 42], []]
            - [2, a., [], '', [8, 42, 158, 60], [Books]]
            - [3, a., [], '', [8, 60, 158, 78], [Authors]]
            - [4, a., [], '', [8, 78, 158, 96], [Account]]
            - [5, a., [focused], '', [8, 96, 158, 114], [Reading Room]]
            - *45423ecf
        - ' '
        - [53, main., [main], '', [168, 21, 1392, 98], [[55, h1., [heading], '', [168, 21, 1392, 58], [Authors]], [56, p., [], '', [168, 80, 1392, 98], [There are no authors yet.]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 6, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/books
      title: Shelf
      subject: [Books, Shelf]
      text: *6faa96fa
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - &b70a335d {ref: 57, role: link, name: Add book, href: 'http://127.0.0.1:<port 0>/#/add', section: Books, on_screen: true}
      - &83fc95a8 {ref: 58, role: textbox, name: q, hint: q, section: Books, on_screen: true, input_type: text}
      - &92d2f374 {ref: 59, role: button, name: Any, section: Books, folded: true, on_screen: true}
      - &4ca8d277 {ref: 60, role: checkbox, name: Select all, row: [Title, Status, Date], section: Books, on_screen: true, line: 73, input_type: checkbox}
      - {ref: 61, role: checkbox, name: Select Dune for an action, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true, line: 74, input_type: checkbox}
      - {ref: 62, role: link, name: Dune, href: 'http://127.0.0.1:<port 0>/#/book/Dune', row: [Dune, Draft, 03/14/2025, Publish Delete], column: Title, section: Books, on_screen: true}
      - {ref: 63, role: button, name: Publish, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      - {ref: 64, role: button, name: Delete, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      - {ref: 65, role: checkbox, name: Select Dune Messiah for an action, row: *107e447e, section: Books, on_screen: true, line: 75, input_type: checkbox}
      - {ref: 66, role: link, name: Dune Messiah, href: 'http://127.0.0.1:<port 0>/#/book/Dune%20Messiah', row: *107e447e, column: Title, section: Books, on_screen: true}
      - {ref: 67, role: button, name: Publish, row: *107e447e, section: Books, on_screen: true}
      - {ref: 68, role: button, name: Delete, row: *107e447e, section: Books, on_screen: true}
      - {ref: 69, role: checkbox, name: Select Emma for an action, row: *533eae81, section: Books, on_screen: true, line: 76, input_type: checkbox}
      - {ref: 70, role: link, name: Emma, href: 'http://127.0.0.1:<port 0>/#/book/Emma', row: *533eae81, column: Title, section: Books, on_screen: true}
      - {ref: 71, role: button, name: Publish, row: *533eae81, section: Books, on_screen: true}
      - {ref: 72, role: button, name: Delete, row: *533eae81, section: Books, on_screen: true}
      clues: *8bde25bd
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 202]
      - - '    '
        - - 27
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 132]
          - - [1, input., [], '', [8, 21, 185, 42], []]
            - [2, a., [], '', [8, 42, 158, 60], [Books]]
            - [3, a., [], '', [8, 60, 158, 78], [Authors]]
            - [4, a., [], '', [8, 78, 158, 96], [Account]]
            - *46a24412
            - [6, a., [focused], '', [8, 114, 158, 132], [Bookmarked titles]]
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 202]
          - - &faffcf18 [77, h1., [heading], '', [168, 21, 1392, 58], [Books]]
            - &7d1c4f2c [57, a., [], '', [168, 81, 232, 98], [Add book]]
            - [58, input., [], '', [232, 80, 409, 101], []]
            - ' '
            - &274fecd2 [78, span., [inline], '', [413, 81, 454, 98], ['Order:']]
            - ' '
            - &0714d8bf [79, span.holder, [inline], holder, [458, 81, 497, 98], [[59, button., [closed], '', [458, 80, 497, 101], [Any]]]]
            - ' '
            - - 101
              - table.
              - [table]
              - ''
              - [168, 101, 556, 202]
              - - - 100
                  - tbody.
                  - []
                  - ''
                  - [170, 103, 554, 200]
                  - - &d6635d51
                      - 73
                      - tr.
                      - [row]
                      - ''
                      - [170, 103, 554, 125]
                      - - [80, th., [cell, head], '', [170, 103, 192, 125], [[60, input., [], Select all, [175, 107, 188, 120], []]]]
                        - [81, th., [cell, head], '', [194, 103, 288, 125], [Title]]
                        - [82, th., [cell, head], '', [290, 103, 355, 125], [Status]]
                        - [83, th., [cell, head], '', [357, 103, 432, 125], [Date]]
                        - [84, th., [cell, head], '', [434, 103, 554, 125], []]
                    - - 74
                      - tr.
                      - [row]
                      - ''
                      - [170, 127, 554, 150]
                      - - [85, td., [cell], '', [170, 127, 192, 150], [[61, input., [], Select Dune for an action, [175, 131, 188, 144], []], ' ']]
                        - [86, td., [cell], '', [194, 127, 288, 150], [[62, a., [], '', [195, 129, 230, 146], [Dune]]]]
                        - [87, td., [cell], '', [290, 127, 355, 150], [Draft]]
                        - [88, td., [cell], '', [357, 127, 432, 150], [03/14/2025]]
                        - &5e122a74 [89, td., [cell], '', [434, 127, 554, 150], [[63, button., [], '', [435, 128, 495, 149], [Publish]], ' ', [64, button., [], '', [499, 128, 553, 149], [Delete]]]]
                    - - 75
                      - tr.
                      - [row]
                      - ''
                      - [170, 152, 554, 175]
                      - - [90, td., [cell], '', [170, 152, 192, 175], [[65, input., [], Select Dune Messiah for an action, [175, 156, 188, 169], []], ' ']]
                        - [91, td., [cell], '', [194, 152, 288, 175], [[66, a., [], '', [195, 154, 287, 171], [Dune Messiah]]]]
                        - &6ebb186f [92, td., [cell], '', [290, 152, 355, 175], [Published]]
                        - [93, td., [cell], '', [357, 152, 432, 175], [11/02/2024]]
                        - &c37b06cb [94, td., [cell], '', [434, 152, 554, 175], [[67, button., [], '', [435, 153, 495, 174], [Publish]], ' ', [68, button., [], '', [499, 153, 553, 174], [Delete]]]]
                    - - 76
                      - tr.
                      - [row]
                      - ''
                      - [170, 177, 554, 200]
                      - - [95, td., [cell], '', [170, 177, 192, 200], [[69, input., [], Select Emma for an action, [175, 181, 188, 194], []], ' ']]
                        - [96, td., [cell], '', [194, 177, 288, 200], [[70, a., [], '', [195, 179, 237, 196], [Emma]]]]
                        - [97, td., [cell], '', [290, 177, 355, 200], [Published]]
                        - [98, td., [cell], '', [357, 177, 432, 200], [01/20/2025]]
                        - &1f3890ca [99, td., [cell], '', [434, 177, 554, 200], [[71, button., [], '', [435, 178, 495, 199], [Publish]], ' ', [72, button., [], '', [499, 178, 553, 199], [Delete]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
test_claims_along_a_visit[Open Account from the home page]:
- {action: clear}
- *8b4ec102
- {action: aim 4, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/account
      title: Shelf
      subject: [Account, Shelf]
      text: &eb03639f Books Authors Account Reading Room Bookmarked titles Account General Privacy Size Plan Basic Premium
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - {ref: 55, role: button, name: General, row: [General], section: Account, on_screen: true}
      - {ref: 56, role: button, name: Privacy, row: [Privacy], section: Account, on_screen: true}
      - {ref: 57, role: select, name: Size, section: Account, on_screen: true, value: S, options: [S, M]}
      - {ref: 58, role: radio, name: Basic, hint: plan, row: [Basic], section: Account, on_screen: true, input_type: radio, checked: true}
      - {ref: 59, role: radio, name: Premium, hint: plan, row: [Premium], section: Account, on_screen: true, input_type: radio}
      clues: &b6ff784e {is_html: true, prose: 41, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Account], routes_by_hash: true, lines: &c5569632 "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nAccount\nGeneral\nPrivacy\nSize\nPlan\nBasic\nPremium", text_is_whole: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 172]
      - - '    '
        - - 27
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 132]
          - [[1, input., [], '', [8, 21, 185, 42], []], [2, a., [], '', [8, 42, 158, 60], [Books]], [3, a., [], '', [8, 60, 158, 78], [Authors]], [4, a., [focused], '', [8, 78, 158, 96], [Account]], *46a24412, *45423ecf]
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 172]
          - - [60, h1., [heading], '', [168, 21, 1392, 58], [Account]]
            - - 63
              - ul.tabs
              - []
              - tabs
              - [168, 80, 1392, 101]
              - [[61, li., [item], '', [208, 80, 271, 101], [[55, button.active, [current], active, [208, 80, 271, 101], [General]]]], [62, li., [item], '', [271, 80, 331, 101], [[56, button., [], '', [271, 80, 331, 101], [Privacy]]]]]
            - [64, label., [], '', [168, 117, 234, 134], ['Size ', [57, select., [], '', [200, 117, 234, 136], []]]]
            - ' '
            - - 67
              - p.
              - []
              - ''
              - [168, 152, 1392, 172]
              - ['Plan ', [65, label., [], '', [200, 154, 261, 171], [[58, input., [], '', [205, 155, 218, 168], []], ' Basic']], [66, label., [], '', [261, 154, 345, 171], [[59, input., [], '', [266, 155, 279, 168], []], ' Premium']]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 56, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/account
      title: Shelf
      subject: [Account, Shelf]
      text: *eb03639f
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - &e4208b4a {ref: 68, role: button, name: General, row: [General], section: Account, on_screen: true}
      - &44b72c31 {ref: 69, role: button, name: Privacy, row: [Privacy], section: Account, on_screen: true}
      - &6c37ba69 {ref: 70, role: select, name: Size, section: Account, on_screen: true, value: S, options: [S, M]}
      - {ref: 71, role: radio, name: Basic, hint: plan, row: [Basic], section: Account, on_screen: true, input_type: radio, checked: true}
      - {ref: 72, role: radio, name: Premium, hint: plan, row: [Premium], section: Account, on_screen: true, input_type: radio}
      clues: *b6ff784e
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 172]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 172]
          - - &58d95a29 [73, h1., [heading], '', [168, 21, 1392, 58], [Account]]
            - &d7a98b72
              - 76
              - ul.tabs
              - []
              - tabs
              - [168, 80, 1392, 101]
              - [[74, li., [item], '', [208, 80, 271, 101], [[68, button., [], '', [208, 80, 271, 101], [General]]]], [75, li., [item], '', [271, 80, 331, 101], [[69, button.active, [current], active, [271, 80, 331, 101], [Privacy]]]]]
            - &a8c8b47b [77, label., [], '', [168, 117, 234, 134], ['Size ', [70, select., [], '', [200, 117, 234, 136], []]]]
            - ' '
            - - 80
              - p.
              - []
              - ''
              - [168, 152, 1392, 172]
              - ['Plan ', &94b9a6e8 [78, label., [], '', [200, 154, 261, 171], [[71, input., [], '', [205, 155, 218, 168], []], ' Basic']], [79, label., [], '', [261, 154, 345, 171], [[72, input., [], '', [266, 155, 279, 168], []], ' Premium']]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 72, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/#/account
      title: Shelf
      subject: [Account, Shelf]
      text: *eb03639f
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *e4208b4a
      - *44b72c31
      - *6c37ba69
      - {ref: 71, role: radio, name: Basic, hint: plan, row: [Basic], section: Account, on_screen: true, input_type: radio}
      - {ref: 72, role: radio, name: Premium, hint: plan, row: [Premium], section: Account, on_screen: true, input_type: radio, checked: true}
      clues: {is_html: true, prose: 41, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Account], routes_by_hash: true, idle_click: true, lines: *c5569632, text_is_whole: true}
    contentOf 72: {held: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 172]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 172]
          - [*58d95a29, *d7a98b72, *a8c8b47b, ' ', [80, p., [], '', [168, 152, 1392, 172], ['Plan ', *94b9a6e8, [79, label., [], '', [261, 154, 345, 171], [[72, input., [focused], '', [266, 155, 279, 168], []], ' Premium']]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
test_claims_along_a_visit[Select the checkboxes for "Dune Messiah" and "Emma"]:
- {action: clear}
- *8b4ec102
- {action: aim 15, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Shelf
      subject: [Books, Shelf]
      text: *6faa96fa
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *d007d0e7
      - *77a6577f
      - *7d63c82e
      - *0332f28d
      - *2f4a4586
      - *320aeec3
      - *c0d62ddc
      - *95c1ee73
      - &c898ccd2 {ref: 15, role: checkbox, name: Select Dune Messiah for an action, row: *107e447e, section: Books, on_screen: true, line: 25, input_type: checkbox, checked: true}
      - *0ec85454
      - *4b60ffc6
      - *41dfce13
      - *57af257a
      - *ec97dbf8
      - *2d4c25e2
      - *d0e0c81a
      clues: &e468bb0c {is_html: true, prose: 149, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Books], routes_by_hash: true, idle_click: true, lines: *40ea8377, text_is_whole: true}
    contentOf 15: {held: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 202]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 202]
          - - *c1cd6885
            - *ee1aeace
            - [8, input., [], '', [232, 80, 409, 101], []]
            - ' '
            - *cb3d1bb6
            - ' '
            - *2a46a573
            - ' '
            - - 52
              - table.
              - [table]
              - ''
              - [168, 101, 556, 202]
              - - - 51
                  - tbody.
                  - []
                  - ''
                  - [170, 103, 554, 200]
                  - - *d43d080c
                    - *f3f30b31
                    - [25, tr., [row], '', [170, 152, 554, 175], [[41, td., [cell], '', [170, 152, 192, 175], [[15, input., [focused], Select Dune Messiah for an action, [175, 156, 188, 169], []], ' ']], *188138da, *340ce363, *8ffbc711, *09050291]]
                    - *f3b921e4
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 19, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Shelf
      subject: [Books, Shelf]
      text: *6faa96fa
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *d007d0e7
      - *77a6577f
      - *7d63c82e
      - *0332f28d
      - *2f4a4586
      - *320aeec3
      - *c0d62ddc
      - *95c1ee73
      - *c898ccd2
      - *0ec85454
      - *4b60ffc6
      - *41dfce13
      - &ed1f27da {ref: 19, role: checkbox, name: Select Emma for an action, row: *533eae81, section: Books, on_screen: true, line: 26, input_type: checkbox, checked: true}
      - *ec97dbf8
      - *2d4c25e2
      - *d0e0c81a
      clues: *e468bb0c
    contentOf 19: {held: true}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 202]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 202]
          - - *c1cd6885
            - *ee1aeace
            - [8, input., [], '', [232, 80, 409, 101], []]
            - ' '
            - *cb3d1bb6
            - ' '
            - *2a46a573
            - ' '
            - - 52
              - table.
              - [table]
              - ''
              - [168, 101, 556, 202]
              - - - 51
                  - tbody.
                  - []
                  - ''
                  - [170, 103, 554, 200]
                  - - *d43d080c
                    - *f3f30b31
                    - *9202def0
                    - [26, tr., [row], '', [170, 177, 554, 200], [[46, td., [cell], '', [170, 177, 192, 200], [[19, input., [focused], Select Emma for an action, [175, 181, 188, 194], []], ' ']], *9776e245, *61eac8d3, *3e264156, *e98fb4a2]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 9, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Shelf
      subject: [Books, Shelf]
      text: 'Books Authors Account Reading Room Bookmarked titles Books Add book Order: Any Oldest Title Status Date Dune Draft 03/14/2025 Publish Delete Dune Messiah Published 11/02/2024 Publish Delete Emma Published 01/20/2025 Publish Delete'
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *d007d0e7
      - *77a6577f
      - {ref: 9, role: button, name: Any, section: Books, unfolded: true, on_screen: true}
      - {ref: 55, role: button, name: Oldest, section: Books, floating: true, on_screen: true}
      - *2f4a4586
      - *320aeec3
      - *c0d62ddc
      - *95c1ee73
      - *c898ccd2
      - *0ec85454
      - *4b60ffc6
      - *41dfce13
      - *ed1f27da
      - *ec97dbf8
      - *2d4c25e2
      - *d0e0c81a
      clues:
        is_html: true
        prose: 155
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Books]
        routes_by_hash: true
        lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nBooks\nAdd book\nOrder:\nAny\nOldest\nTitle\nStatus\nDate\nDune\nDraft\n03/14/2025\nPublish\nDelete\nDune Messiah\nPublished\n11/02/2024\nPublish\nDelete\nEmma\nPublished\n01/20/2025\nPublish\nDelete"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 202]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 202]
          - - *c1cd6885
            - *ee1aeace
            - [8, input., [], '', [232, 80, 409, 101], []]
            - ' '
            - *cb3d1bb6
            - ' '
            - - 30
              - span.holder
              - [inline]
              - holder
              - [458, 81, 497, 98]
              - [[9, button., [open, focused], '', [458, 80, 497, 101], [Any]], [56, div.popup, [absolute], popup, [168, 101, 223, 122], [' ', [55, button., [], '', [168, 101, 223, 122], [Oldest]]]]]
            - ' '
            - *82d8e491
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 55, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Shelf
      subject: [Books, Shelf]
      text: 'Books Authors Account Reading Room Bookmarked titles Books Add book Order: Any Title Status Date Dune Messiah Published 11/02/2024 Publish Delete Emma Published 01/20/2025 Publish Delete Dune Draft 03/14/2025 Publish Delete'
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *b70a335d
      - *83fc95a8
      - *92d2f374
      - *4ca8d277
      - {ref: 61, role: checkbox, name: Select Dune Messiah for an action, row: *107e447e, section: Books, on_screen: true, line: 74, input_type: checkbox}
      - {ref: 62, role: link, name: Dune Messiah, href: 'http://127.0.0.1:<port 0>/#/book/Dune%20Messiah', row: *107e447e, column: Title, section: Books, on_screen: true}
      - {ref: 63, role: button, name: Publish, row: *107e447e, section: Books, on_screen: true}
      - {ref: 64, role: button, name: Delete, row: *107e447e, section: Books, on_screen: true}
      - {ref: 65, role: checkbox, name: Select Emma for an action, row: *533eae81, section: Books, on_screen: true, line: 75, input_type: checkbox}
      - {ref: 66, role: link, name: Emma, href: 'http://127.0.0.1:<port 0>/#/book/Emma', row: *533eae81, column: Title, section: Books, on_screen: true}
      - {ref: 67, role: button, name: Publish, row: *533eae81, section: Books, on_screen: true}
      - {ref: 68, role: button, name: Delete, row: *533eae81, section: Books, on_screen: true}
      - {ref: 69, role: checkbox, name: Select Dune for an action, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true, line: 76, input_type: checkbox}
      - {ref: 70, role: link, name: Dune, href: 'http://127.0.0.1:<port 0>/#/book/Dune', row: [Dune, Draft, 03/14/2025, Publish Delete], column: Title, section: Books, on_screen: true}
      - {ref: 71, role: button, name: Publish, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      - {ref: 72, role: button, name: Delete, row: [Dune, Draft, 03/14/2025, Publish Delete], section: Books, on_screen: true}
      clues:
        is_html: true
        prose: 149
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Books]
        routes_by_hash: true
        lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nBooks\nAdd book\nOrder:\nAny\nTitle\nStatus\nDate\nDune Messiah\nPublished\n11/02/2024\nPublish\nDelete\nEmma\nPublished\n01/20/2025\nPublish\nDelete\nDune\nDraft\n03/14/2025\nPublish\nDelete"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 202]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 202]
          - - *faffcf18
            - *7d1c4f2c
            - [58, input., [], '', [232, 80, 409, 101], []]
            - ' '
            - *274fecd2
            - ' '
            - *0714d8bf
            - ' '
            - - 101
              - table.
              - [table]
              - ''
              - [168, 101, 556, 202]
              - - - 100
                  - tbody.
                  - []
                  - ''
                  - [170, 103, 554, 200]
                  - - *d6635d51
                    - - 74
                      - tr.
                      - [row]
                      - ''
                      - [170, 127, 554, 150]
                      - - [85, td., [cell], '', [170, 127, 192, 150], [[61, input., [], Select Dune Messiah for an action, [175, 131, 188, 144], []], ' ']]
                        - [86, td., [cell], '', [194, 127, 288, 150], [[62, a., [], '', [195, 129, 287, 146], [Dune Messiah]]]]
                        - [87, td., [cell], '', [290, 127, 355, 150], [Published]]
                        - [88, td., [cell], '', [357, 127, 432, 150], [11/02/2024]]
                        - *5e122a74
                    - - 75
                      - tr.
                      - [row]
                      - ''
                      - [170, 152, 554, 175]
                      - - [90, td., [cell], '', [170, 152, 192, 175], [[65, input., [], Select Emma for an action, [175, 156, 188, 169], []], ' ']]
                        - [91, td., [cell], '', [194, 152, 288, 175], [[66, a., [], '', [195, 154, 237, 171], [Emma]]]]
                        - *6ebb186f
                        - [93, td., [cell], '', [357, 152, 432, 175], [01/20/2025]]
                        - *c37b06cb
                    - - 76
                      - tr.
                      - [row]
                      - ''
                      - [170, 177, 554, 200]
                      - - [95, td., [cell], '', [170, 177, 192, 200], [[69, input., [], Select Dune for an action, [175, 181, 188, 194], []], ' ']]
                        - [96, td., [cell], '', [194, 177, 288, 200], [[70, a., [], '', [195, 179, 230, 196], [Dune]]]]
                        - [97, td., [cell], '', [290, 177, 355, 200], [Draft]]
                        - [98, td., [cell], '', [357, 177, 432, 200], [03/14/2025]]
                        - *1f3890ca
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 71, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Shelf
      subject: [Books, Shelf]
      text: 'Books Authors Account Reading Room Bookmarked titles Books Add book Order: Any Title Status Date Dune Messiah Published 11/02/2024 Publish Delete Emma Published 01/20/2025 Publish Delete Dune Published 03/14/2025 Publish Delete'
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - {ref: 102, role: link, name: Add book, href: 'http://127.0.0.1:<port 0>/#/add', section: Books, on_screen: true}
      - {ref: 103, role: textbox, name: q, hint: q, section: Books, on_screen: true, input_type: text}
      - {ref: 104, role: button, name: Any, section: Books, folded: true, on_screen: true}
      - {ref: 105, role: checkbox, name: Select all, row: [Title, Status, Date], section: Books, on_screen: true, line: 118, input_type: checkbox}
      - {ref: 106, role: checkbox, name: Select Dune Messiah for an action, row: *107e447e, section: Books, on_screen: true, line: 119, input_type: checkbox}
      - {ref: 107, role: link, name: Dune Messiah, href: 'http://127.0.0.1:<port 0>/#/book/Dune%20Messiah', row: *107e447e, column: Title, section: Books, on_screen: true}
      - {ref: 108, role: button, name: Publish, row: *107e447e, section: Books, on_screen: true}
      - {ref: 109, role: button, name: Delete, row: *107e447e, section: Books, on_screen: true}
      - {ref: 110, role: checkbox, name: Select Emma for an action, row: *533eae81, section: Books, on_screen: true, line: 120, input_type: checkbox}
      - {ref: 111, role: link, name: Emma, href: 'http://127.0.0.1:<port 0>/#/book/Emma', row: *533eae81, column: Title, section: Books, on_screen: true}
      - {ref: 112, role: button, name: Publish, row: *533eae81, section: Books, on_screen: true}
      - {ref: 113, role: button, name: Delete, row: *533eae81, section: Books, on_screen: true}
      - {ref: 114, role: checkbox, name: Select Dune for an action, row: &bcc3af3f [Dune, Published, 03/14/2025, Publish Delete], section: Books, on_screen: true, line: 121, input_type: checkbox}
      - {ref: 115, role: link, name: Dune, href: 'http://127.0.0.1:<port 0>/#/book/Dune', row: *bcc3af3f, column: Title, section: Books, on_screen: true}
      - {ref: 116, role: button, name: Publish, row: *bcc3af3f, section: Books, on_screen: true}
      - {ref: 117, role: button, name: Delete, row: *bcc3af3f, section: Books, on_screen: true}
      clues:
        is_html: true
        prose: 153
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Books]
        routes_by_hash: true
        lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nBooks\nAdd book\nOrder:\nAny\nTitle\nStatus\nDate\nDune Messiah\nPublished\n11/02/2024\nPublish\nDelete\nEmma\nPublished\n01/20/2025\nPublish\nDelete\nDune\nPublished\n03/14/2025\nPublish\nDelete"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 202]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 202]
          - - [122, h1., [heading], '', [168, 21, 1392, 58], [Books]]
            - [102, a., [], '', [168, 81, 232, 98], [Add book]]
            - [103, input., [], '', [232, 80, 409, 101], []]
            - ' '
            - [123, span., [inline], '', [413, 81, 454, 98], ['Order:']]
            - ' '
            - [124, span.holder, [inline], holder, [458, 81, 497, 98], [[104, button., [closed], '', [458, 80, 497, 101], [Any]]]]
            - ' '
            - - 146
              - table.
              - [table]
              - ''
              - [168, 101, 556, 202]
              - - - 145
                  - tbody.
                  - []
                  - ''
                  - [170, 103, 554, 200]
                  - - - 118
                      - tr.
                      - [row]
                      - ''
                      - [170, 103, 554, 125]
                      - - [125, th., [cell, head], '', [170, 103, 192, 125], [[105, input., [], Select all, [175, 107, 188, 120], []]]]
                        - [126, th., [cell, head], '', [194, 103, 288, 125], [Title]]
                        - [127, th., [cell, head], '', [290, 103, 355, 125], [Status]]
                        - [128, th., [cell, head], '', [357, 103, 432, 125], [Date]]
                        - [129, th., [cell, head], '', [434, 103, 554, 125], []]
                    - - 119
                      - tr.
                      - [row]
                      - ''
                      - [170, 127, 554, 150]
                      - - [130, td., [cell], '', [170, 127, 192, 150], [[106, input., [], Select Dune Messiah for an action, [175, 131, 188, 144], []], ' ']]
                        - [131, td., [cell], '', [194, 127, 288, 150], [[107, a., [], '', [195, 129, 287, 146], [Dune Messiah]]]]
                        - [132, td., [cell], '', [290, 127, 355, 150], [Published]]
                        - [133, td., [cell], '', [357, 127, 432, 150], [11/02/2024]]
                        - [134, td., [cell], '', [434, 127, 554, 150], [[108, button., [], '', [435, 128, 495, 149], [Publish]], ' ', [109, button., [], '', [499, 128, 553, 149], [Delete]]]]
                    - - 120
                      - tr.
                      - [row]
                      - ''
                      - [170, 152, 554, 175]
                      - - [135, td., [cell], '', [170, 152, 192, 175], [[110, input., [], Select Emma for an action, [175, 156, 188, 169], []], ' ']]
                        - [136, td., [cell], '', [194, 152, 288, 175], [[111, a., [], '', [195, 154, 237, 171], [Emma]]]]
                        - [137, td., [cell], '', [290, 152, 355, 175], [Published]]
                        - [138, td., [cell], '', [357, 152, 432, 175], [01/20/2025]]
                        - [139, td., [cell], '', [434, 152, 554, 175], [[112, button., [], '', [435, 153, 495, 174], [Publish]], ' ', [113, button., [], '', [499, 153, 553, 174], [Delete]]]]
                    - - 121
                      - tr.
                      - [row]
                      - ''
                      - [170, 177, 554, 200]
                      - - [140, td., [cell], '', [170, 177, 192, 200], [[114, input., [], Select Dune for an action, [175, 181, 188, 194], []], ' ']]
                        - [141, td., [cell], '', [194, 177, 288, 200], [[115, a., [], '', [195, 179, 230, 196], [Dune]]]]
                        - [142, td., [cell], '', [290, 177, 355, 200], [Published]]
                        - [143, td., [cell], '', [357, 177, 432, 200], [03/14/2025]]
                        - [144, td., [cell], '', [434, 177, 554, 200], [[116, button., [], '', [435, 178, 495, 199], [Publish]], ' ', [117, button., [], '', [499, 178, 553, 199], [Delete]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 117, result: [0, 0]}
- action: click
  asked: *d71d1983
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Shelf
      subject: [Books, Shelf]
      text: &cd34f853 'Books Authors Account Reading Room Bookmarked titles The book “Dune” was deleted. Books Add book Order: Any Title Status Date Dune Messiah Published 11/02/2024 Publish Delete Emma Published 01/20/2025 Publish Delete'
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - &d6019068 {ref: 147, role: link, name: Dune, href: 'http://127.0.0.1:<port 0>/#/book/Dune', row: [The book “Dune” was deleted.], on_screen: true}
      - &ca0b8977 {ref: 148, role: link, name: Add book, href: 'http://127.0.0.1:<port 0>/#/add', section: Books, on_screen: true}
      - {ref: 149, role: textbox, name: q, hint: q, section: Books, on_screen: true, input_type: text}
      - &2e830463 {ref: 150, role: button, name: Any, section: Books, folded: true, on_screen: true}
      - &e543b432 {ref: 151, role: checkbox, name: Select all, row: [Title, Status, Date], section: Books, on_screen: true, line: 160, input_type: checkbox}
      - &e2f0b49c {ref: 152, role: checkbox, name: Select Dune Messiah for an action, row: *107e447e, section: Books, on_screen: true, line: 161, input_type: checkbox}
      - &31a2dbdf {ref: 153, role: link, name: Dune Messiah, href: 'http://127.0.0.1:<port 0>/#/book/Dune%20Messiah', row: *107e447e, column: Title, section: Books, on_screen: true}
      - &4793f771 {ref: 154, role: button, name: Publish, row: *107e447e, section: Books, on_screen: true}
      - &0e9b5114 {ref: 155, role: button, name: Delete, row: *107e447e, section: Books, on_screen: true}
      - &f9a422c6 {ref: 156, role: checkbox, name: Select Emma for an action, row: *533eae81, section: Books, on_screen: true, line: 162, input_type: checkbox}
      - &9eae3c30 {ref: 157, role: link, name: Emma, href: 'http://127.0.0.1:<port 0>/#/book/Emma', row: *533eae81, column: Title, section: Books, on_screen: true}
      - &d5b72d55 {ref: 158, role: button, name: Publish, row: *533eae81, section: Books, on_screen: true}
      - &01c6fb27 {ref: 159, role: button, name: Delete, row: *533eae81, section: Books, on_screen: true}
      notices: &ed95b069 [{text: The book “Dune” was deleted.}]
      clues: &a80669de
        is_html: true
        prose: 145
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Books]
        routes_by_hash: true
        lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nThe book “Dune” was deleted.\nBooks\nAdd book\nOrder:\nAny\nTitle\nStatus\nDate\nDune Messiah\nPublished\n11/02/2024\nPublish\nDelete\nEmma\nPublished\n01/20/2025\nPublish\nDelete"
        text_is_whole: true
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 16, 1392, 211]
      - - '    '
        - *cbd622f6
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 16, 1392, 211]
          - - [164, ul., [], '', [168, 16, 1392, 34], [[163, li., [item], '', [208, 16, 1392, 34], [The book “, [147, a., [], '', [280, 16, 315, 33], [Dune]], ” was deleted.]]]]
            - [165, h1., [heading], '', [168, 55, 1392, 92], [Books]]
            - [148, a., [], '', [168, 115, 232, 132], [Add book]]
            - [149, input., [], '', [232, 114, 409, 135], []]
            - ' '
            - [166, span., [inline], '', [413, 115, 454, 132], ['Order:']]
            - ' '
            - [167, span.holder, [inline], holder, [458, 115, 497, 132], [[150, button., [closed], '', [458, 114, 497, 135], [Any]]]]
            - ' '
            - - 184
              - table.
              - [table]
              - ''
              - [168, 135, 556, 211]
              - - - 183
                  - tbody.
                  - []
                  - ''
                  - [170, 137, 554, 209]
                  - - - 160
                      - tr.
                      - [row]
                      - ''
                      - [170, 137, 554, 159]
                      - - [168, th., [cell, head], '', [170, 137, 192, 159], [[151, input., [], Select all, [175, 141, 188, 154], []]]]
                        - [169, th., [cell, head], '', [194, 137, 288, 159], [Title]]
                        - [170, th., [cell, head], '', [290, 137, 355, 159], [Status]]
                        - [171, th., [cell, head], '', [357, 137, 432, 159], [Date]]
                        - [172, th., [cell, head], '', [434, 137, 554, 159], []]
                    - - 161
                      - tr.
                      - [row]
                      - ''
                      - [170, 161, 554, 184]
                      - - [173, td., [cell], '', [170, 161, 192, 184], [[152, input., [], Select Dune Messiah for an action, [175, 165, 188, 178], []], ' ']]
                        - [174, td., [cell], '', [194, 161, 288, 184], [[153, a., [], '', [195, 163, 287, 180], [Dune Messiah]]]]
                        - [175, td., [cell], '', [290, 161, 355, 184], [Published]]
                        - [176, td., [cell], '', [357, 161, 432, 184], [11/02/2024]]
                        - [177, td., [cell], '', [434, 161, 554, 184], [[154, button., [], '', [435, 162, 495, 183], [Publish]], ' ', [155, button., [], '', [499, 162, 553, 183], [Delete]]]]
                    - - 162
                      - tr.
                      - [row]
                      - ''
                      - [170, 186, 554, 209]
                      - - [178, td., [cell], '', [170, 186, 192, 209], [[156, input., [], Select Emma for an action, [175, 190, 188, 203], []], ' ']]
                        - [179, td., [cell], '', [194, 186, 288, 209], [[157, a., [], '', [195, 188, 237, 205], [Emma]]]]
                        - [180, td., [cell], '', [290, 186, 355, 209], [Published]]
                        - [181, td., [cell], '', [357, 186, 432, 209], [01/20/2025]]
                        - [182, td., [cell], '', [434, 186, 554, 209], [[158, button., [], '', [435, 187, 495, 208], [Publish]], ' ', [159, button., [], '', [499, 187, 553, 208], [Delete]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
  happened: *39fddbf4
- {action: aim 149, result: [0, 0]}
- {action: click}
- {action: selectContents 149, result: true}
- action: type "Messiah"
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      title: Shelf
      subject: [Books, Shelf]
      text: *cd34f853
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - *d6019068
      - *ca0b8977
      - {ref: 149, role: textbox, name: q, hint: q, section: Books, on_screen: true, input_type: text, value: Messiah}
      - *2e830463
      - *e543b432
      - *e2f0b49c
      - *31a2dbdf
      - *4793f771
      - *0e9b5114
      - *f9a422c6
      - *9eae3c30
      - *d5b72d55
      - *01c6fb27
      notices: *ed95b069
      clues: *a80669de
- action: leaveField
  answers:
    read: &529a3376
      url: http://127.0.0.1:<port 0>/
      title: Shelf
      subject: [Books, Shelf]
      text: 'Books Authors Account Reading Room Bookmarked titles Books Add book Order: Any Title Status Date Dune Messiah Published 11/02/2024 Publish Delete'
      elements:
      - *e0de048f
      - *65f1960c
      - *1f2ab3f6
      - *52a0ac4b
      - *8dcd4f9b
      - *848f2912
      - {ref: 185, role: link, name: Add book, href: 'http://127.0.0.1:<port 0>/#/add', section: Books, on_screen: true}
      - {ref: 186, role: textbox, name: q, hint: q, section: Books, on_screen: true, input_type: text, value: Messiah}
      - {ref: 187, role: button, name: Any, section: Books, folded: true, on_screen: true}
      - {ref: 188, role: checkbox, name: Select all, row: [Title, Status, Date], section: Books, on_screen: true, line: 193, input_type: checkbox}
      - {ref: 189, role: checkbox, name: Select Dune Messiah for an action, row: *107e447e, section: Books, on_screen: true, line: 194, input_type: checkbox}
      - {ref: 190, role: link, name: Dune Messiah, href: 'http://127.0.0.1:<port 0>/#/book/Dune%20Messiah', row: *107e447e, column: Title, section: Books, on_screen: true}
      - {ref: 191, role: button, name: Publish, row: *107e447e, section: Books, on_screen: true}
      - {ref: 192, role: button, name: Delete, row: *107e447e, section: Books, on_screen: true}
      clues:
        is_html: true
        prose: 81
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Books]
        routes_by_hash: true
        lines: "Books\nAuthors\nAccount\nReading Room\nBookmarked titles\nBooks\nAdd book\nOrder:\nAny\nTitle\nStatus\nDate\nDune Messiah\nPublished\n11/02/2024\nPublish\nDelete"
        text_is_whole: true
    contentOf 186: {drawn: Messiah, held: Messiah, onward: [Messiah, 'on', 'on'], is_an_editor: false}
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - [focused]
      - ''
      - [8, 21, 1392, 152]
      - - '    '
        - *46ce54e5
        - ' '
        - - 53
          - main.
          - [main]
          - ''
          - [168, 21, 1392, 152]
          - - &f0ab814e [195, h1., [heading], '', [168, 21, 1392, 58], [Books]]
            - [185, a., [], '', [168, 81, 232, 98], [Add book]]
            - [186, input., [], '', [232, 80, 409, 101], []]
            - ' '
            - &e80017de [196, span., [inline], '', [413, 81, 454, 98], ['Order:']]
            - ' '
            - &b61825f0 [197, span.holder, [inline], holder, [458, 81, 497, 98], [[187, button., [closed], '', [458, 80, 497, 101], [Any]]]]
            - ' '
            - &adf476df
              - 209
              - table.
              - [table]
              - ''
              - [168, 101, 556, 152]
              - - - 208
                  - tbody.
                  - []
                  - ''
                  - [170, 103, 554, 150]
                  - - - 193
                      - tr.
                      - [row]
                      - ''
                      - [170, 103, 554, 125]
                      - - [198, th., [cell, head], '', [170, 103, 192, 125], [[188, input., [], Select all, [175, 107, 188, 120], []]]]
                        - [199, th., [cell, head], '', [194, 103, 288, 125], [Title]]
                        - [200, th., [cell, head], '', [290, 103, 355, 125], [Status]]
                        - [201, th., [cell, head], '', [357, 103, 431, 125], [Date]]
                        - [202, th., [cell, head], '', [433, 103, 554, 125], []]
                    - - 194
                      - tr.
                      - [row]
                      - ''
                      - [170, 127, 554, 150]
                      - - [203, td., [cell], '', [170, 127, 192, 150], [[189, input., [], Select Dune Messiah for an action, [175, 131, 188, 144], []], ' ']]
                        - [204, td., [cell], '', [194, 127, 288, 150], [[190, a., [], '', [195, 129, 287, 146], [Dune Messiah]]]]
                        - [205, td., [cell], '', [290, 127, 355, 150], [Published]]
                        - [206, td., [cell], '', [357, 127, 431, 150], [11/02/2024]]
                        - [207, td., [cell], '', [433, 127, 554, 150], [[191, button., [], '', [434, 128, 494, 149], [Publish]], ' ', [192, button., [], '', [498, 128, 553, 149], [Delete]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: focus null, result: false}
- action: hit "Tab"
  answers:
    read: *529a3376
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 152]
      - - '    '
        - *46ce54e5
        - ' '
        - [53, main., [main], '', [168, 21, 1392, 152], [*f0ab814e, [185, a., [focused], '', [168, 81, 232, 98], [Add book]], [186, input., [], '', [232, 80, 409, 101], []], ' ', *e80017de, ' ', *b61825f0, ' ', *adf476df]]
        - '  '
      width: 1400
      height: 900
      cut: false
- {action: aim 3, result: [0, 0]}
- action: click
  answers:
    read: *74981e14
    ( cases/outline.js)():
      root:
      - 54
      - body.
      - []
      - ''
      - [8, 21, 1392, 98]
      - - '    '
        - - 27
          - nav.
          - [nav]
          - ''
          - [8, 21, 158, 132]
          - [[1, input., [], '', [8, 21, 185, 42], []], [2, a., [], '', [8, 42, 158, 60], [Books]], [3, a., [focused], '', [8, 60, 158, 78], [Authors]], [4, a., [], '', [8, 78, 158, 96], [Account]], *46a24412, *45423ecf]
        - ' '
        - [53, main., [main], '', [168, 21, 1392, 98], [[210, h1., [heading], '', [168, 21, 1392, 58], [Authors]], [211, p., [], '', [168, 80, 1392, 98], [There are no authors yet.]]]]
        - '  '
      width: 1400
      height: 900
      cut: false
