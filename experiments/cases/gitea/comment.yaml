name: Comment on an issue
steps:
- action: Go to /demo/storefront/issues
  expectation: Three issues are listed
- action: Click the issue 'Search ignores accents'
  expectation: The issue page opens with the title 'Search ignores accents'
- action: Write 'Try a search for café' in the comment box
  expectation: The 'Comment' button becomes enabled
- action: Click 'Comment'
  expectation: The comment 'Try a search for café' appears on the page
