# The Actual Budget of conf/site/actual.yaml, a single-page application, with 8 accounts, 16 categories,
# some 40 payees, 6 schedules and 250 transactions on top of that seed. Long lists draw only the rows in
# view. Amounts are stored in cents, and a transaction's payee is its `description`.
_target_: experiments.apps.train.actual_large.site.LargeActualSite
name: actual_large
port: null
reset: true
tasks:
  new_account:
    kind: create
    goal: Add our Premium Bonds as an account that stays outside the budget, with 1200 in it to begin with
    check:
      changes:
        - {added: accounts, values: {name: Premium Bonds, offbudget: 1}, name: account}
        - {added: transactions, values: {acct: $account, amount: 120000}}
        - {added: payees, values: {transfer_acct: $account}, name: payee}
      also:
        - {added: payee_mapping, values: {id: $payee}}
    route: |
      When I click "Household Available for download"
      And I press "Add account"
      And I press "Create a local account"
      And I fill in "Name" with "Premium Bonds"
      And I check "Off budget"
      And I fill in "Balance" with "1200"
      And I press "Create"
  dining_budget:
    kind: change
    goal: Let's allow ourselves 275 for Dining Out this month
    check:
      changes:
        - {changed: zero_budgets, where: {category: Dining Out, months_ahead: 0}, values: {amount: 27500}}
    route: |
      When I click "Household Available for download"
      And I click "135.00" in the row "Dining Out"
      And I fill in "Dining Out" with "275"
  finish_schedule:
    kind: row
    goal: The Swimming Lessons have come to an end, so mark that schedule as completed
    check:
      changes:
        - {changed: schedules, where: {id: swimming-lessons}, values: {completed: 1}}
    route: |
      When I click "Household Available for download"
      And I follow "Schedules"
      And I press "Menu" in the row "Swimming Lessons"
      And I press "Complete"
  delete_payee:
    kind: delete
    goal: Tailor Shop Ltd is a payee we never used, please get rid of it
    check:
      changes:
        - {removed: payees, where: {id: tailor-shop-ltd}}
    route: |
      When I click "Household Available for download"
      And I press "More"
      And I follow "Payees"
      And I fill in "Filter payees..." with "Tailor Shop Ltd"
      And I hover over "Tailor Shop Ltd"
      And I click the unnamed control after "Name"
      And I press "1 payee"
      And I press "Delete"
  hide_cents:
    kind: setting
    goal: I'd rather see all amounts without the cents
    check:
      changes:
        - {added: preferences, values: {id: hideFraction, value: "true"}}
    route: |
      When I click "Household Available for download"
      And I press "More"
      And I follow "Settings"
      And I check "Hide decimal places"
  categorise_payment:
    kind: described
    goal: The one payment to Harbour Books that still has no category belongs under Gifts
    check:
      changes:
        - {changed: transactions, where: {description: harbour-books, category: null}, values: {category: Gifts}}
      also:
        - {added: rules, values: {conditions: '*"harbour-books"*'}}  # it learns a payee's usual category
    route: |
      When I click "Household Available for download"
      And I press "4 uncategorized transactions"
      And I click "Categorize" in the row "Harbour Books"
      And I choose "Gifts" from "Category"
  transfer:
    kind: roles
    goal: Record that 300 went to Holiday Savings from Joint Checking
    check:
      changes:
        - {added: transactions, values: {acct: joint-checking, description: to-holiday-savings, amount: -30000}}
        - {added: transactions, values: {acct: holiday-savings, description: to-joint-checking, amount: 30000}}
    route: |
      When I click "Household Available for download"
      And I follow the link to "/accounts/joint-checking"
      And I press "Add New"
      And I hit "Tab"
      And I choose "Holiday Savings" from "Payee"
      And I click "0.00"
      And I fill in "Payment" with "300"
      And I press "Add"
  log_purchase:
    kind: related
    goal: Just spent 23.40 at Green Grocer on the Visa Card. Log it as Groceries
    check:
      changes:
        - {added: transactions, values: {acct: visa-card, description: green-grocer, category: Groceries, amount: -2340}}
      also:
        - {added: rules, values: {conditions: '*"green-grocer"*'}}
    route: |
      When I click "Household Available for download"
      And I follow the link to "/accounts/visa-card"
      And I press "Add New"
      And I hit "Tab"
      And I choose "Green Grocer" from "Payee"
      And I click "Categorize"
      And I choose "Groceries" from "Category"
      And I click "0.00"
      And I fill in "Payment" with "23.40"
      And I press "Add"
  fund_account:
    kind: two_parts
    goal: Set up an empty account called Garden Fund within the budget, and after that move 80 into it out of Holiday Cash
    check:
      changes:
        - {added: accounts, values: {name: Garden Fund, offbudget: 0}, name: account}
        - {added: payees, values: {transfer_acct: $account}, name: payee}
        - {added: transactions, values: {acct: holiday-cash, description: $payee, amount: -8000}}
        - {added: transactions, values: {acct: $account, description: to-holiday-cash, amount: 8000}}
      also:
        - {added: payee_mapping, values: {id: $payee}}
    route: |
      When I click "Household Available for download"
      And I press "Add account"
      And I press "Create a local account"
      And I fill in "Name" with "Garden Fund"
      And I press "Create"
      And I follow the link to "/accounts/holiday-cash"
      And I press "Add New"
      And I hit "Tab"
      And I choose "Garden Fund" from "Payee"
      And I click "0.00"
      And I fill in "Payment" with "80"
      And I press "Add"
  closed_account:
    kind: find
    goal: Bring up the Student Account that we closed a while ago
    check:
      changes: []
      page: {url: "/accounts/student-account"}
    route: |
      When I click "Household Available for download"
      And I click "Closed accounts..."
      And I follow the link to "/accounts/student-account"
