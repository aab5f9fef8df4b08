// Plays the served page while the app is on its way. It knows no rule: it notes each action
// in a journal, as app/action spells it, and patches in the page that the server answers.

const pageRoot = () => document.querySelector(".app");
const spell = (verb, ...fields) => [verb, ...fields.map(encodeURIComponent)].join(" ");
const early = new AbortController(); // ends when the app takes over

const travel = () => spell("travel", location.search, history.state ?? "");

let journal = [travel()]; // as the server last shortened it
let waiting = []; // the actions since, each with its control
let played = false, asking = false, lastTap;

const awaits = (verbs) => waiting.some(({ action }) => verbs.test(action));

function note(action, control) {
  played = true;
  waiting.push({ action, control });
  settle();
  ask();
}

// settle shows how far the page lags behind the user, and keeps the journal for a reload.
function settle() {
  html.toggleAttribute("data-behind", awaits(/^(?!fold )/));
  // After these, a control on screen may stand for another row or another game.
  document.querySelector("main").inert = awaits(/^(remove|game|go|travel) /);
  keepForReload(journal, waiting.map(({ action }) => action));
}

const journalKey = "mouche-journal";

function keepForReload(answered, unsent) {
  inSession((storage) => storage.setItem(journalKey, JSON.stringify([location.search, answered, unsent])));
}

function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    // It is blocked, and a reload keeps only the address.
  }
}

function resume() {
  const [address, kept, unsent] = inSession((storage) => JSON.parse(storage[journalKey])) ?? [];
  if (address !== location.search) return;
  played = true;
  journal = kept;
  waiting = unsent.map((action) => ({ action }));
}

// Each key carries the field's whole text, so only the last of a run counts.
function withoutPassingKeys(actions) {
  const field = (action) => action?.match(/^type \S+ \d+/)?.[0];
  return actions.filter((action, i) => !field(action) || field(action) !== field(actions[i + 1]));
}

const wholeJournal = (entries) => withoutPassingKeys([...journal, ...entries.map(({ action }) => action)]);

// ask has one request under way at a time, so a key waits for two round trips at most.
async function ask() {
  const hasServer = !release.packs;
  if (asking || !hasServer || early.signal.aborted) return;
  asking = true;
  try {
    while (waiting.length) {
      const sent = waiting.slice(0, 16);
      const answer = await fetch("early", { method: "POST", body: JSON.stringify(wholeJournal(sent)), signal: AbortSignal.timeout(15_000) });
      const page = await answer.json();
      if (early.signal.aborted) return;
      journal = page.journal;
      waiting = waiting.slice(sent.length);
      show(page);
      settle();
    }
  } catch {
    setTimeout(ask, 2000); // the actions stay in the journal, for that request or for the app
  } finally {
    asking = false;
  }
}

function show(page) {
  const parsed = document.createElement("template");
  parsed.innerHTML = page.body;
  const focused = document.activeElement, before = focused.getBoundingClientRect().top;
  patch(pageRoot(), parsed.content.firstChild);
  document.title = page.title;
  html.lang = page.lang;

  // A fight's link is in the fragment, which stays until the user goes elsewhere.
  if (page.moved) {
    history.pushState(null, "", page.address);
    scrollTo(0, 0);
    return;
  }
  if (focused.isConnected && focused.closest(".field")) scrollBy(0, focused.getBoundingClientRect().top - before);
  // Safari throws past 100 changes in 30 s. The next answer, or the app, writes it again.
  try { history.replaceState(null, "", page.address + location.hash); } catch {}
}

// patch makes a node like another. It matches children by position, as go-app does,
// so the control in use stays in the document with its focus and its caret.
function patch(node, model) {
  if (node.nodeName !== model.nodeName) return node.replaceWith(model);
  if (node.nodeType === Node.TEXT_NODE) return void (node.data = model.data);
  const ahead = waiting.some(({ control }) => control === node); // the user has changed it again since
  const { value, checked } = model;
  if (!ahead) copyAttributes(node, model);
  const children = [...node.childNodes], wanted = [...model.childNodes];
  wanted.forEach((child, i) => (children[i] ? patch(children[i], child) : node.append(child)));
  children.slice(wanted.length).forEach((child) => child.remove());
  if (ahead || !node.matches("input, select")) return;
  if (node.value.trim() !== value) node.value = value;
  if (!waiting.some(({ control }) => control?.name === node.name)) node.checked = checked; // radios share a name
}

function copyAttributes(node, model) {
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

function noteField(field) {
  const { type, name, value, checked, dataset } = field;
  if (type === "checkbox") note(spell("fold", value, checked), field);
  else note(spell(type === "text" ? "type" : "pick", name, dataset.row ?? 0, value), field);
}

// The second tap of a double tap does nothing, except on a stepper or a pool's faces.
function isStray(event, action) {
  const previous = lastTap;
  lastTap = event;
  if (!previous || !event.detail || /^(step|face) /.test(action)) return false;
  const apart = Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY);
  return event.timeStamp - previous.timeStamp < release.doubleTap.delay && apart < release.doubleTap.radius;
}

function noteTap(event) {
  const control = event.target.closest('[data-do], button[name=do], a[href^="?"]');
  const href = control?.getAttribute("href");
  const elsewhere = href && (event.ctrlKey || event.metaKey || event.shiftKey);
  // A label passes its click on to its checkbox, as part of the same tap.
  if (!control || elsewhere || control.matches("input") && event.timeStamp === lastTap?.timeStamp) return;
  const action = control.dataset.do ?? (href ? spell("go", href) : control.value);
  if (isStray(event, action)) return event.preventDefault();
  if (control.matches("input, label")) return; // a checkbox has its input event
  if (control.matches("summary")) return noteFold(control, !control.parentElement.open); // the browser opens it at once
  event.preventDefault();
  // Someone who taps again because nothing has happened does not want a second roll.
  if (!/^(fire|finish)$/.test(action) || !awaits(/^(fire|finish)$/)) note(action);
}

function noteArrow(event) {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key], field = event.target;
  if (!by || !field.matches(".stepper input")) return;
  event.preventDefault();
  note(spell("step", field.name, field.dataset.row ?? 0, by));
}

const noteFold = (summary, open) => note(summary.dataset.do.replace(/\w+$/, open), summary.parentElement);

function isChanged(field) {
  if (field.type === "select-one") return !field.selectedOptions[0].defaultSelected;
  if (field.type === "radio") return field.checked && !field.defaultChecked;
  return field.checked !== field.defaultChecked || field.value !== field.defaultValue;
}

function playEarly() {
  resume();
  if (!pageRoot()) return; // the shell shows nothing until the app runs
  const options = { signal: early.signal };
  document.addEventListener("click", noteTap, options);
  document.addEventListener("input", ({ target }) => noteField(target), options);
  addEventListener("popstate", () => note(travel()), options);
  document.addEventListener("keydown", noteArrow, options);
  if (played) settle();
  ask();

  // The page could be used before this script came.
  [...document.querySelectorAll("input[name], select[name]")].filter(isChanged).forEach(noteField);
  for (const summary of document.querySelectorAll("summary")) {
    const { open } = summary.parentElement;
    if (summary.dataset.do.endsWith(` ${open}`)) noteFold(summary, open);
  }
}

// handOver returns the journal for the app to play, which is empty if the user has done nothing.
function handOver() {
  early.abort();
  html.removeAttribute("data-behind");
  inSession((storage) => storage.removeItem(journalKey));
  return played ? wholeJournal(waiting) : [];
}
