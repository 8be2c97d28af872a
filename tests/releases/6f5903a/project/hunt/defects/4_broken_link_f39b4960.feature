# rlbdd feature format 1
Feature: Defect f39b4960: broken link
  Background:
    Given I am signed in as "ada@example.com"

  @defect @medium
  Scenario: "History" leads to /history, which answers 404
    Given I am on "/about"
    When I follow "History"
    Then there is no broken link like "/history"
