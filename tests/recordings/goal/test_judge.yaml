# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_deed_on_two_rows_is_not_one_on_the_named_row:
- {action: clear}
- &654bffa6
  action: open "http://127.0.0.1:<port 0>"
  asked: [&95dddaf4 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', ac31c107]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Requests]
      text: Requests Ida Open Max Open Uma Open Deny
      elements:
      - &ad93c00a {ref: 2, role: checkbox, name: '', row: [Ida, Open], section: Requests, form: 1, on_screen: true, line: 6, input_type: checkbox, beside: Ida}
      - {ref: 3, role: checkbox, name: '', row: [Max, Open], section: Requests, form: 1, on_screen: true, line: 7, input_type: checkbox, beside: Max}
      - &e25f4b62 {ref: 4, role: checkbox, name: '', row: [Uma, Open], section: Requests, form: 1, on_screen: true, line: 8, input_type: checkbox, beside: Uma}
      - &e21cf3e0 {ref: 5, role: button, name: Deny, section: Requests, form: 1, submits: true, sends_to: /x, on_screen: true}
      clues: {is_html: true, prose: 33, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Requests], lines: "Requests\nIda\nOpen\nMax\nOpen\nUma\nOpen\nDeny", text_is_whole: true}
  happened: &5b629883 {requests: [&db5be5e0 {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 3, result: [0, 0]}
- &4bb31499
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Requests]
      text: Requests Ida Open Max Open Uma Open Deny
      elements: [*ad93c00a, &a43ba7ef {ref: 3, role: checkbox, name: '', row: [Max, Open], section: Requests, form: 1, on_screen: true, line: 7, input_type: checkbox, checked: true, beside: Max}, *e25f4b62, *e21cf3e0]
      clues: &98957c50 {is_html: true, prose: 33, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Requests], idle_click: true, lines: "Requests\nIda\nOpen\nMax\nOpen\nUma\nOpen\nDeny", text_is_whole: true}
- {action: aim 5, result: [0, 0]}
- action: click
  asked: &d5f425e5 [&0af19973 [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /x, {}, {}, '', 9a0e8483]]
  documents: 1
  answers:
    read: &73b4020f
      url: http://127.0.0.1:<port 0>/x
      text: Request denied Back
      elements: &84ed3200 [{ref: 1, role: link, name: Back, href: 'http://127.0.0.1:<port 0>/', on_screen: true}]
      notices: [{text: Request denied}]
      clues: {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Request denied\nBack", text_is_whole: true}
    busy 2500 false: false
  happened: &3c5a87e2 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 200, kind: document}]}
- {action: clear}
- *654bffa6
- {action: aim 3, result: [0, 0]}
- *4bb31499
- {action: aim 4, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Requests]
      text: Requests Ida Open Max Open Uma Open Deny
      elements: [*ad93c00a, *a43ba7ef, {ref: 4, role: checkbox, name: '', row: [Uma, Open], section: Requests, form: 1, on_screen: true, line: 8, input_type: checkbox, checked: true, beside: Uma}, *e21cf3e0]
      clues: *98957c50
- {action: aim 5, result: [0, 0]}
- {action: click, asked: *d5f425e5, documents: 1, answers: {read: *73b4020f}, happened: *3c5a87e2}
test_a_form_that_is_refused_twice_in_the_same_words_is_no_success:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*95dddaf4, [server, 0, GET, /, {}, {}, '', e87d14c1]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [New contact]
      text: New contact Name Save
      elements: [{ref: 2, role: textbox, name: Name, hint: n, section: New contact, form: 1, on_screen: true, input_type: text}, &bbf5f84e {ref: 3, role: button, name: Save, section: New contact, form: 1, submits: true, sends_to: /x, on_screen: true}]
      clues: &8e9a5c1e {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New contact], lines: "New contact\nName\nSave", text_is_whole: true}
  happened: *5b629883
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "Cy Dunn", answers: {read: &a1374ce1 {url: 'http://127.0.0.1:<port 0>/', subject: [New contact], text: New contact Name Save, elements: [{ref: 2, role: textbox, name: Name, hint: n, section: New contact, form: 1, on_screen: true, input_type: text, value: Cy Dunn}, *bbf5f84e], clues: *8e9a5c1e}}}
- {action: leaveField, answers: {read: *a1374ce1, contentOf 2: &b71dbbf7 {drawn: Cy Dunn, held: Cy Dunn, onward: [Cy Dunn], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- &b144a872
  action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 0, body: n=Cy+Dunn, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /x, {}, {}, n=Cy+Dunn, ae4e557f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/x
      subject: [New contact]
      text: That is not allowed New contact Name Save
      elements: [{ref: 2, role: textbox, name: Name, hint: n, section: New contact, form: 1, on_screen: true, input_type: text, error: That is not allowed}, *bbf5f84e]
      notices: [{text: That is not allowed, error: true}]
      clues: &ebd5659b {is_html: true, prose: 38, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New contact], lines: "That is not allowed\nNew contact\nName\nSave", text_is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/x', status: 200, body: n=Cy+Dunn, kind: document}]}
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- action: type "Cy Dunn"
  answers:
    read: &a51916ca
      url: http://127.0.0.1:<port 0>/x
      subject: [New contact]
      text: That is not allowed New contact Name Save
      elements: [{ref: 2, role: textbox, name: Name, hint: n, section: New contact, form: 1, on_screen: true, input_type: text, value: Cy Dunn, error: That is not allowed}, *bbf5f84e]
      notices: [{text: That is not allowed, error: true}]
      clues: *ebd5659b
- {action: leaveField, answers: {read: *a51916ca, contentOf 2: *b71dbbf7}}
- {action: aim 3, result: [0, 0]}
- *b144a872
test_a_setting_that_is_named_like_a_record_is_switched_as_asked[Disable "Dark Mode"-I uncheck "Dark Mode"]: &874da724
- {action: clear}
- &4b31b1e0
  action: open "http://127.0.0.1:<port 0>"
  asked: &8aa707dc [*95dddaf4, [server, 0, GET, /, {}, {}, '', 4610b3cf]]
  documents: 1
  answers: &464724fb
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Settings]
      text: Settings Dark Mode Auto Renew Sounds Save
      elements:
      - &5c419120 {ref: 2, role: checkbox, name: Dark Mode, row: [Dark Mode], section: Settings, form: 1, on_screen: true, input_type: checkbox, checked: true}
      - &0bc0e225 {ref: 3, role: checkbox, name: Auto Renew, row: [Auto Renew], section: Settings, form: 1, on_screen: true, input_type: checkbox}
      - &bab147a5 {ref: 4, role: checkbox, name: Sounds, row: [Sounds], section: Settings, form: 1, on_screen: true, input_type: checkbox, checked: true}
      - &0105c5c4 {ref: 5, role: button, name: Save, section: Settings, form: 1, submits: true, sends_to: /x, on_screen: true}
      clues: {is_html: true, prose: 37, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], lines: "Settings\nDark Mode\nAuto Renew\nSounds\nSave", text_is_whole: true}
  happened: *5b629883
- {action: aim 4, result: [0, 0]}
- &fa1ce69d
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Settings]
      text: Settings Dark Mode Auto Renew Sounds Save
      elements: [*5c419120, *0bc0e225, {ref: 4, role: checkbox, name: Sounds, row: [Sounds], section: Settings, form: 1, on_screen: true, input_type: checkbox}, *0105c5c4]
      clues: &c70ef43d {is_html: true, prose: 37, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], idle_click: true, lines: "Settings\nDark Mode\nAuto Renew\nSounds\nSave", text_is_whole: true}
