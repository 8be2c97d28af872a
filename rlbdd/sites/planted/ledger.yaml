# The ledger's main set. Routes start at /dashboard, signed in, on freshly seeded data.
# What each defect changes is in ledger/defects/.

# Exceptions and rejections

remove_contact_throws:
  about: Remove Contact calls a method that arrays do not have.
  kind: crash
  depth: 4
  route: |
    When I follow the link to "/clients/create"
    And I press "Add contact"
    And I press the 2nd "Remove Contact"
  where: '^/clients/(create|[^/]+/edit)'
  says: 'removeAt|Remove Contact'

payments_report_rejects:
  about: The preview of the payments report reads a field that payments lack.
  kind: crash
  depth: 4
  route: |
    When I follow "Reports"
    And I choose "Payments" from "Report"
    And I press "Preview"
  where: '^/reports|/pages/reports\.js'
  says: 'reading ''map''|payment\.invoices'

quote_download_throws:
  about: Download on a quote's PDF page treats a date's text as a Date.
  kind: crash
  depth: 5
  route: |
    When I follow "Quotes"
    And I press "Actions" in the row "QUO-202"
    And I follow "View PDF"
    And I press "Download"
  where: '^/quotes/[^/]+/pdf|/pages/sending\.js'
  says: 'toISOString|\bDownload\b'

restoring_part_paid_rejects:
  about: Restoring a partly paid invoice on its own page reads payments that were not sent.
  kind: crash
  depth: 10
  route: |
    When I follow "Invoices"
    And I press "Actions" in the row "INV-103"
    And I follow "Enter Payment"
    And I fill in the 2nd "Amount received" with "100"
    And I press "Save"
    And I follow "INV-103"
    And I press the control with test id "chevronDownButton"
    And I press "Archive"
    And I press "Restore"
  where: '^/invoices/[^/]+/edit|/actions\.js'
  says: 'reading ''reduce''|stored\.payments'

# Failed requests, error pages and blank pages

archiving_quote_500:
  about: Archiving a quote is answered with 500.
  kind: crash
  depth: 4
  route: |
    When I follow "Quotes"
    And I press "Actions" in the row "QUO-201"
    And I press "Archive"
  where: '^(/api/v1)?/quotes|^/clients/[^/]+/quotes'
  says: '/api/v1/quotes/bulk|\bArchive\b'

restoring_product_500:
  about: Restoring an archived product is answered with 500.
  kind: crash
  depth: 6
  route: |
    When I follow "Products"
    And I follow "Hosting"
    And I press the control with test id "chevronDownButton"
    And I press "Archive"
    And I press "Restore"
  where: '^(/api/v1)?/products'
  says: '/api/v1/products/bulk|\bRestore\b'

paying_the_rest_500:
  about: Mark Paid on a partly paid invoice is answered with 500.
  kind: crash
  depth: 9
  route: |
    When I follow "Invoices"
    And I press "Actions" in the row "INV-103"
    And I follow "Enter Payment"
    And I fill in the 2nd "Amount received" with "100"
    And I press "Save"
    And I follow "Invoices"
    And I press "Actions" in the row "INV-103"
    And I press "Mark Paid"
  where: '^(/api/v1)?/invoices|^/clients/'
  says: '/api/v1/invoices/bulk|Mark Paid'

exchange_rate_404:
  about: Choosing a payment's currency asks for a rate at an address that does not exist.
  kind: crash
  depth: 4
  route: |
    When I follow the link to "/payments/create"
    And I check "Convert currency"
    And I choose "Euro (EUR)" from "Currency"
  where: '^/payments/|^/api/v1/exchange_rates'
  says: '/exchange_rates'

report_stylesheet_404:
  about: The reports page asks for a stylesheet that is not there.
  kind: crash
  depth: 2
  route: |
    When I follow "Reports"
  where: '^/reports|report-tables\.css'
  says: 'report-tables\.css'

