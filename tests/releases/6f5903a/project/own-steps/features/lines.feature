Feature: Lines
  Scenario: A step of my own
    Given I am signed in as "admin@example.com"
    And I am on "/invoices/create"
    When I add 2 lines
    Then I see the control the 2nd "Quantity"
    And I do not see the control the 3rd "Quantity"
    And the new invoice is open