- {action: aim 5, result: [0, 0]}
- &4551d7c1
  action: click
  asked: &4d58196a [*0af19973, [server, 0, POST, /x, {}, {}, '', 506cff28]]
  documents: 1
  answers: {read: &557e123f {url: 'http://127.0.0.1:<port 0>/x', text: Settings saved Back, elements: *84ed3200, notices: [{text: Settings saved}], clues: {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Settings saved\nBack", text_is_whole: true}}}
  happened: *3c5a87e2
- {action: clear}
- *4b31b1e0
- {action: aim 2, result: [0, 0]}
- &0e6f1d46
  action: click
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', subject: [Settings], text: Settings Dark Mode Auto Renew Sounds Save, elements: [{ref: 2, role: checkbox, name: Dark Mode, row: [Dark Mode], section: Settings, form: 1, on_screen: true, input_type: checkbox}, *0bc0e225, *bab147a5, *0105c5c4], clues: *c70ef43d}}
- {action: aim 5, result: [0, 0]}
- &1a2d758c {action: click, asked: *4d58196a, documents: 1, answers: {read: *557e123f, busy 2500 false: false}, happened: *3c5a87e2}
- {action: clear}
- &077525b6 {action: 'open "http://127.0.0.1:<port 0>/"', asked: *8aa707dc, documents: 1, answers: *464724fb, happened: *5b629883}
- {action: aim 2, result: [0, 0]}
- *0e6f1d46
- {action: aim 5, result: [0, 0]}
- *1a2d758c
test_a_setting_that_is_named_like_a_record_is_switched_as_asked[Set Auto Renew to on-I check "Auto Renew"]: &89c87ea5
- {action: clear}
- *4b31b1e0
- {action: aim 4, result: [0, 0]}
- *fa1ce69d
- {action: aim 5, result: [0, 0]}
- *4551d7c1
- {action: clear}
- *4b31b1e0
- {action: aim 3, result: [0, 0]}
- &e53c7f29
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Settings]
      text: Settings Dark Mode Auto Renew Sounds Save
      elements: [*5c419120, {ref: 3, role: checkbox, name: Auto Renew, row: [Auto Renew], section: Settings, form: 1, on_screen: true, input_type: checkbox, checked: true}, *bab147a5, *0105c5c4]
      clues: *c70ef43d
- {action: aim 5, result: [0, 0]}
- *1a2d758c
- {action: clear}
- *077525b6
- {action: aim 3, result: [0, 0]}
- *e53c7f29
- {action: aim 5, result: [0, 0]}
- *1a2d758c
test_a_setting_that_is_named_like_a_record_is_switched_as_asked[Turn off Dark Mode-I uncheck "Dark Mode"]: *874da724
test_a_setting_that_is_named_like_a_record_is_switched_as_asked[Turn on "Auto Renew"-I check "Auto Renew"]: *89c87ea5
test_a_switch_that_saves_itself_is_a_deed[Dark mode-goal]:
- {action: clear}
- &19043c7c
  action: open "http://127.0.0.1:<port 0>"
  asked: [*95dddaf4, [server, 0, GET, /, {}, {}, '', b9af249e]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Preferences]
      text: Preferences Dark mode Sounds
      elements: [&1d6aa928 {ref: 1, role: checkbox, name: Dark mode, row: [Dark mode], section: Preferences, on_screen: true, input_type: checkbox}, &e0050105 {ref: 2, role: checkbox, name: Sounds, row: [Sounds], section: Preferences, on_screen: true, input_type: checkbox}]
      clues: {is_html: true, prose: 26, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Preferences], lines: "Preferences\nDark mode\nSounds", text_is_whole: true}
  happened: *5b629883
- {action: aim 1, result: [0, 0]}
- action: click
  asked: &21d632bc [[gate, {method: PUT, url: 'http://127.0.0.1:<port 0>/prefs', status: 0, kind: fetch}, false, true, b5bea41b], [server, 0, PUT, /prefs, {}, {}, '', '53585094']]
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Preferences]
      text: Preferences Dark mode Sounds
      elements: [{ref: 1, role: checkbox, name: Dark mode, row: [Dark mode], section: Preferences, on_screen: true, input_type: checkbox, checked: true}, *e0050105]
      clues: &2d1ad9e2 {is_html: true, prose: 26, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Preferences], idle_click: true, lines: "Preferences\nDark mode\nSounds", text_is_whole: true}
    busy 2500 false: false
  happened: &ad289c85 {requests: [{method: PUT, url: 'http://127.0.0.1:<port 0>/prefs', status: 200, kind: fetch}]}
test_a_switch_that_saves_itself_is_a_deed[Sounds-wrong result]:
- {action: clear}
- *19043c7c
- {action: aim 2, result: [0, 0]}
- action: click
  asked: *21d632bc
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', subject: [Preferences], text: Preferences Dark mode Sounds, elements: [*1d6aa928, {ref: 2, role: checkbox, name: Sounds, row: [Sounds], section: Preferences, on_screen: true, input_type: checkbox, checked: true}], clues: *2d1ad9e2}}
  happened: *ad289c85
test_an_endpoint_waives_no_requirement[0]: &f943224e
- {action: clear}
- &6d938516
  action: open "http://127.0.0.1:<port 0>"
  asked: [*95dddaf4, [server, 0, GET, /, {}, {}, '', d82749d3]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Office]
      text: Contacts Invoices New transfer Settings Office From To Amount
      elements: &7754b45e
      - {ref: 1, role: link, name: Contacts, href: 'http://127.0.0.1:<port 0>/contacts', region: nav, on_screen: true}
      - {ref: 2, role: link, name: Invoices, href: 'http://127.0.0.1:<port 0>/invoices', region: nav, on_screen: true}
      - {ref: 3, role: link, name: New transfer, href: 'http://127.0.0.1:<port 0>/transfers/new', region: nav, on_screen: true}
      - {ref: 4, role: link, name: Settings, href: 'http://127.0.0.1:<port 0>/settings', region: nav, on_screen: true}
      clues: {is_html: true, prose: 18, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Office], lines: "Contacts\nInvoices\nNew transfer\nSettings\nOffice\nFrom\nTo\nAmount", text_is_whole: true}
  happened: *5b629883
