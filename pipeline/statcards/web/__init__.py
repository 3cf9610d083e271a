"""The page in the browser: a way in to the jobs, as the command line is."""
