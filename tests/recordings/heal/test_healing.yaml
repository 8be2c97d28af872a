# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_background_a_table_and_an_outline_are_healed_once:
- {action: clear}
- &202ead4f
  action: open "http://127.0.0.1:<port 0>/"
  asked: &5e3e4265 [[server, 0, GET, /, {}, {}, '', 4a23f7b9]]
  documents: 1
  answers:
    read: &d94c3e57
      url: http://127.0.0.1:<port 0>/
      subject: [Office]
      text: Home Roster Letters Tools Office Welcome to the office.
      elements:
      - &ceb5eb12 {ref: 1, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - {ref: 2, role: link, name: Roster, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - &9e2aaaa3 {ref: 3, role: link, name: Letters, href: 'http://127.0.0.1:<port 0>/letters', region: nav, on_screen: true}
      - &72ae8ba8 {ref: 4, role: link, name: Tools, href: 'http://127.0.0.1:<port 0>/tools', region: nav, on_screen: true}
      clues: {is_html: true, prose: 28, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Office], lines: "Home\nRoster\nLetters\nTools\nOffice\nWelcome to the office.", text_is_whole: true}
    (heal/covered.js)(...["Members", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &750b1efb {tree: ['', false, '  ', &fd5498bc [aside, false, ['', false, Home], ' ', ['', false, Roster], ' ', ['', false, Letters], ' ', ['', false, Tools], ' '], &8d452b19 ['', false, ['', false, Office], ['', false, Welcome to the office.]]], is_whole: true}
  happened: &a98b5223 {requests: [&bef811de {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- &8a4b890e
  action: click
  asked: &40b8ec10 [&e6570d99 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/members', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /members, {}, {}, '', 1e3f7eee]]
  documents: 1
  answers:
    read: &440ac640
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Roster Letters Tools Members Enlist Name Phone Ada Remove Bob Remove Cy Remove
      elements:
      - &e8971758 {ref: 4, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - {ref: 5, role: link, name: Roster, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - &8b916897 {ref: 6, role: link, name: Letters, href: 'http://127.0.0.1:<port 0>/letters', region: nav, on_screen: true}
      - &ffe04a62 {ref: 7, role: link, name: Tools, href: 'http://127.0.0.1:<port 0>/tools', region: nav, on_screen: true}
      - {ref: 8, role: link, name: Enlist, href: 'http://127.0.0.1:<port 0>/members/new', section: Members, on_screen: true}
      - &05ec6a0e {ref: 9, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada, Remove], column: Name, section: Members, on_screen: true}
      - &0f31f78f {ref: 10, role: button, name: Remove, row: [Ada, Remove], section: Members, form: 1, submits: true, sends_to: /members/ada/remove, on_screen: true}
      - &69f1a7f2 {ref: 11, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob, Remove], column: Name, section: Members, on_screen: true}
      - &6c732afd {ref: 12, role: button, name: Remove, row: [Bob, Remove], section: Members, form: 2, submits: true, sends_to: /members/bob/remove, on_screen: true}
      - &c5bf48a0 {ref: 13, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy, Remove], column: Name, section: Members, on_screen: true}
      - &a7e1df68 {ref: 14, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 3, submits: true, sends_to: /members/cy/remove, on_screen: true}
      clues: {is_html: true, prose: 48, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nRoster\nLetters\nTools\nMembers\nEnlist\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove", text_is_whole: true}
    (heal/covered.js)(...["New member", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &b7f18195
      tree:
      - ''
      - false
      - '  '
      - *fd5498bc
      - &9ed7f447
        - ''
        - false
        - ['', false, Members]
        - ['', false, Enlist]
        - &e431a42d
          - table
          - false
          - - ''
            - false
            - &76a3dd17 [head, false, [term, false, Name], [term, false, Phone], [term, false]]
            - &a7f8d0da [line, false, [cell, false, ['', false, Ada]], [cell, false], &79338134 [cell, false, ['', false, [button, false, Remove]]]]
            - &82921610 [line, false, [cell, false, ['', false, Bob]], [cell, false], *79338134]
            - &421af44e [line, false, [cell, false, ['', false, Cy]], [cell, false], *79338134]
      is_whole: true
  happened: &f4198e18 {requests: [&3b1dd817 {method: GET, url: 'http://127.0.0.1:<port 0>/members', status: 200, kind: document}]}
- {action: aim 8, result: [0, 0]}
- &9bb5b963
  action: click
  asked: [&c5df0da5 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/members/new', status: 0, kind: fetch}, true, true, b5bea41b], &67943cde [server, 0, GET, /members/new, {}, {}, '', 4cd375d7]]
  documents: 1
  answers:
    read: &66ceedc4
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &b23e5271 Home Roster Letters Tools New member Full name Mobile Team Notes Make it so
      elements:
      - &f84095db {ref: 2, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - &36277262 {ref: 3, role: link, name: Roster, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - &1a3864ae {ref: 4, role: link, name: Letters, href: 'http://127.0.0.1:<port 0>/letters', region: nav, on_screen: true}
      - &7335493e {ref: 5, role: link, name: Tools, href: 'http://127.0.0.1:<port 0>/tools', region: nav, on_screen: true}
      - {ref: 6, role: textbox, name: Full name, hint: f1, row: [Full name], section: New member, form: 1, on_screen: true, input_type: text}
      - &22246585 {ref: 7, role: textbox, name: Mobile, hint: f2, row: [Mobile], section: New member, form: 1, on_screen: true, input_type: text}
      - &30b83b17 {ref: 8, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 1, on_screen: true, input_type: text}
      - &895524af {ref: 9, role: textbox, name: Notes, hint: f4, row: [Notes], section: New member, form: 1, on_screen: true, input_type: text}
      - &f5324767 {ref: 10, role: button, name: Make it so, section: New member, form: 1, submits: true, on_screen: true}
      clues: &58f189b1 {is_html: true, prose: 44, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nRoster\nLetters\nTools\nNew member\nFull name\nMobile\nTeam\nNotes\nMake it so", text_is_whole: true}
    (heal/covered.js)(...["Name", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &271d04b8
      tree:
      - ''
      - false
      - '  '
      - *fd5498bc
      - &bfc87a38
        - ''
        - false
        - ['', false, New member]
        - - ''
          - false
          - &0dff41e6 ['', false, ['', false, 'Full name ', [field, false, '']]]
          - &9971a62e ['', false, ['', false, 'Mobile ', [field, false, '']]]
          - &b7a955d6 ['', false, ['', false, 'Team ', [field, false, '']]]
          - &57e42e2c ['', false, ['', false, 'Notes ', [field, false, '']]]
          - [button, false, Make it so]
      is_whole: true
  happened: &505e3931 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/members/new', status: 200, kind: document}]}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &cfa81794
  action: type "Dee"
  answers:
    read: &62e0cec2
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *b23e5271
      elements: [*f84095db, *36277262, *1a3864ae, *7335493e, &bae86afd {ref: 6, role: textbox, name: Full name, hint: f1, row: [Full name], section: New member, form: 1, on_screen: true, input_type: text, value: Dee}, *22246585, *30b83b17, *895524af, *f5324767]
      clues: *58f189b1
- &c4075b7a
  action: leaveField
  answers:
    read: *62e0cec2
    contentOf 6: &e0b16d2b {drawn: Dee, held: Dee, onward: [Dee, '', '', ''], is_an_editor: false}
    (heal/covered.js)(...["Phone", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, &3cf04ace ['', false, ['', false, New member], ['', false, &66beec70 ['', false, ['', false, 'Full name ', [field, false, Dee]]], *9971a62e, *b7a955d6, *57e42e2c, [button, false, Make it so]]]], is_whole: true}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- action: type "111"
  answers:
    read: &00264189
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *b23e5271
      elements: [*f84095db, *36277262, *1a3864ae, *7335493e, *bae86afd, {ref: 7, role: textbox, name: Mobile, hint: f2, row: [Mobile], section: New member, form: 1, on_screen: true, input_type: text, value: '111'}, *30b83b17, *895524af, *f5324767]
      clues: *58f189b1
- action: leaveField
  answers:
    read: *00264189
    contentOf 7: {drawn: '111', held: '111', onward: ['111', '', ''], is_an_editor: false}
    (heal/covered.js)(...["Save", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, ['', false, New member], ['', false, *66beec70, ['', false, ['', false, 'Mobile ', [field, false, '111']]], *b7a955d6, *57e42e2c, [button, false, Make it so]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 0, body: f1=Dee&f2=111&f3=&f4=&go=, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /members/new, {}, {}, f1=Dee&f2=111&f3=&f4=&go=, f59db97e]
  - *e6570d99
  - [server, 0, GET, /members, {}, {}, '', 4a00ab58]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Roster Letters Tools Member added Members Enlist Name Phone Ada Remove Bob Remove Cy Remove Dee 111 Remove
      elements: &26801a6a
      - &c4f38fb6 {ref: 5, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - &634237b0 {ref: 6, role: link, name: Roster, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - &c98fa7bd {ref: 7, role: link, name: Letters, href: 'http://127.0.0.1:<port 0>/letters', region: nav, on_screen: true}
      - &6afedd10 {ref: 8, role: link, name: Tools, href: 'http://127.0.0.1:<port 0>/tools', region: nav, on_screen: true}
      - &277cfea0 {ref: 9, role: link, name: Enlist, href: 'http://127.0.0.1:<port 0>/members/new', section: Members, on_screen: true}
      - &9146cc25 {ref: 10, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada, Remove], column: Name, section: Members, on_screen: true}
      - &3f744787 {ref: 11, role: button, name: Remove, row: [Ada, Remove], section: Members, form: 1, submits: true, sends_to: /members/ada/remove, on_screen: true}
      - &50878757 {ref: 12, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob, Remove], column: Name, section: Members, on_screen: true}
      - &a93302ef {ref: 13, role: button, name: Remove, row: [Bob, Remove], section: Members, form: 2, submits: true, sends_to: /members/bob/remove, on_screen: true}
      - &83f50389 {ref: 14, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy, Remove], column: Name, section: Members, on_screen: true}
      - &87ef1f04 {ref: 15, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 3, submits: true, sends_to: /members/cy/remove, on_screen: true}
      - {ref: 16, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-4', row: [Dee, '111', Remove], column: Name, section: Members, on_screen: true}
      - {ref: 17, role: button, name: Remove, row: [Dee, '111', Remove], section: Members, form: 4, submits: true, sends_to: /members/m-4/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: {is_html: true, prose: 72, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nRoster\nLetters\nTools\nMember added\nMembers\nEnlist\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n111\nRemove", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - *fd5498bc
      - ['', false, [aside, false, Member added], ['', false, Members], ['', false, Enlist], &a98f2a8d [table, false, ['', false, *76a3dd17, *a7f8d0da, *82921610, *421af44e, &c203d13a [line, false, [cell, false, ['', false, Dee]], [cell, false, '111'], *79338134]]]]
      is_whole: true
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 303, body: f1=Dee&f2=111&f3=&f4=&go=, kind: document}, *3b1dd817]}
- {action: clear}
- &4c0f9c80 {action: 'open "http://127.0.0.1:<port 0>/"', asked: *5e3e4265, documents: 1, answers: {read: *d94c3e57, window.__rlbdd && ( bdd/layout.js)(): *750b1efb}, happened: *a98b5223}
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members, {}, {}, '', adab1ddd]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Roster Letters Tools Members Enlist Name Phone Ada Remove Bob Remove Cy Remove Dee 111 Remove
      elements: *26801a6a
      clues: {is_html: true, prose: 60, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nRoster\nLetters\nTools\nMembers\nEnlist\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n111\nRemove", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, ['', false, Members], ['', false, Enlist], *a98f2a8d]], is_whole: true}
  happened: *f4198e18
- {action: aim 9, result: [0, 0]}
- {action: click, asked: [*67943cde], documents: 1, answers: {read: *66ceedc4, window.__rlbdd && ( bdd/layout.js)(): *271d04b8}, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- action: type "Eve"
  answers:
    read: &8b075bc1
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *b23e5271
      elements: [*f84095db, *36277262, *1a3864ae, *7335493e, &6274e877 {ref: 6, role: textbox, name: Full name, hint: f1, row: [Full name], section: New member, form: 1, on_screen: true, input_type: text, value: Eve}, *22246585, *30b83b17, *895524af, *f5324767]
      clues: *58f189b1
- action: leaveField
  answers:
    read: *8b075bc1
    contentOf 6: {drawn: Eve, held: Eve, onward: [Eve, '', '', ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, ['', false, New member], ['', false, &b63ddda4 ['', false, ['', false, 'Full name ', [field, false, Eve]]], *9971a62e, *b7a955d6, *57e42e2c, [button, false, Make it so]]]], is_whole: true}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- action: type "222"
  answers:
    read: &a648eb47
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *b23e5271
      elements: [*f84095db, *36277262, *1a3864ae, *7335493e, *6274e877, {ref: 7, role: textbox, name: Mobile, hint: f2, row: [Mobile], section: New member, form: 1, on_screen: true, input_type: text, value: '222'}, *30b83b17, *895524af, *f5324767]
      clues: *58f189b1
- action: leaveField
  answers:
    read: *a648eb47
    contentOf 7: {drawn: '222', held: '222', onward: ['222', '', ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, ['', false, New member], ['', false, *b63ddda4, ['', false, ['', false, 'Mobile ', [field, false, '222']]], *b7a955d6, *57e42e2c, [button, false, Make it so]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /members/new, {}, {}, f1=Eve&f2=222&f3=&f4=&go=, f59db97e], [server, 0, GET, /members, {}, {}, '', 4b298eee]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Roster Letters Tools Member added Members Enlist Name Phone Ada Remove Bob Remove Cy Remove Dee 111 Remove Eve 222 Remove
      elements: &aee94d6c
      - &ca81cd2a {ref: 6, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - {ref: 7, role: link, name: Roster, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - &c3aebdf3 {ref: 8, role: link, name: Letters, href: 'http://127.0.0.1:<port 0>/letters', region: nav, on_screen: true}
      - &ca64cfbd {ref: 9, role: link, name: Tools, href: 'http://127.0.0.1:<port 0>/tools', region: nav, on_screen: true}
      - &625be6d9 {ref: 10, role: link, name: Enlist, href: 'http://127.0.0.1:<port 0>/members/new', section: Members, on_screen: true}
      - &c3677e1a {ref: 11, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 12, role: button, name: Remove, row: [Ada, Remove], section: Members, form: 1, submits: true, sends_to: /members/ada/remove, on_screen: true}
      - &88b20579 {ref: 13, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 14, role: button, name: Remove, row: [Bob, Remove], section: Members, form: 2, submits: true, sends_to: /members/bob/remove, on_screen: true}
      - &2d3e24fc {ref: 15, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 16, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 3, submits: true, sends_to: /members/cy/remove, on_screen: true}
      - {ref: 17, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-4', row: [Dee, '111', Remove], column: Name, section: Members, on_screen: true}
      - {ref: 18, role: button, name: Remove, row: [Dee, '111', Remove], section: Members, form: 4, submits: true, sends_to: /members/m-4/remove, on_screen: true}
      - {ref: 19, role: link, name: Eve, href: 'http://127.0.0.1:<port 0>/members/m-9', row: [Eve, '222', Remove], column: Name, section: Members, on_screen: true}
      - {ref: 20, role: button, name: Remove, row: [Eve, '222', Remove], section: Members, form: 5, submits: true, sends_to: /members/m-9/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: {is_html: true, prose: 84, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nRoster\nLetters\nTools\nMember added\nMembers\nEnlist\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n111\nRemove\nEve\n222\nRemove", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - *fd5498bc
      - - ''
        - false
        - [aside, false, Member added]
        - ['', false, Members]
        - ['', false, Enlist]
        - &9ce86606 [table, false, ['', false, *76a3dd17, *a7f8d0da, *82921610, *421af44e, *c203d13a, [line, false, [cell, false, ['', false, Eve]], [cell, false, '222'], *79338134]]]
      is_whole: true
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 303, body: f1=Eve&f2=222&f3=&f4=&go=, kind: document}, *3b1dd817]}
- {action: clear}
- *4c0f9c80
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members, {}, {}, '', 27ad58cc]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Roster Letters Tools Members Enlist Name Phone Ada Remove Bob Remove Cy Remove Dee 111 Remove Eve 222 Remove
      elements: *aee94d6c
      clues: {is_html: true, prose: 72, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nRoster\nLetters\nTools\nMembers\nEnlist\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n111\nRemove\nEve\n222\nRemove", text_is_whole: true}
    (heal/covered.js)(...["New member", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, ['', false, Members], ['', false, Enlist], *9ce86606]], is_whole: true}
  happened: *f4198e18
- {action: aim 10, result: [0, 0]}
- *9bb5b963
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- action: type "Fay"
  answers:
    read: &c54f62fd
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *b23e5271
      elements: [*f84095db, *36277262, *1a3864ae, *7335493e, {ref: 6, role: textbox, name: Full name, hint: f1, row: [Full name], section: New member, form: 1, on_screen: true, input_type: text, value: Fay}, *22246585, *30b83b17, *895524af, *f5324767]
      clues: *58f189b1
- action: leaveField
  answers:
    read: *c54f62fd
    contentOf 6: {drawn: Fay, held: Fay, onward: [Fay, '', '', ''], is_an_editor: false}
    (heal/covered.js)(...["Save", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, ['', false, New member], ['', false, ['', false, ['', false, 'Full name ', [field, false, Fay]]], *9971a62e, *b7a955d6, *57e42e2c, [button, false, Make it so]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 0, body: f1=Fay&f2=&f3=&f4=&go=, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /members/new, {}, {}, f1=Fay&f2=&f3=&f4=&go=, f59db97e]
  - *e6570d99
  - [server, 0, GET, /members, {}, {}, '', b4647ce5]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Roster Letters Tools Member added Members Enlist Name Phone Ada Remove Bob Remove Cy Remove Dee 111 Remove Eve 222 Remove Fay Remove
      elements:
      - {ref: 7, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - {ref: 8, role: link, name: Roster, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - {ref: 9, role: link, name: Letters, href: 'http://127.0.0.1:<port 0>/letters', region: nav, on_screen: true}
      - {ref: 10, role: link, name: Tools, href: 'http://127.0.0.1:<port 0>/tools', region: nav, on_screen: true}
      - {ref: 11, role: link, name: Enlist, href: 'http://127.0.0.1:<port 0>/members/new', section: Members, on_screen: true}
      - {ref: 12, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 13, role: button, name: Remove, row: [Ada, Remove], section: Members, form: 1, submits: true, sends_to: /members/ada/remove, on_screen: true}
      - {ref: 14, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 15, role: button, name: Remove, row: [Bob, Remove], section: Members, form: 2, submits: true, sends_to: /members/bob/remove, on_screen: true}
      - {ref: 16, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 17, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 3, submits: true, sends_to: /members/cy/remove, on_screen: true}
      - {ref: 18, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-4', row: [Dee, '111', Remove], column: Name, section: Members, on_screen: true}
      - {ref: 19, role: button, name: Remove, row: [Dee, '111', Remove], section: Members, form: 4, submits: true, sends_to: /members/m-4/remove, on_screen: true}
      - {ref: 20, role: link, name: Eve, href: 'http://127.0.0.1:<port 0>/members/m-9', row: [Eve, '222', Remove], column: Name, section: Members, on_screen: true}
      - {ref: 21, role: button, name: Remove, row: [Eve, '222', Remove], section: Members, form: 5, submits: true, sends_to: /members/m-9/remove, on_screen: true}
      - {ref: 22, role: link, name: Fay, href: 'http://127.0.0.1:<port 0>/members/m-14', row: [Fay, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 23, role: button, name: Remove, row: [Fay, Remove], section: Members, form: 6, submits: true, sends_to: /members/m-14/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: {is_html: true, prose: 93, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nRoster\nLetters\nTools\nMember added\nMembers\nEnlist\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n111\nRemove\nEve\n222\nRemove\nFay\nRemove", text_is_whole: true}
    shownText: " \n\n  Home   Roster   Letters   Tools     Member added  Members  Enlist     Name  Phone       Ada       Remove       Bob       Remove       Cy       Remove       Dee   111    Remove       Eve   222    Remove       Fay       Remove        "
    areCovered [[41, 53]]: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 303, body: f1=Fay&f2=&f3=&f4=&go=, kind: document}, *3b1dd817]}
test_a_deed_that_works_once_is_done_to_the_same_record[icons-added0]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/members"
  asked: &e6c53c3b [[server, 0, GET, /members, {}, {}, '', 8dc527f1]]
  documents: 1
  answers:
    read: &d330a113
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: &c32ea446 Home Members Letters Tools Members New member Name Phone Ada Bob Cy
      elements:
      - *e8971758
      - &91007e08 {ref: 5, role: link, name: Members, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - *8b916897
      - *ffe04a62
      - &d3e60bd7 {ref: 8, role: link, name: New member, href: 'http://127.0.0.1:<port 0>/members/new', section: Members, on_screen: true}
      - {ref: 9, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada], column: Name, section: Members, on_screen: true}
      - {ref: 10, role: button, name: Delete, hint: icon-trash, row: [Ada], section: Members, form: 1, submits: true, sends_to: /members/ada/remove, on_screen: true, shown: ['', ''], beside: Ada}
      - {ref: 11, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob], column: Name, section: Members, on_screen: true}
      - {ref: 12, role: button, name: Delete, hint: icon-trash, row: [Bob], section: Members, form: 2, submits: true, sends_to: /members/bob/remove, on_screen: true, shown: ['', ''], beside: Bob}
      - {ref: 13, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy], column: Name, section: Members, on_screen: true}
      - {ref: 14, role: button, name: Delete, hint: icon-trash, row: [Cy], section: Members, form: 3, submits: true, sends_to: /members/cy/remove, on_screen: true, shown: ['', ''], beside: Cy}
      clues: &4e0b16aa {is_html: true, prose: 34, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMembers\nNew member\nName\nPhone\nAda\nBob\nCy", text_is_whole: true}
    (heal/covered.js)(...["Remove", "Bob"]): false
    window.__rlbdd && ( bdd/layout.js)(): &2a8fc23d
      tree:
      - ''
      - false
      - '  '
      - &c399fc58 [aside, false, ['', false, Home], ' ', ['', false, Members], ' ', ['', false, Letters], ' ', ['', false, Tools], ' ']
      - - ''
        - false
        - ['', false, Members]
        - ['', false, New member]
        - - table
          - false
          - - ''
            - false
            - *76a3dd17
            - [line, false, [cell, false, ['', false, Ada]], [cell, false], [cell, false]]
            - [line, false, [cell, false, ['', false, Bob]], [cell, false], [cell, false]]
            - [line, false, [cell, false, ['', false, Cy]], [cell, false], [cell, false]]
      is_whole: true
  happened: *f4198e18
- {action: aim 12, result: [0, 0]}
- action: click
  asked: [&4070a6e3 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/bob/remove', status: 0, kind: fetch}, true, true, b5bea41b], &3a258029 [server, 0, POST, /members/bob/remove, {}, {}, '', f59db97e], *e6570d99, [server, 0, GET, /members, {}, {}, '', e66772cc]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: &13310a5e Home Members Letters Tools Member removed Members New member Name Phone Ada Cy
      elements:
      - &b74be83c {ref: 3, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - &0a0952e7 {ref: 4, role: link, name: Members, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - &8e22c4f6 {ref: 5, role: link, name: Letters, href: 'http://127.0.0.1:<port 0>/letters', region: nav, on_screen: true}
      - &30bad67f {ref: 6, role: link, name: Tools, href: 'http://127.0.0.1:<port 0>/tools', region: nav, on_screen: true}
      - &339ccf1a {ref: 7, role: link, name: New member, href: 'http://127.0.0.1:<port 0>/members/new', section: Members, on_screen: true}
      - {ref: 8, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada], column: Name, section: Members, on_screen: true}
      - {ref: 9, role: button, name: Delete, hint: icon-trash, row: [Ada], section: Members, form: 1, submits: true, sends_to: /members/ada/remove, on_screen: true, shown: ['', ''], beside: Ada}
      - {ref: 10, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy], column: Name, section: Members, on_screen: true}
      - {ref: 11, role: button, name: Delete, hint: icon-trash, row: [Cy], section: Members, form: 2, submits: true, sends_to: /members/cy/remove, on_screen: true, shown: ['', ''], beside: Cy}
      notices: [{text: Member removed}]
      clues: &49e4bdab {is_html: true, prose: 45, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMember removed\nMembers\nNew member\nName\nPhone\nAda\nCy", text_is_whole: true}
    shownText: " \n\n  Home   Members   Letters   Tools     Member removed  Members  New member     Name  Phone       Ada              Cy               "
    areCovered [[42, 56]]: false
  happened: &dcecda30 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/bob/remove', status: 303, kind: document}, *3b1dd817]}
test_a_deed_that_works_once_is_done_to_the_same_record[moved_address-added3]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/members"
  asked: [[server, 0, GET, /members, {}, {}, '', a8b90182]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/members', subject: [Not found], text: Not found, clues: {is_html: true, prose: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Not found], lines: Not found, text_is_whole: true}}}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/members', status: 404, kind: document}]}
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [&f6972de1 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', 803a3a98]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Office]
      text: &5ab054b1 Home Members Letters Tools Office Welcome to the office.
      elements: [*ceb5eb12, {ref: 2, role: link, name: Members, href: 'http://127.0.0.1:<port 0>/people', region: nav, on_screen: true}, *9e2aaaa3, *72ae8ba8]
      clues: &a3f797ae {is_html: true, prose: 28, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Office], lines: "Home\nMembers\nLetters\nTools\nOffice\nWelcome to the office.", text_is_whole: true}
    (heal/covered.js)(...["Remove", "Bob"]): false
  happened: *a98b5223
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/people"
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/people', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /people, {}, {}, '', 37713b95]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/people
      subject: [Members]
      text: &8fc99b66 Home Members Letters Tools Members New member Name Phone Ada Remove Bob Remove Cy Remove
      elements:
      - *e8971758
      - {ref: 5, role: link, name: Members, href: 'http://127.0.0.1:<port 0>/people', region: nav, on_screen: true}
      - *8b916897
      - *ffe04a62
      - {ref: 8, role: link, name: New member, href: 'http://127.0.0.1:<port 0>/people/new', section: Members, on_screen: true}
      - {ref: 9, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/people/ada', row: [Ada, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 10, role: button, name: Remove, row: [Ada, Remove], section: Members, form: 1, submits: true, sends_to: /people/ada/remove, on_screen: true}
      - {ref: 11, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/people/bob', row: [Bob, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 12, role: button, name: Remove, row: [Bob, Remove], section: Members, form: 2, submits: true, sends_to: /people/bob/remove, on_screen: true}
      - {ref: 13, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/people/cy', row: [Cy, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 14, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 3, submits: true, sends_to: /people/cy/remove, on_screen: true}
      clues: &ab495231 {is_html: true, prose: 52, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMembers\nNew member\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &6a4f8995 {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, Members], ['', false, New member], *e431a42d]], is_whole: true}
  happened: {requests: [&db4969c2 {method: GET, url: 'http://127.0.0.1:<port 0>/people', status: 200, kind: document}]}
- {action: aim 12, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /people/bob/remove, {}, {}, '', 93980c18], [server, 0, GET, /people, {}, {}, '', 3cc557ea]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/people
      subject: [Members]
      text: &9212c8d4 Home Members Letters Tools Member removed Members New member Name Phone Ada Remove Cy Remove
      elements:
      - *b74be83c
      - {ref: 4, role: link, name: Members, href: 'http://127.0.0.1:<port 0>/people', region: nav, on_screen: true}
      - *8e22c4f6
      - *30bad67f
      - {ref: 7, role: link, name: New member, href: 'http://127.0.0.1:<port 0>/people/new', section: Members, on_screen: true}
      - {ref: 8, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/people/ada', row: [Ada, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 9, role: button, name: Remove, row: [Ada, Remove], section: Members, form: 1, submits: true, sends_to: /people/ada/remove, on_screen: true}
      - {ref: 10, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/people/cy', row: [Cy, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 11, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 2, submits: true, sends_to: /people/cy/remove, on_screen: true}
      notices: [{text: Member removed}]
      clues: &e7e6f531 {is_html: true, prose: 57, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMember removed\nMembers\nNew member\nName\nPhone\nAda\nRemove\nCy\nRemove", text_is_whole: true}
    shownText: &20ed8a67 " \n\n  Home   Members   Letters   Tools     Member removed  Members  New member     Name  Phone       Ada       Remove       Cy       Remove        "
    areCovered [[42, 56]]: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/people/bob/remove', status: 303, kind: document}, *db4969c2]}
test_a_deed_that_works_once_is_done_to_the_same_record[on_own_page-added2]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/members"
  asked: [[server, 0, GET, /members, {}, {}, '', 3019dc46]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *c32ea446
      elements:
      - *ceb5eb12
      - &9bf8d19a {ref: 2, role: link, name: Members, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - *9e2aaaa3
      - *72ae8ba8
      - &7633bdfe {ref: 5, role: link, name: New member, href: 'http://127.0.0.1:<port 0>/members/new', section: Members, on_screen: true}
      - &16686e97 {ref: 6, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada], column: Name, section: Members, on_screen: true}
      - {ref: 7, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob], column: Name, section: Members, on_screen: true}
      - {ref: 8, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy], column: Name, section: Members, on_screen: true}
      clues: *4e0b16aa
    (heal/covered.js)(...["Remove", "Bob"]): false
    window.__rlbdd && ( bdd/layout.js)(): *2a8fc23d
  happened: *f4198e18
- {action: aim 7, result: [0, 0]}
- action: click
  asked: &0d7a31cf [&34179040 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/members/bob', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /members/bob, {}, {}, '', 1deb6b98]]
  documents: 1
  answers:
    read: &e5fe5d96
      url: http://127.0.0.1:<port 0>/members/bob
      subject: [Bob]
      text: Home Members Letters Tools Bob Remove
      elements: [*f84095db, &e35238bf {ref: 3, role: link, name: Members, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}, *1a3864ae, *7335493e, {ref: 6, role: button, name: Remove, section: Bob, form: 1, submits: true, sends_to: /members/bob/remove, on_screen: true}]
      clues: {is_html: true, prose: 9, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Bob], lines: "Home\nMembers\nLetters\nTools\nBob\nRemove", text_is_whole: true}
    (heal/covered.js)(...["Remove", "Bob"]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, Bob], ['', false, [button, false, Remove]]]], is_whole: true}
  happened: &77961de5 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/members/bob', status: 200, kind: document}]}
- {action: aim 6, result: [0, 0]}
- action: click
  asked: [*4070a6e3, *3a258029, *e6570d99, [server, 0, GET, /members, {}, {}, '', db8ffe54]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *13310a5e
      elements: [*ceb5eb12, *9bf8d19a, *9e2aaaa3, *72ae8ba8, *7633bdfe, *16686e97, {ref: 7, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy], column: Name, section: Members, on_screen: true}]
      notices: [{text: Member removed}]
      clues: *49e4bdab
    shownText: " \n\n  Home   Members   Letters   Tools     Member removed  Members  New member     Name  Phone       Ada          Cy           "
    areCovered [[42, 56]]: false
  happened: *dcecda30
test_a_deed_that_works_once_is_done_to_the_same_record[row_menu confirm_page-added1]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/members"
  asked: [[server, 0, GET, /members, {}, {}, '', a8bd1fdc]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Members Letters Tools Members New member Name Phone Ada More Bob More Cy More
      elements:
      - *ceb5eb12
      - *9bf8d19a
      - *9e2aaaa3
      - *72ae8ba8
      - *7633bdfe
      - &e20a384f {ref: 6, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada, More], column: Name, section: Members, on_screen: true}
      - &735123db {ref: 7, role: button, name: More, row: [Ada, More], section: Members, folded: true, on_screen: true, unfolds: [Remove]}
      - {ref: 8, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob, More], column: Name, section: Members, on_screen: true}
      - {ref: 9, role: button, name: More, row: [Bob, More], section: Members, folded: true, on_screen: true, unfolds: [Remove]}
      - &54f850c5 {ref: 10, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy, More], column: Name, section: Members, on_screen: true}
      - &bdefaf06 {ref: 11, role: button, name: More, row: [Cy, More], section: Members, folded: true, on_screen: true, unfolds: [Remove]}
      clues: {is_html: true, prose: 46, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMembers\nNew member\nName\nPhone\nAda\nMore\nBob\nMore\nCy\nMore", text_is_whole: true}
    (heal/covered.js)(...["Remove", "Bob"]): false
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - *c399fc58
      - - ''
        - false
        - ['', false, Members]
        - ['', false, New member]
        - - table
          - false
          - - ''
            - false
            - *76a3dd17
            - &4395d295 [line, false, [cell, false, ['', false, Ada]], [cell, false], [cell, false, ['', false, ['', false, More]]]]
            - [line, false, [cell, false, ['', false, Bob]], [cell, false], [cell, false, ['', false, ['', false, More]]]]
            - &7d183595 [line, false, [cell, false, ['', false, Cy]], [cell, false], [cell, false, ['', false, ['', false, More]]]]
      is_whole: true
  happened: *f4198e18
- {action: aim 9, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Members Letters Tools Members New member Name Phone Ada More Bob More Remove Cy More
      elements:
      - *ceb5eb12
      - *9bf8d19a
      - *9e2aaaa3
      - *72ae8ba8
      - *7633bdfe
      - *e20a384f
      - *735123db
      - {ref: 8, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob, More, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 9, role: button, name: More, row: [Bob, More, Remove], section: Members, unfolded: true, on_screen: true}
      - {ref: 13, role: button, name: Remove, row: [Bob, More, Remove], section: Members, form: 12, submits: true, sends_to: /members/bob/remove, on_screen: true}
      - *54f850c5
      - *bdefaf06
      clues: {is_html: true, prose: 52, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMembers\nNew member\nName\nPhone\nAda\nMore\nBob\nMore\nRemove\nCy\nMore", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - *c399fc58
      - - ''
        - false
        - ['', false, Members]
        - ['', false, New member]
        - [table, false, ['', false, *76a3dd17, *4395d295, [line, false, [cell, false, ['', false, Bob]], [cell, false], [cell, false, ['', false, ['', false, More], ['', false, [button, false, Remove]]]]], *7d183595]]
      is_whole: true
- {action: aim 13, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members/bob/remove, {}, {}, '', 07074fbd]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/bob/remove?
      subject: ['Are you sure?']
      text: Home Members Letters Tools Are you sure? Keep Yes, I am sure
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, {ref: 6, role: link, name: Keep, href: 'http://127.0.0.1:<port 0>/members', section: 'Are you sure?', form: 1, on_screen: true}, {ref: 7, role: button, name: 'Yes, I am sure', section: 'Are you sure?', form: 1, submits: true, on_screen: true}]
      clues: {is_html: true, prose: 31, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: ['Are you sure?'], lines: "Home\nMembers\nLetters\nTools\nAre you sure?\nKeep\nYes, I am sure", text_is_whole: true}
    scrollToFaded "member removed": null
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, 'Are you sure?'], ['', false, ['', false, Keep], ' ', [button, false, 'Yes, I am sure']]]], is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/members/bob/remove?', status: 200, kind: document}]}
- {action: aim 7, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/bob/remove?', status: 0, kind: fetch}, true, true, b5bea41b], *3a258029, *e6570d99, [server, 0, GET, /members, {}, {}, '', e40e65ce]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Members Letters Tools Member removed Members New member Name Phone Ada More Cy More
      elements:
      - *ceb5eb12
      - *9bf8d19a
      - *9e2aaaa3
      - *72ae8ba8
      - *7633bdfe
      - *e20a384f
      - *735123db
      - {ref: 8, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy, More], column: Name, section: Members, on_screen: true}
      - {ref: 9, role: button, name: More, row: [Cy, More], section: Members, folded: true, on_screen: true, unfolds: [Remove]}
      notices: [{text: Member removed}]
      clues: {is_html: true, prose: 53, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMember removed\nMembers\nNew member\nName\nPhone\nAda\nMore\nCy\nMore", text_is_whole: true}
    shownText: " \n\n  Home   Members   Letters   Tools     Member removed  Members  New member     Name  Phone       Ada       More       Cy       More        "
    areCovered [[42, 56]]: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/bob/remove?', status: 303, kind: document}, *3b1dd817]}
test_a_draft_is_not_sent_and_old_data_is_no_outcome:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/letters"
  asked: [[server, 0, GET, /letters, {}, {}, '', 78e883ef]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/letters
      subject: [Letters]
      text: &2dfea611 Home Members Letters Tools Letters Text Save draft Start over Hello
      elements:
      - *f84095db
      - *e35238bf
      - *1a3864ae
      - *7335493e
      - &e2190b0c {ref: 6, role: textbox, name: Text, hint: text, section: Letters, form: 1, on_screen: true, input_type: text}
      - &a0b80c8d {ref: 7, role: button, name: Save draft, section: Letters, form: 1, submits: true, sends_to: /letters/draft, on_screen: true}
      - &083ce34f {ref: 8, role: link, name: Start over, href: 'http://127.0.0.1:<port 0>/letters', section: Letters, form: 1, on_screen: true}
      clues: &9a8571e8 {is_html: true, prose: 36, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Letters], lines: "Home\nMembers\nLetters\nTools\nLetters\nText\nSave draft\nStart over\nHello", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, Letters], ['', false, ' ', ['', false, 'Text ', [field, false, '']], ' ', [button, false, Save draft], ' ', ['', false, Start over]], ['', false, [item, false, Hello]]]], is_whole: true}
  happened: &5620c7e7 {requests: [&d90f284b {method: GET, url: 'http://127.0.0.1:<port 0>/letters', status: 200, kind: document}]}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- action: type "Hello"
  answers:
    read: &7033ac37
      url: http://127.0.0.1:<port 0>/letters
      subject: [Letters]
      text: *2dfea611
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, &9d4e8965 {ref: 6, role: textbox, name: Text, hint: text, section: Letters, form: 1, on_screen: true, input_type: text, value: Hello}, *a0b80c8d, *083ce34f]
      clues: *9a8571e8
- {action: leaveField, answers: {read: *7033ac37, contentOf 6: &7f74a96a {drawn: Hello, held: Hello, onward: [Hello], is_an_editor: false}, '(heal/covered.js)(...["Send", ""])': false}}
test_a_failed_outcome_is_not_tried_again_for_an_unlike_form_on_the_page:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/"
  asked: [[server, 0, GET, /, {}, {}, '', 1570f530]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Office]
      text: Home Roster Letters Tools Log out Office Welcome to the office.
      elements: [*f84095db, *36277262, *1a3864ae, *7335493e, {ref: 6, role: button, name: Log out, region: nav, form: 1, submits: true, sends_to: /out, on_screen: true}]
      clues: {is_html: true, prose: 28, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Office], lines: "Home\nRoster\nLetters\nTools\nLog out\nOffice\nWelcome to the office.", text_is_whole: true}
    (heal/covered.js)(...["Members", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', &23e34df5 [aside, false, ['', false, Home], ' ', ['', false, Roster], ' ', ['', false, Letters], ' ', ['', false, Tools], ' ', ['', false, [button, false, Log out]]], *8d452b19], is_whole: true}
  happened: *a98b5223
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [*e6570d99, [server, 0, GET, /members, {}, {}, '', c982f9b0]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Roster Letters Tools Log out Members Enlist Name Phone Ada Remove Bob Remove Cy Remove
      elements: &ab80e06b
      - *c4f38fb6
      - *634237b0
      - *c98fa7bd
      - *6afedd10
      - {ref: 9, role: button, name: Log out, region: nav, form: 1, submits: true, sends_to: /out, on_screen: true}
      - *625be6d9
      - *c3677e1a
      - &ec46b4f4 {ref: 12, role: button, name: Remove, row: [Ada, Remove], section: Members, form: 2, submits: true, sends_to: /members/ada/remove, on_screen: true}
      - *88b20579
      - &6bb41986 {ref: 14, role: button, name: Remove, row: [Bob, Remove], section: Members, form: 3, submits: true, sends_to: /members/bob/remove, on_screen: true}
      - *2d3e24fc
      - &e3bfc77d {ref: 16, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 4, submits: true, sends_to: /members/cy/remove, on_screen: true}
      clues: {is_html: true, prose: 48, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nRoster\nLetters\nTools\nLog out\nMembers\nEnlist\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove", text_is_whole: true}
    (heal/covered.js)(...["New member", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *23e34df5, *9ed7f447], is_whole: true}
  happened: *f4198e18
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*c5df0da5, [server, 0, GET, /members/new, {}, {}, '', 4160a45a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &04d8d598 Home Roster Letters Tools Log out New member Full name Mobile Team Notes Make it so
      elements:
      - *b74be83c
      - &df7af3a7 {ref: 4, role: link, name: Roster, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - *8e22c4f6
      - *30bad67f
      - &0fd148a8 {ref: 7, role: button, name: Log out, region: nav, form: 1, submits: true, sends_to: /out, on_screen: true}
      - {ref: 8, role: textbox, name: Full name, hint: f1, row: [Full name], section: New member, form: 2, on_screen: true, input_type: text}
      - &2d12dc6e {ref: 9, role: textbox, name: Mobile, hint: f2, row: [Mobile], section: New member, form: 2, on_screen: true, input_type: text}
      - &32b51eac {ref: 10, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 2, on_screen: true, input_type: text}
      - &6e427be2 {ref: 11, role: textbox, name: Notes, hint: f4, row: [Notes], section: New member, form: 2, on_screen: true, input_type: text}
      - &1c6a0535 {ref: 12, role: button, name: Make it so, section: New member, form: 2, submits: true, on_screen: true}
      clues: &e472a40d {is_html: true, prose: 44, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nRoster\nLetters\nTools\nLog out\nNew member\nFull name\nMobile\nTeam\nNotes\nMake it so", text_is_whole: true}
    (heal/covered.js)(...["Name", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *23e34df5, *bfc87a38], is_whole: true}
  happened: *505e3931
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- action: type "Dee"
  answers:
    read: &6eb0ae70
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *04d8d598
      elements: [*b74be83c, *df7af3a7, *8e22c4f6, *30bad67f, *0fd148a8, &b502dd5d {ref: 8, role: textbox, name: Full name, hint: f1, row: [Full name], section: New member, form: 2, on_screen: true, input_type: text, value: Dee}, *2d12dc6e, *32b51eac, *6e427be2, *1c6a0535]
      clues: *e472a40d
- {action: leaveField, answers: {read: *6eb0ae70, contentOf 8: *e0b16d2b, '(heal/covered.js)(...["Phone", ""])': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *23e34df5, *3cf04ace], is_whole: true}}}
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- action: type "555 0100"
  answers:
    read: &88f99f85
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *04d8d598
      elements: [*b74be83c, *df7af3a7, *8e22c4f6, *30bad67f, *0fd148a8, *b502dd5d, &7bfca592 {ref: 9, role: textbox, name: Mobile, hint: f2, row: [Mobile], section: New member, form: 2, on_screen: true, input_type: text, value: 555 0100}, *32b51eac, *6e427be2, *1c6a0535]
      clues: *e472a40d
- action: leaveField
  answers:
    read: *88f99f85
    contentOf 9: &fd39e3fb {drawn: 555 0100, held: 555 0100, onward: [555 0100, '', ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *23e34df5, &c044f9f3 ['', false, ['', false, New member], ['', false, *66beec70, &0591ac61 ['', false, ['', false, 'Mobile ', [field, false, 555 0100]]], *b7a955d6, *57e42e2c, [button, false, Make it so]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- action: type "Red"
  answers:
    read: &d2c0f676
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *04d8d598
      elements: [*b74be83c, *df7af3a7, *8e22c4f6, *30bad67f, *0fd148a8, *b502dd5d, *7bfca592, {ref: 10, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 2, on_screen: true, input_type: text, value: Red}, *6e427be2, *1c6a0535]
      clues: *e472a40d
- action: leaveField
  answers:
    read: *d2c0f676
    contentOf 10: &5b77029d {drawn: Red, held: Red, onward: [Red, ''], is_an_editor: false}
    (heal/covered.js)(...["Save", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *23e34df5, &797ab4b8 ['', false, ['', false, New member], ['', false, *66beec70, *0591ac61, &92970fb8 ['', false, ['', false, 'Team ', [field, false, Red]]], *57e42e2c, [button, false, Make it so]]]], is_whole: true}
- {action: aim 12, result: [0, 0]}
- action: click
  asked:
  - &dee88fe8 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 0, body: f1=Dee&f2=555+0100&f3=Red&f4=&go=, kind: fetch}, true, true, b5bea41b]
  - &67864219 [server, 0, POST, /members/new, {}, {}, f1=Dee&f2=555+0100&f3=Red&f4=&go=, f59db97e]
  - *e6570d99
  - [server, 0, GET, /members, {}, {}, '', cd69cace]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Roster Letters Tools Log out Member added Members Enlist Name Phone Ada Remove Bob Remove Cy Remove
      elements: *ab80e06b
      notices: [{text: Member added}]
      clues: {is_html: true, prose: 60, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nRoster\nLetters\nTools\nLog out\nMember added\nMembers\nEnlist\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove", text_is_whole: true}
    shownText: " \n\n  Home   Roster   Letters   Tools    Log out     Member added  Members  Enlist     Name  Phone       Ada       Remove       Bob       Remove       Cy       Remove        "
    areCovered [[52, 64]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *23e34df5, ['', false, [aside, false, Member added], ['', false, Members], ['', false, Enlist], *e431a42d]], is_whole: true}
    scrollToFaded "dee": null
  happened: &8119f068 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 303, body: f1=Dee&f2=555+0100&f3=Red&f4=&go=, kind: document}, *3b1dd817]}
test_a_guess_that_would_do_another_deed_is_not_sent:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/members"
  asked: &87a68dcb [[server, 0, GET, /members, {}, {}, '', f5ddc6c3]]
  documents: 1
  answers:
    read: &b452a6e2
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: &57c4edd3 Home Members Letters Tools Members New member Name Phone Ada Salute Bob Salute Cy Salute
      elements: &e9f83c9e
      - *e8971758
      - *91007e08
      - *8b916897
      - *ffe04a62
      - *d3e60bd7
      - {ref: 9, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada, Salute], column: Name, section: Members, on_screen: true}
      - {ref: 10, role: button, name: Salute, row: [Ada, Salute], section: Members, form: 1, submits: true, sends_to: /members/ada/salute, on_screen: true}
      - {ref: 11, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob, Salute], column: Name, section: Members, on_screen: true}
      - {ref: 12, role: button, name: Salute, row: [Bob, Salute], section: Members, form: 2, submits: true, sends_to: /members/bob/salute, on_screen: true}
      - {ref: 13, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy, Salute], column: Name, section: Members, on_screen: true}
      - {ref: 14, role: button, name: Salute, row: [Cy, Salute], section: Members, form: 3, submits: true, sends_to: /members/cy/salute, on_screen: true}
      clues: {is_html: true, prose: 52, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: &3c66ea42 "Home\nMembers\nLetters\nTools\nMembers\nNew member\nName\nPhone\nAda\nSalute\nBob\nSalute\nCy\nSalute", text_is_whole: true}
    (heal/covered.js)(...["Remove", "Bob"]): false
    window.__rlbdd && ( bdd/layout.js)(): &967f22a0
      tree:
      - ''
      - false
      - '  '
      - *c399fc58
      - - ''
        - false
        - ['', false, Members]
        - ['', false, New member]
        - - table
          - false
          - - ''
            - false
            - *76a3dd17
            - [line, false, [cell, false, ['', false, Ada]], [cell, false], &aeaf01af [cell, false, ['', false, [button, false, Salute]]]]
            - [line, false, [cell, false, ['', false, Bob]], [cell, false], *aeaf01af]
            - [line, false, [cell, false, ['', false, Cy]], [cell, false], *aeaf01af]
      is_whole: true
  happened: *f4198e18
- {action: aim 11, result: [0, 0]}
- action: click
  asked: &9e67d906 [*34179040, [server, 0, GET, /members/bob, {}, {}, '', efde3996]]
  documents: 1
  answers:
    read: &8dfddf39
      url: http://127.0.0.1:<port 0>/members/bob
      subject: [Bob]
      text: Home Members Letters Tools Bob Salute
      elements: &7af6f000 [*f84095db, *e35238bf, *1a3864ae, *7335493e, {ref: 6, role: button, name: Salute, section: Bob, form: 1, submits: true, sends_to: /members/bob/salute, on_screen: true}]
      clues: {is_html: true, prose: 9, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Bob], lines: "Home\nMembers\nLetters\nTools\nBob\nSalute", text_is_whole: true}
    (heal/covered.js)(...["Remove", "Bob"]): false
  happened: *77961de5
- &74f84cd2 {action: 'open "http://127.0.0.1:<port 0>/members"', asked: *87a68dcb, documents: 1, answers: {read: *b452a6e2, window.__rlbdd && ( bdd/layout.js)(): *967f22a0}, happened: *f4198e18}
- {action: aim 8, result: [0, 0]}
- action: click
  asked: &0693a7e7 [*c5df0da5, &051273f2 [server, 0, GET, /members/new, {}, {}, '', 4801748f]]
  documents: 1
  answers:
    read: &347428b8
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &1d21b79c Home Members Letters Tools New member Name Phone Team Notes Save
      elements:
      - *f84095db
      - *e35238bf
      - *1a3864ae
      - *7335493e
      - &c61dae07 {ref: 6, role: textbox, name: Name, hint: f1, row: [Name], section: New member, form: 1, on_screen: true, input_type: text}
      - &b9a7d963 {ref: 7, role: textbox, name: Phone, hint: f2, row: [Phone], section: New member, form: 1, on_screen: true, input_type: text}
      - *30b83b17
      - *895524af
      - &7e75caf1 {ref: 10, role: button, name: Save, section: New member, form: 1, submits: true, on_screen: true}
      clues: &6810b580 {is_html: true, prose: 32, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nPhone\nTeam\nNotes\nSave", text_is_whole: true}
    (heal/covered.js)(...["Remove", "Bob"]): false
  happened: *505e3931
- {action: clear}
- *74f84cd2
- {action: aim 12, result: [0, 0]}
- action: click
  asked: &d1681338 [[gate, &1d4685ca {method: POST, url: 'http://127.0.0.1:<port 0>/members/bob/salute', status: 0, kind: fetch}, true, true, fcbcf165]]
  answers: {read: {url: 'http://127.0.0.1:<port 0>/members', subject: [Members], text: *57c4edd3, elements: *e9f83c9e, clues: {is_html: true, prose: 52, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], idle_click: true, lines: *3c66ea42, text_is_whole: true}}, scrollToFaded "member removed": null}
  happened: &f6c0e23d {blocked: [*1d4685ca]}
- {action: clear}
- *74f84cd2
- {action: aim 4, result: [0, 0]}
- action: click
  asked: &40047974 [*f6972de1, [server, 0, GET, /, {}, {}, '', b9b44ba7]]
  documents: 1
  answers: {read: &9176bb47 {url: 'http://127.0.0.1:<port 0>/', subject: [Office], text: *5ab054b1, elements: &a29e0436 [*ceb5eb12, *9bf8d19a, *9e2aaaa3, *72ae8ba8], clues: *a3f797ae}, '(heal/covered.js)(...["Remove", "Bob"])': false}
  happened: *a98b5223
- {action: clear}
- *74f84cd2
- {action: aim 6, result: [0, 0]}
- action: click
  asked: &72c9af63 [&a78976f7 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/letters', status: 0, kind: fetch}, true, true, b5bea41b], &889cc123 [server, 0, GET, /letters, {}, {}, '', 297e7ec7]]
  documents: 1
  answers:
    read: &c264d570
      url: http://127.0.0.1:<port 0>/letters
      subject: [Letters]
      text: &cc527b0b Home Members Letters Tools Letters Text Save draft Send Start over Hello
      elements: &071cf5c4
      - *f84095db
      - *e35238bf
      - *1a3864ae
      - *7335493e
      - *e2190b0c
      - *a0b80c8d
      - &240fd571 {ref: 8, role: button, name: Send, section: Letters, form: 1, submits: true, sends_to: /letters/send, on_screen: true}
      - &4ecbb8f1 {ref: 9, role: link, name: Start over, href: 'http://127.0.0.1:<port 0>/letters', section: Letters, form: 1, on_screen: true}
      clues: &0062e407 {is_html: true, prose: 40, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Letters], lines: "Home\nMembers\nLetters\nTools\nLetters\nText\nSave draft\nSend\nStart over\nHello", text_is_whole: true}
    (heal/covered.js)(...["Remove", "Bob"]): false
  happened: *5620c7e7
- {action: clear}
- *74f84cd2
- {action: aim 7, result: [0, 0]}
- action: click
  asked: &a3cdc56a [&2a219181 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/tools', status: 0, kind: fetch}, true, true, b5bea41b], &2c7f93fe [server, 0, GET, /tools, {}, {}, '', c2219329]]
  documents: 1
  answers:
    read: &5c192a50
      url: http://127.0.0.1:<port 0>/tools
      subject: [Tools]
      text: Home Members Letters Tools Tools Nothing yet.
      elements: *a29e0436
      clues: {is_html: true, prose: 17, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Tools], lines: "Home\nMembers\nLetters\nTools\nTools\nNothing yet.", text_is_whole: true}
    (heal/covered.js)(...["Remove", "Bob"]): false
  happened: &7fee7a4e {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/tools', status: 200, kind: document}]}
- {action: clear}
- *74f84cd2
- {action: aim 11, result: [0, 0]}
- {action: click, asked: *9e67d906, documents: 1, answers: {read: *8dfddf39, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, Bob], ['', false, [button, false, Salute]]]], is_whole: true}}, happened: *77961de5}
- {action: aim 6, result: [0, 0]}
- action: click
  asked: *d1681338
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/bob
      subject: [Bob]
      text: Home Members Letters Tools Bob Salute
      elements: *7af6f000
      clues: {is_html: true, prose: 9, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Bob], idle_click: true, lines: "Home\nMembers\nLetters\nTools\nBob\nSalute", text_is_whole: true}
    scrollToFaded "member removed": null
  happened: *f6c0e23d
- {action: clear}
- *74f84cd2
- {action: aim 11, result: [0, 0]}
- {action: click, asked: *9e67d906, documents: 1, answers: {read: *8dfddf39}, happened: *77961de5}
test_a_missing_when_is_found[A clerk adds a member-I see a row with "Dee"-member1]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: &f0126053 [[server, 0, GET, /, {}, {}, '', b9b44ba7]], documents: 1, answers: {read: *9176bb47, window.__rlbdd && ( bdd/layout.js)(): &71ab4bb6 {tree: ['', false, '  ', *c399fc58, *8d452b19], is_whole: true}, scrollToFaded "dee": null}, happened: *a98b5223}
- {action: clear}
- &d8e7551a {action: 'open "http://127.0.0.1:<port 0>/"', asked: *f0126053, documents: 1, answers: &6c9260bc {read: *9176bb47}, happened: *a98b5223}
- {action: aim 2, result: [0, 0]}
- &50fcb0a4
  action: click
  asked: &59adfe79 [*e6570d99, &8efcfe9f [server, 0, GET, /members, {}, {}, '', 7c167e67]]
  documents: 1
  answers: &4a6f0a3f {read: &ecf0efbf {url: 'http://127.0.0.1:<port 0>/members', subject: [Members], text: *8fc99b66, elements: &b2c5b6df [*e8971758, *91007e08, *8b916897, *ffe04a62, *d3e60bd7, *05ec6a0e, *0f31f78f, *69f1a7f2, *6c732afd, *c5bf48a0, *a7e1df68], clues: *ab495231}}
  happened: *f4198e18
- {action: aim 8, result: [0, 0]}
- &1c24367d {action: click, asked: *0693a7e7, documents: 1, answers: {read: *347428b8}, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &3b916ed4
  action: type "Dee"
  answers:
    read: &1464d517
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *1d21b79c
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, &dbf019b6 {ref: 6, role: textbox, name: Name, hint: f1, row: [Name], section: New member, form: 1, on_screen: true, input_type: text, value: Dee}, *b9a7d963, *30b83b17, *895524af, *7e75caf1]
      clues: *6810b580
- &39f9e692 {action: leaveField, answers: {read: *1464d517, contentOf 6: *e0b16d2b}}
- {action: clear}
- &38267154 {action: 'open "http://127.0.0.1:<port 0>/"', asked: *f0126053, documents: 1, answers: {read: *9176bb47, window.__rlbdd && ( bdd/layout.js)(): *71ab4bb6}, happened: *a98b5223}
- {action: aim 2, result: [0, 0]}
- &bdc54427 {action: click, asked: *59adfe79, documents: 1, answers: &464f3b4a {read: *ecf0efbf, window.__rlbdd && ( bdd/layout.js)(): *6a4f8995}, happened: *f4198e18}
- {action: aim 8, result: [0, 0]}
- &413d36b2
  action: click
  asked: *0693a7e7
  documents: 1
  answers: &23e9949c
    read: *347428b8
    window.__rlbdd && ( bdd/layout.js)():
      tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], &2440d865 ['', false, &645e5708 ['', false, ['', false, 'Name ', [field, false, '']]], &855a2cdf ['', false, ['', false, 'Phone ', [field, false, '']]], *b7a955d6, *57e42e2c, [button, false, Save]]]]
      is_whole: true
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *3b916ed4
- &8da62770
  action: leaveField
  answers:
    read: *1464d517
    contentOf 6: *e0b16d2b
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], &278d1fae ['', false, &447b479e ['', false, ['', false, 'Name ', [field, false, Dee]]], *855a2cdf, *b7a955d6, *57e42e2c, [button, false, Save]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: &5d36c7ee
  - &c081f44d [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 0, body: f1=Dee&f2=&f3=&f4=&go=, kind: fetch}, true, true, b5bea41b]
  - &2ffa3b15 [server, 0, POST, /members/new, {}, {}, f1=Dee&f2=&f3=&f4=&go=, f59db97e]
  - *e6570d99
  - [server, 0, GET, /members, {}, {}, '', 796cb00e]
  documents: 1
  answers:
    read: &672cfaac
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: &376c867f Home Members Letters Tools Member added Members New member Name Phone Ada Remove Bob Remove Cy Remove Dee Remove
      elements:
      - *c4f38fb6
      - &8185e49d {ref: 6, role: link, name: Members, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - *c98fa7bd
      - *6afedd10
      - &e9faaacc {ref: 9, role: link, name: New member, href: 'http://127.0.0.1:<port 0>/members/new', section: Members, on_screen: true}
      - *9146cc25
      - *3f744787
      - *50878757
      - *a93302ef
      - *83f50389
      - *87ef1f04
      - {ref: 16, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-8', row: [Dee, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 17, role: button, name: Remove, row: [Dee, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-8/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: &829ea8a2 {is_html: true, prose: 73, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMember added\nMembers\nNew member\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\nRemove", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &7765b529
      tree:
      - ''
      - false
      - '  '
      - *c399fc58
      - ['', false, [aside, false, Member added], ['', false, Members], ['', false, New member], [table, false, ['', false, *76a3dd17, *a7f8d0da, *82921610, *421af44e, [line, false, [cell, false, ['', false, Dee]], [cell, false], *79338134]]]]
      is_whole: true
  happened: &4f1730f0 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 303, body: f1=Dee&f2=&f3=&f4=&go=, kind: document}, *3b1dd817]}
test_a_missing_when_is_found[Add a member named "Dee"-I see "Member added"-member0]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: *f0126053, documents: 1, answers: {read: *9176bb47, scrollToFaded "member added": null}, happened: *a98b5223}
- {action: clear}
- *d8e7551a
- {action: aim 2, result: [0, 0]}
- *50fcb0a4
- {action: aim 8, result: [0, 0]}
- *1c24367d
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *3b916ed4
- *39f9e692
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *bdc54427
- {action: aim 8, result: [0, 0]}
- *413d36b2
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *3b916ed4
- *8da62770
- {action: aim 10, result: [0, 0]}
- action: click
  asked: *5d36c7ee
  documents: 1
  answers: {read: *672cfaac, shownText: &2ceed29a " \n\n  Home   Members   Letters   Tools     Member added  Members  New member     Name  Phone       Ada       Remove       Bob       Remove       Cy       Remove       Dee       Remove        ", 'areCovered [[42, 54]]': false}
  happened: *4f1730f0
test_a_redesign_is_healed_with_the_fewest_changes[interstitial-added4-0]:
- {action: clear}
- &b006bf93
  action: open "http://127.0.0.1:<port 0>/"
  asked: &ecde77ed [[server, 0, GET, /, {}, {}, '', 44b6be41]]
  documents: 1
  answers:
    read: &7200534f
      url: http://127.0.0.1:<port 0>/
      subject: [Our rules have changed]
      text: Our rules have changed Got it
      elements: [{ref: 2, role: button, name: Got it, section: Our rules have changed, form: 1, submits: true, sends_to: /seen, on_screen: true}]
      clues: {is_html: true, prose: 28, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Our rules have changed], lines: "Our rules have changed\nGot it", text_is_whole: true}
    (heal/covered.js)(...["Members", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &42e77509 {tree: ['', false, '  ', ['', false, Our rules have changed], ['', false, ' ', [button, false, Got it]]], is_whole: true}
  happened: *a98b5223
- {action: aim 2, result: [0, 0]}
- &ded61f4f
  action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/seen', status: 0, body: to=%2F, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /seen, {}, {}, to=%2F, 1d7dba97], *f6972de1, &0ab7925b [server, 0, GET, /, {}, {cookie: seen=1}, '', b9b44ba7]]
  documents: 1
  answers: &66b518b3 {read: *9176bb47, busy 2500 false: false, window.__rlbdd && ( bdd/layout.js)(): *71ab4bb6}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/seen', status: 303, body: to=%2F, kind: document}, *bef811de]}
- {action: aim 2, result: [0, 0]}
- {action: click, asked: [[server, 0, GET, /members, {}, {cookie: seen=1}, '', 7c167e67]], documents: 1, answers: *464f3b4a, happened: *f4198e18}
- {action: aim 8, result: [0, 0]}
- {action: click, asked: [[server, 0, GET, /members/new, {}, {cookie: seen=1}, '', 4801748f]], documents: 1, answers: *23e9949c, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *3b916ed4
- *8da62770
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- &14e11b66
  action: type "555 0100"
  answers:
    read: &08a9cbe5
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *1d21b79c
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, &48b72e28 {ref: 7, role: textbox, name: Phone, hint: f2, row: [Phone], section: New member, form: 1, on_screen: true, input_type: text, value: 555 0100}, *30b83b17, *895524af, *7e75caf1]
      clues: *6810b580
- &cea901af
  action: leaveField
  answers:
    read: *08a9cbe5
    contentOf 7: *fd39e3fb
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], &e84a5ff1 ['', false, *447b479e, &256f7f4e ['', false, ['', false, 'Phone ', [field, false, 555 0100]]], *b7a955d6, *57e42e2c, [button, false, Save]]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- &a28d0667
  action: type "Red"
  answers:
    read: &ce4c8787
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *1d21b79c
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, &8334b73e {ref: 8, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 1, on_screen: true, input_type: text, value: Red}, *895524af, *7e75caf1]
      clues: *6810b580
- &4288e8f2
  action: leaveField
  answers: {read: *ce4c8787, contentOf 8: *5b77029d, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], &ff459e20 ['', false, *447b479e, *256f7f4e, *92970fb8, *57e42e2c, [button, false, Save]]]], is_whole: true}}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /members/new, {}, {cookie: seen=1}, f1=Dee&f2=555+0100&f3=Red&f4=&go=, f59db97e], [server, 0, GET, /members, {}, {cookie: seen=1}, '', 5773a574]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: &74b681e2 Home Members Letters Tools Member added Members New member Name Phone Ada Remove Bob Remove Cy Remove Dee 555 0100 Remove
      elements:
      - *c4f38fb6
      - *8185e49d
      - *c98fa7bd
      - *6afedd10
      - *e9faaacc
      - *9146cc25
      - *3f744787
      - *50878757
      - *a93302ef
      - *83f50389
      - *87ef1f04
      - {ref: 16, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-6', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 17, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-6/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: &4c5bc43d {is_html: true, prose: 81, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMember added\nMembers\nNew member\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n555 0100\nRemove", text_is_whole: true}
    shownText: &e6dcba5d " \n\n  Home   Members   Letters   Tools     Member added  Members  New member     Name  Phone       Ada       Remove       Bob       Remove       Cy       Remove       Dee   555 0100    Remove        "
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): &e8d802a0
      tree:
      - ''
      - false
      - '  '
      - *c399fc58
      - - ''
        - false
        - [aside, false, Member added]
        - ['', false, Members]
        - ['', false, New member]
        - &ee912e6d [table, false, ['', false, *76a3dd17, *a7f8d0da, *82921610, *421af44e, &a16238c8 [line, false, [cell, false, ['', false, Dee]], [cell, false, 555 0100], *79338134]]]
      is_whole: true
  happened: *8119f068