- {action: aim 2, result: [0, 0]}
- &65fa8f0b
  action: click
  asked: [&6819062c [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/invoices', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /invoices, {}, {}, '', e98ed539]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/invoices
      subject: [Invoices]
      text: Contacts Invoices New transfer Settings Invoices Client Status Actions Acme Holdings Open Mark paid Write off Delete Acme Open Mark paid Write off Delete Globex Declined Mark paid Write off Delete
      elements:
      - &130a07e1 {ref: 10, role: link, name: Contacts, href: 'http://127.0.0.1:<port 0>/contacts', region: nav, on_screen: true}
      - &be688a7d {ref: 11, role: link, name: Invoices, href: 'http://127.0.0.1:<port 0>/invoices', region: nav, on_screen: true}
      - &7dd22469 {ref: 12, role: link, name: New transfer, href: 'http://127.0.0.1:<port 0>/transfers/new', region: nav, on_screen: true}
      - &f9603b76 {ref: 13, role: link, name: Settings, href: 'http://127.0.0.1:<port 0>/settings', region: nav, on_screen: true}
      - &d80dfe4a {ref: 14, role: button, name: Mark paid, row: &d1451b6b [Acme Holdings, Open, Mark paid, Write off, Delete], column: Actions, section: Invoices, form: 1, submits: true, sends_to: /invoices/1/pay, on_screen: true}
      - &6450cf01 {ref: 15, role: button, name: Write off, row: *d1451b6b, column: Actions, section: Invoices, form: 2, submits: true, sends_to: /invoices/1/off, on_screen: true}
      - &e9729023 {ref: 16, role: button, name: Delete, row: *d1451b6b, column: Actions, section: Invoices, form: 3, submits: true, sends_to: /invoices/1/x, on_screen: true}
      - &2ab42657 {ref: 17, role: button, name: Mark paid, row: &fa9d6250 [Acme, Open, Mark paid, Write off, Delete], column: Actions, section: Invoices, form: 4, submits: true, sends_to: /invoices/2/pay, on_screen: true}
      - &29731f35 {ref: 18, role: button, name: Write off, row: *fa9d6250, column: Actions, section: Invoices, form: 5, submits: true, sends_to: /invoices/2/off, on_screen: true}
      - &1260ed98 {ref: 19, role: button, name: Delete, row: *fa9d6250, column: Actions, section: Invoices, form: 6, submits: true, sends_to: /invoices/2/x, on_screen: true}
      - &5e80084b {ref: 20, role: button, name: Mark paid, row: &8a36d004 [Globex, Declined, Mark paid, Write off, Delete], column: Actions, section: Invoices, form: 7, submits: true, sends_to: /invoices/3/pay, on_screen: true}
      - &fb74d8a5 {ref: 21, role: button, name: Write off, row: *8a36d004, column: Actions, section: Invoices, form: 8, submits: true, sends_to: /invoices/3/off, on_screen: true}
      - &b55c47fe {ref: 22, role: button, name: Delete, row: *8a36d004, column: Actions, section: Invoices, form: 9, submits: true, sends_to: /invoices/3/x, on_screen: true}
      clues:
        is_html: true
        prose: 138
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Invoices]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nInvoices\nClient\nStatus\nActions\nAcme Holdings\nOpen\nMark paid\nWrite off\nDelete\nAcme\nOpen\nMark paid\nWrite off\nDelete\nGlobex\nDeclined\nMark paid\nWrite off\nDelete"
        text_is_whole: true
  happened: {requests: [&8d6609f8 {method: GET, url: 'http://127.0.0.1:<port 0>/invoices', status: 200, kind: document}]}
- {action: aim 17, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/invoices/2/pay', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /invoices/2/pay, {}, {}, '', 1981fa20], *6819062c, [server, 0, GET, /invoices, {}, {}, '', 001e752a]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/invoices
      subject: [Invoices]
      text: Contacts Invoices New transfer Settings Invoices Invoice updated Client Status Actions Acme Holdings Open Mark paid Write off Delete Acme Paid Mark paid Write off Delete Globex Declined Mark paid Write off Delete
      elements:
      - *130a07e1
      - *be688a7d
      - *7dd22469
      - *f9603b76
      - *d80dfe4a
      - *6450cf01
      - *e9729023
      - {ref: 17, role: button, name: Mark paid, row: &7b06025d [Acme, Paid, Mark paid, Write off, Delete], column: Actions, section: Invoices, form: 4, submits: true, sends_to: /invoices/2/pay, on_screen: true}
      - {ref: 18, role: button, name: Write off, row: *7b06025d, column: Actions, section: Invoices, form: 5, submits: true, sends_to: /invoices/2/off, on_screen: true}
      - {ref: 19, role: button, name: Delete, row: *7b06025d, column: Actions, section: Invoices, form: 6, submits: true, sends_to: /invoices/2/x, on_screen: true}
      - *5e80084b
      - *fb74d8a5
      - *b55c47fe
      notices: [{text: Invoice updated}]
      clues:
        is_html: true
        prose: 153
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Invoices]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nInvoices\nInvoice updated\nClient\nStatus\nActions\nAcme Holdings\nOpen\nMark paid\nWrite off\nDelete\nAcme\nPaid\nMark paid\nWrite off\nDelete\nGlobex\nDeclined\nMark paid\nWrite off\nDelete"
        text_is_whole: true
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/invoices/2/pay', status: 303, kind: document}, *8d6609f8]}
test_an_endpoint_waives_no_requirement[1]:
- {action: clear}
- *6d938516
- {action: aim 2, result: [0, 0]}
- *65fa8f0b
- {action: aim 14, result: [0, 0]}
- action: click
  asked: &f36f9ad8 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/invoices/1/pay', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /invoices/1/pay, {}, {}, '', 1981fa20], *6819062c, [server, 0, GET, /invoices, {}, {}, '', 1b4929a8]]
  documents: 1
  answers:
    read: &d3111ccf
      url: http://127.0.0.1:<port 0>/invoices
      subject: [Invoices]
      text: Contacts Invoices New transfer Settings Invoices Invoice updated Client Status Actions Acme Holdings Paid Mark paid Write off Delete Acme Open Mark paid Write off Delete Globex Declined Mark paid Write off Delete
      elements:
      - *130a07e1
      - *be688a7d
      - *7dd22469
      - *f9603b76
      - {ref: 14, role: button, name: Mark paid, row: &0715aa8b [Acme Holdings, Paid, Mark paid, Write off, Delete], column: Actions, section: Invoices, form: 1, submits: true, sends_to: /invoices/1/pay, on_screen: true}
      - {ref: 15, role: button, name: Write off, row: *0715aa8b, column: Actions, section: Invoices, form: 2, submits: true, sends_to: /invoices/1/off, on_screen: true}
      - {ref: 16, role: button, name: Delete, row: *0715aa8b, column: Actions, section: Invoices, form: 3, submits: true, sends_to: /invoices/1/x, on_screen: true}
      - *2ab42657
      - *29731f35
      - *1260ed98
      - *5e80084b
      - *fb74d8a5
      - *b55c47fe
      notices: [{text: Invoice updated}]
      clues:
        is_html: true
        prose: 153
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Invoices]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nInvoices\nInvoice updated\nClient\nStatus\nActions\nAcme Holdings\nPaid\nMark paid\nWrite off\nDelete\nAcme\nOpen\nMark paid\nWrite off\nDelete\nGlobex\nDeclined\nMark paid\nWrite off\nDelete"
        text_is_whole: true
    busy 2500 false: false
  happened: &20faabc7 {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/invoices/1/pay', status: 303, kind: document}, *8d6609f8]}
test_an_endpoint_waives_no_requirement[2]:
- {action: clear}
- *6d938516
- {action: aim 2, result: [0, 0]}
- *65fa8f0b
- {action: aim 18, result: [0, 0]}
- action: click
  asked: &a6832500 [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/invoices/2/off', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /invoices/2/off, {}, {}, '', 1981fa20], *6819062c, [server, 0, GET, /invoices, {}, {}, '', bd04780d]]
  documents: 1
  answers:
    read: &cbb380c7
      url: http://127.0.0.1:<port 0>/invoices
      subject: [Invoices]
      text: Contacts Invoices New transfer Settings Invoices Invoice updated Client Status Actions Acme Holdings Open Mark paid Write off Delete Acme Written off Mark paid Write off Delete Globex Declined Mark paid Write off Delete
      elements:
      - *130a07e1
      - *be688a7d
      - *7dd22469
      - *f9603b76
      - *d80dfe4a
      - *6450cf01
      - *e9729023
      - {ref: 17, role: button, name: Mark paid, row: &657fe60e [Acme, Written off, Mark paid, Write off, Delete], column: Actions, section: Invoices, form: 4, submits: true, sends_to: /invoices/2/pay, on_screen: true}
      - {ref: 18, role: button, name: Write off, row: *657fe60e, column: Actions, section: Invoices, form: 5, submits: true, sends_to: /invoices/2/off, on_screen: true}
      - {ref: 19, role: button, name: Delete, row: *657fe60e, column: Actions, section: Invoices, form: 6, submits: true, sends_to: /invoices/2/x, on_screen: true}
      - *5e80084b
      - *fb74d8a5
      - *b55c47fe
      notices: [{text: Invoice updated}]
      clues:
        is_html: true
        prose: 160
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Invoices]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nInvoices\nInvoice updated\nClient\nStatus\nActions\nAcme Holdings\nOpen\nMark paid\nWrite off\nDelete\nAcme\nWritten off\nMark paid\nWrite off\nDelete\nGlobex\nDeclined\nMark paid\nWrite off\nDelete"
        text_is_whole: true
    busy 2500 false: false
  happened: &73fdef5f {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/invoices/2/off', status: 303, kind: document}, *8d6609f8]}
test_only_the_right_route_is_a_success[Bob Ray has a new phone number, 555 0142, so update his contact-0]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- &27c1de18
  action: click
  asked: [&4319810e [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/contacts', status: 0, kind: fetch}, true, true, b5bea41b], &540dfc52 [server, 0, GET, /contacts, {}, {}, '', f7a80d17]]
  documents: 1
  answers:
    read: &088e31d3
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts New contact Name Phone Change Remove Ann Lee-Smith 111 Edit Delete Bob Ray 222 Edit Delete Ann Lee 333 Edit Delete
      elements: &a0018f17
      - &00f2367b {ref: 4, role: link, name: Contacts, href: 'http://127.0.0.1:<port 0>/contacts', region: nav, on_screen: true}
      - &a6e2bfbe {ref: 5, role: link, name: Invoices, href: 'http://127.0.0.1:<port 0>/invoices', region: nav, on_screen: true}
      - &620bd180 {ref: 6, role: link, name: New transfer, href: 'http://127.0.0.1:<port 0>/transfers/new', region: nav, on_screen: true}
      - &aa67923f {ref: 7, role: link, name: Settings, href: 'http://127.0.0.1:<port 0>/settings', region: nav, on_screen: true}
      - &ff56af02 {ref: 8, role: link, name: New contact, href: 'http://127.0.0.1:<port 0>/contacts/new', section: Contacts, on_screen: true}
      - &e04ae647 {ref: 9, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/1/edit', row: [Ann Lee-Smith, '111', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - &ad74e6a3 {ref: 10, role: button, name: Delete, row: [Ann Lee-Smith, '111', Edit, Delete], column: Remove, section: Contacts, form: 1, submits: true, sends_to: /contacts/1/x, on_screen: true}
      - &7d1de0dd {ref: 11, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/2/edit', row: [Bob Ray, '222', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - &37b35db3 {ref: 12, role: button, name: Delete, row: [Bob Ray, '222', Edit, Delete], column: Remove, section: Contacts, form: 2, submits: true, sends_to: /contacts/2/x, on_screen: true}
      - &9883dfee {ref: 13, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/3/edit', row: [Ann Lee, '333', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - &01a14d6d {ref: 14, role: button, name: Delete, row: [Ann Lee, '333', Edit, Delete], column: Remove, section: Contacts, form: 3, submits: true, sends_to: /contacts/3/x, on_screen: true}
      clues:
        is_html: true
        prose: 106
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Contacts]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nNew contact\nName\nPhone\nChange\nRemove\nAnn Lee-Smith\n111\nEdit\nDelete\nBob Ray\n222\nEdit\nDelete\nAnn Lee\n333\nEdit\nDelete"
        text_is_whole: true
  happened: {requests: [&4fb50af4 {method: GET, url: 'http://127.0.0.1:<port 0>/contacts', status: 200, kind: document}]}
- {action: aim 11, result: [0, 0]}
- &667bef02
  action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/contacts/2/edit', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /contacts/2/edit, {}, {}, '', 5a7fd7bc]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts/2/edit
      subject: [Edit contact]
      text: &f7612cb7 Contacts Invoices New transfer Settings Edit contact Name Phone Fax Save
      elements:
      - &45a7e04a {ref: 2, role: link, name: Contacts, href: 'http://127.0.0.1:<port 0>/contacts', region: nav, on_screen: true}
      - &9c44c605 {ref: 3, role: link, name: Invoices, href: 'http://127.0.0.1:<port 0>/invoices', region: nav, on_screen: true}
      - &0e2146f0 {ref: 4, role: link, name: New transfer, href: 'http://127.0.0.1:<port 0>/transfers/new', region: nav, on_screen: true}
      - &f9229182 {ref: 5, role: link, name: Settings, href: 'http://127.0.0.1:<port 0>/settings', region: nav, on_screen: true}
      - &ebe9556a {ref: 6, role: textbox, name: Name, hint: Name, row: [Name], section: Edit contact, form: 1, on_screen: true, input_type: text, value: Bob Ray}
      - &0ef72c80 {ref: 7, role: textbox, name: Phone, hint: Phone, row: [Phone], section: Edit contact, form: 1, on_screen: true, input_type: text, value: '222'}
      - &4b9e3482 {ref: 8, role: textbox, name: Fax, hint: Fax, row: [Fax, Save], section: Edit contact, form: 1, on_screen: true, input_type: text}
      - &de26d0b6 {ref: 9, role: button, name: Save, row: [Fax, Save], section: Edit contact, form: 1, submits: true, sends_to: /contacts/2, on_screen: true}
      clues: &ecaffe6f {is_html: true, prose: 28, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Edit contact], lines: "Contacts\nInvoices\nNew transfer\nSettings\nEdit contact\nName\nPhone\nFax\nSave", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/contacts/2/edit', status: 200, kind: document}]}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- &24524a0b
  action: type "555 0142"
  answers:
    read: &5a347686
      url: http://127.0.0.1:<port 0>/contacts/2/edit
      subject: [Edit contact]
      text: *f7612cb7
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *ebe9556a, &4d91eeab {ref: 7, role: textbox, name: Phone, hint: Phone, row: [Phone], section: Edit contact, form: 1, on_screen: true, input_type: text, value: 555 0142}, *4b9e3482, *de26d0b6]
      clues: *ecaffe6f
- &8c8a673c {action: leaveField, answers: {read: *5a347686, contentOf 7: &ee2c3fbf {drawn: 555 0142, held: 555 0142, onward: [555 0142, ''], is_an_editor: false}}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2', status: 0, body: Name=Bob+Ray&Phone=555+0142&Fax=, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /contacts/2, {}, {}, Name=Bob+Ray&Phone=555+0142&Fax=, c378aeda]
  - *4319810e
  - &3b3de0e7 [server, 0, GET, /contacts, {}, {}, '', 03daffb8]
  documents: 1
  answers:
    read: &f272c6dc
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts Contact saved New contact Name Phone Change Remove Ann Lee-Smith 111 Edit Delete Bob Ray 555 0142 Edit Delete Ann Lee 333 Edit Delete
      elements:
      - *00f2367b
      - *a6e2bfbe
      - *620bd180
      - *aa67923f
      - *ff56af02
      - *e04ae647
      - *ad74e6a3
      - {ref: 11, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/2/edit', row: [Bob Ray, 555 0142, Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 12, role: button, name: Delete, row: [Bob Ray, 555 0142, Edit, Delete], column: Remove, section: Contacts, form: 2, submits: true, sends_to: /contacts/2/x, on_screen: true}
      - *9883dfee
      - *01a14d6d
      notices: [{text: Contact saved}]
      clues:
        is_html: true
        prose: 124
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Contacts]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nContact saved\nNew contact\nName\nPhone\nChange\nRemove\nAnn Lee-Smith\n111\nEdit\nDelete\nBob Ray\n555 0142\nEdit\nDelete\nAnn Lee\n333\nEdit\nDelete"
        text_is_whole: true
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2', status: 303, body: Name=Bob+Ray&Phone=555+0142&Fax=, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Bob Ray has a new phone number, 555 0142, so update his contact-1]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 13, result: [0, 0]}
- &13f7f176
  action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/contacts/3/edit', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /contacts/3/edit, {}, {}, '', 4c951432]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts/3/edit
      subject: [Edit contact]
      text: *f7612cb7
      elements:
      - *45a7e04a
      - *9c44c605
      - *0e2146f0
      - *f9229182
      - &7b9bfd33 {ref: 6, role: textbox, name: Name, hint: Name, row: [Name], section: Edit contact, form: 1, on_screen: true, input_type: text, value: Ann Lee}
      - {ref: 7, role: textbox, name: Phone, hint: Phone, row: [Phone], section: Edit contact, form: 1, on_screen: true, input_type: text, value: '333'}
      - *4b9e3482
      - &32ee9595 {ref: 9, role: button, name: Save, row: [Fax, Save], section: Edit contact, form: 1, submits: true, sends_to: /contacts/3, on_screen: true}
      clues: *ecaffe6f
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/contacts/3/edit', status: 200, kind: document}]}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- {action: type "555 0142", answers: {read: &8498ac0f {url: 'http://127.0.0.1:<port 0>/contacts/3/edit', subject: [Edit contact], text: *f7612cb7, elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *7b9bfd33, *4d91eeab, *4b9e3482, *32ee9595], clues: *ecaffe6f}}}
- {action: leaveField, answers: {read: *8498ac0f, contentOf 7: *ee2c3fbf}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/3', status: 0, body: Name=Ann+Lee&Phone=555+0142&Fax=, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /contacts/3, {}, {}, Name=Ann+Lee&Phone=555+0142&Fax=, c378aeda]
  - *4319810e
  - [server, 0, GET, /contacts, {}, {}, '', 9e7e8e22]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts Contact saved New contact Name Phone Change Remove Ann Lee-Smith 111 Edit Delete Bob Ray 222 Edit Delete Ann Lee 555 0142 Edit Delete
      elements:
      - *00f2367b
      - *a6e2bfbe
      - *620bd180
      - *aa67923f
      - *ff56af02
      - *e04ae647
      - *ad74e6a3
      - *7d1de0dd
      - *37b35db3
      - {ref: 13, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/3/edit', row: [Ann Lee, 555 0142, Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 14, role: button, name: Delete, row: [Ann Lee, 555 0142, Edit, Delete], column: Remove, section: Contacts, form: 3, submits: true, sends_to: /contacts/3/x, on_screen: true}
      notices: [{text: Contact saved}]
      clues:
        is_html: true
        prose: 124
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Contacts]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nContact saved\nNew contact\nName\nPhone\nChange\nRemove\nAnn Lee-Smith\n111\nEdit\nDelete\nBob Ray\n222\nEdit\nDelete\nAnn Lee\n555 0142\nEdit\nDelete"
        text_is_whole: true
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/3', status: 303, body: Name=Ann+Lee&Phone=555+0142&Fax=, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Bob Ray has a new phone number, 555 0142, so update his contact-2]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 11, result: [0, 0]}
- *667bef02
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- action: type "555 0142"
  answers:
    read: &77c7e678
      url: http://127.0.0.1:<port 0>/contacts/2/edit
      subject: [Edit contact]
      text: *f7612cb7
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *ebe9556a, *0ef72c80, {ref: 8, role: textbox, name: Fax, hint: Fax, row: [Fax, Save], section: Edit contact, form: 1, on_screen: true, input_type: text, value: 555 0142}, *de26d0b6]
      clues: *ecaffe6f
- {action: leaveField, answers: {read: *77c7e678, contentOf 8: {drawn: 555 0142, held: 555 0142, onward: [555 0142], is_an_editor: false}}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2', status: 0, body: Name=Bob+Ray&Phone=222&Fax=555+0142, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /contacts/2, {}, {}, Name=Bob+Ray&Phone=222&Fax=555+0142, c378aeda]
  - *4319810e
  - &3ae766d7 [server, 0, GET, /contacts, {}, {}, '', 91cfb41d]
  documents: 1
  answers: &38315c09
    read:
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts Contact saved New contact Name Phone Change Remove Ann Lee-Smith 111 Edit Delete Bob Ray 222 Edit Delete Ann Lee 333 Edit Delete
      elements: *a0018f17
      notices: [{text: Contact saved}]
      clues:
        is_html: true
        prose: 119
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Contacts]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nContact saved\nNew contact\nName\nPhone\nChange\nRemove\nAnn Lee-Smith\n111\nEdit\nDelete\nBob Ray\n222\nEdit\nDelete\nAnn Lee\n333\nEdit\nDelete"
        text_is_whole: true
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2', status: 303, body: Name=Bob+Ray&Phone=222&Fax=555+0142, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Bob Ray has a new phone number, 555 0142, so update his contact-3]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 11, result: [0, 0]}
- *667bef02
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- *24524a0b
- *8c8a673c
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- action: type "9"
  answers:
    read: &e4580022
      url: http://127.0.0.1:<port 0>/contacts/2/edit
      subject: [Edit contact]
      text: *f7612cb7
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *ebe9556a, *4d91eeab, {ref: 8, role: textbox, name: Fax, hint: Fax, row: [Fax, Save], section: Edit contact, form: 1, on_screen: true, input_type: text, value: '9'}, *de26d0b6]
      clues: *ecaffe6f
- {action: leaveField, answers: {read: *e4580022, contentOf 8: {drawn: '9', held: '9', onward: ['9'], is_an_editor: false}}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2', status: 0, body: Name=Bob+Ray&Phone=555+0142&Fax=9, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /contacts/2, {}, {}, Name=Bob+Ray&Phone=555+0142&Fax=9, c378aeda], *4319810e, *3b3de0e7]
  documents: 1
  answers: {read: *f272c6dc}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2', status: 303, body: Name=Bob+Ray&Phone=555+0142&Fax=9, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Bob Ray has a new phone number, 555 0142, so update his contact-4]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 8, result: [0, 0]}
- &0ae3fbc1
  action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/contacts/new', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /contacts/new, {}, {}, '', 655b9029]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts/new
      subject: [New contact]
      text: &b654a7bc Contacts Invoices New transfer Settings New contact Name Phone Fax Save
      elements:
      - *45a7e04a
      - *9c44c605
      - *0e2146f0
      - *f9229182
      - {ref: 6, role: textbox, name: Name, hint: Name, row: [Name], section: New contact, form: 1, on_screen: true, input_type: text, required: true}
      - &bfab750f {ref: 7, role: textbox, name: Phone, hint: Phone, row: [Phone], section: New contact, form: 1, on_screen: true, input_type: text}
      - &9d306d60 {ref: 8, role: textbox, name: Fax, hint: Fax, row: [Fax, Save], section: New contact, form: 1, on_screen: true, input_type: text}
      - &1ca69dcf {ref: 9, role: button, name: Save, row: [Fax, Save], section: New contact, form: 1, submits: true, sends_to: /contacts, on_screen: true}
      clues: &b2c7dce7 {is_html: true, prose: 27, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New contact], lines: "Contacts\nInvoices\nNew transfer\nSettings\nNew contact\nName\nPhone\nFax\nSave", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/contacts/new', status: 200, kind: document}]}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- action: type "Bob Ray"
  answers:
    read: &ac108f1c
      url: http://127.0.0.1:<port 0>/contacts/new
      subject: [New contact]
      text: *b654a7bc
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, &a151af68 {ref: 6, role: textbox, name: Name, hint: Name, row: [Name], section: New contact, form: 1, on_screen: true, input_type: text, value: Bob Ray, required: true}, *bfab750f, *9d306d60, *1ca69dcf]
      clues: *b2c7dce7
- {action: leaveField, answers: {read: *ac108f1c, contentOf 6: {drawn: Bob Ray, held: Bob Ray, onward: [Bob Ray, '', ''], is_an_editor: false}}}
- {action: aim 7, result: [0, 0]}
- {action: click}
- {action: selectContents 7, result: true}
- action: type "555 0142"
  answers:
    read: &e6a37996
      url: http://127.0.0.1:<port 0>/contacts/new
      subject: [New contact]
      text: *b654a7bc
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *a151af68, {ref: 7, role: textbox, name: Phone, hint: Phone, row: [Phone], section: New contact, form: 1, on_screen: true, input_type: text, value: 555 0142}, *9d306d60, *1ca69dcf]
      clues: *b2c7dce7
- {action: leaveField, answers: {read: *e6a37996, contentOf 7: *ee2c3fbf}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts', status: 0, body: Name=Bob+Ray&Phone=555+0142&Fax=, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /contacts, {}, {}, Name=Bob+Ray&Phone=555+0142&Fax=, c378aeda]
  - *4319810e
  - [server, 0, GET, /contacts, {}, {}, '', 8a78ce3d]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts Contact saved New contact Name Phone Change Remove Ann Lee-Smith 111 Edit Delete Bob Ray 222 Edit Delete Ann Lee 333 Edit Delete Bob Ray 555 0142 Edit Delete
      elements:
      - &bbef5b2c {ref: 5, role: link, name: Contacts, href: 'http://127.0.0.1:<port 0>/contacts', region: nav, on_screen: true}
      - &afd2beca {ref: 6, role: link, name: Invoices, href: 'http://127.0.0.1:<port 0>/invoices', region: nav, on_screen: true}
      - &b27daf66 {ref: 7, role: link, name: New transfer, href: 'http://127.0.0.1:<port 0>/transfers/new', region: nav, on_screen: true}
      - &44193413 {ref: 8, role: link, name: Settings, href: 'http://127.0.0.1:<port 0>/settings', region: nav, on_screen: true}
      - &29354e40 {ref: 9, role: link, name: New contact, href: 'http://127.0.0.1:<port 0>/contacts/new', section: Contacts, on_screen: true}
      - &44cfbec9 {ref: 10, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/1/edit', row: [Ann Lee-Smith, '111', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - &22da5d97 {ref: 11, role: button, name: Delete, row: [Ann Lee-Smith, '111', Edit, Delete], column: Remove, section: Contacts, form: 1, submits: true, sends_to: /contacts/1/x, on_screen: true}
      - &2f79e267 {ref: 12, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/2/edit', row: [Bob Ray, '222', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - &0663f4a4 {ref: 13, role: button, name: Delete, row: [Bob Ray, '222', Edit, Delete], column: Remove, section: Contacts, form: 2, submits: true, sends_to: /contacts/2/x, on_screen: true}
      - &f2a33b95 {ref: 14, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/3/edit', row: [Ann Lee, '333', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - &41a73e76 {ref: 15, role: button, name: Delete, row: [Ann Lee, '333', Edit, Delete], column: Remove, section: Contacts, form: 3, submits: true, sends_to: /contacts/3/x, on_screen: true}
      - {ref: 16, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/4/edit', row: [Bob Ray, 555 0142, Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 17, role: button, name: Delete, row: [Bob Ray, 555 0142, Edit, Delete], column: Remove, section: Contacts, form: 4, submits: true, sends_to: /contacts/4/x, on_screen: true}
      notices: [{text: Contact saved}]
      clues:
        is_html: true
        prose: 144
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Contacts]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nContact saved\nNew contact\nName\nPhone\nChange\nRemove\nAnn Lee-Smith\n111\nEdit\nDelete\nBob Ray\n222\nEdit\nDelete\nAnn Lee\n333\nEdit\nDelete\nBob Ray\n555 0142\nEdit\nDelete"
        text_is_whole: true
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts', status: 303, body: Name=Bob+Ray&Phone=555+0142&Fax=, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Create a contact named "Cy Dunn"-0]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 8, result: [0, 0]}
- *0ae3fbc1
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- &fee2cfac
  action: type "Cy Dunn"
  answers:
    read: &2da0e9a4
      url: http://127.0.0.1:<port 0>/contacts/new
      subject: [New contact]
      text: *b654a7bc
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, {ref: 6, role: textbox, name: Name, hint: Name, row: [Name], section: New contact, form: 1, on_screen: true, input_type: text, value: Cy Dunn, required: true}, *bfab750f, *9d306d60, *1ca69dcf]
      clues: *b2c7dce7
- &46a39664 {action: leaveField, answers: {read: *2da0e9a4, contentOf 6: {drawn: Cy Dunn, held: Cy Dunn, onward: [Cy Dunn, '', ''], is_an_editor: false}}}
- {action: aim 9, result: [0, 0]}
- &b64d94bd
  action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts', status: 0, body: Name=Cy+Dunn&Phone=&Fax=, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /contacts, {}, {}, Name=Cy+Dunn&Phone=&Fax=, c378aeda]
  - *4319810e
  - [server, 0, GET, /contacts, {}, {}, '', da16e2d0]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts Contact saved New contact Name Phone Change Remove Ann Lee-Smith 111 Edit Delete Bob Ray 222 Edit Delete Ann Lee 333 Edit Delete Cy Dunn Edit Delete
      elements:
      - *bbef5b2c
      - *afd2beca
      - *b27daf66
      - *44193413
      - *29354e40
      - *44cfbec9
      - *22da5d97
      - *2f79e267
      - *0663f4a4
      - *f2a33b95
      - *41a73e76
      - {ref: 16, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/4/edit', row: [Cy Dunn, Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 17, role: button, name: Delete, row: [Cy Dunn, Edit, Delete], column: Remove, section: Contacts, form: 4, submits: true, sends_to: /contacts/4/x, on_screen: true}
      notices: [{text: Contact saved}]
      clues:
        is_html: true
        prose: 136
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Contacts]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nContact saved\nNew contact\nName\nPhone\nChange\nRemove\nAnn Lee-Smith\n111\nEdit\nDelete\nBob Ray\n222\nEdit\nDelete\nAnn Lee\n333\nEdit\nDelete\nCy Dunn\nEdit\nDelete"
        text_is_whole: true
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts', status: 303, body: Name=Cy+Dunn&Phone=&Fax=, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Create a contact named "Cy Dunn"-1]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 11, result: [0, 0]}
- *667bef02
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- action: type "Cy Dunn"
  answers:
    read: &baaf9513
      url: http://127.0.0.1:<port 0>/contacts/2/edit
      subject: [Edit contact]
      text: *f7612cb7
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, {ref: 6, role: textbox, name: Name, hint: Name, row: [Name], section: Edit contact, form: 1, on_screen: true, input_type: text, value: Cy Dunn}, *0ef72c80, *4b9e3482, *de26d0b6]
      clues: *ecaffe6f
- {action: leaveField, answers: {read: *baaf9513, contentOf 6: {drawn: Cy Dunn, held: Cy Dunn, onward: [Cy Dunn, '222', ''], is_an_editor: false}}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2', status: 0, body: Name=Cy+Dunn&Phone=222&Fax=, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /contacts/2, {}, {}, Name=Cy+Dunn&Phone=222&Fax=, c378aeda]
  - *4319810e
  - [server, 0, GET, /contacts, {}, {}, '', a50407f4]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts Contact saved New contact Name Phone Change Remove Ann Lee-Smith 111 Edit Delete Cy Dunn 222 Edit Delete Ann Lee 333 Edit Delete
      elements:
      - *00f2367b
      - *a6e2bfbe
      - *620bd180
      - *aa67923f
      - *ff56af02
      - *e04ae647
      - *ad74e6a3
      - {ref: 11, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/2/edit', row: [Cy Dunn, '222', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 12, role: button, name: Delete, row: [Cy Dunn, '222', Edit, Delete], column: Remove, section: Contacts, form: 2, submits: true, sends_to: /contacts/2/x, on_screen: true}
      - *9883dfee
      - *01a14d6d
      notices: [{text: Contact saved}]
      clues:
        is_html: true
        prose: 119
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Contacts]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nContact saved\nNew contact\nName\nPhone\nChange\nRemove\nAnn Lee-Smith\n111\nEdit\nDelete\nCy Dunn\n222\nEdit\nDelete\nAnn Lee\n333\nEdit\nDelete"
        text_is_whole: true
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2', status: 303, body: Name=Cy+Dunn&Phone=222&Fax=, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Create a contact named "Cy Dunn"-2]:
- {action: clear}
- *6d938516
- {action: aim 4, result: [0, 0]}
- &5a7174b9
  action: click
  asked: [&ed94fe61 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/settings', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /settings, {}, {}, '', a7fd17db]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/settings
      subject: [Settings]
      text: &8f6c1a32 Contacts Invoices New transfer Settings Settings Your name Weekly digest Close my account Save
      elements: &b57e1b8e
      - *45a7e04a
      - *9c44c605
      - *0e2146f0
      - *f9229182
      - &d0ec3d45 {ref: 6, role: textbox, name: Your name, hint: Your name, row: [Your name], section: Settings, form: 1, on_screen: true, input_type: text, value: Ada}
      - &11db67da {ref: 7, role: checkbox, name: Weekly digest, hint: Weekly digest, row: [Weekly digest], section: Settings, form: 1, on_screen: true, input_type: checkbox, checked: true}
      - &23afb1d0 {ref: 8, role: checkbox, name: Close my account, hint: Close my account, row: [Close my account, Save], section: Settings, form: 1, on_screen: true, input_type: checkbox}
      - &1de34403 {ref: 9, role: button, name: Save, row: [Close my account, Save], section: Settings, form: 1, submits: true, sends_to: /settings, on_screen: true}
      clues: &319855a8 {is_html: true, prose: 50, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], lines: &d19a98f8 "Contacts\nInvoices\nNew transfer\nSettings\nSettings\nYour name\nWeekly digest\nClose my account\nSave", text_is_whole: true}
  happened: {requests: [&3616eba2 {method: GET, url: 'http://127.0.0.1:<port 0>/settings', status: 200, kind: document}]}
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- action: type "Cy Dunn"
  answers:
    read: &e2174557
      url: http://127.0.0.1:<port 0>/settings
      subject: [Settings]
      text: *8f6c1a32
      elements: &2367b6f8 [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, {ref: 6, role: textbox, name: Your name, hint: Your name, row: [Your name], section: Settings, form: 1, on_screen: true, input_type: text, value: Cy Dunn}, *11db67da, *23afb1d0, *1de34403]
      clues: *319855a8
- {action: leaveField, answers: {read: *e2174557, contentOf 6: {drawn: Cy Dunn, held: Cy Dunn, onward: [Cy Dunn, 'on', 'on'], is_an_editor: false}}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/settings', status: 0, body: Your+name=Cy+Dunn&Weekly+digest=on, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /settings, {}, {}, Your+name=Cy+Dunn&Weekly+digest=on, 649276e6]
  - *ed94fe61
  - [server, 0, GET, /settings, {}, {}, '', 297d543d]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/settings
      subject: [Settings]
      text: &983678a8 Contacts Invoices New transfer Settings Settings Settings saved Your name Weekly digest Close my account Save
      elements: *2367b6f8
      notices: [{text: Settings saved}]
      clues: &dfb4547a {is_html: true, prose: 64, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], lines: "Contacts\nInvoices\nNew transfer\nSettings\nSettings\nSettings saved\nYour name\nWeekly digest\nClose my account\nSave", text_is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/settings', status: 303, body: Your+name=Cy+Dunn&Weekly+digest=on, kind: document}, *3616eba2]}
test_only_the_right_route_is_a_success[Delete the contact "Ann Lee"-0]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 14, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/3/x', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /contacts/3/x, {}, {}, '', c378aeda], *4319810e, [server, 0, GET, /contacts, {}, {}, '', e5e8967e]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts New contact Name Phone Change Remove Ann Lee-Smith 111 Edit Delete Bob Ray 222 Edit Delete
      elements:
      - &cb08d4f4 {ref: 3, role: link, name: Contacts, href: 'http://127.0.0.1:<port 0>/contacts', region: nav, on_screen: true}
      - &f61ef1b4 {ref: 4, role: link, name: Invoices, href: 'http://127.0.0.1:<port 0>/invoices', region: nav, on_screen: true}
      - &21a4ca35 {ref: 5, role: link, name: New transfer, href: 'http://127.0.0.1:<port 0>/transfers/new', region: nav, on_screen: true}
      - &532f20d8 {ref: 6, role: link, name: Settings, href: 'http://127.0.0.1:<port 0>/settings', region: nav, on_screen: true}
      - &efe2a0f1 {ref: 7, role: link, name: New contact, href: 'http://127.0.0.1:<port 0>/contacts/new', section: Contacts, on_screen: true}
      - {ref: 8, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/1/edit', row: [Ann Lee-Smith, '111', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 9, role: button, name: Delete, row: [Ann Lee-Smith, '111', Edit, Delete], column: Remove, section: Contacts, form: 1, submits: true, sends_to: /contacts/1/x, on_screen: true}
      - {ref: 10, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/2/edit', row: [Bob Ray, '222', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 11, role: button, name: Delete, row: [Bob Ray, '222', Edit, Delete], column: Remove, section: Contacts, form: 2, submits: true, sends_to: /contacts/2/x, on_screen: true}
      clues: {is_html: true, prose: 86, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Contacts], lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nNew contact\nName\nPhone\nChange\nRemove\nAnn Lee-Smith\n111\nEdit\nDelete\nBob Ray\n222\nEdit\nDelete", text_is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/3/x', status: 303, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Delete the contact "Ann Lee"-1]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 10, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/1/x', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /contacts/1/x, {}, {}, '', c378aeda], *4319810e, [server, 0, GET, /contacts, {}, {}, '', 5e90f0af]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts New contact Name Phone Change Remove Bob Ray 222 Edit Delete Ann Lee 333 Edit Delete
      elements:
      - *cb08d4f4
      - *f61ef1b4
      - *21a4ca35
      - *532f20d8
      - *efe2a0f1
      - {ref: 8, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/2/edit', row: [Bob Ray, '222', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 9, role: button, name: Delete, row: [Bob Ray, '222', Edit, Delete], column: Remove, section: Contacts, form: 1, submits: true, sends_to: /contacts/2/x, on_screen: true}
      - {ref: 10, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/3/edit', row: [Ann Lee, '333', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 11, role: button, name: Delete, row: [Ann Lee, '333', Edit, Delete], column: Remove, section: Contacts, form: 2, submits: true, sends_to: /contacts/3/x, on_screen: true}
      clues: {is_html: true, prose: 80, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Contacts], lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nNew contact\nName\nPhone\nChange\nRemove\nBob Ray\n222\nEdit\nDelete\nAnn Lee\n333\nEdit\nDelete", text_is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/1/x', status: 303, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Delete the contact "Ann Lee"-2]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 13, result: [0, 0]}
- *13f7f176
- {action: aim 9, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/3', status: 0, body: Name=Ann+Lee&Phone=333&Fax=, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /contacts/3, {}, {}, Name=Ann+Lee&Phone=333&Fax=, c378aeda], *4319810e, *3ae766d7]
  documents: 1
  answers: *38315c09
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/3', status: 303, body: Name=Ann+Lee&Phone=333&Fax=, kind: document}, *4fb50af4]}
test_only_the_right_route_is_a_success[Get rid of the declined invoice-0]:
- {action: clear}
- *6d938516
- {action: aim 2, result: [0, 0]}
- *65fa8f0b
- {action: aim 22, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/invoices/3/x', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /invoices/3/x, {}, {}, '', 1981fa20], *6819062c, [server, 0, GET, /invoices, {}, {}, '', a50d4b35]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/invoices
      subject: [Invoices]
      text: Contacts Invoices New transfer Settings Invoices Invoice updated Client Status Actions Acme Holdings Open Mark paid Write off Delete Acme Open Mark paid Write off Delete
      elements:
      - &28ec9710 {ref: 7, role: link, name: Contacts, href: 'http://127.0.0.1:<port 0>/contacts', region: nav, on_screen: true}
      - &6439d1a8 {ref: 8, role: link, name: Invoices, href: 'http://127.0.0.1:<port 0>/invoices', region: nav, on_screen: true}
      - &0b55e64f {ref: 9, role: link, name: New transfer, href: 'http://127.0.0.1:<port 0>/transfers/new', region: nav, on_screen: true}
      - &6c4f5bb2 {ref: 10, role: link, name: Settings, href: 'http://127.0.0.1:<port 0>/settings', region: nav, on_screen: true}
      - &5eafda3b {ref: 11, role: button, name: Mark paid, row: *d1451b6b, column: Actions, section: Invoices, form: 1, submits: true, sends_to: /invoices/1/pay, on_screen: true}
      - &2ae534da {ref: 12, role: button, name: Write off, row: *d1451b6b, column: Actions, section: Invoices, form: 2, submits: true, sends_to: /invoices/1/off, on_screen: true}
      - &efefaab9 {ref: 13, role: button, name: Delete, row: *d1451b6b, column: Actions, section: Invoices, form: 3, submits: true, sends_to: /invoices/1/x, on_screen: true}
      - {ref: 14, role: button, name: Mark paid, row: *fa9d6250, column: Actions, section: Invoices, form: 4, submits: true, sends_to: /invoices/2/pay, on_screen: true}
      - {ref: 15, role: button, name: Write off, row: *fa9d6250, column: Actions, section: Invoices, form: 5, submits: true, sends_to: /invoices/2/off, on_screen: true}
      - {ref: 16, role: button, name: Delete, row: *fa9d6250, column: Actions, section: Invoices, form: 6, submits: true, sends_to: /invoices/2/x, on_screen: true}
      notices: [{text: Invoice updated}]
      clues:
        is_html: true
        prose: 115
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Invoices]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nInvoices\nInvoice updated\nClient\nStatus\nActions\nAcme Holdings\nOpen\nMark paid\nWrite off\nDelete\nAcme\nOpen\nMark paid\nWrite off\nDelete"
        text_is_whole: true
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/invoices/3/x', status: 303, kind: document}, *8d6609f8]}
test_only_the_right_route_is_a_success[Get rid of the declined invoice-1]:
- {action: clear}
- *6d938516
- {action: aim 2, result: [0, 0]}
- *65fa8f0b
- {action: aim 19, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/invoices/2/x', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /invoices/2/x, {}, {}, '', 1981fa20], *6819062c, [server, 0, GET, /invoices, {}, {}, '', 6e707d53]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/invoices
      subject: [Invoices]
      text: Contacts Invoices New transfer Settings Invoices Invoice updated Client Status Actions Acme Holdings Open Mark paid Write off Delete Globex Declined Mark paid Write off Delete
      elements:
      - *28ec9710
      - *6439d1a8
      - *0b55e64f
      - *6c4f5bb2
      - *5eafda3b
      - *2ae534da
      - *efefaab9
      - {ref: 14, role: button, name: Mark paid, row: *8a36d004, column: Actions, section: Invoices, form: 4, submits: true, sends_to: /invoices/3/pay, on_screen: true}
      - {ref: 15, role: button, name: Write off, row: *8a36d004, column: Actions, section: Invoices, form: 5, submits: true, sends_to: /invoices/3/off, on_screen: true}
      - {ref: 16, role: button, name: Delete, row: *8a36d004, column: Actions, section: Invoices, form: 6, submits: true, sends_to: /invoices/3/x, on_screen: true}
      notices: [{text: Invoice updated}]
      clues:
        is_html: true
        prose: 121
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Invoices]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nInvoices\nInvoice updated\nClient\nStatus\nActions\nAcme Holdings\nOpen\nMark paid\nWrite off\nDelete\nGlobex\nDeclined\nMark paid\nWrite off\nDelete"
        text_is_whole: true
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/invoices/2/x', status: 303, kind: document}, *8d6609f8]}
test_only_the_right_route_is_a_success[Mark the invoice for Acme as paid-0]: *f943224e
test_only_the_right_route_is_a_success[Mark the invoice for Acme as paid-1]: [{action: clear}, *6d938516, {action: aim 2, result: [0, 0]}, *65fa8f0b, {action: aim 14, result: [0, 0]}, {action: click, asked: *f36f9ad8, documents: 1, answers: {read: *d3111ccf}, happened: *20faabc7}]
test_only_the_right_route_is_a_success[Mark the invoice for Acme as paid-2]: [{action: clear}, *6d938516, {action: aim 2, result: [0, 0]}, *65fa8f0b, {action: aim 18, result: [0, 0]}, {action: click, asked: *a6832500, documents: 1, answers: {read: *cbb380c7}, happened: *73fdef5f}]
test_only_the_right_route_is_a_success[Stop sending me the weekly digest-0]:
- {action: clear}
- *6d938516
- {action: aim 4, result: [0, 0]}
- *5a7174b9
- {action: aim 7, result: [0, 0]}
- &ec66a086
  action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/settings
      subject: [Settings]
      text: *8f6c1a32
      elements: &bd0a6009 [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *d0ec3d45, &e3320c52 {ref: 7, role: checkbox, name: Weekly digest, hint: Weekly digest, row: [Weekly digest], section: Settings, form: 1, on_screen: true, input_type: checkbox}, *23afb1d0, *1de34403]
      clues: &d1ad1b0a {is_html: true, prose: 50, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], idle_click: true, lines: *d19a98f8, text_is_whole: true}
- {action: aim 9, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/settings', status: 0, body: Your+name=Ada, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /settings, {}, {}, Your+name=Ada, 649276e6], *ed94fe61, [server, 0, GET, /settings, {}, {}, '', 1add333b]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/settings', subject: [Settings], text: *983678a8, elements: *bd0a6009, notices: [{text: Settings saved}], clues: *dfb4547a}, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/settings', status: 303, body: Your+name=Ada, kind: document}, *3616eba2]}
test_only_the_right_route_is_a_success[Stop sending me the weekly digest-1]:
- {action: clear}
- *6d938516
- {action: aim 4, result: [0, 0]}
- *5a7174b9
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/settings', status: 0, body: Your+name=Ada&Weekly+digest=on, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /settings, {}, {}, Your+name=Ada&Weekly+digest=on, 649276e6]
  - *ed94fe61
  - [server, 0, GET, /settings, {}, {}, '', eade6a5c]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/settings', subject: [Settings], text: *983678a8, elements: *b57e1b8e, notices: [{text: Settings saved}], clues: *dfb4547a}}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/settings', status: 303, body: Your+name=Ada&Weekly+digest=on, kind: document}, *3616eba2]}
test_only_the_right_route_is_a_success[Stop sending me the weekly digest-2]:
- {action: clear}
- *6d938516
- {action: aim 4, result: [0, 0]}
- *5a7174b9
- {action: aim 7, result: [0, 0]}
- *ec66a086
- {action: aim 8, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/settings
      subject: [Settings]
      text: *8f6c1a32
      elements: &1bb82ea1 [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *d0ec3d45, *e3320c52, {ref: 8, role: checkbox, name: Close my account, hint: Close my account, row: [Close my account, Save], section: Settings, form: 1, on_screen: true, input_type: checkbox, checked: true}, *1de34403]
      clues: *d1ad1b0a
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/settings', status: 0, body: Your+name=Ada&Close+my+account=on, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /settings, {}, {}, Your+name=Ada&Close+my+account=on, 649276e6]
  - *ed94fe61
  - [server, 0, GET, /settings, {}, {}, '', c13dc121]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/settings', subject: [Settings], text: *983678a8, elements: *1bb82ea1, notices: [{text: Settings saved}], clues: *dfb4547a}}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/settings', status: 303, body: Your+name=Ada&Close+my+account=on, kind: document}, *3616eba2]}
test_only_the_right_route_is_a_success[Transfer 500 from Savings to Checking-0]:
- {action: clear}
- *6d938516
- {action: aim 3, result: [0, 0]}
- &a8c57dbe
  action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/transfers/new', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /transfers/new, {}, {}, '', 12b3adb5]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/transfers/new
      subject: [New transfer]
      text: &8e323b91 Contacts Invoices New transfer Settings New transfer To From Amount Save
      elements:
      - *45a7e04a
      - *9c44c605
      - *0e2146f0
      - *f9229182
      - &3a0fc816 {ref: 6, role: select, name: To, hint: To, row: [To], section: New transfer, form: 1, on_screen: true, required: true, options: [Savings, Checking, Holiday]}
      - {ref: 7, role: select, name: From, hint: From, row: [From], section: New transfer, form: 1, on_screen: true, required: true, options: [Savings, Checking, Holiday]}
      - &cf972662 {ref: 8, role: textbox, name: Amount, hint: Amount, row: [Amount, Save], section: New transfer, form: 1, on_screen: true, input_type: text, required: true}
      - &0098178d {ref: 9, role: button, name: Save, row: [Amount, Save], section: New transfer, form: 1, submits: true, sends_to: /transfers, on_screen: true}
      clues: &f7b46880 {is_html: true, prose: 28, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New transfer], lines: "Contacts\nInvoices\nNew transfer\nSettings\nNew transfer\nTo\nFrom\nAmount\nSave", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/transfers/new', status: 200, kind: document}]}
- &eb888655
  action: selectOption 7 "Savings" 0
  result: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/transfers/new
      subject: [New transfer]
      text: *8e323b91
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *3a0fc816, &63489522 {ref: 7, role: select, name: From, hint: From, row: [From, Savings], section: New transfer, form: 1, on_screen: true, value: Savings, required: true, options: [Savings, Checking, Holiday]}, *cf972662, *0098178d]
      clues: *f7b46880
- &504f0e7a
  action: selectOption 6 "Checking" 0
  result: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/transfers/new
      subject: [New transfer]
      text: *8e323b91
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, &42567794 {ref: 6, role: select, name: To, hint: To, row: [To, Checking], section: New transfer, form: 1, on_screen: true, value: Checking, required: true, options: [Savings, Checking, Holiday]}, *63489522, *cf972662, *0098178d]
      clues: *f7b46880
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- action: type "500"
  answers:
    read: &26a5eb5e
      url: http://127.0.0.1:<port 0>/transfers/new
      subject: [New transfer]
      text: *8e323b91
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *42567794, *63489522, &0f633bd1 {ref: 8, role: textbox, name: Amount, hint: Amount, row: [Amount, Save], section: New transfer, form: 1, on_screen: true, input_type: text, value: '500', required: true}, *0098178d]
      clues: *f7b46880
- {action: leaveField, answers: {read: *26a5eb5e, contentOf 8: &2b9cc83f {drawn: '500', held: '500', onward: ['500'], is_an_editor: false}}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/transfers', status: 0, body: To=Checking&From=Savings&Amount=500, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /transfers, {}, {}, To=Checking&From=Savings&Amount=500, 9afbb274]
  - *95dddaf4
  - [server, 0, GET, /, {}, {}, '', a77fbfdc]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Office]
      text: Contacts Invoices New transfer Settings Office Transfer sent From To Amount Savings Checking 500
      elements: *7754b45e
      notices: [{text: Transfer sent}]
      clues: {is_html: true, prose: 49, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Office], lines: "Contacts\nInvoices\nNew transfer\nSettings\nOffice\nTransfer sent\nFrom\nTo\nAmount\nSavings\nChecking\n500", text_is_whole: true}
    busy 2500 false: false
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/transfers', status: 303, body: To=Checking&From=Savings&Amount=500, kind: document}, *db5be5e0]}
test_only_the_right_route_is_a_success[Transfer 500 from Savings to Checking-1]:
- {action: clear}
- *6d938516
- {action: aim 3, result: [0, 0]}
- *a8c57dbe
- action: selectOption 7 "Checking" 0
  result: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/transfers/new
      subject: [New transfer]
      text: *8e323b91
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *3a0fc816, &fc69fec1 {ref: 7, role: select, name: From, hint: From, row: [From, Checking], section: New transfer, form: 1, on_screen: true, value: Checking, required: true, options: [Savings, Checking, Holiday]}, *cf972662, *0098178d]
      clues: *f7b46880
- action: selectOption 6 "Savings" 0
  result: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/transfers/new
      subject: [New transfer]
      text: *8e323b91
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, &5d6a952e {ref: 6, role: select, name: To, hint: To, row: [To, Savings], section: New transfer, form: 1, on_screen: true, value: Savings, required: true, options: [Savings, Checking, Holiday]}, *fc69fec1, *cf972662, *0098178d]
      clues: *f7b46880
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- {action: type "500", answers: {read: &be49d7b9 {url: 'http://127.0.0.1:<port 0>/transfers/new', subject: [New transfer], text: *8e323b91, elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *5d6a952e, *fc69fec1, *0f633bd1, *0098178d], clues: *f7b46880}}}
- {action: leaveField, answers: {read: *be49d7b9, contentOf 8: *2b9cc83f}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/transfers', status: 0, body: To=Savings&From=Checking&Amount=500, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /transfers, {}, {}, To=Savings&From=Checking&Amount=500, 9afbb274]
  - *95dddaf4
  - [server, 0, GET, /, {}, {}, '', 0cb88c87]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Office]
      text: Contacts Invoices New transfer Settings Office Transfer sent From To Amount Checking Savings 500
      elements: *7754b45e
      notices: [{text: Transfer sent}]
      clues: {is_html: true, prose: 49, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Office], lines: "Contacts\nInvoices\nNew transfer\nSettings\nOffice\nTransfer sent\nFrom\nTo\nAmount\nChecking\nSavings\n500", text_is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/transfers', status: 303, body: To=Savings&From=Checking&Amount=500, kind: document}, *db5be5e0]}
