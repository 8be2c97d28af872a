# rlbdd feature format 1
Feature: Create an invoice for Acme with 3 units of Consulting
  Background:
    Given I am signed in as "admin@example.com"

  Scenario: Through New Invoice
    Given I am on "/dashboard"
    When I follow the link to "/invoices/create"
    And I choose "Acme" from "Client"
    And I press "Add Item"
    And I choose "Consulting" from "Item"
    And I fill in "Quantity" with "3"
    And I press "Save"
    Then I see "Successfully created invoice"
    When I reload the page
    Then the form holds "Acme", "3" and "Consulting"
    And I see a row with "Consulting", "3" and "$450.00"
    And I see "Draft" next to "Status"
    And I see "$450.00" next to "Total"
    And nothing broke on the way
