packages:
  - packages/*
  - apps/*

engineStrict: true
lockfileIncludeTarballUrl: false
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
  - workerd
