packages:
  - apps/*
  - packages/*
  - contracts

# Workspace packages name each other by plain version ranges, so `npm pack` makes usable tarballs.
linkWorkspacePackages: true

# In minutes: a week.
minimumReleaseAge: 10080
