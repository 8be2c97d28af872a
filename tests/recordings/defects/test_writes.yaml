# Written by `scripts/test --record`, with page scripts 02165d92.
test_a_form_that_is_blank_again_for_the_next_one_has_lost_nothing:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: &831e630a [[server, 0, GET, /, {}, {}, '', c9f74ed0]]
  documents: 1
  answers: &e3e99e4c
    read: &135120ca
      url: http://127.0.0.1:<port 0>/
      text: Home Topic Shop Save
      elements: &b8764165
      - &51c11cac {ref: 1, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - &94023c82 {ref: 2, role: textbox, name: Topic, row: [Topic], on_screen: true, input_type: text, value: General}
      - {ref: 3, role: textbox, name: Shop, hint: shop, row: [Shop], on_screen: true, input_type: text}
      - &f805f3f8 {ref: 4, role: button, name: Save, on_screen: true}
      clues: &706421e9 {is_html: true, prose: 13, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Home\nTopic\nShop\nSave", text_is_whole: true}
  happened: &869fb816 {requests: [{method: GET, url: 'http://127.0.0.1:<port 0>/', status: 200, kind: document}]}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &7fa1b7a1
  action: type "Baker's Café Nord"
  answers: {read: &4b795d60 {url: 'http://127.0.0.1:<port 0>/', text: Home Topic Shop Save, elements: &a259cbac [*51c11cac, *94023c82, {ref: 3, role: textbox, name: Shop, hint: shop, row: [Shop], on_screen: true, input_type: text, value: Baker's Café Nord}, *f805f3f8], clues: *706421e9}}
- &a1e0b627 {action: leaveField, answers: {read: *4b795d60, contentOf 3: &7bb80d3c {drawn: Baker's Café Nord, held: Baker's Café Nord, onward: [Baker's Café Nord], is_an_editor: false}}}
- {action: aim 4, result: [0, 0]}
- action: click
  asked: &a9ab4350 [[server, 0, POST, /api, {}, {}, '', '53585094']]
  answers: {read: {url: 'http://127.0.0.1:<port 0>/', text: Home Ticket created Topic Shop Save, elements: *a259cbac, notices: [{text: Ticket created}], clues: {is_html: true, prose: 27, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Home\nTicket created\nTopic\nShop\nSave", text_is_whole: true}}}
  happened: &f297ac4f {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/api', status: 200, kind: fetch}]}
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: *831e630a, documents: 1, answers: &72bcd617 {read: *135120ca, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}, happened: *869fb816}
- &394509d6 {action: prefer_dark true, result: true, answers: {'(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}}
- &e03abc23 {action: prefer_dark false, result: true, answers: {'(() => { defects/shown.js defects/layout.js return layout(); })()': []}}
test_a_record_that_a_dialog_made_for_an_unsaved_form_is_not_lost:
- {action: clear}
- action: open "http://127.0.0.1:<port 0>"
  asked: &a04189be [[server, 0, GET, /, {}, {}, '', ec0798e7]]
  documents: 1
  answers:
    read: &f418a78d
      url: http://127.0.0.1:<port 0>/
      text: Home Line New shop
      elements: [*51c11cac, {ref: 2, role: textbox, name: Line, hint: line, on_screen: true, input_type: text}, &21421896 {ref: 3, role: button, name: New shop, on_screen: true}]
      clues: {is_html: true, prose: 12, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Home\nLine\nNew shop", text_is_whole: true}
  happened: *869fb816
- {action: aim 3, result: [0, 0]}
- action: click
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Home Line New shop Shop Save
      elements: [{ref: 5, role: textbox, name: Shop, hint: shop, region: dialog, form: 4, on_screen: true, input_type: text}, &f37fb1d2 {ref: 6, role: button, name: Save, region: dialog, form: 4, on_screen: true}]
      dialog: Shop Save
      clues: &0c9e1f7d {is_html: true, prose: 20, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Home\nLine\nNew shop\nShop\nSave", text_is_whole: true, layers: [{ref: 4, label: '', lines: [Shop, Save], controls: [5, 6], cause: press, covers: true, is_alone: true, is_in_the_way: false, is_an_error: false}]}
- {action: aim 5, result: [0, 0]}
- {action: click}
- {action: selectContents 5, result: true}
- action: type "Baker's Café Nord"
  answers: {read: &065f8dc4 {url: 'http://127.0.0.1:<port 0>/', text: Home Line New shop Shop Save, elements: [{ref: 5, role: textbox, name: Shop, hint: shop, region: dialog, form: 4, on_screen: true, input_type: text, value: Baker's Café Nord}, *f37fb1d2], dialog: Shop Save, clues: *0c9e1f7d}}
- {action: leaveField, answers: {read: *065f8dc4, contentOf 5: *7bb80d3c}}
- {action: aim 6, result: [0, 0]}
- action: click
  asked: *a9ab4350
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Home Shop created Line Baker's Café Nord New shop
      elements: [*51c11cac, {ref: 2, role: textbox, name: Line, hint: line, on_screen: true, input_type: text, value: Baker's Café Nord}, *21421896]
      notices: [{text: Shop created}]
      clues: {is_html: true, prose: 41, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Home\nShop created\nLine\nBaker's Café Nord\nNew shop", text_is_whole: true}
  happened: *f297ac4f
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: *a04189be, documents: 1, answers: {read: *f418a78d, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}, happened: *869fb816}
- *394509d6
- *e03abc23
test_a_record_that_is_shown_until_the_reload_is_lost:
- {action: clear}
- {action: 'open "http://127.0.0.1:<port 0>"', asked: &1778653f [[server, 0, GET, /, {}, {}, '', 06ada01a]], documents: 1, answers: *e3e99e4c, happened: *869fb816}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *7fa1b7a1
- *a1e0b627
- {action: aim 4, result: [0, 0]}
- action: click
  asked: *a9ab4350
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      text: Home Shop created Baker's Café Nord Topic Shop Save
      elements: *b8764165
      notices: [{text: Shop created}]
      clues: {is_html: true, prose: 42, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', lines: "Home\nShop created\nBaker's Café Nord\nTopic\nShop\nSave", text_is_whole: true}
  happened: *f297ac4f
- {action: 'open "http://127.0.0.1:<port 0>/"', asked: *1778653f, documents: 1, answers: *72bcd617, happened: *869fb816}
- *394509d6
- *e03abc23
test_a_value_that_comes_back_changed_is_lost[cut]:
- {action: clear}
- &5bf20359
  action: open "http://127.0.0.1:<port 0>"
  asked: [[server, 0, GET, /, {}, {}, '', b4ea8850]]
  documents: 1
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Settings]
      text: Home Settings Shop Save
      elements: &fa001897
      - &ab856630 {ref: 2, role: link, name: Home, href: 'http://127.0.0.1:<port 0>/', region: nav, on_screen: true}
      - {ref: 3, role: textbox, name: Shop, hint: shop, section: Settings, form: 1, on_screen: true, input_type: text, value: Corner}
      - &8bbd4190 {ref: 4, role: button, name: Save, section: Settings, form: 1, submits: true, on_screen: true}
      clues: &68ca88d7 {is_html: true, prose: 16, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], lines: "Home\nSettings\nShop\nSave", text_is_whole: true}
  happened: *869fb816
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &a84ae7fd
  action: type "Baker's Café Nord"
  answers: {read: &75b61315 {url: 'http://127.0.0.1:<port 0>/', subject: [Settings], text: Home Settings Shop Save, elements: &c20dcc3e [*ab856630, {ref: 3, role: textbox, name: Shop, hint: shop, section: Settings, form: 1, on_screen: true, input_type: text, value: Baker's Café Nord}, *8bbd4190], clues: *68ca88d7}}
- &aab8dafe {action: leaveField, answers: {read: *75b61315, contentOf 3: *7bb80d3c}}
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [&1788f0e0 [server, 0, POST, /, {}, {}, shop=Baker%27s+Caf%C3%A9+Nord, 78af109a], &905ba44f [server, 0, GET, /, {saved: '1'}, {}, '', 17ff3112]]
  documents: 1
  answers:
    read: &569e2324
      url: http://127.0.0.1:<port 0>/?saved=1
      subject: [Settings]
      text: Home Settings Saved Shop Save
      elements: [*ab856630, {ref: 3, role: textbox, name: Shop, hint: shop, section: Settings, form: 1, on_screen: true, input_type: text, value: Baker's C}, *8bbd4190]
      notices: [{text: Saved}]
      clues: &d6a54942 {is_html: true, prose: 21, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], lines: "Home\nSettings\nSaved\nShop\nSave", text_is_whole: true}
  happened: &8432091e {requests: [{method: POST, url: 'http://127.0.0.1:<port 0>/', status: 303, body: shop=Baker%27s+Caf%C3%A9+Nord, kind: document}, &007a1c99 {method: GET, url: 'http://127.0.0.1:<port 0>/?saved=1', status: 200, kind: document}]}
- {action: 'open "http://127.0.0.1:<port 0>/?saved=1"', asked: [*905ba44f], documents: 1, answers: {read: *569e2324, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}, happened: &66fa8c80 {requests: [*007a1c99]}}
- *394509d6
- *e03abc23
test_a_value_that_comes_back_changed_is_lost[ignored]:
- {action: clear}
- *5bf20359
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *a84ae7fd
- *aab8dafe
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [*1788f0e0, &01d0d538 [server, 0, GET, /, {saved: '1'}, {}, '', aee54c6a]]
  documents: 1
  answers: {read: &2ba4cf3e {url: 'http://127.0.0.1:<port 0>/?saved=1', subject: [Settings], text: Home Settings Saved Shop Save, elements: *fa001897, notices: [{text: Saved}], clues: *d6a54942}}
  happened: *8432091e
- {action: 'open "http://127.0.0.1:<port 0>/?saved=1"', asked: [*01d0d538], documents: 1, answers: {read: *2ba4cf3e, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}, happened: *66fa8c80}
- *394509d6
- *e03abc23
test_a_value_that_comes_back_changed_is_lost[no accents]:
- {action: clear}
- *5bf20359
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *a84ae7fd
- *aab8dafe
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [*1788f0e0, &af80d5af [server, 0, GET, /, {saved: '1'}, {}, '', f437ae53]]
  documents: 1
  answers:
    read: &c3e62f26
      url: http://127.0.0.1:<port 0>/?saved=1
      subject: [Settings]
      text: Home Settings Saved Shop Save
      elements: [*ab856630, {ref: 3, role: textbox, name: Shop, hint: shop, section: Settings, form: 1, on_screen: true, input_type: text, value: 'Baker''s Caf? Nord'}, *8bbd4190]
      notices: [{text: Saved}]
      clues: *d6a54942
  happened: *8432091e
- {action: 'open "http://127.0.0.1:<port 0>/?saved=1"', asked: [*af80d5af], documents: 1, answers: {read: *c3e62f26, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}, happened: *66fa8c80}
- *394509d6
- *e03abc23
test_a_value_that_comes_back_changed_is_lost[no apostrophe]:
- {action: clear}
- *5bf20359
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *a84ae7fd
- *aab8dafe
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [*1788f0e0, &bbfd1acf [server, 0, GET, /, {saved: '1'}, {}, '', 76704fb5]]
  documents: 1
  answers:
    read: &ceb9d82e
      url: http://127.0.0.1:<port 0>/?saved=1
      subject: [Settings]
      text: Home Settings Saved Shop Save
      elements: [*ab856630, {ref: 3, role: textbox, name: Shop, hint: shop, section: Settings, form: 1, on_screen: true, input_type: text, value: Bakers Café Nord}, *8bbd4190]
      notices: [{text: Saved}]
      clues: *d6a54942
  happened: *8432091e
- {action: 'open "http://127.0.0.1:<port 0>/?saved=1"', asked: [*bbfd1acf], documents: 1, answers: {read: *ceb9d82e, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}, happened: *66fa8c80}
- *394509d6
- *e03abc23
test_one_editor_under_several_tabs_has_lost_nothing:
- {action: clear}
- &1d9d0a78
  action: open "http://127.0.0.1:<port 0>"
  asked: &f588f3f0 [[server, 0, GET, /, {}, {}, '', 93c06b1c]]
  documents: 1
  answers: &e21b3d16
    read: &05acb2e5
      url: http://127.0.0.1:<port 0>/
      subject: [Settings]
      text: Home Settings Footer Save
      elements: [*51c11cac, &c2da4041 {ref: 2, role: button, name: Footer, section: Settings, on_screen: true}, {ref: 3, role: textbox, name: Shop, section: Settings, on_screen: true, input_type: textarea}, &7ea0923b {ref: 4, role: button, name: Save, section: Settings, on_screen: true}]
      clues: &6e4f34cc {is_html: true, prose: 18, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], lines: "Home\nSettings\nFooter\nSave", text_is_whole: true}
  happened: *869fb816
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- &44e8a6fb
  action: type "Baker's Café Nord"
  answers: {read: &8c4a6567 {url: 'http://127.0.0.1:<port 0>/', subject: [Settings], text: Home Settings Footer Save, elements: &90878b31 [*51c11cac, *c2da4041, {ref: 3, role: textbox, name: Shop, section: Settings, on_screen: true, input_type: textarea, value: Baker's Café Nord}, *7ea0923b], clues: *6e4f34cc}}
- &0bdecf12 {action: leaveField, answers: {read: *8c4a6567, contentOf 3: {drawn: Baker's Café Nord, held: Baker's Café Nord, onward: [], is_an_editor: false}}}
- {action: aim 4, result: [0, 0]}
- &4043f93c
  action: click
  asked: *a9ab4350
  answers:
    read:
      url: http://127.0.0.1:<port 0>/
      subject: [Settings]
      text: Home Settings Saved Footer Save
      elements: *90878b31
      notices: [{text: Saved}]
      clues: {is_html: true, prose: 23, main_is_empty: true, ground: 'rgb(0, 0, 0) rgba(0, 0, 0, 0)', headings: [Settings], lines: "Home\nSettings\nSaved\nFooter\nSave", text_is_whole: true}
  happened: *f297ac4f
- &bd56f529 {action: 'open "http://127.0.0.1:<port 0>/"', asked: *f588f3f0, documents: 1, answers: {read: *05acb2e5, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}, happened: *869fb816}
- *394509d6
- *e03abc23
- {action: clear}
- *1d9d0a78
- {action: aim 2, result: [0, 0]}
- {action: click, answers: *e21b3d16}
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *44e8a6fb
- *0bdecf12
- {action: aim 4, result: [0, 0]}
- *4043f93c
- *bd56f529
- *394509d6
- *e03abc23
test_one_that_is_kept_is_not[kept]:
- {action: clear}
- *5bf20359
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *a84ae7fd
- *aab8dafe
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [*1788f0e0, &bc2e1608 [server, 0, GET, /, {saved: '1'}, {}, '', e251c62c]]
  documents: 1
  answers: {read: &b7799ebd {url: 'http://127.0.0.1:<port 0>/?saved=1', subject: [Settings], text: Home Settings Saved Shop Save, elements: *c20dcc3e, notices: [{text: Saved}], clues: *d6a54942}}
  happened: *8432091e
- {action: 'open "http://127.0.0.1:<port 0>/?saved=1"', asked: [*bc2e1608], documents: 1, answers: {read: *b7799ebd, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}, happened: *66fa8c80}
- *394509d6
- *e03abc23
test_one_that_is_kept_is_not[other case]:
- {action: clear}
- *5bf20359
- {action: aim 3, result: [0, 0]}
- {action: click}
- {action: selectContents 3, result: true}
- *a84ae7fd
- *aab8dafe
- {action: aim 4, result: [0, 0]}
- action: click
  asked: [*1788f0e0, &a7981189 [server, 0, GET, /, {saved: '1'}, {}, '', b2664c76]]
  documents: 1
  answers:
    read: &e49abb46
      url: http://127.0.0.1:<port 0>/?saved=1
      subject: [Settings]
      text: Home Settings Saved Shop Save
      elements: [*ab856630, {ref: 3, role: textbox, name: Shop, hint: shop, section: Settings, form: 1, on_screen: true, input_type: text, value: BAKER'S CAFÉ NORD}, *8bbd4190]
      notices: [{text: Saved}]
      clues: *d6a54942
  happened: *8432091e
- {action: 'open "http://127.0.0.1:<port 0>/?saved=1"', asked: [*a7981189], documents: 1, answers: {read: *e49abb46, '(() => { defects/shown.js defects/blocked.js return blocked(); })()': [], '(() => { defects/shown.js defects/contrast.js return contrast(); })()': []}, happened: *66fa8c80}
- *394509d6
- *e03abc23