statement_traceback:
  about: A client's statement is a 500 page with a Python traceback.
  kind: crash
  depth: 4
  route: |
    When I follow "Abbey Foods"
    And I press the control with test id "chevronDownButton"
    And I follow "Statement"
  where: '^/(statements/|clients)'
  says: '/statements/|\bStatement\b|Traceback|KeyError|currency_id|statements\.py|^(?!.*/api/).*Internal Server Error'

transactions_sql_error:
  about: The transactions page prints a database error, and every status is 200.
  kind: crash
  depth: 2
  route: |
    When I follow "Transactions"
  where: '^/transactions|/bank_feeds'
  says: 'OperationalError|no such table'

client_projects_blank:
  about: A client's Projects tab draws an empty page, with no exception.
  kind: crash
  depth: 3
  route: |
    When I follow "Abbey Foods"
    And I follow the 2nd "Projects"
  where: '^/clients/[^/]+/projects'
  says: '(?i)blank|empty|nothing|dead end|no (way|control|link|content|text)|projects'

# Links

report_guide_404:
  about: The link to the reporting guide is answered with 404.
  kind: wrong navigation
  depth: 3
  route: |
    When I follow "Reports"
    And I follow "Reporting guide"
  where: '^/reports|/help/reporting\.html'
  says: 'Reporting guide|reporting\.html|File not found'

archiving_anchor_missing:
  about: A link to an explanation on the same page spells its id with a hyphen.
  kind: wrong navigation
  depth: 4
  route: |
    When I follow "Settings"
    And I follow "Workflow Settings"
    And I follow "What does this do?"
  where: '^/settings/workflow_settings'
  says: 'about-archiving|What does this do'

clone_quote_soft_404:
  about: Clone to Quote leads to /quote/create, a not-found page with status 200.
  kind: wrong navigation
  depth: 4
  route: |
    When I follow "Quotes"
    And I press "Actions" in the row "QUO-202"
    And I follow "Clone to Quote"
  where: '^/quotes?\b|^/clients/[^/]+/quotes'
  says: 'Clone to Quote|/quote/create|(?i:page not found)|\bNot Found\b'

view_client_wrong_id:
  about: View Client on a payment uses the payment's id, and ends on the not-found page.
  kind: wrong navigation
  depth: 4
  route: |
    When I follow "Payments"
    And I press "Actions" in the row "0001"
    And I follow "View Client"
  where: '^/(not_found|payments(\?|$)|(api/v1/)?clients/[^/]+(/payments)?$)'
  says: 'View Client|/not_found|(?i:page not found)|/api/v1/clients/[^/\s]+.*\b404\b|\b404\b.*/api/v1/clients/'

billing_redirect_loop:
  about: Change plan leads to /billing and /billing/, which redirect to each other.
  kind: wrong navigation
  depth: 4
  route: |
    When I follow "Settings"
    And I follow "Account Management"
    And I follow "Change plan"
  where: '^/billing|^/settings/account_management'
  says: 'Change plan|/billing|(?i:redirect)'

all_quotes_opens_invoices:
  about: All Quotes on the dashboard leads to the invoices.
  kind: wrong navigation
  depth: 2
  route: |
    When I follow "All Quotes"
  where: '^/(dashboard|invoices)?(\?|$)'
  says: 'All Quotes'

new_quote_opens_invoice:
  about: New Quote in a client's menu opens the form for a new invoice.
  kind: wrong navigation
  depth: 4
  route: |
    When I follow "Abbey Foods"
    And I press the control with test id "chevronDownButton"
    And I follow "New Quote"
  where: '^/(clients|invoices/create)'
  says: 'New Quote'

invoice_sent_dead_end:
  about: E-mailing an invoice ends on a page with no link or control.
  kind: wrong navigation
  depth: 5
  route: |
    When I follow "Invoices"
    And I press "Actions" in the row "INV-103"
    And I follow "Email Invoice"
    And I press "Send Email"
  where: '^/invoices/[^/]+/sent'
  says: '(?i)dead.end|no (way|control|link)|nothing|invoice sent|on its way|/sent\b'

# Controls and waits

white_label_dead:
  about: The handler of Purchase White Label returns a function instead of calling it.
  kind: dead control
  depth: 2
  route: |
    When I press "Purchase White Label"
  where: '^/'
  says: 'Purchase White Label'