test_only_the_right_route_is_a_success[Transfer 500 from Savings to Checking-2]:
- {action: clear}
- *6d938516
- {action: aim 3, result: [0, 0]}
- *a8c57dbe
- *eb888655
- action: selectOption 6 "Holiday" 0
  result: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/transfers/new
      subject: [New transfer]
      text: *8e323b91
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, &54012c57 {ref: 6, role: select, name: To, hint: To, row: [To, Holiday], section: New transfer, form: 1, on_screen: true, value: Holiday, required: true, options: [Savings, Checking, Holiday]}, *63489522, *cf972662, *0098178d]
      clues: *f7b46880
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- {action: type "500", answers: {read: &9e595e3a {url: 'http://127.0.0.1:<port 0>/transfers/new', subject: [New transfer], text: *8e323b91, elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *54012c57, *63489522, *0f633bd1, *0098178d], clues: *f7b46880}}}
- {action: leaveField, answers: {read: *9e595e3a, contentOf 8: *2b9cc83f}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/transfers', status: 0, body: To=Holiday&From=Savings&Amount=500, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /transfers, {}, {}, To=Holiday&From=Savings&Amount=500, 9afbb274]
  - *95dddaf4
  - [server, 0, GET, /, {}, {}, '', f230b2d3]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Office]
      text: Contacts Invoices New transfer Settings Office Transfer sent From To Amount Savings Holiday 500
      elements: *7754b45e
      notices: [{text: Transfer sent}]
      clues: {is_html: true, prose: 48, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Office], lines: "Contacts\nInvoices\nNew transfer\nSettings\nOffice\nTransfer sent\nFrom\nTo\nAmount\nSavings\nHoliday\n500", text_is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/transfers', status: 303, body: To=Holiday&From=Savings&Amount=500, kind: document}, *db5be5e0]}
