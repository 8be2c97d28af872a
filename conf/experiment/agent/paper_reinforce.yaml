update_on: success
backtrack: latest
temperature: null
