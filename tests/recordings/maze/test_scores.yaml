# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_closed_menu_is_opened_before_an_open_one_is_closed[menus0]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [&26aafd62 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /, {}, {}, '', c081c7b6]]
  documents: 1
  answers: &a4d8336e
    read:
      url: http://127.0.0.1:<port 0>/
      text: Sidebar Ada Setup
      elements: [{ref: 1, role: button, name: Sidebar, region: nav, unfolded: true, on_screen: true}, {ref: 2, role: button, name: Ada, region: nav, on_screen: true}, {ref: 3, role: button, name: Setup, region: nav, folded: true, on_screen: true}]
      clues: {is_html: true, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Sidebar\nAda\nSetup", text_is_whole: true}
  happened: &b60c3c09 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
test_a_closed_menu_is_opened_before_an_open_one_is_closed[menus1]: [{action: clear}, {action: 'open "http://127.0.0.1:<port 0>"', asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', e0ecc5e8]], documents: 1, answers: *a4d8336e, happened: *b60c3c09}]
test_a_new_record_is_not_sought_among_those_with_the_same_value:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', f44f1863]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Products]
      text: Products New Name Type Hosting Service
      elements:
      - {ref: 1, role: link, name: New, href: 'http://127.0.0.1:<port 0>/add', section: Products, on_screen: true}
      - {ref: 2, role: link, name: Hosting, href: 'http://127.0.0.1:<port 0>/p/1', row: [Hosting, Service], column: Name, section: Products, on_screen: true}
      - {ref: 3, role: link, name: Service, href: 'http://127.0.0.1:<port 0>/p/1?type', row: [Hosting, Service], column: Type, section: Products, on_screen: true}
      clues: {is_html: true, prose: 33, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Products], lines: "Products\nNew\nName\nType\nHosting\nService", text_is_whole: true}
  happened: *b60c3c09
test_a_new_value_is_not_written_over_another_records:
- {action: clear}
- &15137cab
  action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', 79e026c8]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: My account Owen
      elements: [{ref: 1, role: link, name: My account, href: 'http://127.0.0.1:<port 0>/me', on_screen: true}, {ref: 2, role: link, name: Owen, href: 'http://127.0.0.1:<port 0>/users/7', on_screen: true}]
      clues: {is_html: true, prose: 14, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "My account\nOwen", text_is_whole: true}
  happened: *b60c3c09
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [&06a93fe3 [gate, {method: GET, url: 'http://127.0.0.1:<port 0>/me', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /me, {}, {}, '', 347aa26f]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/me
      subject: [Account]
      text: Account Email Save
      elements: [{ref: 2, role: textbox, name: Email, hint: e, section: Account, form: 1, on_screen: true, input_type: text, value: ada@example.org}, &7baa6b01 {ref: 3, role: button, name: Save, section: Account, form: 1, submits: true, sends_to: /me/edit-email, on_screen: true}]
      clues: &7c322c99 {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Account], lines: "Account\nEmail\nSave", text_is_whole: true}
  happened: &20ee309a {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/me', status: 200, kind: document}]}
- {action: clear}
- *15137cab
- {action: aim 2, result: [0, 0]}
- action: click
  asked: [[gate, {method: GET, url: 'http://127.0.0.1:<port 0>/users/7', status: 0, kind: fetch}, true, true, b5bea41b], [server, 0, GET, /users/7, {}, {}, '', e61a43b4]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/users/7
      subject: [Owen]
      text: Owen Email
      elements: [{ref: 2, role: textbox, name: Email, section: Owen, form: 1, on_screen: true, input_type: text, value: owen@example.org}]
      clues: {is_html: true, prose: 9, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Owen], lines: "Owen\nEmail", text_is_whole: true}
  happened: {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/users/7', status: 200, kind: document}]}
test_a_question_is_not_answered_with_no[Do not unpublish the page]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', 44a09249]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Sale]
      text: Sale Do not unpublish the page Help Yes
      elements: [{ref: 1, role: button, name: Do not unpublish the page, section: Sale, on_screen: true}, &815d04b2 {ref: 2, role: button, name: Help, section: Sale, on_screen: true}, &85dbcd8a {ref: 3, role: button, name: 'Yes', section: Sale, on_screen: true}]
      clues: {is_html: true, prose: 36, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Sale], lines: "Sale\nDo not unpublish the page\nHelp\nYes", text_is_whole: true}
  happened: *b60c3c09
test_a_question_is_not_answered_with_no[No, don't unpublish]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', 82755a9b]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Sale]
      text: Sale No, don't unpublish Help Yes
      elements: [{ref: 1, role: button, name: 'No, don''t unpublish', section: Sale, on_screen: true}, *815d04b2, *85dbcd8a]
      clues: {is_html: true, prose: 30, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Sale], lines: "Sale\nNo, don't unpublish\nHelp\nYes", text_is_whole: true}
  happened: *b60c3c09
test_a_question_is_not_answered_with_no[No]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', 44e010e2]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Sale]
      text: Sale No Help Yes
      elements: [{ref: 1, role: button, name: 'No', section: Sale, on_screen: true}, *815d04b2, *85dbcd8a]
      clues: {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Sale], lines: "Sale\nNo\nHelp\nYes", text_is_whole: true}
  happened: *b60c3c09
test_a_record_is_picked_in_a_dialog_before_the_form_is_sent:
- {action: clear}
- &51fb573e
  action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', db432cc5]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [New loan]
      text: &edc2fbc7 New loan Note Choose a shelf Choose a book Submit
      elements:
      - {ref: 2, role: textbox, name: Note, section: New loan, form: 1, on_screen: true, input_type: text}
      - &244f80d7 {ref: 6, role: combobox, name: Choose a shelf, hint: Choose a shelf, section: New loan, form: 1, on_screen: true, readonly: true, opens: true, button: 3, implied: true}
      - &d19a9a74 {ref: 3, role: button, name: Choose a shelf, section: New loan, form: 1, on_screen: true}
      - &fc2cd59b {ref: 7, role: combobox, name: Choose a book, hint: Choose a book, section: New loan, form: 1, on_screen: true, readonly: true, opens: true, button: 4, implied: true}
      - &7334b7b8 {ref: 4, role: button, name: Choose a book, section: New loan, form: 1, on_screen: true}
      - &b54170d0 {ref: 5, role: button, name: Submit, section: New loan, form: 1, submits: true, on_screen: true}
      clues: &616391ba {is_html: true, prose: 45, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New loan], lines: "New loan\nNote\nChoose a shelf\nChoose a book\nSubmit", text_is_whole: true}
  happened: *b60c3c09
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- &050a94f3
  action: type "Soon"
  answers: {read: &2e9a4983 {url: 'http://127.0.0.1:<port 0>/', subject: [New loan], text: *edc2fbc7, elements: [{ref: 2, role: textbox, name: Note, section: New loan, form: 1, on_screen: true, input_type: text, value: Soon}, *244f80d7, *d19a9a74, *fc2cd59b, *7334b7b8, *b54170d0], clues: *616391ba}}
