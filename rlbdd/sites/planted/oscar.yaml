# The defects planted in `site=oscar`; oscar_main.py makes them, in a proxy before the shop.
breadcrumb_to_wrong_category:
  about: On the pages of kitchen products, the breadcrumb "Kitchen" leads to Clothing.
  kind: wrong navigation
  depth: 3
  route: |
    When I follow "Enamel Teapot"
    And I follow "Kitchen"
  where: ^/catalogue/(cast-iron-pan|enamel-teapot|pepper-mill|category/clothing)_
  says: \bKitchen\b

search_fails_on_apostrophe:
  about: A search with an apostrophe answers 500.
  kind: crash
  depth: 3
  route: |
    When I fill in "Search" with "cook's pan"
    And I press "Search"
  where: ^/search/
  says: \b500\b|Server Error|apostrophe|%27

wrong_product_added:
  about: >-
    Adding Merino Scarf to the basket adds Canvas Cap. It is in no class that the oracles look for.
  kind: wrong result
  depth: 2
  route: When I press "Add to basket" in the row "Merino Scarf"
  where: ^/($|catalogue/|search/|basket/)
  says: Merino Scarf.*Canvas Cap|Canvas Cap.*Merino Scarf

save_for_later_throws:
  about: The basket's "Save for later" calls a function that does not exist.
  kind: crash
  depth: 4
  route: |
    When I press "Add to basket" in the row "Pepper Mill"
    And I follow "View basket"
    And I click "Save for later"
  where: ^/(basket/|static/oscar/js/oscar/ui\.js)
  says: saveLine|(^|["“'])Save for later|Save for later (link|does|throws)

dead_update_button:
  about: The basket's "Update" is no longer a submit button. Enter in the field still works.
  kind: dead control
  depth: 5
  route: |
    When I press "Add to basket" in the row "Pepper Mill"
    And I follow "View basket"
    And I fill in the unnamed control after "Pepper Mill" with "3"
    And I press "Update"
  where: ^/basket/
  says: (^|["“'])Update\b|\bUpdate (button|does)|button Update\b

total_omits_last_line:
  about: With two or more lines, the totals under the basket leave out the last.
  kind: wrong result
  depth: 4
  route: |
    When I press "Add to basket" in the row "Pepper Mill"
    And I press "Add to basket" in the row "Rain Jacket"
    And I follow "View basket"
  where: ^/basket/
  says: (?i)\btotals?\b.*\d\.\d\d|\d\.\d\d.*\btotal\b

last_name_not_saved:
  about: The profile says that it was updated, but the last name is not stored.
  kind: wrong result
  depth: 5
  route: |
    When I follow "Account"
    And I follow "Edit profile"
    And I fill in "Last name" with "Sample"
    And I press "Save"
  where: ^/accounts/profile/
  says: (?i)last.name

template_marks_in_wish_lists:
  about: The table of wish lists shows a template tag in place of the number of products.
  kind: wrong result
  depth: 5
  route: |
    When I follow "Rain Jacket"
    And I press "Add to wish list"
    And I follow "Account"
    And I follow "Wish Lists"
  where: ^/accounts/wishlists/
  says: \{\{|wishlist\.lines\.count

clipped_security_code_help:
  about: On the payment page, the help for the security code is cut off in its second line.
  kind: visual
  depth: 9
  route: |
    When I press "Add to basket" in the row "Pepper Mill"
    And I follow "Checkout now"
    And I fill in:
      | First name            | Sam         |
      | Last name             | Sample      |
      | First line of address | 12 Park Row |
      | City                  | Leeds       |
      | Post/Zip-code         | LS1 5HD     |
    And I press "Continue"
  where: ^/checkout/payment-details/
  says: 3 or 4 digit|security number

card_number_rejection:
  about: Entering a card number rejects a promise, since the icon for the card's brand is gone.
  kind: crash
  depth: 10
  route: |
    When I press "Add to basket" in the row "Pepper Mill"
    And I follow "Checkout now"
    And I fill in:
      | First name            | Sam         |
      | Last name             | Sample      |
      | First line of address | 12 Park Row |
      | City                  | Leeds       |
      | Post/Zip-code         | LS1 5HD     |
    And I press "Continue"
    And I fill in "Card number" with "4111111111111111"
  where: ^/checkout/payment-details/
  says: classList|getElementById\(.*\) is null
