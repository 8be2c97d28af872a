# Any site that is already running. See docs/your-site.md.
name: null # as recorded in results; null: the name of the site's file
url: null
user: null # the password comes from RLBDD_PASSWORD
reset_command: null # a shell command that restores the site's data