footer_tab_dead:
  about: The Footer tab of an invoice's or quote's notes does nothing.
  kind: dead control
  depth: 3
  route: |
    When I follow "INV-103"
    And I press "Footer"
  where: '^/(invoices|quotes)/(create|[^/]+/edit)'
  says: '\bFooter\b'

quick_product_save_dead:
  about: The button of the New Product dialog on an invoice or quote does nothing.
  kind: dead control
  depth: 5
  route: |
    When I follow "QUO-202"
    And I click "Item"
    And I press "New Product"
    And I press "Create Product"
  where: '^/(invoices|quotes)/(create|[^/]+/edit)'
  says: 'Create Product'

more_actions_covered:
  about: An invisible tooltip lies over More Actions on a payment's page.
  kind: dead control
  depth: 2
  route: |
    When I follow "0001"
  where: '^/payments/[^/]+/edit'
  says: 'More Actions'

client_credits_spin:
  about: A client's Credits tab never finishes loading.
  kind: dead control
  depth: 3
  route: |
    When I follow "Abbey Foods"
    And I follow the 2nd "Credits"
  where: '^/clients/[^/]+/credits'
  says: '(?i)loading|spinner'

archived_quotes_report_spins:
  about: The quotes report never arrives if it includes archived records.
  kind: dead control
  depth: 5
  route: |
    When I follow "Reports"
    And I choose "Quotes" from "Report"
    And I check "Include Archived"
    And I press "Preview"
  where: '^/reports'
  says: 'Preparing the report|(?i:spinner|\bbusy\b|still loading|loading indicator)'

# Images and unreadable text

dashboard_picture_404:
  about: The picture on the dashboard is answered with 404.
  kind: visual
  depth: 1
  route: ""
  where: '^/(dashboard|$)|first-steps\.png'
  says: 'first-steps\.png|First steps'

paid_stamp_not_an_image:
  about: The stamp on a paid invoice's PDF page is answered with HTML and status 200.
  kind: visual
  depth: 4
  route: |
    When I follow "Invoices"
    And I press "Actions" in the row "INV-101"
    And I follow "View PDF"
  where: '^/invoices/[^/]+/pdf|stamp-paid\.png'
  says: 'stamp-paid\.png|Paid stamp'

product_hint_pale:
  about: A hint on the product form has the colour of the borders.
  kind: visual
  depth: 2
  route: |
    When I follow the link to "/products/create"
  where: '^/products/(create|[^/]+/edit)'
  says: 'Leave this empty'

partial_badge_pale:
  about: The badge of a partly paid invoice is white on pale yellow.
  kind: visual
  depth: 7
  route: |
    When I follow "Invoices"
    And I press "Actions" in the row "INV-103"
    And I follow "Enter Payment"
    And I fill in the 2nd "Amount received" with "100"
    And I press "Save"
    And I follow "INV-103"
  where: '^/(invoices|clients?/|reports)'
  says: '\bPartial\b(?!/)'

purge_warning_dark_on_dark:
  about: >-
    In the dark scheme the warning above Purge Data gets a dark ground and keeps its dark text.
  kind: visual
  depth: 4
  route: |
    When I follow "Settings"
    And I follow "Account Management"
    And I follow "Danger Zone"
  where: '^/settings/account_management/danger_zone'
  says: 'Purged records'

recurring_button_clipped:
  about: The New Recurring Invoice button is too narrow, and cuts its label off.
  kind: visual
  depth: 2
  route: |
    When I follow "Recurring Invoices"
  where: '^(/clients/[^/]+)?/recurring_invoices(\?|$)'
  says: 'New Recurring'

contact_caption_overlaps:
  about: The legend of a further contact is drawn over the caption First Name.
  kind: visual
  depth: 3
  route: |
    When I follow the link to "/clients/create"
    And I press "Add contact"
  where: '^/clients/(create|[^/]+/edit)'
  says: 'Additional contact'

# Leaked values

