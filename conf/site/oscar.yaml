# The Django Oscar shop, installed on first use and started by the run. See docs/oscar.md.
_target_: rlbdd.sites.oscar.OscarSite
name: oscar
port: null  # null takes a free one
reset: true  # restore the seeded data before each episode

default_task: order
tasks:
  order:
    goal: Place an order for a product in Electronics
    until:
      text: Your order has been placed
    check: {record: order, category: Electronics}
    route: |
      When I follow "Electronics"
      And I press "Add to basket" in the row "Wireless Headphones"
      And I follow "Checkout now"
      And I fill in "First name" with "Ada"
      And I fill in "Last name" with "Lovelace"
      And I fill in "First line of address" with "1 High Street"
      And I fill in "City" with "London"
      And I fill in "Post/Zip-code" with "N1 9GU"
      And I press "Continue"
      And I fill in "Card number" with "4111111111111111"
      And I fill in "CCV number" with "123"
      And I press "Continue"
      And I press "Place order"

  review:
    goal: Post a review of "Enamel Teapot"
    until:
      text: Thank you for reviewing this product
    check: {record: review, product: Enamel Teapot}
    route: |
      When I follow "Enamel Teapot"
      And I follow "Write a review"
      And I fill in "Title" with "Pours well"
      And I click the 4th "Score"
      And I fill in "Body" with "It keeps tea hot for an hour."
      And I press "Save review"

  wishlist:
    goal: Add "Rain Jacket" to a wish list
    until:
      text: was added to your wish list
    check: {record: wish, product: Rain Jacket}
    route: |
      When I follow "Rain Jacket"
      And I press "Add to wish list"
