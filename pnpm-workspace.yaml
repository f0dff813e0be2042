packages:
  - packages/*
  - apps/*

engineStrict: true
pnpmfile: scripts/pnpmfile.cjs
lockfileIncludeTarballUrl: false
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
  - workerd