greeting_undefined:
  about: The dashboard greets the user by a name that the session does not hold.
  kind: wrong result
  depth: 1
  route: ""
  where: '^/(dashboard|$)'
  says: 'Welcome, undefined|^(?!.*(?:properties of|is undefined)).*\bundefined\b'

quote_expiry_null:
  about: The e-mail page of a quote with no end date says that it expires null.
  kind: wrong result
  depth: 4
  route: |
    When I follow "Quotes"
    And I press "Actions" in the row "QUO-202"
    And I follow "Email Quote"
  where: '^/quotes/[^/]+/email'
  says: '\bnull\b'

unapplied_amount_nan:
  about: Left to Apply is $NaN on a new payment that has an invoice and no amount yet.
  kind: wrong result
  depth: 4
  route: |
    When I follow "Invoices"
    And I press "Actions" in the row "INV-103"
    And I follow "Enter Payment"
  where: '^/payments/create'
  says: 'NaN'

contact_error_object:
  about: The error for a further contact's field is shown as [object Object].
  kind: wrong result
  depth: 5
  route: |
    When I follow the link to "/clients/create"
    And I press "Add contact"
    And I fill in the 2nd "Email" with "dana"
    And I press "Save"
  where: '^/clients/(create|[^/]+/edit)'
  says: '\[object Object\]'

salutation_template_mark:
  about: The salutation on an invoice's e-mail page keeps its placeholder.
  kind: wrong result
  depth: 4
  route: |
    When I follow "Invoices"
    And I press "Actions" in the row "INV-103"
    And I follow "Email Invoice"
  where: '^/invoices/[^/]+/email'
  says: '\{\{|client\.name'

currency_signs_garbled:
  about: The pound and euro signs on the localization page were decoded as Windows-1252.
  kind: wrong result
  depth: 3
  route: |
    When I follow "Settings"
    And I follow "Localization"
  where: '^/settings/localization'
  says: 'Â£|â‚¬'

# Ordinary input

client_filter_apostrophe_500:
  about: An apostrophe in the filter of the clients is answered with 500.
  kind: crash
  depth: 3
  route: |
    When I follow "Clients"
    And I fill in "Filter" with "O'Brien"
  where: '^(/api/v1)?/clients(\?|$)'
  says: '(?i:\bfilter\b|\bsearch)|/api/v1/clients(?![/\w]).*\b500\b|\b500\b.*/api/v1/clients(?![/\w])'

invoice_filter_space_finds_nothing:
  about: The filter of the invoices finds nothing for words with a space between them.
  kind: wrong result
  depth: 3
  route: |
    When I follow "Invoices"
    And I fill in "Filter" with "Abbey Foods"
  where: '^(/api/v1)?/invoices(\?|$)'
  says: '(?i:\bfilter\b|\bsearch|(finds|found) nothing)|No records found|^\W*Abbey Foods\W*$'

product_accent_500:
  about: Saving a product with an accent in its name is answered with 500.
  kind: crash
  depth: 4
  route: |
    When I follow the link to "/products/create"
    And I fill in "Item" with "Café"
    And I press "Save"
  where: '^/products/(create|[^/]+/edit)|^/api/v1/products'
  says: '^(?=.*\b500\b).*/api/v1/products(?!/bulk)|(?i:\baccent)|\bItem\b.*[À-ž]|[À-ž].*\bItem\b'

long_company_name_500:
  about: Saving a company name of more than 40 characters is answered with 500.
  kind: crash
  depth: 4
  route: |
    When I follow "Settings"
    And I fill in "Company Name" with "Northern Counties Agricultural Supply Cooperative"
    And I press "Save"
  where: '^/settings/company_details|^/api/v1/companies'
  says: '^(?=.*\b500\b).*/api/v1/companies|Company Name'

last_name_apostrophe_refused:
  about: A first contact's last name is refused if it has an apostrophe.
  kind: wrong result
  depth: 4
  route: |
    When I follow the link to "/clients/create"
    And I fill in "Last Name" with "O'Brien"
    And I press "Save"
  where: '^/clients/(create|[^/]+/edit)|^/(invoices|quotes)/(create|[^/]+/edit)|^/payments/create|^/api/v1/clients'
  says: 'last name format|Last Name.*\w''\w|\w''\w.*Last Name|^(?=.*Last Name).*(?i:apostrophe|refus)'

