Feature: Every step of the release's vocabulary, on steps.html
  Background:
    Given I am on "/"

  Scenario: Controls
    When I press "Basket"
    And I press "Basket"
    Then I see one more "Pressed"
    When I click "Tile"
    And I press the control with test id "pin"
    And I press the unnamed control after "Date"
    And I press "Edit" in the row "Acme"
    And I press the 2nd "Edit"
    And I double-click "Notes"
    Then I see "Pressed. Pressed. Clicked. Pinned. Unnamed. Edit Acme. Edit Initech. Twice."
    And I do not see "Hovered"
    When I hover over "Help"
    Then I see "Hovered"
    And "Export" is disabled
    And "Open" is enabled
    And I see the control "Open"
    And I do not see the control "Close"
    And no dialog is open
    When I press "Open"
    Then a dialog is open
    And I see the element "dialog[open]"

  Scenario: Fields
    When I fill in "Email" in the section "Billing" with "a \"b\" \\ \{unique}"
    Then the 2nd "Email" holds "a \"b\" \\ \{unique}"
    When I fill in:
      | Quantity | 3     |
      | City     | Leeds |
    Then the form holds "3" and "Leeds"
    And the content of "Quantity" equals "3"
    When I hit "Escape" in "Quantity"
    And I hit "Enter"
    Then I see "Key Escape. Key Enter."
    When I check "Gift"
    Then "Gift" is checked
    When I uncheck "Gift"
    Then "Gift" is unchecked
    When I choose the 2nd "Large" from "Size"
    And I choose "Small" from "Size"
    And I attach "sample.png" to "Photo"
    Then I see "Size 2. Size 0. File sample.png."
    When I choose the option with "Lisbon" from "Port"
    Then "Port" holds "Old Lisbon harbour"
    When I fill in "City" with "Leeds {unique}"
    Then "City" holds "Leeds {unique}"

  Scenario: Rows and values
    Then I see a row with "Acme", "Paid" and "300"
    And I see no row with "Globex"
    And I see "450" next to "Total"
    And the value next to "Total" equals the sum of the column "Amount"
    And the value next to "Total" equals the "Amount" of the row "Acme" plus "150"
    And the "Amount" of the row "Acme" equals "450" minus "150"
    And the "Amount" of the row "Acme" equals "150" times "2"
    And the number of rows with "Paid" is less than the number of rows
    And the heading differs from "Invoices"
    And the page's text contains "Initech"
    And the address does not contain "other"
    When I note the number of rows as "before"
    And I press "Add row"
    Then I see one more row with "Globex"
    And the number of rows is more than the noted "before"

  Scenario: Pages
    Then the title contains "Workshop"
    And I see no error
    And there is no broken image
    And there is no dead control like "Export on /"
    When I scroll down
    Then I see "Going down"
    When I scroll up
    Then I see "Back up"
    When I follow the link to "/other"
    Then the address matches "/oth*"
    When I go back
    And I press "Basket"
    And I reload the page
    Then I do not see "Pressed"
    And the server reported no error
    And nothing broke on the way
    When I press "Fail"
    Then I see an error
    When I follow "The end"
    Then there is nothing left to do
