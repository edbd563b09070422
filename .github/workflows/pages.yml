name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/fliperama
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock') }}
          restore-keys: build-
      - run: scripts/build
        env:
          FLIPERAMA_ANSWERS: ${{ vars.FLIPERAMA_ANSWERS }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
