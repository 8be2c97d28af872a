import type { FullConfig } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes the private folder through which workers share their sign-ins, for as long as the run lasts. */
export default function setUp({ projects }: FullConfig) {
  if (!projects.every(({ use }) => /^https?:\/\//.test(use.baseURL ?? ''))) {
    throw new Error('Set BASE_URL to the address of the site, such as http://localhost:8000.');
  }
  const folder = mkdtempSync(join(tmpdir(), 'sign-ins-'));
  process.env.SIGN_INS = folder;
  return () => rmSync(folder, { recursive: true });
}
