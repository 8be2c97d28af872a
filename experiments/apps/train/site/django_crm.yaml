# Django-CRM, server-drawn, as the sales office of a dealer in warehouse equipment, seen by the head
# of sales. Its workers for mail, reminders and exchange rates do not run, and its icon font comes
# from an npm package in place of Google's host. Needs npm.
_target_: experiments.apps.train.django_crm.site.DjangoCrmSite
name: django_crm
port: null
reset: true
tasks:
  add_lead:
    kind: create
    goal: I met Ingrid Solberg of Fjord Marine, who might buy from us. Enter her as a lead that came from an exhibition; she can be written to at ingrid@example.com
    check:
      changes:
        - added: crm_lead
          values: {first_name: Ingrid, last_name: Solberg, company_name: Fjord Marine, email: ingrid@example.com, lead_source_id: 4, disqualified: false}
    route: |
      When I follow "Add" in the row "Leads"
      And I choose "exhibition" from "Lead Source"
      And I fill in "First name" with "Ingrid"
      And I fill in "Last name" with "Solberg"
      And I fill in "Email" with "ingrid@example.com"
      And I fill in "Company name" with "Fjord Marine"
      And I press the 1st "Save"
  add_product:
    kind: create
    goal: Add the Pallet jack PJ-20 to the goods we sell, at 340 euros
    check:
      changes:
        - {added: crm_product, values: {name: Pallet jack PJ-20, price: 340, currency_id: 2, type: G}}
    route: |
      When I follow "Crm ⤶"
      And I follow "Add" in the row "Products"
      And I fill in "Name" with "Pallet jack PJ-20"
      And I fill in "Price" with "340"
      And I choose "EUR" from "Currency"
      And I press "Save"
  new_switchboard:
    kind: change
    goal: Harbour Tools has a new switchboard, so the firm's number is now +353 20 914 5500
    check:
      changes:
        - {changed: crm_company, where: {full_name: Harbour Tools}, values: {phone: "+353*20*914*5500"}}
    route: |
      When I follow "Companies"
      And I fill in "q" with "Harbour Tools"
      And I press "Search"
      And I follow "Harbour Tools"
      And I fill in the 1st "Phone" with "+353 20 914 5500"
      And I press the 1st "Save"
  lose_deal:
    kind: change
    goal: We lost the Conveyor belts deal because we were too expensive. Please close it with the reason that fits
    check:
      changes:
        - {changed: crm_deal, where: {name: Conveyor belts}, values: {closing_reason_id: 5, active: false, closing_date: "*"}}
    route: |
      When I follow "Deals"
      And I follow "Conveyor belts"
      And I choose "The price is not competitive" from "Closing reason"
      And I press the 1st "Save"
  finish_task:
    kind: row
    goal: I have finished Update the price list, mark it as done
    check:
      changes:
        - {changed: tasks_task, where: {name: Update the price list}, values: {stage_id: 3}}
      also:
        - {changed: tasks_task, where: {id: 1}, values: {active: false, closing_date: "*", next_step: "*", next_step_date: "*"}}
    route: |
      When I follow "Tasks (6)"
      And I follow "Update the price list"
      And I press the 1st "Completed"
  forget_lead:
    kind: delete
    goal: Martin Keane, one of our leads, has asked to be erased from our records
    check:
      changes:
        - {removed: crm_lead, where: {first_name: Martin, last_name: Keane}}
    route: |
      When I follow "Leads"
      And I follow "Martin Keane"
      And I follow "Delete"
      And I press "Yes, I’m sure"
  no_newsletters:
    kind: setting
    goal: Our contact Olivia Hart doesn't want any more bulk email from us, so switch that off for her
    check:
      changes:
        - {changed: crm_contact, where: {first_name: Olivia, last_name: Hart}, values: {massmail: false}}
    route: |
      When I follow "Crm ⤶"
      And I follow "Contact persons"
      And I fill in "q" with "Olivia Hart"
      And I press "Search"
      And I follow "Olivia Hart"
      And I uncheck "Mass mailing markunread_mailbox"
      And I press the 1st "Save"
  raise_amount:
    kind: described
    goal: The deal we have going with Quarry Bakery is now worth 7200
    check:
      changes:
        - {changed: crm_deal, where: {company_id: 19}, values: {amount: 7200}}
    route: |
      When I follow "Deals"
      And I follow "Cold store shelving" in the row "Quarry Bakery, Ireland"
      And I fill in "Amount" with "7200"
      And I press the 1st "Save"
  delegate_task:
    kind: roles
    goal: Set up a task named Count the demo stock, to be carried out by felix alone, with priya as its co-owner
    check:
      changes:
        - {added: tasks_task, values: {name: Count the demo stock, co_owner_id: 3}, name: task}
        - {added: tasks_task_responsible, values: {task_id: $task, user_id: 2}}
    route: |
      When I follow "Add" in the row "Tasks (6)"
      And I fill in "Name" with "Count the demo stock"
      And I choose "felix" from "Available Responsible Choose Responsible by selecting them and then select the \"Choose\" arrow button."
      And I press "Choose selected Responsible"
      And I choose "priya" from "Co-owner"
      And I press the 1st "Save"
  share_deal:
    kind: related
    goal: I'll be away for a while, so bring felix in as a second owner of the Mezzanine floor deal
    check:
      changes:
        - {changed: crm_deal, where: {name: Mezzanine floor}, values: {co_owner_id: 2}}
    route: |
      When I follow "Deals"
      And I follow "Mezzanine floor"
      And I press "Additional information"
      And I choose "felix" from "Co-owner"
      And I press the 1st "Save"
  tag_company:
    kind: two_parts
    goal: Create a CRM tag called trade fair, and once it exists put it on the company Kestrel Dairy
    check:
      changes:
        - {added: crm_tag, values: {name: trade fair}, name: tag}
        - {added: crm_company_tags, values: {company_id: 95, tag_id: $tag}}
    route: |
      When I follow "Crm ⤶"
      And I follow "Add" in the row "Tags"
      And I fill in "Tag name" with "trade fair"
      And I press "Save"
      And I follow "Companies"
      And I follow "Kestrel Dairy"
      And I press "local_offer Add tags"
      And I choose "trade fair" from "Tags"
      And I press the 1st "Save"
  find_company:
    kind: find
    goal: Which firm is registered as IE402248? Open its record
    check:
      changes: []
      page: {url: "*/crm/company/5/change/*"}
    route: |
      When I follow "Companies"
      And I fill in "q" with "IE402248"
      And I press "Search"
      And I follow "Harbour Plastics"
