# Creme, a server-drawn CRM, in English, on SQLite.
# Unlike a stock one, it has no job manager and sends no mail, and it lacks the optional parts for
# maps, mailings, imports from mail, vCards, recurrent documents and custom entities.
_target_: experiments.apps.sealed.creme.site.CremeSite
name: creme
port: null
reset: true
tasks:
  add_contact:
    kind: create
    goal: Add Nadia Brandt to our contacts; her phone is 0113 496 0142 and her email nadia.brandt@example.com
    check:
      changes:
        - {added: creme_core_cremeentity, name: contact}
        - added: persons_contact
          values:
            cremeentity_ptr_id: $contact
            first_name: Nadia
            last_name: Brandt
            phone: "0113*496*0142"
            email: nadia.brandt@example.com
    route: |
      When I click "+ Creation"
      And I follow "Create a contact"
      And I fill in "First name" with "Nadia"
      And I fill in "Last name" with "Brandt"
      And I fill in "Phone" with "0113 496 0142"
      And I fill in "Email address" with "nadia.brandt@example.com"
      And I press "Save the contact"
  log_ticket:
    kind: create
    goal: Log a ticket titled Freezer door will not seal, high priority, major criticality, described as Frost builds up overnight
    check:
      changes:
        - {added: creme_core_cremeentity, values: {description: Frost builds up overnight*}, name: ticket}
        - added: tickets_ticket
          values:
            cremeentity_ptr_id: $ticket
            title: Freezer door will not seal
            priority_id: 3
            criticity_id: 2
    route: |
      When I click "Tools"
      And I follow "Tickets"
      And I follow "Create a ticket"
      And I fill in "Title" with "Freezer door will not seal"
      And I choose "High" from the 1st "Low"
      And I choose "Major" from the 1st "Minor"
      And I fill in "Description" with "Frost builds up overnight"
      And I press "Save the ticket"
  new_phone:
    kind: change
    goal: Harbour Bakery can now be rung on 0117 496 0555 instead of the old number
    check:
      changes:
        - {changed: persons_organisation, where: {name: Harbour Bakery}, values: {phone: "0117*496*0555"}}
    route: |
      When I click "Directory"
      And I follow "Organisations"
      And I follow the link to "/persons/organisation/113"
      And I follow the 1st "Edit"
      And I fill in "Phone" with "0117 496 0555"
      And I press "Save the modifications"
  win_deal:
    kind: change
    goal: We have won the Walk-in cold room deal, so please move it to that stage
    check:
      changes:
        - changed: opportunities_opportunity
          where: {name: Walk-in cold room}
          values: {sales_phase_id: 5}
    route: |
      When I click "Commercial"
      And I follow "Opportunities"
      And I follow the link to "/opportunities/opportunity/302"
      And I follow the 1st "Edit"
      And I choose "Won" from the 1st "Under negotiation"
      And I press "Save the modifications"
  finish_todo:
    kind: row
    goal: I have sent the spring price list, so tick that off my things to do
    check:
      changes:
        - {changed: assistants_todo, where: {title: Send the spring price list}, values: {is_ok: 1}}
    route: |
      When I click "Validate" in the row "Send the spring price list"
      And I press "Ok"
  bin_contact:
    kind: delete
    goal: Walter Yardley has retired and his contact should go in the bin
    check:
      changes:
        - {changed: creme_core_cremeentity, where: {id: 232}, values: {is_deleted: 1}}
    route: |
      When I fill in "Search" with "Yardley"
      And I follow "Walter Yardley"
      And I click "Delete"
      And I press "Ok"
  time_zone:
    kind: setting
    goal: I am working from Portugal now. Set my own time zone to Europe/Lisbon
    check:
      changes:
        - {changed: creme_core_cremeuser, where: {username: root}, values: {time_zone: Europe/Lisbon}}
    route: |
      When I click "Crème"
      And I follow "My settings"
      And I choose "Europe/Lisbon" from "Your time zone"
  forbid_password_change:
    kind: setting
    goal: Users should no longer be allowed to change their own passwords
    check:
      changes:
        - {changed: creme_core_worldsettings, values: {password_change_enabled: 0}}
    route: |
      When I click the unnamed control after "Analysis"
      And I follow "Instance"
      And I click "Edit this configuration" in the row "Password change"
      And I uncheck "Allow all users to change their own password?"
      And I press "Save the modifications"
  close_ticket:
    kind: described
    goal: Close the one ticket whose priority is blocking
    check:
      changes:
        - {changed: tickets_ticket, where: {title: Gas hob will not light}, values: {status_id: 2}}
      also:
        - {changed: tickets_ticket, where: {title: Gas hob will not light}, values: {closing_date: "*"}}
    route: |
      When I click "Tools"
      And I follow "Tickets"
      And I follow the link to "/tickets/ticket/404"
      And I follow the 1st "Edit"
      And I choose "Closed" from the 1st "Open"
      And I press "Save the modifications"
  manager_mobile:
    kind: described
    goal: The person who manages Juniper Hotel has a new mobile, 07700 900871
    check:
      changes:
        - {changed: persons_contact, where: {last_name: Voss}, values: {mobile: "07700*900871"}}
    route: |
      When I click "Directory"
      And I follow "Organisations"
      And I follow "Dylan Voss"
      And I follow the 1st "Edit"
      And I fill in "Mobile" with "07700 900871"
      And I press "Save the modifications"
  deal_amounts:
    kind: roles
    goal: On the Galley trolleys deal we have made 12000 so far, out of an estimated 58000. Update both figures
    check:
      changes:
        - changed: opportunities_opportunity
          where: {name: Galley trolleys}
          values: {made_sales: 12000, estimated_sales: 58000}
    route: |
      When I click "Commercial"
      And I follow "Opportunities"
      And I follow the link to "/opportunities/opportunity/308"
      And I follow the 1st "Edit"
      And I fill in "Estimated sales" with "58000"
      And I fill in "Made sales" with "12000"
      And I press "Save the modifications"
  hand_over:
    kind: roles
    goal: Hand the Canteen refit opportunity over from Priya Nair to Tomas Weber
    check:
      changes:
        - {changed: creme_core_cremeentity, where: {id: 301}, values: {user_id: 3}}
    route: |
      When I click "Commercial"
      And I follow "Opportunities"
      And I follow the link to "/opportunities/opportunity/301"
      And I follow the 1st "Edit"
      And I choose "Tomas Weber" from the 1st "Priya Nair"
      And I press "Save the modifications"
  aim_opportunity:
    kind: related
    goal: Start a forthcoming sales opportunity named Rooftop bar fit-out, aimed at Lantern Theatre
    check:
      changes:
        - {added: creme_core_cremeentity, name: deal}
        - added: opportunities_opportunity
          values: {cremeentity_ptr_id: $deal, name: Rooftop bar fit-out, sales_phase_id: 1}
        - added: creme_core_relation
          values: {subject_entity_id: $deal, type_id: opportunities-subject_targets_orga, object_entity_id: 120}
      also:
        - {added: creme_core_relation, values: {subject_entity_id: 120, type_id: opportunities-object_targets_orga, object_entity_id: $deal}}
        - {added: creme_core_relation, values: {subject_entity_id: 4, type_id: opportunities-subject_emit_orga, object_entity_id: $deal}}
        - {added: creme_core_relation, values: {subject_entity_id: $deal, type_id: opportunities-object_emit_orga, object_entity_id: 4}}
        - {added: creme_core_relation, values: {subject_entity_id: 120, type_id: persons-subject_prospect, object_entity_id: 4}}
        - {added: creme_core_relation, values: {subject_entity_id: 4, type_id: persons-object_prospect, object_entity_id: 120}}
    route: |
      When I click "Directory"
      And I follow "Organisations"
      And I follow the link to "/persons/organisation/120"
      And I follow "Create a linked opportunity"
      And I fill in "Name of the opportunity" with "Rooftop bar fit-out"
      And I press "Save the opportunity"
  company_and_employee:
    kind: two_parts
    goal: Enter Saffron Deli as a new organisation, then add Omar Haddad as a contact who is employed there
    check:
      changes:
        - {added: creme_core_cremeentity, values: {header_filter_search_field: Saffron Deli}, name: company}
        - {added: persons_organisation, values: {name: Saffron Deli}}
        - {added: creme_core_cremeentity, values: {header_filter_search_field: "*Haddad"}, name: contact}
        - {added: persons_contact, values: {first_name: Omar, last_name: Haddad}}
        - added: creme_core_relation
          values: {subject_entity_id: $contact, type_id: persons-subject_employed_by, object_entity_id: $company}
        - added: creme_core_relation
          values: {subject_entity_id: $company, type_id: persons-object_employed_by, object_entity_id: $contact}
    route: |
      When I click "+ Creation"
      And I follow "Create an organisation"
      And I fill in "Name" with "Saffron Deli"
      And I press "Save the organisation"
      And I follow "Create an employee"
      And I fill in "First name" with "Omar"
      And I fill in "Last name" with "Haddad"
      And I press "Save the contact"
  find_product:
    kind: find
    goal: Pull up the product whose code is 4417
    check:
      changes: []
      page: {url: "/products/product/527*"}
    route: |
      When I click "Management"
      And I follow "Products"
      And I follow "Next page"
      And I follow the link to "/products/product/527"
