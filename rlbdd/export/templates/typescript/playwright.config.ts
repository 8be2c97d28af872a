import { defineConfig } from '@playwright/test';

// How long a step may wait.
const timeout = 1000 * Number(process.env.STEP_TIMEOUT || 10);

export default defineConfig({
  testDir: 'tests',
  globalSetup: './support/setup.ts',
  // The tests share the site's data, and one session for each user.
  workers: 1,
  timeout: 300_000,
  expect: { timeout },
  use: {
    baseURL: process.env.BASE_URL,
    actionTimeout: timeout,
    launchOptions: { executablePath: process.env.CHROMIUM_PATH || undefined },
    viewport: { width: 1400, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
  },
});
