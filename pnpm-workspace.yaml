packages:
  - packages/*
  - apps/*
  - e2e/release

engineStrict: true

allowBuilds:
  esbuild: true
  pnpm: true

catalog:
  i18next: ^26.7.2
  lucide-react: ^1.95.0
  react: 19.3.1
  react-dom: 19.3.1
  valibot: ^1.6.0
