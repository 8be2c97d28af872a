# rlbdd feature format 1
Feature: Defect 63c173ae: dead end

  @defect @low
  Scenario: / is a dead end: it has no link or control that can be used
    Given I am on "/"
    When I press "Sign"
    Then there is no dead end like "/"
