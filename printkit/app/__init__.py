"""The app: a page in the user's browser, served from their own computer.

- `running` starts and stops it, and `launchers` makes the icon that does.
- `guard` turns away what is not the user's own page, and `server` routes the rest.
- `calls/` has a function for each thing that the page asks. Each only translates, to and from a job.
- `tasks` runs those off the server's own thread, with progress, and ends any that are no longer wanted.
  `apart` gives slow odds a process of their own.
- `words` and `game_form` put options and keys in a teacher's words.
- `static/` is the page itself.
"""
