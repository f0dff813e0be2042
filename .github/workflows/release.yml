# Keeps a pull request open that applies the waiting changesets, and publishes once it is merged.
# See docs/releasing.md.
name: Release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: release

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "24"
      - run: npm run download
      - run: npm test
      - run: npm run tarballs -- --skip-build
      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: tarballs/
      - uses: changesets/action@v1
        with:
          version: pnpm exec changeset version
          # Nothing is published until the repository variable PUBLISH is set to true.
          publish: ${{ vars.PUBLISH == 'true' && 'pnpm exec changeset publish' || '' }}
          commit: Version the packages
          title: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
