# The Tryton ERP, installed on first use and started by the run. See docs/applications.md.
# It is account_invoice on SQLite with the sao web client: three customers, two services and a draft
# invoice. The set-up wizards are marked as done, and the server cannot look up other hosts.
# A reset signs the browser out. The data is seeded again each year, to stay in a fiscal year.
# After editing the pins in rlbdd/sites/tryton/client/package.json, run this beside it:
#   npm install --package-lock-only --omit-lockfile-registry-resolved --legacy-peer-deps
_target_: rlbdd.sites.tryton.TrytonSite
name: tryton
port: null  # null takes a free one
reset: true  # restore the seeded data before each episode

default_task: create_party
tasks:
  create_party:
    goal: Create a party named "Contoso" with city "Leeds"
    until:
      url: "*/party.party/[0-9]*"
    check: {record: party, name: Contoso, city: Leeds}
    cues: [{ url: "*/party.party*" }]
    route: |
      When I click "Parties"
      And I click the 2nd "Parties"
      And I press "New"
      And I fill in "Name" with "Contoso"
      And I fill in "City" with "Leeds"
      And I press "Save"
    varied:
      goals: ['Create a party named "{name}" with city "{city}"', 'Add a new party called {name} with city "{city}"']
      values: { name: [Contoso, Tailspin, Wingtip, Litware], city: [Leeds, York, Bath] }
      check: { record: party, name: "{name}", city: "{city}" }

  draft_invoice:
    goal: Create a customer invoice for Acme with product "Consulting", quantity 3 and unit price 120
    until:
      url: "*/account.invoice/[0-9]*"
    check:
      record: invoice
      type: out
      party: Acme
      lines: 1
      product: Consulting
      quantity: 3
      price: 120
    cues: [{ text: "Customer Invoices" }, { url: "*/account.invoice*" }, { text: "Unit Price" }]
    route: |
      When I click "Financial"
      And I click "Invoices"
      And I click "Customer Invoices"
      And I press "New"
      And I choose "Acme" from "Party"
      And I press the 2nd "New"
      And I choose "Consulting" from "Product"
      And I fill in "Quantity" with "3"
      And I fill in "Unit Price" with "120"
      And I press the 2nd "Add"
      And I press "Save"

  rename_party:
    goal: Rename the party Fabrikam to "Fabrikam Group"
    until:
      text: Record saved
    check: {record: party, id: 3, name: Fabrikam Group}
    cues: [{ url: "*/party.party*" }, { url: "*/party.party/3*" }]
    route: |
      When I click "Parties"
      And I click the 2nd "Parties"
      And I click "Fabrikam"
      And I press "Switch"
      And I fill in "Name" with "Fabrikam Group"
      And I press "Save"
    varied:
      goals: ['Rename the party Fabrikam to "{name}"', 'Change the name of the party Fabrikam to "{name}"']
      values: { name: [Fabrikam Group, Tailspin, Woodgrove] }
      check: { record: party, id: 3, name: "{name}" }

  change_price:
    goal: Update the product Hosting with list price 35
    until:
      text: Record saved
    check: {record: product, name: Hosting, price: 35}
    cues: [{ url: "*/product.template*" }, { url: "*/product.template/[0-9]*" }]
    route: |
      When I click "Products"
      And I click the 2nd "Products"
      And I click "Hosting"
      And I press "Switch"
      And I fill in the 1st "List Price" with "35"
      And I press "Save"
    varied:
      goals: ["Update the product {name} with list price {price}", "Change the list price of the product {name} to {price}"]
      values: { name: [Hosting, Consulting], price: [35, 80, 125, 47] }
      check: { record: product, name: "{name}", price: "{price}" }

  create_product:
    reserved: true
    goal: Create a product named "Training" with type "Service" and list price 80
    until:
      text: Record saved
    check: {record: product, name: Training, type: service, price: 80}
    cues: [{ url: "*/product.template*" }]
    route: |
      When I click "Products"
      And I click the 2nd "Products"
      And I press "New"
      And I fill in "Name" with "Training"
      And I choose "Service" from "Type"
      And I choose "Unit" from "Default UoM"
      And I fill in the 1st "List Price" with "80"
      And I press "Save"

  post_invoice:
    reserved: true
    goal: Post the draft customer invoice for Northwind
    until:
      # The state is shown only as the choice in a list.
      element: select[name=state]:has(option[value*=posted]:checked)
    check: {record: invoice, id: 1, party: Northwind, state: posted, quantity: 12, price: 30}
    cues: [{ url: "*/account.invoice*" }, { url: "*/account.invoice/1*" }]
    route: |
      When I click "Financial"
      And I click "Invoices"
      And I click "Customer Invoices"
      And I click the 1st "360.00"
      And I press "Switch"
      And I press "Post"
      And I press "OK"
