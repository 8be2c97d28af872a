// Signs in: a name, a password and perhaps a one-time code, on one page or several.

const wordsOfField = ({ name, hint, autocomplete }) => spaced(`${name} ${hint} ${autocomplete}`);
const saysSignIn = (...texts) => rules.signin_form.SIGN_IN.test(spaced(texts.join(" ")));
const isEditable = (field) => !field.disabled && !(field.readonly && !field.picks);
const fieldNames = (page) => distinct(page.fields.map((each) => each.name || each.hint)).sort().join("\n");
const signsOut = ({ name, href, sends_to: action = "" }) => harmsIn(`${name} / ${pathOf(href)} / ${action}`)[0];
const waysIn = (page) => page.elements.filter((each) => !each.takesValue && saysSignIn(each.name, each.href));

function passwordField(page) {
  const fields = page.fields.filter((each) => each.input_type === "password" && isEditable(each));
  const isRepeated = ({ form }) => Boolean(form) && count(fields, (each) => each.form === form) > 1;
  return leastBy(fields, (each) => 4 * (each.autocomplete === "new-password") + 2 * isRepeated(each) + !wordsOfField(each).includes("pass"));
}

function submitButton(page, field) {
  const buttons = page.elements.filter((each) => /^(button|clickable)$/.test(each.role) && each.form === field.form && !rules.signin_form.OTHER_WAY.test(spaced(each.name)));
  return buttons.find((each) => saysSignIn(each.name)) ?? buttons.find((each) => rules.signin_form.ONWARD.test(spaced(each.name))) ?? buttons.find((each) => each.submits);
}

// The text field before the password; with no password yet, one on a sign-in page.
function userField(page, password) {
  const fields = page.fields.filter((each) => isEditable(each) && !each.opens && /^(text|email|tel)$/.test(each.input_type));
  const isForAUser = (each) => rules.signin_form.USER.test(wordsOfField(each));
  const above = fields.filter((each) => each.form === password?.form && page.fields.indexOf(each) < page.fields.indexOf(password));
  const isAsked = (each) => saysSignIn(pathOf(page.url), ...page.subject, submitButton(page, each)?.name) || (each.autocomplete === "username" && fields.length < 4);
  return password ? (above.findLast(isForAUser) ?? above.at(-1)) : fields.find((each) => isForAUser(each) && isAsked(each));
}

// A "Log in" control, or a button of the wall that hides everything else.
function wayToForm(page) {
  const controls = page.elements.filter((each) => !each.takesValue);
  const saysSo = ({ name }) => [rules.signin_form.WALL_BUTTON, rules.dismissals.DISMISSES, rules.dismissals.ANSWERS].some((each) => each.test(plain(name)));
  const isOfAWall = ({ ref, role }) => role === "button" && !page.fields.length && page.clues.layers.some((each) => each.is_alone && each.controls.includes(ref));
  return waysIn(page)[0] ?? controls.find(saysSo) ?? controls.find(isOfAWall);
}

function asksToSignIn(page) {
  const secret = passwordField(page);
  return secret ? saysSignIn(pathOf(page.url), ...page.subject, submitButton(page, secret)?.name) : Boolean(userField(page));
}

// `digits` is 0 if no code is expected, and the page must then leave no doubt.
function codeField(page, digits, password) {
  const isFull = page.elements.length > rules.code_field.CONTROLS_OF_A_GATE;
  if (isFull && !password && !digits) return undefined;
  const fields = page.fields.filter((each) =>
    each.role === "textbox" && isEditable(each) && !/^(search|email)$/.test(each.input_type) && (!password || (each.form === password.form && each !== password)));
  const says = (words, ...texts) => words.test(spaced(texts.join(" ")));
  const marked = fields.find((each) => each.autocomplete === "one-time-code" || says(rules.code_field.ONE_TIME, each.name, each.hint));
  const [field, another] = fields.filter((each) => page.fields.indexOf(each) > page.fields.indexOf(password));
  if (marked || !field || another) return marked;
  const isNamedSo = field.widget === "boxes" || says(rules.code_field.A_CODE, field.name, field.hint);
  const isTold = says(rules.code_field.ONE_TIME, pathOf(page.url), ...page.subject);
  if (!password && !isTold && (isFull || page.elements.some(signsOut))) return undefined;
  const isAsLong = [digits, digits + 1].includes(field.max_length) || field.pattern.includes(`{${digits}}`) || field.name.includes(digits);
  return (digits ? isNamedSo || isTold || isAsLong : isNamedSo && (isTold || field.widget === "boxes")) ? field : undefined;
}

