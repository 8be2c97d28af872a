import { test as baseTest, expect as baseExpect } from '@playwright/test';
import type { ExpectMatcherState, Locator } from '@playwright/test';
import { App, type Value } from './app';
import { registerControls } from './driver';

export const test = baseTest.extend<{ app: App }, { controls: void }>({
  controls: [({ playwright }, use) => registerControls(playwright.selectors).then(use), { scope: 'worker', auto: true }],
  app: async ({ page, baseURL, actionTimeout }, use) => use(await App.open(page, baseURL!, actionTimeout || 10_000)),
});

/** It retries until the check holds. With `.not` it waits for a quiet page, and fails on a near match too. */
function matcher<Given extends unknown[]>(check: string, opposite?: string) {
  return async function (this: ExpectMatcherState, app: App, ...given: Given) {
    const kind = this.isNot ? opposite : check;
    const fault = kind ? await app.faultOf(kind, ...given) : 'this assertion cannot be negated';
    return { pass: this.isNot === Boolean(fault), message: () => fault };
  };
}

type Relation = 'equals' | 'differs from' | 'contains' | 'does not contain' | 'is more than' | 'is less than';

export const expect = baseExpect.extend({
  toShowText: matcher<[text: string]>('text', 'no_text'),
  toShowOneMore: matcher<[text: string]>('more'),
  toShowRow: matcher<string[]>('row', 'no_row'),
  toShowOneMoreRow: matcher<string[]>('more_row'),
  toShowNextTo: matcher<[caption: string, value: string]>('beside'),
  toShowControl: matcher<[control: Locator]>('control', 'no_control'),
  toShowElement: matcher<[selector: string]>('element'),
  toShowDialog: matcher<[]>('dialog', 'no_dialog'),
  toShowError: matcher<[]>('error', 'no_error'),
  toHaveFieldValue: matcher<[field: Locator, value: string]>('field'),
  toHaveFormValues: matcher<string[]>('fields'),
  toHaveAddress: matcher<[glob: string]>('url'),
  toHaveInTitle: matcher<[text: string]>('title'),
  toHaveNothingLeftToDo: matcher<[]>('dead_end'),
  toHaveDownloaded: matcher<[glob: string]>('download'),
  toHaveInDownload: matcher<[text: string]>('in_download'),
  toSatisfy: matcher<[left: Value, relation: Relation, right: Value, operator?: 'plus' | 'minus' | 'times', operand?: Value]>('formula'),
  toHaveNoServerError: matcher<[]>('no_5xx'),
  toHaveNothingBroken: matcher<[]>('sound'),
  toHaveNoDefect: matcher<[kind: string, like?: string]>('defect'),
});
