# Keeps a pull request open that applies the waiting changesets, and publishes once it is merged.
# See docs/releasing.md.
name: Release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency: release

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
      pull-requests: write
    outputs:
      hasChangesets: ${{ steps.changesets.outputs.hasChangesets }}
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
      - id: changesets
        uses: changesets/action@v1
        with:
          version: pnpm exec changeset version
          commit: Version the packages
          title: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

  # A job of its own, so that the tests and their many dependencies never have the right to publish.
  publish:
    needs: version
    # Nothing is published until the repository variable PUBLISH is set to true.
    if: vars.PUBLISH == 'true' && needs.version.outputs.hasChangesets == 'false'
    # Trusted publishing works only on GitHub's own runners.
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      # npm trades this token for one that can publish, and attests the provenance with it.
      id-token: write
      # For the tags.
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      # pnpm hands each tarball to npm, which must be 11.5.1 or later. Node 24 comes with one.
      - uses: actions/setup-node@v4
        with:
          node-version: "24"
          check-latest: true
      - run: pnpm install --frozen-lockfile
      - run: pnpm run build
      - name: Name this repository in each package, as provenance requires
        run: >-
          pnpm --recursive exec npm pkg set repository.type=git
          "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - name: Publish and tag each version that the registry lacks
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          pnpm exec changeset publish
          git push --tags
