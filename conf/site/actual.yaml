# Actual Budget, installed on first use and started by the run. See docs/applications.md.
# The budget Household has two accounts, four spending categories and three payments. The browser
# sends each change a second late, so a check waits up to 5 s for it. A reset signs the browser out.
# The data is seeded again each month, because the budget opens on the current one.
# Unlike stock Actual, it cannot reach other hosts, and has no rate limit and no service worker.
# It uses better-sqlite3 13, whose package includes the binaries, so nothing is compiled.
# After editing the pins in rlbdd/sites/actual/server/package.json, run this beside it:
#   npm install --package-lock-only --omit-lockfile-registry-resolved --legacy-peer-deps
_target_: rlbdd.sites.actual.ActualSite
name: actual
port: null  # null takes a free one
reset: true  # restore the seeded data before each episode

default_task: add_account
tasks:
  add_account:
    goal: Add an account named "Holiday Fund" with balance 300
    until:
      url: /accounts/*
      text: Holiday Fund
    check: {record: account, name: Holiday Fund, balance: 300}
    cues: [{ url: "/budget" }, { text: "Create a local account" }]
    route: |
      When I click "Household"
      And I press "Add account"
      And I press "Create a local account"
      And I fill in "Name" with "Holiday Fund"
      And I fill in "Balance" with "300"
      And I press "Create"
    varied:
      goals: ['Add an account named "{name}" with balance {balance}', 'Create a new account called "{name}" with balance {balance}']
      values: { name: [Holiday Fund, Petty Cash, New Roof, Rainy Day], balance: [300, 45, 800, 120] }
      until: { url: /accounts/*, text: "{name}" }
      check: { record: account, name: "{name}", balance: "{balance}" }

  add_transaction:
    goal: Add a transaction to the account Checking with payee "Corner Market" and payment 12.50
    until:
      text: "2,363.31"  # the new balance
    check: {record: transaction, account: Checking, payee: Corner Market, amount: -12.5}
    cues: [{ url: "/budget" }, { url: "/accounts/*" }]
    route: |
      When I click "Household"
      And I follow "Checking"
      And I press "Add New"
      And I click the 1st "Payee"
      And I choose "Corner Market" from "Payee"
      And I click "0.00"
      And I fill in "Payment" with "12.50"
      And I press "Add"

  add_category:
    goal: Add a category named "Electricity" to the group Bills
    until:
      text: Electricity
    check: {record: category, name: Electricity, group: Bills}
    cues: [{ url: "/budget" }]
    route: |
      When I click "Household"
      And I hover over "Bills"
      And I press "Add category"
      And I fill in "New category name" with "Electricity"
    varied:
      goals: ['Add a category named "{name}" to the group {group}', 'Create a category called "{name}" in the group {group}']
      values: { name: [Electricity, Parking, Heating, Laundry], group: [Bills, Everyday] }
      until: { text: "{name}" }
      check: { record: category, name: "{name}", group: "{group}" }

  budget_rent:
    goal: Budget 900 for the category Rent
    until:
      text: "9,600.00"  # what is left to budget
    check: {record: budgeted, category: Rent, amount: 900}
    cues: [{ url: "/budget" }]
    route: |
      When I click "Household"
      And I click the 4th control with test id "budget"
      And I fill in "Rent" with "900"

  open_offbudget_account:
    reserved: true
    goal: Add an off-budget account named "Pension" with balance 15000
    until:
      url: /accounts/*
      text: Pension
    check: {record: account, name: Pension, balance: 15000, offbudget: true}
    cues: [{ url: "/budget" }, { text: "Create a local account" }]
    route: |
      When I click "Household"
      And I press "Add account"
      And I press "Create a local account"
      And I fill in "Name" with "Pension"
      And I check "Off budget"
      And I fill in "Balance" with "15000"
      And I press "Create"

  transfer:
    reserved: true
    goal: Transfer 200 from the account Checking to Savings
    until:
      text: "8,200.00"  # the new balance of Savings
    check: {record: transaction, account: Checking, transfer: Savings, amount: -200}
    cues: [{ url: "/budget" }, { url: "/accounts/*" }]
    route: |
      When I click "Household"
      And I follow "Checking"
      And I press "Add New"
      And I click the 1st "Payee"
      And I choose "Savings" from "Payee"
      And I click "0.00"
      And I fill in "Payment" with "200"
      And I press "Add"