test_a_redesign_is_healed_with_the_fewest_changes[link_to_button accordion-added1-1]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- action: click
  asked: &6126ea11 [[server, 0, GET, /members, {}, {}, '', 13034f2d]]
  documents: 1
  answers:
    read: &29485ea3
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *8fc99b66
      elements:
      - *c4f38fb6
      - *8185e49d
      - *c98fa7bd
      - *6afedd10
      - {ref: 9, role: button, name: New member, section: Members, form: 1, submits: true, sends_to: /members/new, on_screen: true}
      - *9146cc25
      - {ref: 11, role: button, name: Remove, row: [Ada, Remove], section: Members, form: 2, submits: true, sends_to: /members/ada/remove, on_screen: true}
      - *50878757
      - {ref: 13, role: button, name: Remove, row: [Bob, Remove], section: Members, form: 3, submits: true, sends_to: /members/bob/remove, on_screen: true}
      - *83f50389
      - {ref: 15, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 4, submits: true, sends_to: /members/cy/remove, on_screen: true}
      clues: *ab495231
    (heal/covered.js)(...["New member", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &1e470a8c {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, Members], ['', false, [button, false, New member]], *e431a42d]], is_whole: true}
  happened: *f4198e18
- {action: aim 9, result: [0, 0]}
- &5638853f
  action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/members/new?', status: 0, kind: fetch}, true, true, b5bea41b], &19a7d3c8 [server, 0, GET, /members/new, {}, {}, '', 33b16f9b]]
  documents: 1
  answers: &82d2686c
    read:
      url: http://127.0.0.1:<port 0>/members/new?
      subject: [New member]
      text: &dcdbcc91 Home Members Letters Tools New member Name Reach Team Notes Save
      elements: &6a1a2c5b [*f84095db, *e35238bf, *1a3864ae, *7335493e, &4b079b27 {ref: 6, role: textbox, name: Name, hint: f1, section: New member, form: 1, on_screen: true, input_type: text}, &3a9cc4b8 {ref: 7, role: button, name: Reach, section: New member, form: 1, folded: true, on_screen: true}, *30b83b17, *895524af, *7e75caf1]
      clues: &d36efac5 {is_html: true, prose: 32, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nReach\nTeam\nNotes\nSave", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &346048ef {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *645e5708, ['', false, ['', false, Reach]], *b7a955d6, *57e42e2c, [button, false, Save]]]], is_whole: true}
  happened: &6b9727e8 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/members/new?', status: 200, kind: document}]}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &c4c76f25
  action: type "Dee"
  answers:
    read: &64c1dc88
      url: http://127.0.0.1:<port 0>/members/new?
      subject: [New member]
      text: *dcdbcc91
      elements: &cf9fe69e [*f84095db, *e35238bf, *1a3864ae, *7335493e, &76465a32 {ref: 6, role: textbox, name: Name, hint: f1, section: New member, form: 1, on_screen: true, input_type: text, value: Dee}, *3a9cc4b8, *30b83b17, *895524af, *7e75caf1]
      clues: *d36efac5
- action: leaveField
  answers:
    read: *64c1dc88
    contentOf 6: *e0b16d2b
    (heal/covered.js)(...["Phone", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &c38341ca {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, ['', false, ['', false, Reach]], *b7a955d6, *57e42e2c, [button, false, Save]]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- {action: type "Red", answers: {read: &b746ddc6 {url: 'http://127.0.0.1:<port 0>/members/new?', subject: [New member], text: *dcdbcc91, elements: &2ccf3818 [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *3a9cc4b8, *8334b73e, *895524af, *7e75caf1], clues: *d36efac5}}}
- {action: leaveField, answers: {read: *b746ddc6, contentOf 8: *5b77029d, '(heal/covered.js)(...["Phone", ""])': false}}
- {action: 'open "http://127.0.0.1:<port 0>/members/new?"', asked: &c1b768fe [*19a7d3c8], documents: 1, answers: *82d2686c, happened: *6b9727e8}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *c4c76f25
- &ea04951a {action: leaveField, answers: {read: *64c1dc88, contentOf 6: *e0b16d2b, window.__rlbdd && ( bdd/layout.js)(): *c38341ca}}
- {action: aim 7, result: [0, 0]}
- &1e362bf8
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new?
      subject: [New member]
      text: &1f60d160 Home Members Letters Tools New member Name Reach Phone Team Notes Save
      elements: &3791a40f
      - *f84095db
      - *e35238bf
      - *1a3864ae
      - *7335493e
      - *76465a32
      - &ba970c82 {ref: 7, role: button, name: Reach, section: New member, form: 1, unfolded: true, on_screen: true}
      - {ref: 11, role: textbox, name: Phone, hint: f2, section: New member, form: 1, on_screen: true, input_type: text}
      - *30b83b17
      - *895524af
      - *7e75caf1
      clues: &56de0a22 {is_html: true, prose: 37, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nReach\nPhone\nTeam\nNotes\nSave", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): &ddc93e06 {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, &d73e71e0 ['', false, ['', false, Reach], *855a2cdf], *b7a955d6, *57e42e2c, [button, false, Save]]]], is_whole: true}
- {action: aim 11, result: [0, 0]}
- {action: click}
- {action: selectContents 11, result: true}
- &d1f8e9f5
  action: type "555 0100"
  answers:
    read: &55bb65e1
      url: http://127.0.0.1:<port 0>/members/new?
      subject: [New member]
      text: *1f60d160
      elements: &40f2e629 [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *ba970c82, &754d6de2 {ref: 11, role: textbox, name: Phone, hint: f2, section: New member, form: 1, on_screen: true, input_type: text, value: 555 0100}, *30b83b17, *895524af, *7e75caf1]
      clues: *56de0a22
- &ea35cdc9
  action: leaveField
  answers:
    read: *55bb65e1
    contentOf 11: *fd39e3fb
    window.__rlbdd && ( bdd/layout.js)(): &85ad9dc1 {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, &69e9768e ['', false, ['', false, Reach], *256f7f4e], *b7a955d6, *57e42e2c, [button, false, Save]]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- &ec806641 {action: type "Red", answers: {read: &f00f0250 {url: 'http://127.0.0.1:<port 0>/members/new?', subject: [New member], text: *1f60d160, elements: &edd0dc9d [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *ba970c82, *754d6de2, *8334b73e, *895524af, *7e75caf1], clues: *56de0a22}}}
- {action: leaveField, answers: {read: *f00f0250, contentOf 8: *5b77029d}}
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- {action: click, asked: *6126ea11, documents: 1, answers: {read: *29485ea3, window.__rlbdd && ( bdd/layout.js)(): *1e470a8c}, happened: *f4198e18}
- {action: aim 9, result: [0, 0]}
- *5638853f
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *c4c76f25
- *ea04951a
- {action: aim 7, result: [0, 0]}
- *1e362bf8
- {action: aim 11, result: [0, 0]}
- {action: click}
- {action: selectContents 11, result: true}
- *d1f8e9f5
- *ea35cdc9
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *ec806641
- action: leaveField
  answers: {read: *f00f0250, contentOf 8: *5b77029d, window.__rlbdd && ( bdd/layout.js)(): &3b03828f {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *69e9768e, *92970fb8, *57e42e2c, [button, false, Save]]]], is_whole: true}}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*67864219, [server, 0, GET, /members, {}, {}, '', b787be0b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *74b681e2
      elements:
      - *ca81cd2a
      - &a0e594d1 {ref: 7, role: link, name: Members, href: 'http://127.0.0.1:<port 0>/members', region: nav, on_screen: true}
      - *c3aebdf3
      - *ca64cfbd
      - {ref: 10, role: button, name: New member, section: Members, form: 1, submits: true, sends_to: /members/new, on_screen: true}
      - *c3677e1a
      - *ec46b4f4
      - *88b20579
      - *6bb41986
      - *2d3e24fc
      - *e3bfc77d
      - {ref: 17, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-8', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 18, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 5, submits: true, sends_to: /members/m-8/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: *4c5bc43d
    shownText: " \n\n  Home   Members   Letters   Tools     Member added  Members   New member      Name  Phone       Ada       Remove       Bob       Remove       Cy       Remove       Dee   555 0100    Remove        "
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, [aside, false, Member added], ['', false, Members], ['', false, [button, false, New member]], *ee912e6d]], is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new?', status: 303, body: f1=Dee&f2=555+0100&f3=Red&f4=&go=, kind: document}, *3b1dd817]}
test_a_redesign_is_healed_with_the_fewest_changes[other_page-added3-1]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- &11d16568
  action: click
  asked: [[server, 0, GET, /members, {}, {}, '', 7e5e4563]]
  documents: 1
  answers: &584bed34
    read: &b7e78899
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Members Letters Tools Members Name Phone Ada Remove Bob Remove Cy Remove
      elements:
      - *e8971758
      - *91007e08
      - *8b916897
      - *ffe04a62
      - &fc9b1588 {ref: 8, role: link, name: Ada, href: 'http://127.0.0.1:<port 0>/members/ada', row: [Ada, Remove], column: Name, section: Members, on_screen: true}
      - &ca64a83b {ref: 9, role: button, name: Remove, row: [Ada, Remove], section: Members, form: 1, submits: true, sends_to: /members/ada/remove, on_screen: true}
      - {ref: 10, role: link, name: Bob, href: 'http://127.0.0.1:<port 0>/members/bob', row: [Bob, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 11, role: button, name: Remove, row: [Bob, Remove], section: Members, form: 2, submits: true, sends_to: /members/bob/remove, on_screen: true}
      - {ref: 12, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 13, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 3, submits: true, sends_to: /members/cy/remove, on_screen: true}
      clues: {is_html: true, prose: 42, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMembers\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove", text_is_whole: true}
    (heal/covered.js)(...["New member", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &55a4f0f2 {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, Members], *e431a42d]], is_whole: true}
  happened: *f4198e18
- {action: aim 6, result: [0, 0]}
- &198d4f93 {action: click, asked: *72c9af63, documents: 1, answers: &e60abfba {read: *c264d570, '(heal/covered.js)(...["Name", ""])': false}, happened: *5620c7e7}
- *38267154
- {action: aim 1, result: [0, 0]}
- &39fa4dfb {action: click, asked: *40047974, documents: 1, answers: *6c9260bc, happened: *a98b5223}
- *38267154
- {action: aim 3, result: [0, 0]}
- &e769668e {action: click, asked: *72c9af63, documents: 1, answers: &2981a6f4 {read: *c264d570, '(heal/covered.js)(...["New member", ""])': false}, happened: *5620c7e7}
- *38267154
- {action: aim 4, result: [0, 0]}
- &44da4f68
  action: click
  asked: [*2a219181, [server, 0, GET, /tools, {}, {}, '', b6b91033]]
  documents: 1
  answers: &a51e9e0c
    read: &16328c2d
      url: http://127.0.0.1:<port 0>/tools
      subject: [Tools]
      text: Home Members Letters Tools Tools New member
      elements: [*ceb5eb12, *9bf8d19a, *9e2aaaa3, *72ae8ba8, {ref: 5, role: link, name: New member, href: 'http://127.0.0.1:<port 0>/members/new', section: Tools, on_screen: true}]
      clues: {is_html: true, prose: 15, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Tools], lines: "Home\nMembers\nLetters\nTools\nTools\nNew member", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, Tools], ['', false, New member]]], is_whole: true}
  happened: *7fee7a4e
