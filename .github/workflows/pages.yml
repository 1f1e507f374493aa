# Publishes the live site. The README has the steps that switch it on.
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
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - id: pages
        uses: actions/configure-pages@v5
      - name: Install
        run: pip install --constraint requirements.txt .
      - name: Write the site
        env:
          APP_URL: ${{ vars.SEAROOM_APP_URL || format('{0}/index.html', steps.pages.outputs.base_url) }}
        # Every file with the line "kind: collection", at the top of the repository or in collections/.
        run: |
          shopt -s nullglob
          collections=()
          for file in *.yaml *.yml collections/*.yaml collections/*.yml; do
            if grep -qiE "^kind *: *[\"']?collection" -- "$file"; then collections+=("--collection=$file"); fi
          done
          searoom site --live -o _site --app-url "$APP_URL" "${collections[@]}"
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
