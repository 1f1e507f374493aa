# Publishes the static site. In the repository's settings, set Pages > Source to "GitHub Actions".
# To link each figure to its live self, set the repository variable SEAROOM_APP_URL (see docs/publishing.md).
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - name: Install
        run: pip install --constraint requirements.txt .
      - name: Write the site
        env:
          APP_URL: ${{ vars.SEAROOM_APP_URL }}
        run: searoom site -o _site ${APP_URL:+--app-url "$APP_URL"}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