- {action: aim 5, result: [0, 0]}
- &7fd82d4d {action: click, asked: [*051273f2], documents: 1, answers: *23e9949c, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *3b916ed4
- *8da62770
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *14e11b66
- *cea901af
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *a28d0667
- {action: leaveField, answers: {read: *ce4c8787, contentOf 8: *5b77029d}}
- {action: clear}
- *38267154
- {action: aim 4, result: [0, 0]}
- *44da4f68
- {action: aim 5, result: [0, 0]}
- *7fd82d4d
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *3b916ed4
- *8da62770
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *14e11b66
- *cea901af
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *a28d0667
- *4288e8f2
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*67864219, [server, 0, GET, /members, {}, {}, '', 365bb29b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: &2d8a9a79 Home Members Letters Tools Member added Members Name Phone Ada Remove Bob Remove Cy Remove Dee 555 0100 Remove
      elements:
      - *c4f38fb6
      - *8185e49d
      - *c98fa7bd
      - *6afedd10
      - *05ec6a0e
      - *0f31f78f
      - *69f1a7f2
      - *6c732afd
      - *c5bf48a0
      - *a7e1df68
      - {ref: 15, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-14', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 16, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-14/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: &69eb87bc {is_html: true, prose: 71, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMember added\nMembers\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n555 0100\nRemove", text_is_whole: true}
    shownText: &9a0d4bba " \n\n  Home   Members   Letters   Tools     Member added  Members     Name  Phone       Ada       Remove       Bob       Remove       Cy       Remove       Dee   555 0100    Remove        "
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): &e113c3be {tree: ['', false, '  ', *c399fc58, ['', false, [aside, false, Member added], ['', false, Members], *ee912e6d]], is_whole: true}
  happened: *8119f068
test_a_redesign_is_healed_with_the_fewest_changes[required unmarked-added6-0]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- &10bace8e {action: click, asked: &a8212553 [*8efcfe9f], documents: 1, answers: *464f3b4a, happened: *f4198e18}
- {action: aim 8, result: [0, 0]}
- &79714cc4
  action: click
  asked: &188ee314 [[server, 0, GET, /members/new, {}, {}, '', '76829677']]
  documents: 1
  answers: &3e30770b
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &aef3238d Home Members Letters Tools New member Name Phone Team Notes Locker Save
      elements:
      - *f84095db
      - *e35238bf
      - *1a3864ae
      - *7335493e
      - *c61dae07
      - *b9a7d963
      - *30b83b17
      - *895524af
      - &1c767778 {ref: 10, role: textbox, name: Locker, hint: f5, row: [Locker], section: New member, form: 1, on_screen: true, input_type: text}
      - &667a955e {ref: 11, role: button, name: Save, section: New member, form: 1, submits: true, on_screen: true}
      clues: &07cf6a2f {is_html: true, prose: 38, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nPhone\nTeam\nNotes\nLocker\nSave", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *645e5708, *855a2cdf, *b7a955d6, *57e42e2c, &01df2197 ['', false, ['', false, 'Locker ', [field, false, '']]], [button, false, Save]]]], is_whole: true}
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &59a766f4 {action: type "Dee", answers: {read: &cc71a146 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *aef3238d, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *b9a7d963, *30b83b17, *895524af, *1c767778, *667a955e], clues: *07cf6a2f}}}
- &8f5cad84
  action: leaveField
  answers:
    read: *cc71a146
    contentOf 6: &9d9ef5a0 {drawn: Dee, held: Dee, onward: [Dee, '', '', '', ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *855a2cdf, *b7a955d6, *57e42e2c, *01df2197, [button, false, Save]]]], is_whole: true}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- &295d587f {action: type "555 0100", answers: {read: &38335171 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *aef3238d, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *30b83b17, *895524af, *1c767778, *667a955e], clues: *07cf6a2f}}}
