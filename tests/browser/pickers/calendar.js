// A calendar with no labels on its days, and with those of the months beside it.
function calendar(field, { opener = field, locale = "en", months = 1, range = false, apply = "", weekdays = false, start = new Date() } = {}) {
  const box = document.body.appendChild(document.createElement("div"));
  box.style = "position: absolute; top: 30px; left: 300px; background: white; border: solid";
  box.hidden = true;
  let [first, chosen] = [new Date(start.getFullYear(), start.getMonth()), []];
  const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  const hand = () => {
    field[field.matches("input") ? "value" : "textContent"] = chosen.map((day) => day.toLocaleDateString(locale, { dateStyle: "medium" })).join(" – ");
    field.days = chosen.map((day) => day.toLocaleDateString("sv")).join();
    box.hidden = true;
  };
  const take = (day) => {
    chosen = range && chosen.length === 1 ? [chosen[0], day] : [day];
    if (!apply && chosen.length > range) hand();
  };
  function draw() {
    box.replaceChildren();
    for (const [textContent, step] of [["«", -12], ["‹", -1], ["›", 1], ["»", 12]]) {
      add(box, "button", { textContent, onclick: () => draw(first.setMonth(first.getMonth() + step)) });
    }
    for (let pane = 0; pane < months; pane++) {
      const month = new Date(first.getFullYear(), first.getMonth() + pane);
      add(box, "p", { textContent: month.toLocaleDateString(locale, { month: "long", year: "numeric" }) });
      const grid = add(box, "div", { style: "display: grid; grid-template-columns: repeat(7, 30px)" });
      for (let place = 0; place < 42; place++) {
        const day = new Date(month.getFullYear(), month.getMonth(), place + 1 - month.getDay());
        const isOff = day.getMonth() !== month.getMonth() || (weekdays && day.getDay() % 6 === 0);
        add(grid, "span", { textContent: day.getDate(), className: isOff ? "disabled" : "", onclick: () => isOff || take(day) });
      }
    }
    if (apply) add(box, "button", { textContent: apply, onclick: hand });
  }
  opener.addEventListener("click", () => draw((box.hidden = false)));
}
