packages:
  - apps/*
  - packages/*
  - contracts

# Workspace packages name each other by plain version ranges, so `npm pack` makes usable tarballs.
linkWorkspacePackages: true

peerDependencyRules:
  allowedVersions:
    # The connector declares @wagmi/core 2 and works with 3.
    '@farcaster/miniapp-wagmi-connector>@wagmi/core': '3'