- &ad158738
  action: leaveField
  answers:
    read: *38335171
    contentOf 7: {drawn: 555 0100, held: 555 0100, onward: [555 0100, '', '', ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *b7a955d6, *57e42e2c, *01df2197, [button, false, Save]]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- &58e6fe03 {action: type "Red", answers: {read: &63a23143 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *aef3238d, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, *1c767778, *667a955e], clues: *07cf6a2f}}}
- &dc6f8a21
  action: leaveField
  answers:
    read: *63a23143
    contentOf 8: &d0ef290d {drawn: Red, held: Red, onward: [Red, '', ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *92970fb8, *57e42e2c, *01df2197, [button, false, Save]]]], is_whole: true}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /members/new, {}, {}, f1=Dee&f2=555+0100&f3=Red&f4=&f5=&go=, 5675fceb]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: Home Members Letters Tools New member Name Phone Team Notes Locker Locker is required. Save
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, {ref: 10, role: textbox, name: Locker, hint: f5, row: [Locker, Locker is required.], section: New member, form: 1, on_screen: true, input_type: text}, *667a955e]
      clues: {is_html: true, prose: 57, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nPhone\nTeam\nNotes\nLocker\nLocker is required.\nSave", text_is_whole: true}
    scrollToFaded "member added": null
  happened: &5c67fb37 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 200, body: f1=Dee&f2=555+0100&f3=Red&f4=&f5=&go=, kind: document}]}
