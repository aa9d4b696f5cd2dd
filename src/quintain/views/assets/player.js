// Steps through frames that Python drew. No rule of any problem lives here.
"use strict";

const byId = (id) => document.getElementById(id);

function setUpTheme() {
  const root = document.documentElement.classList;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => root.toggle("dark", prefersDark.matches);
  follow();
  prefersDark.addEventListener("change", follow);
  byId("theme").addEventListener("click", () => root.toggle("dark"));
}

function setUpCopy(button) {
  button.addEventListener("click", () => {
    getSelection().selectAllChildren(byId("input"));
    // If the browser refuses, the input is at least selected.
    navigator.clipboard?.writeText(byId("input").textContent).then(
      () => (button.textContent = button.dataset.done),
      () => {},
    );
  });
}

function placesOfPieces() {
  const places = new Map();
  for (const piece of byId("pieces").children) {
    const { e: x, f: y } = piece.transform.baseVal.consolidate().matrix;
    places.set(piece.dataset.id, { piece, transform: `translate(${x}px, ${y}px)` });
  }
  return places;
}

function slideFrom(before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [id, { piece, transform }] of placesOfPieces()) {
    const from = before.get(id)?.transform;
    if (from && from !== transform) {
      piece.animate({ transform: [from, transform] }, { duration: 220, easing: "ease-out" });
    }
  }
}

async function savePng(frame) {
  const [, top, width, height] = frame.dataset.box.split(" ").map(Number);
  const picture = byId("board").cloneNode(true);
  const legend = byId("legend").content.querySelector("g").cloneNode(true);
  legend.setAttribute("transform", `translate(0 ${top + height})`);
  picture.prepend(frame.content.querySelector(".words").cloneNode(true));
  picture.append(legend);
  picture.removeAttribute("style");
  picture.setAttribute("viewBox", frame.dataset.box);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: 2 * width,
    height: 2 * height,
  });
  picture.setAttribute("width", canvas.width);
  picture.setAttribute("height", canvas.height);
  const image = new Image();
  image.src = "data:image/svg+xml," + encodeURIComponent(new XMLSerializer().serializeToString(picture));
  await image.decode();
  canvas.getContext("2d").drawImage(image, 0, 0);
  Object.assign(document.createElement("a"), {
    download: `quintain-step-${frame.dataset.step}.png`,
    href: canvas.toDataURL("image/png"),
  }).click();
}

function setUpPlayer(player) {
  const frames = [...document.querySelectorAll("template.frame")];
  const last = frames.length - 1;
  const [timeline, play] = [byId("timeline"), byId("play")];
  let index = 0;
  let timer = null;

  function show(wanted) {
    const before = placesOfPieces();
    const previous = index;
    index = Math.max(0, Math.min(last, wanted));
    for (const part of frames[index].content.querySelectorAll("[data-for]")) {
      byId(part.dataset.for).replaceChildren(...part.cloneNode(true).childNodes);
    }
    if (Math.abs(index - previous) === 1) slideFrom(before);
    timeline.value = index;
    timeline.setAttribute("aria-valuetext", byId("words").firstChild.textContent);
    byId("link").href = `#step=${frames[index].dataset.step}`;
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    play.textContent = play.dataset.play;
  }

  function goTo(wanted) {
    pause();
    show(wanted);
    history.replaceState(null, "", byId("link").hash);
  }

  function playOrPause() {
    if (timer) return goTo(index);
    if (index === last) show(0);
    play.textContent = play.dataset.pause;
    timer = setInterval(() => (index + 1 < last ? show(index + 1) : goTo(last)), 1100);
  }

  function followLink() {
    const find = (step) => frames.findIndex((frame) => frame.dataset.step === step);
    const linked = find(location.hash.replace("#step=", ""));
    pause();
    show(linked < 0 ? find(player.dataset.start) : linked);
  }

  const actions = {
    first: () => goTo(0),
    previous: () => goTo(index - 1),
    play: playOrPause,
    next: () => goTo(index + 1),
    last: () => goTo(last),
    png: () => savePng(frames[index]),
  };
  const keys = { Home: "first", ArrowLeft: "previous", " ": "play", ArrowRight: "next", End: "last" };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  for (const tick of document.querySelectorAll(".ticks span")) {
    tick.addEventListener("click", () => goTo(Number(tick.dataset.index)));
  }
  timeline.addEventListener("input", () => goTo(Number(timeline.value)));
  addEventListener("hashchange", followLink);
  addEventListener("keydown", (event) => {
    const belongsToControl = event.key === " " && event.target.closest("button, summary");
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!keys[event.key] || belongsToControl || modified || last === 0) return;
    event.preventDefault();
    actions[keys[event.key]]();
  });
  followLink();
}

setUpTheme();
if (byId("copy")) setUpCopy(byId("copy"));
if (byId("player")) setUpPlayer(byId("player"));
