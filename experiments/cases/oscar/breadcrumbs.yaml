name: Back to the category by the breadcrumbs
steps:
- action: Open the 'Enamel Teapot' product page
  expectation: The heading is 'Enamel Teapot'
- action: Click 'Kitchen' in the breadcrumb
  expectation: The Kitchen category page is displayed
- action: Look at the products
  expectation: 3 products are shown, including Cast Iron Pan
