import type { Locator, Page } from '@playwright/test';
import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Driver } from './driver';

const { Player } = require('./player.js');

/** Tells apart controls that are called alike. `position` counts from 1. */
type Scope = { row?: string; section?: string; position?: number };
type Unnamed = 'button' | 'link' | 'checkbox' | 'radio button' | 'switch' | 'field' | 'control';
type Handle = { name?: string; testId?: string; href?: string; icon?: string; after?: string; unnamed?: Unnamed; nextTo?: string };
export type Value = string | { source: string; name?: string; row?: string };

/**
 * The site under test. Its locators are Playwright's, but also find a control by a caption that is
 * not linked to it or by its icon, and in any frame. Its actions wait for the requests that they
 * cause, follow popups, and take Playwright's own locators too.
 */
export class App {
  /** Eight digits that are fresh in each test. */
  readonly unique = String(randomInt(10_000_000, 100_000_000));
  private readonly controls = new WeakMap<object, object>();

  private constructor(private readonly driver: Driver, private readonly player: any) {}

  static async open(page: Page, baseUrl: string, timeout: number) {
    const { RLBDD_PASSWORD: password, RLBDD_TOTP_SECRET: totpSecret = '', STORAGE_STATE: saved } = process.env;
    const savedState = saved && readFileSync(saved, 'utf8');
    const driver = await Driver.watching(page);
    const app = new App(driver, new Player(driver, { baseUrl, timeout, password, totpSecret, savedState }));
    await app.play('begin');
    return app;
  }

  /** The window that the steps have come to. */
  get page(): Page {
    return this.driver.front;
  }

  get password(): string {
    if (!process.env.RLBDD_PASSWORD) throw new Error('This test needs a password: set RLBDD_PASSWORD.');
    return process.env.RLBDD_PASSWORD;
  }

  // Days, in a `strftime` format. The last two go by the limits of the field that they are for.
  today = (days = 0, format = ''): string => this.player.day('today', days, format);
  earliest = (days = 0, format = ''): string => this.player.day('earliest', days, format);
  latest = (days = 0, format = ''): string => this.player.day('latest', days, format);

  // Locators. A name is matched whole, in any letter case.
  getByRole = (role: 'link' | 'button', which: Handle & Scope = {}) => this.locator({ role, ...which });
  getByLabel = (label: string, scope: Scope = {}) => this.locator({ label, ...scope });
  getByText = (name: string, scope: Scope = {}) => this.locator({ name, ...scope });
  getByTestId = (testId: string, scope: Scope = {}) => this.locator({ testId, ...scope });
  getControl = (which: Handle & Scope) => this.locator(which);

  /** Only the first test fills in the form. Later ones use its session, unless the site has ended that. */
  signIn = (user: string, { at = '' } = {}) => this.play('signIn', user, at);
  goto = (path: string) => this.play('visit', path);
  dismissWheneverShown = (overlay: string, control: Locator) => this.play('dismiss', overlay, control);

  click = (target: Locator) => this.act('click', target);
  dblclick = (target: Locator) => this.act('double-click', target);
  rightClick = (target: Locator) => this.act('right-click', target);
  hover = (target: Locator) => this.act('hover', target);
  check = (target: Locator) => this.act('check', target);
  uncheck = (target: Locator) => this.act('uncheck', target);
  /** Also works masks, editors and calendars. Fails if the field changes the value. */
  fill = (target: Locator, text: string) => this.act('fill', target, { text });
  /** From a select, a combobox or a dialog of records. */
  selectOption = (target: Locator, text: string, { position = 0, inPart = false } = {}) =>
    this.act('choose', target, { text, nth: position, inPart });
  press = (key: string, target?: Locator) => this.act('hit', target, { text: key });
  dragTo = async (target: Locator, onto: Locator) => this.act('drag', target, { onto: await this.described(onto) });
  /** Brings a record of a long list onto the page. */
  findRecord = (name: string) => this.act('find', undefined, { text: name });
  scroll = (way: 'down' | 'up') => this.act('scroll', undefined, { text: way });
  goBack = () => this.act('back');
  reload = () => this.act('reload');
  switchToWindow = (titleOrAddress: string) => this.act('switch', undefined, { text: titleOrAddress });
  switchToOpener = () => this.act('opener');
  closeWindow = () => this.act('close');

  setInputFiles(target: Locator, file: string, { name = basename(file), mimeType = '' } = {}) {
    const base64 = readFileSync(resolve(__dirname, '..', file), 'base64');
    return this.act('attach', target, { text: name, mimeType, base64 });
  }

  // Values, which are read from the page when they are noted or compared.
  note = (name: string, value: Value) => this.play('check', 'note', name, value);
  noted = (name: string): Value => ({ source: 'noted', name });
  valueNextTo = (name: string): Value => ({ source: 'beside', name });
  contentOf = (name: string): Value => ({ source: 'field', name });
  cell = (name: string, { row }: { row: string }): Value => ({ source: 'cell', name, row });
  sumOfColumn = (name: string): Value => ({ source: 'sum', name });
  numberOfRows = (name = ''): Value => ({ source: 'rows', name });
  pageText = (): Value => ({ source: 'page' });
  heading = (): Value => ({ source: 'heading' });
  address = (): Value => ({ source: 'address' });

  /** Why the check does not come to hold; empty if it does. */
  faultOf = (check: string, ...given: unknown[]) => this.attempt('check', check, ...given);

  private locator(control: object) {
    const locator = this.page.frameLocator().locator(`control=${JSON.stringify(control)}`);
    this.controls.set(locator, control);
    return locator;
  }

  private async described(given: any) {
    if (!given?.evaluate) return given;
    const refOf = (element: Element) => (top as any).__rlbdd.refOf(element);
    return { control: this.controls.get(given) ?? { ref: await given.evaluate(refOf) } };
  }

  private async attempt(...call: unknown[]): Promise<string> {
    return this.player.play(...(await Promise.all(call.map((each) => this.described(each)))));
  }

  private async play(...call: unknown[]) {
    const fault = await this.attempt(...call);
    if (fault) throw new Error(fault);
  }

  private async act(kind: string, target?: Locator, details = {}) {
    await this.play('act', { kind, target: await this.described(target), ...details });
  }
}
