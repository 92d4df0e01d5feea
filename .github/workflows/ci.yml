name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    runs-on: ubuntu-latest
    # Debian, because Ubuntu ships Chromium only as a snap.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      # The newest npm is the strictest about git installs, and it does not run on Node 20.
      - if: matrix.node == 24
        run: npm install --global npm@12
      - run: bash .ci/run
      # By package through turbo, as a contributor runs them.
      - run: npm test

  # Everywhere else the EventStoreDB adapter meets only the test server in packages/store/test.
  eventstoredb:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    services:
      eventstoredb:
        image: eventstore/eventstore:24.10
        env:
          EVENTSTORE_INSECURE: "true"
        ports:
          - 2113:2113
    env:
      TURNLOG_TEST_ESDB: esdb://127.0.0.1:2113?tls=false
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Wait for the server
        run: curl --fail --silent --show-error --retry 60 --retry-delay 2 --retry-all-errors http://127.0.0.1:2113/health/live
      - run: npm test -- packages/store

  # The rest of the suite needs signals, file modes, PostgreSQL or Debian's Chromium.
  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: bash .ci/smoke
      - run: npm test -- packages/core packages/elo packages/game- packages/arena test/released-rules.test.ts

  # All of Turnlog on GitHub Pages, for a repository that has the variable PAGES: see docs/publishing.md.
  pages:
    if: github.event_name == 'push' && vars.PAGES == 'true'
    needs: linux
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm start -- publish -o "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v4
