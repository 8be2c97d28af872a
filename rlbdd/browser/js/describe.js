// Turns the controls that were found into plain data (`rlbdd.browser.page.Element`).

const ENTRY_ROLES = new Set(["textbox", "combobox", "select", "file"]);
const TOGGLE_ROLES = new Set(["checkbox", "radio", "switch"]);
const isAField = (role) => ENTRY_ROLES.has(role) || TOGGLE_ROLES.has(role);
const MAX_OPTIONS = 300;

// Gives each error message to the field that it stands beside.
function errorsByField(complaints) {
  const errors = new Map();
  for (const complaint of complaints) {
    if (complaint.closest("label,dt,th,legend")) continue;
    let box = complaint.parentElement;
    for (let depth = 0; box && depth < 3 && !box.querySelector(FIELDS); depth++) box = box.parentElement;
    const fields = [...(box?.querySelectorAll(FIELDS) ?? [])];
    const above = fields.filter(
      (field) => field.compareDocumentPosition(complaint) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    const field = fields.length === 1 ? fields[0] : above.at(-1);
    const beside = fields.length <= 2 || complaint.previousElementSibling?.contains(field);
    if (field && beside && !errors.has(field)) errors.set(field, textOf(complaint));
  }
  return errors;
}

function errorOf(field, errors) {
  if (errors.has(field)) return errors.get(field);
  if (field[REFUSED] && !field.validity.valid) return field.validationMessage;
  if (field.getAttribute("aria-invalid") !== "true") return "";
  const id = field.getAttribute("aria-errormessage") ?? field.getAttribute("aria-describedby");
  return textOf(field.getRootNode().getElementById(id)) || "invalid";
}

const isDrawnSlider = (field) => field.matches("[role=slider]:not(input)");

function inputTypeOf(field) {
  if (field.type === "text" && field.closest("[role=searchbox],[role=search],search")) return "search";
  if (field.matches("input")) return field.type;
  if (isDrawnSlider(field)) return "slider";
  return field.matches("textarea") || field.isContentEditable ? "textarea" : "";
}

function valueOf(field) {
  if (field.localName === "select") return field.value ? tidy(field.selectedOptions[0]?.label) : "";
  if (field.type === "file") return tidy(field.files[0]?.name);
  if (isDrawnSlider(field)) return field.getAttribute("aria-valuenow");
  if (field.type === "password") return "*".repeat(field.value.length);
  if (!field.matches("input,textarea")) return textOf(field);
  if (/^(\+\d+)?[^\p{L}\p{N}]*__[^\p{L}\p{N}]*$/u.test(field.value)) return ""; // an empty mask
  if (field.value || field.getAttribute("role") !== "combobox") return tidy(field.value, 2000);
  // Some pickers keep their input empty and show the choice beside it.
  const box = field.parentElement?.parentElement;
  return textOf(box?.querySelector("[class*=singleValue],[class*=single-value],[class*=selected]:not([role])"));
}

function optionsOf(field, controls) {
  if (field.localName === "select") {
    const labels = [];
    for (const option of field.options) {
      if (option.value && !option.disabled && labels.push(tidy(option.label)) === MAX_OPTIONS) break;
    }
    return labels;
  }
  if (field.getAttribute("aria-expanded") !== "true" && field !== focused()) return [];
  return controls.filter((each) => each.role === "option").map((each) => textOf(each.element));
}

const bareCaption = (caption) => caption.replace(/^\*\s*|[\s:*]+$/g, "");

function describeField(field, role, controls, errors) {
  const toggles = TOGGLE_ROLES.has(role);
  const caption = role === "file" ? uploadName(field) : fieldName(field, toggles);
  const marked = [...(field.labels ?? [])].some((label) => /required/.test(classesOf(label)));
  const described = {
    ...namesOfField(field, role, caption),
    required: field.required || field.ariaRequired === "true" || marked || /^\*|\*[\s:]*$/.test(caption),
    error: errorOf(field, errors),
    input_type: inputTypeOf(field),
  };
  if (toggles) return { ...described, checked: field.checked ?? field.ariaChecked === "true" };
  return {
    ...described,
    value: valueOf(field),
    readonly: Boolean(field.readOnly) || !(field.matches("input,textarea,select,[role=slider]") || field.isContentEditable),
    autocomplete: field.getAttribute("autocomplete"),
    options: role === "select" || role === "combobox" ? optionsOf(field, controls) : [],
    accept: field.getAttribute("accept"),
    minimum: field.getAttribute("min") ?? field.getAttribute("aria-valuemin"),
    maximum: field.getAttribute("max") ?? field.getAttribute("aria-valuemax"),
    min_length: Math.max(field.minLength ?? 0, 0),
    max_length: Math.max(field.maxLength ?? 0, 0),
    pattern: field.getAttribute("pattern"),
  };
}

// Stars and other drawn widgets stand in for a hidden field, and take its caption.
function describeButton(element, role) {
  // A row that shows its buttons under the pointer goes by its first cell.
  const name = role === "hoverable" ? tidy(element.innerText?.trim().split(/[\t\n]/)[0]) : controlName(element);
  let box = element.parentElement;
  if (name || role !== "clickable" || !box) return namesOfButton(element, role, name);
  if (gridColumnOf(element)) return { name: gridColumnOf(element) }; // an empty cell
  for (let depth = 0; depth < 2 && box.parentElement && !box.querySelector(FIELDS); depth++) {
    box = box.parentElement;
  }
  const [field, another] = box.querySelectorAll(FIELDS);
  if (!field || another || field.checkVisibility()) return namesOfButton(element, role, name);
  return { name: bareCaption(fieldName(field, false)), required: field.validity?.valueMissing };
}

function describeControls(controls, complaints, linesIn) {
  const errors = errorsByField(complaints);
  gridHeadings = new Map();
  const owns = controls.map(({ element, role, caption }) =>
    isAField(role) ? describeField(element, role, controls, errors) : caption ? { name: caption } : describeButton(element, role));
  const calls = owns.map((own, at) => `${controls[at].role} ${own.name || (own.icons ?? "")}`);
  const names = new Map(controls.map(({ element }, at) => [element, hasWords(owns[at].name) && owns[at].name]));
  const rows = rowsOf(controls, calls, linesIn);
  markDuplicates(controls, calls);
  return controls.map(({ element, role, context, onScreen, hovers, hasMenu, drags, receives, implied, behind }, at) => {
    const isField = isAField(role);
    const own = owns[at];
    const label = own.shown?.[0] ?? own.name;
    const href = element.localName === "a" ? element.getAttribute("href") : null;
    const address = href === null || /^(#$|javascript:|$)/.test(href) ? "" : String(element.href);
    const submits = Boolean(element.form) && /^(submit|image)$/.test(element.type);
    const form = element.form ?? (!isField && formOfMenuItem(element));
    const described = {
      ref: refOf(element),
      role,
      hint: isField || !label ? hintOf(element, label) : "",
      [address && actsInPlace(element) ? "anchor" : "href"]: address,
      beside: !own.name && textBeside(element, names, linesIn),
      test_id: testIdOf(element),
      row: rows[at],
      line: isField && element.closest(ROWS) && refOf(element.closest(ROWS)),
      column: columnOf(element) || (role === "clickable" && gridColumnOf(element)),
      section: context.section,
      region: context.region === "content" ? "" : context.region,
      form: form ? refOf(form) : context.form,
      submits,
      sends_to: submits && (element.getAttribute("formaction") ?? element.form.getAttribute("action")),
      unfolds: role === "button" && submittersBehind(element).map((each) => tidy(each.value && each.matches("input") ? each.value : each.textContent)),
      implied,
      behind,
      hovers,
      has_menu: hasMenu,
      drags,
      receives,
      turns: !isField && turnsPage(element, own.name),
      doubles: role === "clickable" && [element, element.closest("td"), element.closest(ROWS)].some((each) => each && takesDoubleClick(each)),
      folded: !isField && element.matches("[aria-expanded=false],details:not([open])>summary"),
      unfolded: !isField && element.matches("[aria-expanded=true],details[open]>summary"),
      disabled: element.matches(":disabled,[aria-disabled=true]"),
      floating: Boolean(context.floating),
      on_screen: onScreen,
    };
    // Empty values are the defaults on the other side.
    const kept = { name: own.name };
    for (const part of [own, described]) {
      for (const key of Object.keys(part)) if (part[key] && part[key].length !== 0) kept[key] = part[key];
    }
    return kept;
  });
}
