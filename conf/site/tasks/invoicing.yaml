# Tasks for Invoice Ninja and the ledger, over the records in rlbdd/sites/invoiceninja/seed.py.
# A route's length counts one action a step, and two for "choose".
default_task: create_invoice

tasks:
  mark_invoice_sent: # 3 actions
    goal: Mark invoice "INV-102" as sent
    start: /dashboard
    until: { text: Successfully marked invoices sent }
    cues: [{ url: "/invoices" }, { text: "Mark Sent" }]
    route: |
      When I follow "Invoices"
      And I press "Actions" in the row "INV-102"
      And I press "Mark Sent"
    check:
      entity: invoices
      where: { number: INV-102, status_id: "2", amount: 800 }
    varied:
      goals: ['Mark invoice "{number}" as sent', 'Mark the invoice {number} as sent']
      values: { number: [INV-102, INV-104] }
      check: { entity: invoices, where: { number: "{number}", status_id: "2" } }

  archive_client: # 3 actions
    goal: Archive the client Northwind
    start: /dashboard
    until: { text: Successfully archived client }
    cues: [{ url: "/clients" }, { text: "Archive" }]
    route: |
      When I follow "Clients"
      And I press "Actions" in the row "Northwind"
      And I press "Archive"
    check:
      entity: clients
      where: { name: Northwind, state: archived }
    varied:
      goals: ["Archive the client {name}", 'Archive client "{name}"']
      values: { name: [Northwind, Globex, Initech, Acme] }
      check: { entity: clients, where: { name: "{name}", state: archived } }

  convert_quote: # 3 actions
    reserved: true
    goal: Turn quote "QUO-202" into an invoice
    start: /dashboard
    until: { text: Successfully converted quote }
    cues: [{ url: "/quotes" }, { text: "Convert to Invoice" }]
    route: |
      When I follow "Quotes"
      And I press "Actions" in the row "QUO-202"
      And I press "Convert to Invoice"
    check:
      entity: quotes
      where: { number: QUO-202, status_id: "4", amount: 1800 }

  create_product: # 4 actions
    goal: Create a product named "Training" with price 40
    start: /dashboard
    until: { text: Successfully created product }
    cues: [{ url: "/products/create" }]
    route: |
      When I follow the link to "/products/create"
      And I fill in "Item" with "Training"
      And I fill in "Price" with "40"
      And I press "Save"
    check:
      entity: products
      where: { new: true, product_key: Training, price: 40 }
    varied:
      goals: ['Create a product named "{name}" with price {price}', 'Add a new product called {name} costing {price}']
      values: { name: [Training, Coaching, Backup, Migration, Licence, Survey], price: [40, 15, 220, 75, 9, 310] }
      check: { entity: products, where: { new: true, product_key: "{name}", price: "{price}" } }

  create_client: # 4 actions
    goal: Create a client named "Contoso" with email billing@contoso.example.com
    start: /dashboard
    until: { text: Successfully created client }
    cues: [{ url: "/clients/create" }]
    route: |
      When I follow the link to "/clients/create"
      And I fill in "Name" with "Contoso"
      And I fill in "Email" in the section "Contacts" with "billing@contoso.example.com"
      And I press "Save"
    check:
      entity: clients
      where:
        new: true
        name: Contoso
        contacts: [{ email: billing@contoso.example.com }]
    varied:
      goals: ['Create a client named "{name}" with email {email}', 'Add a client called {name} with email "{email}"']
      values:
        name: [Contoso, Tailspin, Wingtip, Litware, Proseware, Woodgrove]
        email: [billing@example.com, office@example.org, pay@example.net]
      check: { entity: clients, where: { new: true, name: "{name}", contacts: [{ email: "{email}" }] } }

  change_price: # 4 actions
    goal: Update the product Hosting with price 35
    start: /dashboard
    until: { text: Successfully updated product }
    cues: [{ url: "/products" }, { url: "/products/*/edit" }]
    route: |
      When I follow "Products"
      And I follow "Hosting"
      And I fill in "Price" with "35"
      And I press "Save"
    check:
      entity: products
      where: { product_key: Hosting, price: 35, notes: One server for one month }
    varied:
      goals: ["Update the product {name} with price {price}", "Change the price of the product {name} to {price}"]
      values: { name: [Hosting, Design, Support, Consulting], price: [35, 80, 125, 47, 290, 510] }
      check: { entity: products, where: { new: false, product_key: "{name}", price: "{price}" } }

  set_company_city: # 4 actions
    reserved: true
    goal: Update the company with city "Leeds"
    start: /dashboard
    until: { text: Successfully updated settings }
    cues: [{ url: "/settings*" }, { text: "Postal Code" }]
    route: |
      When I follow "Settings"
      And I follow "Address"
      And I fill in "City" with "Leeds"
      And I press "Save"
    check:
      entity: companies
      where:
        settings: { city: Leeds }

  record_payment: # 7 actions
    goal: Record a payment for invoice "INV-103" with amount 100 and type "Cash"
    start: /dashboard
    until: { text: Successfully created payment }
    cues: [{ url: "/invoices" }, { url: "/payments/create" }]
    route: |
      When I follow "Invoices"
      And I press "Actions" in the row "INV-103"
      And I follow "Enter Payment"
      And I fill in the 2nd "Amount received" with "100"
      And I choose "Cash" from "Payment Type"
      And I press "Save"
    check:
      entity: payments
      where:
        client: { name: Globex }
        amount: 100
        type_id: "2"
        paymentables: [{ invoice: { number: INV-103 }, amount: 100 }]
    varied:
      goals: ['Record a payment for invoice "INV-103" with amount {amount} and type "Cash"']
      values: { amount: [100, 60, 150, 35, 210, 85] }
      check:
        entity: payments
        where: { amount: "{amount}", type_id: "2", paymentables: [{ invoice: { number: INV-103 }, amount: "{amount}" }] }

  create_invoice: # 8 actions
    goal: Create an invoice for Acme with 3 units of Consulting
    start: /dashboard
    until: { text: Successfully created invoice }
    cues: [{ url: "/invoices/create" }, { text: "$150.00" }, { text: "$450.00" }]
    route: |
      When I follow the link to "/invoices/create"
      And I choose "Acme" from "Client"
      And I press "Add Item"
      And I choose "Consulting" from "Item"
      And I fill in "Quantity" with "3"
      And I press "Save"
    check:
      entity: invoices
      where:
        new: true
        client: { name: Acme }
        line_items: [{ product_key: Consulting, quantity: 3 }]
        amount: 450
    varied:
      goals:
        - Create an invoice for {client} with {count} units of {product}
        - Create a new invoice for the client {client} with {count} units of "{product}"
      values:
        client: [Acme, Globex, Initech, Northwind]
        product: [Consulting, Design, Support, Hosting]
        count: [3, 2, 5, 8, 4, 12]
      check:
        entity: invoices
        where: { new: true, client: { name: "{client}" }, line_items: [{ product_key: "{product}", quantity: "{count}" }] }

  create_quote: # 9 actions
    reserved: true
    goal: Create a quote for Initech with 6 units of Support and PO "PO-55"
    start: /dashboard
    until: { text: Successfully created quote }
    cues: [{ url: "/quotes/create" }, { text: "$60.00" }, { text: "$360.00" }]
    route: |
      When I follow the link to "/quotes/create"
      And I choose "Initech" from "Client"
      And I fill in "PO #" with "PO-55"
      And I press "Add Item"
      And I choose "Support" from "Item"
      And I fill in "Quantity" with "6"
      And I press "Save"
    check:
      entity: quotes
      where:
        new: true
        client: { name: Initech }
        po_number: PO-55
        line_items: [{ product_key: Support, quantity: 6 }]
        amount: 360

  create_client_with_address: # 11 actions
    reserved: true
    goal: >-
      Create a client named "Fabrikam" with first name "Dana", last name "Reyes",
      email dana@fabrikam.example.com, street "12 Mill Lane", city "Leeds",
      postal code "LS1 4AB" and country "United Kingdom"
    start: /dashboard
    until: { text: Successfully created client }
    cues: [{ url: "/clients/create" }]
    route: |
      When I follow the link to "/clients/create"
      And I fill in "Name" with "Fabrikam"
      And I fill in "First Name" with "Dana"
      And I fill in "Last Name" with "Reyes"
      And I fill in "Email" in the section "Contacts" with "dana@fabrikam.example.com"
      And I fill in "Billing Street" with "12 Mill Lane"
      And I fill in "City" with "Leeds"
      And I fill in "Postal Code" with "LS1 4AB"
      And I choose "United Kingdom" from "Country"
      And I press "Save"
    check:
      entity: clients
      where:
        new: true
        name: Fabrikam
        contacts: [{ first_name: Dana, last_name: Reyes, email: dana@fabrikam.example.com }]
        address1: 12 Mill Lane
        city: Leeds
        postal_code: LS1 4AB
        country_id: "826"

  create_two_line_invoice: # 15 actions
    goal: >-
      Create an invoice for Globex with 2 units of Design, 5 units of Support,
      PO "PO-77", discount 20 and deposit 100
    start: /dashboard
    until: { text: Successfully created invoice }
    cues: [{ url: "/invoices/create" }, { text: "$800.00" }, { text: "$300.00" }]
    route: |
      When I follow the link to "/invoices/create"
      And I choose "Globex" from "Client"
      And I fill in "Partial/Deposit" with "100"
      And I fill in "PO #" with "PO-77"
      And I fill in "Discount" with "20"
      And I press "Add Item"
      And I choose "Design" from "Item"
      And I fill in "Quantity" with "2"
      And I press "Add Item"
      And I choose "Support" from the 2nd "Item"
      And I fill in the 2nd "Quantity" with "5"
      And I press "Save"
    check:
      entity: invoices
      where:
        new: true
        client: { name: Globex }
        po_number: PO-77
        discount: 20
        partial: 100
        line_items:
          - { product_key: Design, quantity: 2, cost: 400 }
          - { product_key: Support, quantity: 5, cost: 60 }
    varied:
      goals: ['Create an invoice for {client} with {count} units of Design, 5 units of {product}, PO "{po}", discount 20 and deposit 100']
      values:
        client: [Globex, Acme, Initech, Northwind]
        product: [Support, Consulting, Hosting]
        count: [2, 3, 7, 4]
        po: [PO-77, PO-31, PO-48]
      check:
        entity: invoices
        where:
          new: true
          client: { name: "{client}" }
          po_number: "{po}"
          discount: 20
          partial: 100
          line_items: [{ product_key: Design, quantity: "{count}" }, { product_key: "{product}", quantity: 5 }]