- &464e54f7 {action: leaveField, answers: {read: *2e9a4983, contentOf 2: {drawn: Soon, held: Soon, onward: [Soon], is_an_editor: false}}}
- {action: clear}
- *51fb573e
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- *050a94f3
- *464e54f7
- {action: aim 4, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [New loan]
      text: New loan Note Choose a shelf Choose a book Submit Emma Dune Next
      elements:
      - {ref: 9, role: link, name: Emma, section: New loan, region: dialog, form: 8, on_screen: true, anchor: 'http://127.0.0.1:<port 0>/#1'}
      - {ref: 10, role: link, name: Dune, section: New loan, region: dialog, form: 8, on_screen: true, anchor: 'http://127.0.0.1:<port 0>/#2'}
      - {ref: 11, role: button, name: Next, section: New loan, region: dialog, form: 8, on_screen: true}
      dialog: Emma Dune Next
      clues:
        is_html: true
        prose: 57
        main_is_empty: true
        ground: rgb(0, 0, 0) rgba(0, 0, 0, 0)
        headings: [New loan]
        dangling: ['http://127.0.0.1:<port 0>/#1', 'http://127.0.0.1:<port 0>/#2']
        lines: "New loan\nNote\nChoose a shelf\nChoose a book\nSubmit\nEmma\nDune\nNext"
        text_is_whole: true
        layers: [{ref: 8, label: '', lines: [Emma, Dune, Next], controls: [9, 10, 11], cause: press, covers: true, is_alone: true, is_in_the_way: false, is_an_error: false}]
test_a_value_is_changed_in_the_row_of_its_record:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', 8cc87c22]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Thing Quantity Kettle
      elements: [{ref: 1, role: textbox, name: Quantity, row: [Kettle], column: Quantity, on_screen: true, line: 2, input_type: text, value: '1'}]
      clues: {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Thing\nQuantity\nKettle", text_is_whole: true}
  happened: *b60c3c09
test_a_value_that_went_to_another_record_is_a_wrong_result:
- {action: clear}
- *15137cab
- {action: aim 1, result: [0, 0]}
- action: click
  asked: [*06a93fe3, [server, 0, GET, /me, {}, {}, '', 2a73e337]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/me', subject: [Account], text: Account Email Save, elements: [{ref: 2, role: textbox, name: Email, hint: e, section: Account, form: 1, on_screen: true, input_type: text}, *7baa6b01], clues: *7c322c99}}
  happened: *20ee309a
- {action: aim 2, result: [0, 0]}
- {action: click}
- {action: selectContents 2, result: true}
- {action: type "o@example.org", answers: {read: &8ca94ef3 {url: 'http://127.0.0.1:<port 0>/me', subject: [Account], text: Account Email Save, elements: [{ref: 2, role: textbox, name: Email, hint: e, section: Account, form: 1, on_screen: true, input_type: text, value: o@example.org}, *7baa6b01], clues: *7c322c99}}}
- {action: leaveField, answers: {read: *8ca94ef3, contentOf 2: {drawn: o@example.org, held: o@example.org, onward: [o@example.org], is_an_editor: false}}}
- {action: aim 3, result: [0, 0]}
- action: click
  asked: [[gate, {method: POST, url: 'http://127.0.0.1:<port 0>/me/edit-email', status: 0, body: e=o%40example.org, kind: fetch}, true, true, b5bea41b], [server, 0, POST, /me/edit-email, {}, {}, e=o%40example.org, f728e265]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/me/edit-email
      subject: [Account]
      text: Account Owen
      elements: [{ref: 1, role: link, name: Owen, href: 'http://127.0.0.1:<port 0>/users/7', section: Account, on_screen: true}]
      clues: {is_html: true, prose: 11, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Account], lines: "Account\nOwen", text_is_whole: true}
  happened: {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/me/edit-email', status: 200, body: e=o%40example.org, kind: document}]}
test_an_answer_that_the_sentence_gives_is_no_refusal:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', 113f1a27]]
  documents: 1
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Yes No, elements: [{ref: 1, role: button, name: 'Yes', on_screen: true}, {ref: 2, role: button, name: 'No', on_screen: true}], clues: {is_html: true, prose: 5, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Yes\nNo", text_is_whole: true}}}
  happened: *b60c3c09
test_declining_to_cancel_is_no_cancelling:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', a2c128b6]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: No, don't cancel Yes
      elements: [{ref: 1, role: button, name: 'No, don''t cancel', on_screen: true}, {ref: 2, role: button, name: 'Yes', on_screen: true}]
      clues: {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "No, don't cancel\nYes", text_is_whole: true}
  happened: *b60c3c09
test_the_last_breadcrumb_is_no_way_onward:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', 5b307232]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Tariffs / New tariff]
      text: Tariffs New tariff Name Submit
      elements:
      - {ref: 2, role: link, name: Tariffs, href: 'http://127.0.0.1:<port 0>/tariffs', row: [Tariffs], region: nav, on_screen: true}
      - {ref: 3, role: link, name: New tariff, row: [New tariff], region: nav, on_screen: true}
      - {ref: 4, role: textbox, name: Name, form: 1, on_screen: true, input_type: text}
      - {ref: 5, role: button, name: Submit, form: 1, submits: true, on_screen: true}
      clues: {is_html: true, prose: 10, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Tariffs\nNew tariff\nName\nSubmit", text_is_whole: true}
  happened: *b60c3c09
test_the_next_step_is_due_where_this_one_takes_no_value[Email-True]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', 2806235c]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [New client]
      text: New client Email Next
      elements: [{ref: 2, role: textbox, name: Email, section: New client, form: 1, on_screen: true, input_type: text}, &1ae88119 {ref: 3, role: button, name: Next, section: New client, form: 1, submits: true, on_screen: true}]
      clues: {is_html: true, prose: 19, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New client], lines: "New client\nEmail\nNext", text_is_whole: true}
  happened: *b60c3c09
test_the_next_step_is_due_where_this_one_takes_no_value[Postcode-False]:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', ef15bb27]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [New client]
      text: New client Postcode Next
      elements: [{ref: 2, role: textbox, name: Postcode, section: New client, form: 1, on_screen: true, input_type: text}, *1ae88119]
      clues: {is_html: true, prose: 22, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [New client], lines: "New client\nPostcode\nNext", text_is_whole: true}
  happened: *b60c3c09
test_what_a_row_offers_is_for_its_own_record:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: [*26aafd62, [server, 0, GET, /, {}, {}, '', c62fb9d7]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Taxes]
      text: Taxes Add a subfolder or folder Drafts Add a folder to Drafts Scans Add a folder to Scans
      elements:
      - {ref: 1, role: link, name: Add a subfolder or folder, href: 'http://127.0.0.1:<port 0>/f/1/add', section: Taxes, region: nav, on_screen: true}
      - {ref: 2, role: link, name: Drafts, href: 'http://127.0.0.1:<port 0>/f/2', row: [Drafts, Add a folder to Drafts], section: Taxes, on_screen: true}
      - {ref: 3, role: link, name: Add a folder to Drafts, href: 'http://127.0.0.1:<port 0>/f/2/add', row: [Drafts, Add a folder to Drafts], section: Taxes, on_screen: true}
      - {ref: 4, role: link, name: Scans, href: 'http://127.0.0.1:<port 0>/f/3', row: [Scans, Add a folder to Scans], section: Taxes, on_screen: true}
      - {ref: 5, role: link, name: Add a folder to Scans, href: 'http://127.0.0.1:<port 0>/f/3/add', row: [Scans, Add a folder to Scans], section: Taxes, on_screen: true}
      clues: {is_html: true, prose: 59, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Taxes], lines: "Taxes\nAdd a subfolder or folder\nDrafts\nAdd a folder to Drafts\nScans\nAdd a folder to Scans", text_is_whole: true}
  happened: *b60c3c09
