name: Archive a draft quote
setup_function: login
steps:
- action: From the dashboard click 'Quotes' in the sidebar
  expectation: A table of quotes is displayed (no need to check columns)
- action: Open the Actions menu in the row of QUO-201
  expectation: A dropdown containing 'Archive' option is shown
- action: Click on the 'Archive' option
  expectation: A success message appears and QUO-201 is no longer in the table
- action: Reload the page
  expectation: Only one quote is listed
