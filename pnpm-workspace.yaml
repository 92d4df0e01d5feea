packages:
  # The root is the published package, so changesets must see it.
  - .
  - packages/*
  - apps/*

# These ship their binaries prebuilt; their install scripts have nothing to add.
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - esbuild
  - protobufjs