- &27e5fb89 {action: 'open "http://127.0.0.1:<port 0>/members/new"', asked: *188ee314, documents: 1, answers: *3e30770b, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- *dc6f8a21
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- &dd143b8c
  action: type "42"
  answers:
    read: &16248646
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *aef3238d
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, {ref: 10, role: textbox, name: Locker, hint: f5, row: [Locker], section: New member, form: 1, on_screen: true, input_type: text, value: '42'}, *667a955e]
      clues: *07cf6a2f
- &94a079c7 {action: leaveField, answers: {read: *16248646, contentOf 10: &07ac5beb {drawn: '42', held: '42', onward: ['42'], is_an_editor: false}}}
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- *79714cc4
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- *dc6f8a21
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- *dd143b8c
- &8106d66d
  action: leaveField
  answers:
    read: *16248646
    contentOf 10: *07ac5beb
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *92970fb8, *57e42e2c, ['', false, ['', false, 'Locker ', [field, false, '42']]], [button, false, Save]]]], is_whole: true}
- {action: aim 11, result: [0, 0]}
- &0eb994f1
  action: click
  asked: [[server, 0, POST, /members/new, {}, {}, f1=Dee&f2=555+0100&f3=Red&f4=&f5=42&go=, f59db97e], [server, 0, GET, /members, {}, {}, '', '97401381']]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *74b681e2
      elements:
      - *c4f38fb6
      - *8185e49d
      - *c98fa7bd
      - *6afedd10
      - *e9faaacc
      - *9146cc25
      - *3f744787
      - *50878757
      - *a93302ef
      - *83f50389
      - *87ef1f04
      - &cac899eb {ref: 16, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-9', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - &6c83a702 {ref: 17, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-9/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: *4c5bc43d
    shownText: *e6dcba5d
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): *e8d802a0
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 303, body: f1=Dee&f2=555+0100&f3=Red&f4=&f5=42&go=, kind: document}, *3b1dd817]}
test_a_redesign_is_healed_with_the_fewest_changes[required-added5-0]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- *79714cc4
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- *dc6f8a21
- {action: aim 11, result: [0, 0]}
- action: click
  asked: &8a2b2477 [[server, 0, POST, /members/new, {}, {}, f1=Dee&f2=555+0100&f3=Red&f4=&f5=&go=, 8561e717]]
  documents: 1
  answers:
    read: &9f7e6996
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: Home Members Letters Tools New member Name Phone Team Notes Locker This is required. Save
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, {ref: 10, role: textbox, name: Locker, hint: f5, row: [Locker, This is required.], section: New member, form: 1, on_screen: true, input_type: text, error: This is required.}, *667a955e]
      notices: [{text: This is required., error: true}]
      clues: {is_html: true, prose: 55, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nPhone\nTeam\nNotes\nLocker\nThis is required.\nSave", text_is_whole: true}
    scrollToFaded "member added": null
  happened: *5c67fb37
- *27e5fb89
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- *dc6f8a21
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- *dd143b8c
- *94a079c7
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- *79714cc4
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- *dc6f8a21
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- *dd143b8c
- *8106d66d
- {action: aim 11, result: [0, 0]}
- *0eb994f1
test_a_redesign_is_healed_with_the_fewest_changes[stay accordion-added2-0]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- &dfb8342b
  action: click
  asked: &ab4de9f0 [[server, 0, GET, /members/new, {}, {}, '', 32c5def3]]
  documents: 1
  answers: &cabec755
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &76e61a88 Home Members Letters Tools New member Name Reach Team Notes Save Save and continue editing
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *4b079b27, *3a9cc4b8, *30b83b17, *895524af, *7e75caf1, &b0d78e55 {ref: 11, role: button, name: Save and continue editing, section: New member, form: 1, submits: true, on_screen: true}]
      clues: &17e850bc {is_html: true, prose: 57, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nReach\nTeam\nNotes\nSave\nSave and continue editing", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *645e5708, ['', false, ['', false, Reach]], *b7a955d6, *57e42e2c, [button, false, Save], ' ', [button, false, Save and continue editing]]]], is_whole: true}
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &93b913e7 {action: type "Dee", answers: {read: &0f53e1c5 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *76e61a88, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *3a9cc4b8, *30b83b17, *895524af, *7e75caf1, *b0d78e55], clues: *17e850bc}}}
- action: leaveField
  answers:
    read: *0f53e1c5
    contentOf 6: *e0b16d2b
    (heal/covered.js)(...["Phone", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &64a7f88d {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, ['', false, ['', false, Reach]], *b7a955d6, *57e42e2c, [button, false, Save], ' ', [button, false, Save and continue editing]]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- {action: type "Red", answers: {read: &5b350b44 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *76e61a88, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *3a9cc4b8, *8334b73e, *895524af, *7e75caf1, *b0d78e55], clues: *17e850bc}}}
- {action: leaveField, answers: {read: *5b350b44, contentOf 8: *5b77029d, '(heal/covered.js)(...["Phone", ""])': false}}
- {action: 'open "http://127.0.0.1:<port 0>/members/new"', asked: *ab4de9f0, documents: 1, answers: *cabec755, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *93b913e7
- &8fb9c704 {action: leaveField, answers: {read: *0f53e1c5, contentOf 6: *e0b16d2b, window.__rlbdd && ( bdd/layout.js)(): *64a7f88d}}
- {action: aim 7, result: [0, 0]}
- &5a86ba67
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &29f25733 Home Members Letters Tools New member Name Reach Phone Team Notes Save Save and continue editing
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *ba970c82, {ref: 12, role: textbox, name: Phone, hint: f2, section: New member, form: 1, on_screen: true, input_type: text}, *30b83b17, *895524af, *7e75caf1, *b0d78e55]
      clues: &e3e2d524 {is_html: true, prose: 62, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nReach\nPhone\nTeam\nNotes\nSave\nSave and continue editing", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *d73e71e0, *b7a955d6, *57e42e2c, [button, false, Save], ' ', [button, false, Save and continue editing]]]], is_whole: true}
- {action: aim 12, result: [0, 0]}
- {action: click}
- {action: selectContents 12, result: true}
- &59188b13
  action: type "555 0100"
  answers:
    read: &a0ff7fd4
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *29f25733
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *ba970c82, &4ff9bc49 {ref: 12, role: textbox, name: Phone, hint: f2, section: New member, form: 1, on_screen: true, input_type: text, value: 555 0100}, *30b83b17, *895524af, *7e75caf1, *b0d78e55]
      clues: *e3e2d524
- &5f7d08fa
  action: leaveField
  answers:
    read: *a0ff7fd4
    contentOf 12: *fd39e3fb
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *69e9768e, *b7a955d6, *57e42e2c, [button, false, Save], ' ', [button, false, Save and continue editing]]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- &64fea2ba {action: type "Red", answers: {read: &b319018a {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *29f25733, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *ba970c82, *4ff9bc49, *8334b73e, *895524af, *7e75caf1, *b0d78e55], clues: *e3e2d524}}}
- {action: leaveField, answers: {read: *b319018a, contentOf 8: *5b77029d}}
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- *dfb8342b
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *93b913e7
- *8fb9c704
- {action: aim 7, result: [0, 0]}
- *5a86ba67
- {action: aim 12, result: [0, 0]}
- {action: click}
- {action: selectContents 12, result: true}
- *59188b13
- *5f7d08fa
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *64fea2ba
- action: leaveField
  answers:
    read: *b319018a
    contentOf 8: *5b77029d
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *69e9768e, *92970fb8, *57e42e2c, [button, false, Save], ' ', [button, false, Save and continue editing]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*67864219, [server, 0, GET, /members, {}, {}, '', d654b444]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *74b681e2
      elements:
      - *c4f38fb6
      - *8185e49d
      - *c98fa7bd
      - *6afedd10
      - *e9faaacc
      - *9146cc25
      - *3f744787
      - *50878757
      - *a93302ef
      - *83f50389
      - *87ef1f04
      - {ref: 16, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-8', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 17, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-8/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: *4c5bc43d
    shownText: *e6dcba5d
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): *e8d802a0
  happened: *8119f068
test_a_redesign_is_healed_with_the_fewest_changes[synonyms-added0-5]:
- {action: clear}
- *202ead4f
- {action: aim 2, result: [0, 0]}
- *8a4b890e
- {action: aim 8, result: [0, 0]}
- *9bb5b963
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *cfa81794
- *c4075b7a
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- &c857c0b2
  action: type "555 0100"
  answers:
    read: &25f8d47a
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *b23e5271
      elements: [*f84095db, *36277262, *1a3864ae, *7335493e, *bae86afd, &35d601bc {ref: 7, role: textbox, name: Mobile, hint: f2, row: [Mobile], section: New member, form: 1, on_screen: true, input_type: text, value: 555 0100}, *30b83b17, *895524af, *f5324767]
      clues: *58f189b1
- &63232eb8 {action: leaveField, answers: {read: *25f8d47a, contentOf 7: *fd39e3fb, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, *c044f9f3], is_whole: true}}}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- &f1b91c86 {action: type "Red", answers: {read: &79898c83 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *b23e5271, elements: [*f84095db, *36277262, *1a3864ae, *7335493e, *bae86afd, *35d601bc, *8334b73e, *895524af, *f5324767], clues: *58f189b1}}}
- &be8edfeb {action: leaveField, answers: {read: *79898c83, contentOf 8: *5b77029d, '(heal/covered.js)(...["Save", ""])': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, *797ab4b8], is_whole: true}}}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*dee88fe8, *67864219, *e6570d99, [server, 0, GET, /members, {}, {}, '', 300a245d]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: &44a250e2 Home Roster Letters Tools Member added Members Enlist Name Phone Ada Remove Bob Remove Cy Remove Dee 555 0100 Remove
      elements:
      - *c4f38fb6
      - *634237b0
      - *c98fa7bd
      - *6afedd10
      - *277cfea0
      - *9146cc25
      - *3f744787
      - *50878757
      - *a93302ef
      - *83f50389
      - *87ef1f04
      - &ae775707 {ref: 16, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-4', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - &4eae83f7 {ref: 17, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-4/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: &b37d9751 {is_html: true, prose: 77, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nRoster\nLetters\nTools\nMember added\nMembers\nEnlist\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n555 0100\nRemove", text_is_whole: true}
    shownText: &81074d70 " \n\n  Home   Roster   Letters   Tools     Member added  Members  Enlist     Name  Phone       Ada       Remove       Bob       Remove       Cy       Remove       Dee   555 0100    Remove        "
    areCovered [[41, 53]]: false
    window.__rlbdd && ( bdd/layout.js)(): &73e5614b {tree: ['', false, '  ', *fd5498bc, ['', false, [aside, false, Member added], ['', false, Members], ['', false, Enlist], *ee912e6d]], is_whole: true}
  happened: *8119f068
test_a_redesign_is_healed_with_the_fewest_changes[terms-added7-0]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members/new, {}, {}, '', 0a24749b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &2667aaad Home Members Letters Tools New member Name Phone Team Notes I accept the rules Save
      elements:
      - *f84095db
      - *e35238bf
      - *1a3864ae
      - *7335493e
      - *c61dae07
      - *b9a7d963
      - *30b83b17
      - *895524af
      - &a0f3b60c {ref: 10, role: checkbox, name: I accept the rules, section: New member, form: 1, on_screen: true, input_type: checkbox}
      - &f73b2441 {ref: 11, role: button, name: Save, section: New member, form: 1, submits: true, disabled: true, on_screen: true}
      clues: &2d5c4ffa {is_html: true, prose: 50, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nPhone\nTeam\nNotes\nI accept the rules\nSave", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *645e5708, *855a2cdf, *b7a955d6, *57e42e2c, [button, false, ' I accept the rules'], [button, false, Save]]]], is_whole: true}
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- {action: type "Dee", answers: {read: &d05c798f {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *2667aaad, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *b9a7d963, *30b83b17, *895524af, *a0f3b60c, *f73b2441], clues: *2d5c4ffa}}}
- action: leaveField
  answers:
    read: *d05c798f
    contentOf 6: {drawn: Dee, held: Dee, onward: [Dee, '', '', '', 'on'], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *855a2cdf, *b7a955d6, *57e42e2c, [button, false, ' I accept the rules'], [button, false, Save]]]], is_whole: true}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "555 0100", answers: {read: &13037392 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *2667aaad, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *30b83b17, *895524af, *a0f3b60c, *f73b2441], clues: *2d5c4ffa}}}
- action: leaveField
  answers:
    read: *13037392
    contentOf 7: {drawn: 555 0100, held: 555 0100, onward: [555 0100, '', '', 'on'], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *b7a955d6, *57e42e2c, [button, false, ' I accept the rules'], [button, false, Save]]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- {action: type "Red", answers: {read: &c4af7c7d {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *2667aaad, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, *a0f3b60c, *f73b2441], clues: *2d5c4ffa}}}
- action: leaveField
  answers:
    read: *c4af7c7d
    contentOf 8: {drawn: Red, held: Red, onward: [Red, '', 'on'], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *92970fb8, *57e42e2c, [button, false, ' I accept the rules'], [button, false, Save]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *2667aaad
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, {ref: 10, role: checkbox, name: I accept the rules, section: New member, form: 1, on_screen: true, input_type: checkbox, checked: true}, *667a955e]
      clues: *2d5c4ffa
    contentOf 10: {held: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *92970fb8, *57e42e2c, ['', false, ' I accept the rules'], [button, false, Save]]]], is_whole: true}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [*67864219, &454f5810 [server, 0, GET, /members, {}, {}, '', 3101f7ec]]
  documents: 1
  answers: &e70c5d82
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *74b681e2
      elements: [*c4f38fb6, *8185e49d, *c98fa7bd, *6afedd10, *e9faaacc, *9146cc25, *3f744787, *50878757, *a93302ef, *83f50389, *87ef1f04, *ae775707, *4eae83f7]
      notices: [{text: Member added}]
      clues: *4c5bc43d
    shownText: *e6dcba5d
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): *e8d802a0
  happened: *8119f068
test_a_redesign_is_healed_with_the_fewest_changes[twins-added9-2]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members/new, {}, {}, '', 9313e4fa]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &de6e132f Home Members Letters Tools Newsletter Name Save New member Name Phone Team Notes Save
      elements:
      - *b74be83c
      - *0a0952e7
      - *8e22c4f6
      - *30bad67f
      - &b0db2b6e {ref: 7, role: textbox, name: Name, hint: n, section: Newsletter, region: nav, form: 1, on_screen: true, input_type: text}
      - &c4ba89f2 {ref: 8, role: button, name: Save, section: Newsletter, region: nav, form: 1, submits: true, sends_to: /letters, on_screen: true}
      - {ref: 9, role: textbox, name: Name, hint: f1, row: [Name], section: New member, form: 2, on_screen: true, input_type: text}
      - &c58f072a {ref: 10, role: textbox, name: Phone, hint: f2, row: [Phone], section: New member, form: 2, on_screen: true, input_type: text}
      - &aaee1cf0 {ref: 11, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 2, on_screen: true, input_type: text}
      - &df2b14fa {ref: 12, role: textbox, name: Notes, hint: f4, row: [Notes], section: New member, form: 2, on_screen: true, input_type: text}
      - &d5b34603 {ref: 13, role: button, name: Save, section: New member, form: 2, submits: true, on_screen: true}
      clues: &656f0843 {is_html: true, prose: 32, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Newsletter, New member], lines: "Home\nMembers\nLetters\nTools\nNewsletter\nName\nSave\nNew member\nName\nPhone\nTeam\nNotes\nSave", text_is_whole: true}
    (heal/covered.js)(...["Name", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, &b345cacc ['', false, ['', false, Newsletter], ['', false, ' ', ['', false, 'Name ', [field, false, '']], [button, false, Save]]], ['', false, New member], *2440d865]], is_whole: true}
  happened: *505e3931
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- action: type "Dee"
  answers:
    read: &4e54a398
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *de6e132f
      elements: [*b74be83c, *0a0952e7, *8e22c4f6, *30bad67f, *b0db2b6e, *c4ba89f2, &3844ed1e {ref: 9, role: textbox, name: Name, hint: f1, row: [Name], section: New member, form: 2, on_screen: true, input_type: text, value: Dee}, *c58f072a, *aaee1cf0, *df2b14fa, *d5b34603]
      clues: *656f0843
- {action: leaveField, answers: {read: *4e54a398, contentOf 9: *e0b16d2b, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, *b345cacc, ['', false, New member], *278d1fae]], is_whole: true}}}
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- action: type "555 0100"
  answers:
    read: &0f7f0534
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *de6e132f
      elements: [*b74be83c, *0a0952e7, *8e22c4f6, *30bad67f, *b0db2b6e, *c4ba89f2, *3844ed1e, &db012ae5 {ref: 10, role: textbox, name: Phone, hint: f2, row: [Phone], section: New member, form: 2, on_screen: true, input_type: text, value: 555 0100}, *aaee1cf0, *df2b14fa, *d5b34603]
      clues: *656f0843
- {action: leaveField, answers: {read: *0f7f0534, contentOf 10: *fd39e3fb, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, *b345cacc, ['', false, New member], *e84a5ff1]], is_whole: true}}}
- {action: aim 11, result: [0, 0]}
- {action: click}
- {action: selectContents 11, result: true}
- action: type "Red"
  answers:
    read: &a3a3ed6d
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *de6e132f
      elements: [*b74be83c, *0a0952e7, *8e22c4f6, *30bad67f, *b0db2b6e, *c4ba89f2, *3844ed1e, *db012ae5, {ref: 11, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 2, on_screen: true, input_type: text, value: Red}, *df2b14fa, *d5b34603]
      clues: *656f0843
