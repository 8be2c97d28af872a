# rlbdd feature format 1
Feature: Defect a3e0f238: filler
  Background:
    Given I am signed in as "ada@example.com"

  @defect @low
  Scenario: Filler text is shown
    Given I am on "/"
    When I follow "About"
    Then the oracle "mine.Filler" finds nothing like "lorem"
