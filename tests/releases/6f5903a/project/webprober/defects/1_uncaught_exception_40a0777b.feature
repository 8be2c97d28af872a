# rlbdd feature format 1
Feature: Defect 40a0777b: uncaught exception
  Background:
    Given I am signed in as "ada@example.com"

  @defect @medium
  Scenario: ReferenceError: visitors is not defined
    Given I am on "/"
    When I follow "About"
    Then there is no uncaught exception like "ReferenceError: visitors is not defined"
