// Moves through a deck. The presenter's window is this same file, opened with "?presenter".

const slides = [...document.querySelectorAll("main > article")];
const modes = document.body.classList;
const presenting = new URLSearchParams(location.search).has("presenter");
const help = document.querySelector("dialog");
const preview = Object.assign(document.createElement("div"), { className: "preview", inert: true });
let partner = presenting ? window.opener : null;
let [at, step, typed, started] = [0, 0, "", Date.now()];

const pieces = (index) => [...slides[index].querySelectorAll(".piece")];
const lastStep = (index) => pieces(index).length - 1;

function show(index, piece = 0) {
  at = Math.max(0, Math.min(slides.length - 1, index));
  step = Math.min(piece, lastStep(at));
  slides.forEach((slide, n) => slide.classList.toggle("current", n === at));
  pieces(at).forEach((part, n) => part.classList.toggle("later", n > step));
  const heading = slides[at].querySelector("h1, h2, h3")?.textContent ?? "";
  document.getElementById("spoken").textContent = `${slides[at].ariaLabel}. ${heading}`;
  if (modes.contains("overview")) slides[at].scrollIntoView({ block: "nearest" });
  if (presenting) showWhatComes();
  history.replaceState(null, "", `#${slides[at].dataset.id}`);
}

function showWhatComes() {
  const [index, piece] = step < lastStep(at) ? [at, step + 1] : [at + 1, 0];
  const frame = slides[index]?.querySelector(".frame").cloneNode(true);
  frame?.querySelectorAll(".piece").forEach((part, n) => part.classList.toggle("later", n > piece));
  preview.replaceChildren(...(frame ? ["Next", frame] : ["The end"]));
}

// Two windows on a local file share no origin, so each knows the other by its window instead.
function tell() {
  partner?.postMessage({ at, step, blank: modes.contains("blank") }, "*");
}

addEventListener("message", ({ source, data }) => {
  if (!source || (source !== partner && source.opener !== window)) return;
  partner = source;
  if (data === "where") return tell();
  if (!Number.isInteger(data?.at)) return;
  modes.toggle("blank", data.blank);
  show(data.at, data.step);
});

function forward() {
  if (step < lastStep(at) && !modes.contains("overview")) show(at, step + 1);
  else if (at < slides.length - 1) show(at + 1);
}

function back() {
  if (step > 0 && !modes.contains("overview")) show(at, step - 1);
  else if (at > 0) show(at - 1, Infinity);
}

function openPresenter() {
  if (presenting) return;
  if (partner && !partner.closed) return partner.focus();
  partner = window.open(`?presenter${location.hash}`, "", "popup,width=1280,height=760");
  modes.remove("with-notes");
}

const KEYS = {
  ...Object.fromEntries(["ArrowRight", "ArrowDown", "PageDown", " "].map((key) => [key, forward])),
  ...Object.fromEntries(["ArrowLeft", "ArrowUp", "PageUp", "Backspace"].map((key) => [key, back])),
  Home: () => show(0),
  End: () => show(slides.length - 1),
  Enter() {
    if (typed) show(Number(typed) - 1);
    else if (!modes.contains("overview")) forward();
    modes.remove("overview");
  },
  Escape: () => modes.remove("overview", "blank"),
  o: () => (modes.toggle("overview"), show(at, step)),
  n: () => presenting || !document.querySelector(".notes") || modes.toggle("with-notes"),
  b: () => modes.toggle("blank"),
  ".": () => modes.toggle("blank"), // what a clicker's blank button sends
  f: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  s: openPresenter,
  t: () => ((started = Date.now()), tick()),
  "?": () => help.showModal(),
};

function act(action) {
  action();
  typed = "";
  resize();
  tell();
}

addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const pressesControl = [" ", "Enter"].includes(key) && event.target.closest("button, a, summary");
  if (event.ctrlKey || event.metaKey || event.altKey || help.open || pressesControl) return;
  if (/^\d$/.test(key)) typed += key;
  if (!Object.hasOwn(KEYS, key)) return;
  event.preventDefault();
  act(key === " " && event.shiftKey ? back : KEYS[key]);
});

addEventListener("click", ({ target, detail }) => {
  const [button, slide] = [target.closest("nav button"), target.closest("main > article")];
  if (button) act(KEYS[button.dataset.key]);
  else if (slide && modes.contains("overview")) act(() => (modes.remove("overview"), show(slides.indexOf(slide))));
  if (detail) target.closest("button, a")?.blur(); // or Space would press it again
});

let touchedAt = 0;
addEventListener("touchstart", (event) => (touchedAt = event.changedTouches[0].clientX));
addEventListener("touchend", (event) => {
  const moved = event.changedTouches[0].clientX - touchedAt;
  if (Math.abs(moved) > 60) act(moved < 0 ? forward : back);
});

let resting;
addEventListener("pointermove", () => {
  modes.add("pointing");
  clearTimeout(resting);
  resting = setTimeout(() => modes.remove("pointing"), 2000);
});

function followLink() {
  const wanted = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
  const index = /^\d+$/.test(wanted) ? wanted - 1 : slides.findIndex((s) => s.dataset.id === wanted);
  show(index < 0 ? at : index);
}

function resize() {
  const [across, down] = presenting ? [0.54, 0.54] : [1, modes.contains("with-notes") ? 0.65 : 1];
  const whole = Math.min(innerWidth / 1280, innerHeight / 720);
  const scale = Math.min((across * innerWidth) / 1280, (down * innerHeight) / 720);
  document.body.style.setProperty("--scale", scale);
  document.body.style.setProperty("--small", 0.3 * whole);
}

// A slide that holds too much is made smaller, and never cut off.
function fit(content) {
  for (const image of content.querySelectorAll("p > img:only-child")) {
    image.parentNode.classList.toggle("inline", Boolean(image.parentNode.textContent.trim()));
  }
  const spills = () => content.scrollHeight > content.clientHeight + 1 || content.scrollWidth > content.clientWidth + 1;
  content.style.removeProperty("--fit");
  for (let size = 0.95; size > 0.05 && spills(); size *= 0.95) content.style.setProperty("--fit", size);
}

function tick() {
  const seconds = Math.floor((Date.now() - started) / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  document.getElementById("clock").textContent = text;
  partner?.postMessage("here", "*"); // finds the audience's window again after it is reloaded
}

modes.add("live");
if (presenting) {
  modes.add("presenter");
  document.body.append(preview);
  document.title = `Presenter: ${document.title}`;
  setInterval(tick, 1000);
  partner?.postMessage("where", "*");
}
resize();
followLink();
addEventListener("resize", resize);
addEventListener("hashchange", () => act(followLink));
addEventListener("load", () => (document.querySelectorAll("main .content").forEach(fit), show(at, step)));
document.addEventListener("toggle", ({ target }) => target.closest(".content") && fit(target.closest(".content")), true);