// The secret of an authenticator app (RFC 6238), as a key or an otpauth:// address.
function totpOf(pasted) {
  const query = /^otpauth:\/\/.*?\?(.*)/i.exec(pasted.trim())?.[1];
  const stated = query ? Object.fromEntries(new URLSearchParams(query.toLowerCase())) : { secret: pasted };
  const { secret = "", digits = 6, period = 30, algorithm = "sha1" } = stated;
  const letters = secret.replace(/[\s=-]/g, "").toUpperCase();
  if (!/^[A-Z2-7]{10,}$/.test(letters)) throw new Fault("RLBDD_TOTP_SECRET cannot be read: give the key of the authenticator app");
  const bits = [...letters].map((each) => padded("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(each).toString(2), 5)).join("");
  return { key: bits.match(/.{8}/g).map((each) => parseInt(each, 2)), digits: Number(digits), period: 1000 * period, algorithm: algorithm.replace("-", "") };
}

async function codeOf({ key, digits, algorithm }, step, driver) {
  const digest = await driver.hmac(algorithm, key, padded(step.toString(16), 16).match(/../g).map((each) => parseInt(each, 16)));
  return padded((new DataView(Uint8Array.from(digest).buffer).getUint32(digest.at(-1) & 15) & 0x7fffffff) % 10 ** digits, digits);
}

class SigningIn {
  awaitsACode = false; // it has stopped there, for want of a secret
  #forms = [];
  #asked = "";
  #hasSentCodeAlong = false;

  // `kept` is what an earlier test's signing in as this user has left.
  constructor(session, user, { password, totpSecret }, kept) {
    if (!password) throw new Fault(`there is no password for ${user}: set RLBDD_PASSWORD`);
    Object.assign(this, { session, user, password, kept, totp: totpSecret.trim() && totpOf(totpSecret), step: kept?.step ?? -1 });
  }

  // With the session of an earlier test, unless the site has ended that.
  async resume() {
    const { session, kept } = this;
    await session.restore(kept.state);
    const page = await session.open(kept.landing);
    const isAtAForm = kept.forms.some(([place, names]) => names === fieldNames(page) && (place === placeOf(page.url) || passwordField(page)));
    this.#forms = kept.forms;
    return !isAtAForm && !asksToSignIn(page) && isSubset(waysIn(page).map((each) => each.name), kept.waysIn) && session.status < 400;
  }

  async toKeep(otherwise) {
    const { session: { page }, step } = this;
    const isPosted = this.sent?.requests.findLast((each) => each.kind === "document")?.method === "POST";
    const state = await this.session.savedState();
    return { state, step, landing: isPosted ? otherwise : page.url, forms: this.#forms, waysIn: waysIn(page).map((each) => each.name) };
  }

  // From the page that the session shows.
  async finish() {
    const [{ session }, start] = [this, this.session.page.url];
    for (let tries = 0, isAtTheCode = false; tries < rules.second_factor.MOST_TRIES - 1; tries++) {
      if ((isAtTheCode || (await this.#givePassword())) && (await this.#giveCode())) return;
      isAtTheCode = this.#codeField(session.page) && !this.#secret(session.page);
      if (!isAtTheCode && !this.#secret(session.page)) await session.open(start);
    }
    throw new Fault(`the site refused the one-time code of ${this.user}: check RLBDD_TOTP_SECRET and this machine's clock`);
  }

  // Filling one field may have redrawn the others.
  #do(kind, element, text = "") {
    const isThere = this.session.page.elements.some((each) => each.ref === element.ref);
    return perform(this.session, { kind, text, target: isThere ? byRef(element) : { by: "name", text: element.name } }, false);
  }

  #submit(field) {
    const button = submitButton(this.session.page, field);
    return button ? this.#do(clickKindOf(button), button) : this.#do("hit", field, "Enter");
  }

  #codeField(page) {
    const [digits, secret] = [this.totp.digits ?? 0, passwordField(page)];
    const isMasked = secret && this.#asked && secret.name + secret.hint !== this.#asked && codeField(page, digits) === secret;
    return isMasked ? secret : codeField(page, digits, secret);
  }

  #secret(page) {
    return passwordField(page) !== this.#codeField(page) && passwordField(page);
  }

  async #fillInPassword() {
    const { session, user } = this;
    for (let rounds = 0; rounds < rules.signin.MAX_ROUNDS; rounds++) {
      if (!(await session.waitFor((page) => passwordField(page) || userField(page) || wayToForm(page)))) break;
      const [{ page }, secret] = [session, passwordField(session.page)];
      const name = userField(page, secret);
      if (name || secret) this.#forms.push([placeOf(page.url), fieldNames(page)]);
      if (name && name.value !== user) await this.#do("fill", name, user);
      if (secret) return this.#do("fill", secret, this.password).then(() => secret);
      await (name ? this.#submit(name) : this.#do(clickKindOf(wayToForm(page)), wayToForm(page)));
      if (name && !(await session.waitFor(passwordField))) throw new Fault(`the site did not ask ${user} for a password: check the user name`);
    }
    throw new Fault("no sign-in form was found: give the address of the sign-in page");
  }

  // False if it is to be given again with a code.
  async #givePassword() {
    const [{ session, totp, user }, secret] = [this, await this.#fillInPassword()];
    this.#asked = secret.name + secret.hint;
    const code = this.#codeField(session.page);
    const hasGone = (page) => !passwordField(page) || passwordField(page).name + passwordField(page).hint !== this.#asked;
    this.#hasSentCodeAlong = code && totp;
    if (this.#hasSentCodeAlong) return this.#isTaken(await this.#sendCode(code, hasGone), hasGone);
    const isTaken = await this.#isTaken(await this.#submit(secret), (page) => hasGone(page) || (!code && this.#codeField(page)));
    if (!isTaken && !code) throw new Fault(`the site refused to sign in ${user}: check the user name and RLBDD_PASSWORD`);
    if (!isTaken || !(hasGone(session.page) || totp)) throw new Fault(`the site asks ${user} for a one-time code: set RLBDD_TOTP_SECRET`);
    return hasGone(session.page);
  }

  // True also if none is asked for.
  async #giveCode() {
    const { session, totp } = this;
    if (this.#hasSentCodeAlong) return true;
    if (totp) await session.waitFor(async (page) => this.#codeField(page) || !(await session.script("busy", rules.session.SOON_MS)));
    const [field, names] = [!this.#secret(session.page) && this.#codeField(session.page), fieldNames(session.page)];
    this.awaitsACode = Boolean(field) && !totp;
    if (!field || !totp) return true;
    this.#forms.push([placeOf(session.page.url), names]);
    const hasGone = (page) => fieldNames(page) !== names && !page.loading && !asksToSignIn(page);
    return this.#isTaken(await this.#sendCode(field, hasGone), hasGone);
  }

  // A site takes each code once, but also that of the next period. Many a page sends it by itself.
  async #sendCode(field, hasGone) {
    const { session, totp } = this;
    this.step = Math.max(this.step + 1, Math.floor(Date.now() / totp.period));
    await session.until(() => Date.now() >= (this.step - 1) * totp.period, Infinity);
    const code = await codeOf(totp, this.step, session.driver);
    const typed = await this.#do("fill", field, code);
    const isSent = hasReloaded(typed) || typed.requests.some(({ body }) => body.includes(code) || findAll(rules.base.LONE_DIGIT, body).join("").includes(code));
    const left = this.#codeField(session.page);
    return isSent || hasGone(session.page) || !left ? typed : this.#submit(left);
  }

  async #isTaken(sent, hasGone) {
    const [{ session }, statuses] = [this, writesOf((this.sent = sent)).map((each) => each.status)];
    const own = hasGone(session.page) ? statuses.slice(0, 1) : statuses; // the landing page may send anything
    if (own.some((each) => each >= 500 || each === 429)) throw new Fault(`signing in as ${this.user} met a server error`);
    const hasAnError = newNotices(sent).some((each) => each.error);
    const isRefusal = hasAnError || (!hasGone(session.page) && own.some((each) => each >= 400));
    const isAnswered = hasReloaded(sent) || newNotices(sent).length || isRefusal;
    await session.waitFor(async (page) => hasGone(page) || (isAnswered && !(await session.script("busy", isRefusal ? rules.session.SOON_MS : rules.session.LATE_MS))));
    if (!hasGone(session.page) && !hasGone(await session.read())) return false;
    const { page } = session;
    if (!hasReloaded(sent) || this.#codeField(page)) return true;
    // Some sites answer a wrong password with a page of its own, but a dashboard may warn of something else.
    const isInside = page.elements.some(signsOut) || (page.elements.length > rules.signin.CONTROLS_OF_A_REFUSAL && !waysIn(page).length);
    return ![401, 403].includes(statuses[0]) && (!hasAnError || isInside);
  }
}