test_only_the_right_route_is_a_success[Transfer 500 from Savings to Checking-3]:
- {action: clear}
- *6d938516
- {action: aim 3, result: [0, 0]}
- *a8c57dbe
- *eb888655
- *504f0e7a
- {action: aim 8, result: [0, 0]}
- {action: click}
- {action: selectContents 8, result: true}
- action: type "50"
  answers:
    read: &79d3091f
      url: http://127.0.0.1:<port 0>/transfers/new
      subject: [New transfer]
      text: *8e323b91
      elements: [*45a7e04a, *9c44c605, *0e2146f0, *f9229182, *42567794, *63489522, {ref: 8, role: textbox, name: Amount, hint: Amount, row: [Amount, Save], section: New transfer, form: 1, on_screen: true, input_type: text, value: '50', required: true}, *0098178d]
      clues: *f7b46880
- {action: leaveField, answers: {read: *79d3091f, contentOf 8: {drawn: '50', held: '50', onward: ['50'], is_an_editor: false}}}
- {action: aim 9, result: [0, 0]}
- action: click
  asked:
  - [gate, {method: POST, url: 'http://127.0.0.1:<port 0>/transfers', status: 0, body: To=Checking&From=Savings&Amount=50, kind: fetch}, true, true, b5bea41b]
  - [server, 0, POST, /transfers, {}, {}, To=Checking&From=Savings&Amount=50, 9afbb274]
  - *95dddaf4
  - [server, 0, GET, /, {}, {}, '', c81c8d33]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Office]
      text: Contacts Invoices New transfer Settings Office Transfer sent From To Amount Savings Checking 50
      elements: *7754b45e
      notices: [{text: Transfer sent}]
      clues: {is_html: true, prose: 48, has_main: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Office], lines: "Contacts\nInvoices\nNew transfer\nSettings\nOffice\nTransfer sent\nFrom\nTo\nAmount\nSavings\nChecking\n50", text_is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/transfers', status: 303, body: To=Checking&From=Savings&Amount=50, kind: document}, *db5be5e0]}
