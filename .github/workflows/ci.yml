name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # The oldest release of each supported range, and the current line.
        node: ["20.19.0", "22.12.0", "24"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: sudo apt-get update && sudo apt-get install --yes cmark-gfm nginx-light
      # The runner comes with both browsers. Without one, its tests would only be skipped.
      - run: google-chrome --version && firefox --version
      - uses: actions/cache@v4
        with:
          path: .shared
          key: shared-${{ hashFiles('scripts/sources.mjs') }}
      - run: npm run download
      - run: npm test
        env:
          TAGSIFT_CHROMIUM: google-chrome
