# The Tryton ERP of conf/site/tryton.yaml, a single-page application, with some 60 parties, 45
# products and 45 customer invoices on top of that seed. Its lists show 20 rows at a time.
_target_: experiments.apps.train.tryton_large.site.LargeTrytonSite
name: tryton_large
port: null
reset: true
tasks:
  new_service:
    kind: create
    goal: We're adding a service called Data Recovery to what we sell, measured in hours and priced at 95
    check:
      changes:
        - {added: product_template, values: {name: Data Recovery, type: service, default_uom: 9, active: true}, name: template}
        - {added: product_list_price, values: {template: $template, list_price: 95}}
      also:
        - {added: ir_translation, values: {name: "product.template,name", res_id: $template}}
        - {added: product_product, values: {template: $template}}
        - {added: product_list_price, values: {template: $template, list_price: null}}
        - {added: product_cost_price, values: {cost_price: 0}}
        - {added: product_cost_price_method, values: {template: $template}}
    route: |
      When I click "Products"
      And I click the 2nd "Products"
      And I press "New"
      And I fill in "Name" with "Data Recovery"
      And I choose "Service" from "Type"
      And I choose "Hour" from "Default UoM"
      And I fill in the 1st "List Price" with "95"
      And I press "Save"
  customer_moved:
    kind: change
    goal: Juniper Dental is in Leeds now, so correct the town in their address
    check:
      changes:
        - {changed: party_address, where: {party: 34}, values: {city: Leeds}}
    route: |
      When I click "Parties"
      And I click the 2nd "Parties"
      And I fill in "Search" with "Juniper"
      And I hit "Enter"
      And I click "Juniper Dental"
      And I press "Switch"
      And I fill in "City" with "Leeds"
      And I press "Save"
  post_invoice:
    kind: row
    goal: Please post the draft invoice for Harbour Books Ltd
    check:
      changes:
        - {changed: account_invoice, where: {reference: PO-7720}, values: {state: posted}}
      also:
        - changed: account_invoice
          where: {reference: PO-7720}
          values: {invoice_date: "*", move: "*", number: "*", number_alnum: "*", number_digit: "*", sequence: "*", sequence_type_cache: "*",
                   invoice_report_cache: "*", invoice_report_format: "*", tax_amount_cache: 0, total_amount_cache: 170, untaxed_amount_cache: 170}
        - {added: account_move, values: {origin: "account.invoice,39"}}
        - {added: account_move_line, values: {move: 37}}
        - {changed: ir_sequence_strict, values: {number_next_internal: 38}}
    route: |
      When I click "Financial"
      And I click "Invoices"
      And I click "Customer Invoices"
      And I click "PO-7720"
      And I press "Switch"
      And I press "Post"
      And I press "OK"
  delete_invoice:
    kind: delete
    goal: Heron Hotel's projector got billed twice. The draft with reference PO-7737 has to be deleted
    check:
      changes:
        - {removed: account_invoice, where: {reference: PO-7737}, name: invoice}
      also:
        - {removed: account_invoice_line, where: {invoice: $invoice}}
    route: |
      When I click "Financial"
      And I click "Invoices"
      And I click "Customer Invoices"
      And I click "PO-7737"
      And I press "Financial / Invoices / Customer Invoices"
      And I click "Delete"
      And I press "OK"
  consumable_toner:
    kind: setting
    goal: From now on the product Toner Black should count as a consumable
    check:
      changes:
        - {changed: product_template, where: {name: Toner Black}, values: {consumable: true}}
    route: |
      When I click "Products"
      And I click the 2nd "Products"
      And I fill in "Search" with "Toner"
      And I hit "Enter"
      And I click "Toner Black"
      And I press "Switch"
      And I check "Consumable"
      And I press "Save"
  cancel_invoice:
    kind: described
    goal: Orchard Cafe called off an order, so cancel their draft invoice that comes to 480
    check:
      changes:
        - {changed: account_invoice, where: {reference: PO-7725}, values: {state: cancelled}}
      also:
        - {changed: account_invoice, where: {reference: PO-7725}, values: {tax_amount_cache: 0, total_amount_cache: 480, untaxed_amount_cache: 480}}
    route: |
      When I click "Financial"
      And I click "Invoices"
      And I click "Customer Invoices"
      And I click "PO-7725"
      And I press "Switch"
      And I press "Cancel"
      And I press "OK"
  merge_parties:
    kind: roles
    goal: Kestrel Logistic is a misspelt duplicate; have it replaced by Kestrel Logistics
    check:
      changes:
        - {changed: party_party, where: {name: Kestrel Logistic}, values: {replaced_by: 37, active: false}}
      also:
        - {changed: party_address, where: {party: 36}, values: {active: false, party: 37}}
        - {changed: party_contact_mechanism, where: {party: 36}, values: {active: false, party: 37}}
        - {added: res_user_warning, values: {name: party.replace name 36 37}}
    route: |
      When I click "Parties"
      And I click the 2nd "Parties"
      And I fill in "Search" with "Kestrel"
      And I hit "Enter"
      And I click "Kestrel Logistic"
      And I press "Launch action"
      And I click "Replace"
      And I choose "Kestrel Logistics" from "Replaced By"
      And I press "Replace"
      And I press "Yes"
  customer_terms:
    kind: related
    goal: When Tidewater Marine buys from us, they should get the Net 60 terms by default
    check:
      changes:
        - {changed: party_party_payment_term, where: {party: 58}, values: {customer_payment_term: 5}}
    route: |
      When I click "Parties"
      And I click the 2nd "Parties"
      And I fill in "Search" with "Tidewater"
      And I hit "Enter"
      And I click "Tidewater Marine"
      And I press "Switch"
      And I click "Accounting"
      And I choose "Net 60 days" from "Customer Payment Term"
      And I press "Save"
  new_category:
    kind: two_parts
    goal: Set up a party category named Hospitality, then put Pine Lodge in it
    check:
      changes:
        - {added: party_category, values: {name: Hospitality, parent: null}, name: category}
        - {added: party_party-party_category, values: {party: 50, category: $category}}
      also:
        - {added: ir_translation, values: {name: "party.category,name", res_id: $category}}
    route: |
      When I click "Parties"
      And I click "Categories"
      And I press "New"
      And I fill in "Name" with "Hospitality"
      And I press "Save"
      And I click the 2nd "Parties"
      And I fill in "Search" with "Pine Lodge"
      And I hit "Enter"
      And I click "Pine Lodge"
      And I press "Switch"
      And I choose "Hospitality" from "Categories"
      And I press "Save"
  open_invoice:
    kind: find
    goal: A customer is on the phone about the invoice with their reference PO-4420, can you open it?
    check:
      changes: []
      page: {url: "*/model/account.invoice/5;*"}
    route: |
      When I click "Financial"
      And I click "Invoices"
      And I click "Customer Invoices"
      And I click "All"
      And I fill in "Search" with "PO-4420"
      And I hit "Enter"
      And I click "PO-4420"
      And I press "Switch"
