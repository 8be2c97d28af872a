# rlbdd feature format 1
Feature: Post a notice
  Background:
    Given I am signed in as "ada@example.com"

  Scenario: Post a notice
    Given I am on "/"
    # 1. Click Notices.
    When I follow "Notices"
    Then I see "Bicycle"
    # 2. Click "New notice".
    When I follow "New notice"
    Then I see "New notice"
    # 3. Type "Choir" in the Title field and click Save.
    When I fill in "Title" with "Choir"
    And I press "Save"
    Then I see "Notice posted"
    Then the server reported no error
