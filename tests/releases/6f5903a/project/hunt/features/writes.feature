# rlbdd feature format 1
Feature: What board stores
  Background:
    Given I am signed in as "ada@example.com"

  Scenario: New notice: Save
    Given I am on "/notices/new"
    When I fill in "Title" with "A short test {unique}"
    And I press "Save"
    Then I see "Notice posted"
    And I see a row with "A short test"
    And nothing broke on the way
