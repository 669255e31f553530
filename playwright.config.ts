import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  // With these, the whole run could pass 20 minutes on two cores.
  grepInvert: process.env.WDS_ALL ? undefined : /@slow/,
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.WDS_BROWSER, args: ['--disable-quic'] },
  },
});
