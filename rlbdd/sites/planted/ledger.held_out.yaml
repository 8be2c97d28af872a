# Each is modelled on a public report of a bug in another application.
abandoned_lines_come_back:
  set: held_out
  source: https://github.com/m0g/zeithub/issues/11
  about: The lines of a new invoice that was left unsaved are added to the next one when it is saved.
  kind: wrong result
  depth: 8
  route: |
    When I follow the link to "/invoices/create"
    And I press "Add Item"
    And I choose "Design" from "Item"
    And I follow "Dashboard"
    And I follow the link to "/invoices/create"
    And I choose "Acme" from "Client"
    And I press "Save"
  where: '^/invoices/(create|[^/]+/(edit|pdf))([?#]|$)'
  says: '(?i)\b(Audit|Hosting|Consulting|Design|Support)\b|\b(extra|unexpected|abandoned|unsaved|earlier|leftover|more) (line|item|row)|\b(line|item|row)s?\b.*\b(never|not) (entered|added)|^(?!.*(paid|balance)).*\b(sub)?total\b.*\$[1-9]'

new_invoice_not_listed:
  set: held_out
  source: https://github.com/Expensify/App/issues/43134
  about: An invoice that was just created, with an automatic number, is in no table of invoices.
  kind: wrong result
  depth: 5
  route: |
    When I follow the link to "/invoices/create"
    And I choose "Acme" from "Client"
    And I press "Save"
    And I follow the 1st "Invoices"
  where: '^/(invoices|clients/(?!create\b)[^/]+)([?#]|$)'
  says: '(?i)(?<![\w/-])0\d{3}(?![\w/-])|Successfully created invoice|Total results|^(?!.*\b(product|line|item)s?\b).*\binvoice\b.*\b(missing|disappear|vanish|gone|lost|absent|not (listed|shown|in the))'

client_dialog_opens_once:
  set: held_out
  source: https://github.com/GenAI-Security-Project/finbot-ctf/issues/112
  about: Once a client is saved from the picker's dialog, "New Client" opens nothing until a reload.
  kind: dead control
  depth: 7
  route: |
    When I follow the link to "/invoices/create"
    And I press "New Client"
    And I fill in "Name" with "Contoso"
    And I press "Save"
    And I click "Client"
    And I press "New Client"
  where: '^/(invoices|quotes|payments)/(create|[^/]+/edit)([?#]|$)'
  says: '(?i)\bNew Client\b'

chosen_product_not_on_invoice:
  set: held_out
  source: https://github.com/summit-webapp/summit/issues/303
  about: '"New Invoice" in the menu of a product opens an invoice with no lines, without that product.'
  kind: wrong result
  depth: 4
  route: |
    When I follow "Products"
    And I press "Actions" in the row "Hosting"
    And I follow "New Invoice"
  where: '^/(products(/[^/]+/edit)?|invoices/create)([?#]|$)'
  says: '(?i)product_id=|^(?!.*New Client).*"New Invoice"|\b(product|Audit|Hosting|Consulting|Design|Support)\b.*\b(missing|absent|lost|not (added|on|in|shown|carried))\b|\b(no|empty|without) (line|item|product)s?\b|\b(lines|items|invoice) (is|are) empty'

archiving_zeroes_paid_to_date:
  set: held_out
  source: https://github.com/grandnode/grandnode2/issues/290
  about: Archiving a paid invoice on its own page shows Paid to Date as $0.00, until a reload.
  kind: wrong result
  depth: 5
  route: |
    When I follow "Invoices"
    And I follow "INV-101"
    And I press the control with test id "chevronDownButton"
    And I press "Archive"
  where: '^/invoices/[^/]+/edit([?#]|$)'
  says: '(?i)Paid to Date|Balance Due'

payments_list_bad_request:
  set: held_out
  source: https://github.com/ever-co/ever-gauzy/issues/3588
  about: The list of payments never opens, because its request is answered 400.
  kind: crash
  depth: 2
  route: |
    When I follow "Payments"
  where: '^(/api/v1)?/payments([?#]|$)'
  says: '(?i)/payments\b\S* answered 400|Bad Request|Something went wrong|"Payments"|^Payments$'

payment_without_invoice_500:
  set: held_out
  source: https://github.com/akaunting/akaunting/issues/867
  about: Opening a payment that is applied to no invoice is answered 500.
  kind: crash
  depth: 5
  route: |
    When I follow the link to "/payments/create"
    And I choose "Acme" from "Client"
    And I fill in "Amount received" with "50"
    And I press "Save"
  where: '^/payments/(create|[^/]+/edit)([?#]|$)|^/api/v1/payments/[^/]+([?#]|$)'
  says: '(?i)GET \S*/payments/\S+ answered 500|Something went wrong|Server Error'