# Saved, but gone or changed

quote_terms_gone_after_reload:
  about: The default quote terms are echoed by the server but not stored.
  kind: wrong result
  depth: 6
  route: |
    When I follow "Settings"
    And I follow "Defaults"
    And I fill in "Quote Terms" with "Valid for 30 days"
    And I press "Save"
    And I reload the page
  where: '^/settings/company_details/defaults'
  says: 'Quote Terms'

price_loses_cents:
  about: A product's price is stored without its cents.
  kind: wrong result
  depth: 5
  route: |
    When I follow "Products"
    And I follow "Hosting"
    And I fill in "Price" with "19.99"
    And I press "Save"
  where: '^/products/(create|[^/]+/edit)'
  says: '\bPrice\b'

second_contact_phone_lost:
  about: The phone number of any contact but the first is dropped on saving.
  kind: wrong result
  depth: 6
  route: |
    When I follow the link to "/clients/create"
    And I fill in "Name" with "Contoso"
    And I press "Add contact"
    And I fill in the 3rd "Phone" with "555 0100"
    And I press "Save"
  where: '^/clients/'
  says: '\bPhone\b'

# Totals

repeated_item_counted_once:
  about: The totals on an invoice's or quote's form count only the last line of each item.
  kind: wrong result
  depth: 4
  route: |
    When I follow "INV-103"
    And I press "Add Item"
    And I choose "Hosting" from the 3rd "Item"
  where: '^/(invoices|quotes)/(create|[^/]+/edit)'
  says: '\b(Subtotal|Total|Balance Due)\b.*\d'

report_total_skips_first_row:
  about: The total of the invoices report leaves out the first row.
  kind: wrong result
  depth: 4
  route: |
    When I follow "Reports"
    And I choose "Invoices" from "Report"
    And I press "Preview"
  where: '^/reports'
  says: '\bTotal\b.*\d'

payment_shares_repeat_first:
  about: >-
    A payment for several invoices shows the first one's share beside each, so that they do not
    add up to its amount.
  kind: wrong result
  depth: 8
  route: |
    When I follow "INV-103"
    And I choose "Acme" from "Client"
    And I press "Save"
    And I press the control with test id "chevronDownButton"
    And I follow "Enter Payment"
    And I choose "INV-104 ($240.00)" from "Invoices"
    And I press "Save"
  where: '^/payments/[^/]+/edit'
  says: 'Applied to|\bAmount\b.*\d'

# Wrong results in none of the classes that rlbdd looks for

prices_sorted_as_text:
  about: Sorting the products by price puts $150.00 before $25.00.
  kind: wrong result
  depth: 3
  route: |
    When I follow "Products"
    And I click "Price"
  where: '^/products(\?|$)'
  says: '(?i)^(?=.*\bprices?\b).*\b(sort|order)'

quote_status_filter_off_by_one:
  about: Filtering the quotes by a status lists those of the next status.
  kind: wrong result
  depth: 3
  route: |
    When I follow "Quotes"
    And I choose "Draft" from "Status"
  where: '^(/clients/[^/]+)?/quotes(\?|$)'
  says: '^(?=.*\bDraft\b).*\bSent\b|(?i:status filter|filter.*\bstatus\b)'

client_balance_counts_drafts:
  about: In lists of clients, the balance includes draft invoices.
  kind: wrong result
  depth: 2
  route: |
    When I follow "Clients"
  where: '^/(clients(\?|$)|reports)'
  says: '(?i)^(?=.*\bbalance\b).*(\bdraft|\b(240|800)\.00)'

emailing_quote_approves_it:
  about: E-mailing a quote marks it as approved instead of sent.
  kind: wrong result
  depth: 5
  route: |
    When I follow "Quotes"
    And I press "Actions" in the row "QUO-201"
    And I follow "Email Quote"
    And I press "Send Email"
  where: '^/quotes'
  says: '\bApproved\b'