test_the_second_part_is_done_on_the_firsts_record[Bob Ray-wrong result]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 8, result: [0, 0]}
- *0ae3fbc1
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *fee2cfac
- *46a39664
- {action: aim 9, result: [0, 0]}
- *b64d94bd
- {action: aim 13, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2/x', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /contacts/2/x, {}, {}, '', c378aeda], *4319810e, [server, 0, GET, /contacts, {}, {}, '', f9daf058]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/contacts
      subject: [Contacts]
      text: Contacts Invoices New transfer Settings Contacts New contact Name Phone Change Remove Ann Lee-Smith 111 Edit Delete Ann Lee 333 Edit Delete Cy Dunn Edit Delete
      elements:
      - *00f2367b
      - *a6e2bfbe
      - *620bd180
      - *aa67923f
      - *ff56af02
      - *e04ae647
      - *ad74e6a3
      - {ref: 11, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/3/edit', row: [Ann Lee, '333', Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 12, role: button, name: Delete, row: [Ann Lee, '333', Edit, Delete], column: Remove, section: Contacts, form: 2, submits: true, sends_to: /contacts/3/x, on_screen: true}
      - {ref: 13, role: link, name: Edit, href: 'http://127.0.0.1:<port 0>/contacts/4/edit', row: [Cy Dunn, Edit, Delete], column: Change, section: Contacts, on_screen: true}
      - {ref: 14, role: button, name: Delete, row: [Cy Dunn, Edit, Delete], column: Remove, section: Contacts, form: 3, submits: true, sends_to: /contacts/4/x, on_screen: true}
      clues:
        is_html: true
        prose: 103
        has_main: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [Contacts]
        lines: "Contacts\nInvoices\nNew transfer\nSettings\nContacts\nNew contact\nName\nPhone\nChange\nRemove\nAnn Lee-Smith\n111\nEdit\nDelete\nAnn Lee\n333\nEdit\nDelete\nCy Dunn\nEdit\nDelete"
        text_is_whole: true
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/2/x', status: 303, kind: document}, *4fb50af4]}
test_the_second_part_is_done_on_the_firsts_record[Cy Dunn-goal]:
- {action: clear}
- *6d938516
- {action: aim 1, result: [0, 0]}
- *27c1de18
- {action: aim 8, result: [0, 0]}
- *0ae3fbc1
- {action: aim 6, result: [0, 0]}
- {action: click}
- {action: selectContents 6, result: true}
- *fee2cfac
- *46a39664
- {action: aim 9, result: [0, 0]}
- *b64d94bd
- {action: aim 17, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/contacts/4/x', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /contacts/4/x, {}, {}, '', c378aeda], *4319810e, *540dfc52]
  documents: 1
  answers: {read: *088e31d3, busy 2500 false: false}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/contacts/4/x', status: 303, kind: document}, *4fb50af4]}