- {action: leaveField, answers: {read: *a3a3ed6d, contentOf 11: *5b77029d, '(heal/covered.js)(...["Save", ""])': false, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, *b345cacc, ['', false, New member], *ff459e20]], is_whole: true}}}
- {action: aim 13, result: [0, 0]}
- {action: click, asked: [*dee88fe8, *67864219, *e6570d99, *454f5810], documents: 1, answers: *e70c5d82, happened: *8119f068}
test_a_redesign_is_healed_with_the_fewest_changes[wizard-added8-0]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- action: click
  asked: &68ab96a4 [[server, 0, GET, /members/new, {}, {}, '', a010ecb9]]
  documents: 1
  answers:
    read: &3ce29051
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &37a9ac36 Home Members Letters Tools New member Team Notes Next
      elements:
      - *f84095db
      - *e35238bf
      - *1a3864ae
      - *7335493e
      - {ref: 6, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 1, on_screen: true, input_type: text}
      - &f349be9e {ref: 7, role: textbox, name: Notes, hint: f4, row: [Notes], section: New member, form: 1, on_screen: true, input_type: text}
      - &cc0ee1ac {ref: 8, role: button, name: Next, section: New member, form: 1, submits: true, on_screen: true}
      clues: &f5ec99c6 {is_html: true, prose: 23, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nTeam\nNotes\nNext", text_is_whole: true}
    (heal/covered.js)(...["Name", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &a25c7cbc {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *b7a955d6, *57e42e2c, [button, false, Next]]]], is_whole: true}
  happened: *505e3931
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [&bd3dbaef [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 0, body: f3=&f4=&next=1, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /members/new, {}, {}, f3=&f4=&next=1, 58da046f]]
  documents: 1
  answers: &e022e5df
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &82a5bda6 Home Members Letters Tools New member Name Phone Save
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *c61dae07, *b9a7d963, &d8c856d2 {ref: 8, role: button, name: Save, section: New member, form: 1, submits: true, on_screen: true}]
      clues: &da44a32d {is_html: true, prose: 23, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nPhone\nSave", text_is_whole: true}
    busy 2500 false: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *645e5708, *855a2cdf, [button, false, Save]]]], is_whole: true}
  happened: &09116261 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 200, body: f3=&f4=&next=1, kind: document}]}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &05d220b1 {action: type "Dee", answers: {read: &683cce5e {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *82a5bda6, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *b9a7d963, *d8c856d2], clues: *da44a32d}}}
- &01931bcd
  action: leaveField
  answers:
    read: *683cce5e
    contentOf 6: &e7626241 {drawn: Dee, held: Dee, onward: [Dee, ''], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *855a2cdf, [button, false, Save]]]], is_whole: true}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- &f9c9da87 {action: type "555 0100", answers: {read: &a5a5c457 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *82a5bda6, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *d8c856d2], clues: *da44a32d}}}
- {action: leaveField, answers: {read: *a5a5c457, contentOf 7: &61e20c28 {drawn: 555 0100, held: 555 0100, onward: [555 0100], is_an_editor: false}, '(heal/covered.js)(...["Team", ""])': false}}
- {action: 'open "http://127.0.0.1:<port 0>/members/new"', asked: *68ab96a4, documents: 1, answers: &2d25fa04 {read: *3ce29051, window.__rlbdd && ( bdd/layout.js)(): *a25c7cbc}, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &0c8df126
  action: type "Red"
  answers:
    read: &420af9f3
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *37a9ac36
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, {ref: 6, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 1, on_screen: true, input_type: text, value: Red}, *f349be9e, *cc0ee1ac]
      clues: *f5ec99c6
- action: leaveField
  answers: {read: *420af9f3, contentOf 6: *5b77029d, '(heal/covered.js)(...["Name", ""])': false, window.__rlbdd && ( bdd/layout.js)(): &c823d46f {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *92970fb8, *57e42e2c, [button, false, Next]]]], is_whole: true}}
- {action: aim 8, result: [0, 0]}
- &e8ca9979
  action: click
  asked: [&2f4acabb [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 0, body: f3=Red&f4=&next=1, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /members/new, {}, {}, f3=Red&f4=&next=1, de9425cb]]
  documents: 1
  answers: *e022e5df
  happened: &bd01715b {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 200, body: f3=Red&f4=&next=1, kind: document}]}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *05d220b1
- *01931bcd
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *f9c9da87
- {action: leaveField, answers: {read: *a5a5c457, contentOf 7: *61e20c28}}
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- {action: click, asked: *68ab96a4, documents: 1, answers: *2d25fa04, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *0c8df126
- {action: leaveField, answers: {read: *420af9f3, contentOf 6: *5b77029d, window.__rlbdd && ( bdd/layout.js)(): *c823d46f}}
- {action: aim 8, result: [0, 0]}
- *e8ca9979
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *05d220b1
- *01931bcd
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *f9c9da87
- {action: leaveField, answers: {read: *a5a5c457, contentOf 7: *61e20c28, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, [button, false, Save]]]], is_whole: true}}}
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /members/new, {}, {}, f3=Red&was=1&f1=Dee&f2=555+0100&go=, f59db97e], [server, 0, GET, /members, {}, {}, '', 6b21117e]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *74b681e2
      elements:
      - *c4f38fb6
      - *8185e49d
      - *c98fa7bd
      - *6afedd10
      - *e9faaacc
      - *9146cc25
      - *3f744787
      - *50878757
      - *a93302ef
      - *83f50389
      - *87ef1f04
      - {ref: 16, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-11', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 17, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-11/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: *4c5bc43d
    shownText: *e6dcba5d
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): *e8d802a0
  happened: &f5248773 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 303, body: f3=Red&was=1&f1=Dee&f2=555+0100&go=, kind: document}, *3b1dd817]}
test_a_regression_is_reported_even_if_another_route_works[covered spare-is covered]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members/new, {}, {}, '', 0dfa2123]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &025c1fe2 Home Members Letters Tools New member Name Phone Team Notes Save Submit
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *c61dae07, *b9a7d963, *30b83b17, *895524af, &2f434b75 {ref: 10, role: button, name: Submit, section: New member, form: 1, submits: true, on_screen: true}]
      clues: &146cbabe {is_html: true, prose: 38, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: &78136244 "Home\nMembers\nLetters\nTools\nNew member\nName\nPhone\nTeam\nNotes\nSave\nSubmit", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *645e5708, *855a2cdf, *b7a955d6, *57e42e2c, ['', false, [button, false, Save]], ' ', [button, false, Submit]]]], is_whole: true}
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- {action: type "Dee", answers: {read: &ca218bc6 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *b9a7d963, *30b83b17, *895524af, *2f434b75], clues: *146cbabe}}}
- action: leaveField
  answers:
    read: *ca218bc6
    contentOf 6: *e0b16d2b
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *855a2cdf, *b7a955d6, *57e42e2c, ['', false, [button, false, Save]], ' ', [button, false, Submit]]]], is_whole: true}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "555 0100", answers: {read: &00b5f1e1 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *30b83b17, *895524af, *2f434b75], clues: *146cbabe}}}
- action: leaveField
  answers:
    read: *00b5f1e1
    contentOf 7: *fd39e3fb
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *b7a955d6, *57e42e2c, ['', false, [button, false, Save]], ' ', [button, false, Submit]]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- {action: type "Red", answers: {read: &30ea0454 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, *2f434b75], clues: *146cbabe}}}
- {action: leaveField, answers: {read: *30ea0454, contentOf 8: *5b77029d, '(heal/covered.js)(...["Save", ""])': true}}
test_a_regression_is_reported_even_if_another_route_works[crash synonyms-answered 500]:
- {action: clear}
- *202ead4f
- {action: aim 2, result: [0, 0]}
- *8a4b890e
- {action: aim 8, result: [0, 0]}
- *9bb5b963
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *cfa81794
- *c4075b7a
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *c857c0b2
- *63232eb8
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *f1b91c86
- *be8edfeb
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*dee88fe8, [server, 0, POST, /members/new, {}, {}, f1=Dee&f2=555+0100&f3=Red&f4=&go=, e299acf9]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [Internal Server Error]
      text: Internal Server Error
      clues:
        is_html: true
        prose: 21
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Internal Server Error]
        passages: [{own: Internal Server Error, text: Internal Server Error, caption: 'function done() { document.body.append("', quoted: false, ref: 1}]
        lines: Internal Server Error
        text_is_whole: true
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 500, body: f1=Dee&f2=555+0100&f3=Red&f4=&go=, kind: document}]}
test_a_regression_is_reported_even_if_another_route_works[dead spare-does nothing]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members/new, {}, {}, '', 55647a7a]]
  documents: 1
  answers: &b3cf5c4b
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *025c1fe2
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *c61dae07, *b9a7d963, *30b83b17, *895524af, &11f6c5d1 {ref: 10, role: button, name: Save, section: New member, form: 1, on_screen: true}, &a7e68722 {ref: 11, role: button, name: Submit, section: New member, form: 1, submits: true, on_screen: true}]
      clues: *146cbabe
    window.__rlbdd && ( bdd/layout.js)(): &63338df7 {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *645e5708, *855a2cdf, *b7a955d6, *57e42e2c, [button, false, Save], ' ', [button, false, Submit]]]], is_whole: true}
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &3848efb4 {action: type "Dee", answers: {read: &1519750f {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *b9a7d963, *30b83b17, *895524af, *11f6c5d1, *a7e68722], clues: *146cbabe}}}
- &25d971be
  action: leaveField
  answers:
    read: *1519750f
    contentOf 6: *e0b16d2b
    window.__rlbdd && ( bdd/layout.js)(): &498d6ebc {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *855a2cdf, *b7a955d6, *57e42e2c, [button, false, Save], ' ', [button, false, Submit]]]], is_whole: true}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- &54881de5 {action: type "555 0100", answers: {read: &3523bf5c {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *30b83b17, *895524af, *11f6c5d1, *a7e68722], clues: *146cbabe}}}
- &ca7768c8
  action: leaveField
  answers:
    read: *3523bf5c
    contentOf 7: *fd39e3fb
    window.__rlbdd && ( bdd/layout.js)(): &01d2c984 {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *b7a955d6, *57e42e2c, [button, false, Save], ' ', [button, false, Submit]]]], is_whole: true}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- &f57d448b {action: type "Red", answers: {read: &e5d69b4e {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: &06933069 [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, *11f6c5d1, *a7e68722], clues: *146cbabe}}}
- &a8bc6ae8
  action: leaveField
  answers:
    read: *e5d69b4e
    contentOf 8: *5b77029d
    window.__rlbdd && ( bdd/layout.js)(): &43cceb8a {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *92970fb8, *57e42e2c, [button, false, Save], ' ', [button, false, Submit]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- action: click
  answers: &61361b75
    read: {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: *06933069, clues: {is_html: true, prose: 38, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], idle_click: true, lines: *78136244, text_is_whole: true}}
    scrollToFaded "member added": null
test_a_regression_is_reported_even_if_another_route_works[disabled spare-is disabled]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members/new, {}, {}, '', 9494dd86]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *025c1fe2
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *c61dae07, *b9a7d963, *30b83b17, *895524af, &afcd610c {ref: 10, role: button, name: Save, section: New member, form: 1, submits: true, disabled: true, on_screen: true}, *a7e68722]
      clues: *146cbabe
    window.__rlbdd && ( bdd/layout.js)(): *63338df7
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- {action: type "Dee", answers: {read: &15a349c2 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *b9a7d963, *30b83b17, *895524af, *afcd610c, *a7e68722], clues: *146cbabe}}}
- {action: leaveField, answers: {read: *15a349c2, contentOf 6: *e0b16d2b, window.__rlbdd && ( bdd/layout.js)(): *498d6ebc}}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "555 0100", answers: {read: &db73f2b2 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *30b83b17, *895524af, *afcd610c, *a7e68722], clues: *146cbabe}}}
- {action: leaveField, answers: {read: *db73f2b2, contentOf 7: *fd39e3fb, window.__rlbdd && ( bdd/layout.js)(): *01d2c984}}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- {action: type "Red", answers: {read: &6b4916da {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, *afcd610c, *a7e68722], clues: *146cbabe}}}
- {action: leaveField, answers: {read: *6b4916da, contentOf 8: *5b77029d, window.__rlbdd && ( bdd/layout.js)(): *43cceb8a}}
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- action: type "This text was entered by an automated test."
  answers:
    read: &66fa143a
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *025c1fe2
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, {ref: 9, role: textbox, name: Notes, hint: f4, row: [Notes], section: New member, form: 1, on_screen: true, input_type: text, value: This text was entered by an automated test.}, *afcd610c, *a7e68722]
      clues: *146cbabe
- {action: leaveField, answers: {read: *66fa143a, contentOf 9: {drawn: This text was entered by an automated test., held: This text was entered by an automated test., onward: [This text was entered by an automated test.], is_an_editor: false}}}
test_a_regression_is_reported_even_if_another_route_works[forgets accordion-expected a row with "Dee"]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- &5bc1f8d6 {action: click, asked: *c1b768fe, documents: 1, answers: &784ebb9b {read: {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *dcdbcc91, elements: *6a1a2c5b, clues: *d36efac5}, window.__rlbdd && ( bdd/layout.js)(): *346048ef}, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &fe7e73b6 {action: type "Dee", answers: {read: &af295e52 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *dcdbcc91, elements: *cf9fe69e, clues: *d36efac5}}}
- {action: leaveField, answers: {read: *af295e52, contentOf 6: *e0b16d2b, '(heal/covered.js)(...["Phone", ""])': false, window.__rlbdd && ( bdd/layout.js)(): *c38341ca}}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- {action: type "Red", answers: {read: &7274d1c1 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *dcdbcc91, elements: *2ccf3818, clues: *d36efac5}}}
- {action: leaveField, answers: {read: *7274d1c1, contentOf 8: *5b77029d, '(heal/covered.js)(...["Phone", ""])': false}}
- {action: 'open "http://127.0.0.1:<port 0>/members/new"', asked: *c1b768fe, documents: 1, answers: *784ebb9b, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *fe7e73b6
- &cf3c8ea7 {action: leaveField, answers: {read: *af295e52, contentOf 6: *e0b16d2b, window.__rlbdd && ( bdd/layout.js)(): *c38341ca}}
- {action: aim 7, result: [0, 0]}
- &859443be {action: click, answers: {read: {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *1f60d160, elements: *3791a40f, clues: *56de0a22}, window.__rlbdd && ( bdd/layout.js)(): *ddc93e06}}
- {action: aim 11, result: [0, 0]}
- {action: click}
- {action: selectContents 11, result: true}
- &3c1e2e60 {action: type "555 0100", answers: {read: &d2030f01 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *1f60d160, elements: *40f2e629, clues: *56de0a22}}}
- &265f2494 {action: leaveField, answers: {read: *d2030f01, contentOf 11: *fd39e3fb, window.__rlbdd && ( bdd/layout.js)(): *85ad9dc1}}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- &d0ade11a {action: type "Red", answers: {read: &151f5b03 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *1f60d160, elements: *edd0dc9d, clues: *56de0a22}}}
- {action: leaveField, answers: {read: *151f5b03, contentOf 8: *5b77029d}}
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- *5bc1f8d6
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *fe7e73b6
- *cf3c8ea7
- {action: aim 7, result: [0, 0]}
- *859443be
- {action: aim 11, result: [0, 0]}
- {action: click}
- {action: selectContents 11, result: true}
- *3c1e2e60
- *265f2494
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *d0ade11a
- {action: leaveField, answers: {read: *151f5b03, contentOf 8: *5b77029d, window.__rlbdd && ( bdd/layout.js)(): *3b03828f}}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*67864219, [server, 0, GET, /members, {}, {}, '', fc579c74]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Members Letters Tools Member added Members New member Name Phone Ada Remove Bob Remove Cy Remove
      elements: *b2c5b6df
      notices: [{text: Member added}]
      clues: {is_html: true, prose: 64, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMember added\nMembers\nNew member\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove", text_is_whole: true}
    shownText: " \n\n  Home   Members   Letters   Tools     Member added  Members  New member     Name  Phone       Ada       Remove       Bob       Remove       Cy       Remove        "
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, [aside, false, Member added], ['', false, Members], ['', false, New member], *e431a42d]], is_whole: true}
    scrollToFaded "dee": null
  happened: *8119f068
test_a_regression_is_reported_even_if_another_route_works[no_phone-"Phone"]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members/new, {}, {}, '', 67d27bc8]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &36ede1cf Home Members Letters Tools New member Name Fax Sponsor Team Notes Save
      elements:
      - *f84095db
      - *e35238bf
      - *1a3864ae
      - *7335493e
      - *c61dae07
      - &09057d33 {ref: 7, role: textbox, name: Fax, hint: f7, row: [Fax], section: New member, form: 1, on_screen: true, input_type: text}
      - &d8b8ff3d {ref: 8, role: textbox, name: Sponsor, hint: f8, row: [Sponsor], section: New member, form: 1, on_screen: true, input_type: text}
      - &f1afe83a {ref: 9, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 1, on_screen: true, input_type: text}
      - &4e8e655f {ref: 10, role: textbox, name: Notes, hint: f4, row: [Notes], section: New member, form: 1, on_screen: true, input_type: text}
      - *667a955e
      clues: &9f051a31 {is_html: true, prose: 37, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nFax\nSponsor\nTeam\nNotes\nSave", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - *c399fc58
      - ['', false, ['', false, New member], ['', false, *645e5708, &98b5e174 ['', false, ['', false, 'Fax ', [field, false, '']]], &4889caf1 ['', false, ['', false, 'Sponsor ', [field, false, '']]], *b7a955d6, *57e42e2c, [button, false, Save]]]
      is_whole: true
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- {action: type "Dee", answers: {read: &1d37d3de {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *36ede1cf, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *09057d33, *d8b8ff3d, *f1afe83a, *4e8e655f, *667a955e], clues: *9f051a31}}}
- action: leaveField
  answers:
    read: *1d37d3de
    contentOf 6: *9d9ef5a0
    (heal/covered.js)(...["Phone", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *98b5e174, *4889caf1, *b7a955d6, *57e42e2c, [button, false, Save]]]], is_whole: true}
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- action: type "Red"
  answers:
    read: &28df3e91
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *36ede1cf
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *09057d33, *d8b8ff3d, {ref: 9, role: textbox, name: Team, hint: f3, row: [Team], section: New member, form: 1, on_screen: true, input_type: text, value: Red}, *4e8e655f, *667a955e]
      clues: *9f051a31
- {action: leaveField, answers: {read: *28df3e91, contentOf 9: *5b77029d, '(heal/covered.js)(...["Phone", ""])': false}}
test_a_regression_is_reported_even_if_another_route_works[refuses spare-could not be done]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members/new, {}, {}, '', cc9960da]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *c61dae07, *b9a7d963, *30b83b17, *895524af, *7e75caf1, *a7e68722], clues: *146cbabe}, window.__rlbdd && ( bdd/layout.js)(): *63338df7}
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- {action: type "Dee", answers: {read: &a8664444 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *b9a7d963, *30b83b17, *895524af, *7e75caf1, *a7e68722], clues: *146cbabe}}}
- {action: leaveField, answers: {read: *a8664444, contentOf 6: *e0b16d2b, window.__rlbdd && ( bdd/layout.js)(): *498d6ebc}}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "555 0100", answers: {read: &63d6fbb6 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *30b83b17, *895524af, *7e75caf1, *a7e68722], clues: *146cbabe}}}
- {action: leaveField, answers: {read: *63d6fbb6, contentOf 7: *fd39e3fb, window.__rlbdd && ( bdd/layout.js)(): *01d2c984}}
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- {action: type "Red", answers: {read: &bdfa6cf4 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *025c1fe2, elements: &47932460 [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, *7e75caf1, *a7e68722], clues: *146cbabe}}}
- {action: leaveField, answers: {read: *bdfa6cf4, contentOf 8: *5b77029d, window.__rlbdd && ( bdd/layout.js)(): *43cceb8a}}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /members/new, {}, {}, f1=Dee&f2=555+0100&f3=Red&f4=&go=, a5e35bcd]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: Home Members Letters Tools That could not be done. New member Name Phone Team Notes Save Submit
      elements: *47932460
      notices: [{text: That could not be done., error: true}]
      clues: {is_html: true, prose: 61, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nThat could not be done.\nNew member\nName\nPhone\nTeam\nNotes\nSave\nSubmit", text_is_whole: true}
    scrollToFaded "member added": null
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 200, body: f1=Dee&f2=555+0100&f3=Red&f4=&go=, kind: document}]}
test_a_regression_is_reported_even_if_another_route_works[throws spare-nothing is not defined]:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *10bace8e
- {action: aim 8, result: [0, 0]}
- {action: click, asked: [[server, 0, GET, /members/new, {}, {}, '', 8fee654d]], documents: 1, answers: *b3cf5c4b, happened: *505e3931}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *3848efb4
- *25d971be
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *54881de5
- *ca7768c8
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *f57d448b
- *a8bc6ae8
- {action: aim 10, result: [0, 0]}
- {action: click, answers: *61361b75, happened: {exceptions: [{message: 'ReferenceError: nothing is not defined', script_url: 'http://127.0.0.1:<port 0>/members/new'}]}}
test_a_repair_is_tried_first_in_later_scenarios:
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *11d16568
- {action: aim 6, result: [0, 0]}
- *198d4f93
- *38267154
- {action: aim 1, result: [0, 0]}
- *39fa4dfb
- *38267154
- {action: aim 3, result: [0, 0]}
- *e769668e
- *38267154
- {action: aim 4, result: [0, 0]}
- *44da4f68
- {action: aim 5, result: [0, 0]}
- *79714cc4
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- {action: leaveField, answers: {read: *63a23143, contentOf 8: *d0ef290d}}
- {action: clear}
- *38267154
- {action: aim 4, result: [0, 0]}
- *44da4f68
- {action: aim 5, result: [0, 0]}
- *79714cc4
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- *dc6f8a21
- {action: aim 11, result: [0, 0]}
- {action: click, asked: *8a2b2477, documents: 1, answers: {read: *9f7e6996}, happened: *5c67fb37}
- {action: clear}
- *38267154
- {action: aim 4, result: [0, 0]}
- *44da4f68
- {action: aim 5, result: [0, 0]}
- *79714cc4
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- *dc6f8a21
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- &266e097e
  action: type "Test"
  answers:
    read: &dde44703
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *aef3238d
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *48b72e28, *8334b73e, *895524af, {ref: 10, role: textbox, name: Locker, hint: f5, row: [Locker], section: New member, form: 1, on_screen: true, input_type: text, value: Test}, *667a955e]
      clues: *07cf6a2f
