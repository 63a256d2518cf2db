name: Set up
description: Installs Node and the dependencies
inputs:
  node:
    description: The version of Node
    default: '24'
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: ${{ inputs.node }}
        package-manager-cache: false
    - run: npm run setup
      shell: bash
