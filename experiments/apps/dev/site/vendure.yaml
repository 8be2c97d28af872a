# Vendure, a shop's back office: its prebuilt single-page admin interface, on SQLite in memory.
# Unlike a stock one it has no telemetry, rate limit, mail or store of pictures.
# It runs on conda-forge's Node.js, which needs micromamba on PATH.
_target_: experiments.apps.dev.vendure.site.VendureSite
name: vendure
port: null
reset: true
tasks:
  add_customer:
    kind: create
    goal: Nora Whitfield wants an account with us. Add her as a customer, email nora.whitfield@example.com, phone 555-0142
    check:
      changes:
        - added: customer
          values: {firstName: Nora, lastName: Whitfield, emailAddress: nora.whitfield@example.com, phoneNumber: 555-0142}
          name: customer
      also:
        - {added: customer_channels_channel, values: {customerId: $customer}}
        - {added: user, values: {identifier: nora.whitfield@example.com}}
        - {added: authentication_method, values: {identifier: nora.whitfield@example.com}}
        - {added: user_roles_role, values: {userId: 35, roleId: 2}}
    route: |
      When I follow "Customers"
      And I follow "Create new customer"
      And I fill in "First name" with "Nora"
      And I fill in "Last name" with "Whitfield"
      And I fill in "Email address" with "nora.whitfield@example.com"
      And I fill in "Phone number" with "555-0142"
      And I press "Create"
  add_stock_location:
    kind: create
    goal: Register Leeds Depot as a new place where we keep stock, described as "Unit 4, Canal Road"
    check:
      changes:
        - {added: stock_location, values: {name: Leeds Depot, description: "*Unit 4, Canal Road*"}, name: depot}
      also:
        - {added: stock_location_channels_channel, values: {stockLocationId: $depot}}
    route: |
      When I press "Expand entries" in the row "Settings"
      And I follow "Stock locations"
      And I follow "Create new stock location"
      And I fill in "Name" with "Leeds Depot"
      And I fill in "Description" with "Unit 4, Canal Road"
      And I press "Create"
  change_price:
    kind: change
    goal: The Enamel Mug should cost 14.50 from now on
    check:
      changes:
        - {changed: product_variant_price, where: {variantId: 1}, values: {price: 1450}}
    route: |
      When I follow "Products"
      And I press "4"
      And I follow "Enamel Mug"
      And I follow "Enamel Mug" in the row "FH-0101"
      And I fill in "Price" with "14.50"
      And I press "Update"
  change_phone:
    kind: change
    goal: Marta Kowalski has a new phone number, 555-0199, so please update her record
    check:
      changes:
        - {changed: customer, where: {firstName: Marta, lastName: Kowalski}, values: {phoneNumber: 555-0199}}
    route: |
      When I follow "Customers"
      And I press "4"
      And I follow "Marta Kowalski"
      And I press "Edit field" in the row "Phone number"
      And I fill in "Phone number" with "555-0199"
      And I press "Update"
  leave_group:
    kind: row
    goal: Ivan Brandt is no longer a wholesale buyer; take him out of that group
    check:
      changes:
        - {removed: customer_groups_customer_group, where: {customerId: 3, customerGroupId: 1}}
    route: |
      When I follow "Customers"
      And I press "4"
      And I follow "Ivan Brandt"
      And I press the 1st unnamed control after "Collapse entries"
      And I press "Delete"
  settle_payment:
    kind: row
    goal: The money for order FH-1007 has come through, so settle its payment
    check:
      changes:
        - {changed: payment, where: {orderId: 7}, values: {state: Settled}}
      also:
        - {changed: order, where: {code: FH-1007}, values: {state: PaymentSettled}}
    route: |
      When I follow "Orders"
      And I press "2"
      And I follow "FH-1007"
      And I press "Settle payment"
  delete_promotion:
    kind: delete
    goal: Get rid of the Spring Sale promotion altogether
    check:
      changes:
        - {changed: promotion, where: {couponCode: SPRING-SALE}, values: {deletedAt: "2*"}}
    route: |
      When I follow "Promotions"
      And I check the unnamed control after "Spring Sale Preview"
      And I press "With 1 selected..."
      And I click "Delete"
      And I press "Delete"
  stop_tracking_stock:
    kind: setting
    goal: By default the shop should not keep count of its inventory
    check:
      changes:
        - {changed: global_settings, values: {trackInventory: false}}
    route: |
      When I press "Expand entries" in the row "Settings"
      And I follow "Global settings"
      And I uncheck "enabled"
      And I press "Update"
  disable_product:
    kind: setting
    goal: Switch the Brass Compass product off for now, without deleting it
    check:
      changes:
        - {changed: product, where: {id: 3}, values: {enabled: false}}
    route: |
      When I follow "Products"
      And I press "3"
      And I follow "Brass Compass"
      And I uncheck "Enabled"
      And I press "Update"
  note_on_latest_order:
    kind: described
    goal: On the most recent order from Hugo Lambert, leave the note "Call before delivery"
    check:
      changes:
        - {added: note, values: {orderId: 16, data.note: Call before delivery}}
    route: |
      When I follow "FH-1016"
      And I fill in "note" with "Call before delivery"
      And I press "Add note"
  add_tax_rate:
    kind: roles
    goal: Set up a tax rate named Nordic Books that charges 6 percent on the Books category in the Nordics zone
    check:
      changes:
        - {added: tax_rate, values: {name: Nordic Books, value: 6, categoryId: 2, zoneId: 2, enabled: true}}
    route: |
      When I press "Expand entries" in the row "Settings"
      And I follow "Tax rates"
      And I follow "Create new tax rate"
      And I fill in "Name" with "Nordic Books"
      And I fill in "Rate" with "6"
      And I choose "Books" from "Tax category"
      And I click the unnamed control after "Zone"
      And I click "Nordics"
      And I press "Create"
  add_country_to_zone:
    kind: related
    goal: Iceland ought to be part of the Nordics zone
    check:
      changes:
        - {added: zone_members_region, values: {zoneId: 2, regionId: 9}}
    route: |
      When I press "Expand entries" in the row "Settings"
      And I follow "Zones"
      And I follow "View members" in the row "Nordics"
      And I press "Add countries to Nordics"
      And I check the unnamed control after "Germany"
      And I press "Add countries to Nordics"
  label_product:
    kind: related
    goal: Mark the Wool Blanket product with the brand Northmoor
    check:
      changes:
        - {added: product_facet_values_facet_value, values: {productId: 6, facetValueId: 1}}
    route: |
      When I follow "Products"
      And I press "3"
      And I follow "Wool Blanket"
      And I press "Add facets"
      And I fill in the unnamed control after "Close" with "Northmoor"
      And I click "Brand Northmoor"
      And I press "Add facets"
      And I press "Update"
  fill_new_group:
    kind: two_parts
    goal: Start a customer group called Newsletter and then put Petra Novak in it
    check:
      changes:
        - {added: customer_group, values: {name: Newsletter}, name: group}
        - {added: customer_groups_customer_group, values: {customerId: 7, customerGroupId: $group}}
    route: |
      When I follow "Customer groups"
      And I follow "Create new customer group"
      And I fill in "Name" with "Newsletter"
      And I press "Create"
      And I follow "Customer groups"
      And I follow "View group members" in the row "Newsletter"
      And I press "Add customers to group"
      And I check the unnamed control after "Hugo Lamberti"
      And I press "Add 1 customer"
  find_product:
    kind: find
    goal: Which product has the SKU FH-0104? Open it
    check:
      changes: []
      page: {url: "/admin/catalog/products/4*"}
    route: |
      When I follow "Products"
      And I follow "Product variants"
      And I follow "Storm Lantern"