- &c650cea7
  action: leaveField
  answers:
    read: *dde44703
    contentOf 10: &ece795db {drawn: Test, held: Test, onward: [Test], is_an_editor: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *256f7f4e, *92970fb8, *57e42e2c, &f868b2cb ['', false, ['', false, 'Locker ', [field, false, Test]]], [button, false, Save]]]], is_whole: true}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [&23e6248a [server, 0, POST, /members/new, {}, {}, f1=Dee&f2=555+0100&f3=Red&f4=&f5=Test&go=, f59db97e], [server, 0, GET, /members, {}, {}, '', 756f86a2]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *2d8a9a79
      elements: &2e5dae79
      - *c4f38fb6
      - *8185e49d
      - *c98fa7bd
      - *6afedd10
      - *05ec6a0e
      - *0f31f78f
      - *69f1a7f2
      - *6c732afd
      - *c5bf48a0
      - *a7e1df68
      - {ref: 15, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-18', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 16, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-18/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: *69eb87bc
    shownText: *9a0d4bba
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): *e113c3be
  happened: &48edf8d3 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 303, body: f1=Dee&f2=555+0100&f3=Red&f4=&f5=Test&go=, kind: document}, *3b1dd817]}
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[server, 0, GET, /members, {}, {}, '', 394fca0f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Members Letters Tools Members Name Phone Ada Remove Bob Remove Cy Remove Dee 555 0100 Remove
      elements: *2e5dae79
      clues: {is_html: true, prose: 59, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMembers\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n555 0100\nRemove", text_is_whole: true}
    (heal/covered.js)(...["New member", ""]): false
  happened: *f4198e18
- *38267154
- {action: aim 4, result: [0, 0]}
- *44da4f68
- {action: aim 5, result: [0, 0]}
- *79714cc4
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- *dc6f8a21
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- *266e097e
- {action: leaveField, answers: {read: *dde44703, contentOf 10: *ece795db}}
- {action: clear}
- *38267154
- {action: aim 4, result: [0, 0]}
- *44da4f68
- {action: aim 5, result: [0, 0]}
- *79714cc4
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *59a766f4
- *8f5cad84
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *295d587f
- *ad158738
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- *58e6fe03
- *dc6f8a21
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- *266e097e
- *c650cea7
- {action: aim 11, result: [0, 0]}
- action: click
  asked: [*23e6248a, [server, 0, GET, /members, {}, {}, '', 6c24a9fd]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: Home Members Letters Tools Member added Members Name Phone Ada Remove Bob Remove Cy Remove Dee 555 0100 Remove Dee 555 0100 Remove
      elements:
      - *ca81cd2a
      - *a0e594d1
      - *c3aebdf3
      - *ca64cfbd
      - *9146cc25
      - *3f744787
      - *50878757
      - *a93302ef
      - *83f50389
      - *87ef1f04
      - {ref: 16, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-18', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 17, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-18/remove, on_screen: true}
      - {ref: 18, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-28', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 19, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 5, submits: true, sends_to: /members/m-28/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: {is_html: true, prose: 88, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Members], lines: "Home\nMembers\nLetters\nTools\nMember added\nMembers\nName\nPhone\nAda\nRemove\nBob\nRemove\nCy\nRemove\nDee\n555 0100\nRemove\nDee\n555 0100\nRemove", text_is_whole: true}
    shownText: " \n\n  Home   Members   Letters   Tools     Member added  Members     Name  Phone       Ada       Remove       Bob       Remove       Cy       Remove       Dee   555 0100    Remove       Dee   555 0100    Remove        "
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, [aside, false, Member added], ['', false, Members], [table, false, ['', false, *76a3dd17, *a7f8d0da, *82921610, *421af44e, *a16238c8, *a16238c8]]]], is_whole: true}
  happened: *48edf8d3
test_a_step_that_is_no_longer_asked_for_is_dropped:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>/letters"
  asked: [*889cc123]
  documents: 1
  answers:
    read: *c264d570
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - *c399fc58
      - ['', false, ['', false, Letters], ['', false, ' ', ['', false, 'Text ', [field, false, '']], ' ', [button, false, Save draft], ' ', [button, false, Send], ' ', ['', false, Start over]], ['', false, [item, false, Hello]]]
      is_whole: true
  happened: *5620c7e7
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- {action: type "Hello", answers: {read: &7f351a27 {url: 'http://127.0.0.1:<port 0>/letters', subject: [Letters], text: *cc527b0b, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *9d4e8965, *a0b80c8d, *240fd571, *4ecbb8f1], clues: *0062e407}}}
- action: leaveField
  answers:
    read: *7f351a27
    contentOf 6: *7f74a96a
    window.__rlbdd && ( bdd/layout.js)():
      tree:
      - ''
      - false
      - '  '
      - *c399fc58
      - ['', false, ['', false, Letters], ['', false, ' ', ['', false, 'Text ', [field, false, Hello]], ' ', [button, false, Save draft], ' ', [button, false, Send], ' ', ['', false, Start over]], ['', false, [item, false, Hello]]]
      is_whole: true
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /letters/send, {}, {}, text=Hello, acff881b], [server, 0, GET, /letters, {}, {}, '', e8d9f95b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/letters
      subject: [Letters]
      text: Home Members Letters Tools Letter sent Letters Text Save draft Send Start over Hello Hello
      elements: *071cf5c4
      notices: [{text: Letter sent}]
      clues: {is_html: true, prose: 56, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Letters], lines: "Home\nMembers\nLetters\nTools\nLetter sent\nLetters\nText\nSave draft\nSend\nStart over\nHello\nHello", text_is_whole: true}
    busy 2500 false: false
    (heal/covered.js)(...["Confirm", ""]): false
    shownText: " \n\n  Home   Members   Letters   Tools     Letter sent  Letters  \n           Text      Save draft   Send \n           Start over    Hello  Hello    "
    areCovered [[130, 135], [137, 142]]: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/letters/send', status: 303, body: text=Hello, kind: document}, *d90f284b]}
test_an_outcome_that_cannot_be_reached_gets_no_when:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/tools"', asked: &ae4e190f [*2c7f93fe], documents: 1, answers: {read: *5c192a50, scrollToFaded "export done": null}, happened: *7fee7a4e}
- {action: clear}
- &f7128947 {action: 'open "http://127.0.0.1:<port 0>/tools"', asked: *ae4e190f, documents: 1, answers: &a48bbaa2 {read: *5c192a50}, happened: *7fee7a4e}
- {action: aim 3, result: [0, 0]}
- {action: click, asked: *72c9af63, documents: 1, answers: &c27f41f4 {read: *c264d570}, happened: *5620c7e7}
- {action: aim 7, result: [0, 0]}
- action: click
  asked: [&b1c10442 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/letters/draft', status: 0, body: text=, kind: fetch}, true, true, b5bea41b], &1db24ffb [server, 0, POST, /letters/draft, {}, {}, text=, acff881b], *a78976f7, [server, 0, GET, /letters, {}, {}, '', 9f1c31bb]]
  documents: 1
  answers: &b567db26
    read:
      url: http://127.0.0.1:<port 0>/letters
      subject: [Letters]
      text: Home Members Letters Tools Draft saved Letters Text Save draft Send Start over Hello
      elements: *071cf5c4
      notices: [{text: Draft saved}]
      clues: {is_html: true, prose: 51, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Letters], lines: "Home\nMembers\nLetters\nTools\nDraft saved\nLetters\nText\nSave draft\nSend\nStart over\nHello", text_is_whole: true}
  happened: &06c78bb1 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/letters/draft', status: 303, body: text=, kind: document}, *d90f284b]}
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/letters/send', status: 0, body: text=, kind: fetch}, true, true, b5bea41b]]
  documents: 1
  answers: {read: {url: 'chrome-error://chromewebdata/', loading: true, clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', text_is_whole: true}}}
  happened: {failed: [{method: POST, url: 'http://127.0.0.1:<port 0>/letters/send', status: 0, body: text=, kind: document, failure: ERR_EMPTY_RESPONSE}]}
- {action: clear}
- *f7128947
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*a78976f7, [server, 0, GET, /letters, {}, {}, '', 7a1d9538]], documents: 1, answers: *c27f41f4, happened: *5620c7e7}
- {action: aim 7, result: [0, 0]}
- {action: click, asked: [*b1c10442, *1db24ffb, *a78976f7, [server, 0, GET, /letters, {}, {}, '', e8dd84d3]], documents: 1, answers: *b567db26, happened: *06c78bb1}
- {action: aim 7, result: [0, 0]}
- {action: click, asked: [*b1c10442, *1db24ffb, *a78976f7, [server, 0, GET, /letters, {}, {}, '', 1416594f]], documents: 1, answers: *b567db26, happened: *06c78bb1}
- {action: aim 3, result: [0, 0]}
- *50fcb0a4
- {action: aim 13, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/members/cy', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /members/cy, {}, {}, '', 0159d430]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/cy
      subject: [Cy]
      text: Home Members Letters Tools Cy Remove
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, {ref: 6, role: button, name: Remove, section: Cy, form: 1, submits: true, sends_to: /members/cy/remove, on_screen: true}]
      clues: {is_html: true, prose: 8, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Cy], lines: "Home\nMembers\nLetters\nTools\nCy\nRemove", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/members/cy', status: 200, kind: document}]}
- {action: aim 2, result: [0, 0]}
- *39fa4dfb
- {action: aim 4, result: [0, 0]}
- &dbb6d894 {action: click, asked: *a3cdc56a, documents: 1, answers: *a48bbaa2, happened: *7fee7a4e}
- {action: aim 2, result: [0, 0]}
- *50fcb0a4
- {action: aim 11, result: [0, 0]}
- {action: click, asked: *0d7a31cf, documents: 1, answers: {read: *e5fe5d96}, happened: *77961de5}
- {action: aim 4, result: [0, 0]}
- {action: click, asked: [*a78976f7, [server, 0, GET, /letters, {}, {}, '', 90a15de6]], documents: 1, answers: *c27f41f4, happened: *5620c7e7}
- {action: aim 7, result: [0, 0]}
- {action: click, asked: [*b1c10442, *1db24ffb, *a78976f7, [server, 0, GET, /letters, {}, {}, '', bef01dc1]], documents: 1, answers: *b567db26, happened: *06c78bb1}
- {action: aim 2, result: [0, 0]}
- *39fa4dfb
- {action: aim 3, result: [0, 0]}
- {action: click, asked: [*a78976f7, [server, 0, GET, /letters, {}, {}, '', 9a0a873a]], documents: 1, answers: *c27f41f4, happened: *5620c7e7}
- {action: aim 5, result: [0, 0]}
- *dbb6d894
test_exploring_leaves_harmful_controls_alone:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/members"', asked: *e6c53c3b, documents: 1, answers: {read: *d330a113, '(heal/covered.js)(...["Promote", "Bob"])': false, window.__rlbdd && ( bdd/layout.js)(): *2a8fc23d}, happened: *f4198e18}
- {action: aim 11, result: [0, 0]}
- action: click
  asked: &b37d0dad [*34179040, [server, 0, GET, /members/bob, {}, {}, '', 1db85d49]]
  documents: 1
  answers:
    read: &f43e47a5
      url: http://127.0.0.1:<port 0>/members/bob
      subject: [Bob]
      text: Home Members Letters Tools Bob
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, {ref: 6, role: button, name: Delete, hint: icon-trash, section: Bob, form: 1, submits: true, sends_to: /members/bob/remove, on_screen: true, shown: ['', ''], beside: Bob}]
      clues: {is_html: true, prose: 3, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Bob], lines: "Home\nMembers\nLetters\nTools\nBob", text_is_whole: true}
    (heal/covered.js)(...["Promote", "Bob"]): false
  happened: *77961de5
- &616982e0 {action: 'open "http://127.0.0.1:<port 0>/members"', asked: *e6c53c3b, documents: 1, answers: {read: *d330a113, window.__rlbdd && ( bdd/layout.js)(): *2a8fc23d}, happened: *f4198e18}
- {action: aim 8, result: [0, 0]}
- {action: click, asked: *0693a7e7, documents: 1, answers: {read: *347428b8, '(heal/covered.js)(...["Promote", "Bob"])': false}, happened: *505e3931}
- *616982e0
- {action: aim 4, result: [0, 0]}
- {action: click, asked: *40047974, documents: 1, answers: {read: *9176bb47, '(heal/covered.js)(...["Promote", "Bob"])': false}, happened: *a98b5223}
- *616982e0
- {action: aim 6, result: [0, 0]}
- {action: click, asked: *72c9af63, documents: 1, answers: {read: *c264d570, '(heal/covered.js)(...["Promote", "Bob"])': false}, happened: *5620c7e7}
- *616982e0
- {action: aim 7, result: [0, 0]}
- {action: click, asked: *a3cdc56a, documents: 1, answers: {read: *5c192a50, '(heal/covered.js)(...["Promote", "Bob"])': false}, happened: *7fee7a4e}
- {action: clear}
- *616982e0
- {action: aim 11, result: [0, 0]}
- {action: click, asked: *b37d0dad, documents: 1, answers: {read: *f43e47a5, scrollToFaded "member r": null}, happened: *77961de5}
test_many_changes_at_once[synonyms twins select required]:
- {action: clear}
- *202ead4f
- {action: aim 2, result: [0, 0]}
- *8a4b890e
- {action: aim 8, result: [0, 0]}
- &a02e9bd9
  action: click
  asked: [*c5df0da5, &61c9cfbf [server, 0, GET, /members/new, {}, {}, '', 1d43dd9d]]
  documents: 1
  answers: &bc6976a4
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &624bdc04 Home Roster Letters Tools Newsletter Name Save New member Full name Mobile Team Notes Locker Make it so
      elements:
      - *b74be83c
      - *df7af3a7
      - *8e22c4f6
      - *30bad67f
      - *b0db2b6e
      - *c4ba89f2
      - {ref: 9, role: textbox, name: Full name, hint: f1, row: [Full name], section: New member, form: 2, on_screen: true, input_type: text}
      - &c62cb4d9 {ref: 10, role: textbox, name: Mobile, hint: f2, row: [Mobile], section: New member, form: 2, on_screen: true, input_type: text}
      - &0ef5e725 {ref: 11, role: select, name: Team, hint: f3, row: [Team], section: New member, form: 2, on_screen: true, options: [Blue, Red]}
      - *df2b14fa
      - &e1cae99f {ref: 13, role: textbox, name: Locker, hint: f5, row: [Locker], section: New member, form: 2, on_screen: true, input_type: text}
      - &a12fe51f {ref: 14, role: button, name: Make it so, section: New member, form: 2, submits: true, on_screen: true}
      clues: &4b3906b3 {is_html: true, prose: 50, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Newsletter, New member], lines: "Home\nRoster\nLetters\nTools\nNewsletter\nName\nSave\nNew member\nFull name\nMobile\nTeam\nNotes\nLocker\nMake it so", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, *b345cacc, ['', false, New member], ['', false, *0dff41e6, *9971a62e, *b7a955d6, *57e42e2c, *01df2197, [button, false, Make it so]]]], is_whole: true}
  happened: *505e3931
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- &cabefc5b
  action: type "Dee"
  answers:
    read: &fb84d9f7
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *624bdc04
      elements: [*b74be83c, *df7af3a7, *8e22c4f6, *30bad67f, *b0db2b6e, *c4ba89f2, &f6b14672 {ref: 9, role: textbox, name: Full name, hint: f1, row: [Full name], section: New member, form: 2, on_screen: true, input_type: text, value: Dee}, *c62cb4d9, *0ef5e725, *df2b14fa, *e1cae99f, *a12fe51f]
      clues: *4b3906b3
- action: leaveField
  answers:
    read: *fb84d9f7
    contentOf 9: *e0b16d2b
    (heal/covered.js)(...["Phone", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &2e0c95ef {tree: ['', false, '  ', *fd5498bc, ['', false, *b345cacc, ['', false, New member], ['', false, *66beec70, *9971a62e, *b7a955d6, *57e42e2c, *01df2197, [button, false, Make it so]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- &5e7765ae
  action: type "555 0100"
  answers:
    read: &d9f86a97
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *624bdc04
      elements: [*b74be83c, *df7af3a7, *8e22c4f6, *30bad67f, *b0db2b6e, *c4ba89f2, *f6b14672, &c6711ea7 {ref: 10, role: textbox, name: Mobile, hint: f2, row: [Mobile], section: New member, form: 2, on_screen: true, input_type: text, value: 555 0100}, *0ef5e725, *df2b14fa, *e1cae99f, *a12fe51f]
      clues: *4b3906b3
- &08f16fe6
  action: leaveField
  answers:
    read: *d9f86a97
    contentOf 10: *fd39e3fb
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, *b345cacc, ['', false, New member], ['', false, *66beec70, *0591ac61, *b7a955d6, *57e42e2c, *01df2197, [button, false, Make it so]]]], is_whole: true}
- &e3cdfa40
  action: selectOption 11 "Red" 0
  result: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *624bdc04
      elements: [*b74be83c, *df7af3a7, *8e22c4f6, *30bad67f, *b0db2b6e, *c4ba89f2, *f6b14672, *c6711ea7, &bc3f9d1a {ref: 11, role: select, name: Team, hint: f3, row: [Team, Red], section: New member, form: 2, on_screen: true, value: Red, options: [Blue, Red]}, *df2b14fa, *e1cae99f, *a12fe51f]
      clues: *4b3906b3
    contentOf 11: {held: Red, is_blank: false}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, *b345cacc, ['', false, New member], ['', false, *66beec70, *0591ac61, *92970fb8, *57e42e2c, *01df2197, [button, false, Make it so]]]], is_whole: true}
