# rlbdd feature format 1
Feature: Create a notice with title "Concert" and topic Event
  Background:
    Given I am signed in as "ada@example.com"

  @serial
  Scenario: Through Notices, New notice
    Given I am on "/"
    When I follow "Notices"
    And I follow "New notice"
    And I fill in "Title" with "Concert"
    And I choose "Event" from "Topic"
    And I press "Save"
    Then I see "Notice posted"
    And I see one more row with "Concert" and "Event"
    And nothing broke on the way
