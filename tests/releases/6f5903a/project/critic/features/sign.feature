# rlbdd feature format 1
Feature: Sign the guestbook with name "Ada"

  Scenario: Directly
    Given I am on "/"
    When I fill in "Name" with "Ada"
    And I press "Sign"
    Then I see "Thank you for signing"
    And the server reported no error