- {action: aim 14, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 0, body: f1=Dee&f2=555+0100&f3=Red&f4=&f5=&go=, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /members/new, {}, {}, f1=Dee&f2=555+0100&f3=Red&f4=&f5=&go=, 066ad135]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: Home Roster Letters Tools Newsletter Name Save New member Full name Mobile Team Notes Locker This is required. Make it so
      elements:
      - *b74be83c
      - *df7af3a7
      - *8e22c4f6
      - *30bad67f
      - *b0db2b6e
      - *c4ba89f2
      - *f6b14672
      - *c6711ea7
      - *0ef5e725
      - *df2b14fa
      - {ref: 13, role: textbox, name: Locker, hint: f5, row: [Locker, This is required.], section: New member, form: 2, on_screen: true, input_type: text, error: This is required.}
      - *a12fe51f
      notices: [{text: This is required., error: true}]
      clues: {is_html: true, prose: 67, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Newsletter, New member], lines: "Home\nRoster\nLetters\nTools\nNewsletter\nName\nSave\nNew member\nFull name\nMobile\nTeam\nNotes\nLocker\nThis is required.\nMake it so", text_is_whole: true}
  happened: *5c67fb37
- {action: 'open "http://127.0.0.1:<port 0>/members/new"', asked: [*61c9cfbf], documents: 1, answers: *bc6976a4, happened: *505e3931}
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- *cabefc5b
- &b621d948 {action: leaveField, answers: {read: *fb84d9f7, contentOf 9: *e0b16d2b, window.__rlbdd && ( bdd/layout.js)(): *2e0c95ef}}
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- *5e7765ae
- *08f16fe6
- *e3cdfa40
- {action: aim 13, result: [0, 0]}
- {action: click}
- {action: selectContents 13, result: true}
- &fb47a075
  action: type "Test"
  answers:
    read: &2ce6d311
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *624bdc04
      elements: [*b74be83c, *df7af3a7, *8e22c4f6, *30bad67f, *b0db2b6e, *c4ba89f2, *f6b14672, *c6711ea7, *bc3f9d1a, *df2b14fa, {ref: 13, role: textbox, name: Locker, hint: f5, row: [Locker], section: New member, form: 2, on_screen: true, input_type: text, value: Test}, *a12fe51f]
      clues: *4b3906b3
- {action: leaveField, answers: {read: *2ce6d311, contentOf 13: *ece795db}}
- {action: clear}
- *4c0f9c80
- {action: aim 2, result: [0, 0]}
- {action: click, asked: *40b8ec10, documents: 1, answers: {read: *440ac640, window.__rlbdd && ( bdd/layout.js)(): *b7f18195}, happened: *f4198e18}
- {action: aim 8, result: [0, 0]}
- *a02e9bd9
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- *cabefc5b
- *b621d948
- {action: aim 10, result: [0, 0]}
- {action: click}
- {action: selectContents 10, result: true}
- *5e7765ae
- *08f16fe6
- *e3cdfa40
- {action: aim 13, result: [0, 0]}
- {action: click}
- {action: selectContents 13, result: true}
- *fb47a075
- action: leaveField
  answers:
    read: *2ce6d311
    contentOf 13: *ece795db
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *fd5498bc, ['', false, *b345cacc, ['', false, New member], ['', false, *66beec70, *0591ac61, *92970fb8, *57e42e2c, *f868b2cb, [button, false, Make it so]]]], is_whole: true}
- {action: aim 14, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/members/new', status: 0, body: f1=Dee&f2=555+0100&f3=Red&f4=&f5=Test&go=, kind: fetch}, true, true, b5bea41b], *23e6248a, *e6570d99, [server, 0, GET, /members, {}, {}, '', ee0c2d6a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *44a250e2
      elements: [*c4f38fb6, *634237b0, *c98fa7bd, *6afedd10, *277cfea0, *9146cc25, *3f744787, *50878757, *a93302ef, *83f50389, *87ef1f04, *cac899eb, *6c83a702]
      notices: [{text: Member added}]
      clues: *b37d9751
    shownText: *81074d70
    areCovered [[41, 53]]: false
    window.__rlbdd && ( bdd/layout.js)(): *73e5614b
  happened: *48edf8d3
test_many_changes_at_once[wizard select interstitial other_page accordion]:
- {action: clear}
- *b006bf93
- {action: aim 2, result: [0, 0]}
- *ded61f4f
- {action: aim 2, result: [0, 0]}
- {action: click, asked: &532b47ab [[server, 0, GET, /members, {}, {cookie: seen=1}, '', 7e5e4563]], documents: 1, answers: *584bed34, happened: *f4198e18}
- {action: aim 6, result: [0, 0]}
- {action: click, asked: &24326972 [*a78976f7, [server, 0, GET, /letters, {}, {cookie: seen=1}, '', 297e7ec7]], documents: 1, answers: *e60abfba, happened: *5620c7e7}
- {action: 'open "http://127.0.0.1:<port 0>/members"', asked: *532b47ab, documents: 1, answers: {read: *b7e78899, window.__rlbdd && ( bdd/layout.js)(): *55a4f0f2}, happened: *f4198e18}
- {action: aim 7, result: [0, 0]}
- {action: click, asked: &a98e8da2 [*2a219181, [server, 0, GET, /tools, {}, {cookie: seen=1}, '', b6b91033]], documents: 1, answers: {read: *16328c2d, '(heal/covered.js)(...["Name", ""])': false}, happened: *7fee7a4e}
- &9984a332 {action: 'open "http://127.0.0.1:<port 0>/"', asked: [*0ab7925b], documents: 1, answers: *66b518b3, happened: *a98b5223}
- {action: aim 1, result: [0, 0]}
- {action: click, asked: [*f6972de1, *0ab7925b], documents: 1, answers: *6c9260bc, happened: *a98b5223}
- *9984a332
- {action: aim 3, result: [0, 0]}
- {action: click, asked: *24326972, documents: 1, answers: *2981a6f4, happened: *5620c7e7}
- *9984a332
- {action: aim 4, result: [0, 0]}
- &c2182caf {action: click, asked: *a98e8da2, documents: 1, answers: *a51e9e0c, happened: *7fee7a4e}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: &2c5a4023 [[server, 0, GET, /members/new, {}, {cookie: seen=1}, '', cee7d804]]
  documents: 1
  answers:
    read: &f4256f98
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *37a9ac36
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, {ref: 6, role: select, name: Team, hint: f3, row: [Team], section: New member, form: 1, on_screen: true, options: [Blue, Red]}, *f349be9e, *cc0ee1ac]
      clues: *f5ec99c6
    (heal/covered.js)(...["Name", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): *a25c7cbc
  happened: *505e3931
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [*bd3dbaef, [server, 0, POST, /members/new, {}, {cookie: seen=1}, f3=&f4=&next=1, f3d7dca6]]
  documents: 1
  answers: &34743cba
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &70201d94 Home Members Letters Tools New member Name Reach Save
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *4b079b27, *3a9cc4b8, *d8c856d2]
      clues: &39651e24 {is_html: true, prose: 23, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nReach\nSave", text_is_whole: true}
    busy 2500 false: false
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *645e5708, ['', false, ['', false, Reach]], [button, false, Save]]]], is_whole: true}
  happened: *09116261
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &8021e902 {action: type "Dee", answers: {read: &ddfbd651 {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *70201d94, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *3a9cc4b8, *d8c856d2], clues: *39651e24}}}
- &8a3f283b
  action: leaveField
  answers:
    read: *ddfbd651
    contentOf 6: *e7626241
    (heal/covered.js)(...["Phone", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): &66673534 {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, ['', false, ['', false, Reach]], [button, false, Save]]]], is_whole: true}
- {action: aim 7, result: [0, 0]}
- &dbb429e7
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &f5e1d6df Home Members Letters Tools New member Name Reach Phone Save
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *ba970c82, {ref: 9, role: textbox, name: Phone, hint: f2, section: New member, form: 1, on_screen: true, input_type: text}, *d8c856d2]
      clues: &e09e701f {is_html: true, prose: 28, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nReach\nPhone\nSave", text_is_whole: true}
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *d73e71e0, [button, false, Save]]]], is_whole: true}
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- &5c69d81c
  action: type "555 0100"
  answers:
    read: &9f63d26b
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *f5e1d6df
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *76465a32, *ba970c82, {ref: 9, role: textbox, name: Phone, hint: f2, section: New member, form: 1, on_screen: true, input_type: text, value: 555 0100}, *d8c856d2]
      clues: *e09e701f
- {action: leaveField, answers: {read: *9f63d26b, contentOf 9: *61e20c28, '(heal/covered.js)(...["Team", ""])': false}}
- {action: 'open "http://127.0.0.1:<port 0>/members/new"', asked: *2c5a4023, documents: 1, answers: &d614b3e2 {read: *f4256f98, window.__rlbdd && ( bdd/layout.js)(): *a25c7cbc}, happened: *505e3931}
- action: selectOption 6 "Red" 0
  result: 1
  answers:
    read: &3c4d97dc
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: *37a9ac36
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, {ref: 6, role: select, name: Team, hint: f3, row: [Team, Red], section: New member, form: 1, on_screen: true, value: Red, options: [Blue, Red]}, *f349be9e, *cc0ee1ac]
      clues: *f5ec99c6
    contentOf 6: {held: Red, is_blank: false}
    (heal/covered.js)(...["Name", ""]): false
    window.__rlbdd && ( bdd/layout.js)(): *c823d46f
- {action: aim 8, result: [0, 0]}
- &8440d820 {action: click, asked: [*2f4acabb, [server, 0, POST, /members/new, {}, {cookie: seen=1}, f3=Red&f4=&next=1, 574bf1b0]], documents: 1, answers: *34743cba, happened: *bd01715b}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *8021e902
- *8a3f283b
- {action: aim 7, result: [0, 0]}
- *dbb429e7
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- *5c69d81c
- {action: leaveField, answers: {read: *9f63d26b, contentOf 9: *61e20c28}}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: *ecde77ed, documents: 1, answers: {read: *7200534f, window.__rlbdd && ( bdd/layout.js)(): *42e77509}, happened: *a98b5223}
- {action: aim 2, result: [0, 0]}
- *ded61f4f
- {action: aim 4, result: [0, 0]}
- *c2182caf
- {action: aim 5, result: [0, 0]}
- {action: click, asked: *2c5a4023, documents: 1, answers: *d614b3e2, happened: *505e3931}
- {action: selectOption 6 "Red" 0, result: 1, answers: {read: *3c4d97dc, contentOf 6: {held: Red, is_blank: false}, window.__rlbdd && ( bdd/layout.js)(): *c823d46f}}
- {action: aim 8, result: [0, 0]}
- *8440d820
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *8021e902
- {action: leaveField, answers: {read: *ddfbd651, contentOf 6: *e7626241, window.__rlbdd && ( bdd/layout.js)(): *66673534}}
- {action: aim 7, result: [0, 0]}
- *dbb429e7
- {action: aim 9, result: [0, 0]}
- {action: click}
- {action: selectContents 9, result: true}
- *5c69d81c
- {action: leaveField, answers: {read: *9f63d26b, contentOf 9: *61e20c28, window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *69e9768e, [button, false, Save]]]], is_whole: true}}}
- {action: aim 8, result: [0, 0]}
- action: click
  asked: [[server, 0, POST, /members/new, {}, {cookie: seen=1}, f3=Red&was=1&f1=Dee&f2=555+0100&go=, f59db97e], [server, 0, GET, /members, {}, {cookie: seen=1}, '', 3549d3c2]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *2d8a9a79
      elements:
      - *c4f38fb6
      - *8185e49d
      - *c98fa7bd
      - *6afedd10
      - *05ec6a0e
      - *0f31f78f
      - *69f1a7f2
      - *6c732afd
      - *c5bf48a0
      - *a7e1df68
      - {ref: 15, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-24', row: [Dee, 555 0100, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 16, role: button, name: Remove, row: [Dee, 555 0100, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-24/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: *69eb87bc
    shownText: *9a0d4bba
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): *e113c3be
  happened: *f5248773
test_no_other_record_stands_in_for_one_that_is_gone[I follow "Eve"\nAnd I press "Remove"]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/members"', asked: *a8212553, documents: 1, answers: {read: *ecf0efbf, '(heal/covered.js)(...["Eve", ""])': false, window.__rlbdd && ( bdd/layout.js)(): *6a4f8995}, happened: *f4198e18}
- {action: aim 6, result: [0, 0]}
- {action: click, asked: *72c9af63, documents: 1, answers: {read: *c264d570, '(heal/covered.js)(...["Remove", ""])': false}, happened: *5620c7e7}
- &a0b01f59 {action: 'open "http://127.0.0.1:<port 0>/members"', asked: *a8212553, documents: 1, answers: *464f3b4a, happened: *f4198e18}
- {action: aim 8, result: [0, 0]}
- {action: click, asked: *0693a7e7, documents: 1, answers: {read: *347428b8, '(heal/covered.js)(...["Eve", ""])': false}, happened: *505e3931}
- *a0b01f59
- {action: aim 4, result: [0, 0]}
- {action: click, asked: *40047974, documents: 1, answers: {read: *9176bb47, '(heal/covered.js)(...["Remove", ""])': false}, happened: *a98b5223}
- *a0b01f59
- {action: aim 7, result: [0, 0]}
- {action: click, asked: *a3cdc56a, documents: 1, answers: {read: *5c192a50, '(heal/covered.js)(...["Remove", ""])': false}, happened: *7fee7a4e}
- *a0b01f59
- {action: aim 8, result: [0, 0]}
- {action: click, asked: *0693a7e7, documents: 1, answers: {read: *347428b8, '(heal/covered.js)(...["Remove", ""])': false}, happened: *505e3931}
- *a0b01f59
- {action: aim 4, result: [0, 0]}
- {action: click, asked: *40047974, documents: 1, answers: {read: *9176bb47, '(heal/covered.js)(...["Eve", ""])': false}, happened: *a98b5223}
- *a0b01f59
- {action: aim 6, result: [0, 0]}
- {action: click, asked: *72c9af63, documents: 1, answers: {read: *c264d570, '(heal/covered.js)(...["Eve", ""])': false}, happened: *5620c7e7}
- *a0b01f59
- {action: aim 7, result: [0, 0]}
- {action: click, asked: *a3cdc56a, documents: 1, answers: {read: *5c192a50, '(heal/covered.js)(...["Eve", ""])': false}, happened: *7fee7a4e}
test_no_other_record_stands_in_for_one_that_is_gone[I press "Remove" in the row "Eve"]:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/members"', asked: *a8212553, documents: 1, answers: {read: *ecf0efbf, '(heal/covered.js)(...["Remove", "Eve"])': false, window.__rlbdd && ( bdd/layout.js)(): *6a4f8995}, happened: *f4198e18}
- {action: aim 8, result: [0, 0]}
- {action: click, asked: *0693a7e7, documents: 1, answers: {read: *347428b8, '(heal/covered.js)(...["Remove", "Eve"])': false}, happened: *505e3931}
- *a0b01f59
- {action: aim 4, result: [0, 0]}
- {action: click, asked: *40047974, documents: 1, answers: {read: *9176bb47, '(heal/covered.js)(...["Remove", "Eve"])': false}, happened: *a98b5223}
- *a0b01f59
- {action: aim 6, result: [0, 0]}
- {action: click, asked: *72c9af63, documents: 1, answers: {read: *c264d570, '(heal/covered.js)(...["Remove", "Eve"])': false}, happened: *5620c7e7}
- *a0b01f59
- {action: aim 7, result: [0, 0]}
- {action: click, asked: *a3cdc56a, documents: 1, answers: {read: *5c192a50, '(heal/covered.js)(...["Remove", "Eve"])': false}, happened: *7fee7a4e}
test_the_when_is_found_for_a_name_that_states_the_outcome:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/members"', asked: *a8212553, documents: 1, answers: {read: *ecf0efbf, scrollToFaded "member added": null}, happened: *f4198e18}
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/members"', asked: *a8212553, documents: 1, answers: *4a6f0a3f, happened: *f4198e18}
- {action: aim 8, result: [0, 0]}
- action: click
  asked: &a65da8d8 [*c5df0da5, [server, 0, GET, /members/new, {}, {}, '', d3e873d5]]
  documents: 1
  answers:
    read: &b5398433
      url: http://127.0.0.1:<port 0>/members/new
      subject: [New member]
      text: &51a1321f Home Members Letters Tools New member Name Phone Team Notes Save Save and add another
      elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *c61dae07, *b9a7d963, *30b83b17, *895524af, *7e75caf1, &f40c437e {ref: 11, role: button, name: Save and add another, section: New member, form: 1, submits: true, on_screen: true}]
      clues: &20dca11d {is_html: true, prose: 52, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New member], lines: "Home\nMembers\nLetters\nTools\nNew member\nName\nPhone\nTeam\nNotes\nSave\nSave and add another", text_is_whole: true}
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &b16c8ff6 {action: type "Dee", answers: {read: &731d7aee {url: 'http://127.0.0.1:<port 0>/members/new', subject: [New member], text: *51a1321f, elements: [*f84095db, *e35238bf, *1a3864ae, *7335493e, *dbf019b6, *b9a7d963, *30b83b17, *895524af, *7e75caf1, *f40c437e], clues: *20dca11d}}}
- {action: leaveField, answers: {read: *731d7aee, contentOf 6: *e0b16d2b}}
- {action: clear}
- *a0b01f59
- {action: aim 8, result: [0, 0]}
- action: click
  asked: *a65da8d8
  documents: 1
  answers:
    read: *b5398433
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *645e5708, *855a2cdf, *b7a955d6, *57e42e2c, [button, false, Save], ' ', [button, false, Save and add another]]]], is_whole: true}
  happened: *505e3931
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *b16c8ff6
- action: leaveField
  answers:
    read: *731d7aee
    contentOf 6: *e0b16d2b
    window.__rlbdd && ( bdd/layout.js)(): {tree: ['', false, '  ', *c399fc58, ['', false, ['', false, New member], ['', false, *447b479e, *855a2cdf, *b7a955d6, *57e42e2c, [button, false, Save], ' ', [button, false, Save and add another]]]], is_whole: true}
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [*c081f44d, *2ffa3b15, *e6570d99, [server, 0, GET, /members, {}, {}, '', 96b7d7ce]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *376c867f
      elements:
      - *c4f38fb6
      - *8185e49d
      - *c98fa7bd
      - *6afedd10
      - *e9faaacc
      - *9146cc25
      - *3f744787
      - *50878757
      - *a93302ef
      - *83f50389
      - *87ef1f04
      - {ref: 16, role: link, name: Dee, href: 'http://127.0.0.1:<port 0>/members/m-6', row: [Dee, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 17, role: button, name: Remove, row: [Dee, Remove], section: Members, form: 4, submits: true, sends_to: /members/m-6/remove, on_screen: true}
      notices: [{text: Member added}]
      clues: *829ea8a2
    shownText: *2ceed29a
    areCovered [[42, 54]]: false
    window.__rlbdd && ( bdd/layout.js)(): *7765b529
  happened: *4f1730f0
test_the_when_of_a_deed_that_works_once_is_found:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: *f0126053, documents: 1, answers: {read: *9176bb47, scrollToFaded "member removed": null}, happened: *a98b5223}
- {action: clear}
- *d8e7551a
- {action: aim 2, result: [0, 0]}
- *50fcb0a4
- {action: clear}
- *38267154
- {action: aim 2, result: [0, 0]}
- *bdc54427
- {action: aim 12, result: [0, 0]}
- action: click
  asked: [*4070a6e3, *3a258029, *e6570d99, [server, 0, GET, /members, {}, {}, '', e87ff2d1]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/members
      subject: [Members]
      text: *9212c8d4
      elements:
      - *b74be83c
      - *0a0952e7
      - *8e22c4f6
      - *30bad67f
      - *339ccf1a
      - *fc9b1588
      - *ca64a83b
      - {ref: 10, role: link, name: Cy, href: 'http://127.0.0.1:<port 0>/members/cy', row: [Cy, Remove], column: Name, section: Members, on_screen: true}
      - {ref: 11, role: button, name: Remove, row: [Cy, Remove], section: Members, form: 2, submits: true, sends_to: /members/cy/remove, on_screen: true}
      notices: [{text: Member removed}]
      clues: *e7e6f531
    shownText: *20ed8a67
    areCovered [[42, 56]]: false
  happened: *dcecda30
