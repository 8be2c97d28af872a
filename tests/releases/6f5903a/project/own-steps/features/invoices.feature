Feature: Invoices
  Background:
    Given I am signed in as "admin@example.com"

  Scenario Outline: Bill <units> hours
    Given I am on "/invoices/create"
    When I choose "Acme" from "Client"
    And I press "Add Item"
    And I choose "Consulting" from "Item"
    And I fill in "Quantity" with "<units>"
    And I press "Save"
    Then I see "Successfully created invoice"
    When I reload the page
    Then I see a row with "Consulting" and "<units>"
    And I see "<total>" next to "Total"

    Examples:
      | units | total   |
      | 2     | $300.00 |
      | 3     | 450     |
