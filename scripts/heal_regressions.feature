# For scripts/heal_benchmark.py. Each scenario passes on the sound ledger, and runs through the
# planted defect that it is named after. They are model-written.
Feature: Routes through planted defects
  Background:
    Given I am signed in as "admin@example.com"
    And I am on "/dashboard"

  Scenario: archiving_quote_500
    When I follow "Quotes"
    And I press "Actions" in the row "QUO-201"
    And I press "Archive"
    Then I see "Successfully archived quote"

  Scenario: paying_the_rest_500
    When I follow "Invoices"
    And I press "Actions" in the row "INV-103"
    And I follow "Enter Payment"
    And I fill in the 2nd "Amount received" with "100"
    And I press "Save"
    And I follow "Invoices"
    And I press "Actions" in the row "INV-103"
    And I press "Mark Paid"
    Then I see "Successfully marked invoices as paid"

  Scenario: product_accent_500
    When I follow the link to "/products/create"
    And I fill in "Item" with "Café"
    And I fill in "Price" with "4"
    And I press "Save"
    Then I see "Successfully created product"

  Scenario: long_company_name_500
    When I follow "Settings"
    And I fill in "Company Name" with "Northern Counties Agricultural Supply Cooperative"
    And I press "Save"
    Then I see "Successfully updated settings"

  Scenario: last_name_apostrophe_refused
    When I follow the link to "/clients/create"
    And I fill in "Last Name" with "O'Brien"
    And I press "Save"
    Then I see "Successfully created client"

  Scenario: price_loses_cents
    When I follow "Products"
    And I follow "Hosting"
    And I fill in "Price" with "19.99"
    And I press "Save"
    And I follow "Products"
    Then I see a row with "Hosting" and "$19.99"

  Scenario: new_quote_opens_invoice
    When I follow "Clients"
    And I press "Actions" in the row "Acme"
    And I follow "New Quote"
    And I press "Add Item"
    And I choose "Design" from "Item"
    And I press "Save"
    Then I see "Successfully created quote"

  Scenario: clone_quote_soft_404
    When I follow "Quotes"
    And I press "Actions" in the row "QUO-202"
    And I follow "Clone to Quote"
    And I press "Save"
    Then I see "Successfully created quote"

  Scenario: view_client_wrong_id
    When I follow "Payments"
    And I press "Actions" in the row "0001"
    And I follow "View Client"
    Then I see "accounts@abbey.example.com"

  Scenario: more_actions_covered
    When I follow "Payments"
    And I follow "0001"
    And I press "More Actions"
    And I press "Archive"
    Then I see "Successfully archived payment"

  Scenario: quick_product_save_dead
    When I follow "Quotes"
    And I follow "QUO-202"
    And I click the 1st "Item"
    And I press "New Product"
    And I fill in "Item" with "Training"
    And I press "Save"
    Then I see "Successfully created product"
