name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: release

jobs:
  check:
    uses: ./.github/workflows/check.yml

  packages:
    name: Open the version pull request, or publish
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      # npm trusts this workflow's identity, so there is no token to keep.
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          # A changelog names the commit of each changeset.
          fetch-depth: 0
      - uses: ./.github/actions/setup
      - uses: changesets/action@v1
        with:
          title: Version the packages
          commit: Version the packages
          version: npm run release:version
          publish: npm run release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

  pages:
    name: Deploy the arcade, the library and Storybook
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: npm run pages
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/pages
      - id: deploy
        uses: actions/deploy-pages@v4
