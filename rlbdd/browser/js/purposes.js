// What a link to an anchor, or an item of a button's menu, is there for.

const TOGGLER = "[role=button],[role=tab],[aria-haspopup],[aria-expanded],[aria-controls],[data-toggle],[data-bs-toggle]";
const MENU = "[role=menu],[popover],[class*=dropdown-menu],[class*=dropdown-content]";
const SUBMITTER = "button:not([type=button],[type=reset]),input[type=submit]";

// Whether a link to an anchor of this page does more than scroll there, as one that opens a dialog does.
function actsInPlace(link) {
  const page = link.ownerDocument;
  if (!/^#(?!top$)(!|[^/!][^/]*)$/.test(link.hash) || link.href.split("#")[0] !== page.URL.split("#")[0]) return false;
  if (link.matches(TOGGLER) || takesClicks(link)) return true;
  const id = link.hash.slice(1);
  let target = page.getElementById(id) ?? page.getElementsByName(id)[0];
  if (!target) return !id.includes("%");
  if (!target.firstChild) target = target.nextElementSibling ?? target.parentElement;
  if (!target.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return true;
  return !hasArea(target.getBoundingClientRect()) || getComputedStyle(target).position === "fixed";
}

const isASubmitter = (element) => Boolean(element?.form) && element.matches(SUBMITTER);

// The form of the button that a menu's opener is attached to.
function formOfSplitButton(opener) {
  const main = [opener, opener.parentElement].map((each) => each?.previousElementSibling).find((each) => each?.matches("button,input[type=submit]"));
  return main?.form ?? null;
}

// The form that an item of an open menu sends by script, though the menu may be drawn anywhere.
function formOfMenuItem(item) {
  const menu = item.closest(MENU);
  if (!menu) return null;
  const page = item.getRootNode();
  const opener =
    page.getElementById(menu.getAttribute("aria-labelledby")) ??
    (menu.id ? page.querySelector(`[aria-controls="${CSS.escape(menu.id)}"]`) : null) ??
    lastClicked?.closest?.("button,[role=button]");
  return opener && !menu.contains(opener) ? formOfSplitButton(opener) : null;
}

// The hidden submit buttons that a click on this button would show.
function submittersBehind(opener) {
  if (isASubmitter(opener) && !opener.matches(TOGGLER)) return [];
  const id = opener.getAttribute("aria-controls") ?? opener.getAttribute("popovertarget");
  const menu = opener.getRootNode().getElementById(id) ?? opener.nextElementSibling;
  if (!menu || menu.matches("button,dialog") || !menu.querySelector(SUBMITTER) || menu.querySelector(FIELDS)) return [];
  if (!(opener.matches(`${TOGGLER},summary,[popovertarget]`) || formOfSplitButton(opener))) return [];
  const isShut = (each) => isASubmitter(each) && !each.disabled && !each.checkVisibility({ visibilityProperty: true });
  return [...menu.querySelectorAll(SUBMITTER)].filter(isShut);
}
