packages:
  - apps/*
  - packages/*
  - contracts

# Workspace packages name each other by plain version ranges, so `npm pack` makes usable tarballs.
linkWorkspacePackages: true

# In minutes: a week.
minimumReleaseAge: 10080

# The Farcaster connector names version 2 of wagmi's core, and works with 3.
peerDependencyRules:
  allowedVersions:
    '@farcaster/miniapp-wagmi-connector>@wagmi/core': '3'

overrides:
  # We use none of its schemas, and each version of zod that it met would install another copy of viem.
  'abitype>zod': '-'
  # WalletConnect's own dialog. The app draws the QR code itself.
  '@walletconnect/ethereum-provider>@reown/appkit': '-'
  # The version that viem pins, so that the app carries one copy of Keccak.
  '@noble/hashes@^1.8.0': 1.8.0
