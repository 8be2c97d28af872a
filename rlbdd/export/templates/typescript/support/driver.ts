import type { Download, Page, Request, Selectors } from '@playwright/test';
import { createHash, createHmac } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const registerControls = (selectors: Selectors) =>
  selectors.register('control', '({ queryAll: (root, control) => window.__rlbdd?.select(JSON.parse(control)) ?? [] })');

const signInFile = (user: string) => join(process.env.SIGN_INS!, createHash('sha256').update(user).digest('hex'));

/** All that player.js does with Playwright. It knows windows, requests and downloads by their numbers. */
export class Driver {
  private readonly windows: Page[] = [];
  private readonly requests: Request[] = [];
  private readonly downloads: Download[] = [];
  private readonly reported: object[] = [];

  private constructor(public front: Page) {}

  static async watching(page: Page) {
    const [driver, context] = [new Driver(page), page.context()];
    const report = (type: string, event: object) => void driver.reported.push({ type, ...event });
    const numbered = (request: Request) => ({ id: driver.requests.indexOf(request) });
    driver.watch(page);
    context.on('page', (opened) => driver.watch(opened));
    context.on('request', (request) => report('request', driver.described(request)));
    context.on('response', (response) => report('response', { ...numbered(response.request()), status: response.status() }));
    context.on('requestfinished', (request) => report('ended', numbered(request)));
    context.on('requestfailed', (request) => report('ended', { ...numbered(request), failure: request.failure()?.errorText }));
    context.on('weberror', (thrown) => report('exception', { name: thrown.error().name, message: thrown.error().message }));
    context.on('dialog', (dialog) => {
      report('dialog', { message: dialog.message() });
      dialog.accept(dialog.defaultValue() || 'Test').catch(() => {});
    });
    await context.exposeFunction('reportAnswer', (url: string, sent: string, text: string) => report('answer', { url, sent, text }));
    await context.addInitScript({ path: join(__dirname, 'page.js') });
    return driver;
  }

  private watch(page: Page) {
    const [window, opener] = [this.windows.push(page) - 1, this.windows.indexOf(this.front)];
    this.reported.push({ type: 'window', window, opener: window ? opener : null });
    page.on('close', () => this.reported.push({ type: 'closed', window }));
    page.on('download', (file) => this.reported.push({ type: 'download', id: this.downloads.push(file) - 1, name: file.suggestedFilename() }));
  }

  private described(request: Request) {
    const sent = { id: this.requests.push(request) - 1, method: request.method(), url: request.url(), body: request.postData() ?? '' };
    try {
      const isOfAFrame = request.isNavigationRequest() && request.frame().parentFrame();
      const window = this.windows.indexOf(request.frame().page());
      return { ...sent, kind: isOfAFrame ? 'frame' : request.resourceType(), window: window < 0 ? null : window };
    } catch {
      return { ...sent, kind: request.resourceType(), window: null }; // a worker's, or a popup's first
    }
  }

  events = async () => this.reported.splice(0);
  evaluate = (window: number, expression: string) => this.windows[window].evaluate(expression);
  goto = async (window: number, url: string, timeout: number) => void (await this.windows[window].goto(url, { waitUntil: 'commit', timeout }));
  close = (window: number) => this.windows[window].close();
  bringToFront = (window: number) => (this.front = this.windows[window]).bringToFront();
  click = (window: number, x: number, y: number, button: 'left' | 'right', clickCount: number) =>
    this.windows[window].mouse.click(x, y, { button, clickCount });
  move = (window: number, x: number, y: number) => this.windows[window].mouse.move(x, y);
  hold = (window: number, isDown: boolean) => this.windows[window].mouse[isDown ? 'down' : 'up']();
  press = (window: number, key: string) => this.windows[window].keyboard.press(key);
  type = (window: number, text: string) => this.windows[window].keyboard.type(text);
  insertText = (window: number, text: string) => this.windows[window].keyboard.insertText(text);
  storageState = (window: number) => this.windows[window].context().storageState({ indexedDB: true });
  setStorageState = (window: number, state: any) => this.windows[window].context().setStorageState(state);
  hmac = async (algorithm: string, key: number[], message: number[]) => [...createHmac(algorithm, Buffer.from(key)).update(Buffer.from(message)).digest()];
  keep = async (user: string, session: object) => writeFileSync(signInFile(user), JSON.stringify(session), { mode: 0o600 });
  recall = async (user: string) => (existsSync(signInFile(user)) ? JSON.parse(readFileSync(signInFile(user), 'utf8')) : null);

  /** Gives the address that it has come to, if it has moved. */
  async goBack(window: number, timeout: number) {
    const [page, left] = [this.windows[window], this.windows[window].url()];
    return (await page.goBack({ waitUntil: 'commit', timeout })) || page.url() !== left ? page.url() : '';
  }

  async openBlank(window: number, url: string) {
    await this.windows[window].route(url, (route) => route.fulfill({ contentType: 'text/html' }), { times: 1 });
    await this.windows[window].goto(url);
  }

  async download(id: number, mostBytes: number) {
    const failure = await this.downloads[id].failure();
    const content = failure ? null : readFileSync(await this.downloads[id].path());
    return { failure, base64: content && content.length <= mostBytes ? content.toString('base64') : null };
  }
}
