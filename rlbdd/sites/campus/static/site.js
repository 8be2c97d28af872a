const byId = (id) => document.getElementById(id);

function offerSuggestions(field, list) {
  const close = () => { list.hidden = true; };
  field.addEventListener("input", async () => {
    const asked = field.value;
    const found = await fetch("/api/suggestions?q=" + encodeURIComponent(asked))
      .then((response) => response.json())
      .catch(() => []);
    if (asked !== field.value) return;
    list.replaceChildren(...found.map(({ label, path }) => {
      const item = Object.assign(document.createElement("li"), { role: "presentation" });
      item.append(Object.assign(document.createElement("a"), { role: "option", href: path, textContent: label }));
      return item;
    }));
    list.hidden = !found.length;
  });
  field.addEventListener("keydown", (event) => event.key === "Escape" && close());
  document.addEventListener("click", (event) => field.form.contains(event.target) || close());
}

function switchTabs(tabs) {
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      for (const each of tabs) {
        each.setAttribute("aria-selected", each === tab);
        byId(each.getAttribute("aria-controls")).hidden = each !== tab;
      }
    });
  }
}

function copyOnClick(button) {
  const status = button.parentElement.querySelector("[role=status]");
  button.addEventListener("click", async () => {
    const source = byId(button.dataset.copies);
    try {
      await navigator.clipboard.writeText(source.textContent);
      status.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(source);
      status.textContent = "Selected, ready to copy";
    }
  });
}

async function showReadings(table) {
  try {
    const [session, readings] = await Promise.all([fetch("/api/session"), fetch("/api/readings")]);
    for (const reading of await readings.json()) {
      const row = table.tBodies[0].insertRow();
      for (const value of reading) row.insertCell().textContent = value;
    }
    if (session.status === 401) byId("audience").textContent = "Guests see checked readings only.";
    setTimeout(() => { table.hidden = false; byId("waiting").hidden = true; }, 600);
  } catch {
    byId("waiting").textContent = "The stations are out of reach. Please try later.";
  }
}

if (byId("suggestions")) offerSuggestions(document.querySelector(".finder input"), byId("suggestions"));
if (byId("readings")) showReadings(byId("readings"));
switchTabs(document.querySelectorAll("[role=tab]"));
document.querySelectorAll("[data-copies]").forEach(copyOnClick);
