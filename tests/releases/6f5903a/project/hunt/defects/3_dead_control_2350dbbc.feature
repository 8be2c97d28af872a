# rlbdd feature format 1
Feature: Defect 2350dbbc: dead control
  Background:
    Given I am signed in as "ada@example.com"

  @defect @medium
  Scenario: "Export" does nothing on /about
    Given I am on "/about"
    When I press "Export"
    Then there is no dead control like "Export on /about"
