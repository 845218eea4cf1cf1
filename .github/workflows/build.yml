name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version-file: .nvmrc
          cache: npm
      - run: npm ci
      - name: Allow the sandbox of an Electron that is not installed
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install the window managers and fonts that some tests need
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes openbox weston x11-utils x11-xkb-utils xdotool fonts-noto-cjk
      - run: npm test
      - run: npm run test:unit -- --project slow
      - run: npm run test:e2e -- --project=thorough --project=sweeps

  # On its own runner, which keeps Ubuntu's restriction on user namespaces.
  test-package:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version-file: .nvmrc
          cache: npm
      - run: npm ci
      - run: sudo env "PATH=$PATH" CI=true npm run test:package

  # Built on every change, so that a release is never the first try. Only a tag gets the secrets.
  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      SIGN_MAC: ${{ github.ref_type == 'tag' && matrix.os == 'macos-latest' && secrets.MAC_CERTIFICATE != '' }}
      SIGN_WINDOWS: ${{ github.ref_type == 'tag' && matrix.os == 'windows-latest' && secrets.AZURE_SIGNING != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version-file: .nvmrc
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci
      - name: Build unsigned
        if: env.SIGN_MAC != 'true' && env.SIGN_WINDOWS != 'true'
        run: npm run dist
      - name: Build, sign and notarise for macOS
        if: env.SIGN_MAC == 'true'
        run: npm run dist
        env:
          CSC_LINK: ${{ secrets.MAC_CERTIFICATE }}
          CSC_KEY_PASSWORD: ${{ secrets.MAC_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - name: Build and sign for Windows
        if: env.SIGN_WINDOWS == 'true'
        run: npm run dist
        env:
          AZURE_SIGNING: ${{ secrets.AZURE_SIGNING }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg
          if-no-files-found: error
          compression-level: 0
          retention-days: 7

  release:
    if: github.ref_type == 'tag'
    needs: [test, test-package, installers]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Attach the installers to the tag's release
        run: |
          sha256sum battleship* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber battleship* SHA256SUMS
