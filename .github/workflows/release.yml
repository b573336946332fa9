name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux, runner: ubuntu-latest }
          - { target: windows, runner: windows-latest }
          - { target: macos, runner: macos-latest }
          - { target: macos, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        shell: bash
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'from game.about import VERSION; print(VERSION, end="")')"
      - if: matrix.target == 'linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - if: matrix.target == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb xdotool openbox x11-utils \
            speech-dispatcher speech-dispatcher-espeak-ng espeak-ng pulseaudio
      - name: Test
        run: python build/run.py test
      - if: matrix.target == 'windows'
        run: choco install nsis --yes --no-progress
      - name: Build and smoke-test
        run: python build/run.py installers ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: |
            dist/*
            !dist/SHA256SUMS

  draft:
    if: github.ref_type == 'tag'
    needs: installers
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
