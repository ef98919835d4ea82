# The lockfile is pnpm's because pnpm builds a git URL with npm if it finds a package-lock.json, and many
# who run the harness have no npm.
nodeLinker: hoisted
allowBuilds:
  esbuild: false
  pnpm: true
