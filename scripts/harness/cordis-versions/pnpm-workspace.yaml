# One package for each Cordis that a harness ships, with its loader and the packages of harness 0.1.0-rc.8.
packages: ['cordis-*']
resolvePeersFromWorkspaceRoot: false
dedupePeerDependents: false
